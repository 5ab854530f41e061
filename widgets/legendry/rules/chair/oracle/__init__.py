"""The oracle: what Legendry says when a player asks it something."""
