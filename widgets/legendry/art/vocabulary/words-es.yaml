# The Spanish words that choose a picture, model-translated. ../vocabularies.py explains each field.
grammar:
  articles: el la los las un una unos unas
  indefinite: un una unos unas
  possessives: su sus mi mis tu tus nuestro nuestra
  links: de del en con sin por para bajo sobre tras entre junto cerca hacia desde ante al a que
    quien donde como tiene cuyo cuya cuyos cuyas dentro contra hasta cuando aunque porque frente
  weak_heads: casa escuela hacienda caseta carpa camara sala salon corte
  pairing: y e
  of: de
  within: en dentro al
  being: es era son eran solo ahora
  denials: no sin ni nunca
  common: y se lo le pero muy mas hay esta estan todo todos nadie aqui ella
  # "él" is "he" and "el" "the". "uña" is a claw, "peña" a crag and "moño" a bun.
  accented: él uña peña moño
  see_through: borde linde corazon fondo centro pie entrada boca interior afueras alto profundidades
    final rincon tramo laberinto red hilera conjunto especie huida fuga regreso llegada viaje bordo
    par pareja trio punado docena enjambre bandada nido banco camada uno dos tres escalones
    escalinata muros restos pedazo trozo franja extension monton ribazo recodo nacimiento cabecera
    entranas falda faldas alrededores ala piso planta grupo parada rebano
  before_head: gran grande grandes viejo vieja viejos viejas antiguo antigua antiguos antiguas
    pequeno pequena pequenos pequenas enorme enormes inmenso inmensa nuevo nueva alto alta oscuro
    oscura ultimo ultima primer primera joven jovenes anciano anciana buen buena mal mala pobre
    humilde hermoso hermosa bello bella misterioso misteriosa largo larga estrecho estrecha real dos
    tres cuatro cinco seis siete ocho nueve diez doce veinte cien mil varios varias muchos muchas
  person_endings: ero era dor dora tor tora ista ario aria ante ente logo loga
  not_people: hoguera calavera escalera frontera madera bandera primavera pradera cordillera ribera
    caldera esfera quimera fiera agujero sendero sombrero acero aguacero lucero caldero resplandor
    hedor ardor motor devorador puente fuente corriente torrente mente muerte diente diamante guante
    campanario diario santuario plegaria
  surnames: paloma leon lobo toro cuervo cordero gallo garza aguila angel
  given_name_hints: {a: woman}
  article_hints:
    la: woman
    una: woman
    el: man
    un: man
  guise: como

ages:
  numbers: {tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11,
    doce: 12, trece: 13, catorce: 14, quince: 15, dieciseis: 16, diecisiete: 17, dieciocho: 18,
    diecinueve: 19, veinte: 20, treinta: 30, cuarenta: 40, cincuenta: 50, sesenta: 60, setenta: 70,
    ochenta: 80, noventa: 90, cien: 100}
  patterns:
    # "Tiene noventa años", "Solo doce años"
    - '(^|[.,;] )((ella|él|ya|tiene|tienen|con|a sus|solo|casi|apenas|mas de) )*AGE (y \w+ )?anos(?! de | en | sin )'
    # "Una pastora de ocho años"
    - '^((?!que |con |hace )\w+ ){1,4}de (unos |casi )?AGE (y \w+ )?anos'
    # "El hijo del panadero, de seis años"
    - ', de (unos |casi )?AGE (y \w+ )?anos'

plurals:
  word: first
  endings: {z: ces, a: as, e: es, i: is, o: os, u: us, "": es}

