# What introduces each of our own playbooks, and its ready-made hero.
playbooks:
  - id: kite-courier
    kind: Shapes air
    pitch: Play this if you want to fly, arrive first and think of a plan on the way down.
    advice: >-
      Ask what is above you in every scene, and get up there. You are hard to catch and poor at
      trading blows, so move people and things about instead. Take a friend along when you leap,
      since arriving alone is how couriers get caught.
    portrait: {drawn: suyin}
    hero:
      id: pc-suyin
      name: Suyin
      pronouns: she
      playbook: kite-courier
      chakras: [reckless, proud of my word]
      look: [wind-burned face, patched flying silks]
      gear: [a folding war kite, a grappling line]
      moves: [turn-the-wind, ride-the-wind]

  - id: kiln-keeper
    kind: Shapes fire
    pitch: Play this if you want a hot temper, a warm heart and a fire that answers to both.
    advice: >-
      Fire nearly always does what you ask. The story is in what else it does, so use it near things
      that you care about. Your own flame lasts one breath: to change a place for good, find a lamp
      or a stove and call on that. Let the others see you be gentle, too.
    portrait: {drawn: borro}
    hero:
      id: pc-borro
      name: Borro
      pronouns: he
      playbook: kiln-keeper
      chakras: [hot-tempered, protective]
      look: [broad and slow, clay to the elbows]
      gear: [iron kiln tongs, an ember from the family fire]
      moves: [kiln-breath, call-the-fire]

  - id: pearl-diver
    kind: Shapes water
    pitch: Play this if you want waves and ice at your call, and to find what everyone else has lost.
    advice: >-
      Ask where the water is as soon as you arrive: a well, a teapot and a wet roof all count. A
      good wave sets up your next move, so think one step ahead. When the dice offer you the choice
      of going deeper, go deeper. For a healer, take Grit into Pearl, or a move from the Bonesetter.
    portrait: {form: person, colour: teal, age: adult, head: round, skin: dark, hair: locs,
      hair-colour: black, beard: none, eye: open, collar: beads, trim: ice, extra: earring}
    hero:
      id: pc-nalu
      name: Nalu
      pronouns: she
      playbook: pearl-diver
      chakras: [goes in too deep, mothers everyone]
      look: [salt-stiff hair, waves tattooed on both arms]
      gear: [a gourd of sea water, a black pearl that is not for sale]
      moves: [draw-the-tide, one-long-breath]

  - id: terrace-builder
    kind: Shapes earth
    pitch: Play this if you want to raise walls, hold up roofs and be the one that everyone leans on.
    advice: >-
      You change the map. Give your friends a stair, a bridge or a wall, and the Tag stays there for
      anyone to use. Your work can never be quick, lasting and tidy all at once, so say aloud what
      you gave up. Leave each place better built than you found it.
    portrait: {form: person, colour: lime, age: adult, head: broad, skin: tan, hair: fur-hat,
      hair-colour: black, beard: moustache, eye: smiling, collar: fleece, trim: moss, extra: none}
    hero:
      id: pc-dorje
      name: Dorje
      pronouns: he
      playbook: terrace-builder
      chakras: [will not be hurried, has to fix things]
      look: [hands like spades, a quilted mountain coat]
      gear: [a long-handled stone hammer, a bag of soil from home]
      moves: [move-the-mountain, hold-up-the-roof]

  - id: salt-road-guard
    kind: Fights with skill
    pitch: Play this if you want to face wonders with a sword, a bow or two fists, and win.
    advice: >-
      Decide whom you are guarding, and a fight will always be about something. For an archer, take
      the bow, One Arrow and the stats with high Keen. For a brawler, take the fists and Mind the
      Furniture. Talk to your opponents, since today's duel is next week's ally.
    portrait: {form: person, colour: slate, age: adult, head: long, skin: dark, hair: braid,
      hair-colour: black, beard: none, eye: stern, collar: armour, trim: red, extra: scar}
    hero:
      id: pc-zola
      name: Zola
      pronouns: she
      playbook: salt-road-guard
      chakras: [never backs down, soft on children]
      look: [a scar with three different stories, armour from five armies]
      gear: ["a plain, perfect sword", a dented shield that is also a pan]
      moves: [just-you-and-me, not-one-step]

  - id: temple-sweeper
    kind: A wandering monk
    pitch: Play this if you want to floor a bandit with a broom, and then ask what is troubling him.
    advice: >-
      Let the other side swing first. You win by ending fights, so follow a fall with a question,
      and treat every villain as someone who might yet change. Greet the spirits wherever you go.
      You need not be wise: a monk who is hungry, wrong and trying hard is better company.
    portrait: {form: person, colour: rose, age: old, head: snub, skin: golden, hair: bald,
      hair-colour: white, beard: long, eye: shut, collar: beads, trim: gold, extra: none}
    hero:
      id: pc-nima
      name: Brother Nima
      pronouns: he
      playbook: temple-sweeper
      chakras: [will not strike first, always hungry]
      look: [very old and very quick, wooden beads and bare feet]
      gear: [a bamboo broom, a begging bowl]
      moves: [sweep-the-step, a-simple-question]

  - id: market-magpie
    kind: Wins by wit
    pitch: Play this if you want gadgets, tall tales and other people's keys.
    advice: >-
      Ask what is lying about, and make something of it. Be an inventor with String and Springs, a
      thief with Light Fingers, or a trickster with Would I Lie to You? Give every friend a part in
      your plan, and play your tricks on the powerful. When a gadget has a flaw, pick the funniest.
    portrait: {form: person, colour: sky, age: child, head: snub, skin: tan, hair: shaggy,
      hair-colour: black, beard: none, eye: wide, collar: coat, trim: gold, extra: freckles}
    hero:
      id: pc-kiri
      name: Kiri
      pronouns: they
      playbook: market-magpie
      chakras: [wants whatever shines, afraid of being left behind]
      look: ["eleven, and small for it", a coat that clinks]
      gear: [a clockwork beetle, "three fireworks, slightly damp"]
      moves: [string-and-springs, light-fingers]

  - id: go-between
    kind: Wins with words
    pitch: Play this if you want to know everybody, and to end a war over a pot of tea.
    advice: >-
      Ask every stranger's name, and find out what each side wants before you offer anything. Make
      promises freely, since each Oath that you keep earns Chi and Respect. When a fight starts, do
      not hide: you are the one who can stop it.
    portrait: {drawn: oshi}
    hero:
      id: pc-oshi
      name: Auntie Oshi
      pronouns: she
      playbook: go-between
      chakras: [meddling, cannot refuse a plea]
      look: [laugh lines, far too many bracelets]
      gear: [a travelling tea set, a ledger of favours]
      moves: [pour-the-tea, i-know-your-mother]

  - id: seventh-heir
    kind: Wins by rank
    pitch: Play this if you want to give orders, hire an elephant and learn how other people live.
    advice: >-
      Your name solves today's problem and makes tomorrow's, so use it often. Tell the MC about the
      six heirs ahead of you, and which of them frightens you. Give orders to guards and never to
      the other players. Start out a little spoiled, so that you have somewhere to go.
    portrait: {form: person, colour: indigo, age: adult, head: hooked, skin: golden, hair: topknot,
      hair-colour: black, beard: none, eye: sly, collar: chain, trim: gold, extra: none}
    hero:
      id: pc-kavi
      name: Prince Kavi
      pronouns: he
      playbook: seventh-heir
      chakras: [expects to be obeyed, cannot bear unfairness]
      look: [the nose that is on the coins, brocade with a muddy hem]
      gear: [the family's jade seal, "a very small, very proud dog"]
      moves: [do-you-know-who-i-am, send-the-bill]
