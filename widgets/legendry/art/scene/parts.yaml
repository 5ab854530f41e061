# The parts of a scene, in the order that they are picked. kit.py explains each field.
# Option ids are saved with tables: never rename one. The Spanish words are model-translated.
# A place that no word describes gets a motif that could be on the way to anywhere.
motif:
  label: Subject
  options:
    road:
      label: Road
      en: road path trail track crossroads highway lane journey caravan wagon
      es: camino sendero senda carretera encrucijada viaje caravana carreta ruta
      weight: 3
      suns: [[880, 300, 105], [640, 280, 90], [1120, 270, 84]]
    forest:
      label: Forest
      en: forest wood woodland grove glade thicket clearing tree pine wilderness
      es: bosque arboleda floresta espesura árbol pinar monte
      suns: [[900, 290, 105], [810, 400, 130], [680, 280, 84]]
      avoids: {land: [mesas]}
    jungle:
      label: Jungle
      en: jungle rainforest tropical
      es: selva jungla tropical
      weight: 0
      suns: [[800, 330, 115], [900, 300, 90]]
      leans: {land: [karst, hills], mood: [dawn, noon, night, dusk]}
      avoids: {weather: [snow]}
    village:
      label: Village
      en: village hamlet town settlement square
      es: aldea pueblo poblado villa caserío plaza
      suns: [[1090, 270, 88], [540, 270, 92], [960, 300, 115]]
      titles: well pozo
    snowed-village:
      label: Snowed-in village
      weight: 0
      suns: [[1000, 270, 88], [600, 270, 80]]
      when: {motif: village, weather: snow}
      leans: {mood: [frost, night, storm, dawn], land: [peaks], weather: [snow]}
    city:
      label: City
      en: city capital metropolis street alley rooftop district slum avenue
      es: ciudad capital urbe calle callejón tejado barrio avenida
      weight: 0
      suns: [[1010, 290, 110], [580, 280, 92]]
    market:
      label: Market
      en: market marketplace bazaar stall shop festival fairground carnival
      es: mercado bazar feria zoco fiesta festival carnaval
      weight: 0
      suns: [[1070, 250, 80], [540, 250, 76]]
    inn:
      label: Inn
      en: inn tavern pub alehouse teahouse tea-house hostel lodge restaurant brewery
      es: posada taberna mesón fonda cantina hostal pulpería casa-de-té
      weight: 0
      suns: [[1130, 280, 86], [470, 280, 90]]
    home:
      label: Fireside
      en: home house room kitchen hearth fireside cottage cabin hut parlour bedroom attic
      es: hogar casa habitación cocina chimenea cabaña choza cuarto desván
      weight: 0
      suns: [[1130, 340, 46]]
      indoors: true
    farm:
      label: Farm
      en: farm farmhouse field mill windmill barn pasture meadow orchard stable granary ranch
        vineyard paddy
      es: granja campo molino granero prado pradera huerto establo rancho viñedo finca
      weight: 1
      suns: [[760, 290, 96], [1180, 270, 76]]
    garden:
      label: Garden
      en: garden courtyard pavilion park pond
      es: jardín patio pabellón parque estanque
      weight: 0
      suns: [[860, 300, 110], [700, 280, 84]]
      horizon: 515
      avoids: {land: [mesas]}
    temple:
      label: Temple
      en: temple shrine monastery pagoda sanctuary abbey altar dojo convent chapel church cathedral
      es: templo santuario monasterio pagoda abadía altar ermita convento capilla iglesia catedral
      weight: 0
      suns: [[800, 350, 150], [1060, 290, 92], [540, 290, 92]]
    palace:
      label: Palace
      en: palace mansion manor estate embassy academy university
      es: palacio mansión hacienda embajada academia universidad
      weight: 0
      suns: [[1080, 270, 84], [800, 340, 160]]
    hall:
      label: Great hall
      en: hall throne throne-room court chamber ballroom banquet council
      es: salón sala trono corte cámara banquete consejo
      weight: 0
      suns: [[800, 350, 100]]
      indoors: true
      horizon: 570
    library:
      label: Library
      en: library archive study school scriptorium office bookshop
      es: biblioteca archivo estudio escuela despacho librería oficina
      weight: 0
      suns: [[820, 320, 60]]
      indoors: true
      horizon: 560
    forge:
      label: Forge
      en: forge smithy workshop kiln foundry furnace factory laboratory
      es: fragua forja herrería taller horno fundición fábrica laboratorio
      weight: 0
      suns: [[1130, 350, 50]]
      indoors: true
    dungeon:
      label: Dungeon
      en: dungeon prison jail gaol cell cellar vault sewer basement
      es: mazmorra prisión cárcel celda calabozo sótano bodega cloaca
      weight: 0
      suns: [[800, 290, 44]]
      indoors: true
      leans: {mood: [night, frost, ember, storm]}
    fortress:
      label: Fortress
      en: fortress castle gate gatehouse fort citadel stronghold rampart barracks garrison wall
        outpost
      es: fortaleza castillo puerta portón ciudadela muralla cuartel alcázar fortín
      weight: 0
      suns: [[1110, 270, 84], [480, 270, 88]]
      titles: keep hold fuerte
    tower:
      label: Tower
      en: tower watchtower spire observatory belfry
      es: torre atalaya torreón observatorio campanario
      weight: 1
      suns: [[860, 320, 135], [600, 300, 90]]
    ruin:
      label: Ruin
      en: ruin ruined rubble abandoned crumbling standing-stones
      es: ruina ruinoso ruinosa escombros abandonado abandonada
      weight: 1
      suns: [[760, 390, 96], [1080, 250, 76]]
    graveyard:
      label: Graveyard
      en: graveyard cemetery graves tomb crypt barrow mausoleum churchyard catacomb
      es: cementerio tumba cripta sepulcro mausoleo camposanto catacumba
      weight: 0
      suns: [[900, 310, 125], [620, 290, 90]]
      titles: grave
      leans: {mood: [night, frost, storm, dusk]}
    battlefield:
      label: Battlefield
      en: battlefield battle war siege army arena duel
      es: batalla guerra asedio ejército duelo campo-de-batalla
      weight: 0
      suns: [[800, 380, 150], [1000, 310, 100]]
      horizon: 560
      leans: {mood: [ember, dusk, storm, dawn]}
    camp:
      label: Camp
      en: camp campfire campsite encampment tent bonfire
      es: campamento hoguera fogata tienda-de-campaña carpa
      weight: 1
      suns: [[1020, 280, 88], [600, 280, 84]]
      leans: {mood: [night, dusk, frost, ember]}
    pass:
      label: Mountain pass
      en: mountain-pass the-pass mountain peak summit cliff gorge ravine chasm canyon ridge volcano
        glacier
      es: desfiladero montaña cumbre cima acantilado barranco garganta abismo cañón sierra volcán
        glaciar puerto-de-montaña
      weight: 1
      suns: [[800, 340, 100], [900, 290, 76]]
      titles: pass paso
      horizon: 560
      leans: {land: [peaks]}
    cave:
      label: Cave
      en: cave cavern grotto tunnel lair den underground underworld quarry
      es: cueva caverna gruta túnel guarida mina subterráneo inframundo cantera
      weight: 0
      suns: [[850, 340, 60]]
      titles: mine mines
      indoors: true
      horizon: 560
      leans: {mood: [night, frost, ember, storm, dusk]}
    desert:
      label: Desert
      en: desert dune sand oasis wasteland wastes
      es: desierto duna arenal oasis erial yermo
      weight: 0
      suns: [[860, 340, 125], [620, 300, 90]]
      horizon: 490
      leans: {land: [mesas, plain], mood: [noon, dusk, ember, night], weather: [clear]}
    swamp:
      label: Swamp
      en: swamp marsh bog fen mire bayou wetland mangrove
      es: pantano ciénaga marisma manglar estero
      weight: 0
      suns: [[640, 320, 100], [1020, 300, 84]]
      horizon: 490
      leans: {land: [plain, hills], weather: [mist, sparks]}
    lake:
      label: Lake
      en: lake tarn lagoon pool loch
      es: lago laguna
      suns: [[900, 320, 105], [660, 300, 84]]
      horizon: 505
      avoids: {land: [mesas]}
    waterfall:
      label: Waterfall
      en: waterfall cascade rapids hot-spring
      es: cascada catarata manantial
      weight: 1
      suns: [[800, 270, 92], [1130, 270, 76]]
      titles: falls salto
      horizon: 520
      avoids: {land: [mesas]}
    bridge:
      label: Bridge
      en: bridge ford crossing aqueduct viaduct
      es: puente vado acueducto viaducto
      suns: [[800, 310, 115], [1040, 280, 84]]
      horizon: 490
    river:
      label: River
      en: river barge riverbank canal ferry stream boat raft delta junk
      es: río barcaza ribera canal arroyo barca balsa delta
      weight: 1
      suns: [[980, 320, 125], [560, 300, 90]]
      horizon: 500
      leans: {land: [karst, hills, peaks]}
    harbour:
      label: Harbour
      en: harbour harbor port dock quay wharf pier shipyard waterfront
      es: puerto muelle embarcadero astillero dársena
      weight: 0
      suns: [[1290, 280, 84], [690, 240, 70]]
      horizon: 480
    sea:
      label: Open sea
      en: sea ocean ship deck voyage wave galleon reef strait
      es: mar océano barco navío nave cubierta travesía ola galeón arrecife
      weight: 0
      suns: [[1130, 300, 96], [470, 290, 92]]
      horizon: 530
      leans: {land: [plain]}
    shore:
      label: Shore
      en: beach shore island isle coast bay cove shipwreck seaside
      es: playa orilla isla costa bahía cala naufragio
      weight: 0
      suns: [[840, 370, 115], [930, 290, 84]]
      horizon: 480
      leans: {land: [plain]}
    lighthouse:
      label: Lighthouse
      en: lighthouse beacon headland
      es: faro
      weight: 0
      suns: [[400, 270, 84], [800, 330, 80]]
      horizon: 490
      leans: {land: [plain, hills, karst]}

