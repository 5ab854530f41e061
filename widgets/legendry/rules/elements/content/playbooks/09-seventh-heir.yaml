# One of our own playbooks, which is not from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
# A new hero is offered the first moves in the list, so a shaper's broad move comes first.
playbooks:
  - id: seventh-heir
    name: Seventh Heir
    introduction: >-
      Six people stand between me and the throne, and I wish them all long lives. I have a name that
      opens gates and no idea what rice costs. I have come to find out.
    names: [Prince Kavi, Lady Sumi, Enlai the Younger, Just Yun]
    looks:
      - [the nose that is on the coins, perfect posture, ten years old and used to being obeyed]
      - [brocade with a muddy hem, "a peasant disguise, in silk"]
    chakras: [expects to be obeyed, cannot bear unfairness, has something to prove, foolishly generous, loves comfort]
    gear:
      - [the family's jade seal, "an ancestor's sword, never drawn"]
      - [a purse of coins too big to spend, "a very small, very proud dog"]
    stats:
      - {natural: 1, hot: 2, solid: -1, keen: 0, fluid: 0}
      - {natural: 2, hot: 1, solid: 0, keen: -1, fluid: 0}
    fortune: 3
    starting_moves: 2
    moves:
      - id: do-you-know-who-i-am
        name: Do You Know Who I Am?
        stat: hot
        aimed: true
        text: >-
          You order or command a guard or an official to open a gate, stop or stand aside, in your
          family's name.
        full:
          text: They have obeyed before they think to wonder why.
          effects: [{kind: tag, text: "{roller} has overawed {target}. Name the Tag.", example: Anxious to please}]
        partial: {text: "They obey with a deep bow, and choose how to make you regret it.", choose: 1, chooser: target}
        options:
          - {id: to-the-letter, text: They do exactly what you said}
          - id: word-home
            text: They send word to the palace
            effects: [{kind: detail, to: mc, text: "Who at the palace hears where {roller} is?", example: The third heir has sent someone to fetch the seventh.}]
          - id: fanfare
            text: They announce you to everyone
            effects: [{kind: trouble, to: mc, text: "Now everyone knows who {roller} is. What comes of it?", example: Worth a ransom}]
      - id: send-the-bill
        name: Send the Bill to the Palace
        stat: natural
        text: You buy, hire or borrow something grand, with no money but your name.
        full:
          text: "A ship, a feast, forty dancers: it is yours within the hour."
          effects: [&bought {kind: detail, text: "What has {roller} got hold of?", example: We have the use of an elephant.}]
        partial:
          text: It is yours, if you will do one little thing for the seller at court.
          effects:
            - {kind: promise, text: "What does {roller} promise the seller?", example: I will get your son a place at the palace., then: [*bought]}
      - id: eleven-tutors
        name: Eleven Tutors
        stat: keen
        text: You quote an old law, a treaty or a custom from your lessons.
        full:
          text: Say what the law is. It is on your side, and nobody ever repealed it.
          effects: [&law {kind: detail, text: "What law does {roller} remember?", example: Nobody may be arrested during a meal.}]
        partial:
          text: Say what the law is. The MC adds the part that you slept through.
          effects:
            - *law
            - {kind: detail, to: mc, text: "What else does that law say?", example: Whoever calls on this law must face a trial at dawn.}
      - id: under-my-protection
        name: Under My Protection
        stat: solid
        aimed: true
        text: You declare in public that someone is under your protection.
        full:
          text: Nobody here dares to touch them, and they stand a little taller.
          effects: [{kind: bonus, to: target}]
        partial: {text: "They are safe for now, but words are not enough.", choose: 1}
        options:
          - id: vouch
            text: Swear to answer for them
            effects: [{kind: oath, text: "What does {roller} swear?", example: Your crimes are mine from today.}]
          - id: hostage
            text: Take their place
            effects: [{kind: trouble, to: mc, text: "{roller} takes their place. What does that mean?", example: An honoured prisoner}]
          - {id: scandal, text: Lose someone's Respect, effects: [{kind: lose-respect}]}
      - id: the-price-of-rice
        name: The Price of Rice
        counter: Lessons learned
        text: >-
          When you try common work for the first time and do it badly, add a Lesson learned. Spend
          one and an ordinary person takes a risk for you, and not for your name.
      - id: faithful-servant
        name: You Rang?
        text: >-
          An old servant follows you everywhere. Give them a name. They will not fight, but they
          turn up anywhere with dry clothes, hot soup and an opinion.
    backstory:
      - {kind: oath, text: "Your family wronged the family of one of them. What have you sworn?", example: I will give back what we took.}
      - {kind: respects, text: "Who was the first person ever to tell you no?"}
    improvements:
      - {id: stat, kind: stat, text: Raise a stat by one}
      - {id: second-stat, kind: stat, text: Raise another stat by one}
      - {id: fortune, kind: fortune, text: Raise your maximum Fortune by one}
      - {id: move, kind: move, text: Learn a move}
      - {id: second-move, kind: move, text: Learn another move}
      - {id: third-move, kind: move, text: Learn a third move}
      - {id: province, kind: other, text: "Gain a small, troublesome province to govern"}
      - {id: other, kind: other, text: "Gain an ally, a title or a home", repeats: true}
