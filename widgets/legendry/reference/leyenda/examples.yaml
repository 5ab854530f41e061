# Played at the ready-made table, where Ysolde's Test to sway Garrick is already declared.
# Each id is the entry that the example shows.
examples:
  - id: roll-and-result
    steps:
      - say: Garrick stands over the sleeping guest with his axe. Ysolde steps between them and starts to talk. The Director says that it will be hard.
        do: RollTest
        args: {character: pc-ysolde}
        dice: [7]
      - say: Her Player tells how it goes.
        do: TellOutcome
        args: {test: $Test.id, text: $words}
        words: I ask him to split some kindling for me instead, and he weeps and does.

  - id: legendary-die
    steps:
      - {do: ShapeTest, args: {character: pc-ysolde, trait: true}, unseen: true}
      - say: Ysolde sits Garrick down and asks what he really wants. Nobody can lie to her across a table, so her Trait helps.
        do: RollTest
        args: {character: pc-ysolde}
        dice: [3, 9]
      - say: Her Player weighs the two dice, and keeps the Legendary Die.
        do: KeepDie
        args: {test: $Test.id, character: pc-ysolde, legendary: true}
      - say: The Director names the Consequence.
        do: NameConsequence
        args: {test: $Test.id, owed: "$Test.owed.0.id", text: $words}
        words: Winter was awake, and heard every word.

  - id: legendary-failure
    steps:
      - {do: ShapeTest, args: {character: pc-wren, intent: $words, ability: consensus, trait: true}, words: Have the fire beg Winter to go, unseen: true}
      - {do: JudgeTest, args: {character: pc-wren, intent_class: influence, difficulty: 10}, unseen: true}
      - say: Fire listens to Wren, who asks it to plead with Winter on the village's behalf.
        do: RollTest
        args: {character: pc-wren}
        dice: [2, 5]
      - say: Wren's Player could keep the Ability die, but would rather have a story to tell.
        do: KeepDie
        args: {test: $Test.id, character: pc-wren, legendary: true}
      - say: “Winter leans close to listen,” says the Director, “and the fire of nine hundred years goes out.” Wren places the marks.
        do: PlaceMark
        args: {test: $Test.id, owed: "$Test.owed.0.id", intent_class: influence}
      - {do: PlaceMark, args: {test: $Test.id, owed: "$Test.owed.0.id", intent_class: avoid}}

  - id: insights
    steps:
      - say: Ysolde pleads with Garrick, who is hardly listening.
        do: RollTest
        args: {character: pc-ysolde}
        dice: [2]

  - id: charm
    steps:
      - {do: AdjustInsights, args: {character: pc-ysolde, intent_class: influence, change: 2}, unseen: true}
      - say: Ysolde has failed to sway people twice tonight, and has the Insights to show for it. Now she tries Garrick.
        do: RollTest
        args: {character: pc-ysolde}
        dice: [4]
      - say: She remembers what went wrong before, and speaks of his daughter instead of the law.
        do: KeepDie
        args: {test: $Test.id, character: pc-ysolde, charm: true}

  - id: strikes
    steps:
      - say: Tam catches the axe by the wrong end. The Director gives a Strike.
        do: GiveStrike
        args: {character: pc-tam, ability: violence}
      - say: Later, the woodpile comes down on the same arm.
        do: GiveStrike
        args: {character: pc-tam, ability: violence, count: 2}

  - id: try-again
    steps:
      - say: Ysolde tries to reason with Garrick.
        do: RollTest
        args: {character: pc-ysolde}
        dice: [3]
      - {say: Her Player is not ready to give up., do: AskToTryAgain, args: {test: $Test.id, character: pc-ysolde}}
      - say: The Director agrees, and names the price.
        do: NameConsequence
        args: {test: $Test.id, owed: "$Test.owed.0.id", text: $words}
        words: The whole hall is awake now, and taking sides.
      - say: Reason is used up, so she recites the old rite of the threshold.
        do: RollTest
        args: {character: pc-ysolde}
        dice: [6]

  - id: cooperation
    steps:
      - {do: JoinTest, args: {character: pc-wren, other_character: pc-ysolde}, unseen: true}
      - {do: ShapeTest, args: {character: pc-wren, ability: ritual}, unseen: true}
      - say: While Ysolde talks to Garrick, Wren coaxes the embers into the shape of a cradle.
        do: RollTest
        args: {character: pc-ysolde}
        dice: [2, 8]
      - {say: They keep Wren's die., do: KeepDie, args: {test: $Test.id, character: pc-wren}}

  - id: opposed-tests
    steps:
      - &oppose {do: JoinTest, args: {character: pc-tam, other_character: pc-ysolde, opposing: true}, unseen: true}
      - &block {do: ShapeTest, args: {character: pc-tam, intent: $words, ability: violence}, words: Keep Ysolde away from Garrick, unseen: true}
      - say: Tam thinks that Garrick is right, and stands in Ysolde's way.
        do: RollTest
        args: {character: pc-ysolde}
        dice: [7, 4]

  - id: tie
    steps:
      - *oppose
      - *block
      - say: Ysolde tries to reach Garrick, and Tam bars her way.
        do: RollTest
        args: {character: pc-ysolde}
        dice: [5, 5]
      - say: The Director decides that their quarrel has only woken the guest.
        do: BreakTie
        args: {test: $Test.id, way: none}
