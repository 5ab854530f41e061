id: characters
name: Making characters
text: A playbook gives you a kind of hero, and a few choices make that hero yours.
entries:
  - id: playbooks
    name: Playbooks
    in_a_line: "A playbook is a kind of hero. Its stats are the numbers that you add to the dice."
    standing: game rule
    text: Begin by picking a playbook. Each is one of the genre's main kinds of hero, with its own lists and moves. Legendry comes with nine of its own, ready to play. These are the book's.
    choices:
      - {id: airshaper, text: Airshaper}
      - {id: aristocrat, text: Aristocrat}
      - {id: earthshaper, text: Earthshaper}
      - {id: fireshaper, text: Fireshaper}
      - {id: hunter, text: Hunter}
      - {id: monk, text: Monk}
      - {id: peasant, text: Peasant}
      - {id: scholar, text: Scholar}
      - {id: spiritshaper, text: Spiritshaper}
      - {id: warrior, text: Warrior}
      - {id: watershaper, text: Watershaper}
  - id: look
    name: Name and Look
    standing: game rule
    text: Give your character a name, and take one item from every Look list.
  - id: gear
    name: Gear
    standing: game rule
    text: Settle whatever choices of equipment the playbook leaves to you.
  - id: stat-array
    name: Stat array and Fortune
    standing: game rule
    text: Take one of the playbook's sets of {stats}, and note the most {fortune} it allows.
  - id: playbook-moves
    name: Playbook moves
    standing: game rule
    text: Besides the basic moves you start with some from your playbook, which says how many.
  - id: sub-playbooks
    name: Sub-playbooks
    standing: game rule
    text: >-
      A sub-playbook is a handful of moves for a lesser archetype, or for one that builds on another,
      as advanced shaping does. It is never your main playbook. If you qualify for one, you can draw
      moves from it as well.
    choices:
      - {id: artist, text: Artist}
      - {id: bloodshaper, text: Bloodshaper}
      - {id: doctor, text: Doctor}
      - {id: lavashaper, text: Lavashaper}
      - {id: lightningshaper, text: Lightningshaper}
      - {id: masterless-wanderer, text: Masterless Wanderer}
      - {id: metalshaper, text: Metalshaper}
      - {id: plantshaper, text: Plantshaper}
      - {id: sandshaper, text: Sandshaper}
      - {id: shaping-master, text: Shaping Master}
  - id: introductions
    name: Introductions
    standing: game rule
    text: With the characters made, everyone speaks in turn, three rounds in all.
    choices:
      - {id: playbook, text: Read out the opening words of your playbook.}
      - {id: character, text: "Give your name, Look and Chakras, and answer the MC's questions."}
      - {id: backstory, text: "Answer your Backstory, which makes the first Oaths and Respect."}
    related: [backstory]
  - id: backstory
    name: Backstory
    standing: game rule
    text: The playbook's last part asks about your past with the others. The answers become your first {oaths} and {respect}.

  - id: how-many-playbooks
    name: Which playbooks
    standing: our ruling
    text: >-
      The reference sheet counts eight and the book has eleven; all are offered by name, to be filled
      in from the book. Legendry's own nine need no book. Two players may share one. The MC judges who qualifies for a sub-playbook.
    related: [playbooks, sub-playbooks]
