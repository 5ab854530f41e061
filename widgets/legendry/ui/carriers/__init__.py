"""Carriers move a page's HTML to a browser, and its taps back. They know no game."""
