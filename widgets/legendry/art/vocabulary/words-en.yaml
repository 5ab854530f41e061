# The English words that choose a picture. ../vocabularies.py explains each field.
grammar:
  articles: a an the
  indefinite: a an
  possessives: his her their its my your our
  links: of in on at by to for from with without under over above below beneath beyond behind beside
    near outside inside across through between among who whose whom that which where like has had
    have into onto atop aboard within along around against amid upon off up down past toward towards
    underneath when while until since because if as than during after before
  weak_heads: quarter stairs house school estate booth tent chamber hall court room lodge
  pairing: and
  abbreviations: mr mrs ms dr st mt
  pronouns: he she it they we you i someone somebody nobody everyone
  kin: brothers sisters twins family clan folk people tribe mother children wife husband bride maiden
    general priest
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
    shallows outside fringe maw bowels belly basin arches stop halt station huddle scatter
    scattering knot string herd
  before_head: old young great giant big little small huge tiny grey gray black white red blue green
    golden silver brown dire wild mad lone dark ancient two three four five six seven eight nine ten
    twelve twenty hundred many several some countless endless bad hungry clever sly wise
    talking fat lame blind magic sea snow night winter shadow spirit mr mrs
  after_head: and but or so too full built hung lit cut set sunk thick hidden overgrown known grown
    worn torn made kept held left lost gone high deep half all no not far long wide open bright
    heavy rich alive sacred famous older larger bigger taller smaller twice able afraid eager fond
    loyal born sworn bound sent caught stuck woven hewn dug strewn frozen forgotten run fed home
    just still always never only once ten twelve fourteen two three four five six seven eight nine
    eleven thirteen twenty you we they he she it nobody everyone somewhere here there out away next
    halfway miles upstairs downstairs shut thrown blown driven meet stand rise grow lie stretch hang
    lean surround line ring crowd fill cover wind twist climb tower strung slung spun swept bent
    broken fallen sunken shaken spread split struck drawn won sold bought found put laid paved
    beaten bitten eaten stolen taken given ridden wound flung burnt asleep awake alone adrift ablaze
    aglow white black green red dense dark close inside right slowly barely almost cub chick
    north south east west now even very almost about
  after_head_endings: ed ing ly
  verbs: took ate stole came went ran fell said saw told gave knew found can will would may must
  verb_endings: s
  leading: lake loch mount mt fort castle port camp isle river temple cape cell room pier dock gate
    tower chateau
  surnames: fox wolf crow hawk bird swan finch lamb bull hart drake heron crane sparrow raven buck
    hare salmon pike peacock dove bear lion tiger deer stag owl rook falcon magpie kitten colt
    marten quail partridge kestrel peri vila fae fey wren
  person_endings: er or ist ian man woman smith wright maid wife ess eer ant
  not_people: river tower water fire weather winter summer thunder hunger mirror door horror terror
    anger danger fever shadow whisper power flower silver copper number matter order letter dagger
    hammer anchor armor floor moor mist fist list darkness sickness wilderness fortress madness
    emptiness stillness plant chant current boulder glacier ember cinder timber altar answer rumor
    tremor meteor feather finger corner chamber lantern other devourer destroyer lurker crawler
    creeper eater stalker howler computer disaster cluster shimmer glimmer murmur ladder paper
  given_name_hints: {a: woman, ette: woman, elle: woman, ine: woman, beth: woman}
  not_verb_endings: ous ss
  guise: as

ages:
  numbers: {one: 1, two: 2,
    three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
    twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
    nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80,
    ninety: 90, hundred: 100}
  patterns:
    # "She is ninety and", "Aged 12,", "Barely nine years old."
    - '(^|[.,;] |\b(she|he|they|who) (is |are )?)((only|just|barely|nearly|almost|over|about|aged|a|\w+(?= hundred)) )*AGE( years old| winters old|$| [.,;]| and | but )'
    # "Two solemn five-year-olds"
    - '^(an?|the|two|three|four) ((?!of |with |who )\w+ (, )?){0,3}?AGE year old'
    # "Ten year old pickpocket"
    - '^AGE (years?|yr) old'
    # "A girl of twelve", but not "a mother of five"
    - '^(\w+ (, )?){0,4}(girl|boy|child|lad|lass|man|woman|orphan|prince|princess) of AGE($| [.,;]| who | with )'

plurals:
  word: last
  endings: {s: ses, x: xes, ch: ches, sh: shes, y: ies, ay: ays, ey: eys, oy: oys, uy: uys,
    lf: lves, arf: arves, thief: thieves, wife: wives, mouse: mice, goose: geese,
    man: men, "": s}

