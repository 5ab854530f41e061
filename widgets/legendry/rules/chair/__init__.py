"""The empty chair: Legendry runs the game, for one person or for a group. It is a house rule."""
