"""The host's own page: Voilà, and a kernel for each tab."""
