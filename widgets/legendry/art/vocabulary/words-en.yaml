# The English words that choose a picture. ../vocabularies.py explains each field.
grammar:
  articles: a an the
  possessives: his her their its my your our
  links: of in on at by to for from with without under over above below beneath beyond behind beside
    near outside inside across through between among who whose that which where like has had
  being: is was s just only
  denials: no not without never nor

plurals:
  word: last
  endings: {s: ses, x: xes, ch: ches, sh: shes, y: ies, ay: ays, ey: eys, oy: oys, uy: uys,
    lf: lves, arf: arves, man: men, "": s}

words:
  scene:
    motif:
      road: road path trail track crossroads highway lane journey caravan wagon
      forest: forest wood woodland grove glade thicket clearing tree pine wilderness
      jungle: jungle rainforest tropical
      village: village hamlet town settlement square
      city: city capital metropolis street alley rooftop district slum avenue
      market: market marketplace bazaar stall shop festival fairground carnival
      inn: inn tavern pub alehouse teahouse tea-house hostel lodge restaurant brewery
      home: home house room kitchen hearth fireside cottage cabin hut parlour bedroom attic
      farm: farm farmhouse field mill windmill barn pasture meadow orchard stable granary ranch
        vineyard paddy
      garden: garden courtyard pavilion park pond
      temple: temple shrine monastery pagoda sanctuary abbey altar dojo convent chapel church
        cathedral
      palace: palace mansion manor estate embassy academy university
      hall: hall throne throne-room court chamber ballroom banquet council
      library: library archive study school scriptorium office bookshop
      forge: forge smithy workshop kiln foundry furnace factory laboratory
      dungeon: dungeon prison jail gaol cell cellar vault sewer basement
      fortress: fortress castle gate gatehouse fort citadel stronghold rampart barracks garrison
        wall outpost
      tower: tower watchtower spire observatory belfry
      ruin: ruin ruined rubble abandoned crumbling standing-stones
      graveyard: graveyard cemetery graves tomb crypt barrow mausoleum churchyard catacomb
      battlefield: battlefield battle war siege army arena duel
      camp: camp campfire campsite encampment tent bonfire
      pass: mountain-pass the-pass mountain peak summit cliff gorge ravine chasm canyon ridge
        volcano glacier
      cave: cave cavern grotto tunnel lair den underground underworld quarry
      desert: desert dune sand oasis wasteland wastes
      swamp: swamp marsh bog fen mire bayou wetland mangrove
      lake: lake tarn lagoon pool loch
      waterfall: waterfall cascade rapids hot-spring
      bridge: bridge ford crossing aqueduct viaduct
      river: river barge riverbank canal ferry stream boat raft delta junk
      harbour: harbour harbor port dock quay wharf pier shipyard waterfront
      sea: sea ocean ship deck voyage wave galleon reef strait
      shore: beach shore island isle coast bay cove shipwreck seaside
      lighthouse: lighthouse beacon headland
    mood:
      night: night midnight moon moonlit moonlight starlit stars nocturnal dark
      dusk: dusk sunset evening twilight autumn
      dawn: dawn sunrise morning daybreak
      noon: noon midday sunny sunlit summer afternoon
      storm: storm stormy thunder tempest gale gloomy bleak
      frost: frost frosty frozen ice icy cold
      ember: ember fire burning burnt ablaze flame lava volcano blood hell ash
    land:
      hills: hill hillside valley vale moor downs
      peaks: mountain peak alpine summit highland glacier volcano
      karst: karst bamboo crag jade
      mesas: mesa canyon badlands plateau arid
      plain: plains steppe prairie tundra lowland flats
    weather:
      birds: bird gull crow swallows
      mist: mist misty fog foggy haunted steam
      rain: rain rainy raining downpour drizzle monsoon
      snow: snow snowy snowed snowing snowbound blizzard winter
      sparks: firefly sparks enchanted magical
      petals: petal blossom springtime wedding
  face:
    form:
      goat: goat ram ewe billy-goat nanny-goat
      wolf: wolf dog hound fox puppy jackal coyote werewolf sheepdog grey-wolf white-wolf black-dog
      cat: cat kitten tomcat tiger lynx panther leopard lion black-cat
      bird: bird crow raven eagle hawk falcon owl parrot magpie sparrow goose hen rooster heron
      bear: bear badger beast
      horse: horse pony mare stallion donkey mule steed
      dragon: dragon wyrm wyvern serpent lizard monster demon
      spirit: spirit ghost phantom spectre specter wraith apparition sprite
      crowd: crowd mob throng villagers townsfolk townspeople people gang army council guards
        soldiers bandits pilgrims children troops
    age:
      old: old elderly aged ancient wizened venerable retired
      child: child kid urchin toddler baby five-years-old five-year-old six-years-old six-year-old
        seven-years-old seven-year-old eight-years-old eight-year-old nine-years-old nine-year-old
        ten-years-old ten-year-old eleven-years-old eleven-year-old twelve-years-old twelve-year-old
    head:
      fine: slender delicate graceful
      broad: broad burly brawny stocky hulking muscular
      hooked: hooked hook-nosed aquiline
      round: plump chubby stout round-faced
      snub: snub
      long: gaunt lanky bony
    skin:
      fair: pale fair-skinned fair-skin
      tan: tanned sunburnt sunburned brown-skin brown-skinned
      dark: dark-skin dark-skinned black-skin
      icy: vampire undead
      green: goblin orc troll ogre dryad green-skin green-skinned
    hair:
      short: short-hair short-haired
      cropped: cropped
      shaggy: shaggy unkempt tousled wild-hair messy-hair
      curls: curl curly ringlet afro
      locs: locs dreadlocks
      bob: bobbed fringe
      long: long-hair long-haired flowing-hair
      ponytail: ponytail headband
      braid: braid braided plait
      bun: bun hairpin
      topknot: topknot
      bunches: pigtail
      bald: bald shaved-head shaven-head
      balding: balding tonsure
      bandana: bandana bandanna
      headscarf: headscarf kerchief veil veiled hijab
      turban: turban
      hood: hood hooded cowl
      straw-hat: straw
      fur-hat: fur-hat fur-cap
      flat-cap: cap beret
      feathered: feather feathered plume feathered-cap
      top-hat: top-hat
      grand-hat: bonnet
      tricorn: tricorn tricorne
      pointed: pointed-hat pointy-hat
      helmet: helmet helmeted
      crown: crowned tiara circlet diadem
      wreath: wreath garland
    hair-colour:
      black: black-hair black-haired dark-hair dark-haired black-beard black-cat black-dog crow
        raven
      charcoal: greying grey-wolf
      brown: brown-hair brown-haired brunette
      auburn: auburn
      ginger: ginger redhead red-hair red-haired red-beard fox
      blond: blond blonde golden-hair fair-haired
      grey: grey-hair grey-haired gray-hair gray-haired grizzled grey-beard
      white: white-hair white-haired white-beard long-white-beard silver-hair white-wolf
      green: green-hair
    beard:
      none: beardless clean-shaven
      full: beard bearded stubble black-beard red-beard grey-beard white-beard
      long: long-beard long-white-beard greybeard
      goatee: goatee
      moustache: moustache mustache moustached
      whiskers: whiskers sideburns
    eye:
      stern: stern angry fierce grim furious scowl scowling cruel gruff grumpy
      smiling: smile smiling cheerful merry jolly laugh laughing kindly grin
      shut: serene blind sleepy asleep
      wide: eager curious nervous wide-eyed
      sly: sly cunning shrewd smirk scheming
      weary: weary tired sad worried grieving
    collar:
      wrap: robe kimono tunic
      scarf: scarf shawl
      cape: cape poncho
      cloak: cloak cloaked mantle
      coat: coat jacket uniform
      fleece: fleece fur sheepskin
      beads: beads necklace pearls
      armour: armour armor armoured armored breastplate
      ruff: ruff
      chain: medal medallion amulet
    extra:
      spectacles: spectacles glasses bespectacled goggles
      earring: earring bracelet jewellery jewelry
      freckles: freckle freckled
      scar: scar scarred
      paint: tattoo tattooed warpaint face-paint
      eyepatch: eyepatch eye-patch one-eyed
      pipe: pipe
      monocle: monocle
      mask: mask masked
    hints:
      woman: she her hers herself
      man: he him his himself
      wrinkled: wrinkled wrinkles laugh-lines
      hatted: hat
      aged: years-old year-old
      lady: woman lady dame madam mrs miss ms mother mum aunt auntie sister daughter wife widow maid
        maiden mistress niece bride
      gentleman: man sir mr mister father dad uncle brother son husband widower fellow nephew
        gentleman
      grandmother: grandmother grandma granny gran crone hag matriarch
      grandfather: grandfather grandpa grandad patriarch
      girl: girl lass
      boy: boy lad
      young: young younger youth apprentice
      elder: elder sage hermit
      royal: monarch
      royal-woman: queen princess empress
      royal-man: king prince emperor
      noble: noble envoy ambassador
      noble-woman: duchess countess baroness
      noble-man: lord duke baron earl
      official: governor mayor magistrate minister judge inspector alderman chancellor
      soldier: soldier guard knight general commander sergeant warrior warlord sentry samurai
      soldier-man: guardsman swordsman
      captain: captain lieutenant admiral
      sailor: pirate sailor smuggler
      sailor-man: boatman ferryman
      scholar: scholar scribe clerk doctor engineer teacher librarian professor alchemist inventor
      mage: mage magician
      mage-woman: witch sorceress
      mage-man: wizard sorcerer warlock
      holy: priest pilgrim oracle shaman
      holy-woman: nun priestess abbess
      holy-man: monk abbot friar
      rogue: thief spy assassin bandit outlaw rogue
      rogue-man: highwayman
      farmer: farmer peasant fisher gardener shepherd herder goatherd
      farmer-woman: shepherdess
      farmer-man: fisherman
      hunter: hunter ranger scout trapper archer woodcutter rider tamer slayer
      hunter-woman: huntress
      hunter-man: huntsman
      trader: merchant trader seller cook baker smith blacksmith innkeeper keeper miller
      player: bard minstrel poet jester singer actor
      player-woman: actress

only_in_names:
  scene:
    motif:
      village: well
      fortress: keep hold
      graveyard: grave
      pass: pass
      cave: mine mines
      waterfall: falls
