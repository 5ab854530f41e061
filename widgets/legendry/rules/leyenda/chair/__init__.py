"""What Legendry does by this game's rules when it runs the game."""
