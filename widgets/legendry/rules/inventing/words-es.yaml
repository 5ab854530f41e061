# The words by which an answer to “Who wants what?” is taken apart.
verbs: [quiere, quieren, quisiera, querría, necesita, necesitan, desea, desean, busca, buscan, anhela, anhelan, exige, exigen, pretende, pretenden]
fillers: [ya, solo, sólo, aún, todavía, también, realmente, que, quien]
modifiers: [se, lo, la, le, los, las, les, "no", nunca, jamás, nadie, tampoco]
prepositions: []
unnamed: [él, ella, ellos, ellas]
