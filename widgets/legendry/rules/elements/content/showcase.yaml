# What introduces each of our own playbooks, and its ready-made hero.
playbooks:
  - id: kite-courier
    kind: Shapes air
    pitch: Play this if you want to fly, arrive first and think of a plan on the way down.
    advice: >-
      Ask what is above you in every scene, and get up there. You are hard to catch and easy to
      knock over, so move people and things about instead of trading blows.
    portrait: {drawn: suyin}
    hero:
      id: pc-suyin
      name: Suyin
      pronouns: she
      playbook: kite-courier
      chakras: [reckless, proud of my word]
      look: [wind-burned face, patched flying silks]
      gear: [a folding war kite, a grappling line]
      moves: [ride-the-wind]

  - id: kiln-keeper
    kind: Shapes fire
    pitch: Play this if you want a hot temper, a warm heart and a fire that answers to both.
    advice: >-
      Fire nearly always does what you ask. The story is in what else it does, so use it near things
      that you care about.
    portrait: {drawn: borro}
    hero:
      id: pc-borro
      name: Borro
      pronouns: he
      playbook: kiln-keeper
      chakras: [hot-tempered, protective]
      look: [broad and slow, clay to the elbows]
      gear: [iron kiln tongs, an ember from the family fire]
      moves: [call-the-fire]

  - id: go-between
    kind: Wins with words
    pitch: Play this if you want to know everybody, and to end a war over a pot of tea.
    advice: >-
      Ask every stranger's name, and find out what each side wants.
    portrait: {drawn: oshi}
    hero:
      id: pc-oshi
      name: Auntie Oshi
      pronouns: she
      playbook: go-between
      chakras: [meddling, cannot refuse a plea]
      look: [laugh lines, far too many bracelets]
      gear: [a travelling tea set, a ledger of favours]
      moves: [pour-the-tea]
