"""A Test, from its terms to what it leaves owing."""
