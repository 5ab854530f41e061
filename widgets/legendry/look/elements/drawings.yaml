# Which drawing goes with each of our own names, in English.
cover: governors-barge
by_name:
  "The Stolen Monsoon": {drawn: governors-barge}
  "The night market under the aqueduct": {drawn: night-market}
  "The Governor's barge": {drawn: governors-barge}
  "The Governor's water garden": {drawn: water-garden}
  "The top of the aqueduct": {drawn: aqueduct-top}
  "The shrine in the riverbed": {drawn: riverbed-shrine}
  "The roofs of the city": {drawn: rain-breaks}
  "Suyin": {drawn: suyin}
  "Borro": {drawn: borro}
  "Auntie Oshi": {drawn: oshi}
  "Tam": {drawn: tam-go-between}
  "Captain Ren": {drawn: ren}
  "Noodle-seller Lu": {drawn: lu}
  "Engineer Dao": {drawn: dao}
  "The Governor": {drawn: governor}
  "Notice of auction": {en: auction-notice, es: auction-notice-es}
  "Madam Quan": {form: person, colour: wine, age: adult, head: long, skin: fair, hair: bun,
    hair-colour: black, beard: none, eye: sly, collar: beads, trim: gold, extra: earring}
  "Jin": {form: person, colour: indigo, age: adult, head: fine, skin: tan, hair: topknot,
    hair-colour: black, beard: none, eye: open, collar: wrap, trim: moss, extra: none}
  "Sluice-keeper Mei": {form: person, colour: slate, age: old, head: snub, skin: tan, hair: headscarf,
    hair-colour: grey, beard: none, eye: stern, collar: coat, trim: teal, extra: pipe}
  "Abbot Po": {form: person, colour: rose, age: child, head: round, skin: golden, hair: straw-hat,
    hair-colour: black, beard: none, eye: wide, collar: beads, trim: red, extra: none}
  "The Monsoon": {form: dragon, colour: sky, trim: ice}
