scenario: winter-guest
heroes:
  - id: pc-ysolde
    name: Ysolde
    pronouns: she
    background: doorkeeper
    bond_with: pc-tam
    dice: {consensus: 10, practice: 6, ritual: 8, violence: 4}
  - id: pc-tam
    name: Tam
    pronouns: he
    background: herder
    bond_with: pc-wren
    dice: {consensus: 4, practice: 8, ritual: 6, violence: 10}
  - id: pc-wren
    name: Wren
    pronouns: they
    background: ember-tender
    bond_with: pc-ysolde
    dice: {consensus: 6, practice: 8, ritual: 10, violence: 4}
first_test:
  difficulty: 6
  sides:
    - intent: Talk Garrick into putting down the axe
      intent_class: influence
      parts: [{character: pc-ysolde, ability: consensus}]
