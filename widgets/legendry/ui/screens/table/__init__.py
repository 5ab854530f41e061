"""The screens of a table in play."""
