# One of our own playbooks, which is not from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
# A new hero is offered the first moves in the list, so a shaper's broad move comes first.
playbooks:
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
    starting_moves: 2
    moves:
      - id: kiln-breath
        name: Kiln Breath
        stat: hot
        aimed: true
        text: >-
          You make your own fire and shape it in any way that you describe. Throw, breathe or bend
          flame, for as long as one breath lasts.
        full: {text: It burns just as you meant it to., choose: 2}
        partial: {text: "It works, but it is hungry. It spreads, unless you spend your choice on stopping it.", choose: 1}
        options:
          - id: scorch
            text: It scorches or dazzles a foe
            effects: [{kind: tag, text: "{roller}'s fire reaches {target}. Name the Tag.", example: No eyebrows left}]
          - {id: tame, text: Nothing else catches fire}
          - {id: stoked, text: "Get +{move-with-intention.bonus} on your next move", effects: [{kind: bonus}]}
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
      - id: find-the-crack
        name: Find the Crack
        stat: keen
        aimed: true
        text: You test a wall, a story or a person for a weak spot, as you would tap a pot.
        full:
          text: You hear just where it will break.
          effects:
            - {kind: tag, place: either, text: "What crack has {roller} found? Name the Tag.", example: Close to breaking}
            - {kind: bonus}
        partial:
          text: You find the crack, and it is very like one of your own.
          effects:
            - {kind: tag, place: either, text: "What crack has {roller} found? Name the Tag.", example: Close to breaking}
            - {kind: detail, text: "What weakness does {roller} give away?", example: I am afraid that the family fire will end with me.}
      - id: room-by-the-fire
        name: Room by the Fire
        stat: solid
        aimed: true
        text: You cook for someone, or warm them at your hearth after a hard day.
        full:
          text: They thaw. They lose a Tag that food and rest could mend, and tell you something true.
          effects:
            - &mended {kind: note, to: target, text: "One fitting Tag can now be cleared from {target}."}
            - {kind: detail, to: target, text: "What does {roller} learn from {target} by the fire?", example: I have nowhere to go back to.}
        partial:
          text: They lose such a Tag, but your fire can be seen a long way off.
          effects:
            - *mended
            - {kind: detail, to: mc, text: "Who is drawn to {roller}'s fire?", example: A hungry deserter is watching from the trees.}
      - id: banked-coals
        name: Banked Coals
        counter: Coals
        text: Each time you swallow an insult, add a Coal. Spend one to light, melt or crack anything you can hold.
    backstory:
      - {kind: oath, text: "One of them kept your fire alive on the worst night of your life. What did you swear?", example: No harm will reach you while I stand.}
      - {kind: respected, text: "Who saw you walk into a burning house, and has not forgotten?"}
    improvements:
      - {id: stat, kind: stat, text: Raise a stat by one}
      - {id: second-stat, kind: stat, text: Raise another stat by one}
      - {id: fortune, kind: fortune, text: Raise your maximum Fortune by one}
      - {id: move, kind: move, text: Learn a move}
      - {id: second-move, kind: move, text: Learn another move}
      - {id: third-move, kind: move, text: Learn a third move}
      - {id: own-kiln, kind: other, text: "Gain a kiln of your own, lit from the family fire"}
      - {id: other, kind: other, text: "Gain an ally, a title or a home", repeats: true}
