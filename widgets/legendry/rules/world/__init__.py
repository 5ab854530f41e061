"""The people, places, clocks and handouts that a table has, whatever its game."""
