# Played on the ready-made table, The Stolen Monsoon.
id: elements
setup:
  - {do: AddSeat}  # seat-2-1, for the lesson in which the learner has no character yet.
lessons:
  - id: first-move
    name: Your first move
    rules: [making-moves, stats, full, partial, stand-fast, move-with-intention]
    seat: seat-pc-suyin
    steps:
      - id: hold-on
        say: >-
          This game is a story told together. One friend, the MC, describes the world, and you say what
          your hero does. You are Suyin, and guards are shoving past with the stolen rain in a jar.
          To hold your ground, pick {stand-fast}, then Roll.
        via: [{do: pick_move, args: {move: stand-fast}}, &roll {do: roll}]
        learner: {do: RollMove, args: {character: pc-suyin, plan: {move: stand-fast}}, dice: [5, 6]}
        claims: {Roll.plan.move: stand-fast, Roll.modifiers.0.of: solid, Roll.total: 11, Roll.tier: full}
        outcome: "The dice plus your {solid} stat make 11. That is {full}, the best of the three results."
        otherwise: Every move is rolled the same way. Here Suyin only wants to stay standing.
      - id: speak
        say: Most of play is simply talk. Say it aloud or, when friends are far away, type it. Send Suyin's line.
        via: [&send {do: say_it}]
        learner: {do: Say, args: {speaker: pc-suyin, whisper_to: ""}, words: {text: That rain belongs to everyone!}}
        others: [{do: Say, words: {text: "The crowd takes up your cry, and the cart lurches on. What do you do?"}}]
        claims: {}
        outcome: Your words join the story on every screen, and the MC answers.
      - id: get-ahead
        say: "Now you swing along the awnings to get ahead of the cart. That is {move-with-intention}: pick it and Roll."
        via: &manoeuvre [{do: pick_move, args: {move: move-with-intention}}, *roll]
        learner: &manoeuvring
          do: RollMove
          args: {character: pc-suyin, plan: {move: move-with-intention, target: npc-captain}}
          dice: [2, 4]
        claims: {Roll.plan.move: move-with-intention, Roll.modifiers.0.of: fluid, Roll.total: 8, Roll.tier: partial}
        outcome: "Your {fluid} lifts 6 to 8. On {partial} you get only part of what you wanted."
      - id: choose
        say: This move lets you choose which part. Take the bonus for your next move.
        learner: {do: Choose, args: {roll: $Roll.id, option: bonus}}
        claims: {Roll.chosen.0: bonus, Bonus.character: pc-suyin}
        outcome: "You land on a roof above the cart, with +{move-with-intention.bonus} waiting for your next roll."
        otherwise: Any of those is a fair choice in a real game. This story needs the bonus.
      - id: whisper
        say: Some things are not for the whole table. Choose Whisper, under your hero's face, and send this to the MC alone.
        via: [{do: whisper, args: {to: gm}}, *send]
        learner: {do: Say, args: {speaker: pc-suyin, whisper_to: gm}, words: {text: Does the captain look as if she wants this job?}}
        claims: {}
        outcome: Only you and the MC can see it. The cross above the box stops whispering.
        otherwise: Everyone heard that. Choose Whisper first.
    moral: "Say what you do, pick the move, roll. {full} goes well, {partial} is mixed, and {miss} is a miss."

  - id: a-miss
    name: A miss, and its Chi
    rules: [miss, chi, chakras, improvement]
    seat: seat-pc-suyin
    steps:
      - id: dive
        say: "Captain Ren bars the way, and you dive at her feet first. Pick {commit-open-violence} and Roll."
        via: &attack [{do: pick_move, args: {move: commit-open-violence}}, *roll]
        learner:
          do: RollMove
          args: &attacking {character: pc-suyin, plan: {move: commit-open-violence, target: npc-captain}}
          dice: [2, 3]
        claims: {Roll.plan.move: commit-open-violence, Roll.total: 4, Roll.tier: miss, pc-suyin.chi: 1}
        outcome: "Only 4. On {miss} things go wrong: you crash into a noodle stall. But a miss earns {chi.for_miss} {chi}."
      - id: chakra
        say: >-
          {chakras} are your personality, and Suyin is reckless. That just caused trouble, so claim
          {chi} for it on your sheet.
        tab: sheet
        opens: [ClaimChakra]
        learner:
          do: ClaimChakra
          args: {character: pc-suyin}
          form: {chakra: $pc-suyin.chakras.0}
          words: {trouble: I dived in without looking}
        others: [{do: JudgeClaim, args: {claim: $Claim.id, granted: true}}]
        claims: {pc-suyin.chi: 2}
        outcome: "The MC laughs and agrees. You now have 2 {chi}."
    moral: "Trouble earns {chi}. Save {improvement.cost} to improve your hero, or spend it as the next lesson shows."

  - id: tags
    name: Tags and upgrading
    rules: [tags, environment-tags, tag-upgrade, mc-chi]
    seat: seat-pc-suyin
    setup:
      - {do: GainChi, args: {character: pc-suyin}}
      - *manoeuvring
    steps:
      - id: trip-her
        say: "You have just darted behind Captain Ren and rolled {partial}. This time, choose to Tag her."
        learner: {do: Choose, args: {roll: $Roll.id, option: tag}}
        claims: {Roll.tier: partial, Roll.chosen.0: tag}
        outcome: A Tag is a few words that stick to a person or a place.
        otherwise: That is a fair choice too. Pick the Tag on Captain Ren to see what Tags are for.
      - id: name-it
        say: Use the words given, or type your own, and place the Tag.
        learner:
          do: PlaceTag
          args: {owed: $Owed.id}
          form: {bearer: npc-captain}
          words: {text: Off balance}
        claims: {Tag.bearer: npc-captain, Owed: null}
        outcome: It is now true of her, and anyone can take advantage of it.
      - id: strike
        say: "Strike before she recovers. Pick {commit-open-violence} and Roll."
        via: *attack
        learner: {do: RollMove, args: *attacking, dice: [5, 4]}
        claims: {Roll.plan.move: commit-open-violence, Roll.total: 8, Roll.tier: partial}
        outcome: "8 is {partial}, so the blow would come at a price."
      - id: upgrade
        say: "But you used a Tag, so you may pay to do better. Give the MC {tag-upgrade.cost} {chi}."
        learner: {do: GiveChi, args: {roll: $Roll.id, tag: "$Tag:npc-captain.id"}}
        claims: {Roll.tier: full, pc-suyin.chi: 0, Campaign.chi: 1}
        outcome: "It now counts as {full}. The MC keeps your {chi}, for the villains."
        otherwise: "You may always save your {chi} and pay the move's price. Try spending it this once."
    moral: "A Tag on your target or on the place, plus {tag-upgrade.cost} {chi}, lifts a roll to the next result up."

  - id: fortune
    name: Fortune
    rules: [fortune, severity, fortune-refill, death]
    seat: seat-pc-suyin
    setup:
      - {do: PlaceTag, args: {bearer: pc-suyin}, words: {text: Tangled in a net}}
    steps:
      - id: shrug-it-off
        say: "Heroes get Tags too. A guard throws a net over you! Spend {fortune} to slip out."
        learner: {do: MeetThreat, args: {threat: $Threat.id, spend: true}}
        others: [{do: PlaceTag, args: {bearer: pc-suyin}, words: {text: Soaked in broth}}]
        claims: {pc-suyin.fortune: 2, "Tag:pc-suyin": null}
        outcome: "The net falls, but you wriggle free. You have 2 {fortune} left."
        otherwise: "Taking a Tag saves your {fortune} for later. First see what spending it does."
      - id: wear-it
        say: "Then a pot of broth tips over you. That is hardly worth {fortune}, so take the Tag."
        learner: {do: MeetThreat, args: {threat: $Threat.id, spend: false}}
        claims: {pc-suyin.fortune: 2, "Tag:pc-suyin.severity": mild}
        outcome: Your first Tag is Mild. A second would be Moderate, and a third Severe.
        otherwise: "That works, but {fortune} runs out. Try saving it for something worse."
    moral: "{fortune} refills each time you meet to play. Your hero dies only if you agree to it."

  - id: help
    name: Helping a friend
    rules: [help, respect]
    seat: seat-pc-suyin
    setup:
      - {do: RollMove, args: {character: pc-borro, plan: {move: stand-fast, stat: none}}, dice: [2, 4]}
    steps:
      - id: lend-a-hand
        say: Your friend Borro is holding back the ox, and has rolled a miss. Lend a hand.
        via: [{do: DeclareMove}]
        learner: {do: DeclareMove, form: {character: pc-suyin, plan: {move: help, helps: $Roll.id}}}
        claims: {"Roll:pc-borro.tier": miss, "Roll:pc-suyin.plan.move": help}
        outcome: Borro's roll now waits for yours.
      - id: heave
        say: "{help} adds no stat, but Borro's {respect} for you is worth +{help.respect_bonus}. Roll."
        via: [*roll]
        learner:
          do: RollMove
          form: {character: pc-suyin, plan: {move: help, helps: "$Roll:pc-borro.id"}}
          dice: [3, 5]
        others: [{do: Keep, args: {roll: "$Roll:pc-borro.id"}}]
        claims: {"Roll:pc-suyin.total": 10, "Roll:pc-borro.total": 8, "Roll:pc-borro.tier": partial}
        outcome: "That makes 10. Borro gains +{help.bonus}, and the miss becomes {partial}. The ox stops."
    moral: There are no turns to wait for. When a friend is in trouble, speak up.

  - id: oaths
    name: Oaths and Respect
    rules: [oaths, fulfil-oath, respect, respect-upgrade, break-oath]
    seat: seat-pc-suyin
    steps:
      - id: keep-your-word
        say: An Oath is a promise. You swore to bring the rain back for Lu, and at last it falls. Fulfil the Oath.
        tab: sheet
        learner: {do: FulfilOath, args: {oath: oath-suyin}}
        claims: {pc-suyin.chi: 1, Respect.giver: npc-lu, Respect.receiver: pc-suyin}
        outcome: "You earn {chi.for_kept_oath} {chi}, and Lu's {respect}."
        otherwise: An Oath can be broken, for a roll and a risk, or released for nothing. Keeping it is what pays.
      - id: ask-a-favour
        say: "Now ask Lu to hide you from the guards. Pick {speak-honorably}, then Lu, then Roll."
        via:
          - {do: pick_move, args: {move: speak-honorably}}
          - {do: adjust, args: {plan: {target: npc-lu}}}
          - *roll
        learner:
          do: RollMove
          args: {character: pc-suyin, plan: {move: speak-honorably, target: npc-lu}}
          dice: [4, 4]
        claims: {Roll.plan.move: speak-honorably, Roll.plan.target: npc-lu, Roll.tier: partial}
        outcome: "On {partial} Lu would agree, but with a catch."
      - id: call-it-in
        say: "Remind Lu who filled the well. Spend that {respect}."
        learner: {do: SpendRespect, args: {roll: $Roll.id}}
        claims: {Roll.tier: full, Roll.upgrades.0.by: respect, pc-suyin.chi: 1}
        outcome: "It counts as {full}, and cost no {chi}. Lu asks only for a new promise."
        otherwise: "You may save {respect} for a greater need. Spend it here to see what it does."
    moral: "Make promises and keep them. They earn {chi} and {respect}, and both can turn a roll."

  - id: a-character
    name: Making a character
    rules: [playbooks, look, chakras, gear, stat-array, playbook-moves, backstory]
    seat: seat-2-1
    steps:
      - id: playbook
        say: Now make a hero of your own. A playbook is a kind of hero. Pick the Kiln Keeper.
        learner: {do: BeginCharacter, args: {playbook: kiln-keeper}}
        claims: {Character.stage: look}
        outcome: Everything is filled in for you. Change whatever you like.
      - id: look
        say: Choose a name and a Look, then go on.
        learner: {do: ChooseLook, args: &own {character: $Character.id}, form: {name: $Character.name, look: $Character.look}}
        claims: {Character.stage: chakras}
        outcome: Those are for the story, and change no roll.
      - id: chakras
        say: "Choose {chakras.count} {chakras}. Pick ones that will get you into trouble."
        learner: {do: ChooseChakras, args: *own, form: {chakras: $Character.chakras}}
        claims: {Character.stage: gear}
        outcome: "Each time they do, you earn {chi}."
      - id: gear
        say: Choose what you carry.
        learner: {do: ChooseGear, args: *own, form: {gear: $Character.gear}}
        claims: {Character.stage: stats}
        outcome: "{gear} gives you ideas for what to try."
      - id: stats
        say: "Choose a set of {stats}. These are what you add to the dice."
        learner: {do: ChooseStats, args: *own, form: {array: 0, fortune: $Character.max_fortune}}
        claims: {Character.stage: moves}
        outcome: A low stat is no loss, since misses pay.
      - id: moves
        say: Last, choose two special moves from your playbook, and finish.
        learner:
          do: ChooseMoves
          args: *own
          form: {moves: [$Character.playbook.moves.0.id, $Character.playbook.moves.1.id]}
        claims: {Character.made: true}
        outcome: Your hero has a sheet.
    moral: "At a real table you would now introduce your hero, and a {backstory} would tie you to the others."

  - id: the-mc
    name: Being the MC
    rules: [no-turns, miss, tags, mc-chi]
    setup:
      - {do: GainChi, args: {character: pc-suyin}}
      - {do: RollMove, args: {character: pc-suyin, plan: {move: stand-fast}}, dice: [4, 4]}
      - {do: GiveChi, args: {roll: $Roll.id, tag: tag-crowd}}
      - {do: RollMove, args: {character: pc-suyin, plan: {move: stand-fast}}, dice: [1, 2]}
    steps:
      - id: make-trouble
        say: Now you are the MC, who plays the world and never rolls. Suyin has missed, so say what goes wrong. The card has ideas, but this time make it a Tag of your own.
        tab: gm
        opens: [make-a-tag $Owed.id]
        learner: {do: PlaceTag, args: {bearer: pc-suyin, owed: $Owed.id}, words: {text: Soaked through}}
        others: [{do: MeetThreat, args: {threat: $Threat.id, spend: false}}]
        claims: {Roll.tier: miss, "Tag:pc-suyin.severity": mild}
        outcome: "Suyin's player saves their {fortune}, and takes it."
      - id: scheme
        say: "This screen is yours alone. Spend the {chi} that the players paid you on the Governor's secret Plot."
        tab: gm
        opens: [sides]
        learner: {do: SpendPool, args: {plot: plot-auction}}
        claims: {plot-auction.progress: 1, Campaign.chi: 0}
        outcome: The jar reaches the barge. The players see only that your pool has shrunk.
      - id: move-on
        say: The heroes give chase. Take the scene to the Governor's barge.
        tab: gm
        opens: [scene]
        learner: {do: MoveScene, form: {place: place-barge}}
        claims: {Campaign.place: place-barge, place-barge.hidden: false}
        outcome: Everyone can see the barge now. Describe it, and ask “What do you do?”
    moral: Describe the world, ask what they do, and make their misses interesting.
