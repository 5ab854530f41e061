"""Legend of the Elements as a rulebook."""
