"""The site's `play/`: Legendry and its Python as static files, to run in a visitor's browser."""