# A motif is painted only in these, so that any mood suits it.
mood:
  label: Light
  options:
    night:
      label: Night
      en: night midnight moon moonlit moonlight starlit stars nocturnal dark
      es: noche medianoche luna nocturno nocturna estrellas oscuro oscura
      avoids: {weather: [petals, birds]}
      paint: {
        sky: "#061c27", mid: "#11505a", low: "#f0a65c", orb: "#fdf0cf", far: "#2b7376",
        hill: "#1a565d", near: "#0e3540", ink: "#07191e", glow: "#ffc56b", wall: "#79a39e",
        shade: "#3f6f72", roof: "#b8422e", cloth: "#1c7d78", pane: "#ffc56b", deep: "#0f4450",
        snow: "#d5ece8", sand: "#b98a5a", dune: "#6b5a48", bloom: "#e59a94", stars: "1"}
    dusk:
      label: Dusk
      en: dusk sunset evening twilight autumn
      es: atardecer ocaso anochecer crepúsculo otoño
      weight: 3
      paint: {
        sky: "#421c38", mid: "#d46c52", low: "#ffd38a", orb: "#fff3d2", far: "#a65f63",
        hill: "#74495a", near: "#3c3a4b", ink: "#0c1c23", glow: "#ffcf7a", wall: "#e9b48e",
        shade: "#b57a70", roof: "#a5342b", cloth: "#2b6f70", pane: "#ffe9a8", deep: "#5a3f56",
        snow: "#ffe6d6", sand: "#e89a5c", dune: "#b05f4c", bloom: "#ffb9a8", stars: "0"}
    dawn:
      label: Dawn
      en: dawn sunrise morning daybreak
      es: amanecer alba aurora mañana madrugada
      avoids: {weather: [sparks]}
      paint: {
        sky: "#3d7f86", mid: "#b5d3b4", low: "#fdeab4", orb: "#fffbea", far: "#8dbba4",
        hill: "#559482", near: "#28625c", ink: "#0c2526", glow: "#ffd480", wall: "#fbf0d2",
        shade: "#a9b08e", roof: "#c4553a", cloth: "#27807c", pane: "#e8a344", deep: "#3a8486",
        snow: "#fbfff6", sand: "#ecd29a", dune: "#c2a272", bloom: "#f7b4ae", stars: "0"}
    noon:
      label: Noon
      en: noon midday sunny sunlit summer afternoon
      es: mediodía soleado soleada verano
      avoids: {weather: [sparks]}
      paint: {
        sky: "#3f8fba", mid: "#a6d6dc", low: "#fdf1c9", orb: "#fffdf0", far: "#9cc3a8",
        hill: "#6ba174", near: "#3b7355", ink: "#14291f", glow: "#ffdf8e", wall: "#fff6dc",
        shade: "#c9b991", roof: "#b8482f", cloth: "#23808c", pane: "#35606a", deep: "#2c7fa0",
        snow: "#ffffff", sand: "#f3cd85", dune: "#d69c58", bloom: "#f9b0bc", stars: "0"}
    storm:
      label: Storm
      en: storm stormy thunder tempest gale gloomy bleak
      es: tormenta tempestad trueno temporal sombrío sombría
      weight: 1
      leans: {weather: [rain, mist, clear]}
      paint: {
        sky: "#131b2b", mid: "#3f566e", low: "#b7c6c2", orb: "#eef3e8", far: "#607c8c",
        hill: "#3f5d72", near: "#26415a", ink: "#0b1522", glow: "#ffd98a", wall: "#a9b9bd",
        shade: "#6f8794", roof: "#a8453a", cloth: "#2f7280", pane: "#ffd98a", deep: "#24455f",
        snow: "#e4edf0", sand: "#a9a692", dune: "#6f7878", bloom: "#d9b4c0", stars: "0"}
    frost:
      label: Frost
      en: frost frosty frozen ice icy cold
      es: escarcha helado helada hielo congelado congelada frío fría
      leans: {weather: [snow, clear]}
      paint: {
        sky: "#150f38", mid: "#4b3a94", low: "#f6b8a4", orb: "#fff4dc", far: "#8874c4",
        hill: "#5c4aa3", near: "#382a75", ink: "#140f2e", glow: "#ffcb6e", wall: "#b6a6e2",
        shade: "#7d6bc0", roof: "#b8436a", cloth: "#3a7fa0", pane: "#ffcb6e", deep: "#33287a",
        snow: "#fbf5ff", sand: "#d3a2b4", dune: "#8f6aa8", bloom: "#f7b6d6", stars: "1"}
    ember:
      label: Embers
      en: ember fire burning burnt ablaze flame lava volcano blood hell ash
      es: brasa fuego ardiente llamas incendio lava volcán sangre infierno ceniza
      weight: 1
      leans: {weather: [sparks, clear]}
      paint: {
        sky: "#240b17", mid: "#8a2630", low: "#f7a04e", orb: "#ffe6b0", far: "#ad4238",
        hill: "#75242f", near: "#471624", ink: "#1a0910", glow: "#ffbf62", wall: "#dd8f62",
        shade: "#a3503f", roof: "#8f1f26", cloth: "#3f5f5c", pane: "#ffd98a", deep: "#571a2a",
        snow: "#ffdcc0", sand: "#e2853f", dune: "#a5452f", bloom: "#ffab8a", stars: "1"}

