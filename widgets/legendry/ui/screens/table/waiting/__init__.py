"""What a roll still waits for, as the feed shows it."""
