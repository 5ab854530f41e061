"""An evening or a chapter in short, chosen from what people said and what changed."""
