# The Director's guide to Her Worship the Goat. All of it is Legendry's own writing.
# any-scenario.yaml explains the keys.
story: goat-mayor
pages:
  - id: introduction
    ask:
      - id: goat-better
        advice: Ask everyone, the Chorus too. It is what they stand to lose.
        aloud: What has got better in your life since the goat took office?

  - id: act
    onward:
      - id: to-coach
        button: The coach is early
        advice: Begin here
        opens: coach
      - &luncheon
        id: to-luncheon
        button: Luncheon for two
        advice: They have bought some time
        opens: luncheon
        when: [coach]
      - &medal
        id: to-medal
        button: The medal
        advice: The lie has held, or nearly
        opens: medal
        when: [coach]
      - &queen
        id: to-queen
        button: One more coach
        advice: Only if the Premise is still open
        opens: queen
        when: [medal]

  - id: coach
    aim: >-
      Read out the Scene below. Let any lie work, and have the Inspector write it down: they must
      live with it all day. Ten minutes.
    read:
      - id: coach-vane
        advice: To begin
        aloud: >-
          “I have never been fooled,” the Inspector tells the town pump, and shakes its handle. He
          pats his pockets for his spectacles. A shred of flag drifts down and settles on his hat.
      - id: coach-notes
        advice: After their first lie
        aloud: >-
          He writes it down, word for word, and underlines it twice. “Remarkable. I shall ask her
          all about that at luncheon.”
    ask:
      - id: coach-letters
        advice: Whatever they answer, he believes it and admires it.
        aloud: >-
          Which of you wrote the letters to the capital, and what did you say that the Mayor was
          famous for?
    stalls:
      - id: coach-descends
        advice: When in doubt, move the goat.
        aloud: >-
          There is a clatter of slates. The Mayor is coming down to greet her visitor, with her
          head lowered. What do you do?
    onward: [*luncheon, *medal]

  - id: luncheon
    aim: >-
      Give everyone a job: the voice, the hat, the waiter. It is a good moment for {cooperation}.
      Grubb only wants to be asked his opinion.
    read:
      - id: luncheon-secret
        advice: To begin
        aloud: >-
          “Madam,” says the Inspector to the hat, “I have seen two hundred towns, and all of them
          were miserable. What is your secret?” The hat is eating the tablecloth.
      - id: luncheon-grubb
        advice: Just as it is going well
        aloud: >-
          Grubb brings in a covered dish, limping a little. He is wearing only one sock.
          “Something for the Inspector to read,” he says, “with the cheese.”
    ask:
      - id: luncheon-hiding
        advice: Go round quickly.
        aloud: Where in this very small room are you hiding, and what is your job?
    stalls:
      - id: luncheon-curtains
        advice: Take away one thing that the lie depends on.
        aloud: >-
          “So gloomy in here,” says the Inspector, and gets up to open the curtains. What do you
          do?
    onward: [*medal]

  - id: medal
    aim: >-
      The lie has worked too well. They can confess, lose the goat, or tell a bigger one. Any of
      those answers the Premise.
    read:
      - id: medal-reason
        advice: To begin
        aloud: >-
          The coach door is open, and someone has put a cabbage on the seat. “Unless,” says the
          Inspector, looking at each of you in turn, “anyone knows a reason why she cannot be
          Chancellor?”
      - id: medal-knew
        advice: Only if they tell the truth
        aloud: >-
          The Inspector shuts his notebook. “I grew up on a farm,” he says. “I knew at ten past
          nine. But if it is not her doing that you are all so happy, then whose is it?”
    ask:
      - id: medal-fuss
        advice: Ask the hero who has lied the most.
        aloud: >-
          The whole town is looking at you, and nobody here has ever made a fuss before a visitor.
          Do you?
    stalls:
      - id: medal-leaves
        advice: Start taking her away.
        aloud: >-
          The Mayor has seen the cabbage. She climbs in, the door shuts, and Grubb is already
          trying on the chain. What do you do?
    onward:
      - &last
        id: to-last-interlude
        button: End the Act
        advice: It is decided, and the Chorus will judge
        step: interlude
        unless: [three-scenes]
      - *queen

  - id: queen
    aim: >-
      The Queen has the same secret. Whoever owns up first sets the other free. End on the biggest
      laugh.
    read:
      - id: queen-goose
        advice: To begin
        aloud: >-
          “My Lord Treasurer,” says the Queen, daring you to say anything. The goose and the goat
          regard each other as professionals.
    ask:
      - id: queen-aside
        advice: She asks one hero, in private.
        aloud: “Tell me honestly,” says the Queen. “Would people be happier if they knew?”
    stalls:
      - id: queen-child
        advice: Have someone else say it.
        aloud: >-
          In the hush, a very small child points and says, “That is a goose.” Then the finger
          starts to swing toward the Mayor. What do you do?
    onward: [*last]

  - id: interlude
    read:
      - id: goat-minutes
        asks_chorus: true
        advice: To give the Chorus the floor
        aloud: >-
          That evening, the whole town is in the inn. Chorus, what goes in the minutes, and what
          is left out?

  - id: epilogue
    read:
      - id: goat-after
        advice: Before the last scenes
        aloud: >-
          There is a statue in Little Pother now. Visitors are told that the sculptor was not good
          at faces, which is not a lie, exactly.
