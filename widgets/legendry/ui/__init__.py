"""The screens. `shared` is what they are built of, and `carriers` take them to a browser."""
