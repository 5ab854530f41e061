# What other words make of a place, tried in order, so that a later line can overrule an earlier.
# kit.py explains each field. The words for each kind of evidence are in ../vocabulary/.
- {given: indoors, of: [outdoors], becomes: bare-room, unless: open-land}
- {given: eating, of: [home, hall], becomes: inn}
- {given: many-beds, of: [home], becomes: dormitory}
- {given: fencing, of: [school, hall], becomes: courtyard}
- {given: crops, of: [manor], becomes: farm}
- {given: livestock, of: [fair, market], becomes: farm}
- {given: furnished, of: [camp], becomes: room, unless: open-land}
- {given: mansion, of: [home, hut], becomes: manor}
- {given: a-ship, of: [hut], becomes: cabin}
- {given: small-house, of: [home], becomes: hut}
- {given: fireside, of: [hut], becomes: home}
- {given: woodland, of: [road], becomes: forest}
- {given: coastal, of: [road], becomes: cliff}
- {given: hoard, of: [outdoors, cave], becomes: treasury}
- {given: sails, of: [mill], becomes: farm}
- {given: eastern, of: [chapel], becomes: temple}
- {given: stepped, of: [temple, tomb], becomes: pyramid}
- {given: graves, of: [gate], becomes: graveyard}
- {given: sunken, of: [river, deck], becomes: wreck}
- {given: tiny, of: [temple], becomes: shrine, unless: grand}
- {given: tea, of: [inn], becomes: teahouse, unless: ale}
- {given: rice, of: [fields, farm, outdoors], becomes: paddies}
- {given: pasture, of: [fields], becomes: meadow}
- {given: steaming, of: [stream, lake], becomes: hot-spring}
- {given: whitewashed, of: [temple], becomes: chapel}
- {given: a-tall-building, of: [outdoors, bare-room], becomes: tower}
- {given: barren, of: [meadow], becomes: outdoors}
- {given: a-battle, of: [outdoors, farm, fields, meadow], becomes: battlefield}
- {given: sandy, of: [outdoors, sea, road, meadow, crag], becomes: desert}
- {given: palms, of: [outdoors, deep-wood, desert, lake], becomes: oasis}
- {given: rainforest, of: [outdoors], becomes: jungle}
- {given: marshy, of: [outdoors, river, maze], becomes: swamp}
- {given: roads-meet, of: [outdoors, road, meadow], becomes: crossroads}
- {given: tall-trees, of: [outdoors, village, thatched-village, city, sanctuary, hall, home, hut], becomes: deep-wood}
- {given: cliff-face, of: [outdoors, home, road], becomes: cliff}
- {given: northern, of: [palace], becomes: fortress}
- {given: dyeing, of: [workshop, courtyard, outdoors, bare-room], becomes: dye-yard}
- {given: many-beds, of: [bedroom, room, bare-room, hall], becomes: dormitory}
- {given: the-sick, of: [dormitory, room, bare-room, hall, home], becomes: infirmary}
- {given: a-meal, of: [hall], becomes: dining-hall}
- {given: treasure, of: [bare-room, cellar], becomes: treasury}
- {given: wine, of: [treasury], becomes: cellar}
- {given: the-dead, of: [treasury, cellar], becomes: tomb}
- {given: books, of: [bare-room], becomes: library}
- {given: remedies, of: [bare-room], becomes: shop}
- {given: tools, of: [bare-room], becomes: workshop}
- {given: a-bed, of: [bare-room, room], becomes: bedroom}
- {given: papers, of: [bare-room], becomes: study}
- {given: stores, of: [bare-room], becomes: warehouse}
- {given: arms, of: [dormitory], becomes: barracks}
- {given: furnished, of: [bare-room], becomes: room}
- {given: lanterns, of: [fair], becomes: market}
- {given: carved-in-rock, of: [village, thatched-village, city], becomes: cliff}
- {given: frozen, of: [river, stream, lake], becomes: frozen-water}
- {given: frozen, of: [sea, shore, cold-shore, island, desert], becomes: glacier}
- {given: broadleaf, of: [forest], becomes: deep-wood}
- {given: conifers, of: [deep-wood], becomes: forest}
- {given: tropical, of: [forest, deep-wood], becomes: jungle}
- {given: bamboo, of: [forest, deep-wood, outdoors], becomes: bamboo}
- {given: dead-trees, of: [forest, deep-wood, jungle, orchard], becomes: dead-wood}
- {given: vegetables, of: [garden, courtyard], becomes: vegetable-garden}
- {given: fruit, of: [vegetable-garden, deep-wood], becomes: orchard}
- {given: stone-passages, of: [maze], becomes: tunnel}
- {given: hedges, of: [garden], becomes: maze}
- {given: ropes, of: [bridge], becomes: rope-bridge}
- {given: narrow-water, of: [river], becomes: stream}
- {given: falling-water, of: [canyon, cliff, river, stream, outdoors, pass], becomes: waterfall}
- {given: cold-coast, of: [shore, island], becomes: cold-shore}
- {given: palm-coast, of: [cold-shore], becomes: shore, unless: cold-coast}
- {given: lava, of: [mountain, pass, hilltop, outdoors, island, lake, river], becomes: volcano}
- {given: smithing, of: [mountain, pass, volcano, hilltop, cave, hall, workshop, bare-room, outdoors], becomes: forge}
- {given: dry, of: [village, thatched-village, street, square], becomes: dry-village}
- {given: afloat, of: [market, street, city, village, thatched-village], becomes: canal}
- {given: on-stilts, of: [village, thatched-village, canal, home, hut, harbour, market, outdoors], becomes: stilt-village}
- {given: thatched, of: [village], becomes: thatched-village}
- {given: snowy, of: [thatched-village], becomes: snowed-village}
- {given: abandoned, of: [home, hut, manor, farm], becomes: empty-house}
- given: ruined
  of: [fortress, temple, chapel, palace, city, village, thatched-village, street, sanctuary, manor, home, tower]
  becomes: ruin
- given: underground
  of: [outdoors, sea, lake, river, stream, city, village, thatched-village, market, forest, deep-wood, garden, palace, road,
    bare-room, hall, square]
  becomes: cave
- given: in-a-cave
  of: [outdoors, room, bare-room, hall, sanctuary, temple, lake, tunnel, palace, pass, garden, maze,
    kitchen]
  becomes: cave
- {given: in-the-sky, of: [outdoors, bare-room, island, city, fortress, palace, canal, deck, harbour], becomes: sky, unless: built-of-stone}
- {given: sunken, of: [temple, chapel, palace, city, village, thatched-village], becomes: sunken-hall}
- given: under-the-sea
  of: [outdoors, garden, forest, deep-wood, cave, sea]
  becomes: undersea
- given: under-the-sea
  of: [room, bare-room, tower, city, village, thatched-village, street, palace, fortress, hall, throne-room, temple, ruin,
    market]
  becomes: sunken-hall
