# All of this story is Legendry's own writing.
id: stolen-monsoon
title: The Stolen Monsoon
tone: Daring and warm-hearted. Villains can be talked round, and nobody is cruel for fun.
limits: No harm to children or animals on screen.
characters:
  - id: pc-suyin
    name: Suyin
    pronouns: she
    playbook: kite-courier
    chakras: [reckless, proud of my word]
    look: [wind-burned face, patched flying silks]
    gear: [a folding war kite, a grappling line]
    moves: [ride-the-wind, turn-the-wind]
  - id: pc-borro
    name: Borro
    pronouns: he
    playbook: kiln-keeper
    chakras: [hot-tempered, protective]
    look: [broad and slow, clay to the elbows]
    gear: [iron kiln tongs, an ember from the family fire]
    moves: [call-the-fire, kiln-breath]
  - id: pc-oshi
    name: Auntie Oshi
    pronouns: she
    playbook: go-between
    chakras: [meddling, cannot refuse a plea]
    look: [laugh lines, far too many bracelets]
    gear: [a travelling tea set, a ledger of favours]
    moves: [pour-the-tea, i-know-your-mother]
  - id: pc-tam
    name: Tam
    pronouns: they
    playbook: go-between
    array: 1
    chakras: [loves a secret, cautious]
    look: [younger than expected, a traveller's straw cape]
    gear: [an iron-ribbed fan, a letter of introduction to almost anyone]
    moves: [ask-the-sky, a-little-bird]
places:
  - id: place-market
    name: The night market under the aqueduct
    about: >-
      Ninety days without rain, and tonight you learned why: the Governor has the monsoon shut in a
      jar. Here it comes now, on an ox cart, sweating and rumbling like far thunder. Six guards are
      clearing a way through the stalls. The barge for the capital leaves at the next bell. What do you do?
  - id: place-barge
    name: The Governor's barge
    about: Lacquered, overloaded, and scraping along what is left of the river.
    hidden: true
  - id: place-garden
    name: The Governor's water garden
    about: >-
      Behind a red wall, the only green thing in the province. Nine fountains play to nobody, and
      fat carp turn in water that would keep a village for a year. One lamp is burning in the
      pavilion.
    hidden: true
    notes: >-
      The fountains drink from a cistern big enough to swallow half a flood. The Governor wears its
      key.
  - id: place-aqueduct
    name: The top of the aqueduct
    about: >-
      A dry stone channel, two strides wide and a long way up. It runs straight out over the roofs
      to the farms of the valley. The wind pulls at your clothes, and the great sluice wheel has
      rusted where it stands.
    hidden: true
    notes: >-
      With the sluice open it could carry the whole storm to the valley, once. Then it would fall on
      the market.
  - id: place-shrine
    name: The shrine in the riverbed
    about: >-
      It used to be an island. Now you walk to it over cracked mud and fish bones. Somebody has
      swept the steps, lit the candles and polished the big iron hook where a bell ought to hang.
    hidden: true
    notes: The monsoon stays wherever this shrine's bell hangs, until it is thanked and rung on its way.
  - id: place-roofs
    name: The roofs of the city
    about: >-
      The jar strains toward the harbour bell like a dog on a lead, and it has dragged the whole
      night after it. Now it rocks on the tiles beside the tower, too bright to look at. On every
      roof, people are setting out bowls.
    hidden: true
    notes: There is no free way to open it. Someone pays with their pride, their home or their summers.
npcs:
  - id: npc-captain
    name: Captain Ren
    pronouns: she
    about: Leads the escort. Her own village is dry too.
    place: place-market
    notes: She would hand over the jar if anyone could get her brother out of the Governor's house.
  - id: npc-lu
    name: Noodle-seller Lu
    pronouns: he
    about: Sees everything, and owns the only cart that could block the street.
    place: place-market
  - id: npc-engineer
    name: Engineer Dao
    pronouns: they
    about: Made the jar, and cannot sleep for the sound of it.
    place: place-barge
    hidden: true
    notes: Break the jar and ninety days of rain fall at once. Only Dao knows how to open it slowly.
  - id: npc-broker
    name: Madam Quan
    pronouns: she
    about: The capital's best auctioneer. She has already priced your shoes.
    place: place-barge
    hidden: true
    notes: She is paid a tenth of any sale, and does not care who buys or with what. An Oath would do.
  - id: npc-jin
    name: Jin
    pronouns: he
    about: Captain Ren's brother. A guest of the Governor's, who may not go home.
    place: place-garden
    hidden: true
    notes: Every night he lets a little water out to the poor streets. If he leaves, they get none.
  - id: npc-governor
    name: The Governor
    pronouns: he
    about: Soft-spoken and beautifully dressed. He flinches at thunder.
    place: place-garden
    hidden: true
    notes: >-
      Last year's flood took his wife. The sale is to pay for a flood wall. He half knows that
      moving the shrine's bell caused it.
  - id: npc-mei
    name: Sluice-keeper Mei
    pronouns: she
    about: Forty years up here, and a spanner as long as your leg.
    place: place-aqueduct
    hidden: true
    notes: She hid the crack in the ninth arch, so as not to be retired. Lu's stall is right under it.
  - id: npc-po
    name: Abbot Po
    pronouns: he
    about: Ten years old. All the other monks left with the river.
    place: place-shrine
    hidden: true
    notes: He knows the rite by heart, has never done it, and is terrified of getting it wrong.
  - id: npc-monsoon
    name: The Monsoon
    about: A dragon of cloud, folded very small, with a voice like rain on a roof.
    place: place-roofs
    hidden: true
    notes: It has no idea that it drowned anyone. It has lost its road, and would follow a kite.
tags:
  - {id: tag-lanterns, bearer: place-market, text: Strings of paper lanterns}
  - {id: tag-crowd, bearer: place-market, text: "Thirsty, angry crowd"}
  - {id: tag-doubt, bearer: npc-captain, text: Doubts her orders}
  - id: tag-overloaded
    bearer: place-barge
    text: Dangerously overloaded
  - id: tag-fountains
    bearer: place-garden
    text: Noisy fountains
  - id: tag-wind
    bearer: place-aqueduct
    text: Gusting wind
  - id: tag-candles
    bearer: place-shrine
    text: A hundred candles
  - id: tag-tiles
    bearer: place-roofs
    text: Loose tiles
  - id: tag-thunder
    bearer: npc-governor
    text: Afraid of thunder
oaths:
  - {id: oath-suyin, by: pc-suyin, to: npc-lu, text: I will bring the rain back before your well fails.}
  - {id: oath-borro, by: pc-borro, to: pc-tam, text: No harm will reach you while I stand.}
  - {id: oath-oshi, by: pc-oshi, to: npc-captain, text: I will bring your brother home.}
  - {id: oath-tam, by: pc-tam, to: pc-suyin, text: I will tell you what the storm said about you.}
respect:
  - [npc-captain, pc-oshi]
  - [npc-lu, pc-borro]
  - [pc-suyin, pc-borro]
  - [pc-tam, pc-oshi]
  - [pc-borro, pc-suyin]
plots:
  - id: plot-auction
    name: The Governor sells the rain
    steps: 4
    notes: |-
      1. The jar reaches the barge.
      2. The valley's wells are seized.
      3. Bidders gather in the capital.
      4. The spirit forgets its way home.
clocks:
  - {id: clock-bell, name: The next bell, steps: 6}
prepared_clocks:
  - id: clock-guards
    name: The guards close in
    steps: 4
  - id: clock-jar
    name: The jar cracks
    steps: 6
handouts:
  - id: handout-auction
    name: Notice of auction
    text: |-
      **By order of the Governor**

      One monsoon, hardly used. To be sold in the capital at the new moon, jar included.

      *Farmers need not apply.*
  - id: handout-notes
    name: A page from Dao's notebook
    text: |-
      Seven seals. Open **one an hour**, and keep the jar perfectly still.

      All at once: ninety days of rain in one night. *Where would it go?* The aqueduct? The Governor's cistern?

      It leans toward the harbour bell. I do not know why.
  - id: handout-order
    name: An order, much folded
    text: |-
      The bell of the river shrine is to hang in the harbour tower, where it will be of some use.

      *Below, in the same hand, many times over:* Nine days later it began to rain.
  - id: handout-rhyme
    name: The rain rhyme
    text: |-
      Ring once, and she will come to you.
      Ring twice, and she will stay.
      Then thank her, ring a third time,
      and *show her on her way.*
