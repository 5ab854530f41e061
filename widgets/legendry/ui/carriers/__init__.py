"""What moves a page's HTML and its taps. A carrier knows no game."""
