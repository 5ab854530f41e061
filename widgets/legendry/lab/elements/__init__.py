"""An MC's questions about Legend of the Elements."""
