# Prose for the website alone. It points at the entries, and takes their names and numbers.
short_name: Elements

how_it_plays:
  id: how-it-plays
  name: How it plays
  text: >-
    You are martial artists and shapers of the elements, bound to one another by promises. One person,
    the MC, plays the world. Everyone else plays one hero. This page is all you need for a first game.
  sections:
    - id: conversation
      name: It is a conversation
      text: |-
        The MC describes a situation and asks what you do. You answer as your character, the MC says what comes of it, and so it goes round. There is no board and no turn order.

        Now and then, what you describe is one of the moves: you study someone ({observe-carefully}), you strike ({commit-open-violence}), you keep your nerve ({stand-fast}). That is when you pick up the dice.
    - id: a-roll
      name: When the dice come out
      text: Every move runs the same course. Nobody sets a difficulty, and the dice are never the last word.
      diagram:
        id: course-of-a-roll
        name: The course of a roll
        stages:
          - {id: describe, name: Say what you do., text: "If it fits a move, that move is on. A friend may offer {help}."}
          - {id: throw, name: Roll., text: "Throw {making-moves.dice}d{making-moves.sides}, and add the move's stat and any bonus."}
          - id: read
            name: Read the total.
            text: It falls in one of three tiers.
            branches:
              - {id: miss, name: "{miss}", tone: bad}
              - {id: partial, name: "{partial}", tone: mixed}
              - {id: full, name: "{full}", tone: good}
          - {id: climb, name: "Climb a tier, if you can and wish to.", text: "See {tag-upgrade} and {respect-upgrade}."}
          - id: carry-out
            name: Tell what happens.
            text: Make the move's choices, and write down any Tag or Oath.
            back: Back to the conversation.
      example: commit-open-violence
    - id: what-sticks
      name: What sticks
      text: Results leave words behind, on people and on places. A Tag on your foe is an opening for your friends. One on you is a wound or a worry, unless you are lucky.
      rules: [tags, fortune]
    - id: what-drives-it
      name: What keeps it moving
      text: Failure pays, and so does keeping your word. But the Chi that you spend on a roll goes to the other side of the table.
      rules: [chi, mc-chi, fulfil-oath]
    - id: first-game
      name: Your first game
      text: >-
        Legendry's ready-made table has four heroes and an opening scene, so you can start at once.
        To make your own, pick from the {playbooks}, fill in the sheet, and meet one another in the
        {introductions}.

roles:
  - id: player
    name: Playing a hero
    text: You speak for one character. Say what they do, not which move you want, and let the move follow.
    sections:
      - id: in-a-scene
        name: In a scene
        text: >-
          Unsure what is going on? {observe-carefully}, or {meditate}. Want something from someone?
          {speak-honorably}, or {act-dishonorably}. In a fight, {move-with-intention} to set up a Tag,
          then {commit-open-violence}. When trouble comes to you, {stand-fast}.
        rules: [making-moves]
      - id: after-the-dice
        name: After a poor roll
        text: Before you accept it, look at the Tags on your target and on the place, and at who Respects you.
        rules: [tag-upgrade, respect-upgrade]
      - id: growing
        name: Over the sessions
        text: Make promises freely, and let your Chakras get you into scrapes. Both come back as Chi.
        rules: [chakras, fulfil-oath, improvement]
  - id: mc
    name: Being the MC
    text: >-
      The MC is this game's GM, or game master. You play the places, the villains and everyone else,
      and you say what a miss costs. The book's advice and its list of MC moves are not repeated here.
    sections:
      - id: your-part
        name: Your part in a roll
        text: Describe, ask “what do you do?”, and name the move when you hear one. Then listen for the results that hand the story to you.
        rules: [miss, no-turns]
      - id: harm
        name: Dealing out harm
        text: Give a Tag that follows from what happened, and let the player answer with Fortune if they wish.
        rules: [severity, death]
      - id: plots
        name: Your villains
        text: Keep a Plot or two in secret. The players will pay for them.
        rules: [mc-chi, plot-prices]
      - id: sessions
        name: Between sessions
        text: As you finish, ask which Tags the story has dealt with.
        rules: [clearing-tags, fortune-refill]

terms:
  - {id: mc, name: MC, text: "The person who runs the game and plays everyone but the heroes. Other games say GM."}
  - {id: npc, name: NPC, text: "A non-player character: anyone whom the MC plays."}
  - {id: plot, name: Plot, text: "A villain's secret scheme. See {mc-chi}."}

outcomes:
  move: [miss]

sheet:
  - {id: rolling, name: Rolling, rules: [making-moves, miss]}
  - id: moves
    name: Basic moves
    rules: [observe-carefully, move-with-intention, speak-honorably, speak-honorably-to-a-pc, meditate, act-dishonorably, commit-open-violence, stand-fast, help]
  - {id: chi, name: Chi, rules: [chi, tag-upgrade, improvement]}
  - {id: tags, name: Tags and Fortune, rules: [tags, severity, fortune, fortune-refill]}
  - {id: oaths, name: Oaths and Respect, rules: [fulfil-oath, respect-upgrade, break-oath]}
