# The parts of a scene, in the order that they are picked. kit.py explains each field.
# Option ids are saved with tables: never rename one.
# The words that call for each are in ../vocabulary/.
# A place that no word describes is `outdoors` or a `room`. Chance never picks a motif.
motif:
  label: Subject
  options:
    road:
      label: Road
      weight: 3
      suns: [[880, 300, 105], [640, 280, 90], [1120, 270, 84]]
    forest:
      label: Forest
      suns: [[900, 290, 105], [810, 400, 130], [680, 280, 84]]
      avoids: {land: [mesas]}
    jungle:
      label: Jungle
      weight: 0
      suns: [[800, 330, 115], [900, 300, 90]]
      leans: {land: [karst, hills], mood: [dawn, noon, night, dusk]}
      avoids: {weather: [snow]}
    village:
      label: Village
      suns: [[1090, 270, 88], [540, 270, 92], [960, 300, 115]]
    snowed-village:
      label: Snowed-in village
      weight: 0
      suns: [[1000, 270, 88], [600, 270, 80]]
      when: {motif: village, weather: snow}
      leans: {mood: [frost, night, storm, dawn], land: [peaks], weather: [snow]}
    city:
      label: City
      weight: 0
      suns: [[1010, 290, 110], [580, 280, 92]]
    market:
      label: Market
      weight: 0
      suns: [[1070, 250, 80], [540, 250, 76]]
    inn:
      label: Inn
      weight: 0
      suns: [[1130, 280, 86], [470, 280, 90]]
    home:
      label: Fireside
      weight: 0
      suns: [[1130, 340, 46]]
      indoors: true
    farm:
      label: Farm
      weight: 1
      suns: [[760, 290, 96], [1180, 270, 76]]
    garden:
      label: Garden
      weight: 0
      suns: [[860, 300, 110], [700, 280, 84]]
      horizon: 515
      avoids: {land: [mesas]}
    temple:
      label: Temple
      weight: 0
      suns: [[800, 350, 150], [1060, 290, 92], [540, 290, 92]]
    palace:
      label: Palace
      weight: 0
      suns: [[1080, 270, 84], [800, 340, 160]]
    hall:
      label: Great hall
      weight: 0
      suns: [[800, 350, 100]]
      indoors: true
      horizon: 570
    library:
      label: Library
      weight: 0
      suns: [[820, 320, 60]]
      indoors: true
      horizon: 560
    forge:
      label: Forge
      weight: 0
      suns: [[1130, 350, 50]]
      indoors: true
    dungeon:
      label: Dungeon
      weight: 0
      suns: [[800, 290, 44]]
      indoors: true
      leans: {mood: [night, frost, ember, storm]}
    fortress:
      label: Fortress
      weight: 0
      suns: [[1110, 270, 84], [480, 270, 88]]
    tower:
      label: Tower
      weight: 1
      suns: [[860, 320, 135], [600, 300, 90]]
    ruin:
      label: Ruin
      weight: 1
      suns: [[760, 390, 96], [1080, 250, 76]]
    graveyard:
      label: Graveyard
      weight: 0
      suns: [[900, 310, 125], [620, 290, 90]]
      leans: {mood: [night, frost, storm, dusk]}
    battlefield:
      label: Battlefield
      weight: 0
      suns: [[800, 380, 150], [1000, 310, 100]]
      horizon: 560
      leans: {mood: [ember, dusk, storm, dawn]}
    camp:
      label: Camp
      weight: 1
      suns: [[1020, 280, 88], [600, 280, 84]]
      leans: {mood: [night, dusk, frost, ember]}
    pass:
      label: Mountain pass
      weight: 1
      suns: [[800, 340, 100], [900, 290, 76]]
      horizon: 560
      leans: {land: [peaks]}
    cave:
      label: Cave
      weight: 0
      suns: [[850, 340, 60]]
      indoors: true
      horizon: 560
      leans: {mood: [night, frost, ember, storm, dusk]}
    desert:
      label: Desert
      weight: 0
      suns: [[860, 340, 125], [620, 300, 90]]
      horizon: 490
      leans: {land: [mesas, plain], mood: [noon, dusk, ember, night], weather: [clear]}
    swamp:
      label: Swamp
      weight: 0
      suns: [[640, 320, 100], [1020, 300, 84]]
      horizon: 490
      leans: {land: [plain, hills], weather: [mist, sparks]}
    lake:
      label: Lake
      suns: [[900, 320, 105], [660, 300, 84]]
      horizon: 505
      avoids: {land: [mesas]}
    waterfall:
      label: Waterfall
      weight: 1
      suns: [[800, 270, 92], [1130, 270, 76]]
      horizon: 520
      avoids: {land: [mesas]}
    bridge:
      label: Bridge
      suns: [[800, 310, 115], [1040, 280, 84]]
      horizon: 490
    river:
      label: River
      weight: 1
      suns: [[980, 320, 125], [560, 300, 90]]
      horizon: 500
      leans: {land: [karst, hills, peaks]}
    harbour:
      label: Harbour
      weight: 0
      suns: [[1290, 280, 84], [690, 240, 70]]
      horizon: 480
    sea:
      label: Open sea
      weight: 0
      suns: [[1130, 300, 96], [470, 290, 92]]
      horizon: 530
      leans: {land: [plain]}
    shore:
      label: Shore
      weight: 0
      suns: [[840, 370, 115], [930, 290, 84]]
      horizon: 480
      leans: {land: [plain]}
    lighthouse:
      label: Lighthouse
      weight: 0
      suns: [[400, 270, 84], [800, 330, 80]]
      horizon: 490
      leans: {land: [plain, hills, karst]}
    room:
      label: Room
      weight: 0
      suns: [[820, 340, 52], [770, 330, 44]]
      indoors: true
    street:
      label: Street
      weight: 0
      suns: [[800, 300, 74], [830, 330, 90]]
      horizon: 540
    square:
      label: Town square
      weight: 0
      suns: [[590, 280, 76], [1200, 250, 70]]
    cellar:
      label: Cellar
      weight: 0
      suns: [[800, 320, 40]]
      indoors: true
      leans: {mood: [night, dusk, frost, ember]}
    kitchen:
      label: Kitchen
      weight: 0
      suns: [[1130, 340, 42]]
      indoors: true
    workshop:
      label: Workshop
      weight: 0
      suns: [[1090, 330, 46]]
      indoors: true
    shop:
      label: Shop
      weight: 0
      suns: [[1270, 370, 46]]
      indoors: true
    throne-room:
      label: Throne room
      weight: 0
      suns: [[1090, 320, 40], [510, 330, 40]]
      indoors: true
    sanctuary:
      label: Inside a temple
      weight: 0
      suns: [[800, 310, 60]]
      indoors: true
    deck:
      label: On deck
      weight: 0
      suns: [[1090, 320, 84], [600, 330, 80]]
      horizon: 470
      leans: {land: [plain]}
    gate:
      label: Gate
      weight: 0
      suns: [[800, 420, 62], [1150, 260, 70]]
    manor:
      label: Manor
      weight: 0
      suns: [[1130, 260, 78], [470, 260, 78]]
    mill:
      label: Mill
      weight: 0
      suns: [[1110, 290, 86], [500, 280, 80]]
      horizon: 500
      avoids: {land: [mesas]}
    mine:
      label: Mine
      weight: 0
      suns: [[800, 320, 40]]
      indoors: true
      leans: {mood: [night, frost, ember, dusk]}
    tunnel:
      label: Tunnel
      weight: 0
      suns: [[800, 430, 50]]
      indoors: true
    tomb:
      label: Tomb
      weight: 0
      suns: [[800, 320, 40]]
      indoors: true
      leans: {mood: [night, frost, ember, storm]}
    bedroom:
      label: Bedroom
      weight: 0
      suns: [[1100, 330, 46]]
      indoors: true
    warehouse:
      label: Warehouse
      weight: 0
      suns: [[800, 380, 56]]
      indoors: true
    stable:
      label: Stable
      weight: 0
      suns: [[800, 290, 34]]
      indoors: true
    school:
      label: Schoolroom
      weight: 0
      suns: [[1190, 330, 44]]
      indoors: true
    cliff:
      label: Cliff
      weight: 0
      suns: [[1080, 350, 110], [1140, 290, 84]]
      horizon: 500
      leans: {land: [plain]}
    island:
      label: Island
      weight: 0
      suns: [[1090, 320, 96], [500, 310, 88]]
      horizon: 530
      leans: {land: [plain]}
    meadow:
      label: Meadow
      weight: 0
      suns: [[820, 320, 110], [620, 300, 88]]
      horizon: 480
      avoids: {land: [mesas]}
    orchard:
      label: Orchard
      weight: 0
      suns: [[800, 280, 84]]
      horizon: 490
      avoids: {land: [mesas]}
    well:
      label: Well
      weight: 0
      suns: [[1060, 290, 90], [540, 290, 86]]
    rooftops:
      label: Rooftops
      weight: 0
      suns: [[860, 330, 125], [640, 300, 90]]
      horizon: 540
    wreck:
      label: Shipwreck
      weight: 0
      suns: [[1120, 310, 92], [480, 300, 84]]
      horizon: 510
      leans: {land: [plain], mood: [storm, dusk, night, dawn]}
    cabin:
      label: Ship's cabin
      weight: 0
      suns: [[860, 350, 46]]
      indoors: true
      horizon: 450
      leans: {land: [plain]}
    canyon:
      label: Canyon
      weight: 0
      suns: [[800, 310, 84]]
      horizon: 560
      leans: {land: [mesas], weather: [clear, birds]}
    oasis:
      label: Oasis
      weight: 0
      suns: [[820, 310, 105]]
      horizon: 490
      leans: {land: [plain, mesas], mood: [noon, dusk, night, dawn], weather: [clear]}
    volcano:
      label: Volcano
      weight: 0
      suns: [[1160, 290, 70], [440, 290, 70]]
      horizon: 560
      leans: {mood: [ember, night, dusk, storm]}
    glacier:
      label: Glacier
      weight: 0
      suns: [[820, 280, 76], [1100, 250, 70]]
      horizon: 480
      leans: {land: [peaks], mood: [frost, dawn, noon, night], weather: [snow, clear]}
    theatre:
      label: Theatre
      weight: 0
      suns: [[800, 320, 40]]
      indoors: true
    bathhouse:
      label: Bathhouse
      weight: 0
      suns: [[800, 340, 56]]
      indoors: true
    arena:
      label: Arena
      weight: 0
      suns: [[800, 250, 70]]
    stones:
      label: Stone circle
      weight: 0
      suns: [[800, 320, 125], [1030, 290, 84]]
      horizon: 560
      avoids: {land: [mesas, karst]}
    fair:
      label: Fairground
      weight: 0
      suns: [[1260, 250, 66], [600, 250, 66]]
    caravan:
      label: Caravan
      weight: 0
      suns: [[860, 310, 105], [620, 290, 86]]
      horizon: 500
    sky:
      label: Among the clouds
      weight: 0
      suns: [[1060, 320, 100], [520, 310, 92]]
      horizon: 640
      leans: {land: [plain], weather: [birds, clear]}
    undersea:
      label: Under the sea
      weight: 0
      suns: [[800, 300, 60]]
      indoors: true
      leans: {weather: [clear]}
    outdoors:
      label: Land and sky
      weight: 0
      suns: [[880, 300, 105], [640, 280, 90], [1120, 290, 84]]
      leans:
        mood: [night, dusk, dawn, noon, storm, frost]
        land: [plain, haze, rise]
        weather: [clouds, wisps, rays, halo, billows, dapples, birds]
    bare-room:
      label: Bare room
      weight: 0
      suns: [[800, 340, 44]]
      indoors: true
    hut:
      label: Lone cottage
      weight: 0
      suns: [[1060, 300, 92], [520, 300, 88]]
    dining-hall:
      label: Dining hall
      weight: 0
      suns: [[800, 300, 42]]
      indoors: true
    courtyard:
      label: Courtyard
      weight: 0
      suns: [[800, 250, 70], [640, 250, 66]]
    stream:
      label: Stream
      weight: 0
      suns: [[820, 300, 92], [660, 300, 80]]
      horizon: 450
      avoids: {land: [mesas]}
    deep-wood:
      label: Deep wood
      weight: 0
      suns: [[800, 360, 80]]
      leans: {weather: [clear, mist, sparks]}
      avoids: {land: [mesas]}
    chapel:
      label: Chapel
      weight: 0
      suns: [[1060, 300, 92], [540, 300, 88]]
    rope-bridge:
      label: Rope bridge
      weight: 0
      suns: [[800, 320, 100], [920, 290, 80]]
      horizon: 570
      leans: {land: [peaks, karst]}
    treasury:
      label: Treasury
      weight: 0
      suns: [[800, 280, 30]]
      indoors: true
    dormitory:
      label: Dormitory
      weight: 0
      suns: [[800, 310, 36]]
      indoors: true
    study:
      label: Study
      weight: 0
      suns: [[1010, 330, 42]]
      indoors: true
    vegetable-garden:
      label: Vegetable garden
      weight: 0
      suns: [[800, 290, 84], [1180, 280, 80]]
      horizon: 460
      avoids: {land: [mesas]}
    dry-village:
      label: Dry village
      weight: 0
      suns: [[820, 280, 96], [560, 270, 80]]
      leans: {land: [mesas], weather: [clear]}
    stilt-village:
      label: Stilt village
      weight: 0
      suns: [[660, 290, 84], [950, 280, 76]]
      horizon: 480
      avoids: {land: [mesas]}
    canal:
      label: Canal
      weight: 0
      suns: [[800, 290, 76]]
      horizon: 470
    crossroads:
      label: Crossroads
      weight: 0
      suns: [[1060, 290, 88], [540, 290, 84]]
      horizon: 460
    hilltop:
      label: Hilltop
      weight: 0
      suns: [[860, 340, 120], [620, 330, 84]]
      horizon: 560
    maze:
      label: Maze
      weight: 0
      suns: [[1060, 250, 70], [540, 250, 70]]
      horizon: 400
    infirmary:
      label: Infirmary
      weight: 0
      suns: [[480, 320, 36], [1120, 320, 36]]
      indoors: true
    barracks:
      label: Barracks
      weight: 0
      suns: [[800, 280, 28]]
      indoors: true
    dye-yard:
      label: Dye yard
      weight: 0
      suns: [[800, 270, 70], [1180, 260, 70]]
    dead-wood:
      label: Dead wood
      weight: 0
      suns: [[800, 320, 100], [900, 300, 84]]
      leans: {mood: [storm, dusk], weather: [mist, clear]}
    shrine:
      label: Small shrine
      weight: 0
      suns: [[1080, 290, 88], [520, 290, 84]]
      avoids: {land: [mesas]}
    teahouse:
      label: Teahouse
      weight: 0
      suns: [[1080, 290, 88], [520, 290, 84]]
      avoids: {land: [mesas]}
    thatched-village:
      label: Thatched village
      weight: 0
      suns: [[1080, 290, 88], [520, 290, 84]]
    fields:
      label: Fields
      weight: 0
      suns: [[860, 300, 105], [620, 290, 88]]
      horizon: 450
      avoids: {land: [mesas]}
    paddies:
      label: Rice terraces
      weight: 0
      suns: [[980, 290, 96], [640, 280, 84]]
      horizon: 470
      leans: {land: [karst, hills, peaks]}
    cold-shore:
      label: Rocky shore
      weight: 0
      suns: [[820, 320, 100], [930, 290, 84]]
      horizon: 480
      leans: {land: [plain]}
      avoids: {weather: [petals, sparks]}
    empty-house:
      label: Abandoned house
      weight: 0
      suns: [[1080, 290, 88], [520, 290, 84]]
      leans: {mood: [storm, dusk, night]}
      avoids: {weather: [petals, sparks]}
    bamboo:
      label: Bamboo grove
      weight: 0
      suns: [[800, 330, 100]]
      avoids: {land: [mesas]}
    hot-spring:
      label: Hot spring
      weight: 0
      suns: [[1080, 290, 88], [520, 290, 84]]
      horizon: 480
    toadstools:
      label: Ring of toadstools
      weight: 0
      suns: [[1080, 290, 88], [520, 290, 84]]
      horizon: 470
      avoids: {land: [mesas]}
    frozen-water:
      label: Frozen water
      weight: 0
      suns: [[1080, 290, 88], [520, 290, 84]]
      horizon: 470
      leans: {mood: [frost, dawn, night], weather: [snow, clear]}
      avoids: {land: [mesas]}
    mountain:
      label: Mountain
      weight: 0
      suns: [[1130, 290, 76], [470, 290, 76]]
      horizon: 560
      leans: {land: [peaks]}
    pyramid:
      label: Pyramid
      weight: 0
      suns: [[1080, 290, 88], [520, 290, 84]]
      leans: {land: [plain, hills]}
    sunken-hall:
      label: Sunken halls
      weight: 0
      suns: [[800, 300, 60]]
      indoors: true
      leans: {mood: [night, dawn, noon], weather: [clear]}
    crag:
      label: Great rock
      weight: 0
      suns: [[1080, 290, 88], [520, 290, 84]]
      horizon: 540
    station:
      label: Railway station
      weight: 0
      suns: [[1080, 290, 88], [520, 290, 84]]

