"""Scenarios in a pack."""
