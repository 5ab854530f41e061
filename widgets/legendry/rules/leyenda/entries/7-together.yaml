id: together
name: Cooperation and Opposed Tests
text: Several characters can share one Test, on the same side or against each other.
entries:
  - id: cooperation
    name: Cooperation
    in_a_line: "Working together, everyone rolls, one die is kept, and all share its result."
    standing: game rule
    page: "38"
    text: >-
      Other PCs can put their own Actions behind an Intent, each throwing an Ability die. One of
      them at most brings the {legendary-die}. A single die is kept, and its result falls on them all.
    related: [roll-and-result]
  - id: opposed-tests
    name: Opposed Tests
    in_a_line: "Hero against hero: both roll, and the better die wins."
    standing: game rule
    page: "38"
    text: >-
      When one PC acts against another, both roll, and each one's die is the number that the other
      has to beat. A {legendary-success} outranks a {partial-success}, which outranks everything else.
    related: [tie, legendary-die]
  - id: tie
    name: Tie
    in_a_line: "On a tie the story decides: all succeed, nobody does, or they {try-again}."
    standing: game rule
    page: "38"
    text: When opposed dice come out level, take whichever of these the story calls for.
    choices:
      - {id: all, text: They all succeed}
      - {id: none, text: Nobody succeeds}
      - {id: again, text: They Try Again}
    related: [opposed-tests, try-again]

  - id: cooperating-dice
    name: Dice in Cooperation
    standing: our ruling
    text: >-
      Each PC uses any Ability open to them, and the dice are not added up. The group picks the die,
      and whoever began the Test breaks a deadlock. A low {legendary-die} is worth the Ability die of
      the PC whose Trait brought it. Your {insights} raise only your own die.
    related: [cooperation]
  - id: cooperating-marks
    name: Marks in Cooperation
    standing: our ruling
    text: >-
      Everyone marks for a failure, as if they had failed alone, and Strikes are given one PC at a
      time. On another try people may leave or join, and nobody repeats an Ability of their own.
    related: [cooperation]
  - id: sealed-choices
    name: Opposed choices are sealed
    standing: our ruling
    text: >-
      Everyone sees the dice. Each side then picks its die, with or without the Charm, in secret, and
      all are shown at once. After that only the Director can take it back. On one screen, pass the
      device.
    related: [opposed-tests]
  - id: opposed-ranking
    name: Winning and losing
    standing: our ruling
    text: >-
      No number beats a high face of the {legendary-die}. Losing with one of its low faces is a
      {legendary-failure}; losing with a Partial Success is an ordinary {failure}. Each side has its
      own Class, and the loser marks there.
    related: [opposed-tests]
  - id: after-a-tie
    name: After a tie
    standing: our ruling
    text: >-
      Equal numbers tie, as do two Partial or two Legendary Successes. If all succeed, their
      Consequences apply. If nobody does, each marks one Insight. To Try Again, every side needs an
      untried Ability and takes a Consequence, and nobody marks.
    related: [tie]
  - id: more-sides
    name: Rematches, teams and NPCs
    standing: our ruling
    text: >-
      A loser may ask to Try Again and pays for it; everyone then changes Ability. A team keeps one
      die, and three or more sides are ranked together. NPCs never roll: they are a difficulty.
    related: [opposed-tests]
