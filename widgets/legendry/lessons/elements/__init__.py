"""The course for Legend of the Elements."""