land:
  label: Land
  options:
    hills:
      label: Hills
      en: hill hillside valley vale moor downs
      es: colina loma valle cerro páramo
    peaks:
      label: Peaks
      en: mountain peak alpine summit highland glacier volcano
      es: montaña pico cumbre cima sierra cordillera glaciar volcán
    karst:
      label: Stone towers
      en: karst bamboo crag jade
      es: bambú risco peñasco jade
    mesas:
      label: Mesas
      en: mesa canyon badlands plateau arid
      es: meseta cañón árido árida altiplano
      weight: 1
    plain:
      label: Plain
      en: plains steppe prairie tundra lowland flats
      es: llanura llano estepa pampa tundra
      weight: 1

weather:
  label: Weather
  options:
    clear: {label: Clear, weight: 9}
    birds:
      label: Birds
      en: bird gull crow swallows
      es: ave pájaro gaviota cuervo golondrina
      weight: 3
    mist:
      label: Mist
      en: mist misty fog foggy haunted steam
      es: niebla bruma neblina brumoso brumosa embrujado embrujada
      weight: 0
    rain:
      label: Rain
      en: rain rainy raining downpour drizzle monsoon
      es: lluvia lluvioso lluviosa llueve aguacero llovizna monzón
      weight: 0
      leans: {mood: [storm]}
    snow:
      label: Snow
      en: snow snowy snowed snowing snowbound blizzard winter
      es: nieve nevado nevada nieva ventisca invierno
      weight: 0
      leans: {mood: [frost]}
    sparks:
      label: Fireflies
      en: firefly sparks enchanted magical
      es: luciérnaga chispas encantado encantada mágico mágica
      leans: {mood: [night, dusk, frost, ember]}
    petals:
      label: Petals
      en: petal blossom springtime wedding
      es: pétalo cerezo primavera boda
      weight: 1
      leans: {mood: [dawn, noon, dusk]}
