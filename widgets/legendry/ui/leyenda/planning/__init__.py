"""The cards for a Test that has not been rolled yet."""
