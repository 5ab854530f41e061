"""Legend of the Elements, told by evening."""
