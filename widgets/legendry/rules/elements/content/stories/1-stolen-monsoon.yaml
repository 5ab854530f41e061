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
      en: Daring and warm-hearted. Villains can be talked round, and nobody is cruel for fun.
      es: Audaz y entrañable. A los villanos se les puede convencer, y nadie es cruel por diversión.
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
              en: I will tell you what the wind said about you.
              es: Te contaré lo que el viento dijo de ti.
    places:
      - id: place-market
        name: {en: The night market under the aqueduct, es: El mercado nocturno bajo el acueducto}
        about:
          en: >-
            Ninety days without rain, and tonight you learned why: the Governor has the monsoon shut
            in a jar, to sell. The river shrine stands dry, and only his water garden is green. Here
            comes the jar now, on an ox cart, rumbling like far thunder. Captain Ren and six guards
            are taking it to the barge, which leaves at the next bell. What do you do?
          es: >-
            Noventa días sin lluvia, y esta noche se supo por qué: el Gobernador tiene el monzón
            encerrado en una vasija, para venderlo. El santuario del río está seco, y solo su jardín
            de agua sigue verde. Ahí viene la vasija, en una carreta de bueyes, retumbando como un
            trueno lejano. La Capitana Ren y seis guardias la llevan a la barcaza, que zarpa con la
            próxima campanada. Hay que hacer algo.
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
            y unas carpas gordas dan vueltas en agua que le duraría un año a una aldea. En el
            pabellón arde una sola lámpara.
        secret:
          en: >-
            The fountains drink from a cistern big enough to swallow half a flood. The Governor
            wears its key.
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
            los tejados hasta los campos del valle. El viento tira de la ropa, y la gran rueda de la
            compuerta se oxidó donde estaba.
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
            has dusted the wall paintings, lit the candles and polished the big iron hook where a
            bell ought to hang.
          es: >-
            Antes era una isla. Ahora se llega a pie, sobre barro agrietado y espinas de pescado.
            Alguien desempolvó las pinturas del muro, encendió las velas y lustró el gran gancho de
            hierro del que debería colgar una campana.
        secret:
          en: >-
            The monsoon stays wherever this shrine's bell hangs, until it is thanked and rung on its
            way.
          es: >-
            El monzón se queda donde cuelgue la campana de este santuario, hasta que le dan las
            gracias y lo despiden a campanadas.
        tags:
          - id: tag-candles
            text: {en: A hundred candles, es: Cien velas}
        art: {drawn: riverbed-shrine}
      - id: place-well
        name: {en: Lu's well, es: El pozo de Lu}
        about:
          en: >-
            The way to the tower runs past Lu's well, and half the market is there. The bucket comes
            up with one cupful in it. Three hundred people look at the cup.
          es: >-
            El camino a la torre pasa por el pozo de Lu, y allí está medio mercado. El balde sube
            con una sola taza de agua. Trescientas personas miran la taza.
        tags:
          - id: tag-thirsty
            text: {en: Three hundred thirsty people, es: Trescientas personas con sed}
        art: {motif: well, mood: night, land: karst}
      - id: place-roofs
        name: {en: The roofs of the city, es: Los tejados de la ciudad}
        about:
          en: >-
            The jar strains toward the harbour bell like a dog on a lead, and it has dragged the
            whole night after it. Now it rocks on the tiles beside the tower, too bright to look at,
            and talking to itself. On every roof, people are setting out bowls.
          es: >-
            La vasija tira hacia la campana del puerto como un perro de su correa, y ha arrastrado
            tras de sí la noche entera. Ahora se mece sobre las tejas, junto a la torre, tan
            brillante que duele mirarla, y habla sola. En cada tejado, la gente va sacando cuencos.
        secret:
          en: >-
            There is no free way to open it. Someone pays with their pride, their home or their
            summers.
          es: No hay forma gratis de abrirla. Alguien pagará con su orgullo, su casa o sus veranos.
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
        wants: {en: Her brother home, es: Que su hermano vuelva a casa}
      - id: npc-lu
        name: {en: Noodle-seller Lu, es: 'Lu, de los fideos'}
        pronouns: he
        place: place-market
        about:
          en: Sees everything, and owns the only cart that could block the street.
          es: Lo ve todo, y tiene el único carrito que podría bloquear la calle.
        art: {drawn: lu}
        wants: {en: Water in his well, es: Agua en su pozo}
      - id: npc-engineer
        name: {en: Engineer Dao, es: 'Dao, quien inventa cosas'}
        pronouns: they
        place: place-barge
        about:
          en: Made the jar, and cannot sleep for the sound of it.
          es: Hizo la vasija, y su sonido no le deja dormir.
        secret:
          en: >-
            Break the jar and ninety days of rain fall at once. Only Dao knows how to open it
            slowly.
          es: >-
            Si la vasija se rompe, caen de golpe noventa días de lluvia. Solo Dao sabe abrirla poco
            a poco.
        art: {drawn: dao}
        wants: {en: 'Sleep, and not to be blamed', es: 'Dormir, y que no le echen la culpa'}
      - id: npc-broker
        name: {en: Madam Quan, es: Señora Quan}
        pronouns: she
        place: place-barge
        about:
          en: The capital's best auctioneer. She has already priced your shoes.
          es: La mejor subastadora de la capital. Ya les puso precio a tus zapatos.
        secret:
          en: >-
            She is paid a tenth of any sale, and does not care who buys or with what. An Oath would
            do.
          es: >-
            Cobra un décimo de cualquier venta, y le da igual quién compre y con qué. Un Juramento
            le serviría.
        art:
          form: person
          colour: wine
          age: adult
          head: long
          skin: fair
          hair: bun
          hair_colour: black
          beard: none
          eye: sly
          collar: beads
          trim: gold
          extra: earring
        wants: {en: Her tenth, es: Su décima parte}
      - id: npc-jin
        name: {en: Jin, es: Jin}
        pronouns: he
        place: place-garden
        about:
          en: Captain Ren's brother. A guest of the Governor's, who may not go home.
          es: El hermano de la Capitana Ren. Es huésped del Gobernador, y no puede volver a casa.
        secret:
          en: >-
            Every night he lets a little water out to the poor streets. If he leaves, they get none.
          es: >-
            Cada noche deja correr un poco de agua hacia los barrios pobres. Si se va, se quedan sin
            nada.
        art:
          form: person
          colour: indigo
          age: adult
          head: fine
          skin: tan
          hair: topknot
          hair_colour: black
          beard: none
          eye: open
          collar: wrap
          trim: moss
          extra: none
        wants: {en: Water for the poor streets, es: Agua para los barrios pobres}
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
        wants: {en: Never to see another flood, es: No ver otra inundación jamás}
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
        art:
          form: person
          colour: slate
          age: old
          head: snub
          skin: tan
          hair: headscarf
          hair_colour: grey
          beard: none
          eye: stern
          collar: coat
          trim: teal
          extra: pipe
        wants: {en: To keep her post, es: Conservar su puesto}
      - id: npc-po
        name: {en: Abbot Po, es: Abad Po}
        pronouns: he
        place: place-shrine
        about:
          en: Ten years old. All the other monks left with the river.
          es: Tiene diez años. Los demás monjes se fueron con el río.
        secret:
          en: He knows the rite by heart, has never done it, and is terrified of getting it wrong.
          es: Se sabe el rito de memoria, nunca lo ha hecho y le aterra equivocarse.
        art:
          form: person
          colour: rose
          age: child
          head: round
          skin: golden
          hair: straw-hat
          hair_colour: black
          beard: none
          eye: wide
          collar: beads
          trim: red
          extra: none
        wants: {en: Not to get it wrong, es: No equivocarse}
      - id: npc-monsoon
        name: {en: The Monsoon, es: El Monzón}
        place: place-roofs
        about:
          en: A dragon of cloud, folded very small, with a voice like rain on a roof.
          es: Un dragón de nubes, plegado hasta hacerse diminuto, con voz de lluvia sobre un tejado.
        secret:
          en: It has no idea that it drowned anyone. It has lost its road, and would follow a kite.
          es: No tiene idea de que ahogó a nadie. Ha perdido el camino, y seguiría a una cometa.
        art: {form: dragon, colour: sky, trim: ice}
        wants: {en: To be told that it may go, es: Que le digan que puede irse}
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
                The Governor's Plot has run its course. Now the monsoon needs a guide, however it is
                freed.
              es: >-
                La Trama del Gobernador llegó a su fin. Ahora el monzón necesitará un guía, lo
                liberen como lo liberen.
            read:
              en: >-
                The thunder that has been muttering all night stops. In the silence, a very small
                voice asks which way the mountains are.
              es: >-
                El trueno que llevaba toda la noche refunfuñando se calla. En el silencio, una
                vocecita pregunta hacia dónde quedan las montañas.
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
                The harbour bell rings. The jar snaps its chains and leaps toward the bell tower,
                clean over the rooftops, and all over the city people hear something go tink. A
                thread of cloud is leaking into the sky.
              es: >-
                Suena la campana del puerto. La vasija rompe sus cadenas y salta hacia el
                campanario, por encima de los tejados, y en toda la ciudad se oye un «tic». Un hilo
                de nube se escapa hacia el cielo.
            clock: clock-jar
      - id: clock-guards
        name: {en: The guards close in, es: Los guardias cierran el cerco}
        steps: 2
        when_full:
          - id: guards-arrive
            advice: {en: The guards' clock is full., es: El reloj de los guardias está lleno.}
            read:
              en: >-
                A whistle shrieks: the sergeant has caught up at last. He locks one iron cuff on
                your wrist, finds that he has forgotten the other, and runs off to fetch it. “Wait
                there!” he shouts.
              es: >-
                Chilla un silbato: el sargento por fin te dio alcance. Te cierra un grillete en la
                muñeca, descubre que olvidó el otro y sale corriendo a buscarlo. «¡No te muevas de
                ahí!», grita.
            tag: {en: Trailing a chain, es: Arrastrando una cadena}
            unless: [place-roofs]
      - id: clock-jar
        name: {en: The jar cracks, es: La vasija se agrieta}
        steps: 3
        when_full:
          - id: jar-gives
            advice:
              en: The jar's clock is full. On the roofs, allow one last roll each, and then end.
              es: >-
                El reloj de la vasija está lleno. En los tejados, concede una última tirada a cada
                uno y termina.
            read:
              en: >-
                With a noise like a splitting tree, a crack runs from the jar's lip to its foot.
                Lightning is getting out. It is too late now to open it slowly.
              es: >-
                Con un ruido de árbol que se parte, una grieta recorre la vasija de la boca al pie.
                Se escapan los relámpagos. Ya es tarde para abrirla despacio.
            unless: [jar mended]
            remember: [jar failing]
          - read:
              en: A crack races down the jar, reaches the seam that Borro fired, and stops.
              es: >-
                Una grieta baja corriendo por la vasija, llega a la junta que coció Borro y se
                detiene.
            id: jar-holds
            when: [jar mended]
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
        name: {en: The night market under the aqueduct, es: El mercado nocturno bajo el acueducto}
        place: place-market
        here: [npc-captain, npc-lu]
        aim:
          en: >-
            Read out the scene below, then listen. You never roll. Any plan may work: if they take
            the jar now, the night is about opening it.
          es: >-
            Lee en voz alta la escena de abajo y escucha. Tú nunca tiras. Cualquier plan puede
            funcionar: si se llevan ya la vasija, la noche tratará de cómo abrirla.
        moments:
          - id: market-cart
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                The cart stops. A wheel has jammed in the dry gutter, right in front of you. The jar
                is taller than a man, and cold, and the air around it smells of wet earth. All over
                the market, people have stopped talking.
              es: >-
                La carreta se detiene. Una rueda se atascó en la acequia seca, justo delante de
                ustedes. La vasija es más alta que un hombre, está fría, y a su alrededor el aire
                huele a tierra mojada. En todo el mercado, la gente ha dejado de hablar.
            unless: [cart stopped]
            remember: [time to talk]
          - id: market-notice
            advice: {en: When they ask where it is going, es: Cuando pregunten adónde la llevan}
            read:
              en: >-
                A guard slaps a notice on Lu's stall. He has to lick the paste, there being no water
                for it.
              es: >-
                Un guardia pega un aviso en el puesto de Lu. Tiene que lamer el pegamento, porque no
                hay agua para mojarlo.
            hands_out: handout-auction
            unless: [handout-auction]
          - id: market-ren
            advice: {en: When someone faces the Captain, es: Cuando alguien encare a la Capitana}
            read:
              en: >-
                Captain Ren does not draw her sword. “My brother is a guest in the Governor's
                garden,” she says quietly. “He stays a guest for as long as I do as I am told. So
                please, go home.”
              es: >-
                La Capitana Ren no desenvaina. «Mi hermano es huésped en el jardín del Gobernador»,
                dice en voz baja. «Y lo seguirá siendo mientras yo obedezca. Así que, por favor,
                váyanse a casa».
            unless: [jar gone]
          - id: market-warning
            advice:
              en: Before anyone breaks the jar, or as they leave
              es: Antes de que alguien rompa la vasija, o cuando se vayan
            read:
              en: >-
                Lu catches your sleeve. “That is ninety days of rain. Crack it here and we all
                drown. Its maker is on the barge. Or ask at the river shrine: they used to have a
                way with weather.”
              es: >-
                Lu les tira de la manga. «Ahí hay noventa días de lluvia. Si la rompen aquí, nos
                ahogamos todos. Quien la hizo está en la barcaza. O pregunten en el santuario del
                río, que antes se entendían con las nubes».
            unless: [jar gone]
        close_look:
          en: >-
            The jar has seven wax seals. It leans against its ropes, always toward the harbour
            tower.
          es: >-
            La vasija tiene siete sellos de cera. Tira de sus cuerdas, siempre hacia la torre del
            puerto.
        observe:
          advantage:
            en: The guards are as thirsty as the crowd.
            es: Los guardias tienen tanta sed como la gente.
          appearance:
            en: Captain Ren's stern face. She hates this job.
            es: La cara severa de la Capitana Ren. Odia este trabajo.
          next:
            en: One good thunderclap, and that ox will run.
            es: Un buen trueno, y ese buey saldrá corriendo.
          danger:
            en: The jar. If it breaks here, the market drowns.
            es: La vasija. Si se rompe aquí, el mercado se ahoga.
          control:
            en: Captain Ren, but the sergeant reports on her.
            es: La Capitana Ren, pero el sargento la vigila.
        questions:
          - id: market-q-alive
            ask: {en: 'Is something alive in the jar?', es: '¿Hay algo vivo en la vasija?'}
            answer:
              en: Yes. Between the rumbles, you can hear it breathing.
              es: Sí. Entre trueno y trueno se le oye respirar.
          - id: market-q-ren
            ask:
              en: Does Captain Ren want to do this?
              es: ¿La Capitana Ren quiere hacer esto?
            answer:
              en: No. She has not looked at the jar once.
              es: No. No ha mirado la vasija ni una vez.
        approaches:
          - id: market-dive
            try: {en: Dive from the aqueduct on your kite, es: Lanzarte del acueducto con tu cometa}
            move: ride-the-wind
            when: [pc-suyin]
            unless: [cart stopped]
            full:
              read:
                en: >-
                  You drop through the lanterns and land on the lid. The ox stops to think about it.
                  Under your feet, something whispers: “Oh! Are you a bird? I used to follow a
                  bird.”
                es: >-
                  Caes entre los faroles y te posas en la tapa. El buey se detiene a pensarlo. Bajo
                  tus pies, algo susurra: «¡Oh! ¿Eres un pájaro? Yo antes seguía a un pájaro».
              remember: [heard the rain, called a bird]
            partial:
              read:
                en: >-
                  You land on the ox, facing backward, and it stops dead. That puts you nose to nose
                  with the jar. “Are you a bird?” it whispers. “I used to follow a bird.”
                es: >-
                  Aterrizas en el buey, mirando hacia atrás, y se para en seco. Quedas con la nariz
                  pegada a la vasija. «¿Eres un pájaro?», susurra. «Yo antes seguía a un pájaro».
              remember: [heard the rain, called a bird]
            miss:
              read:
                en: >-
                  Even the wind has dried up. You arrive by way of an awning, a washing line and a
                  basket of ducks. The cart does stop, because the driver is laughing too hard to
                  steer.
                es: >-
                  Hasta el viento se secó. Llegas pasando por un toldo, un tendedero y una cesta de
                  patos. La carreta sí se detiene, porque el carretero no puede guiarla de la risa.
              tag: {en: Torn kite, es: Cometa rasgada}
            then: &after-cart-stopped
              read:
                en: >-
                  Then a cup flies out of the crowd and rings off the jar. The sergeant barks, and
                  the spears come down. Right in front of them stands an old man with an empty
                  bucket.
                es: >-
                  Entonces una taza sale volando de la multitud y rebota en la vasija. El sargento
                  grita y bajan las lanzas. Justo delante queda un anciano con un balde vacío.
              remember: [cart stopped]
              unless: [cart stopped]
          - id: market-flames
            try: {en: Call the flames out of the lanterns, es: Llamar a las llamas de los faroles}
            move: call-the-fire
            when: [pc-borro]
            unless: [cart stopped]
            full:
              read:
                en: >-
                  You click your tongue. A hundred little flames hop down and sit in a row across
                  the road, like ducklings. The cart stops. “Warm,” sighs a voice inside the jar.
                  “It is so cold in here.”
                es: >-
                  Chasqueas la lengua. Cien llamitas bajan de un salto y se sientan en fila en la
                  calle, como patitos. La carreta se detiene. «Calorcito», suspira una voz en la
                  vasija. «Aquí dentro hace tanto frío».
              remember: [heard the rain]
            partial:
              read:
                en: >-
                  The flames bar the road, and the cart stops. But ninety dry days have made them
                  greedy. One starts on the noodle stall, and you have to put it out with your
                  hands.
                es: >-
                  Las llamas cierran la calle y la carreta se detiene. Pero noventa días secos las
                  han vuelto glotonas. Una se lanza al puesto de fideos, y tienes que apagarla con
                  las manos.
              tag: {en: Blistered hands, es: Manos con ampollas}
            miss:
              read:
                en: >-
                  The flames take one look at all that rain and hide in your sleeves. The market
                  goes dark, and the cart runs into a gutter. You are the only thing left shining,
                  and every guard gets a good look.
                es: >-
                  Las llamas ven tanta lluvia junta y se te esconden en las mangas. El mercado queda
                  a oscuras y la carreta se atasca en una acequia. Eres lo único que brilla, y todos
                  los guardias te ven bien.
              clock: clock-guards
              remember: [hunted]
            then: *after-cart-stopped
          - id: market-tea
            try:
              en: Lay out tea for Captain Ren, mid-road
              es: Servirle té a la Capitana Ren en plena calle
            move: pour-the-tea
            target: npc-captain
            when: [pc-oshi]
            unless: [cart stopped]
            full:
              read:
                en: >-
                  Nobody drives over a tea set. Captain Ren halts the cart and kneels. It is your
                  last water, and she knows it. She drinks half, and carries the rest to her
                  thirstiest guard.
                es: >-
                  Nadie atropella un juego de té. La Capitana Ren detiene la carreta y se arrodilla.
                  Es tu última agua, y ella lo sabe. Bebe la mitad y le lleva el resto a su guardia
                  más sediento.
              respect: npc-captain
              remember: [Ren listened]
            partial:
              read:
                en: >-
                  “One cup, Auntie.” Captain Ren halts the cart and drinks standing up, like
                  medicine. Her hand is shaking. Behind her, the sergeant is writing down how long
                  it takes.
                es: >-
                  «Una taza, tía». La Capitana Ren detiene la carreta y bebe de pie, como si fuera
                  medicina. Le tiembla la mano. Detrás, el sargento anota cuánto tarda.
              remember: [Ren listened]
            miss:
              read:
                en: >-
                  The ox has not had a drink since noon. It stops the cart, empties the pot and sits
                  down on your best cups. Captain Ren looks as if she would like to cry.
                es: >-
                  El buey no bebe desde el mediodía. Detiene la carreta, vacía la tetera y se sienta
                  sobre tus mejores tazas. La Capitana Ren parece a punto de llorar.
              tag: {en: Chipped tea set, es: Juego de té desportillado}
            then: *after-cart-stopped
          - id: market-gossip
            try: {en: Ask the grandmothers what they know, es: Preguntar a las abuelas qué saben}
            move: a-little-bird
            when: [pc-tam]
            unless: [cart stopped]
            full:
              en: >-
                The grandmothers know everything, and one of them knows the driver. “Little Bao!
                Stop that cart and stand up straight!” It stops. “The Governor still pours tea for
                his dead wife,” she adds. “Go gently there.”
              es: >-
                Las abuelas lo saben todo, y una conoce al carretero. «¡Baíto! ¡Para esa carreta y
                ponte derecho!». La carreta para. «El Gobernador todavía le sirve té a su difunta
                esposa», añade. «Con él, ve con cuidado».
            partial:
              en: >-
                Your secret is round the market before you have finished telling it. In return, a
                grandmother pokes her stick through the cart's wheel. “That jar talks,” she says.
                “It says please.”
              es: >-
                Tu secreto da la vuelta al mercado antes de que termines de contarlo. A cambio, una
                abuela mete el bastón en la rueda de la carreta. «Esa vasija habla», dice. «Dice por
                favor».
            miss:
              read:
                en: >-
                  “Who is asking about the jar?” shouts the deafest grandmother. “THIS one? In the
                  STRAW CAPE?” The whole escort halts, so as to have a proper look at you.
                es: >-
                  «¿Quién pregunta por la vasija?», grita la abuela más sorda. «¿ESTA criatura? ¿La
                  de la CAPA DE PAJA?». Toda la escolta se detiene para mirarte bien.
              clock: clock-guards
              remember: [hunted]
            then: *after-cart-stopped
          - id: market-plead
            try:
              en: Ask Captain Ren to halt her guards
              es: Pedir a la Capitana Ren que dé el alto
            move: speak-honorably
            target: npc-captain
            unless: [cart stopped]
            full:
              read:
                en: >-
                  Captain Ren weighs your promise, and lifts one hand. The cart stops. “My own
                  village is dry,” she says. “You are the first tonight to ask me, instead of
                  spitting.”
                es: >-
                  La Capitana Ren sopesa tu promesa y levanta una mano. La carreta se detiene. «Mi
                  aldea también está seca», dice. «Esta noche nadie me había pedido nada. Solo me
                  escupían».
              respect: npc-captain
              remember: [Ren listened, promised Ren]
            partial:
              read:
                en: >-
                  “Halt,” says Captain Ren. “I think that a wheel is loose.” It is not. She gives
                  you a tired nod, but her sergeant has seen it, and he is learning your face by
                  heart.
                es: >-
                  «Alto», dice la Capitana Ren. «Creo que hay una rueda floja». No la hay. Te hace
                  un gesto cansado, pero su sargento lo vio, y se está aprendiendo tu cara de
                  memoria.
              tag: {en: Known to the sergeant, es: El sargento conoce tu cara}
              remember: [Ren listened]
            miss:
              read:
                en: >-
                  It is a fine speech. The cart stops, but only so that a guard can paste the
                  Governor's notice on your chest. He has to lick the paste, there being no water
                  for it.
                es: >-
                  Es un gran discurso. La carreta se detiene, pero solo para que un guardia te pegue
                  en el pecho el aviso del Gobernador. Tiene que lamer el pegamento, porque no hay
                  agua para mojarlo.
              hands_out: handout-auction
              tag: {en: Laughed at, es: Blanco de las risas}
            then: *after-cart-stopped
          - id: market-slip
            try:
              en: Slip past the guards and onto the cart
              es: Esquivar a los guardias y subir a la carreta
            move: move-with-intention
            unless: [cart stopped]
            full:
              read:
                en: >-
                  Under a stall, over a spear, and you are hauling on the brake. The jar is taller
                  than you, and smells of wet earth. Something inside knocks politely. “Excuse me,”
                  it says. “May I go yet?”
                es: >-
                  Por debajo de un puesto, por encima de una lanza, y ya estás tirando del freno. La
                  vasija es más alta que tú y huele a tierra mojada. Dentro, algo llama con
                  educación. «Disculpa», dice. «¿Ya puedo irme?».
              remember: [heard the rain]
            partial:
              read:
                en: >-
                  You reach the brake with a guard hanging from your ankle, and the cart groans to a
                  stop. Before he pulls you off, you hear a small voice in the jar: “May I go yet?”
                es: >-
                  Llegas al freno con un guardia colgado del tobillo, y la carreta se detiene con un
                  quejido. Antes de que te baje, oyes una vocecita en la vasija: «¿Ya puedo irme?».
              remember: [heard the rain]
            miss:
              read:
                en: >-
                  You grab the jar to pull yourself up, and learn where the lightning is kept. When
                  you can see again, you are lying under the ox. It has kindly stopped.
                es: >-
                  Te agarras de la vasija para subir, y descubres dónde se guardan los relámpagos.
                  Cuando recuperas la vista, estás debajo del buey, que ha tenido la amabilidad de
                  pararse.
              tag: {en: Still crackling, es: Echando chispas}
            then: *after-cart-stopped
          - id: market-stand
            try: {en: 'Stand in the road, and do not move', es: Plantarte en la calle y no moverte}
            move: stand-fast
            unless: [cart stopped]
            full:
              read:
                en: >-
                  The ox comes on until its nose touches yours, and stops. There is a squeak behind
                  you. Lu the noodle-seller has parked his cart at your back. “I was going this
                  way,” he says.
                es: >-
                  El buey avanza hasta tocarte la nariz con el hocico, y se para. Algo chirría
                  detrás de ti. Lu, el de los fideos, ha plantado su carrito a tu espalda. «Me
                  quedaba de paso», dice.
              respect: npc-lu
            partial:
              read:
                en: >-
                  The ox stops. It stops on your foot. You keep smiling, because the whole market is
                  watching, and one by one people come and stand beside you.
                es: >-
                  El buey se detiene. Se detiene encima de tu pie. Sigues sonriendo, porque todo el
                  mercado te mira, y la gente viene poco a poco a ponerse a tu lado.
              tag: {en: Trodden foot, es: Pie aplastado}
            miss:
              read:
                en: >-
                  You do not move. Two guards pick you up, still not moving, and stand you among the
                  cabbages. The crowd finds this so rude that it surges into the road, and the cart
                  can go no farther.
                es: >-
                  No te mueves. Dos guardias te levantan, sin que te muevas, y te colocan entre las
                  coles. A la gente le parece tal grosería que invade la calle, y la carreta ya no
                  puede seguir.
              place_tag: {en: Close to a riot, es: Al borde del motín}
            then: *after-cart-stopped
          - id: market-punch
            try: {en: Knock the sergeant flat, es: Tumbar al sargento}
            move: commit-open-violence
            when: [cart stopped]
            unless: [jar gone]
            full:
              read:
                en: >-
                  The sergeant sails into a pyramid of empty pickle pots. His guards turn round to
                  watch, and the old man strolls away. “I never forget a face,” he tells you.
                  “Names, yes. Faces, never.”
                es: >-
                  El sargento sale volando contra una pirámide de tarros vacíos. Sus guardias se
                  vuelven a mirar, y el anciano se aleja paseando. «Nunca olvido una cara», te dice.
                  «Los nombres, sí. Las caras, jamás».
              remember: [old man saved]
            partial:
              read:
                en: >-
                  You and the sergeant go down together in a heap of baskets. It is not graceful,
                  but every spear swings round to you, and the old man gets clear with his bucket.
                es: >-
                  El sargento y tú ruedan entre un montón de cestas. No es elegante, pero todas las
                  lanzas se vuelven hacia ti, y el anciano escapa con su balde.
              remember: [old man saved, hunted]
              clock: clock-guards
            miss:
              read:
                en: >-
                  The sergeant ducks. His helmet does not, and it is made of iron. While you hop
                  about, the old man puts his bucket over the sergeant's head and rescues you.
                es: >-
                  El sargento se agacha. Su casco no, y es de hierro. Mientras das saltos de dolor,
                  el anciano le encaja el balde en la cabeza al sargento y te rescata.
              tag: {en: Swollen knuckles, es: Nudillos hinchados}
            then: &after-jar-gone
              - read:
                  en: >-
                    The jar thunders, and the ox bolts with it, all the way to the barge. Captain
                    Ren lingers. “The Governor keeps my brother Jin shut in his water garden,” she
                    says. “He is safe for as long as I obey.”
                  es: >-
                    La vasija truena, y el buey se desboca con ella hasta la barcaza. La Capitana
                    Ren se queda atrás. «El Gobernador tiene a mi hermano Jin encerrado en su jardín
                    de agua», dice. «Estará a salvo mientras yo obedezca».
                plot: plot-auction
                remember: [jar gone, time to talk]
                unless: [jar gone]
              - read:
                  en: You gave me your word, and I need you sooner than I thought. Get him out.
                  es: Me diste tu palabra, y te necesito antes de lo que pensaba. Sácalo de ahí.
                by: npc-captain
                when: [promised Ren]
                unless: [jar gone]
                remember: [Ren called]
              - read:
                  en: >-
                    They stuck the notice of sale on my own stall! Listen: crack that jar, and we
                    all drown. Its maker is on the barge. The aqueduct might carry the water off,
                    and the monks at the river shrine used to talk to the rain. But hurry: my well
                    is down to mud.
                  es: >-
                    ¡Pegaron el aviso de venta en mi propio puesto! Escucha: si esa vasija se rompe,
                    nos ahogamos todos. Quien la hizo está en la barcaza. El acueducto podría
                    llevarse el agua, y los monjes del santuario del río sabían hablarle a la
                    lluvia. Pero date prisa: en mi pozo ya casi solo hay barro.
                by: npc-lu
                unless: [jar gone]
              - when: [pc-oshi]
                unless: [several heroes, jar gone]
                remember: [sworn to Ren already]
              - when: [pc-suyin]
                unless: [several heroes, jar gone]
                remember: [sworn to Lu already]
          - id: market-bluff
            try:
              en: Threaten to smash the jar right here
              es: Amenazar con romper la vasija aquí mismo
            move: act-dishonorably
            target: npc-captain
            when: [cart stopped]
            unless: [jar gone]
            full:
              read:
                en: >-
                  You lift a cobblestone. “Who here can swim?” Nobody can. “Spears up,” says Captain
                  Ren, and the old man shuffles clear. The guards are frightened of you now. So is a
                  little girl by the noodle stall.
                es: >-
                  Levantas un adoquín. «¿Quién sabe nadar?». Nadie. «Lanzas arriba», dice la
                  Capitana Ren, y el anciano se aparta. Ahora los guardias te tienen miedo. También
                  una niña, junto al puesto de fideos.
              remember: [old man saved, threatened the jar]
            partial:
              read:
                en: >-
                  You lift a cobblestone, and the guards stumble back. “The old man may go,” says
                  Captain Ren, “but I must report this.” He goes. By midnight, every guard in the
                  city will be looking for you.
                es: >-
                  Levantas un adoquín y los guardias retroceden. «El anciano puede irse», dice la
                  Capitana Ren, «pero tengo que dar parte». Se va. Para medianoche, te buscarán
                  todos los guardias de la ciudad.
              remember: [old man saved, threatened the jar, hunted]
              clock: clock-guards
            miss:
              read:
                en: >-
                  “Please do,” says the jar. Everybody hears it. The guards forget the old man, you
                  forget the cobblestone, and it lands on your toe.
                es: >-
                  «Sí, por favor», dice la vasija. La oye todo el mundo. Los guardias se olvidan del
                  anciano, tú te olvidas del adoquín, y te cae en un dedo del pie.
              remember: [heard the rain]
              tag: {en: Limping, es: Cojeando}
            then: *after-jar-gone
          - id: market-watch
            try: {en: Look for a way to calm them all, es: Buscar la forma de calmarlos a todos}
            move: observe-carefully
            when: [cart stopped]
            unless: [jar gone]
            full:
              read:
                en: >-
                  The guards' lips are as cracked as anyone's. You hold the old man's bucket under
                  the sweating jar, catch three spoonfuls, and he offers them to the nearest guard.
                  The spears sink.
                es: >-
                  Los guardias tienen los labios tan partidos como cualquiera. Pones el balde del
                  anciano bajo la vasija sudorosa, juntas tres cucharadas, y él se las ofrece al
                  guardia más cercano. Las lanzas caen.
              remember: [old man saved]
              respect: npc-lu
            partial:
              read:
                en: >-
                  The old man is not being brave. He has lost his spectacles, and thinks that this
                  is the queue for the well. You steer him away by the elbow, with a spear tickling
                  your ribs.
                es: >-
                  El anciano no es valiente. Perdió los anteojos y cree que esta es la fila del
                  pozo. Te lo llevas del codo, con una lanza haciéndote cosquillas en las costillas.
              remember: [old man saved]
            miss:
              read:
                en: >-
                  You watch the spears so closely that you never see the second cup. Captain Ren
                  steps in front of the old man herself. You admire this from the ground.
                es: >-
                  Miras las lanzas con tanta atención que no ves venir la segunda taza. La Capitana
                  Ren se pone ella misma delante del anciano. Tú lo admiras desde el suelo.
              tag: {en: Lump on the head, es: Chichón}
            then: *after-jar-gone
          - id: market-swear-ren
            try: {en: Swear to bring Ren's brother home, es: Jurar que traerás al hermano de Ren}
            when: [jar gone]
            unless: [left the market, sworn to Ren already]
            then:
              - read:
                  en: >-
                    “Do not say it unless you mean it,” says Captain Ren. You say it again. She
                    pulls a wooden frog from her belt, worn smooth. “He made it when he was six. He
                    will know who sent you.”
                  es: >-
                    «No lo digas si no es en serio», dice la Capitana Ren. Lo repites. Ella se saca
                    del cinto una rana de madera, gastada. «La talló a los seis años. Sabrá quién te
                    manda».
                oath:
                  to: npc-captain
                  text: {en: I will bring your brother home., es: Traeré a tu hermano a casa.}
                remember: [the frog]
              - remember: [left the market]
                unless: [left the market]
          - id: market-remind-ren
            try:
              en: Tell Ren that your Oath still stands
              es: Decirle a Ren que tu Juramento sigue en pie
            when: [sworn to Ren already]
            unless: [left the market]
            then:
              - read:
                  en: >-
                    “You swore to bring him home, Auntie. That was in spring.” But she pulls a
                    wooden frog from her belt, worn smooth. “He made it when he was six. He will
                    know who sent you.”
                  es: >-
                    «Juraste traerlo a casa, tía. Eso fue en primavera». Pero se saca del cinto una
                    rana de madera, gastada. «La talló a los seis años. Sabrá quién te manda».
                remember: [the frog]
              - remember: [left the market]
                unless: [left the market]
          - id: market-swear-lu
            try: {en: Swear to Lu that it will rain, es: Jurarle a Lu que lloverá}
            when: [jar gone]
            unless: [left the market, sworn to Lu already]
            then:
              - read:
                  en: >-
                    Lu looks at you for a long moment. Then he takes down his own bowl, the blue one
                    that was his mother's. “Bring it back full,” he says, and is suddenly very busy
                    with the onions.
                  es: >-
                    Lu te mira un buen rato. Luego descuelga su propio cuenco, el azul, que fue de
                    su madre. «Tráemelo lleno», dice, y de pronto está muy ocupado con las cebollas.
                oath:
                  to: npc-lu
                  text:
                    en: I will bring the rain back before your well fails.
                    es: Traeré de vuelta la lluvia antes de que se seque tu pozo.
                remember: [the blue bowl]
              - remember: [left the market]
                unless: [left the market]
          - id: market-remind-lu
            try:
              en: Tell Lu that your Oath still stands
              es: Decirle a Lu que tu Juramento sigue en pie
            when: [sworn to Lu already]
            unless: [left the market]
            then:
              - read:
                  en: >-
                    “Rain before my well fails, you said. That gives you until morning.” Lu takes
                    down his own bowl, the blue one that was his mother's. “Bring it back full.”
                  es: >-
                    «Lluvia antes de que se seque mi pozo, dijiste. Pues tienes hasta el amanecer».
                    Lu descuelga su propio cuenco, el azul, que fue de su madre. «Tráemelo lleno».
                remember: [the blue bowl]
              - remember: [left the market]
                unless: [left the market]
          - id: market-tear
            try:
              en: Promise nothing. Tear down the notice of sale
              es: No prometer nada y arrancar el aviso de venta
            when: [jar gone]
            unless: [left the market]
            then:
              - read:
                  en: >-
                    Promises are cheap in a dry year. You rip the notice off Lu's stall and read it
                    out, good and loud. The market goes very quiet. It is the kind of quiet that
                    will come when you call.
                  es: >-
                    En un año seco, las promesas salen baratas. Arrancas el aviso del puesto de Lu y
                    lo lees bien alto. El mercado se queda muy callado. Es la clase de silencio que
                    acude cuando lo llamas.
                hands_out: handout-auction
                remember: [read the notice]
              - remember: [left the market]
                unless: [left the market]
        asks:
          - id: market-everyone
            when: [time to talk]
            advice:
              en: Go round the table. Whatever they answer is true.
              es: Pregunta a cada jugador. Lo que respondan es verdad.
            read:
              en: Everyone here has lost something. What has the drought taken from you?
              es: Aquí todo el mundo ha perdido algo. ¿Qué te ha quitado a ti la sequía?
            examples:
              - {en: My grandmother's plum tree, es: El ciruelo de mi abuela}
              - {en: The frogs that sang me to sleep, es: Las ranas que me cantaban de noche}
              - {en: 'My best friend, who moved away', es: 'Mi mejor amiga, que se fue lejos'}
          - id: market-suyin
            advice:
              en: >-
                If she leaps, climbs or darts, that is Move With Intention. She taps it on her own
                screen.
              es: >-
                Si salta, trepa o se escurre, eso es Moverse con intención. Lo toca ella en su
                pantalla.
            read:
              en: Suyin, you can see a way to the cart that nobody else would dare. What is it?
              es: >-
                Suyin, ves un camino hasta la carreta que nadie más se atrevería a tomar. ¿Cuál es?
            when: [pc-suyin]
            unless: [cart stopped]
            examples:
              - {en: Along the lantern strings, es: Por las cuerdas de los faroles}
              - {en: Straight down from the aqueduct, es: En picada desde el acueducto}
          - id: market-oshi
            advice:
              en: If she tries to win Ren over, that is Speak Honorably.
              es: Si intenta ganarse a Ren, eso es Hablar con honor.
            read:
              en: Auntie Oshi, the Captain can hardly meet your eye. How do you two know each other?
              es: Tía Oshi, la Capitana apenas te sostiene la mirada. ¿De qué se conocen?
            when: [pc-oshi, time to talk]
            examples:
              - {en: I taught her to read, es: Yo le enseñé a leer}
              - en: I found her three husbands, and she sent them all back
                es: Le busqué tres maridos, y los devolvió todos
        stalls:
          - id: market-riot
            unless: [jar gone]
            advice:
              en: Put someone in danger, and ask one hero by name what they do.
              es: Pon a alguien en peligro y pregúntale a un héroe, por su nombre, qué hace.
            read:
              en: >-
                “That is our rain!” shouts a girl with an empty jug, and the whole market takes it
                up. A guard lifts her off the ground by her collar. What do you do?
              es: >-
                «¡Esa lluvia es nuestra!», grita una niña con una jarra vacía, y todo el mercado lo
                repite. Un guardia la levanta del suelo por el cuello de la blusa. ¿Qué hacen?
            clock: clock-bell
          - id: market-ox
            unless: [jar gone]
            advice:
              en: Hand them a chance that will not wait.
              es: Dales una oportunidad que no va a esperar.
            read:
              en: >-
                The jar thunders. The ox screams, tears the wheel free and bolts down Lantern
                Street, with nobody at the reins. What do you do?
              es: >-
                La vasija truena. El buey brama, desatasca la rueda de un tirón y se desboca por la
                calle de los Faroles, sin nadie a las riendas. ¿Qué hacen?
            place_tag: {en: Runaway cart, es: Carreta desbocada}
        leads_to:
          - {to: barge, unless: [cart stopped]}
          - {to: garden, unless: [cart stopped]}
          - {to: aqueduct, unless: [cart stopped]}
          - {to: shrine, unless: [cart stopped]}
          - {to: barge, when: [left the market]}
          - {to: garden, when: [left the market]}
          - {to: aqueduct, when: [left the market]}
          - {to: shrine, when: [left the market]}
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
        read:
          - id: barge-quan
            read:
              en: >-
                The jar is chained on deck. Whoever made it is below, and on the hatch sits Madam
                Quan, the auctioneer, under a parasol at midnight.
              es: >-
                La vasija va encadenada en cubierta. Quien la hizo está abajo, y sobre la escotilla
                se sienta la señora Quan, la subastadora, con sombrilla en plena medianoche.
            brings: [npc-broker]
            clock: clock-bell
          - read:
              en: Thieves or bidders? I can work with either.
              es: ¿Ladrones o compradores? Con ambos me entiendo.
            by: npc-broker
          - read:
              en: “I know those footsteps,” says the jar, happily.
              es: «Conozco esos pasos», dice la vasija, muy contenta.
            when: [heard the rain]
        moments:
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
                En la bodega hay alguien con un cojín atado a cada oreja. «Llora, ¿saben? Puedo
                abrirla sin peligro. Pero entonces todos sabrán quién la hizo, y yo tengo que vivir
                en esta ciudad».
            brings: [npc-engineer]
            unless: [below deck]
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
        close_look:
          en: >-
            Madam Quan's list of bidders has a desert king, two armies and a man who wants it for
            his lawn.
          es: >-
            En la lista de compradores de la señora Quan hay un rey del desierto, dos ejércitos y un
            señor que lo quiere para su césped.
        observe:
          advantage:
            en: Madam Quan fears only a falling price.
            es: La señora Quan solo teme que baje el precio.
          appearance:
            en: The jar's fresh paint hides a weak seam.
            es: La pintura fresca de la vasija tapa una junta floja.
          next:
            en: When the bell rings, those chains will not hold.
            es: Cuando suene la campana, esas cadenas no aguantarán.
          danger:
            en: The bronze lion. Nobody has tied it down.
            es: El león de bronce. Nadie lo ató.
          control:
            en: Madam Quan. Even the captain asks her first.
            es: La señora Quan. Hasta el timonel le pide permiso.
        questions:
          - id: barge-q-safe
            ask: {en: 'Can the jar be opened safely?', es: '¿Se puede abrir la vasija sin peligro?'}
            answer:
              en: Yes, but slowly, and only its maker knows how.
              es: Sí, pero despacio, y solo quien la hizo sabe cómo.
          - id: barge-q-carry
            ask: {en: 'Could I just carry the jar off?', es: '¿Podría llevarme la vasija sin más?'}
            answer:
              en: No. It weighs as much as a small lake, which it is.
              es: No. Pesa como un lago pequeño, porque lo es.
        approaches:
          - id: barge-mend
            try:
              en: Offer to fire the jar's weak seam
              es: Ofrecerte a cocer la junta floja de la vasija
            move: kiln-breath
            when: [pc-borro]
            unless: [below deck]
            full:
              read:
                en: >-
                  One long breath, and the seam runs like honey and sets. Whatever happens tonight,
                  this jar will hold a little longer. “That adds a tenth to the price,” says Madam
                  Quan, and opens the hatch herself.
                es: >-
                  Un soplo largo, y la junta corre como miel y se endurece. Pase lo que pase, la
                  vasija aguantará un poco más. «Eso sube el precio un décimo», dice la señora Quan,
                  y ella misma abre la escotilla.
              remember: [jar mended]
              respect: npc-broker
            partial:
              read:
                en: >-
                  The seam closes beautifully. The parasol, however, is looking rather brown. Madam
                  Quan gets up to write you a bill, and you take the hatch while it is free.
                es: >-
                  La junta cierra de maravilla. La sombrilla, en cambio, quedó bastante tostada. La
                  señora Quan se levanta a hacerte la factura, y aprovechas que la escotilla está
                  libre.
              remember: [jar mended]
            miss:
              read:
                en: >-
                  Hot breath, cold clay: any apprentice could have told you. The jar goes tink, and
                  a jet of steam blows you across the deck and through a skylight.
                es: >-
                  Aliento caliente, barro frío: te lo habría dicho cualquier aprendiz. La vasija
                  hace «tic», y un chorro de vapor te lanza por la cubierta y te mete por una
                  claraboya.
              clock: clock-jar
              tag: {en: Scalded, es: Quemadura de vapor}
            then: &after-below-deck
              - read:
                  en: >-
                    In the hold sits Dao, who made the jar, with a notebook on one knee and a
                    cushion tied over each ear.
                  es: >-
                    En la bodega está Dao, que hizo la vasija, con un cuaderno en la rodilla y un
                    cojín atado a cada oreja.
                remember: [below deck]
                unless: [below deck]
              - read:
                  en: >-
                    It cries, you know. I have written down how to open it safely. But then everyone
                    will know who made it, and I have to live in this city.
                  es: >-
                    Llora, ¿sabes? Tengo anotado cómo abrirla sin peligro. Pero entonces todos
                    sabrán quién la hizo, y yo tengo que vivir en esta ciudad.
                by: npc-engineer
                unless: [below deck]
          - id: barge-mother
            try:
              en: Work out whose daughter Madam Quan is
              es: Adivinar de quién es hija la señora Quan
            move: i-know-your-mother
            target: npc-broker
            when: [pc-oshi]
            unless: [below deck]
            full:
              read:
                en: >-
                  “Little Turnip! From the duck farm!” The abacus stops. Nobody in the capital knows
                  about the ducks. “Is Mother's pond dry too?” she whispers. You nod, and she gets
                  off the hatch.
                es: >-
                  «¡Nabito! ¡La de la granja de patos!». El ábaco se detiene. En la capital nadie
                  sabe lo de los patos. «¿También se secó el estanque de mamá?», susurra. Asientes,
                  y se quita de la escotilla.
              remember: [Quan won]
            partial:
              read:
                en: >-
                  “You are the duck farmer's girl!” “And you,” says Madam Quan, “are the woman who
                  borrowed our ladder.” She has worked out the interest. Still, family friends may
                  go below.
                es: >-
                  «¡Tú eres la hija de la de los patos!». «Y tú», dice la señora Quan, «la que nos
                  pidió prestada la escalera». Tiene calculados los intereses. Pero las amistades de
                  la familia pueden bajar.
              remember: [Quan won]
            miss:
              read:
                en: >-
                  “I sold my mother's address years ago,” says Madam Quan. She has you carried below
                  as Lot Forty: one aunt, some wear, bracelets included.
                es: >-
                  «La dirección de mi madre la vendí hace años», dice la señora Quan. Manda que te
                  bajen como lote cuarenta: una tía, algo usada, pulseras incluidas.
              tag: {en: Labelled for sale, es: Con etiqueta de venta}
            then: *after-below-deck
          - id: barge-honest
            try:
              en: Tell Madam Quan exactly why you came
              es: Decirle a la señora Quan a qué viniste
            move: speak-honorably
            target: npc-broker
            unless: [below deck]
            full:
              read:
                en: >-
                  “The truth! I have not been offered that in years.” She writes your promise in her
                  ledger, between a palace and a racing camel, and moves her chair off the hatch.
                es: >-
                  «¡La verdad! Hacía años que nadie me la ofrecía». Anota tu promesa en su libro,
                  entre un palacio y un camello de carreras, y aparta la silla de la escotilla.
              remember: [Quan won]
              respect: npc-broker
            partial:
              read:
                en: >-
                  “Ten minutes below,” says Madam Quan, “and I keep your shoes.” She had priced them
                  as you came aboard. The ladder turns out to be mostly splinters.
                es: >-
                  «Diez minutos abajo», dice la señora Quan, «y me quedo con tus zapatos». Les puso
                  precio en cuanto subiste. La escalera resulta ser casi toda de astillas.
              tag: {en: Barefoot, es: Sin zapatos}
              remember: [no shoes]
            miss:
              read:
                en: >-
                  She is moved to tears, and takes notes. “A whole valley begging for it! That will
                  double the bids.” A pigeon leaves for the capital. She lets you below, as your
                  share of the profit.
                es: >-
                  Se conmueve hasta las lágrimas, y toma notas. «¡Todo un valle suplicando! Eso
                  duplicará las ofertas». Una paloma sale hacia la capital. Te deja bajar, como tu
                  parte de las ganancias.
              plot: plot-auction
            then: *after-below-deck
          - id: barge-porthole
            try:
              en: Swing round the hull to a porthole
              es: Descolgarte por el casco hasta un ventanuco
            move: move-with-intention
            unless: [below deck]
            full:
              en: >-
                Hand over hand along the gilded dragons, and in at a porthole, feet first. You land
                in the Governor's spare bed. It is the softest thing that has ever happened to you,
                and you make yourself get up.
              es: >-
                Avanzas a pulso por los dragones dorados y entras por un ventanuco, con los pies por
                delante. Caes en la cama de repuesto del Gobernador. Nunca te había pasado nada tan
                blando, y te obligas a levantarte.
            partial:
              en: >-
                Half of you fits through the porthole at once. The other half waits outside, where
                thirty men hauling the barge offer advice. In the end one of them gives you a push.
              es: >-
                La mitad de ti pasa enseguida por el ventanuco. La otra mitad espera fuera, donde
                los treinta hombres que arrastran la barcaza te dan consejos. Al final, uno te da un
                empujón.
            miss:
              read:
                en: >-
                  You swing, and that is one person more than the barge can bear. The deck tilts.
                  Everything that the Governor owns slides toward you, led by a bronze lion, and you
                  enter the hold through the wall.
                es: >-
                  Te balanceas, y eso es una persona más de lo que aguanta la barcaza. La cubierta
                  se inclina. Todo lo que posee el Gobernador resbala hacia ti, con un león de
                  bronce a la cabeza, y entras en la bodega por la pared.
              place_tag: {en: Tilting deck, es: Cubierta inclinada}
              tag: {en: Bruised by a lion, es: Moretón de león}
            then: *after-below-deck
          - id: barge-leak
            try:
              en: Threaten to tell the bidders that it leaks
              es: Amenazar con contar a los compradores que gotea
            move: act-dishonorably
            target: npc-broker
            unless: [below deck]
            full:
              en: >-
                “It does not leak. It is generously moist.” But she has gone pale under her powder.
                She slides her chair off the hatch. “If you ever want a job,” she says, “do not come
                to me. You would get mine.”
              es: >-
                «No gotea. Es de humedad generosa». Pero ha palidecido bajo los polvos. Aparta la
                silla de la escotilla. «Si algún día buscas trabajo», dice, «no acudas a mí. Me
                quitarías el mío».
            partial:
              read:
                en: >-
                  Madam Quan leaps up from the hatch. “Go below, then! But first sign here, to say
                  that any damage is your fault.” You sign. It is a surprisingly long piece of
                  paper.
                es: >-
                  La señora Quan salta de la escotilla. «¡Pues baja! Pero antes firma aquí que
                  cualquier daño es culpa tuya». Firmas. El papel es sorprendentemente largo.
              remember: [signed for it]
            miss:
              read:
                en: >-
                  “Blackmail! How sweet. Is it your first?” She pulls a tassel, and the piece of
                  deck that you are standing on turns out to be another hatch. Overhead, she calls
                  for the guards.
                es: >-
                  «¡Un chantaje! Qué ternura. ¿Es el primero?». Tira de una borla, y el trozo de
                  cubierta que pisas resulta ser otra escotilla. Arriba, ella llama a los guardias.
              clock: clock-guards
              remember: [hunted]
            then: *after-below-deck
          - id: barge-swear
            try:
              en: Swear never to name the jar's maker
              es: Jurar que nunca dirás quién hizo la vasija
            when: [below deck]
            unless: [left the barge]
            then:
              - read:
                  en: >-
                    Dao tears out the page with shaking hands. “Seven seals, one an hour. People
                    will ask how you knew. They will think that you made it.” You had thought of
                    that. You take the page anyway.
                  es: >-
                    Dao arranca la página con manos temblorosas. «Siete sellos, uno por hora. Te
                    preguntarán cómo lo sabías. Creerán que la hiciste tú». Ya lo habías pensado.
                    Aun así, tomas la página.
                hands_out: handout-notes
                remember: [Dao hidden]
                oath:
                  to: npc-engineer
                  text:
                    en: I will never tell who made the jar.
                    es: Nunca diré quién hizo la vasija.
              - clock: clock-bell
                remember: [left the barge]
                unless: [left the barge]
          - id: barge-own-up
            try: {en: Ask Dao to come out and own up, es: Pedirle a Dao que salga y dé la cara}
            move: speak-honorably
            target: npc-engineer
            when: [below deck]
            unless: [left the barge]
            full:
              read:
                en: >-
                  Dao hears your promise, unties one cushion, then the other, and listens to the
                  crying all the way through. “Take this page. When the time comes, I will be there.
                  I may be sick first.”
                es: >-
                  Dao oye tu promesa, se desata un cojín, luego el otro, y escucha el llanto hasta
                  el final. «Toma esta página. Cuando llegue el momento, allí estaré. Puede que
                  antes vomite».
              hands_out: handout-notes
              remember: [Dao will come]
              respect: npc-engineer
            partial:
              read:
                en: >-
                  “I will! I will come, and I will tell everyone!” Dao gives you the page, flings
                  open a porthole and starts at once. The guards on the bank are very interested.
                es: >-
                  «¡Sí! ¡Iré, y se lo diré a todo el mundo!». Dao te da la página, abre un ventanuco
                  y empieza ahora mismo. A los guardias de la orilla les interesa muchísimo.
              hands_out: handout-notes
              remember: [Dao will come, hunted]
              clock: clock-guards
            miss:
              read:
                en: >-
                  At the word “everyone”, Dao tears out the page and eats it. It takes some time.
                  “Seven seals,” says Dao, swallowing, “and I forget the rest.” You will need some
                  other way to open the jar.
                es: >-
                  Al oír «todo el mundo», Dao arranca la página y se la come. Tarda un rato. «Siete
                  sellos», dice al tragar, «y del resto no me acuerdo». Tendrás que abrir la vasija
                  de otra manera.
              remember: [page eaten]
            then:
              clock: clock-bell
              remember: [left the barge]
              unless: [left the barge]
          - id: barge-snatch
            try: {en: Snatch the notebook and run, es: Arrebatarle el cuaderno y correr}
            when: [below deck]
            unless: [left the barge]
            then:
              - read:
                  en: >-
                    It is easy. Dao does not even hold on. “The fourth seal sticks,” says a small
                    voice behind you on the ladder. Then a guard sees the notebook, and you are over
                    the side and running through the mud.
                  es: >-
                    Es fácil. Dao ni siquiera lo sujeta. «El cuarto sello se atasca», dice una
                    vocecita mientras subes la escalera. Luego un guardia ve el cuaderno, saltas por
                    la borda y corres por el barro.
                hands_out: handout-notes
                remember: [Dao robbed, hunted]
                clock: clock-guards
              - clock: clock-bell
                remember: [left the barge]
                unless: [left the barge]
        asks:
          - id: barge-how
            advice:
              en: Skip the planning. Take their first idea, and roll only for its riskiest moment.
              es: >-
                Sáltate los planes. Toma su primera idea, y que tiren solo en el momento más
                arriesgado.
            read:
              en: >-
                How did you get aboard, and which of you is the worst at pretending to belong here?
              es: ¿Cómo subieron a bordo, y quién finge peor que es de aquí?
            unless: [below deck]
            examples:
              - {en: Up the anchor rope, es: Por la cuerda del ancla}
              - {en: Rolled in a carpet, es: Dentro de una alfombra}
          - id: barge-price
            at_once: true
            advice:
              en: She would sell. A promise to her is an Oath, which they swear on their sheet.
              es: Ella vendería. Una promesa que le hagan es un Juramento, y se jura desde la Ficha.
            read:
              en: >-
                Madam Quan has put a price on all that you own. What is the one thing that you would
                never sell?
              es: >-
                La señora Quan le ha puesto precio a todo lo que tienes. ¿Qué es lo único que nunca
                venderías?
            when: [npc-broker]
            unless: [left the barge]
            examples:
              - {en: My father's flute, es: La flauta de mi padre}
              - {en: The key to a house that is gone, es: La llave de una casa que ya no existe}
              - {en: My good name, es: Mi buen nombre}
          - id: barge-borro
            advice:
              en: Let him be right. He may be the only one who can mend it, or open it without Dao.
              es: Deja que acierte. Quizá sea el único capaz de repararla, o de abrirla sin Dao.
            read:
              en: Borro, you know fired clay. What mistake did the jar's maker make?
              es: Borro, tú entiendes de barro cocido. ¿Qué error cometió quien hizo la vasija?
            when: [pc-borro]
            examples:
              - {en: They fired it too fast, es: La coció demasiado rápido}
              - {en: They left it no room to breathe, es: No le dejó espacio para respirar}
        stalls:
          - id: barge-aground
            unless: [below deck]
            advice:
              en: Tip the floor. Keeping your feet is Stand Fast.
              es: Inclina el suelo. No caerse es Mantenerse firme.
            read:
              en: >-
                The barge hits a sandbank. The deck tilts, and everything that the Governor owns
                begins to slide toward you, led by a bronze lion. What do you do?
              es: >-
                La barcaza choca con un banco de arena. La cubierta se inclina, y todo lo que posee
                el Gobernador empieza a deslizarse hacia ustedes, con un león de bronce a la cabeza.
                ¿Qué hacen?
            place_tag: {en: Tilting deck, es: Cubierta inclinada}
        leads_to:
          - {to: garden, unless: [below deck]}
          - {to: aqueduct, unless: [below deck]}
          - {to: shrine, unless: [below deck]}
          - {to: roofs, unless: [below deck]}
          - {to: garden, when: [left the barge], unless: [clock-bell]}
          - {to: aqueduct, when: [left the barge], unless: [clock-bell]}
          - {to: shrine, when: [left the barge], unless: [clock-bell]}
          - {to: well, when: [left the barge, clock-bell]}
          - {to: well, when: [clock-bell], unless: [below deck]}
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
            El prisionero no quiere irse y el villano tiene sus razones. Interpreta a ambos con
            calma, y que los héroes decidan qué es justo.
        read:
          - id: garden-jin
            read:
              en: >-
                A young man kneels in the lily pond, easing a stone out of the wall. Water trickles
                into the street.
              es: >-
                Un joven, de rodillas en el estanque, saca una piedra del muro. Un hilo de agua se
                escapa hacia la calle.
            brings: [npc-jin]
            clock: clock-bell
          - read:
              en: >-
                Did my sister Ren send you? I cannot come home. Two hundred people drink from this
                hole.
              es: >-
                ¿Vienes de parte de mi hermana Ren? No puedo volver a casa. De este agujero beben
                doscientas personas.
            by: npc-jin
          - read:
              en: Then he sees the wooden frog, and has to sit down in the pond.
              es: Entonces ve la rana de madera, y tiene que sentarse en el estanque.
            when: [the frog]
        moments:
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
                pasado llovió cuarenta días en el mismo sitio», dice. «Mi esposa estaba en el
                puerto. Díganme por qué debería soltar a esa cosa».
            brings: [npc-governor]
            unless: [met the Governor]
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
        close_look:
          en: By the pavilion door stand two pairs of slippers. The smaller pair has been dusted.
          es: >-
            Junto a la puerta del pabellón hay dos pares de pantuflas. Al más pequeño le han quitado
            el polvo.
        observe:
          advantage:
            en: The Governor longs to tell someone something.
            es: El Gobernador se muere por contarle algo a alguien.
          appearance:
            en: One of the stone herons has just blinked.
            es: Una de las garzas de piedra acaba de parpadear.
          next:
            en: The Governor never sleeps. He will hear you.
            es: El Gobernador nunca duerme. Te va a oír.
          danger: {en: The second teacup. Do not touch it., es: La segunda taza. No la toques.}
          control:
            en: The Governor, and his fear commands him.
            es: El Gobernador, y a él lo manda el miedo.
        questions:
          - id: garden-q-greed
            ask:
              en: Is the Governor doing this to get rich?
              es: ¿El Gobernador hace esto para enriquecerse?
            answer:
              en: No. His desk is covered with drawings of a flood wall.
              es: No. Tiene el escritorio cubierto de planos de un dique.
          - id: garden-q-locked
            ask: {en: 'Is Jin locked in?', es: '¿Jin está encerrado?'}
            answer:
              en: No. He could have climbed that wall on any night.
              es: No. Podría haber saltado ese muro cualquier noche.
        approaches:
          - id: garden-swear
            try:
              en: Swear to tend the hole in Jin's place
              es: Jurar que cuidarás el agujero en lugar de Jin
            unless: [met the Governor]
            then:
              - read:
                  en: >-
                    “Every night,” says Jin, “until it rains. Widow Shu comes late, because of her
                    knees. Wait for her.” He shows you the trick of the stone twice. Then he is over
                    the wall, and running home.
                  es: >-
                    «Todas las noches», dice Jin, «hasta que llueva. La viuda Shu llega tarde, por
                    las rodillas. Espérala». Te enseña dos veces el truco de la piedra. Luego salta
                    el muro y corre a casa.
                oath:
                  to: npc-jin
                  text:
                    en: Your two hundred will not go thirsty.
                    es: Tus doscientos no pasarán sed.
                remember: [Jin is free]
              - &sworn-for-jin
                {keeps_oath: npc-captain, when: [the frog], unless: [sworn to Ren already]}
              - &oshi-for-jin {keeps_oath: npc-captain, when: [pc-oshi]}
              - &called-for-jin {keeps_oath: npc-captain, when: [Ren called]}
              - &met-the-governor
                read:
                  en: >-
                    The pavilion door slides open. The Governor is alone, pouring tea into two cups.
                    A big iron key hangs at his neck. He does not raise his voice.
                  es: >-
                    Se abre la puerta del pabellón. El Gobernador está solo, sirviendo té en dos
                    tazas. Del cuello le cuelga una gran llave de hierro. No levanta la voz.
                remember: [met the Governor]
                unless: [met the Governor]
              - &last-year-it
                read:
                  en: >-
                    Last year it rained for forty days, and my wife drowned. This is her cup. Since
                    then I have dug a cistern to catch floods, and I wear its key. Selling the jar
                    will pay for a flood wall too. Now tell me why I should let that thing out.
                  es: >-
                    El año pasado llovió cuarenta días, y mi esposa se ahogó. Esta es su taza. Desde
                    entonces cavé una cisterna para las crecidas, y llevo encima su llave. Vender la
                    vasija pagará además un dique. Ahora dime por qué debería soltar a esa cosa.
                by: npc-governor
                unless: [met the Governor]
          - id: garden-wall
            try: {en: Make the hole too big to mend, es: Hacer un agujero que nadie pueda tapar}
            move: stand-fast
            unless: [met the Governor]
            full:
              - read:
                  en: >-
                    You hit the wall with a stone philosopher. A piece as big as a door falls out,
                    and the pond leaves for the poor streets, carp and all. Jin, who is no longer
                    needed, rides home on the wave.
                  es: >-
                    Golpeas el muro con un filósofo de piedra. Cae un trozo del tamaño de una
                    puerta, y el estanque se muda a los barrios pobres, con carpas y todo. Jin, que
                    ya no hace falta, se va a casa con la ola.
                place_tag: {en: Broken wall, es: Muro roto}
                remember: [Jin is free]
              - *sworn-for-jin
              - *oshi-for-jin
              - *called-for-jin
            partial:
              - read:
                  en: >-
                    It takes eleven blows, and wakes every dog in the district. But the water pours
                    into the street, and Jin wriggles out after it, toward home. Lanterns are moving
                    in the guardhouse.
                  es: >-
                    Hacen falta once golpes, y despiertas a todos los perros del barrio. Pero el
                    agua sale a chorros, y Jin se escurre tras ella, rumbo a casa. En el cuartel se
                    mueven faroles.
                clock: clock-guards
                remember: [Jin is free, hunted]
              - *sworn-for-jin
              - *oshi-for-jin
              - *called-for-jin
            miss:
              read:
                en: >-
                  The wall shrugs, and settles, and the hole is gone. Jin looks at the place where
                  it was. “I will dig another,” he says quietly. “It only took a month.” He will not
                  be going home tonight.
                es: >-
                  El muro se sacude, se asienta, y el agujero desaparece. Jin mira el sitio donde
                  estaba. «Cavaré otro», dice en voz baja. «Solo tardé un mes». Esta noche no
                  volverá a casa.
              tag: {en: Ashamed, es: Con vergüenza}
              remember: [hole closed]
            then: &after-met-the-governor
              - *met-the-governor
              - *last-year-it
          - id: garden-pipes
            try: {en: Trace where the fountains' pipes go, es: Seguir las cañerías de las fuentes}
            move: observe-carefully
            unless: [met the Governor]
            full:
              - read:
                  en: >-
                    The ninth fountain is a stone fish on a loose pin. You turn it round, and it
                    spits neatly over the wall, for ever. Buckets clank in the street. Jin laughs
                    until he hiccups, and climbs out for home.
                  es: >-
                    La novena fuente es un pez de piedra con el perno flojo. Lo giras, y escupe
                    limpiamente por encima del muro, para siempre. En la calle suenan baldes. Jin se
                    ríe hasta que le da hipo, y se va a casa.
                respect: npc-jin
                remember: [Jin is free]
              - *sworn-for-jin
              - *oshi-for-jin
              - *called-for-jin
            partial:
              - read:
                  en: >-
                    One pipe runs along the top of the wall. You have to hang upside down in the
                    spray to loosen it, but now it drips into the street by itself. Jin wrings your
                    hand, and goes home.
                  es: >-
                    Una cañería corre por lo alto del muro. Tienes que colgarte cabeza abajo para
                    aflojarla, pero ahora gotea sola hacia la calle. Jin te estruja la mano y se va
                    a casa.
                remember: [Jin is free]
              - *sworn-for-jin
              - *oshi-for-jin
              - *called-for-jin
            miss:
              read:
                en: >-
                  You lean on a statue of a heron, to think. It is not a statue, and it is a better
                  watchman than any dog. Jin shoves the stone back and runs for his room, to be
                  found asleep.
                es: >-
                  Te apoyas a pensar en la estatua de una garza. No es una estatua, y vigila mejor
                  que cualquier perro. Jin encaja la piedra y corre a su cuarto, para que lo
                  encuentren dormido.
              clock: clock-guards
              remember: [hunted]
              tag: {en: Pecked, es: Picotazos}
            then: *after-met-the-governor
          - id: garden-tea
            try: {en: 'Take the pot, and pour for him', es: Quitarle la tetera y servirle tú}
            move: pour-the-tea
            target: npc-governor
            when: [pc-oshi, met the Governor]
            unless: [left the garden]
            full:
              read:
                en: >-
                  Nobody has poured for him in a year. He tells you how she cheated at cards. By the
                  bottom of the pot he has slid a paper out from under her cup. “I moved the rain's
                  bell, Auntie. It was me.”
                es: >-
                  Hace un año que nadie le sirve. Te cuenta que ella hacía trampas a las cartas. Al
                  acabarse la tetera, saca un papel de debajo de la otra taza. «Yo trasladé la
                  campana de la lluvia, tía. Fui yo».
              respect: npc-governor
              remember: [Governor softened]
              hands_out: handout-order
            partial:
              read:
                en: >-
                  “One cup.” He makes it last. When he stands, he leaves a folded paper on the
                  table, and takes great care not to see you pick it up. It is in his own writing.
                es: >-
                  «Una taza». La hace durar. Al levantarse deja un papel doblado en la mesa, y pone
                  mucho cuidado en no ver que lo recoges. La letra es suya.
              remember: [Governor softened]
              hands_out: handout-order
            miss:
              read:
                en: >-
                  Out of habit, you drink from the second cup. His face closes like a shop. “That
                  was hers,” he says. Before you reach the gate, he has sent riders to padlock the
                  valley's wells.
                es: >-
                  Por costumbre, bebes de la segunda taza. La cara se le cierra como una tienda.
                  «Era la de ella», dice. Antes de que llegues al portón, ya mandó jinetes a poner
                  candado a los pozos del valle.
              plot: plot-auction
            then: &after-left-the-garden
              clock: clock-bell
              remember: [left the garden]
              unless: [left the garden]
          - id: garden-wife
            try:
              en: Ask him, gently, what really happened
              es: Preguntarle con suavidad qué pasó de verdad
            move: speak-honorably
            target: npc-governor
            when: [met the Governor]
            unless: [left the garden]
            full:
              read:
                en: >-
                  He takes your promise, and lifts the second cup. Under it is a paper, folded soft
                  as cloth. “Her name was Lian. She liked the sound of the shrine's bell, so I had
                  it moved. It was a present.”
                es: >-
                  Acepta tu promesa y levanta la segunda taza. Debajo hay un papel, tan doblado que
                  parece de tela. «Se llamaba Lian. Le gustaba cómo sonaba la campana del santuario,
                  así que la mandé traer. Era un regalo».
              respect: npc-governor
              remember: [Governor softened]
              hands_out: handout-order
            partial:
              read:
                en: >-
                  He hands you a folded paper. “I moved the shrine's bell. Then came the flood.” He
                  has never said it aloud, and he cannot bear that you heard. “I shall count to
                  fifty,” he says, “and call the guards.”
                es: >-
                  Te entrega un papel doblado. «Trasladé la campana del santuario. Luego vino la
                  inundación». Nunca lo había dicho en voz alta, y no soporta que lo hayas oído.
                  «Contaré hasta cincuenta», dice, «y llamaré a los guardias».
              clock: clock-guards
              remember: [Governor softened, hunted]
              hands_out: handout-order
            miss:
              read:
                en: >-
                  You say that you know how he feels. “Do you?” he asks, and waits, politely, for a
                  very long time. Then he signs an order to hurry the sale, and has you shown to the
                  gate.
                es: >-
                  Le dices que sabes cómo se siente. «¿Ah, sí?», pregunta, y espera, con cortesía,
                  muchísimo rato. Luego firma una orden para adelantar la venta y manda que te
                  acompañen al portón.
              plot: plot-auction
            then: *after-left-the-garden
          - id: garden-key
            try:
              en: Threaten his wife's cup, to get the cistern key
              es: Amenazar la taza de su esposa, por la llave
            move: act-dishonorably
            target: npc-governor
            when: [met the Governor]
            unless: [left the garden]
            full:
              read:
                en: >-
                  You hold her cup over the stones. He has the key off his neck before you finish
                  speaking. It opens a cistern that could swallow half a flood. You leave him drying
                  the cup with his sleeve.
                es: >-
                  Sostienes la taza de ella sobre las piedras. Se quita la llave del cuello antes de
                  que termines de hablar. Abre una cisterna capaz de tragarse media inundación. Lo
                  dejas secando la taza con la manga.
              remember: [cistern key, used the cup]
            partial:
              read:
                en: >-
                  “Take it. It will swallow half a flood. Only put that down, and never come here
                  again.” He throws the key at your feet and backs away, shouting for the guards.
                es: >-
                  «Llévatela. La cisterna se traga media inundación. Pero deja eso, y no vuelvas
                  nunca». Te tira la llave a los pies y retrocede, llamando a gritos a los guardias.
              remember: [cistern key, used the cup, hunted]
              clock: clock-guards
            miss:
              read:
                en: >-
                  You only mean to lift it. But it is wet, and very thin. The Governor kneels and
                  picks up the pieces one at a time. He does not seem to notice when you go.
                es: >-
                  Solo querías levantarla. Pero está mojada, y es muy fina. El Gobernador se
                  arrodilla y recoge los pedazos uno por uno. No parece darse cuenta de que te vas.
              remember: [used the cup, cup broken]
              tag: {en: Sick at heart, es: Un nudo en el pecho}
            then: *after-left-the-garden
          - id: garden-sit
            try:
              en: Say nothing. Sit with him through the thunder
              es: Callar y acompañarlo mientras truena
            move: stand-fast
            target: npc-governor
            when: [met the Governor]
            unless: [left the garden]
            full:
              read:
                en: >-
                  Far off, the jar thunders. The most powerful man in the province crawls under the
                  table, so you sit under it too. After a while he passes you a folded paper. “I
                  moved the rain's own bell,” he says. “I think that I called it.”
                es: >-
                  A lo lejos truena la vasija. El hombre más poderoso de la provincia se mete debajo
                  de la mesa, así que tú también. Al rato te pasa un papel doblado. «Trasladé la
                  campana de la lluvia», dice. «Creo que la llamé yo».
              respect: npc-governor
              remember: [Governor softened]
              hands_out: handout-order
            partial:
              read:
                en: >-
                  At each thunderclap he grips your hand harder, until something clicks. You do not
                  pull away. When it is over there is a folded paper in your palm. “I moved the
                  rain's own bell,” he says. “Read it somewhere else.”
                es: >-
                  A cada trueno te aprieta más la mano, hasta que algo cruje. No la retiras. Cuando
                  pasa, tienes un papel doblado en la palma. «Trasladé la campana de la lluvia»,
                  dice. «Léelo en otra parte».
              tag: {en: Crushed fingers, es: Dedos magullados}
              remember: [Governor softened]
              hands_out: handout-order
            miss:
              read:
                en: >-
                  You try. But nine fountains are splashing, and you think of the empty buckets, and
                  it all comes out at the top of your voice. Every word is true. He nods, and rings
                  for the guards.
                es: >-
                  Lo intentas. Pero salpican nueve fuentes, piensas en los baldes vacíos, y te sale
                  todo a gritos. Cada palabra es verdad. Él asiente y llama a los guardias.
              clock: clock-guards
              remember: [hunted]
            then: *after-left-the-garden
        asks:
          - id: garden-water
            at_once: true
            advice:
              en: A quiet question, for whoever has spoken least.
              es: Una pregunta tranquila, para quien haya hablado menos.
            read:
              en: >-
                You have not seen this much water in three months. What do you do before you can
                stop yourself?
              es: Hace tres meses que no ves tanta agua. ¿Qué haces sin poder contenerte?
            examples:
              -
                 en: I put my whole head in
                 es: Meto la cabeza entera
              -
                 en: I fill my pockets, stupidly
                 es: Me lleno los bolsillos, qué tontería
              -
                 en: I cry, and waste some more
                 es: Lloro, y desperdicio un poco más
          - id: garden-oshi
            advice:
              en: If Jin goes free, she has kept her Oath, and Ren changes sides.
              es: Si Jin queda libre, ella habrá cumplido su Juramento y Ren cambiará de bando.
            read:
              en: Auntie Oshi, you swore to bring Jin home. Who will move the stone tomorrow night?
              es: >-
                Tía Oshi, juraste llevar a Jin a casa. ¿Quién moverá la piedra mañana por la noche?
            when: [pc-oshi, npc-jin]
            unless: [met the Governor]
            examples:
              - {en: I will, es: Yo misma}
              - {en: The gardener owes me a favour, es: El jardinero me debe un favor}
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
                «Dejen la vasija cerrada», dice el Gobernador, «y no la venderé. Un sello por
                estación, repartido con justicia. Ni sequías ni inundaciones, nunca más. Solo una
                criatura tiene que ser infeliz».
            when: [npc-governor]
          - id: garden-heron
            unless: [met the Governor]
            advice:
              en: Make a noise that they have to deal with.
              es: Arma un ruido del que tengan que ocuparse.
            read:
              en: >-
                What you took for a statue is a heron, and it is a better watchman than any dog.
                Lanterns start moving in the house. What do you do?
              es: >-
                Lo que parecía una estatua es una garza, y vigila mejor que cualquier perro. En la
                casa empiezan a moverse faroles. ¿Qué hacen?
            clock: clock-guards
            remember: [hunted]
        leads_to:
          - {to: barge, unless: [met the Governor]}
          - {to: aqueduct, unless: [met the Governor]}
          - {to: shrine, unless: [met the Governor]}
          - {to: roofs, unless: [met the Governor]}
          - {to: barge, when: [left the garden], unless: [clock-bell]}
          - {to: aqueduct, when: [left the garden], unless: [clock-bell]}
          - {to: shrine, when: [left the garden], unless: [clock-bell]}
          - {to: well, when: [left the garden, clock-bell]}
          - {to: well, when: [clock-bell], unless: [met the Governor]}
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
        read:
          - id: aqueduct-mei
            read:
              en: >-
                Give me a storm and turn that wheel, and I will have it in every field by breakfast.
                Are those guards with you?
              es: >-
                Con una tormenta y una vuelta a esa rueda, riego todos los campos antes del
                desayuno. ¿Esos guardias vienen contigo?
            by: npc-mei
            clock: clock-bell
          - read:
              en: >-
                Old Mei, who keeps the sluice, points with her huge spanner. Five guards are edging
                along the channel, trying not to look down. The youngest has begun to slip.
              es: >-
                La vieja Mei, que cuida la compuerta, señala con su enorme llave de hierro. Cinco
                guardias avanzan por el canal, procurando no mirar abajo. El más joven empieza a
                resbalar.
        moments:
          - id: aqueduct-guards
            advice:
              en: 'Once they set to work. Guards need no dice: one good move deals with a few.'
              es: >-
                Cuando se pongan a trabajar. Los guardias no tiran: un buen movimiento despacha a
                varios.
            read:
              en: More boots on the stairs, and this time they have brought a net. What do you do?
              es: Más botas en la escalera, y esta vez traen una red. ¿Qué hacen?
            clock: clock-guards
            remember: [hunted]
          - id: aqueduct-crack
            advice: {en: Before they settle on this plan, es: Antes de que se decidan por este plan}
            read:
              en: >-
                Mei is standing very carefully on one spot. Behind her heels is a crack that you
                could put your arm in. Far below it you can see the market, and the steam from Lu's
                pots.
              es: >-
                Mei se cuida mucho de no moverse de donde está. Detrás de sus talones hay una grieta
                en la que cabe un brazo. Muy abajo se ve el mercado, y el vapor de las ollas de Lu.
            place_tag: {en: Cracked arch, es: Arco agrietado}
            when: [npc-mei]
            unless: [saw the crack]
        close_look:
          en: Someone has been filling a gap in the stones with rice paste, and painting it grey.
          es: >-
            Alguien ha estado rellenando un hueco entre las piedras con pasta de arroz, y pintándolo
            de gris.
        observe:
          advantage:
            en: The guards are terrified of the drop.
            es: A los guardias les aterra la altura.
          appearance:
            en: Mei. She is standing on something.
            es: Mei. Está pisando algo para taparlo.
          next:
            en: The next gust will take someone off their feet.
            es: La próxima ráfaga va a tumbar a alguien.
          danger:
            en: The ninth arch, right above the market.
            es: El noveno arco, justo encima del mercado.
          control: {en: 'Up here, Mei does.', es: 'Aquí arriba, Mei.'}
        questions:
          - id: aqueduct-q-carry
            ask:
              en: Could this carry the whole storm?
              es: ¿Podría esto llevar toda la tormenta?
            answer:
              en: Yes, once, if the sluice were open.
              es: Sí, una vez, si la compuerta estuviera abierta.
          - id: aqueduct-q-sound
            ask: {en: 'Is the aqueduct safe?', es: '¿El acueducto es seguro?'}
            answer:
              en: No. The pigeons have all moved out of the ninth arch.
              es: No. Todas las palomas se mudaron del noveno arco.
        approaches:
          - id: aqueduct-gust
            try: {en: Turn the wind against the guards, es: Volver el viento contra los guardias}
            move: turn-the-wind
            when: [pc-suyin]
            unless: [saw the crack]
            full:
              read:
                en: >-
                  You fold the wind in half and let it go. Five cloaks fill like sails. The guards
                  slide backward along the channel in perfect order, and down the stairs. Mei takes
                  out her pipe, to stare better.
                es: >-
                  Doblas el viento por la mitad y lo sueltas. Cinco capas se hinchan como velas. Los
                  guardias resbalan hacia atrás en perfecta formación, y escaleras abajo. Mei se
                  quita la pipa para mirar mejor.
              respect: npc-mei
            partial:
              en: >-
                The gust bowls the guards back to the stairs, and takes their helmets on to the next
                province. They go home to explain. Mei would like to know where her supper is.
              es: >-
                La ráfaga devuelve a los guardias a la escalera y se lleva sus cascos a la provincia
                vecina. Se van a dar explicaciones. Mei quisiera saber dónde está su cena.
            miss:
              read:
                en: >-
                  The wind up here is wild, and has never been told what to do. It throws you off.
                  The guards go home to report you dead, and Mei winds you back up on a bucket hook.
                es: >-
                  El viento de aquí arriba es salvaje, y nadie le ha dado órdenes jamás. Te tira.
                  Los guardias se van a darte por muerta, y Mei te sube con el gancho de un balde.
              tag: {en: Dizzy, es: Con mareo}
            then: &after-saw-the-crack
              - read:
                  en: >-
                    All this time, Mei has not moved from one spot. Now you see why. Behind her
                    heels, the arch has a crack that you could put your arm in. Right below it is
                    the market.
                  es: >-
                    En todo este rato, Mei no se ha movido de su sitio. Ahora ves por qué. Tras sus
                    talones, el arco tiene una grieta en la que cabe un brazo. Justo debajo está el
                    mercado.
                remember: [saw the crack]
                unless: [saw the crack]
              - read:
                  en: >-
                    It would carry the storm once. Then it would fall. I never told them. They would
                    have retired me, and what would I do on the ground?
                  es: >-
                    Llevaría la tormenta una vez. Después se caería. Nunca lo dije. Me habrían
                    jubilado, ¿y qué hago yo en el suelo?
                by: npc-mei
                place_tag: {en: Cracked arch, es: Arco agrietado}
                unless: [saw the crack]
          - id: aqueduct-spanner
            try:
              en: Borrow her huge spanner, and charge
              es: Tomar su enorme llave de hierro y embestir
            move: commit-open-violence
            unless: [saw the crack]
            full:
              read:
                en: >-
                  In a channel this narrow, you only have to hit the first one. They go down like a
                  row of tiles, and crawl off to the stairs. “Forty years,” says Mei, “and I never
                  thought of using that end.”
                es: >-
                  En un canal tan estrecho, basta con darle al primero. Caen como una fila de tejas
                  y se van a gatas. «Cuarenta años», dice Mei, «y nunca se me ocurrió usar ese
                  extremo».
              respect: npc-mei
            partial:
              read:
                en: >-
                  The spanner is heavier than you are, and once it has started it will not stop.
                  Three turns later the guards have fled down the stairs, blowing their whistles,
                  and your heels are over the edge.
                es: >-
                  La llave pesa más que tú, y cuando arranca ya no hay quien la pare. Tres vueltas
                  después, los guardias huyen tocando el silbato, y tú tienes los talones fuera del
                  borde.
              clock: clock-guards
              remember: [hunted]
            miss:
              read:
                en: >-
                  You miss, and hit the aqueduct. The whole thing hums, and a stone drops out of it.
                  The guards look at one another and leave on tiptoe. Your arms are still ringing.
                es: >-
                  Fallas, y le das al acueducto. Zumba entero, y se le cae una piedra. Los guardias
                  se miran y se van de puntillas. Todavía te vibran los brazos.
              tag: {en: Numb arms, es: Brazos dormidos}
            then: *after-saw-the-crack
          - id: aqueduct-catch
            try:
              en: Catch the young guard who is slipping
              es: Sujetar al guardia joven que resbala
            move: stand-fast
            unless: [saw the crack]
            full:
              read:
                en: >-
                  A gust takes him, and you take his wrist. For a moment he is wearing the whole
                  city under his boots. Then he is safe. “Nobody up here,” says the corporal,
                  looking straight at you, and marches them off.
                es: >-
                  Una ráfaga se lo lleva, y tú lo agarras de la muñeca. Por un momento tiene la
                  ciudad entera bajo las botas. Luego está a salvo. «Aquí no hay nadie», dice el
                  cabo, mirándote a los ojos, y se los lleva.
              remember: [guard saved]
            partial:
              read:
                en: >-
                  You catch him, and something in your shoulder tears. You hold on anyway. His name
                  is Pim, and he is sixteen. The others carry him down, and somehow forget to arrest
                  you.
                es: >-
                  Lo atrapas, y algo se te desgarra en el hombro. No lo sueltas. Se llama Pim y
                  tiene dieciséis años. Los demás lo bajan en brazos, y por alguna razón se olvidan
                  de arrestarte.
              remember: [guard saved]
              tag: {en: Wrenched shoulder, es: Hombro torcido}
            miss:
              read:
                en: >-
                  You catch him, and go over too. Mei hooks your belt with her spanner, and you both
                  hang there, getting acquainted. Afterwards the guards are too shaken to arrest
                  anyone. They go to fetch some who are not.
                es: >-
                  Lo atrapas, y te vas con él. Mei te engancha el cinturón con su llave, y ahí se
                  quedan colgando, conociéndose. Después los guardias tiemblan demasiado para
                  arrestar a nadie. Van a buscar a otros que no tiemblen.
              remember: [guard saved, hunted]
              clock: clock-guards
            then: *after-saw-the-crack
          - id: aqueduct-dance
            try: {en: Lead them a dance along the edge, es: Hacer que te persigan por el borde}
            move: move-with-intention
            unless: [saw the crack]
            full:
              en: >-
                You run along the rim, which is as wide as a loaf. They follow. Then you say, “Look,
                you can see your barracks from here,” and they look. All five lie down, and leave on
                their stomachs.
              es: >-
                Corres por el borde, que es ancho como un pan. Te siguen. Entonces dices: «Miren,
                desde aquí se ve su cuartel», y miran. Los cinco se tumban y se retiran boca abajo.
            partial:
              en: >-
                You drop over the side and hang by your fingers among the swallows' nests. The
                guards tramp past overhead, and on toward the valley. It is eleven miles to the next
                stairs.
              es: >-
                Te descuelgas por un lado y quedas colgando de los dedos entre nidos de golondrina.
                Los guardias pasan por encima y siguen hacia el valle. La próxima escalera queda a
                cuatro horas.
            miss:
              read:
                en: >-
                  You dance straight into an overflow pipe, and stick. The guards pull, give up, and
                  go for some butter. Mei waits until they are out of sight, and kicks the pipe in
                  the right place.
                es: >-
                  Te metes de cabeza en un desagüe, y ahí te quedas. Los guardias tiran, se rinden y
                  van a buscar mantequilla. Mei espera a que se alejen y patea el tubo en el sitio
                  justo.
              tag: {en: Scraped all over, es: Raspones por todas partes}
            then: *after-saw-the-crack
          - id: aqueduct-wheel
            try:
              en: Force the wheel open. The valley comes first
              es: Forzar la rueda. El valle es lo primero
            move: stand-fast
            when: [saw the crack]
            unless: [left the aqueduct]
            full:
              read:
                en: >-
                  The rust screams, and gives. The gate stands open, with the whole dark valley
                  waiting behind it. If the jar breaks tonight, the flood has a road. Far below, Lu
                  is wiping down his counter.
                es: >-
                  El óxido chilla y cede. La compuerta queda abierta, con todo el valle a oscuras
                  esperando detrás. Si la vasija se rompe esta noche, el agua tendrá camino. Muy
                  abajo, Lu limpia su mostrador.
              remember: [sluice open]
            partial:
              read:
                en: >-
                  The wheel turns, and takes the skin of your palms round with it. If the jar breaks
                  tonight, the flood has a road to the fields. Behind you, the crack grows a little
                  longer.
                es: >-
                  La rueda gira, y se lleva la piel de tus palmas. Si la vasija se rompe esta noche,
                  el agua tendrá camino hasta los campos. Detrás de ti, la grieta se alarga un poco.
              remember: [sluice open]
              tag: {en: Raw palms, es: Palmas en carne viva}
            miss:
              read:
                en: >-
                  The wheel comes off. You and Mei watch it roll away along the channel, toward the
                  mountains, looking free. The gate is shut for good. “Well,” she says, “at least
                  nothing will fall on the market.”
                es: >-
                  La rueda se sale. Mei y tú la ven alejarse por el canal, hacia las montañas, con
                  aire de libertad. La compuerta queda cerrada para siempre. «Bueno», dice ella, «al
                  menos no le caerá nada al mercado».
              remember: [wheel lost]
            then: &after-left-the-aqueduct
              clock: clock-bell
              remember: [left the aqueduct]
              unless: [left the aqueduct]
          - id: aqueduct-warn
            try:
              en: Ask Mei to warn the market herself
              es: Pedirle a Mei que avise ella misma al mercado
            move: speak-honorably
            target: npc-mei
            when: [saw the crack]
            unless: [left the aqueduct]
            full:
              read:
                en: >-
                  She holds you to your promise. Then she taps the wheel in one secret spot, and it
                  spins open like a toy. She starts down the stairs, for the first time in eleven
                  years, to tell them to move.
                es: >-
                  Te toma la palabra. Luego golpea la rueda en un punto secreto, y se abre como un
                  juguete. Empieza a bajar la escalera, por primera vez en once años, para decirles
                  que se aparten.
              remember: [sluice open, market cleared, Mei confessed]
              respect: npc-mei
            partial:
              read:
                en: >-
                  She opens the gate. “I will tell them. But my knees do not do stairs.” There are
                  four hundred and six. She rides down on your back, practising her speech in your
                  ear.
                es: >-
                  Abre la compuerta. «Se lo diré. Pero mis rodillas no bajan escaleras». Son
                  cuatrocientos seis escalones. Los baja a tu espalda, ensayándote el discurso al
                  oído.
              remember: [sluice open, market cleared, Mei confessed]
              tag: {en: Aching back, es: Dolor de espalda}
            miss:
              read:
                en: >-
                  “What crack?” says Mei, and sits down on it. She will not say another word. From
                  the stairs you look back, and she is patting the stone, as you would pat an old
                  dog. Below, riders are leaving for the valley with padlocks.
                es: >-
                  «¿Qué grieta?», dice Mei, y se sienta encima. No dice ni una palabra más. Desde la
                  escalera la ves acariciar la piedra, como a un perro viejo. Abajo, unos jinetes
                  salen hacia el valle con candados.
              plot: plot-auction
            then: *after-left-the-aqueduct
          - id: aqueduct-swear
            try:
              en: Leave it shut. Swear to help mend it
              es: Dejarla cerrada y jurar que ayudarás a repararla
            when: [saw the crack]
            unless: [left the aqueduct]
            then:
              - read:
                  en: >-
                    “Mend it,” says Mei, as if it were a word in a foreign language. “With two of
                    us, you could.” She blows her nose. “I know every roof in this city. Wherever
                    you end up tonight, I will bring a rope.”
                  es: >-
                    «Repararla», dice Mei, como si fuera una palabra extranjera. «Entre dos se
                    podría». Se suena la nariz. «Conozco todos los tejados de la ciudad. Acabes
                    donde acabes esta noche, llevaré una cuerda».
                oath:
                  to: npc-mei
                  text: {en: I will help you mend the arch., es: Te ayudaré a reparar el arco.}
                remember: [Mei will come]
              - clock: clock-bell
                remember: [left the aqueduct]
                unless: [left the aqueduct]
        asks:
          - id: aqueduct-view
            at_once: true
            advice:
              en: Whoever they name can turn up at the end.
              es: Quien nombren puede aparecer al final.
            read:
              en: >-
                From here you can see the whole valley, and one of its lights is your home. Who is
                waiting there?
              es: >-
                Desde aquí se ve todo el valle, y una de esas luces es tu casa. ¿Quién te espera
                allí?
            examples:
              - en: My little brother, who should be asleep
                es: Mi hermanito, que debería estar dormido
              - {en: 'My mother, counting the buckets', es: 'Mi madre, contando los baldes'}
              - {en: A very old goat, es: Una cabra muy vieja}
          - id: aqueduct-borro
            advice:
              en: Remind the others that they can Help.
              es: Recuérdales a los demás que pueden Ayudar.
            read:
              en: >-
                Borro, the wheel needs all your strength, and Tam is very near the edge. Which do
                you watch?
              es: >-
                Borro, la rueda pide toda tu fuerza, y Tam está muy cerca del borde. ¿A qué le
                prestas atención?
            when: [pc-borro, pc-tam]
            unless: [saw the crack]
            examples:
              - {en: 'Tam, always', es: 'A Tam, siempre'}
              - {en: 'The wheel, and I hate it', es: 'A la rueda, y me duele'}
        stalls:
          - id: aqueduct-fall
            unless: [saw the crack]
            advice:
              en: Give them an enemy to save. He will be grateful.
              es: Dales un enemigo al que salvar. Lo agradecerá.
            read:
              en: >-
                A gust takes the youngest guard off his feet. He is hanging from the edge by his
                spear strap, and the strap is tearing. What do you do?
              es: >-
                Una ráfaga derriba al guardia más joven. Queda colgando del borde por la correa de
                la lanza, y la correa se está rompiendo. ¿Qué hacen?
        leads_to:
          - {to: barge, unless: [saw the crack]}
          - {to: garden, unless: [saw the crack]}
          - {to: shrine, unless: [saw the crack]}
          - {to: roofs, unless: [saw the crack]}
          - {to: barge, when: [left the aqueduct], unless: [clock-bell]}
          - {to: garden, when: [left the aqueduct], unless: [clock-bell]}
          - {to: shrine, when: [left the aqueduct], unless: [clock-bell]}
          - {to: well, when: [left the aqueduct, clock-bell]}
          - {to: well, when: [clock-bell], unless: [saw the crack]}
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
        read:
          - id: shrine-po
            read:
              en: >-
                A very large hat comes out, with a boy under it. “The Abbot will see you,” he says,
                and turns round once.
              es: >-
                Sale un sombrero enorme, con un niño debajo. «Ahora viene el abad», dice, y da una
                vuelta sobre sí mismo.
            brings: [npc-po]
            clock: clock-bell
          - read:
              en: I am the Abbot. I know why the rain went wrong, but it is a holy secret.
              es: Yo soy el abad. Sé qué le pasó a la lluvia, pero es un secreto sagrado.
            by: npc-po
        moments:
          - id: shrine-rhyme
            advice:
              en: When they ask about the bell or the flood
              es: Cuando pregunten por la campana o por la inundación
            read:
              en: >-
                “They took it for the harbour. So the rain went to the harbour, and waited to be
                thanked, and nobody knew. She was only being polite.” He points to some words on the
                wall.
              es: >-
                «Se la llevaron al puerto. Así que la lluvia fue al puerto y esperó a que le dieran
                las gracias, y nadie lo sabía. Solo estaba siendo educada». Señala unas palabras en
                la pared.
            hands_out: handout-rhyme
            when: [npc-po]
            unless: [know the rite]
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
            unless: [know the rite]
        close_look:
          en: >-
            Twelve sleeping mats are rolled up by the wall. The thirteenth is very short, and has a
            toy crane on it.
          es: >-
            Junto a la pared hay doce esteras enrolladas. La decimotercera es muy corta, y tiene
            encima una grulla de juguete.
        observe:
          advantage:
            en: Treat him as a real Abbot. Nobody has.
            es: Trátalo como a un abad de verdad. Nadie lo ha hecho.
          appearance:
            en: The big voice. He is scared stiff.
            es: El vozarrón. Está muerto de miedo.
          next: {en: He is bursting to tell you., es: Está deseando contártelo.}
          danger: {en: 'A hundred candles, and your sleeves.', es: 'Cien velas, y tus mangas.'}
          control: {en: Abbot Po. There is nobody else left., es: El abad Po. No queda nadie más.}
        questions:
          - id: shrine-q-angry
            ask: {en: 'Is the rain angry with us?', es: '¿La lluvia está enojada con nosotros?'}
            answer:
              en: No. In every painting, she is smiling.
              es: No. En todas las pinturas sonríe.
          - id: shrine-q-bell
            ask:
              en: Is the missing bell still in the city?
              es: ¿La campana que falta sigue en la ciudad?
            answer:
              en: Yes. It hangs in the harbour tower.
              es: Sí. Cuelga en la torre del puerto.
        approaches:
          - id: shrine-sky
            try: {en: Ask the sky what it remembers, es: Preguntarle al cielo qué recuerda}
            move: ask-the-sky
            when: [pc-tam]
            unless: [know the rite]
            full:
              read:
                en: >-
                  The sky has been waiting for somebody to ask. For one breath the river is back,
                  made of starlight, and a bell is swinging on the hook. Abbot Po takes off his hat.
                  “You had better hear the rest.”
                es: >-
                  El cielo estaba esperando que alguien preguntara. Por un instante vuelve el río,
                  hecho de estrellas, y una campana se mece en el gancho. El abad Po se quita el
                  sombrero. «Será mejor que oigas el resto».
              respect: npc-po
            partial:
              en: >-
                The sky is hoarse after so much dust. All that you get is a bell, and a feeling of
                standing in a doorway with your coat on. You say so, and Abbot Po's mouth falls
                open.
              es: >-
                El cielo está ronco de tanto polvo. Solo te llega una campana, y la sensación de
                esperar en una puerta con el abrigo puesto. Lo dices, y el abad Po se queda con la
                boca abierta.
            miss:
              read:
                en: >-
                  The sky remembers everything, and tells you all of it at once. You wake on the
                  steps with a small boy fanning you with his hat. “Do not die! I will tell you the
                  secret!”
                es: >-
                  El cielo lo recuerda todo, y te lo cuenta todo a la vez. Despiertas en los
                  escalones, con un niño abanicándote con el sombrero. «¡No te mueras! ¡Te cuento el
                  secreto!».
              tag: {en: Head full of thunder, es: Truenos en la cabeza}
            then: &after-know-the-rite
              - read:
                  en: >-
                    Last year they took our bell for the harbour. So the rain went there, and waited
                    to be thanked, and nobody knew. She waited until the city flooded. She was only
                    being polite.
                  es: >-
                    El año pasado se llevaron nuestra campana al puerto. Así que la lluvia fue allí
                    a esperar que le dieran las gracias, y nadie lo sabía. Esperó hasta que se
                    inundó la ciudad. Solo quería ser educada.
                by: npc-po
                hands_out: handout-rhyme
                remember: [know the rite]
                unless: [know the rite]
              - read:
                  en: >-
                    Someone must ring it again, and lead her over the mountains. Every summer, for
                    always. The old Abbot went on a crane. It should be me, but I am afraid of
                    heights.
                  es: >-
                    Alguien tiene que tocarla otra vez y guiar a la lluvia por las montañas. Cada
                    verano, para siempre. El viejo abad iba en una grulla. Me toca a mí, pero me dan
                    miedo las alturas.
                by: npc-po
                unless: [know the rite]
          - id: shrine-sit
            try:
              en: Sit among the candles, and think about rain
              es: Sentarte entre las velas a pensar en la lluvia
            move: meditate
            unless: [know the rite]
            full:
              read:
                en: >-
                  You sit until the candles stop shaking, and what you have understood settles in
                  you like a stone in a pool. When you open your eyes, Abbot Po is beside you. “You
                  sit like the old Abbot. I can tell you.”
                es: >-
                  Te sientas hasta que las velas dejan de temblar, y lo que has entendido se posa en
                  ti como una piedra en un estanque. Al abrir los ojos, el abad Po está a tu lado.
                  «Te sientas como el viejo abad. A ti sí te lo cuento».
              respect: npc-po
            partial:
              en: >-
                It comes to you slowly: the rain always arrived after the bell, and left after the
                bell. It never just came. It was invited. You must have said so aloud, because Abbot
                Po sighs with relief.
              es: >-
                Lo vas viendo poco a poco: la lluvia siempre llegaba tras la campana, y se iba tras
                la campana. Nunca venía sin más. La invitaban. Debes de haberlo dicho en voz alta,
                porque el abad Po suspira de alivio.
            miss:
              read:
                en: >-
                  You think about rain, deeply, with your eyes shut, and snore. An hour of the
                  Governor's night goes by. You wake under a small blanket. “I told you the secret
                  while you were asleep,” says Po. “That does not count. So I can do it again.”
                es: >-
                  Piensas en la lluvia, profundamente, con los ojos cerrados, y roncas. El
                  Gobernador gana una hora. Despiertas bajo una mantita. «Te conté el secreto
                  mientras dormías», dice Po. «Eso no vale. Así que puedo repetirlo».
              plot: plot-auction
            then: *after-know-the-rite
          - id: shrine-walls
            try:
              en: Study the old paintings on the wall
              es: Estudiar las viejas pinturas de la pared
            move: observe-carefully
            unless: [know the rite]
            full:
              read:
                en: >-
                  A bell, a bowing crowd, a dragon following a bird. Lower down, in charcoal,
                  someone has added a boy, all alone, ninety times. You ask about that one first.
                  Abbot Po's chin wobbles, and out it all comes.
                es: >-
                  Una campana, gente que se inclina, un dragón que sigue a un ave. Más abajo, con
                  carbón, alguien añadió un niño solo, noventa veces. Preguntas primero por ese. Al
                  abad Po le tiembla la barbilla, y lo suelta todo.
              respect: npc-po
            partial:
              en: >-
                You make out a bell, a dragon and what seems to be a flying chicken. “It is a
                CRANE,” says Abbot Po. “And you are reading it backward.” He cannot bear it, and
                explains.
              es: >-
                Distingues una campana, un dragón y lo que parece una gallina voladora. «Es una
                GRULLA», dice el abad Po. «Y lo estás leyendo al revés». No lo soporta, y te lo
                explica.
            miss:
              read:
                en: >-
                  You lean in with a candle, and your sleeve catches. Abbot Po puts you out with the
                  last of the holy water. The blaze was seen from the city wall. “Now you are
                  blessed,” he says crossly, “so I have to tell you.”
                es: >-
                  Te acercas con una vela, y se te prende la manga. El abad Po te apaga con la
                  última agua bendita. La llamarada se vio desde la muralla. «Ahora tienes la
                  bendición», refunfuña, «así que debo contártelo».
              clock: clock-guards
              remember: [hunted]
              tag: {en: Singed sleeve, es: Manga chamuscada}
            then: *after-know-the-rite
          - id: shrine-bow
            try:
              en: Bow low, and ask the Abbot properly
              es: Inclinarte y pedírselo al abad como es debido
            move: speak-honorably
            target: npc-po
            unless: [know the rite]
            full:
              read:
                en: >-
                  Nobody has ever bowed to him before. He looks behind him, to be sure. Then he
                  accepts your promise with both hands, as he has seen it done, and grows about an
                  inch.
                es: >-
                  Nadie le había hecho nunca una reverencia. Mira detrás de él, por si acaso. Luego
                  recibe tu promesa con las dos manos, como ha visto hacer, y crece un par de dedos.
              respect: npc-po
              remember: [promised Po]
            partial:
              read:
                en: >-
                  “I can only tell monks,” he says. “So you will have to be one. It is very quick.”
                  It involves a pair of shears. He has not used them before.
                es: >-
                  «Solo puedo contárselo a los monjes», dice. «Así que tendrás que ser de la orden.
                  Es muy rápido». Hacen falta unas tijeras. Nunca las había usado.
              tag: {en: Dreadful haircut, es: Corte de pelo espantoso}
              remember: [a monk]
            miss:
              read:
                en: >-
                  You ask, very politely, whether there is a grown-up. There is not. He howls so
                  loudly that lanterns turn on the riverbank, and the secret comes out in pieces,
                  between sobs.
                es: >-
                  Preguntas, con mucha educación, si hay alguna persona mayor. No la hay. Llora tan
                  fuerte que en la orilla se giran los faroles, y el secreto le sale a trozos, entre
                  sollozos.
              clock: clock-guards
              remember: [hunted]
            then: *after-know-the-rite
          - id: shrine-swear
            try: {en: Swear that you will lead her instead, es: Jurar que la guiarás tú en su lugar}
            when: [know the rite]
            unless: [left the shrine]
            then:
              - read:
                  en: >-
                    “Every summer,” he warns you. “You will miss all the plums.” You say that you
                    know. He fetches a long grey feather from behind the altar. “It is from the
                    crane. It still remembers how.”
                  es: >-
                    «Todos los veranos», te advierte. «Te perderás todas las ciruelas». Dices que lo
                    sabes. Saca de detrás del altar una larga pluma gris. «Es de la grulla. Todavía
                    se acuerda de cómo se hace».
                oath:
                  to: npc-po
                  text:
                    en: I will lead the rain over the mountains.
                    es: Guiaré a la lluvia por las montañas.
                remember: [the feather]
              - read:
                  en: And that first promise that you made me? I need this. It can count for both.
                  es: ¿Y la primera promesa que me hiciste? Esto es lo que necesito. Vale por las dos.
                by: npc-po
                when: [promised Po]
              - clock: clock-bell
                remember: [left the shrine]
                unless: [left the shrine]
          - id: shrine-coach
            try:
              en: Ask Po to come, just to say the words
              es: Pedirle a Po que venga, solo a decir el rito
            move: speak-honorably
            target: npc-po
            when: [know the rite]
            unless: [left the shrine]
            full:
              read:
                en: >-
                  He makes you repeat your promise. Then he stands on the first step and says the
                  whole rite. Then on the second. By the fifth he has forgotten to be frightened.
                  “How many steps has the tower?” You say, a few more.
                es: >-
                  Te hace repetir tu promesa. Luego se sube al primer escalón y dice el rito entero.
                  Luego al segundo. En el quinto ya se le olvidó el miedo. «¿Cuántos escalones tiene
                  la torre?». Le dices que alguno más.
              remember: [Po will come]
              respect: npc-po
            partial:
              read:
                en: >-
                  “I will come. But I must have the holy gong, and I cannot lift it.” He will meet
                  you at the tower. The gong goes with you now, and it mentions every step that you
                  take.
                es: >-
                  «Iré. Pero necesito el gong sagrado, y no puedo con él». Te verá en la torre. El
                  gong se va contigo ahora, y comenta cada paso que das.
              remember: [Po will come]
              tag: {en: Carrying a gong, es: Con un gong a cuestas}
            miss:
              read:
                en: >-
                  You mention, as a comfort, that the whole city will be watching. The hat sinks to
                  the floor, with the Abbot inside it. “Take the rhyme,” says the hat. “I am not
                  here.”
                es: >-
                  Le dices, para animarlo, que toda la ciudad estará mirando. El sombrero baja hasta
                  el suelo, con el abad dentro. «Llévate la canción», dice el sombrero. «Yo no
                  estoy».
              remember: [Po hid]
            then:
              clock: clock-bell
              remember: [left the shrine]
              unless: [left the shrine]
          - id: shrine-supper
            try:
              en: He is ten. Send him to Lu for supper
              es: Tiene diez años. Mandarlo a cenar con Lu
            when: [know the rite]
            unless: [left the shrine]
            then:
              - read:
                  en: >-
                    “But who will mind the candles?” You say that the candles will manage. He has
                    been living on offerings, and there have not been any. He walks as far as the
                    bottom step like an Abbot, and then he runs.
                  es: >-
                    «¿Y quién cuida las velas?». Le dices que las velas se las arreglarán. Vivía de
                    las ofrendas, y no ha habido ninguna. Hasta el último escalón camina como un
                    abad, y luego echa a correr.
                respect: npc-po
                remember: [Po fed]
              - clock: clock-bell
                remember: [left the shrine]
                unless: [left the shrine]
        asks:
          - id: shrine-tam
            advice:
              en: >-
                Tam's player makes it up, and telling Suyin keeps an Oath. If they are stuck: it
                wants her to lead it.
              es: >-
                Lo inventa quien juega como Tam, y contárselo a Suyin cumple un Juramento. Si no se
                le ocurre nada: quiere que ella la guíe.
            read:
              en: Tam, it is quiet here, and Suyin is beside you. What did the storm say about her?
              es: Tam, aquí hay silencio y Suyin está a tu lado. ¿Qué dijo de ella la tormenta?
            when: [pc-tam, pc-suyin]
            examples:
              - en: That she is the only one who ever raced it
                es: Que es la única que le ha echado una carrera
              - {en: That it would follow her anywhere, es: Que la seguiría a cualquier parte}
          - id: shrine-offering
            at_once: true
            advice:
              en: Anyone who sits and thinks here can Meditate.
              es: Quien se siente aquí a pensar puede Meditar.
            read:
              en: The offering bowl is empty. What do you leave in it, for the rain?
              es: El cuenco de las ofrendas está vacío. ¿Qué dejas en él para la lluvia?
            examples:
              - {en: My last dried plum, es: Mi última ciruela seca}
              - {en: A button from my father's coat, es: Un botón del abrigo de mi padre}
              - en: A song, since I have nothing else
                es: Una canción, porque no tengo otra cosa
        stalls:
          - id: shrine-ren
            advice:
              en: Bring the Captain, alone. She can still go either way.
              es: Trae a la Capitana, sola. Todavía puede inclinarse por cualquier bando.
            read:
              en: >-
                One lantern is crossing the mud. Captain Ren stops at the foot of the steps and
                takes off her helmet. “I have not found you yet,” she says. “Tell me that you have a
                plan.”
              es: >-
                Un solo farol cruza el barro. La Capitana Ren se detiene al pie de los escalones y
                se quita el casco. «Todavía no los he encontrado», dice. «Díganme que tienen un
                plan».
            brings: [npc-captain]
        leads_to:
          - {to: barge, unless: [know the rite]}
          - {to: garden, unless: [know the rite]}
          - {to: aqueduct, unless: [know the rite]}
          - {to: roofs, unless: [know the rite]}
          - {to: barge, when: [left the shrine], unless: [clock-bell]}
          - {to: garden, when: [left the shrine], unless: [clock-bell]}
          - {to: aqueduct, when: [left the shrine], unless: [clock-bell]}
          - {to: well, when: [left the shrine, clock-bell]}
          - {to: well, when: [clock-bell], unless: [know the rite]}
      - id: well
        name: {en: Lu's well, es: El pozo de Lu}
        place: place-well
        way_in: {en: After the jar!, es: '¡Tras la vasija!'}
        advice:
          en: The bell has rung, and the crowd needs a leader
          es: Sonó la campana, y la gente necesita quien la guíe
        here: [npc-lu]
        aim:
          en: One roll decides what the city does during the ending. Then go to the roofs.
          es: Una tirada decide qué hace la ciudad durante el final. Luego ve a los tejados.
        read:
          - read:
              en: >-
                That is the last. They will fight over it, unless someone gives them something
                better to do.
              es: Es la última. Se van a pelear por ella, si nadie les da algo mejor que hacer.
            by: npc-lu
          - read:
              en: Abbot Po waves from behind his fourth bowl of dry noodles.
              es: El abad Po saluda desde detrás de su cuarto cuenco de fideos secos.
            when: [Po fed]
          - read:
              en: “That is the one who read out the notice,” someone says, and they make room.
              es: «Es quien leyó el aviso», dice alguien, y abren paso.
            when: [read the notice]
            respect: npc-lu
          - read:
              en: Mei is there, on the ground, telling everyone about the crack.
              es: Allí está Mei, en el suelo, contándole a todo el mundo lo de la grieta.
            when: [Mei confessed]
          - read: {en: Nobody mentions your haircut., es: Nadie menciona tu corte de pelo.}
            when: [a monk]
            unless: [several heroes]
        close_look:
          en: >-
            Behind the shouting, a line of neighbours is quietly passing the smallest children to
            the front.
          es: >-
            Detrás de los gritos, una fila de vecinos va pasando en silencio a los más pequeños
            hacia delante.
        observe:
          advantage: {en: They would rather help than fight., es: Prefieren ayudar a pelear.}
          appearance: {en: The anger. It is only fear., es: La rabia. No es más que miedo.}
          next: {en: Someone will grab for the cup., es: Alguien va a lanzarse por la taza.}
          danger:
            en: This is the lowest street in the city.
            es: Esta es la calle más baja de la ciudad.
          control: {en: Nobody. But they all listen to Lu., es: Nadie. Pero todos escuchan a Lu.}
        questions:
          - id: well-q-failed
            ask: {en: 'Has the well failed?', es: '¿Ya se secó el pozo?'}
            answer:
              en: Not quite. The mud will stay damp until sunrise.
              es: No del todo. El barro seguirá húmedo hasta que salga el sol.
          - id: well-q-flood
            ask: {en: 'Would a flood reach the market?', es: '¿Llegaría una inundación al mercado?'}
            answer: {en: 'Yes, before anywhere else.', es: 'Sí, antes que a ningún otro sitio.'}
        approaches:
          - id: well-bowls
            try:
              en: Ask Lu to lead everyone up, with bowls
              es: Pedirle a Lu que los suba a todos, con cuencos
            move: speak-honorably
            target: npc-lu
            unless: [left the well]
            full:
              read:
                en: >-
                  Lu repeats your promise in the voice that he uses for “Noodles!” It is heard
                  across the river. People go home for bowls, pots and hats, and ladders rise all
                  over the city. The cup is left for whoever needs it most.
                es: >-
                  Lu repite tu promesa con la voz que usa para gritar «¡Fideos!». Se oye al otro
                  lado del río. La gente va por cuencos, ollas y sombreros, y por toda la ciudad se
                  alzan escaleras. La taza queda para quien más la necesite.
              remember: [city ready]
            partial:
              read:
                en: >-
                  “Bowls out!” roars Lu. “It will rain by dawn, and if not, blame {hero}!” They go
                  for their ladders. Three hundred people now know your name, and they are all
                  saying it.
                es: >-
                  «¡Saquen los cuencos!», ruge Lu. «Lloverá antes del alba, y si no, ¡la culpa es de
                  {hero}!». Van por sus escaleras. Ahora trescientas personas saben tu nombre, y
                  todas lo van repitiendo.
              remember: [city ready]
              tag: {en: Everyone is counting on you, es: Todos cuentan contigo}
            miss:
              read:
                en: >-
                  Lu throws out an arm to call for silence, and hits the cup. Everybody watches the
                  dust drink it. There is no fight after all. They drift away to their roofs, with
                  no hope and nothing else to try.
                es: >-
                  Lu estira el brazo para pedir silencio, y le da a la taza. Todos miran cómo se la
                  bebe el polvo. Al final no hay pelea. Se van yendo a sus tejados, sin esperanza y
                  sin nada más que probar.
              plot: plot-auction
            then: &after-left-the-well
              to: roofs
              remember: [left the well]
              unless: [left the well]
          - id: well-carry
            try:
              en: Get the stalls uphill, before any flood
              es: Subir los puestos a la colina, por si hay inundación
            move: stand-fast
            unless: [left the well, market cleared]
            full:
              read:
                en: >-
                  You put Lu's stove on your back and start walking. Nobody can watch that and go on
                  quarrelling. In a quarter of an hour the whole market is climbing the hill,
                  lanterns lit, still selling things to itself.
                es: >-
                  Te echas a la espalda el fogón de Lu y empiezas a andar. Nadie puede ver eso y
                  seguir discutiendo. En un cuarto de hora todo el mercado sube la colina, con los
                  faroles encendidos, vendiéndose cosas a sí mismo.
              remember: [market cleared]
              respect: npc-lu
            partial:
              read:
                en: >-
                  You put Lu's stove on your back, and the market follows you uphill, stall by
                  stall. It is only at the top that Lu remembers to say that the stove was lit.
                es: >-
                  Te echas a la espalda el fogón de Lu, y el mercado te sigue cuesta arriba, puesto
                  por puesto. Solo al llegar se acuerda Lu de decirte que el fogón estaba encendido.
              remember: [market cleared]
              tag: {en: Toasted back, es: Espalda tostada}
            miss:
              read:
                en: >-
                  “A flood!” They laugh until they have to hold each other up. It is the best joke
                  in ninety days, and it does end the quarrel. The stalls stay where they are.
                  Overhead, the jar gives a loud crack.
                es: >-
                  «¡Una inundación!». Se ríen hasta tener que sostenerse unos a otros. Es el mejor
                  chiste en noventa días, y acaba con la pelea. Los puestos se quedan donde están.
                  Allá arriba, la vasija suelta un crujido.
              clock: clock-jar
            then: *after-left-the-well
          - id: well-cup
            try: {en: Carry the last cup up to the rain, es: Llevarle la última taza a la lluvia}
            move: stand-fast
            unless: [left the well]
            full:
              read:
                en: >-
                  “It has been shut in for ninety days,” you say, “and has anyone offered it a
                  drink?” Nobody has. The crowd parts. You go up three ladders with the cup on your
                  head, and do not spill a drop.
                es: >-
                  «Lleva noventa días encerrada», dices, «¿y alguien le ha ofrecido de beber?».
                  Nadie. La gente se aparta. Subes tres escaleras con la taza en la cabeza, sin
                  derramar una gota.
              remember: [the last cup]
            partial:
              read:
                en: >-
                  You are away with the cup before anyone can argue, and up a drainpipe with three
                  hundred people arguing anyway. About a spoonful survives the journey. It will have
                  to do.
                es: >-
                  Te llevas la taza antes de que nadie proteste, y trepas por un desagüe con
                  trescientas personas protestando de todos modos. Sobrevive al viaje una cucharada.
                  Tendrá que bastar.
              remember: [the last cup]
            miss:
              read:
                en: >-
                  You trip on the well rope. The last water in the city goes down your own neck, and
                  it feels wonderful. At least they all agree about something now. You reach the
                  ladder a little ahead of them.
                es: >-
                  Tropiezas con la cuerda del pozo. La última agua de la ciudad te cae por el
                  cuello, y es una delicia. Al menos ahora todos están de acuerdo en algo. Llegas a
                  la escalera un poco antes que ellos.
              tag: {en: Pelted with turnips, es: Lluvia de nabos}
            then: *after-left-the-well
          - id: well-gates
            try:
              en: Bully a porter into opening the Governor's high terraces
              es: Intimidar al portero para que abra las terrazas del Gobernador
            move: act-dishonorably
            when: [Mei confessed]
            unless: [left the well]
            full:
              read:
                en: >-
                  The Governor's porter has come to watch. You mention that three hundred people
                  know where he lives. He finds his keys at once, and everyone troops up to the high
                  terraces, carrying bowls.
                es: >-
                  El portero del Gobernador ha venido a mirar. Le comentas que trescientas personas
                  saben dónde vive. Encuentra las llaves enseguida, y todos suben a las terrazas
                  altas con sus cuencos.
              remember: [city ready]
            partial:
              read:
                en: >-
                  “Only if you say that you hit me,” says the Governor's porter, and lies down
                  comfortably in the road. Everyone troops up to the high terraces with their bowls.
                  By morning, he will have been attacked by a giant.
                es: >-
                  «Solo si dices que me pegaste», responde el portero del Gobernador, y se tumba
                  cómodamente en la calle. Todos suben a las terrazas altas con sus cuencos. Por la
                  mañana contará que lo atacó un gigante.
              remember: [city ready]
              tag: {en: Wanted by the guards, es: Te buscan los guardias}
            miss:
              read:
                en: >-
                  The Governor's porter has been threatened by experts. He raps you with his keys
                  and goes to warn his master. At least the crowd has stopped quarrelling, so as to
                  give you advice.
                es: >-
                  Al portero del Gobernador lo han amenazado verdaderos expertos. Te da con las
                  llaves y se va a avisar a su amo. Al menos la gente ha dejado de pelear, para
                  darte consejos.
              plot: plot-auction
            then: *after-left-the-well
        asks:
          - id: well-first
            at_once: true
            advice:
              en: Bring the answer back when it rains.
              es: Recupera la respuesta cuando llueva.
            read:
              en: >-
                A little girl tugs at your sleeve. She has forgotten what rain is like. What do you
                tell her?
              es: >-
                Una niña te tira de la manga. Ya no se acuerda de cómo es la lluvia. ¿Qué le dices?
            examples:
              - {en: It is like the sky clapping, es: Es como si el cielo aplaudiera}
              - {en: It smells of everything waking up, es: Huele a que todo se despierta}
              - {en: It is a bath that comes to you, es: Es un baño que viene a buscarte}
        stalls:
          - read:
              en: Two hands close on the cup at once, and it starts to tip. What do you do?
              es: Dos manos agarran la taza a la vez, y empieza a volcarse. ¿Qué hacen?
            id: well-spill
            unless: [left the well]
            advice: {en: Start the fight., es: Que empiece la pelea.}
        leads_to: [roofs]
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
        read:
          - id: roofs-governor
            read:
              en: >-
                The Governor climbs out in his slippers, with Captain Ren and twenty crossbows. “It
                drowned my wife,” he says. “Nobody touches it.”
              es: >-
                El Gobernador sale en pantuflas, con la Capitana Ren y veinte ballestas. «Ahogó a mi
                esposa», dice. «Que nadie la toque».
            brings: [npc-governor, npc-captain]
          - read:
              en: >-
                The guards have been closing in on you all night, and here they are at last. “Got
                you,” pants the sergeant.
              es: >-
                Los guardias llevaban toda la noche cerrando el cerco, y aquí están por fin. «Ya te
                tengo», jadea el sargento.
            when: [hunted]
            unless: [clock-guards]
          - read:
              en: One crossbow droops. It belongs to the boy from the aqueduct.
              es: Una ballesta se inclina. Es la del muchacho del acueducto.
            when: [guard saved]
          - read:
              en: The Governor is still holding the pieces of his wife's cup.
              es: El Gobernador aún lleva en la mano los pedazos de la taza de su esposa.
            when: [cup broken]
          - read:
              en: The Governor has told you too much tonight, and cannot meet your eye.
              es: El Gobernador te ha contado demasiado esta noche, y no puede mirarte a los ojos.
            when: [Governor softened]
          - read:
              en: Ren listened to you once already. Her sword is still in its sheath.
              es: Ren ya escuchó una vez, en el mercado. Su espada sigue en la vaina.
            when: [Ren listened]
            unless: [Jin is free]
        moments:
          - id: roofs-monsoon
            advice: {en: As they reach the jar, es: Cuando lleguen a la vasija}
            read:
              en: >-
                An eye as big as a plate slides up to a crack in the glaze. “I heard my bell,” says
                the rain. “I came, and I stayed, and nobody said that I could go. Did I do it
                wrong?”
              es: >-
                Un ojo grande como un plato se asoma a una grieta del esmalte. «Oí mi campana», dice
                la lluvia. «Vine, y me quedé, y nadie me dijo que podía irme. ¿Lo hice mal?».
            brings: [npc-monsoon]
            clock: clock-jar
            unless: [reached the jar]
        close_look:
          en: >-
            The bell in the tower has rain clouds carved round its lip. It was never made for a
            harbour.
          es: >-
            La campana de la torre tiene nubes de lluvia talladas en el borde. No la hicieron para
            un puerto.
        observe:
          advantage: {en: Not one of the guards wants to fire., es: Ningún guardia quiere disparar.}
          appearance:
            en: The Governor's anger. It is guilt.
            es: La furia del Gobernador. Es culpa.
          next:
            en: The jar will not see another night.
            es: La vasija no aguantará otra noche así.
          danger: {en: The loose tiles under the jar., es: Las tejas sueltas bajo la vasija.}
          control:
            en: The guards look to Ren, not to the Governor.
            es: Los guardias miran a Ren, no al Gobernador.
        questions:
          - id: roofs-q-knows
            ask:
              en: Did the rain mean to hurt anyone?
              es: ¿La lluvia quiso hacerle daño a alguien?
            answer: {en: No. It thought that it was wanted., es: No. Creía que la querían allí.}
          - id: roofs-q-free
            ask:
              en: Is there a way that costs nothing?
              es: ¿Hay alguna salida que no cueste nada?
            answer:
              en: No. Someone pays, with their pride, their home or their summers.
              es: No. Alguien pagará, con su orgullo, su casa o sus veranos.
        approaches:
          - id: roofs-jin
            try:
              en: Tell Captain Ren that Jin is home
              es: Decirle a la Capitana Ren que Jin está en casa
            when: [Jin is free]
            unless: [reached the jar]
            then:
              - read:
                  en: >-
                    She looks where you point. On a roof across the street, a wet young man is
                    waving both arms. Captain Ren takes off her helmet and sets it out to catch
                    rain. One after another, twenty guards do the same.
                  es: >-
                    Ella mira adonde señalas. En un tejado de enfrente, un joven empapado agita los
                    brazos. La Capitana Ren se quita el casco y lo pone a recoger lluvia. Uno tras
                    otro, veinte guardias hacen lo mismo.
                remember: [Ren turned]
              - &reached-the-jar
                read:
                  en: An eye as big as a plate slides up to a crack in the glaze.
                  es: Un ojo grande como un plato se asoma a una grieta del esmalte.
                remember: [reached the jar]
                unless: [reached the jar]
              - &the-last-cup
                read:
                  en: >-
                    You hold the last cup to the crack. “For me?” says the rain. “People only ever
                    want it the other way round.”
                  es: >-
                    Acercas la última taza a la grieta. «¿Para mí?», dice la lluvia. «La gente
                    siempre lo quiere al revés».
                when: [the last cup]
                respect: npc-monsoon
                unless: [reached the jar]
              - &threatened-the-jar
                read:
                  en: >-
                    “You wanted to hit me with a stone,” says the rain. “It was the nicest offer
                    that I have had.”
                  es: >-
                    «Tú querías darme con una piedra», dice la lluvia. «Nadie me había ofrecido nada
                    mejor».
                when: [threatened the jar]
                unless: [reached the jar]
              - &last-year-i
                read:
                  en: >-
                    Last year I heard my bell. I came, and I stayed, and nobody said that I could
                    go. Then they put me in here. Did I do it wrong?
                  es: >-
                    El año pasado oí mi campana. Vine, y me quedé, y nadie me dijo que podía irme.
                    Luego me metieron aquí. ¿Lo hice mal?
                by: npc-monsoon
                unless: [reached the jar]
          - id: roofs-ren
            try:
              en: Ask Captain Ren to lower the crossbows
              es: Pedir a la Capitana Ren que baje las ballestas
            move: speak-honorably
            target: npc-captain
            unless: [reached the jar, Jin is free]
            full:
              read:
                en: >-
                  She hears your promise. She thinks of her brother, and of what he would say. “Damp
                  strings,” she announces. “These will never fire.” It has not been damp for ninety
                  days. Twenty guards agree with her.
                es: >-
                  Ella oye tu promesa. Piensa en su hermano, y en lo que él diría. «Cuerdas
                  húmedas», anuncia. «Así no disparan». Hace noventa días que no hay humedad. Veinte
                  guardias le dan la razón.
              remember: [Ren turned]
            partial:
              read:
                en: >-
                  “Lower them,” says Captain Ren, and nineteen do. The sergeant's bolt parts your
                  hair and chips the jar. She takes his crossbow away, like a toy, and waves you
                  through.
                es: >-
                  «Bájenlas», dice la Capitana Ren, y diecinueve obedecen. La flecha del sargento te
                  peina y desportilla la vasija. Ella le quita la ballesta, como un juguete, y te
                  deja pasar.
              remember: [Ren turned]
              clock: clock-jar
            miss:
              read:
                en: >-
                  “He has my brother,” she says. “I am sorry.” She throws you across the roof, very
                  correctly. It is only when you fetch up against the jar that you wonder about her
                  aim.
                es: >-
                  «Tiene a mi hermano», dice. «Lo siento». Te lanza por el tejado, con toda
                  corrección. Solo al chocar con la vasija te preguntas si no habrá apuntado.
              tag: {en: Winded, es: Sin aliento}
              clock: clock-jar
            then: &after-reached-the-jar
              - *reached-the-jar
              - *the-last-cup
              - *threatened-the-jar
              - *last-year-i
          - id: roofs-plead
            try: {en: Ask the Governor to hear it speak, es: Pedirle al Gobernador que la escuche}
            move: speak-honorably
            target: npc-governor
            unless: [reached the jar, used the cup]
            full:
              read:
                en: >-
                  “It speaks?” In ninety days he has never once gone near it. He takes your promise,
                  and then, because the tiles are steep, he takes your arm. The crossbows sink as
                  you walk him to the jar.
                es: >-
                  «¿Habla?». En noventa días no se le ha acercado ni una vez. Acepta tu promesa y
                  luego, como el tejado es empinado, acepta tu brazo. Las ballestas bajan mientras
                  lo llevas hasta la vasija.
              remember: [Governor softened]
            partial:
              read:
                en: >-
                  “One minute,” he says, “and you stand between it and me.” So you do, with small
                  lightnings walking up and down your spine, while he peers round your shoulder.
                es: >-
                  «Un minuto», dice, «y tú te pones entre ella y yo». Así lo haces, con pequeños
                  relámpagos paseándote por la espalda, mientras él se asoma por encima de tu
                  hombro.
              remember: [Governor softened]
              tag: {en: Stung by lightning, es: Calambres de relámpago}
            miss:
              read:
                en: >-
                  The jar picks that moment to thunder. The Governor screams, somebody takes it for
                  an order, and twenty bolts rattle off the glaze. While they reload, you crawl to
                  the jar.
                es: >-
                  La vasija elige ese momento para tronar. El Gobernador grita, alguien lo toma por
                  una orden, y veinte flechas rebotan en el esmalte. Mientras recargan, te arrastras
                  hasta la vasija.
              clock: clock-jar
            then: *after-reached-the-jar
          - id: roofs-walk
            try: {en: Walk straight at the crossbows, es: Caminar derecho hacia las ballestas}
            move: stand-fast
            unless: [reached the jar]
            full:
              en: >-
                It is eleven steps. You take them one at a time, looking at each guard as you pass.
                They all have mothers on these roofs, holding bowls. Nobody fires, and you lay your
                hand on the cold clay.
              es: >-
                Son once pasos. Los das de uno en uno, mirando a cada guardia. Todos tienen a su
                madre en algún tejado, con un cuenco. Nadie dispara, y apoyas la mano en el barro
                frío.
            partial:
              read:
                en: >-
                  One bolt flies. It stings like a hornet, and you keep walking. The guard who
                  loosed it says “Sorry,” and after that nobody can go on. You lean against the jar,
                  where they dare not shoot.
                es: >-
                  Sale una flecha. Pica como un avispón, y sigues andando. El guardia que disparó
                  dice «Perdón», y después de eso ya nadie puede seguir. Te apoyas en la vasija,
                  donde no se atreven a tirar.
              tag: {en: Grazed by a bolt, es: Rasguño de flecha}
            miss:
              read:
                en: >-
                  Your heart is steady, but the tile is not. You go through the guards on your back,
                  at speed, and hit the jar like a clapper hitting a bell.
                es: >-
                  Tu corazón aguanta, pero la teja no. Pasas entre los guardias de espaldas, a toda
                  velocidad, y le das a la vasija como un badajo a una campana.
              clock: clock-jar
              tag: {en: Ringing ears, es: Zumbido en los oídos}
            then: *after-reached-the-jar
          - id: roofs-run
            try:
              en: Run the ridge, and get behind the jar
              es: Correr por el caballete y ponerte tras la vasija
            move: move-with-intention
            unless: [reached the jar]
            full:
              en: >-
                Chimney, washing line, weathercock. By the time that the crossbows have found you,
                you have your arms round the most expensive thing in the province. “Do not shoot!”
                cries the Governor.
              es: >-
                Chimenea, tendedero, veleta. Cuando las ballestas te encuentran, ya estás abrazando
                lo más caro de la provincia. «¡No disparen!», grita el Gobernador.
            partial:
              en: >-
                You run, and the roof runs the other way. You arrive on your knees, ahead of a great
                many tiles, with a bolt through your collar. But the jar is between you and them
                now.
              es: >-
                Corres, y el tejado corre en sentido contrario. Llegas de rodillas, por delante de
                muchísimas tejas, con una flecha en el cuello de la ropa. Pero ahora tienes la
                vasija de escudo.
            miss:
              read:
                en: >-
                  You get behind the jar. The jar tips, thinks about it, and rolls over you as far
                  as the gutter. There it sticks, with you underneath. Nobody dares to fire, or to
                  breathe.
                es: >-
                  Te pones tras la vasija. La vasija se ladea, lo piensa y te pasa por encima hasta
                  el canalón. Ahí se atasca, contigo debajo. Nadie se atreve a disparar, ni a
                  respirar.
              clock: clock-jar
              tag: {en: Rather flattened, es: Costillas molidas}
            then: *after-reached-the-jar
          - id: roofs-let-him
            try:
              en: Step aside, and let the Governor answer
              es: Apartarte y dejar que responda el Gobernador
            when: [Governor softened, reached the jar]
            unless: [answered the rain, used the cup]
            then:
              - read:
                  en: >-
                    He is silent for a long time. “No,” he says. “You came because I moved your
                    bell. My wife drowned, and I could not put myself in a jar.” A wisp of cloud
                    creeps out of the crack, and rests on his sleeve.
                  es: >-
                    Tarda mucho en hablar. «No», dice. «Viniste porque yo trasladé tu campana. Mi
                    esposa se ahogó, y a mí no podía meterme en una vasija». Un jirón de nube sale
                    por la grieta y se le posa en la manga.
                remember: [Governor confessed]
              - when: [handout-rhyme]
                remember: [Governor could lead]
              - &answered-the-rain
                read:
                  en: >-
                    The jar creaks. On every roof, people have turned to watch. Whatever is done
                    with the rain, it must be done now.
                  es: >-
                    La vasija cruje. En todos los tejados, la gente se ha vuelto a mirar. Lo que se
                    haga con la lluvia hay que hacerlo ya.
                remember: [answered the rain]
                unless: [answered the rain]
          - id: roofs-tell
            try: {en: 'Tell it the truth: people drowned', es: 'Decirle la verdad: se ahogó gente'}
            when: [reached the jar]
            unless: [answered the rain]
            then:
              - read:
                  en: >-
                    You tell it simply. The eye closes. “I thought that they were waving,” says the
                    rain. Then it asks for their names, and the roofs call them out, one by one. The
                    Governor says the last. One sob shakes the jar, and the crack grows.
                  es: >-
                    Se lo dices sin adornos. El ojo se cierra. «Creí que me saludaban», dice la
                    lluvia. Luego pide sus nombres, y los tejados los van diciendo, uno por uno. El
                    último lo dice el Gobernador. Un sollozo sacude la vasija, y la grieta crece.
                remember: [told the truth]
                clock: clock-jar
              - *answered-the-rain
          - id: roofs-spare
            try:
              en: Spare it. Say that it did nothing wrong
              es: 'Ahorrarle el dolor: decirle que no hizo nada mal'
            when: [reached the jar]
            unless: [answered the rain]
            then:
              - read:
                  en: >-
                    “Oh, good,” says the rain, and the whole jar glows. “I did wonder. I shall do it
                    just the same next time.” The Governor looks at you, and you find something to
                    look at on the tiles.
                  es: >-
                    «Ay, qué bien», dice la lluvia, y toda la vasija resplandece. «Tenía la duda. La
                    próxima vez lo haré igualito». El Gobernador te mira, y tú encuentras algo que
                    mirar en las tejas.
                remember: [told a lie]
                respect: npc-monsoon
              - *answered-the-rain
          - id: roofs-ours
            try:
              en: Say that everyone forgot to thank it
              es: Decirle que nadie se acordó de darle las gracias
            when: [reached the jar]
            unless: [answered the rain]
            then:
              - read:
                  en: >-
                    “We only ever talked about you when you were late,” you say. The rain thinks
                    this over. “I like it when the children run outside,” it says. “I always took
                    that as thanks.”
                  es: >-
                    «Solo hablábamos de ti cuando llegabas tarde», le dices. La lluvia lo piensa.
                    «Me gusta cuando los niños salen corriendo», dice. «Siempre lo tomé como un
                    gracias».
                remember: [said sorry]
              - *answered-the-rain
          - id: roofs-his-road
            try:
              en: Put the bell rope in the Governor's hands
              es: Poner la cuerda de la campana en manos del Gobernador
            when: [Governor could lead, answered the rain]
            then:
              read:
                en: >-
                  You teach him the rhyme. “Someone must lead it,” he says. “Every summer.” He looks
                  at his fine house, and at the harbour. Then he takes off his chain of office, and
                  hangs it on the weathercock.
                es: >-
                  Le enseñas la canción. «Alguien tiene que guiarla», dice. «Todos los veranos».
                  Mira su hermosa casa, y mira el puerto. Luego se quita el collar de su cargo y lo
                  cuelga de la veleta.
              to: ending-governor
          - id: roofs-ring
            try:
              en: Ring three times, and lead the rain away
              es: Dar tres campanadas y guiar tú a la lluvia
            move: stand-fast
            when: [handout-rhyme, answered the rain]
            full:
              - &po-will-come
                read:
                  en: >-
                    Abbot Po has climbed all the way up with his eyes shut. He says the rite, and
                    gets every word right.
                  es: >-
                    El abad Po ha subido hasta arriba con los ojos cerrados. Dice el rito sin
                    equivocarse en una sola palabra.
                when: [Po will come]
                brings: [npc-po]
              - &mei-will-come
                read:
                  en: >-
                    A rope drops beside you. Mei is on the other end, as she said that she would be.
                  es: Una cuerda cae a tu lado. En la otra punta está Mei, tal como dijo.
                when: [Mei will come]
                brings: [npc-mei]
              - read:
                  en: >-
                    You go up the tower like a cat. You ring once, and the jar's wax seals pop like
                    peas. You ring twice, and the lid lifts. “This way!” you shout, and swing out on
                    the rope for the last pull, and the wind is there.
                  es: >-
                    Subes la torre como un gato. Tocas una vez, y los sellos de cera saltan como
                    guisantes. Tocas otra, y la tapa se levanta. «¡Por aquí!», gritas. Te lanzas con
                    la cuerda para el último tirón, y el viento está ahí.
                to: ending-bell
            partial:
              - *po-will-come
              - *mei-will-come
              - read:
                  en: >-
                    The rope breaks, so you ring the bell with your feet: once, twice. The lid
                    lifts. There is no time to say goodbye to anyone, for the wind already has you
                    by the collar. You give one last kick as you go.
                  es: >-
                    La cuerda se rompe, así que tocas la campana con los pies: una vez, dos. La tapa
                    se levanta. No hay tiempo de despedirse de nadie, porque el viento ya te lleva
                    del cuello. Al pasar, das una última patada.
                remember: [no goodbye]
                to: ending-bell
            miss:
              - *po-will-come
              - *mei-will-come
              - read:
                  en: >-
                    You ring once with the rope, and once with your head. As you fall, the rain
                    bursts its jar to catch you, and takes the top off the tower. “Which way?” it
                    asks. You point, feebly. Below you, the bell is about to land.
                  es: >-
                    Tocas una vez con la cuerda, y otra con la cabeza. Mientras caes, la lluvia
                    revienta la vasija para atraparte y se lleva la punta de la torre. «¿Por
                    dónde?», pregunta. Señalas como puedes. Allá abajo, la campana está por
                    aterrizar.
                remember: [tower fell]
                to: ending-bell
          - id: roofs-seals
            try:
              en: Open the seven seals, one an hour
              es: Abrir los siete sellos, uno por hora
            move: stand-fast
            when: [handout-notes, answered the rain]
            unless: [jar failing]
            full:
              - &dao-will-come
                read:
                  en: >-
                    Dao comes up the ladder, green in the face, and calls out, “I made it! Let me
                    help.”
                  es: >-
                    Dao sube por la escalera, con la cara verde, y grita: «¡La hice yo! Déjenme
                    ayudar».
                when: [Dao will come]
                brings: [npc-engineer]
              - *mei-will-come
              - read:
                  en: >-
                    You set your back against the jar and break the first seal. It must be kept
                    perfectly still, so you tell it stories. The fourth seal sticks, and you are
                    ready for that.
                  es: >-
                    Apoyas la espalda en la vasija y rompes el primer sello. Tiene que estar muy
                    quieta, así que le cuentas cuentos. El cuarto sello se atasca, pero ya lo
                    esperabas.
                to: ending-seals
            partial:
              - *dao-will-come
              - *mei-will-come
              - read:
                  en: >-
                    The jar is as cold as the top of the sky, and it must not move. By the third
                    seal you cannot feel your hands. You could let go, and keep them as they were.
                    You hold on.
                  es: >-
                    La vasija está fría como lo más alto del cielo, y no debe moverse. Al tercer
                    sello ya no sientes las manos. Podrías soltarla y conservarlas como eran. No la
                    sueltas.
                remember: [cold hands]
                to: ending-seals
            miss:
              - *dao-will-come
              - *mei-will-come
              - read:
                  en: >-
                    Six seals go well. At the seventh, you sneeze. A fortnight of rain comes out
                    sideways, and removes the top of the tower and the Governor's hat.
                  es: >-
                    Seis sellos salen bien. En el séptimo, estornudas. Dos semanas de lluvia salen
                    de lado y se llevan la punta de la torre y el sombrero del Gobernador.
                remember: [tower fell]
                to: ending-seals
          - id: roofs-smash
            try: {en: 'Smash the jar, and let it all fall', es: Romper la vasija y que caiga todo}
            move: stand-fast
            when: [answered the rain]
            full:
              - *mei-will-come
              - read:
                  en: >-
                    “Hold on to something!” you shout, and the cry goes from roof to roof. You wait
                    until everyone has. Then one blow, just where the crack is. The jar opens like a
                    flower.
                  es: >-
                    «¡Agárrense a algo!», gritas, y el aviso corre de tejado en tejado. Esperas a
                    que todos lo hagan. Luego, un solo golpe, justo en la grieta. La vasija se abre
                    como una flor.
                to: ending-flood
            partial:
              - *mei-will-come
              - read:
                  en: >-
                    It takes three blows, and the third goes right through. You have time to see a
                    dragon's delighted face. Then you are swimming, at the height of a chimney.
                  es: >-
                    Hacen falta tres golpes, y el tercero la atraviesa. Alcanzas a ver la cara feliz
                    de un dragón. Después estás nadando, a la altura de una chimenea.
                to: ending-flood
            miss:
              - *mei-will-come
              - read:
                  en: >-
                    You swing, miss, and sit down. “Like this?” asks the rain helpfully, and butts
                    the place that you were aiming at. Nobody is ready, least of all the tower.
                  es: >-
                    Tomas impulso, fallas y caes de espaldas. «¿Así?», pregunta la lluvia,
                    servicial, y embiste el punto al que apuntabas. A todos los toma por sorpresa, y
                    más que a nadie a la torre.
                remember: [tower fell]
                to: ending-flood
          - id: roofs-deal
            try:
              en: 'Make a deal: keep it shut, share it fairly'
              es: 'Pactar: dejarla cerrada y repartirla con justicia'
            when: [answered the rain]
            unless: [Governor could lead]
            then:
              read:
                en: >-
                  “No sale,” you say. “A little each week, for everyone alike.” No drought and no
                  flood, ever again: the Governor shakes your hand with both of his. “Is it
                  settled?” asks the rain. “Can I go?” Nobody answers.
                es: >-
                  «Nada de venta», dices. «Un poco cada semana, igual para todos». Ni sequías ni
                  inundaciones, nunca más: el Gobernador te estrecha la mano con las dos suyas. «¿Ya
                  está?», pregunta la lluvia. «¿Puedo irme?». Nadie contesta.
              to: ending-bargain
          - id: roofs-wait
            try:
              en: Risk no flood. Swear to follow the jar
              es: No arriesgar una inundación y jurar seguir a la vasija
            when: [answered the rain]
            unless: [handout-rhyme]
            then:
              read:
                en: >-
                  You will not gamble a city on a guess. You put your mouth to the crack. “Not
                  tonight. But I will find out how, and I will come.” “I am good at waiting,” says
                  the rain. The guards bring ropes.
                es: >-
                  No vas a jugarte una ciudad a ciegas. Acercas la boca a la grieta. «Esta noche no.
                  Pero averiguaré cómo, e iré a buscarte». «Se me da bien esperar», dice la lluvia.
                  Los guardias traen cuerdas.
              oath:
                to: npc-monsoon
                text: {en: I will come for you., es: Iré a buscarte.}
              to: ending-sold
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
            unless: [reached the jar]
            examples:
              - {en: 'Open it slowly, and I hold it still', es: 'Abrirla despacio, y yo la sujeto'}
              - {en: 'Talk to it, and I go first', es: 'Hablarle, y empiezo yo'}
          - id: roofs-allies
            advice:
              en: Anyone whom they treated well turns up now, and helps.
              es: Cualquiera a quien hayan tratado bien aparece ahora, y ayuda.
            read:
              en: Someone that you met tonight is climbing the ladder. Who do you hope it is?
              es: >-
                Alguien a quien conocieron esta noche sube por la escalera. ¿Quién esperan que sea?
            unless: [reached the jar]
            examples:
              - {en: 'Lu, with supper', es: 'Lu, con la cena'}
              - {en: Anyone with a rope, es: Cualquiera que traiga una cuerda}
          - id: roofs-truth
            advice: {en: Either answer is a good one., es: Cualquier respuesta es buena.}
            read:
              en: The rain does not know what it did last year. Do you tell it?
              es: La lluvia no sabe lo que hizo el año pasado. ¿Se lo cuentan?
            when: [npc-monsoon]
            unless: [reached the jar]
            examples:
              - {en: 'Yes, gently', es: 'Sí, con cuidado'}
              - {en: Not tonight, es: Esta noche no}
        stalls:
          - id: roofs-rolling
            advice: {en: Take away their time to talk., es: Quítales el tiempo de hablar.}
            read:
              en: >-
                A tile gives. The jar tips, thinks about it, and starts to roll toward the edge.
                What do you do?
              es: >-
                Cede una teja. La vasija se ladea, lo piensa y empieza a rodar hacia el borde. ¿Qué
                hacen?
            clock: clock-jar
        leads_to:
          - {to: ending-flood, unless: [reached the jar]}
          - {to: ending-sold, unless: [reached the jar]}
    endings:
      - id: ending-bell
        name: {en: The third bell, es: La tercera campanada}
        advice:
          en: They thank it, and one of them leads it on
          es: Le dan las gracias, y alguien lo guía
        art: {motif: sky, mood: dawn, weather: rain}
        read:
          - read:
              en: >-
                The bell rings a third time, and a whole city says thank you. The monsoon uncoils
                until it fills the sky, and the rain comes down warm and gentle. Then it turns
                toward the mountains, after one small figure. There will be an empty place at your
                table every summer now.
              es: >-
                La campana suena por tercera vez, y una ciudad entera da las gracias. El monzón se
                desenrosca hasta llenar el cielo, y la lluvia cae tibia y mansa. Luego vira hacia
                las montañas, tras una figura diminuta. Desde ahora, cada verano habrá un sitio
                vacío en la mesa.
          - read:
              en: “I knew that you were a bird,” says the rain.
              es: «Ya sabía yo que eras un pájaro», dice la lluvia.
            when: [called a bird]
            unless: [several heroes]
          - &po-hid
            read:
              en: >-
                Abbot Po hears the bell from under his hat. He says the rite anyway, very quietly,
                and gets it right.
              es: >-
                El abad Po oye la campana desde debajo del sombrero. Dice el rito de todos modos,
                muy bajito, y le sale bien.
            when: [Po hid]
          - &city-ready
            read:
              en: Every bowl in the city is out, and they ring like a thousand small bells.
              es: Todos los cuencos de la ciudad están fuera, y suenan como mil campanitas.
            when: [city ready]
          - read:
              en: The crane's feather does remember how. Far below, a very large hat is being waved.
              es: >-
                La pluma de la grulla sí se acuerda de cómo se hace. Muy abajo, alguien agita un
                sombrero enorme.
            when: [the feather]
            keeps_oath: npc-po
          - {keeps_oath: npc-po, when: [the feather, promised Po]}
          - read:
              en: The rain has forgotten the road, so you find it together, by asking geese.
              es: La lluvia olvidó el camino, así que lo buscan preguntando a los gansos.
            when: [plot-auction]
          - read:
              en: >-
                You pass low over one small light, and rain on it especially. You know who is there:
                “{aqueduct-view}.”
              es: >-
                Pasas bajito sobre una lucecita, y allí llueve con más cariño. Sabes quién te
                espera: «{aqueduct-view}».
            when: [aqueduct-view]
          - read:
              en: You said no goodbyes, so you send them in the weather.
              es: No te despediste de nadie, así que mandas los adioses con las nubes.
            when: [no goodbye]
          - &tower-fell
            read:
              en: >-
                The tower is shorter now. They call it the Stump, fondly, and tell visitors about
                you.
              es: >-
                La torre quedó más baja. La llaman, con cariño, «el Tocón», y a los forasteros les
                hablan de ti.
            when: [tower fell]
          - &told-the-truth
            read:
              en: Over the harbour it always falls very lightly now. It remembers the names.
              es: Sobre el puerto cae ahora siempre muy despacito. Se acuerda de los nombres.
            when: [told the truth]
          - &told-a-lie
            read:
              en: It still believes that it did nothing wrong. Some day you will have to tell it.
              es: Sigue creyendo que no hizo nada mal. Algún día tendrás que decírselo.
            when: [told a lie]
          - &said-sorry
            read:
              en: Ever since, the children run outside at the first drop, and shout thank you.
              es: Desde entonces, los niños salen corriendo con la primera gota y gritan «gracias».
            when: [said sorry]
          - &jin-is-free
            read:
              en: Captain Ren and Jin walk home to their village, arguing about who rescued whom.
              es: La Capitana Ren y Jin vuelven a pie a su aldea, discutiendo quién rescató a quién.
            when: [Jin is free]
          - &the-frog
            read:
              en: >-
                You still have a wooden frog in your pocket. Captain Ren has not asked for it back.
                Not yet.
              es: >-
                Todavía llevas una rana de madera en el bolsillo. La Capitana Ren no te la ha
                pedido. Aún no.
            when: [the frog]
            unless: [Jin is free]
          - {keeps_oath: npc-lu, when: [the blue bowl], unless: [sworn to Lu already]}
          - {keeps_oath: npc-lu, when: [pc-suyin]}
          - {keeps_oath: npc-jin}
          - &the-blue-bowl
            read:
              en: >-
                Lu's well is full by breakfast. You bring back his mother's blue bowl, brimming, and
                he makes you drink it.
              es: >-
                El pozo de Lu está lleno para el desayuno. Le devuelves el cuenco azul de su madre,
                rebosante, y te obliga a bebértelo.
            when: [the blue bowl]
          - &well-first
            read:
              en: >-
                A little girl stands in the street with her mouth open. She tells everyone what you
                told her: “{well-first}.”
              es: >-
                Una niña está en la calle con la boca abierta. Les repite a todos lo que le dijiste:
                «{well-first}».
            when: [well-first]
          - &market-everyone
            read:
              en: >-
                You think of what the drought took: “{market-everyone}.” No rain can undo those
                ninety days. But the ground is soft again, and things can be planted.
              es: >-
                Piensas en lo que se llevó la sequía: «{market-everyone}». Ninguna lluvia borra esos
                noventa días. Pero la tierra vuelve a estar blanda, y se puede sembrar.
            when: [market-everyone]
      - id: ending-governor
        name: {en: Wet slippers, es: Pantuflas mojadas}
        advice: {en: 'He owns up, and leads it on himself', es: 'Confiesa, y lo guía él mismo'}
        art: {motif: road, mood: dawn, land: karst, weather: rain}
        read:
          - read:
              en: >-
                He rings the bell, and says thank you to the thing that he hates most. The lid
                lifts. The rain comes down as softly as a hand on a head. At dawn a man in wet
                slippers is walking toward the mountains, with the whole sky following. He is
                telling it about his wife.
              es: >-
                Toca la campana y le da las gracias a lo que más odia. La tapa se levanta. La lluvia
                cae suave como una mano sobre el pelo. Al alba, un hombre en pantuflas mojadas
                camina hacia las montañas, con el cielo entero detrás. Le va hablando de su esposa.
          - *city-ready
          - *po-hid
          - read:
              en: >-
                You run after him with the crane's feather. Your summers are your own again, and
                Abbot Po says that this counts.
              es: >-
                Corres tras él para darle la pluma de la grulla. Tus veranos vuelven a ser tuyos, y
                el abad Po dice que así también vale.
            when: [the feather]
            keeps_oath: npc-po
          - {keeps_oath: npc-po, when: [the feather, promised Po]}
          - read:
              en: >-
                The shrine is an island again. Your offering has gone from the bowl:
                “{shrine-offering}.” In its place is one perfect hailstone, which never melts.
              es: >-
                El santuario vuelve a ser una isla. Tu ofrenda ya no está en el cuenco:
                «{shrine-offering}». En su lugar hay un granizo perfecto, que nunca se derrite.
            when: [shrine-offering]
          - &mei-will-come-too
            read:
              en: It takes you and Mei until winter to mend the arch. Nobody retires her.
              es: Mei y tú tardan hasta el invierno en reparar el arco. Nadie la jubila.
            when: [Mei will come]
            keeps_oath: npc-mei
          - &signed-for-it
            read:
              en: Madam Quan sends a bill for one monsoon. You did sign.
              es: La señora Quan te manda la factura de un monzón. Es verdad que firmaste.
            when: [signed for it]
          - *jin-is-free
          - *the-frog
          - {keeps_oath: npc-lu, when: [the blue bowl], unless: [sworn to Lu already]}
          - {keeps_oath: npc-lu, when: [pc-suyin]}
          - {keeps_oath: npc-jin}
          - *the-blue-bowl
          - *well-first
          - *market-everyone
          - &pc-suyin
            read:
              en: >-
                You hang your kite up to dry. It is the first time that you have ever been glad to.
              es: Cuelgas tu cometa a secar. Es la primera vez que te alegra hacerlo.
            when: [pc-suyin]
            unless: [several heroes]
          - &pc-borro
            read:
              en: >-
                You take the pieces of the jar home, and fire them into three hundred bowls. Not one
                has a lid.
              es: >-
                Te llevas los pedazos de la vasija y haces con ellos trescientos cuencos. Ninguno
                tiene tapa.
            when: [pc-borro]
            unless: [several heroes]
          - &pc-oshi
            read:
              en: 'You open your ledger of favours at a clean page, and write: The sky, one.'
              es: 'Abres tu libro de favores por una página en blanco y anotas: «El cielo, uno».'
            when: [pc-oshi]
            unless: [several heroes]
          - &pc-tam
            read:
              en: Your straw cape is of some use at last. You carry it, and get wet.
              es: Tu capa de paja por fin sirve para algo. La llevas en la mano, y te mojas.
            when: [pc-tam]
            unless: [several heroes]
      - id: ending-seals
        name: {en: Seven seals, es: Siete sellos}
        advice:
          en: They hold everyone off and open it slowly
          es: Contienen a todos y la abren despacio
        art: {motif: rooftops, mood: dawn, weather: rain}
        read:
          - read:
              en: >-
                First a mist, then a drizzle, then steady rain in every bowl. One seal an hour, and
                not a doorstep is flooded. At dawn the Governor leaves his chain of office on the
                tower steps. The monsoon limps away, thin and silent. Nobody can say whether it will
                come again.
              es: >-
                Primero bruma, luego llovizna, luego lluvia pareja en cada cuenco. Un sello por
                hora, y no se inunda ni un umbral. Al amanecer, el Gobernador deja el collar de su
                cargo en los escalones de la torre. El monzón se aleja cojeando, flaco y callado.
                Nadie sabe si volverá.
          - *told-a-lie
          - *city-ready
          - read:
              en: >-
                They ask how you knew about the seals. You say nothing, and some of them never speak
                to you again. Each new year, someone leaves a beautifully made cup on your step.
              es: >-
                Te preguntan cómo sabías lo de los sellos. Callas, y hay quien no vuelve a hablarte.
                Cada año nuevo, alguien deja en tu puerta una taza preciosa.
            when: [Dao hidden]
            keeps_oath: npc-engineer
          - read:
              en: Dao is booed for a week, and then asked to look at a gutter.
              es: A Dao le abuchean una semana, y luego le piden que revise un canalón.
            when: [Dao will come]
          - read:
              en: >-
                Dao's name was on the notebook. By noon the workshop is shut, and nobody knows where
                its owner went.
              es: >-
                El cuaderno llevaba el nombre de Dao. A mediodía el taller está cerrado, y nadie
                sabe adónde se fue.
            when: [Dao robbed]
          - read:
              en: >-
                Your hands never get quite warm again. They ache a day before rain, and farmers come
                to ask after them.
              es: >-
                Las manos nunca se te vuelven a calentar del todo. Te duelen un día antes de que
                llueva, y los campesinos vienen a preguntar por ellas.
            when: [cold hands]
          - *tower-fell
          - *mei-will-come-too
          - *signed-for-it
          - *jin-is-free
          - *the-frog
          - {keeps_oath: npc-lu, when: [the blue bowl], unless: [sworn to Lu already]}
          - {keeps_oath: npc-lu, when: [pc-suyin]}
          - {keeps_oath: npc-jin}
          - *the-blue-bowl
          - *well-first
          - *market-everyone
          - *pc-suyin
          - *pc-borro
          - *pc-oshi
          - *pc-tam
      - id: ending-flood
        name: {en: All at once, es: Todo de golpe}
        advice:
          en: The jar breaks, by plan or by accident
          es: La vasija se rompe, a propósito o sin querer
        art: {motif: stilt-village, mood: dawn, weather: rain}
        read:
          - read:
              en: >-
                Ninety days of rain fall in a night. It roars through the streets and the Governor's
                garden, and you haul people onto the roofs until your arms give out. At dawn
                everyone is counted, and everyone is there. The market square is a lake, with a
                rainbow standing in it.
              es: >-
                Noventa días de lluvia caen en una noche. El agua ruge por las calles y por el
                jardín del Gobernador, y hay que subir gente a los tejados hasta quedarse sin
                brazos. Al alba se hace el recuento, y están todos. La plaza del mercado es un lago,
                con un arcoíris dentro.
          - read:
              en: >-
                The open sluice takes the storm to every field in the valley. Then the cracked arch
                kneels down, its work done.
              es: >-
                La compuerta abierta lleva la tormenta a todos los campos del valle. Luego el arco
                agrietado se arrodilla, con el trabajo hecho.
            when: [sluice open]
          - read:
              en: >-
                Nothing carries the water to the fields, so most of it runs away to the sea. The
                valley gets one thin harvest.
              es: >-
                Nada lleva el agua a los campos, y casi toda se va al mar. El valle tendrá una sola
                cosecha, y flaca.
            unless: [sluice open]
          - read:
              en: The sluice wheel is found three days later, in another province.
              es: La rueda de la compuerta aparece tres días después, en otra provincia.
            when: [wheel lost]
          - read:
              en: 'The Governor''s key saves the poor streets: his cistern swallows their share.'
              es: >-
                La llave del Gobernador salva los barrios pobres: su cisterna se traga lo que les
                tocaba.
            when: [cistern key]
          - read:
              en: The stalls were moved in time. Lu is serving breakfast on the hill.
              es: Los puestos se quitaron a tiempo. Lu sirve el desayuno en la colina.
            when: [market cleared]
          - read:
              en: >-
                Every stall is gone. Lu has saved one ladle. “I asked for rain,” he says, and does
                not say any more.
              es: >-
                No queda ni un puesto. Lu salvó un cucharón. «Yo pedí lluvia», dice, y no dice nada
                más.
            unless: [market cleared]
          - read:
              en: An old man paddles by in a bucket, and bows to you.
              es: Un anciano pasa remando en un balde, y te hace una reverencia.
            when: [old man saved]
          - *tower-fell
          - *signed-for-it
          - *told-the-truth
          - *told-a-lie
          - *said-sorry
          - *jin-is-free
          - *the-frog
          - {keeps_oath: npc-lu, when: [the blue bowl], unless: [sworn to Lu already]}
          - {keeps_oath: npc-lu, when: [pc-suyin]}
          - {keeps_oath: npc-jin}
          - *the-blue-bowl
          - *well-first
          - *pc-suyin
          - *pc-borro
          - *pc-oshi
          - *pc-tam
      - id: ending-bargain
        name: {en: Rain by the cup, es: Lluvia por tazas}
        advice:
          en: They strike a deal, and the jar stays shut
          es: Cierran un trato, y la vasija sigue cerrada
        art: {motif: tower, mood: night, land: karst}
        read:
          - read:
              en: >-
                The jar is mended and fitted with a tap, and you are given the key. It rains on
                Tuesdays now, exactly enough. Nobody thirsts and nobody drowns, and people bow to
                you in the street. Only on still nights can you hear something in the tower, asking
                if it may go yet.
              es: >-
                Reparan la vasija, le ponen un grifo y te dan la llave. Ahora llueve los martes,
                justo lo necesario. Nadie pasa sed, nadie se ahoga, y la gente te saluda con
                reverencias. Solo en las noches quietas se oye algo en la torre, preguntando si ya
                puede irse.
          - read:
              en: Jin is still in the garden, digging a new hole, just in case.
              es: Jin sigue en el jardín, cavando otro agujero, por si acaso.
            when: [hole closed]
          - read:
              en: >-
                There was one thing that you would never sell: “{barge-price}.” You still have it.
                You wonder what you sold instead.
              es: >-
                Había una cosa que nunca venderías: «{barge-price}». Todavía la tienes. Te preguntas
                qué vendiste en su lugar.
            when: [barge-price]
          - read:
              en: Abbot Po comes for his feather. He does not say anything.
              es: El abad Po viene a buscar su pluma. No dice nada.
            when: [the feather]
          - *mei-will-come-too
          - *jin-is-free
          - *the-frog
          - {keeps_oath: npc-lu, when: [the blue bowl], unless: [sworn to Lu already]}
          - {keeps_oath: npc-lu, when: [pc-suyin]}
          - {keeps_oath: npc-jin}
          - *the-blue-bowl
          - *well-first
          - read:
              en: Some nights you climb the tower, and sit there with the key in your hand.
              es: Algunas noches subes a la torre y te quedas allí, con la llave en la mano.
      - id: ending-sold
        name: {en: To the capital, es: Rumbo a la capital}
        advice: {en: 'They lose the jar, for now', es: 'Pierden la vasija, por ahora'}
        art: {drawn: governors-barge, mood: dawn}
        read:
          - read:
              en: >-
                By sunrise the barge is a speck, with one small cloud above it. Then something taps
                your hand: a single drop, sent back against the wind. It knows your name now. The
                auction is at the new moon, and Lu is already packing noodles for the road.
              es: >-
                Al salir el sol, la barcaza es un punto con una nubecita encima. Entonces algo te
                toca la mano: una sola gota, enviada contra el viento. Ya sabe cómo te llamas. La
                subasta es en la luna nueva, y Lu ya está guardando fideos para el camino.
          - read:
              en: You tip the drop into the blue bowl. It is a start.
              es: Dejas caer la gota en el cuenco azul. Por algo se empieza.
            when: [the blue bowl]
          - read:
              en: Madam Quan still has your shoes, which is one more reason.
              es: Además, la señora Quan todavía tiene tus zapatos.
            when: [no shoes]
          - read:
              en: Dao is coming too, having remembered most of the page.
              es: 'Dao viene también: ya recuerda casi toda la página.'
            when: [page eaten]
          - read:
              en: A pigeon brings a ticket to the auction, front row. It is signed with a Q.
              es: >-
                Una paloma trae una entrada para la subasta, en primera fila. Va firmada con una Q.
            when: [Quan won]
          - read:
              en: Captain Ren is waiting at the gate, out of uniform. She knows the road.
              es: La Capitana Ren espera en la puerta de la ciudad, sin uniforme. Conoce el camino.
            when: [Ren turned]
          - read:
              en: >-
                You have not forgotten what the drought took: “{market-everyone}.” The capital is
                going to hear about it.
              es: >-
                No has olvidado lo que se llevó la sequía: «{market-everyone}». La capital se va a
                enterar.
            when: [market-everyone]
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
              Allá en el puerto, un hombre con un farol ha empezado a subir la escalera del
              campanario.
          clock: clock-bell
          unless: [clock-bell, place-roofs]
        - id: stall-wells
          advice:
            en: Show what the Governor is doing meanwhile.
            es: Muestra lo que hace el Gobernador mientras tanto.
          read:
            en: A rider gallops by with a sack of padlocks, asking the way to the valley's wells.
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
          examples:
            - {en: 'Asleep, at last', es: 'Durmiendo, por fin'}
            - {en: 'At Lu''s, telling it all wrong', es: 'Donde Lu, contándolo todo mal'}
            - {en: 'On the road, watching the clouds', es: 'En el camino, mirando las nubes'}
        - id: after-oaths
          advice:
            en: >-
              They mark a kept Oath on their sheet, for Chi and Respect. The rest are your next
              evening.
            es: >-
              Un Juramento cumplido se marca en la Ficha, y da Chi y Respeto. Los demás quedan para
              la próxima sesión.
          read:
            en: Which promise did you keep tonight, and which do you still owe?
            es: ¿Qué promesa cumpliste esta noche, y cuál sigues debiendo?
          examples:
            - {en: I kept the one that mattered, es: Cumplí la que importaba}
            - {en: I still owe them all, es: Todavía las debo todas}
      moments:
        - id: after-last
          advice: {en: Last of all, es: Al final de todo}
          read:
            en: And that is how they tell it in the valley, whenever it rains.
            es: Y así lo cuentan en el valle, cada vez que llueve.
          when: [after-morning]
