"""Leyenda."""