# A motif is painted only in these, so that any mood suits it.
mood:
  label: Light
  options:
    night:
      label: Night
      avoids: {weather: [petals, birds]}
      paint: {
        sky: "#061c27", mid: "#11505a", low: "#f0a65c", orb: "#fdf0cf", far: "#2b7376",
        hill: "#1a565d", near: "#0e3540", ink: "#07191e", glow: "#ffc56b", wall: "#79a39e",
        shade: "#3f6f72", roof: "#b8422e", cloth: "#1c7d78", pane: "#ffc56b", deep: "#0f4450",
        snow: "#d5ece8", sand: "#b98a5a", dune: "#6b5a48", bloom: "#e59a94", stars: "1"}
    dusk:
      label: Dusk
      weight: 3
      paint: {
        sky: "#421c38", mid: "#d46c52", low: "#ffd38a", orb: "#fff3d2", far: "#a65f63",
        hill: "#74495a", near: "#3c3a4b", ink: "#0c1c23", glow: "#ffcf7a", wall: "#e9b48e",
        shade: "#b57a70", roof: "#a5342b", cloth: "#2b6f70", pane: "#ffe9a8", deep: "#5a3f56",
        snow: "#ffe6d6", sand: "#e89a5c", dune: "#b05f4c", bloom: "#ffb9a8", stars: "0"}
    dawn:
      label: Dawn
      avoids: {weather: [sparks]}
      paint: {
        sky: "#3d7f86", mid: "#b5d3b4", low: "#fdeab4", orb: "#fffbea", far: "#8dbba4",
        hill: "#559482", near: "#28625c", ink: "#0c2526", glow: "#ffd480", wall: "#fbf0d2",
        shade: "#a9b08e", roof: "#c4553a", cloth: "#27807c", pane: "#e8a344", deep: "#3a8486",
        snow: "#fbfff6", sand: "#ecd29a", dune: "#c2a272", bloom: "#f7b4ae", stars: "0"}
    noon:
      label: Noon
      avoids: {weather: [sparks]}
      paint: {
        sky: "#3f8fba", mid: "#a6d6dc", low: "#fdf1c9", orb: "#fffdf0", far: "#9cc3a8",
        hill: "#6ba174", near: "#3b7355", ink: "#14291f", glow: "#ffdf8e", wall: "#fff6dc",
        shade: "#c9b991", roof: "#b8482f", cloth: "#23808c", pane: "#35606a", deep: "#2c7fa0",
        snow: "#ffffff", sand: "#f3cd85", dune: "#d69c58", bloom: "#f9b0bc", stars: "0"}
    storm:
      label: Storm
      weight: 1
      leans: {weather: [rain, mist, clear]}
      paint: {
        sky: "#131b2b", mid: "#3f566e", low: "#b7c6c2", orb: "#eef3e8", far: "#607c8c",
        hill: "#3f5d72", near: "#26415a", ink: "#0b1522", glow: "#ffd98a", wall: "#a9b9bd",
        shade: "#6f8794", roof: "#a8453a", cloth: "#2f7280", pane: "#ffd98a", deep: "#24455f",
        snow: "#e4edf0", sand: "#a9a692", dune: "#6f7878", bloom: "#d9b4c0", stars: "0"}
    frost:
      label: Frost
      weight: 0
      leans: {weather: [snow, clear]}
      paint: {
        sky: "#150f38", mid: "#4b3a94", low: "#f6b8a4", orb: "#fff4dc", far: "#8874c4",
        hill: "#5c4aa3", near: "#382a75", ink: "#140f2e", glow: "#ffcb6e", wall: "#b6a6e2",
        shade: "#7d6bc0", roof: "#b8436a", cloth: "#3a7fa0", pane: "#ffcb6e", deep: "#33287a",
        snow: "#fbf5ff", sand: "#d3a2b4", dune: "#8f6aa8", bloom: "#f7b6d6", stars: "1"}
    ember:
      label: Embers
      weight: 0
      leans: {weather: [sparks, clear]}
      paint: {
        sky: "#240b17", mid: "#8a2630", low: "#f7a04e", orb: "#ffe6b0", far: "#ad4238",
        hill: "#75242f", near: "#471624", ink: "#1a0910", glow: "#ffbf62", wall: "#dd8f62",
        shade: "#a3503f", roof: "#8f1f26", cloth: "#3f5f5c", pane: "#ffd98a", deep: "#571a2a",
        snow: "#ffdcc0", sand: "#e2853f", dune: "#a5452f", bloom: "#ffab8a", stars: "1"}

land:
  label: Land
  options:
    hills: {label: Hills}
    peaks: {label: Peaks, weight: 1}
    karst: {label: Stone towers, weight: 0}
    mesas:
      label: Mesas
      weight: 0
    plain:
      label: Plain
      weight: 1
    haze: {label: Hazy distance, weight: 0}
    rise: {label: Low rise, weight: 0}

weather:
  label: Weather
  options:
    clear: {label: Clear, weight: 9}
    birds:
      label: Birds
      weight: 3
    mist:
      label: Mist
      weight: 0
    rain:
      label: Rain
      weight: 0
      leans: {mood: [storm]}
    snow:
      label: Snow
      weight: 0
      leans: {mood: [frost]}
    sparks:
      label: Fireflies
      leans: {mood: [night, dusk, frost, ember]}
    petals:
      label: Petals
      weight: 1
      leans: {mood: [dawn, noon, dusk]}
    clouds: {label: Clouds, weight: 0}
    wisps: {label: Thin clouds, weight: 0}
    rays: {label: Rays of light, weight: 0}
    halo: {label: Rings of light, weight: 0}
    billows: {label: Big clouds, weight: 0}
    dapples: {label: Small clouds, weight: 0}
