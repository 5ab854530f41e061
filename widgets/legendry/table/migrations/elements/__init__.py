"""What earlier formats saved for Legend of the Elements."""