words:
  scene:
    motif:
      outdoors: erial yermo meseta paisaje frontera ladera presa horca
      road: camino sendero senda carretera ruta vereda calzada cañada trocha peaje cuneta atajo
      forest: bosque floresta pinar alameda abedular claro bosquecillo pino chopera sauceda monte
      jungle: selva jungla manigua
      village: pueblo villa caserío pueblito pueblecito villorrio casas casitas viviendas
      city: ciudad capital urbe metrópoli reino
      street: calle callejón callejuela calleja barrio avenida arrabal barriada bulevar suburbio
        distrito judería rambla bajos-fondos pasaje paseo cuesta soportal vecindad conventillo
      square: plaza plazuela plazoleta zócalo fuente foro ágora
      rooftops: tejado azotea techos
      gate: puerta portón rastrillo puente-levadizo puesto-fronterizo muralla aduana portal
      market: mercado bazar zoco mercadillo tianguis lonja tenderete plaza-del-mercado rastro
        puesto-de-fruta puesto-de-comida puesto-de-flores puesto-de-pescado quiosco feria-de-abastos
        subasta
      fair: feria fiesta festival carnaval verbena circo romería desfile kermés
      shop: tienda botica farmacia carnicería colmado comercio pastelería sastrería zapatería
        joyería herboristería herbolario barbería relojería ultramarinos casa-de-empeños trastienda
        dulcería emporio pescadería frutería floristería mercería ferretería peluquería estanco
        confitería sombrerería abarrotes abacería tlapalería tiendita
      inn: posada taberna mesón fonda cantina hostal pulpería venta tasca bar albergue hotel
        hostería hospedería pensión restaurante café cafetería bodegón cervecería garito figón
        casa-de-comidas ventorro chiringuito burdel parador sidrería pulquería chichería boliche
        taquería
      home: hogar casa chimenea vivienda morada sala-de-estar
      manor: mansión hacienda casona caserón casa-solariega casa-señorial embajada palacete pazo
        quinta residencia manicomio
      room: habitación estancia sala-de-espera cuarto-de-los-niños salita
      bedroom: dormitorio alcoba recámara aposento cama
      kitchen: cocina despensa fogón obrador tahona panadería quesería
      cellar: sótano bodega cava lagar destilería almazara prensa trujal
      workshop: taller carpintería imprenta tonelería ebanistería cerrajería alfarería telar fábrica
      forge: fragua forja herrería horno fundición
      warehouse: almacén depósito granero silo galpón hórreo
      stable: establo cuadra caballeriza pajar pocilga perrera gallinero cochera vaqueriza
        porqueriza redil
      farm: granja molino-de-viento rancho finca cortijo masía alquería chacra
      mill: molino aceña aserradero trapiche batán ingenio
      well: pozo aljibe noria brocal fuente-de-los-deseos
      meadow: prado pradera pastizal pasto dehesa llanura llano estepa pampa páramo sabana campiña
        brezal mar-de-hierba majada aprisco pastos valle vega puna altiplano potrero braña pajonal
      orchard: viñedo viña olivar naranjal manzanar vergel pomar
      garden: jardín pabellón parque rosaleda glorieta jardincito invernadero colmenar cenador
      temple: templo pagoda
      sanctuary: catedral altar sagrario oratorio basílica sacristía sinagoga sala-de-oración
        nave-del-templo
      palace: palacio mezquita
      throne-room: trono sala-del-trono salón-del-trono sala-de-audiencias
      hall: salón corte consejo tribunal juzgado ayuntamiento senado gran-sala baile cabildo
        sala-del-consejo sala-del-tribunal sala-de-justicia sala-capitular salón-de-baile
      library: biblioteca archivo librería sala-de-lectura
      school: escuela colegio aula academia universidad seminario salón-de-clases escuelita
      theatre: teatro escenario ópera auditorio corral-de-comedias
      arena: coliseo anfiteatro estadio plaza-de-toros ruedo torneo palenque hipódromo
        campo-de-entrenamiento arena-de-combate arena-de-gladiadores
      bathhouse: baños termas balneario casa-de-baños sauna temazcal
      dungeon: mazmorra prisión cárcel celda calabozo presidio sala-de-torturas jaula
      fortress: fortaleza castillo ciudadela alcázar fortín alcazaba baluarte bastión almena
        guarnición puesto-de-guardia garita
      tower: torre atalaya torreón observatorio minarete alminar
      ruin: ruina escombros castillo-en-ruinas templo-en-ruinas torre-en-ruinas ciudad-en-ruinas
        iglesia-en-ruinas casa-en-ruinas fortaleza-en-ruinas abadía-en-ruinas ciudad-perdida
        aldea-quemada
      stones: círculo-de-piedras anillo-de-piedras menhir dolmen crómlech megalito
        círculo-de-menhires monolito obelisco
      graveyard: cementerio camposanto necrópolis panteón
      tomb: tumba cripta sepulcro mausoleo catacumba osario cámara-funeraria sarcófago
      battlefield: batalla asedio campo-de-batalla trinchera
      camp: campamento hoguera fogata tienda-de-campaña carpa vivac yurta jaima
      caravan: caravana carreta carromato carruaje diligencia convoy
      pass: puerto-de-montaña collado
      cliff: acantilado precipicio despeñadero farallón promontorio cabo cornisa nido
      canyon: cañón desfiladero barranco barranca garganta abismo quebrada cantera sima río-seco
        cauce-seco
      volcano: volcán campo-de-lava río-de-lava cráter
      glacier: glaciar tundra témpano iceberg banquisa ventisquero campo-de-hielo mar-de-hielo
        desierto-de-hielo desierto-helado
      cave: cueva caverna gruta guarida inframundo madriguera cubil cenote covacha
      mine: mina socavón yacimiento
      tunnel: túnel cloaca alcantarilla pasadizo subterráneo cisterna
      desert: desierto duna arenal médano mar-de-arena mar-de-dunas salar salina
      oasis: oasis palmeral palmeras
      swamp: pantano ciénaga marisma manglar estero humedal cenagal lodazal turbera juncal tremedal
        albufera bañado
      lake: lago laguna estanque charca embalse poza orilla-del-lago orilla-de-la-laguna jagüey
        represa
      waterfall: cascada catarata rápidos salto-de-agua
      bridge: puente acueducto viaducto
      river: río barcaza ribera barca balsa delta estuario orilla-del-río
      harbour: puerto muelle embarcadero astillero dársena malecón atracadero pueblo-pesquero
        pueblo-de-pescadores aldea-de-pescadores varadero espigón barrio-de-pescadores
      sea: mar océano travesía altamar alta-mar golfo remolino
      deck: cubierta barco navío nave galeón buque goleta fragata carabela bergantín velero galera
        cofa proa popa
      cabin: camarote bodega-del-barco sentina bodega-del-navío bodega-del-galeón
      wreck: naufragio pecio barco-hundido galeón-hundido barco-encallado barco-naufragado
        restos-del-naufragio cementerio-de-barcos
      island: isla islote atolón archipiélago cayo
      shore: playa bahía
      lighthouse: faro
      sky: cielo nube isla-flotante ciudad-flotante dirigible aeronave mar-de-nubes
        ciudad-de-las-nubes
      undersea: arrecife fondo-del-mar fondo-marino lecho-marino bajo-el-mar
      dining-hall: comedor banquete refectorio sala-de-banquetes salón-de-banquetes festín cena
      dormitory: orfanato hospicio dormitorio-común barracón internado
      treasury: tesorería tesoro cámara-del-tesoro sala-del-tesoro tesoro-del-dragón
        cámara-acorazada
      chapel: ermita capilla iglesia parroquia convento abadía cartuja misión monasterio santuario
        campanario iglesita
      rope-bridge: puente-colgante puente-de-cuerda puente-de-cuerdas puente-de-lianas
        puente-de-sogas pasarela
      stream: arroyo riachuelo vado torrente acequia manantial regato lavadero ojo-de-agua arroyito
      stilt-village: palafito aldea-flotante pueblo-flotante
      vegetable-garden: huerta huerto
      maze: laberinto
      deep-wood: espesura hayedo robledal robledo encinar encinal castañar roble árbol arboleda
        fronda alcornocal casa-del-árbol soto ceiba encina
      hut: cabaña choza casita casucha chabola barraca jacal bohío refugio cabañita cobertizo caseta
        ruca maloca palloza borda chozo ranchito
      courtyard: patio claustro corral corrala atrio patio-de-armas patio-de-entrenamiento
        campo-de-duelo cancha
      dry-village: pueblo-fantasma
      barracks: cuartel cuerpo-de-guardia sala-de-guardia sala-de-armas armería arsenal comisaría
      canal: canal mercado-flotante chinampa
      bare-room: cuarto sala cámara desván buhardilla ático pasillo corredor antesala vestíbulo
        zaguán escalera altillo trastero museo lavandería escondite escondrijo cuartel-general
        galería palomar iglú sala-de-máquinas matadero rellano letrina retrete recibidor
      crossroads: encrucijada cruce-de-caminos cruce
      dye-yard: curtiduría tenería tintorería curtiembre
      hilltop: colina loma cerro otero túmulo mirador muela altozano montículo
      study: estudio despacho oficina escritorio gabinete sala-de-mapas laboratorio notaría
        escribanía
      infirmary: enfermería hospital lazareto sanatorio dispensario asilo consultorio
      dead-wood: bosque-muerto bosque-petrificado
      shrine: altar-del-camino humilladero adoratorio capillita hornacina altarcito apacheta animita
        crucero huaca cruz-del-camino
      teahouse: casa-de-té salón-de-té tetería dojo
      thatched-village: aldea poblado aldehuela chozas cabañas ranchería asentamiento pallozas
      fields: campo trigal maizal milpa sembrado sembradío plantación labranza cañaveral cafetal
        parcela bancal era-de-trillar
      paddies: arrozal andenes
      cold-shore: costa orilla cala caleta ensenada litoral ría fiordo rompiente
      empty-house: casa-encantada casa-embrujada
      bamboo: bosque-de-bambú guadual
      hot-spring: aguas-termales géiser
      toadstools: corro-de-setas corro-de-hadas círculo-de-hadas círculo-de-setas anillo-de-hadas
      mountain: montaña sierra cordillera cresta cumbre cima pico serranía macizo tierras-altas
      pyramid: pirámide zigurat
      sunken-hall: ciudad-sumergida ciudad-hundida palacio-submarino reino-submarino
        ciudad-submarina palacio-de-coral
      crag: peña peñasco roca risco peñón piedra
      station: estación-de-tren tren andén ferrocarril estación-de-ferrocarril la-estación
    mood:
      night: noche medianoche luna nocturno nocturna estrellas oscuro oscura oscuridad tinieblas
        penumbra a-oscuras
      dusk: atardecer ocaso anochecer crepúsculo otoño
      dawn: amanecer alba aurora mañana madrugada
      noon: mediodía soleado soleada verano
      storm: tormenta tempestad trueno temporal sombrío sombría
      frost: escarcha helado helada hielo congelado congelada frío fría carámbano gélido/a congela
        invernal
      ember: brasa ardiente llamas incendio lava volcán infierno
    land:
      hills: colina loma valle cerro páramo
      peaks: montaña pico cumbre cima sierra cordillera glaciar volcán cresta fiordo
      karst: bambú risco peñasco jade
      mesas: meseta cañón árido árida altiplano
      plain: llanura llano estepa pampa tundra salina salar
    weather:
      birds: ave pájaro gaviota cuervo golondrina
      mist: niebla bruma neblina brumoso brumosa embrujado embrujada vapor aguas-termales
      rain: lluvia lluvioso lluviosa llueve aguacero llovizna monzón
      snow: nieve nevado nevada nieva ventisca invierno
      sparks: luciérnaga chispas encantado encantada mágico mágica
      petals: pétalo cerezo primavera boda
    hints:
      warm: verano calor sol palmera naranjo olivo olivar limonero rosa viña cosecha trigo flor
        encalado/a verde jardín seto laberinto hierba prado pradera campo huerto huerta granja
        arroyo playa isla milpa patio
      arid: polvo polvoriento/a sequía adobe reseco/a
      gloomy: niebla lúgubre embrujado/a fantasma
      decayed: ruina abandonado/a derruido/a desolado/a podrido/a ruinoso/a
  face:
    form:
      goat: cabra cabrito chivo/a carnero macho-cabrío oveja cordero cabrita cabritillo ovejita
      wolf: lobo/a chacal coyote hombre-lobo lobo-gris lobo-blanco lobezno licántropo hiena huargo
        lobizón lobisón lobito
      dog: perro/a perrito/a sabueso cachorro/a mastín galgo/a can chucho podenco perro-negro cadejo
        xoloitzcuintle
      fox: zorro/a raposo/a zorrito/a
      cat: gato/a gatito/a lince minino gato-negro pantera gato-blanco puma
      tiger: tigre tigresa
      bird: ave pájaro pajarito cuervo águila halcón loro urraca gorrión ganso oca garza cóndor
        grulla cisne pato gaviota paloma buitre cigüeña cotorra guacamayo colibrí ruiseñor fénix
        grajo quetzal gavilán golondrina canario tucán perico zopilote cuerva patito pajarillo
      owl: búho lechuza mochuelo tecolote
      bear: oso/a osezno osito/a
      boar: jabalí cerdo/a puerco cochino lechón chancho cerdito/a cochinito
      ox: buey toro vaca búfalo bisonte yak ternero/a minotauro
      deer: ciervo/a venado corzo/a alce reno gacela cervatillo gamo
      horse: caballo yegua potro burro/a mula mulo asno corcel poni unicornio pegaso borrico rocín
        caballo-blanco caballo-negro burrito caballito
      monkey: mono/a simio gorila macaco chimpancé mico babuino rey-mono monito
      rat: rata ratón ratona ratoncito/a roedor lirón tlacuache cuy
      rabbit: conejo/a liebre conejito
      snake: serpiente culebra víbora cobra boa pitón anaconda basilisco anguila sierpe amaru
        serpiente-emplumada
      fish: pez carpa trucha salmón bagre pececito
      frog: rana sapo ranita sapito
      turtle: tortuga galápago
      spider: araña tarántula
      insect: insecto escarabajo hormiga grillo mantis luciérnaga cucaracha saltamontes libélula
        cigarra mosquito
      elephant: elefante/a mamut
      dragon: dragón dragona guiverno hidra dragoncito cuélebre
      monster: monstruo bestia demonio diablo engendro quimera cíclope gárgola yeti fiera
        chupacabras coco arpía leviatán monstruo-marino nahual nagual alebrije cuco tarasca
      spirit: espíritu genio elemental ninfa dios diosa deidad ángel viento apu pachamama orisha
      ghost: fantasma espectro ánima aparición aparecido/a alma-en-pena llorona alma sayona
        siguanaba silbón patasola espanto santa-compaña fantasmita jinete-sin-cabeza cura-sin-cabeza
      skeleton: esqueleto calavera liche catrina calaca la-muerte parca
      golem: gólem autómata robot estatua coloso gigante-de-piedra guardián-de-piedra
      tree-spirit: dríade árbol roble espíritu-del-bosque espíritu-del-árbol basajaun madremonte
        busgosu
      crowd: multitud muchedumbre gentío turba gente pandilla concejo consejo banda tripulación
        tribu clan familia gremio secta cofradía hermandad corte jurado grupo cuadrilla asamblea
        pueblo público coro procesión compañía comitiva caravana
      soldiers: ejército tropa legión regimiento batallón guarnición milicia patrulla escuadrón
        pelotón caballería infantería hueste horda guardia-real guardia-de-la-ciudad
        guardia-del-palacio ronda guardia-del-rey guardia-de-la-reina guardia-civil
      children: chiquillería
      pack: manada jauría
      emblem: criatura cosa ente presencia voz tormenta maldición plaga máquina espada escorpión
        alacrán gusano grifo muñeco/a títere imperio reino niebla sombra forma silueta nube espejo
        libro barco campana reloj pavo pingüino pelícano panda topo tiburón oruga
      fire-spirit: espíritu-del-fuego espíritu-de-fuego elemental-de-fuego fuego-fatuo
      water-spirit: espíritu-del-agua espíritu-del-río espíritu-del-lago ondina náyade
        elemental-de-agua xana lamia madre-de-agua
      swarm: enjambre colmena abeja avispa
      flock: bandada
      pair: gemelos gemelas mellizos mellizas pareja matrimonio dúo novios
      women: aquelarre
      elders: consejo-de-ancianos
      horses: yeguada
      cattle: ganado vacada
      merfolk: sirena sireno tritón pincoya sirenita
      goblin: duende duendecillo trasgo trasgu alux aluxe chaneque diablillo goblin trauco pombero
        muqui mohán
      troll: trol troll ogro/a ojáncano tartalo
      undead: zombi momia cadáver muerto-viviente no-muerto necrófago
      water-imp: kappa ahuízotl
      fairy: hada anjana sílfide
      weasel: comadreja nutria hurón armiño castor garduña
      badger: tejón mapache zorrillo
      lion: león leona esfinge
      lizard: lagarto lagartija cocodrilo caimán iguana salamandra yacaré dinosaurio
      octopus: pulpo calamar kraken
      hen: gallina gallo pollo pollito
      bat: murciélago
      seal: foca morsa lobo-marino
      whale: ballena delfín orca bufeo
      camel: camello/a alpaca dromedario vicuña guanaco camello
      crab: cangrejo langosta jaiba
      sun: el-sol
      moon: la-luna
      scarecrow: espantapájaros
      hedgehog: erizo puercoespín
      squirrel: ardilla
      snail: caracol babosa
      butterfly: mariposa polilla
      leopard: jaguar leopardo ocelote yaguareté
    age:
      old: viejo vieja anciano anciana jubilado jubilada venerable tiene-setenta-años
        de-setenta-años tiene-ochenta-años de-ochenta-años tiene-noventa-años de-noventa-años
        tiene-cien-años de-cien-años centenario/a octogenario/a viejito/a viejecito/a desdentado/a
        viejísimo/a encorvado/a
      child: tiene-diez-años de-diez-años tiene-once-años de-once-años tiene-doce-años de-doce-años
      little: tiene-cinco-años de-cinco-años tiene-seis-años de-seis-años tiene-siete-años
        de-siete-años tiene-ocho-años de-ocho-años tiene-nueve-años de-nueve-años
    head:
      fine: esbelto esbelta delicado delicada
      broad: fornido fornida corpulento corpulenta robusto robusta
      hooked: aguileño aguileña narigudo nariguda
      round: rollizo rolliza regordete regordeta gordo gorda
      snub: chato chata respingona
      long: flaco flaca enjuto enjuta huesudo huesuda
    skin:
      fair: pálido pálida piel-clara
      tan: bronceado bronceada piel-morena
      dark: piel-oscura piel-negra
      icy: vampiro vampira mujer-de-nieve dama-de-hielo dama-de-las-nieves reina-de-las-nieves
      green: orco piel-verde
    hair:
      short: pelo-corto cabello-corto
      cropped: rapado rapada
      shaggy: greñas greñudo greñuda despeinado despeinada
      curls: rizo rizado rizada crespo crespa rulos
      locs: rastas
      bob: flequillo
      long: pelo-largo cabello-largo melena
      ponytail: coleta
      braid: trenza
      bun: moño rodete
      topknot: moño-alto
      bunches: coletas
      bald: calvo calva cabeza-rapada
      balding: tonsura
      bandana: bandana
      headscarf: pañuelo velo pañoleta
      turban: turbante
      hood: capucha encapuchado encapuchada
      straw-hat: paja
      fur-hat: gorro
      flat-cap: gorra boina
      feathered: pluma
      scholar-cap: birrete
      top-hat: chistera sombrero-de-copa
      grand-hat: capelina
      tricorn: tricornio
      pointed: sombrero-puntiagudo gnomo
      helmet: casco yelmo
      crown: coronado coronada tiara diadema
      wreath: guirnalda
    hair-colour:
      black: pelo-negro cabello-negro barba-negra gato-negro perro-negro cuervo pantera urraca grajo
        caballo-negro
      charcoal: lobo-gris
      brown: castaño castaña águila halcón gorrión
      auburn: caoba
      ginger: pelirrojo pelirroja
      blond: rubio rubia
      grey: canoso canosa canas pelo-gris burro/a asno garza
      white: pelo-blanco cabello-blanco barba-blanca lobo-blanco cisne ganso oca paloma gaviota
        cigüeña unicornio oveja cordero lechuza gato-blanco caballo-blanco
      green: pelo-verde loro cotorra perico quetzal
    beard:
      none: lampiño imberbe afeitado
      full: barba barbudo barbuda barba-negra barba-blanca
      long: barba-larga larga-barba
      goatee: perilla
      moustache: bigote bigotudo mostacho
      whiskers: patillas
    eye:
      stern: severo severa furioso furiosa feroz cruel gruñón gruñona ceño
      smiling: sonrisa sonriente alegre risueño risueña amable risa
      shut: sereno serena ciego ciega dormido dormida
      wide: curioso curiosa nervioso nerviosa
      sly: astuto astuta pícaro pícara taimado taimada
      weary: cansado cansada triste preocupado preocupada
    collar:
      wrap: túnica kimono
      scarf: bufanda chal
      cape: poncho
      cloak: capa manto
      coat: abrigo chaqueta uniforme
      fleece: pieles zamarra
      beads: abalorios perlas
      armour: armadura coraza
      ruff: gorguera
      chain: medalla medallón amuleto
    extra:
      spectacles: gafas anteojos lentes
      earring: arete zarcillo pendientes pulsera joyas
      freckles: pecas pecoso pecosa
      scar: cicatriz
      paint: tatuaje tatuado tatuada
      eyepatch: parche tuerto tuerta
      pipe: pipa
      monocle: monóculo
      mask: máscara enmascarado enmascarada
    hints:
      woman: ella carmen lucía inés pilar dolores teresa juana lola luisa ana rosario consuelo
        mercedes catalina embarazada
      man: él juan pedro josé diego miguel manuel antonio francisco luis carlos mateo andrés ramón
        tomás
      wrinkled: arrugas arrugado arrugada viejísimo/a desdentado/a
      hatted: sombrero
      lady: mujer señora señorita dama doña madre mamá tía hermana hija esposa viuda doncella
        sobrina novia madrastra madrina matrona comadrona partera lavandera costurera nodriza
        institutriz nieta suegra comadre ama-de-llaves sor moza hilandera bordadora lechera
        plañidera mujer-de-nieve dama-de-hielo dama-de-las-nieves niñera modista cuñada nuera
      gentleman: hombre señor don padre papá tío hermano hijo esposo marido viudo sobrino novio
        padrastro padrino nieto suegro compadre mozo cuñado yerno lacayo hombrecito
      grandmother: abuela abuelita matriarca bisabuela yaya nana
      grandfather: abuelo abuelito patriarca bisabuelo
      old-woman: vieja anciana
      old-man: viejo anciano
      girl: niña nena chiquilla chica niñita
      boy: niño nene chiquillo chico niñito crío monaguillo
      young: juvenil
      royal: monarca soberano/a regente tirano/a faraón
      royal-woman: reina princesa emperatriz sultana zarina infanta reina-de-las-nieves
      royal-man: rey príncipe emperador sultán zar califa
      noble: noble aristócrata cortesano/a diplomático/a emisario/a hidalgo/a terrateniente
      noble-woman: duquesa condesa baronesa marquesa embajadora
      noble-man: duque conde barón marqués embajador
      official: juez canciller inspector funcionario/a concejal/a senador/a visir consejero/a
        tesorero/a alguacil corregidor/a recaudador/a abogado/a notario/a heraldo virrey
        magistrado/a comisario/a regidor/a alcaide presidente/a fiscal aduanero/a pregonero/a
        procurador/a
      official-woman: gobernadora alcaldesa ministra jueza inspectora
      official-man: gobernador alcalde ministro
      soldier: soldado guardia comandante sargento centinela samurái mercenario/a guardaespaldas
        vigía vigilante paladín gladiador/a legionario/a coronel general/a mariscal oficial recluta
        desertor/a luchador/a duelista espadachín espadachina lancero/a carcelero/a mosquetero/a
        bárbaro/a caudillo sereno
      soldier-woman: guerrera
      soldier-man: guerrero caballero
      captain: teniente almirante
      captain-woman: capitana
      captain-man: capitán
      sailor: pirata contrabandista bucanero/a corsario/a navegante timonel contramaestre marino
        lobo-de-mar remero/a estibador/a arponero/a
      sailor-woman: marinera
      sailor-man: marinero
      scholar: escriba alquimista tutor/a historiador/a archivero/a astrónomo/a cartógrafo/a médica
        doctor cirujano/a boticario/a filósofo/a científico/a inventor/a contable secretario/a
        arquitecto/a relojero/a escribano/a cronista botánico/a dentista traductor/a periodista
        escritor/a impresor/a
      scholar-woman: doctora ingeniera maestra bibliotecaria profesora erudita
      scholar-man: ingeniero maestro bibliotecario profesor erudito médico
      mage-woman: bruja hechicera maga meiga
      mage-man: brujo hechicero mago
      holy: oráculo chamán clérigo obispo profeta predicador/a curandero/a sanador/a inquisidor/a
        misionero/a chamana santo/a sacristán arzobispo cardenal exorcista machi santero/a
        rezandero/a yerbatero/a huesero/a
      holy-woman: monja sacerdotisa abadesa peregrina priora profetisa
      holy-man: monje abad fraile sacerdote peregrino cura párroco capellán fray prior
      rogue: espía carterista ratero/a salteador/a forajido/a estafador/a timador/a tahúr bribón
        sicario/a ninja criminal bandolera falsificador/a cazarrecompensas
      rogue-woman: ladrona asesina bandida
      rogue-man: ladrón asesino bandido bandolero
      farmer-woman: granjera campesina pastora pescadora jardinera barquera
      farmer-man: granjero campesino pastor pescador jardinero barquero
      hunter: jinete rastreador/a guardabosques trampero/a cetrero/a aventurero/a montaraz domador/a
      hunter-woman: cazadora arquera exploradora leñadora
      hunter-man: cazador arquero explorador leñador
      trader: mercader comerciante tendero/a buhonero/a carnicero/a cervecero/a sastre tejedor/a
        alfarero/a zapatero/a barbero/a mesonero/a cantinero/a banquero/a prestamista joyero/a
        artesano/a molinero/a mercadera pescadero/a camarero/a quesero/a sombrerero/a cerrajero/a
        orfebre librero/a florista frutero/a pastelero/a cestero/a curtidor/a tonelero/a ventero/a
        aguador/a afilador/a
      trader-woman: vendedora cocinera panadera herrera posadera tabernera
      trader-man: vendedor cocinero panadero herrero posadero tabernero
      player: poeta cantante músico/a violinista flautista gaitero/a bailarín bailarina acróbata
        malabarista payaso/a cuentacuentos titiritero/a trovador/a actor pintor/a artista poetisa
        guitarrista escultor/a saltimbanqui torero/a
      player-woman: juglaresa actriz
      player-man: bardo juglar bufón
      someone: persona forastero/a extranjero/a desconocido/a viajero/a vagabundo/a figura amigo/a
        rival enemigo/a villano/a héroe heroína líder jefe/a cacique criado/a sirviente/a guía
        mensajero/a vecino/a primo/a gemelo/a mellizo/a amante heredero/a prisionero/a preso/a
        cautivo/a refugiado/a exiliado/a superviviente mendigo/a borracho/a nómada aldeano/a
        lugareño/a ciudadano/a habitante huésped testigo víctima rebelde mentor/a campeón campeona
        guardián guardiana mayordomo cochero agente veterano/a loco/a elfo/a enano/a gnomo gigante/a
        humano/a obrero/a minero/a albañil carpintero/a ayudante compañero/a sectario/a detective
        matón esclavo/a fugitivo/a vampiro/a enfermero/a dueño/a amo/a capataz tipo sepulturero/a
        enterrador/a verdugo farero/a portero/a conserje cartero/a farolero/a trapero/a carretero
        inquilino/a pasajero/a cliente visitante colono pariente
      child: bebé huérfano/a pilluelo/a alumno/a expósito/a mocoso/a
      youth: joven aprendiz aprendiza adolescente estudiante novicio/a escudero/a paje grumete
        discípulo/a cadete
      elder: ermitaño/a sabio/a
      mage: nigromante ilusionista archimago/a druida vidente adivino/a astrólogo/a encantador/a
      farmer: labrador/a labriego/a cabrero/a vaquero/a apicultor/a arriero/a ganadero/a hortelano/a
        jornalero/a porquero/a segador/a vendimiador/a esquilador/a mulero/a gaucho charro llanero
        peón
      lad: muchacho chaval zagal
      lass: muchacha chavala
      goblin: orco

