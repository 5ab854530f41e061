# The English words that choose a picture. ../vocabularies.py explains each field.
grammar:
  articles: a an the
  indefinite: a an
  possessives: his her their its my your our
  links: of in on at by to for from with without under over above below beneath beyond behind beside
    near outside inside across through between among who whose whom that which where like has had
    have into onto atop aboard within along around against amid upon off up down past toward towards
    underneath when while until since because if as than during after before
  of: of
  within: at in on inside aboard within into atop upon through across
  being: is was are were s just only really actually now
  denials: no not without never nor
  common: and it he she they this but or all here there every nobody
  see_through: edge heart top bottom foot middle centre center depths end entrance mouth side corner
    back interior inside outskirts rim floor deep high somewhere stretch patch expanse maze warren
    network labyrinth row line cluster ring circle series tangle stand belt sort kind site way
    approach escape flight return arrival journey pair couple trio handful dozen number lot flock
    swarm school nest colony litter shoal murder brood bunch one two three four five six seven miles
    acres steps stairs walls grounds doors doorway threshold approaches reaches bank banks slopes
    shores remains piece part length pocket strip sprawl bend yard source head heights summit
    shallows outside fringe maw bowels belly basin arches
  before_head: old young great giant big little small huge tiny grey gray black white red blue green
    golden silver brown dire wild mad lone dark ancient two three four five six seven eight nine ten
    twelve twenty hundred many several some countless endless
  after_head: and but or so too full built hung lit cut set sunk thick hidden overgrown known grown
    worn torn made kept held left lost gone high deep half all no not far long wide open bright
    heavy rich alive sacred famous older larger bigger taller smaller twice able afraid eager fond
    loyal born sworn bound sent caught stuck woven hewn dug strewn frozen forgotten run fed home
    just still always never only once ten twelve fourteen two three four five six seven eight nine
    eleven thirteen twenty you we they he she it nobody everyone somewhere here there out away next
    halfway miles upstairs downstairs shut thrown blown driven meet stand rise grow lie stretch hang
    lean surround line ring crowd fill cover wind twist climb tower
  after_head_endings: ed ing ly
  verbs: took ate stole came went ran fell said saw told gave knew found can will would may must
  verb_endings: s
  leading: lake loch mount mt fort castle port camp isle river temple cape cell room pier dock gate
    tower chateau
  surnames: fox wolf crow hawk bird swan finch lamb bull hart drake heron crane sparrow raven buck
    hare salmon pike peacock dove bear lion tiger deer stag owl rook falcon magpie kitten colt
  person_endings: er or ist ian man woman smith wright maid wife ess eer ant
  not_people: river tower water fire weather winter summer thunder hunger mirror door horror terror
    anger danger fever shadow whisper power flower silver copper number matter order letter dagger
    hammer anchor armor floor moor mist fist list darkness sickness wilderness fortress madness
    emptiness stillness plant chant current boulder glacier ember cinder timber altar answer rumor
    tremor meteor feather finger corner chamber lantern other devourer destroyer lurker crawler
    creeper eater stalker howler computer disaster cluster shimmer glimmer murmur ladder paper
  not_verb_endings: ous ss

plurals:
  word: last
  endings: {s: ses, x: xes, ch: ches, sh: shes, y: ies, ay: ays, ey: eys, oy: oys, uy: uys,
    lf: lves, arf: arves, man: men, "": s}

