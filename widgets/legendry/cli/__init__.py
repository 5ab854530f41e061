"""The `legendry` command. Each command imports what it needs only as it runs."""
