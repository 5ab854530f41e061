# Our own ready-made table.
title: The Stolen Monsoon
tone: Daring and warm-hearted. Villains can be talked round, and nobody is cruel for fun.
limits: No harm to children or animals on screen.
characters:
  - id: pc-suyin
    name: Suyin
    playbook: kite-courier
    chakras: [reckless, proud of my word]
    look: [wind-burned face, patched flying silks]
    gear: [a folding war kite, a grappling line]
    moves: [ride-the-wind]
  - id: pc-borro
    name: Borro
    playbook: kiln-keeper
    chakras: [hot-tempered, protective]
    look: [broad and slow, clay to the elbows]
    gear: [iron kiln tongs, an ember from the family fire]
    moves: [call-the-fire]
  - id: pc-oshi
    name: Auntie Oshi
    playbook: go-between
    chakras: [meddling, cannot refuse a plea]
    look: [laugh lines, far too many bracelets]
    gear: [a travelling tea set, a ledger of favours]
    moves: [pour-the-tea]
  - id: pc-tam
    name: Tam
    playbook: go-between
    array: 1
    chakras: [loves a secret, cautious]
    look: [younger than expected, a traveller's straw cape]
    gear: [an iron-ribbed fan, a letter of introduction to almost anyone]
    moves: [ask-the-sky]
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
npcs:
  - id: npc-captain
    name: Captain Ren
    about: Leads the escort. Her own village is dry too.
    place: place-market
    notes: She would hand over the jar if anyone could get her brother out of the Governor's house.
  - id: npc-lu
    name: Noodle-seller Lu
    about: Sees everything, and owns the only cart that could block the street.
    place: place-market
  - id: npc-engineer
    name: Engineer Dao
    about: Made the jar, and cannot sleep for the sound of it.
    place: place-barge
    hidden: true
    notes: Break the jar and ninety days of rain fall at once. Only Dao knows how to open it slowly.
tags:
  - {id: tag-lanterns, bearer: place-market, text: Strings of paper lanterns}
  - {id: tag-crowd, bearer: place-market, text: "Thirsty, angry crowd"}
  - {id: tag-doubt, bearer: npc-captain, text: Doubts her orders}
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
handouts:
  - id: handout-auction
    name: Notice of auction
    text: |-
      **By order of the Governor**

      One monsoon, hardly used. To be sold in the capital at the new moon, jar included.

      *Farmers need not apply.*
