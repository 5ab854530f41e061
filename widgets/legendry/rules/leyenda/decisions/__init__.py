"""What is open at a table of Leyenda, who must answer it, and how they can."""
