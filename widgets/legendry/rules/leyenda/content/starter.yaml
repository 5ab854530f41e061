# A pack of Scenarios for Leyenda. Type over the examples, then run `legendry check` on this file.
# A Scenario needs a name, a community, a premise and one Background: the rest can be left out.
# Indent with spaces, and put quotes around text that has a colon or a # in it.
scenarios:
  - name: The Last Lighthouse
    # For whoever is choosing what to play.
    pitch: A salt-stained tale of duty. Two Acts.
    # Long text can follow `>-`, on as many indented lines as it takes.
    introduction: >-
      The people of Gannet Rock have kept the light for three hundred years, and no ship has
      come by in forty. Tonight there is oil for one more winter, and a sail on the horizon.
    community: Gannet Rock
    principles:
      - The light never goes out
      - What the sea brings is shared
    # The question that the legend answers.
    premise: Is a duty worth keeping when nobody needs it kept?
    special_rules: At each Interlude, the Chorus names something that is burned to feed the light.
    # Only the Director sees these, the prompts, and the notes on NPCs.
    secrets: The ship has come to take everyone away.
    # Each player picks a Background, and then one item from each of its lists.
    backgrounds:
      - name: Lamp-trimmer
        about: You climb the two hundred steps every dusk.
        names: [Isa, Maddoc]
        origins: [I was born on the top step, I washed up here in a barrel]
        traits: [I can see through any fog, I have not slept in years]
        drives: [Keep the light burning, See the mainland once]
        bonds: [You held the ladder, I know what you threw in the sea]
        # Optional: the dice that a player starts from.
        dice: {consensus: d6, practice: d10, ritual: d8, violence: d4}
      - name: Beachcomber
        about: Everything you own was somebody else's first.
        origins: [My family lit false fires]
        traits: [The tide brings whatever I ask for]
        drives: [Be rich for one day]
        bonds: ["I found your ring, and kept it"]
    # Scenes that the Director can open. The NPCs named enter with them.
    prompts:
      - name: A boat at the steps
        about: A stranger in a fine coat ties up, and asks who is in charge of the ruin.
        npcs: [Captain Orrin]
    npcs:
      - name: Captain Orrin
        about: Polite, and in a hurry.
        notes: She was born here.
        # An important NPC may decline Influence.
        important: yes