only_in_names:
  scene:
    motif:
      fortress: fuerte
      pass: paso
      waterfall: salto
      arena: arena

signs:
  scene:
    motif:
      room: cortina estante mueble alfombra silla armario baúl espejo lámpara retrato
      inn: cerveza vino jarra posadero/a tabernero/a parroquiano sopa
      library: libro pergamino estante estantería manuscrito legajo
      kitchen: olla sartén puchero cazuela caldero
      market: toldo puesto vendedor mercader especia
      desert: camello espejismo escorpión
      swamp: junco barro lodo fango mosquito
      harbour: red gaviota marinero pescador
      deck: mástil tripulación timón jarcia
      cave: estalactita estalagmita murciélago
      graveyard: lápida ciprés nicho
      dungeon: cadena barrote grillete preso reja
      forge: yunque fuelle martillo
      glacier: hielo nieve
      undersea: coral alga pez
      ruin: columna hiedra derrumbado/a
      mine: minero veta vagoneta
      sanctuary: incienso cirio ídolo rezo
      bare-room: techo telaraña viga suelo vela ventana mesa
      treasury: oro moneda joya cofre
      deep-wood: tronco rama musgo helecho raíz seta
      infirmary: venda herido enfermo camilla
      study: tinta tintero papel mapa
      farm: trigo cebada arado cosecha
      meadow: hierba oveja
  face:
    form:
      golem: mecánico/a
      ghost: fantasmal espectral ahogado/a

