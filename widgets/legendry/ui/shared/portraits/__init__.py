"""How people and places are presented: pictures that open large, crops and pronouns."""
