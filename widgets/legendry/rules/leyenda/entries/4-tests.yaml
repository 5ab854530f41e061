id: tests
name: Tests
text: >-
  When the outcome is in doubt and it matters, a Player throws one die against a difficulty. A Test
  has four steps, and everything is open to bargaining until the dice land.
entries:
  - id: when-to-test
    name: When to Test
    in_a_line: "Try something big that could fail, and you roll: a Test. What you want is your Intent."
    standing: game rule
    page: "30–31"
    text: >-
      Call for a Test when nobody knows how an Action will turn out, and it is also the stuff of
      legend, or bears on the character's {drive}, or both.
    choices:
      - {id: uncertain, text: It could go either way}
      - {id: legendary, text: It is the stuff of legend}
      - {id: driven, text: It bears on the Drive}
  - id: action-and-intent
    name: Action and Intent
    standing: game rule
    page: "24–25, 30–39"
    text: >-
      The first step. The Action is what your character sets about doing, and the Intent is what you
      want to come of it. You pick the Ability that suits the Action. The Director sorts the Intent
      into a Class: {eliminate}, {avoid} or {influence}.
    related: [abilities, difficulty]
  - id: difficulty
    name: Dice and difficulty
    standing: game rule
    page: "32"
    text: >-
      The second step. You pick up that Ability's die, and the Director names the number to reach:
      {difficulty.decent}, {difficulty.high}, {difficulty.extreme} or {difficulty.legendary}. This
      is the last chance to bargain.
    numbers: {decent: 4, high: 6, extreme: 8, legendary: 10}
    choices:
      - {id: decent, text: Decent}
      - {id: high, text: High}
      - {id: extreme, text: Extreme}
      - {id: legendary, text: Legendary}
    related: [roll-and-result]
  - id: roll-and-result
    name: Roll and result
    standing: game rule
    page: "30–39"
    text: >-
      The third step. Throw the dice, and keep one if there are several. It gives a {success} or a
      {failure}, and the bargaining is over.
    related: [success, failure, strikes-and-insights]
  - {id: success, name: Success, standing: game rule, page: "30–39", text: "The Intent comes about, and the Player tells how.", in_a_line: "A die that reaches the difficulty succeeds: what the hero wanted comes about."}
  - {id: failure, name: Failure, standing: game rule, page: "30–39", text: "The Intent does not come about, and the Director tells what happens instead.", related: [insights]}
  - id: strikes-and-insights
    name: Strikes and Insights
    standing: game rule
    page: "30–39"
    text: >-
      The fourth step. The Director deals out whatever {strikes} seem right, a Player who failed
      marks {insights}, and the Scene goes on.
    related: [strikes, insights, try-again]
  - id: eliminate
    kind: class
    name: Eliminate
    in_a_line: "Eliminate is the Class, or kind, of Test that leaves a foe with no hold on what happens."
    standing: game rule
    page: "34, 58"
    text: >-
      The Intent is to put someone out of the story: by death, disgrace, exile, madness, chains,
      sleep or poison, say. Success leaves an NPC, one of the Director's characters, with no further
      hold on events. A PC takes a Strike instead.
    numbers: {strikes: 1}
    related: [strikes]
  - id: avoid
    kind: class
    name: Avoid or Reduce
    in_a_line: "Avoid is the Class, or kind, of Test that escapes a danger. Reduce only makes it smaller."
    standing: game rule
    page: "34, 58"
    text: >-
      The Intent is to keep clear of a danger or a Strike: by sneaking past, fleeing, ducking or
      standing firm, say. What is too great to Avoid can perhaps be Reduced.
    choices:
      - {id: avoid, text: Avoid it}
      - {id: reduce, text: Reduce it}
    related: [strikes]
  - id: influence
    kind: class
    name: Influence
    in_a_line: "Influence is the Class, or kind, of Test that sways someone, as a plea or a threat does."
    standing: game rule
    page: "35, 59"
    text: >-
      The Intent is to sway someone: with a lie, an argument, a plea or a threat, say. A PC or an
      important NPC can refuse, but only by walking out of the Scene or by setting out to {eliminate}
      whoever tried.

  - id: meeting-succeeds
    name: Meeting the difficulty is enough
    standing: our ruling
    text: A die that equals the difficulty succeeds. You may keep any of the dice, even a worse one.
    related: [roll-and-result]
  - id: testing-is-advice
    name: The reasons to Test are advice
    standing: our ruling
    text: Legendry asks the questions, and lets you roll whatever the answers.
    related: [when-to-test]
  - id: any-difficulty
    name: Other difficulties, and hopeless ones
    standing: our ruling
    text: >-
      The difficulty is public, and the Director may set any number. You may try with a die too small
      to reach it, since failing still earns an Insight.
    related: [difficulty]
  - id: other-classes
    name: An Intent that fits no Class
    standing: our ruling
    text: If it fits two Classes or none, the Director picks the nearest, or adds a Class for this table.
    related: [action-and-intent]
  - id: corrections
    name: Corrections after the roll
    standing: our ruling
    text: >-
      The Director may amend a mistake, and the log shows it. The dice stay as they fell, except
      that a die which changes size is thrown again.
    related: [roll-and-result]
  - id: out-of-the-story
    name: Eliminated is not always dead
    standing: our ruling
    text: The Director can bring an Eliminated NPC back. Against a PC, the Director picks which Ability takes the Strike.
    related: [eliminate]
  - id: pending-strikes
    name: A Strike can be held back
    in_a_line: "A Strike that has not landed yet can be Avoided or Reduced with a Test."
    standing: our ruling
    text: >-
      The Director may leave a Strike hanging so that the PC can Test against it. Agree before the
      roll whether the aim is to Avoid or to Reduce. The Director says how much a success Reduces.
    related: [avoid, strikes]
  - id: declining-influence
    name: Declining comes after the roll
    standing: our ruling
    text: >-
      The Test still counts as a success, so it earns no Insight. An NPC never rolls: if one attacks,
      the PC Tests to {avoid}.
    related: [influence]
