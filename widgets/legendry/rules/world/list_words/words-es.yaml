# The Spanish words by which a pasted list is understood. Each item is a regular expression.
names: [nombre, pnj, personaje, lugar]
plural_endings: [s, es]
between_names: ["del?"]
about: [aspecto, apariencia, descripción]
secrets: ["secretos?", "notas?"]
unused: ['n\.?º']
titles: [Prof, Sra, Dra]
