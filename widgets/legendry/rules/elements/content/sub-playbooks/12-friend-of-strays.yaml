# One of our own playbooks, which is not from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
playbooks:
  - id: friend-of-strays
    name: Friend of Strays
    sub: true
    introduction: For anyone who once fed an animal, and has been followed ever since.
    moves:
      - id: it-followed-me-home
        name: It Followed Me Home
        stat: natural
        text: >-
          You have an animal friend, of any kind and size. You send your animal to fetch, scout,
          carry or fight.
        full:
          text: It does so beautifully, and expects to be told so.
          effects: [&fetched {kind: tag, place: either, text: "What has {roller}'s animal done? Name the Tag.", example: In an uproar}]
        partial:
          text: It does so, and then has an idea of its own.
          choose: 1
          effects: [*fetched]
        options:
          - id: present
            text: It brings you a present
            effects: [{kind: detail, to: mc, text: "What has the animal brought {roller}, and whose is it?", example: That is the general's wig.}]
          - {id: stuck, text: It needs rescuing}
          - {id: eaten, text: It eats something important}
      - id: easy-now
        name: Easy, Now
        stat: solid
        aimed: true
        text: You calm, tame or feed a wild beast that everyone else is running from.
        full:
          text: It lays its head in your hand, and would let you ride it.
          effects: [{kind: tag, text: "{roller} has gentled {target}. Name the Tag.", example: Eating from your hand}]
        partial:
          text: It stops, and shows you what is wrong. It will not rest until that is put right.
          effects: [{kind: detail, to: mc, text: "What does the beast show {roller}?", example: Someone has its cub in a cage.}]
      - id: crumbs
        name: Half My Dinner
        counter: Crumbs
        text: >-
          When you go hungry to feed an animal, add a Crumb. Spend one and the local sparrows, rats
          or goats turn up at just the right moment.
      - id: good-judge
        name: A Good Judge of People
        text: Ask the MC what the nearest animal thinks of someone. The animal is never wrong.
