# One of our own playbooks, which is not from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
playbooks:
  - id: storm-listener
    name: Storm Listener
    sub: true
    introduction: For anyone who has been struck by lightning, or spoken to by a weather spirit, and lived.
    moves:
      - id: ask-the-sky
        name: Ask the Sky
        stat: natural
        text: You stand under open sky and ask the weather what it has seen.
        full:
          text: It answers plainly.
          effects: [{kind: detail, to: mc, text: "What does the sky tell {roller}?", example: Six riders took the east road at dusk.}]
        partial:
          text: It answers, and wants something back.
          effects:
            - {kind: detail, to: mc, text: "What does the sky tell {roller}?", example: The river has been turned aside.}
            - {kind: trouble, to: mc, text: "What does the sky want from {roller}?", example: Followed by a small cloud}
      - id: borrow-the-lightning
        name: Borrow the Lightning
        stat: hot
        aimed: true
        text: You reach up to a cloudy sky and call down lightning.
        full:
          text: It strikes just where you point.
          effects: [&struck {kind: tag, place: either, text: "What has {roller}'s lightning done? Name the Tag.", example: Thunderstruck}]
        partial:
          text: It strikes where you point, and goes through you to get there.
          effects:
            - *struck
            - {kind: stand-fast, text: "{roller} has to {stand-fast} as the lightning passes through."}
      - id: knots-of-weather
        name: Knots of Weather
        counter: Knots
        text: >-
          Each time you sit out foul weather with no shelter, add a Knot to your cord. Untie one to
          let loose a minute of fog, rain or hail.
      - id: before-the-thunder
        name: Before the Thunder
        text: Your hair lifts a breath before danger strikes. Nobody takes you by surprise out of doors.
