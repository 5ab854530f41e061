# A pack of playbooks for Legend of the Elements. Type over the examples, then run
# `legendry check` on this file. Only `name` is needed: where a list is left out, players type
# in their own. Indent with spaces, and put quotes around text that has a colon or a # in it.
playbooks:
  # A playbook with the name of one of the book's takes its place.
  - name: Ferry Pilot
    introduction: I know every sandbar on this river, and what each of them is hiding.
    names: [Noa, Old Heron, Teshi]
    # A player picks one item from each list of Looks, and from each list of Gear.
    looks:
      - [weathered, quick-eyed, "tall, and stooping"]
      - [a reed hat, an oilskin coat]
    chakras: [superstitious, patient, drives a hard bargain, homesick]
    gear:
      - [a long pole, a boathook]
      - [a lantern that never blows out]
    # The stat arrays to choose from.
    stats:
      - {natural: +1, hot: -1, solid: 0, keen: +2, fluid: 0}
      - {natural: 0, hot: -1, solid: +1, keen: 0, fluid: +2}
    fortune: 2
    starting_moves: 1
    moves:
      # A rolled move has `full` for a 10+ and `partial` for a 7-9.
      - name: Read the Water
        stat: keen
        text: You study a current before you trust it.
        full: {text: The river tells you plenty., choose: 2}
        partial: {text: The river tells you a little., choose: 1}
        options:
          - You find the safe way across
          - You can tell who passed here last
          # An effect is something that Legendry does, or asks someone, when it is chosen:
          # bonus, chi, tag, detail, promise, oath, lose-respect, stand-fast, trouble or note.
          - text: You take +1 on your next move
            effects: bonus
      - name: Rock the Boat
        stat: fluid
        # It is made against someone.
        aimed: yes
        text: You shift your weight at just the wrong moment for them.
        full:
          text: Over they go.
          effects:
            - {kind: tag, text: "How do they come up?", example: Soaked}
        partial: You both go over.
      # With no results, a move is not rolled. A counter is a tally on the sheet.
      - name: Fares Owed
        counter: Fares
        text: When you carry someone for nothing, add a Fare. Spend one to be owed a bed for the night.
    # Each answer makes an `oath`, or Respect that is given (`respects`) or received (`respected`).
    backstory:
      - kind: oath
        text: You pulled one of them out of the flood. What did you swear?
        example: I will get you home.
      - kind: respected
        text: Who has seen you take the rapids at night?
    # The kinds are stat, fortune, move and other.
    improvements:
      - {kind: stat, text: Raise a stat by one}
      - {kind: fortune, text: Raise your maximum Fortune by one}
      - {kind: move, text: Learn a move, repeats: yes}
      - Gain a boat of your own

  # A sub-playbook has only moves, which any character can learn as an Improvement.
  - name: Reef Swimmer
    sub: yes
    moves:
      - name: Breath to Spare
        text: You can stay under water for as long as a scene lasts.
