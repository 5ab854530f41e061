# One of our own playbooks, which is not from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
# A new hero is offered the first moves in the list, so a shaper's broad move comes first.
playbooks:
  - id: terrace-builder
    name: Terrace Builder
    introduction: >-
      My people cut a mountain into steps and grew rice on it. People call stone stubborn, and they
      say the same of me. I find that we both move when asked properly.
    names: [Dorje, Big Oyuna, Pebble, Uncle Slate]
    looks:
      - [hands like spades, short and square, "a slow, wide smile"]
      - [mud to the knees, a hat as wide as a door, a quilted mountain coat]
    chakras: [will not be hurried, carries everyone's load, hates waste, too honest, has to fix things]
    gear:
      - [a long-handled stone hammer, a plumb line and a chisel]
      - [a bag of soil from home, seed rice for a field not yet built]
    stats:
      - {natural: 1, hot: 0, solid: 2, keen: 0, fluid: -1}
      - {natural: -1, hot: 0, solid: 2, keen: 1, fluid: 0}
    fortune: 2
    starting_moves: 2
    moves:
      - id: move-the-mountain
        name: Move the Mountain
        stat: solid
        text: >-
          You shape earth or stone in any way that you describe. Raise a wall, split the ground,
          bend rock or throw a boulder.
        full:
          text: The ground moves. Your work can be quick, lasting or tidy, and you get two.
          choose: 2
          effects: [&earthwork {kind: tag, place: either, text: "What has {roller} done with the earth? Name the Tag.", example: Walled in}]
        partial:
          text: The ground moves. Your work can be quick, lasting or tidy, but only one.
          choose: 1
          effects: [*earthwork]
        options:
          - {id: quick, text: "Quick: done before anyone acts"}
          - {id: lasting, text: "Lasting: it will not crumble"}
          - {id: tidy, text: "Tidy: nothing else breaks"}
      - id: hold-up-the-roof
        name: Hold Up the Roof
        stat: solid
        text: You catch or carry a falling weight that nobody could bear.
        full:
          text: Everyone gets clear, and you set it down where it will be useful.
          effects: [{kind: tag, place: here, text: "Where does {roller} set it down? Name the Tag.", example: The way behind is blocked}]
        partial: {text: Everyone gets clear but you., choose: 1}
        options:
          - {id: stay-under, text: Hold on until someone helps}
          - id: let-go
            text: Let go and jump
            effects: [{kind: trouble, to: mc, text: "It all comes down around {roller}. What is the harm?", example: Wrenched shoulder}]
      - id: who-built-this
        name: Who Built This?
        stat: keen
        text: You knock on a building's stones and grumble about the work.
        full:
          text: You know it as well as its builder did. Say what they hid, or skimped on.
          effects: [{kind: detail, text: "What has {roller} found out about this building?", example: The back wall is only one brick thick.}]
        partial:
          text: The MC tells you its secret. Someone inside has heard the knocking.
          effects:
            - {kind: detail, to: mc, text: "What has {roller} found out about this building?", example: There is a room here with no door.}
            - {kind: note, to: mc, text: "Who knocks back?"}
      - id: many-hands
        name: Many Hands
        stat: natural
        text: You roll up your sleeves and start a huge job, where ordinary people can see you work.
        full:
          text: One by one they join in, and it is done by nightfall.
          effects: [&built {kind: tag, place: here, text: "What have they all made with {roller}? Name the Tag.", example: A new bridge}]
        partial:
          text: They join in, and it gets done. Now it is your turn to help them.
          effects:
            - *built
            - {kind: oath, text: "What does {roller} swear to do in return?", example: I will be back for your harvest.}
      - id: stone-by-stone
        name: Stone by Stone
        counter: Stones
        text: >-
          When you stop to mend something that is not yours, add a Stone. Spend one and the ground
          puts a step, a shield or a handhold just where a friend needs it.
      - id: here-i-stay
        name: Here I Stay
        text: While you sit on bare ground with your arms folded, nothing can move you. Oxen have tried.
    backstory:
      - {kind: oath, text: "A wall that you built fell down, and one of them paid for it. What did you swear?", example: I will build you a home that stands.}
      - {kind: respected, text: "Whom did you carry down a mountain on your back?"}
    improvements:
      - {id: stat, kind: stat, text: Raise a stat by one}
      - {id: second-stat, kind: stat, text: Raise another stat by one}
      - {id: fortune, kind: fortune, text: Raise your maximum Fortune by one}
      - {id: move, kind: move, text: Learn a move}
      - {id: second-move, kind: move, text: Learn another move}
      - {id: third-move, kind: move, text: Learn a third move}
      - {id: valley, kind: other, text: "Gain a hillside of your own, and people to farm it"}
      - {id: other, kind: other, text: "Gain an ally, a title or a home", repeats: true}
