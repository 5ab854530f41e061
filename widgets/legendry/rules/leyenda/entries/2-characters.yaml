id: characters
name: Characters
text: A player character, or PC, is a few sentences and four dice.
entries:
  - id: character-creation
    name: Making a character
    standing: game rule
    page: "22"
    text: >-
      Pick one of the Backgrounds in the {scenario}. It offers a short list each for your {origin},
      {legendary-trait}, {drive} and {bond}, and you take one from every list.
    related: [abilities]
  - {id: origin, name: Origin, standing: game rule, page: "22", text: Where your character comes from and what made them who they are., related: [rewriting]}
  - id: legendary-trait
    name: Legendary Trait
    standing: game rule
    page: "22"
    text: The thing about your character that people will tell stories of. Whenever it helps in a Test, you throw the {legendary-die} as well.
    related: [legendary-die]
  - {id: drive, name: Drive, standing: game rule, page: "22", text: What your character is after. Chase it in every Act., related: [when-to-test], in_a_line: "Your Drive is what your hero wants most. It guides what you try, and changes no roll."}
  - {id: bond, name: Bond, standing: game rule, page: "22", text: "What ties your character to another PC. Name that PC yourself, or ask who would like it.", in_a_line: "A Bond ties your hero to another. It is for the story, and changes no roll."}
  - id: abilities
    name: Abilities
    in_a_line: "Four Abilities: {consensus} is talk, {ritual} is magic, {violence} is harm, {practice} is all else."
    standing: game rule
    page: "22"
    text: >-
      There are four ways of getting something done: {consensus}, {practice}, {ritual} and
      {violence}. A character has a die for each, and a larger die is better.
    related: [strikes]
  - {id: consensus, kind: ability, name: Consensus, standing: game rule, page: "22", text: Dealing with people.}
  - {id: practice, kind: ability, name: Practice, standing: game rule, page: "22", text: Whatever the other three do not cover.}
  - {id: ritual, kind: ability, name: Ritual, standing: game rule, page: "22", text: Working magic or machines.}
  - {id: violence, kind: ability, name: Violence, standing: game rule, page: "22", text: "Doing harm, to the body or otherwise."}

  - id: ability-dice
    name: Which dice a character has
    standing: our ruling
    text: >-
      The reference sheet does not say which dice a character has. We assume one each of
      d{ability-dice.least}, d{ability-dice.third}, d{ability-dice.second} and d{ability-dice.best}, and allow any other
      spread that your group prefers.
    numbers: {best: 10, second: 8, third: 6, least: 4}
    related: [abilities]
  - id: no-story-bonuses
    name: Only the Trait touches the dice
    standing: our ruling
    text: An {origin}, {drive} or {bond} adds nothing to a roll. A Bond runs one way, and need not be returned.
    related: [origin, drive, bond]
