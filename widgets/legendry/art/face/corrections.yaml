# What other words make of a being, tried in order, so that a later line can overrule an earlier.
# kit.py explains each field. The words for each kind of evidence are in ../vocabulary/.
- {given: fiery, of: [spirit], becomes: fire-spirit}
- {given: leafy, of: [spirit], becomes: tree-spirit}
- {given: watery, of: [spirit], becomes: water-spirit}
- {given: fiery, of: [spirit], becomes: fire-spirit, anywhere: true}
- {given: watery, of: [spirit], becomes: water-spirit, anywhere: true}
- {given: leafy, of: [spirit], becomes: tree-spirit, anywhere: true}
- {given: smoky, of: [water-spirit, tree-spirit], becomes: spirit}
- {given: haunting, of: [person, emblem], becomes: ghost, anywhere: true}
- {given: lawless, of: [crowd, soldiers], becomes: rogues}
- {given: aged, of: [crowd], becomes: elders}
- {given: aged, of: [women], becomes: old-women}
- {given: aged, of: [pair], becomes: old-pair}
- {given: of-women, of: [elders], becomes: old-women}
- {given: two, of: [elders, old-women], becomes: old-pair}
- {given: of-the-young, of: [crowd, rogues], becomes: children}
- {given: two, of: [crowd, women], becomes: pair}
- {given: two, of: [children], becomes: pair-of-children}
- {given: of-the-young, of: [pair], becomes: pair-of-children}
