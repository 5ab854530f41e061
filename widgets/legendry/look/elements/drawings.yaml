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
