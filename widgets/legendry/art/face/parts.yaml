# The parts of a face, in the order that they are picked. kit.py explains each field.
# Option ids are saved with tables: never rename one. The Spanish words are model-translated.
form:
  label: Kind of being
  options:
    person: {label: Person}
    goat:
      label: Goat
      en: goat ram ewe billy-goat nanny-goat
      es: cabra cabrito chivo chiva carnero macho-cabrío
      <<: &animal {weight: 0, subject: true, uses: [colour, hair-colour]}
      leans: {hair-colour: [white, grey, brown]}
    wolf:
      label: Wolf or dog
      en: wolf dog hound fox puppy jackal coyote werewolf sheepdog grey-wolf white-wolf black-dog
      es: lobo loba perro perra zorro zorra sabueso cachorro chacal coyote hombre-lobo lobo-gris
        lobo-blanco perro-negro
      <<: *animal
      leans: {hair-colour: [charcoal, brown, ginger]}
    cat:
      label: Cat
      en: cat kitten tomcat tiger lynx panther leopard lion black-cat
      es: gato gata gatito tigre lince pantera jaguar puma león gato-negro
      <<: *animal
      leans: {hair-colour: [charcoal, ginger, black, grey]}
    bird:
      label: Bird
      en: bird crow raven eagle hawk falcon owl parrot magpie sparrow goose hen rooster heron
      es: ave pájaro cuervo águila halcón búho lechuza loro urraca gorrión ganso gallina gallo garza
        cóndor
      <<: *animal
      leans: {hair-colour: [black, charcoal, brown, auburn]}
    bear:
      label: Bear
      en: bear badger beast
      es: oso osa tejón bestia
      <<: *animal
      leans: {hair-colour: [brown, auburn, charcoal]}
    horse:
      label: Horse
      en: horse pony mare stallion donkey mule steed
      es: caballo yegua potro burro burra mula asno corcel
      <<: *animal
      leans: {hair-colour: [brown, auburn, charcoal, grey]}
    dragon:
      label: Dragon
      en: dragon wyrm wyvern serpent lizard monster demon
      es: dragón dragona sierpe serpiente lagarto monstruo demonio
      weight: 0
      subject: true
      uses: [colour, trim]
      leans: {trim: [red, teal, navy, moss, purple]}
    spirit:
      label: Spirit
      en: spirit ghost phantom spectre specter wraith apparition sprite
      es: espíritu fantasma espectro ánima aparición aparecido aparecida
      weight: 0
      subject: true
      uses: [colour]
    crowd:
      label: Crowd
      en: crowd mob throng villagers townsfolk townspeople people gang army council guards soldiers
        bandits pilgrims children troops
      es: multitud muchedumbre gentío turba gente aldeanos vecinos pandilla ejército concejo
        guardias soldados bandidos peregrinos niños tropas
      weight: 0
      subject: true
      uses: [colour]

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
      en: old elderly aged ancient wizened venerable retired
      es: viejo vieja anciano anciana jubilado jubilada venerable
      subject: true
      weight: 1
      paint: {build: scale(1)}
      leans: {hair-colour: [grey, white]}
      avoids: {hair: [ponytail]}
    child:
      label: Child
      en: child kid urchin toddler baby five-years-old five-year-old six-years-old six-year-old
        seven-years-old seven-year-old eight-years-old eight-year-old nine-years-old nine-year-old
        ten-years-old ten-year-old eleven-years-old eleven-year-old twelve-years-old twelve-year-old
      es: bebé cinco-años seis-años siete-años ocho-años nueve-años diez-años once-años doce-años
      subject: true
      weight: 0
      paint: {build: translate(6 10) scale(.9)}
      leans: {head: [round, snub], beard: [none], eye: [wide, open, smiling], extra: [none, freckles]}
      avoids:
        hair: [bald, balding, topknot, turban, bun]
        hair-colour: [grey, white]
        collar: [beads]

