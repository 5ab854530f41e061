# One of our own playbooks, which is not from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
# A new hero is offered the first moves in the list, so a shaper's broad move comes first.
playbooks:
  - id: temple-sweeper
    name: Temple Sweeper
    introduction: >-
      I went to the temple to learn the secret of everything, and they handed me a broom. Three
      thousand steps, every morning. It was years before I noticed what I had learned.
    names: [Brother Nima, Sister Thuy, Cricket, Rinchen]
    looks:
      - [a shaved head and big ears, very old and very quick, nine years old and solemn]
      - [a robe that is mostly patches, wooden beads and bare feet]
    chakras: [will not strike first, always hungry, answers in riddles, believes the best of everyone, secretly doubts]
    gear:
      - [a bamboo broom, a staff with six iron rings]
      - [a begging bowl, a small bell that spirits can hear, "your teacher's last letter, unopened"]
    stats:
      - {natural: 1, hot: -1, solid: 1, keen: 0, fluid: 1}
      - {natural: 1, hot: -1, solid: 2, keen: 0, fluid: 0}
    fortune: 3
    starting_moves: 2
    moves:
      - id: sweep-the-step
        name: Sweep the Step
        stat: fluid
        aimed: true
        text: You trip, sweep or turn an attacker aside, using only their own rush.
        full: {text: You hardly seem to move., choose: 2}
        partial:
          text: The blow misses you, but it has to land somewhere.
          choose: 1
          effects: [{kind: tag, place: here, text: "{roller} steps aside. What gets broken?", example: Spilled lamp oil}]
        options:
          - id: sit-down
            text: Sit them on the floor
            effects: [{kind: tag, text: "{roller} gently floors {target}. Name the Tag.", example: Looking at the sky}]
          - {id: take-weapon, text: You are holding their weapon}
          - {id: listening, text: They stop and listen}
      - id: a-simple-question
        name: A Simple Question
        stat: natural
        aimed: true
        text: You ask someone what they truly want, and wait for as long as it takes.
        full:
          text: They hear themselves answer, and cannot go on quite as before.
          effects:
            - &truly {kind: detail, to: target, text: "What true answer does {roller} get from {target}?", example: I only want to go home.}
            - {kind: tag, text: "The question stays with {target}. Name the Tag.", example: Full of doubt}
        partial:
          text: They answer truly, and then they ask you the same.
          effects:
            - *truly
            - {kind: detail, text: "What does {roller} truly want?", example: I want my teacher to be proud of me.}
      - id: old-neighbours
        name: The Old Neighbours
        stat: natural
        text: You bow, pray or leave an offering to greet the spirit of a place.
        full:
          text: It is pleased that somebody remembers. Say what it looks like, and it does you a kindness.
          effects: [&kindness {kind: tag, place: here, text: "What does the spirit do here for {roller}?", example: Fireflies show the way}]
        partial:
          text: It has a complaint, some centuries old. Promise to see to it, and it will help.
          effects:
            - {kind: promise, text: "What does {roller} promise the spirit?", example: I will have that shed moved off your spring., then: [*kindness]}
      - id: three-thousand-steps
        name: Three Thousand Steps
        stat: solid
        text: You slow your breath and walk calmly through pain, cold, flames or fear.
        full: {text: It is only one more step. Everyone who walks behind you comes through too., effects: [{kind: bonus}]}
        partial: {text: "You come through, but your calm will not cover everyone.", choose: 1}
        options:
          - {id: alone, text: Go on alone}
          - id: bear-it
            text: Bear it for the others
            effects: [{kind: trouble, to: mc, text: "{roller} brings everyone through. What does it cost?", example: Blistered feet}]
      - id: my-teacher-said
        name: As My Teacher Said
        counter: Sayings
        text: >-
          When you miss a roll, make up what your teacher would have said, and add a Saying. Spend
          one by telling it to a friend, who clears a Tag of fear, anger or shame.
      - id: only-the-sweeper
        name: Only the Sweeper
        text: So long as you are doing a humble chore, important people talk as if you were not there.
    backstory:
      - {kind: oath, text: "Your teacher sent you down the mountain to find one of them. What did you swear when you did?", example: I will not let you become what you hate.}
      - {kind: respects, text: "Who filled your bowl when their own was empty?"}
    improvements:
      - {id: stat, kind: stat, text: Raise a stat by one}
      - {id: second-stat, kind: stat, text: Raise another stat by one}
      - {id: fortune, kind: fortune, text: Raise your maximum Fortune by one}
      - {id: move, kind: move, text: Learn a move}
      - {id: second-move, kind: move, text: Learn another move}
      - {id: third-move, kind: move, text: Learn a third move}
      - {id: shrine, kind: other, text: "Gain a roadside shrine, and the spirit who lives in it"}
      - {id: other, kind: other, text: "Gain an ally, a title or a home", repeats: true}
