id: leyenda
name: Leyenda
gm: Director
blurb: Tell the legend of a community and the question that tests it. Heroes strive, a Chorus watches, and even failure can be legendary.
ready_made: "The Winter Guest: three villagers, one law of welcome, and a visitor who will not leave."
credit: Leyenda is by Marcos Omar Cabobianco, with rules developed with Martín van Houtte (Mito Editorial, 2022).
dice: [[5, 8], [11, 12]]
