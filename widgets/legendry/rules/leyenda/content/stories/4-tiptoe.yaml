# All of this story is Legendry's own writing. The Spanish is model-translated.
adventures:
  - id: tiptoe
    name: {en: The Town That Tiptoed, es: El pueblo que andaba de puntillas}
    game: leyenda
    pitch:
      en: Your town is built on a giant. Whatever you do, keep your voice down.
      es: Tu pueblo está construido sobre una giganta. Hagas lo que hagas, baja la voz.
    length:
      en: One lesson of 45 minutes, or 90 by the long road
      es: Una clase de 45 minutos, o de 90 por el camino largo
    touches_on:
      en: Leaving home, and missing your family
      es: Dejar el hogar y extrañar a la familia
    art: {drawn: tiptoe-town, mood: dusk, weather: clear}
    introduction:
      en: >-
        The town of Tiptoe stands on the back of a sleeping giant. Her warmth bakes our bread. Her
        snores turn our mills. A thousand people live here, and not one has ever been cold. We only
        have to be quiet. So we wear slippers to weddings. Our rooster has been taught to wave. It
        has worked for three hundred years, and you are twelve, and you have never once shouted.
      es: >-
        El pueblo de Puntillas está sobre la espalda de una giganta dormida. Su calor hornea nuestro
        pan. Sus ronquidos mueven nuestros molinos. Aquí viven mil personas, y ninguna ha pasado
        frío. Solo hay que guardar silencio. Por eso vamos a las bodas en pantuflas. Al gallo le
        enseñamos a saludar con el ala. Funciona desde hace trescientos años, y tú tienes doce, y no
        has gritado ni una vez.
    community: {en: Tiptoe, es: Puntillas}
    principles:
      - id: rule-quiet
        name: {en: Keep your voice down, es: Baja la voz}
      - id: rule-promise
        name: {en: A promise is a promise, es: Lo prometido es deuda}
      - id: rule-cold
        name: {en: Nobody is left in the cold, es: A nadie se le deja pasar frío}
    premise:
      en: Is it fair to hold someone to a promise, if a thousand people depend on it?
      es: ¿Es justo exigir que alguien cumpla una promesa, si mil personas dependen de ella?
    special_rules:
      en: >-
        Nobody dies in this legend. Violence means heaving and breaking things, and never people.
        When the Director raises a hand, the Chorus snores. When the hand drops, it stops.
      es: >-
        En esta leyenda no muere nadie. La Violencia sirve para empujar y romper cosas, nunca
        personas. Cuando el Director levanta la mano, el Coro ronca. Cuando la baja, se calla.
    secret:
      en: >-
        The giant is awake. She promised to lie still, and her family walks past at dawn. If she
        goes, the town loses everything. If she stays, she waits a hundred years. No ending is the
        right one, so take no side. For 45 minutes, play the first two Scenes, one errand and the
        meeting. For 90, add the long road and more errands.
      es: >-
        La giganta está despierta. Prometió no moverse, y su familia pasa al amanecer. Si se va, el
        pueblo lo pierde todo. Si se queda, espera cien años. Ningún final es el correcto, así que
        no tomes partido. Para 45 minutos, juega las dos primeras Escenas, una visita y la asamblea.
        Para 90, añade el camino largo y más visitas.
    backgrounds:
      - id: shusher
        name: {en: Junior Shusher, es: Guardasilencios}
        about:
          en: You have a badge, and a pillow for emergencies.
          es: Tienes una placa, y una almohada para emergencias.
        names:
          - {en: Fennel, es: Fennel}
          - {en: Moth, es: Moth}
        origins:
          - {en: I once arrested a cricket, es: Una vez arresté a un grillo}
          - {en: I got the badge by mistake, es: Me dieron la placa por error}
        traits:
          - {en: My whisper can stop a crowd, es: Mi susurro detiene a una multitud}
          - {en: I can hear a lie coming, es: Oigo venir las mentiras}
        drives:
          - {en: Keep everyone in Tiptoe safe, es: Que nadie en Puntillas corra peligro}
          - {en: Find out who made the rules, es: Averiguar quién hizo las reglas}
        bonds:
          - en: I heard you sing, and never reported it
            es: Te oí cantar y no te denuncié
          - {en: You knitted my first slippers, es: Tú tejiste mis primeras pantuflas}
      - id: baker
        name: {en: Baker's apprentice, es: Aprendiz de panadería}
        about:
          en: You put dough on the ground, and wait.
          es: Pones la masa en el suelo y esperas.
        names:
          - {en: Quince, es: Quina}
          - {en: Barley, es: Barley}
        origins:
          - {en: I invented silent toast, es: Inventé la tostada silenciosa}
          - {en: I was found in a bread basket, es: Me encontraron en la canasta del pan}
        traits:
          - {en: I can make anything out of dough and string, es: Hago lo que sea con masa y cordel}
          - en: Nobody can stay angry near my buns
            es: Con mis panes se le pasa el enojo a cualquiera
        drives:
          - {en: See that nobody goes hungry, es: Que nadie pase hambre}
          - {en: Run the bakery one day, es: Dirigir la panadería algún día}
        bonds:
          - {en: I always save you the last bun, es: Siempre te guardo el último pan}
          - en: You took the blame when I dropped the tray
            es: Cargaste con la culpa cuando se me cayó la bandeja
      - id: mill-hand
        name: {en: Mill hand, es: Ayudante del molino}
        about:
          en: You carry heavy things and put them down gently.
          es: Cargas cosas pesadas y las sueltas con cuidado.
        names:
          - {en: Tuppence, es: Tula}
          - {en: Bolt, es: Bolt}
        origins:
          - en: A snore once blew me into next week
            es: Un ronquido me mandó una vez a la semana siguiente
          - en: I stubbed my toe at six, and still owe a yell
            es: A los seis me golpeé un dedo, y aún me debo el grito
        traits:
          - en: I can lift a cow, if the cow agrees
            es: Levanto una vaca, si la vaca quiere
          - en: Once I grab a thing, I never let go
            es: Lo que agarro, no lo suelto
        drives:
          - {en: Make one really big noise, es: Hacer un ruido grande de verdad}
          - {en: Stand up for whoever does the work, es: Defender a quien hace el trabajo}
        bonds:
          - en: You make me laugh, which is dangerous
            es: Me haces reír, y eso es peligroso
          - {en: I would carry you anywhere, es: Te cargaría hasta donde fuera}
      - id: forester
        name: {en: Hair Forest ranger, es: Guardabosques de la Melena}
        about: {en: You comb the woods. It takes a year., es: Peinas el bosque. Tardas un año.}
        names:
          - {en: Burr, es: Burr}
          - {en: Thimble, es: Dedal}
        origins:
          - {en: I was lost in a tangle for nine days, es: Me perdí nueve días en un nudo}
          - {en: The owls taught me to read, es: Los búhos me enseñaron a leer}
        traits:
          - {en: I know a lullaby for everything, es: Me sé una canción de cuna para cada cosa}
          - en: My feet can tell how the ground is feeling
            es: Mis pies saben cómo se siente el suelo
        drives:
          - {en: Learn what the giant dreams about, es: Saber qué sueña la giganta}
          - {en: See the rest of the world, es: Ver el resto del mundo}
        bonds:
          - {en: Only you know my secret path, es: Solo tú conoces mi sendero secreto}
          - {en: You came looking when I was lost, es: Saliste a buscarme cuando me perdí}
    heroes:
      - id: pc-fennel
        name: {en: Fennel, es: Fennel}
        pronouns: he
        art: {age: child, head: round, skin: dark, hair: flat-cap, hair_colour: black, eye: open, collar: coat, colour: sky, trim: navy, extra: spectacles}
        background: shusher
        bond_with: pc-tuppence
        dice: {consensus: d10, practice: d6, ritual: d8, violence: d4}
      - id: pc-quince
        name: {en: Quince, es: Quina}
        pronouns: she
        art: {age: child, head: snub, skin: golden, hair: bandana, hair_colour: black, eye: smiling, collar: scarf, colour: amber, trim: ivory, extra: none}
        background: baker
        bond_with: pc-burr
        dice: {consensus: d8, practice: d10, ritual: d4, violence: d6}
      - id: pc-tuppence
        name: {en: Tuppence, es: Tula}
        pronouns: she
        art: {age: child, head: round, skin: tan, hair: braid, hair_colour: brown, eye: wide, collar: wrap, colour: vermilion, trim: ivory, extra: none}
        background: mill-hand
        bond_with: pc-quince
        dice: {consensus: d4, practice: d8, ritual: d6, violence: d10}
      - id: pc-burr
        name: {en: Burr, es: Burr}
        pronouns: he
        art: {age: child, head: snub, skin: fair, hair: shaggy, hair_colour: ginger, eye: bright, collar: cape, colour: jade, trim: gold, extra: freckles}
        background: forester
        bond_with: pc-fennel
        dice: {consensus: d6, practice: d4, ritual: d10, violence: d8}
    people:
      - id: dot
        name: {en: Dot, es: Pizca}
        pronouns: she
        about:
          en: The giant. Two miles long, and the smallest in her family.
          es: La giganta. Mide tres kilómetros y es la más bajita de su familia.
        wants:
          en: To get up, without upsetting anyone
          es: Levantarse sin molestar a nadie
        secret:
          en: She says “I don't mind” whenever she minds. Speak slowly and politely for her.
          es: Dice «no me importa» siempre que le importa. Habla por ella despacio y con cortesía.
        important: true
        art: {age: child, head: round, skin: golden, hair: bob, hair_colour: ginger, eye: wide, collar: wrap, colour: teal, trim: moss, extra: freckles}
      - id: mumble
        name: {en: Mayor Mumble, es: Alcalde Murmullo}
        pronouns: he
        about:
          en: Wears three pairs of slippers, one over the other.
          es: Usa tres pares de pantuflas, uno encima de otro.
        wants: {en: To deal with it tomorrow, es: Ocuparse de eso mañana}
        secret:
          en: Every Mayor has known. Whisper all his lines.
          es: Todos los alcaldes lo han sabido. Di todas sus frases en susurros.
        important: true
        art: {age: adult, head: long, skin: fair, hair: top-hat, hair_colour: charcoal, beard: moustache, eye: weary, collar: chain, colour: violet, trim: gold, extra: none}
      - id: crumb
        name: {en: Mrs Crumb, es: Doña Miga}
        pronouns: she
        about:
          en: The baker. She also looks after anyone who needs warming.
          es: La panadera. También cuida a quien necesite calor.
        wants: {en: To get everyone through the winter, es: Que todos pasen el invierno}
        secret:
          en: She is kind, and she wants the giant to stay. Let her argue well.
          es: Es buena, y quiere que la giganta se quede. Deja que lo defienda bien.
        art: {age: adult, head: broad, skin: dark, hair: headscarf, hair_colour: black, beard: none, eye: stern, collar: wrap, colour: rose, trim: ivory, extra: none}
      - id: gertrude
        name: {en: Loud Gertrude, es: Gertrudis la Gritona}
        pronouns: she
        about:
          en: Sent away forty years ago, for laughing.
          es: La echaron hace cuarenta años, por reírse.
        wants: {en: To hear somebody say sorry, es: Que alguien le pida perdón}
        secret:
          en: She is lonely. Say her lines as loudly as you dare.
          es: Se siente sola. Di sus frases tan fuerte como te atrevas.
        art: {age: old, head: hooked, skin: tan, hair: fur-hat, hair_colour: white, beard: none, eye: wide, collar: fleece, colour: lime, trim: red, extra: none}
      - id: clatter
        name: {en: Mr Clatter, es: Don Cacharro}
        pronouns: he
        about: {en: Sells saucepans. Did not read the sign., es: Vende ollas. No leyó el letrero.}
        wants: {en: To sell one saucepan, es: Vender una olla}
        art: {age: adult, head: broad, skin: golden, hair: feathered, hair_colour: brown, beard: whiskers, eye: smiling, collar: scarf, colour: plum, trim: gold, extra: none}
    clocks:
      - id: night
        name: {en: The night runs out, es: Se acaba la noche}
        steps: 3
        when_full:
          - read:
              en: >-
                The stars are starting to fade. Too much of the night has gone. Whatever Tiptoe
                decides, there will be no time to pack.
              es: >-
                Las estrellas empiezan a apagarse. Se ha ido demasiada noche. Decida lo que decida
                Puntillas, no habrá tiempo de empacar.
    beforehand:
      aim:
        en: >-
          Choose up to four pupils to play heroes. The rest are the Chorus. Ready-made heroes leave
          more of the lesson for the story. The first Scene tells you what to say to the class.
        es: >-
          Elige hasta cuatro estudiantes para los héroes. Los demás son el Coro. Con héroes ya
          hechos queda más clase para la historia. La primera Escena te dice qué decirle al grupo.
    anywhere:
      stalls:
        - id: tiptoe-rooster
          advice:
            en: >-
              If a pupil invents a plan, say “Good. Roll for it”, and borrow the nearest result. If
              nobody speaks, read this and offer two things to try.
            es: >-
              Si alguien inventa un plan, di «Bien. Tira el dado» y usa el resultado más parecido.
              Si nadie habla, lee esto y ofrece dos cosas que intentar.
          read:
            en: The town rooster has followed you. He waves at you to hurry up. What do you do?
            es: El gallo del pueblo te ha seguido. Te hace señas de que te apures. ¿Qué haces?
    scenes:
      - id: pans
        name: {en: Four hundred saucepans, es: Cuatrocientas ollas}
        advice: {en: Begin here, es: Empieza aquí}
        art: {drawn: tiptoe-town, mood: noon, weather: clear}
        here: [clatter, mumble]
        read:
          - read:
              en: >-
                It is market day, and you could hear a feather land. Then a stranger parks his cart
                at the top of Spine Street. On it are four hundred saucepans. He lets go, to blow
                his nose. The cart begins to roll. At the bottom of the street is the giant's ear.
              es: >-
                Es día de mercado, y se oiría caer una pluma. Entonces un forastero deja su carreta
                en lo alto de la calle del Espinazo. Lleva cuatrocientas ollas. La suelta para
                sonarse la nariz. La carreta empieza a rodar. Al final de la calle está la oreja de
                la giganta.
          - by: mumble
            read:
              en: Help. Oh, help. Please imagine that I am screaming.
              es: Socorro. Ay, socorro. Por favor, imaginen que estoy gritando.
          - when: pc-fennel
            read:
              en: Fennel holds up his badge and shushes the cart. It does not stop.
              es: Fennel levanta su placa y le hace «chist» a la carreta. No se detiene.
        aim:
          en: >-
            Eight minutes. Start with the two notes under “Read aloud”. Then read the Introduction
            and the Scene, and ask the Chorus about its noise. Ask one hero: “What do you do?” They
            press Test, and roll once. Read the result. Save your deepest voice for the ground.
          es: >-
            Ocho minutos. Empieza por las dos notas de «Para leer». Luego lee la Introducción y la
            Escena, y pregunta al Coro por su ruido. Pregunta a un héroe: «¿Qué haces?». Pulsa
            Prueba y tira una vez. Lee el resultado. Guarda tu voz más grave para el suelo.
        secret:
          en: Whatever they try, end with the sneeze and “Bless you”.
          es: Intenten lo que intenten, termina con el estornudo y el «Salud».
        moments:
          - id: pans-parts
            advice:
              en: First, give each hero to a pupil. Read this, and practise three snores.
              es: Primero, da cada héroe a un estudiante. Lee esto y ensayen tres ronquidos.
            read:
              en: >-
                These few are our heroes. The rest of you are the Chorus: you are the whole town,
                and you decide how this ends. You also do the giant. When my hand is up, snore. When
                it drops, stop.
              es: >-
                Estos son nuestros héroes. Los demás son el Coro: son el pueblo entero, y deciden
                cómo termina esto. También hacen de giganta. Si levanto la mano, ronquen. Si la
                bajo, paren.
          - id: pans-count
            advice:
              en: Write the score on the board. You will count again at the end.
              es: Anota el resultado en la pizarra. Al final volverás a contar.
            read:
              en: >-
                Is it fair to hold someone to a promise, if a thousand people depend on it? Hands up
                for yes. Hands up for no. You may change your mind later.
              es: >-
                ¿Es justo exigir que alguien cumpla una promesa, si mil personas dependen de ella?
                Levanten la mano los del sí. Ahora los del no. Después podrán cambiar de idea.
        close_look:
          en: The giant's ear is turning a little, to follow the cart.
          es: La oreja de la giganta gira un poquito, siguiendo la carreta.
        questions:
          - ask:
              en: Has she ever woken up?
              es: ¿Se ha despertado alguna vez?
            answer:
              en: >-
                Nobody has seen it. She even slept through the night when lightning hit her elbow.
                Some people thought they heard a small “ow”.
              es: >-
                Nadie lo ha visto. Ni siquiera la noche en que le cayó un rayo en el codo. Algunos
                creyeron oír un «ay» bajito.
          - ask:
              en: Does the cart have a brake?
              es: ¿La carreta tiene freno?
            answer: {en: Yes. Mr Clatter is holding it., es: Sí. Don Cacharro lo tiene en la mano.}
        chorus:
          - id: pans-noise
            advice:
              en: >-
                Ask before the roll. Hear three answers and vote. Write the winner on the board, for
                the ending.
              es: >-
                Pregunta antes de la tirada. Escucha tres respuestas y voten. Anota la ganadora en
                la pizarra, para el final.
            read:
              en: People of Tiptoe, what noise have you always wanted to make?
              es: Gente de Puntillas, ¿qué ruido han querido hacer toda la vida?
            examples:
              - {en: Slamming a really big door, es: Un buen portazo}
              - {en: Biting into a crunchy apple, es: Morder una manzana crujiente}
              - {en: A drum solo, es: Un solo de tambor}
          - id: pans-banned
            advice:
              en: A spare question. Read out a few answers, with no vote.
              es: Una pregunta de reserva. Lee algunas respuestas, sin votar.
            read:
              en: What is the silliest thing that is banned in Tiptoe?
              es: ¿Qué es lo más absurdo que está prohibido en Puntillas?
            examples:
              - {en: Celery, es: El apio}
              - {en: Knees that click, es: Las rodillas que truenan}
              - {en: The second half of a joke, es: El final de los chistes}
        stalls:
          - id: pans-stall
            unless: She said bless you
            read:
              en: The cart hits a bump. One lid goes “ting”. The Mayor faints, quietly.
              es: La carreta da un brinco. Una tapa hace «tin». El alcalde se desmaya, sin ruido.
        approaches:
          - id: pans-heave
            try:
              en: Jump in front of the cart and heave
              es: Plantarte frente a la carreta y empujar
            class: eliminate
            difficulty: 6
            ability: violence
            success:
              read:
                en: >-
                  Your slippers slide the whole length of the street, and start to smoke. The cart
                  stops one step from the ear. Mr Clatter shakes your hand. “If you ever need a
                  cart,” he says.
                es: >-
                  Tus pantuflas patinan por toda la calle y empiezan a echar humo. La carreta se
                  detiene a un paso de la oreja. Don Cacharro te estrecha la mano. «Si algún día
                  necesitas una carreta…», dice.
              remember: Clatter owes you
              upholds: rule-quiet
            failure:
              read:
                en: >-
                  Now the cart has four hundred saucepans and you. It hits the ear. The crash goes
                  on for a whole minute. The giant keeps snoring. If anything, she snores harder.
                es: >-
                  Ahora la carreta lleva cuatrocientas ollas y a ti. Choca con la oreja. El
                  estruendo dura un minuto entero. La giganta sigue roncando. Hasta ronca con más
                  ganas.
              breaks: rule-quiet
            then: &bless-you
              - read:
                  en: >-
                    Everyone creeps home. You stay behind by the ear, with dust up your nose. You
                    try to hold it in. You sneeze. The snoring stops. “Bless you,” says the ground.
                    Then it says, “Oh no.”
                  es: >-
                    Todos se van a casa de puntillas. Tú te quedas junto a la oreja, con polvo en la
                    nariz. Intentas aguantar. Estornudas. Los ronquidos paran. «Salud», dice el
                    suelo. Y luego dice: «Ay, no».
                remember: She said bless you
                to: face
          - id: pans-pillows
            try:
              en: Get the whole street to throw pillows
              es: Lograr que toda la calle lance almohadas
            class: influence
            difficulty: 4
            ability: consensus
            success:
              read:
                en: >-
                  You point. Every window opens. Six hundred pillows hit the road, and the cart
                  sinks into them with a small “flump”. Mr Clatter has not lost one lid. He says
                  that he owes you a favour.
                es: >-
                  Señalas. Se abren todas las ventanas. Seiscientas almohadas caen a la calle, y la
                  carreta se hunde en ellas con un suave «plof». Don Cacharro no perdió ni una tapa.
                  Dice que te debe un favor.
              remember: Clatter owes you
              upholds: rule-quiet
            failure:
              read:
                en: >-
                  Nobody can hear your whisper. So you yell “PILLOWS!” It is your first yell, and it
                  feels wonderful. The whole town turns to stare at you. Behind them, the cart rolls
                  into the duck pond.
                es: >-
                  Nadie oye tu susurro. Así que gritas: «¡ALMOHADAS!». Es tu primer grito, y se
                  siente de maravilla. El pueblo entero se vuelve a mirarte. A sus espaldas, la
                  carreta se mete en el estanque de los patos.
              remember: You have yelled
              breaks: rule-quiet
            then: *bless-you
          - id: pans-steer
            try:
              en: Leap aboard and steer for the sock shop
              es: Subirte de un salto y apuntar a la tienda de calcetines
            class: avoid
            difficulty: 6
            ability: practice
            success:
              read:
                en: >-
                  You lean left, and take the corner on one wheel. The cart goes in at the front of
                  the shop. It comes out at the back with every pan in a sock. “I owe you one,” says
                  Mr Clatter.
                es: >-
                  Te inclinas y doblas la esquina en una rueda. La carreta entra por el frente de la
                  tienda. Sale por atrás con cada olla en un calcetín. «Te debo una», dice Don
                  Cacharro.
              remember: Clatter owes you
              upholds: rule-quiet
            failure:
              read:
                en: >-
                  You miss the sock shop. Next door is where Tiptoe locks up all the bells that it
                  has ever banned. Birds take off in three countries. Somehow, the giant keeps
                  snoring.
                es: >-
                  No le atinas a la tienda. Al lado está el depósito donde Puntillas guarda todas
                  las campanas prohibidas. Los pájaros alzan el vuelo en tres países. No se sabe
                  cómo, la giganta sigue roncando.
              breaks: rule-quiet
            then: *bless-you
        positive:
          en: There is a very small saucepan in your pocket. Mr Clatter wants you to have it.
          es: Tienes una ollita en el bolsillo. Es un regalo de Don Cacharro.
        negative:
          read:
            en: >-
              Your foot has a bruise in the shape of a frying pan. You are not allowed to say “ow”.
            es: Tienes en el pie un moretón con forma de sartén. No está permitido decir «ay».
          strike: true
        try_again:
          read:
            en: There is a short cut, through a holly hedge. It stings.
            es: Hay un atajo, por un seto de espinas. Cómo pica.
          strike: true
        leads_to: [face]
      - id: face
        name: {en: The other side of the fence, es: Al otro lado de la cerca}
        way_in: {en: Go and look at her face, es: Ir a verle la cara}
        advice: {en: Always the second Scene, es: Siempre es la segunda Escena}
        art: {drawn: tiptoe-face, mood: night, weather: clear}
        read:
          - read:
              en: >-
                Nobody is allowed to see the giant's face. That night you climb the fence, push
                through Hair Forest, and slide down to her arm. You lift your lamp. An eye as big as
                a pond is looking at you. It shuts, very fast. “I'm asleep,” she says.
              es: >-
                Está prohibido verle la cara a la giganta. Esa noche saltas la cerca, cruzas el
                bosque de la Melena y te deslizas hasta su brazo. Levantas el farol. Un ojo del
                tamaño de una laguna te está mirando. Se cierra a toda prisa. «Estoy dormida», dice.
          - by: dot
            read:
              en: >-
                Oh, all right. I'm Dot. I've never been asleep. I do the snores myself. There was a
                flood, you see, so I lay down and let your people climb on. I promised not to move
                until they said I could. Nobody has said.
              es: >-
                Bueno, está bien. Soy Pizca. Nunca he estado dormida. Los ronquidos los hago yo. Es
                que hubo una inundación, y me acosté para que tu gente se subiera. Prometí no
                moverme hasta que me dijeran que ya podía. Nadie me lo ha dicho.
          - by: dot
            read:
              en: >-
                My family walks round the world. They pass here once every hundred years, calling
                for me. I can't answer. It would knock your houses down. They think I'm a hill. They
                pass again at dawn. But I don't mind. I have a rock to look at.
              es: >-
                Mi familia le da la vuelta al mundo. Pasan por aquí cada cien años, llamándome. No
                puedo contestar: les tumbaría las casas a ustedes. Creen que soy un cerro. Vuelven a
                pasar al amanecer. Pero no me importa. Tengo una piedra para mirar.
            clock: night
        aim:
          en: >-
            Five minutes. Read Dot slowly, then wait. Ask the Chorus what she should get to see, and
            let a new hero roll once. Then say: “There is time for one visit before dawn. Where?”
            Read out the ways on, and count hands. If time is short, go straight to the meeting.
          es: >-
            Cinco minutos. Lee a Pizca despacio, y haz una pausa. Pregunta al Coro qué debería poder
            ver, y deja que otro héroe tire una vez. Luego di: «Hay tiempo para una visita antes del
            amanecer. ¿Adónde?». Lee los caminos y cuenta las manos. Si queda poco tiempo, ve
            directo a la asamblea.
        secret:
          en: >-
            She does mind. Unless someone gets her to say so before the meeting, she will never
            choose for herself.
          es: >-
            Sí le importa. Si nadie logra que lo diga antes de la asamblea, nunca elegirá por sí
            misma.
        close_look:
          en: >-
            Beside her thumb, rows of tiny lines are scratched in the rock. There is one for every
            day.
          es: Junto a su pulgar hay filas de rayitas marcadas en la roca. Una por cada día.
        questions:
          - ask:
              en: Is she a grown-up?
              es: ¿Es adulta?
            answer:
              en: >-
                No. Giants have a birthday every hundred years. She was nine when she lay down. She
                is twelve.
              es: >-
                No. Los gigantes cumplen años una vez por siglo. Tenía nueve cuando se acostó. Tiene
                doce.
          - ask:
              en: Could she leave later, and catch up?
              es: ¿Podría irse después y alcanzarlos?
            answer:
              en: >-
                No. The sea is over her head, so she has to be carried. And grown giants cannot
                wait. If they stand still, they sink.
              es: >-
                No. El mar la tapa, así que tienen que cargarla. Y los gigantes adultos no pueden
                esperar. Si se quedan quietos, se hunden.
        asks:
          - id: face-steps
            at_once: true
            advice:
              en: If there is time, ask a hero who has not spoken yet.
              es: Si hay tiempo, pregunta a un héroe que aún no haya hablado.
            by: dot
            read:
              en: I know you by your feet. Guess what you feel like, when you walk on me.
              es: Te conozco por los pies. Adivina qué siento cuando me caminas por encima.
            examples:
              - {en: A beetle who is late for school, es: Un escarabajo que llega tarde a clase}
              - en: Rain, but only two drops
                es: Lluvia, pero solo dos gotas
              - {en: A very small horse, es: Un caballo muy pequeño}
        chorus:
          - id: face-news
            advice:
              en: >-
                Vote on three answers. Write the winner on the board, and tell it to Dot: she says,
                “Really? Oh, I'd like that.”
              es: >-
                Voten entre tres respuestas. Anota la ganadora en la pizarra y cuéntasela a Pizca,
                que dice: «¿De verdad? Ay, eso me gustaría».
            read:
              en: >-
                Dot has stared at the same rock for three hundred years. What should she get to see?
              es: Pizca lleva trescientos años mirando la misma piedra. ¿Qué debería poder ver?
            examples:
              - {en: A whale jumping, es: El salto de una ballena}
              - {en: Her own feet, es: Sus propios pies}
              - {en: Any other rock, es: Cualquier otra piedra}
          - id: face-heard
            advice:
              en: A spare question. Ask for made-up things about the made-up town.
              es: Una pregunta de reserva. Pide cosas inventadas sobre el pueblo inventado.
            read:
              en: Dot has heard every whisper in Tiptoe. What does she know about the Mayor?
              es: Pizca ha oído todos los susurros de Puntillas. ¿Qué sabe del alcalde?
            examples:
              - en: He says good night to his slippers
                es: Les da las buenas noches a sus pantuflas
              - {en: He owns a trumpet, es: Tiene una trompeta}
        stalls:
          - id: face-stall
            by: dot
            read:
              en: Sorry, I have to do a snore now, or the mills will stop. Hold on to something.
              es: Perdón, me toca roncar, o se paran los molinos. Agárrate de algo.
        approaches:
          - id: face-truth
            try:
              en: Get her to say what she really wants
              es: Lograr que diga lo que de verdad quiere
            target: dot
            unless: [You held her to it, Dot said that she minds]
            class: influence
            difficulty: 6
            ability: consensus
            success:
              read:
                en: >-
                  You ask, and then you wait. “I do mind,” says Dot. “I want to stand up. I want my
                  mum.” She takes a breath. “But I've known you all since you were born. I felt you
                  learn to walk. What would happen to you?”
                es: >-
                  Preguntas, y luego esperas. «Sí me importa», dice Pizca. «Quiero levantarme.
                  Quiero a mi mamá». Toma aire. «Pero los conozco a todos desde que nacieron. Sentí
                  tus primeros pasos. ¿Qué sería de ustedes?».
              remember: Dot said that she minds
            failure:
              read:
                en: >-
                  “I'm fine,” says Dot. “It's a very nice rock.” One tear rolls out. It knocks you
                  off her arm and washes you into a bog. It takes an hour to climb back.
                es: >-
                  «Estoy bien», dice Pizca. «Es una piedra muy bonita». Se le escapa una lágrima. Te
                  tumba del brazo y te arrastra hasta un pantano. Tardas una hora en volver a subir.
              clock: night
          - id: face-itch
            try:
              en: Pull up the pine tree that is tickling her nose
              es: Arrancar el pino que le hace cosquillas en la nariz
            class: eliminate
            difficulty: 6
            ability: violence
            success:
              - read:
                  en: >-
                    It comes up, roots and all. “Ohhh,” says Dot. “That has itched for ninety
                    years.” Her toes curl with joy, two miles away.
                  es: >-
                    Sale con raíces y todo. «Aaah», dice Pizca. «Me picaba desde hace noventa años».
                    A tres kilómetros, los dedos de los pies se le encogen de gusto.
              - unless: Dot said that she minds
                read:
                  en: >-
                    You ask why she never said. “Can you just say?” she asks. She tries it. “I mind.
                    I do mind, actually. I'd like to get up.”
                  es: >-
                    Le preguntas por qué nunca lo dijo. «¿Se puede decir, así nada más?». Hace la
                    prueba. «Me importa. La verdad, sí me importa. Quisiera levantarme».
                remember: Dot said that she minds
            failure:
              read:
                en: >-
                  The tree bends, slips, and goes right up her nose. Dot holds in the sneeze. It is
                  the bravest thing that you have ever seen. Up in Tiptoe, eleven roofs slide off.
                  “And that was me keeping still,” she whispers.
                es: >-
                  El pino se dobla, se te escapa y se le mete en la nariz. Pizca se aguanta el
                  estornudo. Nunca has visto nada tan valiente. Arriba, en Puntillas, se caen once
                  tejados. «Y eso que no me moví», susurra.
              strike: true
          - id: face-swear
            try:
              en: Give your word that she will get up at dawn
              es: Darle tu palabra de que se levantará al amanecer
            unless: You held her to it
            then:
              read:
                en: >-
                  “Be careful,” says Dot. “That's how I got started.” But she lifts her little
                  finger, and you shake the end of it. Under your feet, her pulse is going like a
                  drum.
                es: >-
                  «Ten cuidado», dice Pizca. «Así empecé yo». Pero levanta el meñique, y tú le
                  estrechas la punta. Bajo tus pies, el pulso le va como un tambor.
              remember: You gave your word
          - id: face-hold
            try:
              en: Remind her that a thousand people are asleep up there
              es: Recordarle que allá arriba duermen mil personas
            unless: [You gave your word, You held her to it]
            then:
              read:
                en: >-
                  “A thousand and two,” says Dot. “There were twins on Tuesday. Don't worry. I won't
                  move.” She goes back to snoring. Now that you know, you can hear that she is not
                  very good at it.
                es: >-
                  «Mil dos», dice Pizca. «El martes nacieron gemelos. No te preocupes. No me voy a
                  mover». Vuelve a roncar. Ahora que lo sabes, se nota que no le sale muy bien.
              remember: You held her to it
              upholds: rule-promise
        positive:
          en: Dot has decided that she likes you. Wherever you stand, the ground is a little warmer.
          es: >-
            Pizca ha decidido que le caes bien. Pises donde pises, el suelo está un poco más tibio.
        negative:
          read:
            en: Dot sighs, and your lamp blows into the next field. You have to fetch it.
            es: Pizca suspira, y tu farol sale volando. Tienes que ir a buscarlo.
          clock: night
        try_again:
          read:
            en: You can have another go. The moon slides on while you get your breath back.
            es: Puedes intentarlo otra vez. La luna avanza mientras recuperas el aliento.
          clock: night
        leads_to: [office, bakery, valley, meeting]
      - id: office
        name: {en: The Mayor's light is on, es: El alcalde tiene la luz encendida}
        way_in:
          en: Ask the Mayor why nobody told her
          es: Preguntarle al alcalde por qué nadie le avisó
        advice:
          en: An errand, about who is to blame
          es: Una visita, sobre quién tiene la culpa
        art: {motif: study, mood: night, land: hills, weather: clear}
        here: [mumble]
        read:
          - read:
              en: >-
                The Mayor is sitting on a large book and trying to look as if he is not. You tell
                him that the giant is awake. He forgets to be surprised. Slowly, he stands up. The
                book is called “Things To Do”.
              es: >-
                El alcalde está sentado sobre un libro enorme, y disimula. Le dices que la giganta
                está despierta. Se le olvida sorprenderse. Se levanta despacio. El libro se llama
                «Cosas pendientes».
          - read:
              en: >-
                Page one is three hundred years old. It says: “Flood over. Tell the giant she can
                get up.” Under that, someone has put: “Bit cold today. Tomorrow.” The next line says
                “Tomorrow” too. So does every line in the book. The last one is still wet.
              es: >-
                La primera página tiene trescientos años. Dice: «Ya bajó el agua. Avisar a la
                giganta que puede levantarse». Debajo, alguien puso: «Hoy hace fresco. Mañana». El
                renglón siguiente también dice «Mañana». Y todos los demás. El último aún tiene la
                tinta fresca.
          - by: mumble
            read:
              en: >-
                I did go, once. I got as far as the fence. Then I looked back, and saw all the
                little windows. Would you have climbed it?
              es: >-
                Una vez sí fui. Llegué hasta la cerca. Entonces miré atrás y vi todas las
                ventanitas. ¿Tú la habrías saltado?
        aim:
          en: >-
            Five minutes. Have the Chorus whisper “Tomorrow” with you. Put the first question to
            them, then let a hero who has not rolled try one thing. Then go to the meeting. With 90
            minutes, take the long road.
          es: >-
            Cinco minutos. Pide al Coro que susurre «Mañana» contigo. Hazle la primera pregunta, y
            deja que intente algo un héroe que no haya tirado. Luego ve a la asamblea. Con 90
            minutos, toma el camino largo.
        secret:
          en: He would love to be made to own up. The cupboard holds a plan for a fourth ending.
          es: >-
            Le encantaría que lo obligaran a confesar. En el armario hay un plan para un cuarto
            final.
        close_look:
          en: His slippers are muddy. He walks to that fence every night.
          es: Tiene barro en las pantuflas. Camina hasta esa cerca todas las noches.
        questions:
          - ask:
              en: Does anyone else know?
              es: ¿Lo sabe alguien más?
            answer:
              en: >-
                No. Each Mayor tells the next one. That is why no Mayor has ever smiled in a
                portrait.
              es: No. Cada alcalde se lo cuenta al siguiente. Por eso ninguno sonríe en su retrato.
          - ask:
              en: Was the quiet rule made to keep her asleep?
              es: ¿La regla del silencio se hizo para no despertarla?
            answer:
              en: No. It was made so that nobody would get chatting with her.
              es: No. Se hizo para que nadie se pusiera a charlar con ella.
        chorus:
          - id: office-excuse
            advice:
              en: Vote on three answers. Read the winner in the Mayor's whisper.
              es: Voten entre tres respuestas. Lee la ganadora con el susurro del alcalde.
            read:
              en: Some Mayors wrote an excuse next to “Tomorrow”. What is the worst one?
              es: Algunos alcaldes anotaron una excusa junto a «Mañana». ¿Cuál es la peor?
            examples:
              - {en: Could not find my other slipper, es: No encontré la otra pantufla}
              - {en: She looks so comfy, es: Se la ve tan cómoda}
              - {en: It is nearly the weekend, es: Ya casi es fin de semana}
          - id: office-blame
            advice:
              en: >-
                Hear two answers that disagree, and leave it there.
              es: >-
                Escucha dos respuestas opuestas, y déjalo ahí.
            read:
              en: The rest of Tiptoe never knew. Do you owe Dot anything? Say why.
              es: El resto de Puntillas no sabía nada. ¿Le deben algo a Pizca? Digan por qué.
            examples:
              - {en: Yes. We still ate the bread, es: Sí. El pan nos lo comimos igual}
              - {en: No. We did not choose to be born here, es: No. No elegimos nacer aquí}
        stalls:
          - id: office-stall
            unless: [The Mayor ran, The Mayor will own up]
            by: mumble
            read:
              en: This has been very useful. Could you come back tomorrow?
              es: Ha sido una charla muy útil. ¿Podrías volver mañana?
        approaches:
          - id: office-own-up
            try:
              en: Talk him into owning up to the town
              es: Convencerlo de que confiese ante el pueblo
            target: mumble
            class: influence
            difficulty: 6
            ability: consensus
            success:
              read:
                en: >-
                  “They will hate me,” he says. You agree that they might. He picks up his pen and
                  crosses out the last word in the book. He has to ask you how to spell “today”.
                es: >-
                  «Me van a odiar», dice. Le contestas que puede ser. Toma la pluma y tacha la
                  última palabra del libro. Tiene que preguntarte si «hoy» va con hache.
              remember: The Mayor will own up
            failure:
              read:
                en: >-
                  “You are quite right,” he says. “Wait here while I get my coat.” You wait for a
                  long time. The coat is on its hook. The window is open.
                es: >-
                  «Tienes toda la razón», dice. «Espera aquí, voy por mi abrigo». Esperas un buen
                  rato. El abrigo está en su gancho. La ventana está abierta.
              remember: The Mayor ran
              clock: night
          - id: office-cupboard
            unless: The town could be a hat
            try:
              en: Break open the cupboard marked “Silly Ideas”
              es: Forzar el armario que dice «Ideas tontas»
            class: eliminate
            difficulty: 4
            ability: violence
            success:
              read:
                en: >-
                  Out falls a drawing by the sixth Mayor. Roots have knitted the middle of Tiptoe
                  together, like a mat. It could be lifted off in one piece, with half the people on
                  it. She has drawn the giant wearing it as a hat.
                es: >-
                  Cae un dibujo de la sexta alcaldesa. Las raíces han tejido el centro de Puntillas
                  como un tapete. Se podría levantar de una pieza, con la mitad de la gente encima.
                  En el dibujo, la giganta lo lleva de sombrero.
              remember: The town could be a hat
            failure:
              read:
                en: >-
                  The cupboard falls on you. So do three hundred years of silly ideas. One lands on
                  your face. It says that roots hold the middle of Tiptoe together, so the giant
                  could wear it as a hat. Half the town would fit. It may be the bump on your head,
                  but this sounds sensible.
                es: >-
                  El armario se te viene encima, con trescientos años de ideas tontas. Una te cae en
                  la cara. Dice que las raíces sujetan el centro de Puntillas, y que la giganta
                  podría usarlo de sombrero. Cabría medio pueblo. Será por el chichón, pero te
                  parece razonable.
              remember: The town could be a hat
              strike: true
          - id: office-ink
            try:
              en: Warm page one over the candle, to bring out the faded ink
              es: Calentar la primera página con la vela, para ver la tinta borrada
            class: avoid
            difficulty: 6
            ability: ritual
            success:
              read:
                en: >-
                  Brown letters creep across the page. They are Dot's own words: “Stay as long as
                  you need. I mean it. Nobody ever needed me before.” So she did offer. You copy it
                  onto your hand.
                es: >-
                  Unas letras pardas asoman en la página. Son las palabras de Pizca: «Quédense todo
                  lo que necesiten. En serio. Nunca me había necesitado nadie». Así que ella se
                  ofreció. Te lo copias en la mano.
              remember: You know her exact words
            failure:
              read:
                en: >-
                  You see the words “Stay as long as”. Then you see flames. By the time you have put
                  out the curtains, nobody will ever know how that sentence ended.
                es: >-
                  Ves las palabras «Quédense todo lo que». Luego ves llamas. Cuando terminas de
                  apagar las cortinas, ya nadie sabrá cómo acababa la frase.
              clock: night
        positive:
          en: Behind the desk you find a small trumpet. You keep it, in case.
          es: Detrás del escritorio encuentras una trompetita. Te la guardas, por si acaso.
        negative: &footstep
          read:
            en: >-
              Far away, something goes boom. A while later it goes boom again. Those are footsteps.
            es: A lo lejos, algo hace bum. Al rato vuelve a hacer bum. Son pasos.
          clock: night
        try_again: &another-go
          read:
            en: You can try another way, but it will eat up more of the night.
            es: Puedes probar de otra manera, pero se te irá otro pedazo de noche.
          clock: night
        leads_to:
          - meeting
          - {to: hiccups, unless: hiccups}
          - {to: bakery, when: hiccups}
          - {to: valley, when: hiccups}
      - id: bakery
        name: {en: The warm room, es: El cuarto tibio}
        way_in: {en: Warn Mrs Crumb at the bakery, es: Avisar a Doña Miga en la panadería}
        advice:
          en: An errand, about what the town would lose. Best if the class is all on Dot's side.
          es: >-
            Una visita, sobre lo que perdería el pueblo. Ideal si toda la clase está del lado de
            Pizca.
        art: {drawn: tiptoe-bakery, mood: ember, weather: clear}
        here: [crumb]
        read:
          - read:
              en: >-
                The bakery stands right over the giant's heart. Mrs Crumb listens to your news. Then
                she opens a door. On the warm floor lie nineteen very old people, and two new babies
                in a loaf tin. They came early. They are each about the size of a bun.
              es: >-
                La panadería está justo encima del corazón de la giganta. Doña Miga escucha tu
                noticia. Luego abre una puerta. En el suelo tibio duermen diecinueve ancianos, y dos
                recién nacidos en un molde de pan. Llegaron antes de tiempo. Cada uno es del tamaño
                de un bollo.
          - by: crumb
            read:
              en: >-
                I am sorry for that girl. I am. But it snows in a month, and nobody here has ever
                lit more than a candle. She has a hundred years to spare. These two do not have one
                cold night. Now tell me again what is fair.
              es: >-
                Lo siento por esa niña. De verdad. Pero en un mes va a nevar, y aquí nadie ha
                encendido más que una vela. A ella le sobran cien años. A estos dos no les sobra ni
                una noche de frío. Ahora dime otra vez qué es lo justo.
          - when: pc-quince
            read:
              en: Quince greased that tin herself. She has been doing the midnight feed all week.
              es: Quina engrasó ese molde. Lleva toda la semana dándoles el biberón de medianoche.
        aim:
          en: >-
            Five minutes. Read Mrs Crumb as if she is right. Put the first question to the Chorus,
            then let a hero who has not rolled try one thing. Then go to the meeting. With 90
            minutes, take the long road.
          es: >-
            Cinco minutos. Lee a Doña Miga como si tuviera razón. Haz la primera pregunta al Coro, y
            deja que intente algo un héroe que no haya tirado. Luego ve a la asamblea. Con 90
            minutos, toma el camino largo.
        secret:
          en: >-
            The twins live in every ending. Tell any pupil who is worried. Under the floor is the
            idea for a fourth ending.
          es: >-
            Los gemelos viven en todos los finales. Díselo a quien se preocupe. Bajo el suelo está
            la idea para un cuarto final.
        close_look:
          en: The floor rises a little under the loaf tin, and sinks again. Dot is rocking them.
          es: El suelo sube un poquito bajo el molde, y vuelve a bajar. Pizca los está meciendo.
        questions:
          - ask:
              en: Could another town take us in?
              es: ¿Podría recibirnos otro pueblo?
            answer:
              en: No. The nearest is twenty days away, and has nine beds.
              es: No. El más cercano está a veinte días, y tiene nueve camas.
          - ask:
              en: Is there enough food for the winter?
              es: ¿Hay comida para el invierno?
            answer:
              en: Just about, if everyone likes turnips. The wheat is no use without the mills.
              es: Apenas, si a todos les gustan los nabos. Sin molinos, el trigo no sirve.
        chorus:
          - id: bakery-carry
            advice:
              en: >-
                Say: “Answer as someone in Tiptoe.” Vote, and keep the winner on the board.
              es: >-
                Di: «Respondan como gente de Puntillas». Voten, y deja la ganadora en la pizarra.
            read:
              en: If you could save just one thing from Tiptoe, what would it be?
              es: Si pudieran salvar una sola cosa de Puntillas, ¿cuál sería?
            examples:
              - {en: The bench that is always warm, es: La banca que siempre está tibia}
              - {en: The waving rooster, es: El gallo que saluda}
              - {en: The recipe for silent toast, es: La receta de la tostada silenciosa}
          - id: bakery-reply
            advice: {en: Show one answer from each side., es: Muestra una respuesta de cada lado.}
            read:
              en: Is Mrs Crumb right? Answer her in one line.
              es: ¿Tiene razón Doña Miga? Respóndanle en una frase.
            examples:
              - en: Yes. Dot can wait, and babies cannot
                es: Sí. Pizca puede esperar, y los bebés no
              - {en: No. There will always be another baby, es: No. Siempre habrá otro bebé}
        stalls:
          - id: bakery-stall
            read:
              en: Mrs Crumb hands you a baby. “Hold this while you think,” she says.
              es: Doña Miga te pasa un bebé. «Sostén esto mientras piensas», dice.
        approaches:
          - id: bakery-stove
            try: {en: Invent the stove, es: Inventar la estufa}
            class: avoid
            difficulty: 6
            ability: practice
            success:
              read:
                en: >-
                  You start with a candle, a flour bin and a broken chair. Soon you have a box of
                  fire with a pipe on top. Mrs Crumb holds out her hands. “It stinks,” she says. “It
                  would keep one room warm. Make forty.”
                es: >-
                  Empiezas con una vela, un bote de harina y una silla rota. Pronto tienes una caja
                  de fuego con un tubo encima. Doña Miga acerca las manos. «Apesta», dice.
                  «Calentaría un cuarto. Haz cuarenta».
              remember: Tiptoe has stoves
              upholds: rule-cold
            failure:
              read:
                en: >-
                  It turns out that flour can explode. Nobody else is hurt, but your eyebrows have
                  left. “And that is your plan for the whole winter?” says Mrs Crumb.
                es: >-
                  Resulta que la harina puede explotar. A nadie más le pasa nada, pero tus cejas se
                  han ido. «¿Y ese es tu plan para todo el invierno?», dice Doña Miga.
              strike: true
              breaks: rule-quiet
          - id: bakery-thanks
            try:
              en: Ask her to put her ear to the floor, and say hello
              es: Pedirle que pegue la oreja al suelo y salude
            target: crumb
            class: influence
            difficulty: 6
            ability: consensus
            success:
              read:
                en: >-
                  She kneels. “Hello?” The floor hums back: “Is the little one's cough better?” Mrs
                  Crumb stays down there a long time. “She is only a child,” she says. “I still need
                  her. Oh, I wish you had not done that.”
                es: >-
                  Se arrodilla. «¿Hola?». El suelo responde: «¿Ya está mejor de la tos el
                  chiquito?». Doña Miga se queda ahí un buen rato. «Es una niña», dice. «Y la sigo
                  necesitando. Ay, ojalá no me lo hubieras pedido».
              remember: Mrs Crumb has met Dot
            failure:
              read:
                en: >-
                  “No,” says Mrs Crumb. “If I talk to her, I will like her.” She gives you forty
                  trays to wash. While you scrub, you hear her at the window, getting the neighbours
                  on her side.
                es: >-
                  «No», dice Doña Miga. «Si hablo con ella, me va a caer bien». Te da cuarenta
                  bandejas para lavar. Mientras friegas, la oyes en la ventana, poniendo a los
                  vecinos de su parte.
              remember: Mrs Crumb is against you
              clock: night
          - id: bakery-floor
            unless: The town could be a hat
            try:
              en: Rip up the floor, to see how the town is stuck on
              es: Levantar el piso, para ver cómo está pegado el pueblo
            class: eliminate
            difficulty: 4
            ability: violence
            success:
              read:
                en: >-
                  It is not stuck on at all. The middle of Tiptoe sits on a mat of roots, like the
                  lid on a pie. Dot could lift that part off, with half the people on it. It would
                  be about the right size for a hat.
                es: >-
                  No está pegado. El centro de Puntillas descansa sobre un tapete de raíces, como la
                  tapa de un pastel. Pizca podría levantar esa parte, con la mitad de la gente
                  encima. Le quedaría más o menos bien de sombrero.
              remember: The town could be a hat
            failure:
              read:
                en: >-
                  The board snaps with a bang. Both babies wake up. So do nineteen old people, and
                  each one wants to tell you about a worse noise that they heard once.
                es: >-
                  La tabla se parte con un estallido. Se despiertan los dos bebés. También los
                  diecinueve ancianos, y cada uno quiere contarte de un ruido peor que oyó una vez.
              clock: night
              breaks: rule-quiet
        positive:
          en: One of the twins grabs your finger, and will not give it back.
          es: Uno de los gemelos te agarra el dedo, y no piensa devolverlo.
        negative: *footstep
        try_again: *another-go
        leads_to:
          - meeting
          - {to: hiccups, unless: hiccups}
          - {to: office, when: hiccups}
          - {to: valley, when: hiccups}
      - id: valley
        name: {en: The ground that does not breathe, es: El suelo que no respira}
        way_in:
          en: Climb down, and see if anyone could live in the valley
          es: Bajar a ver si se puede vivir en el valle
        advice:
          en: An errand, about starting again. Best if the class is all on the town's side.
          es: Una visita, sobre empezar de nuevo. Ideal si toda la clase está del lado del pueblo.
        art: {motif: hut, mood: frost, land: peaks, weather: mist}
        here: [gertrude]
        read:
          - read:
              en: >-
                You climb down a sleeve and step onto the world. Something is wrong with it. It
                bites your toes and makes your teeth rattle. So this is cold. There is one hut in
                the whole valley. Its door bangs open.
              es: >-
                Bajas por una manga y pisas el mundo. Algo le pasa. Te muerde los pies y te hace
                sonar los dientes. Conque esto es el frío. En todo el valle hay una sola cabaña. La
                puerta se abre de golpe.
          - by: gertrude
            read:
              en: >-
                VISITORS! I'M GERTRUDE! THEY THREW ME OUT FOR LAUGHING! CAN YOU LIVE DOWN HERE? OF
                COURSE YOU CAN! IT'S HORRIBLE! I'VE STILL GOT EIGHT TOES!
              es: >-
                ¡VISITAS! ¡SOY GERTRUDIS! ¡ME ECHARON POR REÍRME! ¿QUE SI SE PUEDE VIVIR AQUÍ?
                ¡CLARO QUE SÍ! ¡ES HORRIBLE! ¡TODAVÍA TENGO OCHO DEDOS EN LOS PIES!
        aim:
          en: >-
            Five minutes. Enjoy being Gertrude. Put the first question to the Chorus, then let a
            hero who has not rolled try one thing. Then go to the meeting. With 90 minutes, take the
            long road.
          es: >-
            Cinco minutos. Disfruta siendo Gertrudis. Haz la primera pregunta al Coro, y deja que
            intente algo un héroe que no haya tirado. Luego ve a la asamblea. Con 90 minutos, toma
            el camino largo.
        secret:
          en: >-
            She will teach them all, if anyone says sorry. The view from the crag gives the idea for
            a fourth ending.
          es: >-
            Les enseñará a todos, si alguien le pide perdón. La vista desde el peñasco da la idea
            para un cuarto final.
        close_look:
          en: Her table is laid for two. The second plate has forty years of dust on it.
          es: Tiene la mesa puesta para dos. El segundo plato tiene cuarenta años de polvo.
        questions:
          - ask:
              en: Could the flood come back?
              es: ¿Podría volver la inundación?
            answer:
              en: Yes. It has come twice in Gertrude's time. She keeps a boat on the roof.
              es: Sí. Gertrudis ya ha visto dos. Guarda un bote en el techo.
          - ask:
              en: Would she come back to Tiptoe?
              es: ¿Volvería ella a Puntillas?
            answer:
              en: >-
                “NEVER!” she says. Then, almost quietly: “Why, did somebody ask?”
              es: >-
                «¡JAMÁS!», dice. Y luego, casi en voz baja: «¿Por qué? ¿Alguien preguntó?».
        chorus:
          - id: valley-build
            advice:
              en: Vote on three answers, and keep the winner on the board.
              es: Voten entre tres respuestas, y deja la ganadora en la pizarra.
            read:
              en: If you built a new town down here, what would you build first?
              es: Si levantaran un pueblo nuevo aquí abajo, ¿qué construirían primero?
            examples:
              - {en: A tower just for shouting from, es: Una torre solo para gritar}
              - {en: One huge bed for everyone, es: Una cama enorme para todos}
              - {en: A very high wall against floods, es: Un muro altísimo contra las inundaciones}
          - id: valley-cold
            advice:
              en: A spare question. Read out a few answers.
              es: Una pregunta de reserva. Lee algunas respuestas.
            read:
              en: How would you explain “cold” to someone who has never felt it?
              es: ¿Cómo le explicarían el frío a alguien que nunca lo ha sentido?
            examples:
              - {en: The air is angry with you, es: El aire está enojado contigo}
              - {en: Like being bitten by nothing, es: Como si te mordiera la nada}
        stalls:
          - id: valley-stall
            by: gertrude
            read:
              en: KEEP MOVING! IF YOUR NOSE GOES BLUE, THAT'S NORMAL! IF IT COMES OFF, TELL ME!
              es: ¡MUÉVETE! ¡SI LA NARIZ SE TE PONE AZUL, ES NORMAL! ¡SI SE TE CAE, AVISA!
        approaches:
          - id: valley-sorry
            try:
              en: Say sorry for the whole town, and ask for her help
              es: Pedirle perdón en nombre del pueblo, y pedirle ayuda
            target: gertrude
            class: influence
            difficulty: 4
            ability: consensus
            success:
              read:
                en: >-
                  She makes you say it again, louder. Then again. On the third go, it echoes.
                  Gertrude wipes her eyes on a sheep. “RIGHT!” she says. “A THOUSAND PEOPLE! I'LL
                  NEED MORE SPOONS!”
                es: >-
                  Te hace repetirlo, más fuerte. Y otra vez. A la tercera, hay eco. Gertrudis se
                  seca los ojos con una oveja. «¡BUENO!», dice. «¡MIL PERSONAS! ¡VOY A NECESITAR MÁS
                  CUCHARAS!».
              remember: Gertrude will help
              breaks: rule-quiet
            failure:
              read:
                en: >-
                  “FORTY YEARS!” says Gertrude. “AND YOU COME WHEN YOU WANT SOMETHING! ASK THAT
                  GIANT HOW IT FEELS!” She slams the door. She enjoys it so much that she does it
                  again. You knock for an hour.
                es: >-
                  «¡CUARENTA AÑOS!», dice Gertrudis. «¡Y VIENEN CUANDO NECESITAN ALGO! ¡PREGÚNTALE A
                  LA GIGANTA QUÉ SE SIENTE!». Da un portazo. Le gusta tanto que da otro. Pasas una
                  hora llamando.
              clock: night
          - id: valley-cave
            try:
              en: Sing to the hills, and listen for a hollow one
              es: Cantarles a los cerros, a ver cuál suena hueco
            class: avoid
            difficulty: 6
            ability: ritual
            success:
              read:
                en: >-
                  One hill sings back. Behind the brambles is a dry cave, big enough for a town. It
                  is dark, and it smells of bats. But the wind cannot get in. You mark the way with
                  a sock.
                es: >-
                  Un cerro te contesta. Tras las zarzas hay una cueva seca, donde cabe un pueblo. Es
                  oscura y huele a murciélago. Pero no entra el viento. Marcas el camino con un
                  calcetín.
              remember: You found the cave
              upholds: rule-cold
            failure:
              read:
                en: >-
                  Something sings back. You follow it across a flat, shiny field. This is how you
                  find out about ice. Gertrude fishes you out with a rake. “THAT WAS A FROG!” she
                  says.
                es: >-
                  Algo te contesta. Lo sigues por un campo liso y brillante. Así es como descubres
                  el hielo. Gertrudis te pesca con un rastrillo. «¡ERA UNA RANA!», dice.
              strike: true
          - id: valley-view
            unless: The town could be a hat
            try:
              en: Climb the crag, and look at Tiptoe from outside
              es: Trepar al peñasco y mirar Puntillas desde fuera
            class: avoid
            difficulty: 4
            ability: practice
            success:
              read:
                en: >-
                  From here she is just a girl, lying in the frost with no blanket. The middle of
                  Tiptoe sits on a round mat of roots. She could lift that part off, with half the
                  people on it. It looks a lot like a hat.
                es: >-
                  Desde aquí es solo una niña, acostada en la escarcha y sin manta. El centro de
                  Puntillas descansa sobre un tapete redondo de raíces. Ella podría levantar esa
                  parte, con la mitad de la gente encima. Se parece mucho a un sombrero.
              remember: The town could be a hat
            failure:
              read:
                en: >-
                  Slippers are wrong for this. You slide all the way down, twice. Lying on your
                  back, you hear a voice from far beyond the mountains. It is calling, “Dot? Dot?”
                es: >-
                  Las pantuflas no sirven para esto. Resbalas hasta abajo, dos veces. Desde el suelo
                  oyes una voz, mucho más allá de las montañas. Va llamando: «¿Pizca? ¿Pizca?».
              clock: night
        positive:
          en: You stamp your foot, just to try it. Nothing bad happens. You do the other foot.
          es: Das un pisotón, solo por probar. No pasa nada malo. Pruebas con el otro pie.
        negative: *footstep
        try_again: *another-go
        leads_to:
          - meeting
          - {to: hiccups, unless: hiccups}
          - {to: office, when: hiccups}
          - {to: bakery, when: hiccups}
      - id: hiccups
        name: {en: Hic, es: Hip}
        way_in:
          en: Find out why the ground just jumped
          es: Averiguar por qué saltó el suelo
        advice:
          en: >-
            The long road: only if you have 90 minutes. An Interlude follows, and then more errands.
          es: >-
            El camino largo: solo si tienes 90 minutos. Siguen un Interludio y más visitas.
        art: {drawn: tiptoe-hiccups, mood: night, weather: clear}
        here: [dot]
        ends_act: true
        read:
          - read:
              en: >-
                Everything in Tiptoe jumps into the air, and comes down again. The duck pond lands
                next to the ducks. Dot has been trying so hard not to cry that she has got the
                hiccups. With each one, the school slides closer to the edge of her shoulder. The
                caretaker is asleep inside.
              es: >-
                Todo Puntillas salta por el aire y vuelve a caer. El estanque aterriza al lado de
                los patos. Pizca se ha aguantado tanto el llanto que le dio hipo. Con cada sacudida,
                la escuela resbala hacia el borde del hombro. El conserje duerme dentro.
          - by: dot
            read:
              en: Sorry! Hic. Oh, sorry! It was easier before anyone knew. Hic.
              es: ¡Perdón! Hip. ¡Ay, perdón! Era más fácil cuando nadie lo sabía. Hip.
          - when: pc-burr
            read:
              en: Burr looks up at Hair Forest. A whole year of combing, ruined.
              es: Burr mira el bosque de la Melena. Un año entero de peinar, echado a perder.
        aim:
          en: >-
            Ten minutes. Whenever you say “Hic”, everyone bounces in their seat. Ask the Chorus for
            cures, and let a hero use the winner: roll as for the lullaby. Let two heroes act, then
            end the Act. This is a good place to stop until next lesson.
          es: >-
            Diez minutos. Cada vez que digas «Hip», todos dan un saltito en la silla. Pide remedios
            al Coro, y deja que un héroe use el ganador: tira como para la canción de cuna. Deja
            actuar a dos héroes y termina el Acto. Es buen momento para parar hasta la próxima
            clase.
        secret:
          en: Staying is dangerous too. Dot is still growing, and this will happen again.
          es: Quedarse también es peligroso. Pizca sigue creciendo, y esto volverá a pasar.
        close_look:
          en: Some of the cracks in the street are old, and have been painted over.
          es: Algunas grietas de la calle son viejas, y están tapadas con pintura.
        questions:
          - ask:
              en: Will this happen again?
              es: ¿Volverá a pasar?
            answer:
              en: Yes. She is still growing. Spine Street is ten houses longer than it used to be.
              es: >-
                Sí. Sigue creciendo. La calle del Espinazo tiene diez casas más de largo que antes.
          - ask:
              en: Is she doing it on purpose?
              es: ¿Lo hace a propósito?
            answer:
              en: No. She is biting her own arm to make it stop.
              es: No. Se está mordiendo el brazo para que pare.
        chorus:
          - id: hiccups-cure
            unless: The hiccups are over
            advice:
              en: Ask before anyone rolls, and vote.
              es: Pregunta antes de que nadie tire, y voten.
            read:
              en: What is the best cure for a giant's hiccups?
              es: ¿Cuál es el mejor remedio para el hipo de una giganta?
            examples:
              - {en: Drinking a lake upside down, es: Beberse un lago de cabeza}
              - {en: A thousand people whispering “boo”, es: Mil personas susurrando «bu»}
          - id: hiccups-know
            advice:
              en: >-
                Ask at the end. Hear one answer from each side.
              es: >-
                Pregunta al final. Escucha una respuesta de cada lado.
            read:
              en: Dot says that it was easier before anyone knew. Was it better?
              es: Pizca dice que era más fácil cuando nadie lo sabía. ¿Era mejor?
            examples:
              - en: Yes. Now she has hope, and it hurts
                es: Sí. Ahora tiene esperanza, y eso duele
              - {en: No. It was only easier for us, es: No. Solo era más fácil para nosotros}
        stalls:
          - id: hiccups-stall
            unless: The hiccups are over
            read:
              en: A cow goes past at roof height, looking thoughtful.
              es: Pasa una vaca a la altura de los tejados, pensativa.
        approaches:
          - id: hiccups-school
            try: {en: Grab the school and hang on, es: Agarrar la escuela y no soltarla}
            unless: The hiccups are over
            class: avoid
            difficulty: 8
            ability: violence
            success:
              read:
                en: >-
                  You get the washing line round the porch and dig in your heels. The school stops
                  with one classroom over the edge. You have saved the caretaker, and also Monday's
                  spelling test. Opinion is divided.
                es: >-
                  Amarras el porche con el tendedero y clavas los talones. La escuela se detiene con
                  un salón en el aire. Has salvado al conserje, y también el examen del lunes. Hay
                  opiniones divididas.
              upholds: rule-cold
            failure:
              read:
                en: >-
                  You get the caretaker out, bed and all. The school goes over the edge. A few
                  children cheer, very softly. Then they remember the wall with everybody's
                  handprints on it, going back three hundred years.
                es: >-
                  Sacas al conserje con todo y cama. La escuela se va por el borde. Algunos niños
                  celebran, muy bajito. Luego se acuerdan de la pared con las manos pintadas de
                  todos, desde hace trescientos años.
              remember: The school fell
              strike: true
          - id: hiccups-watch
            try:
              en: Climb a mill, and watch how the town bounces
              es: Subir a un molino y fijarte en cómo rebota el pueblo
            unless: [The hiccups are over, The town could be a hat]
            class: avoid
            difficulty: 4
            ability: practice
            success:
              read:
                en: >-
                  Hic. The middle of Tiptoe goes up in one piece, on a round mat of roots. It comes
                  down without spilling a cup. Dot could lift that part off, with half the people on
                  it. She could wear it like a hat.
                es: >-
                  Hip. El centro de Puntillas sube de una pieza, sobre un tapete redondo de raíces.
                  Baja sin derramar una taza. Pizca podría levantar esa parte, con la mitad de la
                  gente encima. Podría llevarla de sombrero.
              remember: The town could be a hat
            failure:
              read:
                en: >-
                  Your belt catches on a sail. You see the town, the sky, the town, the sky. It is
                  some time before anyone stops the mill.
                es: >-
                  El cinturón se te engancha en un aspa. Ves el pueblo, el cielo, el pueblo, el
                  cielo. Tardan bastante en parar el molino.
              clock: night
          - id: hiccups-lullaby
            try: {en: Sing her a lullaby, es: Cantarle una canción de cuna}
            unless: The hiccups are over
            class: influence
            difficulty: 6
            ability: ritual
            success:
              read:
                en: >-
                  You sing the one that every baby in Tiptoe knows. The hiccups slow down, and stop.
                  “That's my mum's song,” says Dot. “I hum it sometimes. You must all have caught it
                  from me.”
                es: >-
                  Cantas la que conocen todos los bebés de Puntillas. El hipo se calma, y para. «Es
                  la canción de mi mamá», dice Pizca. «A veces la tarareo. Se les habrá pegado de
                  mí».
              remember: [The hiccups are over, You know her mother's song]
            failure:
              read:
                en: >-
                  You pick the one about the lamb who could not find its mother. This is a mistake.
                  Dot cries so hard that the hiccups stop. It takes hours, and there is now a new
                  river.
                es: >-
                  Eliges la del corderito que no encontraba a su mamá. Es un error. Pizca llora
                  tanto que se le quita el hipo. Tarda horas, y ahora hay un río nuevo.
              remember: The hiccups are over
              clock: night
          - id: hiccups-cry
            try: {en: Tell her that she is allowed to cry, es: Decirle que puede llorar}
            unless: The hiccups are over
            then:
              read:
                en: >-
                  She does. The hiccups stop. Half the turnip fields wash away. “I mind,” she sobs.
                  “I mind so much.” You sit by her ear until she has finished.
                es: >-
                  Y llora. El hipo para. El agua se lleva la mitad de los campos de nabos. «Me
                  importa», solloza. «Me importa muchísimo». Te sientas junto a su oreja hasta que
                  termina.
              remember: [The hiccups are over, Dot said that she minds]
              clock: night
        positive:
          en: The rooster forgets himself, and crows. He looks amazed.
          es: Al gallo se le olvida todo, y canta. Se queda asombrado.
        negative:
          read:
            en: You go up with the street. The street comes down first.
            es: Subes junto con la calle. La calle baja primero.
          strike: true
        try_again: *another-go
        leads_to: [office, bakery, valley, meeting]
      - id: meeting
        name: {en: The meeting, es: La asamblea}
        way_in:
          en: Wake the town, and decide
          es: Despertar al pueblo y decidir
        advice:
          en: The last Scene. Come here when 20 minutes of the lesson are left.
          es: La última Escena. Ven aquí cuando queden 20 minutos de clase.
        art: {motif: square, mood: frost, land: peaks, weather: clear}
        here: [mumble, crumb, dot]
        read:
          - read:
              en: >-
                A thousand people stand in the square in their pyjamas. You tell them about Dot and
                her family. “Hello,” says the ground, shyly. Then somebody points. Along the edge of
                the sky, some of the mountains are walking.
              es: >-
                Mil personas en piyama llenan la plaza. Les cuentas lo de Pizca y su familia.
                «Hola», dice el suelo, con timidez. Entonces alguien señala. En el borde del cielo,
                algunas montañas vienen caminando.
          - when: The Mayor will own up
            by: mumble
            read:
              en: >-
                I knew. Every Mayor knew. We left her there because we liked being warm. I am sorry,
                Dot.
              es: >-
                Yo lo sabía. Todos los alcaldes lo supimos. La dejamos ahí porque nos gustaba el
                calorcito. Perdón, Pizca.
          - when: The Mayor ran
            read:
              en: The Mayor is here too. He is hiding in the fountain, pretending to be a statue.
              es: El alcalde también está. Se metió en la fuente y finge ser una estatua.
          - when: You know her exact words
            read:
              en: >-
                You read out what is written on your hand: “Stay as long as you need.” “I did say
                that,” says Dot. “I thought it would be about a week.”
              es: >-
                Lees lo que llevas escrito en la mano: «Quédense todo lo que necesiten». «Sí lo
                dije», dice Pizca. «Pensé que sería como una semana».
          - unless: [Mrs Crumb has met Dot, bakery]
            by: crumb
            read:
              en: >-
                It snows in a month. We have new babies, and nobody can light a fire. If she gets
                up, every house falls. A hundred years is only one birthday to a giant. And she did
                promise.
              es: >-
                En un mes va a nevar. Tenemos recién nacidos, y nadie sabe encender una fogata. Si
                se levanta, se caen todas las casas. Para una giganta, cien años son un solo
                cumpleaños. Y ella lo prometió.
          - when: bakery
            unless: Mrs Crumb has met Dot
            read:
              en: >-
                Mrs Crumb says nothing. She walks to the front, and holds up the loaf tin so that
                everyone can see the twins.
              es: >-
                Doña Miga no dice nada. Pasa al frente y levanta el molde de pan, para que todos
                vean a los gemelos.
          - when: Mrs Crumb is against you
            read:
              en: Three whole streets go and stand behind her.
              es: Tres calles enteras van a ponerse detrás de ella.
          - when: Mrs Crumb has met Dot
            by: crumb
            read:
              en: >-
                I have two babies who need her. And she is somebody's baby too. Do not look at me. I
                do not know.
              es: >-
                Tengo dos bebés que la necesitan. Y ella también es la bebé de alguien. A mí no me
                miren. No sé.
          - when: Tiptoe has stoves
            read:
              en: >-
                You light your stove, and people shuffle up to sniff it. “It might do,” says
                someone. “If we made enough.”
              es: >-
                Enciendes tu estufa, y la gente se acerca a olerla. «Podría servir», dice alguien.
                «Si hacemos bastantes».
          - when: You found the cave
            read:
              en: You tell them about the dry cave. You leave out the bats.
              es: Les hablas de la cueva seca. No mencionas los murciélagos.
          - when: Gertrude will help
            read:
              en: “I'VE PUT THE KETTLE ON!” calls a voice from the valley, a mile below.
              es: «¡YA PUSE EL AGUA A HERVIR!», grita una voz desde el valle, allá abajo.
          - when: The town could be a hat
            read:
              en: >-
                You explain about the hat. There is a long silence. “Would it have a brim?” asks
                Dot.
              es: >-
                Explicas lo del sombrero. Hay un largo silencio. «¿Y tendría ala?», pregunta Pizca.
          - when: The school fell
            read:
              en: “And if we stay?” says the caretaker, from his bed. “What falls off next?”
              es: «¿Y si nos quedamos?», dice el conserje, desde su cama. «¿Qué se cae después?».
          - when: You gave your word
            read:
              en: Dot does not mention what you promised her. You can feel her not mentioning it.
              es: Pizca no menciona lo que le prometiste. Sientes cómo no lo menciona.
        aim:
          en: >-
            Six minutes. Read out the choices, under “Read aloud”. Hear a reason for each, then
            vote. Find the winner under “They might try”: a hero who has not rolled carries it out.
            A roll decides only the price. Then read the ending that it leads to.
          es: >-
            Seis minutos. Lee las opciones, en «Para leer». Escucha una razón para cada una, y
            voten. Busca la ganadora en «Podrían intentar»: la lleva a cabo un héroe que no haya
            tirado. La tirada solo decide el precio. Luego lee el final al que lleva.
        secret:
          en: If they leave it to Dot, she goes only if she has already said that she minds.
          es: Si lo dejan en manos de Pizca, solo se va si ya dijo que sí le importa.
        moments:
          - id: meeting-choices
            unless: [Tiptoe has decided, The town could be a hat]
            advice:
              en: List the four choices on the board as you read.
              es: Anota las cuatro opciones en la pizarra mientras lees.
            read:
              en: >-
                We can climb down, and let Dot go. We can ask her for a hundred more years, and pay
                her back. We can hold her to her promise, and go back to bed. Or we can let Dot
                choose. Each one costs somebody something. Which shall it be?
              es: >-
                Podemos bajar y dejar que Pizca se vaya. Podemos pedirle cien años más, y
                compensarla. Podemos exigirle que cumpla, y volver a la cama. O podemos dejar que
                elija ella. Cada opción le cuesta algo a alguien. ¿Cuál será?
          - id: meeting-choices-hat
            when: The town could be a hat
            unless: Tiptoe has decided
            advice:
              en: List the five choices on the board as you read.
              es: Anota las cinco opciones en la pizarra mientras lees.
            read:
              en: >-
                We can climb down, and let Dot go. We can ask her for a hundred more years, and pay
                her back. We can hold her to her promise, and go back to bed. We can let Dot choose.
                Or half of us can ride away on her head. Each one costs somebody something. Which
                shall it be?
              es: >-
                Podemos bajar y dejar que Pizca se vaya. Podemos pedirle cien años más, y
                compensarla. Podemos exigirle que cumpla, y volver a la cama. Podemos dejar que
                elija ella. O la mitad puede irse sobre su cabeza. Cada opción le cuesta algo a
                alguien. ¿Cuál será?
        close_look:
          en: The tallest giant stoops at every hill, and looks behind it.
          es: La giganta más alta se agacha en cada cerro, y mira detrás.
        questions:
          - ask:
              en: Could she get up gently, and save the houses?
              es: ¿Podría levantarse despacito y salvar las casas?
            answer:
              en: No. Try standing up with a cake on your back.
              es: No. Intenta ponerte de pie con un pastel en la espalda.
          - ask:
              en: If nobody says anything, will she stay?
              es: Si nadie dice nada, ¿se quedará?
            answer: {en: Yes. She has done it twice before., es: Sí. Ya lo ha hecho dos veces.}
        asks:
          - id: meeting-words
            at_once: true
            advice:
              en: Ask the heroes, just before the vote.
              es: Pregunta a los héroes, justo antes de votar.
            read:
              en: You kneel, and whisper something that only Dot can hear. What is it?
              es: Te arrodillas y susurras algo que solo Pizca puede oír. ¿Qué le dices?
            examples:
              - {en: Thank you for all the bread, es: Gracias por todo el pan}
              - {en: I am scared too, es: Yo también tengo miedo}
              - {en: You were never just a hill, es: Nunca fuiste solo un cerro}
        chorus:
          - id: meeting-vote
            unless: Tiptoe has decided
            advice:
              en: >-
                This is the big vote. Hear one reason for each choice, then count hands.
              es: >-
                Esta es la gran votación. Escucha una razón por cada opción, y cuenta las manos.
            read:
              en: People of Tiptoe, should Dot go or stay? Give one reason.
              es: Gente de Puntillas, ¿Pizca debe irse o quedarse? Den una razón.
            examples:
              - {en: Go. She has done enough, es: Irse. Ya hizo bastante}
              - en: Stay, but we must pay her back
                es: Quedarse, pero tenemos que compensarla
              - {en: Stay. A thousand matter more than one, es: Quedarse. Mil importan más que una}
              - {en: Let Dot choose, es: Que elija Pizca}
          - id: meeting-fear
            advice:
              en: Ask after the vote, and hear from the side that lost.
              es: Pregunta tras la votación, y escucha al lado que perdió.
            read:
              en: Some of you wanted it the other way. What are you afraid of now?
              es: Algunos de ustedes querían otra cosa. ¿Qué temen ahora?
            examples:
              - {en: That we will be sorry by spring, es: Que en primavera estemos arrepentidos}
              - {en: That nobody will forgive us, es: Que nadie nos perdone}
        stalls:
          - id: meeting-stall
            read:
              en: >-
                A voice rolls over the valley like warm thunder. “Dot? Dot, love?” Under your feet,
                Dot holds her breath.
              es: >-
                Una voz cruza el valle como un trueno tibio. «¿Pizca? ¿Pizca, mi amor?». Bajo tus
                pies, Pizca contiene el aliento.
        approaches:
          - id: meeting-go
            try:
              en: Lead everyone down, and tell Dot that she can get up
              es: Hacer bajar a todos, y decirle a Pizca que puede levantarse
            class: influence
            difficulty: 6
            ability: consensus
            success:
              read:
                en: >-
                  You start walking, and do not look round. Behind you comes a soft sound. It is two
                  thousand slippers. They carry the old people down in armchairs. You count everyone
                  twice. Then you say it: “You can get up now.”
                es: >-
                  Echas a andar sin mirar atrás. Te sigue un sonido suave. Son dos mil pantuflas.
                  Bajan a los ancianos en sus sillones. Cuentas a todos dos veces. Y entonces lo
                  dices: «Ya puedes levantarte».
            failure:
              read:
                en: >-
                  Half the town will not move. So you shout it anyway: “You can get up now!” Then
                  they have to run. Dot waits until the last one is off. Some of those people will
                  never speak to you again.
                es: >-
                  Medio pueblo se niega a moverse. Tú lo gritas igual: «¡Ya puedes levantarte!». Y
                  entonces tienen que correr. Pizca espera a que baje el último. Algunas de esas
                  personas no volverán a hablarte.
              breaks: rule-quiet
            then:
              remember: Tiptoe has decided
              to: end-up
          - id: meeting-stay
            try:
              en: Ask Dot for a hundred more years, and swear to pay her back
              es: Pedirle a Pizca cien años más, y jurar compensarla
            target: dot
            class: influence
            difficulty: 6
            ability: ritual
            success:
              read:
                en: >-
                  A thousand people lay their hands on the ground and swear. They will build in the
                  valley, and be gone by next time. Dot thinks it over. “Nobody ever asked,” she
                  says. “All right. One more. But tell my mum where I am.”
                es: >-
                  Mil personas ponen la mano en el suelo y juran. Construirán en el valle, y la
                  próxima vez ya no estarán. Pizca lo piensa. «Nunca me lo habían pedido», dice.
                  «Está bien. Cien más. Pero díganle a mi mamá dónde estoy».
            failure:
              read:
                en: >-
                  The town swears to be gone by next time. “That sounds a lot like tomorrow,” says
                  Dot. “I'll stay, for the babies. But I'm angry, and I'm going to be angry for a
                  while. Now tell my mum where I am.”
                es: >-
                  El pueblo jura que la próxima vez ya no estará. «Eso suena mucho a “mañana”», dice
                  Pizca. «Me quedo, por los bebés. Pero estoy enojada, y me va a durar. Ahora
                  díganle a mi mamá dónde estoy».
              remember: Dot is angry
            then:
              remember: Tiptoe has decided
              to: end-loud
          - id: meeting-hat
            try:
              en: Chop the middle of town loose, so that Dot can wear it
              es: Soltar a hachazos el centro del pueblo, para que Pizca se lo ponga
            when: The town could be a hat
            class: eliminate
            difficulty: 6
            ability: violence
            success:
              read:
                en: >-
                  You swing until the last root parts. There is room for five hundred. People choose
                  quickly, and hug across the gap. The rest climb down to the valley. “Ready,” you
                  tell Dot. “Gently.”
                es: >-
                  Golpeas hasta que cede la última raíz. Hay lugar para quinientos. La gente elige
                  deprisa, y se abraza por encima de la zanja. Los demás bajan al valle. «Ahora», le
                  dices a Pizca. «Despacito».
            failure:
              read:
                en: >-
                  The roots rip in the wrong place, straight through the market. There is no time to
                  choose. Whoever is on this side is going, and the rest must climb down. Best
                  friends stare at each other across the gap.
                es: >-
                  Las raíces se rompen donde no debían, en pleno mercado. No hay tiempo de elegir.
                  Quien quedó de este lado se va, y los demás tienen que bajar. Hay grandes amigos
                  mirándose desde lados distintos de la zanja.
            then:
              remember: Tiptoe has decided
              to: end-hat
          - id: meeting-choose
            try: {en: Let Dot choose, es: Dejar que elija Pizca}
            then:
              - when: Dot said that she minds
                read:
                  en: >-
                    It is quiet, even for Tiptoe. But Dot has said it once tonight, so she knows
                    that she can. “I love you all,” she says. “Please get off.” And they do.
                  es: >-
                    Hay mucho silencio, hasta para Puntillas. Pero Pizca ya lo dijo una vez esta
                    noche, y sabe que puede. «Los quiero mucho a todos», dice. «Bájense, por favor».
                    Y se bajan.
                remember: Tiptoe has decided
                to: end-up
              - unless: Dot said that she minds
                read:
                  en: >-
                    A thousand people wait, holding their children. Dot has never once said what she
                    wants, and this is a hard place to start. “Oh,” she says. “I don't mind.”
                    Everyone is very quick to believe her.
                  es: >-
                    Mil personas esperan, con sus hijos en brazos. Pizca jamás ha dicho lo que
                    quiere, y este es mal momento para empezar. «Ah», dice. «No me importa». Todos
                    se apuran a creerle.
                remember: Tiptoe has decided
                to: end-tomorrow
          - id: meeting-keep
            try:
              en: Hold Dot to her promise, and send everyone back to bed
              es: Exigirle a Pizca que cumpla, y mandar a todos a la cama
            then:
              read:
                en: >-
                  Somebody has to say it, so you do. There are a thousand of us, and one of her.
                  People nod, and look at their slippers. “No, that's sensible,” says Dot.
                es: >-
                  Alguien tiene que decirlo, y lo dices tú. Nosotros somos mil, y ella es una. La
                  gente asiente y se mira las pantuflas. «Sí, es lo más sensato», dice Pizca.
              remember: Tiptoe has decided
              to: end-tomorrow
        positive:
          en: At the back of the crowd, somebody takes off their mittens and claps.
          es: Al fondo de la plaza, alguien se quita los guantes y aplaude.
        negative:
          en: Someone you like turns their back on you.
          es: Alguien que te cae bien te da la espalda.
        try_again:
          read:
            en: You climb on the fountain and start again. It takes all that you have left.
            es: Te subes a la fuente y empiezas de nuevo. Se te van las fuerzas que te quedaban.
          strike: true
        leads_to: [end-up, end-loud, end-hat, end-tomorrow]
    endings:
      - id: end-up
        name: {en: Dot gets up, es: Pizca se levanta}
        advice:
          en: >-
            The town climbs down, and lets her go. Let the class make the noise on the board.
          es: >-
            El pueblo baja y la deja ir. Deja que la clase haga el ruido de la pizarra.
        art: {drawn: tiptoe-rising, mood: dawn, weather: birds}
        read:
          - read:
              en: >-
                The last slipper steps off her. Her knees crack like thunder. The empty town slides
                off her back, street by street, and lands in a heap. She stands up through the
                clouds. “MUM!” she yells. The tallest giant turns round, and starts to run.
              es: >-
                Baja la última pantufla. A Pizca le suenan las rodillas como truenos. El pueblo
                vacío le resbala por la espalda, calle por calle, y cae en un montón. Ella se
                levanta entre las nubes. «¡MAMÁ!», grita. La giganta más alta se da vuelta, y echa a
                correr.
          - &word-kept
            when: You gave your word
            read:
              en: “You said dawn,” Dot calls down to you. “And it's dawn!”
              es: «Dijiste al amanecer», te dice Pizca desde arriba. «¡Y está amaneciendo!».
            upholds: rule-promise
          - &ticked
            when: The Mayor will own up
            read:
              en: The Mayor opens his big book at page one, and ticks it.
              es: El alcalde abre su gran libro por la primera página, y marca la tarea como hecha.
          - &first-noise
            when: replied:pans-noise
            read:
              en: >-
                Nobody has to be quiet any more. The town starts with the noise that it has always
                wanted: “{pans-noise}”.
              es: >-
                Ya nadie tiene que guardar silencio. El pueblo empieza por el ruido que siempre
                quiso hacer: «{pans-noise}».
          - &any-noise
            unless: replied:pans-noise
            read:
              en: >-
                Nobody has to be quiet any more. The whole town makes the noise that it has always
                wanted to make. Go on.
              es: >-
                Ya nadie tiene que guardar silencio. El pueblo entero hace el ruido que siempre
                quiso hacer. Adelante.
          - &no-packing
            when: night
            read:
              en: >-
                There was no time to pack. The people in the valley have their pyjamas, and one
                spoon.
              es: No hubo tiempo de empacar. La gente del valle tiene sus piyamas y una cuchara.
          - &cart
            when: Clatter owes you
            unless: night
            read:
              en: Mr Clatter pays you back. His cart has brought down every blanket in town.
              es: Don Cacharro te devuelve el favor. Su carreta bajó todas las mantas del pueblo.
          - read:
              en: >-
                Then the snow comes. There is no bread until summer. People cough, and quarrel, and
                dream about warm floors.
              es: >-
                Luego llega la nieve. No hay pan hasta el verano. La gente tose, discute y sueña con
                suelos tibios.
          - when: Tiptoe has stoves
            read:
              en: >-
                Your forty stinking stoves burn all winter in the valley. The babies sleep next to
                the best one.
              es: >-
                Tus cuarenta estufas apestosas arden todo el invierno en el valle. Los bebés duermen
                junto a la mejor.
          - &cave
            when: You found the cave
            read:
              en: >-
                When the first storm hits, everyone on the ground follows your sock to the cave. The
                bats move out.
              es: >-
                Con la primera tormenta, la gente del valle sigue tu calcetín hasta la cueva. Los
                murciélagos se mudan.
          - &gertrude-helps
            when: Gertrude will help
            read:
              en: >-
                Gertrude teaches the valley about firewood and boots. Nobody loses a single toe. She
                is a bit disappointed.
              es: >-
                Gertrudis le enseña a todo el valle qué son la leña y las botas. Nadie pierde ni un
                dedo. Ella queda un poco decepcionada.
          - unless: [Tiptoe has stoves, You found the cave, Gertrude will help]
            read:
              en: >-
                Nobody was ready. The babies get through it, tucked inside Mrs Crumb's coat. But
                three hundred people set off to find other towns, and you never hear where they end
                up.
              es: >-
                Nadie estaba preparado. Los bebés salen adelante, metidos en el abrigo de Doña Miga.
                Pero trescientas personas se van a buscar otros pueblos, y nunca sabrás dónde
                acabaron.
            breaks: rule-cold
          - when: replied:bakery-carry
            read:
              en: >-
                One thing was saved from the heap, just as the town wished: “{bakery-carry}”.
              es: >-
                Del montón se salvó una cosa, la que el pueblo quería: «{bakery-carry}».
          - &new-town
            when: replied:valley-build
            read:
              en: >-
                The plan for the new town has one line on it so far: “{valley-build}”.
              es: >-
                Por ahora, el plan del pueblo nuevo tiene un solo renglón: «{valley-build}».
          - when: replied:face-news
            read:
              en: >-
                Years later, a flat rock washes up, as big as a field. Someone has scratched a
                message on it: “{face-news}. SAW IT. LOVE, DOT.”
              es: >-
                Años después, el río trae una piedra plana, grande como un campo. Tiene un mensaje
                grabado: «{face-news}. VISTO. BESOS, PIZCA».
          - read:
              en: >-
                In spring, the hollow where she lay fills with rain. It is a lake in the shape of a
                girl. You learn to swim in her left hand, making as much noise as you like.
              es: >-
                En primavera, el hueco donde estuvo se llena de lluvia. Es un lago con forma de
                niña. Aprendes a nadar en su mano izquierda, con todo el ruido que quieras.
        answers:
          - en: No. Needing someone does not make them yours
            es: No. Necesitar a alguien no lo hace tuyo
          - en: No, but other people paid for our answer
            es: No, pero otros pagaron por nuestra respuesta
      - id: end-loud
        name: {en: A hundred loud years, es: Cien años de ruido}
        advice:
          en: >-
            She stays, and the town pays her back. Let the class shout “She's here!” once, and make
            the noise on the board.
          es: >-
            Se queda, y el pueblo la compensa. Deja que la clase grite «¡Está aquí!» una vez, y que
            haga el ruido de la pizarra.
        art: {drawn: tiptoe-loud, mood: noon, weather: petals}
        read:
          - read:
              en: >-
                The giants are almost past. A thousand people who were brought up to whisper take a
                deep breath. They pick up four hundred saucepans. “SHE'S HERE!” they roar. “SHE'S
                HERE!”
              es: >-
                Los gigantes ya casi han pasado. Mil personas criadas entre susurros toman aire.
                Agarran cuatrocientas ollas. «¡ESTÁ AQUÍ!», rugen. «¡ESTÁ AQUÍ!».
            breaks: rule-quiet
          - when: replied:pans-noise
            read:
              en: >-
                Over it all comes the noise that Tiptoe has been saving up: “{pans-noise}”.
              es: >-
                Por encima de todo suena el ruido que Puntillas se venía guardando: «{pans-noise}».
          - when: pc-tuppence
            unless: You have yelled
            read:
              en: >-
                Tuppence has been saving one yell for twelve years. It takes the snow off a
                mountain.
              es: Tula lleva doce años guardándose un grito. Le sacude la nieve a una montaña.
          - when: You know her mother's song
            read:
              en: >-
                Then you start the lullaby, and the whole town joins in. Far above, a voice sings
                the next line.
              es: >-
                Entonces empiezas la canción de cuna, y se suma todo el pueblo. Muy arriba, una voz
                canta el verso que sigue.
          - read:
              en: >-
                The tallest giant cannot stop, or she would sink. But she bends as she goes by, and
                strokes Hair Forest with one finger. “There you are,” she says. “Look how much
                you're carrying.” Then she is gone over the sea.
              es: >-
                La giganta más alta no puede detenerse, porque se hundiría. Pero se inclina al
                pasar, y acaricia el bosque de la Melena con un dedo. «Aquí estabas», dice. «Mira
                todo lo que cargas». Y se aleja por el mar.
          - &word-broken
            when: You gave your word
            read:
              en: >-
                You told Dot that she would get up at dawn. She never brings it up. You wish that
                she would.
              es: >-
                Le dijiste a Pizca que se levantaría al amanecer. Ella nunca te lo reclama. Ojalá lo
                hiciera.
            breaks: rule-promise
          - when: Dot is angry
            read:
              en: >-
                Dot does not snore for a year. The town grinds its flour by hand, and does not
                complain.
              es: Pizca no ronca en todo un año. El pueblo muele la harina a mano, y no se queja.
          - when: replied:face-news
            read:
              en: >-
                The school paints a huge picture, and hangs it over her rock. It is called
                “{face-news}”.
              es: >-
                Los niños pintan un cuadro enorme y lo cuelgan sobre su piedra. Se titula
                «{face-news}».
          - when: The Mayor will own up
            read:
              en: The first person to move down to the valley is the Mayor. He goes that same day.
              es: El primero en mudarse al valle es el alcalde. Se va ese mismo día.
          - when: Gertrude will help
            read:
              en: >-
                Gertrude is put in charge of teaching people to laugh out loud. She is very strict.
              es: Gertrudis queda a cargo de enseñar a reír a carcajadas. Es muy estricta.
          - when: Tiptoe has stoves
            read:
              en: >-
                The school adds a new subject: Stoves. You teach it.
              es: >-
                En la escuela hay una materia nueva: Estufas. La das tú.
          - when: replied:pans-banned
            read:
              en: >-
                The list of banned things is torn up, starting with the silliest: “{pans-banned}”.
              es: >-
                Se rompe la lista de cosas prohibidas, empezando por la más absurda:
                «{pans-banned}».
          - *new-town
          - read:
              en: >-
                Now Tiptoe has a team of back-scratchers, and someone reads to Dot every night. Each
                summer, ten people move down to the valley. It should just about work, if nobody
                starts saying “tomorrow”. You will not be there to see her stand.
              es: >-
                Ahora Puntillas tiene una cuadrilla de rascadores, y cada noche alguien le lee a
                Pizca. Cada verano, diez personas se mudan al valle. Debería alcanzar el tiempo, si
                nadie empieza a decir «mañana». Tú no estarás para verla levantarse.
            upholds: rule-cold
        answers:
          - en: Yes, if you ask, and give something back
            es: Sí, si lo pides y das algo a cambio
          - en: It was not fair, but it was the best we could do
            es: No fue justo, pero fue lo mejor que pudimos hacer
      - id: end-hat
        name: {en: The hat, es: El sombrero}
        when: The town could be a hat
        advice:
          en: >-
            Half the town goes with her. Afterwards, count hands: who would ride, and who would
            stay?
          es: >-
            Medio pueblo se va con ella. Después, cuenta las manos: ¿quién se iría y quién se
            quedaría?
        art: {drawn: tiptoe-hat, mood: dusk, weather: birds}
        read:
          - read:
              en: >-
                Dot reaches back, lifts the middle of Tiptoe, and puts it on her head. Then she
                stands, like someone carrying very full soup. The other streets slide off, empty.
                “There you are!” cries her mother. “What are you wearing?” “Friends,” says Dot.
              es: >-
                Pizca estira los brazos, levanta el centro de Puntillas y se lo pone en la cabeza.
                Luego se para, como quien lleva un plato de sopa muy lleno. Las otras calles
                resbalan, vacías. «¡Aquí estabas!», exclama su mamá. «¿Qué llevas puesto?».
                «Amigos», dice Pizca.
          - *word-kept
          - *ticked
          - *first-noise
          - *any-noise
          - read:
              en: >-
                Five hundred people sail away above the clouds, with the babies and the bakery. Five
                hundred stand in the frost and wave. The giants will be back in a hundred years, so
                everyone knows what kind of goodbye it is.
              es: >-
                Quinientas personas se alejan sobre las nubes, con los bebés y la panadería. Otras
                quinientas saludan desde la escarcha. Los gigantes volverán en cien años, así que
                todos saben qué clase de adiós es este.
            breaks: rule-cold
          - *no-packing
          - *cart
          - when: Tiptoe has stoves
            read:
              en: >-
                The ones who stay get your stoves. The valley stinks all winter, and is proud of it.
              es: >-
                Quienes se quedan reciben tus estufas. El valle apesta todo el invierno, y a mucha
                honra.
          - *cave
          - *gertrude-helps
          - *new-town
          - when: replied:face-news
            read:
              en: >-
                Dot has a list of things to see, and the whole hat comes to look. First on it is:
                “{face-news}”.
              es: >-
                Pizca tiene una lista de cosas que ver, y todo el sombrero se asoma a mirar. La
                primera es: «{face-news}».
          - read:
              en: >-
                Dot sees the world. She can never run, or nod, or turn a cartwheel. She says that
                she does not mind. These days, somebody always asks her twice.
              es: >-
                Pizca ve el mundo. Nunca podrá correr, ni decir que sí con la cabeza. Dice que no le
                importa. Ahora siempre hay alguien que se lo pregunta dos veces.
        answers:
          - en: Only if both sides can change the promise
            es: Solo si las dos partes pueden cambiar la promesa
          - en: We split the cost, and it split us
            es: Repartimos el costo, y quedamos partidos
      - id: end-tomorrow
        name: {en: Tomorrow, es: Mañana}
        advice:
          en: >-
            Nothing changes. Read it plainly, and do not scold: everyone is safe.
          es: >-
            Nada cambia. Léelo con sencillez y sin regañar: todos están a salvo.
        art: {drawn: tiptoe-town, mood: frost, weather: snow}
        read:
          - read:
              en: >-
                The giants go by at sunrise, calling. Dot keeps perfectly still. Not one cup
                rattles. When the last voice has faded, she waits a little. Then she starts to
                snore, and the mills begin to turn.
              es: >-
                Los gigantes pasan al salir el sol, llamándola. Pizca se queda completamente quieta.
                No tiembla ni una taza. Cuando se apaga la última voz, espera un poco. Luego empieza
                a roncar, y los molinos se ponen a girar.
            upholds: rule-promise
          - read:
              en: >-
                That winter is the worst in memory. In the valley, the river freezes solid. In
                Tiptoe, every floor is warm. The twins who were born that autumn get strong, and
                learn to crawl. Nobody can tell you that it was for nothing.
              es: >-
                Ese invierno es el peor que se recuerda. En el valle se hielan hasta las piedras. En
                Puntillas, todos los suelos están tibios. Los gemelos que nacieron ese otoño crecen
                sanos y aprenden a gatear. Nadie puede decirte que fue en vano.
            upholds: rule-cold
          - *word-broken
          - when: You held her to it
            read:
              en: >-
                “You were the only one who said it to my face,” Dot tells you. “I liked that, in a
                way.”
              es: «Nadie más me lo dijo a la cara», te dice Pizca. «En cierto modo, me gustó».
          - when: Gertrude will help
            read:
              en: >-
                Down in the valley, Gertrude has laid out a thousand spoons. After a week, she puts
                them away.
              es: >-
                Abajo, en el valle, Gertrudis ha puesto mil cucharas. Al cabo de una semana, las
                guarda.
          - when: Tiptoe has stoves
            read:
              en: Your stove goes into the museum. Nobody is sure what it was for.
              es: Tu estufa acaba en el museo. Nadie sabe bien para qué servía.
          - when: The Mayor will own up
            read:
              en: >-
                The Mayor did say sorry. He finds that it is much easier than doing anything, and
                says it every year.
              es: >-
                El alcalde sí pidió perdón. Descubre que es mucho más fácil que hacer algo, y lo
                repite cada año.
          - when: Mrs Crumb has met Dot
            read:
              en: >-
                Every morning, Mrs Crumb carries a bun over the fence. It is far too small to taste.
                Dot says that it is delicious.
              es: >-
                Cada mañana, Doña Miga cruza la cerca con un pan. Es tan pequeño que no sabe a nada.
                Pizca dice que está delicioso.
          - read:
              en: >-
                People still whisper, though there is no need. Years later, they make you Mayor. On
                your desk is a big book of things to do. The first is to let her get up. Under it,
                Mayor after Mayor has written “Tomorrow”. You dip your pen. It is a bit cold today.
              es: >-
                La gente sigue susurrando, aunque ya no hace falta. Años después, te dan la
                alcaldía. En tu escritorio hay un gran libro de cosas pendientes. La primera es
                dejar que se levante. Debajo, un alcalde tras otro ha escrito «Mañana». Mojas la
                pluma. Hoy hace un poco de fresco.
          - when: replied:office-excuse
            read:
              en: >-
                There is room beside it for an excuse. You have seen a good one somewhere:
                “{office-excuse}”.
              es: >-
                Al lado queda sitio para una excusa. En algún lugar viste una buena:
                «{office-excuse}».
        answers:
          - en: Yes. A thousand people matter more than one
            es: Sí. Mil personas importan más que una
          - en: No, and we did it anyway
            es: No, y lo hicimos de todos modos
    interlude:
      aim:
        en: >-
          Four minutes. Ask the question below. Then read the Premise, count hands again, and
          compare with the score on the board. If you have read an ending, the Chorus says
          “answered”. If not, it says “not yet”.
        es: >-
          Cuatro minutos. Haz la pregunta de abajo. Luego lee la Premisa, vuelve a contar las manos
          y compara con la pizarra. Si ya leíste un final, el Coro dice «respondida». Si no, dice
          «todavía no».
      chorus:
        - id: tiptoe-rule
          read:
            en: If Tiptoe could have one new rule after tonight, what should it be?
            es: Si Puntillas pudiera tener una regla nueva después de esta noche, ¿cuál sería?
          examples:
            - en: Ask twice if someone says “I'm fine”
              es: Pregunta dos veces si alguien dice «estoy bien»
            - {en: Every promise needs an end date, es: Toda promesa lleva fecha de fin}
            - {en: Check what you are building on, es: Fíjate sobre qué construyes}
    afterwards:
      aim:
        en: >-
          Point to the answers on the board, and ask what became of each. Each hero tells a last
          scene in one sentence, on their own screen. Then pick two questions from “Read aloud” to
          talk over, in pairs first. Keep the talk on Dot and Tiptoe: nobody has to speak about
          their own life. Last, the Chorus names each hero's Archetype and the legend's Pattern.
        es: >-
          Señala las respuestas de la pizarra, y pregunta qué fue de cada una. Cada héroe cuenta su
          última escena en una frase, en su pantalla. Luego elige dos preguntas de «Para leer» para
          conversar, primero en parejas. Que la charla trate de Pizca y de Puntillas: nadie tiene
          que hablar de su propia vida. Al final, el Coro nombra el Arquetipo de cada héroe y el
          Patrón de la leyenda.
      moments:
        - id: tiptoe-remembers
          when: replied:meeting-words
          read:
            en: >-
              Giants forget nothing. A thousand years from now, Dot will still know what you
              whispered: “{meeting-words}”.
            es: >-
              Los gigantes no olvidan nada. Dentro de mil años, Pizca seguirá sabiendo lo que le
              susurraste: «{meeting-words}».
        - id: tiptoe-steps
          when: replied:face-steps
          read:
            en: She has her own name for you. In the giants' language, it means “{face-steps}”.
            es: Ella tiene un nombre para ti. En el idioma de los gigantes significa «{face-steps}».
        - id: tiptoe-last
          read:
            en: >-
              That is the legend of Tiptoe. To this day, when people from there sneeze, they wait a
              moment, and look at the ground.
            es: >-
              Esa es la leyenda de Puntillas. Todavía hoy, cuando la gente de allí estornuda, espera
              un momento y mira el suelo.
      chorus:
        - id: after-paid
          read:
            en: Who paid the most for this ending? Did they get a say?
            es: ¿Quién pagó más por este final? ¿Pudo opinar?
          examples:
            - en: Dot, and we asked her very late
              es: Pizca, y le preguntamos muy tarde
            - en: The babies, who could not vote
              es: Los bebés, que no podían votar
        - id: after-mind
          read:
            en: Dot said “I don't mind” when she did. Was that kind, or was it a lie?
            es: Pizca decía «no me importa» cuando sí le importaba. ¿Era bondad o era mentira?
          examples:
            - {en: Both at once, es: Las dos cosas a la vez}
            - en: A lie. We could not fix what we did not know
              es: Mentira. No podíamos arreglar lo que no sabíamos
        - id: after-number
          read:
            en: Would your answer change if Tiptoe had ten people? Or a million?
            es: ¿Cambiaría su respuesta si Puntillas tuviera diez habitantes? ¿O un millón?
          examples:
            - en: Yes. At some point the number has to count
              es: Sí. En algún momento el número tiene que contar
            - {en: No. It is still her back, es: No. Sigue siendo su espalda}
        - id: after-other
          read:
            en: What was the best reason on the side that you did not pick?
            es: ¿Cuál fue la mejor razón del lado que no eligieron?
          examples:
            - {en: Nobody in Tiptoe chose to be born there, es: Nadie en Puntillas eligió nacer ahí}
            - {en: She was a child when she promised, es: Era una niña cuando lo prometió}
