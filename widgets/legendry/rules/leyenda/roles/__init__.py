"""What the Chorus and the Director do, and are prompted to do."""
