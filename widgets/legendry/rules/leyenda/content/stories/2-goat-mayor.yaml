# All of this story is Legendry's own writing. The Spanish is model-translated.
adventures:
  - id: goat-mayor
    name: {en: Her Worship the Goat, es: Su Excelencia la Cabra}
    game: leyenda
    pitch:
      en: The Mayor is a goat. The Inspector is due at noon.
      es: La alcaldesa es una cabra. El inspector llega a mediodía.
    length: {en: One hour, es: Una hora}
    touches_on:
      en: White lies
      es: Las mentiras piadosas
    art: {drawn: little-pother}
    introduction:
      en: >-
        A year ago, through a smudge on the ballot, Little Pother elected a goat. It has been the
        best year in the town's history. She eats every petition, so people have had to sort things
        out among themselves. The letters to the capital have somehow never mentioned it, and now
        the Crown is sending an Inspector to give the Mayor a medal. The coach is due at noon.
      es: >-
        Hace un año, por culpa de un borrón en una papeleta, Villa Barullo eligió alcaldesa a una
        cabra. Ha sido el mejor año de su historia. Como se come todas las peticiones, los vecinos
        han tenido que arreglarse entre ellos. Por alguna razón, las cartas a la capital nunca mencionaron
        el detalle, y ahora la Corona envía a un Inspector para condecorar a la Alcaldesa. El carruaje
        llega al mediodía.
    community: {en: Little Pother, es: Villa Barullo}
    principles:
      - {en: A vote is a vote, es: Un voto es un voto}
      - en: Never make a fuss before visitors
        es: Nada de escándalos delante de las visitas
      - en: We do not tell lies, exactly
        es: Mentir, lo que se dice mentir, no mentimos
    premise:
      en: Is a happy lie worth more than an awkward truth?
      es: ¿Vale más una mentira feliz que una verdad incómoda?
    special_rules:
      en: >-
        To finish in an hour, play the first three prompts in order, about ten minutes each, and hold
        one Interlude. The fourth is there in case the Premise is still open. Once in each Scene the
        Chorus may announce what the Mayor has just eaten.
      es: >-
        Para terminar en una hora, jueguen en orden las tres primeras ideas de Escena, de unos diez
        minutos cada una, y hagan un solo Interludio. La cuarta está por si la Premisa sigue abierta.
        Una vez por Escena, el Coro puede anunciar qué acaba de comerse la Alcaldesa.
    secret:
      en: >-
        Let every deception work, and need a bigger one to hold it up. The town is in no danger unless
        it loses the goat, and the surest way to lose her is to be believed.
      es: >-
        Deja que cada engaño funcione, y que haga falta otro mayor para sostenerlo. El pueblo no corre
        peligro a menos que pierda a la cabra, y la forma más segura de perderla es que le crean.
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
            Knew at once. Has inspected two hundred miserable towns and badly wants to learn why this
            one is happy.
          es: >-
            Se dio cuenta enseguida. Ha inspeccionado doscientos pueblos desdichados y se muere por
            saber por qué este es feliz.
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
            Lleva la papeleta del borrón en el calcetín. Se conformaría con que le pidieran su opinión
            sobre lo que fuera.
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
    scenes:
      - id: coach
        name: {en: The coach is early, es: El carruaje se adelanta}
        advice: {en: Begin here, es: Empieza aquí}
        art: {drawn: little-pother}
        read:
          en: >-
            It is ten past nine. The Inspector steps down, notebook open, and asks for the Mayor,
            who is on the town hall roof eating the flag.
          es: >-
            Son las nueve y diez. El Inspector baja, libreta en mano, y pregunta por la Alcaldesa,
            que está en el techo de la alcaldía comiéndose la bandera.
        here: [inspector, mayor]
        aim:
          en: >-
            Read out the Scene below. Let any lie work, and have the Inspector write it down: they
            must live with it all day. Ten minutes.
          es: >-
            Lee en voz alta la Escena de abajo. Deja que cualquier mentira funcione, y que el Inspector
            la anote: tendrán que sostenerla todo el día. Diez minutos.
        moments:
          - id: coach-vane
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                “I have never been fooled,” the Inspector tells the town pump, and shakes its handle.
                He pats his pockets for his spectacles. A shred of flag drifts down and settles on
                his hat.
              es: >-
                «A mí jamás me han engañado», le dice el Inspector a la bomba de agua, y le estrecha
                la manivela. Se palpa los bolsillos en busca de los anteojos. Un jirón de bandera
                baja flotando y se le posa en el sombrero.
          - id: coach-notes
            advice: {en: After their first lie, es: Tras su primera mentira}
            read:
              en: >-
                He writes it down, word for word, and underlines it twice. “Remarkable. I shall ask
                her all about that at luncheon.”
              es: >-
                Lo anota palabra por palabra y lo subraya dos veces. «Extraordinario. Le preguntaré
                por eso durante el almuerzo».
        asks:
          - id: coach-letters
            advice:
              en: Whatever they answer, he believes it and admires it.
              es: Respondan lo que respondan, él lo cree y lo admira.
            read:
              en: >-
                Which of you wrote the letters to the capital, and what did you say that the Mayor
                was famous for?
              es: >-
                ¿Quién de ustedes escribió las cartas a la capital, y por qué dijo que era famosa
                la Alcaldesa?
        stalls:
          - id: coach-descends
            advice: {en: 'When in doubt, move the goat.', es: 'Ante la duda, mueve a la cabra.'}
            read:
              en: >-
                There is a clatter of slates. The Mayor is coming down to greet her visitor, with
                her head lowered. What do you do?
              es: >-
                Se oye un estrépito de tejas. La Alcaldesa baja a saludar a su visita, con la cabeza
                gacha. ¿Qué hacen?
        leads_to: [luncheon, medal]
      - id: luncheon
        name: {en: Luncheon for two, es: Almuerzo para dos}
        advice: {en: They have bought some time, es: Han ganado algo de tiempo}
        art: {motif: inn, mood: noon}
        read:
          en: >-
            The Inspector insists on a private meal with the Mayor. There is a screen, a large hat
            and very little light. The former mayor has got himself hired as the waiter.
          es: >-
            El Inspector insiste en comer a solas con la Alcaldesa. Hay un biombo, un sombrero enorme
            y muy poca luz. El exalcalde se hizo contratar de camarero.
        here: [inspector, mayor, grubb]
        aim:
          en: >-
            Give everyone a job: the voice, the hat, the waiter. It is a good moment for Cooperation.
            Grubb only wants to be asked his opinion.
          es: >-
            Dale a cada quien un trabajo: la voz, el sombrero, el camarero. Es buen momento para la
            Cooperación. Grubb solo quiere que le pidan su opinión.
        moments:
          - id: luncheon-secret
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                “Madam,” says the Inspector to the hat, “I have seen two hundred towns, and all of
                them were miserable. What is your secret?” The hat is eating the tablecloth.
              es: >-
                «Señora», le dice el Inspector al sombrero, «he visto doscientos pueblos, y todos
                eran desdichados. ¿Cuál es su secreto?». El sombrero se está comiendo el mantel.
          - id: luncheon-grubb
            advice: {en: Just as it is going well, es: Justo cuando todo vaya bien}
            read:
              en: >-
                Grubb brings in a covered dish, limping a little. He is wearing only one sock. “Something
                for the Inspector to read,” he says, “with the cheese.”
              es: >-
                Grubb entra con una fuente tapada, cojeando un poco. Lleva un solo calcetín. «Algo
                de lectura para el Inspector», dice, «con el queso».
        asks:
          - id: luncheon-hiding
            advice: {en: Go round quickly., es: Pregunta rápido a cada jugador.}
            read:
              en: Where in this very small room are you hiding, and what is your job?
              es: ¿En qué parte de este cuarto diminuto te escondes, y cuál es tu tarea?
        stalls:
          - id: luncheon-curtains
            advice:
              en: Take away one thing that the lie depends on.
              es: Quita algo de lo que dependa la mentira.
            read:
              en: >-
                “So gloomy in here,” says the Inspector, and gets up to open the curtains. What do
                you do?
              es: >-
                «Qué oscuro está esto», dice el Inspector, y se levanta a abrir las cortinas. ¿Qué
                hacen?
        leads_to: [medal]
      - id: medal
        name: {en: The medal, es: La medalla}
        advice: {en: 'The lie has held, or nearly', es: 'La mentira aguantó, o casi'}
        art: {drawn: little-pother, mood: dusk}
        read:
          en: >-
            The band is playing and the whole town is in the square. The Inspector has a surprise.
            The Mayor is to be made Chancellor of the realm, and leaves tonight.
          es: >-
            Toca la banda y el pueblo entero está en la plaza. El Inspector trae una sorpresa: la
            Alcaldesa será nombrada Canciller del reino, y parte esta noche.
        here: [inspector, mayor, grubb]
        aim:
          en: >-
            The lie has worked too well. They can confess, lose the goat, or tell a bigger one. Any
            of those answers the Premise.
          es: >-
            La mentira funcionó demasiado bien. Pueden confesar, perder a la cabra o contar otra más
            gorda. Cualquiera de las tres responde a la Premisa.
        moments:
          - id: medal-reason
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                The coach door is open, and someone has put a cabbage on the seat. “Unless,” says
                the Inspector, looking at each of you in turn, “anyone knows a reason why she cannot
                be Chancellor?”
              es: >-
                La puerta del carruaje está abierta, y alguien dejó un repollo en el asiento. «A menos»,
                dice el Inspector, mirándolos uno por uno, «que alguien sepa de algún motivo por el
                que no pueda ser Canciller».
          - id: medal-knew
            advice: {en: Only if they tell the truth, es: Solo si dicen la verdad}
            read:
              en: >-
                The Inspector shuts his notebook. “I grew up on a farm,” he says. “I knew at ten past
                nine. But if it is not her doing that you are all so happy, then whose is it?”
              es: >-
                El Inspector cierra la libreta. «Me crie en una granja», dice. «Lo supe a las nueve
                y diez. Pero si no es por ella que son todos tan felices, ¿entonces por quién?».
        asks:
          - id: medal-fuss
            advice:
              en: Ask the hero who has lied the most.
              es: Pregúntale al héroe que más haya mentido.
            read:
              en: >-
                The whole town is looking at you, and nobody here has ever made a fuss before a visitor.
                Do you?
              es: >-
                Todo el pueblo te mira, y aquí nadie ha armado jamás un escándalo delante de una visita.
                ¿Lo armas tú?
        stalls:
          - id: medal-leaves
            advice: {en: Start taking her away., es: Empieza a llevártela.}
            read:
              en: >-
                The Mayor has seen the cabbage. She climbs in, the door shuts, and Grubb is already
                trying on the chain. What do you do?
              es: >-
                La Alcaldesa ha visto el repollo. Sube, se cierra la puerta, y Grubb ya se está probando
                el collar. ¿Qué hacen?
        leads_to: [queen]
        ends_act: true
      - id: queen
        name: {en: One more coach, es: Un carruaje más}
        advice:
          en: Only if the Premise is still open
          es: Solo si la Premisa sigue abierta
        when: [medal]
        art: {motif: road, mood: dawn}
        read:
          en: >-
            The Queen has come to see for herself. She is travelling with a very well dressed goose,
            to whom everyone bows.
          es: >-
            La Reina vino a verlo con sus propios ojos. Viaja con un ganso muy bien vestido, ante
            el que todos se inclinan.
        here: [queen, mayor]
        aim:
          en: >-
            The Queen has the same secret. Whoever owns up first sets the other free. End on the biggest
            laugh.
          es: >-
            La Reina guarda el mismo secreto. Quien confiese primero libera al otro. Termina con la
            mayor carcajada.
        moments:
          - id: queen-goose
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                “My Lord Treasurer,” says the Queen, daring you to say anything. The goose and the
                goat regard each other as professionals.
              es: >-
                «Mi Tesorero Mayor», dice la Reina, retándolos a decir algo. El ganso y la cabra se
                miran como se miran dos profesionales.
        asks:
          - id: queen-aside
            advice:
              en: She asks one hero, in private.
              es: Se lo pregunta a un solo héroe, en privado.
            read:
              en: “Tell me honestly,” says the Queen. “Would people be happier if they knew?”
              es: «Dime la verdad», dice la Reina. «¿La gente sería más feliz si lo supiera?».
        stalls:
          - id: queen-child
            advice: {en: Have someone else say it., es: Haz que lo diga otra persona.}
            read:
              en: >-
                In the hush, a very small child points and says, “That is a goose.” Then the finger
                starts to swing toward the Mayor. What do you do?
              es: >-
                En pleno silencio, una niña muy pequeña señala y dice: «Eso es un ganso». Luego el
                dedo empieza a girar hacia la Alcaldesa. ¿Qué hacen?
        ends_act: true
    interlude:
      chorus:
        - id: goat-minutes
          advice: {en: To give the Chorus the floor, es: Para darle la palabra al Coro}
          read:
            en: >-
              That evening, the whole town is in the inn. Chorus, what goes in the minutes, and what
              is left out?
            es: >-
              Esa noche, el pueblo entero está en la taberna. Coro, ¿qué consta en el acta, y qué
              se deja fuera?
    afterwards:
      moments:
        - id: goat-after
          advice: {en: Before the last scenes, es: Antes de las últimas escenas}
          read:
            en: >-
              There is a statue in Little Pother now. Visitors are told that the sculptor was not
              good at faces, which is not a lie, exactly.
            es: >-
              Ahora hay una estatua en Villa Barullo. A las visitas se les dice que el escultor no
              sabía hacer caras, lo cual mentira, lo que se dice mentira, no es.
