"""The Story tab at a table that Legendry runs."""
