# All of this story is Legendry's own writing. The Spanish is model-translated.
adventures:
  - id: winter-guest
    name: {en: The Winter Guest, es: La huésped de invierno}
    game: leyenda
    pitch:
      en: No guest is asked to leave. This one is Winter.
      es: A ningún huésped se le pide que se vaya. Esta vez es Doña Invierno.
    length: {en: One evening, es: Una velada}
    touches_on:
      en: Hunger, a sick child, and strangers at the door
      es: El hambre, una niña enferma y desconocidos a la puerta
    art: {drawn: highfold}
    introduction:
      en: >-
        Highfold stands at the top of the pass, and in nine hundred years it has never shut its door
        on a traveller. Last autumn an old woman came in out of the first snow and was given the seat
        by the fire. She is Winter. It is now the middle of June, the drifts are up to the eaves,
        and she has not said a word about leaving. In the lowlands, they say, it is the sweetest year
        that anyone can remember.
      es: >-
        Majada Alta está en la cima del paso, y en novecientos años jamás le cerró la puerta a un
        viajero. El otoño pasado, una anciana llegó con la primera nieve y le dieron el asiento junto
        al fuego. Es Doña Invierno. Ya tendría que empezar el verano, la nieve llega a los aleros
        y ella no ha dicho una palabra de irse. En las tierras bajas, dicen, nadie recuerda un año
        más dulce.
    community: {en: Highfold, es: Majada Alta}
    principles:
      - en: No guest is asked to leave
        es: A ningún huésped se le pide que se vaya
      - {en: The last loaf is shared, es: El último pan se comparte}
      - en: Our troubles stay on the mountain
        es: Nuestras penas se quedan en la montaña
    premise:
      en: What do we owe a stranger, when the giving costs us everything?
      es: ¿Qué le debemos a un extraño, cuando dar nos cuesta todo?
    special_rules:
      en: >-
        At each Interlude the Chorus names one thing that Highfold has burned or eaten to last this
        long. It is gone for the rest of the legend. Winter cannot be Eliminated while she is a guest.
      es: >-
        En cada Interludio, el Coro nombra algo que Majada Alta quemó o se comió para aguantar hasta
        ahora. Eso desaparece por el resto de la leyenda. No se puede Eliminar a Doña Invierno mientras
        sea huésped.
    secret:
      en: >-
        Winter means no harm, and knows what she is costing. The lowlands gain by her staying. Every
        way out should break one Principle: asking her to go, hoarding the food, or sending her downhill.
      es: >-
        Doña Invierno no quiere hacer daño, y sabe lo que está costando. A las tierras bajas les conviene
        que se quede. Toda salida debería romper un Principio: pedirle que se vaya, acaparar la comida
        o mandarla montaña abajo.
    backgrounds:
      - id: doorkeeper
        name: {en: Doorkeeper, es: Guardia de la puerta}
        about:
          en: Your family greets whoever comes over the pass.
          es: Tu familia recibe a quien cruce el paso.
        names:
          - {en: Ysolde, es: Ysolde}
          - {en: Anselm, es: Anselm}
          - {en: Marit, es: Marit}
        origins:
          - {en: I am the one who let her in, es: Fui yo quien la dejó entrar}
          - en: I was left on this doorstep in a basket
            es: Me dejaron en este umbral, en una canasta
          - en: I came for one night, twenty years ago
            es: Vine por una noche, hace veinte años
        traits:
          - en: Nobody can lie to me across a table
            es: Nadie puede mentirme con una mesa de por medio
          - {en: Any door opens when I knock, es: Toda puerta se abre cuando llamo}
          - en: My pot always holds one more bowl
            es: En mi olla siempre queda para un plato más
        drives:
          - en: Prove that I was right to open the door
            es: Demostrar que hice bien en abrir la puerta
          - en: Learn what our guest is hiding from
            es: Averiguar de qué se esconde nuestra huésped
          - en: Hand on the keys with the law unbroken
            es: Entregar las llaves con la ley intacta
        bonds:
          - en: You begged me to leave the door barred
            es: Me rogaste que no abriera la puerta
          - en: I have been giving you half my bread
            es: Te he estado dando la mitad de mi pan
          - en: You are to have the keys after me
            es: Las llaves serán tuyas después de mí
      - id: herder
        name: {en: Herder, es: Guardarrebaños}
        about:
          en: You know the high slopes, and have fewer animals every week.
          es: Conoces las laderas altas, y cada semana te quedan menos animales.
        names:
          - {en: Tam, es: Tam}
          - {en: Gudrun, es: Gudrun}
          - {en: Col, es: Col}
        origins:
          - en: I dug myself out of the avalanche that took my brother
            es: Salí cavando de la avalancha que se llevó a mi hermano
          - en: Wolves raised me for a winter, and gave me back
            es: Los lobos me criaron un invierno, y me devolvieron
          - en: I was a soldier, until I walked uphill and kept going
            es: Fui soldado, hasta que empecé a caminar cuesta arriba y no paré
        traits:
          - en: I can carry anything, so long as it is for someone else
            es: Puedo cargar lo que sea, siempre que sea para otro
          - en: The mountain answers when I call
            es: La montaña responde cuando la llamo
          - en: I have never lost a trail or a lamb
            es: Jamás perdí un rastro ni un cordero
        drives:
          - en: See every child of Highfold alive at the thaw
            es: Que cada niño de Majada Alta llegue vivo al deshielo
          - en: Make Winter answer for my dead
            es: Que Doña Invierno responda por mis muertos
          - en: Lead us all down, and never come back
            es: Guiarnos a todos montaña abajo, y no volver nunca
        bonds:
          - en: I carried you home once, and would again
            es: Una vez te llevé a casa a cuestas, y lo haría de nuevo
          - {en: You saw me hide the last ewe, es: Me viste esconder la última oveja}
          - {en: We were to marry in the spring, es: Íbamos a casarnos en primavera}
      - id: ember-tender
        name: {en: Ember-tender, es: Guardabrasas}
        about:
          en: You keep the fire that was lit on the day Highfold was founded.
          es: Cuidas el fuego que se encendió el día en que se fundó Majada Alta.
        names:
          - {en: Wren, es: Wren}
          - {en: Osric, es: Osric}
          - {en: Ilka, es: Ilka}
        origins:
          - en: I was born on the one night that the fire went out
            es: Nací la única noche en que se apagó el fuego
          - en: I learned the old songs from a ghost in the chimney
            es: Aprendí las viejas canciones de un fantasma de la chimenea
          - en: I was sent up here as a punishment
            es: Me mandaron aquí arriba como castigo
        traits:
          - en: Fire listens to me, and sometimes replies
            es: El fuego me escucha, y a veces contesta
          - en: I remember things from before I was born
            es: Recuerdo cosas de antes de nacer
          - {en: Whatever I hold stays warm, es: Lo que sostengo no se enfría}
        drives:
          - en: Find Spring and bring her home
            es: Encontrar a Primavera y traerla a casa
          - en: Keep the fire alive, whatever has to burn
            es: Mantener vivo el fuego, arda lo que arda
          - en: Be a friend to someone who has never had one
            es: Darle mi amistad a quien nunca tuvo ninguna
        bonds:
          - en: You taught me the law, and I have begun to doubt it
            es: Tú me enseñaste la ley, y he empezado a dudar de ella
          - {en: I saw your death in the coals, es: Vi tu muerte en las brasas}
          - en: Only you know that she talks to me at night
            es: Solo tú sabes que ella me habla de noche
      - id: lowlander
        name: {en: Stranded lowlander, es: De las tierras bajas}
        about:
          en: You are a guest here too, and one more mouth to feed.
          es: >-
            La nieve te cortó el camino: aquí también eres huésped, y una boca más que alimentar.
        names:
          - {en: Perrin, es: Perrin}
          - {en: Sabeth, es: Sabeth}
          - {en: Lucan, es: Lucan}
        origins:
          - {en: I came to collect a tax, es: Vine a cobrar un impuesto}
          - {en: I am running from a crown, es: Huyo de una corona}
          - {en: I sold Winter the map, es: Yo le vendí el mapa a Doña Invierno}
        traits:
          - en: I can strike a bargain with anything that has a name
            es: Puedo cerrar un trato con todo lo que tenga nombre
          - en: Luck follows one step behind me
            es: La suerte me sigue a un paso de distancia
          - en: My fiddle makes the dead tap their feet
            es: Con mi violín, hasta los muertos llevan el compás
        drives:
          - en: Repay these people before they learn who I am
            es: Pagarle a esta gente antes de que sepa quién soy
          - en: Keep Winter away from my own valley
            es: Mantener a Doña Invierno lejos de mi valle
          - {en: Belong somewhere at last, es: Ser por fin de algún lugar}
        bonds:
          - en: You gave me your bed and never asked my name
            es: Me diste tu cama y nunca preguntaste mi nombre
          - en: You have read the letter in my coat
            es: Leíste la carta que llevo en el abrigo
          - en: I mean to take you with me when I go
            es: Pienso llevarte conmigo cuando me vaya
    heroes:
      - id: pc-ysolde
        name: {en: Ysolde, es: Ysolde}
        pronouns: she
        art: {drawn: ysolde}
        background: doorkeeper
        bond_with: pc-tam
        dice: {consensus: d10, practice: d6, ritual: d8, violence: d4}
      - id: pc-tam
        name: {en: Tam, es: Tam}
        pronouns: he
        art: {drawn: tam-herder}
        background: herder
        bond_with: pc-wren
        dice: {consensus: d4, practice: d8, ritual: d6, violence: d10}
      - id: pc-wren
        name: {en: Wren, es: Wren}
        pronouns: they
        art: {drawn: wren}
        background: ember-tender
        bond_with: pc-ysolde
        dice: {consensus: d6, practice: d8, ritual: d10, violence: d4}
    people:
      - id: garrick
        name: {en: Garrick, es: Garrick}
        pronouns: he
        about:
          en: The woodcutter. No trees left, and a daughter with a cough.
          es: El leñador. Ya no le quedan árboles, y su hija tose.
        secret:
          en: >-
            Wants to be stopped. If nobody offers him another way to save Pia, he will try again in
            secret.
          es: >-
            Quiere que lo detengan. Si nadie le ofrece otra forma de salvar a Pia, volverá a intentarlo
            a escondidas.
        art: {drawn: garrick}
      - id: winter
        name: {en: Winter, es: Doña Invierno}
        pronouns: she
        about:
          en: A small, courteous old woman. Frost spreads from her cup.
          es: Una anciana menuda y cortés. De su taza se extiende la escarcha.
        secret:
          en: >-
            Nobody ever asked her in before. She would go if someone promised, and meant it, to be
            glad of her return.
          es: >-
            Nunca antes la habían invitado a pasar. Se iría si alguien le prometiera, de corazón,
            alegrarse de su regreso.
        important: true
        art: {drawn: winter}
      - id: aud
        name: {en: Mother Aud, es: Madre Aud}
        pronouns: she
        about:
          en: Keeper of the granary and of the law.
          es: Guardiana del granero y de la ley.
        secret:
          en: >-
            Has not eaten for nine days. Turned a traveller away once, as a girl, and found him at
            the thaw.
          es: >-
            Lleva nueve días sin comer. De niña le cerró la puerta a un viajero, y lo encontró con
            el deshielo.
        important: true
        art: {drawn: aud}
      - id: pia
        name: {en: Pia, es: Pia}
        pronouns: she
        about:
          en: Garrick's daughter, seven years old and afraid of nothing.
          es: La hija de Garrick. Tiene siete años y no le teme a nada.
        secret:
          en: Took the sack, to feed the girl in the lake.
          es: Se llevó el saco para alimentar a la niña de la laguna.
        art: {drawn: pia}
      - id: envoy
        name: {en: Envoy Castellane, es: Emisario Castellane}
        pronouns: he
        about:
          en: Speaks for the lowlands, warmly.
          es: Habla por las tierras bajas, con gran calidez.
        secret:
          en: Has soldiers a day behind, in case grain does not persuade.
          es: Tiene soldados a un día de marcha, por si el grano no convence.
        important: true
        art: {drawn: castellane}
      - id: spring
        name: {en: Spring, es: Primavera}
        pronouns: she
        about: {en: 'Young, green and furious.', es: 'Joven, verde y furiosa.'}
        secret:
          en: >-
            Cannot come in until her sister gets up. If she breaks out, all the snow melts in one
            night.
          es: >-
            No puede entrar hasta que su hermana se levante. Si rompe el hielo, toda la nieve se derrite
            en una noche.
        important: true
        art: {drawn: spring}
    beforehand:
      asks:
        - id: winter-misses
          advice:
            en: Ask everyone, the Chorus too. Use the answers later.
            es: Pregunta a todos, también al Coro. Usa las respuestas más adelante.
          read:
            en: It should be summer. What do you miss the most?
            es: Ya debería ser verano. ¿Qué es lo que más extrañas?
    scenes:
      - id: axe
        name: {en: The axe at the door, es: El hacha en la puerta}
        advice: {en: Begin here, es: Empieza aquí}
        art: {drawn: highfold}
        read:
          en: >-
            Midsummer night, and snow to the eaves. Winter dozes in the guest's chair, as she has
            since autumn, and Highfold's law says that no guest is asked to leave. Garrick has just
            burned his daughter's cradle for warmth. Now he stands in the doorway with his axe.
          es: >-
            Noche del solsticio de verano, y nieve hasta los aleros. Doña Invierno dormita en la silla
            de los huéspedes, como desde el otoño, y la ley de Majada Alta dice que a ningún huésped
            se le pide que se vaya. Garrick acaba de quemar la cuna de su hija para calentarse. Ahora
            está en el umbral, con el hacha en la mano.
        here: [garrick, winter]
        aim:
          en: >-
            Read out the Scene below. Garrick wants to be stopped. Let them try anything, and move
            on once the axe is down or has fallen.
          es: >-
            Lee en voz alta la Escena de abajo. Garrick quiere que lo detengan. Deja que intenten
            lo que sea, y sigue cuando el hacha baje o caiga.
        moments:
          - id: axe-garrick
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                “I will not ask her to leave,” says Garrick. “I know the law. I will not say one word.”
                He steps over the sill. Upstairs, his daughter starts coughing again.
              es: >-
                «No voy a pedirle que se vaya», dice Garrick. «Conozco la ley. No diré ni una palabra».
                Cruza el umbral. Arriba, su hija vuelve a toser.
          - id: axe-winter
            advice:
              en: After the first Test, however it goes
              es: Tras la primera Prueba, salga como salga
            read:
              en: >-
                Winter opens one eye. “Is that for firewood? How kind. You are all so kind here.”
                She holds out her cup to be filled, and her hand is not quite steady.
              es: >-
                Doña Invierno abre un ojo. «¿Es para la leña? Qué amable. Aquí son todos tan amables».
                Tiende la taza para que se la llenen, y la mano le tiembla un poco.
        asks:
          - id: axe-between
            advice:
              en: >-
                Whoever answers first makes the first Test. Ask the others what they do meanwhile.
              es: >-
                Quien responda primero hace la primera Prueba. Pregunta a los demás qué hacen mientras
                tanto.
            read:
              en: >-
                Who is standing between Garrick and the chair? And which of you half hopes that he
                does it?
              es: >-
                ¿Quién está entre Garrick y la silla? ¿Y quién de ustedes casi desea que lo haga?
        stalls:
          - id: axe-swings
            advice:
              en: The axe cannot kill a guest, but it can hurt whoever is in the way.
              es: El hacha no puede matar a una huésped, pero sí herir a quien se cruce.
            read:
              en: Garrick shuts his eyes and swings. What do you do?
              es: Garrick cierra los ojos y descarga el hacha. ¿Qué hacen?
        approaches:
          - id: axe-talk
            try:
              en: Talk Garrick into putting down the axe
              es: Convencer a Garrick de que suelte el hacha
            class: influence
            difficulty: 6
            ability: consensus
            target: garrick
            success:
              en: >-
                The axe head sinks until it rests on the floor. “Then tell me what else,” says Garrick.
                “Anything else.” Upstairs, the coughing goes on.
              es: >-
                El hacha baja hasta tocar el suelo. «Entonces díganme qué otra cosa», dice Garrick.
                «Cualquier otra cosa». Arriba sigue la tos.
            failure:
              en: >-
                Garrick walks through the words as he would through snow. The axe comes down, and
                splits the arm of the guest's chair. Frost runs up the handle, and he cannot let go.
              es: >-
                Garrick atraviesa las palabras como atravesaría la nieve. El hacha cae y parte el
                brazo de la silla del huésped. La escarcha sube por el mango, y ya no puede soltarlo.
        leads_to: [granary, envoy, gift]
      - id: granary
        name: {en: Eleven sacks, es: Once sacos}
        advice:
          en: They ask how long the food will last
          es: Preguntan cuánto durará la comida
        art: {motif: farm, mood: frost, weather: snow}
        read:
          en: >-
            Mother Aud has counted the granary twice. Yesterday there were twelve sacks. Small footprints
            lead away across the snow.
          es: >-
            Madre Aud contó dos veces lo que hay en el granero. Ayer había doce sacos. Unas huellas
            pequeñas se alejan por la nieve.
        here: [aud, pia]
        aim:
          en: >-
            The thief is a child, and the law is starving its keeper. Let them find Pia quickly: the
            Scene is what they do about her.
          es: >-
            La ladrona es una niña, y la ley está matando de hambre a su guardiana. Que encuentren
            pronto a Pia: la Escena es qué hacen con ella.
        moments:
          - id: granary-aud
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                “Whoever steals from the last loaf eats last,” says Mother Aud. “That is the law,
                whoever it is.” She has to hold on to the door to say it.
              es: >-
                «Quien roba del último pan, come al final», dice Madre Aud. «Es la ley, sea quien
                sea». Tiene que agarrarse de la puerta para decirlo.
          - id: granary-pia
            advice: {en: When they follow the prints, es: Cuando sigan las huellas}
            read:
              en: >-
                Pia is sitting on the empty sack, not sorry at all. “It was for the girl in the lake.
                She is a guest too. Nobody has even asked her in.”
              es: >-
                Pia está sentada sobre el saco vacío, sin pizca de arrepentimiento. «Era para la niña
                de la laguna. Ella también es huésped. Y nadie la ha invitado a pasar».
        asks:
          - id: granary-kept
            advice:
              en: Ask one hero. Let it come out later.
              es: Pregúntale a un solo héroe. Que se descubra más tarde.
            read:
              en: What have you been keeping back from the common store, and who is it for?
              es: ¿Qué te has estado guardando de la despensa común, y para quién es?
        stalls:
          - id: granary-faints
            advice: {en: Show what the law costs., es: Muestra lo que cuesta la ley.}
            read:
              en: >-
                Mother Aud folds up in the snow. Nine days of her own bread fall out of her apron,
                each piece marked with a child's name. What do you do?
              es: >-
                Madre Aud se desploma en la nieve. Del delantal se le caen nueve días de su propio
                pan, cada trozo marcado con el nombre de un niño. ¿Qué hacen?
        leads_to: [lake, envoy, gift]
      - id: envoy
        name: {en: A gift from the valley, es: Un regalo del valle}
        advice: {en: They look for help from outside, es: Buscan ayuda de fuera}
        art: {motif: road, mood: frost, land: peaks}
        read:
          en: >-
            A sunburnt envoy arrives with forty mules of grain. It is all yours, every year, so long
            as your guest stays where she is.
          es: >-
            Llega un emisario tostado por el sol, con cuarenta mulas cargadas de grano. Es todo para
            ustedes, cada año, mientras su huésped se quede donde está.
        here: [envoy]
        aim:
          en: >-
            Make the offer truly tempting. It feeds everyone, and turns a guest into a prisoner.
          es: >-
            Haz que la oferta tiente de verdad. Alimenta a todos, y convierte a una huésped en prisionera.
        moments:
          - id: envoy-peach
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                Castellane hands the nearest child a peach. “Three harvests, we have had. Nobody has
                buried a baby since autumn. All we ask is that you go on being hospitable.”
              es: >-
                Castellane le da un durazno al niño más cercano. «Llevamos tres cosechas. Nadie ha
                enterrado a un recién nacido desde el otoño. Solo les pedimos que sigan siendo hospitalarios».
          - id: envoy-chain
            advice: {en: If they are about to agree, es: Si están por aceptar}
            read:
              en: >-
                The last mule carries no grain. It carries a fine silver chain, just long enough to
                go round a chair. “A formality,” says Castellane.
              es: >-
                La última mula no trae grano. Trae una fina cadena de plata, del largo justo para
                rodear una silla. «Una formalidad», dice Castellane.
        asks:
          - id: envoy-valley
            advice: {en: Give the lowlands a face., es: Ponles cara a las tierras bajas.}
            read:
              en: Who do you love down in the valley, and what would a winter do to them?
              es: ¿A quién quieres allá en el valle, y qué le haría un invierno?
        stalls:
          - id: envoy-soldiers
            advice:
              en: Show what comes if they refuse.
              es: Muestra lo que vendrá si se niegan.
            read:
              en: >-
                Far down the pass, the sun catches on a long line of spears. “My escort,” says Castellane.
                “They are slower than mules. Shall we say by morning?”
              es: >-
                Muy abajo, en el paso, el sol destella en una larga fila de lanzas. «Mi escolta»,
                dice Castellane. «Son más lentos que las mulas. ¿Digamos que para mañana?».
        leads_to: [granary, knock, gift, moot]
      - id: lake
        name: {en: The girl under the ice, es: La niña bajo el hielo}
        advice:
          en: They follow the footprints, or look for Spring
          es: Siguen las huellas, o buscan a Primavera
        art: {motif: lake, mood: frost, weather: snow}
        read:
          en: >-
            Something green is moving beneath the frozen tarn. It has a face, and it is knocking.
          es: Algo verde se mueve bajo la laguna helada. Tiene cara, y está golpeando.
        here: [spring]
        aim:
          en: >-
            Spring is no rescue: freed by force, she melts everything at once. Let them learn that
            she and Winter are sisters.
          es: >-
            Primavera no es la salvación: si sale por la fuerza, lo derrite todo de golpe. Que descubran
            que ella y Doña Invierno son hermanas.
        moments:
          - id: lake-spring
            advice:
              en: When someone kneels on the ice
              es: Cuando alguien se arrodille en el hielo
            read:
              en: >-
                “She is in my chair,” says the girl, through a foot of ice. “Nobody is ever glad to
                see my sister, and then you go and give her soup. Break this, and I will shift her
                myself.”
              es: >-
                «Está en mi silla», dice la niña, a través de dos palmos de hielo. «Nadie se alegra
                nunca de ver a mi hermana, y van ustedes y le dan sopa. Rompan esto, que la saco yo».
          - id: lake-melt
            advice: {en: Before they break the ice, es: Antes de que rompan el hielo}
            read:
              en: >-
                Where her breath touches, a whole drift turns to water and slides away. There are
                eight months of snow on the slopes, and Highfold is underneath.
              es: >-
                Donde llega su aliento, un montón de nieve entero se vuelve agua y resbala. Hay ocho
                meses de nieve en las laderas, y Majada Alta está debajo.
        asks:
          - id: lake-winter
            advice:
              en: Remember the answers. They are what Winter needs to hear.
              es: Recuerda las respuestas. Son lo que Doña Invierno necesita oír.
            read:
              en: Before this year, what did you love about winter?
              es: Antes de este año, ¿qué te gustaba del invierno?
        stalls:
          - id: lake-cracks
            advice:
              en: Getting clear is a Test to Avoid or Reduce. A failure may be a Strike.
              es: >-
                Ponerse a salvo es una Prueba de Evitar o Reducir. Un Fracaso puede ser un Golpe.
            read:
              en: >-
                She has stopped knocking and started kicking. A crack runs out between your feet,
                with crocuses in it. What do you do?
              es: >-
                Ha dejado de golpear y ha empezado a patear. Una grieta les corre entre los pies,
                llena de flores de azafrán. ¿Qué hacen?
        leads_to: [gift, envoy, knock, moot]
      - id: gift
        name: {en: The guest's gift, es: El regalo de la huésped}
        advice: {en: They go to talk to Winter, es: Van a hablar con Doña Invierno}
        art: {drawn: highfold, mood: dawn}
        read:
          en: >-
            Winter wishes to thank her hosts. She offers to put the children to sleep until all this
            is over. They would feel no hunger at all.
          es: >-
            Doña Invierno quiere dar las gracias a sus anfitriones. Se ofrece a dormir a los niños
            hasta que todo esto pase. No sentirían nada de hambre.
        here: [winter, pia]
        aim:
          en: >-
            Winter means it kindly. This is their chance to learn why she stays: nobody has ever been
            glad of her.
          es: >-
            Doña Invierno lo ofrece de buena fe. Es su ocasión de saber por qué se queda: nadie se
            ha alegrado nunca de verla.
        moments:
          - id: gift-bears
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                “I do it for the bears,” says Winter, “and nearly all of them wake up.” Pia has climbed
                into her lap. For the first time in weeks, she is not coughing.
              es: >-
                «Se lo hago a los osos», dice Doña Invierno, «y casi todos despiertan». Pia se le
                ha subido al regazo. Por primera vez en semanas, no tose.
          - id: gift-doors
            advice:
              en: When anyone asks her about herself
              es: Cuando alguien le pregunte por ella misma
            read:
              en: >-
                “Do you know the sound I hear most? Doors. And when I go, you will light a bonfire
                and dance.” She turns her cup round. “I only wanted to put that off a little.”
              es: >-
                «¿Saben qué es lo que más oigo? Puertas. Y cuando me vaya, encenderán una hoguera
                y bailarán». Le da vueltas a la taza. «Solo quería retrasarlo un poco».
        asks:
          - id: gift-refuse
            advice:
              en: >-
                Let the heroes disagree. If they act against each other, that is an Opposed Test.
              es: >-
                Deja que los héroes no estén de acuerdo. Si actúan uno contra otro, es una Prueba
                enfrentada.
            read:
              en: >-
                The children are hungry, and a guest's gift has never been refused. Who speaks first?
              es: >-
                Los niños tienen hambre, y jamás se ha rechazado el regalo de un huésped. ¿Quién habla
                primero?
        stalls:
          - id: gift-sleep
            advice: {en: Let silence count as a yes., es: Que el silencio cuente como un sí.}
            read:
              en: >-
                Winter begins to hum. Pia yawns, and there is frost on her eyelashes. What do you
                do?
              es: >-
                Doña Invierno empieza a tararear. Pia bosteza, y tiene escarcha en las pestañas. ¿Qué
                hacen?
        leads_to: [granary, lake, envoy, moot]
      - id: knock
        name: {en: Another knock, es: Llaman otra vez}
        advice: {en: They think that they can hold out, es: Creen que pueden aguantar}
        when: [envoy]
        art: {drawn: highfold, mood: night}
        read:
          en: >-
            Thirty pilgrims are at the gate, barefoot and starving. Everyone turns to see who will
            lift the bar.
          es: >-
            Hay treinta peregrinos ante el portón, descalzos y hambrientos. Todos se vuelven para
            ver quién levantará la tranca.
        here: [aud, garrick]
        aim:
          en: >-
            Two Principles collide: the open door and the last loaf. Do not offer a way to keep both,
            but accept one if they find it.
          es: >-
            Chocan dos Principios: la puerta abierta y el último pan. No ofrezcas una forma de salvar
            ambos, pero acéptala si la encuentran.
        moments:
          - id: knock-bar
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                Garrick puts his back against the bar. “They are not guests until they are in,” he
                says. Everyone waits for Mother Aud to correct him. She says nothing at all.
              es: >-
                Garrick apoya la espalda en la tranca. «No son huéspedes hasta que entran», dice.
                Todos esperan a que Madre Aud lo corrija. Ella no dice nada.
          - id: knock-aud
            advice: {en: When someone turns to Aud, es: Cuando alguien se vuelva hacia Aud}
            read:
              en: >-
                “I left a man out there once,” she says. “I was nine. We found him at the thaw, with
                his hand still up to knock. Do not ask me to choose again.”
              es: >-
                «Una vez dejé a un hombre ahí fuera», dice. «Tenía nueve años. Lo encontramos con
                el deshielo, con la mano todavía en alto para llamar. No me pidan que vuelva a elegir».
        asks:
          - id: knock-voice
            advice:
              en: Ask the hero who seems surest.
              es: Pregúntale al héroe que parezca más seguro.
            read:
              en: You know one of the voices outside. Whose is it?
              es: Reconoces una de las voces de fuera. ¿De quién es?
        stalls:
          - id: knock-stops
            advice:
              en: Make waiting a choice too.
              es: Haz que esperar también sea una decisión.
            read:
              en: >-
                The knocking stops. Then a bundle is lifted over the top of the gate, as high as two
                arms can reach. It is moving. What do you do?
              es: >-
                Dejan de llamar. Luego alguien alza un bulto por encima del portón, tan alto como
                dan dos brazos. El bulto se mueve. ¿Qué hacen?
        leads_to: [gift, lake, moot]
      - id: moot
        name: {en: The moot, es: La asamblea}
        advice:
          en: 'The last Scene: they are ready to decide'
          es: 'La última Escena: están listos para decidir'
        art: {motif: hall, mood: frost}
        read:
          en: >-
            The fire is down to the roof beams. All Highfold gathers to vote on the law, and the guest
            has asked if she may listen.
          es: >-
            Ya están quemando las vigas del techo. Toda Majada Alta se reúne para votar sobre la ley,
            y la huésped ha preguntado si puede escuchar.
        here: [aud, garrick, winter]
        aim:
          en: >-
            Each hero speaks, and one Test settles it. Send her off, keep her, leave, or promise her
            a welcome next year: any of these ends the legend well.
          es: >-
            Cada héroe habla, y una Prueba lo decide. Echarla, quedársela, marcharse o prometerle
            una bienvenida el año que viene: cualquiera es un buen final.
        moments:
          - id: moot-stones
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                Mother Aud sets out two bowls. A white stone keeps the law, and a black one ends it.
                Winter has brought her own chair, and sits at the back with her coat already buttoned.
              es: >-
                Madre Aud coloca dos cuencos. Una piedra blanca mantiene la ley; una negra la anula.
                Doña Invierno trajo su propia silla, y se sienta al fondo con el abrigo ya abotonado.
          - id: moot-goes
            advice: {en: Only if she is to leave, es: Solo si va a marcharse}
            read:
              en: >-
                Winter washes her cup and puts it on the shelf. At the door she stops, in case anyone
                has something to say. Behind her, from the eaves, comes the first drip.
              es: >-
                Doña Invierno lava su taza y la deja en el estante. En la puerta se detiene, por si
                alguien tiene algo que decir. Detrás de ella, del alero, cae la primera gota.
          - id: moot-stays
            advice: {en: Only if she is to stay, es: Solo si va a quedarse}
            read:
              en: >-
                Somebody puts the last beam on the fire. Somebody else fills the guest's cup. Winter
                looks round at you all, and her tears rattle on the floor.
              es: >-
                Alguien echa al fuego la última viga. Alguien más le llena la taza a la huésped. Doña
                Invierno los mira a todos, y sus lágrimas repican en el suelo.
        asks:
          - id: moot-vote
            advice:
              en: Then ask the Chorus how the crowd leans, and set the difficulty by that.
              es: >-
                Luego pregúntale al Coro hacia dónde se inclina la gente, y fija la dificultad según
                eso.
            read:
              en: Which stone is in your hand, and what do you say before you drop it?
              es: ¿Qué piedra tienes en la mano, y qué dices antes de soltarla?
        stalls:
          - id: moot-asks
            advice:
              en: Let her ask it outright. She will know a lie.
              es: Que lo pregunte sin rodeos. Sabrá si le mienten.
            read:
              en: >-
                Winter puts up her hand. “If I went,” she says, “would anyone be glad to see me back?”
              es: >-
                Doña Invierno levanta la mano. «Si me fuera», dice, «¿alguien se alegraría de verme
                volver?».
        ends_act: true
    interlude:
      chorus:
        - id: winter-burned
          advice:
            en: This Scenario's own rule. Whatever the Chorus names is gone for good.
            es: >-
              La regla propia de este Escenario. Lo que nombre el Coro desaparece para siempre.
          read:
            en: >-
              The snow goes on falling. Chorus, what has Highfold burned or eaten, to last this long?
            es: >-
              Sigue nevando. Coro, ¿qué quemó o se comió Majada Alta para aguantar hasta ahora?
    afterwards:
      moments:
        - id: winter-after
          advice: {en: Before the last scenes, es: Antes de las últimas escenas}
          read:
            en: >-
              Travellers still cross the pass. They are shown a chair that is cold to the touch, and
              if they ask about it, this is what they are told.
            es: >-
              Los viajeros siguen cruzando el paso. Les enseñan una silla que está fría al tacto y,
              si preguntan por ella, esto es lo que les cuentan.
