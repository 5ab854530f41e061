# One of our own playbooks, which is not from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
# A new hero is offered the first moves in the list, so a shaper's broad move comes first.
playbooks:
  - id: kite-courier
    name: Kite Courier
    introduction: Roads are for people with time. I ride the wind between the peaks on silk and bamboo, and I have never once been late. Well, once.
    names: [Suyin, Kestrel, Anzu]
    looks:
      - [wind-burned face, quick grin, faraway eyes]
      - [patched flying silks, a courier's red sash, a coat full of pockets]
    chakras: [reckless, curious, proud of my word, cannot sit still, soft-hearted]
    gear:
      - [a folding war kite, a glider cloak]
      - [a grappling line, a satchel of undelivered letters]
    stats:
      - {natural: 0, hot: -1, solid: 0, keen: 1, fluid: 2}
      - {natural: 1, hot: 0, solid: -1, keen: 0, fluid: 2}
    fortune: 3
    starting_moves: 2
    moves:
      - id: turn-the-wind
        name: Turn the Wind
        stat: fluid
        text: >-
          You shape the air in any way that you describe. Send a gust, blow up a whirlwind, or bend
          the wind around you.
        full: {text: The air does just what you pictured., choose: 2}
        partial:
          text: The air does it, and takes something loose along for the ride.
          choose: 1
          effects: [{kind: detail, to: mc, text: "What else has {roller}'s wind carried off?", example: A stranger's letter is now stuck on the highest roof.}]
        options:
          - id: topple
            text: Bowl someone over
            effects: [{kind: tag, text: "{roller}'s wind hits {target}. Name the Tag.", example: Blown flat}]
          - id: linger
            text: The wind keeps blowing
            effects: [{kind: tag, place: here, text: "What is {roller}'s wind doing to this place?", example: Whirling dust}]
          - {id: breeze, text: It passes for a breeze}
      - id: ride-the-wind
        name: Ride the Wind
        stat: fluid
        text: You leap from somewhere high and trust the air.
        full: {text: You land exactly where you wished., choose: 2}
        partial: {text: You come down near enough., choose: 1}
        options:
          - {id: unseen, text: Nobody sees you arrive}
          - {id: passenger, text: You bring someone along}
          - {id: speed, text: "The speed gives +{move-with-intention.bonus} to your next move", effects: [{kind: bonus}]}
      - id: seen-from-above
        name: Seen From Above
        stat: keen
        text: You recall a place that you once flew over.
        full:
          text: You remember a way in that nobody guards.
          effects: [{kind: detail, text: "What did {roller} see from the air?", example: The north roof has a loose hatch.}]
        partial:
          text: You remember a way in, and the MC says what has changed.
          effects: [{kind: detail, to: mc, text: "What has changed since {roller} flew over?", example: They keep geese now.}]
      - id: catch-me-then
        name: Catch Me, Then
        stat: hot
        aimed: true
        text: You taunt or tease someone into chasing you.
        full:
          text: They drop everything and follow. You leave them wherever you like.
          effects: [{kind: tag, text: "Where does {roller} leave {target}? Name the Tag.", example: Stuck in a duck pond}]
        partial: {text: "They follow, and they are faster than they looked.", choose: 1}
        options:
          - id: keep-running
            text: Run for all you are worth
            effects: [{kind: stand-fast, text: "{roller} has to {stand-fast} to stay ahead."}]
          - id: drop
            text: Drop something to get away
            effects: [{kind: detail, text: "What does {roller} leave behind?", example: They have a letter with my name on it.}]
      - id: words-on-the-wind
        name: Words on the Wind
        stat: natural
        text: You whisper a message to the wind, for someone far away.
        full:
          text: It reaches the right ear, and the wind brings back an answer.
          effects: [{kind: detail, to: mc, text: "What answer comes back to {roller}?", example: Help will be at the north gate by dawn.}]
        partial: {text: "It gets there, but the wind is a careless messenger.", choose: 1}
        options:
          - id: overheard
            text: Someone else hears it too
            effects: [{kind: detail, to: mc, text: "Who else heard {roller}'s message?", example: A spy on the wall caught every word.}]
          - {id: three-words, text: Only three words arrive}
      - id: couriers-seal
        name: Courier's Seal
        text: While you carry a sealed letter for someone inside, any gate will open to you once.
    backstory:
      - {kind: oath, text: "You once failed to deliver something to one of them. What have you sworn since?", example: I will get you there in time.}
      - {kind: respects, text: "Who stood below and caught you when you fell?"}
    improvements:
      - {id: stat, kind: stat, text: Raise a stat by one}
      - {id: second-stat, kind: stat, text: Raise another stat by one}
      - {id: fortune, kind: fortune, text: Raise your maximum Fortune by one}
      - {id: move, kind: move, text: Learn a move}
      - {id: second-move, kind: move, text: Learn another move}
      - {id: third-move, kind: move, text: Learn a third move}
      - {id: great-kite, kind: other, text: Gain a kite big enough for all your friends}
      - {id: other, kind: other, text: "Gain an ally, a title or a home", repeats: true}
