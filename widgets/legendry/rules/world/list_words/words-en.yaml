# The English words by which a pasted list is understood. Each item is a regular expression.
names: [name, npc, character, person, people, who, place]
plural_endings: ["'?s", es]
before_a_name: [full]
about: ["looks?", about, appearance, description]
secrets: ["secrets?", "notes?", hidden]
before_a_secret: [gm, mc]
unused: ["#", 'no\.?', id]
titles: [Capt, Prof, Mrs]
