# One of our own playbooks, which is not from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
# A new hero is offered the first moves in the list, so a shaper's broad move comes first.
playbooks:
  - id: market-magpie
    name: Market Magpie
    introduction: >-
      I grew up under a market stall, on whatever fell off it. Give me a spring, some string and ten
      minutes and I can get us in anywhere. Is this your purse? You should be more careful.
    names: [Kiri, Bao, Two Spoons, Professor Fen]
    looks:
      - ["eleven, and small for it", "an honest face, much practised", sooty spectacles]
      - [a coat that clinks, somebody else's best hat, a belt of tiny tools]
    chakras: [wants whatever shines, has to show off, takes things apart, lies from habit, afraid of being left behind]
    gear:
      - [a roll of lockpicks, a clockwork beetle, a bag of wigs and false seals]
      - [a slingshot, "three fireworks, slightly damp"]
    stats:
      - {natural: 0, hot: 0, solid: -1, keen: 2, fluid: 1}
      - {natural: 0, hot: 1, solid: -1, keen: 0, fluid: 2}
    fortune: 2
    starting_moves: 2
    moves:
      - id: string-and-springs
        name: String and Springs
        stat: keen
        text: You build, rig or invent a gadget or a trap out of junk.
        full:
          text: It works! Try not to look surprised.
          effects:
            - &gadget {kind: tag, place: either, text: "What does {roller}'s invention do? Name the Tag.", example: Covered in glue}
            - {kind: bonus}
        partial:
          text: It works, with one small flaw.
          choose: 1
          effects: [*gadget]
        options:
          - {id: loud, text: It is amazingly loud}
          - {id: crank, text: Someone must stay and crank it}
          - id: bang
            text: Afterwards, it explodes
            effects: [{kind: stand-fast, text: "{roller} has to {stand-fast} to get clear of the bang."}]
      - id: light-fingers
        name: Light Fingers
        stat: fluid
        aimed: true
        text: You steal a key or a purse, pick a pocket, or pick a lock.
        full: {text: "Done, while you were talking about something else.", choose: 2}
        partial:
          text: Done, but you have also come away with something that will be badly missed.
          choose: 1
          effects: [{kind: detail, to: mc, text: "What else has {roller} taken by mistake?", example: A list of spies was folded up inside.}]
        options:
          - {id: unnoticed, text: Nobody notices until tomorrow}
          - id: framed
            text: Someone else gets the blame
            effects: [{kind: tag, text: "{roller} shifts the blame. Name the Tag.", example: Under suspicion}]
          - {id: planted, text: You leave something in its place}
      - id: would-i-lie
        name: Would I Lie to You?
        stat: keen
        aimed: true
        text: >-
          You lie to a guard or a stranger, bluff, trick them, or pretend to be someone else in
          disguise.
        full:
          text: They believe every word, and add some of their own.
          effects: [&fooled {kind: tag, text: "{roller} has fooled {target}. Name the Tag.", example: Completely taken in}]
        partial:
          text: They believe you rather too well. Now you have to live up to it.
          effects:
            - *fooled
            - {kind: detail, to: mc, text: "What is {roller} now expected to do?", example: The famous doctor is wanted upstairs at once.}
      - id: all-part-of-the-plan
        name: All Part of the Plan
        stat: hot
        text: You grin when all seems lost, and reveal what you prepared earlier.
        full:
          text: Say what you did while nobody was looking. It is true.
          effects: [&earlier {kind: detail, text: "What did {roller} do earlier?", example: I took the pins out of their cart wheels.}]
        partial:
          text: Say what you did. The MC says what you forgot.
          effects:
            - *earlier
            - {kind: detail, to: mc, text: "What did {roller} forget?", example: That was also the way out.}
      - id: shiny-things
        name: Shiny Things
        counter: Trinkets
        text: >-
          When you pocket something worthless in a new place, add a Trinket. Spend one to pull out
          just the small thing that is needed.
      - id: under-the-stalls
        name: Under the Stalls
        text: >-
          In any town, the street children will hide you and your friends for a night. They charge
          one good story.
    backstory:
      - {kind: oath, text: "You stole something from one of them before you were friends. What have you sworn since?", example: I will steal it back for you.}
      - {kind: respects, text: "Who has never once fallen for your tricks?"}
    improvements:
      - {id: stat, kind: stat, text: Raise a stat by one}
      - {id: second-stat, kind: stat, text: Raise another stat by one}
      - {id: fortune, kind: fortune, text: Raise your maximum Fortune by one}
      - {id: move, kind: move, text: Learn a move}
      - {id: second-move, kind: move, text: Learn another move}
      - {id: third-move, kind: move, text: Learn a third move}
      - {id: workshop, kind: other, text: Gain a workshop on wheels}
      - {id: other, kind: other, text: "Gain an ally, a title or a home", repeats: true}
