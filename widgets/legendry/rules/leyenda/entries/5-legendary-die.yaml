id: legendary
name: The Legendary Die
text: A character's Legendary Trait brings a second die, which can do the impossible or go terribly wrong.
entries:
  - id: legendary-die
    name: Legendary Die
    in_a_line: "Your Trait's Legendary Die: 1–{legendary-die.plain} is your other die's best, {partial-success.least}–{partial-success.most} wins at a cost, {legendary-success.least}–{legendary-die.sides} wins big."
    standing: game rule
    page: "36"
    text: >-
      When your {legendary-trait} helps, throw a d{legendary-die.sides} beside your Ability die and
      keep one of the two. On 1 to {legendary-die.plain} the Legendary Die is worth the size of your
      Ability die: a {success} if that reaches the difficulty, and a {legendary-failure} if not.
      Higher faces give a {partial-success} or a {legendary-success}.
    numbers: {sides: 12, plain: 7}
    related: [partial-success, legendary-success, legendary-failure]
  - id: partial-success
    name: Partial Success
    in_a_line: "A {legendary-die} of {partial-success.least} or {partial-success.most} succeeds, at a cost."
    standing: game rule
    page: "36"
    text: >-
      The {legendary-die} shows {partial-success.least} or {partial-success.most}. You succeed, and
      a negative Consequence comes with it.
    numbers: {least: 8, most: 9}
    related: [consequences]
  - id: legendary-success
    name: Legendary Success
    in_a_line: "A {legendary-die} of {legendary-success.least} or more succeeds, and something good comes with it."
    standing: game rule
    page: "36"
    text: >-
      The {legendary-die} shows {legendary-success.least} or more. You succeed, and a positive
      Consequence comes with it.
    numbers: {least: 10}
    related: [consequences]
  - id: legendary-failure
    name: Legendary Failure
    in_a_line: "Keep a {legendary-die} that falls short: disaster, and {legendary-failure.marks} {insights} for you."
    standing: game rule
    page: "36–37"
    text: >-
      You kept the {legendary-die} and it fell short. The Director tells of a disaster that will be
      remembered, as tragic as it could be. You place {legendary-failure.marks} Insight marks
      wherever you like.
    numbers: {marks: 2}
    related: [insights]
  - id: consequences
    name: Consequences
    in_a_line: "A Consequence is something extra, good or bad, that comes with a result."
    standing: game rule
    page: "37"
    text: >-
      The Director names them. A positive one leaves the character better placed, or takes the Intent
      further. A negative one does the reverse, and may be a Strike.
    related: [strikes]

  - id: trait-helps
    name: Whether the Trait helps
    standing: our ruling
    text: The Player suggests it and the table agrees. It is never forced, and there is no limit on how often.
    related: [legendary-die, legendary-trait]
  - id: size-not-face
    name: The size counts, not the face
    standing: our ruling
    text: >-
      On a low face neither number rolled matters: with a d6 Ability, it is worth 6. So with your
      Trait, a die as large as the difficulty can always succeed. The high faces succeed against any
      difficulty.
    related: [legendary-die]
  - id: choosing-disaster
    name: A Legendary Failure is a choice
    standing: our ruling
    text: >-
      You may keep the Ability die and fail in the ordinary way. The Legendary Failure's marks
      replace the usual one. They may go on the same Class, and any that find no room are lost.
    related: [legendary-failure]
  - id: telling-a-partial
    name: Who tells a Partial Success
    standing: our ruling
    text: The Player tells the success and the Director its cost. It earns no Insight.
    related: [partial-success]
