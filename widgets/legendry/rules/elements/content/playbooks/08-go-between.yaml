# One of our own playbooks, which is not from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
# A new hero is offered the first moves in the list, so a shaper's broad move comes first.
playbooks:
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
    starting_moves: 2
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
      - id: both-sides
        name: Both Sides of the Table
        stat: natural
        text: You arrange a deal or a truce between two sides who will not speak to each other.
        full:
          text: Both agree, and each thinks that it won. You name the terms.
          effects: [{kind: detail, text: "What deal has {roller} made?", example: They will share the well on alternate days.}]
        partial: {text: "Both agree, so long as you put something of your own on the table.", choose: 1}
        options:
          - id: surety
            text: Your word
            effects: [{kind: oath, text: "What does {roller} swear, to seal the deal?", example: "If they break it, I will pay."}]
          - {id: good-name, text: Someone's Respect for you, effects: [{kind: lose-respect}]}
          - id: blame
            text: You take all the blame
            effects: [{kind: trouble, to: mc, text: "{roller} takes the blame. What comes of it?", example: Talked about}]
      - id: a-little-bird
        name: A Little Bird Told Me
        stat: keen
        text: You gossip with cooks, porters and grandmothers to hear the local news.
        full: {text: "They tell you everything, and give you cake.", choose: 2}
        partial:
          text: Gossip is a trade. You pay with a secret of your own, or of a friend's.
          choose: 1
          effects: [{kind: detail, text: "What does the whole town now know, thanks to {roller}?", example: We are not really pilgrims.}]
        options:
          - {id: in-debt, text: "Who owes what to whom?"}
          - {id: in-love, text: "Who is secretly in love?"}
          - {id: afraid, text: "What is everyone afraid of?"}
          - {id: changed, text: "Who has been acting oddly?"}
      - id: shame-on-you
        name: Shame on You
        stat: solid
        aimed: true
        text: You scold someone who is armed as if they were six years old.
        full:
          text: They stop, and look at their feet.
          effects: [{kind: tag, text: "{roller} has told off {target}. Name the Tag.", example: Red to the ears}]
        partial: {text: "They stop, but they have their pride. They choose how to save it.", choose: 1, chooser: target}
        options:
          - {id: storm-off, text: They leave to fetch their boss}
          - id: round-on
            text: They turn on you instead
            effects: [{kind: stand-fast, text: "{roller} has to {stand-fast} in the face of their anger."}]
      - id: favours-owed
        name: Favours Owed
        counter: Favours
        text: When you settle a quarrel, add a Favour. Spend one and somebody local has just the thing you need.
    backstory:
      - {kind: oath, text: "You promised someone's parent that you would do what for them?", example: I will bring you home again.}
      - {kind: respected, text: "Whose neck did you save with nothing but talk?"}
    improvements:
      - {id: stat, kind: stat, text: Raise a stat by one}
      - {id: second-stat, kind: stat, text: Raise another stat by one}
      - {id: fortune, kind: fortune, text: Raise your maximum Fortune by one}
      - {id: move, kind: move, text: Learn a move}
      - {id: second-move, kind: move, text: Learn another move}
      - {id: third-move, kind: move, text: Learn a third move}
      - {id: tea-house, kind: other, text: Gain a tea house where nobody may draw a weapon}
      - {id: other, kind: other, text: "Gain an ally, a title or a home", repeats: true}
