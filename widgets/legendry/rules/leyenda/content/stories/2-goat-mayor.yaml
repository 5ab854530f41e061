# All of this story is Legendry's own writing. The Spanish is model-translated.
adventures:
  - id: goat-mayor
    name: {en: Her Worship the Goat, es: Su Excelencia la Cabra}
    game: leyenda
    pitch:
      en: The Mayor is a goat. The Inspector is due at noon.
      es: La alcaldesa es una cabra. El inspector llega a mediodía.
    length: {en: One hour, es: Una hora}
    touches_on: {en: White lies, es: Las mentiras piadosas}
    art: {drawn: little-pother}
    introduction:
      en: >-
        A year ago, through a smudge on the ballot, Little Pother elected a goat. It has been
        the best year in the town's history. She eats every petition, so people have had to sort
        things out among themselves. The letters to the capital have somehow never mentioned it,
        and now the Crown is sending an Inspector to give the Mayor a medal. The coach is due
        at noon.
      es: >-
        Hace un año, por culpa de un borrón en una papeleta, Villa Barullo eligió alcaldesa a
        una cabra. Ha sido el mejor año de su historia. Como se come todas las peticiones, los
        vecinos han tenido que arreglarse entre ellos. Por alguna razón, las cartas a la capital
        nunca mencionaron el detalle, y ahora la Corona envía a un Inspector para condecorar a
        la Alcaldesa. El carruaje llega al mediodía.
    community: {en: Little Pother, es: Villa Barullo}
    principles:
      - id: rule-vote
        name: {en: A vote is a vote, es: Un voto es un voto}
        upheld:
          en: >-
            A vote is a vote. We have always said so, and it is a great comfort not to have to
            think about it again.
          es: >-
            Un voto es un voto. Siempre lo hemos dicho, y es un gran alivio no tener que volver
            a pensarlo.
        broken:
          en: >-
            A vote is a vote, or it was at breakfast. We would write to complain, but we know
            what happens to petitions.
          es: >-
            Un voto es un voto, o lo era a la hora del desayuno. Nos quejaríamos por escrito,
            pero ya sabemos cómo acaban las peticiones.
      - id: rule-fuss
        name:
          en: Never make a fuss before visitors
          es: Nada de escándalos delante de las visitas
        upheld:
          en: >-
            There was a moment when a fuss might have been made, and none was. We shall be
            talking about it for years, quietly.
          es: >-
            Hubo un momento en que pudo armarse un escándalo, y no se armó. Lo comentaremos
            durante años, en voz baja.
        broken:
          en: >-
            There has been a fuss. Before a visitor. Those of us who missed it have had it acted
            out for them, twice, and are appalled.
          es: >-
            Ha habido un escándalo. Delante de una visita. A quienes nos lo perdimos nos lo han
            representado dos veces, y estamos consternados.
      - id: rule-lies
        name:
          en: We do not tell lies, exactly
          es: Mentir, lo que se dice mentir, no mentimos
        upheld:
          en: >-
            We have been over what was said, word by word, with the schoolmistress. There is not
            a lie in it anywhere. We are as surprised as anyone.
          es: >-
            Hemos repasado lo dicho, palabra por palabra, con la maestra. No hay ni una mentira.
            Somos los primeros sorprendidos.
        broken:
          en: >-
            We do not tell lies, exactly. That word “exactly” has carried this town for
            generations, and today we distinctly heard it creak.
          es: >-
            Mentir, lo que se dice mentir, no mentimos. Ese «lo que se dice» ha sostenido al
            pueblo por generaciones, y hoy lo oímos crujir.
    premise:
      en: Is a happy lie worth more than an awkward truth?
      es: ¿Vale más una mentira feliz que una verdad incómoda?
    special_rules:
      en: >-
        To finish in an hour, play the first three prompts in order, about ten minutes each, and
        hold one Interlude. The fourth is there in case the Premise is still open. Once in each
        Scene the Chorus may announce what the Mayor has just eaten.
      es: >-
        Para terminar en una hora, jueguen en orden las tres primeras ideas de Escena, de unos
        diez minutos cada una, y hagan un solo Interludio. La cuarta está por si la Premisa sigue
        abierta. Una vez por Escena, el Coro puede anunciar qué acaba de comerse la Alcaldesa.
    secret:
      en: >-
        Let every deception work, and need a bigger one to hold it up. The town is in no danger
        unless it loses the goat, and the surest way to lose her is to be believed.
      es: >-
        Deja que cada engaño funcione, y que haga falta otro mayor para sostenerlo. El pueblo
        no corre peligro a menos que pierda a la cabra, y la forma más segura de perderla es que
        le crean.
    backgrounds:
      - id: clerk
        name: {en: Town hall clerk, es: Oficinista del pueblo}
        about:
          en: Somebody has been signing things.
          es: Alguien ha estado firmando las cosas.
        names:
          - {en: Prudence, es: Prudence}
          - {en: Mr Tibbs, es: Señor Tibbs}
          - {en: Odile, es: Odile}
        origins:
          - {en: The smudge was my thumb, es: El borrón era mi pulgar}
          - en: I have served six mayors and this is the best
            es: He servido a seis alcaldes, y ninguno como ella
          - en: I only came in to ask about a drain
            es: Yo solo vine a preguntar por un desagüe
        traits:
          - en: I can find a bylaw for anything
            es: Encuentro una ordenanza para cualquier cosa
          - en: My forgeries are better than the originals
            es: Mis falsificaciones son mejores que los originales
          - en: Nobody has ever noticed me enter a room
            es: Nadie me ha visto jamás entrar en una habitación
        drives:
          - en: Keep the minutes perfectly truthful
            es: Que las actas no falten ni una coma a la verdad
          - {en: Get the credit just once, es: 'Llevarme el mérito, aunque sea una vez'}
          - {en: Reach my pension on Friday, es: 'Llegar al viernes, que me jubilo'}
        bonds:
          - {en: You witnessed every signature, es: Fuiste testigo de cada firma}
          - en: I have been losing your fines for years
            es: Llevo años perdiendo tus multas
          - {en: You are in all my poems, es: Apareces en todos mis poemas}
      - id: goatherd
        name: {en: The Mayor's household, es: De la casa de la Alcaldesa}
        about:
          en: You knew her before she went into politics.
          es: La conociste antes de que se metiera en política.
        names:
          - {en: Dob, es: Dob}
          - {en: Hettie, es: Hettie}
          - {en: Young Amos, es: Amos el Joven}
        origins:
          - {en: I raised her from a bottle, es: La crie con biberón}
          - {en: I won her in a raffle, es: Me la gané en una rifa}
          - {en: I entered her name as a joke, es: La anoté como candidata en broma}
        traits:
          - {en: I speak fluent Goat, es: Hablo cabra con fluidez}
          - en: I can outrun anything downhill
            es: Cuesta abajo no hay quien me alcance
          - en: My cheese makes people weep and confess
            es: Mi queso hace que la gente llore y confiese
        drives:
          - {en: Get my goat back, es: Recuperar mi cabra}
          - {en: See her receive that medal, es: Verla recibir esa medalla}
          - en: Keep her off the banquet menu
            es: Que no acabe en el menú del banquete
        bonds:
          - en: She likes you better and it hurts
            es: Ella te quiere más a ti, y eso duele
          - {en: You still owe me for the hedge, es: Todavía me debes lo del arbusto}
          - {en: I would follow you into any ditch, es: Te seguiría a cualquier zanja}
      - id: worthy
        name: {en: Local worthy, es: Celebridad del pueblo}
        about:
          en: You have a position to keep up, and a hat to go with it.
          es: Tienes una posición que mantener, y un sombrero a juego.
        names:
          - {en: Dame Hortense, es: Doña Hortense}
          - {en: Captain Bunce, es: Capitán Bunce}
          - {en: Doctor Quill, es: Doctor Quill}
        origins:
          - {en: I lost the election by one vote, es: Perdí las elecciones por un voto}
          - {en: I was once on the stage, es: En mis tiempos hice teatro}
          - {en: I was thrown out of the capital, es: Me echaron de la capital}
        traits:
          - {en: My speeches stop clocks, es: Mis discursos paran los relojes}
          - en: I can pass for anyone at ten paces
            es: A diez pasos, paso por cualquiera
          - en: I am owed a favour by absolutely everybody
            es: Absolutamente todo el mundo me debe un favor
        drives:
          - {en: Put Little Pother on the map, es: Poner a Villa Barullo en el mapa}
          - en: Become mayor by honest means if need be
            es: Llegar a la alcaldía, honradamente si no hay más remedio
          - en: Win back the Inspector's heart
            es: Reconquistar el corazón del Inspector
        bonds:
          - {en: I know that you voted for the goat, es: Sé que votaste por la cabra}
          - en: We have not spoken since the marrow show
            es: No nos hablamos desde el concurso de calabazas
          - {en: You are my only real friend, es: Eres mi única amistad verdadera}
    heroes:
      - id: pc-prudence
        name: {en: Prudence, es: Prudence}
        pronouns: she
        art: {drawn: prudence}
        background: clerk
        bond_with: pc-dob
        dice: {consensus: d6, practice: d8, ritual: d10, violence: d4}
      - id: pc-dob
        name: {en: Dob, es: Dob}
        pronouns: he
        art: {drawn: dob}
        background: goatherd
        bond_with: pc-hortense
        dice: {consensus: d4, practice: d10, ritual: d6, violence: d8}
      - id: pc-hortense
        name: {en: Dame Hortense, es: Doña Hortense}
        pronouns: she
        art: {drawn: hortense}
        background: worthy
        bond_with: pc-prudence
        dice: {consensus: d10, practice: d4, ritual: d8, violence: d6}
    people:
      - id: inspector
        name: {en: Inspector Vane, es: Inspector Vane}
        pronouns: he
        about:
          en: Has never been fooled, and has mislaid a pair of spectacles.
          es: Jamás lo han engañado, y no sabe dónde dejó los anteojos.
        secret:
          en: >-
            Knew at once. Has inspected two hundred miserable towns and badly wants to learn why
            this one is happy.
          es: >-
            Se dio cuenta enseguida. Ha inspeccionado doscientos pueblos desdichados y se muere
            por saber por qué este es feliz.
        important: true
        art: {drawn: vane}
      - id: mayor
        name: {en: Mayor Clover, es: Alcaldesa Trébol}
        pronouns: she
        about:
          en: A goat, in a chain of office.
          es: Una cabra, con el collar del cargo.
        secret:
          en: Is a goat. Has eaten the spectacles.
          es: Es una cabra. Se comió los anteojos.
        important: true
        art: {drawn: mayor-clover}
      - id: grubb
        name: {en: Alderman Grubb, es: Concejal Grubb}
        pronouns: he
        about:
          en: The previous mayor. Taking it well, he says.
          es: El alcalde anterior. Se lo está tomando bien, dice.
        secret:
          en: >-
            Carries the smudged ballot in his sock. Would settle for being asked his opinion about
            anything.
          es: >-
            Lleva la papeleta del borrón en el calcetín. Se conformaría con que le pidieran su
            opinión sobre lo que fuera.
        art: {drawn: grubb}
      - id: queen
        name: {en: The Queen, es: La Reina}
        pronouns: she
        about:
          en: Tired, shrewd and fond of poultry.
          es: Cansada, astuta y aficionada a las aves de corral.
        secret:
          en: The goose has run the Treasury for years.
          es: Hace años que el ganso dirige el Tesoro.
        important: true
        art: {drawn: queen}
    beforehand:
      asks:
        - id: goat-better
          advice:
            en: Ask everyone, the Chorus too. It is what they stand to lose.
            es: Pregunta a todos, también al Coro. Es lo que pueden perder.
          read:
            en: What has got better in your life since the goat took office?
            es: ¿Qué ha mejorado en tu vida desde que gobierna la cabra?
          examples:
            - en: I am speaking to my neighbour again
              es: Volví a hablarme con mi vecino
            - {en: No more forms, es: Se acabaron los formularios}
    scenes:
      - id: coach
        name: {en: The coach is early, es: El carruaje se adelanta}
        advice: {en: Begin here, es: Empieza aquí}
        art: {drawn: little-pother}
        read:
          - en: >-
              It is ten past nine. The Inspector steps down, notebook open, and asks for the Mayor,
              who is on the town hall roof eating the flag.
            es: >-
              Son las nueve y diez. El Inspector baja, libreta en mano, y pregunta por la Alcaldesa,
              que está en el techo de la alcaldía comiéndose la bandera.
          - id: coach-vane
            read:
              en: >-
                “I have never been fooled,” the Inspector tells the town pump, and shakes its
                handle. He pats his pockets for his spectacles. A shred of flag drifts down and
                settles on his hat.
              es: >-
                «A mí jamás me han engañado», le dice el Inspector a la bomba de agua, y le estrecha
                la manivela. Se palpa los bolsillos en busca de los anteojos. Un jirón de bandera
                baja flotando y se le posa en el sombrero.
        here: [inspector, mayor]
        aim:
          en: >-
            Read out the Scene below. Let any lie work, and have the Inspector write it down:
            they must live with it all day. Ten minutes.
          es: >-
            Lee en voz alta la Escena de abajo. Deja que cualquier mentira funcione, y que el
            Inspector la anote: tendrán que sostenerla todo el día. Diez minutos.
        close_look:
          en: There is straw in the turn-ups of his trousers, and it is very old straw.
          es: Tiene paja en el dobladillo del pantalón, y es paja muy antigua.
        questions:
          - ask:
              en: Can he see anything without his spectacles?
              es: ¿Ve algo sin los anteojos?
            answer:
              en: No. He has just tipped the horse.
              es: No. Acaba de darle propina al caballo.
          - ask:
              en: Does the Mayor know where they are?
              es: ¿La Alcaldesa sabe dónde están?
            answer:
              en: Yes. Better than anyone. She clinks a little when she walks.
              es: Sí. Mejor que nadie. Tintinea un poco al caminar.
        moments:
          - id: coach-notes
            advice: {en: After their first lie, es: Tras su primera mentira}
            read: &coach-words
              en: >-
                The Inspector writes it all down, and underlines it twice. “Remarkable. I shall
                ask her all about it at luncheon.” His pencil stops. “One thing for the form.
                The Mayor is, of course, a person?”
              es: >-
                El Inspector lo anota todo y lo subraya dos veces. «Extraordinario. Le preguntaré
                por eso durante el almuerzo». El lápiz se detiene. «Un detalle para el formulario.
                La Alcaldesa es, por supuesto, una persona, ¿no?».
            unless: The form is out
            remember: The form is out
        asks:
          - id: coach-letters
            advice:
              en: Whatever they answer, he believes it and admires it.
              es: Respondan lo que respondan, él lo cree y lo admira.
            read:
              en: >-
                You wrote some of the letters to the capital. What did you say that the Mayor
                was famous for?
              es: >-
                Tú escribiste algunas de las cartas a la capital. ¿Por qué dijiste que era famosa
                la Alcaldesa?
            examples:
              - {en: Getting through paperwork, es: Por lo rápido que despacha el papeleo}
              - {en: Her distinguished beard, es: Por su distinguida barba}
              - {en: Meeting problems head on, es: Por ir de cabeza a los problemas}
        chorus:
          - id: coach-eaten
            read:
              en: Chorus, what has the Mayor just eaten?
              es: Coro, ¿qué acaba de comerse la Alcaldesa?
            examples:
              - {en: The welcome speech, es: El discurso de bienvenida}
              - {en: The Inspector's return ticket, es: El pasaje de vuelta del Inspector}
        stalls:
          - id: coach-descends
            advice: {en: 'When in doubt, move the goat.', es: 'Ante la duda, mueve a la cabra.'}
            read:
              en: >-
                There is a clatter of slates. The Mayor is coming down to greet her visitor, with
                her head lowered. What do you do?
              es: >-
                Se oye un estrépito de tejas. La Alcaldesa baja a saludar a su visita, con la
                cabeza gacha. ¿Qué hacen?
        approaches:
          - id: coach-explain
            try:
              en: Explain why the Mayor is on the roof
              es: Explicar qué hace la Alcaldesa en el techo
            unless: The form is out
            class: influence
            difficulty: 4
            ability: consensus
            target: inspector
            success:
              en: >-
                “She is looking into the flag,” you say. “She likes to get her teeth into a subject.”
                The Inspector takes off his hat. In two hundred towns he has never met a mayor
                who would go up a ladder.
              es: >-
                «Está estudiando la bandera», dices. «Le gusta hincarles el diente a los asuntos».
                El Inspector se quita el sombrero. En doscientos pueblos no conoció a un alcalde
                capaz de subirse a una escalera.
            failure:
              read:
                en: >-
                  You panic, and say that she is rehearsing for the opera. From the roof comes
                  a long, cracked bleat. “A contralto!” says the Inspector. “She must sing for
                  me.”
                es: >-
                  Te entra el pánico y dices que está ensayando una ópera. Del techo llega un
                  balido largo y cascado. «¡Una contralto!», dice el Inspector. «Tiene que cantar
                  para mí».
              breaks: rule-lies
              remember: She is to sing
            then: &coach-turn
              - read: *coach-words
                remember: The form is out
          - id: coach-fetch
            try: {en: Get her down behind his back, es: Bajarla sin que él se dé cuenta}
            unless: The form is out
            class: avoid
            difficulty: 6
            ability: practice
            success:
              en: >-
                It takes a washing line, a laundry basket and a turnip. The Mayor sails over the
                Inspector's head and in at her office window, chewing. “She is at her desk,” you
                report, and she is. She is starting on the corner.
              es: >-
                Hacen falta un tendedero, un cesto y un nabo. La Alcaldesa pasa volando sobre
                el Inspector y entra masticando por la ventana de su despacho. «Está con su escritorio»,
                informas, y es verdad. Empezó por la esquina.
            failure:
              read:
                en: >-
                  You get up beautifully. She helps you down. You land in the horse trough at
                  the Inspector's feet, and explain that this is the traditional greeting. He
                  climbs in too.
                es: >-
                  Subes de maravilla. Ella te ayuda a bajar. Caes en el abrevadero, a los pies
                  del Inspector, y explicas que es el saludo tradicional. Él también se mete.
              strike: true
            then: *coach-turn
          - id: coach-clock
            try:
              en: Make the town clock strike until he is dizzy
              es: Marearlo con las campanadas del reloj
            unless: The form is out
            class: eliminate
            difficulty: 8
            ability: ritual
            success:
              en: >-
                The clock strikes forty-one. By the end the Inspector is facing the wrong way,
                and the Mayor has strolled down by the back stairs. He sets his watch. “Later
                than I thought,” he says.
              es: >-
                El reloj da las cuarenta y una. Al terminar, el Inspector mira hacia el otro lado,
                y la Alcaldesa ya bajó por la escalera de atrás. Él pone su reloj en hora. «Es
                más tarde de lo que creía», dice.
            failure:
              read:
                en: >-
                  You have rung the fire alarm. Little Pother is proud of its fire brigade, which
                  arrives in ninety seconds and puts out the Inspector.
                es: >-
                  Hiciste sonar la alarma de incendios. Villa Barullo está orgullosa de sus bomberos,
                  que llegan en noventa segundos y apagan al Inspector.
              breaks: rule-fuss
            then: *coach-turn
          - id: coach-exactly
            try:
              en: Say that she is a great personality
              es: Decir que es toda una personalidad
            when: The form is out
            then:
              read:
                en: >-
                  It is not a lie, exactly. Behind you the whole town breathes out, and a man
                  at the back applauds the workmanship. “Splendid,” says the Inspector. “A table
                  for two, then, at twelve.”
                es: >-
                  Mentira, lo que se dice mentira, no es. Detrás de ti el pueblo entero respira,
                  y un señor del fondo aplaude la factura. «Espléndido», dice el Inspector. «Mesa
                  para dos, entonces, a las doce».
              upholds: rule-lies
              to: luncheon
          - id: coach-yes
            try: {en: 'Swear that she is, with two legs', es: 'Jurar que sí, y con dos piernas'}
            when: The form is out
            then:
              read:
                en: >-
                  It is the first outright lie in the history of Little Pother. A baby starts
                  to cry. The Inspector ticks the box, and has you sign beside it, in ink. Somebody
                  will have to find her some trousers before luncheon.
                es: >-
                  Es la primera mentira con todas las letras en la historia de Villa Barullo.
                  Un bebé rompe a llorar. El Inspector marca la casilla y te hace firmar al lado,
                  con tinta. Habrá que conseguirle unos pantalones antes del almuerzo.
              breaks: rule-lies
              remember: You signed the form
              to: luncheon
          - id: coach-faint
            try:
              en: Scream, and faint into the flower bed
              es: Dar un grito y desmayarte entre las flores
            when: The form is out
            then:
              read:
                en: >-
                  It is a fuss, and before a visitor. Your aunt will hear of it. But by the time
                  that you have been fanned, the form has blown onto the town hall steps, where
                  it is dealt with in the usual way. The Inspector suggests luncheon.
                es: >-
                  Es un escándalo, y delante de una visita. Tu tía se va a enterar. Pero cuando
                  terminan de abanicarte, el formulario ya voló hasta la alcaldía, donde se tramita
                  del modo habitual. El Inspector propone almorzar.
              breaks: rule-fuss
              to: luncheon
        positive:
          en: >-
            The band, which was told noon, turns up in its nightshirts and plays over anything
            awkward.
          es: >-
            La banda, citada para el mediodía, llega en camisón y toca encima de cualquier cosa
            incómoda.
        negative:
          en: >-
            A face draws back from an upstairs window. Alderman Grubb, the last mayor, has seen
            everything.
          es: >-
            Una cara se aparta de una ventana. El concejal Grubb, el alcalde anterior, lo vio
            todo.
        legendary_success:
          en: >-
            The Inspector awards the town a star. He has had it in his pocket for thirty years,
            and it is rather fluffy.
          es: >-
            El Inspector le concede una estrella al pueblo. La lleva en el bolsillo desde hace
            treinta años, y tiene bastante pelusa.
        legendary_failure:
          en: >-
            The flagpole comes down across the coach, and cuts it neatly in two. The horse leaves
            with the front half.
          es: >-
            El mástil cae sobre el carruaje y lo corta limpiamente en dos. El caballo se marcha
            con la mitad delantera.
        try_again:
          en: To gain a minute, you offer to show him the drains afterwards. All of them.
          es: Para ganar un minuto, te ofreces a enseñarle después los desagües. Todos.
        leads_to:
          - {to: luncheon, unless: The form is out}
          - {to: medal, unless: The form is out}
      - id: luncheon
        name: {en: Luncheon for two, es: Almuerzo para dos}
        advice: {en: They have bought some time, es: Han ganado algo de tiempo}
        art: {motif: inn, mood: noon}
        read:
          - en: >-
              The Inspector insists on a private meal with the Mayor. There is a screen, a large
              hat and very little light. The former mayor has got himself hired as the waiter.
            es: >-
              El Inspector insiste en comer a solas con la Alcaldesa. Hay un biombo, un sombrero
              enorme y muy poca luz. El exalcalde se hizo contratar de camarero.
          - id: luncheon-secret
            read:
              en: >-
                “Madam,” says the Inspector to the hat, “I have seen two hundred towns, and all
                of them were miserable. What is your secret?” The hat is eating the tablecloth.
              es: >-
                «Señora», le dice el Inspector al sombrero, «he visto doscientos pueblos, y todos
                eran desdichados. ¿Cuál es su secreto?». El sombrero se está comiendo el mantel.
          - read:
              en: She is wearing two pairs of trousers, one at each end.
              es: Lleva dos pantalones, uno en cada extremo.
            when: You signed the form
          - read:
              en: And afterwards, madam, I am promised a song.
              es: Y después, señora, me prometieron una canción.
            by: inspector
            when: She is to sing
        here: [inspector, mayor, grubb]
        aim:
          en: >-
            Give everyone a job: the voice, the hat, the waiter. It is a good moment for Cooperation.
            Grubb only wants to be asked his opinion.
          es: >-
            Dale a cada quien un trabajo: la voz, el sombrero, el camarero. Es buen momento para
            la Cooperación. Grubb solo quiere que le pidan su opinión.
        close_look:
          en: The Inspector has quietly moved the flowers to where the hat can reach them.
          es: >-
            El Inspector corrió las flores, con disimulo, hasta donde el sombrero las alcanza.
        questions:
          - ask: {en: 'Is the waiter up to something?', es: '¿El camarero trama algo?'}
            answer:
              en: Yes. He is Alderman Grubb, and he has the smudged ballot in his sock.
              es: Sí. Es el concejal Grubb, y lleva la papeleta del borrón en el calcetín.
          - ask:
              en: Does Grubb really want to be mayor again?
              es: ¿Grubb de verdad quiere volver a ser alcalde?
            answer:
              en: No. He wants somebody to ask him what he thinks. About anything.
              es: No. Quiere que alguien le pregunte qué opina. De lo que sea.
        moments:
          - id: luncheon-grubb
            advice: {en: Just as it is going well, es: Justo cuando todo vaya bien}
            read: &luncheon-words
              en: >-
                Grubb brings in a covered dish, limping a little. He is wearing only one sock.
                “Something for the Inspector to read,” he says, “with the cheese.”
              es: >-
                Grubb entra con una fuente tapada, cojeando un poco. Lleva un solo calcetín. «Algo
                de lectura para el Inspector», dice, «con el queso».
            unless: The dish is served
            remember: The dish is served
        asks:
          - id: luncheon-hiding
            advice:
              en: Remember the answer, for the end.
              es: Recuerda la respuesta para el final.
            read:
              en: >-
                He still wants an answer, and you are the nearest. Why is Little Pother so happy?
              es: >-
                Él sigue esperando respuesta, y tú estás más cerca. ¿Por qué es tan feliz Villa
                Barullo?
            examples:
              - en: Nobody is coming to fix things, so we do
                es: Nadie viene a arreglar nada, así que lo arreglamos nosotros
              - en: It is hard to stay cross near a goat
                es: Cuesta seguir de mal humor cerca de una cabra
        chorus:
          - id: luncheon-eaten
            read:
              en: Chorus, what has the Mayor just eaten?
              es: Coro, ¿qué acaba de comerse la Alcaldesa?
            examples:
              - {en: The bill, es: La cuenta}
              - {en: Most of the screen, es: Casi todo el biombo}
        stalls:
          - id: luncheon-curtains
            advice:
              en: Take away one thing that the lie depends on.
              es: Quita algo de lo que dependa la mentira.
            read:
              en: >-
                “So gloomy in here,” says the Inspector, and gets up to open the curtains. What
                do you do?
              es: >-
                «Qué oscuro está esto», dice el Inspector, y se levanta a abrir las cortinas.
                ¿Qué hacen?
        approaches:
          - id: luncheon-voice
            try:
              en: Do the Mayor's voice from under the table
              es: Hacer de Alcaldesa desde debajo de la mesa
            unless: The dish is served
            class: influence
            difficulty: 6
            ability: consensus
            target: inspector
            success:
              en: >-
                “I chew things over,” you say, in a rich wobble. “I take every petition inside
                me. And I never, ever answer.” The Inspector's pencil flies. You are kicked twice,
                by different kinds of foot.
              es: >-
                «Yo rumio las cosas», dices con voz temblona. «Me tomo cada petición muy a pecho,
                o un poco más abajo. Y jamás contesto». El lápiz del Inspector vuela. Recibes
                dos patadas, de dos clases de pie.
            failure:
              read:
                en: >-
                  It goes well until she finds your ear. “My policy is OW,” says the Mayor. “Let
                  GO, you horrible old rug.” The Inspector says that he has often wished to say
                  the same to the Treasury.
                es: >-
                  Va bien hasta que ella te encuentra la oreja. «Mi política es AY», dice la Alcaldesa.
                  «SUELTA, felpudo asqueroso». El Inspector dice que muchas veces quiso decirle
                  lo mismo al Tesoro.
              strike: true
            then: &luncheon-turn
              - read: *luncheon-words
                remember: The dish is served
          - id: luncheon-strings
            try:
              en: Work her gloves with rods and string
              es: Moverle los guantes con varillas e hilos
            unless: The dish is served
            class: avoid
            difficulty: 8
            ability: ritual
            success:
              en: >-
                The Mayor passes the salt. She dabs her beard. At one point she makes a small,
                weary gesture that says everything about public life, and the Inspector has to
                blow his nose.
              es: >-
                La Alcaldesa pasa la sal. Se limpia la barba. En cierto momento hace un pequeño
                gesto de cansancio que lo dice todo sobre la vida pública, y el Inspector tiene
                que sonarse.
            failure:
              read:
                en: >-
                  The strings cross. The Mayor slaps the Inspector, strokes his cheek, and drops
                  her left hand in the soup. He fishes it out and kisses it. “Madam,” he says,
                  “this is very sudden.”
                es: >-
                  Los hilos se cruzan. La Alcaldesa abofetea al Inspector, le acaricia la mejilla
                  y deja caer la mano izquierda en la sopa. Él la pesca y la besa. «Señora», dice,
                  «esto es muy repentino».
              remember: They are engaged
            then: *luncheon-turn
          - id: luncheon-pantry
            try:
              en: Shut the waiter in the pantry
              es: Encerrar al camarero en la despensa
            unless: The dish is served
            class: eliminate
            difficulty: 6
            ability: violence
            success:
              en: >-
                In he goes, between the pickles, and you enjoy two peaceful courses. The Inspector
                calls it the best conversation that he has had in years. Then you hear the serving
                hatch creak.
              es: >-
                Adentro va, entre los encurtidos, y disfrutas de dos platos en paz. El Inspector
                dice que es la mejor conversación que ha tenido en años. Entonces oyes chirriar
                el pasaplatos.
            failure:
              read:
                en: >-
                  There is a short struggle, and the pantry door locks with a click. It is dark
                  in here, and smells of pickles. You leave through the wall, bringing some shelves,
                  just in time for the cheese.
                es: >-
                  Hay un breve forcejeo, y la despensa se cierra con un clic. Aquí dentro está
                  oscuro y huele a encurtidos. Sales por la pared, con algunos estantes puestos,
                  justo a tiempo para el queso.
              breaks: rule-fuss
            then: *luncheon-turn
          - id: luncheon-ask
            try:
              en: Ask Grubb what he thinks of the drains
              es: Preguntarle a Grubb qué opina de los desagües
            when: The dish is served
            then:
              read:
                en: >-
                  His lip trembles. It has been a year. He sits down on the dish and tells you,
                  for fifty minutes, and some of it is quite good. The ballot is never served.
                  Outside, the band is tuning up.
                es: >-
                  Le tiembla el labio. Hacía un año. Se sienta encima de la fuente y te lo cuenta
                  durante cincuenta minutos, y algunas ideas son buenas. La papeleta no llega
                  a servirse. Afuera, la banda ya afina.
              upholds: rule-fuss
              remember: Grubb was asked
              to: medal
          - id: luncheon-feed
            try:
              en: Serve the dish to the Mayor instead
              es: Servirle la fuente a la Alcaldesa
            when: The dish is served
            then:
              read:
                en: >-
                  Under the cover lies the smudged ballot, on a lettuce leaf. She has both. That
                  was somebody's vote, and now nobody will ever know whose it was meant to be.
                  Grubb takes off his apron, very slowly. Outside, the band is tuning up.
                es: >-
                  Bajo la tapa está la papeleta del borrón, sobre una hoja de lechuga. Se come
                  las dos. Era el voto de alguien, y ya nadie sabrá para quién. Grubb se quita
                  el delantal, muy despacio. Afuera, la banda ya afina.
              breaks: rule-vote
              remember: The ballot was eaten
              to: medal
          - id: luncheon-read
            try:
              en: 'Let him read it: a vote is a vote'
              es: 'Dejar que lo lea: un voto es un voto'
            when: The dish is served
            then:
              read:
                en: >-
                  It is the smudged ballot. The Inspector holds it at arm's length, and then against
                  his nose. “Either ‘Grubb’ or ‘Goat’,” he says. “What a curious surname. Of the
                  northern Goats?” He pockets it, and goes out to hear the band.
                es: >-
                  Es la papeleta del borrón. El Inspector la aleja, y luego se la pega a la nariz.
                  «Dice “Grubb” o dice “Cabra”», observa. «Curioso apellido. ¿De los Cabra del
                  norte?». Se la guarda y sale a oír la banda.
              upholds: rule-vote
              to: medal
        positive:
          en: The Inspector has a second helping, and undoes one button of his official coat.
          es: El Inspector repite plato, y se suelta un botón de la levita oficial.
        negative:
          en: The Mayor has finished the tablecloth, and gone on to what you are wearing.
          es: La Alcaldesa terminó el mantel, y siguió con lo que llevas puesto.
        legendary_success:
          en: >-
            The Mayor's remarks over luncheon are later printed, and are still set for examinations.
          es: >-
            Las palabras de la Alcaldesa durante el almuerzo se publican después, y todavía entran
            en los exámenes.
        legendary_failure:
          en: >-
            The screen hits the dresser, the dresser hits the wall, and the inn becomes an outdoor
            restaurant.
          es: >-
            El biombo golpea el aparador, el aparador golpea la pared, y la posada pasa a ser
            un restaurante al aire libre.
        try_again:
          en: You need a distraction. You put your elbow in the soup, and keep it there.
          es: Necesitas una distracción. Metes el codo en la sopa, y ahí lo dejas.
        leads_to:
          - {to: medal, unless: The dish is served}
      - id: medal
        name: {en: The medal, es: La medalla}
        advice: {en: 'The lie has held, or nearly', es: 'La mentira aguantó, o casi'}
        art: {drawn: little-pother, mood: dusk}
        read:
          - en: >-
              The band is playing and the whole town is in the square. The Inspector has a surprise.
              The Mayor is to be made Chancellor of the realm, and leaves tonight.
            es: >-
              Toca la banda y el pueblo entero está en la plaza. El Inspector trae una sorpresa:
              la Alcaldesa será nombrada Canciller del reino, y parte esta noche.
          - read:
              en: As her future husband, I could not be prouder.
              es: Como su futuro esposo, no podría estar más orgulloso.
            by: inspector
            when: They are engaged
          - read:
              en: They cannot take her! We were just getting somewhere with the drains.
              es: ¡No pueden llevársela! Justo ahora que avanzábamos con los desagües.
            by: grubb
            when: Grubb was asked
          - read:
              en: >-
                Oh dear. And no ballot left, to say who comes next. I suppose that it will have
                to be me.
              es: >-
                Vaya. Y ya no queda papeleta que diga quién sigue. Supongo que tendré que ser
                yo.
            by: grubb
            when: rule-vote
        here: [inspector, mayor, grubb]
        aim:
          en: >-
            The lie has worked too well. They can confess, lose the goat, or tell a bigger one.
            Any of those answers the Premise.
          es: >-
            La mentira funcionó demasiado bien. Pueden confesar, perder a la cabra o contar otra
            más gorda. Cualquiera de las tres responde a la Premisa.
        close_look:
          en: The medal is on a very long ribbon, of just the size to go over a pair of horns.
          es: >-
            La medalla tiene una cinta muy larga, del tamaño justo para pasar por encima de unos
            cuernos.
        questions:
          - ask: {en: 'Would she be a bad Chancellor?', es: '¿Sería mala Canciller?'}
            answer: {en: No. That is what is so worrying., es: No. Eso es lo preocupante.}
          - ask:
              en: Is the Inspector enjoying this?
              es: ¿El Inspector se está divirtiendo?
            answer:
              en: Yes. His moustache keeps twitching.
              es: Sí. El bigote no para de temblarle.
        moments:
          - id: medal-reason
            advice: {en: When they have tried to stop it, es: Cuando hayan intentado impedirlo}
            read: &medal-words
              en: >-
                It is no use: the Crown has a spare coach. Someone has put a cabbage on the seat.
                “Unless,” says the Inspector, looking straight at you, “anyone knows a reason
                why she cannot be Chancellor?”
              es: >-
                No sirve de nada: la Corona tiene un carruaje de repuesto. Alguien dejó un repollo
                en el asiento. «A menos», dice el Inspector, mirándote fijo, «que alguien sepa
                de algún motivo por el que no pueda ser Canciller».
            unless: A reason is called for
            remember: A reason is called for
          - id: medal-knew
            advice: {en: Only if they tell the truth, es: Solo si dicen la verdad}
            read: &he-knew
              en: >-
                The Inspector shuts his notebook. “I grew up on a farm,” he says. “I knew at ten
                past nine. But if it is not her doing that you are all so happy, then whose is
                it?”
              es: >-
                El Inspector cierra la libreta. «Me crie en una granja», dice. «Lo supe a las
                nueve y diez. Pero si no es por ella que son todos tan felices, ¿entonces por
                quién?».
        asks:
          - id: medal-fuss
            advice:
              en: Ask the hero who has lied the most.
              es: Pregúntale al héroe que más haya mentido.
            read:
              en: >-
                She looks at you with her yellow eyes, chewing. What would you miss most about
                her?
              es: >-
                Ella te mira con sus ojos amarillos, masticando. ¿Qué es lo que más extrañarías
                de ella?
            examples:
              - {en: The way she listens, es: Su manera de escuchar}
              - {en: Never having to mow, es: No tener que cortar el césped}
        chorus:
          - id: medal-eaten
            read:
              en: Chorus, what has the Mayor just eaten?
              es: Coro, ¿qué acaba de comerse la Alcaldesa?
            examples:
              - {en: The medal, es: La medalla}
              - {en: The second half of the anthem, es: La segunda mitad del himno}
        stalls:
          - id: medal-leaves
            advice: {en: Start taking her away., es: Empieza a llevártela.}
            read:
              en: >-
                The Mayor has seen the cabbage. She climbs in, the door shuts, and Grubb is already
                trying on the chain. What do you do?
              es: >-
                La Alcaldesa ha visto el repollo. Sube, se cierra la puerta, y Grubb ya se está
                probando el collar. ¿Qué hacen?
        approaches:
          - id: medal-wheels
            try: {en: Take the wheels off the coach, es: Quitarle las ruedas al carruaje}
            unless: A reason is called for
            class: eliminate
            difficulty: 6
            ability: violence
            success:
              en: >-
                Four wheels roll away down four different streets. The coach sits down like a
                hen. The town, which never makes a fuss, looks carefully at the sky.
              es: >-
                Cuatro ruedas se alejan por cuatro calles distintas. El carruaje se echa como
                una gallina. El pueblo, que nunca arma escándalos, mira el cielo con atención.
            failure:
              read:
                en: >-
                  You get one wheel off, but your sleeve is in it. You go through the band, the
                  cake stall and the duck pond, and come round again to polite applause.
                es: >-
                  Sacas una rueda, pero con tu manga dentro. Atraviesas la banda, el puesto de
                  pasteles y el estanque, y vuelves a pasar entre aplausos corteses.
              strike: true
              breaks: rule-fuss
            then: &medal-turn
              - read: *medal-words
                remember: A reason is called for
          - id: medal-bylaw
            try:
              en: Find a bylaw that stops the coach
              es: Encontrar una ordenanza que frene el carruaje
            unless: A reason is called for
            class: avoid
            difficulty: 6
            ability: ritual
            success:
              en: >-
                Bylaw 212: no yellow vehicle may leave on a Tuesday. It was passed three hundred
                years ago, to annoy one particular man. The Inspector reads it with real pleasure,
                and has the coach arrested.
              es: >-
                Ordenanza 212: ningún vehículo amarillo puede partir en martes. Se aprobó hace
                trescientos años para fastidiar a un señor en concreto. El Inspector la lee con
                verdadero placer y manda arrestar el carruaje.
            failure:
              en: >-
                There is just such a bylaw. You can see the teeth marks where it used to be. The
                only one left says that the coach must be pushed into the river, and the town
                does it, hopefully.
              es: >-
                Esa ordenanza existe. Se ven las marcas de dientes donde estaba. La única que
                queda manda empujar el carruaje al río, y el pueblo lo hace, por si acaso.
            then: *medal-turn
          - id: medal-speech
            try:
              en: Make a speech until the horses fall asleep
              es: Dar un discurso hasta dormir a los caballos
            unless: A reason is called for
            class: influence
            difficulty: 8
            ability: consensus
            success:
              en: >-
                You begin with the founding of the town, and then go back a bit. By “fourteenthly”
                the horses are lying down, and so is the band. Nothing will wake them before Thursday.
              es: >-
                Empiezas por la fundación del pueblo, y luego retrocedes un poco. Al llegar a
                «en decimocuarto lugar», los caballos están acostados, y la banda también. No
                despertarán antes del jueves.
            failure:
              en: >-
                You are too good. You describe her so movingly that the Inspector makes her an
                Admiral as well. The horses, deeply stirred, gallop off to enlist.
              es: >-
                Lo haces demasiado bien. La describes con tanta emoción que el Inspector la nombra
                también Almirante. Los caballos, muy conmovidos, se van al galope a alistarse.
            then: *medal-turn
          - id: medal-truth
            try: {en: Shout that she is a goat, es: Gritar que es una cabra}
            when: A reason is called for
            then:
              read:
                en: >-
                  It echoes off the town hall. It is the biggest fuss ever made before a visitor,
                  and it feels like taking off tight boots. “A goat!” shouts the baker. “A goat!”
                  sobs the vicar. The Mayor looks round to see who is meant.
                es: >-
                  El eco rebota en la alcaldía. Es el mayor escándalo jamás armado delante de
                  una visita, y se siente como quitarse unas botas apretadas. «¡Una cabra!», grita
                  la panadera. «¡Una cabra!», solloza el cura. La Alcaldesa mira alrededor, a
                  ver de quién hablan.
              breaks: rule-fuss
              upholds: rule-lies
              to: end-truth
          - id: medal-wave
            try:
              en: Say nothing, and wave her goodbye
              es: Callar y decirle adiós con la mano
            when: A reason is called for
            then:
              read:
                en: >-
                  Nobody makes a fuss. Four hundred people voted for her, or for something near
                  her on the paper, and four hundred handkerchiefs go up. She gets in after the
                  cabbage, and does not look back.
                es: >-
                  Nadie arma un escándalo. Cuatrocientas personas votaron por ella, o por algo
                  que quedaba cerca en el papel, y se alzan cuatrocientos pañuelos. Ella sube
                  detrás del repollo, y no mira atrás.
              breaks: rule-vote
              upholds: rule-fuss
              to: end-chancellor
          - id: medal-bigger
            try:
              en: Say that she is the Queen's lost sister
              es: Decir que es la hermana perdida de la Reina
            when: A reason is called for
            then:
              read:
                en: >-
                  “Royalty cannot hold office,” you add. It is a whopper, with no “exactly” about
                  it. The Inspector looks at you with something like awe. “Then Her Majesty will
                  want to come at once,” he says, and sends a pigeon.
                es: >-
                  «Y la realeza no puede ser Canciller», añades. Es una mentira enorme, sin «lo
                  que se dice» que valga. El Inspector te mira casi con reverencia. «Entonces
                  Su Majestad querrá venir de inmediato», dice, y manda una paloma.
              breaks: rule-lies
              to: queen
        positive:
          en: The Mayor leans against your leg. From her, this is a knighthood.
          es: La Alcaldesa se apoya en tu pierna. Viniendo de ella, es un título de nobleza.
        negative:
          en: Your aunt saw that. She is making her way through the crowd.
          es: Tu tía lo vio. Ya se abre paso entre la gente.
        legendary_success:
          en: >-
            It becomes a custom. Every year on this day, the children of Little Pother dress up
            as you and do it again.
          es: >-
            Se vuelve costumbre. Cada año, en esta fecha, los niños de Villa Barullo se disfrazan
            de ti y lo repiten.
        legendary_failure:
          en: >-
            The fireworks for tonight go off now, all together, sideways. Little Pother used to
            have a bandstand.
          es: >-
            Los fuegos artificiales de la noche estallan ahora, todos juntos y de lado. Villa
            Barullo tenía un quiosco de música.
        try_again:
          en: >-
            To buy time, you ask the band for the anthem. All nineteen verses, and you must sing.
          es: >-
            Para ganar tiempo le pides el himno a la banda. Las diecinueve estrofas, y te toca
            cantar.
        leads_to:
          - {to: queen, unless: A reason is called for}
          - {to: end-truth, unless: A reason is called for}
          - {to: end-chancellor, unless: A reason is called for}
      - id: queen
        name: {en: One more coach, es: Un carruaje más}
        advice:
          en: Only if the Premise is still open
          es: Solo si la Premisa sigue abierta
        when: [medal]
        art: {motif: road, mood: dawn}
        read:
          - en: >-
              The Queen has come to see for herself. She is travelling with a very well dressed
              goose, to whom everyone bows.
            es: >-
              La Reina vino a verlo con sus propios ojos. Viaja con un ganso muy bien vestido,
              ante el que todos se inclinan.
          - id: queen-goose
            read:
              en: >-
                “My Lord Treasurer,” says the Queen, daring you to say anything. The goose and
                the goat regard each other as professionals.
              es: >-
                «Mi Tesorero Mayor», dice la Reina, con cara de retar a cualquiera a decir algo.
                El ganso y la cabra se miran como se miran dos profesionales.
        here: [queen, mayor]
        aim:
          en: >-
            The Queen has the same secret. Whoever owns up first sets the other free. End on the
            biggest laugh.
          es: >-
            La Reina guarda el mismo secreto. Quien confiese primero libera al otro. Termina con
            la mayor carcajada.
        close_look:
          en: >-
            The royal pockets are full of corn. The Queen has the look of someone who has not
            relaxed at a banquet for eleven years.
          es: >-
            Los bolsillos reales están llenos de maíz. La Reina tiene cara de llevar once años
            sin relajarse en un banquete.
        questions:
          - ask: {en: 'Is the Lord Treasurer a goose?', es: '¿El Tesorero Mayor es un ganso?'}
            answer:
              en: Yes. The kingdom has never been richer. He bites anyone who asks for money.
              es: Sí. El reino nunca fue tan rico. Muerde a todo el que pide dinero.
          - ask:
              en: Does the Queen think that anyone has noticed?
              es: ¿La Reina cree que alguien lo notó?
            answer:
              en: No. She believes that she is the only one in the world with such a secret.
              es: No. Cree que es la única en el mundo con un secreto así.
        moments:
          - id: queen-finger
            advice: {en: Just as it is going well, es: Justo cuando todo vaya bien}
            read: &queen-words
              en: >-
                In the hush, a very small child points and says, “That is a goose.” The Queen
                shuts her eyes. Then the finger starts to swing toward the Mayor.
              es: >-
                En pleno silencio, una niña muy pequeña señala y dice: «Eso es un ganso». La Reina
                cierra los ojos. Luego el dedo empieza a girar hacia la Alcaldesa.
            unless: The child has spoken
            remember: The child has spoken
        asks:
          - id: queen-aside
            advice:
              en: She asks one hero, in private.
              es: Se lo pregunta a un solo héroe, en privado.
            read:
              en: “Tell me honestly,” says the Queen. “Would people be happier if they knew?”
              es: «Dime la verdad», dice la Reina. «¿La gente sería más feliz si lo supiera?».
            examples:
              - {en: 'They know already, ma''am', es: 'Ya lo saben, Majestad'}
              - {en: 'No, but you would be', es: 'No, pero usted sí'}
        chorus:
          - id: queen-eaten
            read:
              en: Chorus, what has the Mayor just eaten?
              es: Coro, ¿qué acaba de comerse la Alcaldesa?
            examples:
              - {en: A corner of the crown, es: Una punta de la corona}
              - {en: Next year's budget, es: El presupuesto del año que viene}
        stalls:
          - id: queen-child
            advice: {en: Let the animals settle it., es: Que lo arreglen los animales.}
            read:
              en: >-
                The Lord Treasurer lowers his neck and hisses. The Mayor backs up for a run. What
                do you do?
              es: >-
                El Tesorero Mayor baja el cuello y sisea. La Alcaldesa retrocede para tomar impulso.
                ¿Qué hacen?
        approaches:
          - id: queen-likeness
            try:
              en: Point out the Mayor's royal chin
              es: Señalar la barbilla regia de la Alcaldesa
            unless: The child has spoken
            class: influence
            difficulty: 8
            ability: consensus
            target: queen
            success:
              en: >-
                The Queen studies the Mayor for a long time. “She is very like Mother,” she admits.
                The whole court agrees at once, and then falls silent, wondering whether it should
                have.
              es: >-
                La Reina estudia a la Alcaldesa un largo rato. «Se parece mucho a Mamá», admite.
                La corte entera le da la razón al instante, y luego calla, preguntándose si hizo
                bien.
            failure:
              en: >-
                “Are you saying,” asks the Queen, “that We have a beard?” You say that it is only
                a small one. Nobody in the square breathes.
              es: >-
                «¿Insinúas», pregunta la Reina, «que Nos tenemos barba?». Dices que es muy pequeñita.
                En la plaza nadie respira.
            then: &queen-turn
              - read: *queen-words
                remember: The child has spoken
          - id: queen-part
            try:
              en: Keep the two great ministers apart
              es: Mantener separados a los dos grandes ministros
            unless: The child has spoken
            class: avoid
            difficulty: 6
            ability: practice
            success:
              en: >-
                With a bun in each hand, you steer them to opposite ends of the carpet. It is
                later known as the Peace of Little Pother. Everyone stands very still, so as not
                to spoil it.
              es: >-
                Con un bollo en cada mano, los llevas a extremos opuestos de la alfombra. La historia
                lo llamará la Paz de Villa Barullo. Todos se quedan muy quietos, para no estropearla.
            failure:
              read:
                en: >-
                  You are butted by local government and bitten by the Treasury. The Queen says
                  that it is a frank exchange of views. A dreadful quiet falls.
                es: >-
                  Recibes un topetazo del gobierno local y un mordisco del Tesoro. La Reina dice
                  que es un franco intercambio de opiniones. Cae un silencio espantoso.
              strike: true
            then: *queen-turn
          - id: queen-herald
            try:
              en: Silence the herald before he announces her
              es: Callar al heraldo antes de que la anuncie
            unless: The child has spoken
            class: eliminate
            difficulty: 4
            ability: violence
            success:
              en: >-
                “Her Worship the G—” he begins, and you bring the tuba down over him. It is an
                excellent fit. In all the square there is no sound but a faint, brassy breathing.
              es: >-
                «Su Excelencia la Ca…», empieza, y le encajas la tuba en la cabeza. Le queda perfecta.
                En toda la plaza solo se oye una leve respiración metálica.
            failure:
              en: >-
                He ducks, and you knock off the Lord Treasurer's wig. Everybody looks at what
                is under it. Everybody decides that they have not.
              es: >-
                Él se agacha, y le tiras la peluca al Tesorero Mayor. Todos miran lo que hay debajo.
                Todos deciden que no lo vieron.
            then: *queen-turn
          - id: queen-own
            try:
              en: 'Own up first: ours is a goat'
              es: 'Confesar primero: la nuestra es una cabra'
            when: The child has spoken
            then:
              read:
                en: >-
                  There is a terrible pause. Then the Queen makes a noise like a kettle, and has
                  to be held up by two dukes. “Eleven years,” she gasps. “I have had to take him
                  to the opera.”
                es: >-
                  Hay una pausa terrible. Luego la Reina hace un ruido de tetera, y tienen que
                  sostenerla dos duques. «Once años», jadea. «He tenido que llevarlo a la ópera».
              upholds: rule-lies
              breaks: rule-fuss
              to: end-parliament
          - id: queen-bow
            try:
              en: Bow to the goose, and call him my lord
              es: Saludar al ganso y llamarlo Excelencia
            when: The child has spoken
            then:
              read:
                en: >-
                  The Queen opens one eye. Slowly, she turns to the Mayor, and holds out her arms.
                  “Sister,” she says. The child is given a toffee of a size that will take until
                  Easter.
                es: >-
                  La Reina abre un ojo. Despacio, se vuelve hacia la Alcaldesa y le tiende los
                  brazos. «Hermana», dice. A la niña le dan un caramelo que le durará hasta el
                  año que viene.
              breaks: rule-lies
              upholds: rule-fuss
              to: end-royal
        positive:
          en: The Lord Treasurer lays an egg on your foot. It is, the Queen explains, a grant.
          es: >-
            El Tesorero Mayor te pone un huevo en el pie. Es, explica la Reina, una subvención.
        negative:
          en: >-
            The Lord Treasurer has taken a dislike to you. Your taxes will never be right again.
          es: El Tesorero Mayor te tomó antipatía. Tus impuestos no volverán a cuadrar.
        legendary_success:
          en: The Queen makes you Keeper of the Straight Face, with a pension.
          es: La Reina te concede la Orden de la Cara Seria, con pensión.
        legendary_failure:
          en: >-
            In the commotion the Mayor eats the peace treaty. The kingdom is at war with somebody,
            and nobody can remember whom.
          es: >-
            En el revuelo, la Alcaldesa se come el tratado de paz. El reino está en guerra con
            alguien, y nadie recuerda con quién.
        try_again:
          en: >-
            One does not get two tries before royalty. It will cost you your hat, which the goose
            wants.
          es: >-
            Ante la realeza no hay segundos intentos. Te costará el sombrero, que le gustó al
            ganso.
        leads_to:
          - {to: end-parliament, unless: The child has spoken}
          - {to: end-royal, unless: The child has spoken}
    endings:
      - id: end-truth
        name: {en: Ten past nine, es: Las nueve y diez}
        advice: {en: They own up, es: Confiesan}
        art: {motif: fair, mood: dusk}
        read:
          - read: *he-knew
            unless: medal-knew
          - read:
              en: >-
                Somebody repeats what you told him at luncheon: “{luncheon-hiding}.” He nods,
                and does not write it down.
              es: >-
                Alguien repite lo que le dijiste en el almuerzo: «{luncheon-hiding}». Él asiente,
                y no lo anota.
            when: luncheon-hiding
          - en: >-
              It dawns on Little Pother that it has been governing itself for a year, and rather
              well. Several people have to sit down. The Inspector pins the medal on the town
              pump, for everyone, and asks whether there are any cottages to let. His spectacles
              are returned on Thursday.
            es: >-
              Villa Barullo cae en la cuenta de que lleva un año gobernándose sola, y bastante
              bien. Varios vecinos tienen que sentarse. El Inspector le cuelga la medalla a la
              bomba de agua, para todos, y pregunta si hay alguna casita en alquiler. Los anteojos
              le son devueltos el jueves.
          - &drains
            read:
              en: >-
                Grubb is made Officer for Drains. He is asked his opinion daily, and has never
                been so happy.
              es: >-
                Nombran a Grubb Encargado de Desagües. Le piden su opinión a diario, y nunca fue
                tan feliz.
            when: Grubb was asked
          - &engagement
            read:
              en: The engagement is quietly ended. He keeps the glove.
              es: El compromiso se rompe con discreción. Él se queda con el guante.
            when: They are engaged
        answers:
          - en: No. The truth was happier than the lie
            es: No. La verdad era más feliz que la mentira
          - en: An awkward truth is only awkward once
            es: Una verdad incómoda solo incomoda una vez
      - id: end-chancellor
        name: {en: Her Excellency, es: La Canciller}
        advice: {en: They let her go, es: La dejan ir}
        art: {motif: palace, mood: dawn}
        read:
          - en: >-
              She is the greatest Chancellor that the realm has ever had. She eats two wars and
              a tax on windows. Little Pother follows her career in the newspapers, and tells
              visitors that it is very proud, which is not a lie, exactly. The grass on the town
              hall roof grows long.
            es: >-
              Es la mejor Canciller que tuvo el reino. Se come dos guerras y un impuesto a las
              ventanas. Villa Barullo sigue su carrera por los periódicos, y les dice a las visitas
              que está muy orgullosa, lo cual no es del todo mentira. En el techo de la alcaldía
              crece la hierba.
          - read:
              en: 'You were right about what you would miss: “{medal-fuss}.”'
              es: 'Tenías razón sobre lo que ibas a extrañar: «{medal-fuss}».'
            when: medal-fuss
          - en: >-
              At the next election you are seen leaning on the ballot box, with an inky thumb,
              looking thoughtfully at a duck.
            es: >-
              En las siguientes elecciones te ven junto a la urna, con el pulgar lleno de tinta,
              mirando un pato con aire pensativo.
          - *drains
        answers:
          - en: It is, but somebody else gets the happiness
            es: Sí, pero la felicidad se la lleva otro
          - en: No. We kept the lie and lost the goat
            es: No. Nos quedamos con la mentira y sin la cabra
      - id: end-parliament
        name: {en: The great owning-up, es: La gran confesión}
        advice: {en: They tell the Queen, es: Se lo dicen a la Reina}
        art: {motif: hall, mood: noon}
        read:
          - en: >-
              It spreads. By Friday the navy has admitted that the Admiral is a seal. The Lord
              Chief Justice turns out to be three owls. All over the kingdom, people discover
              that they have been running things themselves for years, and take the afternoon
              off. Clover is re-elected, with no smudge at all.
            es: >-
              Se contagia. Para el viernes, la marina admite que el Almirante es una foca. El
              Juez Supremo resulta ser tres búhos. En todo el reino, la gente descubre que lleva
              años arreglándoselas sola, y se toma la tarde libre. Trébol es reelegida, sin un
              solo borrón.
          - read:
              en: 'Her statue bears the words from your letter: “{coach-letters}.”'
              es: >-
                Su estatua explica por qué es famosa, con las palabras de tu carta: «{coach-letters}».
            when: coach-letters
          - *drains
          - *engagement
        answers:
          - en: No. Everyone is waiting for someone to go first
            es: No. Todos esperan a que alguien empiece
          - en: A truth is less awkward when it is shared
            es: La verdad incomoda menos cuando se comparte
      - id: end-royal
        name: {en: Princess Clover, es: La princesa Trébol}
        advice:
          en: They keep the Queen's secret, and she keeps theirs
          es: Le guardan el secreto a la Reina, y ella a ellos
        art: {motif: throne-room, mood: dusk}
        read:
          - en: >-
              Princess Clover stays on as Mayor, for her health. The Queen visits every summer,
              takes off her shoes, and sits in your kitchen not mentioning anything. It is the
              best friendship of her life. There is only one small cloud: the Princess is now
              next in line for the throne.
            es: >-
              La princesa Trébol sigue de Alcaldesa, por motivos de salud. La Reina viene cada
              verano, se quita los zapatos y se sienta en tu cocina a no mencionar nada. Es la
              mejor amistad de su vida. Solo hay una nubecita: ahora la princesa es la primera
              en la línea de sucesión.
          - read:
              en: >-
                The form that you signed is framed in the palace. It says “two legs”, and does
                not say “only”.
              es: >-
                El formulario que firmaste está enmarcado en palacio. Dice «dos piernas», y no
                dice «solo».
            when: You signed the form
          - *drains
          - *engagement
        answers:
          - {en: 'Yes, if everyone is in on it', es: 'Sí, si todos son cómplices'}
          - {en: 'Yes, until the bill comes', es: 'Sí, hasta que llega la cuenta'}
    interlude:
      chorus:
        - id: goat-minutes
          advice: {en: To give the Chorus the floor, es: Para darle la palabra al Coro}
          read:
            en: >-
              That evening, the whole town is in the inn. Chorus, what goes in the minutes, and
              what is left out?
            es: >-
              Esa noche, el pueblo entero está en la taberna. Coro, ¿qué consta en el acta, y
              qué se deja fuera?
          examples:
            - {en: “A visitor came.” Nothing else, es: «Vino una visita». Nada más}
            - en: Everything, but she eats the minutes
              es: Todo, pero ella se come el acta
    afterwards:
      moments:
        - id: goat-after
          advice: {en: Before the last scenes, es: Antes de las últimas escenas}
          read:
            en: >-
              There is a statue in Little Pother now. Visitors are told that the sculptor was
              not good at faces, which is not a lie, exactly.
            es: >-
              Ahora hay una estatua en Villa Barullo. A las visitas se les dice que el escultor
              no sabía hacer caras, lo cual mentira, lo que se dice mentira, no es.
