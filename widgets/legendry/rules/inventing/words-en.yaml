# The words by which an answer to “Who wants what?” is taken apart.
verbs: [wants, want, needs, need, wishes, hopes, longs, craves, seeks, demands, would like]
fillers: [really, only, just, still, desperately, secretly, badly, also, who, that, which, do, does]
modifiers: [not, never, "don't", "doesn't", "don’t", "doesn’t", dont, doesnt, "no", longer, nobody]
prepositions: [for]
unnamed: [i, we, he, she, it, they, you, no one]
