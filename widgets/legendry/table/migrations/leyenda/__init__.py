"""What earlier formats saved for Leyenda."""
