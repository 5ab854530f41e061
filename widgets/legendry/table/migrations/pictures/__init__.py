"""Keeping the pictures that a table showed in formats 1 and 2, which had another picker."""
