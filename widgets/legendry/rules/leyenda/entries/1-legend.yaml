id: legend
name: The shape of a legend
text: >-
  A group tells one legend about one community. It opens with an Introduction, runs through Acts
  with an Interlude after each, and ends in an Epilogue once its question has an answer.
entries:
  - id: scenario
    name: Scenario
    standing: game rule
    page: "18"
    text: >-
      Before anyone sits down, the Director picks a Scenario or writes one. It sets out the
      community, its {principles}, the {premise}, the Backgrounds that characters come from, and
      some prompts for opening Scenes.
    related: [introduction, special-rules]
  - id: special-rules
    name: Special Rules
    standing: game rule
    page: "90"
    text: A {scenario} may bring rules of its own, which hold for that legend alone.
    related: [scenario]
  - id: introduction
    name: Introduction
    standing: game rule
    page: "19"
    text: >-
      The Director presents the setting, the community with its {principles}, and the {premise}.
      Then every Player makes a player character, or PC.
    related: [character-creation]
  - id: principles
    name: Principles
    in_a_line: "Principles are the community's beliefs. They change how it judges you, and never a roll."
    standing: game rule
    page: "19"
    text: What the community holds to be right. The legend puts them under strain, and the Chorus watches what becomes of them.
    related: [premise, chorus-game-goals]
  - id: premise
    name: Premise
    in_a_line: "The Premise is the question that this story asks. You play until it has an answer."
    standing: game rule
    page: "19"
    text: The broad question that the legend asks. Play goes on until the Chorus finds that it has been answered.
    related: [verdict]
  - id: act
    name: Act
    in_a_line: "An Act is a chapter of a few Scenes. Chase your {drive}, the thing your hero wants."
    standing: game rule
    page: "19–20"
    text: >-
      A run of Scenes in which the Players chase their characters' Drives. The Director sees to it
      that every PC acts in one Scene or more. An {interlude} follows.
    related: [opening-a-scene, drive]
  - id: interlude
    name: Interlude
    in_a_line: "In the Interlude, between Acts, heroes may change. The Chorus says if the {premise} is answered."
    standing: game rule
    page: "20, 26–27"
    text: >-
      A pause after each {act}. Characters may change, and the Chorus gives its view of the Act,
      the PCs, the {principles} and the {premise}.
    related: [rewriting, verdict]
  - id: rewriting
    name: Rewriting a character
    standing: game rule
    page: "20, 26–27"
    text: >-
      During an {interlude} a Player may give their character a new {origin} or {drive}. A new
      {legendary-trait} is for the Player and the Director to settle together.
  - id: verdict
    name: Ruling on the Premise
    standing: game rule
    page: "20, 26–27"
    text: >-
      The Chorus ends each {interlude} by saying whether the {premise} now has an answer. If so,
      the {epilogue} begins. Otherwise there is another {act}.
  - id: epilogue
    name: Epilogue
    in_a_line: "Each hero gets one last scene, and a name for how they are remembered."
    standing: game rule
    page: "20, 27"
    text: >-
      Each Player tells one last scene about their character. The Chorus then names the Archetype
      that each PC turned out to be, and the Pattern that the whole legend followed.
    related: [archetypes, patterns]
  - id: patterns
    name: Legend Patterns
    in_a_line: "The Pattern is the kind of story that yours turned out to be, such as a Comedy."
    standing: game rule
    page: "28"
    text: The kinds of story that a finished legend can be.
    choices:
      - {id: comedy, text: Comedy}
      - {id: epic, text: Epic}
      - {id: irony, text: Irony}
      - {id: tragedy, text: Tragedy}
  - id: archetypes
    name: Legendary Archetypes
    in_a_line: "An Archetype is the kind of figure that a hero is remembered as, such as a Rebel."
    standing: game rule
    page: "29"
    text: The figures that a character can be remembered as.
    choices:
      - {id: alchemist, text: Alchemist}
      - {id: artist, text: Artist}
      - {id: bon-vivant, text: Bon vivant}
      - {id: buffoon, text: Buffoon}
      - {id: child, text: Child}
      - {id: conformist, text: Conformist}
      - {id: conservative, text: Conservative}
      - {id: dictator, text: Dictator}
      - {id: explorer, text: Explorer}
      - {id: fanatic, text: Fanatic}
      - {id: gruff, text: Gruff}
      - {id: judge, text: Judge}
      - {id: jury, text: Jury}
      - {id: leader, text: Leader}
      - {id: legate, text: Legate}
      - {id: lonely, text: Lonely}
      - {id: lover, text: Lover}
      - {id: mystic, text: Mystic}
      - {id: philosopher, text: Philosopher}
      - {id: plotter, text: Plotter}
      - {id: protector, text: Protector}
      - {id: rebel, text: Rebel}
      - {id: sociable, text: Sociable}
      - {id: survivor, text: Survivor}
      - {id: unfortunate, text: Unfortunate}
      - {id: visionary, text: Visionary}

  - id: ending-an-act
    name: When an Act ends
    standing: our ruling
    text: >-
      The Director decides, and is warned of any PC who has not acted yet. Acting is enough to
      count: no dice are needed.
    related: [act]
  - id: either-answer
    name: Any answer ends the legend
    standing: our ruling
    text: The {premise} is answered whether the answer is yes, no or something stranger. There is no limit on the number of Acts.
    related: [verdict]
  - id: what-is-rewritten
    name: What can be rewritten
    standing: our ruling
    text: >-
      The reference sheet's “Motivation” is the {drive}. A Player may rewrite both it and the
      {origin} in one {interlude}, and the old wording stays on the sheet. A {bond} or a die changes
      only if the Director edits it.
    related: [rewriting]
  - id: naming-the-legend
    name: One Archetype each, one Pattern
    standing: our ruling
    text: >-
      Two PCs may share an Archetype. Our list comes from a damaged copy and may have gaps, so the
      Chorus can write in another.
    related: [archetypes, patterns, epilogue]
  - id: special-rules-are-notes
    name: Special Rules are notes
    standing: our ruling
    text: Legendry keeps them in view as text, and the group applies them. The book explains how to write them.
    related: [special-rules]
