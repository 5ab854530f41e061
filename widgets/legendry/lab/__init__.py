"""The odds lab. Only `app` and `serving` import Panel, and the play path imports neither."""
