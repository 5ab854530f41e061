"""The workshop, where an adventure is written without its YAML being seen."""