head:
  label: Profile
  options:
    fine:
      label: Fine
      en: slender delicate graceful
      es: esbelto esbelta delicado delicada
    broad:
      label: Broad
      en: broad burly brawny stocky hulking muscular
      es: fornido fornida corpulento corpulenta robusto robusta
    hooked:
      label: Hooked
      en: hooked hook-nosed aquiline
      es: aguileño aguileña narigudo nariguda
    round:
      label: Round
      en: plump chubby stout round-faced
      es: rollizo rolliza regordete regordeta gordo gorda
    snub:
      label: Snub
      en: snub
      es: chato chata respingona
    long:
      label: Long-faced
      en: gaunt lanky bony
      es: flaco flaca enjuto enjuta huesudo huesuda

skin:
  label: Skin
  options:
    fair:
      label: Fair
      en: pale fair-skinned fair-skin
      es: pálido pálida piel-clara
      paint: {skin: "#f6d9b4", shadow: "#dfb088"}
    golden:
      label: Golden
      paint: {skin: "#e5b283", shadow: "#c48a5e"}
      avoids: {hair-colour: [blond]}
    tan:
      label: Tan
      en: tanned sunburnt sunburned brown-skin brown-skinned
      es: bronceado bronceada piel-morena
      paint: {skin: "#bd8058", shadow: "#9a603f"}
      avoids: {hair-colour: [blond, ginger]}
    dark:
      label: Dark
      en: dark-skin dark-skinned black-skin
      es: piel-oscura piel-negra
      paint: {skin: "#8e5b3e", shadow: "#6f422c"}
      avoids: {hair-colour: [blond, ginger, auburn, brown]}
    icy:
      label: Icy
      en: vampire undead
      es: vampiro vampira
      subject: true
      weight: 0
      paint: {skin: "#f2f5fb", shadow: "#c3cfe6"}
    green:
      label: Green
      en: goblin orc troll ogre dryad green-skin green-skinned
      es: duende trasgo orco trol ogro dríade piel-verde
      subject: true
      weight: 0
      paint: {skin: "#b9dc9a", shadow: "#8fbb74"}

hair:
  label: Hair or hat
  options:
    short:
      label: Short
      en: short-hair short-haired
      es: pelo-corto cabello-corto
    cropped:
      label: Cropped
      en: cropped
      es: rapado rapada
    shaggy:
      label: Shaggy
      en: shaggy unkempt tousled wild-hair messy-hair
      es: greñas greñudo greñuda despeinado despeinada
    curls:
      label: Curls
      en: curl curly ringlet afro
      es: rizo rizado rizada crespo crespa rulos
    locs:
      label: Locs
      en: locs dreadlocks
      es: rastas
    bob:
      label: Bob
      en: bobbed fringe
      es: flequillo
    long:
      label: Long
      en: long-hair long-haired flowing-hair
      es: pelo-largo cabello-largo melena
    ponytail:
      label: Ponytail
      en: ponytail headband
      es: coleta
    braid:
      label: Braid
      en: braid braided plait
      es: trenza
    bun:
      label: Bun
      en: bun hairpin
      es: moño rodete
      weight: 1
    topknot:
      label: Topknot
      en: topknot
      es: moño-alto
    bunches:
      label: Bunches
      en: pigtail
      es: coletas
      weight: 0
    bald:
      label: Bald
      en: bald shaved-head shaven-head
      es: calvo calva cabeza-rapada
      weight: 0
    balding:
      label: Balding
      en: balding tonsure
      es: tonsura
      weight: 0
    bandana:
      label: Bandana
      en: bandana bandanna
      es: bandana
    headscarf:
      label: Headscarf
      en: headscarf kerchief veil veiled hijab
      es: pañuelo velo pañoleta
      avoids: {extra: [earring]}
      weight: 1
    turban:
      label: Turban
      en: turban
      es: turbante
      weight: 1
    hood:
      label: Hood
      en: hood hooded cowl
      es: capucha encapuchado encapuchada
      avoids: {extra: [earring]}
    straw-hat:
      label: Straw hat
      en: straw
      es: paja
      weight: 1
    fur-hat:
      label: Fur hat
      en: fur-hat fur-cap
      es: gorro
      weight: 1
    flat-cap:
      label: Flat cap
      en: cap beret
      es: gorra boina
      weight: 1
    feathered:
      label: Feathered cap
      en: feather feathered plume feathered-cap
      es: pluma
      weight: 1
    scholar-cap:
      label: Scholar's cap
      es: birrete
      weight: 0
    winged-cap:
      label: Official's cap
      weight: 0
    top-hat:
      label: Top hat
      en: top-hat
      es: chistera sombrero-de-copa
      weight: 0
    grand-hat:
      label: Grand hat
      en: bonnet
      es: capelina
      weight: 0
    tricorn:
      label: Tricorn
      en: tricorn tricorne
      es: tricornio
      weight: 0
    pointed:
      label: Pointed hat
      en: pointed-hat pointy-hat
      es: sombrero-puntiagudo
      weight: 0
    helmet:
      label: Helmet
      en: helmet helmeted
      es: casco yelmo
      avoids: {extra: [earring]}
      weight: 0
    crown:
      label: Crown
      en: crowned tiara circlet diadem
      es: coronado coronada tiara diadema
      weight: 0
    wreath:
      label: Flower wreath
      en: wreath garland
      es: guirnalda
      weight: 0

