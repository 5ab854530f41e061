id: scenes
name: Scenes
text: An Act is told one Scene at a time. Most of a Scene is conversation, with dice only now and then.
entries:
  - id: opening-a-scene
    name: Opening a Scene
    standing: game rule
    page: "68–69"
    text: >-
      The Director sets out the situation, drawing on a Director's move or one of the prompts in the
      {scenario}. These questions help.
    choices:
      - {id: where, text: "Where are we?"}
      - {id: when, text: "When is it?"}
      - {id: who, text: "Who is here?"}
      - {id: doing, text: "What are they busy with?"}
      - {id: around, text: "What else is around?"}
      - {id: noticed, text: "How much of it do the PCs notice?"}
    related: [player-opens, other-times]
  - id: modifying-a-scene
    name: Playing a Scene
    standing: game rule
    page: "70"
    text: >-
      Players say what their characters do and what they hope will come of it. The Director either
      calls for a Test or tells what most fittingly happens. Anyone may ask questions or bargain,
      and so it goes round until the Scene closes.
    related: [action-and-intent, when-to-test]
  - id: closing-a-scene
    name: Closing a Scene
    standing: game rule
    page: "71"
    text: Any of these is a reason to bring a Scene to its end.
    choices:
      - {id: place, text: The story goes elsewhere}
      - {id: time, text: Time moves on}
      - {id: resolved, text: The matter is settled}
      - {id: failed, text: The PCs have failed}
      - {id: interest, text: Nothing more of interest is left}
      - {id: tested, text: A Test has decided it}
  - id: player-opens
    name: A Player opens the Scene
    standing: game rule
    text: The Director may hand the opening of a Scene to one of the Players.
    related: [opening-a-scene]
  - id: other-times
    name: Flashbacks, flashforwards and dreams
    standing: game rule
    text: A Scene need not come next in time, or take place in the waking world.
    choices:
      - {id: present, text: The present}
      - {id: flashback, text: Flashback}
      - {id: flashforward, text: Flashforward}
      - {id: dream, text: Dream}
    related: [opening-a-scene]

  - id: after-a-test
    name: A Test need not close the Scene
    standing: our ruling
    text: Once nobody wants to {try-again}, the Director chooses between playing on and closing.
    related: [closing-a-scene]
  - id: dreams-count
    name: Dreams leave marks
    standing: our ruling
    text: Tests, {strikes} and {insights} work as usual in a flashback, flashforward or dream.
    related: [other-times]
