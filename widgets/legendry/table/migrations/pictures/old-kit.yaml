# The kit's words and chances as formats 1 and 2 had them. Never change this file.
scene:
  parts:
    motif:
      road: {head_last: road path trail track crossroads highway lane journey caravan wagon, head_first: camino
          sendero senda carretera encrucijada viaje caravana carreta ruta, weight: 3}
      forest: {head_last: forest wood woodland grove glade thicket clearing tree pine wilderness, head_first: bosque
          arboleda floresta espesura árbol pinar monte, avoids: {land: [mesas]}}
      jungle: {head_last: jungle rainforest tropical, head_first: selva jungla tropical, leans: {land: [karst,
            hills], mood: [dawn, noon, night, dusk]}, avoids: {weather: [snow]}, weight: 0}
      village: {head_last: village hamlet town settlement square, head_first: aldea pueblo poblado villa caserío
          plaza, titles: well pozo}
      snowed-village: {leans: {mood: [frost, night, storm, dawn], land: [peaks], weather: [snow]}, weight: 0,
        when: {motif: village, weather: snow}}
      city: {head_last: city capital metropolis street alley rooftop district slum avenue, head_first: ciudad
          capital urbe calle callejón tejado barrio avenida, weight: 0}
      market: {head_last: market marketplace bazaar stall shop festival fairground carnival, head_first: mercado
          bazar feria zoco fiesta festival carnaval, weight: 0}
      inn: {head_last: inn tavern pub alehouse teahouse tea-house hostel lodge restaurant brewery, head_first: posada
          taberna mesón fonda cantina hostal pulpería casa-de-té, weight: 0}
      home: {head_last: home house room kitchen hearth fireside cottage cabin hut parlour bedroom attic,
        head_first: hogar casa habitación cocina chimenea cabaña choza cuarto desván, weight: 0}
      farm: {head_last: farm farmhouse field mill windmill barn pasture meadow orchard stable granary
          ranch vineyard paddy, head_first: granja campo molino granero prado pradera huerto establo
          rancho viñedo finca, weight: 1}
      garden: {head_last: garden courtyard pavilion park pond, head_first: jardín patio pabellón parque estanque,
        avoids: {land: [mesas]}, weight: 0}
      temple: {head_last: temple shrine monastery pagoda sanctuary abbey altar dojo convent chapel church
          cathedral, head_first: templo santuario monasterio pagoda abadía altar ermita convento
          capilla iglesia catedral, weight: 0}
      palace: {head_last: palace mansion manor estate embassy academy university, head_first: palacio mansión hacienda
          embajada academia universidad, weight: 0}
      hall: {head_last: hall throne throne-room court chamber ballroom banquet council, head_first: salón sala
          trono corte cámara banquete consejo, weight: 0}
      library: {head_last: library archive study school scriptorium office bookshop, head_first: biblioteca archivo
          estudio escuela despacho librería oficina, weight: 0}
      forge: {head_last: forge smithy workshop kiln foundry furnace factory laboratory, head_first: fragua forja
          herrería taller horno fundición fábrica laboratorio, weight: 0}
      dungeon: {head_last: dungeon prison jail gaol cell cellar vault sewer basement, head_first: mazmorra prisión
          cárcel celda calabozo sótano bodega cloaca, leans: {mood: [night, frost, ember,
            storm]}, weight: 0}
      fortress: {head_last: fortress castle gate gatehouse fort citadel stronghold rampart barracks garrison
          wall outpost, head_first: fortaleza castillo puerta portón ciudadela muralla cuartel alcázar
          fortín, titles: keep hold fuerte, weight: 0}
      tower: {head_last: tower watchtower spire observatory belfry, head_first: torre atalaya torreón observatorio
          campanario, weight: 1}
      ruin: {head_last: ruin ruined rubble abandoned crumbling standing-stones, head_first: ruina ruinoso ruinosa
          escombros abandonado abandonada, weight: 1}
      graveyard: {head_last: graveyard cemetery graves tomb crypt barrow mausoleum churchyard catacomb, head_first: cementerio
          tumba cripta sepulcro mausoleo camposanto catacumba, titles: grave, leans: {mood: [
            night, frost, storm, dusk]}, weight: 0}
      battlefield: {head_last: battlefield battle war siege army arena duel, head_first: batalla guerra asedio ejército
          duelo campo-de-batalla, leans: {mood: [ember, dusk, storm, dawn]}, weight: 0}
      camp: {head_last: camp campfire campsite encampment tent bonfire, head_first: campamento hoguera fogata
          tienda-de-campaña carpa, leans: {mood: [night, dusk, frost, ember]}, weight: 1}
      pass: {head_last: mountain-pass the-pass mountain peak summit cliff gorge ravine chasm canyon ridge
          volcano glacier, head_first: desfiladero montaña cumbre cima acantilado barranco garganta
          abismo cañón sierra volcán glaciar puerto-de-montaña, titles: pass paso, leans: {
          land: [peaks]}, weight: 1}
      cave: {head_last: cave cavern grotto tunnel lair den underground underworld quarry, head_first: cueva caverna
          gruta túnel guarida mina subterráneo inframundo cantera, titles: mine mines, leans: {
          mood: [night, frost, ember, storm, dusk]}, weight: 0}
      desert: {head_last: desert dune sand oasis wasteland wastes, head_first: desierto duna arenal oasis erial
          yermo, leans: {land: [mesas, plain], mood: [noon, dusk, ember, night], weather: [
            clear]}, weight: 0}
      swamp: {head_last: swamp marsh bog fen mire bayou wetland mangrove, head_first: pantano ciénaga marisma
          manglar estero, leans: {land: [plain, hills], weather: [mist, sparks]}, weight: 0}
      lake: {head_last: lake tarn lagoon pool loch, head_first: lago laguna, avoids: {land: [mesas]}}
      waterfall: {head_last: waterfall cascade rapids hot-spring, head_first: cascada catarata manantial, titles: falls
          salto, avoids: {land: [mesas]}, weight: 1}
      bridge: {head_last: bridge ford crossing aqueduct viaduct, head_first: puente vado acueducto viaducto}
      river: {head_last: river barge riverbank canal ferry stream boat raft delta junk, head_first: río barcaza
          ribera canal arroyo barca balsa delta, leans: {land: [karst, hills, peaks]}, weight: 1}
      harbour: {head_last: harbour harbor port dock quay wharf pier shipyard waterfront, head_first: puerto muelle
          embarcadero astillero dársena, weight: 0}
      sea: {head_last: sea ocean ship deck voyage wave galleon reef strait, head_first: mar océano barco navío
          nave cubierta travesía ola galeón arrecife, leans: {land: [plain]}, weight: 0}
      shore: {head_last: beach shore island isle coast bay cove shipwreck seaside, head_first: playa orilla isla
          costa bahía cala naufragio, leans: {land: [plain]}, weight: 0}
      lighthouse: {head_last: lighthouse beacon headland, head_first: faro, leans: {land: [plain, hills, karst]}, weight: 0}
    mood:
      night: {head_last: night midnight moon moonlit moonlight starlit stars nocturnal dark, head_first: noche
          medianoche luna nocturno nocturna estrellas oscuro oscura, avoids: {weather: [
            petals, birds]}}
      dusk: {head_last: dusk sunset evening twilight autumn, head_first: atardecer ocaso anochecer crepúsculo
          otoño, weight: 3}
      dawn: {head_last: dawn sunrise morning daybreak, head_first: amanecer alba aurora mañana madrugada, avoids: {
          weather: [sparks]}}
      noon: {head_last: noon midday sunny sunlit summer afternoon, head_first: mediodía soleado soleada verano,
        avoids: {weather: [sparks]}}
      storm: {head_last: storm stormy thunder tempest gale gloomy bleak, head_first: tormenta tempestad trueno
          temporal sombrío sombría, leans: {weather: [rain, mist, clear]}, weight: 1}
      frost: {head_last: frost frosty frozen ice icy cold, head_first: escarcha helado helada hielo congelado
          congelada frío fría, leans: {weather: [snow, clear]}}
      ember: {head_last: ember fire burning burnt ablaze flame lava volcano blood hell ash, head_first: brasa
          fuego ardiente llamas incendio lava volcán sangre infierno ceniza, leans: {weather: [
            sparks, clear]}, weight: 1}
    land:
      hills: {head_last: hill hillside valley vale moor downs, head_first: colina loma valle cerro páramo}
      peaks: {head_last: mountain peak alpine summit highland glacier volcano, head_first: montaña pico cumbre
          cima sierra cordillera glaciar volcán}
      karst: {head_last: karst bamboo crag jade, head_first: bambú risco peñasco jade}
      mesas: {head_last: mesa canyon badlands plateau arid, head_first: meseta cañón árido árida altiplano, weight: 1}
      plain: {head_last: plains steppe prairie tundra lowland flats, head_first: llanura llano estepa pampa tundra,
        weight: 1}
    weather:
      clear: {weight: 9}
      birds: {head_last: bird gull crow swallows, head_first: ave pájaro gaviota cuervo golondrina, weight: 3}
      mist: {head_last: mist misty fog foggy haunted steam, head_first: niebla bruma neblina brumoso brumosa
          embrujado embrujada, weight: 0}
      rain: {head_last: rain rainy raining downpour drizzle monsoon, head_first: lluvia lluvioso lluviosa llueve
          aguacero llovizna monzón, leans: {mood: [storm]}, weight: 0}
      snow: {head_last: snow snowy snowed snowing snowbound blizzard winter, head_first: nieve nevado nevada
          nieva ventisca invierno, leans: {mood: [frost]}, weight: 0}
      sparks: {head_last: firefly sparks enchanted magical, head_first: luciérnaga chispas encantado encantada
          mágico mágica, leans: {mood: [night, dusk, frost, ember]}}
      petals: {head_last: petal blossom springtime wedding, head_first: pétalo cerezo primavera boda, leans: {
          mood: [dawn, noon, dusk]}, weight: 1}