words:
  scene:
    motif:
      outdoors: wasteland wilds wilderness valley vale dale glen hill hillside hilltop downs
        countryside foothills frontier borderlands salt-flat salt-pan plateau landscape land lands
        paddy rice-terrace
      road: road path trail track crossroads crossroad highway highroad causeway footpath roadside
        byway turnpike trade-route towpath milestone wayside country-lane
      forest: forest wood woodland grove glade thicket clearing tree pine oak copse spinney
        greenwood wildwood timberland birches firs cedars redwoods willows elms beeches treehouse
        tree-house treetops taiga weald briars brambles wildwoods backwoods hedgerow firwood
        pinewood
      jungle: jungle rainforest rain-forest tropics canopy
      village: village hamlet town settlement township thorp commune hometown
      city: city capital metropolis city-state
      street: street alley alleyway lane avenue boulevard backstreet slum quarter district
        neighbourhood neighborhood ghetto thoroughfare shantytown tenement arcade promenade suburb
        mews
      square: square plaza piazza forum town-square fountain courtyard village-green quadrangle
        playground schoolyard gallows prison-yard
      rooftops: rooftop roof roof-top chimneys
      gate: gate gateway gatehouse city-gate portcullis drawbridge checkpoint tollgate toll-gate
        border-post border-crossing city-wall town-wall postern barbican
      market: market marketplace bazaar stall souk market-square market-place fishmarket
        trading-post pie-stand fruit-stand food-stand noodle-stand booth kiosk stockyard
      fair: festival fairground carnival circus fete funfair harvest-fair county-fair village-fair
        parade big-top pageant
      shop: shop store emporium bakery apothecary pharmacy pawnshop boutique grocery chandlery
        haberdashery butchery storefront shopfront sweetshop toyshop barbershop post-office
        auction-house
      inn: inn tavern pub alehouse teahouse tea-house tea-room tearoom tea-shop hostel restaurant
        taproom saloon hotel roadhouse guesthouse guest-house coffeehouse coffee-house cafe
        public-house boarding-house caravanserai cantina hostelry noodle-shop noodle-house eatery
        diner gambling-den gambling-house common-room waystation casino nightclub speakeasy
        winehouse wine-shop
      home: home house hearth fireside cottage cabin hut parlour parlor shack hovel living-room
        sitting-room drawing-room dwelling bothy croft longhouse hermitage chalet igloo lodge dugout
      manor: manor mansion estate the-villa manor-house townhouse town-house country-house chateau
        haunted-house embassy residence hacienda orphanage asylum
      room: room chamber attic loft garret corridor hallway antechamber anteroom closet apartment
        lobby foyer stairwell staircase infirmary hospital sickroom clinic guardroom cloakroom
        vestibule lounge laundry treasury bank gallery museum counting-house hideout hideaway
        safehouse safe-house headquarters quarters lodgings waiting-room morgue mortuary wardrobe
        gymnasium stairs stairway bedside cupboard dressing-room treasure-room chancery surgery
      bedroom: bedroom bedchamber bed-chamber dormitory nursery boudoir bed bunkhouse bunkroom
        sleeping-quarters guest-room
      kitchen: kitchen scullery pantry larder bakehouse cookhouse buttery smokehouse galley
      cellar: cellar basement undercroft vault wine-cellar icehouse ice-house brewery distillery
        winery
      workshop: workshop laboratory lab studio atelier workroom factory pottery tannery printshop
        print-shop manufactory engine-room shed glassworks dyeworks ropewalk cooperage
      forge: forge smithy kiln foundry furnace ironworks armoury armory smelter blacksmith
      warehouse: warehouse storehouse storeroom store-room granary depot stockroom customs-house
        cargo-hold boathouse
      stable: stable barn hayloft cowshed byre stableyard stable-yard kennel pigsty livery
      farm: farm farmhouse farmstead farmyard farmland homestead ranch windmill field cornfield
        wheatfield plantation smallholding farmlands croplands henhouse chicken-coop dairy
      mill: mill watermill sawmill millhouse gristmill
      well: wishing-well wellhead village-well old-well dry-well
      meadow: meadow pasture grassland prairie steppe moor moorland heath savanna savannah plains
        paddock lea sea-of-grass sheepfold hayfield
      orchard: orchard vineyard olive-grove orange-grove apple-tree cherry-tree
      garden: garden pavilion park greenhouse glasshouse orangery conservatory arbour arboretum
        hedge-maze gazebo cloister patio lawn terrace rooftop-garden backyard back-yard allotment
        menagerie zoo veranda porch flowerbed topiary
      temple: temple shrine monastery pagoda abbey dojo convent church priory nunnery mosque minster
        ziggurat stupa
      sanctuary: sanctuary sanctum chapel cathedral altar prayer-hall meditation-hall temple-hall
        basilica oratory vestry synagogue
      palace: palace royal-palace
      throne-room: throne throne-room throne-hall audience-chamber audience-hall royal-court
        imperial-court
      hall: hall court ballroom banquet feast council council-chamber courtroom courthouse guildhall
        dining-room refectory senate parliament masquerade mead-hall longhall town-hall
        meeting-house moot
      library: library archive study scriptorium office bookshop bookstore reading-room map-room
        hall-of-records stacks
      school: school schoolroom schoolhouse classroom academy university college lecture-hall
        seminary
      theatre: theatre theater playhouse stage opera opera-house concert-hall music-hall auditorium
        backstage
      arena: arena colosseum coliseum amphitheatre amphitheater stadium fighting-pit fighting-ring
        tournament tourney training-yard training-ground practice-yard hippodrome racetrack bullring
        tiltyard
      bathhouse: bathhouse bath-house bath spa sauna hammam hot-spring steam-room
      dungeon: dungeon prison jail gaol cell oubliette brig lockup torture-chamber cellblock stocks
        cage gulag
      fortress: fortress castle fort citadel stronghold rampart battlement barracks garrison outpost
        bastion stockade fastness hillfort great-wall castle-courtyard castle-yard guardhouse
        redoubt guard-post watch-post customs-post wall watch-house
      tower: tower watchtower spire observatory belfry turret clocktower minaret steeple lookout
      ruin: ruin rubble ruined-castle ruined-temple ruined-city ruined-tower ruined-abbey
        ruined-church ruined-fort ruined-fortress ruined-palace ruined-keep ruined-village
        ruined-chapel ruined-monastery ruined-house ruined-shrine lost-city ghost-town
        burned-village burnt-village
      stones: standing-stone stone-circle circle-of-stones ring-of-stones henge menhir dolmen
        megalith monolith cairn obelisk stone-ring circle-of-standing-stones ring-of-standing-stones
        stones
      graveyard: graveyard cemetery graves churchyard burial-ground necropolis boneyard gravestone
        barrow burial-mound
      tomb: tomb crypt mausoleum catacomb sepulchre sepulcher ossuary burial-chamber sarcophagus
        burial-vault pyramid
      battlefield: battlefield battleground battle siege trenches front-line field-of-battle
      camp: camp campfire campsite encampment tent bonfire bivouac yurt campground
      caravan: caravan wagon wagon-train convoy stagecoach carriage cart
      pass: mountain-pass the-pass mountain peak summit ridge mountainside mountaintop
        mountain-range mountain-top highlands crag mount mt mountain-path mountain-trail
        mountain-road saddle
      cliff: cliff clifftop precipice bluff ledge escarpment headland cliffside cliff-face
        promontory cape eyrie aerie overlook sea-stack sea-cliff
      canyon: canyon gorge ravine chasm gulch gully badlands rift defile quarry
      volcano: volcano caldera crater lava-field lava-flow
      glacier: glacier icefield ice-field ice-sheet iceberg tundra snowfield ice-floe ice-shelf
        crevasse frozen-waste frozen-wastes frozen-sea pack-ice
      cave: cave cavern grotto lair den underworld burrow sinkhole hoard
      mine: mineshaft mine-shaft colliery diggings silver-mine gold-mine salt-mine coal-mine
        copper-mine iron-mine mines
      tunnel: tunnel sewer passage passageway underpass culvert drain cistern
      desert: desert dune sands sea-of-sand sand-sea sea-of-dunes waste wastes
      oasis: oasis oases waterhole watering-hole
      swamp: swamp marsh bog fen mire bayou wetland mangrove marshland swampland quagmire morass
        reedbed reed-bed mudflat everglade slough
      lake: lake tarn lagoon pool loch pond millpond reservoir lakeside lakeshore lake-shore
        millpool dam
      waterfall: waterfall cascade rapids cataract weir
      bridge: bridge footbridge aqueduct viaduct
      river: river barge riverbank river-bank riverside canal ferry stream brook creek raft delta
        estuary ford river-crossing ferry-crossing ferry-landing riverboat houseboat boat rill
        waterway riverbed headwaters
      harbour: harbour harbor port dock quay wharf wharves pier shipyard waterfront jetty marina
        dockyard dockside quayside seaport docklands boatyard port-town harbour-town fishing-village
        slipway breakwater anchorage moorings
      sea: sea ocean voyage strait gulf waves open-water
      deck: deck ship galleon schooner frigate vessel flagship warship sloop brigantine caravel
        longship junk quarterdeck trawler clipper whaler steamer forecastle crow-nest rigging
        masthead gangplank poop-deck merchantman
      cabin: captain-cabin ship-cabin stateroom below-deck ship-hold berth wardroom captain-quarters
        hold-of lower-deck gun-deck
      wreck: wreck shipwreck wreckage hulk sunken-ship wrecked-ship sunken-galleon wrecked-galleon
        ship-graveyard
      island: island isle islet atoll archipelago
      shore: beach shore coast bay cove seaside seashore shoreline coastline strand inlet tide-pool
        rock-pool sandbar
      lighthouse: lighthouse beacon
      sky: sky cloud heavens airship floating-island floating-city sky-city cloud-city sky-island
        balloon sea-of-clouds cloud-kingdom
      undersea: seabed sea-floor seafloor ocean-floor reef sunken-city drowned-city underwater-city
        underwater-palace underwater-kingdom underwater-cave undersea-palace undersea-kingdom
        coral-palace kelp-forest under-the-sea beneath-the-waves bottom-of-the-sea
    mood:
      night: night midnight moon moonlit moonlight starlit stars nocturnal dark
      dusk: dusk sunset evening twilight autumn
      dawn: dawn sunrise morning daybreak
      noon: noon midday sunny sunlit summer afternoon
      storm: storm stormy thunder tempest gale gloomy bleak
      frost: frost frosty frozen ice icy cold
      ember: ember burning burnt burned ablaze lava volcano hell
    land:
      hills: hill hillside valley vale moor downs
      peaks: mountain peak alpine summit highland glacier volcano
      karst: karst bamboo crag jade
      mesas: mesa canyon badlands plateau arid
      plain: plains steppe prairie tundra lowland flats
    weather:
      birds: bird gull crow swallows
      mist: mist misty fog foggy haunted
      rain: rain rainy raining downpour drizzle monsoon
      snow: snow snowy snowed snowing snowbound blizzard winter
      sparks: firefly sparks enchanted magical
      petals: petal blossom springtime wedding
  face:
    form:
      goat: goat ram ewe billy-goat nanny-goat sheep lamb ibex
      wolf: wolf jackal coyote werewolf direwolf grey-wolf white-wolf she-wolf hyena warg
      dog: dog hound puppy pup sheepdog mastiff terrier mutt mongrel wolfhound bloodhound greyhound
        spaniel collie watchdog bulldog poodle lapdog hellhound black-dog
      fox: fox vixen kitsune fox-spirit
      cat: cat kitten tomcat tabby lynx wildcat mouser black-cat
      tiger: tiger tigress panther leopard lion lioness jaguar cougar puma cheetah
      bird: bird crow raven eagle hawk falcon parrot magpie sparrow goose geese hen rooster cockerel
        chicken heron crane swan duck gull seagull pigeon dove vulture stork peacock jackdaw rook
        songbird nightingale albatross phoenix roc condor finch pelican kingfisher starling swallow
        cormorant ostrich turkey penguin puffin canary cockatoo macaw hummingbird woodpecker buzzard
        thunderbird firebird
      owl: owl owlet
      bear: bear panda grizzly
      boar: boar pig hog sow piglet swine warthog
      ox: ox oxen bull cow buffalo bison yak calf cattle minotaur aurochs
      deer: deer stag doe fawn elk moose reindeer hart antelope gazelle caribou
      horse: horse pony mare stallion donkey mule steed foal colt warhorse carthorse unicorn pegasus
        kelpie
      monkey: monkey ape gorilla baboon macaque chimpanzee lemur gibbon orangutan monkey-king
      rat: rat mouse mice rodent dormouse shrew vole hamster
      rabbit: rabbit hare bunny
      snake: snake serpent viper cobra python adder rattlesnake boa naga basilisk eel
      fish: fish carp koi trout salmon pike catfish shark goldfish whale dolphin
      frog: frog toad bullfrog
      turtle: turtle tortoise terrapin
      spider: spider tarantula spider-queen
      insect: insect beetle bee wasp ant moth butterfly cricket locust mantis hornet dragonfly
        firefly cockroach grasshopper bug swarm hive
      elephant: elephant mammoth
      dragon: dragon wyrm wyvern drake dragonling hydra dragon-spirit
      monster: monster beast demon devil fiend troll ogre ghoul imp abomination monstrosity chimera
        manticore behemoth oni yeti cyclops gargoyle bogeyman gremlin sea-monster hobgoblin wendigo
        harpy gorgon leviathan bugbear horror
      spirit: spirit sprite elemental wisp djinn djinni genie sylph undine god goddess deity kami
        nymph fairy faerie pixie angel will-o-the-wisp water-sprite brownie
      ghost: ghost phantom spectre specter wraith apparition banshee poltergeist revenant shade
        ghost-girl ghost-boy ghost-child ghost-dog lost-soul
      skeleton: skeleton lich skull zombie mummy corpse skeleton-warrior skeleton-king
        skeleton-knight skeleton-guard skeletal-warrior skeletal-knight
      golem: golem automaton automata construct robot statue colossus stone-giant stone-guardian
        clockwork-soldier clockwork-guardian
      tree-spirit: tree-spirit dryad treant ent forest-spirit wood-spirit tree oak willow green-man
        spirit-of-the-forest spirit-of-the-wood
      crowd: crowd mob throng townsfolk townspeople people folk gang council band crew troupe tribe
        clan family guild cult congregation court jury committee audience group party gathering
        brotherhood sisterhood assembly senate fisherfolk procession choir society syndicate gentry
        nobility clergy village town household caravan circus
      soldiers: army troop troops legion regiment battalion garrison militia patrol squad platoon
        cavalry infantry watch warband town-guard city-guard royal-guard palace-guard horde company
        police
      children: children schoolchildren grandchildren
      pack: pack wolfpack
      emblem: creature thing entity presence voice storm curse plague machine sword bat octopus
        squid kraken crab lobster scorpion lizard crocodile alligator gecko salamander camel llama
        badger otter weasel ferret stoat squirrel hedgehog beaver mole raccoon seal walrus snail
        slug worm jellyfish slime ooze griffin gryphon sphinx rhino hippo giraffe scarecrow doll
        puppet mushroom empire kingdom mist fog wind flame shape blob mass cloud mirror book lantern
        ship bell clock
    age:
      old: old elderly aged ancient wizened venerable retired seventy-years-old seventy-year-old
        eighty-years-old eighty-year-old ninety-years-old ninety-year-old hundred-years-old
        hundred-year-old octogenarian centenarian seventies eighties nineties geriatric doddering
      child: ten-years-old ten-year-old eleven-years-old eleven-year-old twelve-years-old
        twelve-year-old
      little: five-years-old five-year-old six-years-old six-year-old seven-years-old seven-year-old
        eight-years-old eight-year-old nine-years-old nine-year-old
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
      green: goblin orc green-skin green-skinned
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
      ginger: ginger redhead red-hair red-haired red-beard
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
        maiden mistress niece bride girlfriend queen-mother stepmother godmother matron governess
        housekeeper landlady barmaid milkmaid handmaid handmaiden chambermaid midwife washerwoman
        laundress seamstress fishwife waitress hostess heiress heroine spinster damsel granddaughter
        mama mom ma lady-in-waiting noblewoman businesswoman madame mademoiselle senora goodwife
        nanny
      gentleman: man sir mr mister father dad uncle brother son husband widower fellow nephew
        gentleman boyfriend stepfather godfather bridegroom bachelor guy chap bloke grandson papa pa
        con-man conman nobleman businessman
      grandmother: grandmother grandma granny gran crone hag matriarch nan nana nanna
        great-grandmother dowager
      grandfather: grandfather grandpa grandad patriarch granddad gramps gaffer great-grandfather
      girl: girl lass schoolgirl little-sister
      boy: boy lad schoolboy stableboy pageboy little-brother
      young: young younger sixteen seventeen eighteen nineteen fifteen teenage
      elder: elder sage hermit ancestor old-timer
      royal: monarch ruler sovereign regent tyrant pharaoh
      royal-woman: queen princess empress tsarina sultana
      royal-man: king prince emperor sultan tsar khan shah rajah caliph
      noble: noble envoy ambassador aristocrat courtier diplomat emissary
      noble-woman: duchess countess baroness marchioness viscountess
      noble-man: lord duke baron earl count marquis viscount laird
      official: governor mayor magistrate minister judge inspector alderman chancellor official
        bureaucrat councillor councilor senator vizier advisor adviser counsellor chamberlain
        treasurer bailiff reeve sheriff constable prefect consul tax-collector lawyer notary herald
        headman president viceroy commissioner warden
      soldier: soldier guard knight general commander sergeant warrior warlord sentry samurai
        mercenary sellsword bodyguard watchman sentinel paladin gladiator legionary corporal colonel
        marshal officer trooper recruit deserter fighter duelist duellist lancer spearman ronin
        crusader jailer gaoler gatekeeper musketeer raider barbarian swordswoman shieldmaiden
      soldier-man: guardsman swordsman
      captain: captain lieutenant admiral skipper commodore
      sailor: pirate sailor smuggler buccaneer corsair privateer mariner deckhand navigator bosun
        boatswain first-mate helmsman seafarer whaler
      sailor-man: boatman ferryman seaman bargeman
      scholar: scholar scribe clerk doctor engineer teacher librarian professor alchemist inventor
        tutor historian archivist astronomer cartographer mapmaker physician surgeon apothecary
        philosopher scientist mathematician schoolmaster schoolmistress schoolteacher headmaster
        headmistress accountant bookkeeper secretary architect clockmaker watchmaker tinkerer dr
      mage: mage magician enchanter necromancer conjurer illusionist archmage druid seer soothsayer
        fortune-teller astrologer mystic spellcaster
      mage-woman: witch sorceress enchantress
      mage-man: wizard sorcerer warlock
      holy: priest pilgrim oracle shaman cleric bishop prophet preacher healer herbalist ascetic
        inquisitor missionary chaplain deacon saint
      holy-woman: nun priestess abbess prioress prophetess
      holy-man: monk abbot friar vicar parson imam rabbi lama
      rogue: thief spy assassin bandit outlaw rogue thieves pickpocket burglar robber brigand
        cutpurse cutthroat swindler trickster con-artist gambler poacher scoundrel informant fence
        ninja criminal murderer killer crook forger bounty-hunter
      rogue-man: highwayman
      farmer: farmer peasant fisher gardener shepherd herder goatherd farmhand ploughman plowman
        herdsman cowherd swineherd beekeeper drover rancher stablehand fisherwoman
      farmer-woman: shepherdess
      farmer-man: fisherman
      hunter: hunter ranger scout trapper archer woodcutter rider tamer slayer tracker forester
        woodsman gamekeeper falconer explorer adventurer lumberjack
      hunter-woman: huntress
      hunter-man: huntsman
      trader: merchant trader seller cook baker smith blacksmith innkeeper keeper miller shopkeeper
        peddler pedlar vendor hawker grocer butcher brewer tailor weaver potter cobbler tanner
        barber barkeep bartender landlord banker moneylender jeweller jeweler tinker dealer artisan
        fishmonger pawnbroker
      player: bard minstrel poet jester singer actor musician fiddler piper drummer harpist dancer
        acrobat juggler clown storyteller puppeteer performer entertainer troubadour playwright
        painter artist ringmaster
      player-woman: actress
      someone: person stranger traveller traveler wanderer figure friend rival enemy villain hero
        leader chief chieftain boss head servant guide messenger courier neighbour neighbor cousin
        sibling twin parent spouse lover heir prisoner captive refugee exile outcast survivor beggar
        drunk drunkard vagabond tramp nomad newcomer local citizen villager resident guest host
        witness victim suspect rebel patron mentor master champion guardian steward butler valet
        groom porter driver coachman agent expert veteran fool coward liar genius recluse elf dwarf
        gnome halfling giant human mortal worker labourer laborer miner mason builder carpenter
        assistant aide companion ally follower cultist zealot fanatic gossip matchmaker detective
        athlete wrestler boxer brute thug bully henchman slave convict fugitive vampire goblin orc
        mermaid chef nurse pilot harbourmaster harbormaster stationmaster postmaster quartermaster
        foreman overseer caretaker janitor gravedigger undertaker executioner hangman sweep
        courtesan go-between newlywed
      child: child kid urchin toddler baby infant orphan waif youngster foundling newborn
        schoolchild pupil grandchild ragamuffin
      youth: youth apprentice teenager teen student novice squire page cadet adolescent acolyte
        disciple

