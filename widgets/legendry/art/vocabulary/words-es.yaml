# The Spanish words that choose a picture, model-translated. ../vocabularies.py explains each field.
grammar:
  articles: el la los las un una unos unas
  possessives: su sus mi mis tu tus nuestro nuestra
  links: de del en con sin por para bajo sobre tras entre junto cerca hacia desde ante al que quien
    donde como tiene
  being: es era solo
  denials: no sin ni nunca
  # "él" is "he", but "el" is only "the". "uña" is a claw and "peña" a crag.
  accented: él uña peña

plurals:
  word: first
  endings: {z: ces, a: as, e: es, i: is, o: os, u: us, "": es}

words:
  scene:
    motif:
      road: camino sendero senda carretera encrucijada viaje caravana carreta ruta
      forest: bosque arboleda floresta espesura árbol pinar monte
      jungle: selva jungla tropical
      village: aldea pueblo poblado villa caserío plaza
      city: ciudad capital urbe calle callejón tejado barrio avenida
      market: mercado bazar feria zoco fiesta festival carnaval
      inn: posada taberna mesón fonda cantina hostal pulpería casa-de-té
      home: hogar casa habitación cocina chimenea cabaña choza cuarto desván
      farm: granja campo molino granero prado pradera huerto establo rancho viñedo finca
      garden: jardín patio pabellón parque estanque
      temple: templo santuario monasterio pagoda abadía altar ermita convento capilla iglesia
        catedral
      palace: palacio mansión hacienda embajada academia universidad
      hall: salón sala trono corte cámara banquete consejo
      library: biblioteca archivo estudio escuela despacho librería oficina
      forge: fragua forja herrería taller horno fundición fábrica laboratorio
      dungeon: mazmorra prisión cárcel celda calabozo sótano bodega cloaca
      fortress: fortaleza castillo puerta portón ciudadela muralla cuartel alcázar fortín
      tower: torre atalaya torreón observatorio campanario
      ruin: ruina ruinoso ruinosa escombros abandonado abandonada
      graveyard: cementerio tumba cripta sepulcro mausoleo camposanto catacumba
      battlefield: batalla guerra asedio ejército duelo campo-de-batalla
      camp: campamento hoguera fogata tienda-de-campaña carpa
      pass: desfiladero montaña cumbre cima acantilado barranco garganta abismo cañón sierra volcán
        glaciar puerto-de-montaña
      cave: cueva caverna gruta túnel guarida mina subterráneo inframundo cantera
      desert: desierto duna arenal oasis erial yermo
      swamp: pantano ciénaga marisma manglar estero
      lake: lago laguna
      waterfall: cascada catarata manantial
      bridge: puente vado acueducto viaducto
      river: río barcaza ribera canal arroyo barca balsa delta
      harbour: puerto muelle embarcadero astillero dársena
      sea: mar océano barco navío nave cubierta travesía ola galeón arrecife
      shore: playa orilla isla costa bahía cala naufragio
      lighthouse: faro
    mood:
      night: noche medianoche luna nocturno nocturna estrellas oscuro oscura
      dusk: atardecer ocaso anochecer crepúsculo otoño
      dawn: amanecer alba aurora mañana madrugada
      noon: mediodía soleado soleada verano
      storm: tormenta tempestad trueno temporal sombrío sombría
      frost: escarcha helado helada hielo congelado congelada frío fría
      ember: brasa fuego ardiente llamas incendio lava volcán sangre infierno ceniza
    land:
      hills: colina loma valle cerro páramo
      peaks: montaña pico cumbre cima sierra cordillera glaciar volcán
      karst: bambú risco peñasco jade
      mesas: meseta cañón árido árida altiplano
      plain: llanura llano estepa pampa tundra
    weather:
      birds: ave pájaro gaviota cuervo golondrina
      mist: niebla bruma neblina brumoso brumosa embrujado embrujada
      rain: lluvia lluvioso lluviosa llueve aguacero llovizna monzón
      snow: nieve nevado nevada nieva ventisca invierno
      sparks: luciérnaga chispas encantado encantada mágico mágica
      petals: pétalo cerezo primavera boda
  face:
    form:
      goat: cabra cabrito chivo chiva carnero macho-cabrío
      wolf: lobo loba perro perra zorro zorra sabueso cachorro chacal coyote hombre-lobo lobo-gris
        lobo-blanco perro-negro
      cat: gato gata gatito tigre lince pantera jaguar puma león gato-negro
      bird: ave pájaro cuervo águila halcón búho lechuza loro urraca gorrión ganso gallina gallo
        garza cóndor
      bear: oso osa tejón bestia
      horse: caballo yegua potro burro burra mula asno corcel
      dragon: dragón dragona sierpe serpiente lagarto monstruo demonio
      spirit: espíritu fantasma espectro ánima aparición aparecido aparecida
      crowd: multitud muchedumbre gentío turba gente aldeanos vecinos pandilla ejército concejo
        guardias soldados bandidos peregrinos niños tropas
    age:
      old: viejo vieja anciano anciana jubilado jubilada venerable
      child: bebé cinco-años seis-años siete-años ocho-años nueve-años diez-años once-años doce-años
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
      icy: vampiro vampira
      green: duende trasgo orco trol ogro dríade piel-verde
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
      pointed: sombrero-puntiagudo
      helmet: casco yelmo
      crown: coronado coronada tiara diadema
      wreath: guirnalda
    hair-colour:
      black: pelo-negro cabello-negro barba-negra gato-negro perro-negro cuervo
      charcoal: lobo-gris
      brown: castaño castaña
      auburn: caoba
      ginger: pelirrojo pelirroja zorro
      blond: rubio rubia
      grey: canoso canosa canas pelo-gris
      white: pelo-blanco cabello-blanco barba-blanca lobo-blanco
      green: pelo-verde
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
      woman: ella
      man: él
      wrinkled: arrugas arrugado arrugada
      hatted: sombrero
      lady: mujer señora señorita dama doña madre mamá tía hermana hija esposa viuda doncella
        sobrina novia
      gentleman: hombre señor don padre papá tío hermano hijo esposo marido viudo sobrino novio
      grandmother: abuela abuelita matriarca
      grandfather: abuelo abuelito patriarca
      old-woman: vieja anciana
      old-man: viejo anciano
      girl: niña nena chiquilla
      boy: niño nene chiquillo
      young: joven aprendiz
      royal: monarca
      royal-woman: reina princesa emperatriz
      royal-man: rey príncipe emperador
      noble: noble
      noble-woman: duquesa condesa baronesa marquesa embajadora
      noble-man: duque conde barón marqués embajador
      official: juez canciller inspector
      official-woman: gobernadora alcaldesa ministra jueza inspectora
      official-man: gobernador alcalde ministro
      soldier: soldado guardia comandante sargento centinela samurái
      soldier-woman: guerrera
      soldier-man: guerrero caballero
      captain: teniente almirante
      captain-woman: capitana
      captain-man: capitán
      sailor: pirata contrabandista
      sailor-woman: marinera
      sailor-man: marinero barquero
      scholar: escriba alquimista
      scholar-woman: doctora ingeniera maestra bibliotecaria profesora erudita
      scholar-man: ingeniero maestro bibliotecario profesor erudito médico
      mage-woman: bruja hechicera maga
      mage-man: brujo hechicero mago
      holy: oráculo chamán
      holy-woman: monja sacerdotisa abadesa peregrina
      holy-man: monje abad fraile sacerdote peregrino
      rogue: espía
      rogue-woman: ladrona asesina bandida
      rogue-man: ladrón asesino bandido bandolero
      farmer-woman: granjera campesina pastora pescadora jardinera
      farmer-man: granjero campesino pastor pescador jardinero
      hunter: jinete
      hunter-woman: cazadora arquera exploradora leñadora
      hunter-man: cazador arquero explorador leñador
      trader: mercader comerciante
      trader-woman: vendedora cocinera panadera herrera posadera tabernera
      trader-man: vendedor cocinero panadero herrero posadero tabernero
      player: poeta cantante
      player-woman: juglaresa actriz
      player-man: bardo juglar bufón

only_in_names:
  scene:
    motif:
      village: pozo
      fortress: fuerte
      pass: paso
      waterfall: salto