words:
  scene:
    motif:
      outdoors: wasteland wilds wilderness frontier borderlands plateau landscape land lands flats
      road: road path trail track highway highroad causeway footpath roadside byway turnpike
        trade-route towpath wayside country-lane road-home way-home long-road pilgrim-way toll-booth
        tollbooth bridleway lay-by roadway ditch
      forest: forest woodland glade clearing pine timberland firs cedars redwoods taiga backwoods
        hedgerow firwood pinewood pine-wood pine-grove
      jungle: jungle rainforest rain-forest tropics canopy
      village: village town township commune hometown houses cabins homes dwellings shtetl
        market-town
      city: city capital metropolis city-state kingdom
      street: street alley alleyway lane avenue boulevard backstreet slum quarter district
        neighbourhood neighborhood ghetto thoroughfare shantytown tenement arcade promenade suburb
        mews slums crescent high-street backstreets
      square: square plaza piazza forum town-square fountain village-green market-cross bandstand
        pillory agora execution-ground
      rooftops: rooftop roof roof-top chimneys
      gate: gate gateway gatehouse city-gate portcullis drawbridge checkpoint tollgate toll-gate
        border-post border-crossing city-wall town-wall postern barbican
        toll-house tollhouse
      market: market marketplace bazaar stall souk market-square market-place fishmarket pie-stand
        fruit-stand food-stand noodle-stand flea-market auction mart exchange souq fish-market
      fair: festival fairground carnival circus fete funfair harvest-fair county-fair village-fair
        parade big-top pageant fairgrounds
      shop: shop store emporium apothecary pharmacy pawnshop boutique grocery chandlery haberdashery
        butchery storefront shopfront sweetshop toyshop barbershop post-office auction-house
        stationer perfumery tailor-shop bookbindery toy-shop general-store trading-post florist
        greengrocer cobblers bookstall kiosk newsagent confectionery chemist drugstore
        butcher-shop
      inn: inn tavern pub alehouse hostel restaurant taproom saloon hotel roadhouse guesthouse
        guest-house coffeehouse coffee-house cafe public-house boarding-house cantina hostelry
        eatery diner gambling-den gambling-house common-room waystation casino nightclub speakeasy
        winehouse wine-shop taphouse ale-house brewhouse wayhouse soup-house chophouse pie-house
        eating-house cookshop bistro brasserie soup-kitchen brothel opium-den lodging-house
        dosshouse coaching-inn bunkhouse-inn izakaya taverna shebeen rum-shop juke-joint mead-house
        rest-house bar
      home: home house hearth fireside living-room dwelling veranda porch
      manor: manor mansion estate the-villa manor-house townhouse town-house country-house chateau
        embassy residence hacienda grange vicarage rectory parsonage
      room: apartment lounge quarters lodgings waiting-room bedside dressing-room parlour parlor
        drawing-room sitting-room nursery harem playroom
      bedroom: bedroom bedchamber bed-chamber boudoir bed guest-room
      kitchen: kitchen scullery pantry larder bakehouse cookhouse buttery smokehouse galley bakery
        creamery stillroom
      cellar: cellar basement undercroft wine-cellar icehouse ice-house brewery distillery winery
        cider-press wine-press winepress olive-press oil-press cider-house malthouse root-cellar
        whisky-still
      workshop: workshop studio atelier workroom printshop print-shop glassworks cooperage carpentry
        joinery woodshop printing-press press printworks pottery weaving-shed loom-room sewing-room
        garage toolshed clockworks factory manufactory ropewalk engine-room
      forge: forge smithy kiln foundry furnace ironworks smelter blacksmith blast-furnace
      warehouse: warehouse storehouse storeroom store-room granary depot stockroom customs-house
        cargo-hold silo cannery customs-shed lumber-room boxroom hangar grain-store woodshed
      stable: stable barn hayloft cowshed byre stableyard stable-yard kennel pigsty livery mews-yard
        piggery cattle-shed coach-house sty sheep-pen cowhouse
      farm: farm farmhouse farmstead farmyard homestead ranch windmill smallholding henhouse
        chicken-coop dairy stockyard cattle-pen barnyard steading tea-garden
      mill: mill watermill sawmill millhouse gristmill
      well: wishing-well wellhead village-well old-well dry-well stepwell holy-well village-pump
      meadow: meadow pasture grassland prairie steppe moor moorland heath savanna savannah plains
        paddock lea sea-of-grass sheepfold hayfield village-common heathland fells sheepwalk
        water-meadow pampas veld valley vale dale glen downs countryside foothills plain grazing
        grasslands veldt shieling machair uplands commons outback
      orchard: orchard vineyard olive-grove orange-grove apple-tree cherry-tree mango-grove
        peach-garden lemon-grove
      garden: garden pavilion park orangery conservatory arbour arboretum gazebo lawn rooftop-garden
        flowerbed greenhouse glasshouse hothouse apiary summerhouse bower
      temple: temple monastery pagoda stupa wat mandir gompa lamasery ashram gurdwara
      sanctuary: sanctuary sanctum cathedral altar prayer-hall meditation-hall temple-hall basilica
        oratory vestry synagogue minster hall-of-ancestors ancestral-hall ancestor-hall
      palace: palace royal-palace mosque seraglio zenana
      throne-room: throne throne-room throne-hall audience-chamber audience-hall royal-court
        imperial-court
      hall: hall court ballroom council courtroom courthouse guildhall senate parliament masquerade
        town-hall meeting-house moot council-chamber council-room assembly-room dance-hall
        guild-hall tribunal chapter-house marae longhouse-hall moot-hall great-hall guild
      library: library archive scriptorium bookshop bookstore reading-room hall-of-records stacks
        scroll-room record-office
      school: school schoolroom schoolhouse classroom academy university college lecture-hall
        seminary kindergarten institute madrasa yeshiva
      theatre: theatre theater playhouse stage opera opera-house concert-hall music-hall auditorium
        backstage
      arena: arena colosseum coliseum amphitheatre amphitheater stadium fighting-pit fighting-ring
        tournament tourney hippodrome racetrack bullring tiltyard tournament-field tournament-ground
        tournament-lists jousting-field
      bathhouse: bathhouse bath-house bath spa hammam steam-room wash-house washhouse laundry sauna
        banya
      dungeon: dungeon prison jail gaol cell oubliette brig lockup torture-chamber cellblock stocks
        gulag holding-cell
      fortress: fortress castle fort citadel stronghold rampart battlement garrison outpost bastion
        stockade fastness hillfort great-wall redoubt guard-post watch-post customs-post wall kasbah
        qasr kremlin broch ringfort palisade motte alcazar
      tower: tower watchtower spire observatory turret clocktower minaret pele signal-tower
        bell-tower observatory-dome
      ruin: ruin rubble ruined-castle ruined-temple ruined-city ruined-tower ruined-abbey
        ruined-church ruined-fort ruined-fortress ruined-palace ruined-keep ruined-village
        ruined-chapel ruined-monastery ruined-house ruined-shrine lost-city ghost-town
        burned-village burnt-village dig excavation
      stones: standing-stone stone-circle circle-of-stones ring-of-stones henge menhir dolmen
        megalith stone-ring circle-of-standing-stones ring-of-standing-stones stones runestone
        rune-stone monolith obelisk
      graveyard: graveyard cemetery graves churchyard burial-ground necropolis boneyard gravestone
        cremation-ground burning-ground burying-ground
      tomb: tomb crypt mausoleum catacomb sepulchre sepulcher ossuary burial-chamber sarcophagus
        burial-vault
      battlefield: battlefield battleground battle siege trenches front-line field-of-battle
      camp: camp campfire campsite encampment tent bonfire bivouac yurt campground lumber-camp
        logging-camp wigwam tepee teepee ger tipi lavvu war-camp aul winter-camp
      caravan: caravan wagon wagon-train convoy stagecoach carriage cart
      pass: mountain-pass the-pass mountain-path mountain-trail mountain-road saddle col switchbacks
      cliff: cliff clifftop precipice bluff ledge escarpment headland cliffside cliff-face
        promontory cape eyrie aerie sea-stack sea-cliff sea-stacks scarp nest
      canyon: canyon gorge ravine chasm gulch gully badlands rift defile quarry dry-riverbed
        dry-river wadi abyss
      volcano: volcano caldera lava-field lava-flow crater
      glacier: glacier icefield ice-field ice-sheet iceberg tundra snowfield ice-floe ice-shelf
        crevasse frozen-waste frozen-wastes frozen-sea pack-ice sea-ice igloo north-pole south-pole
        arctic
      cave: cave cavern grotto lair den underworld burrow sinkhole pothole hollow-hill cave-mouth
        warren sett catacombs-cave underdark cenote mouse-hole rabbit-hole foxhole
      mine: mineshaft mine-shaft colliery diggings silver-mine gold-mine salt-mine coal-mine
        copper-mine iron-mine mines quarry-tunnel adit pithead
      tunnel: tunnel sewer passage passageway underpass culvert drain cistern escape-tunnel
        undercity crawlspace conduit subway
      desert: desert dune sands sea-of-sand sand-sea sea-of-dunes waste wastes salt-flat salt-pan
      oasis: oasis oases waterhole watering-hole date-palms palm-grove date-grove
      swamp: swamp marsh bog fen mire bayou wetland mangrove marshland swampland quagmire morass
        reedbed reed-bed mudflat everglade slough fenland saltmarsh quicksand peat-bog marshes
        moss-bog peatland peat-cutting
      lake: lake tarn lagoon pool loch pond millpond reservoir lakeside lakeshore lake-shore
        millpool fishpond duck-pond boathouse billabong lochan oxbow dam watering-place
      waterfall: waterfall cascade rapids cataract weir
      bridge: bridge footbridge aqueduct viaduct
      river: river barge riverbank river-bank riverside ferry raft delta estuary river-crossing
        ferry-crossing ferry-landing riverboat houseboat boat lock-gate narrowboat ghat riverbend
        ferry-dock canoe crossing
      harbour: harbour harbor port dock quay wharf wharves pier shipyard waterfront jetty marina
        dockyard dockside quayside seaport docklands boatyard port-town harbour-town fishing-village
        slipway breakwater anchorage moorings landing-stage drydock boardwalk fish-dock lock-basin
        fishing-town harbor-town canoe-house boat-shed whaling-station
      sea: sea ocean voyage strait gulf waves open-water whirlpool maelstrom outrigger
        outrigger-canoe
      deck: deck ship galleon schooner frigate vessel flagship warship sloop brigantine caravel
        longship junk quarterdeck trawler clipper whaler steamer forecastle crow-nest rigging
        masthead gangplank poop-deck merchantman yacht cutter galleass dhow barque ketch
      cabin: captain-cabin ship-cabin stateroom below-deck ship-hold berth wardroom captain-quarters
        hold-of lower-deck gun-deck
      wreck: wreck shipwreck wreckage hulk sunken-ship wrecked-ship sunken-galleon wrecked-galleon
        ship-graveyard
      island: island isle islet atoll archipelago cay motu holm eyot
      shore: beach seaside sandbar sandbank
      lighthouse: lighthouse
      sky: sky cloud heavens airship floating-island floating-city sky-city cloud-city sky-island
        balloon sea-of-clouds cloud-kingdom cloud-castle cloud-palace
      undersea: seabed sea-floor seafloor ocean-floor reef underwater-cave kelp-forest under-the-sea
        beneath-the-waves bottom-of-the-sea
      dining-hall: dining-room dining-hall banquet banquet-hall banqueting-hall feast feast-hall
        feasting-hall refectory mead-hall longhall longhouse mess-hall canteen dinner supper
      dormitory: dormitory dorm bunkhouse bunkroom sleeping-quarters orphanage poorhouse workhouse
        servant-quarters servants-quarters almshouse
      treasury: treasury treasure-room treasure-chamber treasure-vault treasure-house strongroom
        strong-room hoard vault mint bank-vault trove
      chapel: chapel church mission priory convent abbey nunnery kirk belfry steeple
      rope-bridge: rope-bridge hanging-bridge suspension-bridge swinging-bridge vine-bridge
        plank-bridge swaying-bridge
      stream: stream brook creek rill ford stepping-stone headwaters beck rivulet riverbed
        trout-stream swimming-hole washing-place
      stilt-village: stilt-village stilt-house stilt-town floating-village lake-village
        marsh-village swamp-village lake-town
      vegetable-garden: vegetable-garden kitchen-garden herb-garden vegetable-patch cabbage-patch
        pumpkin-patch allotment back-garden physic-garden turnip-field potato-field melon-patch
        compost-heap beanstalk
      maze: maze hedge-maze labyrinth topiary
      deep-wood: wood thicket wildwood wildwoods greenwood weald briars brambles oak oakwood beeches
        elms birches willows copse spinney grove tree treehouse tree-house treetops hollow-tree
        baobab banyan sacred-grove world-tree yew ash-tree coppice hollow-log blackberry-patch
        bramble-patch briar-patch hedge
      hut: hut cottage cabin shack hovel bothy croft chalet lodge shed shanty lean-to dacha outhouse
        izba hogan crannog blackhouse roundhouse hermitage dugout hunting-lodge gingerbread-house
        hideaway log-cabin
      courtyard: courtyard yard patio cloister quadrangle schoolyard prison-yard castle-courtyard
        castle-yard backyard back-yard forecourt atrium caravanserai caravan-stop bailey playground
        training-yard training-ground practice-yard parade-ground drill-yard duelling-ground
        dueling-ground exercise-yard innyard quad compound
      barracks: barracks guardroom guard-room guardhouse watch-house armoury armory arsenal
      canal: canal waterway floating-market water-market
      bare-room: room chamber attic loft garret corridor hallway antechamber anteroom closet lobby
        foyer stairwell staircase cloakroom vestibule gallery museum safehouse safe-house
        headquarters morgue mortuary wardrobe gymnasium stairway cupboard training-hall
        practice-room aviary dovecote slaughterhouse stairhead mezzanine alcove cubicle booth
        washroom privy latrine lavatory boiler-room laundry-room compartment
      crossroads: crossroads crossroad cross-roads junction fork signpost milestone three-roads
        waystone three-roads-stone
      dye-yard: tannery dyeworks dye-works dye-house dyehouse dye-yard tanyard vats dye-pit
        dyer-yard
      hilltop: hill hilltop hillside knoll mound barrow burial-mound cairn lookout overlook pinnacle
        beacon hillock kurgan fairy-mound sidhe howe rath gallows gibbet
      study: study office counting-house map-room chancery laboratory lab writing-room chart-room
        war-room bureau bank countinghouse police-station precinct
      infirmary: infirmary hospital sickroom clinic surgery sickbay sick-bay hospice
        house-of-healing healing-house field-hospital sanatorium ward asylum madhouse pesthouse
      dead-wood: deadwood dead-forest dead-wood petrified-forest
      shrine: shrine wayside-shrine roadside-shrine hokora spirit-house torii wayside-cross
        reliquary
      teahouse: teahouse tea-house tea-room tearoom tea-shop ryokan chaikhana tea-hut tea-pavilion
        noodle-shop noodle-house dojo
      thatched-village: hamlet huts cottages hovels shacks kraal kampung kampong clachan roundhouses
        longhouses thorp settlement rondavel crofts
      fields: field cornfield wheatfield farmland farmlands croplands plantation maize-field
        millet-field barley-field canefield threshing-floor milpa wheat-country
      paddies: paddy paddies rice-paddy rice-field rice-terrace terraces
      cold-shore: shore coast bay cove seashore shoreline coastline strand inlet tide-pool rock-pool
        foreshore saltings spit skerry shingle tideline sea-loch fjord fiord firth
      empty-house: haunted-house
      bamboo: bamboo-grove bamboo-forest bamboo-thicket
      hot-spring: hot-spring geyser onsen hot-pool thermal-pool
      toadstools: fairy-ring mushroom-ring toadstool-ring fairy-circle ring-of-toadstools
        ring-of-mushrooms circle-of-toadstools
      frozen-water: ice-road ice-hole skating-pond
      mountain: mountain mountainside mountain-range highlands mount mt ridge peak summit
        mountaintop mountain-top massif sierra alps slope
      pyramid: pyramid ziggurat step-pyramid
      sunken-hall: sunken-city drowned-city underwater-city underwater-palace underwater-kingdom
        undersea-palace undersea-kingdom coral-palace
      crag: rock boulder outcrop crag tor butte mesa kopje
      station: train-station railway-station railway railroad the-train
    mood:
      night: night midnight moon moonlit moonlight starlit stars nocturnal dark darkness unlit
        lightless pitch-black pitch-dark blackness moonless candlelit nighttime
      dusk: dusk sunset evening twilight autumn
      dawn: dawn sunrise morning daybreak
      noon: noon midday sunny sunlit summer afternoon
      storm: storm stormy thunder tempest gale gloomy bleak
      frost: frost frosty frozen ice icy cold icicle freezing icebound wintry glacial frostbitten
        hoarfrost
      ember: ember burning burnt burned ablaze lava volcano hell
    land:
      hills: hill hillside valley vale moor downs moorland fells foothills
      peaks: mountain peak alpine summit highland glacier volcano mountainside mountain-range
        highlands mount mt ridge mountaintop mountain-top pinnacle fjord fiord massif alps sierra
      karst: karst bamboo crag jade
      mesas: mesa canyon badlands plateau arid butte
      plain: plains steppe prairie tundra lowland flats salt-flat salt-pan
    weather:
      birds: bird gull crow swallows
      mist: mist misty fog foggy haunted steam steaming hot-spring geyser
      rain: rain rainy raining downpour drizzle monsoon
      snow: snow snowy snowed snowing snowbound blizzard winter snow-covered snowdrift
      sparks: firefly sparks enchanted magical
      petals: petal blossom springtime wedding
    hints:
      warm: summer hot heat swim swims sun sunny palm tropical cherry orange olive melon lemon rose
        vine harvest barley wheat butterfly bee flower green garden hedge hedge-maze maze grass
        meadow pasture field orchard vineyard farm vegetable-garden kitchen-garden herb-garden
        stream brook creek oasis beach island poppy
      arid: dust dusty drought parched adobe sun-baked
      gloomy: fog foggy eerie haunted dead ghost sunless
      decayed: ruin ruined abandoned derelict deserted crumbling rotting forsaken desolate wrecked
        blighted
  face:
    form:
      goat: goat ram ewe billy-goat nanny-goat sheep lamb ibex faun satyr krampus
      wolf: wolf jackal coyote werewolf direwolf grey-wolf white-wolf she-wolf hyena warg wolf-pup
        fenrir dingo loup-garou rougarou wolfman amarok brother-wolf
      dog: dog hound puppy pup sheepdog mastiff terrier mutt mongrel wolfhound bloodhound greyhound
        spaniel collie watchdog bulldog poodle lapdog hellhound black-dog barghest grim-hound cadejo
        church-grim retriever labrador beagle husky corgi dachshund
      fox: fox vixen kitsune fox-spirit huli-jing gumiho kumiho brother-fox
      cat: cat kitten tomcat tabby lynx wildcat mouser black-cat panther white-cat cougar puma
        bakeneko nekomata bobcat puss tabaxi
      tiger: tiger tigress
      bird: bird crow raven eagle hawk falcon parrot magpie sparrow goose heron crane swan duck gull
        seagull pigeon dove vulture stork jackdaw rook songbird nightingale albatross phoenix roc
        condor finch kingfisher starling swallow cormorant puffin canary cockatoo macaw hummingbird
        woodpecker buzzard thunderbird firebird egret tengu garuda simurgh wren thrush blackbird
        cuckoo bluejay kestrel osprey ibis hornbill kookaburra quail pheasant partridge hoopoe
        duckling gander griffin gryphon harpy loon
      owl: owl owlet white-owl snowy-owl
      bear: bear grizzly polar-bear
      boar: boar pig hog sow piglet swine warthog
      ox: ox oxen bull cow buffalo bison yak calf cattle minotaur aurochs
      deer: deer stag doe fawn elk moose reindeer hart antelope gazelle caribou qilin kirin
      horse: horse pony mare stallion donkey mule steed foal colt warhorse carthorse unicorn pegasus
        kelpie white-horse white-mare black-horse black-mare black-stallion each-uisge centaur
        nuckelavee zebra
      monkey: monkey ape gorilla baboon macaque chimpanzee lemur gibbon orangutan monkey-king
        hanuman vanara
      rat: rat mouse rodent dormouse shrew vole hamster possum opossum marmot fieldmouse
      rabbit: rabbit hare bunny
      snake: snake serpent viper cobra python adder rattlesnake boa naga basilisk eel nagini
        anaconda lindworm sea-serpent rainbow-serpent mamba
      fish: fish carp koi trout salmon pike catfish goldfish sturgeon herring cod minnow pufferfish
      frog: frog toad bullfrog
      turtle: turtle tortoise terrapin
      spider: spider tarantula spider-queen anansi jorogumo tsuchigumo iktomi
      insect: insect beetle ant cricket locust mantis firefly cockroach grasshopper bug dragonfly
        ladybird ladybug flea mosquito cicada scarab
      elephant: elephant mammoth
      dragon: dragon wyrm wyvern drake dragonling hydra dragon-spirit zmey zmei taniwha tatsu
        dragonborn
      monster: monster beast demon devil fiend abomination monstrosity chimera behemoth oni yeti
        cyclops gargoyle bogeyman sea-monster wendigo gorgon horror rakshasa rakshasi asura aswang
        bunyip yokai sasquatch bigfoot grendel chupacabra div daeva manananggal mapinguari nian
        boogeyman skinwalker asanbosam likho chort mimic owlbear gnoll medusa sea-creature
      spirit: spirit elemental wisp djinn djinni genie god goddess deity kami nymph angel brownie
        wind north-wind breeze jinn jinni orisha loa lwa deva yaksha apsara totem demigod marid
        manitou house-spirit erlking
      ghost: ghost phantom spectre specter wraith apparition banshee poltergeist shade ghost-girl
        ghost-boy ghost-child ghost-dog lost-soul yurei onryo dybbuk duppy bhoot churel pontianak
        myling haint dullahan headless-horseman
      skeleton: skeleton lich skull skeleton-warrior skeleton-king skeleton-knight skeleton-guard
        skeletal-warrior skeletal-knight grim-reaper koschei gashadokuro death
      golem: golem automaton automata construct robot statue colossus stone-giant stone-guardian
        clockwork-soldier clockwork-guardian suit-of-armour suit-of-armor gingerbread-man snowman
        tin-soldier toy-soldier
      tree-spirit: tree-spirit dryad treant ent forest-spirit wood-spirit tree oak willow green-man
        spirit-of-the-forest spirit-of-the-wood cedar leshy leshii kodama huldra hulder curupira
        spriggan woodwose hamadryad
      crowd: crowd mob throng townsfolk townspeople people folk council band crew troupe tribe clan
        family guild cult congregation court jury committee audience group party gathering
        brotherhood assembly senate fisherfolk procession choir society gentry nobility clergy
        village town household caravan circus parade gentlefolk mourners dwarfs
      soldiers: army troop troops legion regiment battalion garrison militia patrol squad platoon
        cavalry infantry watch warband town-guard city-guard royal-guard palace-guard horde company
        police
      children: children schoolchildren grandchildren
      pack: pack wolfpack
      emblem: creature thing entity presence voice storm curse plague machine sword scorpion worm
        jellyfish slime ooze rhino hippo giraffe doll puppet mushroom empire kingdom mist fog shape
        blob mass cloud mirror book lantern ship bell clock ostrich turkey penguin panda mole
        peacock pelican shark skunk alien centipede caterpillar
      fire-spirit: fire-spirit flame-spirit fire-elemental fire-sprite fire-demon fire-imp
        hearth-spirit ifrit flame spirit-of-fire living-flame efreet afrit soucouyant
        will-o-the-wisp
      water-spirit: water-spirit river-spirit sea-spirit lake-spirit rain-spirit water-elemental
        water-sprite undine naiad river-god river-goddess nixie rusalka rusalki nereid kelpie-maiden
        yemoja yemaya oshun
      swarm: swarm hive bee wasp hornet
      flock: flock
      pair: twins couple pair duo newlyweds lovers
      rogues: gang syndicate assassins-guild thieves-guild deserters
      women: sisterhood coven
      elders: council-of-elders
      horses: horse-herd
      cattle: livestock
      merfolk: mermaid merman mermen merfolk merrow siren mami-wata ningyo sea-maiden mer-king
        triton iara merpeople
      goblin: goblin hobgoblin kobold gremlin imp boggart redcap bogle puca pooka tokoloshe duende
        alux aluxes dokkaebi goblin-king trow knocker kallikantzaros chaneque menehune little-people
      troll: troll ogre ogress jotun jotunn trollwife troll-king hill-giant ettin bugbear fomorian
        fire-giant
      undead: draugr draugar zombie ghoul wight revenant mummy corpse jiangshi strigoi upyr vetala
        walking-dead barrow-wight dead-man gjenganger ghul undead the-drowned
      water-imp: kappa vodyanoy vodyanoi vodnik grindylow nokk nokken bannik
      fairy: fairy faerie faery pixie sprite fae fey sylph peri vila pixy tooth-fairy fairy-queen
        fair-folk
      weasel: weasel otter ferret stoat mink marten ermine polecat mongoose beaver meerkat
      badger: badger raccoon tanuki wolverine
      lion: lion lioness manticore sphinx
      lizard: lizard crocodile alligator gecko salamander caiman iguana newt chameleon lizardfolk
        goanna dinosaur
      octopus: octopus squid kraken
      hen: hen rooster cockerel chicken cockatrice
      bat: bat
      seal: seal selkie walrus sea-lion
      whale: whale dolphin orca narwhal porpoise leviathan
      camel: camel llama alpaca dromedary
      crab: crab lobster crayfish
      sun: sun-god sun-goddess the-sun
      moon: moon-goddess moon-god the-moon
      scarecrow: scarecrow
      hedgehog: hedgehog porcupine
      squirrel: squirrel chipmunk
      snail: snail slug
      butterfly: butterfly moth
      leopard: leopard jaguar cheetah ocelot
    age:
      old: old elderly aged ancient wizened venerable retired seventy-years-old seventy-year-old
        eighty-years-old eighty-year-old ninety-years-old ninety-year-old hundred-years-old
        hundred-year-old octogenarian centenarian seventies eighties nineties geriatric doddering
        toothless sixties stooped
      child: ten-years-old ten-year-old eleven-years-old eleven-year-old twelve-years-old
        twelve-year-old
      little: five-years-old five-year-old six-years-old six-year-old seven-years-old seven-year-old
        eight-years-old eight-year-old nine-years-old nine-year-old
      adult: twenties thirties forties fifties middle-aged
    head:
      fine: slender delicate graceful
      broad: broad burly brawny stocky hulking muscular wrestler broad-shouldered strongman
      hooked: hooked hook-nosed aquiline
      round: plump chubby stout round-faced
      snub: snub
      long: gaunt lanky bony
    skin:
      fair: pale fair-skinned fair-skin
      tan: tanned sunburnt sunburned brown-skin brown-skinned
      dark: dark-skin dark-skinned black-skin
      icy: vampire frost-giant ice-giant snow-queen ice-queen snow-woman snow-maiden snow-child
        ice-maiden ice-witch snow-witch ice-king frost-king yuki-onna
      green: orc green-skin green-skinned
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
      pointed: pointed-hat pointy-hat gnome
      helmet: helmet helmeted
      crown: crowned tiara circlet diadem
      wreath: wreath garland
    hair-colour:
      black: black-hair black-haired dark-hair dark-haired black-beard black-cat black-dog crow
        raven panther black-horse black-mare black-stallion magpie rook jackdaw
      charcoal: greying grey-wolf
      brown: brown-hair brown-haired brunette eagle hawk falcon sparrow
      auburn: auburn
      ginger: ginger redhead red-hair red-haired red-beard phoenix firebird
      blond: blond blonde golden-hair fair-haired
      grey: grey-hair grey-haired gray-hair gray-haired grizzled grey-beard donkey heron pigeon
      white: white-hair white-haired white-beard long-white-beard silver-hair white-wolf swan goose
        dove gull seagull stork egret albatross unicorn polar-bear white-cat white-horse white-mare
        white-owl snowy-owl sheep lamb ewe snow-woman snow-maiden snow-child ice-maiden ice-witch
        snow-witch ice-king frost-king
      green: green-hair parrot
    beard:
      none: beardless clean-shaven
      full: beard bearded stubble black-beard red-beard grey-beard white-beard
      long: long-beard long-white-beard greybeard domovoi domovoy tomte nisse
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
      woman: she her hers herself anna mary marta maria elena rosa sara sarah lily alice clara emma
        nora ada mira agnes edith greta hannah ingrid isabel jane kate lucy martha mei molly olga
        ruth sofia yuki swordswoman shieldmaiden fisherwoman pregnant
      man: he him his himself tom john william peter henry george james hugo ivan omar edmund arthur
        robert thomas samuel ben hans oskar hassan kenji watchman ploughman plowman herdsman
        helmsman headman coachman foreman hangman henchman spearman schoolmaster headmaster
      wrinkled: wrinkled wrinkles laugh-lines toothless wizened white-haired white-hair
        great-grandchildren
      hatted: hat
      aged: years-old year-old
      lady: woman lady dame madam mrs miss ms mother mum aunt auntie sister daughter wife widow maid
        maiden mistress niece bride girlfriend queen-mother stepmother godmother matron governess
        housekeeper landlady barmaid milkmaid handmaid handmaiden chambermaid midwife washerwoman
        laundress seamstress fishwife waitress hostess heiress heroine spinster damsel granddaughter
        mama mom ma lady-in-waiting noblewoman businesswoman madame mademoiselle senora goodwife
        nanny snow-woman snow-maiden ice-maiden ice-witch snow-witch dairymaid housemaid nursemaid
        charwoman alewife housewife stepsister stepdaughter fiancee great-aunt
      gentleman: man sir mr mister father dad uncle brother son husband widower fellow nephew
        gentleman boyfriend stepfather godfather bridegroom bachelor guy chap bloke grandson papa pa
        con-man conman nobleman businessman strongman ice-king frost-king stepbrother stepson fiance
        great-uncle footman manservant postman doorman milkman
      grandmother: grandmother grandma granny gran crone hag matriarch nan nana nanna
        great-grandmother dowager baba-yaga babushka cailleach kikimora yamauba obaasan bubbe nonna
        oma abuela wise-woman
      grandfather: grandfather grandpa grandad patriarch granddad gramps gaffer great-grandfather
        domovoi domovoy tomte nisse leprechaun dedushka babalawo father-frost
      girl: girl schoolgirl little-sister
      boy: boy schoolboy pageboy little-brother cabin-boy errand-boy altar-boy choirboy paperboy
      young: young younger sixteen seventeen eighteen nineteen fifteen teenage
      elder: elder sage hermit ancestor old-timer
      royal: monarch ruler sovereign regent tyrant pharaoh
      royal-woman: queen princess empress tsarina sultana snow-queen ice-queen rani maharani
        tsarevna begum
      royal-man: king prince emperor sultan tsar khan shah rajah caliph jarl maharaja raja emir
        shogun daimyo sheikh pasha oba tsarevich chieftain
      noble: noble envoy ambassador aristocrat courtier diplomat emissary
      noble-woman: duchess countess baroness marchioness viscountess
      noble-man: lord duke baron earl count marquis viscount laird thane boyar squire-lord margrave
      official: governor mayor magistrate minister judge inspector alderman chancellor official
        bureaucrat councillor councilor senator vizier advisor adviser counsellor chamberlain
        treasurer bailiff reeve sheriff constable prefect consul tax-collector lawyer notary herald
        headman president viceroy commissioner warden coroner ombudsman registrar provost bursar
        customs-officer barrister solicitor prosecutor qadi cadi lawspeaker mandarin magister
        tax-man taxman
      soldier: soldier guard knight general commander sergeant warrior warlord sentry samurai
        mercenary sellsword bodyguard watchman sentinel paladin gladiator legionary corporal colonel
        marshal officer trooper recruit deserter fighter duelist duellist lancer spearman ronin
        crusader jailer gaoler gatekeeper musketeer raider barbarian swordswoman shieldmaiden viking
        berserker bogatyr cossack janissary huscarl housecarl man-at-arms pikeman gunslinger templar
      soldier-man: guardsman swordsman
      captain: captain lieutenant admiral skipper commodore
      sailor: pirate sailor smuggler buccaneer corsair privateer mariner deckhand navigator bosun
        boatswain first-mate helmsman seafarer whaler oarsman rower coxswain midshipman docker
        stevedore harpooner
      sailor-man: seaman
      scholar: scholar scribe clerk doctor engineer teacher librarian professor alchemist inventor
        tutor historian archivist astronomer cartographer mapmaker physician surgeon apothecary
        philosopher scientist mathematician schoolmaster schoolteacher headmaster accountant
        bookkeeper secretary architect clockmaker watchmaker tinkerer dr botanist naturalist chemist
        dentist translator interpreter surveyor journalist reporter printer writer author
      mage: mage magician enchanter necromancer conjurer illusionist archmage druid seer soothsayer
        fortune-teller astrologer mystic spellcaster
      mage-woman: witch sorceress enchantress
      mage-man: wizard sorcerer warlock
      holy: priest pilgrim oracle shaman cleric bishop prophet preacher healer herbalist ascetic
        inquisitor missionary chaplain deacon saint curate sexton verger pope cardinal archbishop
        guru exorcist medicine-man diviner dervish fakir sadhu yogi hermit-monk marabout mullah
        muezzin brahmin kahuna tohunga angakkuq bonesetter almoner
      holy-woman: nun priestess abbess prioress prophetess miko shrine-maiden volva seeress
        anchoress medicine-woman mother-superior
      holy-man: monk abbot friar vicar parson imam rabbi lama
      rogue: thief spy assassin bandit outlaw rogue pickpocket burglar robber brigand cutpurse
        cutthroat swindler con-artist gambler poacher scoundrel informant fence ninja criminal
        murderer crook forger bounty-hunter spymaster
      rogue-man: highwayman
      farmer: farmer peasant fisher gardener shepherd herder goatherd farmhand ploughman plowman
        herdsman cowherd swineherd beekeeper drover rancher stablehand fisherwoman reaper harvester
        mower thresher picker crofter smallholder shearer muleteer vinedresser reindeer-herder
        camel-driver cowboy gaucho goose-herd rice-farmer
      farmer-woman: shepherdess
      farmer-man: fisherman boatman ferryman bargeman
      hunter: hunter ranger scout trapper archer woodcutter rider tamer slayer tracker forester
        woodsman gamekeeper falconer explorer adventurer lumberjack monster-hunter witch-hunter
        fowler sealer pathfinder killer catcher
      hunter-woman: huntress
      hunter-man: huntsman
      trader: merchant trader seller cook baker smith blacksmith innkeeper keeper miller shopkeeper
        peddler pedlar vendor hawker grocer butcher brewer tailor weaver potter cobbler tanner
        barber barkeep bartender landlord banker moneylender jeweller jeweler tinker dealer artisan
        fishmonger pawnbroker spinner dyer glassblower candlemaker chandler cooper cheesemaker
        milliner hatter draper mercer saddler wheelwright locksmith goldsmith silversmith tinsmith
        confectioner vintner publican bookseller florist greengrocer haberdasher dressmaker
        shoemaker basketmaker ironmonger auctioneer perfumer costermonger
      player: bard minstrel poet jester singer actor musician fiddler piper drummer harpist dancer
        acrobat juggler clown storyteller puppeteer performer entertainer troubadour playwright
        painter artist ringmaster harper lutenist violinist trumpeter sculptor mime busker
        ventriloquist composer griot skald geisha fool lute-player shadow-puppeteer
      player-woman: actress
      someone: person stranger traveller traveler wanderer figure friend rival enemy villain hero
        leader chief boss head servant guide messenger courier neighbour neighbor cousin sibling
        twin parent spouse lover heir prisoner captive refugee exile outcast survivor beggar drunk
        drunkard vagabond tramp nomad newcomer local citizen villager resident guest host witness
        victim suspect rebel patron mentor master champion guardian steward butler valet groom
        porter driver coachman agent expert veteran coward liar genius recluse elf dwarf gnome
        halfling giant human mortal worker labourer laborer miner mason builder carpenter assistant
        aide companion ally follower cultist zealot fanatic gossip matchmaker detective athlete
        wrestler boxer brute thug bully henchman slave convict fugitive vampire chef nurse pilot
        harbourmaster harbormaster stationmaster postmaster quartermaster foreman overseer caretaker
        janitor gravedigger undertaker executioner hangman sweep courtesan go-between newlywed
        changeling diver mother-in-law stowaway frost-giant ice-giant waiter lamplighter ratcatcher
        ragpicker thatcher plumber cleaner carter wagoner usher lodger tenant passenger customer
        visitor tourist settler partner colleague classmate relative mechanic tiefling half-elf
        half-orc giantess barista shapeshifter oathbreaker wayfarer castaway
      child: child kid urchin toddler baby infant orphan waif youngster foundling newborn
        schoolchild pupil grandchild ragamuffin five-year-olds six-year-olds seven-year-olds
        eight-year-olds nine-year-olds ten-year-olds snow-child tot schoolkid
      youth: youth apprentice teenager teen student novice squire page cadet adolescent acolyte
        disciple
      lad: lad stableboy
      lass: lass
      scholar-woman: schoolmistress headmistress
      goblin: orc
      soldier-woman: valkyrie amazon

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
      stream: spring springs

