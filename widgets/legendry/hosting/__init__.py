"""Serving the dashboard with Voilà: its settings, its template, and who is let in."""
