"""Looking a rule up."""