signs:
  scene:
    motif:
      room: curtain furniture carpet rug chair desk cupboard wallpaper mirror drawer lamp portrait
        painting
      inn: ale beer mug tankard innkeeper landlord barkeep patron drinker stew dice wine cards beds
        dive rooms drink
      library: book scroll librarian manuscript tome ledger shelf
      kitchen: pot pan oven stove herb kettle ladle
      market: awning vendor trader merchant hawker prices spice haggling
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
      bare-room: ceiling floorboards indoors rafters cobweb floor beam loom shelf candle door window
        table bench hideout stairs
      dining-hall: platter goblet tablecloth
      treasury: gold coin jewel gem chest treasure
      deep-wood: trunk branch leaves moss fern undergrowth root acorn toadstool mushroom
      infirmary: bandage patient wounded nurse cot fever
      study: ink quill paper map inkwell
      farm: wheat barley plough scarecrow haystack harvest
      meadow: grass sheep wildflower
      workshop: tool sawdust gear chisel
      garden: hive lavender rose flower
      village: houses neighbours
  face:
    form:
      golem: clockwork mechanical robotic
      ghost: ghostly spectral drowned
      skeleton: skeletal

name_endings:
  scene:
    motif:
      forest: forest
      swamp: marsh fen mire
      lake: mere lake
      market: market
      tower: tower spire
      shop: shop
      mill: mill
      meadow: moor meadow dale vale
      harbour: port harbour
      fortress: keep fort castle
      deep-wood: wood woods grove
      bare-room: room
      hilltop: hill
      stream: brook creek ford
      village: ville holm bury thorpe stead wick ton ham burg vik
      library: library
      cliff: cliff
      street: steps street
      inn: goose stag pony boar lion tankard flagon barrel kettle griffin unicorn mermaid rooster
        hound badger antler goblet anchor lantern arms
      fields: field
      cold-shore: fjord fiord

