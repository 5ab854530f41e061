"""Who may come to a table: keys, the Join link, and who is present."""
