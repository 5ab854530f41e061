"""What people say around the story: asides, free dice and calling someone by name."""
