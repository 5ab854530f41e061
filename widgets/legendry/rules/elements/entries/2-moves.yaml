id: moves
name: Basic moves
text: Every character has these. Each says when it applies and what each tier brings.
entries:
  - id: observe-carefully
    kind: move
    name: Observe Carefully
    in_a_line: "Observe Carefully adds {keen}, your sharp eye. A success gets true answers to your questions."
    standing: game rule
    page: "13"
    stat: keen
    text: You study a person or a situation closely.
    full: &observed
      text: Put your questions to the MC. Once they are answered, you may sum up what you learned as a Tag.
      choose: 3
      up_to: true
      effects:
        - kind: tag
          place: either
          passing: true
          text: "{roller} may turn what {pronouns:she|he|they} learned into a Tag or an Environment Tag."
          example: Loose footing
    partial:
      <<: *observed
      text: Put a question to the MC. Once it is answered, you may sum up what you learned as a Tag.
      choose: 1
    options:
      - {id: advantage, text: "How can I get the upper hand?"}
      - {id: appearance, text: "Is anything here trying to fool me?"}
      - {id: next, text: "What comes next?"}
      - {id: danger, text: "What danger should I watch for?"}
      - {id: control, text: "Who gives the orders here?"}
    related: [tags, environment-tags]

  - id: move-with-intention
    kind: move
    name: Move With Intention
    in_a_line: "Move With Intention adds {fluid}, your grace and timing. A success lets you pick what you gain."
    standing: game rule
    page: "13"
    stat: fluid
    aimed: true
    text: You manoeuvre, on purpose, to put yourself in a stronger position.
    numbers: {bonus: 1}
    full: {text: You get just where you meant to be., choose: 2}
    partial: {text: You gain a little ground., choose: 1}
    options:
      - id: bonus
        text: "Get +{move-with-intention.bonus} on your next move"
        effects: [{kind: bonus}]
      - id: environment
        text: Change the place with an Environment Tag
        effects:
          - {kind: tag, place: here, text: "{roller} changes the place. How is it now?", example: Scattered crates}
      - id: tag
        text: Put a Tag on your opponent
        effects:
          - {kind: tag, text: "{roller} has got the better of {target}. Name the Tag.", example: Off balance}
      - id: safe
        text: Get clear of the coming attack
        effects:
          - {kind: note, text: "{roller} is out of reach of the present threat."}
      - id: pinned
        text: They have to {stand-fast} before opposing you
        against_pc: true
        effects:
          - {kind: stand-fast, to: target, text: "{target} has to {stand-fast} before next acting against {roller}."}

  - id: speak-honorably
    kind: move
    name: Speak Honorably
    in_a_line: "Speak Honorably adds {natural}, your way with people. A success wins someone over, on terms."
    standing: game rule
    page: "13"
    stat: natural
    aimed: true
    against_pc: speak-honorably-to-a-pc
    text: You use fair words to win over one of the MC's characters. Say first what you are asking for.
    full:
      text: They agree, provided you promise something back. With that promise you may Tag them too.
      effects:
        - kind: promise
          text: "{target} will agree, for a promise. What does {roller} offer?"
          example: I will repay this before the new moon.
          then:
            - {kind: tag, passing: true, text: "{roller} may Tag {target}.", example: Won over}
    partial:
      text: They agree, but it comes with an awkward catch, right now.
      effects:
        - {kind: trouble, to: mc, text: "{roller} got {pronouns:her|his|their} way. What is the catch?", example: Closely watched}
    related: [oaths]

  - id: speak-honorably-to-a-pc
    kind: move
    name: Speak Honorably to a player character
    standing: game rule
    page: "13"
    listed: false
    aimed: true
    respect_bonus: 2
    text: >-
      You use fair words on another player's character. No stat is added, but their {respect} for
      you is worth +{speak-honorably-to-a-pc.respect_bonus}.
    full: {text: "Your words tempt them and press them, both at once.", choose: 2}
    partial: {text: "Your words tempt them or press them.", choose: 1}
    options:
      - id: tempt
        text: Giving their word earns them {chi.for_promise} {chi}
        effects:
          - kind: promise
            to: target
            text: "{target} earns {chi.for_promise} {chi} by promising what {roller} asks."
            example: I will do as you ask.
            then: [{kind: chi, to: target}]
      - id: press
        text: "To refuse you, they must roll {stand-fast}"
        effects:
          - kind: stand-fast
            to: target
            text: "{target} has to {stand-fast} to refuse {roller}, or else go along."
            answers: ["{target} goes along"]
    related: [speak-honorably]

  - id: meditate
    kind: move
    name: Meditate
    in_a_line: "Meditate adds {natural}, your feel for the world. A success brings a new fact into the story."
    standing: game rule
    page: "13"
    stat: natural
    text: You take quiet, unbroken time to think. Name the subject.
    full:
      text: You state one fact about it, and that fact is so.
      effects:
        - {kind: detail, text: "What does {roller} realise is true?", example: An older road runs beneath this one.}
    partial:
      text: The MC states one fact that bears on it.
      effects:
        - {kind: detail, to: mc, text: "What does {roller} come to see?", example: Someone close by knows more than they say.}

  - id: act-dishonorably
    kind: move
    name: Act Dishonorably
    in_a_line: "Act Dishonorably adds {hot}, your fierceness. A success makes someone answer your threat."
    standing: game rule
    page: "13"
    stat: hot
    aimed: true
    text: You use threats to have your way.
    full:
      text: They either yield, or take what you threatened.
      effects:
        - kind: note
          to: target
          text: "Will {target} give in, or take what {roller} threatened?"
          answers: ["{target} will give in", "{target} will take what comes"]
    partial:
      text: You may not have your way, but you do force their hand.
      choose: 1
      chooser: target
    options:
      - {id: counter, text: They answer with a demand of their own}
      - {id: flee, text: Their nerve breaks and they run}
      - {id: guess, text: "They guess what you are after, and hand that over"}

  - id: commit-open-violence
    kind: move
    name: Commit Open Violence
    in_a_line: "Commit Open Violence adds {hot}, your fierceness. A success lets you put a Tag on your foe."
    standing: game rule
    page: "13"
    stat: hot
    aimed: true
    text: You attack, meaning to kill someone or put them out of action.
    full:
      text: The blow lands. Give them a Tag to match.
      effects: &wound
        - {kind: tag, text: "{roller} lands a blow on {target}. Name the Tag.", example: Winded}
    partial:
      text: You can land the blow, but something has to give.
      choose: 1
      effects: *wound
    options:
      - {id: no-tag, text: The blow leaves no Tag, instead: true}
      - id: badly-placed
        text: You end up somewhere bad
        effects:
          - {kind: trouble, to: mc, text: "{roller} ends up badly placed. How?", example: Cornered}
      - id: exposed
        text: They get a chance to hit back
        effects:
          - {kind: trouble, to: mc, text: "{target} can hit back at {roller}.", example: Bruised}
    related: [tags]

  - id: stand-fast
    kind: move
    name: Stand Fast
    in_a_line: "Stand Fast adds {solid}, your steadiness. Roll it to keep going through danger or strain."
    standing: game rule
    page: "13"
    stat: solid
    text: You react to something, or press on while under strain.
    full: {text: You manage it cleanly.}
    partial:
      text: The MC puts a dilemma, a steep price or a risk in front of you.
      effects:
        - {kind: trouble, to: mc, passing: true, text: "Offer {roller} a dilemma, a steep price or a risk.", example: Shaken}

  - id: help
    kind: move
    name: Help
    in_a_line: "Help is a roll of its own. On {partial.least} or more, your friend's roll gains +{help.bonus}."
    standing: game rule
    page: "13"
    respect_bonus: 2
    numbers: {bonus: 2}
    text: >-
      You lend a hand with a fellow player's move. No stat is added, but their {respect} for you is
      worth +{help.respect_bonus}.
    full:
      text: Their roll gains +{help.bonus}.
      effects: [{kind: help}]
    partial:
      text: Their roll gains +{help.bonus}, and helping lands you in trouble.
      effects:
        - {kind: help}
        - {kind: trouble, to: mc, text: "Helping {target} gets {roller} into trouble. What is it?", example: Exposed}

  - id: help-timing
    name: When Help can be given
    standing: house rule
    text: The rules do not say whether a friend may step in once the dice are down.
    choices:
      - {id: until-kept, text: Help may come before or after the dice}
      - {id: before, text: Help must come before the dice}
    related: [help]
  - id: help-limits
    name: Who can Help, and how much
    standing: our ruling
    text: >-
      Several friends may each try, but the bonus is added once, and only before any upgrade. It is
      the helped character's Respect for the helper that counts, and it is not spent. A missed Help
      neither adds nor subtracts. You cannot Help yourself or an NPC; Helping a Help or a broken
      Oath is up to the MC.
    related: [help]
  - id: waiting-bonus
    name: The waiting bonus
    standing: our ruling
    text: It goes to your very next roll, even a Help or one with no stat, and keeps across scenes and sessions.
    related: [move-with-intention]
  - id: different-options
    name: Each option once
    standing: our ruling
    text: When you pick two options, they are different ones. Safety lasts for the present threat, and a forced Stand Fast for their next act against you.
    related: [move-with-intention]
  - id: observing
    name: Questions, then one Tag
    standing: our ruling
    text: Ask your questions now; you need not use them all. Either success allows one Tag, after the answers.
    related: [observe-carefully]
  - id: price-of-agreement
    name: The promise buys both
    standing: our ruling
    text: With no promise you get neither the request nor the Tag. An NPC's Respect adds nothing to this roll, though you can spend it afterwards.
    related: [speak-honorably]
  - id: persuading-players
    name: No player is forced
    standing: our ruling
    text: The speaker picks the option. The listener may always go along or roll. Their Chi is new Chi, and they earn more if the promise becomes an Oath that they keep.
    related: [speak-honorably-to-a-pc]
  - id: against-a-player
    name: Threats and blows between players
    standing: our ruling
    text: The move is the same, and nobody rolls to oppose it. A threatened player picks their own response; for an NPC, the MC picks.
    related: [act-dishonorably, commit-open-violence]
  - id: cost-of-violence
    name: The attacker picks the cost
    standing: our ruling
    text: The Tag lands unless that is what you give up. A chance to hit back is not yet a hit.
    related: [commit-open-violence]
  - id: meditation-limits
    name: Truths must fit
    standing: our ruling
    text: Anyone may object to a fact that contradicts the story so far.
    related: [meditate]