coats:
  hair-colour:
    {white: blanco blanca albino albina, grey: gris plateado plateada tordo, black: negro negra,
    brown: pardo parda marron, ginger: rojo roja naranja, auburn: alazan, blond: dorado dorada,
    green: verde}
  trim:
    {ivory: blanco blanca, red: rojo roja, navy: negro negra azul, moss: verde, ice: gris plateado,
    gold: dorado dorada amarillo amarilla, purple: morado morada violeta}

dress:
  trim:
    colours: {in-black: negro negra luto, in-white: blanco blanca, in-red: rojo roja,
      in-green: verde, in-blue: azul, in-grey: gris, in-yellow: amarillo amarilla}
    patterns:
      - '\b(vestid[oa]|viste|va|siempre|tod[oa]|dama|mujer|hombre|senora?|viuda|nin[oa]) de COLOUR'
      - '\b(vestido|capa|manto|tunica|abrigo|traje|habito|rebozo|chal|poncho|ropa|velo|sotana) COLOUR'
  hair-colour:
    colours: {black: negro negra negras negros oscuro, ginger: rojo roja rojas rojos,
      blond: dorado doradas dorados, grey: gris grises cano, white: blanco blanca blancas plateado}
    patterns:
      - '\b(pelo|cabello|melena|trenzas?|rizos|barba|bigote|cabellera) (\w+ y |muy )?COLOUR'

