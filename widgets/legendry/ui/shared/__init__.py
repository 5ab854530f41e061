"""What every screen is built of. None of it knows a game, a carrier or a widget."""
