# The parts of a face, in the order that they are picked. kit.py explains each field.
# Option ids are saved with tables: never rename one.
# A code holds the place of each option: add a new one last, at weight 0, so that no picture changes.
# The words that call for each are in ../vocabulary/.
form:
  label: Kind of being
  options:
    person: {label: Person}
    goat:
      label: Goat
      many: goats
      <<: &animal {weight: 0, subject: true, uses: [colour, hair-colour]}
      leans: {hair-colour: [white, grey, brown]}
    wolf:
      label: Wolf
      many: pack
      <<: *animal
      leans: {hair-colour: [charcoal, brown, ginger]}
    cat:
      label: Cat
      <<: *animal
      leans: {hair-colour: [charcoal, ginger, black, grey]}
    bird:
      label: Bird
      many: flock
      <<: *animal
      leans: {hair-colour: [black, charcoal, brown, auburn]}
    bear:
      label: Bear
      <<: *animal
      leans: {hair-colour: [brown, auburn, charcoal]}
    horse:
      label: Horse
      many: horses
      <<: *animal
      leans: {hair-colour: [brown, auburn, charcoal, grey]}
    dragon:
      label: Dragon
      weight: 0
      subject: true
      uses: [colour, trim]
      leans: {trim: [red, teal, navy, moss, purple]}
    spirit:
      label: Spirit
      weight: 0
      subject: true
      uses: [colour]
    crowd:
      label: Crowd
      weight: 0
      subject: true
      uses: [colour]
    emblem:
      label: Emblem
      <<: &plain {weight: 0, subject: true, uses: [colour]}
    dog:
      label: Dog
      many: pack
      <<: *animal
      leans: {hair-colour: [brown, ginger, blond, charcoal]}
    fox:
      label: Fox
      <<: *animal
      leans: {hair-colour: [ginger]}
      avoids: {colour: [vermilion, amber]}
    boar:
      label: Boar
      <<: *animal
      leans: {hair-colour: [brown, charcoal, auburn]}
    ox:
      label: Ox
      many: cattle
      <<: *animal
      leans: {hair-colour: [brown, auburn, charcoal]}
    deer:
      label: Deer
      many: deer-herd
      <<: *animal
      leans: {hair-colour: [ginger, auburn]}
      avoids: {colour: [vermilion, amber]}
    monkey:
      label: Monkey
      <<: *animal
      leans: {hair-colour: [brown, auburn, charcoal]}
    rat:
      label: Rat
      <<: *animal
      leans: {hair-colour: [charcoal, brown, grey]}
    rabbit:
      label: Rabbit
      <<: *animal
      leans: {hair-colour: [white, grey, brown]}
    tiger:
      label: Tiger
      <<: *plain
      avoids: {colour: [vermilion, amber]}
    snake:
      label: Snake
      <<: &trimmed {weight: 0, subject: true, uses: [colour, trim]}
      leans: {trim: [moss, teal, navy, purple, red]}
    fish:
      label: Fish
      <<: *trimmed
      leans: {trim: [teal, navy, red, purple]}
    frog:
      label: Frog
      <<: *plain
      avoids: {colour: [jade, lime]}
    turtle:
      label: Turtle
      <<: *plain
      avoids: {colour: [jade, lime]}
    spider:
      label: Spider
      <<: *plain
      avoids: {colour: [wine, indigo]}
    insect:
      label: Insect
      <<: *trimmed
      leans: {trim: [red, teal, moss, purple]}
    owl:
      label: Owl
      <<: *animal
      leans: {hair-colour: [brown, auburn, charcoal]}
    elephant:
      label: Elephant
      <<: *plain
      avoids: {colour: [slate]}
    monster:
      label: Monster
      <<: *trimmed
      leans: {trim: [moss, purple, navy, red, teal]}
    ghost:
      label: Ghost
      <<: *plain
    skeleton:
      label: Skeleton
      <<: *plain
    golem:
      label: Golem
      <<: *plain
      avoids: {colour: [slate]}
    tree-spirit:
      label: Tree spirit
      <<: *plain
      avoids: {colour: [jade]}
    soldiers:
      label: Soldiers
      <<: *plain
    children:
      label: Children
      <<: *plain
    pack:
      label: Pack of beasts
      <<: *plain
      avoids: {colour: [slate]}
    rogues:
      label: Band of rogues
      <<: *plain
    pair:
      label: Two people
      <<: *plain
    pair-of-children:
      label: Two children
      <<: *plain
    women:
      label: Group of women
      <<: *plain
    elders:
      label: Group of elders
      <<: *plain
    fire-spirit:
      label: Fire spirit
      <<: *plain
      avoids: {colour: [vermilion, amber]}
    water-spirit:
      label: Water spirit
      <<: *plain
      avoids: {colour: [teal, sky]}
    swarm:
      label: Swarm
      <<: *plain
      avoids: {colour: [amber]}
    flock:
      label: Flock of birds
      <<: *plain
    old-women:
      label: Group of old women
      <<: *plain
    old-pair:
      label: Two old people
      <<: *plain
    horses:
      label: Herd of horses
      <<: *plain
    cattle:
      label: Herd of cattle
      <<: *plain
    goats:
      label: Herd of goats
      <<: *plain
    deer-herd:
      label: Herd of deer
      <<: *plain
    merfolk:
      label: Merfolk
      <<: *plain
      avoids: {colour: [teal, sky, jade]}
    goblin:
      label: Goblin
      <<: *plain
      avoids: {colour: [jade, lime]}
    troll:
      label: Troll
      <<: *plain
      avoids: {colour: [slate, jade]}
    undead:
      label: Walking dead
      <<: *plain
      avoids: {colour: [slate]}
    water-imp:
      label: Water imp
      <<: *plain
      avoids: {colour: [jade, lime, teal]}
    fairy:
      label: Fairy
      <<: *plain
    weasel:
      label: Weasel or otter
      <<: *animal
      leans: {hair-colour: [brown, auburn]}
    badger:
      label: Badger
      <<: *plain
      avoids: {colour: [slate]}
    lion:
      label: Lion
      <<: *plain
      avoids: {colour: [amber, vermilion]}
    lizard:
      label: Lizard or crocodile
      <<: *plain
      avoids: {colour: [jade, lime]}
    octopus:
      label: Octopus
      <<: *plain
      avoids: {colour: [plum, wine, violet, rose]}
    hen:
      label: Hen or rooster
      <<: *plain
      avoids: {colour: [vermilion, wine]}
    bat:
      label: Bat
      <<: *plain
      avoids: {colour: [indigo, wine]}
    seal:
      label: Seal
      <<: *plain
      avoids: {colour: [slate, sky]}
    whale:
      label: Whale
      <<: *plain
      avoids: {colour: [indigo, sky, slate]}
    camel:
      label: Camel or llama
      <<: *plain
      avoids: {colour: [amber]}
    crab:
      label: Crab
      <<: *plain
      avoids: {colour: [vermilion, wine, rose]}
    sun:
      label: Sun
      <<: *plain
      avoids: {colour: [amber, lime]}
    moon:
      label: Moon
      <<: *plain
      leans: {colour: [indigo, violet, slate]}
    scarecrow:
      label: Scarecrow
      <<: *plain
      avoids: {colour: [amber]}
    hedgehog:
      label: Hedgehog
      <<: *plain
    squirrel:
      label: Squirrel
      <<: *plain
      avoids: {colour: [vermilion, amber]}
    snail:
      label: Snail
      <<: *plain
      avoids: {colour: [amber, lime]}
    butterfly:
      label: Butterfly
      <<: *plain
      avoids: {colour: [amber, vermilion]}
    leopard:
      label: Leopard or jaguar
      <<: *plain
      avoids: {colour: [amber, lime]}

