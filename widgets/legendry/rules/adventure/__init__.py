"""Adventures as a table holds them, for either game. `rules/packs/` reads them from files."""
