# How a name joins the words before it. `NameRule`, in words/names.py, explains the keys.
# In mid-sentence an article loses its capital: "people of the town". "An Li" is a name, and keeps it.
- {before: '(?<=[\w,] )', start: 'The |An? (?=[a-z])'}
