# The MC's guide to any story. All of it is Legendry's own writing.
# `advice` is for the MC alone, and `aloud` goes into the story. `{it}` is what `about` names.
pages:
  # For a scene whose adventure has questions of its own. It also gives any written scene its aim.
  - id: scripted
    aim: Read out the scene, then listen. You never roll, and any plan may work.
    ask:
      - &what-now
        id: ask-what-now
        advice: >-
          Your best question, at any time, is “What do you do?” If the answer is risky and sounds like
          a move, they roll. Otherwise it just happens.
    stalls:
      - &choices
        id: stall-choices
        advice: >-
          Say two things that they could do and what each would cost, then ask whoever has been
          quietest. After twenty minutes in one place, move on.

  # For any other scene. Each cue can be told once in each place, in each session.
  - id: scene
    aim: Say what they see, put someone there who wants something, and ask what they do.
    ask:
      - id: ask-notice
        advice: Go round the table. Whatever they answer is true.
        aloud: Look around. What is the first thing that you notice here?
      - id: ask-met
        about: someone
        advice: Let a player give them a past. Use the answer at once.
        aloud: Which of you has crossed paths with {it} before, and how did that end?
      - id: ask-before
        advice: Let the players build the place for you.
        aloud: One of you has been here before. What has changed since then?
      - id: ask-lose
        advice: Ask whoever has spoken least. Then put that thing in danger.
        aloud: If this goes badly, what do you stand to lose?
      - *what-now
    stalls:
      - id: stall-want
        about: someone
        advice: >-
          Give the next move to {it}: one step toward what they want, right now, with a hero in the
          way. Then ask that hero what they do.
      - id: stall-clock
        about: clock
        advice: Let time pass, where they can see it.
        aloud: "Time is running short: “{it}”. What is the first sign of it that you see?"
      - id: stall-arrival
        advice: Let a player name them, and give them a demand that will not wait.
        aloud: Someone is coming, and fast. Who is the last person that you want to see just now?
      - id: stall-wrong
        advice: Whatever they answer is a lead. Let them follow it to the next scene.
        aloud: Something here is not where it ought to be. Who spots it, and what is it?
      - *choices

  - id: afterwards
    aim: >-
      That was the story. If it went a little differently at your table, say how. Give everyone a last
      word before you close.
    ask:
      - id: after-morning
        advice: Go round the table, with no dice.
        aloud: It is a week later. Where do we find you, and what has changed?
      - id: after-oaths
        advice: >-
          They mark a kept Oath on their sheet, for {chi} and {respect}. The rest are your next
          evening.
        aloud: Which promise did you keep tonight, and which do you still owe?