# Each is unlike the next, since a face that must change colour takes the next free one.
colour:
  label: Colour
  options:
    vermilion:
      label: Vermilion
      paint: {ground: "#e0583a", cloth: "#5e2518"}
      inks: ["#b8330f", "#ff9470"]
      avoids: {trim: [scarlet], hair-colour: [ginger]}
    teal:
      label: Teal
      paint: {ground: "#2fa9ad", cloth: "#144749"}
      inks: ["#06707a", "#55d6d6"]
      avoids: {trim: [teal]}
    amber:
      label: Amber
      paint: {ground: "#e39a2d", cloth: "#5f4113"}
      inks: ["#8a5500", "#f5bd4f"]
      avoids: {trim: [gold], hair-colour: [ginger]}
    violet:
      label: Violet
      paint: {ground: "#9a68c4", cloth: "#412c52"}
      inks: ["#7a36b0", "#d0a0f7"]
      avoids: {trim: [purple]}
    jade:
      label: Jade
      paint: {ground: "#3f9163", cloth: "#1a3d2a"}
      inks: ["#17703f", "#6fd398"]
      avoids: {trim: [teal, moss]}
    rose:
      label: Rose
      paint: {ground: "#e8899a", cloth: "#613a41"}
      inks: ["#b03a55", "#ffc2c8"]
      avoids: {trim: [scarlet]}
    sky:
      label: Sky blue
      paint: {ground: "#5a9ad6", cloth: "#26415a"}
      inks: ["#1c62a8", "#7cc0fa"]
      avoids: {trim: [teal]}
    lime:
      label: Lime
      paint: {ground: "#9fb040", cloth: "#434a1b"}
      inks: ["#5a6a00", "#c3d85c"]
      avoids: {trim: [gold]}
    plum:
      label: Plum
      paint: {ground: "#b9487c", cloth: "#4e1e34"}
      inks: ["#9c1f73", "#fa8cc8"]
      avoids: {trim: [red, scarlet]}
    slate:
      label: Slate
      paint: {ground: "#76838f", cloth: "#32373c"}
      inks: ["#4d5963", "#b4c0c9"]
      avoids: {trim: [teal]}
    wine:
      label: Wine
      paint: {ground: "#96303a", cloth: "#3f1418"}
      inks: ["#701620", "#f2707c"]
      avoids: {trim: [red, scarlet], hair-colour: [auburn]}
    indigo:
      label: Indigo
      paint: {ground: "#4f58b8", cloth: "#21254d"}
      inks: ["#3538a8", "#8f98ff"]
      avoids: {trim: [navy, purple]}

