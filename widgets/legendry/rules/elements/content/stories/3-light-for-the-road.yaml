# All of this story is Legendry's own writing. The Spanish is model-translated.
adventures:
  - id: light-for-the-road
    name: {en: A Light for the Road, es: Lumbre para el camino}
    game: elements
    pitch:
      en: Carry a vain old fire across salt, forest and sea, in a pickle pot.
      es: >-
        Lleva a una lumbre vieja y vanidosa por sal, bosque y mar, en una olla de encurtidos.
    length: {en: Three evenings, es: Tres veladas}
    touches_on:
      en: Leaving home, an old friend's failing memory, deep water, and saying goodbye
      es: >-
        Dejar el hogar, una vieja amiga que pierde la memoria, aguas profundas y las despedidas
    art: {drawn: pot-salt-ship}
    tone:
      en: >-
        Wide, warm and full of wonders. Everyone who asks for something has a good reason.
      es: >-
        Amplia, cálida y llena de maravillas. Todo el que pide algo tiene una buena razón.
    limits:
      en: >-
        For about ten years and up. No person or animal dies, though the fire may go out.
      es: >-
        Desde unos diez años. No muere ninguna persona ni animal, aunque la lumbre puede apagarse.
    secret:
      en: >-
        Each light costs the fire a memory, which lives on in the new flame. Her own town asked
        for her to be put out: by law it may light no fire on its island while she burns. Let
        out the cost and the signature on the first evening, and the law and the living memories
        on the second. Note every light given or refused.
      es: >-
        Cada luz le cuesta a la lumbre un recuerdo, que sigue vivo en la llama nueva. Su propio
        pueblo pidió que la apagaran: por ley no puede encender fuego en su isla mientras ella
        arda. Revela el precio y la firma en la primera velada, y la ley y los recuerdos vivos
        en la segunda. Anota cada luz dada o negada.
    heroes:
      - id: pc-ilu
        name: {en: Ilu, es: Ilu}
        pronouns: she
        art:
          colour: teal
          age: adult
          head: fine
          skin: dark
          hair: locs
          hair_colour: black
          beard: none
          eye: bright
          collar: beads
          trim: ivory
          extra: none
          form: person
        playbook: pearl-diver
        look:
          - {en: salt-stiff hair, es: pelo tieso de sal}
          - {en: a long way from any sea, es: muy lejos de cualquier mar}
        chakras:
          - {en: misses the sea, es: extraño el mar}
          - {en: goes in too deep, es: me meto hasta el fondo}
        gear:
          - {en: a gourd of sea water, es: una calabaza con agua de mar}
          - {en: an oyster knife, es: un cuchillo para ostras}
        moves: [draw-the-tide, one-long-breath]
        oaths:
          - id: oath-ilu
            to: pc-dorje
            text: {en: I will show you the sea., es: Te voy a enseñar el mar.}
        respected_by: [pc-pell]
      - id: pc-dorje
        name: {en: Dorje, es: Dorje}
        pronouns: he
        art:
          colour: lime
          age: old
          head: broad
          skin: tan
          hair: topknot
          hair_colour: grey
          beard: goatee
          eye: smiling
          collar: wrap
          trim: navy
          extra: none
          form: person
        playbook: terrace-builder
        look:
          - {en: hands like paving stones, es: manos como adoquines}
          - {en: a plumb line for a belt, es: una plomada por cinturón}
        chakras:
          - {en: cannot leave a thing broken, es: no puedo dejar nada roto}
          - {en: stubborn, es: soy terco}
        gear:
          - {en: a mason's mallet, es: un mazo de cantero}
          - {en: a bag of soil from home, es: un saquito de tierra de mi casa}
        moves: [move-the-mountain, hold-up-the-roof]
        oaths:
          - id: oath-dorje
            to: pc-pell
            text:
              en: I will build you a doorstep of your own.
              es: Te construiré un umbral que sea tuyo.
        respected_by: [pc-sarnai]
      - id: pc-sarnai
        name: {en: Sarnai, es: Sarnai}
        pronouns: she
        art:
          colour: wine
          age: adult
          head: long
          skin: golden
          hair: braid
          hair_colour: black
          beard: none
          eye: stern
          collar: armour
          trim: gold
          extra: scar
          form: person
        playbook: salt-road-guard
        look:
          - en: a squint from years of glare
            es: ojos entornados por años de sol
          - {en: a much-mended coat, es: un abrigo muy remendado}
        chakras:
          - {en: trusts nobody at first, es: al principio no me fío de nadie}
          - {en: soft on children, es: los niños me ablandan}
        gear:
          - {en: a horn bow, es: un arco de cuerno}
          - en: a sword with a rag round the hilt
            es: una espada con un trapo en el puño
        moves: [just-you-and-me, one-arrow]
        oaths:
          - id: oath-sarnai
            to: pc-ilu
            text:
              en: I will see you safely to the coast.
              es: Te llevaré a salvo hasta la costa.
        respected_by: [pc-dorje]
      - id: pc-pell
        name: {en: Pell, es: Pell}
        pronouns: they
        art:
          colour: rose
          age: adult
          head: round
          skin: fair
          hair: bald
          hair_colour: brown
          beard: none
          eye: shut
          collar: wrap
          trim: moss
          extra: freckles
          form: person
        playbook: temple-sweeper
        look:
          - {en: 'a shaved, sunburnt head', es: cabeza rapada y quemada por el sol}
          - {en: sandals that do not match, es: sandalias que no hacen par}
        chakras:
          - {en: asks one question too many, es: siempre hago una pregunta de más}
          - {en: patient, es: paciente}
        gear:
          - {en: a twig broom, es: una escoba de ramas}
          - {en: a chipped begging bowl, es: un cuenco de limosnas desportillado}
        moves: [a-simple-question, old-neighbours]
        oaths:
          - id: oath-pell
            to: pc-sarnai
            text:
              en: I will get you to sleep one whole night.
              es: Lograré que duermas una noche entera.
        respected_by: [pc-ilu]
    places:
      - id: place-hearth
        name:
          en: The last fire in Quince Well
          es: La última lumbre de Pozo Membrillo
        about:
          en: >-
            The well turned to salt, and the whole town was moved to an island across the sea.
            Six weeks later, one chimney is still smoking. A sign hangs under it: PORTERS WANTED.
            MUST BE GOOD LISTENERS.
          es: >-
            El pozo se volvió sal, y al pueblo entero lo mudaron a una isla al otro lado del mar.
            Seis semanas después, una chimenea sigue humeando. Debajo cuelga un letrero: SE BUSCAN
            CARGADORES QUE SEPAN ESCUCHAR.
        tags:
          - id: tag-hearth-1
            text: {en: Doorways with no doors, es: Umbrales sin puertas}
        art: {motif: dry-village, mood: dusk, land: mesas}
      - id: place-duck
        name: {en: The ship on skates, es: El barco con patines}
        about:
          en: >-
            The salt runs flat and white to the end of the world, and a ship is parked on it.
            She has red sails and two iron skates. Her master wears eleven medals and is chewing
            a raw onion.
          es: >-
            La sal se extiende plana y blanca hasta el fin del mundo, y encima hay un barco estacionado.
            Tiene velas rojas y dos patines de hierro. Su capitán luce once medallas y mastica
            una cebolla cruda.
        tags:
          - id: tag-duck-1
            text: {en: 'A hard, steady wind', es: Viento fuerte y parejo}
        art: {drawn: pot-salt-ship}
      - id: place-almost
        name: {en: The city of Almost, es: La ciudad de Casi}
        about:
          en: >-
            Everyone who crosses the salt has seen this city, trembling a little above the ground.
            You are the first to arrive. The heat of the pot holds it steady, and the Duck slides
            in among blue domes and fountains that make no sound.
          es: >-
            Todo el que cruza la sal ha visto esta ciudad, temblando un poco por encima del suelo.
            Nadie había llegado nunca. El calor de la olla la mantiene quieta, y el Pato entra
            entre cúpulas azules y fuentes que no suenan.
        tags:
          - id: tag-almost-1
            text:
              en: Nothing is quite where it looks
              es: Nada está justo donde parece
        art: {drawn: pot-mirage}
      - id: place-nursery
        name: {en: The flamingo nursery, es: La guardería de flamencos}
        about:
          en: >-
            Ten thousand grey chicks are standing in an inch of water, all complaining. Their
            parents wheel overhead like a sunset that has come loose. The flock flies south tomorrow,
            and the salt has dried round every chick's ankles in a pair of heavy white boots.
          es: >-
            Diez mil polluelos grises están parados en un dedo de agua, quejándose todos. Sus
            padres giran en lo alto como un atardecer que se soltó. La bandada parte mañana, y
            a cada polluelo se le secó la sal en los tobillos, como un par de botas blancas.
        tags:
          - id: tag-nursery-1
            text: {en: Chicks underfoot, es: Polluelos entre los pies}
        art: {drawn: pot-flamingos}
      - id: place-rim
        name: {en: Tea at the edge of the salt, es: Un té al borde de la sal}
        about:
          en: >-
            The desert ends like a table. A long white slope drops away into cloud, and out of
            the cloud comes a smell of wet leaves. On the very edge, someone has laid a cloth
            and set out cups. He has counted correctly.
          es: >-
            El desierto se acaba como una mesa. Una larga pendiente blanca baja hasta las nubes,
            y de las nubes sube olor a hojas mojadas. Justo en el borde, alguien tendió un mantel
            y puso tazas. Las contó bien.
        tags:
          - id: tag-rim-1
            text: {en: A dead calm, es: Calma total}
        art: {drawn: pot-salt-edge}
      - id: place-splash
        name: {en: The drowned forest, es: El bosque sumergido}
        about:
          en: >-
            The Duck slides all night, and at dawn she hits water. A dam has filled this valley
            to the shoulders of its trees. Fish flick through the branches below you, and birds
            through the branches above. It is raining, in a settled sort of way.
          es: >-
            El Pato se desliza toda la noche, y al alba da con el agua. Una represa llenó este
            valle hasta los hombros de los árboles. Pasan peces por las ramas de abajo y pájaros
            por las de arriba. Llueve, como quien no piensa irse.
        tags:
          - id: tag-splash-1
            text: {en: Everything drips, es: Todo gotea}
        art: {drawn: pot-drowned-forest}
      - id: place-court
        name: {en: The court of Judge Whiskers, es: El juzgado del juez Bigotes}
        about:
          en: >-
            A bubble as big as a haystack swallows you, Nuo and the pot, and sinks. You come down
            through the branches into a drowned courthouse. No flame has ever been here. The walls
            turn out to be gold and red, and every fish in the room gasps.
          es: >-
            Una burbuja grande como un pajar te traga junto con Nuo y la olla, y se hunde. Bajas
            entre las ramas hasta un juzgado sumergido. Aquí nunca hubo una llama. Resulta que
            las paredes son rojas y doradas, y todos los peces de la sala se quedan boquiabiertos.
        tags:
          - id: tag-court-1
            text: {en: A shrinking bubble, es: Una burbuja que se encoge}
        art: {motif: sunken-hall, mood: night}
      - id: place-upstairs
        name: {en: The village that moved upstairs, es: La aldea que se mudó arriba}
        about:
          en: >-
            When the water came, one village refused to go. It hauled its houses up into the treetops,
            and its gardens out onto rafts. The streets are woven from silk, by moths as big as
            kites. Everyone is wearing three blankets, and nothing is cooking.
          es: >-
            Cuando llegó el agua, una aldea se negó a irse. Izó sus casas a las copas y puso sus
            huertas en balsas. Las calles son de seda, tejidas por polillas grandes como cometas.
            Todos llevan tres mantas encima, y no hay nada al fuego.
        tags:
          - id: tag-upstairs-1
            text: {en: Swaying silk streets, es: Calles de seda que se mecen}
        art: {drawn: pot-treetops}
      - id: place-umbrella
        name: {en: 'An umbrella, upside down', es: Un paraguas boca arriba}
        about:
          en: >-
            The night turns bitter, and ice creeps out from the trunks. Something black is turning
            slowly in the current. It is an umbrella. Beyond it, where the water pours down into
            a hollow tree, a hand is holding a small wooden case above the surface.
          es: >-
            La noche se pone cruda, y el hielo avanza desde los troncos. Algo negro gira despacio
            en la corriente. Es un paraguas. Más allá, donde el agua se precipita dentro de un
            árbol hueco, una mano sostiene una cajita de madera por encima de la superficie.
        tags:
          - id: tag-umbrella-1
            text: {en: 'Thin, sharp ice', es: Hielo delgado y filoso}
        art: {motif: swamp, mood: frost, weather: mist}
      - id: place-dam
        name: {en: The top of the dam, es: Lo alto de la represa}
        about:
          en: >-
            The forest ends at a wall as high as a mountain. Beyond it, far below, lies a grey
            line that the Admiral refuses to look at. The only way down is a stair of a hundred
            locks, worked by stone oxen who have been asleep for years.
          es: >-
            El bosque termina en un muro alto como una montaña. Al otro lado, muy abajo, hay una
            raya gris que el Almirante se niega a mirar. Solo se baja por una escalera de cien
            esclusas, movidas por bueyes de piedra que llevan años dormidos.
        tags:
          - id: tag-dam-1
            text: {en: Slippery green steps, es: Escalones verdes y resbalosos}
        art: {drawn: pot-dam}
      - id: place-winds
        name: {en: The post office of the winds, es: El correo de los vientos}
        about:
          en: >-
            The last building in the land is a tower full of holes. Nine winds roost in it, and
            go out with the mail. Snow is settling on the quay. Past the harbour wall lies the
            sea, and three days across it are forty families with no fire.
          es: >-
            El último edificio de tierra firme es una torre llena de agujeros. En ella anidan
            nueve vientos, que salen a repartir el correo. La nieve se asienta en el muelle. Tras
            el rompeolas está el mar, y a tres días, cuarenta familias sin fuego.
        tags:
          - id: tag-winds-1
            text: {en: Draughts from all sides, es: Corrientes por todos lados}
        art: {motif: lighthouse, mood: frost, weather: snow}
      - id: place-storm
        name: {en: Real water, es: Agua de verdad}
        about:
          en: >-
            On the second night the sea stands up. The Duck climbs hills of black water and falls
            off the other side. Everything that you own is wet, apart from two small flames. The
            Admiral is gripping the tiller, and appears to be saying goodbye to his onions.
          es: >-
            La segunda noche, el mar se pone de pie. El Pato trepa cerros de agua negra y se cae
            por el otro lado. Todo lo que tienes está mojado, menos dos llamitas. El Almirante
            se aferra al timón, y parece estar despidiéndose de sus cebollas.
        tags:
          - id: tag-storm-1
            text: {en: A pitching deck, es: Una cubierta que cabecea}
        art: {drawn: pot-wave, weather: rain}
      - id: place-turtle
        name: {en: The smokehouse on the turtle, es: El ahumadero de la tortuga}
        about:
          en: >-
            Morning shows you the island, inside a ring of surf with no gap in it. A smaller island
            is swimming slowly round the outside. It has flippers, a village's worth of moss,
            and a shed on top. The smell of kippers is tremendous.
          es: >-
            La mañana te muestra la isla, dentro de un anillo de rompientes sin una sola abertura.
            Por fuera nada despacio una isla más chica. Tiene aletas, musgo como para una aldea
            y un cobertizo encima. El olor a arenque ahumado es tremendo.
        tags:
          - id: tag-turtle-1
            text: {en: Thick brown smoke, es: Humo espeso y pardo}
        art: {drawn: pot-turtle}
      - id: place-island
        name: {en: Forty cold chimneys, es: Cuarenta chimeneas frías}
        about:
          en: >-
            They have built it just the same, with the same four streets. Snow lies on every chimney.
            The whole town is on the beach in all the clothes it owns, and nobody can look at
            the pot. In the square there is a new hearth, swept and empty.
          es: >-
            Lo construyeron igualito, con las mismas cuatro calles. Hay nieve en todas las chimeneas.
            El pueblo entero está en la playa, con toda su ropa puesta, y nadie se atreve a mirar
            la olla. En la plaza hay un fogón nuevo, barrido y vacío.
        tags:
          - id: tag-island-1
            text: {en: Bitter cold, es: Un frío que corta}
        art: {drawn: pot-cold-island, weather: snow}
    people:
      - id: npc-radiance
        name: {en: Her Radiance, es: Su Resplandor}
        pronouns: she
        about:
          en: >-
            The hearth-fire of Quince Well. Nine hundred years old, and has not stopped talking
            yet.
          es: >-
            La lumbre de Pozo Membrillo. Tiene novecientos años y todavía no se ha callado.
        wants:
          en: To be needed, and told so
          es: Que la necesiten, y que se lo digan
        secret:
          en: >-
            She says that she was born of lightning. She has no idea where she came from.
          es: Dice que nació de un rayo. No tiene idea de dónde salió.
        art: {drawn: pot-radiance}
        tags:
          - id: tag-radiance
            text: {en: Cannot resist flattery, es: No resiste un halago}
      - id: npc-nuo
        name: {en: Nuo, es: Nuo}
        pronouns: she
        about:
          en: Twelve years old, the hearth-keeper's daughter. Sooty to the ears.
          es: Doce años, hija de la guardiana del fogón. Tiene hollín hasta las orejas.
        wants:
          en: To bring the fire home with nothing missing
          es: Entregar la lumbre sin que le falte nada
        secret:
          en: >-
            She jumped off the last cart without saying goodbye, and is afraid to face her mother.
          es: Saltó de la última carreta sin despedirse, y le da miedo ver a su madre.
        art:
          colour: vermilion
          age: child
          head: round
          skin: golden
          hair: bunches
          hair_colour: black
          beard: none
          eye: stern
          collar: scarf
          trim: ivory
          extra: freckles
          form: person
      - id: npc-admiral
        name: {en: Admiral Bek, es: Almirante Bek}
        pronouns: he
        about:
          en: Master of the Thirsty Duck, a ship on skates. He made the medals himself.
          es: Manda el Pato Sediento, un barco con patines. Las medallas se las hizo él.
        wants: {en: To deserve his hat, es: Merecer su sombrero}
        secret:
          en: He has never been on water, and cannot swim.
          es: Nunca ha navegado en agua, y no sabe nadar.
        art:
          colour: sky
          age: adult
          head: snub
          skin: tan
          hair: tricorn
          hair_colour: charcoal
          beard: whiskers
          eye: wide
          collar: coat
          trim: gold
          extra: none
          form: person
      - id: npc-inspector
        name: {en: Inspector Kwei, es: Inspector Kwei}
        pronouns: he
        about:
          en: >-
            Of the Office of Hearths. Shapes air, carries a silver snuffer, and always wipes his
            feet.
          es: >-
            De la Oficina de Fogones. Moldea el aire, lleva un apagavelas de plata y siempre se
            limpia los pies.
        wants: {en: To do it properly, es: Hacerlo como es debido}
        secret:
          en: >-
            He has seen sixty-one hearths put out, and keeps a coal from each. The first he saved
            as a boy, from his own village's.
          es: >-
            Ha visto apagarse sesenta y un fogones, y guarda un carbón de cada uno. El primero
            lo rescató de niño, en su aldea.
        art:
          colour: slate
          age: adult
          head: long
          skin: fair
          hair: winged-cap
          hair_colour: charcoal
          beard: goatee
          eye: weary
          collar: wrap
          trim: ice
          extra: spectacles
          form: person
        tags:
          - id: tag-inspector
            text: {en: Bound by the rules, es: Atado al reglamento}
      - id: npc-mayor
        name: {en: The Mayor of Almost, es: La alcaldesa de Casi}
        pronouns: she
        about:
          en: You can see the horizon through her.
          es: A través de ella se ve el horizonte.
        wants: {en: To see one night, es: Ver una noche}
        secret:
          en: Her city ends every sunset, and she is frightened every time.
          es: Su ciudad se acaba con cada puesta de sol, y ella se asusta todas las veces.
        art: {form: spirit, colour: violet, trim: gold}
      - id: npc-herder
        name: {en: Stilts, es: Zancos}
        pronouns: he
        about:
          en: A flamingo herder, who has not touched the ground since spring.
          es: Pastor de flamencos. No pisa el suelo desde la primavera.
        wants: {en: Every chick in the air, es: Ver volar a todos los polluelos}
        secret:
          en: His brothers left for the city. He has been doing the work of four.
          es: Sus hermanos se fueron a la ciudad. Hace el trabajo de cuatro.
        art:
          colour: plum
          age: adult
          head: hooked
          skin: dark
          hair: turban
          hair_colour: black
          beard: none
          eye: weary
          collar: cape
          trim: scarlet
          extra: none
          form: person
      - id: npc-catfish
        name: {en: Judge Whiskers, es: Juez Bigotes}
        pronouns: he
        about:
          en: >-
            A catfish as long as a barn, who found the courthouse empty and read all the books.
          es: >-
            Un bagre del largo de un granero, que halló vacío el juzgado y se leyó todos los libros.
        wants: {en: To find out what warm means, es: Saber qué quiere decir «tibio»}
        secret:
          en: He knows the law of hearths better than the Office does.
          es: Conoce la ley de fogones mejor que la Oficina.
        art: {drawn: pot-catfish}
      - id: npc-weaver
        name: {en: Widow Sumac, es: Viuda Zumaque}
        pronouns: she
        about:
          en: Head of the village that would not leave. It moved upstairs instead.
          es: Jefa de la aldea que no quiso irse y se mudó al piso de arriba.
        wants:
          en: Hot soup, without begging for it
          es: Sopa caliente, sin tener que rogar
        secret:
          en: >-
            The Inspector put out her hearth. He has sent blankets every winter since, with no
            name.
          es: >-
            El Inspector le apagó el fogón. Desde entonces manda mantas cada invierno, sin firmar.
        art:
          colour: jade
          age: old
          head: hooked
          skin: tan
          hair: headscarf
          hair_colour: white
          beard: none
          eye: sly
          collar: cloak
          trim: ivory
          extra: none
          form: person
      - id: npc-postmistress
        name: {en: The Postmistress, es: La jefa de correos}
        pronouns: she
        about:
          en: Keeps nine winds in a loft, and knows each by its cough.
          es: Tiene nueve vientos en un palomar, y los conoce por la tos.
        wants: {en: A clear address, es: Una dirección clara}
        secret:
          en: She has a sack of letters for Nuo that no wind could deliver.
          es: Tiene un saco de cartas para Nuo que ningún viento pudo entregar.
        art:
          colour: plum
          age: old
          head: round
          skin: dark
          hair: curls
          hair_colour: white
          beard: none
          eye: bright
          collar: scarf
          trim: teal
          extra: spectacles
          form: person
      - id: npc-smoky
        name: {en: Old Smoky, es: La Humosa}
        pronouns: she
        about:
          en: A low brown fire who has been smoking herring for three thousand years.
          es: Una lumbre baja y parda que lleva tres mil años ahumando arenques.
        wants: {en: The way into the lagoon, es: El camino a la laguna}
        secret:
          en: >-
            She gave a traveller one light, nine hundred years ago, and the way home went with
            it.
          es: >-
            Hace novecientos años le dio una luz a una viajera, y con ella se fue el camino a
            casa.
        art: {drawn: pot-smoky}
      - id: npc-keeper
        name: {en: Keeper Anzu, es: Guardiana Anzu}
        pronouns: she
        about:
          en: Nuo's mother. Her hands still reach for a poker that is not there.
          es: La madre de Nuo. Sus manos siguen buscando un atizador que ya no tiene.
        wants:
          en: Forty families alive in spring
          es: Cuarenta familias vivas en primavera
        secret:
          en: She has kept a dry stick of quince wood under her pillow all this time.
          es: Todo este tiempo ha guardado una rama seca de membrillo bajo la almohada.
        art:
          colour: jade
          age: adult
          head: fine
          skin: golden
          hair: bun
          hair_colour: black
          beard: none
          eye: weary
          collar: cloak
          trim: red
          extra: none
          form: person
    plots:
      - id: plot-file
        name:
          en: The Office completes its file
          es: La Oficina completa el expediente
        steps: 6
        notes:
          en: |-
            1. A file is opened.
            2. The porters are described.
            3. Each light is marked on a map.
            4. The Inspector is scolded for slowness.
            5. The ports are warned.
            6. The rain barge sails.
          es: |-
            1. Se abre un expediente.
            2. Se describe a los cargadores.
            3. Cada luz se marca en un mapa.
            4. Regañan al Inspector por lento.
            5. Se avisa a los puertos.
            6. Zarpa la barcaza de la lluvia.
        when_full:
          - read:
              en: >-
                A paper bird lands on your shoulder and unfolds. “The Office of Hearths has completed
                its file. The Inspector being slow, the rain barge has been sent to wait for you
                at sea. Please keep this notice dry.”
              es: >-
                Un pájaro de papel se te posa en el hombro y se desdobla. «La Oficina de Fogones
                ha completado su expediente. Dada la lentitud del Inspector, la barcaza de la
                lluvia te esperará en el mar. Mantén seco este aviso».
            id: file-complete
            unless: ['scene:storm', file closed late]
            remember: [barge sent]
          - read:
              en: >-
                A paper bird arrives to say that the Office's rain barge will stop you on the
                open sea. It has come much too late. Her Radiance eats it.
              es: >-
                Llega un pájaro de papel a avisar que la barcaza de la lluvia de la Oficina te
                detendrá en alta mar. Llega tardísimo. Su Resplandor se lo come.
            id: file-late
            when: ['scene:storm']
            unless: [barge sent]
            remember: [file closed late]
    clocks:
      - id: clock-low
        name: {en: The fire burns low, es: La lumbre se debilita}
        steps: 6
        running: true
        when_full:
          - read:
              en: >-
                Her Radiance coughs, and turns blue. She talks as much as ever, but you can hold
                your hand right over the pot now. “It is a very fashionable colour,” she says.
                She could never heat a town like this.
              es: >-
                Su Resplandor tose y se pone azul. Habla tanto como siempre, pero ya puedes dejar
                la mano encima de la olla. «Es un color muy de moda», dice. Así nunca podría calentar
                a un pueblo.
            id: turns-blue
            unless: [fresh coals]
            remember: [burning blue]
    handouts:
      - id: handout-petition
        name: {en: The petition, es: La petición}
        text:
          en: |-
            **To the Office of Hearths**

            We ask that the fire of Quince Well be put out, as soon as may be.

            She likes quince wood. Please let her finish what she is saying.

            *Anzu, Keeper, for forty families*
          es: |-
            **A la Oficina de Fogones**

            Pedimos que se apague la lumbre de Pozo Membrillo lo antes posible.

            Le gusta la leña de membrillo. Por favor, déjenla terminar lo que esté diciendo.

            *Anzu, guardiana, por cuarenta familias*
      - id: handout-law
        name: {en: The law of hearths, es: La ley de fogones}
        text:
          en: |-
            **1.** A town is where its hearth was founded, for as long as that hearth burns.

            **2.** No town may have new land, or light a fire on it, until its old hearth is out.

            *The rest is in very small writing, and has got wet.*
          es: |-
            **1.** Un pueblo está donde se fundó su fogón, mientras ese fogón arda.

            **2.** Ningún pueblo tendrá tierra nueva, ni encenderá fuego en ella, hasta que se apague su viejo fogón.

            *Lo demás está en letra muy pequeña, y se mojó.*
    scenes:
      - id: hearth
        name:
          en: The last fire in Quince Well
          es: La última lumbre de Pozo Membrillo
        place: place-hearth
        here: [npc-radiance, npc-nuo]
        aim:
          en: >-
            First evening: what does a light cost? Let them enjoy the fire, like the Inspector,
            and leave with the pot.
          es: >-
            Primera velada: ¿cuánto cuesta una luz? Que disfruten de la lumbre, le tomen cariño
            al Inspector y salgan con la olla.
        secret:
          en: >-
            Nobody forgot her. The Inspector must start again each day, and may not work after
            sunset.
          es: >-
            Nadie la olvidó. El Inspector debe empezar de nuevo cada día, y no puede trabajar
            tras la puesta del sol.
        read:
          - read:
              en: >-
                “You may approach,” says the fire. “I am nine hundred years old, I was born of
                lightning, and my town has forgotten to pack me.” A sooty girl is feeding her
                the last chair. “I'm Nuo. I jumped off the cart. She won't get in the pickle pot.”
              es: >-
                «Puedes acercarte», dice la lumbre. «Tengo novecientos años, nací de un rayo y
                a mi pueblo se le olvidó empacarme». Una niña tiznada le está dando la última
                silla. «Soy Nuo. Salté de la carreta. No quiere meterse en la olla de encurtidos».
          - read:
              en: >-
                Someone knocks, although there is no door. “Inspector Kwei, Office of Hearths.
                I am so sorry. I have come to put her out.” He must first read her the order,
                with all of her titles, before sunset. He unrolls it. It reaches the street.
              es: >-
                Alguien llama, aunque no hay puerta. «Inspector Kwei, Oficina de Fogones. Lo lamento
                muchísimo. Vengo a apagarla». Antes debe leerle la orden, con todos sus títulos,
                y terminar antes de la puesta del sol. La desenrolla. Llega hasta la calle.
            brings: [npc-inspector]
        close_look:
          en: >-
            Forty handprints are pressed into the soot of the chimney. The town said goodbye while
            she was asleep.
          es: >-
            Hay cuarenta manos marcadas en el hollín de la chimenea. El pueblo se despidió mientras
            ella dormía.
        stalls:
          en: >-
            “Boiler of the Emperor's Egg,” reads the Inspector. “That is two hundred. We are making
            good time.”
          es: >-
            «Hervidora del Huevo del Emperador», lee el Inspector. «Van doscientos. Llevamos buen
            ritmo».
        observe:
          advantage:
            en: If a title is wrong, he has to go back.
            es: Si un título está mal, tiene que volver atrás.
          appearance:
            en: Her grand manner. She is terrified of outdoors.
            es: Sus aires de grandeza. Le aterra salir.
          next:
            en: Sunset, when he must stop work.
            es: La puesta del sol, y con ella el fin de su jornada.
          danger:
            en: He can draw the air out of a room.
            es: Él puede dejar un cuarto sin aire.
          control:
            en: The rule book in his sleeve.
            es: El reglamento que lleva en la manga.
        questions:
          - id: hearth-q1
            ask:
              en: Does the Inspector enjoy his work?
              es: ¿Al Inspector le gusta su trabajo?
            answer:
              en: No. He has brought her a twig of quince wood, tied with ribbon.
              es: No. Le trajo una ramita de membrillo, atada con un listón.
          - id: hearth-q2
            ask:
              en: Has she ever left this room?
              es: ¿Ella ha salido alguna vez de este cuarto?
            answer:
              en: No. She thinks that the world is about four streets wide.
              es: No. Cree que el mundo mide unas cuatro calles.
        approaches:
          - id: hearth-titles
            try:
              en: Politely query one of her titles
              es: Objetar con cortesía uno de sus títulos
            move: speak-honorably
            target: npc-inspector
            full:
              read:
                en: >-
                  Surely, you say, it is Terror of Damp Socks, plural? The Inspector checks. “So
                  it is. I shall have to begin again.” He looks at the low sun, and then at you,
                  and bows a little deeper than the rules require.
                es: >-
                  ¿No será Terror de los Calcetines Húmedos, en plural?, preguntas. El Inspector
                  revisa. «Así es. Tendré que empezar de nuevo». Mira el sol bajo, te mira a ti,
                  y se inclina un poco más de lo que exige el reglamento.
              respect: npc-inspector
              remember: [fair with Kwei]
            partial:
              read:
                en: >-
                  He agrees that there is a doubt, and goes back forty titles. But an objection
                  needs a form, and the form needs your name, your height and where you are going.
                  He blots it carefully.
                es: >-
                  Admite que hay una duda y retrocede cuarenta títulos. Pero toda objeción lleva
                  formulario, y el formulario pide tu nombre, tu estatura y adónde vas. Seca la
                  tinta con cuidado.
              plot: plot-file
              remember: [fair with Kwei]
            miss:
              read:
                en: >-
                  “That one is perfectly correct,” snaps the fire, and tells the whole story of
                  how she earned it. It uses up a good deal of daylight. It also uses up the chair.
                es: >-
                  «Ese está perfectamente bien», salta la lumbre, y cuenta entera la historia
                  de cómo se lo ganó. Con eso gasta buena parte de la tarde. También gasta la
                  silla.
              clock: clock-low
            then: &sun-low
              read:
                en: >-
                  The sun is on the rooftops, and he will not finish today. “I resume at sunrise,”
                  he remarks, to nobody. The fire looks at the pot, and at the doorway. “Is it
                  very big,” she asks, “outside?”
                es: >-
                  El sol ya toca los tejados, y hoy no va a terminar. «Reanudo al amanecer», le
                  comenta a nadie. La lumbre mira la olla y luego el hueco de la puerta. «¿Es
                  muy grande», pregunta, «lo de afuera?».
              unless: [sun low]
              remember: [sun low]
          - id: hearth-wood
            try:
              en: Search the empty town for fuel
              es: Buscar leña en el pueblo vacío
            move: observe-carefully
            full:
              read:
                en: >-
                  Every house has been swept and left unlocked. Behind the school you find a stack
                  of quince logs and, in a cracked teapot, one living seedling with three leaves.
                  You take that too.
                es: >-
                  Todas las casas quedaron barridas y sin llave. Detrás de la escuela encuentras
                  una pila de leña de membrillo y, en una tetera rajada, un arbolito vivo con
                  tres hojas. También te lo llevas.
              remember: [the seedling]
            partial:
              read:
                en: >-
                  The only wood left is the school's roof, which comes down all at once. Under
                  the dust you find a quince seedling in a teapot, the last green thing in town.
                  You limp back with both.
                es: >-
                  La única madera que queda es el techo de la escuela, que se viene abajo de golpe.
                  Bajo el polvo hallas un membrillo diminuto en una tetera, lo último verde del
                  pueblo. Vuelves cojeando con todo.
              remember: [the seedling]
              tag: {en: Bruised shin, es: Espinilla golpeada}
            miss:
              read:
                en: >-
                  You come back with a sack of old fence, white with salt. She tries a piece and
                  spits green sparks. “I shall be brave,” she says, and mentions it every hour
                  from then on.
                es: >-
                  Vuelves con un saco de cerca vieja, blanca de sal. Ella prueba un trozo y escupe
                  chispas verdes. «Seré valiente», dice, y desde entonces lo menciona cada hora.
              clock: clock-low
            then: *sun-low
          - id: hearth-stone
            try:
              en: Prise up her hearthstone, to line the pot
              es: Arrancar su piedra del fogón para forrar la olla
            move: stand-fast
            full:
              read:
                en: >-
                  You reach in under nine centuries of heat and lift. The stone is no bigger than
                  a plate, and worn to her shape like an old cushion. It fits the pot exactly.
                  She pretends not to have noticed.
                es: >-
                  Metes las manos bajo nueve siglos de calor y tiras. La piedra no es mayor que
                  un plato, y tiene su forma, como un cojín viejo. Cabe justo en la olla. Ella
                  finge no haberse fijado.
              remember: [the hearthstone]
              respect: npc-radiance
            partial:
              read:
                en: >-
                  The stone comes up, and you learn how hot it is halfway to the pot. You do not
                  drop it. The Inspector, still reading, passes you a tin of ointment.
                es: >-
                  La piedra sale, y a medio camino de la olla descubres cuánto quema. No la sueltas.
                  El Inspector, sin dejar de leer, te pasa una lata de pomada.
              remember: [the hearthstone]
              tag: {en: Scorched fingers, es: Dedos chamuscados}
            miss:
              read:
                en: >-
                  The stone stays where it is, and the chimney lets go of nine hundred years of
                  soot. When the air clears, the Inspector is noting the damage. It takes him
                  a useful while to find his place again.
                es: >-
                  La piedra se queda donde está, y la chimenea suelta novecientos años de hollín.
                  Cuando se despeja el aire, el Inspector está anotando los daños. Por suerte,
                  tarda en encontrar por dónde iba.
              plot: plot-file
              place_tag: {en: Soot everywhere, es: Hollín por todas partes}
            then: *sun-low
          - id: hearth-truth
            try:
              en: Tell her the truth, and swear to carry her
              es: Decirle la verdad y jurar que la llevarás
            when: [sun low]
            then:
              read:
                en: >-
                  Enormous, you say, and a lot of it is wet. She is quiet for a whole breath.
                  Then she gathers up her flames like skirts and steps into the pot, where she
                  is about the size of a cabbage. Nuo makes you swear twice.
                es: >-
                  Enorme, le dices, y buena parte está mojada. Se queda callada un respiro entero.
                  Luego se recoge las llamas como si fueran faldas y entra en la olla, donde queda
                  del tamaño de un repollo. Nuo te hace jurar dos veces.
              remember: [told her true]
              oath:
                to: npc-nuo
                text:
                  en: I will carry the fire to your mother's door.
                  es: Llevaré la lumbre hasta la puerta de tu madre.
              to: duck
          - id: hearth-tour
            try:
              en: Tell her that the whole world is longing to meet her
              es: Decirle que el mundo entero se muere por conocerla
            when: [sun low]
            then:
              read:
                en: >-
                  “A royal tour,” she breathes. “Well, why did nobody say?” She is in the pot
                  before Nuo has finished wiping it, glowing like a cabbage at sunset. She waves
                  to the empty houses all the way down the street.
                es: >-
                  «Una gira real», suspira. «¿Y por qué nadie lo dijo?». Se mete en la olla antes
                  de que Nuo termine de limpiarla, redonda como un repollo. Va saludando a las
                  casas vacías por toda la calle.
              remember: [royal tour]
              to: duck
        asks:
          - id: ask-praise
            read:
              en: >-
                “Porters pay me one compliment, in advance,” says the fire. What do you tell her?
              es: >-
                «Los cargadores me pagan un cumplido, por adelantado», dice la lumbre. ¿Qué le
                dices?
            examples:
              - {en: You smell like coming home, es: Hueles a volver a casa}
              - en: You do not look a day over six hundred
                es: No aparentas ni seiscientos
              - {en: The sun must be jealous, es: El sol debe de tenerte envidia}
        leads_to:
          - to: duck
            unless: [sun low]
      - id: duck
        name: {en: The ship on skates, es: El barco con patines}
        place: place-duck
        way_in:
          en: Walk out to the edge of the salt
          es: Caminar hasta la orilla de la sal
        here: [npc-radiance, npc-nuo, npc-admiral]
        aim:
          en: >-
            A chase, and the rule of the road: one light, one memory. Then let them choose a route.
          es: >-
            Una persecución, y la regla del camino: una luz, un recuerdo. Luego, que elijan ruta.
        secret:
          en: >-
            The recipe is in the stove now, too shy to speak. Let the Admiral's cooking get strangely
            good.
          es: >-
            La receta está ahora en la estufa, que aún no se atreve a hablar. Haz que el Almirante
            cocine cada vez mejor.
        read:
          - read:
              en: >-
                “Admiral Bek, of the Thirsty Duck. The fare is a light for my stove. No common
                flame will stay lit out here, even a shaper's.” “I am not common,” says Her Radiance,
                and flicks him a spark. By dawn you are flying along.
              es: >-
                «Almirante Bek, del Pato Sediento. El pasaje es lumbre para mi estufa. Aquí no
                dura ninguna llama corriente, ni aunque la moldeen». «Yo no soy corriente», dice
                Su Resplandor, y le lanza una chispa. Al amanecer el barco ya va volando.
          - read:
              en: >-
                “Now, my famous dumplings,” she tells him. “First you take...” She stops. She
                has known that recipe for seven hundred years, and it went when the spark did.
                Nuo turns pale. Far astern, a man is skimming over the salt under an open umbrella.
              es: >-
                «Ahora, mis famosas empanadillas», le dice. «Primero se toma...». Se detiene.
                Hacía setecientos años que sabía esa receta, y se le fue con la chispa. Nuo se
                pone pálida. Muy atrás, un hombre se desliza sobre la sal con un paraguas abierto.
        close_look:
          en: >-
            The stove's new flame leans toward the spice shelf, the way a dog leans toward a door.
          es: >-
            La llama nueva de la estufa se inclina hacia las especias, como un perro hacia la
            puerta.
        stalls:
          en: 'A voice carries down the wind: “Good morning! Title the first...”'
          es: 'El viento trae una voz: «¡Buenos días! Título primero...».'
        observe:
          advantage:
            en: An umbrella is hopeless at corners.
            es: Un paraguas es pésimo en las curvas.
          appearance:
            en: The medals are jam lids.
            es: Las medallas son tapas de mermelada.
          next:
            en: Salt pillars ahead, as thick as a wood.
            es: Adelante hay pilares de sal, tupidos como un bosque.
          danger:
            en: Grey salt is thin, with brine beneath.
            es: La sal gris es delgada, y debajo hay salmuera.
          control:
            en: The wind, and the Inspector brings his own.
            es: El viento, y el Inspector trae el suyo.
        questions:
          - id: duck-q1
            ask:
              en: Did she know what a light would cost?
              es: ¿Ella sabía lo que cuesta una luz?
            answer:
              en: >-
                No. At home, every lamp was still part of her. This is the first light that she
                has given away.
              es: >-
                No. En casa, cada lámpara seguía siendo parte de ella. Esta es la primera luz
                que regala.
          - id: duck-q2
            ask: {en: 'Is the Admiral a good sailor?', es: '¿El Almirante navega bien?'}
            answer:
              en: Yes, on salt he is the best alive. He steers a mile round any puddle.
              es: Sí, en la sal no hay otro igual. Da un rodeo enorme ante cualquier charco.
        approaches:
          - id: duck-lean
            try:
              en: Hang off the side to swing her round the salt pillars
              es: Colgarte de la borda para virar entre los pilares de sal
            move: move-with-intention
            full:
              read:
                en: >-
                  You lean out until your hair brushes the ground. The Duck rises on one skate
                  and threads six pillars like a needle. The umbrella goes straight on. The Admiral
                  unpins a medal and fixes it to you.
                es: >-
                  Te cuelgas hasta rozar el suelo con el pelo. El Pato se alza sobre un patín
                  y enhebra seis pilares como una aguja. El paraguas sigue de largo. El Almirante
                  se quita una medalla y te la prende.
              respect: npc-admiral
            partial:
              read:
                en: >-
                  You clear five pillars. The sixth bursts like a snowball, mostly over you. The
                  Inspector stops to ask whether anyone is hurt, and loses half a mile by it.
                es: >-
                  Esquivas cinco pilares. El sexto revienta como una bola de nieve, casi todo
                  encima de ti. El Inspector se detiene a preguntar si hay heridos, y con eso
                  pierde un buen trecho.
              tag: {en: Salt in both eyes, es: Sal en los dos ojos}
            miss:
              read:
                en: >-
                  You lean the wrong way. The Duck spins three times and shoots off backward,
                  which is faster. The pot rolls the length of the deck, shedding coals and remarks.
                es: >-
                  Te cuelgas del lado equivocado. El Pato da tres vueltas y sale disparado hacia
                  atrás, que resulta más rápido. La olla rueda por toda la cubierta, soltando
                  brasas y comentarios.
              clock: clock-low
            then: &out-of-sight
              read:
                en: >-
                  Nuo wraps both arms round the pot. “No more lights. Not for anybody.” By noon
                  the heat haze will hide you, shouts the Admiral, and then there are two courses:
                  north, by a city that is on no map, or south, by a pink smudge that seems to
                  be cheeping.
                es: >-
                  Nuo abraza la olla. «No más luces. Para nadie». A mediodía el temblor del calor
                  esconderá el barco, grita el Almirante, y entonces habrá dos rumbos: al norte,
                  por una ciudad que no sale en los mapas, o al sur, por una mancha rosada que
                  parece estar piando.
              unless: [out of sight]
              remember: [out of sight]
          - id: duck-crust
            try:
              en: Smash the crust of salt behind the ship
              es: Romper la costra de sal detrás del barco
            move: commit-open-violence
            full:
              read:
                en: >-
                  One blow, and a crack runs from horizon to horizon. Pink brine wells up, full
                  of tiny shrimp that have been asleep since this was a sea. The Inspector must
                  go round. He raises his hat to the shrimp.
                es: >-
                  Un golpe, y la grieta corre de horizonte a horizonte. Brota salmuera rosada,
                  llena de camaroncitos que dormían desde que esto era mar. El Inspector tiene
                  que rodearla. Saluda a los camarones con el sombrero.
              place_tag: {en: A long pink crack, es: Una larga grieta rosada}
            partial:
              read:
                en: >-
                  The salt splits and the umbrella falls behind. But that was the imperial highway,
                  although it looked like all the rest. You see him take out a small notebook.
                es: >-
                  La sal se parte y el paraguas se queda atrás. Pero eso era el camino imperial,
                  aunque se veía igual que todo lo demás. Lo ves sacar una libretita.
              plot: plot-file
            miss:
              read:
                en: >-
                  The crack runs the wrong way, under your own stern. The Admiral sees water,
                  screams, and gets more speed out of the Duck than she has ever given. You are
                  towed for a while by one ankle.
                es: >-
                  La grieta corre al revés, bajo tu propia popa. El Almirante ve agua, chilla
                  y le saca al Pato más velocidad que nunca. A ti te remolcan un rato por un tobillo.
              tag: {en: Scraped raw, es: Raspones por todas partes}
            then: *out-of-sight
          - id: duck-count
            try:
              en: Sit with the fire, and find out what she still knows
              es: Sentarte con la lumbre y ver qué recuerda todavía
            move: meditate
            full:
              read:
                en: >-
                  She has the rest, down to who broke which bowl. At the very bottom lies a scrap
                  that she cannot explain: “White rock on the left, and go in on the eighth wave.”
                  She has never seen a wave.
                es: >-
                  Conserva lo demás, hasta quién rompió cada tazón. Muy al fondo hay un retazo
                  que no sabe explicar: «La roca blanca a la izquierda, y se entra con la octava
                  ola». Nunca ha visto una ola.
              remember: [eighth wave]
            partial:
              read:
                en: >-
                  She goes through it all, aloud, in a high wind, and it wears her down. The oldest
                  thing in her makes no sense: “White rock on the left, and go in on the eighth
                  wave.” What is a wave, she asks.
                es: >-
                  Lo repasa todo en voz alta, con ventarrón, y eso la desgasta. Lo más viejo que
                  guarda no tiene sentido: «La roca blanca a la izquierda, y se entra con la octava
                  ola». Pregunta qué es una ola.
              remember: [eighth wave]
              clock: clock-low
            miss:
              read:
                en: >-
                  “There is nothing wrong with my memory,” she says, and pulls the lid shut from
                  inside. She sulks until she has nearly smothered. Nuo gets it open with a spoon,
                  and gives you a look.
                es: >-
                  «A mi memoria no le pasa nada», dice, y se cierra la tapa desde dentro. Le dura
                  el enojo hasta que casi se asfixia. Nuo abre con una cuchara y te lanza una
                  mirada.
              clock: clock-low
            then: *out-of-sight
          - id: duck-arrow
            try:
              en: Shoot the catch of his umbrella
              es: Darle con una flecha al seguro del paraguas
            move: one-arrow
            when: [pc-sarnai]
            full:
              read:
                en: >-
                  Six hundred paces, from a moving deck. The umbrella folds, with the Inspector
                  in it. That night a paper bird brings back your arrow, cleaned, with a note:
                  “Beautiful.”
                es: >-
                  Seiscientos pasos, desde una cubierta en marcha. El paraguas se cierra con el
                  Inspector dentro. Esa noche, un pájaro de papel te devuelve la flecha, limpia,
                  con una nota: «Precioso».
              respect: npc-inspector
            miss:
              read:
                en: >-
                  He breathes out, and your arrow turns round and comes home, slowly, feathers
                  first. There is a receipt tied to it.
                es: >-
                  Él sopla, y tu flecha da media vuelta y regresa despacio, con las plumas por
                  delante. Trae atado un recibo.
              plot: plot-file
            then: *out-of-sight
        asks:
          - id: ask-dish
            read:
              en: >-
                “Distract me,” says Her Radiance. “What was the best thing ever cooked on your
                fire at home?”
              es: >-
                «Distráeme», dice Su Resplandor. «¿Qué es lo mejor que se cocinó en el fuego de
                tu casa?»
            examples:
              - en: Burnt rice from the bottom of the pan
                es: El arroz tostado del fondo de la olla
              - {en: My father's terrible soup, es: La sopa horrible de mi papá}
              - en: Chestnuts, on the first cold night
                es: Castañas, la primera noche de frío
        leads_to: [almost, nursery]
      - id: almost
        name: {en: The city of Almost, es: La ciudad de Casi}
        place: place-almost
        way_in:
          en: Steer north, for the city on no map
          es: Ir al norte, a la ciudad que no sale en los mapas
        here: [npc-radiance, npc-nuo, npc-admiral, npc-mayor]
        aim:
          en: >-
            The first real choice. Make the city delightful, and make Nuo's case as strong as
            the Mayor's.
          es: >-
            La primera decisión de verdad. Que la ciudad encante, y que Nuo tenga tanta razón
            como la alcaldesa.
        secret:
          en: >-
            A mirage lives on hot air. With a fire of its own it could last the night, and travel.
          es: >-
            Un espejismo vive del aire caliente. Con fuego propio podría durar toda la noche,
            y viajar.
        read:
          - read:
              en: >-
                “Visitors!” cries the Mayor. “They always get so close.” The whole mirage turns
                out to stare. They have been laying a welcome feast every day for four thousand
                years. It is already late afternoon, and the tops of the towers are beginning
                to go.
              es: >-
                «¡Visitas!», grita la alcaldesa. «Siempre se quedan tan cerca». El espejismo entero
                sale a mirar. Llevan cuatro mil años sirviendo a diario un banquete de bienvenida.
                Ya cae la tarde, y las puntas de las torres empiezan a borrarse.
        close_look:
          en: >-
            No house has a bed or a lamp. The children's drawings all have the same yellow sky.
          es: >-
            Ninguna casa tiene cama ni lámpara. Todos los dibujos de los niños tienen el mismo
            cielo amarillo.
        stalls:
          en: The street that you came in by is no longer there.
          es: La calle por la que entraste ya no está.
        observe:
          advantage:
            en: Things are solid while you look slightly past them.
            es: Las cosas son sólidas si las miras de reojo.
          appearance:
            en: The Mayor's smile. She keeps checking the sun.
            es: La sonrisa de la alcaldesa. No deja de mirar el sol.
          next:
            en: The air will cool, and the city will stop.
            es: El aire se enfriará, y la ciudad dejará de estar.
          danger: {en: The upper floors go first., es: Los pisos altos se van primero.}
          control: {en: The sun., es: El sol.}
        questions:
          - id: almost-q1
            ask: {en: 'Would any other flame do?', es: '¿Serviría alguna otra llama?'}
            answer:
              en: >-
                No. A shaper's would not last, and the stove's is too young to be given away.
              es: >-
                No. Una llama moldeada no duraría, y la de la estufa es demasiado joven para regalarse.
          - id: almost-q2
            ask: {en: 'Will they die at sunset?', es: '¿Se mueren al ponerse el sol?'}
            answer:
              en: >-
                No. They are back by mid-morning. They just never get to see what happens in between.
              es: No. Vuelven a media mañana. Solo que nunca ven lo que pasa entretanto.
          - id: almost-q3
            ask: {en: 'Can you eat the feast?', es: '¿Se puede comer el banquete?'}
            answer:
              en: Yes. It tastes like being about to eat a peach.
              es: Sí. Sabe a estar a punto de morder un durazno.
        approaches:
          - id: almost-tower
            try:
              en: Climb the fading tower to spy out the road
              es: Subir a la torre que se borra para ver el camino
            move: move-with-intention
            full:
              read:
                en: >-
                  You run up stairs that vanish behind your heels. From here, far things look
                  near: you see a forest standing in water, then an island with forty roofs. Not
                  one chimney is smoking. You slide down a sunbeam, thinking.
                es: >-
                  Subes corriendo peldaños que se esfuman tras tus talones. Desde aquí lo lejano
                  se ve cerca: un bosque metido en el agua, luego una isla con cuarenta techos.
                  No humea ni una chimenea. Bajas por un rayo de sol, pensando.
              remember: [saw cold chimneys]
            partial:
              read:
                en: >-
                  From the top you glimpse the island, very small, with forty roofs and no smoke
                  at all. You lean out for a better look, and the balcony has finished for the
                  day.
                es: >-
                  Desde arriba alcanzas a ver la isla, chiquita, con cuarenta techos y nada de
                  humo. Te asomas para ver mejor, y el balcón ya terminó su jornada.
              remember: [saw cold chimneys]
              tag: {en: Twisted ankle, es: Tobillo torcido}
            miss:
              read:
                en: >-
                  A mirage makes things look large. For a quarter of an hour there is a picture
                  of you in the sky, a mile high, clinging to nothing. It is seen in the capital.
                es: >-
                  Un espejismo agranda las cosas. Durante un cuarto de hora hay en el cielo una
                  imagen tuya, alta como una montaña, agarrándose de nada. La ven hasta en la
                  capital.
              plot: plot-file
            then: &mayor-asked
              read:
                en: >-
                  The Mayor asks it quickly. “With one fire, we could stay warm past sunset. We
                  have heard that there are stars.” Her Radiance feels about inside herself. “It
                  would take the night the stars fell, when the whole town lay on the roofs. My
                  best night.” “No,” says Nuo.
                es: >-
                  La alcaldesa lo pide deprisa. «Con un solo fuego duraríamos después del ocaso.
                  Nos han dicho que hay estrellas». Su Resplandor se tantea por dentro. «Se llevaría
                  la noche en que llovieron estrellas y todo el pueblo se tendió en los techos.
                  Mi mejor noche». «No», dice Nuo.
              unless: [Mayor asked]
              remember: [Mayor asked]
          - id: almost-toast
            try:
              en: Give the speech that they have waited so long for
              es: Dar el discurso que tanto han esperado
            move: speak-honorably
            target: npc-mayor
            full:
              read:
                en: >-
                  You say, “We have arrived.” You get no further. People weep and throw their
                  hats, which do not come down. The Mayor gives you the key of the city: a shiver
                  in the air that makes whatever holds it seem a little to the left.
                es: >-
                  Dices: «Hemos llegado». No pasas de ahí. La gente llora y lanza sombreros que
                  no vuelven a caer. La alcaldesa te da la llave de la ciudad: un temblor del
                  aire que hace que su dueño parezca estar más a la izquierda.
              respect: npc-mayor
              remember: [key of Almost]
            partial:
              read:
                en: >-
                  They love it, and ask for it eleven more times. Your voice is gone when the
                  Mayor hands you the key of the city. Whatever holds it, she explains, seems
                  to be a little to the left.
                es: >-
                  Les encanta, y lo piden once veces más. Ya no tienes voz cuando la alcaldesa
                  te entrega la llave de la ciudad. Lo que la lleva, explica, parece estar un
                  poco más a la izquierda.
              remember: [key of Almost]
              tag: {en: Hoarse, es: Sin voz}
            miss:
              read:
                en: >-
                  You begin by saying that you have often seen their city, and always knew that
                  it was not really there. The silence is dreadful. Her Radiance has to blaze
                  and sparkle for ten minutes to save the party.
                es: >-
                  Empiezas diciendo que has visto su ciudad muchas veces, y que siempre supiste
                  que no existía. El silencio es espantoso. Su Resplandor tiene que chisporrotear
                  diez minutos para salvar la fiesta.
              clock: clock-low
            then: *mayor-asked
          - id: almost-child
            try:
              en: Catch the child who is chasing a ball out of town
              es: Alcanzar al niño que sale de la ciudad tras una pelota
            move: stand-fast
            full:
              read:
                en: >-
                  Outside the walls he thins like breath. You close your arms on almost nothing,
                  and believe in it hard all the way back. Nuo has fetched the ball. She stays
                  to play, and for a few minutes she is twelve.
                es: >-
                  Fuera de la muralla se deshace como el aliento. Cierras los brazos sobre casi
                  nada, y crees en ello con fuerza todo el regreso. Nuo trajo la pelota. Se queda
                  a jugar, y por unos minutos tiene doce años.
              respect: npc-nuo
            partial:
              read:
                en: >-
                  You get him back inside, but some of him has rubbed off. For days afterward,
                  people reaching for your left hand will miss it.
                es: >-
                  Logras meterlo de nuevo, pero algo de él se te pega. Durante días, quien busque
                  tu mano izquierda no va a atinarle.
              tag: {en: Blurred at the edges, es: Bordes borrosos}
            miss:
              read:
                en: >-
                  He runs straight through you, laughs, and goes out like a bubble. “He does that
                  every day,” says his father. “He'll be back at ten.” You have run a long way
                  in the sun for nothing.
                es: >-
                  Te atraviesa corriendo, se ríe y se apaga como una burbuja. «Lo hace todos los
                  días», dice su padre. «Vuelve a las diez». Corriste un buen trecho bajo el sol
                  para nada.
              tag: {en: Sunstruck, es: Insolación}
            then: *mayor-asked
          - id: almost-give
            try: {en: Give the city a light, es: Darle una luz a la ciudad}
            when: [Mayor asked]
            then:
              - read:
                  en: >-
                    They set it in the dry fountain. The sun goes down, and the city stays. Ten
                    thousand people stand with their heads back as the first star comes out. “Is
                    that all?” whispers someone. Then the rest arrive.
                  es: >-
                    La ponen en la fuente seca. El sol se va, y la ciudad se queda. Diez mil personas
                    miran hacia arriba cuando sale la primera estrella. «¿Eso es todo?», susurra
                    alguien. Entonces llegan las demás.
                remember: [lit Almost, gave a light, a far light]
                plot: plot-file
                to: rim
              - read:
                  en: >-
                    “How pretty,” says Her Radiance, who is smaller. “I wonder if they ever fall.”
                    Nuo goes and sits at the far end of the ship.
                  es: >-
                    «Qué bonitas», dice Su Resplandor, más pequeña. «¿Se caerán alguna vez?».
                    Nuo va a sentarse a la otra punta del barco.
          - id: almost-keep
            try:
              en: Keep her best night, and have her tell it to them
              es: Guardar su mejor noche, y que ella se la cuente
            when: [Mayor asked]
            then:
              read:
                en: >-
                  The Mayor nods; she is used to nearly. So Her Radiance tells them about the
                  falling stars, and tells it well. They lean closer, growing fainter. She has
                  just reached the best part when you are alone on the salt. Nuo takes your hand.
                es: >-
                  La alcaldesa asiente; está acostumbrada al casi. Su Resplandor les cuenta la
                  lluvia de estrellas, y la cuenta bien. Se acercan, cada vez más tenues. Va llegando
                  a lo mejor cuando ya no queda nadie en la sal. Nuo te toma la mano.
              remember: [kept the stars]
              respect: npc-nuo
              to: rim
        asks:
          - id: ask-mirage
            read:
              en: >-
                One window here shows each traveller what they have been walking toward. What
                is in it for you?
              es: >-
                Aquí hay una ventana que le muestra a cada viajero aquello hacia lo que camina.
                ¿Qué ves tú?
            examples:
              - {en: A table with my place laid, es: Una mesa con mi plato puesto}
              - {en: 'My teacher, not angry any more', es: 'Mi maestra, ya sin enojo'}
              - {en: More road, es: Más camino}
        leads_to:
          - to: rim
            unless: [Mayor asked]
      - id: nursery
        name: {en: The flamingo nursery, es: La guardería de flamencos}
        place: place-nursery
        way_in: {en: 'Steer south, for the cheeping', es: 'Ir al sur, hacia los píos'}
        here: [npc-radiance, npc-nuo, npc-admiral, npc-herder]
        aim:
          en: >-
            The first real choice. Let them work hard and see that work alone will not be enough.
          es: >-
            La primera decisión de verdad. Que trabajen duro y vean que con trabajar no alcanza.
        secret:
          en: >-
            Warm water melts the boots. Chicks left behind will live, but must walk, and Stilts
            with them.
          es: >-
            El agua tibia derrite las botas. Los polluelos que se queden vivirán, pero tendrán
            que caminar, y Zancos con ellos.
        read:
          - read:
              en: >-
                A young man on stilts is chipping them free with a teaspoon. “Four hundred and
                six,” he says, by way of hello. “Grab a bird.” The Admiral looks at the inch of
                water, and stays aboard to guard the onions.
              es: >-
                Un muchacho en zancos los va soltando con una cucharita. «Cuatrocientos seis»,
                dice a modo de saludo. «Agarra un pájaro». El Almirante mira el dedo de agua y
                se queda a bordo, a cuidar las cebollas.
        close_look:
          en: The chicks nearest the pot have bare ankles. The warmth is melting the salt.
          es: >-
            Los polluelos más cercanos a la olla tienen los tobillos limpios. El calor derrite
            la sal.
        stalls:
          en: A chick climbs into the Admiral's hat and will not discuss it.
          es: Un polluelo se mete en el sombrero del Almirante y no piensa discutirlo.
        observe:
          advantage:
            en: They follow anyone who stands on one leg.
            es: Siguen a cualquiera que se pare en un pie.
          appearance: {en: He says that he is not tired., es: Él dice que no está cansado.}
          next: {en: 'A hard frost, after dark.', es: 'Una helada fuerte, al oscurecer.'}
          danger:
            en: Salt jackals, lying flat and white.
            es: Chacales de sal, echados y blancos.
          control:
            en: One very old flamingo with a bent beak.
            es: Una flamenca viejísima de pico torcido.
        questions:
          - id: nursery-q1
            ask: {en: 'Would any other flame do?', es: '¿Serviría alguna otra llama?'}
            answer:
              en: >-
                No. A shaper's would not last, and the stove's is too young to be given away.
              es: >-
                No. Una llama moldeada no duraría, y la de la estufa es demasiado joven para regalarse.
          - id: nursery-q2
            ask: {en: 'Can he finish by morning?', es: '¿Puede terminar para mañana?'}
            answer:
              en: No. At this rate he will finish in three weeks.
              es: No. A este paso terminará en tres semanas.
          - id: nursery-q3
            ask:
              en: Could they live without flying south?
              es: ¿Pueden vivir sin volar al sur?
            answer:
              en: Yes. He would walk them there. It would take all winter.
              es: Sí. Él los llevaría a pie. Tardaría todo el invierno.
        approaches:
          - id: nursery-chip
            try:
              en: Take a spoon, and chip until your arms ache
              es: Tomar una cuchara y picar hasta que duelan los brazos
            move: stand-fast
            full:
              read:
                en: >-
                  Tap, twist, next. You free nine hundred. The smallest, who has one feather sticking
                  straight up, decides that you are its mother and follows you aboard. Nuo names
                  it Corporal, and laughs for the first time.
                es: >-
                  Golpe, giro, el siguiente. Liberas novecientos. El más chico, que tiene una
                  pluma parada, decide que eres su madre y te sigue a bordo. Nuo lo bautiza Cabo,
                  y se ríe por primera vez.
              remember: [Corporal]
              respect: npc-herder
            partial:
              read:
                en: >-
                  You free five hundred, and each one bites you. The last of them hangs on, and
                  is still there when you go back aboard. Nuo names it Corporal.
                es: >-
                  Liberas quinientos, y todos te pican. El último no suelta, y ahí sigue cuando
                  vuelves a bordo. Nuo lo bautiza Cabo.
              remember: [Corporal]
              tag: {en: Pecked all over, es: Picotazos por todas partes}
            miss:
              read:
                en: >-
                  You stand too long in one place. When you try to move, you have boots of your
                  own. Stilts sighs and starts on you with the teaspoon. “Four hundred and seven,”
                  he says.
                es: >-
                  Te quedas demasiado en el mismo sitio. Cuando quieres moverte, ya tienes tus
                  propias botas. Zancos suspira y empieza contigo. «Cuatrocientos siete», dice.
              tag: {en: Salt to the knees, es: Sal hasta las rodillas}
            then: &herder-asked
              read:
                en: >-
                  Stilts has noticed that the salt melts near the pot. “One fire among these stones,
                  and I could warm the whole shallows. I hate to ask.” Her Radiance feels about
                  inside herself. “It would take the lullabies. All of them; they are in one bundle.”
                  “No,” says Nuo.
                es: >-
                  Zancos ha notado que la sal se derrite cerca de la olla. «Con un fuego entre
                  las piedras podría entibiar toda la orilla. Me apena pedirlo». Su Resplandor
                  se tantea por dentro. «Se llevaría las canciones de cuna. Todas; van en un solo
                  atado». «No», dice Nuo.
              unless: [herder asked]
              remember: [herder asked]
          - id: nursery-jackals
            try:
              en: Frighten off the salt jackals
              es: Espantar a los chacales de sal
            move: act-dishonorably
            full:
              read:
                en: >-
                  They are made of crystals, and tinkle as they creep. You pick up a bucket of
                  fresh water and let it slop a little. Their leader looks at her own paw, does
                  a sum, and takes the pack elsewhere.
                es: >-
                  Están hechos de cristales, y tintinean al acechar. Levantas un balde de agua
                  dulce y dejas que se derrame un poco. La jefa se mira la pata, saca cuentas
                  y se lleva la manada a otra parte.
            partial:
              read:
                en: >-
                  They back off, tinkling, as far as the ship. They leave the chicks alone, and
                  make off with half the firewood instead, purely to have won something.
                es: >-
                  Retroceden, tintineando, hasta el barco. Dejan en paz a los polluelos y se llevan
                  la mitad de la leña, solo por ganar en algo.
              clock: clock-low
            miss:
              read:
                en: >-
                  Your roar works on everything. The jackals bolt, and twenty thousand parents
                  go up in a pink column that can be seen for a hundred miles. Somewhere, someone
                  marks a map.
                es: >-
                  Tu rugido funciona con todos. Huyen los chacales, y veinte mil padres se alzan
                  en una columna rosada que se ve a cien leguas. En algún lugar, alguien marca
                  un mapa.
              plot: plot-file
            then: *herder-asked
          - id: nursery-elder
            try:
              en: Stand on one leg beside the oldest flamingo
              es: Pararte en un pie junto a la flamenca más vieja
            move: meditate
            full:
              read:
                en: >-
                  After an hour she speaks. She has flown over your island. “Forty nests, and
                  no smoke. They eat their fish raw, like sensible people, but they do not seem
                  to enjoy it.”
                es: >-
                  Al cabo de una hora, habla. Ha sobrevolado tu isla. «Cuarenta nidos, y nada
                  de humo. Se comen el pescado crudo, como la gente sensata, pero no parece que
                  les guste».
              remember: [saw cold chimneys]
            partial:
              read:
                en: >-
                  She makes you wait until your leg shakes. “Your island? I know it. No smoke
                  there, not a thread.” Then she puts her head under her wing.
                es: >-
                  Te hace esperar hasta que te tiembla la pierna. «¿Tu isla? La conozco. Ahí no
                  hay humo, ni un hilo». Y mete la cabeza bajo el ala.
              remember: [saw cold chimneys]
              tag: {en: Cramp, es: Calambre}
            miss:
              read:
                en: >-
                  You topple, and so does the flamingo next to you, and the next. It goes right
                  round the lake. The splash, when it gets back, lands in the pot.
                es: >-
                  Te caes, y se cae el flamenco de al lado, y el siguiente. La cosa da toda la
                  vuelta al lago. El salpicón, cuando regresa, aterriza en la olla.
              clock: clock-low
            then: *herder-asked
          - id: nursery-give
            try: {en: Give the herder a light, es: Darle una luz al pastor}
            when: [herder asked]
            then:
              - read:
                  en: >-
                    All night the shallows steam, and the chicks are oddly quick to fall asleep.
                    At dawn there are twenty thousand little white boots standing empty in the
                    water, and a noise overhead like sheets being shaken.
                  es: >-
                    Toda la noche humea la orilla, y los polluelos se duermen con rara facilidad.
                    Al alba hay veinte mil botitas blancas vacías en el agua, y arriba un ruido
                    como de sábanas que se sacuden.
                remember: [lit the nursery, gave a light, a far light]
                plot: plot-file
                to: rim
              - read:
                  en: >-
                    Nuo has not slept. She hums the first line of something, and waits, as she
                    has every night of her life. “That is pretty,” says the fire, who is smaller.
                    “How does it go on?”
                  es: >-
                    Nuo no ha dormido. Tararea el primer verso de algo y espera, como todas las
                    noches de su vida. «Qué bonito», dice la lumbre, más pequeña. «¿Cómo sigue?».
          - id: nursery-keep
            try:
              en: Keep the lullabies, and chip all night instead
              es: Guardar las canciones, y picar sal toda la noche
            when: [herder asked]
            then:
              read:
                en: >-
                  By dawn a third of them can fly. Stilts thanks you, shoulders his bag, and sets
                  off south on foot with the rest clumping behind. It will take all winter. On
                  deck the fire is singing, and Nuo is asleep against your arm.
                es: >-
                  Al alba, un tercio puede volar. Zancos te da las gracias, se echa la bolsa al
                  hombro y parte al sur a pie, con los demás taconeando detrás. Tardará todo el
                  invierno. En cubierta canta la lumbre, y Nuo duerme apoyada en tu brazo.
              remember: [kept the lullabies]
              respect: npc-nuo
              to: rim
        asks:
          - id: ask-sleep
            read:
              en: >-
                Stilts yawns until his jaw clicks. “What used to get you to sleep, when you were
                small?”
              es: >-
                Zancos bosteza hasta que le truena la quijada. «¿A ti con qué te dormían en la
                infancia?»
            examples:
              - {en: Rain on the roof, es: Con la lluvia en el techo}
              - {en: Grown-ups talking next door, es: Con las voces de los mayores}
              - {en: Nothing ever did, es: Con nada}
        leads_to:
          - to: rim
            unless: [herder asked]
      - id: rim
        name: {en: Tea at the edge of the salt, es: Un té al borde de la sal}
        place: place-rim
        way_in:
          en: Sail on to where the salt ends
          es: Seguir hasta donde acaba la sal
        here: [npc-radiance, npc-nuo, npc-admiral, npc-inspector]
        aim:
          en: >-
            They hold him off until sunset. Give each hero one try, and then let Nuo ask who
            sent him.
          es: >-
            Lo entretienen hasta que se pone el sol. Da un intento a cada héroe, y luego haz que
            Nuo pregunte quién lo envió.
        secret:
          en: >-
            Nuo's mother signed the petition. He may not give her reasons while he is on official
            business.
          es: >-
            La madre de Nuo firmó la petición. Él no puede dar los motivos mientras esté de servicio.
        read:
          - read:
              en: >-
                “It is cold tea, I am afraid,” says the Inspector. He lifts one finger, and the
                wind leaves your sails. “I began at sunrise, and I have a carrying voice. Nine
                titles remain.” The sun is a hand above the salt.
              es: >-
                «Me temo que el té está frío», dice el Inspector. Alza un dedo, y el viento abandona
                tus velas. «Empecé al amanecer, y mi voz llega lejos. Faltan nueve títulos». El
                sol está a un palmo de la sal.
        close_look:
          en: >-
            Beside his snuffer lies a small parcel, badly wrapped, with a child's name on it.
          es: >-
            Junto al apagavelas hay un paquetito mal envuelto, con el nombre de una niña.
        stalls:
          en: >-
            “Friend of the Chestnut,” he reads. “I am going as slowly as I decently can.”
          es: «Amiga de la Castaña», lee. «Voy tan despacio como permite la decencia».
        observe:
          advantage:
            en: He cannot talk with his mouth full.
            es: No puede hablar con la boca llena.
          appearance:
            en: His calm. The cup is rattling.
            es: Su calma. Le tiembla la taza.
          next: {en: He has worse news than this., es: Trae noticias peores que esta.}
          danger:
            en: The air round the pot is thinning.
            es: El aire se enrarece alrededor de la olla.
          control:
            en: The sun, for a few minutes more.
            es: El sol, por unos minutos más.
        questions:
          - id: rim-q1
            ask:
              en: Was this the Office's own idea?
              es: ¿Esto fue idea de la Oficina?
            answer:
              en: No. The Office never acts unless somebody asks.
              es: No. La Oficina nunca actúa si nadie lo pide.
          - id: rim-q2
            ask:
              en: Will he really stop at sunset?
              es: ¿De veras parará al ponerse el sol?
            answer:
              en: Yes, in the middle of a word if need be.
              es: Sí, a media palabra si hace falta.
        approaches:
          - id: rim-dumpling
            try:
              en: Offer him one of the Admiral's dumplings
              es: Ofrecerle una empanadilla del Almirante
            move: speak-honorably
            target: npc-inspector
            full:
              read:
                en: >-
                  It would be rude to refuse, and ruder to read while chewing. The dumpling is
                  astonishing. He takes a second. The Admiral, who could not boil an egg last
                  week, says that it just came to him.
                es: >-
                  Rechazarla sería grosero, y leer masticando, peor. La empanadilla es asombrosa.
                  Toma otra. El Almirante, que la semana pasada no sabía hervir un huevo, dice
                  que se le ocurrió sin más.
              remember: [fair with Kwei]
            partial:
              read:
                en: >-
                  He chews forty times, as his mother taught him. It is surprisingly good. But
                  a gift must be declared, and so must the stove that cooked it, and where that
                  got its light.
                es: >-
                  Mastica cuarenta veces, como le enseñó su madre. Está sorprendentemente buena.
                  Pero los regalos se declaran, y también la estufa en que se hicieron, y de dónde
                  sacó la lumbre.
              plot: plot-file
            miss:
              read:
                en: >-
                  “After work, with pleasure.” He reads on, and the air thins until the fire is
                  gasping. It is Nuo who saves her, by upsetting the teapot over the scroll.
                es: >-
                  «Después del trabajo, con mucho gusto». Sigue leyendo, y el aire se enrarece
                  hasta que la lumbre boquea. La salva Nuo, que vuelca la tetera sobre el rollo.
              clock: clock-low
            then: &last-title
              read:
                en: >-
                  There is one title left, and only a paring of sun. The Inspector looks at the
                  one, and at the other, and takes off his spectacles to clean them. “Why can't
                  you leave us alone?” shouts Nuo. “Who even asked you?”
                es: >-
                  Queda un título, y apenas una uña de sol. El Inspector mira lo uno, mira lo
                  otro, y se quita los lentes para limpiarlos. «¿Por qué no nos deja en paz?»,
                  grita Nuo. «¿A usted quién lo llamó?».
              unless: [last title]
              remember: [last title]
          - id: rim-snuffer
            try:
              en: Snatch the silver snuffer
              es: Arrebatarle el apagavelas de plata
            move: move-with-intention
            full:
              read:
                en: >-
                  You go over the cloth without rattling a cup. He stops reading to search both
                  sleeves, and is too polite to search yours. It is very light, and sixty-one
                  tiny names are engraved on the handle.
                es: >-
                  Cruzas el mantel sin mover una taza. Él deja de leer para revisarse las mangas,
                  y es demasiado educado para revisar las tuyas. Pesa muy poco, y lleva sesenta
                  y un nombres diminutos grabados en el mango.
              remember: [took the snuffer]
            partial:
              read:
                en: >-
                  You get it, and he sees you get it. “I can manage with a saucer,” he says sadly.
                  He does have to stop and report the theft.
                es: >-
                  Lo consigues, y él te ve conseguirlo. «Puedo arreglármelas con un platito»,
                  dice con tristeza. Eso sí, tiene que parar para denunciar el robo.
              remember: [took the snuffer]
              plot: plot-file
            miss:
              read:
                en: >-
                  He steps aside, and you run off the edge of the desert. A cushion of air brings
                  you back and sets you down by your cup. Catching you has cost him a good minute,
                  and he does not mention it.
                es: >-
                  Él se aparta, y tú te sales corriendo del desierto. Un cojín de aire te trae
                  de vuelta y te deja junto a tu taza. Atraparte le costó un minuto largo, y no
                  lo menciona.
              tag: {en: Dizzy, es: Todo da vueltas}
            then: *last-title
          - id: rim-breath
            try:
              en: Give the fire your own breath while he reads
              es: Darle tu aliento a la lumbre mientras él lee
            move: stand-fast
            full:
              read:
                en: >-
                  You fill your lungs far from the pot, run back and blow, over and over. She
                  uses every breath to interrupt him. When you fall down at last, she says your
                  name. You had not thought that she knew it.
                es: >-
                  Llenas los pulmones lejos de la olla, vuelves corriendo y soplas, una y otra
                  vez. Ella gasta cada soplo en interrumpirlo. Cuando por fin te desplomas, dice
                  tu nombre. No creías que lo supiera.
              respect: npc-radiance
            partial:
              read:
                en: >-
                  You blow until the sky is full of spots. She stays alight, and heckles. The
                  Inspector pauses to ask whether you would like to sit down.
                es: >-
                  Soplas hasta que el cielo se llena de puntitos. Ella sigue encendida, y lo abuchea.
                  El Inspector hace una pausa para preguntar si no prefieres sentarte.
              tag: {en: Out of breath, es: Sin aliento}
            miss:
              read:
                en: >-
                  You breathe in at the wrong moment, and get a chestful of nine-hundred-year-old
                  smoke. She sinks very low. Your coughing is so loud that he has to read one
                  title three times.
                es: >-
                  Tomas aire a destiempo, y te tragas una bocanada de humo de novecientos años.
                  Ella baja muchísimo. Toses tan fuerte que él tiene que leer un título tres veces.
              clock: clock-low
            then: *last-title
          - id: rim-hill
            try:
              en: Raise a hill in front of the sun
              es: Levantar un cerro delante del sol
            move: move-the-mountain
            when: [pc-dorje]
            full:
              read:
                en: >-
                  You stamp, and a modest hill gets up in the west. Its shadow slides toward the
                  teacups. The Inspector looks up the word sunset. “It does not say behind what,”
                  he admits.
                es: >-
                  Das un pisotón, y al oeste se levanta un cerro modesto. Su sombra avanza hacia
                  las tazas. El Inspector busca «puesta del sol» en el reglamento. «No dice detrás
                  de qué», admite.
              respect: npc-inspector
            miss:
              read:
                en: >-
                  Salt is shoddy stuff. Your hill slumps into a heap, and he has to stop and put
                  it on the map, with your name as the builder.
                es: >-
                  La sal es un material pésimo. Tu cerro se desmorona, y él tiene que parar a
                  ponerlo en el mapa, con tu nombre como constructor.
              plot: plot-file
            then: *last-title
          - id: rim-answer
            try:
              en: Let him answer her
              es: Dejar que le conteste
            when: [last title]
            then:
              read:
                en: >-
                  He cleans one lens, and then the other, and then the first again. By the time
                  that he can see the last title, it is too dark to read.
                es: >-
                  Limpia un cristal, luego el otro, y luego otra vez el primero. Cuando por fin
                  puede ver el último título, ya no hay luz para leerlo.
              to: sunset
        leads_to:
          - to: sunset
            unless: [last title]
      - id: sunset
        name: {en: After office hours, es: Fuera del horario de oficina}
        place: place-rim
        way_in: {en: Watch the sun go down, es: Ver ponerse el sol}
        here: [npc-radiance, npc-nuo, npc-admiral, npc-inspector]
        aim:
          en: >-
            Close the first evening. They learn who sent him, and choose whether the fire learns
            it too.
          es: >-
            Cierra la primera velada. Se enteran de quién lo envió, y deciden si la lumbre se
            entera también.
        secret:
          en: The town has a good reason, and he may not give it.
          es: El pueblo tiene una buena razón, y él no puede decirla.
        read:
          - read:
              en: >-
                The sun sets, and the Inspector rolls up the order. “You should know who asked
                me,” he says. He gives Nuo a parcel of mittens, and then a sheet of paper. She
                knows the handwriting before she can read the words. “That's my mother,” she
                whispers. “She didn't forget. She asked.”
              es: >-
                Se pone el sol, y el Inspector enrolla la orden. «Deben saber quién me lo
                pidió», dice. Le da a Nuo un paquete con guantes, y luego una hoja. Ella
                reconoce la letra antes de leer las palabras. «Es mi mamá», susurra. «No se le
                olvidó. Lo pidió ella».
            hands_out: handout-petition
          - read:
              en: >-
                The fire has never been allowed near paper. She stretches up out of the pot. “Is it
                from the town? Is it about me?” Nuo pushes the sheet into your hand.
              es: >-
                «¿Qué es?», pregunta la lumbre, a quien nunca le han dejado acercarse a un
                papel. «¿Es del pueblo? ¿Habla de mí?». Nuo te pone la hoja en la mano.
        close_look:
          en: The Keeper's signature has been rained on, in a desert.
          es: A la firma de la Guardiana le cayó lluvia, en pleno desierto.
        stalls:
          en: “Is it a poem?” says the fire. “They need not be shy.”
          es: «¿Es un poema?», dice la lumbre. «Que no les dé vergüenza».
        approaches:
          - id: rim-together
            try:
              en: Read it to her, every word
              es: Leérsela, palabra por palabra
            then:
              read:
                en: >-
                  You get as far as the quince wood. For the first time in nine hundred years,
                  the fire has nothing to say. In the quiet you hear a creak. The wind is back,
                  nobody has set the brake, and you only just get aboard as the Duck tips over
                  the edge of the desert.
                es: >-
                  Llegas hasta lo de la leña de membrillo. Por primera vez en novecientos años,
                  la lumbre no tiene nada que decir. En el silencio se oye un crujido. Volvió el
                  viento, nadie puso el freno, y apenas logras subir cuando el Pato se va por el
                  borde del desierto.
              remember: [read it aloud]
              to: splash
          - id: rim-lid
            try:
              en: Put it in your pocket, and call it good news
              es: Guardarla en el bolsillo y decir que son buenas noticias
            then:
              read:
                en: >-
                  “They can't wait to see you,” you say. Nuo nods, looking hard at her feet. She
                  climbs aboard and waits until you have too. Then she kicks off the brake, and
                  the Duck tips over the edge of the desert, into the dark.
                es: >-
                  «Se mueren de ganas de verte», dices. Nuo asiente, mirándose los pies. Sube a
                  bordo y espera a que subas tú. Luego suelta el freno de una patada, y el Pato
                  se va por el borde del desierto, hacia lo oscuro.
              remember: [hid the petition]
              to: splash
        leads_to: [splash]
        ends_act: yes
      - id: splash
        name: {en: The drowned forest, es: El bosque sumergido}
        place: place-splash
        way_in: {en: Ride the Duck down into the clouds, es: Bajar con el Pato hacia las nubes}
        here: [npc-radiance, npc-nuo, npc-admiral]
        aim:
          en: >-
            Second evening: why carry her to people who want her out? Begin by mending the ship
            and the crew.
          es: >-
            Segunda velada: ¿para qué llevarla con quienes quieren apagarla? Empieza por remendar
            el barco y a la tripulación.
        secret:
          en: >-
            Nuo needs a job to do. The Admiral needs someone else to admit to being afraid.
          es: >-
            Nuo necesita una tarea. El Almirante necesita que alguien más confiese tener miedo.
        read:
          - read:
              en: >-
                At the top, as the sun set, the Inspector showed you who had sent him. The town
                did not forget its fire. It signed a petition.
              es: >-
                Arriba, al ponerse el sol, el Inspector te mostró quién lo había enviado. El pueblo
                no olvidó su lumbre. Firmó una petición.
            unless: [handout-petition]
            hands_out: handout-petition
          - read:
              en: >-
                The ship floats, to everyone's surprise, and leaks. The Admiral is at the top
                of the mast with his eyes shut. Her Radiance is down to the size of a pear. Nuo
                has not spoken since she saw her mother's name on the paper that asks for the
                fire to be put out.
              es: >-
                El barco flota, para sorpresa de todos, y hace agua. El Almirante está en la punta
                del mástil con los ojos cerrados. Su Resplandor ya es del tamaño de una pera.
                Nuo no habla desde que vio el nombre de su madre en el papel que pide apagar la
                lumbre.
          - read:
              en: >-
                “I expect that it is a forgery,” says the fire, for the ninth time. “They adore
                me.” A raindrop gets in, and she yelps.
              es: >-
                «Seguro que es falso», dice la lumbre por novena vez. «Me adoran». Le cae una
                gota, y da un gritito.
            when: [read it aloud]
          - read:
              en: >-
                “What a gloomy crew,” says the fire brightly. “And with everyone so longing to
                see me.” She is watching your face.
              es: >-
                «Qué tripulación tan lúgubre», dice la lumbre, muy animada. «Y con las ganas que
                tienen todos de verme». Te está mirando la cara.
            when: [hid the petition]
        close_look:
          en: >-
            Far down, between the roots, there is a paved road, with a signpost and a crab waiting
            at it.
          es: >-
            Muy abajo, entre las raíces, hay un camino empedrado, con su letrero y un cangrejo
            esperando al lado.
        stalls:
          en: The onions float out of the cabin, in single file.
          es: Las cebollas salen flotando del camarote, en fila.
        observe:
          advantage:
            en: These trees bleed a thick, sticky gum.
            es: Estos árboles sueltan una goma espesa.
          appearance:
            en: The Admiral is not keeping a lookout.
            es: El Almirante no está de vigía.
          next:
            en: The water will reach the stove.
            es: El agua va a llegar a la estufa.
          danger: {en: Drips. Each one costs her., es: Las goteras. Cada una le cuesta.}
          control: {en: 'Nobody, at present.', es: 'Por ahora, nadie.'}
        questions:
          - id: splash-q1
            ask:
              en: Has the Admiral ever been afloat before?
              es: ¿El Almirante había flotado alguna vez?
            answer:
              en: No. He has never even had a bath that he could not see the bottom of.
              es: No. Ni siquiera se ha bañado donde no se viera el fondo.
          - id: splash-q2
            ask: {en: 'Does Nuo want to turn back?', es: '¿Nuo quiere regresar?'}
            answer:
              en: No. She wants to arrive, so that she can shout at someone.
              es: No. Quiere llegar, para poder gritarle a alguien.
        approaches:
          - id: splash-mast
            try:
              en: Climb up and talk the Admiral down
              es: Subir y convencer al Almirante de que baje
            move: speak-honorably
            target: npc-admiral
            full:
              read:
                en: >-
                  “They're jam lids,” he says, eyes shut. “The medals. I can't swim. I thought
                  that if I had the hat, the rest would follow.” You point out that he has just
                  sailed down a mountain. He comes down one rung at a time, on a condition.
                es: >-
                  «Son tapas de mermelada», dice sin abrir los ojos. «Las medallas. No sé nadar.
                  Creí que, teniendo el sombrero, lo demás vendría solo». Le recuerdas que acaba
                  de bajar una montaña a vela. Desciende peldaño a peldaño, con una condición.
              remember: [Bek steadied]
              oath:
                to: npc-admiral
                text: {en: I will not let you sink., es: No dejaré que te hundas.}
            partial:
              read:
                en: >-
                  He admits that he cannot swim, and agrees to come down if he may be tied to
                  something that floats. He picks you. He steers quite well, on four feet of rope.
                es: >-
                  Confiesa que no sabe nadar, y acepta bajar si lo amarran a algo que flote. Te
                  escoge a ti. Timonea bastante bien, con metro y medio de cuerda.
              remember: [Bek steadied]
              tag: {en: Tied to an admiral, es: Con un almirante a rastras}
            miss:
              read:
                en: >-
                  You tell him that it is only sixty feet deep. This does not help. He steers
                  from up there for the rest of the day, by shouting, and you hit most of the
                  forest.
                es: >-
                  Le dices que solo hay veinte metros de hondo. No ayuda. Gobierna desde arriba
                  el resto del día, a gritos, y el barco choca con casi todo el bosque.
              plot: plot-file
            then: &two-ways
              read:
                en: >-
                  Ahead, the trees close in, and there are two ways through. A chain of bubbles
                  rises from a sunken roof, and each one says “Toll” as it bursts. Or there is
                  a rope ladder, hanging from the leaves, with a cold face looking down it.
                es: >-
                  Más adelante los árboles se cierran, y hay dos pasos. De un tejado hundido sube
                  una hilera de burbujas, y cada una dice «Peaje» al reventar. O bien hay una
                  escala de cuerda que cuelga del follaje, con una cara aterida asomada arriba.
              unless: [two ways]
              remember: [two ways]
          - id: splash-leaks
            try:
              en: Go under the hull and stop the leaks
              es: Meterte bajo el casco y tapar las vías de agua
            move: stand-fast
            full:
              read:
                en: >-
                  You work along the seams with tree gum, upside down, while a shoal of perch
                  looks over your shoulder. When you come up she is as tight as a nut, and the
                  skates make a very fair keel.
                es: >-
                  Recorres las junturas con goma de árbol, cabeza abajo, mientras un banco de
                  percas mira por encima de tu hombro. Cuando sales, el casco está cerrado como
                  una nuez, y los patines hacen una quilla muy decente.
              remember: [sound hull]
            partial:
              read:
                en: >-
                  You stop every hole, the last one with your own shirt. She will float as long
                  as you like. You are less sure that you will ever be warm again.
                es: >-
                  Tapas todos los agujeros, el último con tu propia camisa. El barco flotará cuanto
                  haga falta. Lo que no sabes es si volverás a entrar en calor.
              remember: [sound hull]
              tag: {en: Chilled through, es: Frío hasta los huesos}
            miss:
              read:
                en: >-
                  You push on a soft plank, and meet the Admiral's slippers. It gets patched with
                  a tea tray, but the firewood is soaked by then, and the fire has to eat it anyway.
                es: >-
                  Empujas una tabla blanda y te encuentras con las pantuflas del Almirante. Se
                  remienda con una bandeja, pero la leña ya se empapó, y la lumbre tiene que comérsela
                  igual.
              clock: clock-low
            then: *two-ways
          - id: splash-book
            try: {en: Work out what Nuo needs, es: Averiguar qué necesita Nuo}
            move: observe-carefully
            full:
              read:
                en: >-
                  Her lips are moving. She is trying to learn nine hundred years by heart, in
                  case. You fetch the ship's log, which is blank, and a stick of charcoal. She
                  looks at them for a while. “How do you spell magnificent?” she says.
                es: >-
                  Mueve los labios. Está intentando aprenderse novecientos años de memoria, por
                  si acaso. Le traes la bitácora, que está en blanco, y un carboncillo. Los mira
                  un rato. «¿Cómo se escribe magnífica?», pregunta.
              remember: [the book]
              respect: npc-nuo
            partial:
              read:
                en: >-
                  She wants the fire's memories written down, before any more go. The ship's log
                  will do, but she spells slowly, so for two nights it is you who takes dictation.
                es: >-
                  Quiere que los recuerdos de la lumbre queden por escrito antes de que se pierdan
                  más. La bitácora sirve, pero ella escribe despacio, así que durante dos noches
                  el dictado lo tomas tú.
              remember: [the book]
              tag: {en: Writer's cramp, es: Mano acalambrada}
            miss:
              read:
                en: >-
                  You decide that she needs cheering up, and say that her mother must have had
                  a reason. Nuo throws a boot at you. It is the first thing that she has said
                  all day, and she seems a little better for it.
                es: >-
                  Decides que necesita ánimos, y le dices que su madre habrá tenido sus razones.
                  Nuo te tira una bota. Es lo primero que dice en todo el día, y parece que le
                  sienta bien.
              tag: {en: A thick ear, es: Una oreja hinchada}
            then: *two-ways
          - id: splash-rain
            try:
              en: Bend the rain away from the pot
              es: Desviar la lluvia de la olla
            move: draw-the-tide
            when: [pc-ilu]
            full:
              read:
                en: >-
                  You have missed water so much. The rain parts over the deck like a bead curtain.
                  “I was brought up to think badly of your sort,” says Her Radiance, steaming.
                  “I may have been hasty.”
                es: >-
                  Cuánto extrañabas el agua. La lluvia se abre sobre la cubierta como una cortina
                  de cuentas. «Me educaron para desconfiar de gente como tú», dice Su Resplandor,
                  echando vapor. «Quizá me precipité».
              respect: npc-radiance
            miss:
              read:
                en: The rain is so pleased to see you that all of it comes at once.
                es: La lluvia se alegra tanto de verte que viene toda junta.
              clock: clock-low
            then: *two-ways
        asks:
          - id: ask-fear
            read:
              en: >-
                The Admiral calls out in a small voice. “What are you afraid of? Please have something.”
              es: >-
                El Almirante pregunta con un hilo de voz: «¿Y a ti qué te da miedo? Por favor,
                que haya algo».
            examples:
              - {en: Geese, es: Los gansos}
              - {en: Being forgotten, es: Que me olviden}
              - {en: Going home, es: Volver a casa}
        leads_to: [court, upstairs]
      - id: court
        name: {en: The court of Judge Whiskers, es: El juzgado del juez Bigotes}
        place: place-court
        way_in: {en: Follow the bubbles down, es: Seguir las burbujas hacia abajo}
        here: [npc-radiance, npc-nuo, npc-catfish]
        aim:
          en: >-
            A comic trial with a sad judge. Here they can find the clause that makes a fire a
            lamp.
          es: >-
            Un juicio cómico con un juez triste. Aquí pueden hallar la cláusula que convierte
            un fogón en lámpara.
        secret:
          en: >-
            He arrests travellers in order to have someone to ask about words. He always lets
            them go.
          es: >-
            Detiene a los viajeros para tener a quién preguntarle palabras. Siempre los suelta.
        read:
          - read:
              en: >-
                The bench is entirely filled by a catfish. “You are charged with bringing a sunset
                indoors,” he says. “Also with not paying the toll. I have read every book in this
                building, so do not try anything.” Eels close the doors.
              es: >-
                Un bagre ocupa el estrado entero. «Se te acusa de meter un atardecer bajo techo»,
                dice. «Y de no pagar el peaje. He leído todos los libros de este edificio, así
                que no intentes nada». Unas anguilas cierran las puertas.
        close_look:
          en: 'In every book on his desk, the same word has been underlined with mud: warm.'
          es: >-
            En todos los libros de su mesa hay una misma palabra subrayada con lodo: «tibio».
        stalls:
          en: The bubble is a little smaller than it was. The fire is using it up.
          es: La burbuja está un poco más chica que antes. La lumbre se la va gastando.
        observe:
          advantage:
            en: He loves to be asked about the law.
            es: Le encanta que le pregunten de leyes.
          appearance: {en: The jury are his cousins., es: Los del jurado son sus primos.}
          next:
            en: He will ask a favour, and call it a fine.
            es: Pedirá un favor, y lo llamará multa.
          danger: {en: The air will last an hour., es: Hay aire para una hora.}
          control: {en: 'The clerk, a crayfish.', es: 'El secretario, un cangrejo de río.'}
        questions:
          - id: court-q1
            ask:
              en: Has he ever punished anyone?
              es: ¿Alguna vez ha castigado a alguien?
            answer:
              en: No. He once sentenced an otter to explain toast.
              es: No. Una vez condenó a una nutria a explicar el pan tostado.
          - id: court-q2
            ask:
              en: Could a flame live down here?
              es: ¿Podría vivir una llama aquí abajo?
            answer:
              en: Yes, under the courthouse bell, if the frogs brought it air and twigs.
              es: Sí, bajo la campana del juzgado, si las ranas le traen aire y ramitas.
        approaches:
          - id: court-plead
            try:
              en: Plead your case, and ask his learned opinion
              es: Defender tu causa y pedirle su docta opinión
            move: speak-honorably
            target: npc-catfish
            full:
              read:
                en: >-
                  Nobody has ever asked. He swells, and dismisses the charges. “As to your fire:
                  a hearth stays put. One that has travelled a hundred leagues is, in law, a lamp,
                  so long as it never settles. Footnote nine. No one reads footnote nine.”
                es: >-
                  Nadie se la había pedido nunca. Se infla, y retira los cargos. «En cuanto a
                  tu lumbre: un fogón se está quieto. El que viaja cien leguas es, por ley, una
                  lámpara, mientras no se asiente. Nota nueve. Nadie lee la nota nueve».
              remember: [footnote nine]
              respect: npc-catfish
            partial:
              read:
                en: >-
                  His opinion takes most of the air. The useful part is footnote nine: a hearth
                  that has travelled a hundred leagues, and never settles, is in law only a lamp.
                  By then the fire is panting.
                es: >-
                  Su opinión consume casi todo el aire. Lo útil es la nota nueve: un fogón que
                  ha viajado cien leguas, y nunca se asienta, es por ley una simple lámpara. Para
                  entonces la lumbre jadea.
              remember: [footnote nine]
              clock: clock-low
            miss:
              read:
                en: >-
                  Her Radiance insists on being a witness, and confesses proudly to everything,
                  including a barn. The clerk sends a copy to the Office of Hearths, by salmon.
                es: >-
                  Su Resplandor se empeña en declarar, y lo confiesa todo con orgullo, incluido
                  un granero. El secretario manda copia a la Oficina de Fogones, por salmón.
              plot: plot-file
            then: &judge-asked
              read:
                en: >-
                  The Judge calls a recess, and comes close to the bubble. “Off the record. There
                  is a word in the books. Warm. I have never been able to...” The fire thinks.
                  “It would take the fever winter, when the whole town slept round me and I lost
                  nobody.” Nuo opens her mouth, and shuts it.
                es: >-
                  El juez pide un receso y se acerca a la burbuja. «Que no conste en acta. Hay
                  una palabra en los libros. “Tibio”. Nunca he logrado...». La lumbre lo piensa.
                  «Se llevaría el invierno de la fiebre, cuando todo el pueblo durmió a mi alrededor
                  y no perdí a nadie». Nuo abre la boca y la cierra.
              unless: [Judge asked]
              remember: [Judge asked]
          - id: court-shelves
            try:
              en: Read the shelves by firelight
              es: Leer los estantes a la luz de la lumbre
            move: observe-carefully
            full:
              read:
                en: >-
                  The books are slate, and have not minded the water. One tells of a town that
                  kept its hearth by giving up land altogether, and living on rafts. There are
                  plans. You take the page, which weighs as much as a goose.
                es: >-
                  Los libros son de pizarra, y el agua no les ha hecho nada. Uno habla de un pueblo
                  que conservó su fogón renunciando a la tierra y viviendo en balsas. Trae planos.
                  Te llevas la página, que pesa lo que un ganso.
              remember: [raft plans]
            partial:
              read:
                en: >-
                  You find a slate about a town that kept its hearth by living on rafts, with
                  plans. It is at the bottom of the pile. The rest of the pile lands on your foot.
                es: >-
                  Encuentras una pizarra sobre un pueblo que conservó su fogón viviendo en balsas,
                  con planos y todo. Está al fondo de la pila. El resto de la pila te cae en el
                  pie.
              remember: [raft plans]
              tag: {en: Squashed toes, es: Dedos aplastados}
            miss:
              read:
                en: >-
                  You lean too far, and put your head out of the bubble. It is a bad place to
                  say “Aha.” The book turns out to be about drains.
                es: >-
                  Te inclinas de más y sacas la cabeza de la burbuja. Es mal sitio para decir
                  «¡Ajá!». El libro resulta ser sobre desagües.
              tag: {en: Full of pond, es: Panza llena de estanque}
            then: *judge-asked
          - id: court-eels
            try:
              en: Wrestle the eel who is prodding the bubble
              es: Luchar con la anguila que está pinchando la burbuja
            move: commit-open-violence
            full:
              read:
                en: >-
                  You reach through and tie the bailiff in a bow. The public gallery has waited
                  years for this. They applaud by opening and shutting their mouths, and the Judge
                  has to hide behind a whisker.
                es: >-
                  Sacas los brazos y haces un moño con el alguacil. El público llevaba años esperándolo.
                  Aplauden abriendo y cerrando la boca, y el juez tiene que esconderse tras un
                  bigote.
            partial:
              read:
                en: >-
                  You win, and discover that it is the kind of eel that sparks. Your hair stands
                  up. “At last,” says Her Radiance, “a relation.”
                es: >-
                  Ganas, y descubres que es de las anguilas que dan chispazos. Se te eriza el
                  pelo. «Por fin», dice Su Resplandor, «un pariente».
              tag: {en: Still tingling, es: Hormigueo}
            miss:
              read:
                en: >-
                  The eel ducks, and your fist makes a hole. Half the bubble wobbles off to the
                  ceiling. Nuo holds the pot over her head, with the water at her chin, until
                  the clerk blows a new one.
                es: >-
                  La anguila se agacha, y tu puño abre un agujero. Media burbuja se va temblando
                  hasta el techo. Nuo sostiene la olla en alto, con el agua al mentón, hasta que
                  el secretario sopla otra.
              clock: clock-low
            then: *judge-asked
          - id: court-ask
            try:
              en: Ask the Judge what he really wants
              es: Preguntarle al juez qué quiere en realidad
            move: a-simple-question
            when: [pc-pell]
            full:
              read:
                en: >-
                  You wait. The jury goes home. “The people left in such a hurry,” he says at
                  last. “I have been keeping their place. I thought that they might come back,
                  if it was all done properly.” You sweep his step for him.
                es: >-
                  Esperas. El jurado se va a casa. «La gente se fue con tanta prisa», dice al
                  fin. «Les he estado cuidando el lugar. Pensé que volverían, si todo se hacía
                  bien». Tú le barres el umbral.
              respect: npc-catfish
            miss:
              read:
                en: “I ask the questions,” he says, and asks you two hundred, mostly about legs.
                es: >-
                  «Aquí pregunto yo», dice, y te hace doscientas preguntas, casi todas sobre las
                  piernas.
              tag: {en: Aching head, es: Dolor de cabeza}
            then: *judge-asked
          - id: court-give
            try:
              en: Leave a light under the courthouse bell
              es: Dejar una luz bajo la campana del juzgado
            when: [Judge asked]
            then:
              - read:
                  en: >-
                    The frogs bring twigs. The bronze begins to tick. The Judge lays his enormous
                    cheek against it, and for a long time he does not move. “Oh,” he says. “I
                    had thought that it would be a kind of yellow.”
                  es: >-
                    Las ranas traen ramitas. El bronce empieza a crujir. El juez le arrima su
                    enorme mejilla, y pasa mucho rato sin moverse. «Ah», dice. «Yo creía que era
                    una especie de amarillo».
                remember: [lit the court, gave a light, a far light]
                plot: plot-file
                to: umbrella
              - read:
                  en: >-
                    On the way up, the fire is quiet. “Was I ever any use?” she asks. “I have
                    a feeling that I was, once.” Nuo tells her about the fever winter, as she
                    had it from the fire herself.
                  es: >-
                    De subida, la lumbre va callada. «¿Alguna vez serví de algo?», pregunta. «Tengo
                    la impresión de que sí». Nuo le cuenta el invierno de la fiebre, tal como
                    se lo oyó a ella.
          - id: court-keep
            try:
              en: Keep that winter, and lend him your hand instead
              es: Guardar ese invierno, y prestarle tu mano
            when: [Judge asked]
            then:
              read:
                en: >-
                  You hold the pot until it hurts, then reach out and press your palm between
                  his eyes. It lasts for about three seconds. “Was that it?” he says. “Could you...?
                  No. No, quite right.” He is still holding very still when you lose sight of
                  him.
                es: >-
                  Sujetas la olla hasta que duele, sacas la mano y se la pones entre los ojos.
                  Dura unos tres segundos. «¿Era eso?», dice. «¿Podrías...? No. No, claro que
                  no». Sigue muy quieto cuando lo pierdes de vista.
              remember: [kept the winter]
              respect: npc-radiance
              to: umbrella
        asks:
          - id: ask-warm
            read:
              en: “The prisoner will define warm,” says the Judge. “With an example.”
              es: «Define “tibio”», ordena el juez. «Con un ejemplo».
            examples:
              - en: A seat that someone has just left
                es: La silla que alguien acaba de dejar
              - {en: 'Bread, through the bag', es: 'El pan, a través de la bolsa'}
              - {en: A dog asleep on your feet, es: Un perro dormido en tus pies}
        leads_to:
          - to: umbrella
            unless: [Judge asked]
      - id: upstairs
        name: {en: The village that moved upstairs, es: La aldea que se mudó arriba}
        place: place-upstairs
        way_in: {en: Climb the rope ladder, es: Subir por la escala de cuerda}
        here: [npc-radiance, npc-nuo, npc-weaver]
        aim:
          en: >-
            Show what life without a hearth is like. Here they can learn how a town might float.
          es: >-
            Muestra cómo es vivir sin fogón. Aquí pueden aprender cómo hacer flotar un pueblo.
        secret:
          en: >-
            The Widow would sooner freeze than ask. The blankets come from the Inspector.
          es: >-
            La viuda prefiere helarse antes que pedir. Las mantas las manda el Inspector.
        read:
          - read:
              en: >-
                “Six years since the Inspector came,” says Widow Sumac, “and nothing will catch
                in this wet. We do not miss it.” She has not taken her eyes off the pot. Nor have
                the moths, who are letting go of the streets and starting this way.
              es: >-
                «Seis años desde que vino el Inspector», dice la viuda Zumaque, «y con esta humedad
                nada prende. No nos hace falta». No le ha quitado los ojos a la olla. Tampoco
                las polillas, que están soltando las calles y vienen hacia acá.
        close_look:
          en: Every house still has a kettle, polished, hanging over nothing.
          es: En cada casa sigue habiendo una tetera, bien pulida, colgada sobre nada.
        stalls:
          en: A boy of five points at the pot and asks what kind of animal that is.
          es: Un niño de cinco años señala la olla y pregunta qué animal es ese.
        observe:
          advantage:
            en: Moths follow the brightest thing moving.
            es: Las polillas siguen lo que más brille.
          appearance: {en: She misses it every minute., es: Le hace falta a cada minuto.}
          next:
            en: The street that you are on will unravel.
            es: La calle donde estás va a deshilacharse.
          danger:
            en: One wingbeat could blow the fire flat.
            es: Un aletazo podría tumbar la lumbre.
          control: {en: The Widow's left eyebrow., es: La ceja izquierda de la viuda.}
        questions:
          - id: upstairs-q1
            ask: {en: 'Would any other flame do?', es: '¿Serviría alguna otra llama?'}
            answer:
              en: >-
                No. A shaper's would not last, and the stove's is too young to be given away.
              es: >-
                No. Una llama moldeada no duraría, y la de la estufa es demasiado joven para regalarse.
          - id: upstairs-q2
            ask:
              en: Do they wish that they had left?
              es: ¿Se arrepienten de no haberse ido?
            answer:
              en: No. Their dead are buried right below, and they row over on birthdays.
              es: >-
                No. Sus muertos están enterrados justo abajo, y los visitan en bote por sus cumpleaños.
          - id: upstairs-q3
            ask:
              en: Would a light here be lawful?
              es: ¿Sería legal dejarles una luz?
            answer:
              en: Yes. Their old hearth is out, and a gift from a stranger counts as new.
              es: >-
                Sí. Su viejo fogón está apagado, y el regalo de un forastero cuenta como nuevo.
        approaches:
          - id: upstairs-moths
            try:
              en: Lead the moths away with a shining kettle lid
              es: Alejar a las polillas con una tapa de tetera reluciente
            move: move-with-intention
            full:
              read:
                en: >-
                  You run the high threads, flashing firelight, with a soft grey storm behind
                  you. You loop them twice round the village. By the time they settle, they have
                  spun a new street, and a spare length that the Widow gives you. Rain runs off
                  it like beads.
                es: >-
                  Corres por los hilos altos, lanzando destellos, con una suave tormenta gris
                  detrás. Les das dos vueltas a la aldea. Cuando se posan, han tejido una calle
                  nueva y un retazo que la viuda te regala. La lluvia le resbala como cuentas.
              remember: [moth silk]
            partial:
              read:
                en: >-
                  They catch you at the school, and love you. It takes the village an hour to
                  unwind you. You may keep the silk, which no water can get through.
                es: >-
                  Te alcanzan en la escuela, y te adoran. La aldea tarda una hora en desenrollarte.
                  Puedes quedarte con la seda, que no deja pasar el agua.
              remember: [moth silk]
              tag: {en: Sneezing moth dust, es: Estornudos de polilla}
            miss:
              read:
                en: >-
                  The moths know the real thing when they see it. They mob the pot, fanning it
                  with huge adoring wings. “My public,” gasps Her Radiance, flat on her back.
                es: >-
                  Las polillas saben reconocer lo auténtico. Se arremolinan sobre la olla, abanicándola
                  con sus enormes alas devotas. «Mi público», jadea Su Resplandor, tumbada de
                  espaldas.
              clock: clock-low
            then: &boy-asked
              read:
                en: >-
                  The Widow will not ask. It is a small boy who does, holding out a wet twig.
                  “I could spare the titles,” says the fire slowly. “All six hundred. I should
                  be nobody in particular.” Nuo is looking at the boy's blue fingers. This time
                  she does not say no.
                es: >-
                  La viuda no va a pedirlo. Lo pide un niño pequeño, que tiende una ramita mojada.
                  «Podría prescindir de los títulos», dice despacio la lumbre. «Los seiscientos.
                  Quedaría en una cualquiera». Nuo mira los dedos morados del niño. Esta vez no
                  dice que no.
              unless: [boy asked]
              remember: [boy asked]
          - id: upstairs-rafts
            try:
              en: Help to haul in the floating gardens
              es: Ayudar a remolcar las huertas flotantes
            move: stand-fast
            full:
              read:
                en: >-
                  You haul until the Widow is impressed, and she shows you the knots. “The law
                  only counts land,” she says. “If we had thought of rafts a year sooner, we could
                  have kept our fire.” She draws you the plans on a leaf.
                es: >-
                  Jalas hasta impresionar a la viuda, y ella te enseña los nudos. «La ley solo
                  cuenta la tierra», dice. «Si se nos ocurren las balsas un año antes, conservamos
                  nuestra lumbre». Te dibuja los planos en una hoja.
              remember: [raft plans]
              respect: npc-weaver
            partial:
              read:
                en: >-
                  An acre of cabbages drags you through the water, and you see how it is built
                  from underneath. “A town on rafts can keep any hearth that it likes,” says the
                  Widow. “We found that out too late.”
                es: >-
                  Una hectárea de repollos te arrastra por el agua, y ves desde abajo cómo está
                  armada. «Un pueblo en balsas puede quedarse con el fogón que quiera», dice la
                  viuda. «Lo supimos tarde».
              remember: [raft plans]
              tag: {en: Rope burns, es: Manos peladas por la cuerda}
            miss:
              read:
                en: >-
                  The rope gets away from you. The village's whole crop of leeks sails off down
                  the valley, where an official at the dam will wonder who let it go.
                es: >-
                  Se te escapa la cuerda. Toda la cosecha de puerros se va navegando valle abajo,
                  hasta la represa, donde un funcionario querrá saber quién la soltó.
              plot: plot-file
            then: *boy-asked
          - id: upstairs-blankets
            try:
              en: Find out where all the blankets come from
              es: Averiguar de dónde salen tantas mantas
            move: observe-carefully
            full:
              read:
                en: >-
                  They come every autumn, with no name. But each label has been written very neatly,
                  and blotted, and one says “So sorry about the colour.” It must take most of
                  an inspector's pay.
                es: >-
                  Llegan cada otoño, sin remitente. Pero cada etiqueta está escrita con mucho
                  esmero, y una dice: «Lamento muchísimo el color». Debe de costar casi todo el
                  sueldo de un inspector.
              remember: [the blankets]
            partial:
              read:
                en: >-
                  You know that neat writing on the labels: it is the Inspector's. Unluckily you
                  say so. The Widow takes off all three of hers, and makes you take off yours.
                es: >-
                  Conoces esa letra pulcra de las etiquetas: es la del Inspector. Por desgracia,
                  lo dices. La viuda se quita sus tres mantas, y te hace quitarte la tuya.
              remember: [the blankets]
              tag: {en: Shivering, es: Tiritando}
            miss:
              read:
                en: >-
                  You lift the corner of a blanket to look for a label, and there is a grandfather
                  in it. He has a stick.
                es: >-
                  Levantas la punta de una manta para buscar la etiqueta, y dentro hay un abuelo.
                  Tiene bastón.
              tag: {en: Rapped knuckles, es: Nudillos golpeados}
            then: *boy-asked
          - id: upstairs-give
            try: {en: Light the boy's twig, es: Encender la ramita del niño}
            when: [boy asked]
            then:
              - read:
                  en: >-
                    It goes from house to house, until the treetops hang with gold and every kettle
                    is screaming. The Widow takes one spoonful of hot soup, and has to go and
                    look at a wall.
                  es: >-
                    Pasa de casa en casa, hasta que las copas se llenan de oro y chillan todas
                    las teteras. La viuda toma una cucharada de sopa caliente, y tiene que irse
                    a mirar una pared.
                remember: [lit upstairs, gave a light, a far light]
                plot: plot-file
                to: umbrella
              - read:
                  en: >-
                    “Who shall we say it was from?” she calls down the ladder. The fire hunts
                    about for a while. “Just say a friend of the cook's,” she says. You go on
                    calling her Her Radiance. She thinks that it is a lovely joke.
                  es: >-
                    «¿De parte de quién decimos?», grita desde arriba. La lumbre rebusca un rato.
                    «Digan que de una amiga del cocinero». Tú la sigues llamando Su Resplandor.
                    A ella le parece una broma encantadora.
          - id: upstairs-keep
            try:
              en: Let her stay who she is, and cook them one supper
              es: Dejar que siga siendo quien es, y cocinarles una cena
            when: [boy asked]
            then:
              read:
                en: >-
                  One kettle at a time, it takes until dawn. She recites her titles throughout,
                  and the children learn the rude ones. As you leave, the boy is holding his empty
                  bowl against his chest, for as long as it stays warm.
                es: >-
                  De tetera en tetera, la cena dura hasta el alba. Ella recita sus títulos todo
                  el rato, y los niños se aprenden los más groseros. Cuando te vas, el niño aprieta
                  el tazón vacío contra el pecho, mientras le dure el calor.
              remember: [kept the titles]
              respect: npc-radiance
              to: umbrella
        asks:
          - id: ask-stay
            read:
              en: >-
                “They called us fools for staying,” says the Widow. “What would you refuse to
                leave behind?”
              es: >-
                «Nos llamaron necios por quedarnos», dice la viuda. «¿Qué te negarías tú a dejar
                atrás?»
            examples:
              - {en: 'My friends, however slow', es: 'A mis amigos, por lentos que sean'}
              - {en: The tree that I planted, es: El árbol que planté}
              - {en: Nothing that I cannot carry, es: Nada que no pueda cargar}
        leads_to:
          - to: umbrella
            unless: [boy asked]
      - id: umbrella
        name: {en: 'An umbrella, upside down', es: Un paraguas boca arriba}
        place: place-umbrella
        way_in:
          en: Sail on into the deep of the forest
          es: Seguir hacia lo hondo del bosque
        here: [npc-radiance, npc-nuo, npc-admiral]
        aim:
          en: >-
            The heart of the journey. He explains the petition, and then needs the dearest light
            of all. Give it time.
          es: >-
            El corazón del viaje. Él explica la petición, y luego necesita la luz más cara de
            todas. Dale tiempo.
        secret:
          en: >-
            He lives either way. Without a light, he will never shape air again. With one, she
            forgets Nuo.
          es: >-
            Vive en cualquier caso. Sin una luz, no volverá a moldear el aire. Con ella, la lumbre
            olvida a Nuo.
        read:
          - read:
              en: >-
                “Please do not trouble,” calls the Inspector, going under. He comes up again.
                “It is outside office hours.” He could save himself with one free hand, if he
                would let go of the case.
              es: >-
                «No se molesten, por favor», dice el Inspector, y se hunde. Vuelve a salir. «No
                es horario de oficina». Podría salvarse con una mano libre, si soltara la caja.
            brings: [npc-inspector]
        close_look:
          en: The case has sixty-two little drawers. All but one have labels.
          es: La caja tiene sesenta y dos cajoncitos. Todos llevan etiqueta, menos uno.
        stalls:
          en: “We could just keep sailing,” says Nuo. She is already untying the rope.
          es: «Podríamos seguir de largo», dice Nuo. Ya está desatando la cuerda.
        observe:
          advantage:
            en: The whirlpool slackens every few breaths.
            es: El remolino afloja cada pocos respiros.
          appearance:
            en: He is much worse than he sounds.
            es: Está mucho peor de lo que suena.
          next:
            en: The cold will reach his chest.
            es: El frío le va a llegar al pecho.
          danger:
            en: The hollow tree goes down a long way.
            es: El árbol hueco baja muchísimo.
          control: {en: 'For once, you.', es: 'Por una vez, tú.'}
        questions:
          - id: umbrella-q1
            ask: {en: 'Would any other flame do?', es: '¿Serviría alguna otra llama?'}
            answer:
              en: >-
                No. A shaper's would not last, and the stove's is too young to be given away.
              es: >-
                No. Una llama moldeada no duraría, y la de la estufa es demasiado joven para regalarse.
          - id: umbrella-q2
            ask: {en: 'Is it a trick?', es: '¿Es una trampa?'}
            answer: {en: No. He would not know how., es: No. No sabría cómo.}
          - id: umbrella-q3
            ask:
              en: Would the order end if he were gone?
              es: ¿Sin él se acabaría la orden?
            answer:
              en: No. They would send someone who reads faster.
              es: No. Mandarían a alguien que lea más rápido.
        approaches:
          - id: umbrella-dive
            try: {en: Go into the water for him, es: Meterte al agua por él}
            move: stand-fast
            unless: [Kwei aboard]
            full:
              read:
                en: >-
                  The cold is like being hit with a door. You get a fist in his collar, and kick
                  until there is deck under both of you. He tries to give you his card.
                es: >-
                  El frío es como un portazo en la cara. Lo agarras del cuello de la túnica y
                  pateas hasta que hay cubierta debajo de los dos. Él intenta darte su tarjeta.
              respect: npc-inspector
            partial:
              read:
                en: >-
                  You reach him, and the whirlpool takes you both round twice before Nuo's rope
                  lands across your face. You arrive on deck in a heap, with ice in your ears.
                es: >-
                  Lo alcanzas, y el remolino les da dos vueltas antes de que la cuerda de Nuo
                  te caiga en la cara. Llegas a cubierta de cualquier manera, con hielo en las
                  orejas.
              tag: {en: Numb with cold, es: Sin sentir las manos}
            miss:
              read:
                en: >-
                  You lose him in the black water, and lose which way is up. Then the whole forest
                  lights up. The fire is burning a week's wood in one breath, to show you both
                  the way.
                es: >-
                  Lo pierdes en el agua negra, y ya no sabes dónde es arriba. Entonces el bosque
                  entero se ilumina. La lumbre quema en un soplo la leña de una semana, para mostrarles
                  el camino a los dos.
              clock: clock-low
            then: &after-kwei-aboard
              - read:
                  en: >-
                    He lies by the pot, too ill to be discreet, and tells Nuo. “While she burns,
                    the law says that Quince Well is still in the desert. So they may not own
                    their island, or light a fire on it. There are babies. It will snow in a month.
                    Your mother held out for as long as she could.”
                  es: >-
                    Yace junto a la olla, demasiado enfermo para ser discreto, y se lo cuenta
                    a Nuo. «Mientras ella arda, la ley dice que Pozo Membrillo sigue en el desierto.
                    Así que no pueden tener su isla, ni encender fuego en ella. Hay bebés. En
                    un mes nevará. Tu madre aguantó cuanto pudo».
                hands_out: handout-law
                unless: [Kwei aboard]
                remember: [Kwei aboard]
              - read:
                  en: >-
                    “I know about the petition, dear,” the fire tells you. “It was all over
                    your face. I only did not know why.”
                  es: >-
                    «Ya sé lo de la petición, criatura», te dice la lumbre. «Se te notaba en la
                    cara. Lo que no sabía era el porqué».
                when: [hid the petition]
                unless: [Kwei aboard]
              - read:
                  en: 'No smoke on the island: so that was why.'
                  es: 'Nada de humo en la isla: conque era por eso.'
                when: [saw cold chimneys]
                unless: [Kwei aboard]
              - read:
                  en: >-
                    His breath is freezing in his chest. Without a flame of his own to carry there,
                    he will live, but never shape air again. “A light that strong would take the
                    thing that I think about most,” says the fire. She is looking at Nuo. “Oh,”
                    says Nuo. “Me.”
                  es: >-
                    El aliento se le está helando en el pecho. Sin una llama propia que llevar
                    ahí, vivirá, pero nunca más moldeará el aire. «Una luz tan fuerte se llevaría
                    aquello en lo que más pienso», dice la lumbre. Está mirando a Nuo. «Ah», dice
                    Nuo. «Yo».
                unless: [Kwei aboard]
          - id: umbrella-branch
            try:
              en: Bring a branch down across the whirlpool
              es: Derribar una rama sobre el remolino
            move: commit-open-violence
            unless: [Kwei aboard]
            full:
              read:
                en: >-
                  It falls exactly where you meant. The Admiral, whimpering, takes the Duck closer
                  to that hole than any sane sailor would, and Nuo hooks the Inspector in by his
                  sash.
                es: >-
                  Cae justo donde querías. El Almirante, gimoteando, arrima el Pato a ese agujero
                  más que cualquier marino cuerdo, y Nuo pesca al Inspector por la faja.
              respect: npc-admiral
            partial:
              read:
                en: >-
                  The branch comes down, and he washes up against it like laundry. So does a winter's
                  worth of icicles, mainly on you. You drag him aboard.
                es: >-
                  La rama cae, y él queda atorado en ella como ropa lavada. También caen los carámbanos
                  de todo un invierno, casi todos sobre ti. Lo subes a bordo.
              tag: {en: Cut by icicles, es: Cortes de carámbano}
            miss:
              read:
                en: >-
                  You fell the entire tree. The wave throws the Inspector onto the deck, with
                  a great deal of the lake, and the pot goes floating round the cabin.
                es: >-
                  Derribas el árbol entero. La ola lanza al Inspector a cubierta, junto con buena
                  parte del lago, y la olla sale flotando por el camarote.
              clock: clock-low
            then: *after-kwei-aboard
          - id: umbrella-case
            try:
              en: Swing out and take the case, to free his hands
              es: Columpiarte y tomar la caja, para liberarle las manos
            move: move-with-intention
            unless: [Kwei aboard]
            full:
              read:
                en: >-
                  You pluck it from his fingers, and he blows himself aboard with his last warm
                  breath. A drawer has slid open. It holds one cold coal, and a label: “Plum Ford.
                  Liked riddles. Mine.” There are sixty more.
                es: >-
                  Se la quitas de los dedos, y él se sopla a bordo con su último aliento tibio.
                  Se abrió un cajoncito. Contiene un carbón frío y una etiqueta: «Vado del Ciruelo.
                  Le gustaban las adivinanzas. El mío». Hay sesenta más.
              remember: [saw the coals]
              respect: npc-inspector
            partial:
              read:
                en: >-
                  You get the case, and then the tree. He crawls aboard unaided, and counts the
                  drawers before he counts his fingers. Each holds a coal from a hearth that was
                  put out. The first is his own village's.
                es: >-
                  Le atinas a la caja, y luego al árbol. Él sube a rastras, y cuenta los cajones
                  antes que sus dedos. Cada uno guarda un carbón de un fogón apagado. El primero
                  es el de su aldea.
              remember: [saw the coals]
              tag: {en: Cracked rib, es: Costilla lastimada}
            miss:
              read:
                en: >-
                  You knock it out of his hand, and it goes down the hollow tree. He lets himself
                  be pulled aboard then. “It was only some bits of coal,” he says. “From the others.
                  I had the names written down.”
                es: >-
                  Se la tiras de la mano, y se va por el árbol hueco. Entonces sí se deja subir.
                  «Eran solo unos carbones», dice. «De los otros. Tenía apuntados los nombres».
              remember: [lost the coals]
            then: *after-kwei-aboard
          - id: umbrella-awake
            try:
              en: Keep him awake by asking why he does this work
              es: Mantenerlo despierto preguntándole por qué hace este trabajo
            move: speak-honorably
            target: npc-inspector
            when: [Kwei aboard]
            full:
              read:
                en: >-
                  “I was nine when they came for ours,” he says. “The man used a bucket. She was
                  in the middle of a riddle. I thought, if it must be done, it should be somebody
                  who will wait.” He never did learn the answer.
                es: >-
                  «Yo tenía nueve años cuando vinieron por la nuestra», dice. «El hombre usó un
                  balde. Ella iba a media adivinanza. Pensé: si hay que hacerlo, que sea alguien
                  que sepa esperar». Nunca supo la respuesta.
              remember: [the riddle]
              respect: npc-inspector
            partial:
              read:
                en: >-
                  He wanders. There was a bucket, and a fire that liked riddles, and a man who
                  did not wait for the end. You hold his icy hands until your own go dead.
                es: >-
                  Desvaría. Hubo un balde, y una lumbre a la que le gustaban las adivinanzas,
                  y un hombre que no esperó al final. Le sostienes las manos heladas hasta que
                  dejas de sentir las tuyas.
              remember: [the riddle]
              tag: {en: Frozen fingers, es: Dedos helados}
            miss:
              read:
                en: >-
                  He takes you for his superior, and gives a full and accurate report of where
                  you are. A paper bird has folded itself and gone before anyone can catch it.
                es: >-
                  Te confunde con su jefatura, y rinde un informe completo y exacto de dónde estás.
                  Un pájaro de papel se dobla solo y sale volando antes de que nadie lo atrape.
              plot: plot-file
            then: *after-kwei-aboard
          - id: umbrella-give
            try:
              en: Tell Nuo that you think he should have it
              es: Decirle a Nuo que crees que él debe recibirla
            when: [Kwei aboard]
            then:
              - read:
                  en: >-
                    Nuo scrubs her nose with a mitten. “I can remember for both of us,” she says.
                    She lights the little lantern herself, and buttons it inside his coat. His
                    next breath stirs the sail.
                  es: >-
                    Nuo se restriega la nariz con un guante. «Yo puedo acordarme por las dos»,
                    dice. Ella misma enciende el farolito y se lo abotona a él bajo el abrigo.
                    Su siguiente respiro mueve la vela.
                remember: [lit Kwei, gave a light]
                respect: npc-inspector
                to: dam
              - read:
                  en: >-
                    “And who is this?” says the fire, kindly. “What a sooty child.” “I'm Nuo.
                    I look after you.” “Do you? How nice.” In the morning the Inspector has gone,
                    leaving a note. He is taking three days' sick leave, his first ever, and suggests
                    that you use them.
                  es: >-
                    «¿Y esta quién es?», dice la lumbre con dulzura. «Qué niña tan tiznada». «Soy
                    Nuo. Yo te cuido». «¿Ah, sí? Qué bien». Por la mañana el Inspector se ha ido
                    y dejó una nota. Se toma tres días por enfermedad, los primeros de su vida,
                    y sugiere que los aprovechen.
          - id: umbrella-keep
            try:
              en: Say that it is too much, and nurse him yourself
              es: Decir que es demasiado, y cuidarlo tú
            when: [Kwei aboard]
            then:
              - read:
                  en: >-
                    “Quite right,” he whispers. You rub his hands and feet until morning, and
                    he lives. At sunrise he lifts a finger to dry his hat. Nothing stirs. He tries
                    once more, and then puts the hat on wet.
                  es: >-
                    «Muy bien dicho», susurra. Le frotas manos y pies hasta la mañana, y vive.
                    Al amanecer alza un dedo para secarse el sombrero. Nada se mueve. Lo intenta
                    otra vez, y luego se pone el sombrero mojado.
                remember: [kept Nuo]
                respect: npc-nuo
                plot: plot-file
                to: dam
              - read:
                  en: >-
                    You put him ashore where the mail boat stops. The fire spends all day telling
                    Nuo about the night she was born, and her first tooth, and the time with the
                    goat. Nuo has heard it all before. She does not say so.
                  es: >-
                    Lo dejas donde para el bote del correo. La lumbre pasa el día contándole a
                    Nuo la noche en que nació, y lo de su primer diente, y lo de la cabra. Nuo
                    ya lo ha oído todo. No se lo dice.
        leads_to:
          - to: dam
            unless: [Kwei aboard]
      - id: dam
        name: {en: The top of the dam, es: Lo alto de la represa}
        place: place-dam
        way_in:
          en: Follow the current to the dam
          es: Seguir la corriente hasta la represa
        here: [npc-radiance, npc-nuo, npc-admiral]
        aim:
          en: >-
            Let her be at her lowest, and then let them hear an argument in the galley.
          es: >-
            Deja que ella toque fondo, y entonces haz que oigan una discusión en la cocina.
        secret:
          en: Nothing that she gave is gone. A light takes a few weeks to find its voice.
          es: >-
            Nada de lo que dio se perdió. Una luz tarda unas semanas en encontrar su voz.
        read:
          - read:
              en: >-
                The Inspector got out of the water, and left a damp page on your deck by way of
                thanks. It explains the petition: the town may light no fire on its island while
                the old one burns.
              es: >-
                El Inspector salió del agua, y en agradecimiento dejó en cubierta una página húmeda.
                Explica la petición: el pueblo no puede encender fuego en su isla mientras arda
                el viejo.
            unless: [handout-law]
            hands_out: handout-law
          - read:
              en: >-
                The fire has stopped eating. “My town may not be warm until I am out,” she says.
                “Very well. I have been dropping bits of myself all along the road, and they are
                gone, and it did not hurt. You might just leave the lid off tonight. It looks
                like rain.”
              es: >-
                La lumbre dejó de comer. «Mi pueblo no puede calentarse hasta que yo me apague»,
                dice. «Muy bien. He ido soltando pedazos por el camino, y ya no existen, y no
                dolió. Podrías dejarme destapada esta noche. Parece que va a llover».
        close_look:
          en: >-
            In the galley, the Admiral keeps saying “Yes, all right,” although he is alone.
          es: En la cocina, el Almirante repite «Sí, ya voy», aunque está solo.
        stalls:
          en: The first drop of rain lands on the rim of the pot. She does not flinch.
          es: La primera gota cae en el borde de la olla. Ella ni se encoge.
        observe:
          advantage:
            en: She cannot bear a story told wrong.
            es: No soporta una historia mal contada.
          appearance:
            en: She is not as ready as she says.
            es: No está tan dispuesta como dice.
          next: {en: 'Supper, and a surprise.', es: 'La cena, y una sorpresa.'}
          danger:
            en: The spillway, if the oxen sleep on.
            es: El vertedero, si los bueyes no despiertan.
          control: {en: Someone in the galley., es: Alguien en la cocina.}
        questions:
          - id: dam-q1
            ask: {en: 'Does she really want to go out?', es: '¿De verdad quiere apagarse?'}
            answer:
              en: No. She wants to see them all once more, and is ashamed of wanting it.
              es: No. Quiere verlos a todos una vez más, y le da vergüenza quererlo.
          - id: dam-q2
            ask:
              en: Would it help the town if she went out tonight?
              es: ¿Le serviría al pueblo que se apagara esta noche?
            answer:
              en: No. It only counts with the Inspector watching.
              es: No. Solo cuenta si el Inspector lo ve.
        approaches:
          - id: dam-eat
            try: {en: Coax her to eat one twig, es: Convencerla de comer una ramita}
            move: speak-honorably
            target: npc-radiance
            full:
              - read:
                  en: >-
                    You tell one of her own stories, and get it wrong on purpose. She bears it
                    for nearly a minute. “It was a goose,” she says, “and it was a Tuesday,” and
                    takes the twig, to have the strength to go on.
                  es: >-
                    Cuentas una de sus historias, y la cuentas mal a propósito. Lo aguanta casi
                    un minuto. «Era un ganso», dice, «y era martes», y toma la ramita, para tener
                    fuerzas y seguir.
                respect: npc-radiance
              - read:
                  en: >-
                    “Somebody paid me a compliment once,” she adds. “‘{ask-praise}.’ I have been
                    careful not to give that one away.”
                  es: >-
                    «Una vez me hicieron un cumplido», añade. «“{ask-praise}”. Ese me he cuidado
                    de no regalarlo».
                when: ['replied:ask-praise']
            partial:
              read:
                en: >-
                  She will eat if you will stay up with her, and not be cheerful. So you sit,
                  and are not, and one twig at a time she gets through the evening.
                es: >-
                  Comerá si te quedas con ella y no tratas de animarla. Así que te sientas, y
                  no lo intentas, y de ramita en ramita ella va pasando las horas.
              tag: {en: Heavy-hearted, es: Un peso en el pecho}
            miss:
              read:
                en: >-
                  You tell her that everything will be all right. “That is what one says to fires,”
                  she answers, “just before the bucket.” The twig lies there, not even scorched.
                es: >-
                  Le dices que todo va a salir bien. «Eso se les dice a los fuegos», contesta,
                  «justo antes del balde». La ramita se queda ahí, sin chamuscarse siquiera.
              clock: clock-low
            then: &stove-spoke
              read:
                en: >-
                  Supper is late. Down in the galley, the Admiral is having an argument, and losing
                  it. Nuo counts heads, and then counts again. Everybody else is on deck.
                es: >-
                  La cena se retrasa. Abajo, en la cocina, el Almirante está discutiendo, y va
                  perdiendo. Nuo cuenta cabezas, y vuelve a contar. Todos los demás están en cubierta.
              unless: [stove spoke]
              remember: [stove spoke]
          - id: dam-oxen
            try:
              en: Wake the stone oxen, by force if need be
              es: Despertar a los bueyes de piedra, por las malas si hace falta
            move: act-dishonorably
            full:
              read:
                en: >-
                  You remark loudly that they would make excellent gravel. Two hundred eyes grind
                  open. Shedding moss, the oxen lean into their wheels, and the ship starts down
                  the wall as gently as a cup being put on a shelf.
                es: >-
                  Comentas en voz alta que darían una grava excelente. Doscientos ojos se abren
                  rechinando. Los bueyes, soltando musgo, empujan sus ruedas, y el barco empieza
                  a bajar el muro con la suavidad de una taza que se deja en su estante.
            partial:
              read:
                en: >-
                  They wake, and they work, but they are government oxen. The Duck is weighed,
                  measured and stamped at every one of the hundred steps.
                es: >-
                  Despiertan, y trabajan, pero son bueyes del gobierno. Pesan, miden y sellan
                  al Pato en cada uno de los cien escalones.
              plot: plot-file
            miss:
              read:
                en: >-
                  One ox wakes, takes offence, and opens everything at once. The Duck does the
                  first forty steps on her skates. It is the only part of the forest that the
                  Admiral enjoys.
                es: >-
                  Un buey despierta, se ofende y lo abre todo a la vez. El Pato baja los primeros
                  cuarenta escalones patinando. Es la única parte del bosque que el Almirante
                  disfruta.
              tag: {en: Black and blue, es: Moretones por todas partes}
            then: *stove-spoke
          - id: dam-think
            try:
              en: Sit in the bow, and think about where memories go
              es: Sentarte en la proa a pensar adónde van los recuerdos
            move: meditate
            full:
              read:
                en: >-
                  A candle loses nothing by lighting another. So why does she? Unless it is less
                  like sharing, and more like posting a parcel. You think about that, and about
                  how good supper has been lately, and you turn round very slowly.
                es: >-
                  Una vela no pierde nada al encender otra. ¿Por qué ella sí? A menos que se parezca
                  más a mandar un paquete. Piensas en eso, y en lo buenas que han estado las cenas
                  últimamente, y te das vuelta muy despacio.
              remember: [guessed it]
            partial:
              read:
                en: >-
                  You are close to something, but a smell of cooking keeps getting in the way.
                  It is hours before you notice that the smell is the something.
                es: >-
                  Estás a punto de dar con algo, pero un olor a comida se te atraviesa todo el
                  tiempo. Tardas horas en notar que el algo es el olor.
              remember: [guessed it]
            miss:
              read:
                en: >-
                  You try to recall the face of your oldest friend, and it takes longer than it
                  should. You are still sitting there when Nuo comes to put a sack round your
                  shoulders.
                es: >-
                  Intentas recordar la cara de tu amistad más antigua, y tardas más de la cuenta.
                  Sigues ahí cuando Nuo viene a echarte un saco sobre los hombros.
              tag: {en: Homesick, es: Nostalgia}
            then: *stove-spoke
          - id: dam-bow
            try:
              en: Bow to the oxen, and sweep their feet
              es: Saludar a los bueyes y barrerles las patas
            move: old-neighbours
            when: [pc-pell]
            full:
              read:
                en: >-
                  Nobody has done it since they were carved. The nearest lowers his head. “We
                  were a mountain once,” he says. “They cut us up and took us all over. We are
                  still a mountain. Tell the small hot one.”
                es: >-
                  Nadie lo había hecho desde que los tallaron. El más cercano baja la cabeza.
                  «Antes éramos una montaña», dice. «Nos cortaron y nos repartieron. Seguimos
                  siendo una montaña. Díselo a la chiquita caliente».
              respect: npc-radiance
            miss:
              read:
                en: >-
                  You sweep with reverence for half an hour, and then find that this one is a
                  bollard.
                es: >-
                  Barres con devoción durante media hora, y luego descubres que ese es un poste
                  de amarre.
              tag: {en: Feeling foolish, es: Cara de vergüenza}
            then: *stove-spoke
          - id: dam-watch
            try:
              en: Challenge her to a duel, since she is giving up
              es: Retarla a duelo, ya que piensa rendirse
            move: just-you-and-me
            when: [pc-sarnai]
            full:
              read:
                en: >-
                  You draw, and salute the pot. “How dare you,” she says. “At my age.” She eats
                  the rag off your hilt, out of spite, and looks better at once.
                es: >-
                  Desenvainas y saludas a la olla. «Cómo te atreves», dice. «A mi edad». Se come
                  el trapo de tu empuñadura, por puro despecho, y enseguida tiene mejor cara.
              respect: npc-radiance
            miss:
              read:
                en: >-
                  “You win,” she says. In twenty years on the salt road, nothing has hit you so
                  hard.
                es: «Tú ganas», dice. En veinte años de camino, nada te había pegado tan fuerte.
              tag: {en: Heartsore, es: El corazón dolido}
            then: *stove-spoke
          - id: dam-stove
            try:
              en: Take the pot below, and see who is there
              es: Bajar con la olla a ver quién anda ahí
            when: [stove spoke]
            then:
              read:
                en: >-
                  You carry her down the ladder. The Admiral is standing very straight, with a
                  spoon, and there is nobody with him.
                es: >-
                  La bajas por la escalerilla. El Almirante está muy derecho, con una cuchara en
                  la mano, y no hay nadie con él.
              to: galley
        asks:
          - id: ask-gift
            read:
              en: >-
                “I have so much room now,” says the fire. “Lend me a memory of yours. A small
                one will do.”
              es: >-
                «Ahora me sobra espacio», dice la lumbre. «Préstame un recuerdo tuyo. Con uno
                chiquito basta».
            at_once: true
            examples:
              - en: Being carried to bed, pretending to be asleep
                es: Fingir que dormía para que me llevaran en brazos
              - {en: The first time that I saw snow, es: La primera vez que vi nevar}
              - {en: Stealing plums with my cousin, es: Robar ciruelas con mi prima}
        leads_to:
          - to: galley
            unless: [stove spoke]
      - id: galley
        name: {en: A late supper, es: Una cena tardía}
        place: place-dam
        way_in: {en: Go into the galley, es: Entrar en la cocina}
        here: [npc-radiance, npc-nuo, npc-admiral]
        aim:
          en: >-
            Close the second evening. Give the stove her voice exactly, and stop on the
            snowflake.
          es: >-
            Cierra la segunda velada. Dale a la estufa la misma voz que a ella, y termina con el
            copo de nieve.
        secret:
          en: The stove knows the recipe and nothing else. It does not know Nuo.
          es: La estufa sabe la receta y nada más. No conoce a Nuo.
        read:
          - read:
              en: >-
                “More ginger,” says a voice. It is grand, and old, and sure of itself, and
                it is coming from the stove. “I have been making these dumplings for seven
                hundred years, young man. More ginger.”
              es: >-
                «Más jengibre», dice una voz. Es señorial, y vieja, y muy segura, y sale de
                la estufa. «Llevo setecientos años haciendo estas empanadillas, jovencito.
                Más jengibre».
          - read:
              en: >-
                You had been wondering about those dumplings. Now you find that you are grinning
                too hard to say so.
              es: Ya sospechabas de esas empanadillas. Ahora la sonrisa no te deja ni decirlo.
            when: [guessed it]
          - read:
              en: >-
                The two flames stare. “That is my recipe,” whispers Her Radiance. “It is all
                that I know,” says the stove, “but I know it perfectly.” Nuo has begun to
                jump up and down. “It isn't gone. It just went. Whatever you give, it's all
                still somewhere!”
              es: >-
                Las dos llamas se miran. «Esa es mi receta», susurra Su Resplandor. «Es lo
                único que sé», dice la estufa, «pero lo sé a la perfección». Nuo se ha puesto
                a saltar. «No se perdió. Solo se fue. ¡Todo lo que das sigue en alguna parte!».
            remember: [met the stove]
          - read:
              en: >-
                You look back the way that you came. Far off, where the salt must be, a city
                is shining in the night sky.
              es: >-
                Miras hacia atrás. Muy lejos, por donde debe de estar la sal, una ciudad brilla
                en el cielo nocturno.
            when: [lit Almost]
          - read:
              en: >-
                High overhead, flamingos are passing in the dark. They are honking something
                slow, in three-four time.
              es: >-
                Muy arriba pasan flamencos en la oscuridad. Van graznando algo lento, que
                suena a arrullo.
            when: [lit the nursery]
          - read:
              en: >-
                “Give me that log,” says Her Radiance. “The big one. I am going to see my
                town.” Something hisses on the rim of the pot, and you think that the rain
                has come. Then one lands on your sleeve, and stays. It is snow, a month early.
              es: >-
                «Dame ese leño», dice Su Resplandor. «El grande. Voy a ir a ver a mi pueblo».
                Algo sisea en el borde de la olla, y crees que llegó la lluvia. Entonces te
                cae uno en la manga, y ahí se queda. Es un copo de nieve, con un mes de adelanto.
        close_look:
          en: The two flames lean the same way when they are pleased.
          es: Las dos llamas se inclinan hacia el mismo lado cuando están contentas.
        stalls:
          en: “They are getting cold,” say both fires at once.
          es: «Se están enfriando», dicen las dos lumbres a la vez.
        leads_to: [winds]
        ends_act: yes
      - id: winds
        name: {en: The post office of the winds, es: El correo de los vientos}
        place: place-winds
        way_in: {en: Go down to the sea, es: Bajar al mar}
        here: [npc-radiance, npc-nuo, npc-admiral, npc-postmistress]
        aim:
          en: >-
            Third evening: what will she be when she arrives? Here they can send for the lights
            that they gave.
          es: >-
            Tercera velada: ¿qué será ella cuando llegue? Aquí pueden mandar llamar a las luces
            que dieron.
        secret:
          en: >-
            Only one wind is fit to fly. It can fetch the lights or fill the sails. Sending for
            the lights opens an ending.
          es: >-
            Solo un viento puede volar. Sirve para llamar a las luces o para llenar las velas.
            Llamarlas abre un final.
        read:
          - read:
              en: >-
                You are still thinking about last night, when the ship's stove spoke up in the
                fire's own voice, and recited the lost recipe for dumplings.
              es: >-
                Sigues pensando en lo de anoche, cuando la estufa del barco habló con la voz de
                la lumbre y recitó la receta perdida de las empanadillas.
            unless: [met the stove]
          - read:
              en: >-
                Her Radiance is the size of a plum. Since she learned that every light keeps the
                memory that it took, she has been asking after them like grandchildren. She looks
                at the sea for a long time. “I have seen that before,” she says. “How could I
                have?”
              es: >-
                Su Resplandor es del tamaño de una ciruela. Desde que supo que cada luz conserva
                el recuerdo que se llevó, pregunta por ellas como por nietos. Mira el mar un largo
                rato. «Eso ya lo he visto», dice. «¿Cómo puede ser?».
          - read:
              en: >-
                “Is that child called Nuo?” says the Postmistress, and drags out a sack. “From
                her mother. The winds could never catch up.” Nuo becomes very interested in a
                seagull.
              es: >-
                «¿Esa niña se llama Nuo?», dice la jefa de correos, y saca a rastras un costal.
                «Son de su madre. Los vientos nunca la alcanzaban». A Nuo le entra un gran interés
                por una gaviota.
        close_look:
          en: >-
            Every letter in the sack has the same address: “Nuo, somewhere.” Not one has a wax
            seal, which would need a flame.
          es: >-
            Todas las cartas del costal llevan la misma dirección: «Para Nuo, donde esté». Ninguna
            tiene lacre, porque haría falta una llama.
        stalls:
          en: The harbour is freezing over, from the edges in.
          es: El puerto se va congelando, desde las orillas.
        observe:
          advantage:
            en: Winds will do anything for a wind chime.
            es: Un viento hace lo que sea por unas campanillas.
          appearance:
            en: Nuo does not care about seagulls.
            es: A Nuo no le importan las gaviotas.
          next: {en: 'Bad weather, two days out.', es: 'Mal tiempo, a dos días de aquí.'}
          danger: {en: The reef round the island., es: El arrecife que rodea la isla.}
          control:
            en: The Postmistress, and her whistle.
            es: La jefa de correos y su silbato.
        questions:
          - id: winds-q1
            ask:
              en: Can a wind find anyone, anywhere?
              es: ¿Un viento encuentra a cualquiera, donde sea?
            answer:
              en: Yes, if they have a fire. Winds go by the smoke.
              es: Sí, si tiene fuego. Los vientos se guían por el humo.
          - id: winds-q2
            ask:
              en: Could you stop here, and let the Inspector come?
              es: ¿Podrías quedarte aquí a esperar al Inspector?
            answer:
              en: No. He means to meet you on the island.
              es: No. Piensa esperarte en la isla.
        approaches:
          - id: winds-letters
            try:
              en: Get Nuo to open her mother's letters
              es: Lograr que Nuo abra las cartas de su madre
            move: speak-honorably
            target: npc-nuo
            full:
              read:
                en: >-
                  There is one for every day. She reads them on the floor, in order. Not one is
                  angry. The last just says, “Are your hands warm?” Nuo puts the whole sack aboard,
                  and asks you how to begin saying sorry.
                es: >-
                  Hay una por cada día. Las lee en el suelo, en orden. En ninguna hay enojo. La
                  última dice solamente: «¿Tienes las manos calientes?». Nuo sube el costal entero
                  a bordo, y te pregunta cómo se empieza a pedir perdón.
              remember: [read the letters]
              respect: npc-nuo
            partial:
              read:
                en: >-
                  She will not touch them, so you read them out through the cabin door. There
                  are seventy. Somewhere about the fiftieth, the door opens.
                es: >-
                  No quiere tocarlas, así que se las lees a través de la puerta del camarote.
                  Son setenta. Allá por la número cincuenta, la puerta se abre.
              remember: [read the letters]
            miss:
              read:
                en: >-
                  “I know what they say,” says Nuo, who does not. She refuses to sign for them,
                  so the Postmistress has to tell the Office that the child has been found, and
                  on which ship.
                es: >-
                  «Ya sé lo que dicen», dice Nuo, que no lo sabe. Se niega a firmar el recibo,
                  y la jefa de correos tiene que avisar a la Oficina que la niña apareció, y en
                  qué barco.
              plot: plot-file
            then: &after-one-errand
              - read:
                  en: >-
                    “Eight of mine have colds,” says the Postmistress. “You may have the little
                    one, for one errand. It can push your ship, and you will need a push. Or it
                    can carry a message.”
                  es: >-
                    «Ocho de los míos están resfriados», dice la jefa de correos. «Puedes llevarte
                    al chiquito, para un solo encargo. Puede empujar tu barco, y falta te va a
                    hacer. O puede llevar un recado».
                unless: [one errand]
                remember: [one errand]
              - read:
                  en: >-
                    “I should like to have had them all together, once,” says the fire. “My lights.
                    But one does not like to ask.”
                  es: >-
                    «Me habría gustado verlas juntas una vez», dice la lumbre. «A mis luces. Pero
                    a una le cuesta pedir».
                when: [gave a light]
                unless: [one errand]
              - read:
                  en: >-
                    “We have nobody to write to,” says the fire. “I kept it all, except the dumplings.
                    I must be the best-stocked plum in the world.”
                  es: >-
                    «No tenemos a quién escribirle», dice la lumbre. «Me lo quedé todo, menos
                    las empanadillas. Debo de ser la ciruela mejor surtida del mundo».
                unless: [gave a light, one errand]
          - id: winds-ice
            try:
              en: Break a channel through the harbour ice
              es: Abrir un canal en el hielo del puerto
            move: commit-open-violence
            full:
              read:
                en: >-
                  You split it from the quay to the harbour mouth, and free eleven fishing boats
                  along with your own. Their crews pass the hat round, and bring you a keg of
                  tar and a proper sea anchor.
                es: >-
                  Lo partes desde el muelle hasta la bocana, y liberas once pesqueros además de
                  tu barco. Las tripulaciones hacen una colecta y te traen un barril de brea y
                  un ancla de verdad.
              remember: [sound hull]
            partial:
              read:
                en: >-
                  You open a lane just wide enough, and fall in at the far end of it. The Admiral
                  throws you a rope. It is the nearest that he has ever stood to the edge.
                es: >-
                  Abres un paso justo del ancho necesario, y al final te caes en él. El Almirante
                  te lanza una cuerda. Nunca se había parado tan cerca de la orilla.
              remember: [Bek steadied]
              tag: {en: Frozen stiff, es: Ropa tiesa de hielo}
            miss:
              read:
                en: >-
                  The ice wins. The fire has to melt a way out, a yard at a time, hanging from
                  the bow. It is only afterward that anyone remembers that the ship has skates.
                es: >-
                  Gana el hielo. La lumbre tiene que derretir un paso, metro a metro, colgada
                  de la proa. Solo después alguien se acuerda de que el barco tiene patines.
              clock: clock-low
            then: *after-one-errand
          - id: winds-listen
            try:
              en: Sit in the loft and listen to the winds
              es: Sentarte en el palomar a escuchar a los vientos
            move: meditate
            full:
              read:
                en: >-
                  They gossip in their sleep. The west wind has been round the island, and mutters
                  about a turtle with a chimney, who has circled the reef for nine hundred years.
                  It also mutters just where the storm will be thinnest.
                es: >-
                  Chismean dormidos. El viento del oeste ha rodeado la isla, y murmura algo de
                  una tortuga con chimenea, que lleva novecientos años dando vueltas al arrecife.
                  También murmura por dónde será más delgada la tormenta.
              remember: [storm warning]
            partial:
              read:
                en: >-
                  You learn where the storm will be thinnest. You also catch what the north wind
                  has got.
                es: >-
                  Te enteras de por dónde será más delgada la tormenta. También se te pega lo
                  que tiene el viento del norte.
              remember: [storm warning]
              tag: {en: A streaming cold, es: Un resfriado tremendo}
            miss:
              read:
                en: >-
                  You doze off, and talk in your sleep. By evening, your plans have been delivered
                  to every address on the coast.
                es: >-
                  Te duermes, y hablas en sueños. Para la tarde, tus planes se han repartido en
                  todos los domicilios de la costa.
              plot: plot-file
            then: *after-one-errand
          - id: winds-call
            try:
              en: Send the wind to invite every light to the island
              es: Mandar al viento a invitar a todas las luces a la isla
            when: [one errand, gave a light]
            then:
              read:
                en: >-
                  Nuo writes it: “She would like to see you. Bring a pot.” The little wind reads
                  it twice, sneezes, and tumbles off inland. Nobody can tell you whether anyone
                  will come. You row out of harbour, into the snow.
                es: >-
                  Nuo lo escribe: «Ella quisiera verte. Trae olla». El vientecito lo lee dos veces,
                  estornuda y se va dando tumbos tierra adentro. Nadie sabe decirte si vendrá
                  alguien. Sales del puerto a remo, bajo la nieve.
              remember: [lights called]
              clock: clock-low
              to: storm
          - id: winds-sail
            try: {en: Put the wind in your sails, es: Poner al viento en tus velas}
            when: [one errand]
            then:
              read:
                en: >-
                  It climbs into the red sail like a cat into washing. The Duck leaps at the harbour
                  mouth. The Admiral has time to say, “On second thoughts,” and then he is at
                  sea.
                es: >-
                  Se mete en la vela roja como un gato en la ropa limpia. El Pato salta hacia
                  la bocana. El Almirante alcanza a decir: «Pensándolo bien», y ya está en el
                  mar.
              remember: [fair wind]
              to: storm
        asks:
          - id: ask-card
            read:
              en: Postcards are free today. Who gets one from you?
              es: Hoy las postales son gratis. ¿A quién le mandas una?
            examples:
              - en: My sister, who said I would not last a week
                es: A mi hermana, que no me daba ni una semana
              - {en: My old teacher, es: A mi viejo maestro}
              - {en: 'Myself, for later', es: 'A mí, para después'}
        leads_to:
          - to: storm
            unless: [one errand]
      - id: storm
        name: {en: Real water, es: Agua de verdad}
        place: place-storm
        way_in: {en: Put out to sea, es: Hacerse a la mar}
        here: [npc-radiance, npc-nuo, npc-admiral]
        aim:
          en: >-
            The big action scene. Let every gift from the road be of use, and give the Admiral
            his moment.
          es: >-
            La gran escena de acción. Que sirva cada regalo del camino, y que el Almirante tenga
            su momento.
        secret:
          en: A wave is only a dune that moves. He already knows how to do this.
          es: Una ola no es más que una duna que se mueve. Él ya sabe hacer esto.
        read:
          - read:
              en: >-
                Lightning shows you the rain barge of the Office of Hearths, towing a thundercloud
                on a chain. Nobody aboard it is courteous. It swings the cloud over you like a
                bucket.
              es: >-
                Un relámpago te muestra la barcaza de la Oficina de Fogones, que remolca un nubarrón
                con una cadena. A bordo nadie es cortés. Te vuelcan la nube encima como un balde.
            when: [barge sent]
            clock: clock-low
            place_tag: {en: A thundercloud on a chain, es: Un nubarrón encadenado}
          - read:
              en: The seams that you paid for in cold and bruises are holding.
              es: Las junturas que tanto trabajo te costaron están aguantando.
            when: [sound hull]
          - read:
              en: The tired old seams open, and the firewood goes floating out of the cabin.
              es: Las viejas junturas se abren, y la leña sale flotando del camarote.
            unless: [sound hull, fair wind]
            clock: clock-low
          - read:
              en: The little wind digs in its heels and keeps your bow to the waves.
              es: El vientecito clava los talones y te mantiene la proa contra las olas.
            when: [fair wind]
        close_look:
          en: The foam on the back of each wave is flat and white, just like salt.
          es: La espuma del lomo de cada ola es plana y blanca, igualita a la sal.
        stalls:
          en: Lightning strikes the mast. “Mother?” says the fire. It does not answer.
          es: Cae un rayo en el mástil. «¿Mamá?», dice la lumbre. El rayo no contesta.
        observe:
          advantage:
            en: The Duck still has her skates.
            es: El Pato conserva sus patines.
          appearance:
            en: The lull. There is a bigger one behind it.
            es: La calma. Detrás viene una más grande.
          next:
            en: One wave, taller than the mast.
            es: Una ola más alta que el mástil.
          danger: {en: Whatever is not tied down., es: Todo lo que no esté amarrado.}
          control:
            en: The Admiral, if he opens his eyes.
            es: El Almirante, si abre los ojos.
        questions:
          - id: storm-q1
            ask: {en: 'Can you turn back?', es: '¿Se puede regresar?'}
            answer:
              en: No. The island is nearer than the land now.
              es: No. La isla ya queda más cerca que la costa.
          - id: storm-q2
            ask: {en: 'Does the lightning know her?', es: '¿El rayo la conoce?'}
            answer:
              en: No. It has never seen her before in its life.
              es: No. No la ha visto en su vida.
        approaches:
          - id: storm-shield
            try:
              en: Curl round the pot, and take the sea on your back
              es: Enroscarte sobre la olla y recibir el mar en la espalda
            move: stand-fast
            unless: [wrapped in silk]
            full:
              read:
                en: >-
                  Wave after wave breaks on you. In the small bright room between your arms, the
                  fire talks steadily about nothing. It takes you hours to see that she has been
                  keeping you from going out.
                es: >-
                  Ola tras ola rompe sobre ti. En el cuartito de luz que hay entre tus brazos,
                  la lumbre habla sin parar de cualquier cosa. Tardas horas en entender que es
                  ella quien cuida que no te apagues.
              respect: npc-radiance
            partial:
              read:
                en: Not a drop gets past you. A barrel does not get past you either.
                es: No se te cuela ni una gota. Tampoco se te cuela un barril.
              tag: {en: A wrenched back, es: Espalda torcida}
            miss:
              read:
                en: >-
                  The deck drops away, and the pot leaves your arms. You catch it by the handle,
                  over the side, with a cupful of sea in it. Something at the bottom says a word
                  that Nuo is not supposed to know.
                es: >-
                  La cubierta se hunde, y la olla se te va de los brazos. La pescas por el asa,
                  fuera de la borda, con una taza de mar dentro. Algo en el fondo dice una palabra
                  que Nuo no debería conocer.
              clock: clock-low
            then: &great-wave
              read:
                en: >-
                  Far ahead, the horizon has begun to rise. It is all one wave, smooth and white
                  with foam, and it is taking its time. “I can't,” says the Admiral. “I'm not
                  a real one. Somebody take it.” He holds out the tiller.
                es: >-
                  A lo lejos, el horizonte ha empezado a subir. Es una sola ola, lisa y blanca
                  de espuma, y viene sin prisa. «No puedo», dice el Almirante. «No soy de verdad.
                  Que alguien lo tome». Te ofrece el timón.
              unless: [great wave]
              remember: [great wave]
          - id: storm-aloft
            try:
              en: Go aloft and cut the tangled sail free
              es: Subir al mástil a soltar la vela enredada
            move: move-with-intention
            full:
              read:
                en: >-
                  You go up while the mast is lying nearly flat, which makes it more of a stroll.
                  One cut, and the ship shakes herself upright. From the top you see a low brown
                  spark, a long way ahead.
                es: >-
                  Subes cuando el mástil está casi acostado, así que es más bien un paseo. Un
                  tajo, y el barco se sacude y se endereza. Desde arriba ves una chispa baja y
                  parda, muy adelante.
            partial:
              read:
                en: >-
                  The sail comes free and takes you with it. You fly behind the ship for some
                  time, like a flag, until Nuo winds you in.
                es: >-
                  La vela se suelta y te lleva con ella. Vuelas un rato detrás del barco, como
                  una bandera, hasta que Nuo te recoge.
              tag: {en: Wrung out, es: Sin fuerzas}
            miss:
              - read:
                  en: >-
                    You cut the wrong rope. The boom sweeps the deck and takes the roof off the
                    cabin, and the sea looks in on everything.
                  es: >-
                    Cortas la cuerda equivocada. La botavara barre la cubierta y le arranca el
                    techo al camarote, y el mar se asoma a mirarlo todo.
                clock: clock-low
              - read:
                  en: >-
                    Nuo's book comes out of it as a grey brick. She holds it, and does not say
                    a thing.
                  es: >-
                    El libro de Nuo queda hecho un ladrillo gris. Ella lo sostiene, y no dice
                    nada.
                when: [the book]
                unless: [wrapped in silk]
                remember: [book ruined]
            then: *great-wave
          - id: storm-read
            try:
              en: Watch the waves for a way through
              es: Buscar un paso entre las olas
            move: observe-carefully
            full:
              read:
                en: >-
                  They come in families, six small and one large. You call the count, and the
                  ship begins to step between them like someone crossing a crowded room.
                es: >-
                  Vienen por familias: seis chicas y una grande. Cantas la cuenta, y el barco
                  empieza a pasar entre ellas como quien cruza un salón lleno.
              respect: npc-admiral
            partial:
              read:
                en: >-
                  You find the pattern, by staring at the sea go up and down for an hour. You
                  call the turns from the rail, between other business.
                es: >-
                  Das con el ritmo, tras una hora de ver el mar subir y bajar. Cantas los virajes
                  desde la borda, entre una cosa y otra.
              tag: {en: Seasick, es: Mareo}
            miss:
              read:
                en: >-
                  “That is the worst of it over,” you announce. You will be reminded of this for
                  the rest of your life.
                es: «Ya pasó lo peor», anuncias. Te lo van a recordar el resto de tu vida.
              tag: {en: Half drowned, es: Medio mar en los pulmones}
            then: *great-wave
          - id: storm-eyes
            try:
              en: Get the Admiral to open his eyes
              es: Lograr que el Almirante abra los ojos
            move: speak-honorably
            target: npc-admiral
            unless: [Bek steadied]
            full:
              read:
                en: >-
                  You remind him who brought this ship across the salt, and down a mountain, and
                  through a forest. “That was me, wasn't it?” he says. He is still green, but
                  he is listening to you now.
                es: >-
                  Le recuerdas quién llevó este barco por la sal y montaña abajo, y lo sacó entero
                  de un bosque. «Fui yo, ¿verdad?», dice. Sigue verde, pero ahora te escucha.
              remember: [Bek steadied]
            partial:
              read:
                en: >-
                  He will look if you hold his hand. He has a grip like a vice, and keeps it for
                  the rest of the night.
                es: >-
                  Mirará si le das la mano. Aprieta como una prensa, y no te suelta en toda la
                  noche.
              remember: [Bek steadied]
              tag: {en: A crushed hand, es: Una mano triturada}
            miss:
              read:
                en: >-
                  He opens them, sees the sea, and shuts them much harder. The ship turns sideways
                  while he does it.
                es: >-
                  Los abre, ve el mar y los cierra mucho más fuerte. Entretanto, el barco se pone
                  de costado.
              place_tag: {en: Water over the deck, es: Agua en la cubierta}
            then: *great-wave
          - id: storm-mast
            try: {en: Catch the mast as it falls, es: Atrapar el mástil cuando cae}
            move: hold-up-the-roof
            when: [pc-dorje]
            full:
              read:
                en: >-
                  It snaps at the foot, and you take it on your shoulder. For the rest of the
                  night you are part of the ship. You have some remarks to make about whoever
                  built the other parts.
                es: >-
                  Se quiebra por la base, y lo recibes en el hombro. El resto de la noche eres
                  parte del barco. Tienes un par de cosas que decir de quien construyó las demás
                  partes.
              respect: npc-admiral
            miss:
              read:
                en: >-
                  You catch it beautifully. It is the deck that gives way. You hold the mast up
                  from inside the cabin, standing in the onions.
                es: >-
                  Lo atrapas de maravilla. La que cede es la cubierta. Sostienes el mástil desde
                  el camarote, de pie entre las cebollas.
              tag: {en: Splinters, es: Astillas}
            then: *great-wave
          - id: storm-key
            try:
              en: Hang the key of Almost on the mast
              es: Colgar del mástil la llave de Casi
            when: [key of Almost]
            then:
              - read:
                  en: >-
                    The ship now appears to be a little to the left. The lightning strikes there,
                    again and again, with growing annoyance.
                  es: >-
                    Ahora el barco parece estar un poco más a la izquierda. Los rayos caen ahí,
                    una y otra vez, cada vez más molestos.
                place_tag: {en: A little to the left, es: Un poco a la izquierda}
              - *great-wave
          - id: storm-silk
            try:
              en: Wrap what matters in the moth silk
              es: Envolver lo importante en la seda de polilla
            when: [moth silk]
            then:
              - read:
                  en: >-
                    You make a tent of it, and put in the pot, the firewood and Nuo. It glows
                    like a paper lantern. From inside comes the sound of someone complaining that
                    it is stuffy.
                  es: >-
                    Haces con ella una carpa, y metes la olla, la leña y a Nuo. Brilla como un
                    farol de papel. De dentro sale la voz de alguien que se queja del encierro.
                remember: [wrapped in silk]
              - *great-wave
          - id: storm-thin
            try:
              en: Steer for where the winds said that it was thinnest
              es: Poner rumbo a donde los vientos dijeron que amainaba
            when: [storm warning]
            then:
              - read:
                  en: >-
                    It is just where they said: a crooked lane of stars, with the storm standing
                    up on both sides. You get an hour in which to bail.
                  es: >-
                    Está justo donde dijeron: un callejón torcido de estrellas, con la tormenta
                    de pie a ambos lados. Ganas una hora para achicar.
                place_tag: {en: A lane of stars, es: Un callejón de estrellas}
              - *great-wave
          - id: storm-salt
            try:
              en: Tell him that it is only salt, with some water in it
              es: Decirle que es solo sal, con un poco de agua
            when: [great wave, Bek steadied]
            then:
              - read:
                  en: >-
                    He opens one eye. “So it is,” he says. He drops the skates, and takes the
                    Duck across the face of that wave on one blade, singing, with the crest curling
                    over his hat. No ship has ever done it. Afterward he is sick, like any admiral.
                  es: >-
                    Abre un ojo. «Pues sí», dice. Baja los patines y cruza la cara de esa ola
                    sobre una sola cuchilla, cantando, con la cresta rizándose sobre su sombrero.
                    Ningún barco lo había hecho. Después vomita, como cualquier almirante.
                remember: [true admiral]
                keeps_oath: npc-admiral
                respect: npc-admiral
                to: turtle
              - read:
                  en: >-
                    “I kept thinking of what scares you,” he says. “‘{ask-fear}.’ And you still
                    get up in the morning.”
                  es: >-
                    «Pensaba en lo que te da miedo a ti», dice. «“{ask-fear}”. Y aun así te levantas
                    cada mañana».
                when: ['replied:ask-fear']
          - id: storm-take
            try: {en: Take the tiller yourself, es: Tomar el timón tú}
            when: [great wave]
            then:
              - read:
                  en: >-
                    You point her at it and hold on. The Duck goes up, and up, and through. When
                    you can see again, the tiller has broken off in your hands, and the Admiral
                    is bailing with his hat. He does not put it back on.
                  es: >-
                    Apuntas hacia ella y te aferras. El Pato sube, y sube, y la atraviesa. Cuando
                    vuelves a ver, el timón se te partió en las manos, y el Almirante achica con
                    el sombrero. No vuelve a ponérselo.
                remember: [hat off]
                keeps_oath: npc-admiral
                to: turtle
              - read:
                  en: >-
                    The pot should be full of sea. But a ball of still air is sitting over it,
                    and far above you a man with an umbrella is looking the other way.
                  es: >-
                    La olla debería estar llena de mar. Pero la cubre una bola de aire quieto,
                    y muy arriba un hombre con paraguas mira hacia otro lado.
                when: [lit Kwei]
              - read:
                  en: >-
                    There is an inch of sea in the pot. She is standing on a twig in the middle
                    of it.
                  es: >-
                    Hay un dedo de mar en la olla. Ella está parada en el centro, sobre una ramita.
                unless: [lit Kwei, wrapped in silk]
                clock: clock-low
        leads_to:
          - to: turtle
            unless: [great wave]
      - id: turtle
        name: {en: The smokehouse on the turtle, es: El ahumadero de la tortuga}
        place: place-turtle
        way_in: {en: Drift until morning, es: Ir a la deriva hasta la mañana}
        here: [npc-radiance, npc-nuo, npc-admiral, npc-smoky]
        aim:
          en: >-
            She was a given light herself. Old Smoky explains how a fire can be put together again,
            and what is lost.
          es: >-
            Ella misma fue una luz regalada. La Humosa explica cómo se vuelve a armar un fuego,
            y qué se pierde.
        secret:
          en: >-
            The way through the reef is the memory that she was lit with. Fresh coals from here
            cure her if she burns blue.
          es: >-
            El paso del arrecife es el recuerdo con que la encendieron. Unas brasas de aquí la
            curan si arde azul.
        read:
          - read:
              en: >-
                In the shed lives a low brown fire, fed by gulls. She squints into the pot. “Well,
                if it isn't Smut,” she says. “I gave you to a girl who was off to dig a well.
                Haven't you got small.” “There is some mistake,” says Her Radiance. “I was born
                of lightning.”
              es: >-
                En el cobertizo vive una lumbre baja y parda, que alimentan las gaviotas. Se asoma
                a la olla. «Pero si es Tiznita», dice. «Te regalé a una muchacha que se iba a
                cavar un pozo. Qué chiquita estás». «Debe de haber un error», dice Su Resplandor.
                «Yo nací de un rayo».
        close_look:
          en: >-
            The turtle has worn a groove in the sea floor. At one white rock she always slows,
            and then goes on.
          es: >-
            La tortuga ha abierto un surco en el fondo. Ante cierta roca blanca siempre frena,
            y luego sigue.
        stalls:
          en: The turtle sighs, and begins another lap.
          es: La tortuga suspira y empieza otra vuelta.
        observe:
          advantage:
            en: Her Radiance knows something that she does not understand.
            es: Su Resplandor sabe algo que no entiende.
          appearance: {en: The lightning story., es: El cuento del rayo.}
          next:
            en: They will both want the last word.
            es: Las dos querrán la última palabra.
          danger:
            en: The reef, at any other spot.
            es: El arrecife, por cualquier otro lado.
          control:
            en: The gulls believe that they are.
            es: Las gaviotas creen que ellas.
        questions:
          - id: turtle-q1
            ask: {en: 'Is she really the mother?', es: '¿De verdad es la madre?'}
            answer:
              en: Yes. They crackle in exactly the same way when annoyed.
              es: Sí. Crepitan igualito cuando se enojan.
          - id: turtle-q2
            ask:
              en: Is she sorry that she gave that light?
              es: ¿Se arrepiente de haber dado esa luz?
            answer:
              en: No. It cost her the way home, but the girl was cold.
              es: No. Le costó el camino a casa, pero la muchacha tenía frío.
        approaches:
          - id: turtle-peace
            try:
              en: Make peace between mother and daughter
              es: Poner paz entre madre e hija
            move: speak-honorably
            target: npc-smoky
            full:
              read:
                en: >-
                  You tell Old Smoky what became of her spark: a town, and nine hundred years
                  of suppers. She is silent. Then she rolls three of her own coals into the pot.
                  “You're thin,” she says. Her Radiance goes gold all over.
                es: >-
                  Le cuentas a la Humosa en qué acabó su chispa: un pueblo, y novecientos años
                  de cenas. Se queda callada. Luego hace rodar tres de sus brasas dentro de la
                  olla. «Estás flaca», dice. Su Resplandor se pone toda dorada.
              remember: [fresh coals]
              respect: npc-smoky
            partial:
              read:
                en: >-
                  It takes two hours, in thick smoke, carrying messages between fires who are
                  a yard apart. It ends with three fat coals for the pot, and a fine gold flame.
                  You will smell of herring until spring.
                es: >-
                  Te lleva dos horas, entre el humo, pasar recados entre dos lumbres que están
                  a un metro. Todo acaba en tres buenas brasas para la olla y una hermosa llama
                  dorada. Olerás a arenque hasta la primavera.
              remember: [fresh coals]
              tag: {en: Smells of kipper, es: Olor a arenque}
            miss:
              read:
                en: >-
                  You mention the lightning. Old Smoky laughs until fish fall off the rafters.
                  Her Radiance, spitting, will not accept so much as a twig from that person.
                es: >-
                  Mencionas lo del rayo. La Humosa se ríe hasta que caen pescados de las vigas.
                  Su Resplandor, echando chispas, se niega a aceptarle ni una ramita a esa señora.
              clock: clock-low
            then: &after-way-remembered
              - read:
                  en: >-
                    “You took the way home with you,” says Old Smoky. “We've been going round
                    ever since.” “White rock on the left,” says Her Radiance slowly, “and go in
                    on the eighth wave. Oh. I thought that it was poetry.”
                  es: >-
                    «Te llevaste el camino a casa», dice la Humosa. «Desde entonces damos vueltas».
                    «La roca blanca a la izquierda», dice despacio Su Resplandor, «y se entra
                    con la octava ola. Ah. Yo creía que era poesía».
                unless: [way remembered]
                remember: [way remembered]
              - read:
                  en: >-
                    It is the scrap that you found at the very bottom of her, out on the salt,
                    on the first morning.
                  es: >-
                    Es el retazo que le encontraste muy al fondo, allá en la sal, la primera mañana.
                when: [eighth wave]
                unless: [way remembered]
              - read:
                  en: >-
                    Nuo asks whether lights can be put back. “Only on cold ashes,” says Old Smoky.
                    “She'd have to go right out. Then pour them together, and up she comes, with
                    whatever she gave away. What she kept, she loses.”
                  es: >-
                    Nuo pregunta si las luces se pueden devolver. «Solo sobre ceniza fría», dice
                    la Humosa. «Tendría que apagarse del todo. Luego se juntan, y ahí la tienes,
                    con todo lo que regaló. Lo que se guardó, lo pierde».
                unless: [way remembered]
          - id: turtle-eye
            try:
              en: Climb down and look the turtle in the eye
              es: Bajar a mirar a la tortuga a los ojos
            move: meditate
            full:
              read:
                en: >-
                  It is like looking down a well. You see a warm lagoon, and a beach, and eggs
                  that she has been waiting nine hundred years to lay. You rest your forehead
                  on hers. She will carry you wherever you like.
                es: >-
                  Es como asomarse a un pozo. Ves una laguna tibia, y una playa, y unos huevos
                  que lleva novecientos años esperando poner. Apoyas la frente en la suya. Te
                  llevará adonde quieras.
              remember: [turtle friend]
            partial:
              read:
                en: >-
                  You understand that she has eggs to lay, on one beach only, and is too polite
                  to mention it. The feeling is nine hundred years wide, and some of it stays
                  in you.
                es: >-
                  Entiendes que tiene huevos que poner, en una sola playa, y que es demasiado
                  educada para mencionarlo. El sentimiento mide novecientos años, y un poco se
                  te queda dentro.
              remember: [turtle friend]
              tag: {en: Slow and sad, es: Una tristeza lenta}
            miss:
              read:
                en: >-
                  She blinks. It takes a full minute, and your sleeve is caught in it for most
                  of that time.
                es: >-
                  Ella parpadea. Tarda un minuto entero, y casi todo ese tiempo tienes la manga
                  atrapada.
            then: *after-way-remembered
          - id: turtle-flue
            try:
              en: Clear out her chimney, as a present
              es: Limpiarle la chimenea, de regalo
            move: stand-fast
            full:
              read:
                en: >-
                  You bring down three thousand years of soot and an anchor. Old Smoky takes her
                  first deep breath since the invention of the net. She pays in coals, the best
                  that she has, and Her Radiance settles on them, gold as a yolk.
                es: >-
                  Sacas tres mil años de hollín y un ancla. La Humosa respira hondo por primera
                  vez desde que se inventó la red. Paga con sus mejores brasas, y Su Resplandor
                  se acomoda en ellas, dorada como una yema.
              remember: [fresh coals]
            partial:
              read:
                en: >-
                  You clear it, mostly by getting stuck and being pulled out. Old Smoky is so
                  entertained that she tips you a scoop of coals for the pot. The flame comes
                  up gold.
                es: >-
                  La destapas, más que nada atorándote y dejando que te saquen. La Humosa se divierte
                  tanto que te da de propina una pala de brasas para la olla. La llama sube dorada.
              remember: [fresh coals]
              tag: {en: Soot in the lungs, es: Hollín en los pulmones}
            miss:
              read:
                en: >-
                  There is a gull's nest in it, and the gull is at home. The chimney stays as
                  it was. You do not.
                es: >-
                  Dentro hay un nido de gaviota, y la gaviota está en casa. La chimenea queda
                  como estaba. Tú no.
              tag: {en: Pecked on the nose, es: Un picotazo en la nariz}
            then: *after-way-remembered
          - id: turtle-deep
            try:
              en: Dive, and feel along the reef for the gap
              es: Bucear y buscar a tientas el paso del arrecife
            move: one-long-breath
            when: [pc-ilu]
            full:
              read:
                en: >-
                  Home water at last. Down by a white rock you find a gate in the current, which
                  opens and shuts to some count of its own. You bring up a herring for the shed,
                  as one does when visiting.
                es: >-
                  Por fin agua de la tuya. Junto a una roca blanca hallas una puerta en la corriente,
                  que se abre y se cierra según su propia cuenta. Subes un arenque para el cobertizo,
                  como se hace al ir de visita.
              respect: npc-smoky
            miss:
              read:
                en: >-
                  The reef chews you a little and spits you out. You come up bleeding, and grinning
                  like a fool. It is still the sea.
                es: >-
                  El arrecife te mastica un poco y te escupe. Sales con sangre y con sonrisa de
                  boba. Sigue siendo el mar.
              tag: {en: Coral cuts, es: Cortes de coral}
            then: *after-way-remembered
          - id: turtle-give
            try:
              en: Hang a light on the turtle's brow, so that she always knows the way
              es: Colgarle una luz en la frente a la tortuga, para que siempre sepa el camino
            when: [way remembered]
            then:
              read:
                en: >-
                  It is the oldest thing that she has, and she hands it over like a borrowed dish.
                  The turtle takes the Duck on her back, and counts. On the eighth wave the reef
                  opens, and you ride into the lagoon on nine hundred years of homesickness.
                es: >-
                  Es lo más viejo que tiene, y lo entrega como quien devuelve un plato prestado.
                  La tortuga se echa el Pato al lomo y cuenta. Con la octava ola se abre el arrecife,
                  y entras a la laguna a lomos de novecientos años de nostalgia.
              remember: [lit the turtle]
              respect: npc-smoky
              to: island
          - id: turtle-keep
            try:
              en: Keep her first memory, and call out the way
              es: Guardar su primer recuerdo, e ir cantando el camino
            when: [way remembered]
            then:
              read:
                en: >-
                  The Duck shoots the gap on the eighth wave. But words will not stay in a fire,
                  or a turtle, and by the time the big flippers reach the rock they have lost
                  count. “Never mind, Smut,” calls Old Smoky. “Wrap up warm.” They start another
                  lap.
                es: >-
                  El Pato cruza el paso con la octava ola. Pero a esas dos las palabras no se
                  les quedan, y al llegar a la roca ya perdieron la cuenta. «No importa, Tiznita»,
                  grita la Humosa. «Abrígate». Y empiezan otra vuelta.
              remember: [kept the way]
              to: island
        asks:
          - id: ask-smut
            read:
              en: >-
                “Smut,” mutters Her Radiance. “What did they call you, when you were too small
                to stop them?”
              es: >-
                «Tiznita», masculla Su Resplandor. «¿A ti cómo te decían, cuando no podías impedirlo?»
            examples:
              - {en: Dumpling, es: Bolita}
              - {en: Little Thunder, es: Truenito}
              - {en: I will never tell, es: Jamás lo diré}
        leads_to:
          - to: island
            unless: [way remembered]
      - id: island
        name: {en: Forty cold chimneys, es: Cuarenta chimeneas frías}
        place: place-island
        way_in: {en: Cross the lagoon, es: Cruzar la laguna}
        here: [npc-radiance, npc-nuo, npc-admiral, npc-keeper, npc-inspector]
        aim:
          en: >-
            Everyone wants the same thing. Let them try each way out, and then let the players
            choose an ending.
          es: >-
            Todos quieren lo mismo. Deja que prueben cada salida, y que luego los jugadores elijan
            un final.
        secret:
          en: >-
            She can be shared out or put out in any case. Rafts, a lamp's licence and the lights'
            return must each be earned.
          es: >-
            Repartirla o apagarla siempre es posible. Las balsas, la licencia de lámpara y el
            regreso de las luces hay que ganárselos.
        read:
          - read:
              en: >-
                You set the pot down at the Keeper's door. What is in it is no bigger than a bean.
                “Anzu,” it says, “you look dreadful. You did perfectly right. Is that the new
                baby?” And the Keeper sits down in the snow and howls.
              es: >-
                Dejas la olla ante la puerta de la guardiana. Lo que hay dentro no es mayor que
                un frijol. «Anzu», dice, «qué mala cara tienes. Hiciste muy bien. ¿Ese es el bebé
                nuevo?». Y la guardiana se sienta en la nieve y llora a gritos.
            keeps_oath: npc-nuo
          - read:
              en: >-
                The Inspector is waiting in the square. His coat is talking. “Has she had her
                breakfast?” it demands. “That is my Nuo. Look how she has grown.”
              es: >-
                El Inspector espera en la plaza. Su abrigo está hablando. «¿Ya desayunó?», exige
                saber. «Esa es mi Nuo. Miren cuánto ha crecido».
            when: [lit Kwei]
          - read:
              en: >-
                The Inspector is waiting in the square, leaning on his umbrella. The mail boat
                hoisted him over the reef in a basket. He bows to you without any bitterness.
              es: >-
                El Inspector espera en la plaza, apoyado en su paraguas. El bote del correo lo
                pasó sobre el arrecife en una canasta. Te saluda sin ningún rencor.
            unless: [lit Kwei]
          - unless: [burning blue]
            remember: [strong enough]
          - when: [fresh coals]
            remember: [strong enough]
        close_look:
          en: Behind every house is a woodpile, cut to the length that she likes.
          es: >-
            Detrás de cada casa hay una pila de leña, cortada del largo que a ella le gusta.
        stalls:
          en: The baby coughs. Everyone pretends not to have heard.
          es: El bebé tose. Todos fingen no haber oído.
        observe:
          advantage:
            en: He is longing for a good objection.
            es: Él se muere por una buena objeción.
          appearance:
            en: Nobody here has stopped loving her.
            es: Aquí nadie ha dejado de quererla.
          next:
            en: Sunset, and the coldest night yet.
            es: El ocaso, y la noche más fría hasta ahora.
          danger: {en: Putting it off for one more day., es: Dejarlo para otro día.}
          control: {en: She is going to ask you., es: Ella te lo va a preguntar a ti.}
        questions:
          - id: island-q1
            ask:
              en: Can the town last another night with no fire?
              es: ¿El pueblo aguanta otra noche sin fuego?
            answer:
              en: No. The oldest and the youngest cannot.
              es: No. Los más viejos y los más chicos, no.
          - id: island-q2
            ask:
              en: Could she light forty stoves, and then be poured back?
              es: ¿Podría encender cuarenta estufas, y luego volver a juntarse?
            answer:
              en: >-
                No. From the town's own stoves she would be the old hearth again. Only strangers'
                lights count as new.
              es: >-
                No. Saliendo de las estufas del pueblo sería otra vez el viejo fogón. Solo las
                luces de forasteros cuentan como nuevas.
        approaches:
          - id: island-nuo
            try:
              en: Walk Nuo the last ten steps to her mother
              es: Acompañar a Nuo los últimos diez pasos hasta su madre
            move: stand-fast
            unless: [mind made up]
            full:
              - read:
                  en: >-
                    She has crossed a desert and a sea, and she cannot do this bit. You take one
                    step, and wait, and take another. At the sixth she lets go of your hand and
                    runs.
                  es: >-
                    Cruzó un desierto y un mar, y con este tramo no puede. Das un paso, esperas,
                    das otro. Al sexto te suelta la mano y corre.
                respect: npc-keeper
              - read:
                  en: “They're warm,” she says into her mother's coat. “My hands. You asked.”
                  es: >-
                    «Sí están calientes», dice contra el abrigo de su madre. «Mis manos. Tú preguntaste».
                when: [read the letters]
            partial:
              read:
                en: >-
                  They both start shouting at the fifth step, with you in between. It goes on
                  until they are hugging, still with you in between.
                es: >-
                  Al quinto paso se ponen a gritar las dos, contigo en medio. Siguen hasta que
                  se están abrazando, todavía contigo en medio.
            miss:
              read:
                en: >-
                  Nuo bolts, and hides under the ship. Her mother does not chase her. She sits
                  down by the skate, in the snow, and after a time a mitten comes out and takes
                  hold of her hem.
                es: >-
                  Nuo sale corriendo y se esconde bajo el barco. Su madre no la persigue. Se sienta
                  junto al patín, en la nieve, y al rato asoma un guante que se le agarra del
                  ruedo.
            then: &after-asked-to-choose
              - &asked-to-choose
                read:
                  en: >-
                    The sun is going. “I could go out properly, and let them start fresh,” says
                    the fire. “Or there is just enough of me for forty lights, and then I should
                    be out anyway. I have never been able to choose a hat. You carried me. You
                    say where I am put down.”
                  es: >-
                    El sol se va. «Podría apagarme como es debido, y que empiecen de nuevo», dice
                    la lumbre. «O bien alcanzo justo para cuarenta luces, y quedaría apagada de
                    todos modos. Nunca he sabido decidirme. Tú me trajiste. Di tú dónde me dejas».
                unless: [asked to choose]
                remember: [asked to choose]
              - &lights-called
                read:
                  en: >-
                    Nuo keeps looking out to sea, where you sent for the lights. There is nothing
                    there yet. They could only be poured onto cold ashes, and she would lose all
                    that she has kept.
                  es: >-
                    Nuo no deja de mirar el mar, por si llegan las luces que mandaste llamar.
                    Todavía no se ve nada. Solo podrían verterse sobre ceniza fría, y ella perdería
                    todo lo que se guardó.
                when: [lights called, a far light]
                unless: [asked to choose]
              - &lights-called-2
                read:
                  en: >-
                    The Inspector has your invitation in his hatband, and he has brought a pot.
                    His light could only be poured onto cold ashes, and she would lose all that
                    she has kept.
                  es: >-
                    El Inspector lleva tu invitación en la cinta del sombrero, y trajo olla. Su
                    luz solo podría verterse sobre ceniza fría, y ella perdería todo lo que se
                    guardó.
                when: [lights called]
                unless: [a far light, asked to choose]
              - &strong-enough
                read:
                  en: She is too blue and too faint to heat a town now, wherever it stood.
                  es: Está demasiado azul y débil para calentar a un pueblo, esté donde esté.
                unless: [strong enough, asked to choose]
          - id: island-rafts
            try:
              en: Ask the town to give up the island, and live afloat
              es: Pedirle al pueblo que renuncie a la isla y viva a flote
            move: speak-honorably
            target: npc-keeper
            when: [strong enough]
            unless: [raft plans, mind made up]
            full:
              read:
                en: >-
                  The law speaks only of land, you say. A town on rafts could keep any hearth
                  that it liked. They look at the houses that they have only just finished. “I
                  never cared for that view,” says the baker, and hands start to go up.
                es: >-
                  La ley solo habla de tierra, dices. Un pueblo en balsas puede quedarse con el
                  fogón que quiera. Miran las casas que acaban de terminar. «A mí nunca me gustó
                  esa vista», dice el panadero, y empiezan a alzarse manos.
              remember: [town would sail]
            partial:
              read:
                en: >-
                  They argue until your feet freeze. Thirty-one families would live on rafts,
                  where the law does not reach, to keep her. Nine would stay ashore and start
                  afresh. They will do it if you say so.
                es: >-
                  Discuten hasta que se te hielan los pies. Treinta y una familias vivirían en
                  balsas, donde la ley no llega, con tal de conservarla. Nueve se quedarían en
                  tierra, a empezar de cero. Lo harán si tú lo dices.
              remember: [town would sail, town split]
            miss:
              read:
                en: >-
                  “We have moved once,” says an old man. “We carried my wife's loom over that
                  desert. Do not ask us again.” Nobody will meet your eye, and you cannot blame
                  them.
                es: >-
                  «Ya nos mudamos una vez», dice un anciano. «Cruzamos ese desierto con el telar
                  de mi mujer a cuestas. No nos lo pidas de nuevo». Nadie te sostiene la mirada,
                  y no puedes culparlos.
            then: *after-asked-to-choose
          - id: island-plans
            try:
              en: Show the town the plans for rafts
              es: Mostrarle al pueblo los planos de las balsas
            when: [strong enough, raft plans]
            unless: [mind made up]
            then:
              - read:
                  en: >-
                    The carpenters pass them from hand to hand. A town afloat needs no land, and
                    may keep what hearth it likes. It would mean pulling down every house that
                    they have just built. “We could have the first one launched by dark,” says
                    the Keeper.
                  es: >-
                    Los carpinteros se los pasan de mano en mano. Un pueblo a flote no necesita
                    tierra, y puede quedarse con el fogón que quiera. Habría que desarmar todas
                    las casas recién hechas. «Podríamos botar la primera antes de que oscurezca»,
                    dice la guardiana.
                remember: [town would sail]
              - *asked-to-choose
              - *lights-called
              - *lights-called-2
              - *strong-enough
          - id: island-rules
            try:
              en: Go through the Inspector's rule book with him
              es: Repasar el reglamento con el Inspector
            move: observe-carefully
            unless: [footnote nine, mind made up]
            full:
              read:
                en: >-
                  He holds the page very still, with his thumb beside footnote nine. A hearth
                  that has travelled a hundred leagues is only a lamp, provided that it never
                  settles anywhere. “I am not allowed to point that out,” he says. “Thank you.”
                es: >-
                  Sostiene la página muy quieta, con el pulgar junto a la nota nueve. Un fogón
                  que ha viajado cien leguas es una simple lámpara, siempre que no se asiente
                  en ninguna parte. «No me está permitido señalarlo», dice. «Gracias».
              remember: [lamp licence]
            partial:
              - read:
                  en: >-
                    You are about to give up when he drops the book, open, on your foot. Footnote
                    nine: a hearth that keeps travelling is only a lamp. “How clumsy,” he says.
                    “One good turn, you know.”
                  es: >-
                    Estás por rendirte cuando él deja caer el libro, abierto, sobre tu pie. Nota
                    nueve: un fogón que no deja de viajar es una simple lámpara. «Qué torpe soy»,
                    dice. «Cortesía por cortesía».
                when: [fair with Kwei]
                remember: [lamp licence]
              - read:
                  en: >-
                    There is something in the footnotes, but the snow keeps landing on it. He
                    watches you miss it, and looks as if he has toothache.
                  es: >-
                    Hay algo en las notas al pie, pero la nieve no deja de caerle encima. Él te
                    ve pasarlo por alto, con cara de dolor de muelas.
                unless: [fair with Kwei]
            miss:
              read:
                en: >-
                  Four hundred pages, and every one is against you. “I have read it each night
                  for nineteen years,” he says, “hoping that it had changed.”
                es: >-
                  Cuatrocientas páginas, y todas en tu contra. «Lo leo cada noche desde hace diecinueve
                  años», dice, «por si hubiera cambiado».
            then: *after-asked-to-choose
          - id: island-nine
            try:
              en: 'Say two words to the Inspector: footnote nine'
              es: 'Decirle dos palabras al Inspector: nota nueve'
            when: [footnote nine]
            unless: [mind made up]
            then:
              - read:
                  en: >-
                    He shuts his eyes. “Nineteen years,” he says, “and nobody has ever said it.”
                    If she travels on and never settles, she is a lamp, and the town is free.
                    He has the licence in his hat. It is worn soft along the folds.
                  es: >-
                    Cierra los ojos. «Diecinueve años», dice, «y nadie lo había dicho nunca».
                    Si ella sigue viajando y no se asienta, es una lámpara, y el pueblo queda
                    libre. Lleva la licencia en el sombrero. Está gastada en los dobleces.
                remember: [lamp licence]
                respect: npc-inspector
              - *asked-to-choose
              - *lights-called
              - *lights-called-2
              - *strong-enough
          - id: island-bar
            try:
              en: Stand between the Inspector and the pot
              es: Plantarte entre el Inspector y la olla
            move: act-dishonorably
            target: npc-inspector
            unless: [mind made up]
            full:
              read:
                en: >-
                  He puts his hands behind his back. “I shall do nothing until you tell me,” he
                  says. “You have won, you know. You won some time ago.” Behind you, forty families
                  go on shivering.
                es: >-
                  Se pone las manos a la espalda. «No haré nada hasta que me lo digas», dice.
                  «Ganaste, ¿sabes? Ganaste hace tiempo». Detrás de ti, cuarenta familias siguen
                  tiritando.
            partial:
              read:
                en: >-
                  He steps back. It is the baker who comes forward, with the baby inside his coat.
                  He does not say anything. He just stands where you can see them both.
                es: >-
                  Él retrocede. Quien se adelanta es el panadero, con el bebé dentro del abrigo.
                  No dice nada. Solo se para donde puedas verlos a los dos.
            miss:
              read:
                en: >-
                  “Oh, move,” says the fire. “You have been in front of me for six hundred miles,
                  and I am very grateful, and I cannot see.”
                es: >-
                  «Ay, quítate», dice la lumbre. «Llevas doscientas leguas delante de mí, y te
                  lo agradezco mucho, y no me dejas ver».
            then: *after-asked-to-choose
          - id: island-decide
            try:
              en: Tell her that you have decided
              es: Decirle que ya lo decidiste
            when: [asked to choose]
            then:
              read:
                en: >-
                  You pick up the pot. It weighs what it did in the desert. The whole town
                  shuffles after you into the square, and the fire, for once, waits for somebody
                  else to speak.
                es: >-
                  Levantas la olla. Pesa lo mismo que en el desierto. Todo el pueblo te sigue
                  hasta la plaza, y la lumbre, por una vez, espera a que hable alguien más.
              remember: [mind made up]
        asks:
          - id: ask-name
            read:
              en: >-
                The Inspector's form has a blank for the name of the new town, and nobody has
                had the heart. What do you suggest?
              es: >-
                El formulario del Inspector tiene un espacio para el nombre del pueblo nuevo,
                y nadie ha tenido ánimo. ¿Qué propones?
            examples:
              - {en: Eighth Wave, es: Octava Ola}
              - {en: More Ginger, es: Más Jengibre}
              - {en: Quince Harbour, es: Puerto Membrillo}
        leads_to:
          - to: ending-lights
            when: [lights called]
          - to: ending-rafts
            when: [town would sail]
          - to: ending-lamp
            when: [lamp licence]
          - ending-kitchens
          - ending-new
    endings:
      - id: ending-lights
        name: {en: Everything she gave away, es: Todo lo que regaló}
        way_in:
          en: Let her go out, and trust the lights to come
          es: Dejar que se apague, y confiar en que lleguen las luces
        advice:
          en: They sent for the lights, and dare to wait
          es: Llamaron a las luces, y se atreven a esperar
        art: {drawn: pot-rekindled}
        when: [lights called]
        read:
          - &island-nuo
            read:
              en: >-
                At some point, without anyone seeing how, Nuo has got inside her mother's coat.
                They are both still cross, and neither will let go.
              es: >-
                En algún momento, sin que nadie viera cómo, Nuo acabó dentro del abrigo de su
                madre. Las dos siguen enojadas, y ninguna suelta.
            unless: [island-nuo]
          - &took-the-snuffer
            read:
              en: >-
                You give the Inspector back his snuffer. He had rather hoped that you would lose
                it.
              es: >-
                Le devuelves al Inspector su apagavelas. Él tenía la esperanza de que lo perdieras.
            when: [took the snuffer]
          - read:
              en: >-
                The Inspector reads the last title, and lowers the silver cone. He signs. Fires
                are lawful now, and the Keeper gets the babies to one. Everyone else stays on
                the beach, round a cold pot. It gets dark. It goes on being dark. Then Nuo says,
                “There.”
              es: >-
                El Inspector lee el último título y baja el cono de plata. Firma. Ya se puede
                hacer fuego, y la guardiana enciende uno para los bebés. Los demás se quedan en
                la playa, en torno a una olla fría. Oscurece. Sigue oscuro. Entonces Nuo dice:
                «Ahí».
          - read:
              en: >-
                A whole city is coming over the sea, with its lamps lit. The Mayor of Almost steps
                down, arriving somewhere for the first time, and brings the night the stars fell.
              es: >-
                Una ciudad entera viene sobre el mar, con las lámparas encendidas. La alcaldesa
                de Casi baja, llegando por primera vez a alguna parte, y trae la noche en que
                llovieron estrellas.
            when: [lit Almost]
          - read:
              en: >-
                Ten thousand flamingos come down out of the snow, with Stilts hanging under them
                in a net. He has the lullabies in a teapot.
              es: >-
                Diez mil flamencos bajan entre la nieve, con Zancos colgando de una red. Trae
                las canciones de cuna en una tetera.
            when: [lit the nursery]
          - read:
              en: >-
                The lagoon glows from below. Judge Whiskers, who hates salt water, has carried
                the fever winter all this way under a bell.
              es: >-
                La laguna brilla desde abajo. El juez Bigotes, que odia el agua salada, trajo
                hasta aquí el invierno de la fiebre, bajo una campana.
            when: [lit the court]
          - read:
              en: >-
                Widow Sumac lands on a moth, with a kettle that is announcing six hundred titles.
                She happened to be passing, she says.
              es: >-
                La viuda Zumaque aterriza en una polilla, con una tetera que va anunciando seiscientos
                títulos. Dice que pasaba por aquí.
            when: [lit upstairs]
          - read:
              en: >-
                A spark is moving under the Inspector's coat. “I believe that this is yours,”
                he tells Nuo, and unbuttons the lantern.
              es: >-
                Una chispa se agita bajo el abrigo del Inspector. «Creo que esto es tuyo», le
                dice a Nuo, y se desabotona el farolito.
            when: [lit Kwei]
          - read:
              en: The turtle lowers her brow to the sand, and lends the way home.
              es: La tortuga baja la frente hasta la arena, y presta el camino a casa.
            when: [lit the turtle]
          - read:
              en: >-
                The Admiral brings the stove. Each keeps a flame, and tips the rest onto the ashes.
                “Gifts from abroad,” notes the Inspector. “Clearly a new hearth.” Something stirs,
                and stretches, as tall as a door. “Why is everyone staring?” it says. “Have I
                been magnificent?”
              es: >-
                El Almirante trae la estufa. Cada cual se queda una llama y vuelca el resto en
                la ceniza. «Regalos del extranjero», anota el Inspector. «Un fogón nuevo, sin
                duda». Algo se mueve y se estira, alto como una puerta. «¿Qué miran todos?», dice.
                «¿Estuve magnífica?».
          - read:
              en: Then she sees who is holding the pot. “Nuo,” she says. “Wash your neck.”
              es: Entonces ve quién sostiene la olla. «Nuo», dice. «Lávate ese cuello».
            when: [lit Kwei]
          - read:
              en: >-
                She does not know the girl who is holding the pot. That was one of the things
                that you kept. “I'm Nuo,” says Nuo, steadily. “You're going to like me.”
              es: >-
                No conoce a la niña que sostiene la olla. Esa fue una de las cosas que guardaste.
                «Soy Nuo», dice Nuo, con firmeza. «Te voy a caer bien».
            unless: [lit Kwei]
          - read:
              en: >-
                Most of nine hundred years is missing, and so are you. But Nuo has the book, and
                reads her a page every night. She thinks that the porters sound delightful.
              es: >-
                Le falta casi todo de sus novecientos años, y le faltas tú. Pero Nuo tiene el
                libro, y le lee una página cada noche. Los cargadores le parecen encantadores.
            when: [the book]
            unless: [book ruined]
          - read:
              en: >-
                Most of nine hundred years is missing, and so are you. The town tells it back
                to her in the evenings, all wrong, and she corrects them anyway.
              es: >-
                Le falta casi todo de sus novecientos años, y le faltas tú. El pueblo se lo va
                contando por las noches, todo mal, y ella los corrige de todos modos.
            unless: [the book]
          - read:
              en: >-
                Most of nine hundred years is missing, and so are you. The sea had the book. Nuo
                sharpens a stick of charcoal, and starts again from memory.
              es: >-
                Le falta casi todo de sus novecientos años, y le faltas tú. El libro se lo quedó
                el mar. Nuo afila un carboncillo y empieza de nuevo, de memoria.
            when: [book ruined]
          - read:
              en: >-
                The Judge stays for a week, as near to her as a fish can get. He has had your
                definition carved over his bench: “{ask-warm}.”
              es: >-
                El juez se queda una semana, tan cerca de ella como puede estar un pez. Mandó
                grabar tu definición sobre su estrado: «{ask-warm}».
            when: [lit the court, 'replied:ask-warm']
          - read:
              en: >-
                As her city leaves, the Mayor points to one window. It still shows what you saw
                there: “{ask-mirage}.” It looks nearer.
              es: >-
                Cuando su ciudad se va, la alcaldesa señala una ventana. Sigue mostrando lo que
                viste allí: «{ask-mirage}». Parece más cerca.
            when: [lit Almost, 'replied:ask-mirage']
          - &true-admiral
            read:
              en: >-
                The Admiral runs the ferry now, in all weathers. The fishermen have given him
                a new medal, of real brass.
              es: >-
                El Almirante lleva ahora el transbordador, haga el tiempo que haga. Los pescadores
                le dieron una medalla nueva, de bronce de verdad.
            when: [true admiral]
          - &hat-off
            read:
              en: >-
                Bek never wears the hat again. He opens a dumpling shop, well back from the water,
                and is bullied happily by the stove.
              es: >-
                Bek no vuelve a ponerse el sombrero. Abre un puesto de empanadillas, bien lejos
                del agua, y la estufa lo mangonea para felicidad de ambos.
            when: [hat off]
          - &the-seedling
            read:
              en: >-
                In spring, the seedling from the teapot is planted out in the island's soil. It
                has five leaves.
              es: >-
                En primavera plantan en la isla el arbolito de la tetera. Ya tiene cinco hojas.
            when: [the seedling]
          - &replied-ask-name
            read:
              en: 'The Inspector writes the town''s new name in his best hand: {ask-name}.'
              es: >-
                El Inspector escribe con su mejor letra el nuevo nombre del pueblo: {ask-name}.
            when: ['replied:ask-name']
      - id: ending-rafts
        name: {en: The town that floats, es: El pueblo que flota}
        way_in:
          en: Keep her burning, and put the town on rafts
          es: Mantenerla encendida, y subir el pueblo a balsas
        advice:
          en: The town gives up its land for her
          es: El pueblo renuncia a su tierra por ella
        art: {motif: stilt-village, mood: dawn, weather: birds}
        when: [town would sail]
        read:
          - *island-nuo
          - read:
              en: >-
                They take the doors off first, and lash them together. By dark the babies are
                afloat, round a fire that has been given a whole quince log. The Inspector measures
                the gap between raft and beach. It is four inches. “Outside my district,” he says,
                and comes aboard for supper.
              es: >-
                Primero quitan las puertas y las amarran. Al oscurecer, los bebés ya flotan en
                torno a una lumbre con un leño entero de membrillo. El Inspector mide el hueco
                entre la balsa y la playa. Son diez centímetros. «Fuera de mi distrito», dice,
                y sube a cenar.
          - read:
              en: >-
                It is a hard, damp winter, and they will never own so much as a flowerbed. But
                Quince Well is nine hundred and one in the spring, and has four streets, which
                can be rearranged. She grows as big as a haystack, and says that the rafts were
                her idea.
              es: >-
                Es un invierno duro y húmedo, y nunca serán dueños ni de un palmo de tierra. Pero
                en primavera Pozo Membrillo cumple novecientos un años, y tiene cuatro calles,
                que se pueden cambiar de sitio. Ella crece como un pajar, y dice que las balsas
                fueron idea suya.
          - read:
              en: Nine families stay ashore, with a new fire. They wave, at first every day.
              es: >-
                Nueve familias se quedan en tierra, con un fuego nuevo. Saludan con la mano, al
                principio todos los días.
            when: [town split]
          - read:
              en: >-
                She sits on her own old hearthstone, which you prised up so long ago. It still
                fits.
              es: >-
                Se sienta en su vieja piedra, la que arrancaste hace tanto. Todavía le queda.
            when: [the hearthstone]
          - read:
              en: >-
                On clear nights she tells them how the stars fell, because you kept that for her.
              es: >-
                En las noches claras les cuenta cómo llovieron las estrellas, porque tú se lo
                guardaste.
            when: [kept the stars]
          - read:
              en: >-
                The new baby is rocked by the sea, and sung all the old lullabies, because you
                kept them for her.
              es: >-
                Al bebé nuevo lo mece el mar, y ella le canta todas las viejas canciones, porque
                tú se las guardaste.
            when: [kept the lullabies]
          - read:
              en: >-
                In summer they row out to the white rock, and she counts her mother in, aloud,
                as many times as it takes.
              es: >-
                En verano reman hasta la roca blanca, y ella le cuenta las olas a su madre, en
                voz alta, las veces que haga falta.
            when: [kept the way]
          - read:
              en: >-
                When they want a change of view, the turtle tows them. She remembers your forehead.
              es: >-
                Cuando quieren cambiar de paisaje, los remolca la tortuga. Se acuerda de tu frente.
            when: [turtle friend]
          - &lit-kwei
            read:
              en: >-
                Before he leaves, the Inspector unbuttons his lantern and gives it to Nuo. His
                chest is quite better, he says. It keeps her up all night, telling her about her
                first tooth.
              es: >-
                Antes de irse, el Inspector se desabotona el farolito y se lo da a Nuo. Ya está
                bien del pecho, dice. El farolito la desvela toda la noche, contándole lo de su
                primer diente.
            when: [lit Kwei]
          - &kept-nuo
            read:
              en: >-
                The Inspector never flies again. Nuo walks him to the mail boat, carrying the
                umbrella, and tries to say something. “I should have kept it too,” he tells her.
              es: >-
                El Inspector no vuelve a volar. Nuo lo acompaña al bote del correo, llevándole
                el paraguas, y trata de decirle algo. «Yo también me lo habría guardado», le dice
                él.
            when: [kept Nuo]
          - &lights-called-3
            read:
              en: >-
                The lights that you sent for arrive an hour too late to change anything. Somebody
                has brought a cake, so it turns into a party.
              es: >-
                Las luces que mandaste llamar llegan con una hora de retraso, cuando ya todo está
                decidido. Alguien trajo un pastel, así que aquello acaba en fiesta.
            when: [lights called, a far light]
          - *true-admiral
          - *hat-off
          - read:
              en: >-
                That summer, the beach is alive with very small turtles, each about the size of
                a cart.
              es: >-
                Ese verano, la playa se llena de tortuguitas, cada una del tamaño de una carreta.
            when: [lit the turtle]
          - read:
              en: >-
                Among her stories is one that you know, and she tells it as her own: “{ask-gift}.”
                You let her.
              es: >-
                Entre sus historias hay una que conoces, y la cuenta como suya: «{ask-gift}».
                Tú la dejas.
            when: ['replied:ask-gift']
      - id: ending-lamp
        name: {en: 'One lamp, licensed', es: Una lámpara con licencia}
        way_in:
          en: Sign for her as a lamp, and carry her on
          es: Firmar por ella como lámpara, y seguir cargándola
        advice:
          en: She travels on, and the town starts afresh
          es: Ella sigue viajando, y el pueblo empieza de nuevo
        art:
          motif: road
          mood: dawn
          land: karst
          weather: birds
        when: [lamp licence]
        read:
          - *island-nuo
          - read:
              en: >-
                The Inspector stamps it: ONE LAMP, TALKATIVE. Quince Well has no hearth now, so
                Nuo kneels in the square with a flint, and by dark there is smoke from forty chimneys.
                The old fire watches from the pot. “It has no conversation,” she says. “But it
                draws nicely.”
              es: >-
                El Inspector la sella: UNA LÁMPARA, PARLANCHINA. Pozo Membrillo ya no tiene fogón,
                así que Nuo se arrodilla en la plaza con un pedernal, y al oscurecer humean cuarenta
                chimeneas. La vieja lumbre mira desde la olla. «No tiene conversación», dice.
                «Pero tira bien».
          - read:
              en: >-
                She may stay for three nights in any one place. On the fourth morning Nuo carries
                her down to the boat, and hands you the pot. “Quince wood, when you can get it,”
                she says. “And let her give lights. She likes it. Bring her back every winter.”
              es: >-
                Puede quedarse tres noches en cada lugar. La cuarta mañana, Nuo la baja hasta
                el bote y te entrega la olla. «Leña de membrillo, cuando consigas», dice. «Y déjala
                dar luces. Le gusta. Tráela cada invierno».
          - *lit-kwei
          - *kept-nuo
          - *lights-called-3
          - read:
              en: >-
                The Inspector has asked the Office for a new post, teaching footnote nine to every
                town on his list. He takes the sixty-one coals along, and leaves the last drawer
                empty.
              es: >-
                El Inspector le pidió a la Oficina otro puesto: enseñar la nota nueve en cada
                pueblo de su lista. Se lleva los sesenta y un carbones, y deja vacío el último
                cajón.
            when: [saw the coals]
          - read:
              en: >-
                Your first call is a village in the treetops, where a boy is still waiting with
                a twig.
              es: >-
                Tu primera parada es una aldea en las copas de los árboles, donde un niño sigue
                esperando con una ramita.
            when: [kept the titles]
          - read:
              en: >-
                Your first call is a sunken courthouse. She has been thinking about that fish.
              es: >-
                Tu primera parada es un juzgado sumergido. Ella se quedó pensando en aquel pez.
            when: [kept the winter]
          - read:
              en: >-
                From now on she calls you by the name that you let slip on the turtle: “{ask-smut}.”
                You call her Smut.
              es: >-
                Desde ahora te llama como se te escapó en la tortuga: «{ask-smut}». Tú le dices
                Tiznita.
            when: ['replied:ask-smut']
          - *true-admiral
          - *hat-off
          - read:
              en: Corporal has turned pink, and still thinks that you are its mother.
              es: Cabo ya se puso rosado, y sigue creyendo que eres su madre.
            when: [Corporal]
          - *replied-ask-name
          - read:
              en: >-
                “You promised me a royal tour,” she says, as the island sinks behind. “I knew
                that you were lying. Where first?”
              es: >-
                «Me prometiste una gira real», dice, mientras la isla se pierde atrás. «Yo sabía
                que mentías. ¿Por dónde empezamos?».
            when: [royal tour]
          - read:
              en: >-
                “You told me that it was enormous,” she says, as the island sinks behind. “Show
                me the rest.”
              es: >-
                «Me dijiste que era enorme», dice, mientras la isla se pierde atrás. «Enséñame
                lo demás».
            when: [told her true]
      - id: ending-kitchens
        name: {en: Forty kitchens, es: Cuarenta cocinas}
        way_in:
          en: Share her out, a light to every house
          es: 'Repartirla: una luz para cada casa'
        advice: {en: She gives all that is left, es: Ella da todo lo que le queda}
        art:
          motif: snowed-village
          mood: frost
          land: hills
          weather: snow
        read:
          - *island-nuo
          - read:
              en: >-
                They queue with twigs, and she takes trouble over each. The baker gets his parents'
                wedding. The twins get the flood of frogs. Nuo, who once said no lights for anybody,
                holds the pot and calls out, “Next.” The Inspector looks hard at the sea until
                it is done.
              es: >-
                Hacen fila con ramitas, y ella se esmera con cada una. Al panadero le toca la
                boda de sus padres. A las gemelas, la plaga de ranas. Nuo, que un día dijo que
                ni una luz para nadie, sostiene la olla y llama: «El siguiente». El Inspector
                mira fijo el mar hasta que terminan.
          - read:
              en: >-
                The fortieth is the Keeper's. “I do not know who you all are,” says the last speck,
                “but what a nice lot of people.” Then the pot is only a pot, and smells faintly
                of pickles. The Inspector signs. He has not had to touch her.
              es: >-
                La número cuarenta es la de la guardiana. «No sé quiénes son ustedes», dice la
                última chispita, «pero qué gente tan simpática». Y la olla ya es solo una olla,
                con un leve olor a encurtidos. El Inspector firma. No tuvo que tocarla.
          - read:
              en: >-
                In a few weeks the stoves begin to talk. Each knows only its own stories, so to
                hear the whole of her you must eat at every house in turn. People do. It is a
                hard town in which to be lonely.
              es: >-
                A las pocas semanas, las estufas empiezan a hablar. Cada una sabe solo sus historias,
                así que para oírla entera hay que cenar en todas las casas, por turno. La gente
                lo hace. Es un pueblo donde la soledad da mucho trabajo.
          - read:
              en: >-
                The night the stars fell is at the cobbler's. You kept it safe across half the
                world, and he has had to buy more chairs.
              es: >-
                La noche en que llovieron estrellas quedó en casa del zapatero. La cuidaste por
                medio mundo, y él ha tenido que comprar más sillas.
            when: [kept the stars]
          - read:
              en: The lullabies that you saved went to the house with the baby.
              es: Las canciones de cuna que salvaste fueron a la casa del bebé.
            when: [kept the lullabies]
          - read:
              en: The fever winter went to the doctor, who asks it for advice.
              es: El invierno de la fiebre le tocó a la médica, que le pide consejo.
            when: [kept the winter]
          - read:
              en: The titles went to the smallest house. Its stove is unbearable.
              es: Los títulos fueron a la casa más chica. Su estufa es insoportable.
            when: [kept the titles]
          - read:
              en: >-
                The Keeper's own stove knows just one subject, and Nuo cannot get away with anything.
              es: La estufa de la guardiana sabe de un solo tema, y a Nuo no se le pasa una.
            when: [kept Nuo]
          - *lit-kwei
          - *kept-nuo
          - *lights-called-3
          - *true-admiral
          - *hat-off
          - *the-seedling
          - *replied-ask-name
          - read:
              en: >-
                One stove, at the end of the last street, got the journey. It brightens when you
                come in. “I know you,” it says. “You told me, ‘{ask-praise}.’”
              es: >-
                A una estufa, al final de la última calle, le tocó el viaje. Se aviva cuando entras.
                «A ti te conozco», dice. «Tú me dijiste: “{ask-praise}”».
            when: ['replied:ask-praise']
      - id: ending-new
        name: {en: The first day of a fire, es: El primer día de una lumbre}
        way_in:
          en: Let her go out as herself, with every honour
          es: Dejar que se apague siendo ella, con todos los honores
        advice:
          en: She ends whole, and Nuo lights a new fire
          es: Se apaga entera, y Nuo enciende un fuego nuevo
        art: {motif: home, mood: ember}
        read:
          - *island-nuo
          - *took-the-snuffer
          - read:
              en: >-
                They give her the quince stick from under the Keeper's pillow. The Inspector reads
                all six hundred titles, and the town says each one back. Then she makes a speech.
                It is long, and nobody wants it shorter. He lets her finish what she is saying.
              es: >-
                Le dan la rama de membrillo que la guardiana tenía bajo la almohada. El Inspector
                lee los seiscientos títulos, y el pueblo repite cada uno. Luego ella da un discurso.
                Es largo, y nadie lo quiere más corto. Él la deja terminar lo que está diciendo.
          - read:
              en: >-
                At the end she asks the Inspector how that old riddle of his began. He tells her.
                “Oh, that one,” she says, and whispers something, and he laughs so that he has
                to take off his spectacles.
              es: >-
                Al final le pregunta al Inspector cómo empezaba aquella adivinanza suya. Él se
                lo dice. «Ah, esa», contesta, y le susurra algo, y él se ríe tanto que tiene que
                quitarse los lentes.
            when: [the riddle]
          - read:
              en: >-
                She had forgotten the titles, and is thrilled. “Was I really?” she keeps asking.
              es: >-
                Ella había olvidado los títulos, y está encantada. «¿De veras fui todo eso?»,
                pregunta a cada rato.
            when: [lit upstairs]
          - read:
              en: >-
                Her last words are for you, very low. “‘{ask-gift}.’ Have it back, dear. I kept
                it warm.”
              es: >-
                Sus últimas palabras son para ti, muy bajito. «“{ask-gift}”. Te lo devuelvo, criatura.
                Te lo tuve calentito».
            when: ['replied:ask-gift']
          - read:
              en: >-
                The silver comes down. After a while Nuo blows her nose, kneels, and strikes a
                flint. It takes eleven tries. The new fire is the size of a grain of rice, and
                looks round at all the wet faces. “Hello,” it says. “Am I important?” “Very,”
                says Nuo.
              es: >-
                Baja la plata. Al rato Nuo se suena la nariz, se arrodilla y golpea un pedernal.
                Le lleva once intentos. La lumbre nueva es como un grano de arroz, y mira todas
                esas caras mojadas. «Hola», dice. «¿Soy importante?». «Mucho», dice Nuo.
          - read:
              en: They lay it on the old hearthstone, in a hollow much too big for it.
              es: La acuestan en la vieja piedra, en un hueco que le queda enorme.
            when: [the hearthstone]
          - read:
              en: Every night, Nuo reads it a page from the book. It is already getting ideas.
              es: >-
                Cada noche, Nuo le lee una página del libro. Ya se le están subiendo los humos.
            when: [the book]
            unless: [book ruined]
          - read:
              en: >-
                The Inspector asks for one cold coal. He has to begin his collection again, and
                he spends an hour on the label.
              es: >-
                El Inspector pide un carbón frío. Tiene que empezar su colección de nuevo, y le
                dedica una hora a la etiqueta.
            when: [lost the coals]
          - read:
              en: >-
                Next autumn, a bale of blankets arrives, with no name. The town sends back a jar
                of quince jam, with his.
              es: >-
                Al otoño siguiente llega un fardo de mantas, sin remitente. El pueblo responde
                con un frasco de dulce de membrillo, a nombre del Inspector.
            when: [the blankets]
          - *lit-kwei
          - *kept-nuo
          - *lights-called-3
          - *true-admiral
          - *hat-off
          - *replied-ask-name
          - read:
              en: >-
                On your last night, the stove of the Thirsty Duck attempts the dish that you once
                described: “{ask-dish}.” It has put ginger in.
              es: >-
                En tu última noche, la estufa del Pato Sediento intenta el plato que describiste
                una vez: «{ask-dish}». Le puso jengibre.
            when: ['replied:ask-dish']
    afterwards:
      asks:
        - id: after-light
          read:
            en: >-
              Years later, on some other road, a stranger asks you for a light. Which part of
              this journey do you tell them?
            es: >-
              Años después, en otro camino, alguien te pide lumbre. ¿Qué parte de este viaje le
              cuentas?
          examples:
            - {en: The ship on skates, es: Lo del barco con patines}
            - {en: The night the stove spoke, es: La noche en que habló la estufa}
            - {en: 'All of it, until dawn', es: 'Todo, hasta el amanecer'}
