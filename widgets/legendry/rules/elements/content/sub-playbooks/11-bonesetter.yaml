# One of our own playbooks, which is not from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
playbooks:
  - id: bonesetter
    name: Bonesetter
    sub: true
    introduction: For anyone who carries herbs and bandages, and cannot walk past a stranger in pain.
    moves:
      - id: this-will-sting
        name: This Will Sting
        stat: keen
        aimed: true
        text: You heal, treat or bandage someone's wound or sickness.
        full:
          text: They lose a Tag of hurt or sickness, and feel better than before.
          effects: [&mended {kind: note, to: target, text: "One fitting Tag can now be cleared from {target}."}, {kind: bonus, to: target}]
        partial:
          text: They lose a Tag of hurt or sickness, but the cure has a price.
          choose: 1
          effects: [*mended]
        options:
          - id: side-effect
            text: It has an odd side effect
            effects: [{kind: detail, text: "What else does {roller}'s cure do?", example: The patient cannot tell a lie until morning.}]
          - id: all-night
            text: You sit up with them all night
            effects: [{kind: trouble, to: mc, text: "What does the long night cost {roller}?", example: Asleep on your feet}]
      - id: show-me-your-tongue
        name: Show Me Your Tongue
        stat: natural
        aimed: true
        text: You take someone's pulse, or feel their brow for a fever.
        full: {text: A body cannot keep a secret., choose: 2}
        partial: {text: "You learn something, and they can see that you know.", choose: 1}
        options:
          - {id: cause, text: "Who or what did this?"}
          - {id: cure, text: "Where does the cure grow?"}
          - {id: sleepless, text: "What keeps them awake?"}
      - id: roadside-weeds
        name: Roadside Weeds
        counter: Herbs
        text: >-
          When you make everyone wait while you pick plants, add a Herb. Spend one to brew a cup
          that brings sleep, wakes a sleeper or stops a poison.
      - id: healers-truce
        name: Let Me Through
        text: While you tend the wounded of both sides, neither side will raise a hand against you.
