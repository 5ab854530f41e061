id: leyenda
name: Leyenda
gm: Director
kind: Folk legend
blurb: Heroes strive, a Chorus watches, and even failure can be legendary.
ready_made: "The Winter Guest: three villagers, one law of welcome, and a visitor who will not leave."
credit: Leyenda is by Marcos Omar Cabobianco, with rules developed with Martín van Houtte (Mito Editorial, 2022).
components: [TestWizard, ChorusPrompts]
roles:
  chorus: "Speaks for the community, and rolls no dice"
