# Prose for the website alone. It points at the entries, and takes their names and numbers.
short_name: Leyenda

how_it_plays:
  id: how-it-plays
  name: How it plays
  text: >-
    Together you tell one legend: the story of a community, the heroes who rose in it, and the question
    that they answered. This page is all you need for a first game.
  sections:
    - id: three-roles
      name: Three kinds of storyteller
      text: |-
        The Director plays the world. Each Player plays one hero, a PC. The Chorus plays no hero at all: it watches on behalf of the community, comments, and decides when the tale is told.

        Four short lines describe a PC: {origin}, {drive}, {bond} and {legendary-trait}. Beside them goes one die for each of the {abilities}.
    - id: a-legend
      name: From beginning to end
      text: A legend has no set length. It lasts until its {premise} has an answer.
      diagram:
        id: course-of-a-legend
        name: The course of a legend
        stages:
          - {id: introduction, name: "{introduction}."}
          - id: act
            name: "{act}."
            text: One Scene after another, while the PCs chase their Drives.
            branches:
              - {id: open, name: "{opening-a-scene}", text: "Where, when and who."}
              - {id: play, name: "{modifying-a-scene}", text: "Talk, and sometimes a Test."}
              - {id: close, name: "{closing-a-scene}", text: "Then the next one."}
          - id: interlude
            name: "{interlude}."
            back: If the Premise is still open, back to a new Act.
          - {id: epilogue, name: "{epilogue}."}
    - id: a-test
      name: When the dice come out
      text: Most of what a PC does simply happens. When it is in doubt and it matters, there is a Test.
      diagram:
        id: course-of-a-test
        name: The course of a Test
        stages:
          - {id: intent, name: "{action-and-intent}.", text: "Say what you do and what you want of it, and pick an Ability."}
          - {id: dice, name: "{difficulty}.", text: "The Director names a number. If your {legendary-trait} helps, add the {legendary-die}."}
          - id: roll
            name: "{roll-and-result}."
            text: Keep one die. The Legendary Die can also give a {partial-success}, a {legendary-success} or a {legendary-failure}.
            branches:
              - {id: failure, name: "{failure}", tone: bad}
              - {id: success, name: "{success}", tone: good}
          - id: marks
            name: "{strikes-and-insights}."
            text: Harm and lessons are marked on the sheet.
            back: To {try-again}, pay its price and go back to the first step.
      example: roll-and-result
    - id: what-sticks
      name: What sticks
      text: No failure is wasted. It makes your next attempt of the same kind more likely to work, while harm slowly narrows the ways that you can try.
      rules: [insights, charm, strikes]
    - id: first-game
      name: Your first game
      text: >-
        Legendry's ready-made table opens in the middle of a Scene, with a Test waiting to be rolled.
        To start from nothing, choose a {scenario} and see {character-creation}.

roles:
  - id: player
    name: Playing a hero
    text: You speak for one PC. Chase their Drive, and always say both what they do and what they hope for.
    sections:
      - {id: aims, name: What you are here for, rules: [player-personal-goals, player-game-goals]}
      - {id: your-hero, name: Your hero, rules: [character-creation, rewriting]}
      - id: in-a-test
        name: In a Test
        text: Bargain before the dice, not after. Look for a way to bring in your Legendary Trait, or a friend.
        rules: [action-and-intent, legendary-die, cooperation, try-again]
  - id: director
    name: Being the Director
    text: The Director is this game's GM, or game master. You frame Scenes, set difficulties and tell what failure brings. You never roll.
    sections:
      - {id: aims, name: What you are here for, rules: [director-personal-goals, director-game-goals]}
      - {id: scenes, name: Running a Scene, rules: [opening-a-scene, when-to-test, difficulty, closing-a-scene]}
      - id: moves
        name: The Director's moves
        text: When everyone looks at you to see what happens, pick one of these.
        rules: [show-consequences, cliffhanger, converge, opportunity, trouble, elsewhere, what-do-you-do]
  - id: chorus
    name: Being the Chorus
    text: You have no hero and no dice. You are the people who will tell this story afterwards, and you decide when it is over.
    sections:
      - {id: aims, name: What you are here for, rules: [chorus-personal-goals, chorus-game-goals]}
      - id: your-moments
        name: Your moments
        text: During an Act, watch what the heroes do to the Principles. Between Acts, the floor is yours.
        rules: [interlude, verdict, epilogue]
      - {id: who, name: Who speaks, rules: [chorus-variations, chorus-on-chorus, multiple-roles]}

terms:
  - {id: director, name: Director, text: The person who plays the world and applies the rules. Other games say GM.}
  - {id: chorus, name: Chorus, text: "Whoever watches for the community. See {verdict}."}
  - {id: pc, name: PC, text: "A player character: the hero whom one Player plays."}
  - {id: npc, name: NPC, text: "A non-player character: anyone in the story but the PCs."}
  - {id: when-to-test, name: Test}
  - {id: opening-a-scene, name: Scene}
  - {id: abilities, name: Ability}
  - {id: action-and-intent, name: Intent}
  - {id: action-and-intent, name: Class}
  - {id: strikes, name: Unable}
  - {id: charm, name: Charm}
  - {id: archetypes, name: Archetype}
  - {id: patterns, name: Pattern}
  - {id: character-creation, name: Background}

not_terms:
  [director-personal-goals, director-game-goals, player-personal-goals, player-game-goals,
   chorus-personal-goals, chorus-game-goals, chorus-variations, chorus-on-chorus, multiple-roles,
   show-consequences, cliffhanger, converge, opportunity, trouble, elsewhere, what-do-you-do, player-opens]

outcomes:
  roll-and-result: [success, failure]
  legendary-die: [legendary-success, partial-success, success, legendary-failure]
  cooperation: [success, failure]
  opposed-tests: [success, tie, failure]

sheet:
  - {id: legend, name: The legend, rules: [act, interlude, verdict, epilogue]}
  - {id: test, name: A Test, rules: [when-to-test, action-and-intent, difficulty, roll-and-result, success, failure, strikes-and-insights]}
  - {id: abilities, name: Abilities, rules: [consensus, practice, ritual, violence]}
  - {id: classes, name: Intent Classes, rules: [eliminate, avoid, influence]}
  - {id: legendary, name: The Legendary Die, rules: [legendary-die, partial-success, legendary-success, legendary-failure, consequences]}
  - {id: marks, name: Marks, rules: [insights, charm, strikes, try-again]}
  - {id: together, name: Together, rules: [cooperation, opposed-tests, tie]}
