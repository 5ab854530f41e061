"""What binds people to one another."""
