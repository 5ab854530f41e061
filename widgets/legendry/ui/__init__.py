"""The components. This level names no game: each game's screens are in a folder of its own."""
