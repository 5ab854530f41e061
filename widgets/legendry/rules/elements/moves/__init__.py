"""Making a move: declaring it, Helping, and all that its result sets going."""
