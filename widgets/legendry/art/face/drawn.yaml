# Fixed faces for the shipped stories. Ids are saved with tables: never rename one.
# A part left out takes its first option.

# The Stolen Monsoon
suyin:
  parts: {form: person, colour: vermilion, head: fine, skin: golden, hair: ponytail,
    hair-colour: black, eye: open, collar: scarf, trim: ivory}
borro:
  parts: {form: person, colour: amber, head: broad, skin: tan, hair: bandana,
    hair-colour: black, beard: full, eye: stern, collar: wrap, trim: red}
oshi:
  parts: {form: person, colour: plum, age: old, head: round, skin: golden,
    hair: bun, hair-colour: white, eye: smiling, collar: wrap, trim: teal, extra: earring}
tam-go-between:
  parts: {form: person, colour: jade, head: round, skin: fair, hair: straw-hat,
    hair-colour: black, eye: open, collar: cape, trim: gold}
ren:
  parts: {form: person, colour: sky, head: fine, skin: tan, hair: helmet,
    hair-colour: black, eye: stern, collar: armour, trim: scarlet}
lu:
  parts: {form: person, colour: lime, age: old, head: broad, skin: golden,
    hair: bandana, hair-colour: white, beard: moustache, eye: smiling, collar: scarf, trim: ivory}
dao:
  parts: {form: person, colour: teal, head: hooked, skin: fair, hair: scholar-cap,
    hair-colour: charcoal, eye: open, collar: wrap, trim: ivory, extra: spectacles}
governor:
  parts: {form: person, colour: violet, head: broad, skin: fair, hair: winged-cap,
    hair-colour: black, beard: moustache, eye: shut, collar: fleece, trim: teal}

# The Winter Guest
ysolde:
  parts: {form: person, colour: rose, head: fine, skin: fair, hair: braid,
    hair-colour: blond, eye: open, collar: wrap, trim: red}
anselm:
  parts: {form: person, colour: indigo, head: long, skin: golden, hair: balding,
    hair-colour: brown, beard: whiskers, eye: smiling, collar: cloak, trim: gold}
marit:
  parts: {form: person, colour: rose, head: round, skin: tan, hair: headscarf,
    hair-colour: black, eye: smiling, collar: wrap, trim: ivory}
tam-herder:
  parts: {form: person, colour: jade, head: broad, skin: tan, hair: fur-hat,
    hair-colour: black, eye: open, collar: fleece, trim: navy}
gudrun:
  parts: {form: person, colour: wine, head: hooked, skin: fair, hair: braid,
    hair-colour: ginger, eye: stern, collar: fleece, trim: navy, extra: scar}
col:
  parts: {form: person, colour: jade, head: snub, skin: fair, hair: shaggy,
    hair-colour: blond, eye: wide, collar: scarf, trim: scarlet, extra: freckles}
wren:
  parts: {form: person, colour: amber, head: round, skin: dark, hair: curls,
    hair-colour: black, eye: open, collar: scarf, trim: scarlet}
osric:
  parts: {form: person, colour: amber, age: old, head: long, skin: tan,
    hair: hood, hair-colour: grey, beard: long, eye: shut, collar: cloak, trim: red}
ilka:
  parts: {form: person, colour: vermilion, head: snub, skin: golden, hair: bob,
    hair-colour: black, eye: wide, collar: beads, trim: gold}
perrin:
  parts: {form: person, colour: indigo, head: hooked, skin: golden, hair: feathered,
    hair-colour: brown, beard: goatee, eye: sly, collar: scarf, trim: red}
sabeth:
  parts: {form: person, colour: wine, head: fine, skin: dark, hair: locs,
    hair-colour: black, eye: sly, collar: cloak, trim: gold, extra: earring}
lucan:
  parts: {form: person, colour: vermilion, head: long, skin: fair, hair: flat-cap,
    hair-colour: charcoal, beard: moustache, eye: weary, collar: coat, trim: navy}