only_in_names:
  scene:
    motif:
      well: well
      fortress: keep hold
      graveyard: grave
      pass: pass
      mine: mine
      waterfall: falls
      fair: fair
      lake: mere
      inn: bar

signs:
  scene:
    motif:
      room: ceiling floorboards curtain shelf furniture carpet rug chair desk cupboard indoors
        candle rafters wallpaper mirror cobweb drawer table bench floor window door lamp portrait
        painting
      inn: ale beer mug tankard innkeeper landlord barkeep patron drinker stew dice wine cards
      library: book scroll shelf librarian manuscript tome ledger
      kitchen: pot pan oven stove herb kettle ladle
      market: awning vendor trader merchant hawker prices spice haggling
      forest: trunk branch leaves moss fern undergrowth root
      desert: sand camel mirage scorpion
      swamp: reed mud leech mosquito peat
      harbour: net mast gull sailor crane
      deck: sail mast rigging crew helm
      cave: stalactite stalagmite bat dripping
      graveyard: headstone tombstone buried yew
      dungeon: chain bars shackles prisoner jailer barred
      forge: anvil bellows hammer tongs
      camp: cookfire bedroll
      glacier: ice snow
      undersea: coral kelp underwater fish
      ruin: column pillar crumbling toppled ivy collapsed
      mine: ore miner pickaxe shaft seam
      sanctuary: incense pew idol prayer
      stones: slab
      sea: rocks tide
  face:
    form:
      golem: clockwork mechanical robotic
      ghost: ghostly spectral
      skeleton: skeletal

name_endings:
  scene:
    motif:
      forest: wood woods forest
      swamp: marsh fen mire
      lake: mere lake
      market: market
      tower: tower spire
      room: room
      shop: shop
      mill: mill
      meadow: moor meadow
      harbour: port harbour
      fortress: keep fort castle