age:
  label: Age
  options:
    adult:
      label: Adult
      weight: 9
      paint: {build: scale(1)}
    old:
      label: Old
      subject: true
      weight: 1
      paint: {build: scale(1)}
      leans: {hair-colour: [grey, white]}
      avoids: {hair: [ponytail]}
    child:
      label: Child
      subject: true
      weight: 0
      paint: {build: translate(6 10) scale(.9)}
      leans: {head: [round, snub], beard: [none], eye: [wide, open, smiling], extra: [none, freckles]}
      avoids:
        hair: [bald, balding, topknot, turban, bun]
        hair-colour: [grey, white]
        collar: [beads]
    little: # Smaller and rounder than `child`, which can pass for a youth.
      label: Small child
      subject: true
      weight: 0
      paint: {build: translate(3 22) rotate(-5 50 50) scale(.9 .78)}
      leans: {head: [round, snub], beard: [none], eye: [bright], extra: [none, freckles]}
      avoids:
        hair: [bald, balding, topknot, turban, bun, hood, headscarf, fur-hat, feathered]
        hair-colour: [grey, white, charcoal]
        collar: [beads, coat]

head:
  label: Profile
  options:
    fine: {label: Fine}
    broad: {label: Broad}
    hooked: {label: Hooked}
    round: {label: Round}
    snub: {label: Snub}
    long: {label: Long-faced}

