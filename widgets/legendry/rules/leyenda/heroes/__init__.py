"""The players' characters: making them, and what is on their sheets."""
