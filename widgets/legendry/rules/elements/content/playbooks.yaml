# Our own playbooks. None of them is from the book.
playbooks:
  - id: kite-courier
    name: Kite Courier
    introduction: Roads are for people with time. I ride the wind between the peaks on silk and bamboo, and I have never once been late. Well, once.
    names: [Suyin, Kestrel, Anzu]
    looks:
      - [wind-burned face, quick grin, faraway eyes]
      - [patched flying silks, a courier's red sash, a coat full of pockets]
    chakras: [reckless, curious, proud of my word, cannot sit still, soft-hearted]
    gear:
      - [a folding war kite, a glider cloak]
      - [a grappling line, a satchel of undelivered letters]
    stats:
      - {natural: 0, hot: -1, solid: 0, keen: 1, fluid: 2}
      - {natural: 1, hot: 0, solid: -1, keen: 0, fluid: 2}
    fortune: 3
    starting_moves: 1
    moves:
      - id: ride-the-wind
        name: Ride the Wind
        stat: fluid
        text: You leap from somewhere high and trust the air.
        full: {text: You land exactly where you wished., choose: 2}
        partial: {text: You come down near enough., choose: 1}
        options:
          - {id: unseen, text: Nobody sees you arrive}
          - {id: passenger, text: You bring someone along}
          - {id: speed, text: "The speed gives +{move-with-intention.bonus} to your next move", effects: [{kind: bonus}]}
      - id: seen-from-above
        name: Seen From Above
        stat: keen
        text: You recall a place that you once flew over.
        full:
          text: You remember a way in that nobody guards.
          effects: [{kind: detail, text: "What did {roller} see from the air?", example: The north roof has a loose hatch.}]
        partial:
          text: You remember a way in, and the MC says what has changed.
          effects: [{kind: detail, to: mc, text: "What has changed since {roller} flew over?", example: They keep geese now.}]
      - id: couriers-seal
        name: Courier's Seal
        text: While you carry a sealed letter for someone inside, any gate will open to you once.
    backstory:
      - {kind: oath, text: "You once failed to deliver something to one of them. What have you sworn since?", example: I will get you there in time.}
      - {kind: respects, text: "Who stood below and caught you when you fell?"}
    improvements: &improvements
      - {id: stat, kind: stat, text: Raise a stat by one}
      - {id: second-stat, kind: stat, text: Raise another stat by one}
      - {id: fortune, kind: fortune, text: Raise your maximum Fortune by one}
      - {id: move, kind: move, text: Learn a move}
      - {id: second-move, kind: move, text: Learn another move}
      - {id: other, kind: other, text: "Gain an ally, a title or a home", repeats: true}

  - id: kiln-keeper
    name: Kiln Keeper
    introduction: My family has fed one fire for nine generations. I know what heat does to clay and to people. It hardens some, and finds the crack in the rest.
    names: [Borro, Hana, Old Cinder]
    looks:
      - [broad and slow, small and scorched, straight as a poker]
      - [a leather apron, clay to the elbows, a guild robe too fine for work]
    chakras: [hot-tempered, stubborn, protective, blunt, holds a grudge]
    gear:
      - [iron kiln tongs, a clay-headed mallet]
      - [an ember from the family fire, a pouch of flash powder]
    stats:
      - {natural: -1, hot: 2, solid: 1, keen: 0, fluid: 0}
      - {natural: 0, hot: 1, solid: 2, keen: 0, fluid: -1}
    fortune: 2
    starting_moves: 1
    moves:
      - id: call-the-fire
        name: Call the Fire
        stat: hot
        text: You coax a nearby flame into doing your work.
        full:
          text: It does as you ask, and the place is changed.
          effects: [{kind: tag, place: here, text: "What has {roller}'s fire done here?", example: Wall of flame}]
        partial:
          text: It does as you ask, and then some.
          effects:
            - {kind: tag, place: here, text: "What has {roller}'s fire done here?", example: Thick smoke}
            - {kind: trouble, to: mc, text: "Where does {roller}'s fire spread?", example: Singed}
      - id: fired-hard
        name: Fired Hard
        stat: solid
        text: You step in front of a blow meant for someone else.
        full:
          text: It breaks on you, and you are ready to answer.
          effects: [{kind: bonus}]
        partial:
          text: They are safe, and you are not.
          effects: [{kind: trouble, to: mc, text: "{roller} takes the blow. What does it do?", example: Cracked ribs}]
      - id: banked-coals
        name: Banked Coals
        counter: Coals
        text: Each time you swallow an insult, add a Coal. Spend one to light, melt or crack anything you can hold.
    backstory:
      - {kind: oath, text: "One of them kept your fire alive on the worst night of your life. What did you swear?", example: No harm will reach you while I stand.}
      - {kind: respected, text: "Who saw you walk into a burning house, and has not forgotten?"}
    improvements: *improvements

  - id: go-between
    name: Go-Between
    introduction: Every feud, wedding and ransom in this valley has passed over my tea table. I carry no blade. I know your mother.
    names: [Auntie Oshi, Master Wen, Pema]
    looks:
      - [laugh lines, a face that gives nothing away, younger than expected]
      - [faded court silks, a traveller's straw cape, far too many bracelets]
    chakras: [meddling, vain, cannot refuse a plea, loves a secret, cautious]
    gear:
      - [a travelling tea set, an iron-ribbed fan]
      - [a ledger of favours, a letter of introduction to almost anyone]
    stats:
      - {natural: 2, hot: -1, solid: 0, keen: 1, fluid: 0}
      - {natural: 1, hot: 0, solid: 0, keen: 2, fluid: -1}
    fortune: 2
    starting_moves: 1
    moves:
      - id: pour-the-tea
        name: Pour the Tea
        stat: natural
        aimed: true
        text: You get an enemy to sit down and share a cup.
        full: {text: Nobody fights until the pot is empty., choose: 2}
        partial: {text: "They stay for one cup, no more.", choose: 1}
        options:
          - id: slip
            text: They let something slip
            effects: [{kind: detail, to: mc, text: "What did {target} let slip?", example: Their orders came with no seal.}]
          - id: soften
            text: They lower their guard
            effects: [{kind: tag, text: "That softens {target}. Name the Tag.", example: Homesick}]
          - {id: time, text: Your friends get the time they need}
      - id: i-know-your-mother
        name: I Know Your Mother
        stat: keen
        aimed: true
        text: You work out whose child a stranger is.
        full:
          text: You know the family, and it shows on their face.
          effects: [{kind: tag, text: "{roller} knows all about {target}. Name the Tag.", example: Ashamed}]
        partial:
          text: You know the family, and you owe them.
          effects: [{kind: oath, text: "What does {roller} owe the family of {target}?", example: I will see you come to no harm.}]
      - id: favours-owed
        name: Favours Owed
        counter: Favours
        text: When you settle a quarrel, add a Favour. Spend one and somebody local has just the thing you need.
    backstory:
      - {kind: oath, text: "You promised someone's parent that you would do what for them?", example: I will bring you home again.}
      - {kind: respected, text: "Whose neck did you save with nothing but talk?"}
    improvements: *improvements

  - id: storm-listener
    name: Storm Listener
    sub: true
    introduction: For anyone who has been struck by lightning, or spoken to by a weather spirit, and lived.
    moves:
      - id: ask-the-sky
        name: Ask the Sky
        stat: natural
        text: You stand under open sky and ask the weather what it has seen.
        full:
          text: It answers plainly.
          effects: [{kind: detail, to: mc, text: "What does the sky tell {roller}?", example: Six riders took the east road at dusk.}]
        partial:
          text: It answers, and wants something back.
          effects:
            - {kind: detail, to: mc, text: "What does the sky tell {roller}?", example: The river has been turned aside.}
            - {kind: trouble, to: mc, text: "What does the sky want from {roller}?", example: Followed by a small cloud}
      - id: before-the-thunder
        name: Before the Thunder
        text: Your hair lifts a breath before danger strikes. Nobody takes you by surprise out of doors.
