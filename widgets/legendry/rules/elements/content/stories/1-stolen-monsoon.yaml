# All of this story is Legendry's own writing. The Spanish is model-translated.
adventures:
  - id: stolen-monsoon
    name: {en: The Stolen Monsoon, es: El monzón robado}
    game: elements
    pitch:
      en: Ninety days of rain, shut in a jar and up for sale.
      es: Noventa días de lluvia, encerrados en una vasija y puestos en venta.
    length: {en: One evening, es: Una velada}
    touches_on:
      en: Drought, a flood, and a man's grief
      es: La sequía, una inundación y el duelo de un hombre
    art: {drawn: night-market}
    tone:
      en: >-
        Daring and warm-hearted. Villains can be talked round, and nobody is cruel for fun.
      es: >-
        Audaz y entrañable. A los villanos se les puede convencer, y nadie es cruel por diversión.
    limits:
      en: No harm to children or animals on screen.
      es: Sin daño a niños ni animales en escena.
    heroes:
      - id: pc-suyin
        name: {en: Suyin, es: Suyin}
        pronouns: she
        art: {drawn: suyin}
        playbook: kite-courier
        look:
          - {en: wind-burned face, es: rostro curtido por el viento}
          - {en: patched flying silks, es: sedas de vuelo remendadas}
        chakras:
          - {en: reckless, es: imprudente}
          - {en: proud of my word, es: mi palabra es mi orgullo}
        gear:
          - {en: a folding war kite, es: una cometa de guerra plegable}
          - {en: a grappling line, es: una cuerda con garfio}
        moves: [ride-the-wind, turn-the-wind]
        oaths:
          - id: oath-suyin
            to: npc-lu
            text:
              en: I will bring the rain back before your well fails.
              es: Traeré de vuelta la lluvia antes de que se seque tu pozo.
        respected_by: [pc-borro]
      - id: pc-borro
        name: {en: Borro, es: Borro}
        pronouns: he
        art: {drawn: borro}
        playbook: kiln-keeper
        look:
          - {en: broad and slow, es: espalda ancha y paso lento}
          - {en: clay to the elbows, es: barro hasta los codos}
        chakras:
          - {en: hot-tempered, es: irascible}
          - {en: protective, es: protejo a los míos}
        gear:
          - {en: iron kiln tongs, es: 'tenazas de horno, de hierro'}
          - {en: an ember from the family fire, es: una brasa del fuego familiar}
        moves: [call-the-fire, kiln-breath]
        oaths:
          - id: oath-borro
            to: pc-tam
            text:
              en: No harm will reach you while I stand.
              es: Nada te hará daño mientras yo siga en pie.
        respected_by: [npc-lu, pc-suyin]
      - id: pc-oshi
        name: {en: Auntie Oshi, es: Tía Oshi}
        pronouns: she
        art: {drawn: oshi}
        playbook: go-between
        look:
          - {en: laugh lines, es: arrugas de tanto reír}
          - {en: far too many bracelets, es: demasiadas pulseras}
        chakras:
          - {en: meddling, es: me meto en todo}
          - {en: cannot refuse a plea, es: no sé negarme a un ruego}
        gear:
          - {en: a travelling tea set, es: un juego de té de viaje}
          - {en: a ledger of favours, es: un libro de favores}
        moves: [pour-the-tea, i-know-your-mother]
        oaths:
          - id: oath-oshi
            to: npc-captain
            text: {en: I will bring your brother home., es: Traeré a tu hermano a casa.}
        respected_by: [npc-captain, pc-tam]
      - id: pc-tam
        name: {en: Tam, es: Tam}
        pronouns: they
        art: {drawn: tam-go-between}
        playbook: go-between
        array: 2
        look:
          - {en: younger than expected, es: más joven de lo esperado}
          - {en: a traveller's straw cape, es: 'una capa de viaje, de paja'}
        chakras:
          - {en: loves a secret, es: adoro los secretos}
          - {en: cautious, es: prudente}
        gear:
          - {en: an iron-ribbed fan, es: un abanico con varillas de hierro}
          - en: a letter of introduction to almost anyone
            es: una carta de presentación para casi cualquiera
        moves: [ask-the-sky, a-little-bird]
        oaths:
          - id: oath-tam
            to: pc-suyin
            text:
              en: I will tell you what the storm said about you.
              es: Te contaré lo que la tormenta dijo de ti.
    places:
      - id: place-market
        name:
          en: The night market under the aqueduct
          es: El mercado nocturno bajo el acueducto
        about:
          en: >-
            Ninety days without rain, and tonight you learned why: the Governor has the monsoon shut
            in a jar. Here it comes now, on an ox cart, sweating and rumbling like far thunder. Six
            guards are clearing a way through the stalls. The barge for the capital leaves at the
            next bell. What do you do?
          es: >-
            Noventa días sin lluvia, y esta noche supieron por qué: el Gobernador tiene el monzón
            encerrado en una vasija. Ahí viene, en una carreta de bueyes, sudando y retumbando como
            un trueno lejano. Seis guardias le abren paso entre los puestos. La barcaza a la capital
            zarpa con la próxima campanada. ¿Qué hacen?
        tags:
          - id: tag-lanterns
            text: {en: Strings of paper lanterns, es: Hileras de faroles de papel}
          - id: tag-crowd
            text: {en: 'Thirsty, angry crowd', es: Multitud sedienta y furiosa}
        art: {drawn: night-market}
      - id: place-barge
        name: {en: The Governor's barge, es: La barcaza del Gobernador}
        about:
          en: Lacquered, overloaded, and scraping along what is left of the river.
          es: Reluciente y sobrecargada, va raspando el fondo de lo que queda del río.
        tags:
          - id: tag-overloaded
            text: {en: Dangerously overloaded, es: Con demasiada carga}
        art: {drawn: governors-barge}
      - id: place-garden
        name: {en: The Governor's water garden, es: El jardín de agua del Gobernador}
        about:
          en: >-
            Behind a red wall, the only green thing in the province. Nine fountains play to nobody,
            and fat carp turn in water that would keep a village for a year. One lamp is burning in
            the pavilion.
          es: >-
            Tras un muro rojo, lo único verde de toda la provincia. Nueve fuentes cantan para nadie,
            y unas carpas gordas dan vueltas en agua que le duraría un año a una aldea. En el pabellón
            arde una sola lámpara.
        secret:
          en: >-
            The fountains drink from a cistern big enough to swallow half a flood. The Governor wears
            its key.
          es: >-
            Las fuentes beben de una cisterna capaz de tragarse media inundación. La llave la lleva
            el Gobernador.
        tags:
          - id: tag-fountains
            text: {en: Noisy fountains, es: Fuentes ruidosas}
        art: {drawn: water-garden}
      - id: place-aqueduct
        name: {en: The top of the aqueduct, es: Lo alto del acueducto}
        about:
          en: >-
            A dry stone channel, two strides wide and a long way up. It runs straight out over the
            roofs to the farms of the valley. The wind pulls at your clothes, and the great sluice
            wheel has rusted where it stands.
          es: >-
            Un canal de piedra seco, de dos zancadas de ancho y a muchísima altura. Pasa recto sobre
            los tejados hasta los campos del valle. El viento les tira de la ropa, y la gran rueda
            de la compuerta se oxidó donde estaba.
        secret:
          en: >-
            With the sluice open it could carry the whole storm to the valley, once. Then it would
            fall on the market.
          es: >-
            Con la compuerta abierta podría llevar toda la tormenta al valle, una sola vez. Después
            se vendría abajo sobre el mercado.
        tags:
          - id: tag-wind
            text: {en: Gusting wind, es: Ráfagas de viento}
        art: {drawn: aqueduct-top}
      - id: place-shrine
        name: {en: The shrine in the riverbed, es: El santuario del cauce}
        about:
          en: >-
            It used to be an island. Now you walk to it over cracked mud and fish bones. Somebody
            has swept the steps, lit the candles and polished the big iron hook where a bell ought
            to hang.
          es: >-
            Antes era una isla. Ahora se llega a pie, sobre barro agrietado y espinas de pescado.
            Alguien barrió los escalones, encendió las velas y lustró el gran gancho de hierro del
            que debería colgar una campana.
        secret:
          en: >-
            The monsoon stays wherever this shrine's bell hangs, until it is thanked and rung on its
            way.
          es: >-
            El monzón se queda donde cuelgue la campana de este santuario, hasta que le dan las gracias
            y lo despiden a campanadas.
        tags:
          - id: tag-candles
            text: {en: A hundred candles, es: Cien velas}
        art: {drawn: riverbed-shrine}
      - id: place-roofs
        name: {en: The roofs of the city, es: Los tejados de la ciudad}
        about:
          en: >-
            The jar strains toward the harbour bell like a dog on a lead, and it has dragged the whole
            night after it. Now it rocks on the tiles beside the tower, too bright to look at. On
            every roof, people are setting out bowls.
          es: >-
            La vasija tira hacia la campana del puerto como un perro de su correa, y ha arrastrado
            tras de sí la noche entera. Ahora se mece sobre las tejas, junto a la torre, tan brillante
            que duele mirarla. En cada tejado, la gente va sacando cuencos.
        secret:
          en: >-
            There is no free way to open it. Someone pays with their pride, their home or their summers.
          es: >-
            No hay forma gratis de abrirla. Alguien pagará con su orgullo, su casa o sus veranos.
        tags:
          - id: tag-tiles
            text: {en: Loose tiles, es: Tejas sueltas}
        art: {drawn: rain-breaks}
    people:
      - id: npc-captain
        name: {en: Captain Ren, es: Capitana Ren}
        pronouns: she
        place: place-market
        about:
          en: Leads the escort. Her own village is dry too.
          es: Dirige la escolta. Su propia aldea también está seca.
        secret:
          en: >-
            She would hand over the jar if anyone could get her brother out of the Governor's house.
          es: Entregaría la vasija si alguien sacara a su hermano de la casa del Gobernador.
        tags:
          - id: tag-doubt
            text: {en: Doubts her orders, es: Duda de sus órdenes}
        art: {drawn: ren}
      - id: npc-lu
        name: {en: Noodle-seller Lu, es: 'Lu, de los fideos'}
        pronouns: he
        place: place-market
        about:
          en: Sees everything, and owns the only cart that could block the street.
          es: Lo ve todo, y tiene el único carrito que podría bloquear la calle.
        art: {drawn: lu}
      - id: npc-engineer
        name: {en: Engineer Dao, es: 'Dao, quien inventa cosas'}
        pronouns: they
        place: place-barge
        about:
          en: Made the jar, and cannot sleep for the sound of it.
          es: Hizo la vasija, y su sonido no le deja dormir.
        secret:
          en: >-
            Break the jar and ninety days of rain fall at once. Only Dao knows how to open it slowly.
          es: >-
            Si la vasija se rompe, caen de golpe noventa días de lluvia. Solo Dao sabe abrirla poco
            a poco.
        art: {drawn: dao}
      - id: npc-broker
        name: {en: Madam Quan, es: Señora Quan}
        pronouns: she
        place: place-barge
        about:
          en: The capital's best auctioneer. She has already priced your shoes.
          es: La mejor subastadora de la capital. Ya les puso precio a los zapatos de ustedes.
        secret:
          en: >-
            She is paid a tenth of any sale, and does not care who buys or with what. An Oath would
            do.
          es: >-
            Cobra un décimo de cualquier venta, y le da igual quién compre y con qué. Un Juramento
            le serviría.
        art: {form: person, colour: wine, age: adult, head: long, skin: fair, hair: bun, hair_colour: black,
          beard: none, eye: sly, collar: beads, trim: gold, extra: earring}
      - id: npc-jin
        name: {en: Jin, es: Jin}
        pronouns: he
        place: place-garden
        about:
          en: Captain Ren's brother. A guest of the Governor's, who may not go home.
          es: >-
            El hermano de la Capitana Ren. Es huésped del Gobernador, y no puede volver a casa.
        secret:
          en: >-
            Every night he lets a little water out to the poor streets. If he leaves, they get none.
          es: >-
            Cada noche deja correr un poco de agua hacia los barrios pobres. Si se va, se quedan sin
            nada.
        art: {form: person, colour: indigo, age: adult, head: fine, skin: tan, hair: topknot, hair_colour: black,
          beard: none, eye: open, collar: wrap, trim: moss, extra: none}
      - id: npc-governor
        name: {en: The Governor, es: El Gobernador}
        pronouns: he
        place: place-garden
        about:
          en: Soft-spoken and beautifully dressed. He flinches at thunder.
          es: Habla bajo y viste de maravilla. Los truenos lo hacen encogerse.
        secret:
          en: >-
            Last year's flood took his wife. The sale is to pay for a flood wall. He half knows that
            moving the shrine's bell caused it.
          es: >-
            La inundación del año pasado se llevó a su esposa. La venta es para pagar un dique. En
            el fondo sabe que la causó él, al trasladar la campana del santuario.
        tags:
          - id: tag-thunder
            text: {en: Afraid of thunder, es: Teme a los truenos}
        art: {drawn: governor}
      - id: npc-mei
        name: {en: Sluice-keeper Mei, es: 'Mei, la de la compuerta'}
        pronouns: she
        place: place-aqueduct
        about:
          en: Forty years up here, and a spanner as long as your leg.
          es: Cuarenta años aquí arriba, y una llave de hierro larga como una pierna.
        secret:
          en: >-
            She hid the crack in the ninth arch, so as not to be retired. Lu's stall is right under
            it.
          es: >-
            Ocultó la grieta del noveno arco para que no la jubilaran. El puesto de Lu está justo
            debajo.
        art: {form: person, colour: slate, age: old, head: snub, skin: tan, hair: headscarf, hair_colour: grey,
          beard: none, eye: stern, collar: coat, trim: teal, extra: pipe}
      - id: npc-po
        name: {en: Abbot Po, es: Abad Po}
        pronouns: he
        place: place-shrine
        about:
          en: Ten years old. All the other monks left with the river.
          es: Tiene diez años. Los demás monjes se fueron con el río.
        secret:
          en: >-
            He knows the rite by heart, has never done it, and is terrified of getting it wrong.
          es: Se sabe el rito de memoria, nunca lo ha hecho y le aterra equivocarse.
        art: {form: person, colour: rose, age: child, head: round, skin: golden, hair: straw-hat,
          hair_colour: black, beard: none, eye: wide, collar: beads, trim: red, extra: none}
      - id: npc-monsoon
        name: {en: The Monsoon, es: El Monzón}
        place: place-roofs
        about:
          en: A dragon of cloud, folded very small, with a voice like rain on a roof.
          es: >-
            Un dragón de nubes, plegado hasta hacerse diminuto, con voz de lluvia sobre un tejado.
        secret:
          en: >-
            It has no idea that it drowned anyone. It has lost its road, and would follow a kite.
          es: >-
            No tiene idea de que ahogó a nadie. Ha perdido el camino, y seguiría a una cometa.
        art: {form: dragon, colour: sky, trim: ice}
    plots:
      - id: plot-auction
        name: {en: The Governor sells the rain, es: El Gobernador vende la lluvia}
        steps: 4
        notes:
          en: |-
            1. The jar reaches the barge.
            2. The valley's wells are seized.
            3. Bidders gather in the capital.
            4. The spirit forgets its way home.
          es: |-
            1. La vasija llega a la barcaza.
            2. Confiscan los pozos del valle.
            3. Los compradores se reúnen en la capital.
            4. El espíritu olvida el camino a casa.
        when_full:
          - id: spirit-forgets
            advice:
              en: >-
                The Governor's Plot has run its course. Now the monsoon needs a guide, however it
                is freed.
              es: >-
                La Trama del Gobernador llegó a su fin. Ahora el monzón necesitará un guía, lo liberen
                como lo liberen.
            read:
              en: >-
                The thunder that has been muttering all night stops. In the silence, a very small
                voice asks which way the mountains are.
              es: >-
                El trueno que llevaba toda la noche refunfuñando se calla. En el silencio, una vocecita
                pregunta hacia dónde quedan las montañas.
    clocks:
      - id: clock-bell
        name: {en: The next bell, es: La próxima campanada}
        steps: 6
        running: true
        when_full:
          - id: bell-rings
            advice: {en: The bell's clock is full, es: El reloj de la campanada está lleno}
            read:
              en: >-
                The harbour bell rings. Wherever it is, the jar leaps toward the sound, and all over
                the city people hear something go tink. A thread of cloud is leaking into the sky.
              es: >-
                Suena la campana del puerto. Esté donde esté, la vasija da un salto hacia el sonido,
                y en toda la ciudad se oye un «tic». Un hilo de nube se escapa hacia el cielo.
            clock: clock-jar
      - id: clock-guards
        name: {en: The guards close in, es: Los guardias cierran el cerco}
        steps: 4
        when_full:
          - id: guards-arrive
            advice:
              en: The guards' clock is full. If they are caught, take them to the water garden.
              es: El reloj de los guardias está lleno. Si los atrapan, llévalos al jardín de agua.
            read:
              en: >-
                Lanterns ahead, lanterns behind, and a ring of spears. “The Governor would like a
                word,” says the sergeant. Do you go quietly?
              es: >-
                Faroles delante, faroles detrás y un círculo de lanzas. «El Gobernador quiere hablar
                con ustedes», dice el sargento. ¿Van por las buenas?
      - id: clock-jar
        name: {en: The jar cracks, es: La vasija se agrieta}
        steps: 6
        when_full:
          - id: jar-gives
            advice:
              en: The jar's clock is full. On the roofs, allow one last roll each, and then end.
              es: >-
                El reloj de la vasija está lleno. En los tejados, concede una última tirada a cada
                uno y termina.
            read:
              en: >-
                With a noise like a splitting tree, a crack runs from the jar's lip to its foot. Lightning
                is getting out. You have about ten breaths.
              es: >-
                Con un ruido de árbol que se parte, una grieta recorre la vasija de la boca al pie.
                Se están escapando los relámpagos. Les quedan unos pocos segundos.
    handouts:
      - id: handout-auction
        name: {en: Notice of auction, es: Aviso de subasta}
        text:
          en: |-
            **By order of the Governor**

            One monsoon, hardly used. To be sold in the capital at the new moon, jar included.

            *Farmers need not apply.*
          es: |-
            **Por orden del Gobernador**

            Un monzón, casi sin usar. Se venderá en la capital con la luna nueva, vasija incluida.

            *No se admiten campesinos.*
      - id: handout-notes
        name: {en: A page from Dao's notebook, es: Una página del cuaderno de Dao}
        text:
          en: |-
            Seven seals. Open **one an hour**, and keep the jar perfectly still.

            All at once: ninety days of rain in one night. *Where would it go?* The aqueduct? The Governor's cistern?

            It leans toward the harbour bell. I do not know why.
          es: |-
            Siete sellos. Abrir **uno por hora**, con la vasija completamente quieta.

            Todos a la vez: noventa días de lluvia en una noche. *¿Adónde iría?* ¿Al acueducto? ¿A la cisterna del Gobernador?

            Se inclina hacia la campana del puerto. No sé por qué.
      - id: handout-order
        name: {en: 'An order, much folded', es: 'Una orden, doblada muchas veces'}
        text:
          en: |-
            The bell of the river shrine is to hang in the harbour tower, where it will be of some use.

            *Below, in the same hand, many times over:* Nine days later it began to rain.
          es: |-
            La campana del santuario del río se colgará en la torre del puerto, donde servirá de algo.

            *Debajo, con la misma letra, una y otra vez:* Nueve días después empezó a llover.
      - id: handout-rhyme
        name: {en: The rain rhyme, es: La canción de la lluvia}
        text:
          en: |-
            Ring once, and she will come to you.
            Ring twice, and she will stay.
            Then thank her, ring a third time,
            and *show her on her way.*
          es: |-
            Un toque, y la lluvia viene.
            Dos toques, y aquí se está.
            Al tercero, dale gracias
            y *enséñale adónde va.*
    scenes:
      - id: market
        name:
          en: The night market under the aqueduct
          es: El mercado nocturno bajo el acueducto
        place: place-market
        here: [npc-captain, npc-lu]
        aim:
          en: >-
            Read out the scene below, then listen. You never roll. Any plan may work: if they take
            the jar now, the night is about opening it.
          es: >-
            Lee en voz alta la escena de abajo y escucha. Tú nunca tiras. Cualquier plan puede funcionar:
            si se llevan ya la vasija, la noche tratará de cómo abrirla.
        moments:
          - id: market-cart
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                The cart stops. A wheel has jammed in the dry gutter, right in front of you. The jar
                is taller than a man, and cold, and the air around it smells of wet earth. All over
                the market, people have stopped talking.
              es: >-
                La carreta se detiene. Una rueda se atascó en la acequia seca, justo delante de ustedes.
                La vasija es más alta que un hombre, está fría, y a su alrededor el aire huele a tierra
                mojada. En todo el mercado, la gente ha dejado de hablar.
          - id: market-notice
            advice:
              en: When they ask where it is going
              es: Cuando pregunten adónde la llevan
            read:
              en: >-
                A guard slaps a notice on Lu's stall. He has to lick the paste, there being no water
                for it.
              es: >-
                Un guardia pega un aviso en el puesto de Lu. Tiene que lamer el pegamento, porque
                no hay agua para mojarlo.
            hands_out: handout-auction
            unless: [handout-auction]
          - id: market-ren
            advice:
              en: When someone faces the Captain
              es: Cuando alguien encare a la Capitana
            read:
              en: >-
                Captain Ren does not draw her sword. “My brother is a guest in the Governor's garden,”
                she says quietly. “He stays a guest for as long as I do as I am told. So please, go
                home.”
              es: >-
                La Capitana Ren no desenvaina. «Mi hermano es huésped en el jardín del Gobernador»,
                dice en voz baja. «Y lo seguirá siendo mientras yo obedezca. Así que, por favor, váyanse
                a casa».
          - id: market-warning
            advice:
              en: Before anyone breaks the jar, or as they leave
              es: Antes de que alguien rompa la vasija, o cuando se vayan
            read:
              en: >-
                Lu catches your sleeve. “That is ninety days of rain. Crack it here and we all drown.
                Its maker is on the barge. Or ask at the river shrine: they used to have a way with
                weather.”
              es: >-
                Lu les tira de la manga. «Ahí hay noventa días de lluvia. Si la rompen aquí, nos ahogamos
                todos. Quien la hizo está en la barcaza. O pregunten en el santuario del río, que
                antes se entendían con las nubes».
        asks:
          - id: market-everyone
            advice:
              en: Go round the table. Whatever they answer is true.
              es: Pregunta a cada jugador. Lo que respondan es verdad.
            read:
              en: Tell us your name, and what the drought has taken from you.
              es: Dinos cómo te llamas y qué te ha quitado la sequía.
          - id: market-suyin
            advice:
              en: >-
                If she leaps, climbs or darts, that is Move With Intention. She taps it on her own
                screen.
              es: >-
                Si salta, trepa o se escurre, eso es Moverse con intención. Lo toca ella en su pantalla.
            read:
              en: Suyin, you can see a way to the cart that nobody else would dare. What is it?
              es: >-
                Suyin, ves un camino hasta la carreta que nadie más se atrevería a tomar. ¿Cuál es?
            when: [pc-suyin]
          - id: market-oshi
            advice:
              en: If she tries to win Ren over, that is Speak Honorably.
              es: Si intenta ganarse a Ren, eso es Hablar con honor.
            read:
              en: >-
                Auntie Oshi, the Captain has seen you, and looks away. How do you two know each other?
              es: Tía Oshi, la Capitana te ha visto y aparta la mirada. ¿De qué se conocen?
            when: [pc-oshi]
        stalls:
          - id: market-riot
            advice:
              en: Put someone in danger, and ask one hero by name what they do.
              es: Pon a alguien en peligro y pregúntale a un héroe, por su nombre, qué hace.
            read:
              en: >-
                A cup flies out of the crowd and rings off the jar. Six spears come down. An old man
                with an empty bucket is standing right in front of them. What do you do?
              es: >-
                Una taza sale volando de la multitud y rebota en la vasija. Bajan seis lanzas. Justo
                delante queda un anciano con un balde vacío. ¿Qué hacen?
            clock: clock-bell
          - id: market-ox
            advice:
              en: Hand them a chance that will not wait.
              es: Dales una oportunidad que no va a esperar.
            read:
              en: >-
                The jar thunders. The ox screams, tears the wheel free and bolts down Lantern Street,
                with nobody at the reins. What do you do?
              es: >-
                La vasija truena. El buey brama, desatasca la rueda de un tirón y se desboca por la
                calle de los Faroles, sin nadie a las riendas. ¿Qué hacen?
            place_tag: {en: Runaway cart, es: Carreta desbocada}
        leads_to: [barge, garden, aqueduct, shrine]
      - id: barge
        name: {en: The Governor's barge, es: La barcaza del Gobernador}
        place: place-barge
        way_in: {en: To the barge, es: A la barcaza}
        advice:
          en: They chase the jar, or want its maker
          es: Persiguen la vasija, o buscan a quien la hizo
        aim:
          en: >-
            A heist or a haggle. If they lost the jar, it is here. Let them leave with Dao's notes,
            and with the jar if they earn it.
          es: >-
            Un robo o un regateo. Si perdieron la vasija, está aquí. Que se vayan con las notas de
            Dao, y con la vasija si se la ganan.
        moments:
          - id: barge-quan
            advice: {en: As they come aboard, es: Cuando suban a bordo}
            read:
              en: >-
                Thirty men are hauling the barge through ankle-deep water. On deck, under a parasol
                at midnight, a woman looks up from her abacus. “Thieves or bidders?” she asks. “I
                can work with either.”
              es: >-
                Treinta hombres arrastran la barcaza por un agua que les llega al tobillo. En cubierta,
                bajo una sombrilla en plena medianoche, una mujer levanta la vista de su ábaco. «¿Ladrones
                o compradores?», pregunta. «Con ambos me entiendo».
            brings: [npc-broker]
          - id: barge-dao
            advice:
              en: When they go below, or ask who made the jar
              es: Cuando bajen a la bodega, o pregunten quién hizo la vasija
            read:
              en: >-
                In the hold, someone is sitting with a cushion tied over each ear. “It cries, you
                know. I can open it safely. But then everyone will know who made it, and I have to
                live in this city.”
              es: >-
                En la bodega hay alguien con un cojín atado a cada oreja. «Llora, ¿saben? Puedo abrirla
                sin peligro. Pero entonces todos sabrán quién la hizo, y yo tengo que vivir en esta
                ciudad».
            brings: [npc-engineer]
          - id: barge-notes
            advice:
              en: When they win Dao over, or search the hold
              es: Cuando se ganen a Dao, o registren la bodega
            read:
              en: The notebook falls open at a page worn soft with reading.
              es: El cuaderno se abre solo por una página gastada de tanto leerla.
            hands_out: handout-notes
            when: [npc-engineer]
            unless: [handout-notes]
        asks:
          - id: barge-how
            advice:
              en: Skip the planning. Take their first idea, and roll only for its riskiest moment.
              es: >-
                Sáltate los planes. Toma su primera idea, y que tiren solo en el momento más arriesgado.
            read:
              en: >-
                How did you get aboard, and which of you is the worst at pretending to belong here?
              es: ¿Cómo subieron a bordo, y quién finge peor que es de aquí?
          - id: barge-price
            advice:
              en: She would sell. A promise to her is an Oath, which they swear on their sheet.
              es: >-
                Ella vendería. Una promesa que le hagan es un Juramento, y se jura desde la Ficha.
            read:
              en: Madam Quan has no use for your money. What do you have that she would want?
              es: A la señora Quan no le interesa su dinero. ¿Qué tienen que ella pueda querer?
            when: [npc-broker]
          - id: barge-borro
            advice:
              en: >-
                Let him be right. He may be the only one who can mend it, or open it without Dao.
              es: Deja que acierte. Quizá sea el único capaz de repararla, o de abrirla sin Dao.
            read:
              en: Borro, you know fired clay. What mistake did the jar's maker make?
              es: Borro, tú entiendes de barro cocido. ¿Qué error cometió quien hizo la vasija?
            when: [pc-borro]
        stalls:
          - id: barge-aground
            advice:
              en: Tip the floor. Keeping your feet is Stand Fast.
              es: Inclina el suelo. No caerse es Mantenerse firme.
            read:
              en: >-
                The barge hits a sandbank. The deck tilts, and everything that the Governor owns begins
                to slide toward you, led by a bronze lion. What do you do?
              es: >-
                La barcaza choca con un banco de arena. La cubierta se inclina, y todo lo que posee
                el Gobernador empieza a deslizarse hacia ustedes, con un león de bronce a la cabeza.
                ¿Qué hacen?
            place_tag: {en: Tilting deck, es: Cubierta inclinada}
        leads_to: [garden, aqueduct, shrine, roofs]
      - id: garden
        name: {en: The Governor's water garden, es: El jardín de agua del Gobernador}
        place: place-garden
        way_in: {en: To the water garden, es: Al jardín de agua}
        advice:
          en: They go for Ren's brother, or the Governor
          es: Van por el hermano de Ren, o por el Gobernador
        aim:
          en: >-
            The prisoner will not leave, and the villain has his reasons. Play both gently, and let
            the heroes decide what is fair.
          es: >-
            El prisionero no quiere irse y el villano tiene sus razones. Interpreta a ambos con calma,
            y que los héroes decidan qué es justo.
        moments:
          - id: garden-jin
            advice: {en: Once they are over the wall, es: Cuando hayan saltado el muro}
            read:
              en: >-
                A young man is kneeling in the lily pond, easing a stone out of the wall. Water trickles
                away into the street. “Did my sister send you? I cannot come. Two hundred people drink
                from this hole.”
              es: >-
                Un joven, de rodillas en el estanque, saca con cuidado una piedra del muro. Un hilo
                de agua se escapa hacia la calle. «¿Los manda mi hermana? No puedo irme. De este agujero
                beben doscientas personas».
            brings: [npc-jin]
          - id: garden-governor
            advice:
              en: When they near the lamp, or make a noise
              es: Cuando se acerquen a la lámpara, o hagan ruido
            read:
              en: >-
                The Governor is alone, pouring tea into two cups. He does not call the guards. “Last
                year it rained for forty days on one spot,” he says. “My wife was at the harbour.
                Tell me why I should let that thing out.”
              es: >-
                El Gobernador está solo, sirviendo té en dos tazas. No llama a los guardias. «El año
                pasado llovió cuarenta días en el mismo sitio», dice. «Mi esposa estaba en el puerto.
                Díganme por qué debería soltar a esa cosa».
            brings: [npc-governor]
          - id: garden-order
            advice:
              en: When they move him, or look round the pavilion
              es: Cuando lo conmuevan, o curioseen por el pabellón
            read:
              en: Under the second cup is a paper, folded so often that it has gone soft as cloth.
              es: Bajo la segunda taza hay un papel, doblado tantas veces que parece de tela.
            hands_out: handout-order
            when: [npc-governor]
            unless: [handout-order]
        asks:
          - id: garden-water
            advice:
              en: A quiet question, for whoever has spoken least.
              es: Una pregunta tranquila, para quien haya hablado menos.
            read:
              en: >-
                You have not seen this much water in three months. What do you do before you can stop
                yourself?
              es: Hace tres meses que no ves tanta agua. ¿Qué haces antes de poder contenerte?
          - id: garden-oshi
            advice:
              en: If Jin goes free, she has kept her Oath, and Ren changes sides.
              es: Si Jin queda libre, ella habrá cumplido su Juramento y Ren cambiará de bando.
            read:
              en: >-
                Auntie Oshi, you swore to bring Jin home. Who will move the stone tomorrow night?
              es: >-
                Tía Oshi, juraste llevar a Jin a casa. ¿Quién moverá la piedra mañana por la noche?
            when: [pc-oshi, npc-jin]
        stalls:
          - id: garden-offer
            advice:
              en: Offer a deal that is nearly good enough.
              es: Ofrece un trato casi aceptable.
            read:
              en: >-
                “Keep the jar shut,” says the Governor, “and I will not sell it. One seal a season,
                measured out fairly. No drought and no flood, ever again. Only one creature need be
                unhappy.”
              es: >-
                «Dejen la vasija cerrada», dice el Gobernador, «y no la venderé. Un sello por estación,
                repartido con justicia. Ni sequías ni inundaciones, nunca más. Solo una criatura tiene
                que ser infeliz».
            when: [npc-governor]
          - id: garden-heron
            advice:
              en: Make a noise that they have to deal with.
              es: Arma un ruido del que tengan que ocuparse.
            read:
              en: >-
                What you took for a statue is a heron, and it is a better watchman than any dog. Lanterns
                start moving in the house. What do you do?
              es: >-
                Lo que parecía una estatua es una garza, y vigila mejor que cualquier perro. En la
                casa empiezan a moverse faroles. ¿Qué hacen?
            clock: clock-guards
        leads_to: [barge, aqueduct, shrine, roofs]
      - id: aqueduct
        name: {en: The top of the aqueduct, es: Lo alto del acueducto}
        place: place-aqueduct
        way_in: {en: Up the aqueduct, es: A lo alto del acueducto}
        advice:
          en: They flee, or need somewhere for the water to go
          es: Huyen, o necesitan adónde mandar el agua
        aim:
          en: >-
            The action scene: a chase, a long drop and a stuck wheel. It offers a quick way to end
            the drought, which would cost the market.
          es: >-
            La escena de acción: una persecución, una gran caída y una rueda atascada. Ofrece una
            forma rápida de acabar con la sequía, a costa del mercado.
        moments:
          - id: aqueduct-mei
            advice: {en: As they reach the top, es: Cuando lleguen arriba}
            read:
              en: >-
                An old woman is oiling a gate that has had nothing to hold back since spring. “Give
                me a storm and turn that wheel,” she says, “and I will have it in every field of the
                valley by breakfast.”
              es: >-
                Una anciana engrasa una compuerta que no tiene nada que contener desde la primavera.
                «Denme una tormenta y giren esa rueda», dice, «y la reparto por todos los campos del
                valle antes del desayuno».
            brings: [npc-mei]
          - id: aqueduct-guards
            advice:
              en: 'Once they set to work. Guards need no dice: one good move deals with a few.'
              es: >-
                Cuando se pongan a trabajar. Los guardias no tiran: un buen movimiento despacha a
                varios.
            read:
              en: >-
                Boots on the stairs. Guards are coming along the channel in single file, trying hard
                not to look down. What do you do?
              es: >-
                Botas en la escalera. Los guardias avanzan por el canal en fila india, esforzándose
                por no mirar abajo. ¿Qué hacen?
            clock: clock-guards
          - id: aqueduct-crack
            advice:
              en: Before they settle on this plan
              es: Antes de que se decidan por este plan
            read:
              en: >-
                Mei is standing very carefully on one spot. Behind her heels is a crack that you could
                put your arm in. Far below it you can see the market, and the steam from Lu's pots.
              es: >-
                Mei se cuida mucho de no moverse de donde está. Detrás de sus talones hay una grieta
                en la que cabe un brazo. Muy abajo se ve el mercado, y el vapor de las ollas de Lu.
            place_tag: {en: Cracked arch, es: Arco agrietado}
            when: [npc-mei]
        asks:
          - id: aqueduct-view
            advice:
              en: Whoever they name can turn up at the end.
              es: Quien nombren puede aparecer al final.
            read:
              en: >-
                From here you can see the whole valley. Which light is your home, and who is waiting
                there?
              es: >-
                Desde aquí se ve todo el valle. ¿Cuál de esas luces es tu casa, y quién te espera
                allí?
          - id: aqueduct-borro
            advice:
              en: Remind the others that they can Help.
              es: Recuérdales a los demás que pueden Ayudar.
            read:
              en: >-
                Borro, the wheel needs all your strength, and Tam is very near the edge. Which do
                you watch?
              es: >-
                Borro, la rueda pide toda tu fuerza, y Tam está muy cerca del borde. ¿A qué le prestas
                atención?
            when: [pc-borro, pc-tam]
        stalls:
          - id: aqueduct-fall
            advice:
              en: Give them an enemy to save. He will be grateful.
              es: Dales un enemigo al que salvar. Lo agradecerá.
            read:
              en: >-
                A gust takes the youngest guard off his feet. He is hanging from the edge by his spear
                strap, and the strap is tearing. What do you do?
              es: >-
                Una ráfaga derriba al guardia más joven. Queda colgando del borde por la correa de
                la lanza, y la correa se está rompiendo. ¿Qué hacen?
        leads_to: [barge, garden, shrine, roofs]
      - id: shrine
        name: {en: The shrine in the riverbed, es: El santuario del cauce}
        place: place-shrine
        way_in: {en: To the shrine, es: Al santuario}
        advice:
          en: They hide, or want to understand the storm
          es: Se esconden, o quieren entender a la tormenta
        aim:
          en: >-
            A breather, and the truth: last year the monsoon flooded the harbour because its bell
            had been moved there, and nobody sent it on.
          es: >-
            Un respiro, y la verdad: el año pasado el monzón inundó el puerto porque habían llevado
            allí su campana, y nadie lo despidió.
        moments:
          - id: shrine-po
            advice: {en: As they climb the steps, es: Cuando suban los escalones}
            read:
              en: >-
                A very large hat comes out to meet you, with a boy under it. “The Abbot will see you,”
                he says, and turns round once. “I am the Abbot. Have you brought back our bell?”
              es: >-
                Sale a recibirlos un sombrero enorme, con un niño debajo. «El abad los recibirá»,
                dice, y da una vuelta sobre sí mismo. «Yo soy el abad. ¿Nos traen de vuelta la campana?».
            brings: [npc-po]
          - id: shrine-rhyme
            advice:
              en: When they ask about the bell or the flood
              es: Cuando pregunten por la campana o por la inundación
            read:
              en: >-
                “They took it for the harbour. So the rain went to the harbour, and waited to be thanked,
                and nobody knew. She was only being polite.” He points to some words on the wall.
              es: >-
                «Se la llevaron al puerto. Así que la lluvia fue al puerto y esperó a que le dieran
                las gracias, y nadie lo sabía. Solo estaba siendo educada». Señala unas palabras en
                la pared.
            hands_out: handout-rhyme
            when: [npc-po]
          - id: shrine-guide
            advice: {en: When they ask how to send it on, es: Cuando pregunten cómo despedirla}
            read:
              en: >-
                “Someone has to go ahead of her, over the mountains, all summer. Every summer. The
                old Abbot did it on a crane.” He looks at his feet. “I am afraid of heights.”
              es: >-
                «Alguien tiene que ir delante de ella, por encima de las montañas, todo el verano.
                Todos los veranos. El viejo abad iba en una grulla». Se mira los pies. «A mí me dan
                miedo las alturas».
            when: [handout-rhyme]
        asks:
          - id: shrine-tam
            advice:
              en: >-
                Tam's player makes it up, and telling Suyin keeps an Oath. If they are stuck: it wants
                her to lead it.
              es: >-
                Lo inventa quien juega como Tam, y contárselo a Suyin cumple un Juramento. Si no se
                le ocurre nada: quiere que ella la guíe.
            read:
              en: >-
                Tam, it is quiet here, and Suyin is beside you. What did the storm say about her?
              es: Tam, aquí hay silencio y Suyin está a tu lado. ¿Qué dijo de ella la tormenta?
            when: [pc-tam, pc-suyin]
          - id: shrine-offering
            advice:
              en: Anyone who sits and thinks here can Meditate.
              es: Quien se siente aquí a pensar puede Meditar.
            read:
              en: The offering bowl is empty. What do you leave in it, and what do you ask for?
              es: El cuenco de las ofrendas está vacío. ¿Qué dejas en él, y qué pides?
        stalls:
          - id: shrine-ren
            advice:
              en: Bring the Captain, alone. She can still go either way.
              es: Trae a la Capitana, sola. Todavía puede inclinarse por cualquier bando.
            read:
              en: >-
                One lantern is crossing the mud. Captain Ren stops at the foot of the steps and takes
                off her helmet. “I have not found you yet,” she says. “Tell me that you have a plan.”
              es: >-
                Un solo farol cruza el barro. La Capitana Ren se detiene al pie de los escalones y
                se quita el casco. «Todavía no los he encontrado», dice. «Díganme que tienen un plan».
            brings: [npc-captain]
        leads_to: [barge, garden, aqueduct, roofs]
      - id: roofs
        name: {en: The roofs of the city, es: Los tejados de la ciudad}
        place: place-roofs
        way_in: {en: 'To the roofs, for the ending', es: 'A los tejados, para el final'}
        advice:
          en: They have a plan, or half an hour is left
          es: Tienen un plan, o queda media hora
        aim:
          en: >-
            Ask what they want and who pays for it. Give each hero one roll toward that, then pick
            the nearest ending. A miss adds a cost.
          es: >-
            Pregunta qué quieren y quién lo paga. Dale a cada héroe una tirada para lograrlo y elige
            el final más parecido. Un fallo añade un costo.
        moments:
          - id: roofs-monsoon
            advice: {en: As they reach the jar, es: Cuando lleguen a la vasija}
            read:
              en: >-
                An eye as big as a plate slides up to a crack in the glaze. “I heard my bell,” says
                the rain. “I came, and I stayed, and nobody said that I could go. Did I do it wrong?”
              es: >-
                Un ojo grande como un plato se asoma a una grieta del esmalte. «Oí mi campana», dice
                la lluvia. «Vine, y me quedé, y nadie me dijo que podía irme. ¿Lo hice mal?».
            brings: [npc-monsoon]
            clock: clock-jar
          - id: roofs-governor
            advice:
              en: Before they act. He can be talked round, shamed or outrun.
              es: Antes de que actúen. Se le puede convencer, avergonzar o dejar atrás.
            read:
              en: >-
                The Governor climbs out of the tower in his slippers, with Captain Ren and twenty
                crossbows behind him. He is shaking. “It drowned my wife,” he says. “Step away from
                it.”
              es: >-
                El Gobernador sale de la torre en pantuflas, con la Capitana Ren y veinte ballestas
                detrás. Está temblando. «Ahogó a mi esposa», dice. «Apártense de ella».
            brings: [npc-governor, npc-captain]
        asks:
          - id: roofs-choice
            advice:
              en: Let them argue. There is no right answer.
              es: Deja que discutan. No hay respuesta correcta.
            read:
              en: >-
                Open it slowly, break it, talk to it or keep it shut: what do you want, and what is
                your part?
              es: >-
                Abrirla despacio, romperla, hablarle o dejarla cerrada: ¿qué quieres, y cuál es tu
                parte?
          - id: roofs-allies
            advice:
              en: Anyone whom they treated well turns up now, and helps.
              es: Cualquiera a quien hayan tratado bien aparece ahora, y ayuda.
            read:
              en: Someone that you met tonight is climbing the ladder. Who do you hope it is?
              es: >-
                Alguien a quien conocieron esta noche sube por la escalera. ¿Quién esperan que sea?
          - id: roofs-truth
            advice: {en: Either answer is a good one., es: Cualquier respuesta es buena.}
            read:
              en: The rain does not know what it did last year. Do you tell it?
              es: La lluvia no sabe lo que hizo el año pasado. ¿Se lo cuentan?
            when: [npc-monsoon]
        stalls:
          - id: roofs-rolling
            advice: {en: Take away their time to talk., es: Quítales el tiempo de hablar.}
            read:
              en: >-
                A tile gives. The jar tips, thinks about it, and starts to roll toward the edge. What
                do you do?
              es: >-
                Cede una teja. La vasija se ladea, lo piensa y empieza a rodar hacia el borde. ¿Qué
                hacen?
            clock: clock-jar
        leads_to: [ending-bell, ending-seals, ending-flood, ending-bargain, ending-sold]
    endings:
      - id: ending-bell
        name: {en: The third bell, es: La tercera campanada}
        advice:
          en: They thank it, and one of them leads it on
          es: Le dan las gracias, y alguien lo guía
        read:
          en: >-
            The bell rings a third time, and a whole city says thank you. The monsoon uncoils until
            it fills the sky, and the rain comes down warm and gentle. Then it turns toward the mountains,
            after one small figure. There will be an empty place at your table every summer now.
          es: >-
            La campana suena por tercera vez, y una ciudad entera da las gracias. El monzón se desenrosca
            hasta llenar el cielo, y la lluvia cae tibia y mansa. Luego vira hacia las montañas, tras
            una figura diminuta. Desde ahora, cada verano habrá un sitio vacío en su mesa.
      - id: ending-seals
        name: {en: Seven seals, es: Siete sellos}
        advice:
          en: They hold everyone off and open it slowly
          es: Contienen a todos y la abren despacio
        read:
          en: >-
            One seal an hour, with your backs against the jar. First a mist, then a drizzle, then
            steady rain in every bowl. By morning the whole city knows who made the jar and who ordered
            it. The monsoon limps away, thin and silent. Nobody can say whether it will come again.
          es: >-
            Un sello por hora, con la espalda contra la vasija. Primero bruma, luego llovizna, luego
            lluvia pareja en cada cuenco. Al amanecer, toda la ciudad sabe quién hizo la vasija y
            quién la encargó. El monzón se aleja cojeando, flaco y callado. Nadie sabe si volverá.
      - id: ending-flood
        name: {en: All at once, es: Todo de golpe}
        advice:
          en: The jar breaks, by plan or by accident
          es: La vasija se rompe, a propósito o sin querer
        read:
          en: >-
            Ninety days of rain fall in a night. It roars down the aqueduct and through the Governor's
            garden, and you haul people onto the roofs until your arms give out. At dawn everyone
            is counted, and everyone is there. The market is gone. Beyond it, the whole valley is
            shining.
          es: >-
            Noventa días de lluvia caen en una noche. El agua ruge por el acueducto y por el jardín
            del Gobernador, y ustedes suben gente a los tejados hasta quedarse sin brazos. Al alba
            los cuentan, y están todos. Del mercado no queda nada. Más allá, el valle entero reluce.
      - id: ending-bargain
        name: {en: Rain by the cup, es: Lluvia por tazas}
        advice:
          en: They strike a deal, and the jar stays shut
          es: Cierran un trato, y la vasija sigue cerrada
        read:
          en: >-
            The jar is mended, and you are given one of its keys. It rains on Tuesdays now, exactly
            enough. Nobody thirsts and nobody drowns, and people bow to you in the street. Only on
            still nights can you hear something in the tower, asking if it may go yet.
          es: >-
            Reparan la vasija, y a ustedes les dan una de sus llaves. Ahora llueve los martes, justo
            lo necesario. Nadie pasa sed, nadie se ahoga, y la gente los saluda con reverencias. Solo
            en las noches quietas se oye algo en la torre, preguntando si ya puede irse.
      - id: ending-sold
        name: {en: To the capital, es: Rumbo a la capital}
        advice: {en: 'They lose the jar, for now', es: 'Pierden la vasija, por ahora'}
        read:
          en: >-
            By sunrise the barge is a speck, with one small cloud above it. Then something taps your
            hand: a single drop, sent back against the wind. It knows your names now. The auction
            is at the new moon, and Lu is already packing noodles for the road.
          es: >-
            Al salir el sol, la barcaza es un punto con una nubecita encima. Entonces algo les toca
            la mano: una sola gota, enviada contra el viento. Ya sabe cómo se llaman. La subasta es
            en la luna nueva, y Lu ya está guardando fideos para el camino.
    anywhere:
      stalls:
        - id: stall-bell
          advice:
            en: Let time pass, where they can see it.
            es: Deja pasar el tiempo, y que lo vean.
          read:
            en: >-
              Down at the harbour, a man with a lantern has started up the steps of the bell tower.
            es: >-
              Allá en el puerto, un hombre con un farol ha empezado a subir la escalera del campanario.
          clock: clock-bell
          unless: [clock-bell, place-roofs]
        - id: stall-wells
          advice:
            en: Show what the Governor is doing meanwhile.
            es: Muestra lo que hace el Gobernador mientras tanto.
          read:
            en: >-
              A rider gallops by with a sack of padlocks, asking the way to the valley's wells.
            es: >-
              Pasa al galope un jinete con un saco de candados, preguntando por los pozos del valle.
          plot: plot-auction
          unless: [plot-auction, place-roofs]
        - id: stall-jar
          advice:
            en: Remind them that the jar will not last.
            es: Recuérdales que la vasija no va a aguantar.
          read:
            en: >-
              Thunder, from a clear sky. One hailstone, the size of a plum, lands at your feet and
              sits there steaming.
            es: >-
              Un trueno, con el cielo despejado. Un solo granizo, grande como una ciruela, cae a sus
              pies y se queda ahí, humeando.
          clock: clock-jar
          unless: [clock-jar]
    elsewhere:
      asks:
        - id: elsewhere-known
          advice:
            en: Let the players build it for you.
            es: Deja que los jugadores lo construyan por ti.
          read:
            en: Which of you has been here before, and what has the drought done to it?
            es: ¿Quién de ustedes ya estuvo aquí, y qué le ha hecho la sequía a este lugar?
    afterwards:
      asks:
        - id: after-morning
          advice:
            en: Go round the table, with no dice.
            es: Pregunta a cada jugador, sin dados.
          read:
            en: It is a week later. Where do we find you, and what has changed?
            es: Ha pasado una semana. ¿Dónde te encontramos, y qué ha cambiado?
        - id: after-oaths
          advice:
            en: >-
              They mark a kept Oath on their sheet, for Chi and Respect. The rest are your next evening.
            es: >-
              Un Juramento cumplido se marca en la Ficha, y da Chi y Respeto. Los demás quedan para
              la próxima sesión.
          read:
            en: Which promise did you keep tonight, and which do you still owe?
            es: ¿Qué promesa cumpliste esta noche, y cuál sigues debiendo?
      moments:
        - id: after-last
          advice:
            en: Last of all
            es: Al final de todo
          read:
            en: And that is how they tell it in the valley, whenever it rains.
            es: Y así lo cuentan en el valle, cada vez que llueve.
          when: [after-morning]