garrick:
  parts: {form: person, colour: slate, head: broad, skin: fair, hair: shaggy,
    hair-colour: auburn, beard: full, eye: stern, collar: cape, trim: ice}
winter:
  parts: {form: person, colour: sky, age: old, head: hooked, skin: icy,
    hair: hood, hair-colour: white, eye: shut, collar: wrap, trim: ice}
aud:
  parts: {form: person, colour: violet, age: old, head: hooked, skin: golden,
    hair: headscarf, hair-colour: grey, eye: weary, collar: cloak, trim: navy}
pia:
  parts: {form: person, colour: lime, age: child, head: round, skin: fair,
    hair: bunches, hair-colour: auburn, eye: wide, collar: scarf, trim: scarlet, extra: freckles}
castellane:
  parts: {form: person, colour: plum, head: long, skin: tan, hair: feathered,
    hair-colour: black, beard: goatee, eye: smiling, collar: ruff, trim: purple}
spring:
  parts: {form: person, colour: teal, head: snub, skin: green, hair: wreath,
    hair-colour: green, eye: stern, collar: cape, trim: moss}

# Her Worship the Goat
prudence:
  parts: {form: person, colour: teal, head: fine, skin: tan, hair: bun,
    hair-colour: black, eye: wide, collar: coat, trim: ivory, extra: spectacles}
tibbs:
  parts: {form: person, colour: sky, age: old, head: round, skin: fair,
    hair: balding, hair-colour: grey, beard: moustache, eye: weary, collar: coat, trim: navy, extra: spectacles}
odile:
  parts: {form: person, colour: rose, head: snub, skin: dark, hair: bob,
    hair-colour: black, eye: sly, collar: scarf, trim: ivory, extra: earring}
dob:
  parts: {form: person, colour: lime, head: broad, skin: fair, hair: flat-cap,
    hair-colour: brown, eye: smiling, collar: scarf, trim: red}
hettie:
  parts: {form: person, colour: amber, head: round, skin: golden, hair: headscarf,
    hair-colour: auburn, eye: smiling, collar: cape, trim: red, extra: freckles}
amos:
  parts: {form: person, colour: vermilion, age: old, head: hooked, skin: tan,
    hair: straw-hat, hair-colour: white, beard: long, eye: smiling, collar: cape, trim: gold}
hortense:
  parts: {form: person, colour: plum, age: old, head: hooked, skin: fair,
    hair: grand-hat, hair-colour: grey, eye: shut, collar: beads, trim: purple}
bunce:
  parts: {form: person, colour: indigo, head: broad, skin: golden, hair: tricorn,
    hair-colour: ginger, beard: whiskers, eye: stern, collar: coat, trim: gold}
quill:
  parts: {form: person, colour: teal, head: long, skin: dark, hair: curls,
    hair-colour: grey, beard: goatee, eye: open, collar: coat, trim: red, extra: monocle}
vane:
  parts: {form: person, colour: slate, head: long, skin: golden, hair: top-hat,
    hair-colour: black, eye: sly, collar: coat, trim: red}
mayor-clover:
  parts: {form: goat, colour: jade}
  uses: [colour]
grubb:
  parts: {form: person, colour: wine, head: broad, skin: fair, hair: balding,
    hair-colour: charcoal, beard: whiskers, eye: weary, collar: ruff, trim: navy}
queen:
  parts: {form: person, colour: violet, age: old, head: fine, skin: tan,
    hair: crown, hair-colour: grey, eye: sly, collar: fleece, trim: ivory, extra: earring}

# Any game of Leyenda
chorus:
  parts: {form: crowd, colour: indigo}
  uses: []

# A Light for the Road
pot-radiance:
  parts: {form: fire-spirit, colour: amber}
  uses: [colour]
pot-smoky:
  parts: {form: fire-spirit, colour: indigo}
  uses: [colour]
pot-catfish:
  parts: {form: fish, colour: indigo}
  uses: [colour]