coats:
  hair-colour:
    {white: white snowy albino pale, grey: grey gray silver, black: black, brown: brown,
    ginger: red ginger orange, auburn: chestnut russet bay, blond: golden yellow tawny, green: green}
  trim:
    {ivory: white albino pale, red: red crimson, scarlet: scarlet orange, navy: black blue,
    gold: gold golden yellow, moss: green emerald jade, purple: purple violet, ice: silver grey gray ice}

dress:
  trim:
    colours: {in-black: black mourning, in-white: white, in-red: red scarlet crimson, in-green: green,
      in-blue: blue, in-grey: grey gray, in-yellow: yellow saffron}
    patterns:
      - '\b(in|wears|wearing) (all |only |nothing but )?COLOUR($| [.,;]| (who|and|with|that|from|since|silk|velvet|lace|wool)\b)'
      - 'COLOUR (\w+ )?(dress|gown|robe|cloak|coat|cape|hood|shawl|suit|kimono|sari|habit|jacket|uniform|clothes|clad|tunic|veil|poncho|scarf)(e?s|e?d)?\b'
      - '^(the )?COLOUR (lady|widow|knight|monk|nun|bride|rider)$'
  hair-colour:
    colours: {black: black dark raven, brown: brown chestnut, ginger: red copper orange,
      blond: golden gold yellow, grey: grey gray, white: white silver, green: green}
    patterns:
      - 'COLOUR (curly |wavy )?(hair|haired|braids?|plaits?|curls|locks|pigtails|beard|bearded|moustache|bun|ponytail)\b'
      - '\b(hair|beard) (is |as |gone |turned |has gone )COLOUR'

