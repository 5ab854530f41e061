"""What serves everyone but the host: no kernel, and none of Voilà."""