skin:
  label: Skin
  options:
    fair:
      label: Fair
      paint: {skin: "#f6d9b4", shadow: "#dfb088"}
    golden:
      label: Golden
      paint: {skin: "#e5b283", shadow: "#c48a5e"}
      avoids: {hair-colour: [blond]}
    tan:
      label: Tan
      paint: {skin: "#bd8058", shadow: "#9a603f"}
      avoids: {hair-colour: [blond, ginger]}
    dark:
      label: Dark
      paint: {skin: "#8e5b3e", shadow: "#6f422c"}
      avoids: {hair-colour: [blond, ginger, auburn, brown]}
    icy:
      label: Icy
      subject: true
      weight: 0
      paint: {skin: "#f2f5fb", shadow: "#c3cfe6"}
    green:
      label: Green
      subject: true
      weight: 0
      paint: {skin: "#b9dc9a", shadow: "#8fbb74"}

hair:
  label: Hair or hat
  options:
    short: {label: Short}
    cropped: {label: Cropped}
    shaggy: {label: Shaggy}
    curls: {label: Curls}
    locs: {label: Locs}
    bob: {label: Bob}
    long: {label: Long}
    ponytail: {label: Ponytail}
    braid: {label: Braid}
    bun:
      label: Bun
      weight: 1
    topknot: {label: Topknot}
    bunches:
      label: Bunches
      weight: 0
    bald:
      label: Bald
      weight: 0
    balding:
      label: Balding
      weight: 0
    bandana: {label: Bandana}
    headscarf:
      label: Headscarf
      avoids: {extra: [earring]}
      weight: 1
    turban:
      label: Turban
      weight: 1
    hood:
      label: Hood
      avoids: {extra: [earring]}
    straw-hat:
      label: Straw hat
      weight: 1
    fur-hat:
      label: Fur hat
      weight: 1
    flat-cap:
      label: Flat cap
      weight: 1
    feathered:
      label: Feathered cap
      weight: 1
    scholar-cap:
      label: Scholar's cap
      weight: 0
    winged-cap:
      label: Official's cap
      weight: 0
    top-hat:
      label: Top hat
      weight: 0
    grand-hat:
      label: Grand hat
      weight: 0
    tricorn:
      label: Tricorn
      weight: 0
    pointed:
      label: Pointed hat
      weight: 0
    helmet:
      label: Helmet
      avoids: {extra: [earring]}
      weight: 0
    crown:
      label: Crown
      weight: 0
    wreath:
      label: Flower wreath
      weight: 0

hair-colour:
  label: Hair colour
  options:
    black:
      label: Black
      weight: 6
      paint: {hair: "#1d1a22", strand: "#5c5360", brow: "#1d1a22"}
    charcoal:
      label: Charcoal
      weight: 1
      paint: {hair: "#55505c", strand: "#332f3a", brow: "#3a3540"}
    brown:
      label: Brown
      weight: 3
      paint: {hair: "#573520", strand: "#8a5a3a", brow: "#573520"}
    auburn:
      label: Auburn
      paint: {hair: "#7d3519", strand: "#4d1f0e", brow: "#7d3519"}
    ginger:
      label: Ginger
      weight: 1
      paint: {hair: "#cf6a2a", strand: "#94421a", brow: "#94421a"}
    blond:
      label: Blond
      paint: {hair: "#f0c566", strand: "#a9762b", brow: "#a9762b"}
    grey:
      label: Grey
      weight: 0
      paint: {hair: "#d5d0cc", strand: "#9a94a0", brow: "#8c8790"}
    white:
      label: White
      weight: 0
      paint: {hair: "#f7f3ec", strand: "#bdb6b4", brow: "#8c8790"}
    green:
      label: Green
      weight: 0
      paint: {hair: "#2f7a45", strand: "#7cc05a", brow: "#2f7a45"}

beard:
  label: Beard
  options:
    none:
      label: No beard
      weight: 4
    full:
      label: Full beard
      <<: &whiskered
        weight: 0
        avoids: {hair: [bun, bunches, bob, headscarf, braid], head: [fine]}
    long:
      label: Long beard
      <<: *whiskered
    goatee:
      label: Goatee
      <<: *whiskered
    moustache:
      label: Moustache
      <<: *whiskered
    whiskers:
      label: Whiskers
      <<: *whiskered

