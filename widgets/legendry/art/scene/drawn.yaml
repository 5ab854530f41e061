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
