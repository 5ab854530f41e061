"""The rules of both games, with no clock, disk or widget. Nothing at this level names a game."""
