"""What a visitor sees, in any game."""