hair-colour:
  label: Hair colour
  options:
    black:
      label: Black
      en: black-hair black-haired dark-hair dark-haired black-beard black-cat black-dog crow raven
      es: pelo-negro cabello-negro barba-negra gato-negro perro-negro cuervo
      weight: 6
      paint: {hair: "#1d1a22", strand: "#5c5360", brow: "#1d1a22"}
    charcoal:
      label: Charcoal
      en: greying grey-wolf
      es: lobo-gris
      weight: 1
      paint: {hair: "#55505c", strand: "#332f3a", brow: "#3a3540"}
    brown:
      label: Brown
      en: brown-hair brown-haired brunette
      es: castaño castaña
      weight: 3
      paint: {hair: "#573520", strand: "#8a5a3a", brow: "#573520"}
    auburn:
      label: Auburn
      en: auburn
      es: caoba
      paint: {hair: "#7d3519", strand: "#4d1f0e", brow: "#7d3519"}
    ginger:
      label: Ginger
      en: ginger redhead red-hair red-haired red-beard fox
      es: pelirrojo pelirroja zorro
      weight: 1
      paint: {hair: "#cf6a2a", strand: "#94421a", brow: "#94421a"}
    blond:
      label: Blond
      en: blond blonde golden-hair fair-haired
      es: rubio rubia
      paint: {hair: "#f0c566", strand: "#a9762b", brow: "#a9762b"}
    grey:
      label: Grey
      en: grey-hair grey-haired gray-hair gray-haired grizzled grey-beard
      es: canoso canosa canas pelo-gris
      weight: 0
      paint: {hair: "#d5d0cc", strand: "#9a94a0", brow: "#8c8790"}
    white:
      label: White
      en: white-hair white-haired white-beard long-white-beard silver-hair white-wolf
      es: pelo-blanco cabello-blanco barba-blanca lobo-blanco
      weight: 0
      paint: {hair: "#f7f3ec", strand: "#bdb6b4", brow: "#8c8790"}
    green:
      label: Green
      en: green-hair
      es: pelo-verde
      weight: 0
      paint: {hair: "#2f7a45", strand: "#7cc05a", brow: "#2f7a45"}

