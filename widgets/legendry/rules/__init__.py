"""The rules of both games: pure, with no clock, disk or widget. This level names neither."""
