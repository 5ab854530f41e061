"""Legend of the Elements."""
