# All of this story is Legendry's own writing. The Spanish is model-translated.
adventures:
  - id: clear-water
    name: {en: Clear Water, es: Agua clara}
    game: leyenda
    pitch:
      en: >-
        The old pilot who taught you to swim is going blind. Only you know, and the fleet sails
        in three days.
      es: >-
        El viejo piloto que te enseñó a nadar se está quedando ciego. Solo tú lo sabes, y la
        flota zarpa en tres días.
    length:
      en: One evening, or half an hour alone
      es: Una velada, o media hora a solas
    touches_on:
      en: >-
        A tragedy, for teenagers and adults: loss of sight, drowning, a child in danger, grief,
        a death sentence, exile and hunger
      es: >-
        Una tragedia, para adolescentes y adultos: pérdida de la vista, ahogamientos, una niña
        en peligro, duelo, una condena a muerte, destierro y hambre
    tone:
      en: Spare and grave, with sunlight in it. No ending is happy.
      es: Sobria y grave, con ratos de sol. Ningún final es feliz.
    limits:
      en: >-
        A man may be set adrift to die, and another may drown. Neither death is shown. No child
        dies. Nobody takes their own life or offers to. Blindness is never treated as a fault.
      es: >-
        Un hombre puede ser abandonado a la deriva para que muera, y otro puede ahogarse. Ninguna
        de esas muertes se muestra. No muere ningún niño. Nadie se quita la vida ni se ofrece
        a hacerlo. La ceguera nunca se trata como una culpa.
    art: {drawn: clear-water-bow}
    introduction:
      en: >-
        Only palms grow on Longbreath. We dive for pearls, and each year nineteen boats cross
        the reef called the Comb to trade them for rice. For forty years Odilo has stood in
        the first bow and called the way. He taught us all to swim. A pilot's word is our life,
        so a pilot who lies about the water is given to it, in a boat with no oars.
      es: >-
        En Largo Aliento solo crecen palmas. Buceamos en busca de perlas, y cada año diecinueve
        barcas cruzan el arrecife que llamamos el Peine para cambiarlas por arroz. Hace cuarenta
        años que Odilo va en la primera proa y canta el rumbo. Él nos enseñó a nadar. De la
        palabra del piloto vivimos; por eso, al piloto que miente sobre el agua se lo entrega
        al agua, en un bote sin remos.
    community: {en: Longbreath, es: Largo Aliento}
    principles:
      - id: law-water
        name: {en: Tell the water as it is, es: El agua se dice como es}
        upheld:
          en: >-
            “Tell the water as it is.” We teach it to children, as if it were a small thing.
            Whoever has had to do it goes home, and cannot eat.
          es: >-
            «El agua se dice como es». Se lo enseñamos a los niños como si fuera poca cosa.
            Quien ha tenido que hacerlo vuelve a casa y no puede comer.
        broken:
          en: >-
            “Tell the water as it is.” A lie leaves no mark on the surface. It waits underneath,
            like any rock, and we row toward it singing.
          es: >-
            «El agua se dice como es». Una mentira no deja marca en la superficie. Espera
            debajo, como cualquier roca, y remamos hacia ella cantando.
      - id: law-rope
        name: {en: Never let go of the rope, es: La cuerda nunca se suelta}
        upheld:
          en: >-
            “Never let go of the rope.” We were all taught that, by the same man. Nobody thought to ask him how long a hand can stay shut.
          es: >-
            «La cuerda nunca se suelta». A todos nos lo enseñó el mismo hombre. A nadie se le
            ocurrió preguntarle cuánto aguanta cerrada una mano.
        broken:
          en: >-
            “Never let go of the rope.” We made that law, and we made the boat with no oars.
            Then we stood well back, and let one hand choose.
          es: >-
            «La cuerda nunca se suelta». Nosotros hicimos esa ley, y nosotros hicimos el bote
            sin remos. Luego nos apartamos, y dejamos que eligiera una sola mano.
      - id: law-boats
        name: {en: Every boat comes home, es: Todas las barcas vuelven}
        upheld:
          en: >-
            We counted them in from the point, and counted again. Nineteen. There was rice that
            night, and we did not talk about the price.
          es: >-
            Las contamos desde la punta, y las volvimos a contar. Diecinueve. Esa noche hubo
            arroz, y no hablamos del precio.
        broken:
          en: >-
            “Every boat comes home.” We still say it, last thing at night. The children have
            started to ask why we say it so fast.
          es: >-
            «Todas las barcas vuelven». Lo seguimos diciendo antes de dormir. Los niños ya
            preguntan por qué lo decimos tan rápido.
    premise:
      en: Who should pay for a good man's lie?
      es: ¿Quién debe pagar la mentira de un hombre bueno?
    special_rules:
      en: >-
        The Chorus is everyone whom Odilo taught to swim. In a Scene it knows only what has
        been said before the whole island. In an Interlude it judges every deed, as a legend
        does. What it says of him must come back at the end. No Test can restore his sight or
        change the law. The last choice is never rolled.
      es: >-
        El Coro es toda la gente a la que Odilo enseñó a nadar. En una Escena solo sabe lo que
        se ha dicho ante la isla entera. En un Interludio juzga todos los hechos, como hace
        una leyenda. Lo que diga de él debe volver al final. Ninguna Prueba puede devolverle
        la vista ni cambiar la ley. La última decisión nunca se deja a los dados.
    secret:
      en: >-
        Odilo was already blind at the last crossing. He called clear water from memory, Iria
        drowned, and her husband Baruc took the blame. Odilo keeps silent to spare their daughter
        the bow, and because he wants to live. Let the heroes learn this in the second Act.
        If they find a way out that is not written here, let it work, and tell them first who
        will pay.
      es: >-
        Odilo ya estaba ciego en la última travesía. Cantó agua clara de memoria, Iria se ahogó
        y su esposo, Baruc, cargó con la culpa. Odilo calla para librar de la proa a la hija
        de ambos, y porque quiere vivir. Deja que lo descubran en el segundo Acto. Si encuentran
        una salida que no está escrita aquí, deja que funcione, y diles antes quién va a pagarla.
    backgrounds:
      - id: diver
        name: {en: Diver, es: Gente del fondo}
        about:
          en: You go down with a stone, and trust someone to pull you up.
          es: Bajas con una piedra, y confías en que alguien te suba.
        names:
          - {en: Sefa, es: Sefa}
          - {en: Lauro, es: Lauro}
          - {en: Imbe, es: Imbe}
        origins:
          - en: I was terrified of water until I was nine
            es: Le tuve terror al agua hasta los nueve años
          - en: I drowned once, and Odilo breathed for me
            es: Una vez me ahogué, y Odilo respiró por mí
          - en: I found the great pearl, and put it back
            es: Encontré la gran perla, y la devolví
        traits:
          - en: One breath lasts me as long as I need
            es: Un aliento me dura lo que haga falta
          - en: I see in the deep as others do at noon
            es: Veo en lo hondo como otros a mediodía
          - {en: The currents make room for me, es: Las corrientes me abren paso}
        drives:
          - {en: Repay the man who taught me, es: Pagarle a quien me enseñó}
          - en: Get to the bottom, whatever is there
            es: Llegar al fondo, haya lo que haya
          - {en: Never attend another funeral, es: No ir a un funeral más}
        bonds:
          - en: I will dive on no rope but yours
            es: Solo buceo si la cuerda es tuya
          - en: We learned to float on the same morning
            es: Aprendimos a flotar la misma mañana
          - en: You know why I stay down so long
            es: Tú sabes por qué tardo tanto en subir
      - id: rope-holder
        name: {en: Rope-holder, es: Guardacuerdas}
        about:
          en: You sit in the boat with someone's life across your palms.
          es: Te quedas en la barca, con una vida ajena entre las manos.
        names:
          - {en: Marun, es: Marun}
          - {en: Delfa, es: Delfa}
          - {en: Oto, es: Oto}
        origins:
          - en: I held on for a night and a day, and have the scars
            es: Aguanté una noche y un día, y tengo las cicatrices
          - {en: I once pulled up an empty rope, es: Una vez subí una cuerda vacía}
          - en: I raised four brothers on one share of rice
            es: Crié a cuatro hermanos con una sola ración
        traits:
          - en: People tell me what they tell nobody
            es: La gente me cuenta lo que no le cuenta a nadie
          - en: Nothing has ever been pulled from my hands
            es: Nunca me han arrancado nada de las manos
          - en: I can feel a heartbeat through a rope
            es: Siento un latido a través de una cuerda
        drives:
          - {en: Lose nobody, es: No perder a nadie}
          - en: Keep this island one family
            es: Que esta isla siga siendo una familia
          - {en: Keep every promise that I make, es: Cumplir todo lo que prometo}
        bonds:
          - en: I always know when you are frightened
            es: Siempre sé cuándo tienes miedo
          - en: I lied for you once, and you never asked me to
            es: Una vez mentí por ti, sin que me lo pidieras
          - en: Your mother asked me to watch over you
            es: Tu madre me pidió que te cuidara
      - id: tide-singer
        name: {en: Tide-singer, es: Voz de la marea}
        about:
          en: You keep the rowing songs, and the names of the drowned.
          es: Guardas los cantos de remo y los nombres de los ahogados.
        names:
          - {en: Kesi, es: Kesi}
          - {en: Amaro, es: Amaro}
          - {en: Yune, es: Yune}
        origins:
          - en: I was born in a boat, halfway through the reef
            es: Nací en una barca, en mitad del arrecife
          - en: I did not speak until the sea spoke first
            es: No hablé hasta que el mar me habló
          - en: I made the song that praises Odilo
            es: Compuse el canto que alaba a Odilo
        traits:
          - {en: The sea goes quiet to hear me, es: El mar se calla para oírme}
          - en: The drowned answer to their names
            es: Los ahogados me responden si los nombro
          - {en: Whoever hears me rows in time, es: Quien me oye rema al compás}
        drives:
          - {en: Sing nothing that is false, es: No cantar nada que sea falso}
          - {en: Give the dead their due, es: Dar a los muertos lo que es suyo}
          - en: Make one song that outlasts the island
            es: Hacer un canto que dure más que la isla
        bonds:
          - en: You hear every song of mine first
            es: Tú oyes mis cantos antes que nadie
          - en: I dread having to sing your name
            es: Me aterra tener que cantar tu nombre
          - en: You can tell when I leave out a verse
            es: Tú notas cuando me salto una estrofa
      - id: shark-watch
        name: {en: Shark-watch, es: Vigía de tiburones}
        about:
          en: You carry the island's only spear, and do what others cannot bear to.
          es: Llevas el único arpón de la isla, y haces lo que otros no soportan hacer.
        names:
          - {en: Ruda, es: Ruda}
          - {en: Calixto, es: Calixto}
          - {en: Zoa, es: Zoa}
        origins:
          - en: I washed up here at six, and Odilo took me in
            es: El mar me trajo a los seis años, y Odilo me recogió
          - {en: I remember the year with no rice, es: Recuerdo el año sin arroz}
          - en: I killed the old white shark, and miss her
            es: Maté al viejo tiburón blanco, y lo extraño
        traits:
          - en: Nothing with teeth gets past me
            es: Nada que tenga dientes pasa por donde estoy
          - en: I can stand in any surf
            es: Me mantengo en pie en cualquier rompiente
          - en: When I raise my voice, people stop
            es: Cuando alzo la voz, la gente se detiene
        drives:
          - en: See the fleet safe, whoever hates me for it
            es: Poner a salvo la flota, aunque me odien
          - en: Stand by whoever stands alone
            es: Acompañar a quien se quede sin nadie
          - {en: 'Be gentle, for once', es: 'Tratar algo con ternura, por una vez'}
        bonds:
          - {en: This scar was meant for you, es: Esta cicatriz era para ti}
          - {en: Only you can make me laugh, es: Solo tú me haces reír}
          - en: If it must be done, I will spare you doing it
            es: Si hay que hacerlo, no dejaré que te toque a ti
    heroes:
      - id: pc-sefa
        name: {en: Sefa, es: Sefa}
        pronouns: she
        art: {colour: teal, age: adult, head: fine, skin: dark, hair: locs, hair_colour: black,
          beard: none, eye: open, collar: beads, trim: ivory, extra: none}
        background: diver
        bond_with: pc-marun
        dice: {consensus: d6, practice: d10, ritual: d8, violence: d4}
      - id: pc-marun
        name: {en: Marun, es: Marun}
        pronouns: he
        art: {colour: amber, age: adult, head: broad, skin: tan, hair: curls, hair_colour: black,
          beard: goatee, eye: smiling, collar: wrap, trim: navy, extra: none}
        background: rope-holder
        bond_with: pc-kesi
        dice: {consensus: d10, practice: d8, ritual: d4, violence: d6}
      - id: pc-kesi
        name: {en: Kesi, es: Kesi}
        pronouns: they
        art: {colour: violet, age: adult, head: round, skin: golden, hair: topknot, hair_colour: charcoal,
          beard: none, eye: shut, collar: scarf, trim: ivory, extra: earring}
        background: tide-singer
        bond_with: pc-ruda
        dice: {consensus: d8, practice: d6, ritual: d10, violence: d4}
      - id: pc-ruda
        name: {en: Ruda, es: Ruda}
        pronouns: she
        art: {colour: vermilion, age: adult, head: hooked, skin: tan, hair: bandana, hair_colour: black,
          beard: none, eye: stern, collar: wrap, trim: navy, extra: scar}
        background: shark-watch
        bond_with: pc-sefa
        dice: {consensus: d4, practice: d8, ritual: d6, violence: d10}
    people:
      - id: odilo
        name: {en: Odilo, es: Odilo}
        pronouns: he
        important: true
        about:
          en: >-
            Pilot for forty years. Laughs with his whole back, and lately wears his hat low.
          es: >-
            Piloto desde hace cuarenta años. Se ríe con toda la espalda, y últimamente lleva
            el sombrero calado.
        wants: {en: One more year, es: Un año más}
        secret:
          en: Sees only light and dark. Is ashamed of how much he wants to live.
          es: Solo distingue la luz de la sombra. Le avergüenza lo mucho que quiere vivir.
        art: {colour: sky, age: old, head: broad, skin: dark, hair: straw-hat, hair_colour: white,
          beard: full, eye: smiling, collar: wrap, trim: ivory, extra: none}
      - id: tuli
        name: {en: Tuli, es: Tuli}
        pronouns: she
        about:
          en: Five years old, and very nearly a swimmer.
          es: Tiene cinco años y ya casi sabe nadar.
        wants: {en: To be watched while she does it, es: Que la miren cuando lo haga}
        art: {colour: rose, age: little, head: round, skin: tan, hair: bunches, hair_colour: black,
          beard: none, eye: bright, collar: wrap, trim: ivory, extra: none}
      - id: nilu
        name: {en: Nilu, es: Nilu}
        pronouns: she
        important: true
        about:
          en: >-
            The pilot's apprentice, fourteen. Has lived in his house since her mother drowned.
          es: >-
            La aprendiz del piloto, de catorce años. Vive en casa de él desde que su madre se
            ahogó.
        wants: {en: To be just like Odilo, es: Ser igual que Odilo}
        secret:
          en: Misses her father, and thinks that this betrays her mother.
          es: Extraña a su padre, y cree que con eso traiciona a su madre.
        art: {colour: lime, age: child, head: snub, skin: tan, hair: braid, hair_colour: black,
          beard: none, eye: wide, collar: scarf, trim: teal, extra: none}
      - id: baruc
        name: {en: Baruc, es: Baruc}
        pronouns: he
        important: true
        about:
          en: Nilu's father. Steered the boat that was lost last year, and eats alone.
          es: El padre de Nilu. Timoneaba la barca que se perdió el año pasado, y come solo.
        wants: {en: To learn what he did wrong, es: Saber qué hizo mal}
        secret:
          en: Did nothing wrong. Would give up even that for his daughter.
          es: No hizo nada mal. Hasta a eso renunciaría por su hija.
        art: {colour: slate, age: adult, head: long, skin: tan, hair: shaggy, hair_colour: charcoal,
          beard: full, eye: weary, collar: wrap, trim: navy, extra: none}
      - id: dorra
        name: {en: Dorra, es: Dorra}
        pronouns: she
        important: true
        about:
          en: Hears the island's oaths, and has never bent one. Odilo's younger sister.
          es: >-
            Toma los juramentos de la isla, y jamás ha torcido uno. Es la hermana menor de Odilo.
        wants: {en: To be told nothing, es: Que no le cuenten nada}
        secret:
          en: >-
            Has not looked her brother in the face for a year, and will not ask herself why.
          es: >-
            Lleva un año sin mirar a su hermano a la cara, y no quiere preguntarse por qué.
        art: {colour: wine, age: old, head: hooked, skin: dark, hair: headscarf, hair_colour: white,
          beard: none, eye: stern, collar: beads, trim: ivory, extra: none}
      - id: islanders
        name: {en: The islanders, es: La gente de la isla}
        pronouns: they
        about:
          en: Three hundred people, who all learned to float on the same two hands.
          es: Trescientas personas, que aprendieron a flotar sobre las mismas dos manos.
        art: {form: crowd, colour: indigo}
    beforehand:
      aim:
        en: >-
          Say plainly that this is a tragedy: the players will choose what is lost, and cannot
          save everything. Read out what it touches on, and let anyone ask for less.
        es: >-
          Di con claridad que es una tragedia: podrán elegir qué se pierde, pero no salvarlo
          todo. Lee los temas que toca, y deja que cualquiera pida suavizarlos.
    scenes:
      - id: lesson
        name: {en: The swimming lesson, es: La clase de natación}
        advice: {en: Begin here, es: Empieza aquí}
        art: {drawn: clear-water-lagoon}
        read:
          - en: >-
              Three days before the crossing, Odilo stands in the lagoon with little Tuli laid
              across his hands. “Lie back,” he says, as he once said to you. “I have you. I
              will tell you before I let go.” He tells her. She floats, astonished, with the
              whole sky on her face.
            es: >-
              A tres días de la travesía, Odilo está en la laguna con la pequeña Tuli tendida
              sobre las manos. «Échate atrás», le dice, como te dijo a ti. «Te tengo. Antes
              de soltarte, te aviso». Le avisa. Ella flota, asombrada, con todo el cielo en
              la cara.
          - en: >-
              The current draws her off, a yard, then two. She slips under without a sound.
              Odilo is looking straight at the place. “Good,” he says, smiling. “Look at you.
              Good.”
            es: >-
              La corriente se la lleva un paso, luego dos. Se hunde sin hacer ruido. Odilo está
              mirando justo hacia allí. «Muy bien», dice, sonriendo. «Mírate nada más. Muy bien».
        here:
          - odilo
          - tuli
        aim:
          en: >-
            Let them love him, then let them see. Tuli lives whatever the dice say. End on her
            mother's question.
          es: >-
            Que primero lo quieran, y después lo vean. Tuli vive, digan lo que digan los dados.
            Termina con la pregunta de su madre.
        secret:
          en: Nobody else is near enough to have seen.
          es: Nadie más estaba lo bastante cerca para verlo.
        close_look:
          en: >-
            His shins are covered in bruises, old and new, all at the height of a boat's bench.
          es: >-
            Tiene las espinillas llenas de moretones, viejos y nuevos, todos a la altura del
            banco de una barca.
        questions:
          - ask: {en: 'Did anyone else see?', es: '¿Lo vio alguien más?'}
            answer:
              en: No. They are all up the beach, tarring hulls and singing.
              es: No. Están todos playa arriba, embreando cascos y cantando.
          - ask: {en: 'Is the sun in his eyes?', es: '¿Le da el sol en los ojos?'}
            answer:
              en: No. You look twice, hoping. It is behind him.
              es: No. Miras dos veces, con esperanza. Lo tiene a la espalda.
        asks:
          - id: lesson-gift
            read:
              en: >-
                You were that small once. What did he say to you, the day that you first floated?
              es: >-
                Tú también tuviste esa edad. ¿Qué te dijo el día en que flotaste por primera
                vez?
            examples:
              - {en: 'There, the sea likes you', es: '¿Ves? Le caes bien al mar'}
              - en: You did that, I only stood here
                es: Eso lo hiciste tú, yo solo miraba
              - {en: Now you can always get home, es: Ahora siempre podrás volver a casa}
        chorus:
          - id: lesson-trust
            read:
              en: Why do we hand him our children without a thought?
              es: ¿Por qué le confiamos a nuestros hijos sin pensarlo?
            examples:
              - en: Our parents handed him us
                es: Porque a él nos confiaron nuestros padres
              - en: He has never once let go too soon
                es: Porque jamás ha soltado antes de tiempo
        stalls:
          - read:
              en: >-
                Something small and cold brushes Odilo's knee. He stops smiling, and begins
                to feel about in the water with both arms.
              es: >-
                Algo pequeño y frío le roza la rodilla a Odilo. Deja de sonreír y empieza a
                tantear el agua con los dos brazos.
            unless: Tuli is out of the water
        approaches:
          - id: lesson-dive
            try: {en: Dive for her, es: Zambullirte a buscarla}
            unless: Tuli is out of the water
            class: avoid
            difficulty: 4
            ability: practice
            success:
              en: >-
                You have her before she knows that anything is wrong. She comes up on your arm,
                spits, and shouts, “Did you see me? Odilo, did you see?” He is still smiling
                at the empty water.
              es: >-
                La alcanzas antes de que note que algo va mal. Sale sobre tu brazo, escupe y
                grita: «¿Me viste? Odilo, ¿me viste?». Él sigue sonriéndole al agua vacía.
            failure:
              read:
                en: >-
                  The sand clouds up, and you find her only at the third try, by the hair. She
                  coughs for a long time. When a ripple touches her foot she screams, and climbs
                  you like a tree.
                es: >-
                  La arena lo enturbia todo, y solo la encuentras al tercer intento, por el
                  pelo. Tose mucho rato. Cuando una olita le toca el pie, grita y se te trepa
                  como a un árbol.
              remember: Tuli fears the water
            then:
              read:
                en: >-
                  “She was floating,” says Odilo. “Wasn't she floating?” He turns to you, and
                  misses your face by a hand's width. Under the hat, his eyes have gone the
                  colour of the inside of a shell. Up the beach, Tuli's mother is coming at
                  a run.
                es: >-
                  «Estaba flotando», dice Odilo. «¿No estaba flotando?». Se vuelve hacia ti,
                  y yerra tu cara por un palmo. Bajo el sombrero, sus ojos tienen el color del
                  interior de una concha. Por la playa viene corriendo la madre de Tuli.
              remember: Tuli is out of the water
          - id: lesson-call
            try: {en: Shout to him where she is, es: Gritarle dónde está la niña}
            unless: Tuli is out of the water
            target: odilo
            class: influence
            difficulty: 6
            ability: consensus
            success:
              en: >-
                “Left hand, down!” He is there before you finish, quick as a heron, and swings
                her up streaming into the sun. She is laughing. He holds her against his chest
                a good deal longer than she wants.
              es: >-
                «¡Mano izquierda, abajo!». Llega antes de que termines, rápido como una garza,
                y la alza chorreando hacia el sol. Ella se ríe. Él la aprieta contra el pecho
                bastante más de lo que ella quisiera.
            failure:
              read:
                en: >-
                  “There!” you shout, and point. “There, there!” He turns all the way round.
                  You have to wade out and lift her yourself, from beside his leg. She breathes,
                  and then she will not stop shaking.
                es: >-
                  «¡Ahí!», gritas, y señalas. «¡Ahí, ahí!». Él da una vuelta entera. Tienes
                  que meterte y sacarla tú, de junto a su pierna. La niña respira, y después
                  no deja de temblar.
              remember: Tuli fears the water
            then:
              read:
                en: >-
                  “She was floating,” says Odilo. “Wasn't she floating?” He turns to you, and
                  misses your face by a hand's width. Under the hat, his eyes have gone the
                  colour of the inside of a shell. Up the beach, Tuli's mother is coming at
                  a run.
                es: >-
                  «Estaba flotando», dice Odilo. «¿No estaba flotando?». Se vuelve hacia ti,
                  y yerra tu cara por un palmo. Bajo el sombrero, sus ojos tienen el color del
                  interior de una concha. Por la playa viene corriendo la madre de Tuli.
              remember: Tuli is out of the water
          - id: lesson-sing
            try: {en: Sing the current back, es: Cantar para que vuelva la corriente}
            unless: Tuli is out of the water
            class: influence
            difficulty: 6
            ability: ritual
            success:
              en: >-
                You use the little song for dropped spoons. The lagoon thinks it over, and rolls
                her up onto the sand at your feet with weed in her hair. “Again!” says Tuli.
              es: >-
                Usas la cancioncita de las cucharas perdidas. La laguna lo piensa y la deja
                rodando en la arena, a tus pies, con algas en el pelo. «¡Otra vez!», dice Tuli.
            failure:
              read:
                en: >-
                  The lagoon takes its time. You sing the verse twice through before it gives
                  her up, grey at the lips. She lives. She crawls up the sand until she is well
                  past the last wet mark.
                es: >-
                  La laguna se toma su tiempo. Cantas la estrofa dos veces antes de que la devuelva,
                  con los labios grises. Vive. Gatea por la arena hasta dejar bien atrás la
                  última marca húmeda.
              remember: Tuli fears the water
            then:
              read:
                en: >-
                  “She was floating,” says Odilo. “Wasn't she floating?” He turns to you, and
                  misses your face by a hand's width. Under the hat, his eyes have gone the
                  colour of the inside of a shell. Up the beach, Tuli's mother is coming at
                  a run.
                es: >-
                  «Estaba flotando», dice Odilo. «¿No estaba flotando?». Se vuelve hacia ti,
                  y yerra tu cara por un palmo. Bajo el sombrero, sus ojos tienen el color del
                  interior de una concha. Por la playa viene corriendo la madre de Tuli.
              remember: Tuli is out of the water
          - id: lesson-cover
            try:
              en: Tell her mother that it was a wave
              es: Decirle a la madre que fue una ola
            when: Tuli is out of the water
            then:
              read:
                en: >-
                  “A wave,” you say. The lagoon lies flat as a plate. She does not even glance
                  at it; she kisses Odilo's hand, and thanks the sea that he was there. It was
                  very easy. “Come to my house tonight,” he says, when she has gone.
                es: >-
                  «Una ola», dices. La laguna está lisa como un plato. Ella ni la mira: le besa
                  la mano a Odilo y agradece al mar que él estuviera allí. Fue facilísimo. «Ven
                  a mi casa esta noche», dice él cuando ella se va.
              breaks: law-water
              remember: You blamed a wave
              to: house
          - id: lesson-plain
            try:
              en: Tell her only that Tuli went under
              es: Decirle solo que Tuli se hundió
            when: Tuli is out of the water
            then:
              read:
                en: >-
                  “She went under, and she is up again.” Every word is true. “With Odilo watching?”
                  says her mother, and laughs at herself for having run. He stands very still
                  until they have gone. “Come to my house tonight,” he says.
                es: >-
                  «Se hundió, y ya salió». Cada palabra es cierta. «¿Con Odilo mirando?», dice
                  la madre, y se ríe de sí misma por haber corrido. Él no se mueve hasta que
                  se han ido. «Ven a mi casa esta noche», dice.
              to: house
        positive:
          en: Tuli will bring you a shell tomorrow, her second best.
          es: Mañana Tuli te traerá un caracol, el segundo mejor que tiene.
        negative:
          read:
            en: There is coral under the sand here. You notice your foot later.
            es: Aquí hay coral bajo la arena. Lo del pie lo notas después.
          strike: true
        legendary_success:
          en: For a moment the whole lagoon holds as still as a cupped hand.
          es: >-
            Por un momento la laguna entera se queda quieta, como en el cuenco de una mano.
        legendary_failure:
          en: You will dream of this, and in the dream your legs will not move.
          es: Soñarás con esto, y en el sueño no te responderán las piernas.
        try_again:
          read:
            en: There is time, if you do not stop to breathe.
            es: Hay tiempo, si no te detienes a respirar.
          strike: true
        leads_to:
          - {to: house, unless: Tuli is out of the water}
      - id: house
        name: {en: The pilot's house, es: La casa del piloto}
        way_in: {en: Go to his house after dark, es: Ir a su casa al anochecer}
        ends_act: true
        art: {motif: stilt-village, mood: night, land: plain, weather: clear}
        read:
          - en: >-
              He has cooked for you, and forgotten to light the lamp. Forty knotted cords hang
              from the rafters, one for each crossing. Behind a curtain sleeps Nilu, his apprentice.
              She has lived here since last year, when her father Baruc steered onto a rock
              and her mother Iria drowned.
            es: >-
              Ha cocinado para ti, y se le olvidó encender la lámpara. De las vigas cuelgan
              cuarenta cordeles anudados, uno por travesía. Tras una cortina duerme Nilu, su
              aprendiz. Vive aquí desde el año pasado, cuando su padre, Baruc, llevó la barca
              contra una roca y su madre, Iria, se ahogó.
          - read:
              en: >-
                Eat first. It is the last of the good rice. After that you can tell me what
                you think you saw.
              es: >-
                Primero come. Es lo último del arroz bueno. Después me cuentas lo que crees
                que viste.
            by: odilo
        here:
          - odilo
        aim:
          en: >-
            He admits to his eyes, and asks for a promise. Make his reasons good. Then offer
            tomorrow's two errands: there is time for only one, unless the heroes split up.
          es: >-
            Admite lo de sus ojos y pide una promesa. Que sus razones sean buenas. Luego ofrece
            las dos salidas de mañana: solo hay tiempo para una, a menos que se separen.
        secret:
          en: He will not speak of last year's wreck tonight.
          es: Esta noche no hablará del naufragio del año pasado.
        close_look:
          en: >-
            A path is worn pale along the wall, at the height of a hand. It took more than one
            season to make.
          es: >-
            Por la pared corre una franja gastada, a la altura de una mano. Eso no se hace en
            una sola temporada.
        questions:
          - ask: {en: 'Could he cross from memory?', es: '¿Podría cruzar de memoria?'}
            answer:
              en: >-
                No. The Comb shifts its teeth every winter. Someone has to read the water on
                the day.
              es: >-
                No. El Peine mueve los dientes cada invierno. Alguien tiene que leer el agua
                ese mismo día.
          - ask: {en: 'Does Nilu know?', es: '¿Lo sabe Nilu?'}
            answer:
              en: No. All day he says, “Tell me what you see.” She thinks that it is a lesson.
              es: 'No. Él le repite todo el día: «Dime qué ves». Ella cree que es una lección.'
          - ask: {en: 'Could the fleet wait a year?', es: '¿Podría la flota esperar un año?'}
            answer:
              en: No. There is rice for five weeks.
              es: No. Queda arroz para cinco semanas.
        asks:
          - id: house-sight
            read:
              en: >-
                He asks you to look out of the door, and tell him one thing that is there. What
                do you give him?
              es: >-
                Te pide que mires por la puerta y le digas una sola cosa de las que hay. ¿Cuál
                le das?
            examples:
              - en: The moon, lying in a bailing dish
                es: La luna, acostada en un balde
              - en: Green fire where the waves break
                es: Fuego verde donde rompen las olas
              - en: Nineteen boats, all nodding
                es: Diecinueve barcas, todas cabeceando
        chorus:
          - id: house-dark
            read:
              en: The pilot's window has been dark for many nights. What do we tell each other?
              es: Hace muchas noches que no hay luz en la ventana del piloto. ¿Qué nos decimos?
            examples:
              - en: He saves his oil for the widows
                es: Que guarda el aceite para las viudas
              - en: A man like that can see in the dark
                es: Que un hombre así ve en la oscuridad
        stalls:
          - read:
              en: >-
                He fills your cup, and goes on pouring. You both listen to it run off the table.
                “Well,” he says. “Now you know. Will you keep it to yourself?”
              es: >-
                Te llena la taza, y sigue sirviendo. Los dos oyen cómo gotea de la mesa. «Bueno»,
                dice. «Ya lo sabes. ¿Me guardarás el secreto?».
            unless: Odilo has asked
        approaches:
          - id: house-talk
            try:
              en: Ask him gently what he can still see
              es: Preguntarle con suavidad qué ve todavía
            unless: Odilo has asked
            target: odilo
            class: influence
            difficulty: 6
            ability: consensus
            success:
              read:
                en: >-
                  “Noon,” he says. “I can see noon.” Then it all comes, in a whisper, and he
                  is so glad to say it that he gets the giggles. Last month he wished good morning
                  to a drying net, and thought it very rude. You both have to bite your sleeves.
                es: >-
                  «El mediodía», dice. «El mediodía lo veo». Y le sale todo, en un susurro,
                  y le alivia tanto decirlo que le da risa. El mes pasado le dio los buenos
                  días a una red tendida, y le pareció muy maleducada. Tienen que morderse la
                  manga para no hacer ruido.
              remember: You laughed about the net
            failure:
              en: >-
                “I see well enough.” He gets up to prove it, and walks into the rice jar. You
                sweep up together, grain by grain, since none can be spared. It is down there
                on the floor that he gives in.
              es: >-
                «Veo de sobra». Se levanta para demostrarlo y tropieza con la tinaja del arroz.
                Lo recogen entre los dos, grano por grano, porque no sobra ninguno. Es ahí,
                en el suelo, donde se rinde.
            then:
              read:
                en: >-
                  “If I step down with the girl half taught, Dorra will look at my eyes. She
                  is my sister, but she keeps the law, and I have sworn to them every year.
                  Then it is the boat with no oars, and Nilu in the bow at fourteen. She needs
                  one more year. Be my eyes for one crossing. Promise me that you will say nothing.”
                es: >-
                  «Si dejo la proa con la niña a medio enseñar, Dorra me mirará los ojos. Es
                  mi hermana, pero guarda la ley, y yo he jurado por ellos cada año. Entonces
                  vendrá el bote sin remos, y Nilu de piloto a los catorce. Le falta un año.
                  Sé mis ojos por una travesía. Prométeme que no dirás nada».
              remember: Odilo has asked
          - id: house-cure
            try:
              en: Wash his eyes with ground pearl
              es: Lavarle los ojos con perla molida
            unless: Odilo has asked
            class: eliminate
            difficulty: 6
            ability: ritual
            success:
              read:
                en: >-
                  It works once, for about ten breaths, as the old women always said. You light
                  the lamp. He could look at anything, and he spends it on you. “You got older,”
                  he says, delighted. “Oh, it suits you.” Then you watch it close over.
                es: >-
                  Funciona una sola vez, unas diez respiraciones, como decían las viejas. Enciendes
                  la lámpara. Podría mirar cualquier cosa, y lo gasta en ti. «Cómo has crecido»,
                  dice, encantado. «Ay, qué bien te queda». Después ves cómo se le vuelve a
                  cerrar.
              remember: He saw your face
            failure:
              en: >-
                He lets you do it all, the words and the stinging. Afterwards he waits with
                his face lifted. “A little better, I think,” he says, to be kind. On the shelf
                is a mortar, worn nearly through. He has ground up his life's savings already.
              es: >-
                Te deja hacerlo todo, las palabras y el ardor. Luego espera con la cara en alto.
                «Un poco mejor, creo», dice, por bondad. En la repisa hay un mortero casi desfondado.
                Ya molió los ahorros de toda su vida.
            then:
              read:
                en: >-
                  “If I step down with the girl half taught, Dorra will look at my eyes. She
                  is my sister, but she keeps the law, and I have sworn to them every year.
                  Then it is the boat with no oars, and Nilu in the bow at fourteen. She needs
                  one more year. Be my eyes for one crossing. Promise me that you will say nothing.”
                es: >-
                  «Si dejo la proa con la niña a medio enseñar, Dorra me mirará los ojos. Es
                  mi hermana, pero guarda la ley, y yo he jurado por ellos cada año. Entonces
                  vendrá el bote sin remos, y Nilu de piloto a los catorce. Le falta un año.
                  Sé mis ojos por una travesía. Prométeme que no dirás nada».
              remember: Odilo has asked
          - id: house-cords
            try: {en: Read the knots in his cords, es: Leer los nudos de sus cordeles}
            unless: Odilo has asked
            class: influence
            difficulty: 6
            ability: practice
            success:
              read:
                en: >-
                  A knot for each rock, and every year a little different. You go along the
                  rafter with your fingers. The fortieth cord is the thirty-ninth over again,
                  knot for knot. He has heard where you stopped. “Yes,” he says. “I copied it.”
                es: >-
                  Un nudo por roca, y cada año un poco distinto. Recorres la viga con los dedos.
                  El cordel cuarenta repite el treinta y nueve, nudo por nudo. Él oyó dónde
                  te detuviste. «Sí», dice. «Lo copié».
              remember: You found the copied cord
            failure:
              en: >-
                You pull one, and six come down in a tangle. He takes them from you and sorts
                them in the pitch dark, faster than you could at noon. Halfway through he realises
                what he is showing you, and his hands stop.
              es: >-
                Tiras de uno, y caen seis enredados. Él te los quita y los ordena en plena oscuridad,
                más rápido que tú a mediodía. A medio camino comprende lo que te está mostrando,
                y se le detienen las manos.
            then:
              read:
                en: >-
                  “If I step down with the girl half taught, Dorra will look at my eyes. She
                  is my sister, but she keeps the law, and I have sworn to them every year.
                  Then it is the boat with no oars, and Nilu in the bow at fourteen. She needs
                  one more year. Be my eyes for one crossing. Promise me that you will say nothing.”
                es: >-
                  «Si dejo la proa con la niña a medio enseñar, Dorra me mirará los ojos. Es
                  mi hermana, pero guarda la ley, y yo he jurado por ellos cada año. Entonces
                  vendrá el bote sin remos, y Nilu de piloto a los catorce. Le falta un año.
                  Sé mis ojos por una travesía. Prométeme que no dirás nada».
              remember: Odilo has asked
          - id: house-hard
            try:
              en: Tell him that he nearly killed a child
              es: Decirle que casi mata a una niña
            unless: Odilo has asked
            target: odilo
            class: eliminate
            difficulty: 4
            ability: violence
            success:
              read:
                en: >-
                  You say how long she was under. You count it out for him, slowly, to the end.
                  He takes it without moving. “No more lessons,” he says. “I will tell them
                  that it is my knees.” It was the thing that he liked best.
                es: >-
                  Le dices cuánto tiempo estuvo bajo el agua. Se lo cuentas despacio, hasta
                  el final. Él lo recibe sin moverse. «Se acabaron las clases», dice. «Diré
                  que son las rodillas». Era lo que más le gustaba.
              remember: He gave up the lessons
            failure:
              en: >-
                You get as far as her name, and your voice goes. He finds your head with his
                hand, and hushes you, as he did when you had swallowed half the lagoon. You
                came here to be angry.
              es: >-
                Llegas hasta el nombre de la niña, y se te quiebra la voz. Él te encuentra la
                cabeza con la mano y te calma, como cuando te tragabas media laguna. Y tú que
                venías a reclamarle.
            then:
              read:
                en: >-
                  “If I step down with the girl half taught, Dorra will look at my eyes. She
                  is my sister, but she keeps the law, and I have sworn to them every year.
                  Then it is the boat with no oars, and Nilu in the bow at fourteen. She needs
                  one more year. Be my eyes for one crossing. Promise me that you will say nothing.”
                es: >-
                  «Si dejo la proa con la niña a medio enseñar, Dorra me mirará los ojos. Es
                  mi hermana, pero guarda la ley, y yo he jurado por ellos cada año. Entonces
                  vendrá el bote sin remos, y Nilu de piloto a los catorce. Le falta un año.
                  Sé mis ojos por una travesía. Prométeme que no dirás nada».
              remember: Odilo has asked
          - id: house-promise
            try: {en: Promise him, es: Prometérselo}
            when: Odilo has asked
            unless: Odilo has his answer
            then:
              read:
                en: >-
                  You wrap a turn of cord round his wrist and yours, as divers do. He sleeps
                  almost at once, sitting up. Tomorrow Nilu is to practise in the reef, and
                  Baruc is asking again for someone to dive on his wreck. You cannot go with
                  both.
                es: >-
                  Le das una vuelta de cordel a su muñeca y a la tuya, como hacen los buzos.
                  Se duerme casi enseguida, sentado. Mañana Nilu practica en el arrecife, y
                  Baruc anda pidiendo otra vez que alguien baje a su barca hundida. No puedes
                  ir con los dos.
              upholds: law-rope
              remember:
                - You promised Odilo
                - Odilo has his answer
          - id: house-warn
            try:
              en: Promise only to warn him before you speak
              es: Prometerle solo que le avisarás antes de hablar
            when: Odilo has asked
            unless: Odilo has his answer
            then:
              read:
                en: >-
                  “I will tell you before I let go,” you say. He flinches, and then he nods.
                  “That is fair. I taught you that.” Tomorrow Nilu is to practise in the reef,
                  and Baruc is asking again for someone to dive on his wreck. You cannot go
                  with both.
                es: >-
                  «Antes de soltarte, te aviso», dices. Él se encoge, y luego asiente. «Es justo.
                  Eso te lo enseñé yo». Mañana Nilu practica en el arrecife, y Baruc anda pidiendo
                  otra vez que alguien baje a su barca hundida. No puedes ir con los dos.
              remember:
                - You would not promise
                - Odilo has his answer
        positive:
          en: He has remembered how you like your fish.
          es: Se acordó de cómo te gusta el pescado.
        negative:
          en: Behind the curtain Nilu turns over. For a long time nobody dares to breathe.
          es: >-
            Tras la cortina, Nilu se da vuelta. Durante un buen rato nadie se atreve a respirar.
        legendary_success:
          en: For the first time in a year, his shoulders come down.
          es: Por primera vez en un año, se le aflojan los hombros.
        legendary_failure:
          en: He asks, very politely, whether you would mind not looking at him.
          es: Te pide, con mucha cortesía, que por favor no lo mires.
        try_again:
          read:
            en: You can keep at him. It will take the night, and something out of you.
            es: Puedes insistir. Te costará la noche, y algo más.
          strike: true
        leads_to:
          - {to: channel, unless: Odilo has asked}
          - {to: wreck, unless: Odilo has asked}
          - {to: channel, when: Odilo has his answer}
          - {to: wreck, when: Odilo has his answer}
      - id: channel
        name: {en: Nilu in the bow, es: Nilu en la proa}
        way_in: {en: Take Nilu out to the reef, es: Llevar a Nilu al arrecife}
        advice:
          en: They want to know if she could do it
          es: Quieren saber si ella podría hacerlo
        art: {drawn: clear-water-skiff}
        read:
          - en: >-
              Two days left. Nilu stands in the bow of a skiff with her hands behind her back,
              exactly like him, and reads you the Comb. Green is sand. Brown is death. A school
              of rays goes under, each as wide as a roof, and she forgets to be a pilot and
              shrieks for joy.
            es: >-
              Quedan dos días. Nilu va en la proa de un bote con las manos a la espalda, igualita
              a él, y te va leyendo el Peine. Verde es arena. Pardo es muerte. Por debajo pasa
              un banco de rayas, anchas como techos, y se le olvida que es piloto y chilla de
              alegría.
          - en: >-
              She calls nine rocks perfectly. At the tenth, with the current quickening, she
              looks over her shoulder for Odilo to nod. He is not there. She opens her mouth,
              and nothing comes.
            es: >-
              Canta nueve rocas sin un error. En la décima, con la corriente apretando, mira
              por encima del hombro para que Odilo asienta. Él no está. Abre la boca y no le
              sale nada.
        here:
          - nilu
        aim:
          en: >-
            Show that she is gifted and fourteen. Then let them see that last year's call was
            wrong.
          es: >-
            Muestra que tiene talento, y catorce años. Luego deja que vean que el rumbo del
            año pasado estaba mal.
        secret:
          en: >-
            The wreck lies on the line that Odilo called. Eighteen boats cleared the rock at
            the top of the tide, and the last did not.
          es: >-
            La barca hundida está en la línea que cantó Odilo. Dieciocho barcas libraron la
            roca con la marea alta, y la última no.
        close_look:
          en: Her belt is a steersman's, cut down to fit. She wears it under her shirt.
          es: >-
            Lleva un cinturón de timonel, recortado a su medida. Lo usa debajo de la camisa.
        questions:
          - ask: {en: 'Does she have the gift?', es: '¿Tiene el don?'}
            answer:
              en: >-
                Yes, more than he had. She has never made a call without someone to tell her
                that it was right.
              es: >-
                Sí, más que él. Pero nunca ha cantado un rumbo sin que alguien le diga que está
                bien.
          - ask:
              en: Does she ever speak to her father?
              es: ¿Le habla alguna vez a su padre?
            answer:
              en: No. She goes the long way round the island so as not to pass his door.
              es: No. Da toda la vuelta a la isla para no pasar por su puerta.
        asks:
          - id: channel-fear
            read:
              en: Bailing, she asks what you do when you are frightened. What do you tell her?
              es: Mientras achica, te pregunta qué haces tú cuando tienes miedo. ¿Qué le dices?
            examples:
              - {en: Breathe out first, es: Primero suelta el aire}
              - {en: Do the next small thing, es: Haz la siguiente cosa pequeña}
              - en: Be frightened, and say it loud anyway
                es: Ten miedo, y dilo fuerte de todos modos
        chorus:
          - id: channel-child
            read:
              en: We see her out there, so small in the bow. What have we let her give up?
              es: >-
                La vemos allá afuera, tan pequeña en la proa. ¿A qué hemos dejado que renuncie?
            examples:
              - en: Every game, since she was seven
                es: A todos los juegos, desde los siete años
              - {en: Her father, es: A su padre}
        stalls:
          - read:
              en: >-
                The current swings the skiff round, and carries it past a mast that sticks up
                from the sea. Nilu shuts her eyes. It lies exactly where Odilo called clear
                water.
              es: >-
                La corriente hace girar el bote y lo lleva junto a un mástil que asoma del mar.
                Nilu cierra los ojos. Está justo donde Odilo cantó agua clara.
            unless: You have seen where the wreck lies
        approaches:
          - id: channel-wait
            try:
              en: Ship your oars, and wait for her call
              es: Alzar los remos y esperar su voz
            unless: You have seen where the wreck lies
            target: nilu
            class: influence
            difficulty: 6
            ability: consensus
            success:
              read:
                en: >-
                  “I go where you say,” you tell her, and fold your arms. The rock comes on.
                  “Left,” she whispers, and then, in a voice that lifts the terns off the reef,
                  “LEFT!” You pass with a foot to spare. She does the next six without turning
                  round.
                es: >-
                  «Voy adonde tú digas», le dices, y te cruzas de brazos. La roca se acerca.
                  «Izquierda», susurra, y luego, con una voz que espanta a las gaviotas: «¡IZQUIERDA!».
                  Pasan por un palmo. Las seis siguientes las canta sin volverse.
              remember: Nilu is ready
            failure:
              read:
                en: >-
                  You wait, and she waits, and the rock takes out a plank and the skin of your
                  shin. “That was one boat,” she says, with her teeth chattering. “On the day
                  it is nineteen. Thank the sea that I have years yet.”
                es: >-
                  Tú esperas, ella espera, y la roca se lleva una tabla y la piel de tu espinilla.
                  «Eso fue un bote», dice, castañeteando los dientes. «El día de verdad son
                  diecinueve. Menos mal que me faltan años».
              strike: true
            then:
              read:
                en: >-
                  Going home, she sings last year's calls, and you follow them into water that
                  everyone shuns. “Three palms in line, clear water.” She always shuts her eyes
                  for this part. Yours are open. Dead ahead, exactly on his line, is a black
                  rock that a child could see. Her father's mast leans against it.
                es: >-
                  De regreso canta los rumbos del año pasado, y tú los sigues hasta unas aguas
                  que todos evitan. «Tres palmas en fila, agua clara». En esta parte siempre
                  cierra los ojos. Tú no. Justo al frente, en plena línea de Odilo, hay una
                  roca negra que vería hasta un niño. Contra ella se apoya el mástil de su padre.
              remember: You have seen where the wreck lies
          - id: channel-song
            try:
              en: Start the rowing song, to give her a beat
              es: Entonar el canto de remo para darle el compás
            unless: You have seen where the wreck lies
            class: influence
            difficulty: 6
            ability: ritual
            success:
              read:
                en: >-
                  The song has a gap in every line, where the pilot's call goes. You sing up
                  to the gap and stop. She cannot bear it, any more than a sneeze, and the call
                  jumps out of her. By the last rock she is putting in harmonies.
                es: >-
                  El canto deja un hueco en cada verso, donde entra la voz del piloto. Cantas
                  hasta el hueco y te callas. Ella no lo aguanta, como no se aguanta un estornudo,
                  y el rumbo se le escapa. En la última roca ya va haciendo la segunda voz.
              remember: Nilu is ready
            failure:
              en: >-
                You choose the first song that comes. It was her mother's. Nilu sits down in
                the bottom of the skiff, and you scrape through backwards, by luck. “Don't tell
                Odilo,” she says. “He thinks that I am nearly good.”
              es: >-
                Eliges el primer canto que te viene. Era el de su madre. Nilu se sienta en el
                fondo del bote, y pasan raspando, de espaldas, por pura suerte. «No le cuentes
                a Odilo», dice. «Él cree que ya casi sirvo».
            then:
              read:
                en: >-
                  Going home, she sings last year's calls, and you follow them into water that
                  everyone shuns. “Three palms in line, clear water.” She always shuts her eyes
                  for this part. Yours are open. Dead ahead, exactly on his line, is a black
                  rock that a child could see. Her father's mast leans against it.
                es: >-
                  De regreso canta los rumbos del año pasado, y tú los sigues hasta unas aguas
                  que todos evitan. «Tres palmas en fila, agua clara». En esta parte siempre
                  cierra los ojos. Tú no. Justo al frente, en plena línea de Odilo, hay una
                  roca negra que vería hasta un niño. Contra ella se apoya el mástil de su padre.
              remember: You have seen where the wreck lies
          - id: channel-row
            try: {en: Read the water yourself, es: Leer el agua por tu cuenta}
            unless: You have seen where the wreck lies
            class: avoid
            difficulty: 6
            ability: practice
            success:
              read:
                en: >-
                  There is a wrinkle, like the one between his brows, and you pull away from
                  it. Rock slides by. Once you have seen one you see them everywhere. “That
                  was my one,” says Nilu, furious and grateful. She has learned nothing today,
                  but you have.
                es: >-
                  Hay una arruga, como la que él tiene en el entrecejo, y remas para alejarte.
                  La roca pasa de largo. Vista una, las ves todas. «Esa me tocaba a mí», dice
                  Nilu, furiosa y agradecida. Hoy ella no aprendió nada, pero tú sí.
              remember: You know the Comb
            failure:
              read:
                en: >-
                  It all looks like water. You guess, and the skiff goes over, and you come
                  up under it with your head ringing. Nilu rights it without a word. He has
                  done this forty times, standing up, with the whole fleet behind him.
                es: >-
                  Todo te parece agua. Adivinas, el bote vuelca, y sales por debajo con la cabeza
                  zumbando. Nilu lo endereza sin decir nada. Él ha hecho esto cuarenta veces,
                  de pie, con toda la flota detrás.
              strike: true
            then:
              read:
                en: >-
                  Going home, she sings last year's calls, and you follow them into water that
                  everyone shuns. “Three palms in line, clear water.” She always shuts her eyes
                  for this part. Yours are open. Dead ahead, exactly on his line, is a black
                  rock that a child could see. Her father's mast leans against it.
                es: >-
                  De regreso canta los rumbos del año pasado, y tú los sigues hasta unas aguas
                  que todos evitan. «Tres palmas en fila, agua clara». En esta parte siempre
                  cierra los ojos. Tú no. Justo al frente, en plena línea de Odilo, hay una
                  roca negra que vería hasta un niño. Contra ella se apoya el mástil de su padre.
              remember: You have seen where the wreck lies
          - id: channel-look
            try: {en: Tell her to open her eyes, es: Decirle que abra los ojos}
            when: You have seen where the wreck lies
            then:
              read:
                en: >-
                  She looks at the palms, and the rock, and the palms. She is too good a pilot
                  to get it wrong. “Then Papa went where he was told.” You watch her come to
                  the next question, and stop in front of it. “Take me home,” she says. “I have
                  to cook Odilo's supper.”
                es: >-
                  Mira las palmas, la roca, las palmas. Es demasiado buena piloto para equivocarse.
                  «Entonces papá fue por donde le dijeron». La ves llegar a la pregunta siguiente,
                  y detenerse ante ella. «Llévame a casa», dice. «Tengo que hacerle la cena
                  a Odilo».
              upholds: law-water
              remember: Nilu has seen the rock
              to: feast
          - id: channel-spare
            try:
              en: Steer round it, and let her sing
              es: Rodear la roca y dejarla cantar
            when: You have seen where the wreck lies
            then:
              read:
                en: >-
                  You lean on the oar, softly, so that she will not feel the turn. The mast
                  goes by. “Is it past?” she asks. You say that it is. She opens her eyes on
                  clean green water, and tells you that Odilo has never been wrong, not once.
                es: >-
                  Cargas el remo con suavidad, para que no note el giro. El mástil queda atrás.
                  «¿Ya pasó?», pregunta. Le dices que sí. Abre los ojos a un agua verde y limpia,
                  y te cuenta que Odilo no se ha equivocado nunca, ni una vez.
              to: feast
        positive:
          en: A young ray comes up beside the skiff, and lets you both touch its back.
          es: Una raya joven sube junto al bote y se deja tocar el lomo.
        negative:
          en: >-
            Someone on the point saw her freeze. By supper everyone will be glad that they have
            Odilo.
          es: >-
            Alguien la vio paralizarse desde la punta. A la hora de cenar, todos se alegrarán
            de tener a Odilo.
        legendary_success:
          en: The tenth rock will bear your name for as long as anyone rows here.
          es: La décima roca llevará tu nombre mientras alguien reme por aquí.
        legendary_failure:
          en: >-
            Odilo's own sounding lead goes over the side. He lent it to her only this morning.
          es: La sonda de Odilo se va por la borda. Se la había prestado esta misma mañana.
        try_again:
          read:
            en: You can hold the skiff off a moment longer, with your bare hand on the coral.
            es: Puedes contener el bote un momento más, con la mano desnuda contra el coral.
          strike: true
        leads_to:
          - {to: feast, unless: You have seen where the wreck lies}
      - id: wreck
        name: {en: The nineteenth boat, es: La barca diecinueve}
        way_in: {en: Dive on the wreck for Baruc, es: Bajar a la barca hundida de Baruc}
        advice:
          en: They want to know about last year
          es: Quieren saber qué pasó el año anterior
        art: {drawn: clear-water-wreck}
        read:
          - read:
              en: >-
                Eighteen boats went through, and mine struck. So it was my hand. I only want
                to know what the hand did. I steer it again every night, and every night I get
                it right, and Iria is still dead.
              es: >-
                Pasaron dieciocho barcas, y la mía chocó. Así que fue mi mano. Solo quiero saber
                qué hizo la mano. Cada noche vuelvo a timonear, y cada noche lo hago bien, e
                Iria sigue muerta.
            by: baruc
          - en: >-
              Two days left. Nobody dives where someone has drowned, so the place has had a
              year of peace. You take the stone, and sink through blue into a cloud of yellow
              fish. The boat lies under a black rock, with a shark asleep in its ribs.
            es: >-
              Quedan dos días. Nadie bucea donde alguien se ahogó, así que el lugar lleva un
              año en paz. Tomas la piedra y te hundes por el azul hasta una nube de peces amarillos.
              La barca yace al pie de una roca negra, con un tiburón dormido entre las costillas.
        here:
          - baruc
        aim:
          en: >-
            Let the dive be beautiful. However it goes, they learn that Baruc steered true,
            and he asks what they found.
          es: >-
            Que la inmersión sea hermosa. Salga como salga, descubren que Baruc no se desvió,
            y él pregunta qué encontraron.
        secret:
          en: >-
            The wreck lies on the line that Odilo called. If Baruc is told, he will keep silent
            for Nilu's sake.
          es: >-
            La barca está en la línea que cantó Odilo. Si se lo dicen a Baruc, callará por Nilu.
        close_look:
          en: >-
            The top of the rock is streaked with paint of eighteen colours. Every boat touched.
            The tide was dropping, and his came last.
          es: >-
            La cima de la roca tiene rayas de pintura de dieciocho colores. Todas las barcas
            la rozaron. La marea bajaba, y la suya iba al final.
        questions:
          - ask:
              en: Could a pilot have missed this rock?
              es: ¿Pudo un piloto pasar por alto esta roca?
            answer:
              en: No. From a bow, it would show like a fly in rice.
              es: No. Desde una proa se vería como una mosca en el arroz.
          - ask:
              en: Has anyone been kind to Baruc?
              es: ¿Alguien ha sido bueno con Baruc?
            answer:
              en: Yes. Odilo leaves a fish at his door every morning, and never knocks.
              es: Sí. Odilo le deja un pescado en la puerta cada mañana, y nunca llama.
        asks:
          - id: wreck-iria
            read:
              en: You knew Iria, as everyone did. What comes back to you, out here?
              es: Conocías a Iria, como todo el mundo. ¿Qué recuerdas de ella, aquí afuera?
            examples:
              - en: She whistled through the gap in her teeth
                es: Silbaba por el hueco de los dientes
              - {en: 'She cheated at every game, badly', es: 'Hacía trampa en todo, y mal'}
              - {en: She always came up laughing, es: Siempre salía del agua riéndose}
        chorus:
          - id: wreck-shun
            read:
              en: We never sentenced Baruc. What did we do to him instead?
              es: A Baruc nunca lo condenamos. ¿Qué le hicimos en cambio?
            examples:
              - {en: We went quiet whenever he passed, es: Nos callábamos al verlo pasar}
              - en: We made his name our word for a mistake
                es: Usamos su nombre para decir «error»
        stalls:
          - read:
              en: >-
                Baruc hauls you up too soon, for fear of losing another. From the water you
                see three palms in line. The wreck lies exactly where Odilo called clear water.
              es: >-
                Baruc te sube antes de tiempo, por miedo a perder a alguien más. Desde el agua
                ves tres palmas en fila. La barca está justo donde Odilo cantó agua clara.
            unless: You have seen where the wreck lies
        approaches:
          - id: wreck-sound
            try:
              en: Swim the whole channel on one breath
              es: Recorrer todo el canal con un solo aliento
            unless: You have seen where the wreck lies
            class: avoid
            difficulty: 6
            ability: practice
            success:
              read:
                en: >-
                  You go along the bottom hand over hand, and learn every tooth of the Comb
                  from its root. The light comes down in long slow planks. For a little while
                  you are perfectly happy. You could draw this channel now, in the dark.
                es: >-
                  Avanzas por el fondo, mano sobre mano, y aprendes cada diente del Peine desde
                  la raíz. La luz baja en tablones largos y lentos. Por un rato eres completamente
                  feliz. Ahora podrías dibujar este canal a oscuras.
              remember: You know the Comb
            failure:
              read:
                en: >-
                  You stay too long, and the blue goes brown at the edges. You never give the
                  signal. Baruc feels it anyway, and brings you up so fast that your ears bleed.
                  They are the best hands that you ever dived under.
                es: >-
                  Te quedas demasiado, y el azul se pone pardo en los bordes. No llegas a dar
                  la señal. Baruc la siente de todos modos, y te sube tan rápido que te sangran
                  los oídos. Nunca buceaste con mejores manos arriba.
              strike: true
            then:
              read:
                en: >-
                  You surface over the wreck, and look to land. Three palms stand in line: the
                  very mark that Odilo called, with “clear water” after it. Baruc steered true.
                  That has never crossed his mind. He is leaning over the side, with the rope
                  wound bloodless round his hands. “Left or right?” he says. “Which way was
                  I out?”
                es: >-
                  Sales a flote sobre la barca hundida y miras a tierra. Tres palmas en fila:
                  la misma marca que cantó Odilo, seguida de «agua clara». Baruc no se desvió.
                  Jamás se le ha pasado por la cabeza. Está asomado a la borda, con las manos
                  blancas de apretar la cuerda. «¿Izquierda o derecha?», dice. «¿Hacia dónde
                  me fui?».
              remember: You have seen where the wreck lies
          - id: wreck-shark
            try: {en: Drive the shark out of the wreck, es: Sacar al tiburón de la barca}
            unless: You have seen where the wreck lies
            class: eliminate
            difficulty: 6
            ability: violence
            success:
              read:
                en: >-
                  One blow on the nose, and it leaves like an offended guest. Where it lay is
                  a hair clasp of pink shell, with a few words scratched on the back: “For Nilu,
                  when she is pilot.” Iria must have been keeping it for the day.
                es: >-
                  Un golpe en el hocico, y se marcha como una visita ofendida. Donde estaba
                  echado hay un broche de pelo, de concha rosada, con unas palabras raspadas
                  al dorso: «Para Nilu, cuando sea piloto». Iria debía de tenerlo escondido
                  para ese día.
              remember: You have Iria's clasp
            failure:
              read:
                en: >-
                  It wakes all at once, and its hide takes the skin off your arm. Its tail goes
                  through the hull. Something small and pink slides out, and over the edge into
                  the deep, and you will never know what it was.
                es: >-
                  Despierta de golpe, y su lomo te despelleja el brazo. Con la cola atraviesa
                  el casco. Algo pequeño y rosado resbala y cae hacia lo hondo, y nunca sabrás
                  qué era.
              strike: true
            then:
              read:
                en: >-
                  You surface over the wreck, and look to land. Three palms stand in line: the
                  very mark that Odilo called, with “clear water” after it. Baruc steered true.
                  That has never crossed his mind. He is leaning over the side, with the rope
                  wound bloodless round his hands. “Left or right?” he says. “Which way was
                  I out?”
                es: >-
                  Sales a flote sobre la barca hundida y miras a tierra. Tres palmas en fila:
                  la misma marca que cantó Odilo, seguida de «agua clara». Baruc no se desvió.
                  Jamás se le ha pasado por la cabeza. Está asomado a la borda, con las manos
                  blancas de apretar la cuerda. «¿Izquierda o derecha?», dice. «¿Hacia dónde
                  me fui?».
              remember: You have seen where the wreck lies
          - id: wreck-name
            try: {en: Call Iria by her name, es: Llamar a Iria por su nombre}
            unless: You have seen where the wreck lies
            class: influence
            difficulty: 6
            ability: ritual
            success:
              read:
                en: >-
                  You spend your air on it. The yellow fish draw together, and for a moment
                  they have her shoulders. She does not seem angry. “He goes out without his
                  hat,” she says. “Tell him.” Then they are fish.
                es: >-
                  Gastas el aire en eso. Los peces amarillos se juntan, y por un momento tienen
                  sus hombros. No parece enojada. «Sale sin sombrero», dice. «Díselo». Después
                  vuelven a ser peces.
              remember: Iria sent word
            failure:
              en: >-
                Her name goes up in a bubble. What answers is the last thing that she heard,
                still ringing in the rock: a warm, sure voice that you have loved all your life,
                calling out that the water is clear.
              es: >-
                Su nombre sube en una burbuja. Lo que responde es lo último que ella oyó, que
                aún resuena en la roca: una voz cálida y segura, que has querido toda la vida,
                cantando que el agua está clara.
            then:
              read:
                en: >-
                  You surface over the wreck, and look to land. Three palms stand in line: the
                  very mark that Odilo called, with “clear water” after it. Baruc steered true.
                  That has never crossed his mind. He is leaning over the side, with the rope
                  wound bloodless round his hands. “Left or right?” he says. “Which way was
                  I out?”
                es: >-
                  Sales a flote sobre la barca hundida y miras a tierra. Tres palmas en fila:
                  la misma marca que cantó Odilo, seguida de «agua clara». Baruc no se desvió.
                  Jamás se le ha pasado por la cabeza. Está asomado a la borda, con las manos
                  blancas de apretar la cuerda. «¿Izquierda o derecha?», dice. «¿Hacia dónde
                  me fui?».
              remember: You have seen where the wreck lies
          - id: wreck-tell
            try:
              en: Tell him that he steered true, and why he struck
              es: Decirle que no se desvió, y por qué chocó
            when: You have seen where the wreck lies
            then:
              - read:
                  en: >-
                    He looks at his right hand for a long time. Then he holds it against his
                    cheek, like something that has been out all night. “They would put him in
                    the boat,” he says at last. “She has one person left that she loves. No.
                    I will not say it. You must do as you think.”
                  es: >-
                    Se mira la mano derecha mucho rato. Luego se la lleva a la mejilla, como
                    a algo que pasó la noche afuera. «Lo pondrían en el bote», dice al fin.
                    «A ella le queda una sola persona a quien querer. No. Yo no voy a decirlo.
                    Tú haz lo que te parezca».
                upholds: law-water
                remember: Baruc knows
                to: feast
              - read:
                  en: >-
                    That loosens the cord that you tied last night. You can feel the place on
                    your wrist.
                  es: Con eso se afloja el cordel que ataste anoche. Sientes la marca en la
                    muñeca.
                when: You promised Odilo
          - id: wreck-lie
            try:
              en: Tell him that he was a little to the left
              es: Decirle que se fue un poco a la izquierda
            when: You have seen where the wreck lies
            then:
              read:
                en: >-
                  “Left,” he says. “How far?” You show him with your hands: about the length
                  of a child. He nods, and thanks you, and means it. All the way home you can
                  see him correcting for it.
                es: >-
                  «A la izquierda», dice. «¿Cuánto?». Se lo muestras con las manos: más o menos
                  lo que mide un niño. Asiente, te da las gracias, y lo dice de corazón. Todo
                  el camino de vuelta lo ves corregir el rumbo.
              breaks: law-water
              remember: You told Baruc left
              to: feast
        positive:
          en: Baruc has brought you a dry shirt, warmed on the boards.
          es: Baruc te trajo una camisa seca, entibiada sobre las tablas.
        negative:
          en: >-
            You were seen in his boat. Tonight there will be a little more room around you at
            the well.
          es: >-
            Te vieron en su bote. Esta noche te dejarán un poco más de espacio junto al pozo.
        legendary_success:
          en: The drowned of the Comb will know you now, and let you by.
          es: Los ahogados del Peine ya te conocen, y te dejarán pasar.
        legendary_failure:
          en: Behind you the keel breaks, and the last of her boat slides into the dark.
          es: >-
            A tu espalda se parte la quilla, y lo que quedaba de la barca resbala hacia lo oscuro.
        try_again:
          read:
            en: You can stay down. Your chest has already begun to knock.
            es: Puedes seguir abajo. El pecho ya empezó a golpearte.
          strike: true
        leads_to:
          - {to: feast, unless: You have seen where the wreck lies}
      - id: feast
        name: {en: The night of lamps, es: La noche de las lámparas}
        way_in: {en: Go to the feast, es: Ir a la fiesta}
        ends_act: true
        art: {drawn: clear-water-lamps}
        read:
          - read:
              en: >-
                Tomorrow we cross, so tonight we eat everything. We float a lamp for each boat.
                We carry Odilo round the fire on an oar, and he pretends to fall off, as he
                does every year, and every year we scream.
              es: >-
                Mañana cruzamos, así que esta noche nos lo comemos todo. Echamos al agua una
                lámpara por barca. Paseamos a Odilo sobre un remo alrededor del fuego, y él
                finge que se cae, como todos los años, y como todos los años gritamos.
            by: islanders
          - en: >-
              Afterwards he finds you by your cough. “You have been out there,” he says, under
              the drums. “I called it clear, and I could not see it. I heard Iria go. I meant
              to speak that night. Then the child cried herself to sleep on me, and I thought, tomorrow.
              I let that man carry it.”
            es: >-
              Después te encuentra por la tos. «Estuviste allá», dice, por debajo de los tambores.
              «Canté agua clara sin verla. Oí hundirse a Iria. Iba a hablar esa misma noche.
              Pero la niña se me durmió encima, llorando, y pensé: mañana. Dejé que ese hombre cargara
              con todo».
          - read:
              en: >-
                “You found the copied cord. I think that you knew then,” he says. “I listened
                to your hand stop, and I was almost glad.”
              es: >-
                «Encontraste el cordel copiado. Creo que ahí lo supiste», dice. «Oí cómo se
                te detenía la mano, y casi me alegré».
            when: You found the copied cord
          - en: >-
              “And I do not want to die. I would like to say that it is all for Nilu.” Across
              the fire Dorra is oiling the oath shell. Baruc stands out in the dark with an
              empty bowl. He is to steer the last boat again, since nobody else will.
            es: >-
              «Y no quiero morirme. Me gustaría decir que todo es por Nilu». Al otro lado del
              fuego, Dorra aceita la concha de los juramentos. Baruc está afuera, en lo oscuro,
              con el plato vacío. Volverá a timonear la última barca, porque nadie más quiere.
          - read:
              en: >-
                The children keep tugging at him, asking when his knees will be better. “Soon,”
                he tells each of them.
              es: >-
                Los niños no dejan de tirarle de la ropa, preguntando cuándo se le van a curar
                las rodillas. «Pronto», le dice a cada uno.
            when: He gave up the lessons
          - read:
              en: >-
                Nilu has not danced. She stands halfway between the two men, holding a full
                dish in both hands, until it is cold.
              es: >-
                Nilu no ha bailado. Está a medio camino entre los dos hombres, con una fuente
                llena en las manos, hasta que se le enfría.
            when: Nilu has seen the rock
        here:
          - odilo
          - dorra
          - nilu
          - baruc
        aim:
          en: >-
            The last happy night. Everything is known now, and nothing is decided. Give each
            hero one thing to prepare or to keep.
          es: >-
            La última noche feliz. Ya se sabe todo, y nada está decidido. Dale a cada protagonista
            algo que preparar o que atesorar.
        secret:
          en: Dorra will enforce the law on her own brother, if she is made to know.
          es: Dorra le aplicará la ley a su propio hermano, si la obligan a saber.
        close_look:
          en: >-
            Dorra serves her brother first, as always. She turns the cup so that its handle
            meets his hand, and does not seem to know that she has.
          es: >-
            Dorra le sirve primero a su hermano, como siempre. Gira la taza para que el asa
            le quede en la mano, y no parece darse cuenta.
        questions:
          - ask: {en: 'Could he slip away tonight?', es: '¿Podría huir esta noche?'}
            answer:
              en: No. The only way off the island is through the Comb, on the great tide.
              es: No. De la isla solo se sale por el Peine, con la marea grande.
          - ask:
              en: Would they forgive him, if they knew?
              es: ¿Lo perdonarían, si lo supieran?
            answer:
              en: >-
                Yes, many would. Not one of them would follow a pilot again if the law were
                bent.
              es: Sí, muchos. Pero ninguno volvería a seguir a un piloto si la ley se torciera.
        asks:
          - id: feast-keep
            read:
              en: >-
                Look round at them all. What would you keep of this place, if you could keep
                one thing?
              es: Míralos a todos. Si pudieras guardar una sola cosa de este lugar, ¿cuál sería?
            examples:
              - en: Children asleep in a heap of nets
                es: Los niños dormidos sobre las redes
              - en: The smell of tar and burnt sugar
                es: El olor a brea y a azúcar quemada
              - en: Everyone coming in late on the chorus
                es: Todos entrando tarde en el estribillo
        chorus:
          - id: feast-know
            read:
              en: If something were wrong, would we want to be told tonight?
              es: Si algo anduviera mal, ¿querríamos que nos lo dijeran esta noche?
            examples:
              - en: Yes, and we would hate whoever told us
                es: Sí, y odiaríamos a quien lo dijera
              - {en: 'No, let us have the one night', es: 'No, que nos dejen esta noche'}
        stalls:
          - en: >-
              One of the nineteen lamps tips over and goes out. Someone wades in, laughing too
              loudly, and lights it again.
            es: >-
              Una de las diecinueve lámparas se vuelca y se apaga. Alguien se mete al agua,
              riéndose demasiado fuerte, y vuelve a encenderla.
        approaches:
          - id: feast-cord
            try:
              en: Work out secret signals with Odilo
              es: Acordar señales secretas con Odilo
            class: avoid
            difficulty: 6
            ability: practice
            success:
              read:
                en: >-
                  A cord from his ankle to your hand: one pull for left, two for right. You
                  try it out by steering him through the whole feast, between pots and babies,
                  at a run. He steals a dumpling on the way. He has not run for two years.
                es: >-
                  Un cordel de su tobillo a tu mano: un tirón, izquierda; dos, derecha. Lo prueban
                  guiándolo por toda la fiesta, entre ollas y bebés, a la carrera. De paso se
                  roba un buñuelo. Hacía dos años que no corría.
              remember: The cord is practised
            failure:
              en: >-
                One pull for left, two for right. But he has led all his life, and cannot help
                going first. You walk him into the soup. Everyone cheers, thinking that it is
                a new joke, and he bows, with his scalded hand behind his back.
              es: >-
                Un tirón, izquierda; dos, derecha. Pero él ha guiado toda la vida, y no puede
                evitar adelantarse. Lo metes en la sopa. Todos aplauden, creyendo que es una
                broma nueva, y él saluda con la mano quemada a la espalda.
          - id: feast-dance
            try:
              en: Lead him out for the pilot's dance
              es: Sacarlo a bailar la danza del piloto
            class: avoid
            difficulty: 4
            ability: ritual
            success:
              read:
                en: >-
                  It is danced with the eyes shut, so for once he is like everyone else, only
                  better. He is light as a boy. The ring widens to give him room, and he throws
                  his hat into the dark and shouts your name. The drummers keep on until they
                  blister.
                es: >-
                  Se baila con los ojos cerrados, así que por una vez es como los demás, solo
                  que mejor. Va ligero como un muchacho. La ronda se abre para darle sitio,
                  y él lanza el sombrero a la noche y grita tu nombre. Los tambores siguen hasta
                  sacar ampollas.
              remember: You danced with him
            failure:
              en: >-
                A turn takes him out of your hands. The drums stop, and he finishes with his
                arms flung wide and his back to everyone, bowing to the sea. There is a silence.
                Then, one by one, they turn and bow to it too.
              es: >-
                Un giro te lo quita de las manos. Callan los tambores, y él termina con los
                brazos abiertos, de espaldas a todos, saludando al mar. Hay un silencio. Luego,
                uno por uno, todos se vuelven y lo saludan también.
          - id: feast-dorra
            try:
              en: Ask Dorra if the law has any mercy in it
              es: Preguntarle a Dorra si la ley admite piedad
            target: dorra
            class: influence
            difficulty: 6
            ability: consensus
            success:
              read:
                en: >-
                  “Whoever accuses him holds the rope of the boat, and nobody may take it from
                  them. But no boat sails until they let go.” She rubs the shell. “Anyone else
                  who wrecks a boat on purpose is only banished. I do not ask why you ask. Go
                  and dance.”
                es: >-
                  «Quien lo acusa sostiene la cuerda del bote, y nadie puede quitársela. Pero
                  ninguna barca zarpa hasta que la suelte». Frota la concha. «A cualquier otro
                  que hunda una barca a sabiendas solo se lo destierra. No te pregunto por qué
                  preguntas. Anda a bailar».
              remember: Dorra told you the law
            failure:
              en: >-
                “My grandmother's pilot had a fever, and said that he was well. They spared
                him. The next one drank, and said that he was sober. Sixty-one people.” She
                has still not looked up. “Do not bring me anything that I will have to hear.”
              es: >-
                «El piloto de mi abuela tenía fiebre y dijo que estaba sano. Lo perdonaron.
                El siguiente bebía y dijo que estaba sobrio. Sesenta y una personas». Sigue
                sin alzar la vista. «No me traigas nada que yo tenga que oír».
          - id: feast-baruc
            try:
              en: Clear a place at the fire for Baruc
              es: Abrirle a Baruc un sitio junto al fuego
            class: eliminate
            difficulty: 6
            ability: violence
            success:
              read:
                en: >-
                  Iria's brothers stand up to stop you, and then sit down again, suddenly, in
                  the shallows. Baruc eats hot food among people. When the song comes round
                  to him he knows the low part, which has been missing for a year. Nilu's lips
                  move with it.
                es: >-
                  Los hermanos de Iria se levantan para impedirlo, y vuelven a sentarse, de
                  golpe, en la orilla. Baruc come caliente y entre gente. Cuando le llega el
                  canto, hace la voz grave, que llevaba un año faltando. Los labios de Nilu
                  se mueven con ella.
              remember: Baruc sat at the fire
            failure:
              read:
                en: >-
                  Iria's brothers have been waiting a year to hit someone. It is Baruc who pulls
                  them off you. “They are right, you know,” he says for all to hear, and takes
                  his bowl home. Odilo has heard every blow.
                es: >-
                  Los hermanos de Iria llevaban un año esperando para pegarle a alguien. Es
                  Baruc quien te los quita de encima. «Déjalos, tienen razón», dice para que
                  todos oigan, y se va a casa con su plato. Odilo oyó cada golpe.
              strike: true
          - id: feast-hat
            try:
              en: Give Baruc the message from Iria
              es: Darle a Baruc el recado de Iria
            when: Iria sent word
            then:
              read:
                en: >-
                  “She says that you go out without your hat.” He stares at you. Then he makes
                  a noise that turns heads at the fire, and it is a while before you are sure
                  that it is laughter. He goes home, and comes back wearing it, at midnight.
                es: >-
                  «Dice que sales sin sombrero». Se te queda mirando. Luego hace un ruido que
                  obliga a volverse a los del fuego, y tardas en saber que es risa. Se va a
                  su casa y regresa con el sombrero puesto, a medianoche.
              remember: Baruc wears his hat
        positive:
          en: Someone's grandmother puts the last dumpling in your mouth without asking.
          es: La abuela de alguien te mete en la boca el último buñuelo, sin preguntar.
        negative:
          en: Across the fire, Dorra's hands have stopped moving.
          es: Al otro lado del fuego, las manos de Dorra se han quedado quietas.
        legendary_success:
          en: >-
            Long afterwards, when people say “before”, this is the moment that they will mean.
          es: Mucho después, cuando la gente diga «antes», se referirá a este momento.
        legendary_failure:
          en: >-
            The wind drops, and all nineteen lamps drift back to the beach. Nobody likes that.
          es: >-
            Cae el viento, y las diecinueve lámparas regresan a la playa. A nadie le gusta eso.
        try_again:
          read:
            en: The night is long enough, if you give up sleeping.
            es: La noche alcanza, si renuncias a dormir.
          strike: true
        leads_to:
          - oath
      - id: oath
        name: {en: The oath shell, es: La concha de los juramentos}
        way_in: {en: Go down to the boats at dawn, es: Bajar a las barcas al amanecer}
        art: {motif: shore, mood: dawn, land: plain, weather: wisps}
        read:
          - en: >-
              Nineteen boats stand loaded in the shallows. The great tide will serve this morning
              and tomorrow's, and then not for a year. Odilo has put on a clean shirt, inside
              out. In a moment he will swear to his eyes, and everyone will be asked if they
              know otherwise.
            es: >-
              Diecinueve barcas esperan cargadas en la orilla. La marea grande sirve esta mañana
              y la de mañana, y luego no vuelve en un año. Odilo se puso una camisa limpia,
              al revés. Dentro de un momento jurará por sus ojos, y a todos les preguntarán
              si saben otra cosa.
          - en: >-
              Speak, and he goes in the boat with no oars, and a child leads the fleet. Keep
              silent, and a blind man leads it, and Baruc stays guilty.
            es: >-
              Si hablas, él irá al bote sin remos, y una niña guiará la flota. Si callas, la
              guiará un ciego, y Baruc seguirá siendo culpable.
          - en: >-
              You lay awake, and found a third way. Swear that the wreck was your doing, and be
              banished. Baruc would be cleared. Odilo could give Nilu the bow, as a man
              heartbroken by his pupil, and nobody would look at his eyes.
            es: >-
              En el desvelo encontraste un tercer camino: jurar que el naufragio fue obra tuya,
              y aceptar el destierro. Baruc quedaría limpio. Odilo podría cederle la proa a
              Nilu, destrozado por lo que hiciste, y nadie le miraría los ojos.
          - read:
              en: >-
                Dorra told you the rest last night. Whoever accuses him must hold the rope of
                that boat, and be the one to let it go.
              es: >-
                Dorra te dijo anoche el resto. Quien lo acuse tendrá que sostener la cuerda
                de ese bote, y soltarla con su propia mano.
            when: Dorra told you the law
          - read:
              en: >-
                Tuli's mother is telling everyone how he saved her girl from a wave. She points
                you out as the witness.
              es: >-
                La madre de Tuli le cuenta a todo el mundo cómo él salvó a su niña de una ola.
                Te señala como testigo.
            when: You blamed a wave
        here:
          - odilo
          - dorra
          - nilu
          - baruc
        aim:
          en: >-
            Allow one last try, then bring the shell to each hero in turn. Name every price
            first. One voice is enough to accuse him.
          es: >-
            Permite un último intento, y luego lleva la concha a cada protagonista. Di antes
            todos los precios. Basta una voz para acusarlo.
        secret:
          en: >-
            He cannot make himself confess. He will not contradict whatever the heroes swear.
          es: No es capaz de confesar. Tampoco desmentirá nada de lo que juren.
        close_look:
          en: >-
            Behind the canoe shed, under a mat, lies a small boat with no rowlocks. Someone
            has to tar it every year. Dorra's nails are black.
          es: >-
            Detrás del cobertizo, bajo una estera, hay un bote pequeño sin toletes. Alguien
            tiene que embrearlo cada año. Dorra tiene las uñas negras.
        questions:
          - ask: {en: 'Will Baruc speak for himself?', es: '¿Hablará Baruc en su defensa?'}
            answer:
              en: >-
                No. He is checking the lashings on his daughter's boat, while she is not looking.
              es: >-
                No. Está revisando las amarras de la barca de su hija, aprovechando que ella
                no mira.
          - ask:
              en: Does anyone come back from banishment?
              es: ¿Se vuelve del destierro?
            answer:
              en: No. They are left on the mainland, and their name is not given to children.
              es: >-
                No. Al desterrado lo dejan en tierra firme, y su nombre no se le pone a ningún
                niño.
        chorus:
          - id: oath-pause
            read:
              en: One of our own is slow to answer. What do we do in that silence?
              es: Alguien de los nuestros tarda en responder. ¿Qué hacemos en ese silencio?
            examples:
              - {en: We look at the tide, es: Miramos la marea}
              - {en: We take hold of our children, es: Sujetamos a nuestros hijos}
            when: The shell has come round
            unless:
              - oath-silent
              - oath-truth
              - oath-claim
        stalls:
          - en: The water reaches the mark on the post. “Now,” says Dorra, “or not today.”
            es: El agua llega a la marca del poste. «Ahora», dice Dorra, «o ya no será hoy».
        approaches:
          - id: oath-beg
            try: {en: Beg him to say it himself, es: Rogarle que lo diga él mismo}
            unless: The shell has come round
            target: odilo
            class: influence
            difficulty: 8
            ability: consensus
            success:
              read:
                en: >-
                  He tries. You see his throat work, and the sweat start. “I can't,” he whispers.
                  “I have been trying since the stars went. If it has to be you, I will not
                  hold it against you. Remember that I said so, afterwards, whatever I say then.”
                es: >-
                  Lo intenta. Le ves moverse la garganta y brotar el sudor. «No puedo», susurra.
                  «Lo vengo intentando desde antes del alba. Si tienes que ser tú, no te lo
                  voy a reprochar. Acuérdate después de que te lo dije, diga lo que diga entonces».
              remember: He forgave you beforehand
            failure:
              en: >-
                “Tomorrow,” he says. “On the other side. Once they are all safe.” He pats your
                arm, and his hand is as cold as a fish. You can hear that he believes it, as
                he has every day for a year.
              es: >-
                «Mañana», dice. «Del otro lado. Cuando estén todos a salvo». Te da unas palmadas
                en el brazo, con la mano fría como un pez. Se le oye que lo cree, igual que
                cada día desde hace un año.
            then:
              read:
                en: >-
                  Odilo lays his hand on the shell. “I see the water, and will tell it as it
                  is.” Dorra carries it down the line, asking each the same thing, and each
                  says no. She reaches you. She is looking at your feet. “Do you know otherwise?”
                es: >-
                  Odilo pone la mano en la concha. «Veo el agua, y la diré como es». Dorra la
                  lleva por la fila, pregunta a todos lo mismo, y todos dicen que no. Llega
                  hasta ti. Te está mirando los pies. «¿Sabes tú otra cosa?».
              remember: The shell has come round
          - id: oath-tide
            try:
              en: Ask the sea to show its rocks today
              es: Pedirle al mar que hoy muestre sus rocas
            unless: The shell has come round
            class: influence
            difficulty: 6
            ability: ritual
            success:
              read:
                en: >-
                  You wade in, and ask. All along the Comb a thin white line appears over every
                  tooth, as neat as stitching. It may last until you get there. You ask for
                  one thing more, for an old man, and the sea draws back from your knees.
                es: >-
                  Entras al agua y lo pides. A lo largo del Peine aparece una raya blanca sobre
                  cada diente, pareja como un pespunte. Tal vez dure hasta que llegues. Pides
                  una cosa más, para un viejo, y el mar se aparta de tus rodillas.
              remember: You know the Comb
            failure:
              en: >-
                The sea turns smooth and bright from shore to sky, and shows nothing at all.
                Behind you, people are saying what a beautiful morning it is. Something bumps
                your ankle: one of last night's lamps, upside down.
              es: >-
                El mar se pone liso y brillante de la orilla al cielo, y no muestra nada. A
                tu espalda, la gente comenta qué mañana tan hermosa. Algo te toca el tobillo:
                una de las lámparas de anoche, boca abajo.
            then:
              read:
                en: >-
                  Odilo lays his hand on the shell. “I see the water, and will tell it as it
                  is.” Dorra carries it down the line, asking each the same thing, and each
                  says no. She reaches you. She is looking at your feet. “Do you know otherwise?”
                es: >-
                  Odilo pone la mano en la concha. «Veo el agua, y la diré como es». Dorra la
                  lleva por la fila, pregunta a todos lo mismo, y todos dicen que no. Llega
                  hasta ti. Te está mirando los pies. «¿Sabes tú otra cosa?».
              remember: The shell has come round
          - id: oath-light
            try:
              en: Shift cargo out of the last boat
              es: Aligerar la carga de la última barca
            unless: The shell has come round
            class: avoid
            difficulty: 6
            ability: practice
            success:
              read:
                en: >-
                  You move eleven baskets, and then the two youngest rowers, with a story about
                  trim. The last boat rides a hand higher. Baruc watches you do it, and reties
                  one of your knots. It might be enough to matter.
                es: >-
                  Cambias de barca once canastos, y luego a los dos remeros más jóvenes, con
                  un cuento sobre el equilibrio. La última barca flota un palmo más arriba.
                  Baruc te mira hacerlo, y rehace uno de tus nudos. Tal vez sirva de algo.
              remember: The last boat is light
            failure:
              en: >-
                Nobody will have anything from that boat in theirs. It is unlucky. They carry
                each basket back, quite gently, and add the spare anchor, for which there was
                no room elsewhere.
              es: >-
                Nadie quiere en su barca nada que venga de esa. Trae mala suerte. Devuelven
                cada canasto, sin brusquedad, y le agregan el ancla de repuesto, que no cabía
                en otra parte.
            then:
              read:
                en: >-
                  Odilo lays his hand on the shell. “I see the water, and will tell it as it
                  is.” Dorra carries it down the line, asking each the same thing, and each
                  says no. She reaches you. She is looking at your feet. “Do you know otherwise?”
                es: >-
                  Odilo pone la mano en la concha. «Veo el agua, y la diré como es». Dorra la
                  lleva por la fila, pregunta a todos lo mismo, y todos dicen que no. Llega
                  hasta ti. Te está mirando los pies. «¿Sabes tú otra cosa?».
              remember: The shell has come round
          - id: oath-truth
            try:
              en: 'Say it: he is blind, and was blind last year'
              es: 'Decirlo: está ciego, y ya lo estaba el año pasado'
            when: The shell has come round
            then:
              - read:
                  en: >-
                    “Odilo,” you say first, “I am going to speak now.” You owed him that. He
                    takes off his hat.
                  es: «Odilo», dices primero, «voy a hablar». Se lo debías. Él se quita el sombrero.
                when: You would not promise
              - read:
                  en: >-
                    “You promised,” he says, before you have finished. It comes out small and
                    surprised, like a child's voice.
                  es: >-
                    «Me lo prometiste», dice, antes de que termines. Le sale una voz pequeña
                    y sorprendida, de niño.
                when: You promised Odilo
              - read:
                  en: >-
                    It takes about twenty words. Dorra raises her eyes at last, and looks her
                    brother in the face. “How many fingers, Odi?” she says. She is not holding
                    up any. “Three,” says Odilo.
                  es: >-
                    Bastan unas veinte palabras. Dorra alza por fin los ojos y mira a su hermano
                    a la cara. «¿Cuántos dedos, Odi?», dice. No ha levantado ninguno. «Tres»,
                    dice Odilo.
                upholds: law-water
                to: ebb
          - id: oath-silent
            try:
              en: Say no, and take the seat behind him
              es: Decir que no, y sentarte detrás de él
            when: The shell has come round
            then:
              read:
                en: >-
                  “No.” The shell is warm from all the other hands. Dorra lets out her breath,
                  and moves on. Last in the line is Baruc, who says no like everybody else.
                  You climb into the first boat, and pass a cord round the old man's ankle.
                es: >-
                  «No». La concha está tibia de tantas manos. Dorra suelta el aire y sigue adelante.
                  El último de la fila es Baruc, que dice que no como todos. Subes a la primera
                  barca y le pasas un cordel al viejo por el tobillo.
              breaks: law-water
              upholds: law-rope
              to: crossing
          - id: oath-claim
            try:
              en: Claim the wreck as your doing, and be banished
              es: Atribuirte el naufragio y aceptar el destierro
            when: The shell has come round
            then:
              read:
                en: >-
                  You swear that you knew of the rock, and hid it under weed, to keep a pearl
                  bed for yourself. No pilot could have seen it. No steersman was to blame.
                  Odilo's mouth opens. You watch him fight, and you watch him lose. “I am too
                  old for this,” he says. “Let the girl take them.”
                es: >-
                  Juras que conocías la roca y la tapaste con algas, para quedarte con un banco
                  de perlas. Ningún piloto podía verla. Ningún timonel tuvo la culpa. Odilo
                  abre la boca. Lo ves luchar, y lo ves perder. «Ya estoy viejo para esto»,
                  dice. «Que los lleve la niña».
              breaks: law-water
              upholds: law-rope
              to: end-banished
        positive:
          en: You get near enough to put his collar straight.
          es: Logras acercarte lo suficiente para arreglarle el cuello.
        negative:
          en: People have begun to wonder why you look so ill.
          es: La gente empieza a preguntarse por qué tienes tan mala cara.
        legendary_success:
          en: The tide itself seems to wait for you.
          es: Hasta la marea parece esperarte.
        legendary_failure:
          en: >-
            Nilu is watching you. She is very good at seeing what lies under a smooth surface.
          es: >-
            Nilu te está mirando. Es muy buena para ver lo que hay bajo una superficie lisa.
        try_again:
          read:
            en: You can keep the whole fleet waiting, and feel every eye.
            es: Puedes hacer esperar a toda la flota, y aguantar las miradas.
          strike: true
        leads_to:
          - {to: crossing, unless: The shell has come round}
          - {to: ebb, unless: The shell has come round}
      - id: crossing
        name: {en: The Comb, es: El Peine}
        way_in: {en: 'Keep silent, and sail with him', es: Callar y zarpar con él}
        advice: {en: Nobody has spoken, es: Nadie ha hablado}
        art: {drawn: clear-water-bow}
        read:
          - en: >-
              He stands in the bow with his hands behind his back, and nineteen sails fill.
              You crouch at his heels, and pass him the rocks one at a time. He turns each into
              that great easy voice. For a mile it is the finest crossing that anyone remembers.
            es: >-
              Va de pie en la proa, con las manos a la espalda, y se hinchan diecinueve velas.
              Tú, en cuclillas tras él, le pasas las rocas una por una. Él convierte cada una
              en esa voz grande y tranquila. Durante una milla es la mejor travesía que nadie
              recuerda.
          - en: >-
              Then the sun clears the cloud, and the whole channel turns to white fire. Somewhere
              in it is the black rock. “It is all white,” Odilo says softly, with his smile
              still on. “Where am I?”
            es: >-
              Entonces el sol sale de la nube, y el canal entero se vuelve fuego blanco. En
              alguna parte está la roca negra. «Está todo blanco», dice Odilo en voz baja, sin
              quitarse la sonrisa. «¿Dónde estoy?».
          - read:
              en: >-
                You know who is in the last boat, besides Baruc. The whole island knows: “{last-boat}.”
              es: >-
                Sabes quién va en la última barca, además de Baruc. Lo sabe toda la isla: «{last-boat}».
            when: replied:last-boat
        here:
          - odilo
          - nilu
        aim:
          en: >-
            One Test sets the line. Say exactly what will follow from it, and then let them
            choose between silence and crying out.
          es: >-
            Una Prueba fija la línea. Di exactamente qué pasará con ella, y deja que elijan
            entre callar y gritar.
        secret:
          en: >-
            If the last boat strikes, Baruc gets his crew off, and does not get off himself.
          es: Si la última barca choca, Baruc salva a su tripulación, pero él no se salva.
        close_look:
          en: >-
            Behind his back, where only you can see, his hands are wringing each other white.
          es: >-
            A su espalda, donde solo tú las ves, las manos se le retuercen hasta ponerse blancas.
        questions:
          - ask: {en: 'Can the fleet still turn back?', es: '¿Todavía puede volver la flota?'}
            answer:
              en: Yes, until the last call. There is one pool wide enough, and you are in it.
              es: >-
                Sí, hasta el último canto. Hay una sola poza lo bastante ancha, y están en ella.
          - ask: {en: 'Could he take back a call?', es: '¿Podría él corregir un rumbo?'}
            answer:
              en: >-
                No. Once it has gone down the line, to change it is to say that he did not see.
              es: No. Una vez que corre de barca en barca, cambiarlo es admitir que no vio.
        chorus:
          - id: crossing-row
            read:
              en: We row with our backs to the reef. What do we think about, while he calls?
              es: Remamos de espaldas al arrecife. ¿En qué pensamos mientras él canta?
            examples:
              - {en: 'Nothing, which is his gift to us', es: 'En nada: ese es su regalo'}
              - en: What we will buy for the children
                es: En lo que les compraremos a los niños
        stalls:
          - en: “Pilot?” calls the second boat. Then the third takes it up, not yet afraid.
            es: «¿Piloto?», llama la segunda barca. Luego la tercera, todavía sin miedo.
        approaches:
          - id: crossing-cord
            try:
              en: Steer him by the signals that you practised
              es: Guiarlo con las señales que ensayaron
            when:
              - The cord is practised
            unless:
              - The line is good
              - The line is bad
            class: avoid
            difficulty: 4
            ability: practice
            success:
              read:
                en: >-
                  You find a shadow in the glare, and pull twice. He has it before the cord
                  is tight, just as he did among the cooking pots. “Right, and right again!”
                  The whole fleet bends like one long animal.
                es: >-
                  Encuentras una sombra en el resplandor y tiras dos veces. Él lo entiende antes
                  de que el cordel se tense, igual que entre las ollas. «¡Derecha, y más derecha!».
                  La flota entera se curva como un solo animal largo.
              remember: The line is good
            failure:
              read:
                en: >-
                  You pull twice. A wave jolts the boat between one pull and the other, and
                  he feels only the first. He trusts you completely. “Left!” he sings, and it
                  goes down the line from mouth to mouth.
                es: >-
                  Tiras dos veces. Una ola sacude la barca entre un tirón y otro, y él solo
                  siente el primero. Confía en ti por completo. «¡Izquierda!», canta, y la voz
                  corre de barca en barca.
              remember: The line is bad
            then:
              - read:
                  en: >-
                    The line is true. Every boat will clear. Odilo fills his chest for the last
                    call, after which there is no turning back, and nobody will ever ask again
                    about last year. Far astern you can see Baruc, steering beautifully.
                  es: >-
                    La línea es buena. Pasarán todas. Odilo llena el pecho para el último canto;
                    después ya no habrá vuelta atrás, y nadie volverá a preguntar por el año
                    pasado. Muy a popa ves a Baruc, timoneando de maravilla.
                when: The line is good
              - read:
                  en: >-
                    The line is a yard out, and the tide is dropping. Eighteen boats will clear
                    the black rock. The last will not. There is just time to turn the fleet,
                    but only by crying out against the pilot, and then everyone will know why.
                  es: >-
                    La línea se desvía un paso, y la marea baja. Dieciocho barcas librarán la
                    roca negra. La última no. Queda el tiempo justo para hacer virar la flota,
                    pero solo gritando contra el piloto, y entonces todos sabrán por qué.
                when: The line is bad
          - id: crossing-know
            try:
              en: Find the rock from what you know of the Comb
              es: Ubicar la roca con lo que sabes del Peine
            when:
              - You know the Comb
            unless:
              - The line is good
              - The line is bad
            class: avoid
            difficulty: 4
            ability: practice
            success:
              read:
                en: >-
                  You shut your eyes, as he must, and there it all is, just as you saw it. You
                  count four strokes, and say “now” into the back of his knee. His voice goes
                  out over the water like a thrown rope.
                es: >-
                  Cierras los ojos, para estar como él, y ahí está todo, tal como lo viste.
                  Cuentas cuatro paladas y le dices «ahora» contra la pierna. Su voz sale sobre
                  el agua como una cuerda bien lanzada.
              remember: The line is good
            failure:
              read:
                en: >-
                  You know just where it is. You have not allowed for how fast a loaded boat
                  runs, and you give him the turn one stroke late. He calls it with all his
                  heart.
                es: >-
                  Sabes exactamente dónde está. Pero no contabas con lo que corre una barca
                  cargada, y le das el giro una palada tarde. Él lo canta con toda el alma.
              remember: The line is bad
            then:
              - read:
                  en: >-
                    The line is true. Every boat will clear. Odilo fills his chest for the last
                    call, after which there is no turning back, and nobody will ever ask again
                    about last year. Far astern you can see Baruc, steering beautifully.
                  es: >-
                    La línea es buena. Pasarán todas. Odilo llena el pecho para el último canto;
                    después ya no habrá vuelta atrás, y nadie volverá a preguntar por el año
                    pasado. Muy a popa ves a Baruc, timoneando de maravilla.
                when: The line is good
              - read:
                  en: >-
                    The line is a yard out, and the tide is dropping. Eighteen boats will clear
                    the black rock. The last will not. There is just time to turn the fleet,
                    but only by crying out against the pilot, and then everyone will know why.
                  es: >-
                    La línea se desvía un paso, y la marea baja. Dieciocho barcas librarán la
                    roca negra. La última no. Queda el tiempo justo para hacer virar la flota,
                    pero solo gritando contra el piloto, y entonces todos sabrán por qué.
                when: The line is bad
          - id: crossing-nilu
            try:
              en: Say to Nilu, “Tell me what you see”
              es: 'Decirle a Nilu: «Dime qué ves»'
            unless:
              - The line is good
              - The line is bad
            target: nilu
            class: influence
            difficulty: 6
            ability: consensus
            success:
              read:
                en: >-
                  She answers from habit, as if it were a lesson. “Brown under the glare, two
                  boats off, go right.” Odilo calls it on her heels, word for word. She looks
                  at the back of his head for a moment. Then she bends and bails, though the
                  boat is dry.
                es: >-
                  Responde por costumbre, como si fuera una lección. «Pardo bajo el brillo,
                  a dos barcas, a la derecha». Odilo lo canta enseguida, palabra por palabra.
                  Ella le mira la nuca un momento. Luego se agacha a achicar, aunque la barca
                  está seca.
              remember: The line is good
            failure:
              read:
                en: >-
                  “Not during the crossing,” she whispers, shocked. “It is his turn.” She puts
                  her face down on her knees until the place is past. He cannot wait any longer,
                  and calls it from memory.
                es: >-
                  «En la travesía no», susurra, escandalizada. «Le toca a él». Y esconde la
                  cara en las rodillas hasta que pase el lugar. Él ya no puede esperar más,
                  y canta de memoria.
              remember: The line is bad
            then:
              - read:
                  en: >-
                    The line is true. Every boat will clear. Odilo fills his chest for the last
                    call, after which there is no turning back, and nobody will ever ask again
                    about last year. Far astern you can see Baruc, steering beautifully.
                  es: >-
                    La línea es buena. Pasarán todas. Odilo llena el pecho para el último canto;
                    después ya no habrá vuelta atrás, y nadie volverá a preguntar por el año
                    pasado. Muy a popa ves a Baruc, timoneando de maravilla.
                when: The line is good
              - read:
                  en: >-
                    The line is a yard out, and the tide is dropping. Eighteen boats will clear
                    the black rock. The last will not. There is just time to turn the fleet,
                    but only by crying out against the pilot, and then everyone will know why.
                  es: >-
                    La línea se desvía un paso, y la marea baja. Dieciocho barcas librarán la
                    roca negra. La última no. Queda el tiempo justo para hacer virar la flota,
                    pero solo gritando contra el piloto, y entonces todos sabrán por qué.
                when: The line is bad
          - id: crossing-cloud
            try:
              en: Sing a cloud across the sun
              es: Cantar para que una nube tape el sol
            unless:
              - The line is good
              - The line is bad
            class: eliminate
            difficulty: 8
            ability: ritual
            success:
              read:
                en: >-
                  It is a small cloud, and it comes unwillingly. Its shadow runs up the channel,
                  and there is the rock, as plain as a whale in the lagoon. You breathe the
                  word, and he roars it.
                es: >-
                  Es una nube pequeña, y viene de mala gana. Su sombra sube por el canal, y
                  ahí está la roca, clara como una ballena en la laguna. Tú soplas la palabra,
                  y él la ruge.
              remember: The line is good
            failure:
              read:
                en: >-
                  The cloud comes, and lays a dozen shadows on the water, all like rocks. You
                  pick one. He calls the turn. Then the sun is back, and you see which it was.
                es: >-
                  La nube llega y tiende sobre el agua una docena de sombras, todas como rocas.
                  Eliges una. Él canta el giro. Entonces vuelve el sol, y ves cuál era.
              remember: The line is bad
            then:
              - read:
                  en: >-
                    The line is true. Every boat will clear. Odilo fills his chest for the last
                    call, after which there is no turning back, and nobody will ever ask again
                    about last year. Far astern you can see Baruc, steering beautifully.
                  es: >-
                    La línea es buena. Pasarán todas. Odilo llena el pecho para el último canto;
                    después ya no habrá vuelta atrás, y nadie volverá a preguntar por el año
                    pasado. Muy a popa ves a Baruc, timoneando de maravilla.
                when: The line is good
              - read:
                  en: >-
                    The line is a yard out, and the tide is dropping. Eighteen boats will clear
                    the black rock. The last will not. There is just time to turn the fleet,
                    but only by crying out against the pilot, and then everyone will know why.
                  es: >-
                    La línea se desvía un paso, y la marea baja. Dieciocho barcas librarán la
                    roca negra. La última no. Queda el tiempo justo para hacer virar la flota,
                    pero solo gritando contra el piloto, y entonces todos sabrán por qué.
                when: The line is bad
          - id: crossing-oar
            try:
              en: Knock the steersman aside, and feel for the current
              es: Apartar al timonel y buscar la corriente
            unless:
              - The line is good
              - The line is bad
            class: eliminate
            difficulty: 8
            ability: violence
            success:
              read:
                en: >-
                  You make it look like a fall. With the oar in your ribs you can feel the rock
                  pushing the water aside, and you go where the water goes. Odilo feels the
                  turn through his feet, and calls it as if he had chosen it.
                es: >-
                  Haces que parezca una caída. Con el remo en las costillas sientes cómo la
                  roca aparta el agua, y vas por donde va el agua. Odilo nota el giro en los
                  pies, y lo canta como si lo hubiera elegido.
              remember: The line is good
            failure:
              read:
                en: >-
                  The steersman is a good one, and hangs on. The boat yaws while you struggle.
                  Odilo feels the swing, takes it for your signal, and calls it to the fleet.
                es: >-
                  El timonel es de los buenos, y no suelta. La barca da un bandazo mientras
                  forcejean. Odilo lo siente, lo toma por tu señal, y se lo canta a la flota.
              remember: The line is bad
            then:
              - read:
                  en: >-
                    The line is true. Every boat will clear. Odilo fills his chest for the last
                    call, after which there is no turning back, and nobody will ever ask again
                    about last year. Far astern you can see Baruc, steering beautifully.
                  es: >-
                    La línea es buena. Pasarán todas. Odilo llena el pecho para el último canto;
                    después ya no habrá vuelta atrás, y nadie volverá a preguntar por el año
                    pasado. Muy a popa ves a Baruc, timoneando de maravilla.
                when: The line is good
              - read:
                  en: >-
                    The line is a yard out, and the tide is dropping. Eighteen boats will clear
                    the black rock. The last will not. There is just time to turn the fleet,
                    but only by crying out against the pilot, and then everyone will know why.
                  es: >-
                    La línea se desvía un paso, y la marea baja. Dieciocho barcas librarán la
                    roca negra. La última no. Queda el tiempo justo para hacer virar la flota,
                    pero solo gritando contra el piloto, y entonces todos sabrán por qué.
                when: The line is bad
          - id: crossing-clear
            try:
              en: Let him call it, and keep the secret for life
              es: Dejar que cante, y guardar el secreto de por vida
            when: The line is good
            then:
              read:
                en: >-
                  You press his heel, once. “Clear water!” cries Odilo, and it is. Boat after
                  boat lifts to the open swell, and the cheering comes up the line. You untie
                  the cord, and drop it over the side.
                es: >-
                  Le aprietas el talón, una vez. «¡Agua clara!», grita Odilo, y lo está. Una
                  barca tras otra se alza con el oleaje de mar abierto, y los vivas recorren
                  la fila. Desatas el cordel y lo dejas caer por la borda.
              upholds: law-boats
              to: end-honoured
          - id: crossing-hold
            try:
              en: Keep silent, and let the last boat strike
              es: Callar, y dejar que choque la última barca
            when: The line is bad
            then:
              read:
                en: >-
                  They are all strong swimmers. He taught them. You tell yourself this, with
                  your hand lying quiet on his heel. “Clear water!” cries Odilo. You count the
                  boats over the rock, and at eighteen you shut your eyes.
                es: >-
                  Todos nadan bien. Él les enseñó. Eso te dices, con la mano quieta sobre su
                  talón. «¡Agua clara!», grita Odilo. Cuentas las barcas que pasan sobre la
                  roca, y en la dieciocho cierras los ojos.
              breaks: law-boats
              to: end-eighteen
          - id: crossing-cry
            try:
              en: Cry out that he cannot see, and turn the fleet
              es: Gritar que no ve, y hacer virar la flota
            when: The line is bad
            then:
              read:
                en: >-
                  “Back oars! He cannot see!” You did not know that you had such a voice. Nineteen
                  boats shudder, and come round, and not one is scratched. All the way back
                  to the beach he stays standing in the bow, since nobody can bear to tell him
                  to sit.
                es: >-
                  «¡Atrás los remos! ¡No ve!». No sabías que tenías esa voz. Diecinueve barcas
                  se estremecen y viran, sin un rasguño. Él sigue de pie en la proa todo el
                  camino hasta la playa, porque nadie tiene corazón para decirle que se siente.
              upholds: law-water
              to: ebb
          - id: crossing-repent
            try:
              en: Stop the fleet even now, for Baruc's sake
              es: Detener la flota aun ahora, por Baruc
            when: The line is good
            then:
              read:
                en: >-
                  You had won. You stand up anyway, and shout it down the line: that he cannot
                  see, and could not last year. The oars trail. Slowly the boats come round.
                  “But we were through,” Odilo keeps saying. “Weren't we through?”
                es: >-
                  Ya habías ganado. Aun así te levantas y lo gritas a toda la fila: que no ve,
                  y que el año pasado tampoco veía. Los remos se arrastran. Despacio, las barcas
                  viran. «Pero si ya pasábamos», repite Odilo. «¿No pasábamos ya?».
              upholds: law-water
              to: ebb
        positive:
          en: Without turning round, he reaches back and rests a hand on your head.
          es: Sin volverse, estira la mano hacia atrás y te la pone en la cabeza.
        negative:
          read:
            en: The cord has sawn into your fingers. You hide the hand.
            es: El cordel te ha cortado los dedos. Escondes la mano.
          strike: true
        legendary_success:
          en: >-
            It is the best piece of piloting ever done in the Comb, and it will go under his
            name.
          es: Es el mejor pilotaje que se ha visto en el Peine, y llevará el nombre de él.
        legendary_failure:
          en: In the third boat they have started the song about his eyes.
          es: En la tercera barca han empezado el canto que alaba sus ojos.
        try_again:
          read:
            en: There is one more moment, if you stare straight into the glare.
            es: Queda un instante más, si miras de frente al resplandor.
          strike: true
        leads_to:
          - {to: end-honoured, unless: [The line is good, The line is bad]}
          - {to: ebb, unless: [The line is good, The line is bad]}
      - id: ebb
        name: {en: The ebb, es: El reflujo}
        way_in:
          en: Face the island, with the truth told
          es: Dar la cara a la isla, con la verdad dicha
        advice: {en: The truth has been told aloud, es: La verdad se dijo en voz alta}
        art: {drawn: clear-water-rope}
        read:
          - read:
              en: >-
                We have heard all of it now. We went to Baruc, and stood there, and could not
                think what to say. We have carried the small boat down. Each of us thought that
                someone else would refuse.
              es: >-
                Ya lo oímos todo. Fuimos hasta Baruc, nos quedamos ahí, y no supimos qué decir.
                Bajamos el bote pequeño a la orilla. Cada uno pensó que algún otro se negaría.
            by: islanders
          - en: >-
              The tide turns at sunset, in an hour. Odilo sits on the sand where he taught you
              to swim. Iria's brothers are filling their shirts with stones. Nilu has walked
              into the sea up to her knees, and stands with her back to everyone.
            es: >-
              La marea cambia al ponerse el sol, dentro de una hora. Odilo está sentado en la
              arena donde te enseñó a nadar. Los hermanos de Iria se llenan de piedras la camisa.
              Nilu se metió al mar hasta las rodillas, y está de espaldas a todos.
          - read:
              en: >-
                Baruc stops in front of you. He holds his hands apart, about the length of a
                child, and looks at the gap. “I practised,” he says. “All that night.”
              es: >-
                Baruc se detiene frente a ti. Separa las manos, más o menos lo que mide un niño,
                y mira el hueco. «Estuve practicando», dice. «Toda esa noche».
            when: You told Baruc left
        here:
          - odilo
          - dorra
          - nilu
          - baruc
        aim:
          en: >-
            Give them one hour to spend well. Then put a real cord in a player's hand, say what
            each choice costs, and wait.
          es: >-
            Dales una hora para gastarla bien. Luego pon un cordel de verdad en la mano de alguien,
            di lo que cuesta cada opción, y espera.
        secret:
          en: >-
            If the rope is held until morning the tide is lost, and the island cannot last the
            year. Odilo will not ask for either.
          es: >-
            Si sostienen la cuerda hasta la mañana se pierde la marea, y la isla no aguanta
            el año. Odilo no pedirá ni una cosa ni la otra.
        close_look:
          en: Dorra has put a cushion in the boat. The law does not mention cushions.
          es: Dorra puso un cojín en el bote. La ley no dice nada de cojines.
        questions:
          - ask:
              en: Has anyone ever come back from the ebb?
              es: ¿Alguien ha vuelto del reflujo?
            answer:
              en: No. It runs south, and there is nothing south.
              es: No. Corre hacia el sur, y al sur no hay nada.
          - ask:
              en: Could the island live without a crossing?
              es: ¿Podría la isla vivir sin travesía?
            answer:
              en: No. People might, on limpets, for a year. Then they would leave.
              es: No. La gente quizá sí, un año, a base de lapas. Después se iría.
        chorus:
          - id: ebb-want
            read:
              en: We are all watching that hand. What do we pray that it will do?
              es: Todos miramos esa mano. ¿Qué rogamos que haga?
            examples:
              - {en: 'Open, and may we be forgiven', es: 'Que se abra, y que se nos perdone'}
              - {en: 'Hold, though we starve', es: 'Que aguante, aunque pasemos hambre'}
              - {en: Be anyone's hand but ours, es: 'Que sea de cualquiera, menos nuestra'}
            when: The rope is in your hand
            unless:
              - ebb-tell
              - ebb-quiet
              - ebb-hold
        stalls:
          - en: >-
              The weed on the mooring posts, which has leaned toward the land all afternoon,
              stands straight, and begins to lean away.
            es: >-
              Las algas de los postes, que toda la tarde se inclinaron hacia tierra, se enderezan
              y empiezan a inclinarse hacia afuera.
        approaches:
          - id: ebb-nilu
            try:
              en: Bring Nilu to him for a last lesson
              es: Llevarle a Nilu para una última lección
            unless: The rope is in your hand
            target: nilu
            class: influence
            difficulty: 6
            ability: consensus
            success:
              read:
                en: >-
                  She will not touch him, but she sits. He asks what she sees, and she tells
                  him, the whole Comb from end to end. “Is that right?” she says. “I don't know,”
                  says Odilo. “I have not known for two years. It has been you all along.”
                es: >-
                  No quiere tocarlo, pero se sienta. Él le pregunta qué ve, y ella le dice el
                  Peine entero, de punta a punta. «¿Está bien?», pregunta. «No sé», dice Odilo.
                  «Hace dos años que no sé. Siempre fuiste tú».
              remember: Nilu is ready
            failure:
              en: >-
                “He did my hair,” she says, without turning. “Every morning. He killed her,
                and he learned to do my hair.” She stays where she is. You go back, and tell
                him that she is just coming, and he listens for her for the rest of the hour.
              es: >-
                «Me peinaba», dice, sin volverse. «Todas las mañanas. La mató, y aprendió a
                peinarme». No se mueve de ahí. Vuelves y le dices a él que ya viene, y se pasa
                el resto de la hora atento a sus pasos.
            then:
              read:
                en: >-
                  Dorra helps him into the boat, and puts the rope in your hand. The ebb draws
                  it tight. Nobody may take it from you, and no boat may sail while you hold
                  it. Miss tomorrow's tide, and there is no rice for a year. “Are you there?”
                  says Odilo. “You will tell me, won't you? Before?”
                es: >-
                  Dorra lo ayuda a subir al bote y te pone la cuerda en la mano. El reflujo
                  la tensa. Nadie puede quitártela, y ninguna barca puede zarpar mientras la
                  sostengas. Si se pierde la marea de mañana, no habrá arroz en un año. «¿Estás
                  ahí?», dice Odilo. «Me vas a avisar, ¿verdad? ¿Antes?».
              remember: The rope is in your hand
          - id: ebb-swim
            try: {en: Take him for a swim, es: Llevarlo a nadar}
            unless: The rope is in your hand
            class: avoid
            difficulty: 4
            ability: practice
            success:
              read:
                en: >-
                  You walk him out until it is deep enough. He is stiff with fear, so you put
                  your hands under his back. Slowly his ears go under, and his old feet come
                  up. “Oh, that is good,” he says. “Is that what it was like? No wonder you
                  all kept coming.”
                es: >-
                  Lo llevas hasta donde ya cubre. Está rígido de miedo, así que le pones las
                  manos bajo la espalda. Poco a poco se le hunden las orejas y le suben los
                  pies viejos. «Ay, qué bueno», dice. «¿Así se sentía? Con razón volvían todos».
              remember: You floated him
            failure:
              en: >-
                He gets as far as his ankles. He has been in this water every day for seventy
                years, and now he cannot make himself go in. You sit with him at the edge instead,
                and tell him the colours as they change.
              es: >-
                Llega hasta los tobillos. Ha entrado en esta agua cada día durante setenta años,
                y ahora no puede. Te sientas con él en la orilla, y le vas diciendo los colores
                a medida que cambian.
            then:
              read:
                en: >-
                  Dorra helps him into the boat, and puts the rope in your hand. The ebb draws
                  it tight. Nobody may take it from you, and no boat may sail while you hold
                  it. Miss tomorrow's tide, and there is no rice for a year. “Are you there?”
                  says Odilo. “You will tell me, won't you? Before?”
                es: >-
                  Dorra lo ayuda a subir al bote y te pone la cuerda en la mano. El reflujo
                  la tensa. Nadie puede quitártela, y ninguna barca puede zarpar mientras la
                  sostengas. Si se pierde la marea de mañana, no habrá arroz en un año. «¿Estás
                  ahí?», dice Odilo. «Me vas a avisar, ¿verdad? ¿Antes?».
              remember: The rope is in your hand
          - id: ebb-stones
            try:
              en: Stand between him and the stones
              es: Ponerte entre él y las piedras
            unless: The rope is in your hand
            class: eliminate
            difficulty: 6
            ability: violence
            success:
              read:
                en: >-
                  You take the eldest by the wrist until his hand opens. Then Baruc walks past
                  you, and the rest let their shirts fall. He stands over Odilo a long time.
                  “It was you who left the fish,” he says. “Yes.” “Don't think that it helped.”
                  But he sits down.
                es: >-
                  Le aprietas la muñeca al mayor hasta que abre la mano. Entonces Baruc pasa
                  a tu lado, y los demás dejan caer las piedras. Se queda mucho rato de pie
                  ante Odilo. «Eras tú el que me dejaba pescado», dice. «Sí». «No creas que
                  sirvió». Pero se sienta.
              remember: Baruc sat with him
            failure:
              read:
                en: >-
                  You stop most of them. He cannot see the one that gets by, so he does not
                  duck. It is only a cut. The man who threw it looks at the blood, and begins
                  to howl, and says, “He taught me to swim.”
                es: >-
                  Paras casi todas. La que se te escapa él no puede verla, así que no se agacha.
                  Es solo un corte. El que la tiró mira la sangre, rompe a aullar y dice: «Él
                  me enseñó a nadar».
              strike: true
            then:
              read:
                en: >-
                  Dorra helps him into the boat, and puts the rope in your hand. The ebb draws
                  it tight. Nobody may take it from you, and no boat may sail while you hold
                  it. Miss tomorrow's tide, and there is no rice for a year. “Are you there?”
                  says Odilo. “You will tell me, won't you? Before?”
                es: >-
                  Dorra lo ayuda a subir al bote y te pone la cuerda en la mano. El reflujo
                  la tensa. Nadie puede quitártela, y ninguna barca puede zarpar mientras la
                  sostengas. Si se pierde la marea de mañana, no habrá arroz en un año. «¿Estás
                  ahí?», dice Odilo. «Me vas a avisar, ¿verdad? ¿Antes?».
              remember: The rope is in your hand
          - id: ebb-song
            try:
              en: Sing his forty crossings, so that they are kept
              es: Cantar sus cuarenta travesías, para que queden
            unless: The rope is in your hand
            class: influence
            difficulty: 6
            ability: ritual
            success:
              read:
                en: >-
                  You sing every one, with the names of those whom he brought home. People stand
                  up as they hear their own. By the thirty-ninth there is nobody sitting. Then
                  you sing the fortieth, as it was, and they stay on their feet for that too.
                es: >-
                  Las cantas todas, con los nombres de quienes trajo a casa. La gente se levanta
                  al oír el suyo. En la treinta y nueve ya no queda nadie sentado. Luego cantas
                  la cuarenta, tal como fue, y también para esa siguen de pie.
              remember: His crossings are sung
            failure:
              en: >-
                Nobody takes it up. You get as far as the twelfth crossing, alone, and lose
                the tune. It is Odilo who gives you the note. “You always did go flat there,”
                he says.
              es: >-
                Nadie te acompaña. Llegas sin ayuda hasta la travesía doce, y pierdes la tonada.
                Es Odilo quien te da el tono. «Siempre desafinaste ahí», dice.
            then:
              read:
                en: >-
                  Dorra helps him into the boat, and puts the rope in your hand. The ebb draws
                  it tight. Nobody may take it from you, and no boat may sail while you hold
                  it. Miss tomorrow's tide, and there is no rice for a year. “Are you there?”
                  says Odilo. “You will tell me, won't you? Before?”
                es: >-
                  Dorra lo ayuda a subir al bote y te pone la cuerda en la mano. El reflujo
                  la tensa. Nadie puede quitártela, y ninguna barca puede zarpar mientras la
                  sostengas. Si se pierde la marea de mañana, no habrá arroz en un año. «¿Estás
                  ahí?», dice Odilo. «Me vas a avisar, ¿verdad? ¿Antes?».
              remember: The rope is in your hand
          - id: ebb-tell
            try: {en: 'Tell him, and let go', es: 'Avisarle, y soltar'}
            when: The rope is in your hand
            then:
              read:
                en: >-
                  “Lie back,” you say. He lies back. “I have you.” You have him for as long
                  as you can. “Odilo, I am going to let go now.” “All right,” he says. It is
                  a good rope, and it makes hardly any sound.
                es: >-
                  «Échate atrás», dices. Él se echa atrás. «Te tengo». Lo tienes todo el tiempo
                  que puedes. «Odilo, ahora voy a soltarte». «Está bien», dice. Es una buena
                  cuerda, y casi no hace ruido.
              breaks: law-rope
              to: end-given
          - id: ebb-quiet
            try:
              en: Let go softly, so that he need not know when
              es: Soltar sin ruido, para que no sepa cuándo
            when: The rope is in your hand
            then:
              read:
                en: >-
                  “Not yet,” you say. “Tell me about the year of the whales.” He begins. He
                  always did it well, with the voices. You open your hand at the part that he
                  likes best, and you can hear him going on with it for a long way.
                es: >-
                  «Todavía no», dices. «Cuéntame del año de las ballenas». Empieza. Siempre
                  lo contó bien, con las voces y todo. Abres la mano en la parte que más le
                  gusta, y lo oyes seguir contando hasta muy lejos.
              breaks: law-rope
              to: end-given
          - id: ebb-hold
            try:
              en: Hold on, and let the fleet miss its tide
              es: No soltar, y que la flota pierda la marea
            when: The rope is in your hand
            then:
              read:
                en: >-
                  You take a turn round your forearm, and sit down. They plead with you until
                  midnight. They bring their children, and stand them in front of you. Nobody
                  touches the rope. At dawn the great tide fills the Comb from side to side,
                  and shines there, and goes.
                es: >-
                  Te das una vuelta de cuerda al antebrazo y te sientas. Te suplican hasta la
                  medianoche. Traen a sus hijos y te los ponen delante. Nadie toca la cuerda.
                  Al amanecer, la marea grande llena el Peine de lado a lado, brilla un rato,
                  y se va.
              upholds: law-rope
              breaks: law-boats
              to: end-moorings
        positive:
          en: Dorra looks at the sun, and says that it is higher than it is.
          es: Dorra mira el sol, y dice que está más alto de lo que está.
        negative:
          en: The hour is going faster than any that you have known.
          es: Nunca una hora se te había ido tan rápido.
        legendary_success:
          en: Even the surf on the Comb goes quiet.
          es: Hasta la rompiente del Peine se calla.
        legendary_failure:
          en: He asks who is there, and for a moment you cannot say your own name.
          es: Él pregunta quién anda ahí, y por un momento no puedes decir tu propio nombre.
        try_again:
          read:
            en: There is a little light left. It will take all that you have.
            es: Queda un poco de luz. Te costará todo lo que tienes.
          strike: true
        leads_to:
          - {to: end-given, unless: The rope is in your hand}
          - {to: end-moorings, unless: The rope is in your hand}
    endings:
      - id: end-given
        name: {en: Given to the water, es: Entregado al agua}
        way_in: {en: Watch the ebb take him, es: Ver cómo se lo lleva el reflujo}
        advice: {en: 'They told the truth, and let go', es: 'Dijeron la verdad, y soltaron'}
        when: oath
        art: {drawn: clear-water-adrift}
        read:
          - en: >-
              The boat goes out through the reef without touching anything. You watch until
              it is a seed, and then until your eyes make it up. Dorra stays on the beach all
              night, and so do you.
            es: >-
              El bote sale por el arrecife sin tocar nada. Lo miras hasta que es una semilla,
              y luego hasta que tus ojos lo inventan. Dorra pasa la noche en la playa, y tú
              también.
          - read:
              en: >-
                He asked for one thing, and you did it. He lay still, as he taught you all to,
                with the whole sky on his face.
              es: >-
                Pidió una sola cosa, y se la diste. Se quedó quieto, como les enseñó a todos,
                con el cielo entero en la cara.
            when: ebb-tell
          - read:
              en: >-
                Somewhere out there he came to the end of the whales, and waited for you to
                laugh. You have worked out, many times, about where that would have been.
              es: >-
                En algún punto terminó lo de las ballenas, y esperó tu risa. Has calculado
                muchas veces por dónde iría entonces.
            when: ebb-quiet
          - read:
              en: >-
                Odilo has one thing to look at, out there. You gave it to him from his own door:
                “{house-sight}.”
              es: >-
                Allá afuera, Odilo tiene una cosa que mirar. Se la diste tú, desde su propia
                puerta: «{house-sight}».
            when: replied:house-sight
          - read:
              en: >-
                Baruc stays too. Toward dawn he walks to the edge, and lays a fish on the water.
              es: >-
                Baruc también se queda. Hacia el alba camina hasta la orilla y deja un pescado
                sobre el agua.
            when: Baruc sat with him
          - read:
              en: >-
                Nilu takes the fleet through, with her father at the oar behind her. She does
                not look round once. All nineteen boats come home. She is a great pilot from
                that day, and nobody hears her shriek at anything again.
              es: >-
                Nilu guía la flota, con su padre al timón detrás de ella. No se vuelve ni una
                vez. Regresan las diecinueve barcas. Desde ese día es una gran piloto, y nadie
                vuelve a oírla chillar de alegría.
            when: Nilu is ready
            upholds: law-boats
          - read:
              en: >-
                Nilu takes the fleet through, with her father at the oar behind her. At the
                tenth rock she looks round for a nod. Two boats break, with a tenth of the year's
                pearls. The crews are pulled out alive. It is a thin winter, and she counts
                every rib on the island as her own work.
              es: >-
                Nilu guía la flota, con su padre al timón detrás de ella. En la décima roca
                se vuelve buscando un gesto. Se rompen dos barcas, con la décima parte de las
                perlas del año. Sacan viva a la gente. Es un invierno de hambre, y ella cuenta
                como obra suya cada costilla de la isla.
            unless: Nilu is ready
            breaks: law-boats
          - read:
              en: >-
                Under her breath, at every rock, she says what you told her in the skiff: “{channel-fear}.”
              es: >-
                En cada roca repite por lo bajo lo que le dijiste en el bote: «{channel-fear}».
            when: replied:channel-fear
          - read:
              en: >-
                You give her the pink clasp from the wreck. She reads the back of it, and asks
                her father to do her hair.
              es: >-
                Le das el broche rosado de la barca hundida. Ella lee el dorso, y le pide a
                su padre que la peine.
            when: You have Iria's clasp
          - read:
              en: >-
                Odilo said that he would not hold it against you, and told you to remember.
                Some nights it helps.
              es: >-
                Odilo dijo que no te lo reprocharía, y te pidió que lo recordaras. Algunas noches
                sirve.
            when: He forgave you beforehand
          - read:
              en: >-
                Yours was the last face that Odilo ever saw. He said that it suited you, getting
                older. You go on doing it.
              es: >-
                La tuya fue la última cara que vio Odilo. Dijo que te quedaba bien haber crecido.
                Y sigues cumpliendo años.
            when: He saw your face
          - read:
              en: >-
                We know that it was right. We are polite to the one who did it. When our children
                ask who Odilo was, we say: {odilo-gave}.
              es: >-
                Sabemos que fue lo justo. Tratamos con cortesía a quien lo hizo. Cuando nuestros
                hijos preguntan quién fue Odilo, decimos: {odilo-gave}.
            by: islanders
            when: replied:odilo-gave
          - read:
              en: >-
                The fleet rows to your song of his crossings, and never leaves out the fortieth.
              es: La flota rema con tu canto de sus travesías, y nunca se salta la cuarenta.
            when: His crossings are sung
          - read:
              en: >-
                Someone has to teach the children. Tuli is the hardest, and takes you two summers.
              es: >-
                Alguien tiene que enseñar a los niños. Tuli es la más difícil, y te lleva dos
                veranos.
            when: Tuli fears the water
          - en: >-
              Baruc has his name back, and his daughter. You have the lagoon, in the mornings,
              and a child laid across your hands. You get as far as “I have you.” The children
              learn to wait a moment for the rest.
            es: >-
              Baruc recuperó su nombre y a su hija. A ti te queda la laguna, por las mañanas,
              y un niño tendido sobre las manos. Llegas hasta «te tengo». Los niños aprenden
              a esperar un momento para oír el resto.
          - read:
              en: 'When they float, you hear yourself say what he said: “{lesson-gift}.”'
              es: 'Cuando flotan, te oyes decir lo que dijo él: «{lesson-gift}».'
            when: replied:lesson-gift
        pattern: tragedy
        last_scenes:
          - en: >-
              At every ebb, {hero} stops work and faces south until the water turns.
            es: >-
              Con cada reflujo, {hero} deja el trabajo y mira al sur hasta que cambia el agua.
          - en: >-
              {hero} tars the new boat with no oars each spring, so that Dorra need not.
            es: >-
              Cada primavera, {hero} embrea el nuevo bote sin remos, para que no tenga que
              hacerlo Dorra.
          - en: >-
              Grown old, {hero} notices a blur at the edge of things, and tells everyone that
              same morning.
            es: >-
              Ya en la vejez, {hero} nota una nube en el borde de las cosas, y se lo dice a
              todos esa misma mañana.
        answers:
          - en: He should, and someone who loves him must collect
            es: Él, y tiene que cobrársela alguien que lo quiera
          - en: He paid once, and we pay every morning
            es: Él pagó una vez, y nosotros cada mañana
      - id: end-honoured
        name: {en: The forty-first crossing, es: La travesía cuarenta y uno}
        way_in:
          en: Bring him through, and never tell
          es: Hacerlo pasar, y no contarlo nunca
        advice:
          en: The lie held, and every boat came through
          es: La mentira aguantó, y pasaron todas las barcas
        when: oath
        art: {drawn: clear-water-quay}
        read:
          - en: >-
              Nineteen boats come home, low with rice. Odilo has his year, and gives Nilu the
              bow when she is ready for it. His eyes fail the very next month, people say; what
              luck. He dies at eighty, in his bed, with the whole island singing outside.
            es: >-
              Vuelven diecinueve barcas, con arroz hasta la borda. Odilo tiene su año, y le
              entrega la proa a Nilu cuando está lista. Justo al mes siguiente le falla la vista,
              dice la gente; qué suerte. Muere a los ochenta, en su cama, con toda la isla cantando
              afuera.
          - en: >-
              Baruc does not come home with the fleet. He thinks that it will be easier for
              the girl. He finds work on the mainland, carrying ice, and every year he stands
              at the back of the quay to watch her bring the boats in.
            es: >-
              Baruc no vuelve con la flota. Cree que así será más fácil para la niña. Encuentra
              trabajo en tierra firme, cargando hielo, y cada año se para al fondo del muelle
              para verla entrar con las barcas.
          - read:
              en: >-
                He knows what you know. He nods to you across the crowd, as if you were hauling
                the same net, and you would rather that he spat.
              es: >-
                Él sabe lo mismo que tú. Te saluda con la cabeza entre el gentío, como si tiraran
                de la misma red, y preferirías que te escupiera.
            when: Baruc knows
          - read:
              en: >-
                People there remark on how he walks: always bearing a little to the right, by
                about the length of a child.
              es: >-
                Allá la gente comenta su manera de caminar: siempre cargándose un poco a la
                derecha, más o menos lo que mide un niño.
            when: You told Baruc left
          - read:
              en: >-
                Nilu saw the rock. To cross that quay she would have to say what it meant, so
                she never does. She checks the moorings until he has gone.
              es: >-
                Nilu vio la roca. Para cruzar ese muelle tendría que decir lo que significaba,
                así que nunca lo cruza. Revisa las amarras hasta que él se va.
            when: Nilu has seen the rock
          - read:
              en: >-
                Nilu never looks that way. She tells you once that she is lucky, since she had
                Odilo for a father instead.
              es: >-
                Nilu nunca mira hacia allá. Una vez te dice que tuvo suerte, porque en su lugar
                tuvo de padre a Odilo.
            unless: Nilu has seen the rock
          - read:
              en: >-
                Nilu asks you once what her mother was like. You give her all that you safely
                can: “{wreck-iria}.”
              es: >-
                Una vez Nilu te pregunta cómo era su madre. Le das todo lo que puedes darle
                sin peligro: «{wreck-iria}».
            when: replied:wreck-iria
          - read:
              en: Baruc is easy to pick out. He always wears his hat.
              es: A Baruc es fácil distinguirlo. Siempre lleva puesto el sombrero.
            when: Baruc wears his hat
          - read:
              en: The low part of the song goes missing again. You had it for one night.
              es: Al canto vuelve a faltarle la voz grave. La tuvo por una noche.
            when: Baruc sat at the fire
          - read:
              en: 'We cut it on Odilo''s stone, and every word is true: {odilo-gave}.'
              es: 'Lo grabamos en la lápida de Odilo, y cada palabra es cierta: {odilo-gave}.'
            by: islanders
            when: replied:odilo-gave
          - en: >-
              By the time that it is safe to tell, Baruc is two years dead. Each spring the
              shell comes down the line, and you say no. You gave an old man ten years of mornings.
              You know to the day whose they were.
            es: >-
              Cuando por fin se podría contar, Baruc lleva dos años muerto. Cada primavera la
              concha recorre la fila, y tú dices que no. Le diste a un viejo diez años de mañanas.
              Sabes muy bien de quién eran.
        pattern: irony
        last_scenes:
          - en: >-
              {hero} keeps the weeds off Odilo's stone, and never reads it.
            es: >-
              {hero} le quita la maleza a la lápida de Odilo, y nunca la lee.
          - en: >-
              On the mainland, {hero} buys a block of ice, and sits by it until it is gone.
            es: >-
              En tierra firme, {hero} compra un bloque de hielo y se sienta a su lado hasta que
              no queda nada.
          - en: >-
              {hero} gets as far as Nilu's door, many times, and asks to borrow a needle.
            es: >-
              {hero} llega muchas veces hasta la puerta de Nilu, y le pide prestada una aguja.
        answers:
          - {en: Whoever is least able to refuse, es: Quien menos puede negarse}
          - en: An innocent man paid, and we never knew
            es: Pagó un inocente, y nunca lo supimos
      - id: end-eighteen
        name: {en: Eighteen boats, es: Dieciocho barcas}
        advice:
          en: They kept silent when the line was wrong
          es: Callaron cuando la línea estaba mal
        when: oath
        art: {motif: wreck, mood: storm, land: plain, weather: rain}
        read:
          - en: >-
              It is not a loud sound. Baruc holds the broken boat against the rock with his
              oar, so that the others can climb off along it. He counts them as they go. He
              has just turned to follow when the next swell comes.
            es: >-
              No suena muy fuerte. Baruc sujeta la barca rota contra la roca con el remo, para
              que los demás salgan por él. Los va contando. Acaba de volverse para seguirlos
              cuando llega la ola siguiente.
          - read:
              en: >-
                You had lightened that boat, and it stays up just long enough. All of his crew
                are saved.
              es: >-
                Habías aligerado esa barca, y flota justo lo necesario. Toda su tripulación
                se salva.
            when: The last boat is light
          - read:
              en: >-
                His crew are saved, though one will never dive again. The boat was very heavy,
                and went quickly.
              es: >-
                Su tripulación se salva, aunque hay quien no volverá a bucear. La barca iba
                muy cargada, y se hundió rápido.
            unless: The last boat is light
          - read:
              en: 'You had the names by heart, and you make yourself say them: “{last-boat}.”'
              es: 'Te sabías los nombres, y te obligas a decirlos: «{last-boat}».'
            when: replied:last-boat
          - read:
              en: >-
                Twice, we say. The same man, and the same rock. We should never have let him
                steer. We are very gentle with Odilo, who takes it so hard.
              es: >-
                Dos veces, decimos. El mismo hombre y la misma roca. Nunca debimos dejarlo timonear.
                Tratamos con mucha dulzura a Odilo, que lo ha sentido tanto.
            by: islanders
          - read:
              en: >-
                Nilu tried to swim back to him, and had to be held. She had been going to speak
                to him on the mainland. She had the words ready.
              es: >-
                Nilu quiso nadar hasta él, y hubo que sujetarla. Pensaba hablarle en tierra
                firme. Ya tenía las palabras.
            when: Nilu has seen the rock
          - read:
              en: >-
                You saw how he came at the rock. He was bearing a little to the right, by about
                the length of a child.
              es: >-
                Viste cómo llegó a la roca. Iba un poco cargado a la derecha, más o menos lo que
                mide un niño.
            when: You told Baruc left
          - read:
              en: Baruc knew whose call he was following. He held the line exactly.
              es: Baruc sabía de quién era la voz que seguía. Mantuvo la línea con exactitud.
            when: Baruc knows
          - read:
              en: His hat comes ashore on the third day.
              es: Su sombrero llega a la playa al tercer día.
            when: Baruc wears his hat
          - en: >-
              Odilo gives up the bow for grief, and nobody questions that. He lives nine more
              years. Nilu nurses him, and sounds every yard of the Comb, and never loses a boat.
              He asks you only once. “Did you see it in time?” You tell him. He does not send
              for you again.
            es: >-
              Odilo deja la proa de pura pena, y nadie lo pone en duda. Vive nueve años más.
              Nilu lo cuida, sondea el Peine palmo a palmo y jamás pierde una barca. Él te lo
              pregunta una sola vez. «¿La viste a tiempo?». Se lo dices. No vuelve a mandarte
              llamar.
        pattern: tragedy
        last_scenes:
          - en: >-
              Every year, {hero} asks for a place in the last boat.
            es: >-
              Todos los años, {hero} pide un lugar en la última barca.
          - en: >-
              {hero} goes down to the black rock with a chisel, one breath at a time, for thirty
              years.
            es: >-
              {hero} baja a la roca negra con un cincel, de aliento en aliento, durante treinta
              años.
          - en: >-
              Someone drops a pot, and is called a Baruc. {hero} gets up, and leaves the fire.
            es: >-
              A alguien se le cae una olla, y le dicen «Baruc». {hero} se levanta y se aleja del
              fuego.
        answers:
          - {en: Whoever is in the last boat, es: Quien vaya en la última barca}
          - {en: 'The same man, twice', es: 'El mismo hombre, dos veces'}
      - id: end-moorings
        name: {en: The empty moorings, es: Los amarres vacíos}
        way_in:
          en: Keep him, and face a year with no rice
          es: Quedarte con él, y afrontar un año sin arroz
        advice:
          en: They told the truth, and would not let go
          es: Dijeron la verdad, y no quisieron soltar
        when: oath
        art: {drawn: clear-water-moorings}
        read:
          - en: >-
              With the tide gone there is no point in it, and Dorra wades out and pulls her
              brother in. Your hand never closes properly again. The island eats limpets, and
              then weed. The children are fed first, and all of them live. Eleven of the old
              people do not.
            es: >-
              Perdida la marea ya no tiene sentido, y Dorra entra al agua y trae a su hermano.
              Tu mano nunca vuelve a cerrar bien. La isla come lapas, y después algas. Los niños
              comen primero, y viven todos. Once de los viejos, no.
          - en: >-
              Dorra is one of them. On the next great tide Nilu leads the fleet out, a year
              older, with her father steering. She does it perfectly. The boats have the doors
              and the cooking pots aboard, and none of them comes home.
            es: >-
              Dorra es una de ellos. Con la siguiente marea grande, Nilu saca la flota, un año
              mayor y con su padre al timón. Lo hace a la perfección. Las barcas llevan a bordo
              las puertas y las ollas, y ninguna vuelve.
          - read:
              en: >-
                Tuli has to be carried aboard, with her face hidden. She will grow up inland,
                and be glad.
              es: >-
                A Tuli hay que subirla en brazos, con la cara tapada. Crecerá tierra adentro,
                y se alegrará.
            when: Tuli fears the water
          - read:
              en: >-
                We live in nine towns now. We did not kill our pilot, and some days we are proud
                of that. When two of us meet, one says it, and the other nods: {odilo-gave}.
              es: >-
                Ahora vivimos en nueve pueblos. No matamos a nuestro piloto, y algunos días
                eso nos enorgullece. Cuando dos nos encontramos, uno lo dice y el otro asiente:
                {odilo-gave}.
            by: islanders
            when: replied:odilo-gave
          - read:
              en: >-
                There was one thing that you wanted to keep, on the night of lamps: “{feast-keep}.”
                It needed all of them.
              es: >-
                Hubo una cosa que quisiste guardar, la noche de las lámparas: «{feast-keep}».
                Hacían falta todos para eso.
            when: replied:feast-keep
          - read:
              en: Sometimes Odilo wishes a net good morning, to see if you will still laugh.
              es: A veces Odilo le da los buenos días a una red, para ver si todavía te ríes.
            when: You laughed about the net
          - read:
              en: >-
                On good days you float the old man in the lagoon. There is nobody waiting for
                a turn.
              es: >-
                Los días buenos haces flotar al viejo en la laguna. No hay nadie esperando turno.
            when: You floated him
          - en: >-
              No crew would take Odilo, so you have stayed. The lagoon feeds a few. In the evening
              he sits in his doorway, facing the street where the sand is coming in. “Tell me
              what you see,” he says, and you tell it as it is.
            es: >-
              Ninguna tripulación quiso llevar a Odilo, así que te quedaste. La laguna da para
              unos pocos. Al atardecer se sienta en su puerta, de cara a la calle por donde
              va entrando la arena. «Dime qué ves», te pide, y se lo dices como es.
        pattern: tragedy
        last_scenes:
          - en: >-
              On the night of lamps, {hero} floats all nineteen. It takes until morning.
            es: >-
              En la noche de las lámparas, {hero} echa al agua las diecinueve. Le lleva hasta el
              amanecer.
          - en: >-
              {hero} keeps the sand swept from eleven doorsteps.
            es: >-
              {hero} no deja que la arena cubra once umbrales.
          - en: >-
              A stranger's boat puts in for water. {hero} asks whether the child aboard can
              swim.
            es: >-
              Una barca forastera se detiene por agua. {hero} pregunta si la niña de a bordo
              sabe nadar.
        answers:
          - en: All of us, since we all leaned on him
            es: Todos, porque todos nos apoyábamos en él
          - en: We would not spend one man, so we spent the island
            es: No quisimos gastar a un hombre, y gastamos la isla
      - id: end-banished
        name:
          en: A name not given to children
          es: Un nombre que no se pone a los niños
        advice: {en: A hero took the blame, es: Alguien del grupo cargó con la culpa}
        when: oath
        art: {motif: cold-shore, mood: frost, land: plain, weather: mist}
        read:
          - en: >-
              Nilu walks down the line, past you, and puts her forehead against her father's
              chest. You have that to keep. Then she comes back and looks at you, carefully,
              so as to be able to hate you accurately for the rest of her life.
            es: >-
              Nilu recorre la fila, pasa a tu lado y apoya la frente en el pecho de su padre.
              Eso te lo puedes quedar. Luego regresa y te mira con atención, para poder odiarte
              con exactitud el resto de su vida.
          - read:
              en: >-
                She saw that rock, and there was no weed on it. But she needs it to be you,
                and by noon she remembers the weed.
              es: >-
                Ella vio esa roca, y no tenía algas. Pero necesita que hayas sido tú, y para
                el mediodía ya recuerda las algas.
            when: Nilu has seen the rock
          - read:
              en: >-
                Baruc knows better. Over her head he starts to speak, and you look at him until
                he stops.
              es: >-
                Baruc sabe la verdad. Por encima de la cabeza de la niña empieza a hablar, y
                lo miras hasta que se calla.
            when: Baruc knows
          - read:
              en: >-
                Nilu takes the fleet through, with her father at the oar behind her. She does
                not look round once. All nineteen boats come home. She is a great pilot from
                that day, and nobody hears her shriek at anything again.
              es: >-
                Nilu guía la flota, con su padre al timón detrás de ella. No se vuelve ni una
                vez. Regresan las diecinueve barcas. Desde ese día es una gran piloto, y nadie
                vuelve a oírla chillar de alegría.
            when: Nilu is ready
            upholds: law-boats
          - read:
              en: >-
                Nilu takes the fleet through, with her father at the oar behind her. At the
                tenth rock she looks round for a nod. Two boats break, with a tenth of the year's
                pearls. The crews are pulled out alive. It is a thin winter, and she counts
                every rib on the island as her own work.
              es: >-
                Nilu guía la flota, con su padre al timón detrás de ella. En la décima roca
                se vuelve buscando un gesto. Se rompen dos barcas, con la décima parte de las
                perlas del año. Sacan viva a la gente. Es un invierno de hambre, y ella cuenta
                como obra suya cada costilla de la isla.
            unless: Nilu is ready
            breaks: law-boats
          - read:
              en: >-
                The pink clasp from the wreck is still in your shirt. She would not take it
                from you now. You leave it under her bench.
              es: >-
                Aún llevas en la camisa el broche rosado de la barca hundida. Ya no lo aceptaría
                de tu mano. Se lo dejas bajo el banco.
            when: You have Iria's clasp
          - read:
              en: >-
                Only one of you swore it. The rest must go home, and hear that name cursed,
                and agree.
              es: >-
                Solo una persona del grupo lo juró. Las demás tienen que volver a casa, oír
                cómo maldicen ese nombre, y asentir.
            when: several heroes
          - en: >-
              They leave you on the mainland quay. You gut fish in a town where the water is
              brown and nobody swims. Odilo lives eight years, loved by all, and is said to
              have grown very quiet.
            es: >-
              Te dejan en el muelle de tierra firme. Limpias pescado en un pueblo donde el agua
              es parda y nadie nada. Odilo vive ocho años, querido por todos, y dicen que se
              ha vuelto muy callado.
          - read:
              en: >-
                You did keep the one thing. You take it out at night, less often now, so as
                not to wear it away: “{feast-keep}.”
              es: >-
                Sí guardaste aquella única cosa. La sacas de noche, cada vez menos, para no
                gastarla: «{feast-keep}».
            when: replied:feast-keep
          - read:
              en: When there are drums in the street, your feet still know his dance.
              es: Cuando hay tambores en la calle, tus pies todavía se saben su danza.
            when: You danced with him
          - en: >-
              In the ninth year a rower drops something at your feet, without looking at you.
              It is a pilot's cord, found in the old man's bed. There are no rocks on it. It
              has one knot, the one that divers use to say: pull me up.
            es: >-
              Al noveno año, un remero deja caer algo a tus pies, sin mirarte. Es un cordel
              de piloto, que encontraron en la cama del viejo. No marca ninguna roca. Tiene
              un solo nudo, el que usan los buzos para decir: súbeme.
        pattern: tragedy
        last_scenes:
          - en: >-
              {hero} ties the cord to a mooring post, and gives it one pull, in answer.
            es: >-
              {hero} ata el cordel a un poste del muelle y le da un tirón, como respuesta.
          - en: >-
              When the fleet is due, {hero} finds a high place, and counts the sails.
            es: >-
              Cuando se espera la flota, {hero} busca un lugar alto y cuenta las velas.
          - en: >-
              {hero} stands in the shallows with somebody's child, saying, “Lie back. I have
              you.”
            es: >-
              Con el agua a la cintura, {hero} sostiene al hijo de alguien y le dice: «Échate
              atrás. Te tengo».
        answers:
          - en: Whoever loves him enough to offer
            es: Quien lo quiera tanto como para ofrecerse
          - en: Someone else can pay, but he will still owe
            es: Otro puede pagarla, pero él la seguirá debiendo
    interlude:
      aim:
        en: Let the Chorus be happy. Write down its answers, and say them back at the end.
        es: Deja que el Coro sea feliz. Anota sus respuestas, y repíteselas al final.
      chorus:
        - id: odilo-gave
          read:
            en: What do we say of Odilo, when we want to say what he has been to us?
            es: ¿Qué decimos de Odilo, cuando queremos decir lo que ha sido para nosotros?
          examples:
            - {en: He made us unafraid of the sea, es: Nos quitó el miedo al mar}
            - en: He knew each of us by our splash
              es: Nos conocía a cada uno por el chapoteo
            - {en: He always counted us twice, es: Siempre nos contaba dos veces}
          unless: feast
        - id: last-boat
          read:
            en: The lots are drawn. Which of us must row in the last boat, with Baruc?
            es: >-
              Ya se echaron las suertes. ¿A quiénes nos toca remar en la última barca, con Baruc?
          examples:
            - en: Tuli's mother, and both her uncles
              es: La madre de Tuli y sus dos tíos
            - en: Lino and Paz, who married at the new moon
              es: Lino y Paz, que se casaron con la luna nueva
            - en: Old Chela, on her last crossing
              es: La vieja Chela, en su última travesía
          when: feast
          unless: oath
    afterwards:
      aim:
        en: >-
          Do not hurry to comfort anyone. When the last scenes are told, ask how everyone is,
          out of character.
        es: >-
          No corras a consolar a nadie. Contadas las últimas escenas, pregunta cómo está cada
          quien, ya fuera del personaje.
      moments:
        - en: >-
            The Comb has shifted its teeth many times since. The black rock is still there.
            On a calm day it is easy to see.
          es: >-
            Desde entonces el Peine ha movido los dientes muchas veces. La roca negra sigue
            ahí. En un día de calma se ve fácilmente.