evidence:
  scene:
    under-the-sea: submarino/a sumergido/a coral medusa bajo-el-mar bajo-las-olas fondo-del-mar
      fondo-del-lago fondo-del-río fondo-de-la-laguna
    in-a-cave: estalactita estalagmita caverna
    underground: subterráneo/a bajo-tierra bajo-la-montaña
    in-the-sky: entre-las-nubes sobre-las-nubes sobre-una-nube flota-en-el-cielo dirigible de-nubes
    on-stilts: pilote palafito sobre-zancos
    afloat: canal góndola flotante desde-barcas desde-canoas desde-sus-barcas chinampa
    dry: polvo polvoriento/a sequía adobe árido/a reseco/a desierto no-llueve duna
    ruined: en-ruinas derruido/a arrasado/a sin-techo escombros tras-el-incendio lo-que-queda-de
    broadleaf: roble haya encina castaño abedul espeso/a denso/a tupido/a oscuro/a musgo raíz
      antiguo/a seta
    conifers: pino abeto nieve
    tropical: selva loro mono liana orquídea
    vegetables: col tomate cebolla calabaza lechuga hortaliza verdura judía frijol ajo hierbas nabo
    fruit: manzana manzano naranjo limonero peral cerezo higuera frutal naranja limón
    many-beds: camas litera catres jergones expósitos huérfanos
    the-sick: enfermos heridos venda
    a-meal: banquete festín mesa-larga mesa-para cena mesas
    treasure: oro moneda tesoro joya
    wine: vino tonel barril botella
    the-dead: ataúd hueso sarcófago tumba
    ropes: cuerda soga tabla tablón colgante liana balancea abismo barranco
    narrow-water: poco-profundo estrecho arroyo riachuelo
    falling-water: cascada catarata río-cae agua-cae
    smithing: fragua forja yunque
    lava: lava magma volcán
    eastern: pagoda bambú gong loto
    whitewashed: encalado/a san santa fraile
    mansion: mansión casona caserón palacete
    fireside: chimenea lumbre fogón mecedora dentro
    a-tall-building: escalera-de-caracol
    hedges: seto boj
    stone-passages: piedra túnel pasillo minotauro pasadizo antorcha
    cold-coast: guijarro foca gris frío/a hielo niebla arena-negra ballena rocoso/a percebe gaviota
    a-ship: barco ojo-de-buey a-bordo
    sails: aspas viento
    dyeing: tina tinte
    tall-trees: en-las-ramas entre-las-ramas en-los-árboles
    a-battle: ejércitos batalla lanzas
    barren: sal salina salar ceniza estéril
    bamboo: bambú
    sandy: duna desierto
    palms: oasis datilera
    marshy: manglar pantano ciénaga
    roads-meet: encrucijada se-cruzan cruce
    cliff-face: acantilado
    sunken: hundido/a sumergido/a
    northern: invierno nieve hielo helado/a
    rainforest: selva jungla
    carved-in-rock: excavado/a
    frozen: congelado/a helado/a
    lanterns: farolillo
    stores: caja saco barril
    books: libro pergamino legajo
    remedies: botica boticario/a poción frasco
    tools: herramienta viruta serrín
    a-bed: cama almohada
    arms: lanza espada escudo arma
    papers: escritorio mapa tinta
    furnished: sofá sillón alfombra cortina retrato cojín piano
    small-house: choza cabaña casita casucha
    woodland: del-bosque por-el-bosque en-el-bosque
    coastal: de-la-costa
    hoard: montón-de-oro montaña-de-oro
    indoors: dentro interior cámara sala techo vigas
    open-land: valle montaña llanura colina campo cielo cráter viento hierba hoguera tiendas
    eating: sopa comensales clientes
    fencing: esgrima marciales espadachines
    crops: cultivo cafetal plantación viñas
    livestock: feria-de-caballos feria-de-ganado mercado-de-ganado
    dead-trees: quemado/a calcinado/a carbonizado/a petrificado/a marchito/a árboles-muertos
    tiny: pequeño/a diminuto/a
    tea: sake tatami
    ale: cerveza vino taberna
    rice: arroz
    pasture: flor oveja vaca amapola hierba
    steaming: vapor termal caliente humeante azufre
    thatched: paja choza palma selva junco barro
    abandoned: abandonado/a deshabitado/a embrujado/a tapiado/a nadie-vive
    palm-coast: palmera coco cocotero tropical coral turquesa arena-blanca pirata
    snowy: nieve nevado/a ventisca
    built-of-stone: piedra
    stepped: pirámide
    graves: cementerio camposanto
    grand: enorme gran grande inmenso/a monjes
  face:
    fiery: fuego llama brasa ardiente lumbre lava volcán fragua
    watery: agua río lago laguna mar lluvia manantial pozo fuente arroyo cascada
    leafy: bosque árbol roble selva monte
    two: dos gemelo/a mellizo/a pareja
    aged: viejo/a anciano/a abuelo/a
    of-women: mujeres ancianas viejas abuelas hermanas viudas
    lawless: bandido bandolero ladrón forajido contrabandista pirata salteador encapuchado
      enmascarado
    of-the-young: niños niñas huérfanos críos chiquillos pequeños pequeñas
    smoky: genio
    haunting: se-aparece
