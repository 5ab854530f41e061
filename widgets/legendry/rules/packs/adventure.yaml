# An adventure, for either game. Type over the examples, then run `legendry check` on this file.
# Only names are needed. All of it stays hidden from the players until you reveal it.
# Indent with spaces, and put quotes around text that has a colon or a # in it.
adventures:
  - name: The Toll Bridge
    places:
      - name: The bridge at Two Willows
        # What everyone can tell, once they are there.
        about: A fine stone bridge over a river that moved away years ago. The toll has doubled.
        secret: The river is under the toll house, and wants out.
        tags: [A long queue of carts]
        # Optional. Parts that are left out are picked from the name and the description.
        art: {motif: bridge, mood: dawn}
    people:
      - name: Toll-keeper Bram
        # Optional: she, he, they, or any other words.
        pronouns: he
        about: Wet to the knees, on a dry day.
        secret: He spends the tolls on sandbags.
        place: The bridge at Two Willows
        art: {hair: flat-cap, eye: weary}
      - name: A very patient heron
    plots:
      - name: The river comes home
        steps: 3
        # Text after `|-` keeps its line breaks.
        notes: |-
          1. The well overflows.
          2. Fish turn up in the cellar.
          3. The toll house floats off.
    clocks:
      - name: The queue loses its temper
        steps: 4
    handouts:
      - name: The table of tolls
        text: |-
          Carts, two coins. Walkers, one coin.

          **No questions about the noise.**
