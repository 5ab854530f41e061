"""The people behind the characters: their own names, and what they ask of the host."""
