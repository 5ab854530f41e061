"""A Director's questions about Leyenda."""
