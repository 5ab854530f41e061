"""The parts of an adventure as a pack writes them, and how they become an `Adventure`."""