beard:
  label: Beard
  options:
    none:
      label: No beard
      en: beardless clean-shaven
      es: lampiño imberbe afeitado
      weight: 4
    full:
      label: Full beard
      en: beard bearded stubble black-beard red-beard grey-beard white-beard
      es: barba barbudo barbuda barba-negra barba-blanca
      <<: &whiskered
        weight: 0
        avoids: {hair: [bun, bunches, bob, headscarf, braid], head: [fine]}
    long:
      label: Long beard
      en: long-beard long-white-beard greybeard
      es: barba-larga larga-barba
      <<: *whiskered
    goatee:
      label: Goatee
      en: goatee
      es: perilla
      <<: *whiskered
    moustache:
      label: Moustache
      en: moustache mustache moustached
      es: bigote bigotudo mostacho
      <<: *whiskered
    whiskers:
      label: Whiskers
      en: whiskers sideburns
      es: patillas
      <<: *whiskered

eye:
  label: Expression
  options:
    open: {label: Calm, weight: 4}
    stern:
      label: Stern
      en: stern angry fierce grim furious scowl scowling cruel gruff grumpy
      es: severo severa furioso furiosa feroz cruel gruñón gruñona ceño
    smiling:
      label: Smiling
      en: smile smiling cheerful merry jolly laugh laughing kindly grin
      es: sonrisa sonriente alegre risueño risueña amable risa
    shut:
      label: Serene
      en: serene blind sleepy asleep
      es: sereno serena ciego ciega dormido dormida
      weight: 1
    wide:
      label: Eager
      en: eager curious nervous wide-eyed
      es: curioso curiosa nervioso nerviosa
    sly:
      label: Sly
      en: sly cunning shrewd smirk scheming
      es: astuto astuta pícaro pícara taimado taimada
      weight: 1
    weary:
      label: Weary
      en: weary tired sad worried grieving
      es: cansado cansada triste preocupado preocupada
      weight: 1

collar:
  label: Collar
  options:
    wrap:
      label: Robe
      en: robe kimono tunic
      es: túnica kimono
    scarf:
      label: Scarf
      en: scarf shawl
      es: bufanda chal
    cape:
      label: Cape
      en: cape poncho
      es: poncho
    cloak:
      label: Cloak
      en: cloak cloaked mantle
      es: capa manto
    coat:
      label: Coat
      en: coat jacket uniform
      es: abrigo chaqueta uniforme
    fleece:
      label: Fleece
      en: fleece fur sheepskin
      es: pieles zamarra
      weight: 1
    beads:
      label: Beads
      en: beads necklace pearls
      es: abalorios perlas
      weight: 1
    armour:
      label: Armour
      en: armour armor armoured armored breastplate
      es: armadura coraza
      weight: 0
    ruff:
      label: Ruff
      en: ruff
      es: gorguera
      weight: 0
    chain:
      label: Chain of office
      en: medal medallion amulet
      es: medalla medallón amuleto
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

extra:
  label: Extra
  options:
    none: {label: Nothing, weight: 14}
    spectacles:
      label: Spectacles
      en: spectacles glasses bespectacled goggles
      es: gafas anteojos lentes
    earring:
      label: Earring
      en: earring bracelet jewellery jewelry
      es: arete zarcillo pendientes pulsera joyas
      weight: 3
    freckles:
      label: Freckles
      en: freckle freckled
      es: pecas pecoso pecosa
    scar:
      label: Scar
      en: scar scarred
      es: cicatriz
      weight: 1
    paint:
      label: Face paint
      en: tattoo tattooed warpaint face-paint
      es: tatuaje tatuado tatuada
      weight: 0
    eyepatch:
      label: Eyepatch
      en: eyepatch eye-patch one-eyed
      es: parche tuerto tuerta
      weight: 0
    pipe:
      label: Pipe
      en: pipe
      es: pipa
      weight: 0
    monocle:
      label: Monocle
      en: monocle
      es: monóculo
      weight: 0
    mask:
      label: Mask
      en: mask masked
      es: máscara enmascarado enmascarada
      weight: 0
      leans: {beard: [none]}
