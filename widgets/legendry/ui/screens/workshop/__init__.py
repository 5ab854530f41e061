"""The workshop, where an adventure is written."""
