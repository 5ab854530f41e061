id: rolling
name: Rolling the dice
text: Most of the game is talk. The dice come out when what a character does is one of the moves.
entries:
  - id: making-moves
    name: Making a move
    in_a_line: "When what your hero does is risky, it is a move: roll two dice and add a stat."
    standing: game rule
    page: "13"
    text: >-
      Say what your character does. If it fits a move, throw {making-moves.dice} dice with
      {making-moves.sides} sides each and add the stat that the move names. The total falls in one
      of three tiers: {miss}, {partial} or {full}.
    numbers: {dice: 2, sides: 6}
    related: [stats, miss, partial, full]
  - id: miss
    kind: tier
    name: "{miss.most} or less"
    gist: a miss
    in_a_line: "A miss: something goes wrong, and whoever rolled earns {chi.for_miss} {chi} to spend later."
    standing: game rule
    text: It goes wrong, and the MC says how. You earn {chi.for_miss} {chi} for your trouble.
    numbers: {most: 6}
    related: [chi, tag-upgrade]
  - id: partial
    kind: tier
    name: "{partial.least}–{partial.most}"
    gist: at a cost
    in_a_line: "On {partial} you get part of what you wanted, or get it at a price."
    standing: game rule
    text: You get some of what you wanted, or get it at a price. Each move says which.
    numbers: {least: 7, most: 9}
  - id: full
    kind: tier
    name: "{full.least}+"
    gist: success
    in_a_line: "Two dice plus a stat: on {full} the move gives you its best."
    standing: game rule
    text: The move gives you the best that it has.
    numbers: {least: 10}
  - id: stats
    name: Stats
    standing: game rule
    page: "12"
    text: >-
      Five numbers describe how a character meets the world: {natural}, {hot}, {solid}, {keen} and
      {fluid}. A move adds one of them to the dice, or none.
  - {id: natural, kind: stat, name: Natural, standing: game rule, page: "12", text: "Being at one with people and the world."}
  - {id: hot, kind: stat, name: Hot, standing: game rule, page: "12", text: "Fierceness."}
  - {id: solid, kind: stat, name: Solid, standing: game rule, page: "12", text: "Steadiness under strain."}
  - {id: keen, kind: stat, name: Keen, standing: game rule, page: "12", text: "A sharp eye and mind."}
  - {id: fluid, kind: stat, name: Fluid, standing: game rule, page: "12", text: "Grace and timing."}

  - id: what-counts-as-a-miss
    name: What counts as a miss
    standing: our ruling
    text: >-
      The tier is read after the stat, bonuses and {help} are added. A miss offers no options.
      There are no criticals, and a double one is nothing special.
    related: [miss]
  - id: bonuses-stack
    name: Bonuses stack
    standing: our ruling
    text: Bonuses from different sources all count, and the total has no ceiling.
    related: [making-moves]
  - id: no-turns
    name: No turns, and no MC dice
    standing: our ruling
    text: Players act in whatever order the story suggests. The MC never rolls.
    related: [making-moves]
  - id: stat-range
    name: The range of a stat
    standing: our ruling
    text: Stats normally stay within {stat-range.reach} of zero. The sheet points out one that does not, and allows it.
    numbers: {reach: 3}
    related: [stats]
  - id: story-clocks
    name: Clocks
    in_a_line: "A clock counts the steps to some trouble. When it is full, the trouble arrives."
    standing: house rule
    text: >-
      A clock is something that draws near, a step at a time, where everyone can see it. Misses and
      delays move it on, and when it is full the thing happens.
    related: [miss, mc-chi]
  - id: no-game-master
    name: Playing with no MC
    in_a_line: "Legendry plays the MC here, which is our house rule. You play only your hero."
    standing: house rule
    text: >-
      The game has a person as its MC, and Legendry can take that place. It offers things to try,
      waits until your roll is settled, and then reads what the story says comes of it. If you try
      something else, it takes a price from the scene and asks you how it happens, and a miss moves
      the clock. It answers your questions from the scene, and chooses for the story's people. In
      each scene it gives each hero {chi} for one Chakra, and spends the MC's {chi} on one step of
      a Plot at most. It lets you learn any move that you can pay for. A Severe Tag never puts you
      out, and a result that has been read cannot be Helped. Dice, Tags and {fortune} work as ever.
    related: [making-moves, miss, mc-chi, chakras]
