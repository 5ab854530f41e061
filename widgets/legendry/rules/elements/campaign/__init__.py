"""The campaign as a whole, from its first table to each evening."""
