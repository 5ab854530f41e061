id: oaths-and-respect
name: Oaths and Respect
text: Promises tie the characters together, and keeping them is how you come to matter to people.
entries:
  - id: oaths
    name: Oaths
    in_a_line: "An Oath is a promise. Keeping it earns {chi} and {respect}; breaking it takes a roll."
    standing: game rule
    page: "19"
    text: >-
      An Oath is a promise made to another character. Your first come from your Backstory; later
      ones grow out of moves and ordinary talk.
    related: [fulfil-oath, break-oath]
  - id: fulfil-oath
    name: Fulfilling an Oath
    in_a_line: "A kept Oath earns {chi.for_kept_oath} {chi}, and the {respect} of whoever it was sworn to."
    standing: game rule
    page: "19"
    text: Do what you swore, and you win that person's {respect} and {chi.for_kept_oath} {chi}.
  - id: break-oath
    kind: move
    name: Break an Oath
    in_a_line: "Breaking an Oath loses their {respect}. The dice say what else it costs."
    standing: game rule
    page: "19"
    listed: false
    respect_bonus: 2
    text: >-
      You go back on your word. No stat is added. If you had their {respect}, it is worth
      +{break-oath.respect_bonus} this one last time, and then it is gone.
    full: {text: "The rules ask no more of you, though people may."}
    partial: {text: It catches up with you., choose: 1}
    options:
      - id: they-know
        text: They sense it from afar, and respond at once
        effects:
          - {kind: trouble, to: mc, text: "{target} can sense that {roller} broke {pronouns:her|his|their} word, and will respond.", example: Known oathbreaker}
      - id: swear-again
        text: You swear them a fresh Oath to make amends
        effects:
          - {kind: oath, text: "{roller} owes {target} a fresh Oath.", example: I will make this right.}
      - id: word-spreads
        text: Another who hears of it stops Respecting you
        effects:
          - {kind: lose-respect, text: "Who hears of it, and stops Respecting {roller}?"}
  - id: respect
    name: Respect
    in_a_line: "Spend someone's Respect to improve a roll against them. A hero's makes it easier to {help} them."
    standing: game rule
    page: "19"
    text: >-
      Someone Respects you or they do not; there are no degrees. A fellow player's Respect makes it
      easier to {help} them and to persuade them. An NPC's is a hold over that NPC.
    related: [respect-upgrade, fulfil-oath]
  - id: respect-upgrade
    name: Upgrading with Respect
    in_a_line: "Spend someone's {respect} to get the next result up against them. Then it is gone."
    standing: game rule
    page: "19"
    text: In a move against an NPC who Respects you, you can use up that {respect} to climb one tier.

  - id: respect-is-one-way
    name: Respect goes one way
    standing: our ruling
    text: Your Respect for someone says nothing of theirs for you. Keeping a second Oath to them still earns Chi, but no more Respect.
    related: [respect, fulfil-oath]
  - id: spending-respect
    name: Spending Respect
    standing: our ruling
    text: >-
      It is your choice, after the dice, on any move aimed at that NPC, persuasion included. It is
      then gone until you earn it again. A player character's Respect cannot be spent.
    related: [respect-upgrade]
  - id: breaking-an-oath
    name: The order of a broken Oath
    standing: our ruling
    text: Their Respect is lost whatever you roll, so it cannot also upgrade. You pick the cost, from those that can apply.
    related: [break-oath]
  - id: other-oaths
    name: Awkward Oaths
    standing: our ruling
    text: >-
      Not every promise needs to be an Oath. One that no longer makes sense can be released, for no
      reward. A group counts as one recipient, and you cannot swear to yourself. An NPC's Oath is
      only a note, with no roll and no Chi.
    related: [oaths]