eye:
  label: Expression
  options:
    open: {label: Calm, weight: 4}
    stern: {label: Stern}
    smiling: {label: Smiling}
    shut:
      label: Serene
      weight: 1
    wide: {label: Eager}
    sly:
      label: Sly
      weight: 1
    weary:
      label: Weary
      weight: 1
    bright:
      label: Bright-eyed
      weight: 0

collar:
  label: Collar
  options:
    wrap: {label: Robe}
    scarf: {label: Scarf}
    cape: {label: Cape}
    cloak: {label: Cloak}
    coat: {label: Coat}
    fleece:
      label: Fleece
      weight: 1
    beads:
      label: Beads
      weight: 1
    armour:
      label: Armour
      weight: 0
    ruff:
      label: Ruff
      weight: 0
    chain:
      label: Chain of office
      weight: 0

trim:
  label: Trim
  options:
    ivory: {label: Ivory, paint: {trim: "#fbf1dc", edge: "#f4c35e"}}
    red: {label: Red, paint: {trim: "#a32f25", edge: "#fbf1dc"}}
    scarlet: {label: Scarlet, paint: {trim: "#d63d2c", edge: "#d63d2c"}}
    teal: {label: Teal, paint: {trim: "#1c8f86", edge: "#f4c35e"}}
    navy: {label: Navy, paint: {trim: "#27344f", edge: "#dcc08e"}}
    gold: {label: Gold, paint: {trim: "#f0d287", edge: "#f0d287"}}
    moss: {label: Moss, paint: {trim: "#35603a", edge: "#fbf1dc"}}
    purple: {label: Purple, paint: {trim: "#55306f", edge: "#f4c35e"}}
    ice: {label: Ice, weight: 1, paint: {trim: "#cfe3f5", edge: "#e4ecf7"}}
    # These dress the whole figure, in place of the cloth that its colour gives.
    in-black:
      label: Dressed in black
      weight: 0
      paint: {trim: "#17151b", edge: "#55505c", cloth: "#17151b"}
    in-white:
      label: Dressed in white
      weight: 0
      paint: {trim: "#f7f3ec", edge: "#bdb6b4", cloth: "#f7f3ec"}
    in-red:
      label: Dressed in red
      weight: 0
      paint: {trim: "#b5281f", edge: "#f4c35e", cloth: "#b5281f"}
      avoids: {colour: [vermilion, wine, plum]}
    in-green:
      label: Dressed in green
      weight: 0
      paint: {trim: "#2a6b3a", edge: "#b9dc9a", cloth: "#2a6b3a"}
      avoids: {colour: [jade, lime]}
    in-blue:
      label: Dressed in blue
      weight: 0
      paint: {trim: "#24509c", edge: "#cfe3f5", cloth: "#24509c"}
      avoids: {colour: [sky, indigo]}
    in-grey:
      label: Dressed in grey
      weight: 0
      paint: {trim: "#8c8790", edge: "#d5d0cc", cloth: "#8c8790"}
      avoids: {colour: [slate]}
    in-yellow:
      label: Dressed in yellow
      weight: 0
      paint: {trim: "#ecc23f", edge: "#a9762b", cloth: "#ecc23f"}
      avoids: {colour: [amber, lime]}

extra:
  label: Extra
  options:
    none: {label: Nothing, weight: 14}
    spectacles: {label: Spectacles}
    earring:
      label: Earring
      weight: 3
    freckles: {label: Freckles}
    scar:
      label: Scar
      weight: 1
    paint:
      label: Face paint
      weight: 0
    eyepatch:
      label: Eyepatch
      weight: 0
    pipe:
      label: Pipe
      weight: 0
    monocle:
      label: Monocle
      weight: 0
    mask:
      label: Mask
      weight: 0
      leans: {beard: [none]}
