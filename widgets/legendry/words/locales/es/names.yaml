# How a name joins the words before it. `NameRule`, in words/names.py, explains the keys.
# "a" and "de" merge with "el": "al barquero", "del barquero".
- {before: '\ba ', start: '[Ee]l ', becomes: 'al '}
- {before: '\bA ', start: '[Ee]l ', becomes: 'Al '}
- {before: '\bde ', start: '[Ee]l ', becomes: 'del '}
- {before: '\bDe ', start: '[Ee]l ', becomes: 'Del '}
# "y" and "o" change before their own sound: "Tam e Inés", "Tam u Olmo".
- {before: '\by ', start: '(?i)(?=(h?[ií]|y)(?![aeouáéóú]))', becomes: 'e '}
- {before: '\bo ', start: '(?i)(?=h?[oó])', becomes: 'u '}
# In mid-sentence an article loses its capital: "con la molinera".
- {before: '(?<=[\w,] )', start: '(El|La|Los|Las|Un|Una|Unos|Unas) '}
