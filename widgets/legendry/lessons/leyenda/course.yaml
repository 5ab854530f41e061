# Played on the ready-made table, The Winter Guest.
id: leyenda
lessons:
  - id: first-test
    name: Your first Test
    rules: [when-to-test, action-and-intent, abilities, difficulty, roll-and-result, success]
    seat: seat-pc-ysolde
    steps:
      - id: talk-him-down
        say: >-
          This game is a story told together. One friend, the Director, describes the world, and you say
          what your hero does. You are Ysolde, and Garrick has raised an axe against your guest. Can
          you talk him down? Roll, and reach {difficulty.high}.
        via: &roll [{do: roll}]
        learner: {do: RollTest, args: &ysolde {character: pc-ysolde}, dice: [8]}
        claims: {Test.plan.difficulty: "{difficulty.high}", Test.kept.0.face: 8, Test.outcomes.0: success}
        outcome: "An 8 is a {success}. That was a Test, and what you wanted from it is called your Intent."
      - id: tell-it
        say: When you succeed, you tell how. Most of play is such talk, aloud or typed. Send Ysolde's line.
        via: [&send {do: say_it}]
        learner: {do: Say, args: {speaker: pc-ysolde}, words: {text: "I opened that door, Garrick. If you must swing, start with me."}}
        others:
          - {do: ShapeTest, args: *ysolde, words: {intent: Keep the frost from the children}}
          - {do: JudgeTest, args: {character: pc-ysolde, intent_class: avoid, difficulty: 4}}
        claims: {Test.stage: declared, Test.plan.difficulty: "{difficulty.decent}"}
        outcome: "The axe drops. But the Director says: “Frost is creeping towards the sleeping children. What do you do?”"
      - id: pick-an-ability
        say: "You sing an old charm against the cold. Each Ability has its own die, and magic is {ritual}. Pick it."
        learner: {do: ShapeTest, args: {character: pc-ysolde, ability: ritual}}
        others: [{do: JudgeTest, args: *ysolde}]
        claims: {Test.plan.parts.0.ability: ritual, pc-ysolde.dice.ritual: 8, Test.plan.difficulty: "{difficulty.decent}"}
        outcome: "Your {ritual} die is a d8: it has eight sides. The Director asks for {difficulty.decent}."
        otherwise: "Another way of acting would use another Ability. A charm is {ritual}."
      - id: just-enough
        say: You can bargain until the dice land. When you are content, Roll.
        via: *roll
        learner: {do: RollTest, args: *ysolde, dice: [4]}
        claims: {Test.plan.parts.0.ability: ritual, Test.kept.0.face: 4, Test.outcomes.0: success}
        outcome: Exactly 4, and that is enough. The frost draws back.
      - id: whisper
        say: Some things are not for the whole table. Choose Whisper, under your hero's face, and send this to the Director alone.
        via: [{do: whisper, args: {to: gm}}, *send]
        learner: {do: Say, args: {speaker: pc-ysolde, whisper_to: gm}, words: {text: Is our guest only pretending to sleep?}}
        claims: {}
        outcome: Only you and the Director can see it. The cross above the box stops whispering.
        otherwise: Everyone heard that. Choose Whisper first.
    moral: Say what you do and what you want. You pick the Ability, and the Director names the number.

  - id: insights
    name: Failing, and Insights
    rules: [failure, insights, charm, influence]
    seat: seat-pc-ysolde
    steps:
      - id: fail-once
        say: Suppose the evening had gone differently. Plead with Garrick again, and Roll.
        via: *roll
        learner: {do: RollTest, args: *ysolde, dice: [3]}
        others:
          - {do: ShapeTest, args: *ysolde, words: {intent: Get the neighbours to hold him back}}
          - {do: JudgeTest, args: *ysolde}
        claims: {pc-ysolde.insights.influence: 1}
        outcome: "A 3 fails, and he shoves past. But you earn an Insight in {influence}, the Class of Intents that sway people."
      - id: fail-twice
        say: You call on the neighbours to stop him. Roll.
        via: *roll
        learner: {do: RollTest, args: *ysolde, dice: [2]}
        others:
          - {do: ShapeTest, args: *ysolde, words: {intent: Persuade Winter to speak to him}}
          - {do: JudgeTest, args: *ysolde}
        claims: {pc-ysolde.insights.influence: "{insights.most}"}
        outcome: "Nobody moves. You now have {insights.most} {insights} there, all that a Class can hold."
      - id: fall-short
        say: You turn to your guest, Winter herself, and beg her to speak. Roll.
        via: *roll
        learner: {do: RollTest, args: *ysolde, dice: [4]}
        claims: {Test.stage: open, Test.dice.0.face: 4, Test.plan.difficulty: 6}
        outcome: A 4 falls short again, but this time you have a choice.
      - id: charm
        say: "Spend your {charm.cost} {insights} for +{charm.bonus}: choose the die with the bonus."
        learner: {do: KeepDie, args: {test: $Test.id, charm: true}, form: *ysolde}
        claims: {Test.kept.0.worth: 7, Test.outcomes.0: success, pc-ysolde.insights.influence: 0}
        outcome: "That makes 7, a {success}. Winter says one word, and Garrick weeps."
        otherwise: "You may fail and save your {insights} for a Test that matters more. Try spending them."
    moral: "No {failure} is wasted: {charm.cost} {insights} in a Class buy +{charm.bonus} in that Class."

  - id: legendary-die
    name: The Legendary Die
    rules: [legendary-trait, legendary-die, legendary-success, partial-success, legendary-failure]
    seat: seat-pc-ysolde
    steps:
      - id: use-your-trait
        say: "Every hero has a {legendary-trait}. Nobody can lie to Ysolde, and Garrick is hiding his grief. Say that the Trait helps."
        learner: {do: ShapeTest, args: {character: pc-ysolde, trait: true}}
        claims: {Test.plan.sides.0.lender: pc-ysolde}
        outcome: "That adds the {legendary-die}, a d{legendary-die.sides}."
      - id: two-dice
        say: Roll both dice. You will keep only one.
        via: *roll
        learner: {do: RollTest, args: *ysolde, dice: [2, 11]}
        claims: {Test.stage: open, Test.dice.1.face: 11, Test.dice.1.success: legendary-success}
        outcome: >-
          An 11! From {legendary-success.least} up it is a {legendary-success}. On
          {partial-success.least} or {partial-success.most} you would succeed at a cost.
      - id: triumph
        say: "Keep the {legendary-die}."
        learner: &legendary {do: KeepDie, args: {test: $Test.id, legendary: true}, form: *ysolde}
        others:
          - {do: NameConsequence, args: {test: $Test.id, owed: $Test.owed.0.id}, words: {text: Garrick swears to guard the door}}
          - {do: ShapeTest, args: {character: pc-ysolde, ability: practice, trait: true}, words: {intent: Find the safe path that the guide is hiding}}
          - {do: JudgeTest, args: {character: pc-ysolde, intent_class: avoid, difficulty: 8}}
        claims: {"Test:settled.outcomes.0": legendary-success}
        outcome: Garrick gives way, and the Director adds a gift. He swears to guard your door.
        otherwise: You may keep either die, but that one fails and earns only the usual Insight.
      - id: out-of-reach
        say: "Later you are lost on the pass, with only a d6 against {difficulty.extreme}. Your Trait helps again. Roll."
        via: *roll
        learner: {do: RollTest, args: *ysolde, dice: [3, 5]}
        claims: {Test.stage: open, Test.plan.difficulty: "{difficulty.extreme}", Test.dice.1.worth: 6}
        outcome: "On 1 to {legendary-die.plain}, the {legendary-die} is worth your Ability die's size: here 6. Both dice fall short."
      - id: the-worse-die
        say: "The small die is a plain {failure}. The other is a disaster, but teaches more and makes a better tale. Choose the disaster."
        learner: *legendary
        claims: {Test.outcomes.0: legendary-failure, Test.owed.1.kind: mark, Test.owed.2: null}
        outcome: "An avalanche buries the road. In return you place {legendary-failure.marks} {insights}, in any Class."
        otherwise: "That is the safe choice: a plain {failure}, and {insights.for_failure} Insight in this Class. Now see what the worse die pays."
      - id: first-mark
        say: "Put one in {influence}."
        learner: &mark {do: PlaceMark, args: {test: $Test.id, intent_class: influence}, form: {owed: $Test.owed.0.id}}
        claims: {pc-ysolde.insights.influence: 1}
        outcome: One more to place.
        otherwise: &anywhere They can go in any Class. Two in the same one are ready to spend.
      - id: second-mark
        say: Put the other beside it.
        learner: *mark
        claims: {pc-ysolde.insights.influence: "{charm.cost}"}
        outcome: "One disaster has earned a whole +{charm.bonus} for your next plea."
        otherwise: *anywhere
    moral: "When your Trait helps, you choose the die. A {legendary-failure} happens only if you want it."

  - id: try-again
    name: Try Again, and Strikes
    rules: [try-again, consequences, strikes]
    seat: seat-pc-ysolde
    setup:
      - {do: RollTest, args: *ysolde, dice: [2]}
    steps:
      - id: insist
        say: Back at the fireside, your plea to Garrick has just failed. You need not accept that. Ask to {try-again}.
        learner: {do: AskToTryAgain, args: {test: $Test.id, character: pc-ysolde}}
        others:
          - do: NameConsequence
            args: {test: $Test.id, owed: $Test.owed.0.id, character: pc-ysolde, ability: consensus}
            words: {text: You shout yourself hoarse}
        claims: {pc-ysolde.strikes.consensus: 1, Test.attempt: 2}
        outcome: "The Director names a price. You shout yourself hoarse, and take a Strike on {consensus}."
        otherwise: "Accepting a failure is free, and often wise. This time, insist."
      - id: another-way
        say: "The Intent stays, but you need an Ability that you have not tried. Grab the axe: pick {violence}."
        learner: {do: ShapeTest, args: {character: pc-ysolde, ability: violence}}
        others: [{do: JudgeTest, args: {character: pc-ysolde, difficulty: 4}}]
        claims: {Test.plan.parts.0.ability: violence, pc-ysolde.dice.violence: 4, Test.plan.difficulty: "{difficulty.decent}"}
        outcome: "It is only a d4, but Garrick is caught off guard. The Director asks for {difficulty.decent}."
        otherwise: "Any untried Ability would do at a real table. This story uses {violence}."
      - id: second-try
        say: Roll.
        via: *roll
        learner: {do: RollTest, args: *ysolde, dice: [4]}
        claims: {Test.outcomes.0: success, pc-ysolde.strikes.consensus: 1}
        outcome: You wrench the axe away. The Strike stays on your sheet.
    moral: "{strikes} are harm of any kind. With {strikes.unable} on one Ability, you cannot use it until one heals."

  - id: together
    name: Cooperation and Opposed Tests
    rules: [cooperation, opposed-tests, tie]
    seat: seat-pc-ysolde
    setup:
      - {do: StepOut, args: *ysolde}
      - {do: ShapeTest, args: {character: pc-tam, ability: practice}, words: {intent: Hold up the roof until everyone is out}}
      - {do: JudgeTest, args: {character: pc-tam, intent_class: avoid, difficulty: 6}}
    steps:
      - id: join-in
        say: The roof is giving way under the snow, and your friend Tam is holding it up. Help Tam, which the game calls Cooperation.
        learner: {do: JoinTest, args: {character: pc-ysolde, other_character: pc-tam}}
        claims: {Test.plan.opposed: false, Test.plan.parts.1.character: pc-ysolde}
        outcome: You now share one Intent, and each bring a die.
        otherwise: You can take either side in a friend's Test. Help first; a quarrel comes next.
      - id: your-own-action
        say: "How you help is up to you. Get the neighbours to fetch props: pick {consensus}."
        learner: &consensus {do: ShapeTest, args: {character: pc-ysolde, ability: consensus}}
        claims: {Test.plan.parts.1.chosen: true}
        outcome: Now you are both ready.
      - id: roll-together
        say: Roll for you both.
        via: *roll
        learner: {do: RollTest, args: *ysolde, dice: [2, 6]}
        claims: {Test.stage: open, Test.dice.0.face: 2, Test.dice.1.face: 6}
        outcome: Tam has 2 and you have 6. The dice are never added together.
      - id: keep-one
        say: One die counts for everyone. Keep yours.
        learner: {do: KeepDie, args: {test: $Test.id, character: pc-ysolde}}
        others:
          - {do: ShapeTest, args: {character: pc-wren, ability: ritual}, words: {intent: Burn the guest's chair}}
          - {do: JudgeTest, args: {character: pc-wren, intent_class: avoid}}
        claims: {"Test:settled.outcomes.0": success}
        outcome: You call out where to prop it, and you both succeed.
        otherwise: With Tam's die you would both fail, and both earn an Insight.
      - id: oppose
        say: Now Wren, another player's hero, wants to burn your guest's chair for firewood. Oppose Wren.
        learner: {do: JoinTest, args: {character: pc-ysolde, other_character: pc-wren, opposing: true}}
        claims: {Test.plan.opposed: true}
        outcome: Between heroes there is no difficulty. Each has to beat the other's die.
      - id: how-you-oppose
        say: "Talk Wren out of it: pick {consensus}."
        learner: *consensus
        others:
          - {do: ShapeTest, args: {character: pc-wren, ready: true}}
          - {do: JudgeTest, args: *ysolde}
        claims: {Test.plan.parts.1.chosen: true, Test.plan.parts.0.ready: true}
        outcome: Wren is ready too. Nobody can roll until both sides are.
      - id: roll-against
        say: Roll.
        via: *roll
        learner: {do: RollTest, args: *ysolde, dice: [3, 4]}
        claims: {Test.outcomes.0: failure, Test.outcomes.1: success, pc-wren.insights.avoid: 1}
        outcome: Your 4 beats Wren's 3. The chair is saved, and Wren earns an Insight.
    moral: Together, you keep one die for all. Opposed, the better die wins, and the story settles a tie.

  - id: act-to-epilogue
    name: From Act to Epilogue
    rules: [act, interlude, rewriting, premise, verdict, epilogue, archetypes]
    seat: seat-pc-ysolde
    setup:
      - &end-act {do: EndAct, args: {anyway: true}}
    steps:
      - id: change
        say: >-
          A few Scenes make an {act}, and this one is over. In the {interlude} that follows, heroes may
          change. Rewrite your {drive}, the thing that Ysolde is after.
        opens: [pc-ysolde drive]
        learner: {do: Rewrite, args: {character: pc-ysolde, line: drive}, words: {text: Walk Winter home myself}}
        others:
          - {do: RuleOnPremise, args: {answered: true}, words: {answer: "We owe them our company, on the road as well"}}
          - {do: BeginEpilogue}
        claims: {pc-ysolde.formerly.0.line: drive, legend.phase: epilogue}
        outcome: >-
          Every legend asks a question, its {premise}. The Chorus, who speaks for the village, finds
          this one answered. So instead of another {act} comes the {epilogue}.
      - id: last-scene
        say: Tell where we last see Ysolde. No dice are needed.
        learner: {do: TellFinalScene, args: *ysolde, words: {text: "Two sets of footprints go north, and behind them the snow melts."}}
        others: [{do: NameArchetype, args: {character: pc-ysolde, archetype: protector}}]
        claims: {pc-ysolde.archetype.source: Protector}
        outcome: The Chorus says how Ysolde will be remembered, and chooses the Protector.
    moral: "Play an {act}, pause for an {interlude}, and repeat until the {premise} has an answer."

  - id: the-chorus
    name: Being the Chorus
    rules: [chorus-game-goals, principles, verdict]
    seat: seat-chorus
    steps:
      - id: speak
        say: Now you are the Chorus. You have no hero and no dice, and are the voice of the whole village. Answer the question, and send it.
        via: [*send]
        learner: {do: Speak, words: {text: "We are cold, and ashamed of hoping that he swings."}}
        claims: {Chorus.spoken: 1}
        outcome: Your words go into the story. The question is only a help, and you may say anything, at any time.
      - id: judge
        say: "The village lives by its {principles}, and you watch what becomes of them. Mark the first as bent."
        opens: [chorus, principles]
        learner: {do: RegardPrinciple, args: {principle: principle-1-1, regard: bent}}
        others: [*end-act]
        claims: {principle-1-1.regard: bent, legend.phase: interlude}
        outcome: "Everyone can see that the old law is under strain. The Director ends the {act}."
        otherwise: "At a real table that judgement is yours alone. For this story, the first one is bent."
      - id: verdict
        say: "Only you can say whether the {premise} has an answer. It is too soon, so rule that it has none yet."
        learner: {do: RuleOnPremise, args: {answered: false}}
        others: [{do: BeginAct}]
        claims: {legend.phase: act, legend.act: 2}
        outcome: "So a second {act} begins."
        otherwise: "An answer would lead to the {epilogue}. This village has more to go through first."
    moral: The Chorus comments, judges, and decides when the legend is over.

  - id: the-director
    name: Being the Director
    rules: [difficulty, strikes-and-insights, what-do-you-do, closing-a-scene, opening-a-scene]
    seat: seat-director
    setup:
      - {do: StepOut, args: *ysolde}
      - {do: ShapeTest, args: *ysolde, words: {intent: Talk Garrick into putting down the axe}}
    steps:
      - id: name-the-number
        say: "Now you are the Director, who plays the world and never rolls. Garrick is past reason, so set the difficulty to {difficulty.extreme}."
        learner: {do: JudgeTest, args: {character: pc-ysolde, difficulty: 8}}
        others: [{do: RollTest, args: *ysolde, dice: [5]}]
        claims: {Test.plan.difficulty: "{difficulty.extreme}", Test.outcomes.0: failure}
        outcome: "Ysolde's player rolls 5. On a {failure}, you tell what happens."
        otherwise: "The number is yours to judge. This story calls for {difficulty.extreme}."
      - id: harm
        say: "Tell what happens instead. Harm is never automatic, but here it fits, so give a Strike on {consensus} with it."
        learner:
          do: DescribeFailure
          args: {test: $Test.id, character: pc-ysolde, ability: consensus}
          words: {text: Garrick shames her before the whole hall.}
        claims: {pc-ysolde.strikes.consensus: 1}
        outcome: "It falls on {consensus}, the Ability that she used."
        otherwise: "A failure need not hurt, and any Ability can take a Strike. This story gives one on {consensus}."
      - id: close
        say: The Test has decided this Scene. Close it.
        opens: [scene]
        learner: {do: CloseScene, args: {reason: tested}}
        claims: {Scene.status: closed}
        outcome: "You need no plan for what comes next, since the {scenario} has openings ready."
      - id: open
        say: Open the next Scene with one of them.
        learner: {do: OpenScene, form: {prompt: $ScenePrompt.id}}
        claims: {Scene.number: 2, Scene.status: open}
        outcome: Read it aloud, and ask “What do you do?”
    moral: Set the Scene, name the numbers, and give every hero a moment. The side of your screen has ideas for when you are stuck.
