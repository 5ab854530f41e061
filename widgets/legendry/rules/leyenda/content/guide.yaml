# The Director's guide to any Scenario. All of it is Legendry's own writing.
# `advice` is for the Director alone, and `aloud` goes into the story. An Act is full at a Scene
# with `ends_act`, or after three Scenes if the story has none. With `asks_chorus`, what is read
# aloud waits for the Chorus's answer.
pages:
  - id: introduction
    aim: >-
      Read out the Introduction, the Principles and the Premise. Then each Player picks a Background
      and makes a hero.
    read:
      - id: roles
        advice: If anyone is new
        aloud: >-
          Tonight we tell a legend. I play the world. Each Player plays one hero, and the Chorus is
          everyone else who lives here, and who will remember. It ends when our question has an
          answer.
    ask:
      - id: known-for
        advice: As each hero is finished
        aloud: Who are you, and what do the neighbours say about you?
    stalls:
      - id: first-choice
        advice: >-
          If someone cannot choose, have them take the first of each list. They can rewrite most of
          it at the Interlude.
    onward:
      - id: to-bonds
        button: On to Bonds
        advice: Every hero is made
        step: bonds
        when: [several-heroes]
      - &first-act
        id: first-act
        button: Begin the first Act
        advice: Everyone is ready
        step: act

  - id: bonds
    aim: Each Player ties their hero to one other. Keep it to a sentence each.
    ask:
      - id: bond-back
        advice: Ask whoever has just been named.
        aloud: Is that how you remember it?
    stalls:
      - id: bond-left
        advice: >-
          If nobody picks, each takes the hero on their left. A Bond can also wait, and be made on
          the sheet.
    onward: [*first-act]

  - id: act
    aim: Open the Scene that the heroes are heading for. Give each hero a part before the Act ends.
    stalls:
      - id: where-next
        advice: If no Scene here fits the answer, frame your own below.
        aloud: Think of your Drive. Where do you go next, and who do you need to see?
      - id: hand-over
        advice: >-
          Out of ideas? Let a Player open the Scene, or start with someone from the last one
          knocking at a hero's door.
    onward:
      - &interlude
        id: to-interlude
        button: End the Act
        advice: After about three Scenes, or a great deed
        step: interlude
        when: [a-scene]
        unless: [written-acts]
      - &written-interlude
        id: written-interlude
        button: End the Act
        advice: The story has an Interlude here
        step: interlude
        when: [written-acts, act-is-full]
      - id: early-interlude
        button: End the Act
        advice: Only if you want a break. The story has no Interlude here.
        step: interlude
        when: [written-acts, a-scene]
        unless: [act-is-full]

  - id: scene
    aim: Say what is at stake and ask what they do. Close the Scene as soon as something has changed.
    ask:
      - id: intent
        advice: >-
          Ask this before any Test. If it is in doubt and it matters, they roll, and
          {difficulty.high} is a fair difficulty. If not, just say what happens.
        aloud: What do you do, and what do you hope will come of it?
      - id: chorus-sees
        asks_chorus: true
        advice: Do not forget the Chorus.
        aloud: Chorus, who saw that, and what are they saying by nightfall?
    stalls:
      - id: two-roads
        advice: >-
          Say two things that they could do and what each would cost, then ask whoever has been
          quietest. After a failure, make things worse: never say that nothing happens.
    onward:
      - id: close-scene
        button: Close this Scene
        advice: To pick any other, or frame your own
        step: close-scene
      - <<: *interlude
        when: [act-is-full]
      - *written-interlude

  - id: interlude
    aim: >-
      You can rest. Players may rewrite their heroes, and the Chorus says whether the Premise has an
      answer yet.
    ask:
      - id: changed
        advice: Go round the Players. “No” is a fine answer.
        aloud: After all that, do you still want what you wanted?
      - id: verdict
        advice: Last of all. The Chorus can answer on its own screen, or tell you.
        aloud: Chorus, which of our Principles still stand? And has our question been answered?
    stalls:
      - id: one-sentence
        advice: >-
          If the Chorus is unsure, ask for the answer in one sentence. If there is none yet, play
          another Act. If it is late, any answer will do.
    onward:
      - id: not-answered
        button: "The Chorus says: not yet"
        advice: There will be another Act
        step: unanswered
        unless: [answered, unanswered]
      - id: is-answered
        button: "The Chorus says: answered"
        advice: The Epilogue comes next
        step: answered
        unless: [answered, unanswered]
      - id: next-act
        button: Begin the next Act
        advice: Everyone has finished rewriting
        step: act
        when: [unanswered]
      - id: to-epilogue
        button: On to the Epilogue
        advice: The Premise has its answer
        step: epilogue
        when: [answered]

  - id: epilogue
    aim: >-
      No more dice. Each Player tells a last scene, then the Chorus names each hero's Archetype and
      the legend's Pattern.
    ask:
      - id: last-sight
        advice: One Player at a time. Whatever they say is so.
        aloud: "A day later, or fifty years: where do we see you for the last time?"
    stalls:
      - id: one-picture
        advice: >-
          If a Player is stuck, ask for one picture: where the hero stands, and what is in their
          hands.
    onward:
      - id: the-end
        button: Close the legend
        advice: The chronicle keeps the whole story
        aloud: That is how it was told to us, and now it is yours to tell.
        step: end
