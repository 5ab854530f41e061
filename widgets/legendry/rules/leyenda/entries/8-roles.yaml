id: roles
name: Director, Players and Chorus
text: >-
  The Director plays the world, each Player plays one hero, and the Chorus speaks for the community
  that will remember them. Every role has reasons for playing, and things to aim at while it does.
entries:
  - id: director-personal-goals
    name: Why the Director plays
    standing: game rule
    page: "61"
    text: The Director's personal goals.
    choices:
      - &fun {id: fun, text: "Enjoy it, and see that the others do"}
      - &legend {id: legend, text: Make a legend}
      - &together {id: together, text: Build it together}
      - {id: fairness, text: Apply the rules evenly and fairly}
  - id: director-game-goals
    name: What the Director aims at
    standing: game rule
    page: "62–63"
    text: The Director's game goals.
    choices:
      - {id: world, text: Give the world both weight and wonder}
      - {id: legends, text: Put the PCs in the way of legends}
      - &discover {id: discover, text: Let the story surprise you}
  - id: show-consequences
    kind: move
    name: Show what it could cost
    standing: game rule
    page: "65"
    text: Lay a hard choice before them, with a glimpse of where each way leads.
  - id: cliffhanger
    kind: move
    name: Make it wait
    standing: game rule
    page: "65"
    text: Hold something off. Split the PCs up, or cut away from a Scene at its height and return to it later.
  - id: converge
    kind: move
    name: Draw the threads together
    standing: game rule
    page: "65"
    text: Bring the PCs or their troubles to one place, or let one Scene spill into another.
  - id: opportunity
    kind: move
    name: Offer an opening
    standing: game rule
    page: "65"
    text: Hold out a chance, free or at a price. Someone may have a gift, or a bargain.
  - id: trouble
    kind: move
    name: Put someone in trouble
    standing: game rule
    page: "65"
    text: Have them seized, robbed or hurt with a Strike, or let what they wanted rebound on them.
  - id: elsewhere
    kind: move
    name: Show what stirs elsewhere
    standing: game rule
    page: "65"
    text: Tell of something beyond this Scene that matters, or that threatens.
  - id: what-do-you-do
    name: “What do you do?”
    standing: game rule
    page: "65"
    text: Every Director's move ends with this question, which hands the story back to the Players.
  - id: player-personal-goals
    name: Why a Player plays
    standing: game rule
    page: "51"
    text: A Player's personal goals.
    choices: [*fun, *legend, *together, {id: explore, text: Find out who your character is and what you see in them}]
  - id: player-game-goals
    name: What a Player aims at
    standing: game rule
    page: "52"
    text: A Player's game goals.
    choices:
      - {id: renown, text: Make your character's legend grow}
      - {id: real, text: Treat your character as a living person}
      - *discover
  - id: chorus-personal-goals
    name: Why the Chorus plays
    standing: game rule
    page: "83"
    text: The Chorus's personal goals.
    choices: [*fun, *legend, *together]
  - id: chorus-game-goals
    name: What the Chorus aims at
    in_a_line: "The Chorus is the voice of the community. It comments on the story, and never rolls."
    standing: game rule
    page: "84–85"
    text: The Chorus's game goals.
    choices:
      - {id: community, text: Learn the fate of the community}
      - {id: principles, text: Learn the fate of its Principles}
      - {id: premise, text: Learn how the Premise turns out}
  - id: chorus-variations
    name: Who the Chorus is
    standing: game rule
    page: "86"
    text: The Chorus can be the community as a whole, or take one of two other shapes.
    choices:
      - {id: crowd, text: The whole community}
      - {id: voice, text: One person who speaks for it}
      - {id: scholar, text: A scholar of the far future}
  - id: chorus-on-chorus
    name: Several people as Chorus
    standing: game rule
    page: "86"
    text: People who share the role agree among themselves on what it says and what it brings to the story.
  - id: multiple-roles
    name: Holding two roles
    standing: game rule
    page: "86"
    text: The Director or a Player can be the Chorus too. They speak in one role at a time, and are clear about which.

  - id: unnamed-people
    name: The Chorus plays the crowd
    standing: our ruling
    text: Following the authors' own account of the game, the Chorus gives a voice to anyone who has no name.
    related: [chorus-game-goals]
  - id: one-verdict
    name: One Chorus, one verdict
    standing: our ruling
    text: With nobody to spare, someone doubles as the Chorus. Several people talk until they agree; there is no vote.
    related: [chorus-on-chorus, multiple-roles, verdict]
  - id: marking-principles
    name: Keeping track of Principles
    standing: our ruling
    text: The Chorus may mark each of the community's Principles as upheld, bent or broken. The marks change no dice.
    related: [principles]
  - id: no-game-master
    name: Playing with no Director
    in_a_line: "The game has a Director, who plays the world. By our house rule, Legendry does that here."
    standing: house rule
    text: >-
      Legendry can be the Director, for one Player or for several. It sets each Test's terms, and
      tells a {failure} once you have chosen not to {try-again}. You decide when your
      {legendary-trait} helps, up to {no-game-master.trait_uses} times in each Act. If every die
      would give the same result, it keeps one for you. It agrees to any new Trait,
      and lets each PC heal one Strike at an
      {interlude}. If nobody is the Chorus, it comments on the {principles}, and the Players answer
      the {premise} and name the Archetypes and the Pattern. A PC who plays alone may make their
      {bond} with an NPC.
    numbers: {trait_uses: 2}
    related: [one-verdict, multiple-roles, bond, recovery]
