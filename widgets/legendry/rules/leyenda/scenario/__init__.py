"""What the Director prepares."""
