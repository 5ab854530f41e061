# What other words make of a being, tried in order, so that a later line can overrule an earlier.
# kit.py explains each field. The words for each kind of evidence are in ../vocabulary/.
- {given: fiery, of: [spirit], becomes: fire-spirit}
- {given: leafy, of: [spirit], becomes: tree-spirit}
- {given: watery, of: [spirit], becomes: water-spirit}
- {given: fiery, of: [spirit], becomes: fire-spirit, anywhere: true}
- {given: watery, of: [spirit], becomes: water-spirit, anywhere: true}
- {given: leafy, of: [spirit], becomes: tree-spirit, anywhere: true}
- {given: lawless, of: [crowd, soldiers], becomes: rogues}
- {given: aged, of: [crowd, women], becomes: elders}
- {given: of-the-young, of: [crowd, rogues], becomes: children}
- {given: two, of: [crowd, women, elders], becomes: pair}
- {given: two, of: [children], becomes: pair-of-children}
- {given: of-the-young, of: [pair], becomes: pair-of-children}
