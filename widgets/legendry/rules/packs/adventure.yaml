# An adventure, for either game. Type over the examples, then run `legendry check` on this file.
# A scene needs only a name and something to read. All the rest may be left out.
# All of it stays hidden from the players until you reveal it.
# Indent with spaces, and put quotes around text that has a colon or a # in it.
adventures:
  - name: The Toll Bridge
    # Any text may be given in several languages.
    pitch:
      en: One bridge, one keeper, and a river that wants its bed back.
      es: Un puente, un guarda y un río que quiere recuperar su cauce.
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
        wants: To keep the bridge standing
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
      - name: The cellar fills
        steps: 4
        # The scene or the ending that the story goes to when the clock is full.
        when_full: Swept away
    handouts:
      - name: The table of tolls
        text: |-
          Carts, two coins. Walkers, one coin.

          **No questions about the noise.**

    # The story opens with the first scene.
    scenes:
      - name: At the toll house
        place: The bridge at Two Willows
        # What is read out on arriving. Each passage is text, or text with what happens.
        read:
          - A lamp, a ledger, and a bar across the road. Something gurgles under the floor.
          - by: Toll-keeper Bram
            read: Read the sign, and pay up.
            hands_out: The table of tolls
        here: [Toll-keeper Bram]
        close_look: The sand on the floor is fresh.
        # What happens when the players are stuck.
        stalls:
          - read: A heron walks in, and stares hard at the trapdoor.
            brings: A very patient heron
        # What a hero may try, and what comes of it. Let a failure move the story on too.
        approaches:
          - try: Ask why his boots are wet
            target: Toll-keeper Bram
            # Legend of the Elements rolls the move. Leyenda uses the class and the difficulty.
            move: Speak Honorably
            class: influence
            difficulty: 4
            success:
              read: He looks at {hero} for a long time, and lifts the trapdoor.
              # A fact, in your own words, that `when` and `unless` can ask about later.
              remember: Bram trusts you
              to: The cellar
            failure:
              read: He stands on the trapdoor. You find the coal chute, but it takes a while.
              clock: The cellar fills
              to: The cellar
          # With only `then`, nobody rolls.
          - try: Pay, and slip round the back
            then: {read: The cellar door is ajar., to: The cellar}
      - name: The cellar
        read:
          - Behind a wall of wet sacks, a whole river is holding its breath.
          - when: Bram trusts you
            read: Bram holds up the lamp, and shows you the old sluice.
        approaches:
          - try: Haul the sluice open
            move: Move With Intention
            class: eliminate
            difficulty: 6
            success: {read: The river pours out under the bridge., to: The bridge holds}
            partial:
              read: It opens, and takes you with it as far as the willows.
              tag: Soaked through
              to: The bridge holds
            failure: {read: "The handle comes off, and the water climbs.", clock: The cellar fills}
        # Ways on that are always open.
        leads_to: [At the toll house]
    endings:
      - name: The bridge holds
        read: By morning there is a river under the bridge, and the toll is worth paying.
      - name: Swept away
        read: There is a ferry here now. Bram rows it.
