id: tags-and-fortune
name: Tags and Fortune
text: There are no hit points. Harm and hindrance are a few words stuck to a person or a place.
entries:
  - id: tags
    name: Tags
    in_a_line: "A Tag is a fact about someone, or a place (an Environment Tag). With {chi}, it improves a roll."
    standing: game rule
    page: "16"
    text: >-
      A Tag is a short phrase on a character, and always bad news or a complication for them. Moves
      and the MC hand them out, and {chi} upgrades depend on them.
    related: [severity, fortune, tag-upgrade]
  - id: environment-tags
    name: Environment Tags
    standing: game rule
    page: "16"
    text: An Environment Tag says how a place is right now. It need not be good or bad.
    related: [tag-upgrade]
  - id: severity
    name: Mild, Moderate and Severe
    in_a_line: "A hero's harm is Tags: Mild, then Moderate, then Severe, which may take you out of a fight."
    standing: game rule
    page: "16"
    text: >-
      Tags on a player character get worse as they pile up: first Mild, then Moderate, then Severe.
      Word each to suit. A Mild one barely limits what you can do; a Severe one may put you out of
      the fight.
    choices:
      - {id: mild, text: Mild}
      - {id: moderate, text: Moderate}
      - {id: severe, text: Severe}
  - id: death
    name: Death
    standing: game rule
    page: "16"
    text: A player character dies only if their player agrees that nothing would make a better story.
  - id: fortune
    name: Fortune
    in_a_line: "Spend {fortune.cost} Fortune and a Tag misses you. Fortune refills each session."
    standing: game rule
    page: "17"
    text: >-
      About to be Tagged? Spend {fortune.cost} Fortune and the Tag does not stick. The event itself
      is not cancelled: tell how you come through it unmarked.
    numbers: {cost: 1}
    related: [fortune-refill]
  - id: fortune-refill
    name: A new session
    standing: game rule
    page: "17"
    text: Every session opens with everyone's {fortune} full again.

  - id: tag-slots
    name: Which slot a Tag takes
    standing: our ruling
    text: >-
      The mildest one that is free; the others do not slide down when one is cleared. With all three
      full it is another Severe, and the player says whether they are out. Social Tags and repeats
      take a slot too. NPCs have no slots: the MC says when they are beaten.
    related: [severity]
  - id: clearing-tags
    name: Getting rid of a Tag
    standing: our ruling
    text: A Tag subtracts nothing from a roll. Clear it when the story has dealt with it; the end of each session reminds you.
    related: [tags]
  - id: places-remember
    name: Places keep their Tags
    standing: our ruling
    text: An Environment Tag stays with its place when the scene moves on, and is there when you return.
    related: [environment-tags]
  - id: fortune-timing
    name: When Fortune works
    standing: our ruling
    text: >-
      Only as the Tag arrives, at the same price for any severity. It does nothing about older Tags
      or Environment Tags, and an attacker who paid Chi gets none back.
    related: [fortune]
  - id: sessions-by-hand
    name: The MC starts the session
    standing: our ruling
    text: Opening the page refills nothing. A raised maximum is filled at the next session.
    related: [fortune-refill]
