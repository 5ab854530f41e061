# Prose for the website alone. It points at the entries, and takes their names and numbers.
short_name: Elements

facts:
  - {name: Players, text: "We suggest 3 to 5, one of whom runs the game"}
  - {name: How long, text: "We suggest 2 to 3 hours an evening"}
  - {name: Ages, text: "We suggest 8 and up, with an adult"}
  - {name: You need, text: "One screen, or paper and ordinary dice"}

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
          It is a story that friends make up together, out loud. You are one hero, and you say what that hero says and does. One friend, the MC, describes the world and plays everyone else in it. When you try something risky, dice decide how it goes.

          Here the story is a martial-arts adventure. Heroes run across rooftops, shape water and fire, and make promises that are hard to keep. Nobody wins or loses, and there is no script. You play to see what happens.

          You need not act or do voices. “I ask her to let us through” is as good as a speech.
      - id: how-many
        name: How many players, and for how long?
        text: |-
          One MC and two to four heroes is the easiest size. Six heroes can play, but each waits longer. With eight people or more, make two tables.

          Allow two to three hours for an evening, and half an hour more if you make your own heroes. One evening can tell a whole story. A campaign follows the same heroes for as many evenings as you like: try four.
      - id: ages
        name: From what age?
        text: >-
          From about 8, with an adult as the MC. A child has only to say what their hero does and
          add small numbers. From about 12, a group can run it alone. There is fighting, but no hero
          dies unless their player agrees.
      - id: two-people
        name: Can two people play, or one?
        text: |-
          Two can: one MC and one hero. It goes fast, so plan for an hour. A lone hero has nobody to {help} them, so give them a companion who Respects them, and plenty of people to swear Oaths to. Or let the player run two heroes.

          We know of no rules for playing alone, so Legendry has a house rule for it. Press Play alone, and it runs a story for you.
      - id: online
        name: Can we play online?
        text: |-
          Yes. One person hosts a table and sends a link. The others open it in a browser, with no account and nothing to install. Legendry carries typed talk, dice and sheets. It has no voice or video, so use any call that you like beside it. “Hosting a table”, in the manual, has the steps.

          On a call, say a name before each question, and stop for five minutes every hour.
      - id: the-book
        name: Do I need the book, and where do I get it?
        text: |-
          You can play without it. Legendry has the basic rules in our words, playbooks of our own and a ready-made adventure. It also rolls the dice and keeps the sheets. To play on paper, you need pencils and {making-moves.dice} ordinary dice.

          The book has the author's own playbooks, moves for the MC and advice, none of which is here. It is Legend of the Elements, by Max Hervieux (2016). Legendry is unofficial and does not sell it: ask a games shop, or search for the title and the author. If you enjoy the game, buy it. You can then type its playbooks into a pack.

  - id: example-of-play
    name: An example of play
    text: >-
      Ten minutes at a table with an MC and three players. They are playing the first scene of
      Legendry's ready-made adventure.
    sections:
      - id: the-night-market
        name: The night market
        lines:
          - speaker: MC
            text: >-
              It has not rained for ninety days, because the Governor has the monsoon shut in a jar.
              And here comes the jar, on an ox cart, with Captain Ren and six guards. What do you
              do?
          - speaker: Borro
            text: Only six? I roll up my sleeves.
          - speaker: Tam
            text: >-
              I roll them back down for him. Can I get a good look first, from behind the noodle
              stall?
            dice: [3, 3]
            note: >-
              Tam has studied something closely, which is {observe-carefully}. The dice and
              {observe-carefully.stat} make 8. On a {partial}, Tam asks one question from its list.
          - speaker: Tam
            text: What danger should I watch for?
          - speaker: MC
            text: >-
              The ox. Every time the jar rumbles, its eyes roll. One more fright and it will bolt.
            note: >-
              Tam writes “A frightened ox” on the market. It is an Environment Tag, which anyone may
              use.
          - speaker: Suyin
            text: >-
              Sorry, I was not listening. I am already on the roof. I dive, and land on top of the
              jar!
            dice: [1, 2]
            note: >-
              That is {move-with-intention}. The dice and {move-with-intention.stat} make 5. On a
              {miss}, Suyin gains {chi.for_miss} Chi and the MC says what happens.
          - speaker: MC
            text: >-
              It is a perfect dive, until the jar thunders. The blast throws you at the Captain's
              feet. Take the Tag “Twisted ankle”. And the ox bolts.
            note: >-
              A miss is never “nothing happens”. The MC uses the danger that everyone was warned of.
          - speaker: Suyin
            text: Not my ankle! I land in a basket of cabbages.
            note: >-
              She spends {fortune.cost} Fortune, so the Tag does not stick. She has still fallen
              among the guards.
          - speaker: MC
            text: >-
              Borro, the cart is heading straight for the noodle stall, and Tam is behind it. What
              do you do?
          - speaker: Borro
            text: I swore that no harm would reach Tam. I step out and take the ox by the horns.
            dice: [4, 3]
            note: >-
              He reacts to danger, which is {stand-fast}. The dice and {stand-fast.stat} make 8. On
              a {partial}, the MC offers a hard choice.
          - speaker: MC
            text: >-
              You can turn it aside, and it wrecks the stall next door. Or you can stop it dead, and
              your shoulder pays.
          - speaker: Borro
            text: That stall is somebody's living. I stop it dead.
            note: He takes “Sore shoulder”. It is his first Tag, so it is Mild.
          - speaker: MC
            text: >-
              The market goes quiet. Captain Ren lifts a cabbage leaf off Suyin's head. “Give me one
              reason not to arrest you.”
          - speaker: Suyin
            text: >-
              “Your village is dry too, Captain. You know that this order is wrong. Take the long
              way to the barge.”
            dice: [5, 4]
            note: >-
              That is {speak-honorably}. The dice and {speak-honorably.stat} make 9. On a {partial},
              Ren would agree, with strings attached.
          - speaker: Suyin
            text: Wait. She has the Tag “Doubts her orders”, and I played on that. Here is my Chi.
            note: >-
              She gives the MC {tag-upgrade.cost} Chi, earned by her miss, and the result becomes a
              {full}. Now a promise is all that it takes.
          - speaker: Suyin
            text: “The first rain will fall on your village. I swear it.”
            note: It goes on her sheet as an Oath.
          - speaker: MC
            text: >-
              Ren turns to her guards. “This street is blocked. We go round by the temple.” You have
              until the next bell. And thank you for the Chi: the Governor will enjoy it. What do
              you do?
            note: The MC will spend it on a secret Plot. Nobody planned any of this.

  - id: shaping
    name: How shaping the elements works
    text: >-
      You say what the water, earth, air or fire does, and a move settles it. The rules reference is
      silent on shaping, so this page is our advice.
    sections:
      - id: tell-it
        name: Shaping is told, like everything else
        text: |-
          Legendry has no spell list and no magic points. If your hero is a shaper, shaping is one more way to do things, like having hands. Say how you move and what the element does.

          Small things need no roll: lighting a lamp, drying a coat, raising a stone to sit on. Shaping costs no Chi. The book's own shapers have moves of their own, which are not here.
      - id: shapers
        name: The shapers' own moves
        text: |-
          Four of our playbooks are shapers. Each has a move for shaping its element in any way that you describe, and others for special tricks. Its page has the stat, the results and the odds.

          - Water: the Pearl Diver has “Draw the Tide”.
          - Earth: the Terrace Builder has “Move the Mountain”.
          - Air: the Kite Courier has “Turn the Wind”.
          - Fire: the Kiln Keeper has “Kiln Breath”.

          To shape an element, pick its playbook. We suggest one element for each hero, so that each has something that nobody else can do.
      - id: which-move
        name: Shaping with the basic moves
        text: |-
          You can shape as part of a basic move too. The purpose picks the move, whatever the element.

          - You hurl a boulder at a soldier: {commit-open-violence}.
          - You ride a wave up to the balcony: {move-with-intention}.
          - You throw up a wall of wind as the arrows fall: {stand-fast}.
          - You let flames climb your arms until the clerk hands over the key: {act-dishonorably}.
          - You feel through the floor for footsteps: {observe-carefully}.
          - You raise a mist to cover a friend's leap: {help}.

          A hero with a sword rolls the same moves. Shaping adds nothing to the dice. It changes what you can try. When a basic move and one of your own both fit, pick one before you roll.
      - id: change-the-place
        name: Change the place, then use it
        text: >-
          Shaping is strongest when it leaves something behind. Freeze the canal with your own move,
          or with {move-with-intention}, and add the Environment Tag “Sheet ice”. Now anyone who
          uses the ice in a move can give {tag-upgrade.cost} Chi to raise its result by one tier.
          The Tag stays until the story melts it, and the guards have to cross it too.
        rules: [environment-tags]
      - id: limits
        name: What shaping can and cannot do
        text: |-
          That is for your table to agree. Take two minutes before you play. These are good answers to start from.

          - You need the element at hand, such as a well or bare ground, unless a move says otherwise.
          - You need to move. A bound shaper is in real trouble.
          - Anything up to the size of a cart is ordinary. A house takes time, or a friend. A river is a whole adventure.
          - Nobody shapes the inside of a living body.
          - Healing, flight and metal are special. Leave them to heroes whose moves or Gear allow them.

          MC, when a player asks for more, name a price: “Yes, if you stand still for it, with the archers watching.” On a miss, let the element do too much. The fire catches, or the wall cuts off a friend.

  - id: situations
    name: Lying, sneaking and other tight spots
    text: >-
      What to roll when no move has the name of what you are doing. The quoted rules carry their own
      labels, and the rest is our advice.
    sections:
      - id: lying
        name: Lying, bluffing and deceiving
        text: |-
          No basic move is for lying. Despite its name, {act-dishonorably} is for threats. Ask what the lie is for.

          - To talk someone into something: {speak-honorably}, which covers manipulating people too. What you promise in return may come back as an Oath.
          - To frighten them with a bluff, such as “My army is behind that hill”: {act-dishonorably}.
          - To keep up a disguise or a story under questioning: {stand-fast}.
          - To feint or distract, and gain an opening: {move-with-intention}.
          - To tell whether someone is lying to you: {observe-carefully}.

          A small lie to someone with no reason to doubt it just works. A lie to another hero needs no roll: their player decides what they believe.
      - id: sneaking
        name: Sneaking, hiding and stealing
        text: |-
          To creep to a better spot, or to get within reach of the keys, roll {move-with-intention}. You might choose to be safe, or to put the Tag “Facing the wrong way” on the sentry. To keep still while a lantern swings toward you, roll {stand-fast}.

          Roll once for the whole way in, not for each guard. In a group, one hero leads and another may {help}. A miss need not raise the alarm: perhaps you get in, and the door locks behind you.
      - id: hero-against-hero
        name: Player against player
        text: |-
          Heroes may argue, threaten and fight. First ask the other player whether they would enjoy it. If not, talk it out and roll nothing.

          Whoever acts makes the move. Then turn to the other and ask what they do. Stop after a move or two each, and bring in something that needs them both.
        rules: [against-a-player, persuading-players]
      - id: losing
        name: Losing a fight, and dying
        text: >-
          There are no hit points. A beaten hero is captured, swept downriver or left in the mud,
          and the story goes on from there. If you do choose death, take your time over the last
          scene. Then make a new hero, perhaps someone who takes up an Oath that the old one left.
        rules: [death]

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
      The MC is this game's GM, or game master: you play the world, and say what a miss costs. Apart
      from the quoted rules, this page is our advice and not the book's.
    sections:
      - id: preparing
        name: Prepare in twenty minutes
        text: |-
          Prepare a problem, and leave the solution to the players. For a first evening, the ready-made table has done this for you. After that, fill one page.

          - Five minutes: a wrong that is happening now. The salt merchant has dammed the river, and sells water by the cup.
          - Five minutes: three people who want different things. The merchant wants to buy back her family's house. Her foreman wants his wages. The miller's son wants to blow up the dam, with the village below it.
          - Three minutes: three places, each with two Environment Tags. The dam has “Creaking timbers” and “Slick with spray”.
          - Four minutes: a Plot, which is what happens if the heroes do nothing.
          - Three minutes: read the heroes' Oaths and Chakras. Tie one to each of your three people.

          Do not write an ending. If you can see only one way out, add a person.
      - id: opening
        name: Open a scene
        text: |-
          Start when something is already going wrong. Give the place, one thing to hear or smell, and the trouble. Then ask one hero, by name, what they do.

          “The top of the dam, at dawn. The timbers groan under your feet. The miller's son is halfway down the ladder with a keg on his back. Suyin, he has seen you. What do you do?”

          Let the players build some of it: “Borro, you have been here before. Who did you hope not to meet?” Use the answer within ten minutes.
      - id: your-part
        name: When to call for a roll
        text: |-
          Listen to what the hero does. If it matches a move, name the move and let them roll. If it matches none, say what happens. A hero who climbs a wall with nobody about is simply at the top.

          When a player says only “I roll to persuade”, ask “What do you tell her?” When the risk is not plain, say it first: “If you slip, you go over the spillway. Still jumping?” One roll settles the matter until something changes.
        rules: [no-turns]
      - id: misses
        name: Make a miss interesting
        text: |-
          After a miss, something must be different. Keep the hero skilful, and make the world worse. Suyin misses her leap for the ladder. You could:

          - Give her what she wanted, in the worst way. She has the ladder, and it comes off the wall.
          - Put someone else in danger. The boy flinches, and the keg slips.
          - Take something. Her kite goes over the spillway.
          - Split them up. She lands on the far bank, among the foreman's crew.
          - Set two Oaths against each other. She can reach the boy or the sluice, and she has sworn to both.
          - Hurt her, with a Tag.

          Warn first, and strike second. If nobody knew of the danger, let the miss reveal it. If they knew and went ahead, let it land. Then ask what they do. When you are stuck, Legendry offers three ideas on each miss.
        rules: [miss]
      - id: partial-results
        name: Put a price on a partial result
        text: |-
          A {partial} is a success, and you will see a great many. A move may name its own price, but never add one that takes the success back. If Borro rolled to hold the gate, the gate holds. The price is something else: time, noise, a thing, a debt or a Tag.

          The best price is a choice between two things that the player cares about. “You can hold it until everyone is through, and be left on the wrong side. Or you can let go now, and leave the mule.” If they answer at once, make the next one harder.
      - id: fights
        name: Run a fight
        text: |-
          A fight is the same conversation, only faster. There is no initiative, and you never roll. Start a blow, stop before it lands, and ask: “The foreman swings his hook at your knees. What do you do?” The answer is often {stand-fast}. If the hero ignores the blow, it lands. After each roll, turn to someone else.

          - Fight over something: the keg, the key, the way out. When that is settled, the fight is over.
          - Put two or three Environment Tags in view, and change the place as you go. The walkway gives way.
          - Decide what beats each foe. We suggest one Tag for a whole gang of guards, two for a lieutenant, and three or four for a villain.
          - Make a master hard to reach, since you cannot make the dice harder. Nobody can touch her until someone gets her off that pole.

          Beaten people run, yield or bargain. End it after two or three rolls for each hero.
      - id: harm
        name: Deal out harm
        text: >-
          Give a Tag that follows from what happened, and word it so that you can use it later.
          “Scraped knuckles” is Mild, “Cannot lift my arm” is Moderate, and “Out cold” is Severe.
          Shame and fear make good Tags too. Do not hold back: players have Fortune, and enjoy
          telling how they got away.
        rules: [severity, death]
      - id: villains
        name: Play villains and other NPCs
        text: |-
          An NPC needs a name, a want and one habit that you can show. The foreman wants his wages, and counts on his fingers. There are no stats to write. When you do not know what he does, ask what would get him paid.

          Give a villain a good reason and a bad method. Show her early, where a fight is no use: at a feast, or doing someone a real kindness. Have her offer a hero something that they want, for an Oath. If they beat her sooner than you hoped, let them. Someone else wanted her place.

          Bring old faces back before you invent new ones. Never let an NPC solve the problem.
      - id: plots
        name: Spend Chi on Plots
        text: |-
          Write a Plot as four steps, each of which the heroes could notice and still undo. The wells are bought. The mill is shut. The village signs away its fields. The valley is flooded for salt.

          We suggest 1 Chi for each early step, and 2 for the last. Spend it the same evening, between scenes, and let them see the pool fall. Then show a sign within a scene or two: a padlock on the well. Chi that you hoard frightens nobody.

          Keep to one or two Plots. Never spend Chi to cancel a success that a player has paid for. If they spend none, offer more Tags worth using.
        rules: [mc-chi, plot-prices]
      - id: spotlight
        name: Share the spotlight
        text: |-
          With no turns, the quickest talker gets the most game, unless you step in. Keep the names in front of you, and ask next whoever has waited longest. Give each hero one problem an evening that is made for them: a stubborn official for the talker, a long drop for the flier.

          When the party splits, cut every few minutes. Cut on a question, so that they have something to think about: “The door opens, and it is your sister. Meanwhile, at the dam…”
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
          Play for 45 minutes, with three or four children and ready-made heroes. Give them someone to rescue, and a villain who can be made to say sorry. Go round the table in order, since waiting is the hard part.

          Let them say what they do, and pick the move yourself. Let them throw real dice. Start with moves and Tags, and bring in Chi at the first miss, as a prize. Say yes to wild ideas. Make misses funny or exciting, and never make their hero look stupid. Leave the pet alone.
      - id: pacing
        name: Keep the pace
        text: |-
          An evening holds four or five scenes. Each asks a question, such as “Will the boy light the keg?” Once it is answered, cut. Skip the journey and the shopping. After a loud scene, give them a quiet one by the fire, where Oaths get sworn.

          If they are stuck, have someone arrive who wants something. If they plan for more than five minutes, start a clock. If they go somewhere that you never prepared, follow them: your three people still want what they want. It is fine to say “Give me two minutes.”
      - id: sessions
        name: End an evening
        text: |-
          With half an hour left, bring in nothing new, and head for the biggest open question. Stop on an answer, or on a door opening. Ten minutes early is better than ten late.

          Ask which Oaths were kept, which Chakras caused trouble, and which Tags the story has dealt with. Then ask each player for a moment that they liked, and what their hero wants next. Write those down. They are half of next week's preparation.
        rules: [clearing-tags, fortune-refill]
      - id: mistakes
        name: Common mistakes
        text: |-
          - Saying “nothing happens” on a miss. Change something.
          - Treating a {partial} as a failure. Give the success first, and then the price.
          - Answering every miss with a wound. Take things, split friends, call in Oaths.
          - Hiding the one clue behind a roll. Hand it over, and see what they do with it.
          - Telling players what their heroes feel or do. Ask.
          - Leaving a place with no Tags, which leaves little to spend Chi on.
          - Stopping to look up a rule. Decide, say so, and check it later.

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
