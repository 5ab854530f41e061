# Prose for the website alone. It points at the entries, and takes their names and numbers.
short_name: Leyenda

facts:
  - {name: Players, text: "We suggest 4 to 6, one of whom runs the game"}
  - {name: How long, text: "We suggest 1 to 4 hours a legend"}
  - {name: Ages, text: "We suggest 12 and up, or 8 with an adult"}
  - {name: You need, text: "One screen, or paper and role-playing dice"}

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

articles:
  - id: before-you-start
    name: Before you start
    text: >-
      What a game like this is, who it suits and what you need. The numbers and the advice are ours,
      not the book's.
    sections:
      - id: what-it-is
        name: What is a role-playing game?
        text: |-
          It is a story that friends make up together, out loud. Most of you are one hero each, and say what that hero says and does. One friend, the Director, describes the world. When something is in doubt and it matters, a die decides.

          In Leyenda the story is the kind that a village tells for centuries. A community faces a hard question, such as what it owes a stranger, and the heroes answer it by what they do. Another friend, the Chorus, speaks for the community and says what it all meant. Nobody wins or loses. A glorious failure makes as good a legend as a triumph.

          You need not act or do voices. “I ask her to let us through” is as good as a speech.
      - id: how-many
        name: How many players, and for how long?
        text: |-
          A Director, a Chorus and two to four Players is the easiest size. With three people, let one be the Chorus as well. With a crowd, keep to four Players and let all the rest share the Chorus.

          A legend lasts until its Premise is answered. Allow about an hour for an Act. Of our Scenarios, Her Worship the Goat takes an hour, and The Winter Guest an evening. For a longer tale, stop at an Interlude and go on next week.
      - id: ages
        name: From what age?
        text: >-
          From about 12, or from 8 with an adult as the Director. There is almost no arithmetic. The
          Scenario matters more than the rules: Her Worship the Goat is a comedy, while The Winter
          Guest is about hunger and hard choices.
      - id: two-people
        name: Can two people play, or one?
        text: |-
          Two can. One is the Director and the other a Player, and you share the Chorus at each Interlude. A Bond needs another PC, so let the Player run two, or go without. A lone hero has no Cooperation, so keep difficulties low.

          We know of no rules for playing alone, so Legendry has a house rule for it. Press Play alone, and it runs a story for you.
        rules: [multiple-roles]
      - id: online
        name: Can we play online?
        text: |-
          Yes. One person hosts a table and sends a link. The others open it in a browser, with no account and nothing to install. Legendry carries typed talk, dice and sheets. It has no voice or video, so use any call that you like beside it. “Hosting a table”, in the manual, has the steps.

          On a call, say a name before each question, and stop for five minutes every hour.
      - id: the-book
        name: Do I need the book, and where do I get it?
        text: |-
          You can play without it. Legendry has the basic rules in our words, and Scenarios of our own. It also rolls the dice and keeps the sheets. To play on paper, you need pencils and dice with {ability-dice.least}, {ability-dice.third}, {ability-dice.second}, {ability-dice.best} and {legendary-die.sides} sides.

          The book has the authors' own Scenarios and the rules in full. It is Leyenda, by Marcos Omar Cabobianco, with rules developed with Martín van Houtte (Mito Editorial, 2022). Legendry is unofficial and does not sell it: ask the publisher or a games shop. If you enjoy the game, buy it. You can then type its Scenarios into a pack.

  - id: example-of-play
    name: An example of play
    text: >-
      One Scene at a table with a Director, a Chorus and three Players. It is the first Scene of
      Legendry's ready-made legend.
    sections:
      - id: the-axe
        name: The axe at the door
        lines:
          - speaker: Director
            text: >-
              It is midsummer, and the snow is up to the eaves. Winter came to stay last autumn, and
              your law says that no guest is asked to leave. She is asleep by the fire. Garrick the
              woodcutter stands in the doorway with his axe. What do you do?
          - speaker: Ysolde
            text: >-
              I am the one who let her in. I get between them. “Nine hundred years, Garrick, and no
              guest has been harmed here.”
          - speaker: Director
            text: What do you want to come of it?
            note: >-
              Every Test starts with an Action and an Intent: what you do, and what you hope for.
          - speaker: Ysolde
            text: I want him to put the axe down.
          - speaker: Director
            text: >-
              That is {influence}, with {consensus}. He has just burned his daughter's cradle for
              warmth, so you need a {difficulty.high}.
            dice: [3]
            sides: [10]
            note: >-
              Her die falls short: a {failure}. She marks {insights.for_failure} Insight, and the
              Director tells what happens.
          - speaker: Director
            text: >-
              He hears you out. He even nods. “Nine hundred years,” he says. “My Pia is six.” He
              lifts you aside, very gently, and swings. Tam, you are closest.
            note: >-
              Ysolde spoke well, and things still got worse. The failure hands the Scene to someone
              else.
          - speaker: Tam
            text: >-
              Honestly, I think he is right. Oh, no. I grab the handle anyway. I only want to stop
              the blow.
          - speaker: Director
            text: >-
              {avoid}, with {violence}. You need a {difficulty.high} too. If you fail, the axe finds
              you, and that is a Strike.
            dice: [6]
            sides: [10]
            note: "Meeting the number is enough: a {success}. So the Player tells it."
          - speaker: Tam
            text: >-
              It stops a finger's width from her shawl. Frost creeps up the blade and over both our
              hands. Neither of us lets go.
          - speaker: Wren
            text: >-
              I kneel at the hearth. The cradle is still burning, yes? I ask the fire to sing what
              it heard in that wood, so that he goes home to her.
          - speaker: Director
            text: >-
              Oh, that is cruel. {influence}, with {ritual}, and the number is {difficulty.extreme}.
              But fire listens to you, so take the {legendary-die} too.
            dice: [5, 9]
            sides: [10, 12]
            note: >-
              Wren's Legendary Trait helps, so Wren throws two dice and keeps one. The first would
              fail. The second is a {partial-success}: it works, at a price.
          - speaker: Wren
            text: >-
              I keep the {legendary-die}. The fire sings a lullaby in Garrick's own voice. He opens
              his hands, and walks out into the snow.
          - speaker: Director
            text: >-
              And here is the price. The song uses up the wood, and the fire sinks to one coal. In
              the dark, Winter says: “What a pretty tune. I should like to meet the child.”
            note: The success stands. The negative Consequence gives the next Scene its trouble.
          - speaker: Chorus
            text: >-
              We kept the law that night, and we were proud. But in the morning, we all moved our
              children's beds away from the door.
            note: The Chorus speaks for the community, and never rolls.
          - speaker: Director
            text: "Let us close the Scene there. Next: the granary, at dawn. Who is awake?"

  - id: situations
    name: Lying, sneaking and other tight spots
    text: >-
      Which Ability and which Class to use for things that heroes often try. The quoted rules carry
      their own labels, and the rest is our advice.
    sections:
      - id: lying
        name: Lying, bluffing and deceiving
        text: |-
          A lie is a Test to {influence}. The Ability depends on how you lie.

          - A smooth story or a bluff: {consensus}.
          - A forged letter or a disguise: {practice}.
          - A false omen: {ritual}.
          - An empty threat: {violence}.

          Say what you want them to do, and not only what they should believe. The wilder the lie, the higher the difficulty. To keep from being fooled yourself, Test to {avoid}. A small lie that nobody would doubt needs no Test.
        rules: [influence]
      - id: sneaking
        name: Sneaking, hiding and stealing
        text: |-
          Getting by unseen is a Test to {avoid}, most often with {practice}. Blending into a wedding party could be {consensus}, and calling down a fog {ritual}. Stealing is the same, when the danger is being noticed.

          Make one Test for the whole way in. A group uses Cooperation: they keep one die, and all share its result.
        rules: [avoid]
      - id: hero-against-hero
        name: Player against player
        text: |-
          Heroes who answer the Premise differently will clash, and that is often the best Scene of the night. First ask the other Player whether they would enjoy it. Then each says an Intent, and you make an Opposed Test.

          No roll takes a hero from their Player. A PC who would be Eliminated takes a Strike. One who is swayed may refuse, by leaving the Scene or by attacking.
        rules: [opposed-tests]
      - id: losing
        name: Losing a fight, and dying
        text: |-
          There are no hit points, and the rules reference has no rule that kills a PC. Strikes close off Abilities, and the hero stays in the story.

          Legends do have deaths. We suggest that a hero dies only when their Player chooses it, best in the last Act or the Epilogue. A Player whose hero dies early can join the Chorus.
        rules: [being-unable]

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
    text: >-
      The Director is this game's GM, or game master: you frame Scenes, set difficulties and tell
      what failure brings. Apart from the quoted rules, this page is our advice and not the book's.
    sections:
      - id: aims
        name: What you are here for
        rules: [director-personal-goals, director-game-goals]
      - id: preparing
        name: Prepare in twenty minutes
        text: |-
          With a ready-made Scenario, read it once, and pick the Scene to open with. To write your own, fill one page.

          - Five minutes: a Premise that you cannot answer yourself. “Must we keep a promise that our parents made?”
          - Three minutes: a community, and three Principles that cannot all be kept. On this island a debt is always paid, no child goes to sea, and the old have the last word.
          - Two minutes: what forces the question today. The Sea has come for the child that it was promised.
          - Five minutes: three NPCs, each sure of a different answer. The elder who promised, the mother who refuses, and the child who wants to go.
          - Five minutes: a few Backgrounds, and four openings for Scenes, one line each.

          Once the heroes exist, copy out their Drives. Do not write an ending: the Premise is theirs to answer.
      - id: scenes
        name: Open a Scene well
        text: |-
          Take one hero's Drive and one Principle, and find the moment when they collide. Start there, with someone already doing something. Three or four sentences are enough.

          “The harbour, before dawn. The tide has come up the street and stopped at one door. The elder is knocking on it, with a small coat over his arm. You swore to guard that house. What do you do?”

          If nothing comes to mind, ask a Player where their hero goes next, and who they least want to find there.
        rules: [opening-a-scene]
      - id: calling-a-test
        name: When to call for a roll
        text: |-
          Seldom. One to three Tests make a Scene. Ask yourself whether the grandchildren would tell this part. Rowing to the next island just happens. Rowing against the Sea's own will is a Test.

          Always get the Intent: “You bar the door. What do you hope will come of it?” Then say what failure would bring, and let the Player change their mind. If you cannot think of a failure worth telling, say yes and go on.
        rules: [when-to-test]
      - id: setting-difficulty
        name: Set the difficulty
        text: |-
          Judge the deed, and not the die that the hero holds. Start low, and go up only for a reason that you can say aloud.

          - {difficulty.decent}: a capable person might fail. Calm a frightened neighbour. Use this one most.
          - {difficulty.high}: someone is set against it. Talk the elder out of his duty. Even the best Ability die fails half the time.
          - {difficulty.extreme}: it would be talked of for years. Swim the strait in a storm.
          - {difficulty.legendary}: it cannot be done, except in legends. Shame the Sea. Once in a legend is plenty.

          At the top two, remind the Player of their Legendary Trait, their Insights and their friends. When they offer a better plan, lower the number. That bargaining is part of the game.
        rules: [difficulty]
      - id: failures
        name: Make failure and its price interesting
        text: |-
          Heroes fail often here, so tell failures with care. Deny the Intent, and leave the hero their dignity. Then change something, so that nobody can simply ask again. A hero begs the elder to wait one more day:

          - On a {failure}, he agrees with every word, and hands her the coat. “Then you tell the Sea.”
          - On a {partial-success}, he waits, as she wanted. The Sea takes the boats as a deposit. The price never undoes the success.
          - On a {legendary-failure}, the Sea overhears, and takes offence. By morning it stands in every street, and it will never leave. The Player chose that die, so do not soften it. Stay within what the table agreed.
          - On a {legendary-success}, give more than was asked. He waits, and tells her the exact words of the promise.

          To price a wish to {try-again}, take something that the hero loves, and name it before they roll.
        rules: [consequences]
      - id: giving-strikes
        name: Give Strikes
        text: |-
          Give a Strike when the hero is hurt in a way that will last, and you warned of it. Most failures need none. Put it where the harm fell: {consensus} for a public shaming, {practice} for burned hands, {ritual} for shaken faith, {violence} for lost nerve.

          Nothing changes until an Ability has {strikes.unable}, so scattered Strikes are only scars. To make a hero afraid, strike the same Ability twice. We suggest one at a time, and two for a {legendary-failure}. Let healing be a Scene with someone in it.
        rules: [strikes-are-chosen, recovery]
      - id: fights
        name: Run a fight
        text: |-
          There are no rounds and no initiative, and NPCs never roll. A whole battle can be one Test. Ask what each hero wants of it. To finish the foe is {eliminate}, to hold the bridge is {avoid}, and to make them yield is {influence}. Heroes who want the same thing use Cooperation.

          When a foe attacks, describe the blow coming, and let the hero Test to {avoid}. One success Eliminates any NPC, so make a great foe take steps. First reach the serpent, then live through its coils, and only then strike. Say so at the start. Never refuse a success after the roll.
        rules: [eliminate]
      - id: villains
        name: Play villains and other NPCs
        text: |-
          An NPC needs a name, one thing to remember them by, and an answer to the Premise. The elder's sleeves are always wet, and he believes that a promise is a promise. There are no stats to write.

          The best opponent is partly right, and loves the community too. Give them their best argument. Have them ask the heroes for help before they stand in their way. Make only two or three NPCs important, and let the Chorus voice the crowd.
      - id: moves
        name: The Director's moves
        text: When everyone looks at you to see what happens, pick one of these.
        rules: [show-consequences, cliffhanger, converge, opportunity, trouble, elsewhere, what-do-you-do]
      - id: spotlight
        name: Share the spotlight
        text: |-
          Every hero must have a part in each Act. Go further, and aim one Scene at each Drive. Two heroes who share a Bond make a better Scene than all four in a row. When they are apart, leave one on a cliffhanger every few minutes.

          The Chorus is the easiest seat to forget. After each Scene, ask it one question: “What are they saying at the well?” Open a later Scene from its answer.
      - id: quiet-player
        name: A quiet player
        text: |-
          Some people are happy listening. Ask at the break, in private, whether they would like more to do.

          If so, ask smaller questions. “What do you do?” can be too wide. Try “The child is tugging at your sleeve. Do you go with her, or call the others?” Then wait, and let nobody answer for them. Make their answer matter. Some people would sooner type than speak, and can whisper to you.
      - id: disruptive-player
        name: A disruptive player
        text: |-
          Someone attacks every stranger, robs their friends or talks over people. Do not punish the hero. That only gives the player more of the evening.

          Stop, and say it plainly: “That would end the scene that the others are enjoying. What else might you do?” If they answer “It is what my character would do”, ask for another thing that their character would do. Often they are bored, so give them the next problem. If it goes on, talk in private. If it still goes on, play without them.
      - id: safety
        name: Keep everyone safe
        text: |-
          Before you start, say what the story may touch on. Ask what should stay out altogether, and what may happen only off screen. Name a limit of your own first, and take answers in private too. Nobody has to give a reason.

          Anyone can press Pause in Legendry. It stops every screen, shows what you agreed, and does not say who pressed it. You can write your limits there. When it happens, do not ask who or why. Skip the moment or change it, offer a break, and go on when everyone is ready. The people matter more than the story.
      - id: children
        name: Play with children
        text: |-
          Play one Act, in under an hour. Her Worship the Goat suits them. For your own Scenario, take a Premise from their lives: “Is it ever right to tell on a friend?”

          Ask “What do you do, and what do you want?”, and pick the Ability and the Class yourself. Keep to the two lowest difficulties, and be generous with the Legendary Trait. Hand over each Insight as a prize. Let Eliminated villains run away or fall asleep. In a class, everyone without a hero is the Chorus.
      - id: pacing
        name: Keep the pace
        text: |-
          Aim at ten to fifteen minutes for a Scene, and three or four Scenes for an Act. Close on the strongest line. Legends skip freely: “Three winters later” is a fine opening.

          Let the first Act show what the Principles cost. In the second, break one. In the third, leave no way to put off the Premise. If the Players are stuck, have an NPC act on their own answer to it. If they all agree, show them who pays.
        rules: [closing-a-scene]
      - id: ending
        name: End an evening
        text: |-
          Keep the last half hour for the Interlude and the Epilogue. Say when the last Scene begins, so that nobody saves their Insights for later. If the Chorus finds the Premise still open, stop there, and note each Drive for next week.

          In the Epilogue, say little. Each Player tells their own last scene, and the Chorus has the last word. After a sad legend, stay a few minutes and ask everyone for a moment that they liked.
      - id: mistakes
        name: Common mistakes
        text: |-
          - Testing everything. Save the dice for what the legend will remember.
          - Setting {difficulty.extreme} because it sounds dramatic. Small dice cannot reach it alone.
          - Rolling before you know the Intent. Then nobody knows what was won.
          - Telling the Players' successes. Those are theirs.
          - Giving a Strike for every failure. A changed situation is usually enough.
          - Having a right answer to the Premise. Argue for whichever side is losing.
          - Letting a Scene run on after its question is settled. Close it.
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
