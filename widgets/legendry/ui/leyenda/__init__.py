"""The screens of Leyenda."""
