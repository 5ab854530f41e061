"""Making an adventure from three answers: where we begin, what is wrong, and who wants what."""
