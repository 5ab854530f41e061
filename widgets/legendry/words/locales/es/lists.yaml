# Other words for "and". `before` is a regular expression for the start of a list's last item.
# Before the sound of i, "y" becomes "e": "Tam e Hilda", but "Tam y Yago".
- before: '\W*(h?[ií]|y)(?![aeouáéóú])'
  joining: "{first} e {last}"
