# Played at the ready-made table. Each id is the entry that the example shows.
examples:
  - id: observe-carefully
    steps:
      - say: Tam hangs back among the stalls and watches how the guards handle the cart.
        do: RollMove
        args: {character: pc-tam, plan: {move: observe-carefully}}
        dice: [4, 2]
      - {say: Tam's player picks a question., do: Choose, args: {roll: $Roll.id, option: control}}
      - say: “The guards all look to Captain Ren,” says the MC, “and she keeps looking at the dry fountain.” Tam sums it up.
        do: PlaceTag
        args: {owed: $Owed.id, bearer: npc-captain, text: $words}
        words: Thinking of home

  - id: move-with-intention
    steps:
      - say: Suyin runs up the aqueduct's stair and glides down behind the escort.
        do: RollMove
        args: {character: pc-suyin, plan: {move: move-with-intention, target: npc-captain}}
        dice: [5, 4]
      - {say: She wants a head start on whatever comes next., do: Choose, args: {roll: $Roll.id, option: bonus}}
      - {say: She also wants the Captain facing the wrong way., do: Choose, args: {roll: $Roll.id, option: tag}}
      - {do: PlaceTag, args: {owed: $Owed.id, bearer: npc-captain, text: $words}, words: Outflanked}

  - id: speak-honorably
    steps:
      - say: Auntie Oshi asks Lu to roll the noodle cart across the street.
        do: RollMove
        args: {character: pc-oshi, plan: {move: speak-honorably, target: npc-lu}}
        dice: [5, 3]
      - {do: Keep, args: {roll: $Roll.id}}
      - say: “And when they smash it?” asks Lu. Oshi gives her word, and makes it an Oath.
        do: Promise
        args: {owed: $Owed.id, text: $words, as_oath: true}
        words: You will have a new cart by harvest.

  - id: speak-honorably-to-a-pc
    steps:
      - say: Borro begs Suyin, who thinks the world of him, not to fly at the jar alone.
        do: RollMove
        args: {character: pc-borro, plan: {move: speak-honorably, target: pc-suyin}}
        dice: [3, 3]
      - {say: He would sooner coax than push., do: Choose, args: {roll: $Roll.id, option: tempt}}
      - say: Suyin's player is free to refuse, and decides not to.
        do: Promise
        args: {owed: $Owed.id, text: $words}
        words: I will wait for your signal.

  - id: meditate
    steps:
      - say: Auntie Oshi sits with a pot of tea and thinks about what a monsoon might want.
        do: RollMove
        args: {character: pc-oshi, plan: {move: meditate}}
        dice: [6, 3]
      - {do: Keep, args: {roll: $Roll.id}}
      - say: Her player says what she realises.
        do: EstablishTruth
        args: {owed: $Owed.id, text: $words}
        words: The monsoon follows the sound of temple drums.

  - id: act-dishonorably
    steps:
      - say: Borro holds his ember to the cart's straw. “Walk away, Captain, or it burns.”
        do: RollMove
        args: {character: pc-borro, plan: {move: act-dishonorably, target: npc-captain}}
        dice: [2, 4]
      - say: The MC answers for Ren. “Put it out, and I will give you until the bell to run.”
        do: Choose
        args: {roll: $Roll.id, option: counter}

  - id: commit-open-violence
    steps:
      - say: Borro swings his kiln tongs at Captain Ren.
        do: RollMove
        args: {character: pc-borro, plan: {move: commit-open-violence, target: npc-captain}}
        dice: [1, 5]
      - {say: "He wants the blow to count, whatever it costs him.", do: Choose, args: {roll: $Roll.id, option: badly-placed}}
      - {do: PlaceTag, args: {owed: $Owed.id, bearer: npc-captain, text: $words}, words: Numb sword arm}

  - id: stand-fast
    steps:
      - say: The ox bolts, straight at a child. Borro steps into its path.
        do: RollMove
        args: {character: pc-borro, plan: {move: stand-fast}}
        dice: [4, 3]
      - {do: Keep, args: {roll: $Roll.id}}
      - say: “You can stop it,” says the MC, “but your shoulder will pay.” Borro agrees.
        do: PlaceTag
        args: {owed: $Owed.id, bearer: pc-borro, text: $words}
        words: Wrenched shoulder
      - {do: MeetThreat, args: {threat: $Threat.id, spend: false}}

  - id: help
    steps:
      - say: Suyin means to leap onto the moving cart.
        do: DeclareMove
        args: {character: pc-suyin, plan: {move: move-with-intention}}
      - say: Borro cups his hands to throw her.
        do: RollMove
        args: {character: pc-borro, plan: {move: help, target: pc-suyin}}
        dice: [5, 4]
      - {do: Keep, args: {roll: $Roll.id}}
      - say: Now Suyin jumps.
        do: RollMove
        args: {character: pc-suyin, plan: {move: move-with-intention}}
        dice: [2, 2]

  - id: break-oath
    steps:
      - say: Auntie Oshi swore to bring the Captain's brother home. With the barge leaving, she chooses the jar instead.
        do: RollMove
        args: {character: pc-oshi, plan: {move: break-oath, oath: oath-oshi}}
        dice: [3, 2]
      - {say: "Across the market, Ren turns and looks straight at her.", do: Choose, args: {roll: $Roll.id, option: they-know}}

  - id: tag-upgrade
    steps:
      - {do: GainChi, args: {character: pc-suyin, amount: 2}, unseen: true}
      - say: Suyin has some Chi saved. She swings over the guards on the strings of lanterns.
        do: RollMove
        args: {character: pc-suyin, plan: {move: move-with-intention}}
        dice: [1, 3]
      - say: The lanterns are an Environment Tag, and she did use them.
        do: GiveChi
        args: {roll: $Roll.id, tag: tag-lanterns}
      - {do: Choose, args: {roll: $Roll.id, option: safe}}

  - id: respect-upgrade
    steps:
      - say: Auntie Oshi asks Captain Ren, who Respects her, to halt the cart.
        do: RollMove
        args: {character: pc-oshi, plan: {move: speak-honorably, target: npc-captain}}
        dice: [4, 2]
      - {say: "“For my sake, Ren. I will never ask again.”", do: SpendRespect, args: {roll: $Roll.id}}

  - id: fortune
    steps:
      - say: A stall collapses on Tam, and the MC names a Tag.
        do: PlaceTag
        args: {bearer: pc-tam, text: $words}
        words: Pinned under poles
      - say: The stall still falls, but Tam is standing just where the doorway was.
        do: MeetThreat
        args: {threat: $Threat.id, spend: true}

  - id: fulfil-oath
    steps:
      - say: On a rooftop, Tam at last tells Suyin what the wind said.
        do: FulfilOath
        args: {oath: oath-tam}
