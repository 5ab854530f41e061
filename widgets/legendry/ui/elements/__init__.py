"""The screens of Legend of the Elements."""