face:
  parts:
    form:
      person: {}
      goat: {head_last: goat ram ewe billy-goat nanny-goat, head_first: cabra cabrito chivo chiva carnero macho-cabrío,
        subject: true, leans: {hair-colour: [white, grey, brown]}, weight: 0}
      wolf: {head_last: wolf dog hound fox puppy jackal coyote werewolf sheepdog grey-wolf white-wolf
          black-dog, head_first: lobo loba perro perra zorro zorra sabueso cachorro chacal coyote
          hombre-lobo lobo-gris lobo-blanco perro-negro, subject: true, leans: {hair-colour: [
            charcoal, brown, ginger]}, weight: 0}
      cat: {head_last: cat kitten tomcat tiger lynx panther leopard lion black-cat, head_first: gato gata gatito
          tigre lince pantera jaguar puma león gato-negro, subject: true, leans: {hair-colour: [
            charcoal, ginger, black, grey]}, weight: 0}
      bird: {head_last: bird crow raven eagle hawk falcon owl parrot magpie sparrow goose hen rooster
          heron, head_first: ave pájaro cuervo águila halcón búho lechuza loro urraca gorrión ganso
          gallina gallo garza cóndor, subject: true, leans: {hair-colour: [black, charcoal,
            brown, auburn]}, weight: 0}
      bear: {head_last: bear badger beast, head_first: oso osa tejón bestia, subject: true, leans: {hair-colour: [
            brown, auburn, charcoal]}, weight: 0}
      horse: {head_last: horse pony mare stallion donkey mule steed, head_first: caballo yegua potro burro burra
          mula asno corcel, subject: true, leans: {hair-colour: [brown, auburn, charcoal,
            grey]}, weight: 0}
      dragon: {head_last: dragon wyrm wyvern serpent lizard monster demon, head_first: dragón dragona sierpe serpiente
          lagarto monstruo demonio, subject: true, leans: {trim: [red, teal, navy, moss,
            purple]}, weight: 0}
      spirit: {head_last: spirit ghost phantom spectre specter wraith apparition sprite, head_first: espíritu fantasma
          espectro ánima aparición aparecido aparecida, subject: true, weight: 0}
      crowd: {head_last: crowd mob throng villagers townsfolk townspeople people gang army council guards
          soldiers bandits pilgrims children troops, head_first: multitud muchedumbre gentío turba
          gente aldeanos vecinos pandilla ejército concejo guardias soldados bandidos peregrinos
          niños tropas, subject: true, weight: 0}
    colour:
      vermilion: {avoids: {trim: [scarlet], hair-colour: [ginger]}}
      teal: {avoids: {trim: [teal]}}
      amber: {avoids: {trim: [gold], hair-colour: [ginger]}}
      violet: {avoids: {trim: [purple]}}
      jade: {avoids: {trim: [teal, moss]}}
      rose: {avoids: {trim: [scarlet]}}
      sky: {avoids: {trim: [teal]}}
      lime: {avoids: {trim: [gold]}}
      plum: {avoids: {trim: [red, scarlet]}}
      slate: {avoids: {trim: [teal]}}
      wine: {avoids: {trim: [red, scarlet], hair-colour: [auburn]}}
      indigo: {avoids: {trim: [navy, purple]}}
    age:
      adult: {weight: 9}
      old: {head_last: old elderly aged ancient wizened venerable retired, head_first: viejo vieja anciano anciana
          jubilado jubilada venerable, subject: true, leans: {hair-colour: [grey, white]},
        avoids: {hair: [ponytail]}, weight: 1}
      child: {head_last: child kid urchin toddler baby five-years-old five-year-old six-years-old six-year-old
          seven-years-old seven-year-old eight-years-old eight-year-old nine-years-old nine-year-old
          ten-years-old ten-year-old eleven-years-old eleven-year-old twelve-years-old twelve-year-old,
        head_first: bebé cinco-años seis-años siete-años ocho-años nueve-años diez-años once-años
          doce-años, subject: true, leans: {head: [round, snub], beard: [none], eye: [wide,
            open, smiling], extra: [none, freckles]}, avoids: {hair: [bald, balding, topknot,
            turban, bun], hair-colour: [grey, white], collar: [beads]}, weight: 0}
    head:
      fine: {head_last: slender delicate graceful, head_first: esbelto esbelta delicado delicada}
      broad: {head_last: broad burly brawny stocky hulking muscular, head_first: fornido fornida corpulento corpulenta
          robusto robusta}
      hooked: {head_last: hooked hook-nosed aquiline, head_first: aguileño aguileña narigudo nariguda}
      round: {head_last: plump chubby stout round-faced, head_first: rollizo rolliza regordete regordeta gordo
          gorda}
      snub: {head_last: snub, head_first: chato chata respingona}
      long: {head_last: gaunt lanky bony, head_first: flaco flaca enjuto enjuta huesudo huesuda}
    skin:
      fair: {head_last: pale fair-skinned fair-skin, head_first: pálido pálida piel-clara}
      golden: {avoids: {hair-colour: [blond]}}
      tan: {head_last: tanned sunburnt sunburned brown-skin brown-skinned, head_first: bronceado bronceada piel-morena,
        avoids: {hair-colour: [blond, ginger]}}
      dark: {head_last: dark-skin dark-skinned black-skin, head_first: piel-oscura piel-negra, avoids: {hair-colour: [
            blond, ginger, auburn, brown]}}
      icy: {head_last: vampire undead, head_first: vampiro vampira, subject: true, weight: 0}
      green: {head_last: goblin orc troll ogre dryad green-skin green-skinned, head_first: duende trasgo orco
          trol ogro dríade piel-verde, subject: true, weight: 0}
    hair:
      short: {head_last: short-hair short-haired, head_first: pelo-corto cabello-corto}
      cropped: {head_last: cropped, head_first: rapado rapada}
      shaggy: {head_last: shaggy unkempt tousled wild-hair messy-hair, head_first: greñas greñudo greñuda despeinado
          despeinada}
      curls: {head_last: curl curly ringlet afro, head_first: rizo rizado rizada crespo crespa rulos}
      locs: {head_last: locs dreadlocks, head_first: rastas}
      bob: {head_last: bobbed fringe, head_first: flequillo}
      long: {head_last: long-hair long-haired flowing-hair, head_first: pelo-largo cabello-largo melena}
      ponytail: {head_last: ponytail headband, head_first: coleta}
      braid: {head_last: braid braided plait, head_first: trenza}
      bun: {head_last: bun hairpin, head_first: moño rodete, weight: 1}
      topknot: {head_last: topknot, head_first: moño-alto}
      bunches: {head_last: pigtail, head_first: coletas, weight: 0}
      bald: {head_last: bald shaved-head shaven-head, head_first: calvo calva cabeza-rapada, weight: 0}
      balding: {head_last: balding tonsure, head_first: tonsura, weight: 0}
      bandana: {head_last: bandana bandanna, head_first: bandana}
      headscarf: {head_last: headscarf kerchief veil veiled hijab, head_first: pañuelo velo pañoleta, avoids: {extra: [
            earring]}, weight: 1}
      turban: {head_last: turban, head_first: turbante, weight: 1}
      hood: {head_last: hood hooded cowl, head_first: capucha encapuchado encapuchada, avoids: {extra: [earring]}}
      straw-hat: {head_last: straw, head_first: paja, weight: 1}
      fur-hat: {head_last: fur-hat fur-cap, head_first: gorro, weight: 1}
      flat-cap: {head_last: cap beret, head_first: gorra boina, weight: 1}
      feathered: {head_last: feather feathered plume feathered-cap, head_first: pluma, weight: 1}
      scholar-cap: {head_first: birrete, weight: 0}
      winged-cap: {weight: 0}
      top-hat: {head_last: top-hat, head_first: chistera sombrero-de-copa, weight: 0}
      grand-hat: {head_last: bonnet, head_first: capelina, weight: 0}
      tricorn: {head_last: tricorn tricorne, head_first: tricornio, weight: 0}
      pointed: {head_last: pointed-hat pointy-hat, head_first: sombrero-puntiagudo, weight: 0}
      helmet: {head_last: helmet helmeted, head_first: casco yelmo, avoids: {extra: [earring]}, weight: 0}
      crown: {head_last: crowned tiara circlet diadem, head_first: coronado coronada tiara diadema, weight: 0}
      wreath: {head_last: wreath garland, head_first: guirnalda, weight: 0}
    hair-colour:
      black: {head_last: black-hair black-haired dark-hair dark-haired black-beard black-cat black-dog
          crow raven, head_first: pelo-negro cabello-negro barba-negra gato-negro perro-negro cuervo,
        weight: 6}
      charcoal: {head_last: greying grey-wolf, head_first: lobo-gris, weight: 1}
      brown: {head_last: brown-hair brown-haired brunette, head_first: castaño castaña, weight: 3}
      auburn: {head_last: auburn, head_first: caoba}
      ginger: {head_last: ginger redhead red-hair red-haired red-beard fox, head_first: pelirrojo pelirroja zorro,
        weight: 1}
      blond: {head_last: blond blonde golden-hair fair-haired, head_first: rubio rubia}
      grey: {head_last: grey-hair grey-haired gray-hair gray-haired grizzled grey-beard, head_first: canoso canosa
          canas pelo-gris, weight: 0}
      white: {head_last: white-hair white-haired white-beard long-white-beard silver-hair white-wolf,
        head_first: pelo-blanco cabello-blanco barba-blanca lobo-blanco, weight: 0}
      green: {head_last: green-hair, head_first: pelo-verde, weight: 0}
    beard:
      none: {head_last: beardless clean-shaven, head_first: lampiño imberbe afeitado, weight: 4}
      full: {head_last: beard bearded stubble black-beard red-beard grey-beard white-beard, head_first: barba
          barbudo barbuda barba-negra barba-blanca, avoids: {hair: [bun, bunches, bob, headscarf,
            braid], head: [fine]}, weight: 0}
      long: {head_last: long-beard long-white-beard greybeard, head_first: barba-larga larga-barba, avoids: {
          hair: [bun, bunches, bob, headscarf, braid], head: [fine]}, weight: 0}
      goatee: {head_last: goatee, head_first: perilla, avoids: {hair: [bun, bunches, bob, headscarf, braid], head: [
            fine]}, weight: 0}
      moustache: {head_last: moustache mustache moustached, head_first: bigote bigotudo mostacho, avoids: {hair: [
            bun, bunches, bob, headscarf, braid], head: [fine]}, weight: 0}
      whiskers: {head_last: whiskers sideburns, head_first: patillas, avoids: {hair: [bun, bunches, bob, headscarf,
            braid], head: [fine]}, weight: 0}
    eye:
      open: {weight: 4}
      stern: {head_last: stern angry fierce grim furious scowl scowling cruel gruff grumpy, head_first: severo
          severa furioso furiosa feroz cruel gruñón gruñona ceño}
      smiling: {head_last: smile smiling cheerful merry jolly laugh laughing kindly grin, head_first: sonrisa sonriente
          alegre risueño risueña amable risa}
      shut: {head_last: serene blind sleepy asleep, head_first: sereno serena ciego ciega dormido dormida, weight: 1}
      wide: {head_last: eager curious nervous wide-eyed, head_first: curioso curiosa nervioso nerviosa}
      sly: {head_last: sly cunning shrewd smirk scheming, head_first: astuto astuta pícaro pícara taimado taimada,
        weight: 1}
      weary: {head_last: weary tired sad worried grieving, head_first: cansado cansada triste preocupado preocupada,
        weight: 1}
    collar:
      wrap: {head_last: robe kimono tunic, head_first: túnica kimono}
      scarf: {head_last: scarf shawl, head_first: bufanda chal}
      cape: {head_last: cape poncho, head_first: poncho}
      cloak: {head_last: cloak cloaked mantle, head_first: capa manto}
      coat: {head_last: coat jacket uniform, head_first: abrigo chaqueta uniforme}
      fleece: {head_last: fleece fur sheepskin, head_first: pieles zamarra, weight: 1}
      beads: {head_last: beads necklace pearls, head_first: abalorios perlas, weight: 1}
      armour: {head_last: armour armor armoured armored breastplate, head_first: armadura coraza, weight: 0}
      ruff: {head_last: ruff, head_first: gorguera, weight: 0}
      chain: {head_last: medal medallion amulet, head_first: medalla medallón amuleto, weight: 0}
    trim:
      ivory: {}
      red: {}
      scarlet: {}
      teal: {}
      navy: {}
      gold: {}
      moss: {}
      purple: {}
      ice: {weight: 1}
    extra:
      none: {weight: 14}
      spectacles: {head_last: spectacles glasses bespectacled goggles, head_first: gafas anteojos lentes}
      earring: {head_last: earring bracelet jewellery jewelry, head_first: arete zarcillo pendientes pulsera joyas,
        weight: 3}
      freckles: {head_last: freckle freckled, head_first: pecas pecoso pecosa}
      scar: {head_last: scar scarred, head_first: cicatriz, weight: 1}
      paint: {head_last: tattoo tattooed warpaint face-paint, head_first: tatuaje tatuado tatuada, weight: 0}
      eyepatch: {head_last: eyepatch eye-patch one-eyed, head_first: parche tuerto tuerta, weight: 0}
      pipe: {head_last: pipe, head_first: pipa, weight: 0}
      monocle: {head_last: monocle, head_first: monóculo, weight: 0}
      mask: {head_last: mask masked, head_first: máscara enmascarado enmascarada, leans: {beard: [none]}, weight: 0}
  hints:
    woman: {head_last: she her hers herself, head_first: ella, leans: {beard: [none], head: [fine, round, snub,
          hooked]}, avoids: {hair: [bald, balding, short, cropped, topknot, shaggy, flat-cap,
          top-hat, winged-cap]}, group: sex}
    man: {head_last: he him his himself, head_first: él, leans: {beard: [none, full, goatee, moustache, whiskers]},
      avoids: {hair: [bun, bunches, bob, headscarf, braid, long, ponytail, grand-hat,
          wreath], head: [fine], collar: [beads]}, group: sex}
    wrinkled: {head_last: wrinkled wrinkles laugh-lines, head_first: arrugas arrugado arrugada, leans: {age: [
          old]}}
    hatted: {head_last: hat, head_first: sombrero, leans: {hair: [straw-hat, feathered, fur-hat, top-hat]}}
    aged: {head_last: years-old year-old}
    lady: {head_last: woman lady dame madam mrs miss ms mother mum aunt auntie sister daughter wife
        widow maid maiden mistress niece bride, head_first: mujer señora señorita dama doña madre
        mamá tía hermana hija esposa viuda doncella sobrina novia, subject: true, like: [
        woman], human: true}
    gentleman: {head_last: man sir mr mister father dad uncle brother son husband widower fellow nephew
        gentleman, head_first: hombre señor don padre papá tío hermano hijo esposo marido viudo
        sobrino novio, subject: true, like: [man], human: true}
    grandmother: {head_last: grandmother grandma granny gran crone hag matriarch, head_first: abuela abuelita matriarca,
      subject: true, leans: {age: [old], hair: [bun, headscarf, curls, braid]}, like: [
        woman], human: true}
    grandfather: {head_last: grandfather grandpa grandad patriarch, head_first: abuelo abuelito patriarca, subject: true,
      leans: {age: [old], hair: [balding, bald, shaggy, flat-cap, straw-hat]}, like: [
        man], human: true}
    old-woman: {head_first: vieja anciana, subject: true, like: [woman]}
    old-man: {head_first: viejo anciano, subject: true, like: [man]}
    girl: {head_last: girl lass, head_first: niña nena chiquilla, subject: true, leans: {age: [child], hair: [
          bunches, braid, curls, bob, ponytail]}, like: [woman], human: true}
    boy: {head_last: boy lad, head_first: niño nene chiquillo, subject: true, leans: {age: [child]}, like: [
        man], human: true}
    young: {head_last: young younger youth apprentice, head_first: joven aprendiz, subject: true, leans: {beard: [
          none]}, avoids: {age: [old], hair: [balding]}}
    elder: {head_last: elder sage hermit, subject: true, leans: {age: [old]}, human: true}
    royal: {head_last: monarch, head_first: monarca, subject: true, leans: {hair: [crown], collar: [fleece,
          ruff, chain]}, human: true}
    royal-woman: {head_last: queen princess empress, head_first: reina princesa emperatriz, subject: true, like: [
        royal, woman], human: true}
    royal-man: {head_last: king prince emperor, head_first: rey príncipe emperador, subject: true, like: [royal,
        man], human: true}
    noble: {head_last: noble envoy ambassador, head_first: noble, subject: true, leans: {hair: [feathered, grand-hat,
          turban], collar: [ruff, fleece, chain]}, human: true}
    noble-woman: {head_last: duchess countess baroness, head_first: duquesa condesa baronesa marquesa embajadora,
      subject: true, like: [noble, woman], human: true}
    noble-man: {head_last: lord duke baron earl, head_first: duque conde barón marqués embajador, subject: true,
      like: [noble, man], human: true}
    official: {head_last: governor mayor magistrate minister judge inspector alderman chancellor, head_first: juez
        canciller inspector, subject: true, leans: {hair: [winged-cap, top-hat, scholar-cap],
        collar: [chain, coat]}, human: true}
    official-woman: {head_first: gobernadora alcaldesa ministra jueza inspectora, subject: true, like: [official,
        woman], human: true}
    official-man: {head_first: gobernador alcalde ministro, subject: true, like: [official, man], human: true}
    soldier: {head_last: soldier guard knight general commander sergeant warrior warlord sentry samurai,
      head_first: soldado guardia comandante sargento centinela samurái, subject: true, leans: {
        hair: [helmet], collar: [armour], eye: [stern, open]}, human: true}
    soldier-woman: {head_first: guerrera, subject: true, like: [soldier, woman], human: true}
    soldier-man: {head_last: guardsman swordsman, head_first: guerrero caballero, subject: true, like: [soldier, man],
      human: true}
    captain: {head_last: captain lieutenant admiral, head_first: teniente almirante, subject: true, leans: {hair: [
          helmet, tricorn], collar: [armour, coat], eye: [stern, open]}, human: true}
    captain-woman: {head_first: capitana, subject: true, like: [captain, woman], human: true}
    captain-man: {head_first: capitán, subject: true, like: [captain, man], human: true}
    sailor: {head_last: pirate sailor smuggler, head_first: pirata contrabandista, subject: true, leans: {hair: [
          bandana, tricorn], extra: [earring, eyepatch, pipe, scar]}, human: true}
    sailor-woman: {head_first: marinera, subject: true, like: [sailor, woman], human: true}
    sailor-man: {head_last: boatman ferryman, head_first: marinero barquero, subject: true, like: [sailor, man],
      human: true}
    scholar: {head_last: scholar scribe clerk doctor engineer teacher librarian professor alchemist inventor,
      head_first: escriba alquimista, subject: true, leans: {hair: [scholar-cap, short, bun, curls],
        extra: [spectacles]}, human: true}
    scholar-woman: {head_first: doctora ingeniera maestra bibliotecaria profesora erudita, subject: true, like: [
        scholar, woman], human: true}
    scholar-man: {head_first: ingeniero maestro bibliotecario profesor erudito médico, subject: true, like: [
        scholar, man], human: true}
    mage: {head_last: mage magician, subject: true, leans: {hair: [pointed, hood], collar: [cloak]},
      human: true}
    mage-woman: {head_last: witch sorceress, head_first: bruja hechicera maga, subject: true, like: [mage, woman],
      human: true}
    mage-man: {head_last: wizard sorcerer warlock, head_first: brujo hechicero mago, subject: true, like: [mage,
        man], human: true}
    holy: {head_last: priest pilgrim oracle shaman, head_first: oráculo chamán, subject: true, leans: {hair: [
          bald, balding, hood], collar: [wrap], eye: [shut, open, smiling]}, human: true}
    holy-woman: {head_last: nun priestess abbess, head_first: monja sacerdotisa abadesa peregrina, subject: true,
      like: [holy, woman], human: true}
    holy-man: {head_last: monk abbot friar, head_first: monje abad fraile sacerdote peregrino, subject: true, like: [
        holy, man], human: true}
    rogue: {head_last: thief spy assassin bandit outlaw rogue, head_first: espía, subject: true, leans: {hair: [
          hood, bandana], eye: [sly, stern], extra: [none, mask, scar]}, human: true}
    rogue-woman: {head_first: ladrona asesina bandida, subject: true, like: [rogue, woman], human: true}
    rogue-man: {head_last: highwayman, head_first: ladrón asesino bandido bandolero, subject: true, like: [rogue,
        man], human: true}
    farmer: {head_last: farmer peasant fisher gardener shepherd herder goatherd, subject: true, leans: {
        hair: [straw-hat, flat-cap, headscarf], collar: [cape, scarf, fleece]}, human: true}
    farmer-woman: {head_last: shepherdess, head_first: granjera campesina pastora pescadora jardinera, subject: true,
      like: [farmer, woman], human: true}
    farmer-man: {head_last: fisherman, head_first: granjero campesino pastor pescador jardinero, subject: true, like: [
        farmer, man], human: true}
    hunter: {head_last: hunter ranger scout trapper archer woodcutter rider tamer slayer, head_first: jinete,
      subject: true, leans: {hair: [fur-hat, feathered, hood], collar: [fleece, cloak]},
      human: true}
    hunter-woman: {head_last: huntress, head_first: cazadora arquera exploradora leñadora, subject: true, like: [hunter,
        woman], human: true}
    hunter-man: {head_last: huntsman, head_first: cazador arquero explorador leñador, subject: true, like: [hunter,
        man], human: true}
    trader: {head_last: merchant trader seller cook baker smith blacksmith innkeeper keeper miller, head_first: mercader
        comerciante, subject: true, leans: {hair: [bandana, turban, flat-cap, headscarf],
        collar: [scarf, wrap, coat]}, human: true}
    trader-woman: {head_first: vendedora cocinera panadera herrera posadera tabernera, subject: true, like: [
        trader, woman], human: true}
    trader-man: {head_first: vendedor cocinero panadero herrero posadero tabernero, subject: true, like: [
        trader, man], human: true}
    player: {head_last: bard minstrel poet jester singer actor, head_first: poeta cantante, subject: true, leans: {
        hair: [feathered], collar: [ruff, scarf], eye: [smiling, sly]}, human: true}
    player-woman: {head_last: actress, head_first: juglaresa actriz, subject: true, like: [player, woman], human: true}
    player-man: {head_first: bardo juglar bufón, subject: true, like: [player, man], human: true}
grammar:
  articles: a an the el la los las un una unos unas
  possessives: his her their its my your our su sus mi mis tu tus nuestro nuestra
  links: >-
    of in on at by to for from with without under over above below beneath beyond behind beside
    near outside inside across through between among who whose that which where like has had
    de del en con sin por para bajo sobre tras entre junto cerca hacia desde ante al que quien
    donde como tiene
  being: is was s just only es era solo
  denials: no not without never nor sin ni nunca
  accented: él uña peña
last_plurals: {s: ses, x: xes, ch: ches, sh: shes, y: ies, ay: ays, ey: eys, oy: oys, uy: uys,
  lf: lves, arf: arves, man: men, "": s}
first_plurals: {z: ces, a: as, e: es, i: is, o: os, u: us, "": es}
