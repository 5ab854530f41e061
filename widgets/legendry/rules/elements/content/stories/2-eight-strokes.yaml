# All of this story is Legendry's own writing. The Spanish is model-translated.
adventures:
  - id: eight-strokes
    name: {en: Eight Strokes Owing, es: Faltan ocho campanadas}
    game: elements
    pitch:
      en: >-
        A barred tower, a vanished bell-keeper, and three people who all say they did it.
      es: >-
        Una torre atrancada, una campanera desaparecida y tres personas que juran haberlo hecho.
    length:
      en: One evening, or half an hour alone
      es: Una velada, o media hora a solas
    touches_on:
      en: A missing old woman, an avalanche, and a homesick child
      es: Una anciana desaparecida, un alud y un niño que extraña su casa
    art: {drawn: strokes-monastery}
    tone:
      en: Hushed, cold and curious. Everybody lies, and nobody is wicked.
      es: Silencio, frío y curiosidad. Todos mienten, y nadie es malvado.
    limits:
      en: Nobody dies, whatever the players answer.
      es: Nadie muere, respondan lo que respondan.
    secret:
      en: >-
        The bell has never rung by itself. Each keeper reads the snow, bars the door, crawls under
        the bell and strikes it from inside. Tonight the hook gave way at the first stroke. Dolma
        is under the bell, and will freeze sooner than give the miracle away. She is right: the
        slope falls at sunrise. Give a clue for every roll, and never draw the conclusion.
      es: >-
        La campana nunca ha sonado sola. Cada campanera lee la nieve, atranca la puerta, se mete
        debajo y la golpea desde dentro. Esta noche el gancho cedió al primer golpe. Dolma está
        bajo la campana, y prefiere helarse a delatar el milagro. Y tiene razón: la ladera caerá
        al salir el sol. Da una pista por cada tirada, y nunca saques tú la conclusión.
    heroes:
      - id: pc-bakhit
        name: {en: Bakhit, es: Bakhit}
        pronouns: he
        art:
          form: person
          colour: amber
          age: old
          head: broad
          skin: tan
          hair: fur-hat
          hair_colour: grey
          beard: moustache
          eye: stern
          collar: fleece
          trim: moss
          extra: none
        playbook: terrace-builder
        look:
          - en: eyebrows full of stone dust
            es: cejas llenas de polvo de piedra
        chakras:
          - {en: will not be hurried, es: a mí nadie me apura}
          - en: trusts walls over people
            es: confío más en los muros que en la gente
        gear:
          - {en: a plumb line and a chisel, es: una plomada y un cincel}
        moves: [move-the-mountain, who-built-this]
        oaths:
          - id: oath-bakhit
            to: pc-tick
            text:
              en: I will teach you one honest trade.
              es: Te enseñaré un oficio honrado.
        respected_by: [pc-nilu]
      - id: pc-nilu
        name: {en: Nilu, es: Nilu}
        pronouns: she
        art:
          form: person
          colour: teal
          age: adult
          head: round
          skin: dark
          hair: braid
          hair_colour: black
          beard: none
          eye: wide
          collar: scarf
          trim: ivory
          extra: earring
        playbook: pearl-diver
        look:
          - {en: three borrowed coats, es: tres abrigos prestados}
        chakras:
          - en: asks one question too many
            es: siempre hago una pregunta de más
          - {en: hates the cold, es: odio el frío}
        gear:
          - {en: a gourd of sea water, es: una calabaza con agua de mar}
        moves: [draw-the-tide, what-the-river-saw]
        oaths:
          - id: oath-nilu
            to: pc-sarnai
            text: {en: I will show you the sea., es: Te llevaré a conocer el mar.}
        respected_by: [pc-sarnai]
      - id: pc-sarnai
        name: {en: Sarnai, es: Sarnai}
        pronouns: she
        art:
          form: person
          colour: vermilion
          age: adult
          head: long
          skin: golden
          hair: topknot
          hair_colour: black
          beard: none
          eye: sly
          collar: cloak
          trim: navy
          extra: none
        playbook: kiln-keeper
        look:
          - en: snow melts where she sits
            es: donde se sienta, la nieve se derrite
        chakras:
          - {en: cannot let a lie pass, es: no dejo pasar una mentira}
          - {en: impatient, es: impaciente}
        gear:
          - en: an ember from the family fire
            es: una brasa del fuego familiar
        moves: [kiln-breath, find-the-crack]
        oaths:
          - id: oath-sarnai
            to: pc-nilu
            text:
              en: I will get you over these mountains warm.
              es: Cruzarás estas montañas sin pasar frío.
        respected_by: [pc-bakhit]
      - id: pc-tick
        name: {en: Tick, es: Tic}
        pronouns: they
        art:
          form: person
          colour: lime
          age: child
          head: snub
          skin: fair
          hair: shaggy
          hair_colour: brown
          beard: none
          eye: smiling
          collar: coat
          trim: purple
          extra: freckles
        playbook: market-magpie
        look:
          - {en: more pockets than coat, es: más bolsillos que abrigo}
        chakras:
          - en: takes a lock personally
            es: cada cerradura es un asunto personal
          - {en: admires a good liar, es: admiro a quien miente bien}
        gear:
          - {en: a roll of lockpicks, es: un estuche de ganzúas}
        moves: [light-fingers, string-and-springs]
        oaths:
          - id: oath-tick
            to: pc-bakhit
            text:
              en: I will put back whatever I take here.
              es: Devolveré todo lo que tome aquí.
        respected_by: [pc-nilu]
    places:
      - id: place-tower
        name: {en: The bell chamber, es: La sala de la campana}
        about:
          en: 'Ninety steps up: a stone floor, four open arches, and nine tons of bronze.'
          es: >-
            A noventa escalones del suelo: piso de piedra, cuatro arcos abiertos y nueve toneladas
            de bronce.
        secret:
          en: The bell should hang knee-high. The drift hides that it stands on the floor.
          es: >-
            La campana debería colgar a la altura de la rodilla. La nieve oculta que está apoyada
            en el piso.
        tags:
          - id: tag-wind
            text: {en: Wind from four sides, es: Viento por los cuatro costados}
        art: {drawn: strokes-belfry}
    people:
      - id: npc-abbot
        name: {en: Abbot Gyun, es: Abad Gyun}
        pronouns: he
        about:
          en: >-
            Tall, courteous, and short of breath.
          es: >-
            Alto, cortés y de poco aliento.
        wants:
          en: The village to trust the bell
          es: Que la aldea confíe en la campana
        secret:
          en: >-
            He believes in the miracle, and thinks that it has rung for nothing at last. He confesses
            so that the mistake will be his.
          es: >-
            Cree en el milagro, y piensa que por primera vez sonó en vano. Confiesa para que el
            error sea suyo.
        art:
          form: person
          colour: wine
          age: old
          head: long
          skin: golden
          hair: bald
          hair_colour: white
          beard: long
          eye: weary
          collar: beads
          trim: gold
          extra: none
      - id: npc-hua
        name: {en: Hua the founder, es: 'Hua, la fundidora'}
        pronouns: she
        about:
          en: Has cast six hundred bells, and knows each by its voice.
          es: Ha fundido seiscientas campanas, y conoce a cada una por la voz.
        wants:
          en: To keep the best ear she has ever taught
          es: Conservar al mejor oído que ha tenido de aprendiz
        secret:
          en: >-
            She believes that Pim cracked the bell, and confesses to save him from being sent
            away.
          es: Cree que Pim rajó la campana, y confiesa para que no lo expulsen.
        art:
          form: person
          colour: slate
          age: adult
          head: broad
          skin: tan
          hair: bandana
          hair_colour: charcoal
          beard: none
          eye: stern
          collar: coat
          trim: red
          extra: scar
      - id: npc-pim
        name: {en: Pim, es: Pim}
        pronouns: he
        about:
          en: A novice of eleven, in a robe to grow into. He runs the keeper's errands.
          es: >-
            Un novicio de once años, con un hábito que le queda grande. Le hace los mandados a
            la campanera.
        wants: {en: To go home, es: Volver a casa}
        secret:
          en: >-
            Whoever rings the bell falsely is sent home, so he confesses. He was running away,
            and saw it happen.
          es: >-
            A quien toca la campana en falso lo mandan a casa, y por eso confiesa. Se estaba escapando,
            y lo vio todo.
        art:
          form: person
          colour: sky
          age: child
          head: round
          skin: golden
          hair: cropped
          hair_colour: black
          beard: none
          eye: wide
          collar: wrap
          trim: scarlet
          extra: none
      - id: npc-osk
        name: {en: Headman Osk, es: Alcalde Osk}
        pronouns: he
        about:
          en: Carried his mother up the mountain, and left the stove lit.
          es: Subió la montaña con su madre a cuestas, y dejó la estufa encendida.
        wants:
          en: To take his people home at sunrise
          es: Llevar a su gente a casa al salir el sol
        secret:
          en: >-
            At nine years old he was dug out of an avalanche. He is angry because he is frightened.
          es: A los nueve años lo sacaron de debajo de un alud. Se enoja porque tiene miedo.
        art:
          form: person
          colour: jade
          age: adult
          head: hooked
          skin: fair
          hair: fur-hat
          hair_colour: brown
          beard: full
          eye: stern
          collar: fleece
          trim: navy
          extra: none
      - id: npc-dolma
        name: {en: Keeper Dolma, es: 'Dolma, la campanera'}
        pronouns: she
        about:
          en: Forty years the keeper. Small, rude and very deaf.
          es: Cuarenta años en el cargo. Menuda, gruñona y muy sorda.
        wants:
          en: Everyone off that slope
          es: Que no quede nadie bajo esa ladera
        secret:
          en: >-
            She once warned the village in her own voice. They argued, and five of them died.
          es: >-
            Una vez avisó a la aldea con su propia voz. Se pusieron a discutir, y murieron cinco.
        art:
          form: person
          colour: violet
          age: old
          head: snub
          skin: tan
          hair: headscarf
          hair_colour: white
          beard: none
          eye: sly
          collar: scarf
          trim: ice
          extra: none
      - id: npc-cat
        name: {en: Clapper, es: Badajo}
        pronouns: he
        about:
          en: >-
            The keeper's cat. He is not taking questions.
          es: >-
            El gato de la campanera. No acepta preguntas.
        wants: {en: To be let in, es: Que le abran}
        art: {form: cat, colour: indigo, hair_colour: ginger}
    plots:
      - id: plot-home
        name: {en: The village loses patience, es: La aldea pierde la paciencia}
        steps: 3
        notes:
          en: |-
            1. They grumble.
            2. They roll up their blankets.
            3. The first sledge is loaded.
          es: |-
            1. Refunfuñan.
            2. Enrollan las mantas.
            3. Cargan el primer trineo.
        when_full:
          - read:
              en: >-
                Runners scrape across the yard. Osk's brother has loaded his sledge and parked
                it against the gate, with his daughters asleep on top. He means to be first down
                the road.
              es: >-
                Unos patines raspan el patio. El hermano de Osk cargó su trineo y lo arrimó al
                portón, con sus hijas dormidas encima. Piensa ser el primero en bajar.
            id: sledge-loaded
    clocks:
      - id: clock-frost
        name: {en: The frost deepens, es: La helada arrecia}
        steps: 7
        running: true
        when_full:
          - read:
              en: >-
                In the yard, a water jar splits with a crack. This is the bottom of the night,
                when birds drop off the rafters. Wherever the keeper is, she has been there too
                long.
              es: >-
                En el patio, una tinaja de agua se parte con un chasquido. Es lo más hondo de
                la noche, cuando los pájaros caen de las vigas. Esté donde esté la campanera,
                lleva allí demasiado tiempo.
            id: frost-bites
            unless: [sunrise, left coals]
            remember: [frostbitten]
          - read:
              en: >-
                In the yard, a water jar splits with a crack. This is the bottom of the night.
                High in the tower, your pan of coals is still glowing.
              es: >-
                En el patio, una tinaja de agua se parte con un chasquido. Es lo más hondo de la
                noche. En lo alto de la torre todavía brilla tu brasero.
            id: frost-kept-off
            when: [left coals]
            unless: [sunrise]
    handouts:
      - id: handout-confessions
        name: {en: Three confessions, es: Tres confesiones}
        text:
          en: |-
            **Abbot Gyun:** I swung the striking beam, to see how fast the village could run. Dolma left in disgust, down the road.

            **Hua:** I hit it with a sledgehammer, to test the metal. Dolma went up the slope to sulk.

            **Pim:** I hit it with my sling. Dolma got a fright and flew out of an arch.

            *Asked how the door came to be barred inside, all three said: String.*
          es: |-
            **Abad Gyun:** Yo empujé el tronco que la golpea, para ver qué tan rápido corría la aldea. Dolma se fue indignada, camino abajo.

            **Hua:** Yo le di con un marro, para probar el metal. Dolma subió a la ladera, ofendida.

            **Pim:** Yo le di con mi honda. Dolma se asustó y salió volando por un arco.

            *Al preguntarles cómo quedó la puerta atrancada por dentro, los tres dijeron: Con un cordel.*
      - id: handout-slate
        name: {en: The foundry's order slate, es: La pizarra de encargos}
        text:
          en: |-
            **For the tower**

            - Spring: one mallet, felt head, short handle. Done.
            - Summer: climbing irons, small, and forty yards of chain. Done. (At her age!)
            - Also earplugs, beeswax, one dozen. Done.
            - Autumn: one hook, largest size. After the Duke's chimes.
            - Winter: a key for her travelling trunk. Done. Asked again about the autumn order.
          es: |-
            **Para la torre**

            - Primavera: un mazo con cabeza de fieltro y mango corto. Hecho.
            - Verano: garfios de escalar, pequeños, y cuarenta metros de cadena. Hecho. (¡A su edad!)
            - También una docena de tapones de cera para los oídos. Hecho.
            - Otoño: un gancho del tamaño mayor. Después del carillón del duque.
            - Invierno: una llave para su baúl de viaje. Hecho. Volvió a preguntar por lo del otoño.
      - id: handout-book
        name: {en: The Book of Ringings, es: El Libro de los Toques}
        text:
          en: |-
            **Year of the Hare.** Nine strokes. Nobody near the bell, as all could see from the yard. Keeper at prayer, door barred. Avalanche in two hours.

            **Year of the Ox.** No strokes. Keeper in bed with fever. Avalanche; five lost.

            **Year of the Dog.** Nine strokes, rather faint. Keeper at prayer, door barred, despite her sprained wrist. Avalanche at sunrise.
          es: |-
            **Año de la Liebre.** Nueve campanadas. Nadie junto a la campana, como se vio desde el patio. La campanera rezaba, con la puerta atrancada. Alud a las dos horas.

            **Año del Buey.** Ninguna campanada. La campanera, en cama con fiebre. Alud; cinco muertos.

            **Año del Perro.** Nueve campanadas, algo débiles. La campanera rezaba, con la puerta atrancada, pese a su muñeca torcida. Alud al salir el sol.
      - id: handout-diary
        name: {en: The keeper's almanac, es: El almanaque de la campanera}
        text:
          en: |-
            **3rd.** Up the slope. Rain on old snow, then frost. Like glass.

            **7th.** Four feet of new on top of it. Knees bad. My sister says come and live in town. Tempting.

            **9th, noon.** Six feet. It went *whump* under me. Will not stand another sunrise.

            **9th, dusk.** Fed cat early. Two pairs of drawers.
          es: |-
            **Día 3.** Subí a la ladera. Lluvia sobre nieve vieja, y luego helada. Como vidrio.

            **Día 7.** Un metro de nieve nueva encima. Mal de las rodillas. Mi hermana dice que me mude con ella a la ciudad. Me tienta.

            **Día 9, mediodía.** Dos metros. Hizo *bum* bajo mis pies. No aguanta otro sol.

            **Día 9, al anochecer.** Le di de comer temprano al gato. Doble calzón de lana.
      - id: handout-tower
        name: {en: What the tower holds, es: Lo que hay en la torre}
        text:
          en: |-
            - One door bar, oak, as long as Pim.
            - Four sills of smooth, deep snow.
            - One striking beam, chained up, with a swallow's nest on the chain.
            - One bell, in a drift. No dent or scratch on the outside.
            - One pair of clogs, half buried, toes to the bell.
            - One cat.

            *No lamp, though she carried one in.*
          es: |-
            - Una tranca de roble, tan larga como Pim.
            - Cuatro alféizares con nieve honda y lisa.
            - Un tronco para golpear, encadenado, con un nido de golondrina en la cadena.
            - Una campana, rodeada de nieve. Por fuera, ni un golpe ni un rasguño.
            - Un par de zuecos, medio enterrados, con las puntas hacia la campana.
            - Un gato.

            *Ningún farol, aunque ella entró con uno.*
    scenes:
      - id: hall
        name: {en: One stroke, es: Una sola campanada}
        art:
          motif: dining-hall
          mood: night
          land: peaks
          weather: clear
        here: [npc-abbot, npc-hua, npc-pim, npc-osk]
        aim:
          en: >-
            Set the riddle, and put the heroes in charge of it. Promise the players that it can
            be solved, and that they will get one answer.
          es: >-
            Plantea el enigma y déjalo en manos de los héroes. Promete que tiene solución, y avisa
            que solo podrán dar una respuesta.
        secret:
          en: >-
            All three confessions are false. Dolma rang the bell from inside, as keepers always
            have. Its hook broke and she is trapped under it, which none of the three knows.
          es: >-
            Las tres confesiones son falsas. Dolma tocó la campana desde dentro, como toda
            campanera. El gancho se rompió y quedó atrapada debajo, cosa que ninguno de los tres
            sabe.
        read:
          - en: >-
              A week of snow has shut the pass, so you are at supper with the bell-founding monks
              when their great bell speaks. Old Patience rings by itself before an avalanche,
              nine times, and has never rung for nothing. Tonight it rings once, and stops short,
              like a cough.
            es: >-
              Una semana de nieve cerró el paso, así que estás cenando con los monjes fundidores
              cuando habla su gran campana. La Vieja Paciencia suena sola antes de un alud, nueve
              veces, y jamás ha sonado en vano. Esta noche suena una vez y se corta en seco, como
              una tos.
          - en: >-
              The village under the slope climbs up anyway, two hundred people and their goats.
              The sky has been clear since sunset. By midnight, not a flake has slid. The headman
              goes to have a word with Dolma, the bell-keeper. He comes back holding an axe.
            es: >-
              La aldea que vive bajo la ladera sube de todos modos: doscientas personas con sus
              cabras. El cielo está despejado desde el ocaso. A medianoche no ha resbalado ni
              un copo. El alcalde va a pedirle cuentas a Dolma, la campanera. Vuelve con un hacha
              en la mano.
          - read:
              en: >-
                Barred on the inside. I broke it in and climbed all ninety steps, and there's
                nobody there. So where is she? And who rang that bell? Because if this is a joke,
                we go home at sunrise.
              es: >-
                Atrancada por dentro. La eché abajo, subí los noventa escalones y ahí no hay nadie.
                ¿Dónde está esa mujer? ¿Y quién tocó la campana? Porque si esto es una broma,
                al salir el sol nos vamos a casa.
            by: npc-osk
          - read:
              en: |-
                “I rang it,” says the Abbot.

                “I rang it,” says the master founder, at the same moment. They stare at each other. At the far end of the hall a small novice climbs on a bench and puts up his hand. Then everybody starts shouting.
              es: |-
                «La toqué yo», dice el abad.

                «La toqué yo», dice al mismo tiempo la maestra fundidora. Se miran. Al fondo del comedor, un novicio diminuto se sube a un banco y levanta la mano. Entonces todos se ponen a gritar.
            hands_out: handout-confessions
        moments:
          - read:
              en: >-
                No monk but the keeper may climb that tower, and I can hardly judge my own case.
                You have taken no vows. Hear at least one of us, then go up, and treat the place
                as holy. Meet me at the gate before sunrise, and tell me who rang it and where
                she is.
              es: >-
                Salvo la campanera, nadie de esta casa puede subir a la torre, y mal podría yo
                juzgar mi propio caso. Tú no has hecho votos. Escucha al menos a uno de nosotros
                y luego sube, sin olvidar que es un lugar sagrado. Búscame en el portón antes de
                que salga el sol, y dime quién la tocó y dónde está Dolma.
            by: npc-abbot
            advice:
              en: Once they have quieted the hall, in any way.
              es: Cuando hayan calmado el comedor, del modo que sea.
            remember: [asked to judge]
            unless: [asked to judge]
        close_look:
          en: The Abbot's sandals are dry, and so are Hua's boots. Pim is wet to the knees.
          es: >-
            El abad tiene las sandalias secas, y Hua, las botas. Pim está mojado hasta las rodillas.
        observe:
          advantage:
            en: Take the three one at a time.
            es: Habla con los tres por separado.
          appearance:
            en: Each of them was astonished by the other two.
            es: A cada uno lo asombraron los otros dos.
          next:
            en: At sunrise the village walks home under the slope.
            es: Al salir el sol, la aldea volverá a casa bajo la ladera.
          danger:
            en: A missing woman of seventy, and a clear, cold night.
            es: Una mujer de setenta años perdida en una noche helada.
          control:
            en: Osk, for as long as he is the loudest.
            es: Osk, mientras sea el que más grita.
        questions:
          - id: hall-q-door
            ask:
              en: Is there another way into the tower?
              es: ¿Hay otra entrada a la torre?
            answer:
              en: No. It has one door and four high arches, and it stands on solid rock.
              es: >-
                No. Tiene una puerta y cuatro arcos en lo alto, y se levanta sobre roca maciza.
          - id: hall-q-magic
            ask:
              en: Can the keeper fly, or shape an element?
              es: ¿La campanera vuela, o moldea algún elemento?
            answer:
              en: No. She is seventy, with bad knees, and has no power beyond a sharp tongue.
              es: No. Tiene setenta años, las rodillas malas y ningún poder aparte de su lengua.
          - id: hall-q-seen
            ask: {en: 'Did anyone see her go in?', es: '¿Alguien la vio entrar?'}
            answer:
              en: >-
                Yes. The cook saw her go in at dusk with a lamp and her cat, and heard the bar
                drop.
              es: >-
                Sí. El cocinero la vio entrar al anochecer con un farol y su gato, y oyó caer
                la tranca.
        approaches:
          - id: hall-osk
            try:
              en: Ask Osk to tell exactly what he saw
              es: Pedirle a Osk que cuente justo lo que vio
            move: speak-honorably
            target: npc-osk
            full:
              read:
                en: >-
                  Nobody has asked him anything all night, and the hall hushes to hear. “One line
                  of tracks to that door, going in. Hers. I went all round with my lantern before
                  I spoiled the snow.” He lays down the axe. “I like the old misery, you know.”
                es: >-
                  Nadie le ha preguntado nada en toda la noche, y el comedor calla para oírlo.
                  «Una sola hilera de huellas hasta esa puerta, de ida. Las suyas. Di toda la
                  vuelta con el farol antes de pisotear la nieve». Deja el hacha. «Yo a esa vieja
                  gruñona la aprecio, ¿sabes?».
              respect: npc-osk
              remember: [tracks, Osk listens]
            partial:
              read:
                en: >-
                  “One line of tracks, going in. Not one coming out.” He jabs a finger at you.
                  “And since you're so interested, you can answer for it if my goats freeze.”
                  Two hundred people take a good look at your face.
                es: >-
                  «Una hilera de huellas, de ida. De vuelta, ninguna». Te apunta con el dedo.
                  «Y ya que tanto te interesa, tú respondes si se me congelan las cabras». Doscientas
                  personas se aprenden tu cara.
              remember: [tracks]
              tag: {en: Answerable for the goats, es: Responde por las cabras}
            miss:
              read:
                en: >-
                  “I saw tracks going in and none coming out!” he bellows. “And I see three grown
                  fools, and a stranger with questions!” Somebody points out that Pim is eleven.
                  It does not help.
                es: >-
                  «¡Vi huellas que entraban y ninguna que saliera!», ruge. «¡Y veo a tres adultos
                  haciendo el tonto y a alguien de fuera haciendo preguntas!». Le recuerdan que
                  Pim tiene once años. No sirve de nada.
              remember: [tracks]
              plot: plot-home
            unless: [asked to judge]
            then:
              - read:
                  en: >-
                    No monk but the keeper may climb that tower, and I can hardly judge my own
                    case. You have taken no vows. Hear at least one of us, then go up, and treat
                    the place as holy. Meet me at the gate before sunrise, and tell me who rang
                    it and where she is.
                  es: >-
                    Salvo la campanera, nadie de esta casa puede subir a la torre, y mal podría
                    yo juzgar mi propio caso. Tú no has hecho votos. Escucha al menos a uno de
                    nosotros y luego sube, sin olvidar que es un lugar sagrado. Búscame en el
                    portón antes de que salga el sol, y dime quién la tocó y dónde está Dolma.
                by: npc-abbot
              - remember: [asked to judge]
          - id: hall-yard
            try:
              en: Slip out and look at the tower
              es: Escabullirte a mirar la torre
            move: move-with-intention
            full:
              read:
                en: >-
                  You run along the top of the wall, leaving the snow as it lies. Apart from Osk's
                  trampling there is one line of small tracks, going in. And every icicle has
                  dropped from the tower's eaves. They stand round it in a ring, like a fence.
                es: >-
                  Corres por lo alto del muro, sin tocar la nieve. Aparte de los pisotones de
                  Osk hay una sola hilera de huellas pequeñas, de ida. Y del alero de la torre
                  se cayeron todos los carámbanos. Están clavados alrededor, como una cerca.
              remember: [tracks, icicles]
            partial:
              read:
                en: >-
                  You cross the yard in the dark and walk into a fence that was never there: icicles,
                  hundreds of them, fallen all at once from the tower's eaves. “Odd,” says the
                  monk who bandages your shin. “Ringing never shook them down before.”
                es: >-
                  Cruzas el patio a oscuras y tropiezas con una cerca que antes no estaba: cientos
                  de carámbanos, caídos de golpe del alero de la torre. «Qué raro», dice el monje
                  que te venda la pierna. «Las campanadas nunca los habían tirado».
              remember: [icicles]
              tag: {en: Gashed shin, es: Un corte en la pierna}
            miss:
              read:
                en: >-
                  The door locks behind you. You have a long, cold time to study the tower, and
                  to wonder what jolted it so hard that every icicle fell off. The shouting has
                  stopped by the time a goat leans on the latch.
                es: >-
                  La puerta se cierra a tu espalda. Te sobra tiempo, y frío, para estudiar la
                  torre y preguntarte qué la sacudió tanto que se le cayeron todos los carámbanos.
                  Ya nadie grita cuando una cabra se apoya en el pestillo.
              remember: [icicles]
              clock: clock-frost
            unless: [asked to judge]
            then:
              - read:
                  en: >-
                    No monk but the keeper may climb that tower, and I can hardly judge my own
                    case. You have taken no vows. Hear at least one of us, then go up, and treat
                    the place as holy. Meet me at the gate before sunrise, and tell me who rang
                    it and where she is.
                  es: >-
                    Salvo la campanera, nadie de esta casa puede subir a la torre, y mal podría
                    yo juzgar mi propio caso. Tú no has hecho votos. Escucha al menos a uno de
                    nosotros y luego sube, sin olvidar que es un lugar sagrado. Búscame en el
                    portón antes de que salga el sol, y dime quién la tocó y dónde está Dolma.
                by: npc-abbot
              - remember: [asked to judge]
          - id: hall-bowl
            try:
              en: Strike a soup bowl, and wait for silence
              es: Golpear un cuenco y esperar el silencio
            move: stand-fast
            full:
              read:
                en: >-
                  Even the soup bowls here are bell metal. You hold one up on your fingertips and
                  strike it, and it sings until the last shouter has sat down. It would be
                  singing yet if you had not put it back on the table. The Abbot looks at you as
                  a drowning man looks at a plank.
                es: >-
                  Aquí hasta los cuencos son de bronce de campana. Alzas uno sobre las yemas de
                  los dedos, lo golpeas, y canta hasta que se sienta el último gritón. Seguiría
                  cantando si no lo hubieras dejado en la mesa. El abad te mira como un náufrago
                  a una tabla.
              remember: [bowl]
              respect: npc-abbot
            partial:
              read:
                en: >-
                  The bowl is bell metal, and full of hot soup. You hold it high while it sings
                  and the soup runs down your sleeve. It outlasts the shouting, and does not
                  leave off until you bang it down on the table and grab your wrist.
                es: >-
                  El cuenco es de bronce de campana, y está lleno de sopa caliente. Lo sostienes
                  en alto mientras canta y la sopa te corre por la manga. Dura más que los
                  gritos, y no calla hasta que lo plantas en la mesa para agarrarte la muñeca.
              remember: [bowl]
              tag: {en: Scalded wrist, es: Muñeca escaldada}
            miss:
              read:
                en: >-
                  The bowl sings out beautifully, slips, and is dumb the instant it hits the
                  floor. So is Osk's mother, who was wearing her good shawl. The village, which
                  has had enough of bells, shouts until it is hoarse.
                es: >-
                  El cuenco canta de maravilla, se te resbala y enmudece apenas toca el piso.
                  También enmudece la madre de Osk, que llevaba su chal bueno. La aldea, harta de
                  campanas, grita hasta quedarse ronca.
              remember: [bowl]
              plot: plot-home
            unless: [asked to judge]
            then:
              - read:
                  en: >-
                    No monk but the keeper may climb that tower, and I can hardly judge my own
                    case. You have taken no vows. Hear at least one of us, then go up, and treat
                    the place as holy. Meet me at the gate before sunrise, and tell me who rang
                    it and where she is.
                  es: >-
                    Salvo la campanera, nadie de esta casa puede subir a la torre, y mal podría
                    yo juzgar mi propio caso. Tú no has hecho votos. Escucha al menos a uno de
                    nosotros y luego sube, sin olvidar que es un lugar sagrado. Búscame en el
                    portón antes de que salga el sol, y dime quién la tocó y dónde está Dolma.
                by: npc-abbot
              - remember: [asked to judge]
        stalls:
          - read:
              en: >-
                An old woman tugs your sleeve. “She came to me for thicker knee patches only last
                week. What does a bell-keeper want with kneeling? The bell does all the work.”
              es: >-
                Una anciana te tira de la manga. «La semana pasada me pidió rodilleras más gruesas.
                ¿Para qué se arrodilla tanto una campanera? Si todo el trabajo lo hace la campana».
            id: hall-stall
        leads_to: [foundry, study, cell]
      - id: foundry
        name: {en: The foundry, es: La fundición}
        way_in: {en: 'Hear Hua, in the foundry', es: 'Escuchar a Hua, en la fundición'}
        art: {drawn: strokes-foundry}
        here: [npc-hua]
        aim:
          en: >-
            Show what stops a bell short, and what Dolma kept ordering. Then let Hua's confession
            break.
          es: >-
            Muestra qué corta el sonido de una campana y qué encargaba Dolma. Luego deja que la
            confesión de Hua se venga abajo.
        secret:
          en: >-
            Hua never made the hook. She is so sure of a crack that she has not thought about
            it.
          es: >-
            Hua nunca hizo el gancho. Está tan segura de que hay una grieta que ni ha pensado
            en él.
        read:
          - read:
              en: >-
                The foundry is the one warm place on the mountain. Unfinished bells hang in the
                red dark, muttering when the door lets in the wind. Hua is packing her tools,
                wrapping each in its own rag. “I've confessed,” she says. “What more do you want,
                a song?”
              es: >-
                La fundición es el único lugar tibio de la montaña. En la penumbra roja cuelgan
                campanas a medio hacer, que murmuran cuando entra el viento. Hua empaca sus herramientas,
                cada una en su trapo. «Ya confesé», dice. «¿Qué más quieres, que te lo cante?».
            clock: clock-frost
        moments:
          - read:
              en: >-
                Hua goes back to her packing. She takes her coat off its nail, and behind it
                hangs a slate. Next to that is a very small leather apron, which she straightens
                without seeming to know it.
              es: >-
                Hua vuelve a su equipaje. Descuelga el abrigo, y detrás aparece una pizarra. Al
                lado cuelga un delantal de cuero muy pequeño, que ella endereza sin darse cuenta.
            advice:
              en: Give them this clue, whatever they try.
              es: Dales esta pista, intenten lo que intenten.
            hands_out: handout-slate
            remember: [foundry searched]
            unless: [handout-slate]
          - read:
              en: >-
                I never touched it. But Pim didn't come to work the bellows tonight, and later I
                heard him behind the woodpile, practising a confession. They'll send him away for
                it. Let them send me. As for Dolma, I made that up. I don't know where she is.
              es: >-
                No fui yo. Pero hoy Pim no vino a darle al fuelle, y después lo oí detrás de la
                leña, ensayando una confesión. Lo van a echar. Que me echen a mí. Lo de Dolma lo
                inventé. No sé dónde está.
            by: npc-hua
            advice:
              en: When they catch the lie, or show kindness.
              es: Cuando descubran la mentira, o muestren bondad.
            remember: [Hua's lie]
            when: [foundry searched]
            unless: [Hua's lie]
        close_look:
          en: Her sledgehammer is under a month of dust.
          es: Su marro tiene encima el polvo de un mes.
        observe:
          advantage:
            en: Get something wrong about bells. She will have to correct you.
            es: Di algo falso sobre campanas. Tendrá que corregirte.
          appearance:
            en: She would sooner lose a hand than ill-treat a bell.
            es: Antes se cortaría la mano que maltratar una campana.
          next:
            en: She will leave for good at sunrise.
            es: Se irá para siempre al salir el sol.
          danger:
            en: The casting pit has no rail.
            es: El foso de fundir no tiene baranda.
          control:
            en: Whoever owns that very small apron.
            es: El dueño de ese delantal tan pequeño.
        questions:
          - id: foundry-q-room
            ask: {en: 'Does the bell have a clapper?', es: '¿La campana tiene badajo?'}
            answer:
              en: >-
                No. It is made to be struck. Inside it is as bare as a hut, and about the same
                size.
              es: >-
                No. Está hecha para que la golpeen. Por dentro está vacía como una choza, y es
                casi igual de grande.
          - id: foundry-q-up
            ask:
              en: Has Hua ever seen it close to?
              es: ¿Hua la ha visto de cerca?
            answer:
              en: >-
                No. From the yard, the parapet hides its lower half. The old drawings show it
                hanging knee-high.
              es: >-
                No. Desde el patio, el parapeto tapa la mitad de abajo. En los planos antiguos
                cuelga a la altura de la rodilla.
          - id: foundry-q-irons
            ask:
              en: Has Dolma ever used the climbing irons?
              es: ¿Dolma usó alguna vez los garfios de escalar?
            answer:
              en: Yes, on the slope, to cut samples of snow. They are here now, to be sharpened.
              es: Sí, en la ladera, para sacar muestras de nieve. Ahora están aquí, para afilarlos.
        approaches:
          - id: foundry-note
            try:
              en: Ask her to make the sound that you heard
              es: Pedirle que imite el sonido que oíste
            move: speak-honorably
            target: npc-hua
            full:
              en: >-
                She cannot resist. She strikes a hanging bell, then lets its chain run until the
                lip meets the sand. There is the cough, exactly. “That's how you fake it. In a
                hung bell it means a crack.” She turns away. “Two hundred years old, and cracked.”
              es: >-
                No puede resistirse. Golpea una campana colgada y suelta la cadena hasta que el
                borde toca la arena. Ahí está la tos, idéntica. «Así se imita. En una campana
                colgada, significa una grieta». Te da la espalda. «Doscientos años, y rajada».
            partial:
              read:
                en: >-
                  “Hold this.” It is a bell as heavy as a calf. She strikes it, and it sings until
                  your arms give out and the lip hits the sand. There is the cough, exactly. “Like
                  that,” she says. “Only ours is hanging up, so it must be a crack.”
                es: >-
                  «Sostén esto». Es una campana que pesa como un ternero. La golpea, y canta hasta
                  que tus brazos ceden y el borde da en la arena. Ahí está la tos, idéntica. «Así»,
                  dice. «Pero la nuestra está colgada, así que será una grieta».
              tag: {en: Arms like noodles, es: Brazos de trapo}
            miss:
              read:
                en: >-
                  You call it a clonk. She lectures you for an hour on the eleven voices of bronze.
                  Somewhere in the middle comes this: only two things stop a bell short. One is
                  a crack, and the other is something touching its lip.
                es: >-
                  Se te ocurre llamarlo «clonc». Te da una hora de sermón sobre las once voces
                  del bronce. Por la mitad dice esto: solo dos cosas cortan en seco una campana.
                  Una es una grieta; la otra, que algo le toque el borde.
              clock: clock-frost
            unless: [foundry searched]
            then:
              - read:
                  en: >-
                    Hua goes back to her packing. She takes her coat off its nail, and behind
                    it hangs a slate. Next to that is a very small leather apron, which she straightens
                    without seeming to know it.
                  es: >-
                    Hua vuelve a su equipaje. Descuelga el abrigo, y detrás aparece una pizarra.
                    Al lado cuelga un delantal de cuero muy pequeño, que ella endereza sin darse
                    cuenta.
                hands_out: handout-slate
              - remember: [foundry searched]
          - id: foundry-model
            try:
              en: Search among the moulds and models
              es: Buscar entre moldes y maquetas
            move: observe-carefully
            full:
              en: >-
                On a high shelf is the maker's model of Old Patience, hanging knee-high to a clay
                monk. You tip it up. Long ago, someone took the trouble to model a small air hole
                in the crown, and a ledge inside, just right for a lamp.
              es: >-
                En un estante alto está la maqueta de la Vieja Paciencia, colgada a la altura
                de las rodillas de un monje de barro. La inclinas. Hace mucho, alguien se molestó
                en hacerle un respiradero en la corona y, por dentro, una repisa del tamaño justo
                para un farol.
            partial:
              read:
                en: >-
                  You find the maker's model of Old Patience, and bring a shelf of soot down with
                  it. It hangs knee-high to a clay monk. There is a small hole in its crown, and
                  the inside has a little ledge, which seems a waste of bronze.
                es: >-
                  Encuentras la maqueta de la Vieja Paciencia, y con ella te cae un estante de
                  hollín. Cuelga a la altura de las rodillas de un monje de barro. Tiene un agujerito
                  en la corona y, por dentro, una repisa que parece un desperdicio de bronce.
              place_tag: {en: Soot everywhere, es: Hollín por todas partes}
            miss:
              read:
                en: >-
                  You step back for a better view, into the casting pit. It was dug for Old
                  Patience, and fits nothing else. You have time to pace it while Hua hunts for a
                  ladder: three steps across, and too deep to see out of. “Mind the pit,” she
                  says.
                es: >-
                  Retrocedes para ver mejor y caes al foso. Lo cavaron a la medida de la Vieja
                  Paciencia. Te da tiempo de medirlo mientras Hua busca una escalera: tres pasos
                  de ancho, y tan hondo que no ves el borde. «Cuidado con el foso», dice.
              clock: clock-frost
            unless: [foundry searched]
            then:
              - read:
                  en: >-
                    Hua goes back to her packing. She takes her coat off its nail, and behind
                    it hangs a slate. Next to that is a very small leather apron, which she straightens
                    without seeming to know it.
                  es: >-
                    Hua vuelve a su equipaje. Descuelga el abrigo, y detrás aparece una pizarra.
                    Al lado cuelga un delantal de cuero muy pequeño, que ella endereza sin darse
                    cuenta.
                hands_out: handout-slate
              - remember: [foundry searched]
          - id: foundry-hammer
            try:
              en: 'Hand her the sledgehammer: “Show me”'
              es: 'Darle el marro: «Muéstrame cómo fue»'
            move: act-dishonorably
            target: npc-hua
            full:
              en: >-
                You point at her newest bell. She lifts the hammer, and stands there, and puts
                it down. “It would leave a dent like a dish,” she says. “Felt is what you hit
                a bell with, if you don't want it known.”
              es: >-
                Señalas su campana más nueva. Ella alza el marro, se queda así un rato y lo baja.
                «Dejaría una abolladura como un plato», dice. «Si no quieres que se note, a una
                campana se le da con fieltro».
            partial:
              read:
                en: >-
                  “Show you? Gladly.” She swings at the anvil, an inch from your ear. When you
                  can hear again she is saying that iron ruins bronze, that any fool would use
                  felt, and that forty years of such noise would make you as deaf as Dolma.
                es: >-
                  «¿Que te muestre? Con gusto». Descarga el marro en el yunque, a un dedo de tu
                  oreja. Cuando vuelves a oír, está diciendo que el hierro arruina el bronce,
                  que cualquiera usaría fieltro, y que cuarenta años de ese ruido te dejarían
                  como a Dolma: una tapia.
              tag: {en: Ringing ears, es: Zumbido en los oídos}
            miss:
              read:
                en: >-
                  She throws it through the window. “Iron, on a bell! You use FELT!” It carries
                  clearly to the dining hall, where they conclude that the monks have gone mad,
                  and start looking for their boots.
                es: >-
                  Lo tira por la ventana. «¡Hierro, a una campana! ¡Se usa FIELTRO!». Se oye clarito
                  en el comedor, donde concluyen que los monjes enloquecieron y empiezan a buscar
                  sus botas.
              plot: plot-home
            unless: [foundry searched]
            then:
              - read:
                  en: >-
                    Hua goes back to her packing. She takes her coat off its nail, and behind
                    it hangs a slate. Next to that is a very small leather apron, which she straightens
                    without seeming to know it.
                  es: >-
                    Hua vuelve a su equipaje. Descuelga el abrigo, y detrás aparece una pizarra.
                    Al lado cuelga un delantal de cuero muy pequeño, que ella endereza sin darse
                    cuenta.
                hands_out: handout-slate
              - remember: [foundry searched]
          - id: foundry-apron
            try:
              en: Ask gently whose apron that is
              es: Preguntar con suavidad de quién es el delantal
            move: speak-honorably
            target: npc-hua
            full:
              read:
                en: >-
                  She sits down on the anvil. “He told me a bell was flat before it was out of
                  the mould. Eleven years old. I have waited all my life for that ear.” She looks
                  you in the eye for the first time.
                es: >-
                  Se sienta en el yunque. «Me avisó que una campana desafinaba antes de sacarla
                  del molde. Con once años. Toda la vida esperé un oído así». Por primera vez
                  te mira a los ojos.
              respect: npc-hua
              remember: [Hua's friend]
            partial:
              read:
                en: >-
                  “Pump,” she says. She can only talk with her back to you and the fire roaring,
                  so you work the bellows until the rafters smoke. The apron is Pim's. He has
                  the best ear that she ever taught.
                es: >-
                  «Dale al fuelle», dice. Solo puede hablar de espaldas y con el fuego rugiendo,
                  así que bombeas hasta que humean las vigas. El delantal es de Pim. Nunca tuvo
                  un aprendiz con tanto oído.
              place_tag: {en: A roaring furnace, es: El horno ruge}
            miss:
              read:
                en: >-
                  “A monkey's,” she says, and shuts herself in the charcoal store. You sit outside
                  until the furnace has sunk to grey. When she does speak, it is through the door.
                es: >-
                  «De un mono», dice, y se encierra en la carbonera. Esperas afuera hasta que
                  el horno se pone gris. Cuando por fin habla, lo hace a través de la puerta.
              clock: clock-frost
            when: [foundry searched]
            unless: [Hua's lie]
            then:
              - read:
                  en: >-
                    I never touched it. But Pim didn't come to work the bellows tonight, and later
                    I heard him behind the woodpile, practising a confession. They'll send him
                    away for it. Let them send me. As for Dolma, I made that up. I don't know
                    where she is.
                  es: >-
                    No fui yo. Pero hoy Pim no vino a darle al fuelle, y después lo oí detrás
                    de la leña, ensayando una confesión. Lo van a echar. Que me echen a mí. Lo
                    de Dolma lo inventé. No sé dónde está.
                by: npc-hua
              - remember: [Hua's lie]
          - id: foundry-unpack
            try:
              en: Unpack her tools as fast as she packs them
              es: Desempacar sus herramientas a medida que las guarda
            move: move-with-intention
            full:
              read:
                en: >-
                  Tongs in, tongs out. She speeds up, and so do you, until nine files are in the
                  air at once and she is laughing in spite of herself. Then it stops being laughter,
                  and you find her a clean rag.
                es: >-
                  Tenazas adentro, tenazas afuera. Ella acelera y tú también, hasta que hay nueve
                  limas en el aire y se le escapa la risa. Luego deja de ser risa, y le buscas
                  un trapo limpio.
              respect: npc-hua
              remember: [Hua's friend]
            partial:
              read:
                en: >-
                  She has packed the same ladle four times before she notices. She catches your
                  hand in a grip that bends horseshoes, and the bag goes over. Then she seems
                  to forget that she is holding it.
                es: >-
                  Guarda cuatro veces el mismo cucharón antes de darse cuenta. Te atrapa la mano
                  con una fuerza de doblar herraduras, y la bolsa se vuelca. Luego parece olvidar
                  que la tiene agarrada.
              place_tag: {en: Tools underfoot, es: Herramientas por el suelo}
            miss:
              read:
                en: >-
                  Your elbow catches the Duke's chimes. All forty go down, one after another,
                  in a perfect scale, and wake every baby in the dining hall. Hua looks at a winter's
                  work, and has no strength left to lie.
                es: >-
                  Le das un codazo al carillón del duque. Las cuarenta campanitas caen una tras
                  otra, en escala perfecta, y despiertan a todos los bebés del comedor. Hua mira
                  el trabajo de un invierno, y ya no le quedan fuerzas para mentir.
              plot: plot-home
            when: [foundry searched]
            unless: [Hua's lie]
            then:
              - read:
                  en: >-
                    I never touched it. But Pim didn't come to work the bellows tonight, and later
                    I heard him behind the woodpile, practising a confession. They'll send him
                    away for it. Let them send me. As for Dolma, I made that up. I don't know
                    where she is.
                  es: >-
                    No fui yo. Pero hoy Pim no vino a darle al fuelle, y después lo oí detrás
                    de la leña, ensayando una confesión. Lo van a echar. Que me echen a mí. Lo
                    de Dolma lo inventé. No sé dónde está.
                by: npc-hua
              - remember: [Hua's lie]
          - id: foundry-crack
            try:
              en: Tap her story, as you would a pot
              es: Darle golpecitos a su historia, como a una olla
            move: find-the-crack
            target: npc-hua
            when: [pc-sarnai, foundry searched]
            full:
              read:
                en: >-
                  “Which side did you hit?” The north. “And it was cold?” Bitterly. “And you,
                  a founder, struck cold bronze with iron.” She opens her mouth, and you both
                  listen to the story fall apart.
                es: >-
                  «¿De qué lado le diste?». Del norte. «¿Y hacía frío?». Muchísimo. «Y tú, fundidora,
                  golpeaste bronce helado con hierro». Ella abre la boca, y las dos oyen cómo
                  la historia se hace pedazos.
              respect: npc-hua
              remember: [Hua's friend]
            partial:
              read:
                en: >-
                  It rings false wherever the boy comes near it. She taps back: “And who did you
                  leave at home, kiln-keeper, to go wandering?” It is a fair trade, and it stings.
                es: >-
                  Suena a hueco cada vez que el niño anda cerca. Ella devuelve el golpe: «¿Y tú
                  a quién dejaste en casa para irte a rodar mundo?». El cambio es justo, y duele.
              tag: {en: Homesick, es: Con nostalgia}
            miss:
              read:
                en: >-
                  Two fire-workers, neither used to losing. The furnace takes sides, and roars
                  for an hour. In the end she tells you only because she is tired of winning.
                es: >-
                  Dos mujeres de fuego, y ninguna acostumbrada a perder. El horno toma partido
                  y ruge una hora entera. Al final te lo cuenta solo porque se cansó de ganar.
              clock: clock-frost
            unless: [Hua's lie]
            then:
              - read:
                  en: >-
                    I never touched it. But Pim didn't come to work the bellows tonight, and later
                    I heard him behind the woodpile, practising a confession. They'll send him
                    away for it. Let them send me. As for Dolma, I made that up. I don't know
                    where she is.
                  es: >-
                    No fui yo. Pero hoy Pim no vino a darle al fuelle, y después lo oí detrás
                    de la leña, ensayando una confesión. Lo van a echar. Que me echen a mí. Lo
                    de Dolma lo inventé. No sé dónde está.
                by: npc-hua
              - remember: [Hua's lie]
        asks:
          - id: foundry-name
            by: npc-hua
            when: [Hua's lie]
            read:
              en: >-
                Every guest gets a small bell, with a few words cut in it. It may be my last.
                What shall yours say?
              es: >-
                A cada huésped le hacemos una campanita con unas palabras grabadas. Quizá sea
                la última que haga. ¿Qué le pongo a la tuya?
            examples:
              - {en: Come home soon, es: Vuelve pronto}
              - {en: I told you so, es: Te lo dije}
              - {en: Still here, es: Aquí sigo}
        stalls:
          - read:
              en: >-
                A chain slips, and a small bell drops onto the sand in the middle of its note.
                Hua jumps. “Bad hook,” she says, and kicks it.
              es: >-
                Una cadena se suelta, y una campana pequeña cae en la arena a media nota. Hua
                da un respingo. «Mal gancho», dice, y le da una patada.
            id: foundry-stall
        leads_to:
          - to: study
            unless: [foundry searched]
          - to: cell
            unless: [foundry searched]
          - to: tower
            unless: [foundry searched]
          - to: study
            when: [Hua's lie]
          - to: cell
            when: [Hua's lie]
          - to: tower
            when: [Hua's lie]
          - to: gatehouse
            when: [Hua's lie, tower]
      - id: study
        name: {en: The Abbot's window, es: La ventana del abad}
        way_in:
          en: Hear the Abbot, in his study
          es: Escuchar al abad, en su estudio
        art: {drawn: strokes-window}
        here: [npc-abbot]
        aim:
          en: >-
            Give them the Book of Ringings, and a man who loves the miracle too much to read it.
          es: >-
            Dales el Libro de los Toques, y a un hombre que ama demasiado el milagro como para
            leerlo bien.
        secret:
          en: >-
            The bell rings only when the keeper is well and the door is barred. He has written
            this down for thirty years without seeing it.
          es: >-
            La campana solo suena si la campanera está sana y la puerta atrancada. Él lleva treinta
            años anotándolo sin verlo.
        read:
          - read:
              en: >-
                The Abbot's one cushion faces the window, and the window faces the tower. Above
                the parapet you can see the top half of Old Patience, black against the stars.
                He pours you tea. “I have never been a criminal before,” he says. “Please tell
                me if I do it wrong.”
              es: >-
                El único cojín del abad mira a la ventana, y la ventana mira a la torre. Sobre
                el parapeto asoma la mitad superior de la Vieja Paciencia, negra contra las estrellas.
                Te sirve té. «Nunca he sido un delincuente», dice. «Avísame si lo hago mal».
            clock: clock-frost
        moments:
          - read:
              en: >-
                He opens the Book of Ringings, to show you what he has disgraced. It goes back
                two hundred years. Tonight's line is still blank, and he has wiped his brush so
                often that it is nearly bald.
              es: >-
                Abre el Libro de los Toques, para que veas lo que ha deshonrado. Abarca
                doscientos años. El renglón de esta noche sigue en blanco, y ha limpiado tantas
                veces el pincel que ya casi no tiene pelo.
            advice:
              en: Give them this clue, whatever they try.
              es: Dales esta pista, intenten lo que intenten.
            hands_out: handout-book
            remember: [study searched]
            unless: [handout-book]
          - read:
              en: >-
                I was at my prayers, with my eyes shut. I think that the bell has made a mistake,
                and if it can be wrong once, next time they will stop to finish their soup. They
                can get another abbot. I supposed that Dolma had crept away for shame, but I did
                not see her go.
              es: >-
                Yo estaba rezando, con los ojos cerrados. Creo que la campana se equivocó, y si
                puede fallar una vez, la próxima se quedarán a terminar la sopa. Abades hay
                muchos. Supuse que Dolma se había ido de pura vergüenza, pero no la vi irse.
            by: npc-abbot
            advice:
              en: When they catch the lie, or show kindness.
              es: Cuando descubran la mentira, o muestren bondad.
            remember: [Abbot's lie]
            when: [study searched]
            unless: [Abbot's lie]
        close_look:
          en: He keeps one hand on a fat book, the way you would on a sick dog.
          es: No quita la mano de un libro gordo, como quien acompaña a un perro enfermo.
        observe:
          advantage: {en: Speak well of the bell., es: Habla bien de la campana.}
          appearance:
            en: He blushes to the top of his head when he lies.
            es: Cuando miente se sonroja hasta la coronilla.
          next: {en: He will resign at sunrise., es: Renunciará al salir el sol.}
          danger:
            en: If he calls it a false alarm, the village will believe him.
            es: Si dice que fue una falsa alarma, la aldea le creerá.
          control:
            en: The bell, as far as he is concerned.
            es: Por lo que a él respecta, la campana.
        questions:
          - id: study-q-near
            ask:
              en: Has anyone ever been seen striking the bell?
              es: ¿Se ha visto a alguien golpear la campana?
            answer:
              en: >-
                No. Crowds have watched it ring from the yard, and nobody was ever beside it,
                the keeper included.
              es: >-
                No. Multitudes enteras la han visto sonar desde el patio, y nunca hubo nadie a
                su lado, ni siquiera la campanera.
          - id: study-q-late
            ask:
              en: Has the snow ever been this late?
              es: ¿Alguna vez tardó tanto el alud?
            answer:
              en: Yes, twice. On very cold nights the slope has held until the sun touched it.
              es: Sí, dos veces. En noches muy frías, la ladera aguantó hasta que le dio el sol.
        approaches:
          - id: study-sit
            try:
              en: Sit on his cushion, and see what he sees
              es: Sentarte en su cojín y ver lo que él ve
            move: meditate
            full:
              en: >-
                You breathe until there is only the window. A red star burns just over the bell.
                “How pretty,” says the Abbot, behind you. “Thirty years I have sat there, and
                I never saw that star. The bell was always in the way.”
              es: >-
                Respiras hasta que solo queda la ventana. Justo encima de la campana arde una
                estrella roja. «Qué bonita», dice el abad a tu espalda. «Treinta años sentado
                ahí, y nunca la había visto. Siempre la tapaba la campana».
            partial:
              read:
                en: >-
                  You sit until your legs are gone. He has traced the bell's outline on the pane,
                  to pray to on foggy days, and tonight the real bell is a little below the line.
                  “The cushion must have got thicker,” he says doubtfully.
                es: >-
                  Te quedas hasta no sentir las piernas. Él calcó en el vidrio la silueta de la
                  campana, para rezarle los días de niebla, y esta noche la de verdad queda un
                  poco más abajo. «Habrá engordado el cojín», dice, poco convencido.
              clock: clock-frost
            miss:
              read:
                en: >-
                  You fall asleep, and he is too polite to wake you. When you open your eyes he
                  is at the window, talking softly to the bell. “You look smaller tonight, old
                  friend. You are hanging your head.”
                es: >-
                  Te duermes, y él es demasiado cortés para despertarte. Cuando abres los ojos
                  está en la ventana, hablándole bajito a la campana. «Hoy te veo más baja, vieja
                  amiga. Andas cabizbaja».
              clock: clock-frost
            unless: [study searched]
            then:
              - read:
                  en: >-
                    He opens the Book of Ringings, to show you what he has disgraced. It goes
                    back two hundred years. Tonight's line is still blank, and he has wiped his
                    brush so often that it is nearly bald.
                  es: >-
                    Abre el Libro de los Toques, para que veas lo que ha deshonrado. Abarca doscientos
                    años. El renglón de esta noche sigue en blanco, y ha limpiado tantas veces
                    el pincel que ya casi no tiene pelo.
                hands_out: handout-book
              - remember: [study searched]
          - id: study-stairs
            try:
              en: Invite him to climb the attic stairs with you
              es: Invitarlo a subir contigo al desván
            move: stand-fast
            full:
              en: >-
                There are twelve. You carry him down from the seventh. “Ninety was easier,” he
                wheezes, and then: “Poor Dolma does them daily. And she always knows when to be
                up there! She bars the door a good hour before it rings. Such holiness.”
              es: >-
                Son doce escalones. Lo bajas en brazos desde el séptimo. «Los noventa fueron más
                fáciles», jadea, y luego: «La pobre Dolma los sube a diario. ¡Y siempre sabe cuándo
                estar arriba! Atranca la puerta una hora antes de que suene. Qué santidad».
            partial:
              read:
                en: >-
                  On the seventh step he folds up, on top of you. While you both lie there he
                  talks about Dolma. So holy! On ringing nights she always bars herself in beforehand,
                  as though the bell had told her.
                es: >-
                  En el séptimo escalón se desploma, encima de ti. Mientras siguen ahí tirados,
                  habla de Dolma. ¡Tan santa! Las noches en que hay toque siempre se encierra
                  desde antes, como si la campana le avisara.
              tag: {en: Wrenched back, es: Espalda torcida}
            miss:
              read:
                en: >-
                  He gets to the top on pure stubbornness, and it takes four villagers to bring
                  him down. They leave with a low opinion of the inquiry. “Dolma would laugh,”
                  he gasps. “She is always up her stairs before it rings. Always before.”
                es: >-
                  Llega arriba de pura terquedad, y hacen falta cuatro aldeanos para bajarlo.
                  Se van con muy mala opinión de la pesquisa. «Dolma se reiría», resuella. «Ella
                  siempre sube antes de que suene. Siempre antes».
              plot: plot-home
            unless: [study searched]
            then:
              - read:
                  en: >-
                    He opens the Book of Ringings, to show you what he has disgraced. It goes
                    back two hundred years. Tonight's line is still blank, and he has wiped his
                    brush so often that it is nearly bald.
                  es: >-
                    Abre el Libro de los Toques, para que veas lo que ha deshonrado. Abarca doscientos
                    años. El renglón de esta noche sigue en blanco, y ha limpiado tantas veces
                    el pincel que ya casi no tiene pelo.
                hands_out: handout-book
              - remember: [study searched]
          - id: study-desk
            try:
              en: Read what is on his desk, upside down
              es: Leer al revés lo que hay en su escritorio
            move: observe-carefully
            full:
              read:
                en: >-
                  It is the gatekeeper's report. The gate opened once tonight, to let the village
                  in, and nobody on the road met anybody coming down. Across it the Abbot has
                  written, “Then where?” and blotted it.
                es: >-
                  Es el informe del portero. El portón se abrió una sola vez esta noche, para
                  que entrara la aldea, y en el camino nadie se cruzó con nadie. Encima, el abad
                  escribió «¿Y entonces dónde?», y lo tachó.
              remember: [gate shut]
            partial:
              read:
                en: >-
                  He turns it round for you, which is worse than being scolded. It is the gatekeeper's
                  report: nobody has gone out since Dolma came in from the slope at noon, and
                  the villagers met no one on the road.
                es: >-
                  Él le da vuelta para que leas mejor, lo cual es peor que un regaño. Es el informe
                  del portero: nadie ha salido desde que Dolma volvió de la ladera a mediodía,
                  y los aldeanos no se cruzaron con nadie.
              remember: [gate shut]
              place_tag: {en: An awkward silence, es: Un silencio incómodo}
            miss:
              read:
                en: >-
                  You lean too far, and the teapot goes over. Drying the papers, one by one over
                  a candle, takes an age. The last is from the gatekeeper. Nobody has gone out
                  tonight, it says, by road or by slope.
                es: >-
                  Te inclinas de más y vuelcas la tetera. Secar los papeles uno por uno sobre
                  una vela lleva una eternidad. El último es del portero. Dice que esta noche
                  no salió nadie, ni al camino ni a la ladera.
              remember: [gate shut]
              clock: clock-frost
            unless: [study searched]
            then:
              - read:
                  en: >-
                    He opens the Book of Ringings, to show you what he has disgraced. It goes
                    back two hundred years. Tonight's line is still blank, and he has wiped his
                    brush so often that it is nearly bald.
                  es: >-
                    Abre el Libro de los Toques, para que veas lo que ha deshonrado. Abarca doscientos
                    años. El renglón de esta noche sigue en blanco, y ha limpiado tantas veces
                    el pincel que ya casi no tiene pelo.
                hands_out: handout-book
              - remember: [study searched]
          - id: study-pick
            try:
              en: Borrow the letter from his sleeve
              es: Tomar prestada la carta que lleva en la manga
            move: light-fingers
            when: [pc-tick]
            target: npc-abbot
            full:
              read:
                en: >-
                  Out, read and back before the tea is poured. It is from the gatekeeper: nobody
                  has left tonight, by road or by slope. So much for going off in disgust. You
                  do admire a man who lies with the proof up his sleeve.
                es: >-
                  La sacas, la lees y la devuelves antes de que termine de servir. Es del portero:
                  esta noche no salió nadie, ni al camino ni a la ladera. Conque se fue indignada.
                  Hay que admirar a quien miente con la prueba en la manga.
              remember: [gate shut]
            partial:
              read:
                en: >-
                  It is from the gatekeeper: nobody has left tonight. His prayer beads came out
                  with it, and there is no good moment to put them back. They click whenever you
                  move.
                es: >-
                  Es del portero: esta noche no salió nadie. Con la carta se vino su rosario,
                  y no encuentras el momento de devolverlo. Suena cada vez que te mueves.
              remember: [gate shut]
              tag: {en: Clicking with beads, es: Suena a rosario}
            miss:
              read:
                en: >-
                  He finds your hand in his sleeve, supposes that it is cold, and holds it for
                  an hour. Then he reads you the letter himself. The gatekeeper says that nobody
                  has left tonight.
                es: >-
                  Encuentra tu mano en su manga, supone que la tienes fría y te la sostiene una
                  hora. Luego él mismo te lee la carta. El portero dice que esta noche no salió
                  nadie.
              remember: [gate shut]
              clock: clock-frost
            unless: [study searched]
            then:
              - read:
                  en: >-
                    He opens the Book of Ringings, to show you what he has disgraced. It goes
                    back two hundred years. Tonight's line is still blank, and he has wiped his
                    brush so often that it is nearly bald.
                  es: >-
                    Abre el Libro de los Toques, para que veas lo que ha deshonrado. Abarca doscientos
                    años. El renglón de esta noche sigue en blanco, y ha limpiado tantas veces
                    el pincel que ya casi no tiene pelo.
                hands_out: handout-book
              - remember: [study searched]
          - id: study-write
            try:
              en: Ask him to write his confession in the Book
              es: Pedirle que escriba su confesión en el Libro
            move: speak-honorably
            target: npc-abbot
            full:
              read:
                en: >-
                  The brush hangs over the page until a drop falls. “There is not one false word
                  in this book,” he says. “How did you know that I couldn't?” He looks ten years
                  younger for being caught.
                es: >-
                  El pincel flota sobre la página hasta que cae una gota. «En este libro no hay
                  una sola palabra falsa», dice. «¿Cómo supiste que no podría?». Descubierto,
                  parece diez años más joven.
              respect: npc-abbot
              remember: [Abbot's friend]
            partial:
              read:
                en: >-
                  He gets as far as “I”. Then he lays down the brush, and asks whether you have
                  ever been trusted by two hundred people. It takes him a whole candle to tell
                  you what it weighs.
                es: >-
                  Llega hasta «Yo». Deja el pincel y te pregunta si alguna vez han confiado en
                  ti doscientas personas. Se le va una vela entera en explicarte cuánto pesa eso.
              clock: clock-frost
            miss:
              read:
                en: >-
                  He writes it beautifully, on a loose sheet, and sends a monk to read it out in
                  the dining hall. He could not put it in the Book. Only when the monk has gone
                  does he lay his head on the desk.
                es: >-
                  La escribe con letra preciosa, en una hoja suelta, y manda a un monje a leerla
                  en el comedor. En el Libro no pudo. Solo cuando el monje se ha ido apoya la
                  cabeza en el escritorio.
              plot: plot-home
            when: [study searched]
            unless: [Abbot's lie]
            then:
              - read:
                  en: >-
                    I was at my prayers, with my eyes shut. I think that the bell has made a mistake,
                    and if it can be wrong once, next time they will stop to finish their soup.
                    They can get another abbot. I supposed that Dolma had crept away for shame,
                    but I did not see her go.
                  es: >-
                    Yo estaba rezando, con los ojos cerrados. Creo que la campana se equivocó,
                    y si puede fallar una vez, la próxima se quedarán a terminar la sopa. Abades
                    hay muchos. Supuse que Dolma se había ido de pura vergüenza, pero no la vi
                    irse.
                by: npc-abbot
              - remember: [Abbot's lie]
          - id: study-threat
            try:
              en: Threaten to tell the village that the bell was wrong
              es: Amenazar con decirle a la aldea que la campana falló
            move: act-dishonorably
            target: npc-abbot
            full:
              en: >-
                “No!” It is the first time that he has raised his voice in thirty years, and snow
                slides off the sill. He hears what he has given away, and sits slowly down again.
              es: >-
                «¡No!». Es la primera vez en treinta años que alza la voz, y la nieve resbala
                del alféizar. Se da cuenta de lo que acaba de delatar, y vuelve a sentarse despacio.
            partial:
              read:
                en: >-
                  He goes down on his knees to you, one joint at a time. You had meant to frighten
                  him a little. You would give a good deal, now, to have him get up.
                es: >-
                  Se arrodilla ante ti, articulación por articulación. Solo querías asustarlo
                  un poco. Ahora darías cualquier cosa por que se levantara.
              tag: {en: Ashamed, es: Con vergüenza}
            miss:
              read:
                en: >-
                  You say it louder than you meant to, and the passage is full of sleeping villagers.
                  “The bell was wrong” goes away down the stairs from mouth to mouth. The Abbot
                  shuts his eyes.
                es: >-
                  Lo dices más fuerte de lo que querías, y el pasillo está lleno de aldeanos acostados.
                  «La campana falló» baja la escalera de boca en boca. El abad cierra los ojos.
              plot: plot-home
            when: [study searched]
            unless: [Abbot's lie]
            then:
              - read:
                  en: >-
                    I was at my prayers, with my eyes shut. I think that the bell has made a mistake,
                    and if it can be wrong once, next time they will stop to finish their soup.
                    They can get another abbot. I supposed that Dolma had crept away for shame,
                    but I did not see her go.
                  es: >-
                    Yo estaba rezando, con los ojos cerrados. Creo que la campana se equivocó,
                    y si puede fallar una vez, la próxima se quedarán a terminar la sopa. Abades
                    hay muchos. Supuse que Dolma se había ido de pura vergüenza, pero no la vi
                    irse.
                by: npc-abbot
              - remember: [Abbot's lie]
        asks:
          - id: study-belief
            by: npc-abbot
            when: [Abbot's lie]
            read:
              en: >-
                Tell me, since you have travelled. What did you once believe, that you were sorry
                to lose?
              es: Dime, tú que has viajado. ¿En qué creías antes, que te dolió dejar de creer?
            examples:
              - en: That the moon followed me home
                es: Que la luna me seguía hasta casa
              - en: That my father was afraid of nothing
                es: Que mi padre no le temía a nada
              - {en: That grown-ups had a plan, es: Que los mayores tenían un plan}
        stalls:
          - read:
              en: >-
                “She is always so tired after a ringing,” the Abbot says fondly. “Cobwebs in her
                hair, and cannot hear a word for days. Prayer is hard work.”
              es: >-
                «Siempre queda agotada después de un toque», dice el abad con cariño. «Con telarañas
                en el pelo, y pasa días sin oír nada. Rezar cansa mucho».
            id: study-stall
        leads_to:
          - to: foundry
            unless: [study searched]
          - to: cell
            unless: [study searched]
          - to: tower
            unless: [study searched]
          - to: foundry
            when: [Abbot's lie]
          - to: cell
            when: [Abbot's lie]
          - to: tower
            when: [Abbot's lie]
          - to: gatehouse
            when: [Abbot's lie, tower]
      - id: cell
        name: {en: The keeper's room, es: El cuarto de la campanera}
        way_in:
          en: Hear Pim, in the keeper's room
          es: Escuchar a Pim, en el cuarto de la campanera
        art: {drawn: strokes-room}
        here: [npc-pim]
        aim:
          en: >-
            Show that Dolma expected the avalanche and meant to come back. Pim is the only witness.
          es: Muestra que Dolma esperaba el alud y pensaba volver. Pim es el único testigo.
        secret:
          en: Pim saw the bell drop, and does not know what he saw.
          es: Pim vio caer la campana, y no sabe lo que vio.
        read:
          - read:
              en: >-
                They have shut Pim in the keeper's room, to think about what he has done. He is
                sitting on her bed with his bundle already tied. “Is it you that sends me away?”
                he asks. “I did it on purpose. I'm not even sorry. I'd probably do it again.”
              es: >-
                Encerraron a Pim en el cuarto de la campanera, para que piense en lo que hizo.
                Está sentado en la cama, con su atado ya listo. «¿Eres tú quien me expulsa?»,
                pregunta. «Lo hice a propósito. Ni siquiera me arrepiento. Seguro lo volvería
                a hacer».
            clock: clock-frost
        moments:
          - read:
              en: >-
                Pim is sitting rather carefully. You lift him by the collar, and under him is an
                almanac, open at today. “I wasn't reading it,” he says. “I can't do her writing.”
              es: >-
                Pim está sentado con demasiado cuidado. Lo levantas por el cuello del hábito, y
                debajo hay un almanaque abierto en el día de hoy. «No lo estaba leyendo», dice.
                «No le entiendo la letra».
            advice:
              en: Give them this clue, whatever they try.
              es: Dales esta pista, intenten lo que intenten.
            hands_out: handout-diary
            remember: [room searched]
            unless: [handout-diary]
          - read:
              en: >-
                I only said it to get sent home. I was on the wall, running away. I saw her lamp
                go up the tower, and then it went down low, and I couldn't see it. There wasn't
                anybody by the bell. It rang, and it sort of curtsied. She didn't really fly. Is
                she all right?
              es: >-
                Solo lo dije para que me mandaran a casa. Yo estaba en el muro, escapándome. Vi
                su farol subir por la torre, y luego bajó, bajito, y ya no lo vi. No había nadie
                junto a la campana. Sonó, y como que hizo una reverencia. No es cierto que voló.
                ¿Estará bien?
            by: npc-pim
            advice:
              en: When they catch the lie, or show kindness.
              es: Cuando descubran la mentira, o muestren bondad.
            remember: [Pim's lie]
            when: [room searched]
            unless: [Pim's lie]
        close_look:
          en: >-
            Her boots and snowshoes are under the bed. Her tea is laid out, ready for afterwards.
          es: >-
            Sus botas y sus raquetas de nieve están bajo la cama. Dejó el té preparado, para después.
        observe:
          advantage:
            en: Tell him that he might be forgiven.
            es: Dile que quizá lo perdonen.
          appearance:
            en: No guilty child was ever so cheerful.
            es: Nunca hubo un culpable tan contento.
          next:
            en: He will cry, when he remembers Dolma.
            es: Llorará cuando se acuerde de Dolma.
          danger:
            en: He would try the pass alone.
            es: Es capaz de intentar cruzar el paso solo.
          control:
            en: Dolma. Even her room tells you to wipe your feet.
            es: Dolma. Hasta su cuarto te manda limpiarte los pies.
        questions:
          - id: cell-q-pack
            ask: {en: 'Did she pack anything?', es: '¿Empacó algo?'}
            answer:
              en: No. Her savings are in the teapot, and she has put beans to soak for tomorrow.
              es: No. Sus ahorros están en la tetera, y dejó frijoles en remojo para mañana.
          - id: cell-q-deaf
            ask: {en: 'Was she always deaf?', es: '¿Siempre fue sorda?'}
            answer:
              en: >-
                No. It came with the post. Every keeper has gone deaf, though the monks who hear
                the same bell do not.
              es: >-
                No. Le vino con el cargo. Todas las campaneras se han quedado sordas, aunque a
                los monjes que oyen la misma campana no les pasa.
        approaches:
          - id: cell-search
            try:
              en: Look for what is missing from the room
              es: Buscar qué falta en el cuarto
            move: observe-carefully
            full:
              read:
                en: >-
                  Boots and snowshoes are both under the bed, so she went out in clogs. On the
                  wall, forty years of lamp smoke have drawn round each thing she owns. One outline
                  is empty. It is the shape of a mallet, with the handle sawn short.
                es: >-
                  Las botas y las raquetas están bajo la cama, así que salió en zuecos. En la
                  pared, cuarenta años de humo han dibujado el contorno de cada cosa suya. Hay
                  uno vacío. Tiene forma de mazo, con el mango recortado.
              remember: [boots]
            partial:
              read:
                en: >-
                  You reach under the bed and find her boots, her snowshoes and her mousetrap.
                  “She only took her clogs,” says Pim, working it off your finger. “And her mallet.
                  It's for walnuts, she says. We don't have walnuts.”
                es: >-
                  Metes la mano bajo la cama y encuentras sus botas, sus raquetas y su ratonera.
                  «Solo se llevó los zuecos», dice Pim mientras te la quita del dedo. «Y el mazo.
                  Dice que es para las nueces. Aquí no hay nueces».
              remember: [boots]
              place_tag: {en: Turned upside down, es: Todo patas arriba}
            miss:
              read:
                en: >-
                  Pim helps. He shows you every spoon, and tells you its history. It is a long
                  time before he mentions that her boots are still here, and that you have been
                  sitting on her snowshoes.
                es: >-
                  Pim ayuda. Te muestra cada cuchara y te cuenta su historia. Tarda muchísimo
                  en mencionar que las botas siguen ahí, y que llevas todo el rato sobre sus raquetas
                  de nieve.
              remember: [boots]
              clock: clock-frost
            unless: [room searched]
            then:
              - read:
                  en: >-
                    Pim is sitting rather carefully. You lift him by the collar, and under him
                    is an almanac, open at today. “I wasn't reading it,” he says. “I can't do
                    her writing.”
                  es: >-
                    Pim está sentado con demasiado cuidado. Lo levantas por el cuello del hábito,
                    y debajo hay un almanaque abierto en el día de hoy. «No lo estaba leyendo»,
                    dice. «No le entiendo la letra».
                hands_out: handout-diary
              - remember: [room searched]
          - id: cell-sling
            try:
              en: Challenge him to hit the wardrobe with his sling
              es: Retarlo a darle al ropero con su honda
            move: stand-fast
            full:
              en: >-
                You stand beside the wardrobe without blinking. The pebble goes backward, and
                knocks down the mending basket. Out roll Dolma's trousers, patched six deep at
                the knee. “And her hats wear out on top,” says Pim. “She's always bumping her
                head on something.”
              es: >-
                Te paras junto al ropero sin pestañear. La piedra sale hacia atrás y tumba el
                costurero. Caen los pantalones de Dolma, con seis parches en cada rodilla. «Y
                los gorros se le gastan por arriba», dice Pim. «Siempre anda dándose con algo
                en la cabeza».
            partial:
              read:
                en: >-
                  He misses the wardrobe, but he does hit you. Horrified, he binds your head with
                  the first thing in the mending basket. It is one of Dolma's knee pads, worn
                  through, and stained green with old bronze.
                es: >-
                  Al ropero no le da, pero a ti sí. Espantado, te venda la cabeza con lo primero
                  que encuentra en el costurero. Es una rodillera de Dolma, muy gastada y con
                  manchas verdes de bronce viejo.
              tag: {en: Lump on the brow, es: Un chichón en la frente}
            miss:
              read:
                en: >-
                  The pebble leaves by the window, and a goat screams. While its owner shouts,
                  you and Pim stuff the hole with Dolma's spare trousers. They are patched six
                  deep at the knee, like those of a baby who crawls.
                es: >-
                  La piedra sale por la ventana, y una cabra chilla. Mientras el dueño grita,
                  Pim y tú tapan el agujero con los otros pantalones de Dolma. Tienen seis parches
                  en cada rodilla, como los de un bebé que gatea.
              plot: plot-home
            unless: [room searched]
            then:
              - read:
                  en: >-
                    Pim is sitting rather carefully. You lift him by the collar, and under him
                    is an almanac, open at today. “I wasn't reading it,” he says. “I can't do
                    her writing.”
                  es: >-
                    Pim está sentado con demasiado cuidado. Lo levantas por el cuello del hábito,
                    y debajo hay un almanaque abierto en el día de hoy. «No lo estaba leyendo»,
                    dice. «No le entiendo la letra».
                hands_out: handout-diary
              - remember: [room searched]
          - id: cell-jars
            try:
              en: Puzzle out the jars of snow on her sill
              es: Descifrar los frascos de nieve del alféizar
            move: meditate
            full:
              en: >-
                Each holds a slice of the slope, cut like cake. You tilt today's, very slowly.
                For a long while nothing happens. Then the lamp's warmth reaches the glass, and
                the whole top slides off in one piece.
              es: >-
                Cada uno guarda una tajada de la ladera, cortada como un pastel. Inclinas el de
                hoy, muy despacio. Durante un buen rato no pasa nada. Luego el calor de la lámpara
                llega al vidrio, y toda la parte de arriba resbala de una pieza.
            partial:
              read:
                en: >-
                  Each holds a slice of the slope. You cup today's in your hands until they are
                  numb, and the moment it warms, the top slides off in one piece. “She does that,”
                  says Pim. “Then she says a bad word and goes to pray.”
                es: >-
                  Cada uno guarda una tajada de la ladera. Sostienes el de hoy hasta no sentir
                  las manos, y apenas se entibia, la parte de arriba resbala de una pieza. «Ella
                  hace eso», dice Pim. «Luego dice una palabrota y se va a rezar».
              tag: {en: Numb hands, es: Manos entumecidas}
            miss:
              read:
                en: >-
                  You stare at snow for an hour, and it stays snow. At last you set the lamp down
                  beside today's jar, to rub your eyes. Behind you, with a small sigh, the top
                  half slides off onto the floor.
                es: >-
                  Miras la nieve una hora, y sigue siendo nieve. Al final dejas la lámpara junto
                  al frasco de hoy para frotarte los ojos. A tu espalda, con un suspirito, la
                  mitad de arriba resbala y cae al piso.
              clock: clock-frost
            unless: [room searched]
            then:
              - read:
                  en: >-
                    Pim is sitting rather carefully. You lift him by the collar, and under him
                    is an almanac, open at today. “I wasn't reading it,” he says. “I can't do
                    her writing.”
                  es: >-
                    Pim está sentado con demasiado cuidado. Lo levantas por el cuello del hábito,
                    y debajo hay un almanaque abierto en el día de hoy. «No lo estaba leyendo»,
                    dice. «No le entiendo la letra».
                hands_out: handout-diary
              - remember: [room searched]
          - id: cell-taste
            try:
              en: Taste the snow that she keeps in jars
              es: Probar la nieve que guarda en frascos
            move: what-the-river-saw
            when: [pc-nilu]
            full:
              en: >-
                It was sea once, and is pleased to meet you. It has been lying on a sheet of ice,
                with six feet of its family on top, all holding their breath. They are only waiting
                for the sun.
              es: >-
                Alguna vez fue mar, y se alegra de verte. Ha estado acostada sobre una lámina
                de hielo, con dos metros de parientes encima, todos conteniendo el aliento. Solo
                esperan al sol.
            partial:
              read:
                en: >-
                  It tastes of being about to fall. The feeling goes down into your knees and
                  stays there. All that holds the slope up tonight is the cold.
                es: >-
                  Sabe a estar a punto de caer. La sensación te baja a las rodillas y ahí se queda.
                  Esta noche, lo único que sostiene la ladera es el frío.
              tag: {en: Dizzy, es: Con vértigo}
            miss:
              read:
                en: >-
                  Your tongue sticks to the jar. By the time Pim has warmed some water, the snow
                  has told you over and over that it is slipping.
                es: >-
                  Se te pega la lengua al frasco. Para cuando Pim entibia un poco de agua, la
                  nieve ya te ha dicho mil veces que se está resbalando.
              clock: clock-frost
            unless: [room searched]
            then:
              - read:
                  en: >-
                    Pim is sitting rather carefully. You lift him by the collar, and under him
                    is an almanac, open at today. “I wasn't reading it,” he says. “I can't do
                    her writing.”
                  es: >-
                    Pim está sentado con demasiado cuidado. Lo levantas por el cuello del hábito,
                    y debajo hay un almanaque abierto en el día de hoy. «No lo estaba leyendo»,
                    dice. «No le entiendo la letra».
                hands_out: handout-diary
              - remember: [room searched]
          - id: cell-pardon
            try:
              en: Threaten to have him forgiven
              es: Amenazarlo con conseguir que lo perdonen
            move: act-dishonorably
            target: npc-pim
            full:
              en: >-
                You describe it without mercy: a kind word from the Abbot, extra dumplings, a
                place here for life. “You can't!” says Pim. “It's the RULE! Ring it falsely and
                you're sent home!” Then he hears himself.
              es: >-
                Se lo describes sin piedad: una palabra amable del abad, doble ración, un lugar
                aquí de por vida. «¡No se vale!», dice Pim. «¡Es la REGLA! ¡Al que la toca en
                falso lo mandan a casa!». Y entonces se oye.
            partial:
              read:
                en: >-
                  He smashes Dolma's cup, so as to be past forgiving. Then he looks at the pieces,
                  and his chin goes. It turns out that he has been trying to get sent home since
                  autumn, and everyone keeps being nice about it.
                es: >-
                  Estrella la taza de Dolma, para que ya no tenga perdón. Luego mira los pedazos
                  y le tiembla la barbilla. Resulta que desde el otoño intenta que lo manden a
                  casa, y todos insisten en ser comprensivos.
              place_tag: {en: Broken crockery, es: Loza rota}
            miss:
              read:
                en: >-
                  He is out of the window before you have finished. You find him an hour later,
                  waist-deep under the wall, setting out for home. He talks on the way back, into
                  your neck.
                es: >-
                  Sale por la ventana antes de que termines. Lo encuentras una hora después junto
                  al muro, con la nieve a la cintura, camino de su casa. Habla a la vuelta, con
                  la cara hundida en tu cuello.
              clock: clock-frost
            when: [room searched]
            unless: [Pim's lie]
            then:
              - read:
                  en: >-
                    I only said it to get sent home. I was on the wall, running away. I saw her
                    lamp go up the tower, and then it went down low, and I couldn't see it. There
                    wasn't anybody by the bell. It rang, and it sort of curtsied. She didn't really
                    fly. Is she all right?
                  es: >-
                    Solo lo dije para que me mandaran a casa. Yo estaba en el muro, escapándome.
                    Vi su farol subir por la torre, y luego bajó, bajito, y ya no lo vi. No había
                    nadie junto a la campana. Sonó, y como que hizo una reverencia. No es cierto
                    que voló. ¿Estará bien?
                by: npc-pim
              - remember: [Pim's lie]
          - id: cell-bundle
            try:
              en: Ask what is in the bundle
              es: Preguntarle qué lleva en el atado
            move: speak-honorably
            target: npc-pim
            full:
              read:
                en: >-
                  He lays it out for you: nine days of saved crusts, and a bell the size of a
                  plum, which he cast for his mother. She mends nets, a month's walk away. “I'm
                  forgetting her voice,” he says. “And I never forget a sound.”
                es: >-
                  Te lo muestra todo: los mendrugos de nueve días y una campana del tamaño de
                  una ciruela, que fundió para su madre. Ella remienda redes a un mes de camino.
                  «Se me está olvidando su voz», dice. «Y a mí nunca se me olvida un sonido».
              respect: npc-pim
            partial:
              read:
                en: >-
                  Crusts, and a present for his mother. He will tell you the rest if he can wear
                  your coat, since he is wet to the knees. It comes out from somewhere deep inside
                  the collar.
                es: >-
                  Mendrugos, y un regalo para su madre. Te contará lo demás si le prestas tu abrigo,
                  porque está mojado hasta las rodillas. La voz le sale de muy adentro del cuello.
              tag: {en: No coat, es: Sin abrigo}
            miss:
              read:
                en: >-
                  “Nothing,” he says, and then howls for his mother so loudly that every mother
                  in the dining hall sits up. They think it high time that all children were home
                  in bed. He tells you between hiccups.
                es: >-
                  «Nada», dice, y se pone a llamar a su mamá con tales alaridos que todas las
                  madres del comedor se incorporan. Opinan que ya es hora de que los niños estén
                  en su casa. Te lo cuenta entre hipos.
              plot: plot-home
            when: [room searched]
            unless: [Pim's lie]
            then:
              - read:
                  en: >-
                    I only said it to get sent home. I was on the wall, running away. I saw her
                    lamp go up the tower, and then it went down low, and I couldn't see it. There
                    wasn't anybody by the bell. It rang, and it sort of curtsied. She didn't really
                    fly. Is she all right?
                  es: >-
                    Solo lo dije para que me mandaran a casa. Yo estaba en el muro, escapándome.
                    Vi su farol subir por la torre, y luego bajó, bajito, y ya no lo vi. No había
                    nadie junto a la campana. Sonó, y como que hizo una reverencia. No es cierto
                    que voló. ¿Estará bien?
                by: npc-pim
              - remember: [Pim's lie]
          - id: cell-swear
            try: {en: Swear to see Pim home, es: Jurar que llevarás a Pim a su casa}
            when: [Pim's lie]
            then:
              - read:
                  en: >-
                    He makes you say it twice, and listens with his head on one side, as he would
                    to a new bell. “That's in tune,” he decides. He gives you one of his crusts.
                  es: >-
                    Te hace decirlo dos veces y escucha con la cabeza ladeada, como si fueras
                    una campana nueva. «Está afinado», decide. Te regala uno de sus mendrugos.
                oath:
                  to: npc-pim
                  text:
                    en: I will see you home to your mother.
                    es: Te llevaré a casa con tu madre.
                remember: [promised Pim]
        asks:
          - id: cell-sound
            by: npc-pim
            when: [Pim's lie]
            read: {en: 'What does your home sound like?', es: '¿A qué suena tu casa?'}
            examples:
              - {en: Rain on a thin roof, es: A lluvia sobre un techo delgado}
              - en: Six people arguing about dinner
                es: A seis personas discutiendo por la cena
              - {en: A gate that nobody ever oils, es: A una reja que nadie aceita}
        stalls:
          - read:
              en: >-
                Pim tilts his head. “It sounded wrong before it stopped, too. It always sounds
                a bit wrong. Like it's being hit from the other side.”
              es: >-
                Pim ladea la cabeza. «Ya sonaba raro antes de cortarse. Siempre suena un poco
                raro. Como si le pegaran por el otro lado».
            id: cell-stall
        leads_to:
          - to: foundry
            unless: [room searched]
          - to: study
            unless: [room searched]
          - to: tower
            unless: [room searched]
          - to: foundry
            when: [Pim's lie]
          - to: study
            when: [Pim's lie]
          - to: tower
            when: [Pim's lie]
          - to: gatehouse
            when: [Pim's lie, tower]
      - id: tower
        name: {en: Ninety steps, es: Noventa escalones}
        way_in: {en: Climb the tower, es: Subir a la torre}
        place: place-tower
        art: {drawn: strokes-belfry}
        here: [npc-cat]
        aim:
          en: >-
            Let them stand beside the answer. If they dig at the bell or speak to it, they have
            solved it: send for the three, and go to the last scene.
          es: >-
            Déjalos junto a la respuesta. Si cavan al pie de la campana o le hablan, ya lo resolvieron:
            haz venir a los tres y pasa a la última escena.
        secret:
          en: >-
            The bell stands on the floor, and Dolma is under it. She can feel their footsteps.
            She is holding her breath.
          es: >-
            La campana está apoyada en el piso, y Dolma, debajo. Siente sus pasos y contiene el
            aliento.
        read:
          - read:
              en: >-
                You step over the splintered door and climb. At the top, wind pours through four
                arches, and it has heaped snow waist-high round Old Patience. The bell goes up
                into the dark, furred with frost. There is no cupboard here, and no corner.
                Beyond the arches lie the monastery's roofs, a long way down.
              es: >-
                Pasas sobre la puerta astillada y subes. Arriba, el viento entra por cuatro arcos
                y ha amontonado nieve hasta la cintura alrededor de la Vieja Paciencia. La
                campana se pierde en lo oscuro, cubierta de escarcha. No hay un armario ni un
                rincón. Tras los arcos, muy abajo, se ven los tejados del monasterio.
            clock: clock-frost
        moments:
          - read:
              en: >-
                You make a list, with stiff fingers. The last thing on it is the keeper's cat,
                Clapper, who is sitting on the drift with his back to you. The door has been open
                for hours, and there is a fire downstairs.
              es: >-
                Haces una lista, con los dedos tiesos. Lo último que anotas es Badajo, el gato de
                la campanera, sentado en la nieve de espaldas a ti. La puerta lleva horas
                abierta, y abajo hay fuego.
            advice:
              en: Give them this clue, whatever they try.
              es: Dales esta pista, intenten lo que intenten.
            hands_out: handout-tower
            remember: [tower searched]
            unless: [handout-tower]
          - read:
              en: >-
                You push your arm into the drift, feeling for the gap under the bell. There is
                none. You lean out of an arch and shout for crowbars, and the sky is grey before
                Hua has hauled her gear to the top.
              es: >-
                Hundes el brazo en la nieve, buscando el hueco bajo la campana. No lo hay. Te
                asomas por un arco y pides palancas a gritos, y el cielo ya está gris cuando Hua
                termina de subir su equipo.
            advice:
              en: Only if they dig at the bell, or speak to it.
              es: Solo si cavan junto a la campana, o le hablan.
            to: sunrise
        close_look:
          en: In this wind, a hanging bell ought to hum.
          es: Con este viento, una campana colgada debería zumbar.
        observe:
          advantage: {en: Believe the cat., es: Hazle caso al gato.}
          appearance:
            en: The drift. It hides more than the floor.
            es: La nieve amontonada. Tapa algo más que el piso.
          next:
            en: The cold will get worse until sunrise.
            es: El frío irá a peor hasta que salga el sol.
          danger:
            en: Someone is running out of time.
            es: A alguien se le acaba el tiempo.
          control: {en: Whoever barred the door., es: Quien atrancó la puerta.}
        questions:
          - id: tower-q-string
            ask:
              en: Could string have dropped the bar?
              es: ¿Se pudo poner la tranca con un cordel?
            answer:
              en: No. It takes both arms to lift, and the door fits too tightly for a thread.
              es: >-
                No. Hacen falta los dos brazos para alzarla, y por la puerta no pasa ni un hilo.
          - id: tower-q-crack
            ask: {en: 'Is the bell cracked?', es: '¿La campana está rajada?'}
            answer:
              en: No. You walk all round it, and the frost lies on it without a seam.
              es: No. Le das toda la vuelta, y la escarcha la cubre sin una sola raya.
        approaches:
          - id: tower-climb
            try: {en: Climb into the rafters, es: Trepar a las vigas}
            move: move-with-intention
            full:
              en: >-
                You go up the wall in three steps, and hang by your knees. Nobody is hiding here.
                There is only the great iron hook, rusty all over except for one long, bright
                scrape. It is a good deal straighter than a hook should be.
              es: >-
                Subes el muro en tres zancadas y te cuelgas de las rodillas. Aquí no se esconde
                nadie. Solo está el gran gancho de hierro, todo oxidado salvo por un raspón largo
                y brillante. Es bastante más recto de lo que debería ser un gancho.
            partial:
              read:
                en: >-
                  The rafters are empty. You slip, and grab the great hook, and it swings with
                  you, which it should hardly be free to do. Its tip is bright and sharp, and
                  lays your palm open.
                es: >-
                  Las vigas están vacías. Resbalas, te agarras del gran gancho y el gancho se
                  mece contigo, con una soltura que no debería tener. La punta, brillante y afilada,
                  te abre la palma.
              tag: {en: Cut palm, es: Un corte en la palma}
            miss:
              read:
                en: >-
                  You get halfway, and come down in the drift with a rafter's worth of snow. It
                  takes a long while to find your lantern. You find something else as well: a
                  finger of iron, snapped from the tip of some huge hook. The break has no rust
                  on it.
                es: >-
                  Llegas a la mitad y caes, con toda la nieve de una viga encima. Tardas mucho
                  en encontrar tu farol. Encuentras también otra cosa: un dedo de hierro, desprendido
                  de la punta de algún gancho enorme. La rotura no tiene óxido.
              clock: clock-frost
            unless: [tower searched]
            then:
              - read:
                  en: >-
                    You make a list, with stiff fingers. The last thing on it is the keeper's
                    cat, Clapper, who is sitting on the drift with his back to you. The door has
                    been open for hours, and there is a fire downstairs.
                  es: >-
                    Haces una lista, con los dedos tiesos. Lo último que anotas es Badajo, el
                    gato de la campanera, sentado en la nieve de espaldas a ti. La puerta lleva
                    horas abierta, y abajo hay fuego.
                hands_out: handout-tower
              - remember: [tower searched]
          - id: tower-lean
            try:
              en: Lean out of each arch in turn
              es: Asomarte por cada uno de los arcos
            move: stand-fast
            full:
              en: >-
                The wind tries to take your head off. Below every arch the wall drops sheer, glazed
                with ice, to snow without a mark. No rope has rubbed these stones. Pulling yourself
                in, you notice that the wind makes your own buckle hum, and the bell not at all.
              es: >-
                El viento intenta arrancarte la cabeza. Bajo cada arco, el muro cae a plomo, vidriado
                de hielo, hasta una nieve sin marcas. Ninguna cuerda rozó estas piedras. Al volver
                adentro notas que el viento hace zumbar hasta tu hebilla, y a la campana no.
            partial:
              read:
                en: >-
                  Nobody has gone this way: the ice on the wall is whole, and the roofs below
                  are as smooth as milk. You look for so long that your eyelashes freeze together.
                es: >-
                  Por aquí no salió nadie: el hielo del muro está entero, y los tejados, lisos
                  como leche. Miras tanto rato que se te congelan las pestañas.
              clock: clock-frost
            miss:
              read:
                en: >-
                  The third sill is ice, and you finish the inspection upside down, hanging by
                  one foot, in view of the whole village. From there it is plain that nobody else
                  has touched this wall. You have left a mark on it like a cart crash.
                es: >-
                  El tercer alféizar es puro hielo, y terminas la inspección cabeza abajo, colgando
                  de un pie, a la vista de toda la aldea. Desde ahí queda claro que nadie más
                  tocó este muro. Tú has dejado una marca como de carreta volcada.
              plot: plot-home
            unless: [tower searched]
            then:
              - read:
                  en: >-
                    You make a list, with stiff fingers. The last thing on it is the keeper's
                    cat, Clapper, who is sitting on the drift with his back to you. The door has
                    been open for hours, and there is a fire downstairs.
                  es: >-
                    Haces una lista, con los dedos tiesos. Lo último que anotas es Badajo, el
                    gato de la campanera, sentado en la nieve de espaldas a ti. La puerta lleva
                    horas abierta, y abajo hay fuego.
                hands_out: handout-tower
              - remember: [tower searched]
          - id: tower-knock
            try:
              en: Knock on the floor, and ask who built this
              es: Golpear el piso y preguntar quién construyó esto
            move: who-built-this
            when: [pc-bakhit]
            full:
              en: >-
                Good work, for monks. No trapdoor, no hollow wall. But the roof beams are stretching
                like a porter who has put down his load, and the floor is complaining. It says
                that it was never meant to carry nine tons.
              es: >-
                Buen trabajo, para ser de monjes. Ni trampillas ni muros huecos. Pero las vigas
                se desperezan como un cargador que soltó el bulto, y el piso se queja. Dice que
                nadie lo hizo para aguantar nueve toneladas.
            partial:
              read:
                en: >-
                  No trapdoor, no hollow wall. The floor has a fresh crack, running out from under
                  the drift, and you skin your knuckles following it. Something very heavy was
                  put down here tonight, in a hurry.
                es: >-
                  Ni trampillas ni muros huecos. El piso tiene una grieta nueva, que sale de debajo
                  de la nieve, y te pelas los nudillos siguiéndola. Esta noche dejaron aquí algo
                  muy pesado, y de golpe.
              tag: {en: Skinned knuckles, es: Nudillos pelados}
            miss:
              read:
                en: >-
                  The stones have had a shock, and all talk at once. It takes an hour to calm
                  them. All that you can get out of them is that the roof used to do the carrying,
                  and it is not fair.
                es: >-
                  Las piedras se llevaron un susto y hablan todas a la vez. Tardas una hora en
                  calmarlas. Solo les sacas que antes el que cargaba era el techo, y que no hay
                  derecho.
              clock: clock-frost
            unless: [tower searched]
            then:
              - read:
                  en: >-
                    You make a list, with stiff fingers. The last thing on it is the keeper's
                    cat, Clapper, who is sitting on the drift with his back to you. The door has
                    been open for hours, and there is a fire downstairs.
                  es: >-
                    Haces una lista, con los dedos tiesos. Lo último que anotas es Badajo, el
                    gato de la campanera, sentado en la nieve de espaldas a ti. La puerta lleva
                    horas abierta, y abajo hay fuego.
                hands_out: handout-tower
              - remember: [tower searched]
          - id: tower-beam
            try:
              en: Examine the striking beam
              es: Examinar el tronco que golpea la campana
            move: observe-carefully
            full:
              en: >-
                It has been chained up since the first miracle, and rust has made the chain one
                piece. You sight along it. It should point at the lotus on the bell's side, which
                is where bells are struck. It points at a spot half a yard higher.
              es: >-
                Lleva encadenado desde el primer milagro, y el óxido hizo de la cadena una sola
                pieza. Miras a lo largo. Debería apuntar al loto del costado, que es donde se
                golpean las campanas. Apunta medio metro más arriba.
            partial:
              read:
                en: >-
                  You give it a shove, and only your shoulder moves. Nobody has swung this in
                  two hundred years. It is badly hung, too: it would strike well above the lotus
                  that marks the place.
                es: >-
                  Lo empujas, y lo único que se mueve es tu hombro. Nadie lo ha usado en doscientos
                  años. Además está mal colgado: golpearía muy por encima del loto que marca el
                  lugar.
              tag: {en: Jarred shoulder, es: Hombro resentido}
            miss:
              read:
                en: >-
                  Your sleeve freezes to its chain. While you pick it free, thread by thread,
                  you have leisure to wonder why such careful monks would aim their beam half
                  a yard above the mark on the bell.
                es: >-
                  La manga se te congela en la cadena. Mientras la sueltas hilo por hilo, te sobra
                  tiempo para preguntarte por qué unos monjes tan cuidadosos apuntarían el tronco
                  medio metro por encima de la marca de la campana.
              clock: clock-frost
            unless: [tower searched]
            then:
              - read:
                  en: >-
                    You make a list, with stiff fingers. The last thing on it is the keeper's
                    cat, Clapper, who is sitting on the drift with his back to you. The door has
                    been open for hours, and there is a fire downstairs.
                  es: >-
                    Haces una lista, con los dedos tiesos. Lo último que anotas es Badajo, el
                    gato de la campanera, sentado en la nieve de espaldas a ti. La puerta lleva
                    horas abierta, y abajo hay fuego.
                hands_out: handout-tower
              - remember: [tower searched]
          - id: tower-cat
            try:
              en: Coax the cat to come down with you
              es: Convencer al gato de que baje contigo
            move: speak-honorably
            target: npc-cat
            full:
              read:
                en: >-
                  He hears you out. Then he walks a little way round the drift, sits, and gives
                  one short, cross mew. You have known cats. It is the one they use at a shut
                  door.
                es: >-
                  Te escucha hasta el final. Luego camina un poco sobre la nieve, se sienta y
                  suelta un maullido corto y enojado. Tú conoces a los gatos. Es el que usan ante
                  una puerta cerrada.
              respect: npc-cat
            partial:
              read:
                en: >-
                  You get him as far as the stairs. He climbs over your face and goes back to
                  exactly the same spot, where he begins to purr, the way he would on somebody's
                  lap.
                es: >-
                  Logras llevarlo hasta la escalera. Te trepa por la cara, vuelve exactamente
                  al mismo sitio y se pone a ronronear, como si estuviera en un regazo.
              place_tag: {en: An offended cat, es: Un gato ofendido}
            miss:
              read:
                en: >-
                  You carry him down all ninety steps, and he beats you back to the top. You try
                  it twice more. He has never in his life, the cook calls up, been more than a
                  yard from that woman.
                es: >-
                  Lo bajas los noventa escalones, y llega arriba antes que tú. Lo intentas dos
                  veces más. Ese gato, te grita el cocinero desde abajo, no se ha alejado un metro
                  de esa mujer en toda su vida.
              clock: clock-frost
            when: [tower searched]
            unless: [tower done]
            then:
              - remember: [tower done]
          - id: tower-dark
            try:
              en: Put out your lantern, and keep still
              es: Apagar el farol y no moverte
            move: meditate
            full:
              en: >-
                The stars come up in the arches. Your breath rises in front of them in small clouds.
                So does the cat's. High up, over the crown of the bell, you could swear that you
                see a third.
              es: >-
                Las estrellas llenan los arcos. Tu aliento sube ante ellas en nubecitas. El del
                gato también. Muy arriba, sobre la corona de la campana, jurarías que ves otro
                más.
            partial:
              read:
                en: >-
                  The cold walks straight into your bones. But once your eyes have opened, there
                  is a spot of yellow on the rafters over the bell, as small as a coin. It trembles.
                  Then, as if it had heard you look, it goes out.
                es: >-
                  El frío se te mete hasta los huesos. Pero cuando los ojos se acostumbran, ves
                  en las vigas, sobre la campana, una mancha amarilla del tamaño de una moneda.
                  Tiembla. Y de pronto, como si te oyera mirar, se apaga.
              tag: {en: Chilled through, es: Frío hasta los huesos}
            miss:
              read:
                en: >-
                  You learn nothing, and cannot get the lantern lit again. You are feeling for
                  the stairs on hands and knees, much later, when you smell lamp oil, still warm.
                  Yours has been cold for an hour.
                es: >-
                  No descubres nada, y ya no logras encender el farol. Mucho después, mientras
                  buscas la escalera a gatas, hueles aceite de lámpara, todavía tibio. El tuyo
                  lleva una hora frío.
              clock: clock-frost
            when: [tower searched]
            unless: [tower done]
            then:
              - remember: [tower done]
          - id: tower-coals
            try:
              en: Fetch the cat a pan of hot coals
              es: Subirle un brasero al gato
            then:
              - read:
                  en: >-
                    Ninety steps down, and ninety up. The whole village watches you wait upon a
                    cat, and draws its own conclusions about the inquiry. You wedge the pan on
                    top of the drift, hard against the bronze, and heap it high. The frost begins
                    to run.
                  es: >-
                    Noventa escalones de bajada y noventa de subida. La aldea entera te ve
                    atender a un gato, y saca sus conclusiones sobre la investigación. Encajas el
                    brasero sobre la nieve, bien pegado al bronce, y lo colmas de brasas. La
                    escarcha empieza a gotear.
                remember: [left coals]
                plot: plot-home
            when: [tower searched]
            unless: [frostbitten]
        stalls:
          - read:
              en: >-
                Somebody sneezes. It is a small, muffled, echoing sneeze. The cat looks at you
                as if to say that it was him.
              es: >-
                Alguien estornuda. Es un estornudo pequeño, ahogado y con eco. El gato te mira
                como diciendo que fue él.
            id: tower-stall
        leads_to:
          - to: gatehouse
            unless: [tower searched]
          - to: gatehouse
            when: [tower done]
          - to: foundry
            when: [tower done]
          - to: study
            when: [tower done]
          - to: cell
            when: [tower done]
      - id: gatehouse
        name: {en: Two questions, es: Dos preguntas}
        way_in:
          en: Go to the gate, and give your answer
          es: Ir al portón a dar tu respuesta
        art: {drawn: strokes-gate}
        here: [npc-abbot, npc-hua, npc-pim]
        aim:
          en: >-
            Lay out the handouts and let the players argue. Take one answer to each question,
            with no dice. Only the right place leads to the last scene.
          es: >-
            Extiende los documentos y deja que discutan. Acepta una respuesta por pregunta, sin
            dados. Solo el lugar correcto lleva a la última escena.
        secret:
          en: >-
            Dolma rang it, and she is still in the tower, under the bell. If they say only “the
            tower”, ask where: a wrong guess costs her two fingers, unless they left her some
            warmth. With the wrong place, blaming one of the three sends the village home; any
            other answer keeps it here.
          es: >-
            La tocó Dolma, y sigue en la torre, bajo la campana. Si solo dicen «en la torre»,
            pregunta dónde: un error le cuesta dos dedos, salvo que le hayan dejado algo de
            calor. Si fallan el lugar, culpar a uno de los tres manda a la aldea a casa;
            cualquier otra respuesta la retiene.
        read:
          - en: >-
              The east is turning grey. In the gatehouse the three who confessed sit on one bench,
              in order of size. Beyond the door the village is stamping its feet. You go over
              it all once more, beginning with the bar, and the stroke that stopped short.
            es: >-
              El este empieza a ponerse gris. En la portería, los tres que confesaron están sentados
              en un banco, por orden de estatura. Tras la puerta, la aldea zapatea de frío. Lo
              repasas todo una vez más, empezando por la tranca y la campanada que se cortó.
          - read:
              en: One line of tracks in the yard, going in.
              es: En el patio, una sola hilera de huellas, de ida.
            when: [tracks]
          - read:
              en: A tower jolted so hard that its icicles fell.
              es: Una torre tan sacudida que perdió los carámbanos.
            when: [icicles]
            unless: [tracks]
          - read:
              en: A soup bowl that sang until you put it down.
              es: Un cuenco que cantó hasta que lo soltaste.
            when: [bowl]
          - read:
              en: A gatekeeper who let nobody out.
              es: Un portero que no vio salir a nadie.
            when: [gate shut]
          - read:
              en: Her boots and snowshoes, under her bed.
              es: Sus botas y sus raquetas, debajo de la cama.
            when: [boots]
          - read:
              en: >-
                Hua's slate: a mallet, climbing irons, earplugs, a hook and the key to a trunk.
              es: >-
                La pizarra de Hua: un mazo, garfios de escalar, tapones, un gancho y la llave de
                un baúl.
            when: [handout-slate]
          - read:
              en: >-
                The Abbot's book: the Hare, the Ox and the Dog, and how the keeper was each time.
              es: >-
                El libro del abad: la Liebre, el Buey y el Perro, y cómo estaba la campanera cada
                vez.
            when: [handout-book]
          - read:
              en: >-
                Her almanac: six feet of snow on ice, bad knees, and a sister in town.
              es: >-
                Su almanaque: dos metros de nieve sobre hielo, las rodillas malas y una hermana
                en la ciudad.
            when: [handout-diary]
          - read:
              en: 'Pim on the wall: a lamp that sank out of sight, and a bell that curtsied.'
              es: >-
                Pim en el muro: un farol que bajó hasta perderse de vista, y una campana que hizo
                una reverencia.
            when: [Pim's lie]
          - read:
              en: >-
                If it was one of us, I must tell them that it is safe to go home. And there is
                time to search one place before the cold finishes its work. Take as long as you
                need over what you have read and seen. First: who rang the bell?
              es: >-
                Si fue uno de nosotros, debo decirles que pueden volver a casa. Y solo hay tiempo
                de buscar en un lugar antes de que el frío termine su trabajo. Repasa con calma
                lo que leíste y lo que viste. Primero: ¿quién tocó la campana?
            by: npc-abbot
        close_look:
          en: All three have stopped looking guilty. They are only afraid for her.
          es: Ninguno de los tres tiene ya cara de culpable. Solo temen por ella.
        observe:
          advantage:
            en: Ask what would explain the door and the sound at once.
            es: Pregúntate qué explicaría a la vez la puerta y el sonido.
          appearance: {en: The word “vanished”., es: La palabra «desapareció».}
          next: {en: 'The sun, in half an hour.', es: 'El sol, dentro de media hora.'}
          danger:
            en: An answer that sends the village home.
            es: Una respuesta que mande a la aldea a casa.
          control: {en: You do., es: Tú.}
        questions:
          - id: gate-q-one
            ask:
              en: Does any confession explain the barred door?
              es: ¿Alguna confesión explica la puerta atrancada?
            answer:
              en: No. Whoever lifted that bar into place was on the inside of it.
              es: No. Quien puso esa tranca estaba del lado de adentro.
          - id: gate-q-spirit
            ask:
              en: Is a spirit behind this?
              es: ¿Hay un espíritu detrás de esto?
            answer:
              en: No. Everything tonight was done by hands, iron and weather.
              es: No. Todo lo de esta noche fue cosa de manos, hierro y mal tiempo.
        approaches:
          - id: gate-abbot
            try: {en: Say that the Abbot rang it, es: Decir que la tocó el abad}
            then:
              - read:
                  en: >-
                    He bows to you, with real gratitude, and lifts the beads of his office over
                    his head. A monk slips out to tell the village. You hear the news go across
                    the yard like wind through barley.
                  es: >-
                    Te hace una reverencia, con gratitud sincera, y se quita el rosario de su
                    cargo. Un monje sale a avisar a la aldea. Oyes la noticia cruzar el patio
                    como el viento por la cebada.
                remember: [blamed, blamed Abbot]
                plot: plot-home
              - read:
                  en: Now the question that I care about. Where is she?
                  es: Ahora, la pregunta que de verdad me importa. ¿Dónde está?
                by: npc-abbot
              - remember: [named a ringer]
            unless: [named a ringer]
          - id: gate-hua
            try: {en: Say that Hua rang it, es: Decir que la tocó Hua}
            then:
              - read:
                  en: >-
                    “Good,” says Hua, and picks up her bag. She does not look at Pim, so hard
                    that everybody else does. A monk slips out to tell the village that it was
                    a false alarm.
                  es: >-
                    «Bien», dice Hua, y levanta su bolsa. Se esfuerza tanto en no mirar a Pim
                    que todos los demás lo miran. Un monje sale a decirle a la aldea que fue una
                    falsa alarma.
                remember: [blamed, blamed Hua]
                plot: plot-home
              - read:
                  en: Now the question that I care about. Where is she?
                  es: Ahora, la pregunta que de verdad me importa. ¿Dónde está?
                by: npc-abbot
              - remember: [named a ringer]
            unless: [named a ringer]
          - id: gate-pim
            try: {en: Say that Pim rang it, es: Decir que la tocó Pim}
            then:
              - read:
                  en: >-
                    Pim's face lights up. Then he sees Hua's, and does not know what to do with
                    his own. A monk slips out to tell the village that it was only a boy with
                    a sling.
                  es: >-
                    A Pim se le ilumina la cara. Luego ve la de Hua, y ya no sabe qué hacer con
                    la suya. Un monje sale a decirle a la aldea que solo fue un niño con una honda.
                remember: [blamed, blamed Pim]
                plot: plot-home
              - read:
                  en: Now the question that I care about. Where is she?
                  es: Ahora, la pregunta que de verdad me importa. ¿Dónde está?
                by: npc-abbot
              - remember: [named a ringer]
            unless: [named a ringer]
          - id: gate-dolma
            try: {en: Say that Dolma rang it, es: Decir que la tocó Dolma}
            then:
              - read:
                  en: >-
                    “But nobody was beside it,” says the Abbot. “Nobody ever is.” Hua has gone
                    very still. “If Dolma rang it, she had a reason,” she says. “Keep that gate
                    shut as long as you can.”
                  es: >-
                    «Pero si no había nadie a su lado», dice el abad. «Nunca hay nadie». Hua se
                    ha quedado muy quieta. «Si la tocó Dolma, tendría sus motivos», dice. «Que
                    ese portón siga cerrado todo lo posible».
                remember: [named Dolma]
              - read:
                  en: Now the question that I care about. Where is she?
                  es: Ahora, la pregunta que de verdad me importa. ¿Dónde está?
                by: npc-abbot
              - remember: [named a ringer]
            unless: [named a ringer]
          - id: gate-itself
            try: {en: Say that it rang by itself, es: Decir que sonó sola}
            then:
              - read:
                  en: >-
                    The Abbot's eyes fill. He had not dared to hope that anybody still thought
                    so. “Then the snow is only late,” he says, “and I shall keep them here as
                    long as I can.”
                  es: >-
                    Al abad se le llenan los ojos de lágrimas. No se atrevía a esperar que alguien
                    lo creyera todavía. «Entonces el alud solo viene con retraso», dice, «y los
                    retendré aquí todo lo que pueda».
              - read:
                  en: Now the question that I care about. Where is she?
                  es: Ahora, la pregunta que de verdad me importa. ¿Dónde está?
                by: npc-abbot
              - remember: [named a ringer]
            unless: [named a ringer]
          - id: gate-road
            try:
              en: Say that she took the road to town
              es: Decir que bajó por el camino
            then:
              - read:
                  en: >-
                    It is what anyone sensible would do, at seventy, after forty winters. Somebody
                    fetches you a lantern and a flask, and a blanket to wrap her in when you catch
                    her up.
                  es: >-
                    Es lo que haría cualquier persona sensata a los setenta años, después de cuarenta
                    inviernos. Te traen un farol, una cantimplora y una manta para abrigarla cuando
                    la alcances.
                remember: [searched the road]
              - to: ending-blame
                when: [blamed]
              - to: ending-search
                unless: [blamed]
              - remember: [named a place]
            when: [named a ringer]
            unless: [named a place]
          - id: gate-slope
            try:
              en: Say that she is up on the slope
              es: Decir que subió a la ladera
            then:
              - read:
                  en: >-
                    Where else would she be, on such a night? They rope you up for the ridge that
                    runs beside the slope, and give you a long pole, and do not say what it is
                    for.
                  es: >-
                    ¿Dónde más iba a estar en una noche así? Te atan una cuerda para subir por
                    la cresta que bordea la ladera, te dan una vara larga y no te dicen para qué
                    es.
                remember: [searched the slope]
              - to: ending-blame
                when: [blamed]
              - to: ending-search
                unless: [blamed]
              - remember: [named a place]
            when: [named a ringer]
            unless: [named a place]
          - id: gate-tower
            try: {en: Say that she is in the tower, es: Decir que está en la torre}
            then:
              - read:
                  en: >-
                    “It has been searched twice,” says the Abbot. “There is nothing left to do
                    but take it apart, and it is holy.” He shuts his eyes. “Hua may bring her
                    crowbars. Where is she to begin?”
                  es: >-
                    «Ya la registraron dos veces», dice el abad. «Solo falta desarmarla, y es
                    sagrada». Cierra los ojos. «Que Hua traiga sus palancas. ¿Por dónde debe
                    empezar?».
              - remember: [named a place, named the tower]
            when: [named a ringer]
            unless: [named a place]
          - id: gate-roofs
            try:
              en: Say that she left over the roofs
              es: Decir que se fue por los tejados
            then:
              - read:
                  en: >-
                    It is the only opening that was not barred, after all. The monks fetch ladders.
                    There are eleven roofs, and a deep drift behind each of them where a small
                    woman might lie.
                  es: >-
                    Al fin y al cabo, es la única salida que no estaba atrancada. Los monjes traen
                    escaleras. Hay once tejados, y detrás de cada uno, un montón de nieve donde
                    cabría una mujer menuda.
                remember: [searched the roofs]
              - to: ending-blame
                when: [blamed]
              - to: ending-search
                unless: [blamed]
              - remember: [named a place]
            when: [named a ringer]
            unless: [named a place]
          - id: gate-rafters
            try:
              en: Tell Hua to begin with the roof
              es: Decirle a Hua que empiece por el techo
            then:
              - read:
                  en: >-
                    She goes up alone, and for a long, bitter while tiles rain into the yard.
                    There is nobody under them. Then she leans out of an arch, as white as the
                    slope. “The hook,” she calls. “There's nothing on the hook.”
                  es: >-
                    Sube sola, y durante un rato largo y helado llueven tejas en el patio. Debajo
                    no hay nadie. De pronto se asoma por un arco, blanca como la ladera. «El
                    gancho», grita. «Del gancho no cuelga nada».
                to: sunrise
              - remember: [frostbitten]
                unless: [left coals]
              - remember: [began somewhere, began wrong]
            when: [named the tower]
            unless: [began somewhere]
          - id: gate-bell
            try:
              en: Tell Hua to begin with the bell
              es: Decirle a Hua que empiece por la campana
            then:
              - read:
                  en: >-
                    “But it's hanging up,” says Hua. You ask her who has looked. You ask what
                    stops a bell short, if it has no crack. Her lips move. Then she is running
                    for the foundry, and the bench goes over behind her.
                  es: >-
                    «Pero si está colgada», dice Hua. Le preguntas quién lo comprobó. Le
                    preguntas qué corta en seco una campana que no está rajada. Ella mueve los
                    labios. De pronto corre a la fundición, y el banco se vuelca a su espalda.
                to: sunrise
              - remember: [began somewhere]
            when: [named the tower]
            unless: [began somewhere]
          - id: gate-stairs
            try:
              en: Tell Hua to begin with the stairs
              es: Decirle a Hua que empiece por la escalera
            then:
              - read:
                  en: >-
                    She sounds all ninety, in the worst cold of the night, and every one is
                    solid. At the top she throws down her crowbar. It skids into the drift, and
                    clanks on bronze where there ought to be air. You hear her swear from the
                    gate.
                  es: >-
                    Golpea los noventa escalones, con el peor frío de la noche, y todos son
                    macizos. Arriba tira la palanca, que resbala bajo la nieve y choca con bronce
                    donde debería haber aire. Su palabrota se oye desde el portón.
                to: sunrise
              - remember: [frostbitten]
                unless: [left coals]
              - remember: [began somewhere, began wrong]
            when: [named the tower]
            unless: [began somewhere]
        stalls:
          - read:
              en: >-
                “When I lose something,” Pim offers, “it's mostly where I had it last. Only with
                something on top.”
              es: >-
                «Cuando yo pierdo algo», sugiere Pim, «casi siempre está donde lo dejé. Solo que
                con algo encima».
            id: gate-stall
        leads_to:
          - to: ending-search
            unless: [named a ringer]
      - id: sunrise
        name: {en: Before the sun, es: Antes del sol}
        way_in: {en: Run for the tower, es: Correr a la torre}
        place: place-tower
        art: {drawn: strokes-belfry, mood: dusk}
        here: [npc-abbot, npc-hua, npc-pim, npc-cat]
        aim:
          en: >-
            Get her out, let her make her case, and leave the choice to the players. All three
            choices save the village, and each costs somebody.
          es: >-
            Que la saquen, que ella defienda lo suyo y que decidan los jugadores. Las tres opciones
            salvan a la aldea, y cada una le cuesta algo a alguien.
        secret:
          en: >-
            Dolma cannot last another winter in the post. Someone must follow her, or everyone
            must learn.
          es: >-
            Dolma no aguanta otro invierno en el cargo. O alguien la sucede, o todos aprenden.
        read:
          - en: >-
              You carry the Abbot up, and kick away the drift. The lip of Old Patience, which
              should hang at your knee, is flat on the floor. You lay your forehead on the bronze,
              so that a deaf woman will get the words through her bones, and say good morning.
            es: >-
              Subes al abad a cuestas y apartas la nieve a patadas. El borde de la Vieja Paciencia,
              que debería colgar a la altura de tu rodilla, está pegado al piso. Apoyas la frente
              en el bronce, para que a una sorda le lleguen las palabras por los huesos, y das
              los buenos días.
          - read: {en: There's nobody here. Go away., es: Aquí no hay nadie. Largo.}
            by: npc-dolma
          - read:
              en: >-
                It all lies open now. She crawled under with her lamp and mallet, as every keeper
                has, and at the first stroke the old hook let go. One knock would have saved her,
                at any time tonight. It would also have told two hundred people what rings their
                bell.
              es: >-
                Ahora todo está claro. Se metió debajo con su farol y su mazo, como todas las
                campaneras, y al primer golpe el viejo gancho cedió. Le habría bastado llamar
                una vez, en cualquier momento de la noche. Pero doscientas personas habrían sabido
                qué hace sonar su campana.
          - read:
              en: >-
                “You had it whole,” Hua says to you. “The who and the where. She asked me twice
                for a new hook, and I never once thought of it.”
              es: >-
                «Lo acertaste entero», te dice Hua. «El quién y el dónde. Dos veces me pidió un
                gancho nuevo, y a mí ni se me ocurrió».
            when: [named Dolma]
            unless: [began wrong]
            respect: npc-hua
          - read:
              en: >-
                You had stood up for the miracle, and the Abbot had loved you for it. He looks at
                the bell that has just told him to go away, and feels behind him for somewhere to
                sit.
              es: >-
                Tú defendiste el milagro, y el abad te lo agradeció con el alma. Ahora mira la
                campana que acaba de mandarlo a paseo, y busca a tientas dónde sentarse.
            when: [gate-itself]
          - read:
              en: >-
                Was it you brought the coals? I've had my back against the warm bit ever since.
                For the cat, I suppose. Hm.
              es: >-
                ¿Las brasas las trajiste tú? Desde entonces tengo la espalda pegada a lo tibio.
                Para el gato, supongo. Ajá.
            by: npc-dolma
            when: [left coals]
            respect: npc-dolma
          - read:
              en: >-
                So you had the place right, and the ringer wrong. Down in the yard they are roping
                their bundles on the strength of it.
              es: >-
                Así que acertaste el lugar, pero no quién la tocó. Abajo, en el patio, ya atan
                sus bultos fiados en tu palabra.
            when: [blamed]
        close_look:
          en: A corner of her shawl is caught under the lip.
          es: Una punta de su chal quedó atrapada bajo el borde.
        observe:
          advantage:
            en: It need only rise a little, and Hua has wedges.
            es: Basta con alzarla un poco, y Hua trae cuñas.
          appearance:
            en: Her temper. She is terrified.
            es: Su mal genio. Está muerta de miedo.
          next: {en: The sun will touch the slope., es: El sol tocará la ladera.}
          danger: {en: Fingers under the lip., es: Los dedos bajo el borde.}
          control:
            en: Dolma, even from in there.
            es: Dolma, incluso desde ahí dentro.
        questions:
          - id: sunrise-q-sure
            ask:
              en: Is she sure about the slope?
              es: ¿Está segura de lo de la ladera?
            answer:
              en: >-
                Yes. It will come down when the sun has been on it for as long as rice takes to
                boil.
              es: Sí. Caerá cuando el sol le haya dado lo que tarda en cocerse el arroz.
          - id: sunrise-q-learn
            ask:
              en: Could anyone learn to read the snow?
              es: ¿Cualquiera podría aprender a leer la nieve?
            answer:
              en: Yes, in ten winters or so. With an ear like Pim's, in three.
              es: Sí, en unos diez inviernos. Con un oído como el de Pim, en tres.
        approaches:
          - id: sunrise-lift
            try:
              en: Get your fingers under nine tons, and lift
              es: Meter los dedos bajo nueve toneladas y levantar
            move: stand-fast
            full:
              en: >-
                Hua's crowbar makes a gap, and you put your hands in it. You breathe down through
                ninety steps into the mountain, and ask to borrow a little. The bell comes up
                like the lid of a pot.
              es: >-
                La palanca de Hua abre una rendija, y ahí metes las manos. Respiras hacia abajo,
                noventa escalones, hasta la montaña, y le pides un poco de fuerza prestada. La
                campana sube como la tapa de una olla.
            partial:
              read:
                en: >-
                  It rises a hand, then two. Something in your back makes a note of its own. You
                  hold on while Pim darts round with the wedges, and for some time afterwards
                  your hands will not open.
                es: >-
                  Sube un palmo, luego dos. Algo en tu espalda da su propia nota. Aguantas mientras
                  Pim corre poniendo cuñas, y después tardas un buen rato en poder abrir las manos.
              tag: {en: Strained to the bone, es: Sin una gota de fuerza}
            miss:
              read:
                en: >-
                  It does not stir. Then Hua's shoulder is beside yours, and Pim's, and the Abbot's,
                  which is like being helped by a heron. It takes eleven heaves, a wedge at a
                  time, and the sky is growing bright.
                es: >-
                  No se mueve. Entonces junto a tu hombro aparecen el de Hua, el de Pim y el del
                  abad, que es como recibir ayuda de una garza. Hacen falta once empujones, cuña
                  por cuña, y el cielo ya clarea.
              plot: plot-home
            unless: [Dolma is out]
            then:
              - read:
                  en: >-
                    Dolma crawls out backward, and the cat walks up her. She puts on her clogs.
                    Hua, who cannot look at her, hoists the bell on a foundry chain thick enough
                    to moor an island.
                  es: >-
                    Dolma sale gateando hacia atrás, y el gato se le sube encima. Se pone los
                    zuecos. Hua, que no se atreve a mirarla, iza la campana con una cadena de
                    la fundición capaz de amarrar una isla.
                unless: [frostbitten]
              - read:
                  en: >-
                    Dolma has to be drawn out by the ankles. The night was too long: two of her
                    fingers are white, and will not come back. The cat lies down on them. Hua,
                    who cannot look, hoists the bell on a foundry chain thick enough to moor an
                    island.
                  es: >-
                    A Dolma hay que sacarla por los tobillos. La noche fue demasiado larga: tiene
                    dos dedos blancos, que ya no van a volver. El gato se echa encima. Hua, que
                    no se atreve a mirar, iza la campana con una cadena de la fundición capaz
                    de amarrar una isla.
                when: [frostbitten]
              - read:
                  en: >-
                    Year of the Ox, I had a fever and couldn't climb. So I sent word, in my own
                    name. They argued. Five dead. Nobody argues with a miracle. Now that slope
                    is going at sunrise, and they're opening the gate, and the bell is eight strokes
                    short.
                  es: >-
                    El Año del Buey tuve fiebre y no pude subir. Así que mandé aviso, en mi propio
                    nombre. Se pusieron a discutir. Cinco muertos. Con un milagro no discute nadie.
                    Esa ladera cae al salir el sol, ya están abriendo el portón, y a la campana
                    le faltan ocho campanadas.
                by: npc-dolma
              - read:
                  en: >-
                    “It nearly killed you,” says Hua. “And one fever killed five.” The Abbot says
                    nothing at all. Dolma holds up the mallet. “This is my last winter. If it
                    stays secret, it's the boy after me, and he stays for life. Unless you've
                    a better idea, clever-boots.”
                  es: >-
                    «Casi te mata», dice Hua. «Y bastó una fiebre para matar a cinco». El abad
                    no dice nada. Dolma alza el mazo. «Este es mi último invierno. Si sigue en
                    secreto, me sucede el niño, y se queda de por vida. A menos que tengas una
                    idea mejor, lumbrera».
              - read:
                  en: >-
                    Pim hugs his bundle. “I only confessed so that they'd send me home,” he whispers
                    to you. “But I'll do it, if it has to be somebody.”
                  es: >-
                    Pim abraza su atado. «Yo solo confesé para que me mandaran a casa», te susurra.
                    «Pero si alguien tiene que hacerlo, lo hago».
                unless: [Pim's lie]
              - remember: [Dolma is out]
          - id: sunrise-rig
            try:
              en: Take a chain over the roof beam, and jump
              es: Pasar una cadena por la viga y saltar
            move: move-with-intention
            full:
              en: >-
                Up the wall, over the beam, five times through Hua's pulleys, and out of the back
                arch with the end round your waist. You sink as gently as a leaf. Above you, the
                bell rises to the height of a knee.
              es: >-
                Muro arriba, sobre la viga, cinco vueltas por las poleas de Hua, y sales por el
                arco de atrás con la punta atada a la cintura. Bajas con la suavidad de una hoja.
                Arriba, la campana sube hasta la altura de una rodilla.
            partial:
              read:
                en: >-
                  You jump, and hang there, too light. Pim climbs down the chain and sits on your
                  head. That does it, and the wall takes the skin off your elbows all the way
                  down.
                es: >-
                  Saltas y te quedas colgando: falta peso. Pim baja por la cadena y se te sienta
                  en la cabeza. Con eso alcanza, y el muro te va pelando los codos hasta abajo.
              tag: {en: Raw elbows, es: Codos en carne viva}
            miss:
              read:
                en: >-
                  The chain runs out, and leaves you swinging over the yard. “Searching!” you
                  call down to the village. They are not impressed. But each swing rocks the bell,
                  and at each rock Hua kicks in another wedge.
                es: >-
                  La cadena se acaba y te deja meciéndote sobre el patio. «¡Estoy buscando!»,
                  le gritas a la aldea. No los impresionas. Pero cada vaivén ladea la campana,
                  y cada vez Hua mete otra cuña de una patada.
              plot: plot-home
            unless: [Dolma is out]
            then:
              - read:
                  en: >-
                    Dolma crawls out backward, and the cat walks up her. She puts on her clogs.
                    Hua, who cannot look at her, hoists the bell on a foundry chain thick enough
                    to moor an island.
                  es: >-
                    Dolma sale gateando hacia atrás, y el gato se le sube encima. Se pone los
                    zuecos. Hua, que no se atreve a mirarla, iza la campana con una cadena de
                    la fundición capaz de amarrar una isla.
                unless: [frostbitten]
              - read:
                  en: >-
                    Dolma has to be drawn out by the ankles. The night was too long: two of her
                    fingers are white, and will not come back. The cat lies down on them. Hua,
                    who cannot look, hoists the bell on a foundry chain thick enough to moor an
                    island.
                  es: >-
                    A Dolma hay que sacarla por los tobillos. La noche fue demasiado larga: tiene
                    dos dedos blancos, que ya no van a volver. El gato se echa encima. Hua, que
                    no se atreve a mirar, iza la campana con una cadena de la fundición capaz
                    de amarrar una isla.
                when: [frostbitten]
              - read:
                  en: >-
                    Year of the Ox, I had a fever and couldn't climb. So I sent word, in my own
                    name. They argued. Five dead. Nobody argues with a miracle. Now that slope
                    is going at sunrise, and they're opening the gate, and the bell is eight strokes
                    short.
                  es: >-
                    El Año del Buey tuve fiebre y no pude subir. Así que mandé aviso, en mi propio
                    nombre. Se pusieron a discutir. Cinco muertos. Con un milagro no discute nadie.
                    Esa ladera cae al salir el sol, ya están abriendo el portón, y a la campana
                    le faltan ocho campanadas.
                by: npc-dolma
              - read:
                  en: >-
                    “It nearly killed you,” says Hua. “And one fever killed five.” The Abbot says
                    nothing at all. Dolma holds up the mallet. “This is my last winter. If it
                    stays secret, it's the boy after me, and he stays for life. Unless you've
                    a better idea, clever-boots.”
                  es: >-
                    «Casi te mata», dice Hua. «Y bastó una fiebre para matar a cinco». El abad
                    no dice nada. Dolma alza el mazo. «Este es mi último invierno. Si sigue en
                    secreto, me sucede el niño, y se queda de por vida. A menos que tengas una
                    idea mejor, lumbrera».
              - read:
                  en: >-
                    Pim hugs his bundle. “I only confessed so that they'd send me home,” he whispers
                    to you. “But I'll do it, if it has to be somebody.”
                  es: >-
                    Pim abraza su atado. «Yo solo confesé para que me mandaran a casa», te susurra.
                    «Pero si alguien tiene que hacerlo, lo hago».
                unless: [Pim's lie]
              - remember: [Dolma is out]
          - id: sunrise-floor
            try:
              en: Leave the bell be, and break the floor
              es: Dejar la campana y romper el piso
            move: commit-open-violence
            full:
              en: >-
                You tell her to stand back, and she asks where. One blow, on the crack that the
                bell began. A flagstone drops neatly onto the stairs below, leaving a hole the
                size of a small, cross woman.
              es: >-
                Le dices que se aparte, y pregunta que adónde. Un solo golpe, en la grieta que
                empezó la campana. Una losa cae limpiamente a la escalera y deja un hueco del
                tamaño de una mujer menuda y enojada.
            partial:
              read:
                en: >-
                  The flagstone takes three blows, and your hand takes all three as well. But
                  there is a gap under the lip now, and a lamp is pushed out through it, followed
                  by a mallet.
                es: >-
                  La losa aguanta tres golpes, y tu mano también. Pero ya hay un hueco bajo el
                  borde, y por él asoma un farol, seguido de un mazo.
              tag: {en: Broken knuckle, es: Un nudillo roto}
            miss:
              read:
                en: >-
                  The floor was built by people who expected this. You get through in the end,
                  with Hua's crowbar, after a din that convinces the village that the tower is
                  falling and they would be safer at home.
                es: >-
                  Quienes hicieron este piso ya contaban contigo. Al final lo atraviesas con la
                  palanca de Hua, tras un estruendo que convence a la aldea de que la torre se
                  cae y en casa estarán más seguros.
              plot: plot-home
            unless: [Dolma is out]
            then:
              - read:
                  en: >-
                    Dolma crawls out backward, and the cat walks up her. She puts on her clogs.
                    Hua, who cannot look at her, hoists the bell on a foundry chain thick enough
                    to moor an island.
                  es: >-
                    Dolma sale gateando hacia atrás, y el gato se le sube encima. Se pone los
                    zuecos. Hua, que no se atreve a mirarla, iza la campana con una cadena de
                    la fundición capaz de amarrar una isla.
                unless: [frostbitten]
              - read:
                  en: >-
                    Dolma has to be drawn out by the ankles. The night was too long: two of her
                    fingers are white, and will not come back. The cat lies down on them. Hua,
                    who cannot look, hoists the bell on a foundry chain thick enough to moor an
                    island.
                  es: >-
                    A Dolma hay que sacarla por los tobillos. La noche fue demasiado larga: tiene
                    dos dedos blancos, que ya no van a volver. El gato se echa encima. Hua, que
                    no se atreve a mirar, iza la campana con una cadena de la fundición capaz
                    de amarrar una isla.
                when: [frostbitten]
              - read:
                  en: >-
                    Year of the Ox, I had a fever and couldn't climb. So I sent word, in my own
                    name. They argued. Five dead. Nobody argues with a miracle. Now that slope
                    is going at sunrise, and they're opening the gate, and the bell is eight strokes
                    short.
                  es: >-
                    El Año del Buey tuve fiebre y no pude subir. Así que mandé aviso, en mi propio
                    nombre. Se pusieron a discutir. Cinco muertos. Con un milagro no discute nadie.
                    Esa ladera cae al salir el sol, ya están abriendo el portón, y a la campana
                    le faltan ocho campanadas.
                by: npc-dolma
              - read:
                  en: >-
                    “It nearly killed you,” says Hua. “And one fever killed five.” The Abbot says
                    nothing at all. Dolma holds up the mallet. “This is my last winter. If it
                    stays secret, it's the boy after me, and he stays for life. Unless you've
                    a better idea, clever-boots.”
                  es: >-
                    «Casi te mata», dice Hua. «Y bastó una fiebre para matar a cinco». El abad
                    no dice nada. Dolma alza el mazo. «Este es mi último invierno. Si sigue en
                    secreto, me sucede el niño, y se queda de por vida. A menos que tengas una
                    idea mejor, lumbrera».
              - read:
                  en: >-
                    Pim hugs his bundle. “I only confessed so that they'd send me home,” he whispers
                    to you. “But I'll do it, if it has to be somebody.”
                  es: >-
                    Pim abraza su atado. «Yo solo confesé para que me mandaran a casa», te susurra.
                    «Pero si alguien tiene que hacerlo, lo hago».
                unless: [Pim's lie]
              - remember: [Dolma is out]
          - id: sunrise-tell
            try:
              en: Take Dolma down, and tell the village everything
              es: Bajar con Dolma y contárselo todo a la aldea
            then:
              - read:
                  en: >-
                    “They'll hate me,” she says. You agree that they may. She thinks about it
                    for the length of one breath, then holds up her arms to be carried, and tells
                    you not to bump her on the turns.
                  es: >-
                    «Me van a odiar», dice. Admites que puede ser. Lo piensa lo que dura un respiro,
                    alza los brazos para que la cargues y te advierte que no la golpees en las
                    curvas.
                to: ending-truth
              - remember: [chose]
            when: [Dolma is out]
            unless: [chose]
          - id: sunrise-keep
            try:
              en: Keep the secret, with Pim as her heir
              es: Guardar el secreto, con Pim como sucesor
            then:
              - read:
                  en: >-
                    Pim looks at the pass, for quite a long time. Then he looks down at the yard,
                    where there are children smaller than he is. He puts his bundle on the floor,
                    and holds out his hand for the wax.
                  es: >-
                    Pim mira hacia el paso un buen rato. Luego mira el patio, donde hay niños
                    más pequeños que él. Deja su atado en el piso y tiende la mano para que le
                    den la cera.
                to: ending-miracle
              - remember: [chose]
            when: [Dolma is out]
            unless: [chose]
          - id: sunrise-stay
            try:
              en: Take the mallet, and stay on as keeper
              es: Tomar el mazo y quedarte a cargo de la campana
            then:
              - read:
                  en: >-
                    “Ten winters to learn,” says Dolma, “and you'll be deaf in twenty, and nobody
                    will ever thank you.” You are already on your knees. She presses two lumps
                    of wax into your hand. “Mind your head,” she says, just too late.
                  es: >-
                    «Diez inviernos para aprender», dice Dolma, «en veinte no oirás nada, y nadie
                    te dará nunca las gracias». Tú ya estás de rodillas. Te pone dos bolitas de
                    cera en la mano. «Cuidado con la cabeza», dice, un instante tarde.
                oath:
                  to: npc-dolma
                  text:
                    en: I will keep the bell, and its secret.
                    es: Cuidaré la campana y su secreto.
                to: ending-keeper
              - remember: [chose]
            when: [Dolma is out]
            unless: [chose]
        stalls:
          - read:
              en: >-
                Pink light touches the very top of the slope. Down in the yard, somebody draws
                the first bolt of the gate.
              es: >-
                Una luz rosada toca lo más alto de la ladera. Abajo, en el patio, alguien descorre
                el primer cerrojo del portón.
            id: sunrise-stall
        leads_to:
          - to: ending-truth
            unless: [Dolma is out]
          - to: ending-miracle
            unless: [Dolma is out]
          - to: ending-keeper
            unless: [Dolma is out]
    endings:
      - id: ending-blame
        name: {en: The fourth confession, es: La cuarta confesión}
        way_in: {en: Let them open the gate, es: Dejar que abran el portón}
        advice:
          en: They blame one of the three, and look in the wrong place
          es: Culpan a uno de los tres y buscan donde no es
        art: {drawn: strokes-avalanche, mood: dusk}
        read:
          - en: >-
              The gate opens, and the village starts home in a long, yawning line. You have hardly
              begun your search. Pim, whom nobody is watching, climbs the tower to fetch the cat,
              and tells him the news at the top of his voice, with his forehead against the bell.
            es: >-
              Se abre el portón y la aldea emprende la vuelta en una larga fila de bostezos. Apenas
              has empezado a buscar. Pim, a quien nadie vigila, sube a la torre por el gato y
              le cuenta las novedades a voz en cuello, con la frente apoyada en la campana.
          - en: >-
              Old Patience begins to knock. It is a flat, ugly noise, like a fist on a door, and
              there is a voice in it. “GET OFF THAT ROAD, YOU TURNIPS!” Two hundred people know
              that voice. They stand with their mouths open, and the sun touches the slope.
            es: >-
              La Vieja Paciencia empieza a dar golpes. Es un ruido sordo y feo, de puño contra
              una puerta, y lleva dentro una voz. «¡FUERA DE ESE CAMINO, ZOQUETES!». Doscientas
              personas conocen esa voz. Se quedan con la boca abierta, y el sol toca la ladera.
          - en: >-
              You have never run as you run then. You bring in the last of them, Osk's mother
              under one arm and a goat under the other, with the mountain treading on your heels.
              The road is gone, and so is every sledge and blanket. You count heads three times.
              All there.
            es: >-
              Nunca has corrido como entonces. Traes a los últimos, con la madre de Osk bajo un
              brazo y una cabra bajo el otro, y la montaña pisándote los talones. No queda camino,
              ni un trineo, ni una manta. Cuentas cabezas tres veces. Están todos.
          - en: >-
              It takes forty of them to lift the bell, which has been standing on the floor since
              its hook broke. Under it sits Dolma with a mallet. She kept silent all night to
              save the miracle, and spent it in one breath. “I rang it,” she says. “I always rang
              it.”
            es: >-
              Hacen falta cuarenta para alzar la campana, que está en el piso desde que se rompió
              el gancho. Debajo está Dolma, con un mazo. Calló toda la noche para salvar el milagro,
              y lo gastó en un solo grito. «La toqué yo», dice. «Siempre la toqué yo».
          - read:
              en: >-
                The Abbot will not take back his beads. He told a lie that sent people under the
                snow, he says, and you only believed it. He is the gatekeeper now, and a good
                one.
              es: >-
                El abad no acepta que le devuelvan el rosario. Dice que su mentira mandó a la
                gente bajo la nieve, y que tú solo la creíste. Ahora es el portero, y lo hace
                bien.
            when: [blamed Abbot]
          - read:
              en: >-
                Hua is cleared of the ringing, and convicts herself of the hook. She forges a
                new one that same day. It could hold up the moon.
              es: >-
                Hua queda absuelta de la campanada, y ella sola se condena por el gancho. Ese
                mismo día forja uno nuevo. Podría sostener la luna.
            when: [blamed Hua]
          - read:
              en: >-
                Pim is found innocent, and is inconsolable. But he did save two hundred lives,
                and when they ask what reward he would like, he already has his bundle on.
              es: >-
                A Pim lo declaran inocente, y no hay quien lo consuele. Pero salvó doscientas
                vidas, y cuando le preguntan qué premio quiere, ya tiene el atado al hombro.
            when: [blamed Pim]
          - read:
              en: >-
                He leaves with you, as you swore, and explains all the way down the mountain how
                you might have guessed.
              es: >-
                Pim se va contigo, como juraste, y durante toda la bajada te explica cómo podrías
                haberlo adivinado.
            when: [promised Pim]
            keeps_oath: npc-pim
          - read:
              en: >-
                You are given your guest's bell. Dolma has had “Ask the cat” cut on one side.
                The other says: “{foundry-name}.”
              es: >-
                Te entregan tu campanita de huésped. Dolma mandó grabar en un lado «Pregúntale
                al gato». El otro dice: «{foundry-name}».
            when: [foundry-name]
      - id: ending-search
        name: {en: Three good liars, es: Tres buenos mentirosos}
        way_in:
          en: Go out with the searchers
          es: Salir con los que van a buscarla
        advice:
          en: They trust the warning, and look in the wrong place
          es: Confían en el aviso, pero buscan donde no es
        art: {drawn: strokes-avalanche, mood: noon}
        read:
          - read:
              en: >-
                You take the goat track above the road, calling her name. There is not a footprint
                on either.
              es: >-
                Bajas por el sendero de cabras que corre sobre el camino, gritando su nombre.
                No hay una huella en ninguno de los dos.
            when: [searched the road]
          - read:
              en: >-
                You climb the ridge, calling her name. Beside you the slope lies perfectly blank,
                ticking like a stove.
              es: >-
                Subes por la cresta gritando su nombre. A tu lado, la ladera está en blanco, y
                cruje como una estufa.
            when: [searched the slope]
          - read:
              en: >-
                You dig behind ten roofs, calling her name, and find a kite and somebody's hat.
              es: >-
                Cavas detrás de diez tejados gritando su nombre, y encuentras una cometa y el
                sombrero de alguien.
            when: [searched the roofs]
          - en: >-
              The sun touches the slope, and the whole white side of the mountain lets go. When
              the air clears, the village is a field with one chimney in it. Nobody was at home.
            es: >-
              El sol toca la ladera, y todo el costado blanco de la montaña se suelta. Cuando
              el aire se aclara, la aldea es un campo con una chimenea. No había nadie en casa.
          - read:
              en: >-
                That much is your doing. Since you blamed no one, the Abbot could not call it
                a false alarm. He sat down against the gate, and they were too well brought up
                to move him.
              es: >-
                Eso te lo deben a ti. Como no culpaste a nadie, el abad no pudo hablar de falsa
                alarma. Se sentó contra el portón, y eran demasiado educados para quitarlo.
            unless: [blamed]
          - read:
              en: >-
                You had named a culprit, but left before saying any more, and the Abbot would
                not open the gate on half an answer.
              es: >-
                Habías señalado a un culpable, pero te fuiste sin decir más, y el abad no quiso
                abrir el portón con media respuesta.
            when: [blamed]
          - en: >-
              You search until noon. When you come in, there is Dolma by the kitchen fire, blue
              as a plum, with both hands bandaged. “She was in the linen cupboard,” says the Abbot.
              “Asleep,” says Hua. “I found her when I went to feed the cat,” says Pim.
            es: >-
              Buscas hasta el mediodía. Al volver, ahí está Dolma junto al fuego de la cocina,
              morada como una ciruela y con las dos manos vendadas. «Estaba en el armario de las
              sábanas», dice el abad. «Dormida», dice Hua. «La encontré cuando fui a darle de
              comer al gato», dice Pim.
          - en: >-
              They have improved enormously. Nobody blushes. Hua has a crowbar behind her back,
              and the Abbot has the look of a man who has lost something and been given something
              heavier. You ask about the barred door. “String,” say all four.
            es: >-
              Han mejorado muchísimo. Nadie se sonroja. Hua esconde una palanca a la espalda,
              y el abad tiene cara de haber perdido algo y recibido a cambio algo más pesado.
              Preguntas por la puerta atrancada. «Con un cordel», dicen los cuatro.
          - read:
              en: >-
                Hua walks you to the gate. “You were decent to me,” she says, “so I'll tell you
                this. I'm making a hook. I am making it today.” She will not say another word.
              es: >-
                Hua te acompaña al portón. «Te portaste bien conmigo», dice, «así que te diré
                una cosa. Voy a hacer un gancho. Lo voy a hacer hoy». No le sacas una palabra
                más.
            when: [Hua's friend]
          - read:
              en: >-
                “I know what you swore,” Pim tells you, “but I'm needed for a bit. Ask me again
                in summer.” He has a new pair of knee pads.
              es: >-
                «Ya sé lo que juraste», te dice Pim, «pero por ahora me necesitan. Pregúntame
                otra vez en verano». Lleva rodilleras nuevas.
            when: [promised Pim]
          - read:
              en: 'You leave with your guest''s bell, which says: “{foundry-name}.”'
              es: 'Te vas con tu campanita de huésped, que dice: «{foundry-name}».'
            when: [foundry-name]
          - en: >-
              Three days down the far side, at an inn, a child claps a bowl over a beetle. You
              look at the bowl. It sits there with its rim flat on the table, and nothing to show
              that anyone is at home. You put down your spoon. “Oh,” you say.
            es: >-
              Tres días después, en una posada al otro lado del paso, una niña atrapa un escarabajo
              con un cuenco. Miras el cuenco. Ahí está, con el borde pegado a la mesa, sin nada
              que delate que hay alguien dentro. Sueltas la cuchara. «Ah», dices.
      - id: ending-truth
        name: {en: The snow school, es: La escuela de la nieve}
        way_in: {en: Face the village, es: Dar la cara ante la aldea}
        advice:
          en: They free her, and tell the truth
          es: La liberan y dicen la verdad
        art: {drawn: strokes-avalanche}
        read:
          - en: >-
              You stand her on a barrel in the gateway, and she tells them. They argue. Of course
              they argue: they have been bowing for two hundred years to an old woman with a mallet.
              Somebody throws a turnip. Then Osk asks how many times she has been wrong, and she
              says, “Count your children.”
            es: >-
              La subes a un barril en el portón, y ella se lo cuenta. Discuten. Claro que discuten:
              llevan doscientos años haciéndole reverencias a una vieja con un mazo. Alguien lanza
              un nabo. Entonces Osk pregunta cuántas veces se ha equivocado, y ella dice: «Cuenten
              a sus hijos».
          - read:
              en: >-
                Osk looks at you, who once asked him a civil question. You nod. He shuts the gate
                with his own hands.
              es: >-
                Osk te mira a ti, que le hiciste una pregunta con buenos modos. Asientes. Cierra
                el portón con sus propias manos.
            when: [Osk listens]
          - read:
              en: >-
                His brother's sledge is out already. You catch it at the first bend, and bring
                back the daughters. The sledge you have to leave.
              es: >-
                El trineo de su hermano ya había salido. Lo alcanzas en la primera curva y traes
                de vuelta a las niñas. El trineo hay que dejarlo.
            when: [plot-home]
          - en: >-
              They are still arguing, safely inside the wall, when the slope comes down and takes
              the village. Some never speak to her again. No more pilgrims come, and the monks
              get thin. But next winter there is a jar of snow on every windowsill, and nineteen
              pupils follow her up the ridge, being called turnips.
            es: >-
              Siguen discutiendo, a salvo tras el muro, cuando la ladera cae y se lleva la aldea.
              Algunos no vuelven a hablarle. Ya no llegan peregrinos, y los monjes adelgazan.
              Pero el invierno siguiente hay un frasco de nieve en cada ventana, y diecinueve
              alumnos la siguen por la cresta mientras ella los llama zoquetes.
          - read:
              en: >-
                The Abbot asks you to say again what you were sorry to lose. “{study-belief},”
                you tell him. He nods. “And does one get over it?” Later you see him turn his
                cushion round, to face the kitchen, where she sits.
              es: >-
                El abad te pide que repitas aquello en lo que creías. «{study-belief}», le dices.
                Él asiente. «¿Y uno se repone?». Más tarde lo ves girar su cojín hacia la cocina,
                donde se sienta ella.
            when: [study-belief]
          - read:
              en: >-
                Nobody needs to keep Pim now. When the pass opens you walk him home, as you swore.
                He hears his mother's voice from three streets away, and it is exactly as he remembered.
              es: >-
                Ya nadie necesita retener a Pim. Cuando se abre el paso lo llevas a su casa, como
                juraste. Oye la voz de su madre a tres calles de distancia, y es tal como la recordaba.
            when: [promised Pim]
            keeps_oath: npc-pim
          - read:
              en: >-
                Nobody needs to keep Pim now. Hua walks him home herself, and tells his mother
                that there will be a place at the furnace if he ever wants it.
              es: >-
                Ya nadie necesita retener a Pim. La propia Hua lo lleva a su casa, y le dice a
                su madre que tendrá un lugar junto al horno por si algún día lo quiere.
            unless: [promised Pim]
          - read:
              en: >-
                Your guest's bell hangs in the schoolroom, and starts the lessons. It says: “{foundry-name}.”
              es: >-
                Tu campanita de huésped cuelga en el aula y anuncia las clases. Dice: «{foundry-name}».
            when: [foundry-name]
          - en: >-
              Old Patience still rings before an avalanche. They unchained the beam, and there
              is a rota.
            es: >-
              La Vieja Paciencia sigue sonando antes de cada alud. Desencadenaron el tronco, y
              se turnan.
      - id: ending-miracle
        name: {en: Nobody near the bell, es: Nadie junto a la campana}
        way_in:
          en: Go down, and look surprised
          es: Bajar y poner cara de sorpresa
        advice:
          en: They free her, and keep the secret
          es: La liberan y guardan el secreto
        art: {drawn: strokes-monastery, mood: dawn}
        read:
          - en: >-
              You are in the yard, in plain sight, when Old Patience clears its throat and pays
              what it owes. Eight strokes, round and golden, with nobody near. The gate swings
              shut. Two hundred people kneel in the snow, and are kneeling there still when the
              slope comes down on their empty houses.
            es: >-
              Estás en el patio, a la vista de todos, cuando la Vieja Paciencia se aclara la garganta
              y paga lo que debe. Ocho campanadas redondas y doradas, sin nadie cerca. El portón
              se cierra. Doscientas personas se arrodillan en la nieve, y así siguen cuando la
              ladera cae sobre sus casas vacías.
          - read:
              en: >-
                Even Osk's brother, first through the gate, turned his sledge at the second stroke.
                No speech of yours would have done it.
              es: >-
                Hasta el hermano de Osk, que fue el primero en salir, dio vuelta el trineo a la
                segunda campanada. Ningún discurso tuyo lo habría logrado.
            when: [plot-home]
          - read:
              en: >-
                The last three strokes were lighter than the rest. With those fingers, she had
                needed a smaller pair of hands on the mallet.
              es: >-
                Las tres últimas sonaron más suaves. Con esos dedos, necesitó que unas manos más
                pequeñas tomaran el mazo.
            when: [frostbitten]
          - en: >-
              Dolma, it is given out, was carried off by the bell's spirit and returned for being
              rude. Everyone believes it. The Abbot opens the Book of Ringings and sits a long
              while. “Nine strokes,” he writes. “Nobody beside the bell.” There is still not one
              false word in it.
            es: >-
              Se hace saber que a Dolma se la llevó el espíritu de la campana, y que la devolvió
              por grosera. Todos lo creen. El abad abre el Libro de los Toques y se queda un largo
              rato pensando. «Nueve campanadas», escribe. «Nadie al lado de la campana». Sigue
              sin haber en él una palabra falsa.
          - read:
              en: >-
                He blots the line, and looks up at you. “All those years I thought that a bell
                loved us,” he says. “It was Dolma.” He seems to be finding this the greater wonder.
              es: >-
                Seca el renglón y alza la vista. «Tantos años creyendo que una campana nos quería»,
                dice. «Y era Dolma». Por lo visto, le parece un prodigio todavía mayor.
            when: [Abbot's friend]
          - read:
              en: >-
                Pim does not mention what you swore. He gives you a bell the size of a plum, and
                tells you which street his mother lives in. “Say I'm doing something important,”
                he says. “Don't say what.”
              es: >-
                Pim no menciona lo que juraste. Te da una campana del tamaño de una ciruela y
                te dice en qué calle vive su madre. «Dile que estoy haciendo algo importante»,
                pide. «No le digas qué».
            advice:
              en: This breaks the Oath to Pim.
              es: Esto rompe el Juramento a Pim.
            when: [promised Pim]
          - en: >-
              Pim is keeper for fifty-one years, and never loses so much as a goat. Hua makes
              him the finest earplugs in the world, and they help for a while. His was the best
              ear that she ever taught. By thirty he cannot tell when a bell is flat.
            es: >-
              Pim es campanero cincuenta y un años, y no pierde ni una cabra. Hua le hace los
              mejores tapones del mundo, y por un tiempo sirven. Nunca tuvo un aprendiz con mejor
              oído. A los treinta, Pim ya no distingue si una campana desafina.
          - read:
              en: >-
                He writes to you once. He has been collecting sounds to remember, and he still
                has yours: “{cell-sound}.”
              es: >-
                Te escribe una sola vez. Ha estado juntando sonidos para recordarlos, y todavía
                guarda a qué suena tu casa: «{cell-sound}».
            when: [cell-sound]
      - id: ending-keeper
        name: {en: The twelfth name, es: El duodécimo nombre}
        way_in: {en: 'Crawl under, and strike', es: Meterte debajo y golpear}
        advice:
          en: They free her, and a hero takes her place
          es: La liberan, y un héroe ocupa su lugar
        art: {drawn: strokes-ledge}
        read:
          - en: >-
              There is a ledge for the lamp. By its light you see eleven names scratched in the
              bronze, where no pilgrim will ever read them, and a patch beaten as bright as a
              coin. You hit the patch. It is like standing inside the sun. You hit it seven times
              more.
            es: >-
              Hay una repisa para el farol. A su luz ves once nombres rayados en el bronce, donde
              ningún peregrino los leerá, y un círculo que brilla como una moneda de tanto golpe.
              Le das ahí. Es como estar dentro del sol. Le das siete veces más.
          - en: >-
              You never hear the avalanche. You feel it in your knees, and crawl out to find the
              whole village safe in the yard, bowing to a lump of bronze. Osk tells you later
              that it is a pity you missed it.
            es: >-
              El alud no lo oyes. Lo sientes en las rodillas, y al salir ves a toda la aldea a
              salvo en el patio, haciéndole reverencias a un pedazo de bronce. Osk te dice después
              que es una lástima que te lo perdieras.
          - read:
              en: >-
                The others go on when the pass opens, without you. They come back every summer,
                and have learned to speak up.
              es: >-
                Cuando se abre el paso, los demás siguen su camino sin ti. Vuelven cada verano,
                y ya aprendieron a hablar fuerte.
            when: [several heroes]
          - read:
              en: >-
                Pim goes home in spring. You take him yourself, as you swore, and are back before
                the first snow.
              es: >-
                Pim vuelve a casa en primavera. Lo llevas tú, como juraste, y regresas antes de
                la primera nevada.
            when: [promised Pim]
            keeps_oath: npc-pim
          - read:
              en: Pim goes home in spring, with the salt carriers. He waves until he is a dot.
              es: >-
                Pim vuelve a casa en primavera, con los arrieros de la sal. Se despide con la
                mano hasta volverse un punto.
            unless: [promised Pim]
          - read:
              en: >-
                On still nights you go over the sound of your own home, so as to have it by heart
                when you need it: “{cell-sound}.”
              es: >-
                En las noches quietas repasas a qué suena tu casa, para saberlo de memoria cuando
                haga falta: «{cell-sound}».
            when: [cell-sound]
          - read:
              en: >-
                Hua inspects the new hook every week. From it she has hung your guest's bell,
                which says: “{foundry-name}.”
              es: >-
                Hua revisa el gancho nuevo cada semana. De él colgó tu campanita de huésped, que
                dice: «{foundry-name}».
            when: [foundry-name]
          - en: >-
              Dolma never does retire. She stays to teach you snow, and says that you are the
              worst pupil in two hundred years. One evening, without a word, she hands you a nail.
              There is just room under her name.
            es: >-
              Dolma nunca llega a retirarse. Se queda a enseñarte la nieve, y dice que en doscientos
              años nadie aprendió tan mal. Una tarde, sin decir palabra, te da un clavo. Queda
              el sitio justo debajo de su nombre.
    anywhere:
      stalls:
        - read:
            en: >-
              Far up the slope something settles, with a sound like a mattress being turned. Then
              it is quiet again, and colder.
            es: >-
              Muy arriba, en la ladera, algo se asienta con un ruido de colchón al que dan vuelta.
              Luego vuelve el silencio, y hace más frío.
          id: stall-slope
          advice:
            en: Let the night pass, where they can feel it.
            es: Haz que sientan cómo pasa la noche.
          clock: clock-frost
          unless: [clock-frost, sunrise]
    afterwards:
      asks:
        - id: after-clue
          advice:
            en: Go round the table, and then explain whatever they missed.
            es: Pregunta a cada uno, y luego explica lo que se les haya escapado.
          read:
            en: Looking back, which small thing should have told you first?
            es: Pensándolo bien, ¿qué detalle debió habértelo dicho primero?
          examples:
            - {en: The cat, es: El gato}
            - {en: The clogs, es: Los zuecos}
            - en: The way the note stopped
              es: La forma en que se cortó la nota
