# One of our own playbooks, which is not from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
# A new hero is offered the first moves in the list, so a shaper's broad move comes first.
playbooks:
  - id: pearl-diver
    name: Pearl Diver
    introduction: >-
      I could swim before I could walk, and I still think walking is overrated. The sea has taken
      plenty from my family. In return, it comes when I call.
    names: [Nalu, Isamu, Little Eel, Grandmother Shoal]
    looks:
      - [salt-stiff hair, a swimmer's shoulders, twelve years old and never dry]
      - [a faded blue wrap, a cloak of fishing net, waves tattooed on both arms]
    chakras: [goes in too deep, mothers everyone, misses the sea, calm until the storm, cannot let go]
    gear:
      - [a gourd of sea water, a shell that is never quite empty]
      - [an oyster knife, a weighted net, a black pearl that is not for sale]
    stats:
      - {natural: 2, hot: 0, solid: -1, keen: 0, fluid: 1}
      - {natural: 2, hot: -1, solid: 1, keen: 0, fluid: 0}
    fortune: 2
    starting_moves: 2
    moves:
      - id: draw-the-tide
        name: Draw the Tide
        stat: natural
        text: >-
          You shape water in any way that you describe. Raise a wave, bend or throw a stream, freeze
          it to ice or spread it as mist.
        full:
          text: The water does it, and flows back to your hand for more.
          effects:
            - &tide {kind: tag, place: either, text: "What has {roller}'s water done? Name the Tag.", example: Slick with ice}
            - {kind: bonus}
        partial:
          text: The water does it, but every tide goes out again.
          choose: 1
          effects: [*tide]
        options:
          - {id: ebb, text: "It lasts only a moment, with no Tag", instead: true}
          - id: undertow
            text: It drags you along
            effects: [{kind: trouble, to: mc, text: "Where does the water leave {roller}?", example: Half drowned}]
          - id: run-dry
            text: It uses all the water here
            effects: [{kind: tag, place: here, text: "{roller} has used up the water. How is the place now?", example: Not a drop left}]
      - id: one-long-breath
        name: One Long Breath
        stat: solid
        text: You dive or swim down deep, to find what lies at the bottom.
        full:
          text: You come up with what you went for, and something that nobody knew was there.
          effects: [&sunken {kind: detail, text: "What else did {roller} find down there?", example: A flooded tunnel runs under the wall.}]
        partial: {text: "You have what you went for. Your chest is burning, and something glints further down.", choose: 1}
        options:
          - {id: surface, text: Go up for air}
          - id: deeper
            text: Go deeper
            effects:
              - *sunken
              - {kind: stand-fast, text: "{roller} has to {stand-fast} to reach the air again."}
      - id: slip-the-net
        name: Slip the Net
        stat: fluid
        aimed: true
        text: You twist out of a grip, a rope or a trap, like an eel.
        full:
          text: You are free, and someone else is caught in your place.
          effects: [{kind: tag, text: "{roller} turns the trap on {target}. Name the Tag.", example: All tangled up}]
        partial:
          text: You are free, but something of yours stays in the net.
          effects: [{kind: detail, text: "What does {roller} leave behind?", example: They have my mother's necklace.}]
      - id: what-the-river-saw
        name: What the River Saw
        stat: keen
        text: You taste the water of a river, a well or the rain, to learn where it has been.
        full: {text: Water forgets nothing., choose: 2}
        partial:
          text: It tells you, and leaves you with a feeling that is not yours.
          choose: 1
          effects: [{kind: trouble, to: mc, text: "What feeling does the water leave in {roller}?", example: A stranger's grief}]
        options:
          - {id: crossed, text: "Who last touched this water?"}
          - {id: upstream, text: "What is wrong upstream?"}
          - {id: thrown-in, text: "What was thrown in?"}
      - id: grit-into-pearl
        name: Grit into Pearl
        counter: Pearls
        text: >-
          When you forgive someone who hurt you, add a Pearl. Spend one to wash a Tag away from
          anyone you can touch.
      - id: share-a-breath
        name: Share a Breath
        text: Anyone who holds your hand can breathe and talk under water. So can anyone who holds theirs.
    backstory:
      - {kind: oath, text: "You pulled one of them out of the water, but not what they were carrying. What did you swear?", example: I will get back what you lost.}
      - {kind: respects, text: "Who cannot swim, and jumped in after you anyway?"}
    improvements:
      - {id: stat, kind: stat, text: Raise a stat by one}
      - {id: second-stat, kind: stat, text: Raise another stat by one}
      - {id: fortune, kind: fortune, text: Raise your maximum Fortune by one}
      - {id: move, kind: move, text: Learn a move}
      - {id: second-move, kind: move, text: Learn another move}
      - {id: third-move, kind: move, text: Learn a third move}
      - {id: boat, kind: other, text: Gain a boat that finds its own way home}
      - {id: other, kind: other, text: "Gain an ally, a title or a home", repeats: true}
