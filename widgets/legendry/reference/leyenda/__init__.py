"""Leyenda as a rulebook."""
