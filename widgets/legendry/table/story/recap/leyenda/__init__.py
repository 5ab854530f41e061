"""What a recap of Leyenda keeps."""
