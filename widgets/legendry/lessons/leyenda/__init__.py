"""The course for Leyenda."""
