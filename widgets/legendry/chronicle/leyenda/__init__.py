"""Leyenda, told by Act and Scene."""
