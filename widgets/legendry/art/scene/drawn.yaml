# Scenes drawn for the shipped stories, each with a file in drawn/. Its motif and land are the
# nearest that the kit has. Ids are saved with tables: never rename one.

# The Stolen Monsoon
night-market:
  parts: {motif: market, mood: night, land: karst}
  uses: [mood, weather]
governors-barge:
  parts: {motif: river, mood: dusk, land: karst}
  uses: [mood, weather]
water-garden:
  parts: {motif: garden, mood: dawn, land: karst}
  uses: [mood, weather]
aqueduct-top:
  parts: {motif: bridge, mood: night, land: karst}
  uses: [mood, weather]
riverbed-shrine:
  parts: {motif: temple, mood: ember, land: mesas}
  uses: [mood, weather]
rain-breaks:
  parts: {motif: city, mood: storm, land: karst}
  uses: [mood, weather]

# The Winter Guest
highfold:
  parts: {motif: snowed-village, mood: frost, land: peaks}
  uses: [mood, weather]

# Her Worship the Goat
little-pother:
  parts: {motif: village, mood: noon, land: hills}
  uses: [mood, weather]

# Eight Strokes Owing
strokes-monastery:
  parts: {motif: temple, mood: night, land: peaks}
  uses: [mood, weather]
strokes-belfry:
  parts: {motif: tower, mood: night, land: peaks}
  uses: [mood, weather]
strokes-foundry:
  parts: {motif: forge, mood: ember, land: peaks}
  uses: [mood, weather]
strokes-avalanche:
  parts: {motif: mountain, mood: dawn, land: peaks}
  uses: [mood, weather]

# A Light for the Road
pot-salt-ship:
  parts: {motif: desert, mood: dusk, land: mesas}
  uses: [mood, weather]
pot-flamingos:
  parts: {motif: lake, mood: dusk, land: plain}
  uses: [mood, weather]
pot-salt-edge:
  parts: {motif: cliff, mood: dusk, land: mesas}
  uses: [mood, weather]
pot-treetops:
  parts: {motif: jungle, mood: dawn, land: haze}
  uses: [mood, weather]
pot-dam:
  parts: {motif: waterfall, mood: night, land: plain}
  uses: [mood, weather]
pot-wave:
  parts: {motif: sea, mood: storm, land: plain, weather: rain}
  uses: [mood, weather]
pot-cold-island:
  parts: {motif: snowed-village, mood: frost, land: hills, weather: snow}
  uses: [mood, weather]
pot-rekindled:
  parts: {motif: shore, mood: frost, land: hills, weather: sparks}
  uses: [mood, weather]

# The Town That Tiptoed
tiptoe-town:
  parts: {motif: village, mood: dusk, land: peaks}
  uses: [mood, weather]
pot-mirage:
  parts: {motif: city, mood: noon, land: mesas}
  uses: [mood, weather]
pot-drowned-forest:
  parts: {motif: swamp, mood: dawn, land: haze}
  uses: [mood, weather]
pot-turtle:
  parts: {motif: island, mood: dawn, land: plain}
  uses: [mood, weather]

# Clear Water
clear-water-bow:
  parts: {motif: sea, mood: dusk, land: plain}
  uses: [mood, weather]
clear-water-lagoon:
  parts: {motif: shore, mood: noon, land: plain}
  uses: [mood, weather]
clear-water-wreck:
  parts: {motif: undersea, mood: noon, land: plain}
  uses: [mood, weather]
clear-water-lamps:
  parts: {motif: shore, mood: night, land: plain}
  uses: [mood, weather]
clear-water-rope:
  parts: {motif: shore, mood: ember, land: plain}
  uses: [mood, weather]
clear-water-adrift:
  parts: {motif: sea, mood: night, land: plain}
  uses: [mood, weather]
clear-water-skiff:
  parts: {motif: sea, mood: noon, land: plain}
  uses: [mood, weather]
clear-water-quay:
  parts: {motif: harbour, mood: dawn, land: plain}
  uses: [mood, weather]
clear-water-moorings:
  parts: {motif: shore, mood: dusk, land: plain}
  uses: [mood, weather]

# Eight Strokes Owing
strokes-monastery:
  parts: {motif: temple, mood: night, land: peaks}
  uses: [mood, weather]
strokes-belfry:
  parts: {motif: tower, mood: night, land: peaks}
  uses: [mood, weather]
strokes-foundry:
  parts: {motif: forge, mood: ember, land: peaks}
  uses: [mood, weather]
strokes-avalanche:
  parts: {motif: mountain, mood: dawn, land: peaks}
  uses: [mood, weather]
strokes-window:
  parts: {motif: study, mood: frost, land: peaks}
  uses: [mood, weather]
strokes-room:
  parts: {motif: bedroom, mood: night, land: peaks}
  uses: [mood, weather]
strokes-gate:
  parts: {motif: gate, mood: frost, land: peaks}
  uses: [mood, weather]
strokes-ledge:
  parts: {motif: sanctuary, mood: ember, land: peaks}
  uses: [mood, weather]

# The Town That Tiptoed
tiptoe-town:
  parts: {motif: village, mood: dusk, land: peaks}
  uses: [mood, weather]
tiptoe-face:
  parts: {motif: hilltop, mood: night, land: peaks}
  uses: [mood, weather]
tiptoe-rising:
  parts: {motif: mountain, mood: dawn, land: peaks}
  uses: [mood, weather]
tiptoe-hat:
  parts: {motif: sky, mood: dusk, land: peaks}
  uses: [mood, weather]
tiptoe-bakery:
  parts: {motif: kitchen, mood: ember, land: hills}
  uses: [mood, weather]
tiptoe-hiccups:
  parts: {motif: rooftops, mood: night, land: peaks}
  uses: [mood, weather]
tiptoe-loud:
  parts: {motif: village, mood: noon, land: peaks}
  uses: [mood, weather]