evidence:
  scene:
    under-the-sea: underwater undersea coral kelp jellyfish merfolk seabed sea-floor ocean-floor
      under-the-sea beneath-the-sea under-the-waves beneath-the-waves bottom-of-the-sea
      bottom-of-the-lake bottom-of-the-ocean under-the-lake bottom-of-the-river under-the-river
      beneath-the-lake under-the-eastern-sea under-the-ocean under-water
    in-a-cave: stalactite stalagmite cavern glow-worm glowworm
    underground: underground subterranean under-the-mountain beneath-the-mountain
      inside-the-mountain
    in-the-sky: among-the-clouds above-the-clouds on-a-cloud in-the-clouds on-the-clouds
      floats-in-the-sky floating-in-the-sky floating-in-the-air made-of-cloud made-of-clouds airship
      of-clouds
    on-stilts: stilt on-poles on-piles
    afloat: canal gondola from-boats on-boats from-their-boats from-barges on-barges on-rafts
      floating sampan
    dry: dust dusty drought adobe parched mud-brick mudbrick sun-baked arid desert tumbleweed dune
    ruined: ruined in-ruins roofless burned-down burnt-out burned-out razed rubble collapsed
      after-the-fire what-is-left-of
    broadleaf: oak beech elm chestnut birch willow yew ancient dense thick tangled so-close dark
      deep moss mossy canopy root gloom toadstool mushroom
    conifers: pine fir spruce larch cedar snow
    tropical: jungle parrot monkey liana orchid steaming
    vegetables: cabbage bean turnip carrot onion leek pumpkin vegetable potato potatoes tomato
      tomatoes lettuce herb marrow radish nightshade
    fruit: apple pear plum peach cherry orange lemon fig fruit-tree
    many-beds: beds bunk cots hammocks pallets dormitory foundlings orphans
    the-sick: the-sick wounded patient bandage
    a-meal: feast banquet long-table table-for dinner supper tables
    treasure: gold coin treasure jewel
    wine: wine cask barrel bottle
    the-dead: coffin bone sarcophagus tomb ancestor
    ropes: rope plank sway swaying swings swinging vine chasm gorge ravine
    narrow-water: stepping-stone shallow trickle ankle-deep knee-deep narrow brook creek
    falling-water: waterfall cataract river-falls water-falls river-plunges water-thunders
    smithing: furnace forge anvil smelter
    lava: lava magma volcano smoking-mountain
    eastern: pagoda bamboo gong lotus incense prayer-flag prayer-wheel
    whitewashed: whitewashed saint st friar
    mansion: mansion manor estate ballroom
    fireside: hearth fireplace fireside stove kettle inside rafters rocking-chair
    a-tall-building: lives-at-the-top spiral-stair spiral-staircase winding-stair
    hedges: hedge yew topiary
    stone-passages: stone tunnel corridor underground minotaur passage torch
    cold-coast: shingle pebble seal grey cold icy ice puffin fog black-sand whale rocky kelp gull
      northern driftwood windswept windy storm stony
    a-ship: ship captain porthole hammock aboard
    sails: windmill sails
    dyeing: vat dye hides
    tall-trees: beech-tree oak-tree trees-so in-the-branches among-the-branches in-the-treetops
      in-the-trees
    a-battle: armies battle battlefield spears
    barren: salt barren ash ashes nothing-grows
    bamboo: bamboo
    sandy: dune desert sandstorm of-sand
    palms: date-palm oasis
    marshy: mangrove marsh swamp bog
    roads-meet: roads-meet roads-cross crossroads signpost
    cliff-face: cliff cliffside cliff-face
    sunken: sunken submerged drowned-village drowned-town
    northern: winter snow ice frozen northern pine
    rainforest: jungle rainforest
    carved-in-rock: carved-into cut-into cliff-dwelling
    frozen: frozen iced-over
    lanterns: lantern
    stores: crate sack barrel boxes
    books: book scroll manuscript tome
    remedies: apothecary potion jar herbalist
    tools: tool workbench sawdust
    a-bed: bed pillow four-poster
    arms: spear sword shield weapon
    papers: desk ledger map ink
    furnished: sofa armchair carpet rug curtain portrait wallpaper tea cushion piano
    small-house: shack hut hovel cottage cabin
    woodland: forest-path forest-road forest-track forest-trail woodland through-the-forest
      through-the-wood in-the-forest in-the-wood into-the-wood into-the-forest
    coastal: coast-road coast-path cliff-path
    hoard: hoard heap-of-gold pile-of-gold bed-of-gold
    indoors: inside indoors interior chamber room ceiling rafters floorboards
    open-land: valley mountain plain plains hill field sky wilderness crater landscape plateau wind
      grass tents campfire
    eating: soup-house noodle dumpling diners customers serves
    fencing: fencing swordplay sparring duelling dueling martial wrestling archery
    crops: tea-bushes vines plantation crops sugar-cane coffee-bushes acres
    livestock: horse-fair sheep-fair cattle-fair
    dead-trees: burnt burned charred scorched blackened leafless petrified blighted withered
      dead-tree dead-pine dead-oak
    tiny: tiny wayside roadside humble little-temple small-temple is-small
    tea: matcha tatami green-tea rice-wine
    ale: ale beer tavern pub rum whisky
    rice: rice paddy
    pasture: wildflower flower sheep cow poppy grass graze grazing
    steaming: steaming steam thermal scalding sulphur hot-water warm-water
    thatched: thatch thatched turf reed hut rice yam millet cassava savanna savannah baobab jungle
      straw longhouse log wooden herders birch fjord bamboo mud clan tribe wattle roundhouse drum
      goats canoe palm chief shaman elders tiny poor remote
    abandoned: abandoned derelict deserted boarded haunted stood-empty stands-empty nobody-lives
      nobody-has-lived falling-down
    palm-coast: palm coconut tropical coral turquoise white-sand lagoon pirate turtle mango
    snowy: snow snowy snowed snowbound blizzard
    built-of-stone: stone
    stepped: pyramid ziggurat
    graves: cemetery graveyard churchyard
    grand: huge great vast enormous grand towering monks
  face:
    fiery: fire flame ember fiery burning hearth lava volcano forge candle cinder
    watery: water river lake sea rain spring well pond stream waterfall tide drowned weir waterweed
    leafy: forest wood tree oak willow grove moss cedar pine birch
    two: two twin twins pair couple both
    aged: old elderly elder aged ancient grandmother grandfather crone
    of-women: women grandmother granny crone hag aunt sister widow
    lawless: bandit thieves outlaw robber smuggler pirate brigand cutthroat raider highwaymen hooded
      masked gang
    of-the-young: children orphan urchin kid boys girls little
    smoky: djinn djinni jinn jinni genie
    haunting: haunts
