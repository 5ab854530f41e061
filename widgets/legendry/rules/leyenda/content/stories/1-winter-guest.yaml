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
        Highfold stands at the top of the pass. For nine hundred years it has lived by three laws,
        which old Mother Aud teaches to every child: No guest is asked to leave. The last loaf is
        shared. Our troubles stay on the mountain. Last autumn a stranger knocked, and was given the
        seat by the fire. She is Winter, and she is still here. Down in the valley, it is the
        sweetest year that anyone can remember.
      es: >-
        Majada Alta está en la cima del paso. Hace novecientos años que vive según tres leyes, que
        la vieja Madre Aud enseña a cada niño: A ningún huésped se le pide que se vaya. El último
        pan se comparte. Nuestras penas se quedan en la montaña. El otoño pasado llamó una
        desconocida, y le dieron el asiento junto al fuego. Es Doña Invierno, y aquí sigue. Abajo,
        en el valle, nadie recuerda un año más dulce.
    community: {en: Highfold, es: Majada Alta}
    principles:
      - id: law-guest
        name:
          en: No guest is asked to leave
          es: A ningún huésped se le pide que se vaya
        upheld:
          en: >-
            “No guest is asked to leave.” Nine hundred years, and it has held one night more. We
            blow on our fingers, and are proud, and wish that pride were warmer.
          es: >-
            «A ningún huésped se le pide que se vaya». Novecientos años, y ha aguantado una
            noche más. Nos soplamos los dedos con orgullo, y ojalá el orgullo abrigara.
        broken:
          en: >-
            “No guest is asked to leave.” The children recite it as well as ever. But there is a
            draught in the hall that was not there before, and we cannot find the crack.
          es: >-
            «A ningún huésped se le pide que se vaya». Los niños lo recitan tan bien como
            siempre. Pero en la sala corre un aire que antes no corría, y no damos con la
            rendija.
      - id: law-loaf
        name: {en: The last loaf is shared, es: El último pan se comparte}
        upheld:
          en: >-
            “The last loaf is shared.” It comes to very little each. We chew slowly, and can
            look one another in the face.
          es: >-
            «El último pan se comparte». Toca a muy poco. Masticamos despacio, y podemos
            mirarnos a la cara.
        broken:
          en: >-
            “The last loaf is shared.” We used to say it with our mouths full. Now each of us
            has begun to wonder what is in the neighbour's bowl.
          es: >-
            «El último pan se comparte». Antes lo decíamos con la boca llena. Ahora cada quien
            se pregunta qué habrá en el plato del vecino.
      - id: law-mountain
        name:
          en: Our troubles stay on the mountain
          es: Nuestras penas se quedan en la montaña
        upheld:
          en: >-
            “Our troubles stay on the mountain.” On clear nights we can see the lamps of the
            valley. They sleep well down there, and we know who pays for it.
          es: >-
            «Nuestras penas se quedan en la montaña». En las noches claras vemos las luces del
            valle. Allá abajo duermen bien, y sabemos quién lo paga.
        broken:
          en: >-
            “Our troubles stay on the mountain.” Our grandmothers never said how to keep them
            here. Everything else that we have runs downhill.
          es: >-
            «Nuestras penas se quedan en la montaña». Las abuelas nunca explicaron cómo
            retenerlas. Todo lo demás que tenemos corre cuesta abajo.
    premise:
      en: What do we owe a stranger, when the giving costs us everything?
      es: ¿Qué le debemos a un extraño, cuando dar nos cuesta todo?
    special_rules:
      en: >-
        At each Interlude the Chorus names one thing that Highfold has burned or eaten to last
        this long. It is gone for the rest of the legend. Winter cannot be Eliminated while she
        is a guest.
      es: >-
        En cada Interludio, el Coro nombra algo que Majada Alta quemó o se comió para aguantar
        hasta ahora. Eso desaparece por el resto de la leyenda. No se puede Eliminar a Doña Invierno
        mientras sea huésped.
    secret:
      en: >-
        Winter means no harm, and knows what she is costing. The lowlands gain by her staying.
        Every way out should break one Principle: asking her to go, hoarding the food, or sending
        her downhill.
      es: >-
        Doña Invierno no quiere hacer daño, y sabe lo que está costando. A las tierras bajas les
        conviene que se quede. Toda salida debería romper un Principio: pedirle que se vaya, acaparar
        la comida o mandarla montaña abajo.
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
            Wants to be stopped. If nobody offers him another way to save Pia, he will try again
            in secret.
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
            Nobody ever asked her in before. She would go if someone promised, and meant it, to
            be glad of her return.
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
            Has not eaten for nine days. Turned a traveller away once, as a girl, and found him
            at the thaw.
          es: >-
            Lleva nueve días sin comer. De niña le cerró la puerta a un viajero, y lo encontró
            con el deshielo.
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
            Cannot come in until her sister gets up. If she breaks out, all the snow melts in
            one night.
          es: >-
            No puede entrar hasta que su hermana se levante. Si rompe el hielo, toda la nieve
            se derrite en una noche.
        important: true
        art: {drawn: spring}
      - id: hob
        name: {en: Old Hob, es: El viejo Hob}
        pronouns: he
        about:
          en: The ghost in the chimney. He founded Highfold, and is mostly soot.
          es: El fantasma de la chimenea. Fundó Majada Alta, y es casi todo hollín.
        secret:
          en: Made the law because he was lonely. Half of it has been forgotten.
          es: Hizo la ley porque se sentía solo. La mitad se ha olvidado.
        art: {age: old, hair: hood, hair_colour: white, beard: long, eye: weary}
      - id: brand
        name: {en: Captain Brand, es: Capitana Brand}
        pronouns: she
        about:
          en: Leads two hundred soldiers who packed for summer.
          es: Manda a doscientos soldados que hicieron el equipaje para el verano.
        secret:
          en: Would rather lose a battle than one of them, and is too proud to knock.
          es: >-
            Antes perdería una batalla que a uno solo de ellos, y es demasiado orgullosa para
            llamar a la puerta.
        art: {hair: helmet}
    beforehand:
      asks:
        - id: winter-misses
          advice:
            en: Ask everyone, the Chorus too. Use the answers later.
            es: Pregunta a todos, también al Coro. Usa las respuestas más adelante.
          read:
            en: It should be summer. What do you miss the most?
            es: Ya debería ser verano. ¿Qué es lo que más extrañas?
          examples:
            - {en: Bare feet on warm grass, es: Los pies descalzos en la hierba tibia}
            - {en: Strawberries, es: Las fresas}
    scenes:
      - id: axe
        name: {en: The axe at the door, es: El hacha en la puerta}
        advice: {en: Begin here, es: Empieza aquí}
        art: {drawn: highfold}
        read:
          en: >-
            Midsummer night, and snow to the eaves. Winter dozes in the guest's chair, a small old
            woman whom nobody may ask to leave. Upstairs, little Pia cannot stop coughing. Garrick
            has just burned his daughter's cradle to keep her warm. Now he stands in the doorway
            with his axe.
          es: >-
            Noche del solsticio de verano, y nieve hasta los aleros. Doña Invierno dormita en la
            silla de los huéspedes: una viejita a la que nadie puede pedirle que se vaya. Arriba, la
            pequeña Pia no para de toser. Garrick, su padre, acaba de quemar su cuna para darle
            calor. Ahora está en el umbral, con el hacha en la mano.
        here: [garrick, winter]
        aim:
          en: >-
            Read out the Scene below. Garrick wants to be stopped. Let them try anything, and
            move on once the axe is down or has fallen.
          es: >-
            Lee en voz alta la Escena de abajo. Garrick quiere que lo detengan. Deja que intenten
            lo que sea, y sigue cuando el hacha baje o caiga.
        close_look:
          en: >-
            The axe is blunt. Garrick has sharpened it every night of his life, and tonight he
            did not.
          es: >-
            El hacha no tiene filo. Garrick la ha afilado todas las noches de su vida, y esta
            noche no.
        questions:
          - ask: {en: 'Is Winter really asleep?', es: '¿Doña Invierno duerme de verdad?'}
            answer:
              en: >-
                No. She is holding her breath. You can tell, because the room has grown a little
                warmer.
              es: >-
                No. Está conteniendo el aliento. Se nota porque el cuarto está un poco menos frío.
          - ask:
              en: Does Garrick want to be stopped?
              es: ¿Garrick quiere que lo detengan?
            answer:
              en: Yes. He stamped the snow off his boots outside, loudly, three times.
              es: >-
                Sí. Antes de entrar se sacudió la nieve de las botas, con mucho ruido, tres veces.
        moments:
          - id: axe-garrick
            advice: {en: To begin, es: Para empezar}
            read:
              en: >-
                “I will not ask her to leave,” says Garrick. “I know the law. I will not say one
                word.” He steps over the sill. Upstairs, his daughter starts coughing again.
              es: >-
                «No voy a pedirle que se vaya», dice Garrick. «Conozco la ley. No diré ni una
                palabra». Cruza el umbral. Arriba, su hija vuelve a toser.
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
              en: Ask whoever stood closest. Bring the answer back at the end.
              es: Pregunta a quien estuviera más cerca. Retoma la respuesta al final.
            read:
              en: >-
                For one breath, you hoped that he would do it. What has this winter taken from
                you?
              es: Por un instante deseaste que lo hiciera. ¿Qué te ha quitado este invierno?
            examples:
              - {en: My grandmother's pear tree, es: El peral de mi abuela}
              - {en: The sound of the river, es: El ruido del río}
              - {en: 'My old dog, Button', es: 'Botón, mi perro viejo'}
        stalls:
          - id: axe-swings
            unless: axe-talk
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
                The axe head sinks until it rests on the floor. “Then tell me what else,” says
                Garrick. “Anything else.” Upstairs, the coughing goes on.
              es: >-
                El hacha baja hasta tocar el suelo. «Entonces díganme qué otra cosa», dice Garrick.
                «Cualquier otra cosa». Arriba sigue la tos.
            failure:
              en: >-
                Garrick walks through the words as he would through snow. The axe comes down,
                and splits the arm of the guest's chair. Frost runs up the handle, and he cannot
                let go.
              es: >-
                Garrick atraviesa las palabras como atravesaría la nieve. El hacha cae y parte
                el brazo de la silla del huésped. La escarcha sube por el mango, y ya no puede
                soltarlo.
          - id: axe-wrestle
            try: {en: Tear the axe out of his hands, es: Arrancarle el hacha de las manos}
            unless: axe-talk
            class: eliminate
            difficulty: 6
            ability: violence
            success:
              read:
                en: >-
                  It is over in a moment. He weighs no more than his coat. “I was not going to
                  ask her to leave,” he sobs into your shoulder. “I know the law.” Winter opens
                  one eye. “Is that for firewood? How kind.” At dawn, the granary bell rings.
                es: >-
                  Todo acaba en un momento. No pesa más que su abrigo. «No iba a pedirle que se
                  fuera», solloza en tu hombro. «Conozco la ley». Doña Invierno abre un ojo. «¿Es
                  para la leña? Qué amable». Al amanecer suena la campana del granero.
              upholds: law-guest
              remember: Garrick trusts you
              to: granary
            failure:
              read:
                en: >-
                  He throws you against the hearth and swings. An inch from her shawl, the blade
                  freezes and bursts like a dropped plate. Garrick stares at the handle, and goes
                  upstairs. You are still picking iron out of your hair when you hear mule bells
                  on the pass.
                es: >-
                  Te lanza contra el hogar y descarga el golpe. A un dedo del chal, la hoja se
                  congela y estalla como un plato. Garrick mira el mango y sube la escalera. Aún
                  te sacas hierro del pelo cuando oyes cencerros de mulas en el paso.
              strike: true
              to: envoy
          - id: axe-smoke
            try:
              en: Hide the guest in the hearth's smoke
              es: Esconder a la huésped en el humo
            unless: axe-talk
            class: avoid
            difficulty: 4
            ability: ritual
            success:
              read:
                en: >-
                  The smoke folds round her like a blanket. Garrick blunders about, and buries
                  his axe in the soup pot. He laughs until it turns into the other thing. “Nobody
                  ever hid me before,” whispers Winter. “Only from me.” Outside, mule bells are
                  climbing the pass.
                es: >-
                  El humo la envuelve como una manta. Garrick anda a tientas y clava el hacha
                  en la olla. Se ríe hasta que la risa se le vuelve otra cosa. «Nunca me habían
                  escondido», susurra Doña Invierno. «Siempre se esconden de mí». Por el paso
                  suben cencerros de mulas.
              upholds: law-guest
              remember: Winter is your friend
              to: envoy
            failure:
              read:
                en: >-
                  The smoke goes straight upstairs, to where his daughter Pia sleeps. Garrick
                  drops the axe and runs. So the guest is saved, and nobody thanks you. “Her bed
                  is empty!” he shouts down. Across the yard, someone starts ringing the granary
                  bell.
                es: >-
                  El humo sube derecho al cuarto donde duerme su hija Pia. Garrick suelta el hacha
                  y corre. La huésped se salva, y nadie te da las gracias. «¡Su cama está vacía!»,
                  grita desde arriba. Al otro lado del patio, alguien toca la campana del granero.
              to: granary
          - id: axe-aside
            try: {en: 'Stand aside, and let him swing', es: Apartarte y dejar que golpee}
            unless: axe-talk
            then:
              read:
                en: >-
                  “I will not ask her to leave,” says Garrick. “I will not say one word.” The
                  axe goes through her as it would through falling snow. Winter looks past him,
                  at you. “I expect that you did not see him coming,” she says politely. At dawn,
                  the granary bell rings.
                es: >-
                  «No voy a pedirle que se vaya», dice Garrick. «No diré ni una palabra». El hacha
                  la atraviesa como a la nieve que cae. Doña Invierno no lo mira a él, sino a
                  ti. «Seguro que no lo viste venir», dice con cortesía. Al amanecer suena la
                  campana del granero.
              breaks: law-guest
              remember: You stood aside
              to: granary
          - id: axe-bread
            try: {en: Promise his daughter your own bread, es: Prometerle tu pan a su hija}
            when: axe-talk
            then:
              read:
                en: >-
                  “Half of mine, every day,” you say, and Garrick nods, because he cannot speak.
                  Winter opens one eye. “Is that axe for firewood? You are all so kind here.”
                  Her cup is not quite steady. At dawn you are on your way to fetch the bread
                  when the granary bell rings.
                es: >-
                  «La mitad del mío, cada día», dices, y Garrick asiente, porque no puede hablar.
                  Doña Invierno abre un ojo. «¿Esa hacha es para la leña? Aquí son todos tan amables».
                  La taza le tiembla un poco. Al amanecer vas a buscar el pan cuando suena la
                  campana del granero.
              upholds: law-loaf
              remember: Garrick trusts you
              to: granary
          - id: axe-beacon
            try:
              en: Light a beacon, and beg the valley's help
              es: Encender una almenara y pedir ayuda al valle
            when: axe-talk
            then:
              read:
                en: >-
                  In nine hundred years Highfold has never asked for anything. The beacon is so old
                  that an owl has to be moved. Garrick comes out, dragging his axe, and watches it
                  burn with his mouth open. Far below, a light answers at once, almost as if someone
                  had been waiting.
                es: >-
                  En novecientos años, Majada Alta nunca pidió nada. La almenara es tan vieja que
                  hay que mudar a un búho. Garrick sale, arrastrando el hacha, y la mira arder con
                  la boca abierta. Muy abajo, una luz responde enseguida, casi como si alguien
                  estuviera esperando.
              breaks: law-mountain
              remember: Garrick trusts you
              to: envoy
          - id: axe-cup
            try:
              en: Send him to bed, and fill her cup
              es: Mandarlo a dormir y llenarle a ella la taza
            when: axe-talk
            then:
              read:
                en: >-
                  “The law is the law,” you say. Garrick goes, and does not look at you. Winter
                  opens one eye and holds out her cup. “You always remember that I like it cold,”
                  she says. Toward morning there are bells on the pass, where no bells should
                  be.
                es: >-
                  «La ley es la ley», dices. Garrick se va sin mirarte. Doña Invierno abre un
                  ojo y tiende la taza. «Siempre te acuerdas de que me gusta frío», dice. Hacia
                  el amanecer suenan cencerros en el paso, donde no debería haber nadie.
              upholds: law-guest
              remember: Winter is your friend
              to: envoy
        positive:
          en: >-
            The neighbours saw it all through the shutters. Someone leaves half a candle at your
            door.
          es: >-
            Los vecinos lo vieron todo por las rendijas. Alguien deja media vela en tu puerta.
        negative:
          en: >-
            In the scuffle the door has swung wide open. It will take three days to get the warmth
            back.
          es: >-
            Con el alboroto, la puerta se abrió de par en par. El calor tardará tres días en volver.
        legendary_success:
          en: >-
            Upstairs the coughing stops, and for one whole hour it does not start again. They
            will call it the Quiet Hour for a century.
          es: >-
            Arriba la tos se detiene, y no vuelve en una hora entera. Durante un siglo la llamarán
            la Hora Callada.
        legendary_failure:
          read:
            en: >-
              Winter is startled, and sneezes. Every window in Highfold bursts, and the last hen
              freezes in the middle of a cluck.
            es: >-
              Doña Invierno se sobresalta y estornuda. Revientan todas las ventanas de Majada
              Alta, y la última gallina se congela a medio cacareo.
          strike: true
        try_again:
          read:
            en: There is time for one more try, if you step right under the blade. You step.
            es: Queda tiempo para otro intento, si te pones justo debajo del filo. Das el paso.
          strike: true
        leads_to:
          - {to: granary, unless: axe-talk}
          - {to: envoy, unless: axe-talk}
      - id: granary
        way_in: {en: Go to the granary, es: Ir al granero}
        name: {en: Eleven sacks, es: Once sacos}
        advice:
          en: They ask how long the food will last
          es: Preguntan cuánto durará la comida
        art: {motif: farm, mood: frost, weather: snow}
        read:
          - en: >-
              Mother Aud has counted the granary twice. Yesterday there were twelve sacks, and
              now there are eleven. Small footprints lead away across the snow, and the neighbours
              are gathering with sticks.
            es: >-
              Madre Aud contó dos veces lo que hay en el granero. Ayer había doce sacos, y ahora
              hay once. Unas huellas pequeñas se alejan por la nieve, y los vecinos se van juntando
              con palos.
          - id: granary-aud
            read:
              en: >-
                “Whoever steals from the last loaf eats last,” says Mother Aud. “That is the law,
                whoever it is.” She has to hold on to the door to say it.
              es: >-
                «Quien roba del último pan, come al final», dice Madre Aud. «Es la ley, sea quien
                sea». Tiene que agarrarse de la puerta para decirlo.
        here: [aud]
        aim:
          en: >-
            The thief is a child, and the law is starving its keeper. Let them find Pia quickly:
            the Scene is what they do about her.
          es: >-
            La ladrona es una niña, y la ley está matando de hambre a su guardiana. Que encuentren
            pronto a Pia: la Escena es qué hacen con ella.
        close_look:
          en: >-
            Mother Aud's belt has three new holes in it. Her apron pocket is full of crusts, and
            she has not bitten one.
          es: >-
            El cinturón de Madre Aud tiene tres agujeros nuevos. Lleva el delantal lleno de mendrugos,
            y no ha mordido ninguno.
        questions:
          - ask: {en: 'Will eleven sacks be enough?', es: '¿Alcanzará con once sacos?'}
            answer:
              en: No. They will last twelve days, or thirteen if nobody runs about.
              es: No. Durarán doce días, o trece si nadie corre.
          - ask: {en: 'Did the thief take it home?', es: '¿Se lo llevaron a alguna casa?'}
            answer:
              en: >-
                No. The prints go away from the houses, toward the frozen lake. Every few steps,
                someone has stopped to cough.
              es: >-
                No. Las huellas se alejan de las casas, hacia la laguna helada. Cada pocos pasos,
                alguien se detuvo a toser.
        moments:
          - id: granary-pia
            advice: {en: When they follow the prints, es: Cuando sigan las huellas}
            read: &granary-words
              en: >-
                Pia is sitting on the empty sack, not sorry at all. “It was for the girl in the
                lake. She is a guest too. Nobody has even asked her in.”
              es: >-
                Pia está sentada sobre el saco vacío, sin pizca de arrepentimiento. «Era para
                la niña de la laguna. Ella también es huésped. Y nadie la ha invitado a pasar».
            brings: pia
            unless: Pia is found
            remember: Pia is found
        asks:
          - id: granary-kept
            advice:
              en: Ask one hero. Let it come out later.
              es: Pregúntale a un solo héroe. Que se descubra más tarde.
            read:
              en: >-
                Before you judge the thief: you have been keeping something back from the common
                store yourself. What is it?
              es: >-
                Antes de juzgar a nadie: tú también te has guardado algo de la despensa común. ¿Qué
                es?
            examples:
              - {en: One spoonful of honey, es: Una cucharada de miel}
              - en: A bag of seeds, for afterwards
                es: Una bolsa de semillas, para después
              - {en: The last apple, es: La última manzana}
        chorus:
          - id: granary-whisper
            read:
              en: Chorus, what are the neighbours whispering in the bread line?
              es: Coro, ¿qué murmuran los vecinos en la fila del pan?
            examples:
              - {en: That a law cannot be eaten, es: Que las leyes no se comen}
              - en: That our grandmothers had it worse
                es: Que nuestras abuelas lo pasaron peor
        stalls:
          - id: granary-faints
            unless: Pia is found
            advice: {en: Show what the law costs., es: Muestra lo que cuesta la ley.}
            read:
              en: >-
                Mother Aud folds up in the snow. Nine days of her own bread fall out of her apron,
                each piece marked with a child's name. What do you do?
              es: >-
                Madre Aud se desploma en la nieve. Del delantal se le caen nueve días de su propio
                pan, cada trozo marcado con el nombre de un niño. ¿Qué hacen?
        approaches:
          - id: granary-track
            try:
              en: Reach the thief before the crowd does
              es: Llegar al ladrón antes que la gente
            unless: Pia is found
            class: avoid
            difficulty: 4
            ability: practice
            success:
              en: >-
                You sweep out the prints behind you as you go, and the crowd marches off bravely
                in the wrong direction. The trail ends behind the boat shed. Something there is
                coughing.
              es: >-
                Vas borrando las huellas a tu paso, y la gente marcha con gran valor en dirección
                contraria. El rastro termina detrás del cobertizo de los botes. Allí hay algo
                que tose.
            failure:
              read:
                en: >-
                  A drift swallows you to the neck. You are still wondering how to get out when
                  a very small mitten takes hold of your ear and pulls. You have been rescued
                  by the thief.
                es: >-
                  Un montón de nieve te traga hasta el cuello. Aún piensas cómo salir cuando un
                  guante muy pequeño te agarra de la oreja y tira. Te acaba de rescatar la ladrona.
              strike: true
            then: &granary-turn
              - read: *granary-words
                brings: pia
                remember: Pia is found
          - id: granary-eat
            try:
              en: Get Mother Aud to sit down and eat
              es: Lograr que Madre Aud se siente y coma
            unless: Pia is found
            class: influence
            difficulty: 6
            ability: consensus
            target: aud
            success:
              read:
                en: >-
                  She eats one crust, furiously. It is her first in nine days: the rest have gone
                  to the children. “I know whose boots those are,” she says. “I knitted the socks.
                  Go to the boat shed, and come back slowly.”
                es: >-
                  Se come un mendrugo, furiosa. Es el primero en nueve días: los demás fueron
                  para los niños. «Sé de quién son esas botas», dice. «Yo le tejí las medias.
                  Ve al cobertizo de los botes, y no vuelvas deprisa».
              remember: Aud has eaten
            failure:
              en: >-
                “I have had plenty,” says Mother Aud, and folds up in the snow. Nine days of her
                own bread roll out of her apron, each piece marked with a child's name. While
                the neighbours carry her in, you follow the prints.
              es: >-
                «Ya comí de sobra», dice Madre Aud, y se desploma en la nieve. Del delantal le
                ruedan nueve días de su propio pan, cada trozo con el nombre de un niño. Mientras
                los vecinos la llevan adentro, tú sigues las huellas.
            then: *granary-turn
          - id: granary-mob
            try:
              en: Break up the crowd with the sticks
              es: Dispersar a la gente de los palos
            unless: Pia is found
            class: eliminate
            difficulty: 8
            ability: violence
            success:
              en: >-
                You take on the man with the biggest stick, and a moment later it is in two pieces.
                The others look at the pieces. One by one they drop their own sticks, and remember
                things to do at home. You follow the prints alone.
              es: >-
                Te enfrentas al hombre del palo más grande, y un momento después el palo está en dos
                pedazos. Los demás miran los pedazos. Uno por uno sueltan el suyo, y se acuerdan de
                algo que hacer en casa. Sigues las huellas a solas.
            failure:
              en: >-
                They sweep you along with them, roaring, all the way to the boat shed. There they
                see how big the thief is. Twenty people try to hide twenty sticks behind their
                backs.
              es: >-
                Te arrastran con ellos, rugiendo, hasta el cobertizo de los botes. Allí ven de
                qué tamaño es la ladrona. Veinte personas intentan esconder veinte palos detrás
                de la espalda.
            then: *granary-turn
          - id: granary-blame
            try: {en: Say that you took the sack, es: Decir que el saco lo tomaste tú}
            when: Pia is found
            then:
              read:
                en: >-
                  Mother Aud looks at the tiny footprints, and then at your feet. “Then you eat
                  last,” she says, and her eyes shine. That night you get the scrapings of the
                  pot. Pia tugs your sleeve. “You are a bad liar. Come and meet my friend.”
                es: >-
                  Madre Aud mira las huellas diminutas, y luego tus pies. «Entonces comes al final»,
                  dice, y le brillan los ojos. Esa noche te toca raspar la olla. Pia te tira de
                  la manga. «Mientes muy mal. Ven a conocer a mi amiga».
              upholds: law-loaf
              strike: true
              remember: You took the blame
              to: lake
          - id: granary-law
            try: {en: Let the law fall on Pia, es: Dejar que la ley caiga sobre Pia}
            when: Pia is found
            then:
              read:
                en: >-
                  Pia stands at the end of the line with her chin up, and her bowl comes back
                  nearly empty. It is perfectly fair. Nobody can swallow. From the chair by the
                  fire, Winter watches the child for a long time, and has an idea.
                es: >-
                  Pia espera al final de la fila con la barbilla en alto, y su tazón vuelve casi
                  vacío. Es de lo más justo. Nadie puede tragar. Desde su silla junto al fuego,
                  Doña Invierno mira a la niña un largo rato, y tiene una idea.
              upholds: law-loaf
              remember: Pia ate last
              to: gift
          - id: granary-hoard
            try:
              en: Hide another sack, just for the children
              es: Esconder otro saco, solo para los niños
            when: Pia is found
            then:
              read:
                en: >-
                  “Rats,” you tell everyone. “Huge ones. They took two.” The second sack goes
                  under your bed, and you lie on the lump of it, wide awake. At dawn Pia is at
                  the window. “Now that you are a thief too, you can meet my friend.”
                es: >-
                  «Ratas», les dices a todos. «Enormes. Se llevaron dos». El segundo saco va debajo
                  de tu cama, y pasas la noche en vela sobre el bulto. Al amanecer, Pia está en
                  la ventana. «Ahora que tú también robas, puedes conocer a mi amiga».
              breaks: law-loaf
              remember: A sack is hidden
              to: lake
        positive:
          en: The sack had a hole in it. You gather a whole hatful of barley from the snow.
          es: El saco tenía un agujero. Recoges de la nieve un gorro entero de cebada.
        negative:
          en: Meanwhile the granary stood open, and the crows have had tomorrow's breakfast.
          es: >-
            Mientras tanto el granero quedó abierto, y los cuervos se comieron el desayuno de
            mañana.
        legendary_success:
          en: >-
            Where the barley spilled, one green blade is standing in the snow. People walk out
            from every house just to look at it.
          es: >-
            Donde se derramó la cebada, asoma en la nieve una brizna verde. La gente sale de todas
            las casas solo para mirarla.
        legendary_failure:
          en: >-
            All the shouting brings the snow down off the granary roof, and the roof with it.
            There were eleven sacks. They dig out six.
          es: >-
            Con tanto grito se viene abajo la nieve del granero, y con ella el techo. Había once
            sacos. Desentierran seis.
        try_again:
          en: It will take until dark, and you will miss the only meal of the day.
          es: Te llevará hasta la noche, y te perderás la única comida del día.
        leads_to:
          - {to: lake, unless: Pia is found}
          - {to: gift, unless: Pia is found}
      - id: envoy
        way_in: {en: Go out to the valley road, es: Salir al camino del valle}
        name: {en: A gift from the valley, es: Un regalo del valle}
        advice: {en: They look for help from outside, es: Buscan ayuda de fuera}
        art: {motif: road, mood: frost, land: peaks}
        read:
          - en: >-
              Castellane, a sunburnt envoy, arrives from the valley with forty mules of grain.
              Highfold can have it all, every year, so long as its guest stays where she is.
            es: >-
              Del valle llega Castellane, un emisario tostado por el sol, con cuarenta mulas
              cargadas de grano. Es todo para Majada Alta, cada año, mientras su huésped se quede
              donde está.
          - id: envoy-peach
            read:
              en: >-
                Castellane hands the nearest child a peach. “Three harvests, we have had. Nobody
                has buried a baby since autumn. All we ask is that you go on being hospitable.”
              es: >-
                Castellane le da un durazno al niño más cercano. «Llevamos tres cosechas. Nadie
                ha enterrado a un recién nacido desde el otoño. Solo les pedimos que sigan siendo
                hospitalarios».
        here: [envoy]
        aim:
          en: >-
            Make the offer truly tempting. It feeds everyone, and turns a guest into a prisoner.
          es: >-
            Haz que la oferta tiente de verdad. Alimenta a todos, y convierte a una huésped en
            prisionera.
        close_look:
          en: >-
            Under his fine cloak he wears a tiny knitted boot on a string. It is years old, and
            it has never been worn.
          es: >-
            Bajo su fina capa lleva, colgado de un cordel, un escarpín de lana. Tiene años, y
            nadie lo usó nunca.
        questions:
          - ask:
              en: Is it true about the babies?
              es: ¿Es verdad lo de los recién nacidos?
            answer:
              en: Yes. Every word. That is the worst of it.
              es: Sí. Cada palabra. Eso es lo peor.
          - ask: {en: 'Did he come alone?', es: '¿Vino solo?'}
            answer:
              en: No. Far down the pass, the sun catches on a long line of spears.
              es: No. Muy abajo, en el paso, el sol destella en una larga fila de lanzas.
        moments:
          - id: envoy-chain
            advice: {en: If they are about to agree, es: Si están por aceptar}
            read: &envoy-words
              en: >-
                The last mule carries no grain. It carries a fine silver chain, just long enough
                to go round a chair. “A formality,” says Castellane.
              es: >-
                La última mula no trae grano. Trae una fina cadena de plata, del largo justo para
                rodear una silla. «Una formalidad», dice Castellane.
            unless: The chain is seen
            remember: The chain is seen
        asks:
          - id: envoy-valley
            advice: {en: Give the lowlands a face., es: Ponles cara a las tierras bajas.}
            read:
              en: Who do you love, down in the valley?
              es: ¿A quién quieres, allá en el valle?
            examples:
              - en: My sister, who has a new baby
                es: Mi hermana, que acaba de tener un bebé
              - {en: The old man who taught me to read, es: El viejo que me enseñó a leer}
              - {en: Someone who never wrote back, es: Alguien que nunca me contestó}
        chorus:
          - id: envoy-taste
            read:
              en: Chorus, the peach goes round the whole village. What is done with the stone?
              es: Coro, el durazno pasa por todo el pueblo. ¿Qué se hace con el hueso?
            examples:
              - en: It is planted in a boot, by the fire
                es: Lo plantan en una bota, junto al fuego
              - {en: 'It is boiled for soup, twice', es: 'Lo hierven para sopa, dos veces'}
        stalls:
          - id: envoy-soldiers
            advice:
              en: Show what comes if they refuse.
              es: Muestra lo que vendrá si se niegan.
            read:
              en: >-
                Far down the pass, the sun catches on a long line of spears. “My escort,” says
                Castellane. “They are slower than mules. Shall we say by morning?”
              es: >-
                Muy abajo, en el paso, el sol destella en una larga fila de lanzas. «Mi escolta»,
                dice Castellane. «Son más lentos que las mulas. ¿Digamos que para mañana?».
        approaches:
          - id: envoy-haggle
            try:
              en: Talk him out of one load, for nothing
              es: Sacarle una carga a cambio de nada
            unless: The chain is seen
            class: influence
            difficulty: 8
            ability: consensus
            target: envoy
            success:
              read:
                en: >-
                  You have him hold the child who got the peach. He feels how little she weighs,
                  and his smile slips. “One mule seems to have got lost,” he says. “Careless of
                  me.” You walk down the line to choose it.
                es: >-
                  Le pones en brazos a la criatura del durazno. Nota lo poco que pesa, y se le
                  tuerce la sonrisa. «Parece que se me perdió una mula», dice. «Qué descuido».
                  Recorres la fila para elegirla.
              remember: Castellane is ashamed
            failure:
              en: >-
                He agrees with everything you say, warmly, and somehow you end up thanking him.
                By then the whole village has smelled the grain. They follow you down the line
                of mules, stroking the sacks.
              es: >-
                Te da la razón en todo, con gran calidez, y sin saber cómo terminas dándole las
                gracias. Para entonces el pueblo entero ya olió el grano. Te siguen por la fila
                de mulas, acariciando los sacos.
            then: &envoy-turn
              - read: *envoy-words
                remember: The chain is seen
          - id: envoy-search
            try:
              en: Search the mules without being seen
              es: Revisar las mulas sin que te vean
            unless: The chain is seen
            class: avoid
            difficulty: 6
            ability: practice
            success:
              en: >-
                Grain, grain, grain, and a letter: “If they say no, send up the soldiers.” You
                put it back just as it was. Then something clinks at the end of the line, and
                Castellane strolls over to show you.
              es: >-
                Grano, grano, grano y una carta: «Si dicen que no, que suban los soldados». La
                dejas tal como estaba. Entonces algo tintinea al final de la fila, y Castellane
                se acerca a enseñártelo.
            failure:
              read:
                en: >-
                  The thirty-ninth mule has opinions, and gives you both of them in the ribs.
                  Castellane helps you up and dusts you off. “You had only to ask, my friend.
                  We have no secrets.”
                es: >-
                  La mula treinta y nueve tiene sus opiniones, y te da las dos en las costillas.
                  Castellane te levanta y te sacude la nieve. «Bastaba con pedirlo. No tenemos
                  secretos».
              strike: true
            then: *envoy-turn
          - id: envoy-scare
            try: {en: Frighten the truth out of him, es: Sacarle la verdad de un susto}
            unless: The chain is seen
            class: influence
            difficulty: 4
            ability: violence
            target: envoy
            success:
              en: >-
                You show him the edge of the pass, and how far down it goes. “I had a son, one
                winter,” he says, very fast. “For six days. I would do anything. Look at the last
                mule, and you will see.”
              es: >-
                Le enseñas el borde del paso, y lo hondo que es. «Tuve un hijo, un invierno»,
                dice muy deprisa. «Seis días. Haría cualquier cosa. Mira la última mula y lo verás».
            failure:
              en: >-
                He has been threatened by dukes. He waits until you have finished, and offers
                you a peach. To your shame, you eat it. “Now,” he says, “there is just one small
                thing.”
              es: >-
                A él lo han amenazado duques. Espera a que termines y te ofrece un durazno. Para
                tu vergüenza, te lo comes. «Bien», dice, «solo queda un detallito».
            then: *envoy-turn
          - id: envoy-take
            try:
              en: Take the grain, and chain her chair
              es: Aceptar el grano y encadenar su silla
            when: The chain is seen
            then:
              read:
                en: >-
                  One mule now, and the rest at harvest, if the cold stays on the mountain. You
                  kneel to fasten the chain, and Winter lifts her feet to help. “How pretty,” she
                  says. “Nobody ever wanted to keep me before. I must think of a present for you.”
                  You wish that she had shouted.
                es: >-
                  Una mula ahora y el resto en la cosecha, si el frío se queda en la montaña. Te
                  arrodillas para cerrar la cadena, y Doña Invierno levanta los pies para ayudar.
                  «Qué bonita», dice. «Nunca nadie quiso quedarse conmigo. Tengo que pensar en un
                  regalo para ustedes». Ojalá hubiera gritado.
              breaks: law-guest
              upholds: law-mountain
              remember: The chair is chained
              to: gift
          - id: envoy-refuse
            try:
              en: 'Send it back: a guest is no prisoner'
              es: 'Rechazarlo: una huésped no es una presa'
            when: The chain is seen
            then:
              read:
                en: >-
                  The mules take a long time to turn round. The children wave at them. Nobody
                  says that you were wrong, and nobody will sit next to you. You walk out to the
                  lake to be alone, and find that you are not.
                es: >-
                  Las mulas tardan mucho en dar la vuelta. Los niños les dicen adiós con la mano.
                  Nadie dice que hiciste mal, y nadie se sienta a tu lado. Te vas a la laguna
                  para no ver a nadie, y resulta que hay alguien.
              upholds: law-guest
              to: lake
          - id: envoy-threat
            try:
              en: Demand grain, or Winter goes to the valley
              es: Exigir grano, o Doña Invierno bajará al valle
            when: The chain is seen
            then:
              read:
                en: >-
                  He goes grey under the sunburn, leaves two sacks, and rides off without a goodbye.
                  So that is what it is like to be feared. On the way to the granary a sack splits
                  beside the lake, and something under the ice knocks to say thank you.
                es: >-
                  Se pone gris bajo el bronceado, deja dos sacos y se va sin despedirse. Así que
                  esto es dar miedo. Camino del granero se rompe un saco junto a la laguna, y
                  algo golpea bajo el hielo para dar las gracias.
              breaks: law-mountain
              remember: The valley is afraid
              to: lake
        positive:
          en: >-
            A mule driver slips you a twist of paper. Inside is something for a child's cough.
          es: Un arriero te pasa un papelito doblado. Dentro hay algo para la tos de una niña.
        negative:
          en: >-
            Castellane's clerk has been counting, all this time: the doors, the spears, and who
            is still strong enough to lift one.
          es: >-
            El escribiente de Castellane no ha parado de contar: las puertas, las lanzas y quién
            tiene aún fuerzas para levantar una.
        legendary_success:
          en: >-
            Three of the mule drivers pull off their own coats and leave them on the wall. In
            the valley they will say that you never even asked.
          es: >-
            Tres arrieros se quitan el abrigo y lo dejan sobre el muro. En el valle contarán que
            ni siquiera lo pediste.
        legendary_failure:
          en: >-
            A mule bolts, and ten follow it. Their loads burst on the rocks, and a month of bread
            blows away over the valley like golden smoke.
          es: >-
            Una mula se espanta, y la siguen diez. Las cargas revientan en las rocas, y un mes
            de pan se va volando sobre el valle como humo dorado.
        try_again:
          en: >-
            He will give you a little longer. While he waits, he tells the children about cake.
          es: Te da un poco más de tiempo. Mientras espera, les habla a los niños de pasteles.
        leads_to:
          - {to: lake, unless: The chain is seen}
          - {to: gift, unless: The chain is seen}
      - id: lake
        way_in: {en: Go down to the lake, es: Bajar a la laguna}
        name: {en: The girl under the ice, es: La niña bajo el hielo}
        advice:
          en: They follow the footprints, or look for Spring
          es: Siguen las huellas, o buscan a Primavera
        art: {motif: lake, mood: frost, weather: snow}
        read:
          - en: >-
              Something green is moving beneath the frozen lake. It has a face, and it is kicking
              cracks in the ice. This is Spring, and she is three months late.
            es: >-
              Algo verde se mueve bajo la laguna helada. Tiene cara, y está agrietando el hielo a
              patadas. Es Primavera, y lleva tres meses de retraso.
          - id: lake-spring
            read:
              en: >-
                “She is in my chair,” says the girl, through a foot of ice. “Nobody is ever glad
                to see my sister, and then you go and give her soup. Break this, and I will shift
                her myself.”
              es: >-
                «Está en mi silla», dice la niña, a través de dos palmos de hielo. «Nadie se alegra
                nunca de ver a mi hermana, y van ustedes y le dan sopa. Rompan esto, que la saco
                yo».
        here: [spring]
        aim:
          en: >-
            Spring is no rescue: freed by force, she melts everything at once. Let them learn
            that she and Winter are sisters.
          es: >-
            Primavera no es la salvación: si sale por la fuerza, lo derrite todo de golpe. Que
            descubran que ella y Doña Invierno son hermanas.
        close_look:
          en: >-
            She has Winter's chin. She is also wearing a lumpy white scarf that somebody has knitted
            for her out of frost.
          es: >-
            Tiene la barbilla de Doña Invierno. Y lleva una bufanda blanca, llena de bultos, que
            alguien le tejió con escarcha.
        questions:
          - ask:
              en: Would it be safe to let her out?
              es: ¿Se la puede soltar sin peligro?
            answer:
              en: >-
                No. All the snow would melt in one night, and Highfold would be found somewhere
                near the sea.
              es: >-
                No. Toda la nieve se derretiría en una noche, y Majada Alta aparecería cerca del
                mar.
          - ask: {en: 'Does she hate her sister?', es: '¿Odia a su hermana?'}
            answer:
              en: >-
                No. They meet for one morning a year, in a doorway, and she saves up things to
                tell her.
              es: >-
                No. Se ven una mañana al año, en una puerta, y ella va guardando cosas para contarle.
        moments:
          - id: lake-melt
            advice: {en: Before they break the ice, es: Antes de que rompan el hielo}
            read: &lake-words
              en: >-
                Where her breath touches, a whole drift turns to water and slides away. There
                are eight months of snow on the slopes, and Highfold is underneath.
              es: >-
                Donde llega su aliento, un montón de nieve entero se vuelve agua y resbala. Hay
                ocho meses de nieve en las laderas, y Majada Alta está debajo.
            unless: The thaw is understood
            remember: The thaw is understood
        asks:
          - id: lake-winter
            advice:
              en: Remember the answers. They are what Winter needs to hear.
              es: Recuerda las respuestas. Son lo que Doña Invierno necesita oír.
            read:
              en: “Go on, then,” says Spring. “Before this year, what did you love about winter?”
              es: «A ver», dice Primavera. «Antes de este año, ¿qué te gustaba del invierno?».
            examples:
              - en: Being the first to walk on new snow
                es: Pisar la nieve nueva antes que nadie
              - en: Everyone home, and nothing to do but tell stories
                es: Todos en casa, sin más tarea que contar cuentos
              - {en: Coming in from the cold, es: Entrar en casa con frío}
        chorus:
          - id: lake-dream
            read:
              en: Chorus, tonight the wind smells of grass. What does Highfold dream of?
              es: Coro, esta noche el viento huele a hierba. ¿Con qué sueña Majada Alta?
            examples:
              - {en: 'Mud, glorious mud', es: 'Con barro, bendito barro'}
              - {en: Washing on a line, es: Con ropa tendida al sol}
        stalls:
          - id: lake-cracks
            unless: The thaw is understood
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
        approaches:
          - id: lake-knock
            try:
              en: Knock back, as you would at a door
              es: Llamar tú también, como a una puerta
            when: pc-ysolde
            unless: The thaw is understood
            class: influence
            difficulty: 4
            ability: ritual
            target: spring
            success:
              en: >-
                A small round window opens in the ice, and Spring leans on the sill. “Manners!
                At last.” She sighs. “My sister would get up if one person asked her back, you
                know. In all these years, nobody has thought of it.”
              es: >-
                En el hielo se abre una ventanita redonda, y Primavera se asoma. «¡Modales! Por
                fin». Suspira. «Mi hermana se levantaría si una sola persona la invitara a volver,
                ¿sabes? En tantos años, a nadie se le ha ocurrido».
            failure:
              read:
                en: >-
                  Every door opens when you knock, Ysolde, and you happen to be standing on this
                  one. You climb out blue, with a tadpole in your sleeve. Spring laughs until
                  she has to gasp for air.
                es: >-
                  Toda puerta se abre cuando llamas, Ysolde, y resulta que estás encima de esta.
                  Sales azul, con un renacuajo en la manga. Primavera se ríe hasta quedarse sin
                  aire.
              strike: true
            then: &lake-turn
              - read: *lake-words
                remember: The thaw is understood
          - id: lake-calm
            try:
              en: Get her to stop kicking and talk
              es: Lograr que deje de patear y hable
            unless: The thaw is understood
            class: influence
            difficulty: 6
            ability: consensus
            target: spring
            success:
              en: >-
                She sulks, and then it all comes out. “She tucks in every seed for me. She does
                all the work, and I get the songs. And then you people light a bonfire because
                she has gone. She can see it from the road, you know.”
              es: >-
                Se enfurruña, y luego lo suelta todo. «Ella me arropa cada semilla. Hace todo
                el trabajo, y las canciones son para mí. Y luego ustedes encienden una hoguera
                porque se fue. La ve desde el camino, ¿sabes?».
            failure:
              en: >-
                “Be patient? I have eleven thousand lambs waiting!” She screams, and every stick
                in the boat shed bursts into leaf. That was the last dry wood in Highfold. She
                draws breath to do it again.
              es: >-
                «¿Paciencia? ¡Tengo once mil corderos esperando!». Grita, y a cada tabla del cobertizo
                le brotan hojas. Era la última madera seca de Majada Alta. Toma aire para gritar
                otra vez.
            then: *lake-turn
          - id: lake-bind
            try:
              en: Close the cracks before she breaks out
              es: Cerrar las grietas antes de que salga
            unless: The thaw is understood
            class: eliminate
            difficulty: 8
            ability: ritual
            success:
              en: >-
                Crack by crack, the lake heals, until there is only one gap left, as wide as a
                straw. Spring puts her mouth to it. “You are as bad as she is,” she says. “Fine.
                Watch what I could have done.”
              es: >-
                Grieta a grieta, la laguna se cierra, hasta dejar un solo hueco del ancho de una
                paja. Primavera le acerca la boca. «Eres igual que ella», dice. «Muy bien. Mira
                lo que podría haber hecho».
            failure:
              read:
                en: >-
                  For every crack you close she kicks two more, and they come up full of crocuses.
                  One throws you flat. You lie nose to nose with Spring, and she blows a raspberry
                  at the mountain.
                es: >-
                  Por cada grieta que cierras ella abre dos, y salen llenas de flores. Una te
                  tira de bruces. Quedas nariz con nariz frente a Primavera, que le saca la lengua
                  a la montaña y sopla.
              strike: true
            then: *lake-turn
          - id: lake-cross
            try:
              en: Crawl out to her over the thin ice
              es: Arrastrarte hasta ella por el hielo fino
            unless: The thaw is understood
            class: avoid
            difficulty: 6
            ability: practice
            success:
              en: >-
                You lay your hand on the ice, and she lays hers under it. It is the first warm
                thing you have felt since autumn. “She is not wicked,” Spring says gruffly. “She
                just cannot bear goodbyes. Everyone cheers.”
              es: >-
                Apoyas la mano en el hielo, y ella pone la suya debajo. Es lo primero tibio que
                tocas desde el otoño. «No es mala», gruñe Primavera. «Es que no soporta las despedidas.
                Todo el mundo aplaude».
            failure:
              en: >-
                The ice tips like a tray. Two green hands catch you in the dark and post you back
                up through the hole, without your boots. “That is one you owe me,” she pants.
              es: >-
                El hielo se inclina como una bandeja. Dos manos verdes te atrapan en lo oscuro
                y te devuelven por el agujero, sin botas. «Me debes una», jadea.
            then: *lake-turn
          - id: lake-swear
            try:
              en: Swear that Winter will be gone in three days
              es: Jurar que su hermana se irá en tres días
            when: The thaw is understood
            then:
              read:
                en: >-
                  “Three days,” says Spring, and a primrose opens in your buttonhole, to remind
                  you. You have promised away a guest's seat while she is still sitting in it.
                  Behind you, a branch snaps. Garrick has heard every word.
                es: >-
                  «Tres días», dice Primavera, y en tu ojal se abre una flor, para que no lo olvides.
                  Acabas de prometer el asiento de una huésped que sigue sentada en él. Detrás
                  de ti cruje una rama. Garrick lo oyó todo.
              breaks: law-guest
              remember: Spring has your word
              to: sledge
          - id: lake-spill
            try:
              en: Let her melt one slope, on the valley's side
              es: Dejarla derretir una ladera, del lado del valle
            when: The thaw is understood
            then:
              read:
                en: >-
                  By noon there is a field of dandelions, and all Highfold is on its knees, eating
                  them. The water has gone somewhere else. That evening, far below, a bell rings
                  and rings in the village by the bridge.
                es: >-
                  A mediodía hay un campo de dientes de león, y toda Majada Alta se los come de
                  rodillas. El agua se fue a otra parte. Esa tarde, muy abajo, una campana suena
                  y suena en la aldea del puente.
              breaks: law-mountain
              remember: The bridge village drowned
              to: knock
          - id: lake-share
            try:
              en: Share your bread, and ask her to wait
              es: Compartir tu pan y pedirle que espere
            when: The thaw is understood
            then:
              read:
                en: >-
                  You push your supper through a crack, crumb by crumb. She chews, and scowls.
                  “So this is what you did to my sister. It is very sneaky.” She will wait a little
                  longer. You walk home hollow, and oddly light.
                es: >-
                  Le pasas tu cena por una grieta, miga a miga. Ella mastica y frunce el ceño.
                  «Así que esto le hicieron a mi hermana. Qué trampa». Esperará un poco más. Vuelves
                  a casa con el estómago vacío y el paso ligero.
              upholds: law-loaf
              remember: Spring is waiting
              to: knock
        positive:
          en: Three fat trout flip out onto the ice, and lie there looking surprised.
          es: Tres truchas gordas saltan al hielo y se quedan ahí, con cara de sorpresa.
        negative:
          read:
            en: You are soaked to the waist, and your clothes freeze as stiff as boards.
            es: El agua te llega a la cintura, y la ropa se te congela, tiesa como una tabla.
          strike: true
        legendary_success:
          en: >-
            For the rest of your life, daisies will come up wherever you have stood still for
            too long.
          es: >-
            Por el resto de tu vida, saldrán margaritas dondequiera que te detengas demasiado
            rato.
        legendary_failure:
          en: >-
            A slab of the mountain lets go. It takes the mill, the sheepfold and the graveyard
            wall. The scar is still called by your name.
          es: >-
            Se suelta un pedazo de montaña. Se lleva el molino, el corral y la tapia del cementerio.
            La cicatriz todavía lleva tu nombre.
        try_again:
          en: >-
            The ice groans. To go on, you must throw off your heavy coat, and the wind takes it.
          es: >-
            El hielo gime. Para seguir tienes que quitarte el abrigo, y el viento se lo lleva.
        leads_to:
          - {to: knock, unless: The thaw is understood}
          - {to: sledge, unless: The thaw is understood}
        ends_act: true
      - id: gift
        way_in: {en: Go in and see Winter, es: Entrar a ver a Doña Invierno}
        name: {en: The guest's gift, es: El regalo de la huésped}
        advice: {en: They go to talk to Winter, es: Van a hablar con Doña Invierno}
        art: {drawn: highfold, mood: dawn}
        read:
          - en: >-
              Winter wishes to thank her hosts. She offers to put the children to sleep until
              all this is over. They would feel no hunger at all. The first in line is Pia, Garrick's
              daughter.
            es: >-
              Doña Invierno quiere dar las gracias a sus anfitriones. Se ofrece a dormir a los
              niños hasta que todo esto pase. No sentirían nada de hambre. La primera de la fila
              es Pia, la hija de Garrick.
          - id: gift-bears
            read:
              en: >-
                “I do it for the bears,” says Winter, “and nearly all of them wake up.” She hums a
                little, to show how the spell goes. Pia has climbed into her lap. For the first time
                in weeks, she is not coughing.
              es: >-
                «Se lo hago a los osos», dice Doña Invierno, «y casi todos despiertan». Tararea un
                poco, para mostrar cómo es el hechizo. Pia se le subió al regazo. Por primera vez en
                semanas, no tose.
        here: [winter, pia]
        aim:
          en: >-
            Winter means it kindly. This is their chance to learn why she stays: nobody has ever
            been glad of her.
          es: >-
            Doña Invierno lo ofrece de buena fe. Es su ocasión de saber por qué se queda: nadie
            se ha alegrado nunca de verla.
        close_look:
          en: >-
            Her bag is under the chair. It has been packed since March, and the handle is worn
            from being picked up and put down.
          es: >-
            Su bolsa está debajo de la silla. Lleva meses hecha, y tiene el asa gastada de tanto
            levantarla y volver a dejarla.
        questions:
          - ask: {en: 'Is it a trick?', es: '¿Es una trampa?'}
            answer:
              en: No. It is the only thing that she knows how to give.
              es: No. Es lo único que sabe regalar.
          - ask: {en: 'Does she know what she is costing?', es: '¿Sabe lo que está costando?'}
            answer:
              en: >-
                Yes. She counts the bowls every night, and she has been pouring her soup back
                into the pot.
              es: Sí. Cuenta los tazones cada noche, y devuelve su sopa a la olla a escondidas.
        moments:
          - id: gift-doors
            advice:
              en: When anyone asks her about herself
              es: Cuando alguien le pregunte por ella misma
            read: &gift-words
              en: >-
                “Do you know the sound I hear most? Doors. And when I go, you will light a bonfire
                and dance.” She turns her cup round. “I only wanted to put that off a little.”
              es: >-
                «¿Saben qué es lo que más oigo? Puertas. Y cuando me vaya, encenderán una hoguera
                y bailarán». Le da vueltas a la taza. «Solo quería retrasarlo un poco».
            unless: Winter has explained
            remember: Winter has explained
        asks:
          - id: gift-refuse
            advice:
              en: >-
                Let the heroes disagree. If they act against each other, that is an Opposed Test.
              es: >-
                Deja que los héroes no estén de acuerdo. Si actúan uno contra otro, es una Prueba
                enfrentada.
            read:
              en: “Tell me truly,” says Winter. “Was there ever anything that you liked about
                me?”
              es: «Dime la verdad», dice Doña Invierno. «¿Alguna vez te gustó algo de mí?».
            examples:
              - en: The hush, when the snow begins
                es: El silencio, cuando empieza a nevar
              - {en: Sledging until dark, es: Tirarme en trineo hasta la noche}
              - {en: How close the stars come, es: Lo cerca que se ven las estrellas}
        chorus:
          - id: gift-song
            read:
              en: Chorus, what do the parents of Highfold sing at bedtime now?
              es: Coro, ¿qué cantan ahora los padres de Majada Alta a la hora de dormir?
            examples:
              - {en: A list of things to eat, es: Una lista de cosas de comer}
              - en: Nothing. They listen to the breathing
                es: Nada. Escuchan cómo respiran
        stalls:
          - id: gift-sleep
            unless: Winter has explained
            advice: {en: Let silence count as a yes., es: Que el silencio cuente como un sí.}
            read:
              en: >-
                Winter begins to hum. Pia yawns, and there is frost on her eyelashes. What do
                you do?
              es: >-
                Doña Invierno empieza a tararear. Pia bosteza, y tiene escarcha en las pestañas.
                ¿Qué hacen?
        approaches:
          - id: gift-why
            try:
              en: Ask her, gently, why she stays
              es: Preguntarle con cariño por qué se queda
            unless: Winter has explained
            class: influence
            difficulty: 6
            ability: consensus
            target: winter
            success:
              read:
                en: >-
                  She is so surprised that the frost stops spreading. People have asked her how
                  long, and how deep, and how cold. Nobody has ever asked her why. She moves her
                  shawl, so that you can sit beside her.
                es: >-
                  Se sorprende tanto que la escarcha deja de avanzar. Le han preguntado hasta
                  cuándo, cuánta nieve y cuánto frío. Nadie le preguntó nunca por qué. Aparta
                  el chal para que te sientes a su lado.
              remember: Winter is your friend
            failure:
              read:
                en: >-
                  It comes out sounding like “Why are you still here?” The water jug cracks, and
                  so do your lips. “I see,” says Winter. When she speaks again it is to the whole
                  room, and very quietly.
                es: >-
                  Te sale algo que suena a «¿Por qué sigue aquí?». Se agrieta la jarra del agua,
                  y también tus labios. «Ya veo», dice Doña Invierno. Cuando vuelve a hablar,
                  es para toda la sala, y muy bajito.
              strike: true
            then: &gift-turn
              - read: *gift-words
                remember: Winter has explained
          - id: gift-awake
            try:
              en: Keep the children awake while she hums
              es: Mantener despiertos a los niños mientras tararea
            unless: Winter has explained
            class: avoid
            difficulty: 4
            ability: practice
            success:
              en: >-
                You start the rudest song that you know, with actions. Eleven children sit up,
                delighted. Winter's lullaby trails away. She watches them all laughing with their
                backs to her, as people always have.
              es: >-
                Empiezas la canción más grosera que sabes, con gestos y todo. Once niños se incorporan,
                encantados. La nana de Doña Invierno se apaga. Los mira reír de espaldas a ella,
                como ha hecho siempre todo el mundo.
            failure:
              en: >-
                The children manage very well. It is you who falls asleep. You dream of being
                a seed, and it is wonderful. Pia wakes you with a fork, and Winter is wringing
                her hands.
              es: >-
                Los niños aguantan muy bien. Quien se duerme eres tú. Sueñas que eres una semilla,
                y es una maravilla. Pia te despierta con un tenedor, y Doña Invierno se retuerce
                las manos.
            then: *gift-turn
          - id: gift-snatch
            try:
              en: Break the spell, and snatch Pia back
              es: Romper el hechizo y quitarle a Pia
            unless: Winter has explained
            class: eliminate
            difficulty: 8
            ability: violence
            success:
              en: >-
                The spell snaps like an icicle. Pia is in your arms, warm, cross and coughing
                again. Winter looks down at her empty lap, and smooths it. She does not seem surprised.
              es: >-
                El hechizo se parte como un carámbano. Tienes a Pia en brazos, tibia, enojada
                y tosiendo otra vez. Doña Invierno se mira el regazo vacío y se alisa la falda.
                No parece sorprendida.
            failure:
              read:
                en: >-
                  It is like reaching into a river in January. Two of your fingers go white, and
                  will stay so. “Oh, my dear,” says Winter. “I had not begun. I would never, without
                  a yes.”
                es: >-
                  Es como meter la mano en un río helado. Dos dedos se te ponen blancos, y así
                  se quedarán. «Ay, criatura», dice Doña Invierno. «No había empezado. Jamás lo
                  haría sin un sí».
              strike: true
            then: *gift-turn
          - id: gift-accept
            try:
              en: 'Accept the gift: let the children sleep'
              es: 'Aceptar el regalo: que los niños duerman'
            when: Winter has explained
            then:
              read:
                en: >-
                  A guest's gift has never been refused. You lay them in a row in the loft, eleven
                  of them, with frost on their eyelashes. They look so well. Nobody had realised
                  how much of the noise in Highfold was theirs.
                es: >-
                  Jamás se ha rechazado el regalo de un huésped. Los acuestas en fila en el desván,
                  los once, con escarcha en las pestañas. Qué buena cara tienen. Nadie sabía cuánto
                  del ruido de Majada Alta era suyo.
              upholds: law-guest
              remember: The children sleep
              to: knock
          - id: gift-feed
            try:
              en: Refuse, and feed them secretly from the store
              es: Negarte, y darles de la despensa a escondidas
            when: Winter has explained
            then:
              read:
                en: >-
                  “They are not bears,” you say, and Winter nods. That night you make porridge
                  in the dark with grain that was meant for the old people. Winter keeps watch
                  at the door. “I have never been in a plot before,” she whispers.
                es: >-
                  «No son osos», dices, y Doña Invierno asiente. Esa noche haces gachas a oscuras
                  con el grano que era para los viejos. Doña Invierno vigila la puerta. «Nunca
                  había estado en un complot», susurra.
              breaks: law-loaf
              remember: Winter is your friend
              to: knock
          - id: gift-go
            try:
              en: Tell her that it is time she went
              es: Decirle que ya es hora de que se vaya
            when: Winter has explained
            then:
              read:
                en: >-
                  Nobody has said those words under this roof in nine hundred years. Soot falls
                  down the chimney. “I am a little deaf on that side,” says Winter, and shuts
                  her eyes. But Garrick heard you, and he goes out to look at his sledge.
                es: >-
                  Nadie había dicho esas palabras bajo este techo en novecientos años. Cae hollín
                  por la chimenea. «De ese oído estoy un poco sorda», dice Doña Invierno, y cierra
                  los ojos. Pero Garrick sí te oyó, y sale a revisar su trineo.
              breaks: law-guest
              to: sledge
        positive:
          en: >-
            Winter draws the cough out of Pia like a thread, and winds it round her finger. It
            will stay there for a week.
          es: >-
            Doña Invierno le saca la tos a Pia como si fuera un hilo, y se la enrolla en el dedo.
            Ahí se quedará una semana.
        negative:
          en: >-
            Some of the lullaby has got into you. From now on you yawn at all the worst moments.
          es: >-
            Se te metió dentro un poco de la nana. Desde ahora bostezas en los peores momentos.
        legendary_success:
          en: >-
            For the first time since autumn it stops snowing. All Highfold goes outside to look
            at the stars.
          es: >-
            Por primera vez desde el otoño, deja de nevar. Toda Majada Alta sale a mirar las estrellas.
        legendary_failure:
          en: >-
            Winter begins to cry, and it hails for two days. The stones are as big as eggs, and
            not one roof is left whole.
          es: >-
            Doña Invierno se echa a llorar, y graniza dos días. Las piedras son como huevos, y
            no queda un techo entero.
        try_again:
          en: >-
            You must go closer, inside the ring of frost. Your hair will be white by morning.
          es: >-
            Tienes que acercarte más, dentro del círculo de escarcha. Por la mañana tendrás el
            pelo blanco.
        leads_to:
          - {to: knock, unless: Winter has explained}
          - {to: sledge, unless: Winter has explained}
        ends_act: true
      - id: knock
        way_in: {en: Go to the village gate, es: Ir al portón del pueblo}
        name: {en: Another knock, es: Llaman otra vez}
        advice: {en: They think that they can hold out, es: Creen que pueden aguantar}
        art: {drawn: highfold, mood: night}
        read:
          - en: >-
              Thirty travellers are at the gate, barefoot and starving. They have come because
              of a story that this door is never shut.
            es: >-
              Hay treinta viajeros ante el portón, descalzos y hambrientos. Vinieron porque se
              cuenta que esta puerta no se cierra nunca.
          - read:
              en: >-
                Their clothes are stiff with river mud. They used to live in the village by the
                bridge.
              es: Traen la ropa tiesa de barro del río. Vivían en la aldea del puente.
            when: The bridge village drowned
          - read:
              en: They followed the smell of the valley's grain.
              es: Siguieron el olor del grano del valle.
            when: The chair is chained
          - id: knock-bar
            read:
              en: >-
                Garrick puts his back against the bar that holds the gate shut. “They are not guests
                until they are in,” he says. Everyone waits for Mother Aud to correct him. She says
                nothing at all.
              es: >-
                Garrick apoya la espalda en la tranca que cierra el portón. «No son huéspedes hasta
                que entran», dice. Todos esperan que Madre Aud lo corrija. Ella no dice nada.
        here: [aud, garrick]
        aim:
          en: >-
            Two Principles collide: the open door and the last loaf. Do not offer a way to keep
            both, but accept one if they find it.
          es: >-
            Chocan dos Principios: la puerta abierta y el último pan. No ofrezcas una forma de
            salvar ambos, pero acéptala si la encuentran.
        close_look:
          en: >-
            They have put the smallest ones in the middle, and are taking turns to stand on the
            windy side.
          es: >-
            Pusieron a los más pequeños en el centro, y se turnan para aguantar del lado del viento.
        questions:
          - ask:
              en: Can they last until morning outside?
              es: ¿Aguantarán afuera hasta la mañana?
            answer:
              en: No. Not all of them, unless they keep walking.
              es: No. No todos, salvo que sigan caminando.
          - ask: {en: 'Is there food for thirty more?', es: '¿Hay comida para treinta más?'}
            answer:
              en: Yes, for a few days. Then there is none for anybody.
              es: Sí, para unos días. Después no habrá para nadie.
        moments:
          - id: knock-aud
            advice: {en: When someone turns to Aud, es: Cuando alguien se vuelva hacia Aud}
            read: &knock-words
              en: >-
                “I left a man out there once,” she says. “I was nine. We found him at the thaw,
                with his hand still up to knock. Do not ask me to choose again.”
              es: >-
                «Una vez dejé a un hombre ahí fuera», dice. «Tenía nueve años. Lo encontramos
                con el deshielo, con la mano todavía en alto para llamar. No me pidan que vuelva
                a elegir».
            unless: Aud will not choose
            remember: Aud will not choose
        asks:
          - id: knock-voice
            at_once: true
            advice:
              en: Ask the hero who seems surest.
              es: Pregúntale al héroe que parezca más seguro.
            read:
              en: You know one of the voices outside. Whose is it?
              es: Reconoces una de las voces de fuera. ¿De quién es?
            examples:
              - en: The midwife who brought me into the world
                es: De la partera que me trajo al mundo
              - en: A pedlar who once cheated me
                es: De un buhonero que una vez me estafó
              - {en: My first friend, es: De mi primer amigo}
        chorus:
          - id: knock-window
            unless: [knock-open, knock-baby, knock-down]
            read:
              en: Chorus, the whole street is watching the gate. What does someone call out?
              es: Coro, toda la calle está mirando el portón. ¿Qué grita alguien?
            examples:
              - en: Think of our own children!
                es: ¡Piensen en nuestros hijos!
              -
                 en: I have a blanket to spare!
                 es: ¡A mí me sobra una manta!
        stalls:
          - id: knock-stops
            unless: Aud will not choose
            advice:
              en: Make waiting a choice too.
              es: Haz que esperar también sea una decisión.
            read:
              en: >-
                The knocking stops. Then a bundle is lifted over the top of the gate, as high
                as two arms can reach. It is moving. What do you do?
              es: >-
                Dejan de llamar. Luego alguien alza un bulto por encima del portón, tan alto como
                dan dos brazos. El bulto se mueve. ¿Qué hacen?
        approaches:
          - id: knock-shift
            try: {en: Get Garrick away from the bar, es: Apartar a Garrick de la tranca}
            unless: Aud will not choose
            class: eliminate
            difficulty: 6
            ability: violence
            success:
              en: >-
                He ends up sitting in a drift, and he stays there. “Thank you,” he says. “I could
                not have kept it up.” The bar is under your hand now, and it is heavier than it
                looks. You turn to Mother Aud.
              es: >-
                Termina sentado en la nieve, y ahí se queda. «Gracias», dice. «No habría podido
                seguir». Ahora la tranca está bajo tu mano, y pesa más de lo que parece. Te vuelves
                hacia Madre Aud.
            failure:
              read:
                en: >-
                  His elbow catches you in the mouth. He looks at the blood, and steps away from
                  the gate by himself. “You do it, then,” he says. “And you tell Pia whose supper
                  it was.” You turn to Mother Aud.
                es: >-
                  Su codo te da en la boca. Mira la sangre y se aparta del portón por su cuenta.
                  «Hazlo tú, entonces», dice. «Y dile tú a Pia de quién era la cena». Te vuelves
                  hacia Madre Aud.
              strike: true
            then: &knock-turn
              - read: *knock-words
                remember: Aud will not choose
              - read:
                  en: >-
                    Outside, the knocking stops. A bundle is lifted over the gate, as high as two
                    arms can reach. It is a baby.
                  es: >-
                    Afuera dejan de llamar. Un bulto asoma por encima del portón, tan alto como
                    llegan dos brazos. Es un bebé.
                unless: knock-stops
          - id: knock-names
            try:
              en: Have the strangers call out their names
              es: Pedir a los extraños que digan sus nombres
            unless: Aud will not choose
            class: influence
            difficulty: 4
            ability: consensus
            success:
              read:
                en: >-
                  Joss. Old Berta. Little Berta. Finn, who mends kettles. By the tenth name, doors
                  are opening all along the street. It is hard to be afraid of a man who mends
                  kettles. Only Mother Aud has her hands over her ears.
                es: >-
                  Joss. Berta la vieja. Berta la chica. Finn, que arregla teteras. Al décimo nombre
                  ya se abren puertas en toda la calle. Cuesta temerle a un hombre que arregla
                  teteras. Solo Madre Aud se tapa los oídos.
              remember: The strangers have names
            failure:
              en: >-
                They are too cold to shape the words. What comes over the gate is one long moan,
                like wolves, and your neighbours go to fetch their pitchforks. Mother Aud has
                backed against the wall.
              es: >-
                Tienen demasiado frío para formar palabras. Por encima del portón llega un solo
                gemido largo, como de lobos, y tus vecinos van a buscar las horcas. Madre Aud
                retrocede hasta la pared.
            then: *knock-turn
          - id: knock-stretch
            try:
              en: Make one pot of soup do for everyone
              es: Hacer que una olla alcance para todos
            unless: Aud will not choose
            class: avoid
            difficulty: 8
            ability: ritual
            success:
              read:
                en: >-
                  Snow, a bootlace, the memory of an onion. Somehow it is soup, and however much
                  you ladle out, the pot is still half full. It cannot last, but it will do for
                  tonight. You carry it to Mother Aud at the gate.
                es: >-
                  Nieve, un cordón de bota, el recuerdo de una cebolla. De algún modo es sopa,
                  y por mucho que sirvas la olla sigue a medias. No durará, pero alcanza para
                  esta noche. Se la llevas a Madre Aud, al portón.
              upholds: law-loaf
            failure:
              en: >-
                You thin it, and thin it again, until you can read the maker's name on the bottom
                of the pot. Now there is not even supper for Highfold. You go back to the gate
                to tell Mother Aud.
              es: >-
                La aguas, y la vuelves a aguar, hasta que se lee el nombre del calderero en el
                fondo. Ya no hay cena ni para Majada Alta. Vuelves al portón a decírselo a Madre
                Aud.
            then: *knock-turn
          - id: knock-open
            try:
              en: Lift the bar, and share what is left
              es: Levantar la tranca y compartir lo que queda
            when: Aud will not choose
            then:
              read:
                en: >-
                  They come in on their hands and knees. Mother Aud cuts the bread so thin that
                  the firelight shines through it, and she is humming. The last one in holds the
                  door a moment too long. The wind goes straight to the hearth.
                es: >-
                  Entran a gatas. Madre Aud corta el pan tan fino que lo atraviesa la luz del
                  fuego, y lo hace tarareando. El último en entrar sostiene la puerta un instante
                  de más. El viento va derecho al hogar.
              upholds: law-loaf
              remember: The strangers came in
              to: hearth
          - id: knock-baby
            try:
              en: Take the baby, and leave the bar down
              es: Tomar al bebé y dejar la tranca puesta
            when: Aud will not choose
            then:
              read:
                en: >-
                  It weighs about as much as a loaf. “Her name is Linnet,” says someone through
                  the planks. “Thank you.” That is the part that you will not be able to forget.
                  In the morning there are only footprints, and in the hall the fire has begun
                  to sink.
                es: >-
                  Pesa más o menos lo que un pan. «Se llama Alondra», dice alguien entre las tablas.
                  «Gracias». Eso es lo que no podrás olvidar. Por la mañana solo quedan huellas,
                  y en la sala el fuego empieza a apagarse.
              breaks: law-loaf
              remember: You kept the baby
              to: hearth
          - id: knock-down
            try:
              en: Lead them down to raid the valley's barns
              es: Guiarlos a saquear los graneros del valle
            when: Aud will not choose
            then:
              read:
                en: >-
                  You take them by the goat path, as far as the first fat barn, and show them
                  how the latch works. All thirty will live. But the farmer sees which way you
                  go home, and by noon there are drums on the pass.
                es: >-
                  Los llevas por el sendero de las cabras hasta el primer granero repleto, y les
                  enseñas cómo se abre. Vivirán los treinta. Pero el granjero ve por dónde vuelves
                  a casa, y a mediodía suenan tambores en el paso.
              breaks: law-mountain
              remember: The valley is afraid
              to: spears
        positive:
          en: >-
            One of the strangers has a bag of salt, and throws it over the gate. “Whatever you
            decide,” she calls.
          es: >-
            Una de las viajeras lleva una bolsa de sal, y la lanza por encima del portón. «Decidan
            lo que decidan», grita.
        negative:
          en: >-
            It has all taken time. There were thirty voices outside, and now you can count only
            twenty-nine.
          es: >-
            Todo esto llevó su tiempo. Afuera había treinta voces, y ahora solo cuentas veintinueve.
        legendary_success:
          en: >-
            The wind drops, out of respect. Ever since, it has gone round that gate and never
            through it.
          es: >-
            El viento se calma, por respeto. Desde entonces rodea ese portón, y nunca lo atraviesa.
        legendary_failure:
          en: >-
            In the confusion a lantern goes over. The guest house burns to the ground with forty
            blankets in it, and it does not even feel warm.
          es: >-
            En la confusión se vuelca un farol. La casa de huéspedes arde entera con cuarenta
            mantas dentro, y ni siquiera da calor.
        try_again:
          en: You can try once more. They will have to stand in the snow while you do.
          es: >-
            Puedes intentarlo otra vez. Ellos tendrán que esperar en la nieve mientras tanto.
        leads_to:
          - {to: hearth, unless: Aud will not choose}
          - {to: spears, unless: Aud will not choose}
      - id: sledge
        way_in: {en: Go home to bed, es: Irse a dormir}
        name: {en: The empty place by the fire, es: El hueco junto al fuego}
        advice:
          en: Nobody has given Garrick another way
          es: Nadie le ha dado a Garrick otra salida
        art: {motif: pass, mood: night, weather: snow}
        read:
          - en: >-
              At midnight the guest's chair is gone. Garrick has roped it to his sledge, with
              Winter asleep in it, and he is running her toward the valley road. It is all downhill
              from the cairn. Below lie ten thousand people with their windows open.
            es: >-
              A medianoche, la silla de los huéspedes ya no está. Garrick la ató a su trineo,
              con Doña Invierno dormida encima, y corre con ella hacia el camino del valle. Desde
              el mojón todo es bajada. Abajo duermen diez mil personas con las ventanas abiertas.
          - read:
              en: >-
                You were good to me, {hero}, so I left the door banging. I am not asking her to
                leave. I am only giving her a ride!
              es: >-
                Te portaste bien conmigo, {hero}, por eso dejé la puerta golpeando. No le pido
                que se vaya. ¡Solo la llevo de paseo!
            by: garrick
            when: Garrick trusts you
          - read:
              en: Go back to bed! I am not asking her to leave. I am only giving her a ride!
              es: ¡A la cama todo el mundo! No le pido que se vaya. ¡Solo la llevo de paseo!
            by: garrick
            unless: Garrick trusts you
        here: [garrick, winter]
        aim:
          en: >-
            A chase, and then a quiet talk at the edge. Let them see the valley before they decide.
          es: >-
            Una persecución, y luego una charla tranquila al borde. Que vean el valle antes de
            decidir.
        close_look:
          en: He has tucked his own coat round her knees.
          es: Le abrigó las rodillas con su propio abrigo.
        questions:
          - ask: {en: 'Would it save Highfold?', es: '¿Eso salvaría a Majada Alta?'}
            answer:
              en: Yes. And the valley would lose its whole harvest in one night.
              es: Sí. Y el valle perdería toda su cosecha en una noche.
          - ask:
              en: Can Garrick stop the sledge by himself?
              es: ¿Garrick puede frenar el trineo él solo?
            answer:
              en: No. He burned the brake last week.
              es: No. Quemó el freno la semana pasada.
        moments:
          - id: sledge-awake
            advice: {en: When the sledge stops, es: Cuando el trineo se detenga}
            read: &sledge-words
              en: >-
                The sledge hangs at the very edge. Warm air comes up, smelling of hay. “I was
                awake all along,” says Winter. “It seemed rude to mention it. Look at all their
                little beans. Well, where am I going?”
              es: >-
                El trineo queda justo al borde. Sube un aire tibio que huele a heno. «Estuve despierta
                todo el rato», dice Doña Invierno. «Me pareció grosero decirlo. Miren cuántas
                huertitas. Bueno, ¿adónde voy?».
            unless: The sledge has stopped
            remember: The sledge has stopped
        asks:
          - id: sledge-words
            read:
              en: Winter can wait a moment. Garrick cannot look at you. What do you say to him?
              es: Doña Invierno puede esperar un momento. Garrick no puede mirarte. ¿Qué le dices?
            examples:
              - {en: I thought of it too, es: Yo también lo pensé}
              - en: Pia needs a father more than a hero
                es: Pia necesita un padre, no un héroe
              - {en: 'Next time, wake me', es: 'La próxima vez, despiértame'}
        chorus:
          - id: sledge-saw
            read:
              en: Chorus, half the village heard the sledge go. Why did nobody get up?
              es: Coro, medio pueblo oyó salir el trineo. ¿Por qué nadie se levantó?
            examples:
              - en: We each thought that it was the wind
                es: Cada cual pensó que era el viento
              - {en: We had greased the runners, es: Nosotros engrasamos los patines}
        stalls:
          - id: sledge-slips
            unless: The sledge has stopped
            advice:
              en: Let the slope decide, if they will not.
              es: Si no deciden, que decida la pendiente.
            read:
              en: The rope begins to slide through Garrick's mittens. What do you do?
              es: La cuerda empieza a resbalar entre los guantes de Garrick. ¿Qué hacen?
        approaches:
          - id: sledge-carry
            try:
              en: Lift the sledge, guest and all
              es: Levantar el trineo con huésped y todo
            when: pc-tam
            unless: The sledge has stopped
            class: avoid
            difficulty: 6
            ability: violence
            success:
              en: >-
                You can carry anything, Tam, if it is for someone else. She weighs as much as
                all the snow on the mountain. You think of the valley's children, and the runners
                leave the ground. You set her down like an egg.
              es: >-
                Puedes cargar lo que sea, Tam, si es para otro. Ella pesa lo que toda la nieve
                de la montaña. Piensas en los niños del valle, y los patines se despegan del suelo.
                La dejas en tierra como a un huevo.
            failure:
              read:
                en: >-
                  You can carry anything for someone else, Tam. But part of you wants her gone,
                  and your back knows it. You go down under the runners, and make an excellent
                  brake.
                es: >-
                  Puedes cargar lo que sea por otro, Tam. Pero una parte de ti quiere que se vaya,
                  y tu espalda lo sabe. Caes bajo los patines, y resultas un freno excelente.
              strike: true
            then: &sledge-turn
              - read: *sledge-words
                remember: The sledge has stopped
          - id: sledge-race
            try:
              en: Race them down on a washtub
              es: Perseguirlos cuesta abajo en una tina
            unless: The sledge has stopped
            class: avoid
            difficulty: 6
            ability: practice
            success:
              en: >-
                You pass the sheepfold backwards and the cairn in the air. You get a rope round
                the chair and the other end round a rock, and everything stops with a twang. The
                washtub goes on alone, to a new life.
              es: >-
                Pasas el corral de espaldas y el mojón por los aires. Enlazas la silla con una
                cuerda, atas la otra punta a una roca, y todo frena con un tirón. La tina sigue
                sola, hacia una vida nueva.
            failure:
              read:
                en: >-
                  You catch them up, and have no way of stopping. Tub, sledge, Garrick and you
                  go over the last bank in one knot. Winter's shawl flies off into the dark, and
                  the valley's highest orchard turns white.
                es: >-
                  Los alcanzas, y no tienes cómo frenar. Tina, trineo, Garrick y tú saltan el
                  último talud hechos un nudo. El chal de Doña Invierno vuela en la oscuridad,
                  y el huerto más alto del valle se pone blanco.
              breaks: law-mountain
            then: *sledge-turn
          - id: sledge-call
            try:
              en: Make Garrick think of the valley's children
              es: Hacer que Garrick piense en los niños del valle
            unless: The sledge has stopped
            class: influence
            difficulty: 8
            ability: consensus
            target: garrick
            success:
              read:
                en: >-
                  “There is a Pia in every one of those houses!” He runs three more steps. Then
                  he sits down in the road with the rope round his waist, and ploughs a furrow
                  forty yards long.
                es: >-
                  «¡Hay una Pia en cada una de esas casas!». Él corre tres pasos más. Luego se
                  sienta en el camino con la cuerda a la cintura, y abre un surco de cuarenta
                  metros.
              remember: Garrick trusts you
            failure:
              en: >-
                “They have had their summer!” he shouts, and lets go. It is Winter who puts out
                one small foot, and drags it in the snow. Garrick will have to live with that,
                and he knows it.
              es: >-
                «¡Ellos ya tuvieron su verano!», grita, y suelta la cuerda. Es Doña Invierno quien
                saca un piececito y lo arrastra por la nieve. Garrick tendrá que vivir con eso,
                y lo sabe.
            then: *sledge-turn
          - id: sledge-block
            try:
              en: Bring the snowbank down across the road
              es: Derrumbar la nieve sobre el camino
            unless: The sledge has stopped
            class: eliminate
            difficulty: 6
            ability: ritual
            success:
              en: >-
                The bank leans, thinks about it, and lies down across the road as softly as a
                cow. The sledge slides into it and swings round. You pull Garrick out by the boots.
              es: >-
                El talud se inclina, lo piensa y se echa sobre el camino con la suavidad de una
                vaca. El trineo se hunde en él y gira. Sacas a Garrick tirando de las botas.
            failure:
              read:
                en: >-
                  The snow comes down beautifully, on you. Garrick looks at the open road, and
                  at your one hand sticking out. He swears, jams the sledge against a rock, and
                  comes back to dig.
                es: >-
                  La nieve cae de maravilla, encima de ti. Garrick mira el camino libre, y luego
                  tu mano, que es lo único que asoma. Maldice, traba el trineo contra una roca
                  y vuelve a cavar.
              strike: true
            then: *sledge-turn
          - id: sledge-home
            try: {en: Haul her all the way home, es: Subirla de vuelta hasta casa}
            when: The sledge has stopped
            then:
              read:
                en: >-
                  The valley sleeps on, and will never know. Garrick pushes and you pull, and Winter
                  says nothing until the last bend. “You fetched me back,” she says. “I have never
                  been fetched.” But all night the door has stood open, and no smoke is coming from
                  the chimney.
                es: >-
                  El valle sigue durmiendo, y nunca lo sabrá. Garrick empuja y tú tiras, y Doña
                  Invierno calla hasta la última curva. «Viniste a buscarme», dice. «Nunca habían
                  venido a buscarme». Pero la puerta pasó la noche abierta, y de la chimenea no sale
                  humo.
              upholds: law-mountain
              remember: Winter is your friend
              to: hearth
          - id: sledge-breath
            try:
              en: Let her breathe once on the valley
              es: Dejar que sople una vez sobre el valle
            when: The sledge has stopped
            then:
              read:
                en: >-
                  “Just so that they remember,” you say. She leans out and blows, as if on soup.
                  Field after field goes grey. On the way home you feel warmer than you have for
                  months, until you hear the drums behind you.
                es: >-
                  «Solo para que se acuerden», dices. Ella se asoma y sopla, como quien enfría
                  la sopa. Un campo tras otro se vuelve gris. De regreso sientes un calorcito
                  que no sentías hace meses, hasta que oyes los tambores detrás.
              breaks: law-mountain
              remember: The valley is afraid
              to: spears
          - id: sledge-hut
            try:
              en: Leave her in the shepherd's hut, outside
              es: Dejarla afuera, en la choza del pastor
            when: The sledge has stopped
            then:
              read:
                en: >-
                  “It has a lovely view,” says Winter. You shut the door on her, and she flinches
                  at the sound. Highfold is a little warmer that night. But the valley's lookouts
                  have seen her on the road, and they have woken the army.
                es: >-
                  «Tiene muy buena vista», dice Doña Invierno. Le cierras la puerta, y ella se
                  encoge con el ruido. Esa noche hace algo menos de frío en Majada Alta. Pero
                  los vigías del valle la vieron en el camino, y despertaron al ejército.
              breaks: law-guest
              to: spears
        positive:
          en: The runners have scraped bare a fallen pine. That is two nights of firewood.
          es: Los patines destaparon un pino caído. Son dos noches de leña.
        negative:
          read:
            en: The rope has taken the skin off both your palms.
            es: La cuerda te despellejó las dos manos.
          strike: true
        legendary_success:
          en: >-
            Your track is still on the mountain, and snow will not lie on it. Children race there
            every year.
          es: >-
            Tu rastro sigue en la montaña, y la nieve no cuaja en él. Los niños hacen carreras
            allí cada año.
        legendary_failure:
          en: >-
            The cairn goes over the edge, all nine hundred years of it. Every traveller ever saved
            had added a stone.
          es: >-
            El mojón se va al abismo, con sus novecientos años. Cada viajero salvado le había
            puesto una piedra.
        try_again:
          en: There is a short cut, straight down through the thorn bushes.
          es: Hay un atajo, derecho por entre los espinos.
        leads_to:
          - {to: hearth, unless: The sledge has stopped}
          - {to: spears, unless: The sledge has stopped}
      - id: hearth
        way_in: {en: Go back to the fire, es: Volver junto al fuego}
        name: {en: The last coal, es: La última brasa}
        advice:
          en: They have kept their troubles at home
          es: Sus penas se quedaron en casa
        art: {motif: kitchen, mood: ember}
        read:
          - en: >-
              The fire of Highfold was lit on the day that the village was founded. Now it is one
              coal, the size of a tooth, shivering in the draught. Two sooty feet come down through
              the ice in the chimney, and then the rest of a ghost.
            es: >-
              El fuego de Majada Alta se encendió el día en que se fundó el pueblo. Ahora es una
              sola brasa, del tamaño de un diente, que tiembla en la corriente. Dos pies tiznados
              atraviesan el hielo de la chimenea, y detrás baja el resto de un fantasma.
          - read:
              en: >-
                I am Hob. I built this place, and when that goes out, so do I. Do something! I
                have a thing to tell you, and I am too cold to remember it.
              es: >-
                Soy Hob. Yo levanté este lugar, y si eso se apaga, me apago yo. ¡Que alguien haga
                algo! Tengo una cosa que decir, y con este frío no me acuerdo.
            by: hob
          - read:
              en: And somebody has been mean with the bread. I can taste it in the smoke.
              es: Y alguien ha hecho trampa con el pan. Lo noto en el sabor del humo.
            by: hob
            when: law-loaf
        here: [hob]
        aim:
          en: >-
            Let them save the coal, and learn the forgotten half of the law. Then make them burn
            something that matters.
          es: >-
            Que salven la brasa y conozcan la mitad olvidada de la ley. Luego haz que quemen algo
            que importe.
        close_look:
          en: >-
            The law is carved over the hearth. After the last word comes a long black stretch
            of soot, and the top of a comma.
          es: >-
            La ley está tallada sobre el hogar. Tras la última palabra hay un largo trecho de
            hollín, y la punta de una coma.
        questions:
          - ask:
              en: Could the fire just be lit again?
              es: ¿No se puede encender otro fuego?
            answer:
              en: >-
                No. No spark has caught in Highfold since Winter sat down. There is only this
                one.
              es: >-
                No. Ninguna chispa ha prendido en Majada Alta desde que Doña Invierno se sentó.
                Solo queda esta.
          - ask:
              en: Was Hob ever turned away himself?
              es: ¿A Hob le cerraron alguna vez una puerta?
            answer:
              en: Yes. From every door in the valley. That is why he built one.
              es: Sí. Todas las del valle. Por eso construyó una.
        moments:
          - id: hearth-law
            advice: {en: When there is light to read by, es: Cuando haya luz para leer}
            read: &hearth-words
              en: >-
                Hob rubs the soot off the mantel. “That was it! You have only been keeping half.
                No guest is asked to leave, and every guest is asked back. How else would they
                ever bear to go?” The flame wobbles. “Now feed it something that matters.”
              es: >-
                Hob frota el hollín de la repisa. «¡Eso era! Solo han cumplido la mitad. A ningún
                huésped se le pide que se vaya, y a todos se les pide que vuelvan. Si no, ¿cómo
                van a animarse a irse?». La llama vacila. «Ahora denle algo que importe».
            unless: The whole law is known
            remember: The whole law is known
        asks:
          - id: hearth-face
            read:
              en: >-
                “Good memories burn well,” says Hob. “Give me one to be going on with.” What was the
                best night that you spent at this fire?
              es: >-
                «Los buenos recuerdos arden bien», dice Hob. «Dame uno para ir tirando». ¿Cuál fue
                la mejor noche que pasaste junto a este fuego?
            examples:
              - en: The night of the lamb in the bread oven
                es: La noche del cordero en el horno del pan
              - en: The night that nobody went to bed
                es: La noche en que nadie se fue a dormir
        chorus:
          - id: hearth-brings
            read:
              en: >-
                Chorus, people are lining up in the dark with things to burn. What do they bring?
              es: Coro, la gente hace fila a oscuras con cosas para quemar. ¿Qué trae?
            examples:
              - en: Love letters, read one last time
                es: Cartas de amor, leídas por última vez
              - {en: A wooden leg, es: Una pata de palo}
        stalls:
          - id: hearth-fades
            unless: The whole law is known
            advice: {en: Let the ghost begin to go., es: Que el fantasma empiece a borrarse.}
            read:
              en: The coal turns grey at the edges, and Hob has no feet any more. What do you
                do?
              es: La brasa se pone gris por los bordes, y Hob ya no tiene pies. ¿Qué hacen?
        approaches:
          - id: hearth-listen
            try: {en: Ask the fire what it needs, es: Preguntarle al fuego qué necesita}
            when: pc-wren
            unless: The whole law is known
            class: influence
            difficulty: 4
            ability: ritual
            success:
              en: >-
                “I am tired, Wren,” says the fire. “Nobody looks at me any more. They only look
                at the woodpile.” So you look at it, the way you did when you were four. It blushes,
                and stands up.
              es: >-
                «Estoy cansado, Wren», dice el fuego. «Ya nadie me mira. Solo miran la leña».
                Así que lo miras como cuando tenías cuatro años. Se sonroja y se pone de pie.
            failure:
              read:
                en: >-
                  “You,” says the fire. It has never lied to you, Wren. You give it your hand
                  for a count of three, and it climbs up bright and terribly sorry.
                es: >-
                  «A ti», dice el fuego. Nunca te ha mentido, Wren. Le das la mano mientras cuentas
                  hasta tres, y se levanta brillante y muy arrepentido.
              strike: true
            then: &hearth-turn
              - read: *hearth-words
                remember: The whole law is known
          - id: hearth-nurse
            try:
              en: Nurse the coal back into a flame
              es: Mimar la brasa hasta que dé llama
            unless: The whole law is known
            class: avoid
            difficulty: 6
            ability: practice
            success:
              en: >-
                A thread from your cuff. An eyelash. A splinter, and then its brother. You lie
                on the stones for an hour, breathing like a mouse, until a flame the size of a
                barley grain lights up the wall.
              es: >-
                Un hilo de tu manga. Una pestaña. Una astilla, y luego su hermana. Pasas una hora
                sobre las losas, respirando como un ratón, hasta que una llama del tamaño de un
                grano de cebada alumbra la pared.
            failure:
              en: >-
                It goes out. For ten heartbeats there is no Highfold, only some people in the
                dark. Then Hob pulls off his own beard, which is all soot and old sparks, and
                throws it in. There is much less of him afterwards.
              es: >-
                Se apaga. Durante diez latidos no existe Majada Alta, solo unas personas a oscuras.
                Entonces Hob se arranca la barba, que es puro hollín y chispas viejas, y la echa
                dentro. Después queda mucho menos de él.
            then: *hearth-turn
          - id: hearth-ice
            try:
              en: Smash the ice that chokes the chimney
              es: Romper el hielo que tapa la chimenea
            unless: The whole law is known
            class: eliminate
            difficulty: 4
            ability: violence
            success:
              en: >-
                Down it comes in lumps, with a stork's nest that has been missing since your grandmother's
                day. The chimney takes a long breath. The nest goes up in a blaze of yellow light.
              es: >-
                Cae a pedazos, junto con un nido de cigüeña perdido desde los tiempos de tu abuela.
                La chimenea respira hondo. El nido arde con una gran luz amarilla.
            failure:
              read:
                en: >-
                  It all comes down at once, and there is just time to throw yourself over the
                  coal. When they lift the ice off you, your shirt is on fire. Everyone agrees
                  that it is a start.
                es: >-
                  Cae todo de golpe, y apenas te da tiempo de cubrir la brasa con el cuerpo. Cuando
                  te quitan el hielo de encima, tienes la camisa en llamas. Todos coinciden en
                  que algo es algo.
              strike: true
            then: *hearth-turn
          - id: hearth-ring
            try:
              en: Get everyone to stand against the draught
              es: Hacer que todos tapen la corriente
            unless: The whole law is known
            class: influence
            difficulty: 6
            ability: consensus
            success:
              en: >-
                They make a wall of backs, three deep. People who have not spoken since the food
                ran short stand arm in arm. Inside the ring the air goes still, and a small flame
                puts up its head.
              es: >-
                Forman un muro de espaldas, de tres en fondo. Gente que no se hablaba desde que
                faltó la comida se toma del brazo. Dentro del círculo el aire se aquieta, y una
                llamita asoma la cabeza.
            failure:
              en: >-
                Everyone wants to be nearest. There is shoving, and things are said that will
                be remembered for forty years. At last somebody's hat is knocked onto the coal,
                and catches.
              es: >-
                Todos quieren el lugar más cercano. Hay empujones, y se dicen cosas que se recordarán
                cuarenta años. Al fin, el sombrero de alguien cae sobre la brasa, y prende.
            then: *hearth-turn
          - id: hearth-bed
            try: {en: 'Burn your own bed, and all you own', es: Quemar tu cama y todo lo tuyo}
            when: The whole law is known
            then:
              read:
                en: >-
                  It comes to four armfuls. You had thought that it would be more. The fire takes
                  it gently, and Hob warms his hands at your whole life. “That will see you through
                  one meeting,” he says. “Ring the bell.”
                es: >-
                  Son cuatro brazadas. Creías que sería más. El fuego lo recibe con cuidado, y
                  Hob se calienta las manos con tu vida entera. «Alcanza para una reunión», dice.
                  «Toca la campana».
              remember: You burned your bed
              to: moot
          - id: hearth-chair
            try: {en: Burn the guest's chair, es: Quemar la silla de los huéspedes}
            when: The whole law is known
            then:
              read:
                en: >-
                  Winter gets up without being asked, and helps you to carry it. Nine hundred
                  years of travellers have polished those arms. It burns with a smell of wet cloaks
                  and far places. She stands in the corner, holding her cup. Someone rings the
                  meeting bell.
                es: >-
                  Doña Invierno se levanta sin que se lo pidan, y te ayuda a cargarla. Novecientos
                  años de viajeros pulieron esos brazos. Arde con olor a capas mojadas y a lugares
                  lejanos. Ella se queda en un rincón, con su taza. Alguien toca a asamblea.
              breaks: law-guest
              remember: The chair was burned
              to: moot
          - id: hearth-table
            try:
              en: Burn the table where bread is shared
              es: Quemar la mesa donde se comparte el pan
            when: The whole law is known
            then:
              read:
                en: >-
                  It seated everyone, and it burns for everyone. That night each family takes
                  its ration home and eats behind a shut door, wondering what the others got.
                  By morning they are shouting for a vote.
                es: >-
                  En ella cabían todos, y arde para todos. Esa noche cada familia se lleva su
                  ración y come a puerta cerrada, preguntándose cuánto les tocó a los demás. Por
                  la mañana piden a gritos una votación.
              breaks: law-loaf
              to: moot
        positive:
          en: The warmth reaches the loft. Someone up there sighs, and turns over.
          es: El calor llega al desván. Allá arriba alguien suspira y se da la vuelta.
        negative:
          en: >-
            You have breathed a good deal of Hob. For days you will cough up words that nobody
            has used in centuries.
          es: >-
            Respiraste bastante Hob. Pasarás días tosiendo palabras que nadie usa desde hace siglos.
        legendary_success:
          en: >-
            Every cold hearth in Highfold lights itself, for as long as it takes to say your name.
          es: >-
            Todos los hogares fríos de Majada Alta se encienden solos, lo que se tarda en decir
            tu nombre.
        legendary_failure:
          en: >-
            The chimney splits from top to bottom. All the old songs were kept in there, and you
            hear them going away over the snow.
          es: >-
            La chimenea se raja de arriba abajo. Allí se guardaban todas las viejas canciones,
            y las oyes alejarse sobre la nieve.
        try_again:
          read:
            en: To keep the coal alive for another try, you must hold it in your bare hand.
            es: >-
              Para que la brasa aguante otro intento, tienes que sostenerla en la mano desnuda.
          strike: true
        leads_to:
          - {to: moot, unless: The whole law is known}
      - id: spears
        way_in: {en: Go up on the village wall, es: Subir a la muralla}
        name: {en: An army in sandals, es: Un ejército en sandalias}
        advice:
          en: Their troubles have reached the valley
          es: Sus penas llegaron al valle
        art: {motif: gate, mood: dusk, weather: snow}
        read:
          - en: >-
              Two hundred soldiers have come up from the valley, to see that Winter never goes down
              it. They have brought a battering ram, and a champion. They have not brought socks.
            es: >-
              Doscientos soldados suben del valle para asegurarse de que Doña Invierno no baje
              nunca. Trajeron un ariete y un campeón. No trajeron calcetines.
          - read:
              en: You used to keep your troubles up here. Now we have had a taste of them.
              es: Antes sus penas se quedaban aquí arriba. Ahora ya las probamos.
            by: brand
            when: law-mountain
          - read:
              en: Castellane wept when he told us about your children. I have orders not to.
              es: Castellane lloró al hablarnos de sus niños. Yo tengo órdenes de no llorar.
            by: brand
            when: Castellane is ashamed
          - read:
              en: >-
                I am Captain Brand. I am to wall up this village, with the old woman in it. You
                have until my teeth stop chattering.
              es: >-
                Soy la capitana Brand. Debo tapiar este pueblo con la anciana dentro. El plazo
                vence cuando dejen de castañetearme los dientes.
            by: brand
        here: [brand]
        aim:
          en: >-
            Let them win or lose the battle quickly. The cold wins it anyway, and then the enemy
            needs a bed.
          es: >-
            Que ganen o pierdan la batalla deprisa. De todos modos la gana el frío, y entonces
            el enemigo necesita una cama.
        close_look:
          en: >-
            The Captain has no cloak. It is wrapped twice round the drummer, who is about twelve.
          es: >-
            La capitana no lleva capa. Le da dos vueltas al tamborilero, que tendrá unos doce
            años.
        questions:
          - ask: {en: 'Have they brought food?', es: '¿Trajeron comida?'}
            answer:
              en: Yes. Six carts of it, and a cheese like a millstone.
              es: Sí. Seis carros, y un queso como una rueda de molino.
          - ask:
              en: Do they know how cold the night gets?
              es: ¿Saben cuánto frío hace de noche?
            answer:
              en: No. One of them is putting up a hammock.
              es: No. Uno está colgando una hamaca.
        moments:
          - id: spears-night
            advice: {en: When the sun goes down, es: Cuando se ponga el sol}
            read: &spears-words
              en: >-
                Then the sun goes down, and the real cold comes. Spears drop from two hundred
                hands. At midnight there is a tap, low down on the gate. It is the drummer boy.
                “Please,” he says, “is it true that you have to let people in?”
              es: >-
                Entonces se pone el sol y llega el frío de verdad. Las lanzas caen de doscientas
                manos. A medianoche suena un golpecito en la parte baja del portón. Es el tamborilero.
                «Por favor», dice, «¿es verdad que aquí tienen que dejar entrar a la gente?».
            unless: The army is freezing
            remember: The army is freezing
        asks:
          - id: spears-boy
            read:
              en: >-
                The drummer waits in the first snow that he has ever seen. What do you tell him,
                while you decide?
              es: >-
                El tamborilero espera en la primera nieve que ve en su vida. ¿Qué le dices mientras
                decides?
            examples:
              - en: Never lie down in it, however kind it looks
                es: Nunca te acuestes en ella, por amable que parezca
              -
                 en: Stamp your feet, and keep drumming
                 es: Zapatea, y no dejes de tocar
        chorus:
          - id: spears-arms
            read:
              en: Chorus, when the army came, what did Highfold arm itself with?
              es: Coro, cuando llegó el ejército, ¿con qué se armó Majada Alta?
            examples:
              - {en: Icicles and ladles, es: Con carámbanos y cucharones}
              - {en: A very hard cheese rind, es: Con una corteza de queso durísima}
        stalls:
          - id: spears-ram
            unless: The army is freezing
            advice: {en: Start the attack., es: Empieza el ataque.}
            read:
              en: >-
                The ram swings back. It would be quicker to knock, but nobody has told them. What
                do you do?
              es: >-
                El ariete toma impulso. Sería más rápido llamar, pero nadie se lo dijo. ¿Qué hacen?
        approaches:
          - id: spears-duel
            try:
              en: Beat their champion in single combat
              es: Vencer a su campeón en combate singular
            unless: The army is freezing
            class: eliminate
            difficulty: 8
            ability: violence
            success:
              en: >-
                He is seven feet tall. You let him choose the ground, and he chooses the nice
                flat bit, which is the duck pond. One push does it. He is still sliding when the
                Captain calls off the attack.
              es: >-
                Mide más de dos metros. Le dejas elegir el terreno, y elige esa parte tan lisa,
                que es el estanque de los patos. Basta un empujón. Todavía va resbalando cuando
                la capitana suspende el ataque.
            failure:
              read:
                en: >-
                  He has had breakfast, and you have not. When you wake he is carrying you home,
                  upset. “There is nothing of you,” he keeps saying. Behind him, the first row
                  of bricks is going down.
                es: >-
                  Él desayunó, y tú no. Cuando despiertas te lleva en brazos a casa, muy afligido.
                  «Pero si no pesas nada», repite. A su espalda ya colocan la primera fila de
                  ladrillos.
              strike: true
            then: &spears-turn
              - read: *spears-words
                remember: The army is freezing
          - id: spears-snowmen
            try:
              en: Line the walls with an army of snowmen
              es: Llenar la muralla de soldados de nieve
            unless: The army is freezing
            class: avoid
            difficulty: 6
            ability: practice
            success:
              en: >-
                Three hundred pale warriors look down from the wall, and not one of them so much
                as shivers. The valley's archers shoot at them all afternoon. You collect nine
                hundred arrows, which burn very nicely.
              es: >-
                Trescientos guerreros pálidos miran desde la muralla, y ni uno solo tirita. Los
                arqueros del valle les disparan toda la tarde. Recoges novecientas flechas, que
                arden muy bien.
            failure:
              en: >-
                It is working, until a hungry neighbour eats the general's nose. The army laughs,
                marches up, and nails the shutters closed on half the street.
              es: >-
                Funciona, hasta que un vecino hambriento se come la nariz del general. El ejército
                se ríe, avanza y clava los postigos de media calle.
            then: *spears-turn
          - id: spears-tour
            try:
              en: Show the Captain what she is walling up
              es: Enseñarle a la capitana lo que va a tapiar
            unless: The army is freezing
            class: influence
            difficulty: 6
            ability: consensus
            target: brand
            success:
              en: >-
                You show her the bread, the woodpile and the little coats. She looks at everything,
                and salutes the porridge pot. “I find that these bricks are the wrong size,” she
                says. “It may take weeks to get others.”
              es: >-
                Le enseñas el pan, la leñera y los abriguitos. Lo mira todo, y se cuadra ante
                la olla de las gachas. «Resulta que estos ladrillos no son de la medida», dice.
                «Conseguir otros puede llevar semanas».
            failure:
              en: >-
                She looks, and her jaw tightens. “I have four of my own,” she says, “and I mean
                them never to look like that.” She goes back out, and orders the wall built twice
                as high.
              es: >-
                Mira, y aprieta la mandíbula. «Yo tengo cuatro», dice, «y no pienso verlos así
                nunca». Vuelve a salir y ordena que el muro sea el doble de alto.
            then: *spears-turn
          - id: spears-in
            try:
              en: Let the whole army in, as guests
              es: Dejar entrar al ejército entero, como huéspedes
            when: The army is freezing
            then:
              read:
                en: >-
                  They are stacked in the hall like spoons. You rub the feet of people who came
                  to brick you in. Toward morning the Captain, without a word, cuts her great
                  cheese into as many pieces as there are people. Then Mother Aud rings the meeting
                  bell.
                es: >-
                  Quedan apilados en la sala como cucharas. Les frotas los pies a quienes venían
                  a tapiarte. Hacia el amanecer la capitana, sin decir nada, corta su gran queso
                  en tantos trozos como personas hay. Luego Madre Aud toca a asamblea.
              upholds: law-guest
              remember: The army came in
              to: moot
          - id: spears-price
            try:
              en: Sell them shelter, for all of their food
              es: Venderles refugio a cambio de toda su comida
            when: The army is freezing
            then:
              read:
                en: >-
                  The Captain pays. Six carts go into the granary, and the door is locked. Highfold
                  eats with its back turned, while two hundred guests watch every spoonful. It
                  is the first bed ever sold here. Mother Aud cannot stand it, and rings the meeting
                  bell.
                es: >-
                  La capitana paga. Seis carros entran en el granero, y se echa la llave. Majada
                  Alta come de espaldas, mientras doscientos huéspedes miran cada cucharada. Es
                  la primera cama que se vende aquí. Madre Aud no lo soporta, y toca a asamblea.
              breaks: law-loaf
              to: moot
          - id: spears-home
            try:
              en: Tell the boy that the law has changed
              es: Decirle al niño que la ley cambió
            when: The army is freezing
            then:
              read:
                en: >-
                  “Oh,” he says. “Sorry to bother you.” You listen to the drum going down the
                  mountain, keeping them awake, keeping them walking. It stops once, and you do
                  not breathe until it starts again. In the morning, Mother Aud rings the meeting
                  bell.
                es: >-
                  «Ah», dice. «Perdón por molestar». Oyes el tambor montaña abajo, que los mantiene
                  despiertos, que los mantiene andando. Una vez se calla, y no respiras hasta
                  que vuelve a sonar. Por la mañana, Madre Aud toca a asamblea.
              breaks: law-guest
              remember: The drummer was turned away
              to: moot
        positive:
          en: >-
            The army's cook takes one look at you, and rolls a barrel of onions under the gate.
          es: >-
            El cocinero del ejército te mira una sola vez, y hace rodar un barril de cebollas
            hasta el portón.
        negative:
          read:
            en: One nervous archer lets go. It is only your shoulder, and he is very sorry.
            es: >-
              A un arquero nervioso se le escapa una flecha. Es solo el hombro, y lo siente muchísimo.
          strike: true
        legendary_success:
          en: >-
            In the valley's history books you are nine feet tall, and there were a thousand of
            you.
          es: En los libros de historia del valle mides tres metros, y había mil como tú.
        legendary_failure:
          en: >-
            The ram goes through the wall of the bakehouse. The oven, which Highfold was built
            around, cracks in two.
          es: >-
            El ariete atraviesa la pared de la panadería. El horno, en torno al cual creció Majada
            Alta, se parte en dos.
        try_again:
          en: The Captain allows another try. Her price is the last blankets in your house.
          es: >-
            La capitana permite otro intento. A cambio se queda con las últimas mantas de tu casa.
        leads_to:
          - {to: moot, unless: The army is freezing}
      - id: moot
        way_in: {en: Go to the village meeting, es: Ir a la asamblea}
        name: {en: The moot, es: La asamblea}
        advice:
          en: 'The last Scene: they are ready to decide'
          es: 'La última Escena: están listos para decidir'
        art: {motif: hall, mood: frost}
        read:
          - en: >-
              The fire is down to the roof beams. All Highfold gathers to vote on its first law,
              that no guest is asked to leave. The guest has asked if she may listen.
            es: >-
              Ya están quemando las vigas del techo. Toda Majada Alta se reúne para votar sobre su
              primera ley: que a ningún huésped se le pide que se vaya. La huésped ha preguntado si
              puede escuchar.
          - id: moot-stones
            read:
              en: >-
                Mother Aud sets out two bowls. A white stone keeps the law, and a black one ends it.
                Winter waits at the back, with her coat already buttoned. Everyone is shouting, the
                miller is throwing stones, and the roof has begun to creak.
              es: >-
                Madre Aud coloca dos cuencos. Una piedra blanca mantiene la ley; una negra la anula.
                Doña Invierno espera al fondo, con el abrigo ya abotonado. Todos gritan, el molinero
                tira piedras y el techo empieza a crujir.
          - read:
              en: >-
                Some of us have voted already, with our deeds. Let us at least be honest about
                it.
              es: Hay quien ya votó, con sus actos. Al menos digámoslo con franqueza.
            by: aud
            when: law-guest
          - read:
              en: I have no right to speak. But whatever {hero} says, I will do.
              es: No tengo derecho a hablar. Pero lo que diga {hero}, eso haré.
            by: garrick
            when: Garrick trusts you
        here: [aud, garrick, winter]
        aim:
          en: >-
            Each hero speaks, and one Test settles it. Send her off, keep her, leave, or promise
            her a welcome next year: any of these ends the legend well.
          es: >-
            Cada héroe habla, y una Prueba lo decide. Echarla, quedársela, marcharse o prometerle
            una bienvenida el año que viene: cualquiera es un buen final.
        close_look:
          en: Winter has picked up a stone too. It is a black one.
          es: Doña Invierno también tomó una piedra. Es negra.
        questions:
          - ask: {en: 'Will she know if she is lied to?', es: '¿Sabrá si le mienten?'}
            answer:
              en: Yes. She can see people's breath, and a lie makes none.
              es: Sí. Ella ve el aliento de la gente, y las mentiras no echan vaho.
          - ask:
              en: Is there a way to keep all three laws?
              es: ¿Hay forma de cumplir las tres leyes?
            answer:
              en: No. There is only choosing which to break, and how kindly.
              es: No. Solo se puede elegir cuál romper, y con cuánta bondad.
        moments:
          - id: moot-question
            advice: {en: When the hall is quiet, es: Cuando la sala calle}
            read: &moot-words
              en: >-
                In the hush, Winter puts up her hand. “If I went,” she says, “would anyone be
                glad to see me back?”
              es: >-
                En el silencio, Doña Invierno levanta la mano. «Si me fuera», dice, «¿alguien
                se alegraría de verme volver?».
            unless: Winter has asked
            remember: Winter has asked
          - id: moot-goes
            advice: {en: Only if she is to leave, es: Solo si va a marcharse}
            read: &she-goes
              en: >-
                Winter buttons her top button, and picks up her bag. At the door she stops, in
                case anyone has something to say. Behind her, from the eaves, comes the first
                drip.
              es: >-
                Doña Invierno se abrocha el último botón y toma su bolsa. En la puerta se detiene,
                por si alguien tiene algo que decir. Detrás de ella, del alero, cae la primera
                gota.
          - id: moot-stays
            advice: {en: Only if she is to stay, es: Solo si va a quedarse}
            read: &she-stays
              en: >-
                Somebody puts the last beam on the fire. Somebody else fills the guest's cup.
                Winter looks round at you all, and her tears rattle on the floor.
              es: >-
                Alguien echa al fuego la última viga. Alguien más le llena la taza a la huésped.
                Doña Invierno los mira a todos, y sus lágrimas repican en el suelo.
        asks:
          - id: moot-vote
            advice:
              en: Then ask the Chorus how the crowd leans, and set the difficulty by that.
              es: >-
                Luego pregúntale al Coro hacia dónde se inclina la gente, y fija la dificultad
                según eso.
            read:
              en: Every face turns to you. What do you say, before you drop your stone?
              es: Todas las caras se vuelven hacia ti. ¿Qué dices antes de soltar tu piedra?
            examples:
              - en: A door is for going out of, too
                es: Una puerta también sirve para salir
              - {en: The children come first, es: Primero los niños}
              - {en: I would open it again, es: Yo volvería a abrirla}
        stalls:
          - id: moot-asks
            advice: {en: Let the roof hurry them., es: Que el techo los apure.}
            read:
              en: >-
                A beam cracks, and snow sifts down into both bowls until all the stones are white.
                What do you do?
              es: >-
                Cruje una viga, y la nieve cae en los dos cuencos hasta que todas las piedras
                son blancas. ¿Qué hacen?
        approaches:
          - id: moot-speak
            try:
              en: Remind Highfold what it is for
              es: Recordarle a Majada Alta para qué existe
            unless: Winter has asked
            class: influence
            difficulty: 6
            ability: consensus
            success:
              read:
                en: >-
                  You go round the hall, and name the night on which each family first came to
                  the door with nothing. The miller's grandmother. Aud's own father. There is
                  nobody here who was not once a guest. One by one, they sit down.
                es: >-
                  Recorres la sala y nombras la noche en que cada familia llegó a la puerta sin
                  nada. La abuela del molinero. El padre de la propia Aud. No hay nadie aquí que
                  no haya sido huésped. Uno por uno, se sientan.
              remember: The hall is with you
            failure:
              en: >-
                “Can we eat that?” someone calls. A woman gets up and holds out a very small pair
                of shoes. She does not say anything, and after that nobody else does either.
              es: >-
                «¿Y eso se come?», grita alguien. Una mujer se levanta y muestra un par de zapatos
                muy pequeños. No dice nada, y después de eso nadie más dice nada.
            then: &moot-turn
              - read: *moot-words
                remember: Winter has asked
              - read:
                  en: 'You remember what you once said that you loved about her: “{lake-winter}.”'
                  es: 'Recuerdas lo que dijiste que te gustaba de ella: «{lake-winter}».'
                when: lake-winter
              - read:
                  en: 'She is looking at you. She has not forgotten what you told her: “{gift-refuse}.”'
                  es: 'Te está mirando. No olvidó lo que le dijiste: «{gift-refuse}».'
                when: gift-refuse
          - id: moot-roof
            try:
              en: Keep the roof up until the vote is done
              es: Lograr que el techo aguante hasta que se vote
            unless: Winter has asked
            class: avoid
            difficulty: 8
            ability: practice
            success:
              read:
                en: >-
                  The last beam sags, and you are under it. Then the miller is beside you, and
                  then the people that he was shouting at. It is hard to quarrel while holding
                  up the same roof. They wait to hear what you think.
                es: >-
                  La última viga cede, y tú estás debajo. Enseguida tienes al lado al molinero,
                  y luego a la gente a la que él le gritaba. Cuesta pelearse sosteniendo el mismo
                  techo. Esperan a oír qué piensas.
              remember: The hall is with you
            failure:
              read:
                en: >-
                  Half the roof comes in, mostly on you. Highfold finds itself sitting under the
                  stars with snow in its lap. It does at least stop the shouting.
                es: >-
                  Se viene abajo medio techo, casi todo sobre ti. Majada Alta queda sentada bajo
                  las estrellas, con nieve en el regazo. Por lo menos se acaban los gritos.
              strike: true
            then: *moot-turn
          - id: moot-bully
            try:
              en: Throw out the man who is throwing stones
              es: Echar al hombre que está tirando piedras
            unless: Winter has asked
            class: eliminate
            difficulty: 6
            ability: violence
            success:
              read:
                en: >-
                  The miller has begun voting at Winter, overarm. His third stone never leaves
                  his hand. You post him out through the window into a drift, and ask whether
                  anyone else has a point to make.
                es: >-
                  El molinero se puso a votar contra Doña Invierno, a pedradas. La tercera no
                  llega a salir de su mano. Lo sacas por la ventana a un montón de nieve, y preguntas
                  si alguien más quiere la palabra.
              remember: The hall is with you
            failure:
              en: >-
                You are too slow. The miller's stone knocks the cup out of Winter's hand, the
                one that she was given on the first night. She gets down on her knees and gathers
                every piece. Nobody can look.
              es: >-
                No llegas a tiempo. La piedra del molinero le rompe a Doña Invierno la taza que
                le dieron la primera noche. Ella se arrodilla y junta cada pedazo. Nadie se atreve
                a mirar.
            then: *moot-turn
          - id: moot-promise
            try:
              en: Ask her to go, and to come back
              es: Pedirle que se vaya, y que vuelva
            when: [Winter has asked, The hall is with you]
            class: influence
            difficulty: 6
            ability: consensus
            target: winter
            success: &believed
              read:
                en: >-
                  You tell her that she must go, and you ask her to come back, and you name the
                  day. She watches your breath as you say it. It hangs in the air, thick and white
                  and true. “Oh,” says Winter. “Then I had better be off, or I shall be late.”
                es: >-
                  Le dices que tiene que irse, le pides que vuelva, y le pones fecha. Ella te
                  mira el aliento mientras hablas. Queda en el aire, espeso, blanco y verdadero.
                  «Oh», dice Doña Invierno. «Entonces mejor me voy, o llegaré tarde».
              breaks: law-guest
              to: end-welcome
            failure: &doubted
              en: >-
                You say all the right words. But you are thinking of the cold beds and the small
                bowls, and no breath shows at all. “That was kindly meant,” says Winter. “It is
                too soon, I expect. You had better choose something that you can mean.”
              es: >-
                Dices todas las palabras justas. Pero piensas en las camas frías y en los tazones
                pequeños, y no te sale nada de vaho. «La intención era buena», dice Doña Invierno.
                «Será demasiado pronto. Mejor elige algo que puedas decir de corazón».
          - id: moot-promise-alone
            try:
              en: Ask her back, though nobody else will
              es: Pedirle que vuelva, aunque nadie más quiera
            when: Winter has asked
            unless: The hall is with you
            class: influence
            difficulty: 10
            ability: consensus
            target: winter
            success: *believed
            failure: *doubted
          - id: moot-walk
            try:
              en: Take the last loaf, and go with her
              es: Tomar el último pan e irte con ella
            when: [Winter has asked, Winter is your friend]
            then:
              read:
                en: >-
                  “I am going for a walk,” you say. “It may take all year. Would you care to come?”
                  Nobody has asked her to leave. You take the last loaf from the shelf, since
                  one of you will need to eat, and offer Winter your arm.
                es: >-
                  «Voy a dar un paseo», dices. «Puede llevar todo el año. ¿Me acompaña?». Nadie
                  le pidió que se fuera. Tomas el último pan del estante, porque tú sí necesitas
                  comer, y le ofreces el brazo a Doña Invierno.
              breaks: law-loaf
              upholds: law-guest
              to: end-road
          - id: moot-black
            try:
              en: Say no, and drop the black stone
              es: Decir que no y soltar la piedra negra
            when: Winter has asked
            unless: Winter is your friend
            then:
              read:
                en: >-
                  “No,” you say, because it is the truth and she has asked for it. Your stone
                  rings in the bowl. Then they all come, like hail. Mother Aud counts them twice,
                  and goes to hold the door.
                es: >-
                  «No», dices, porque es la verdad y ella la pidió. Tu piedra resuena en el cuenco.
                  Luego caen todas, como granizo. Madre Aud las cuenta dos veces y va a sostener
                  la puerta.
              breaks: law-guest
              to: end-barred
          - id: moot-valley
            try:
              en: Tell her that the valley would love a visit
              es: Decirle que el valle espera su visita
            when: [Winter has asked, law-mountain]
            then:
              read:
                en: >-
                  “They talk about you all the time down there,” you say, which is true. Winter
                  looks at you for a long moment. She knows just what you are doing. “Then it
                  would be rude not to call,” she says.
                es: >-
                  «Allá abajo hablan de usted todo el tiempo», dices, y es verdad. Doña Invierno
                  te mira un largo rato. Sabe muy bien lo que estás haciendo. «Entonces sería
                  grosero no pasar a saludar», dice.
              breaks: law-mountain
              to: end-valley
          - id: moot-leave
            try:
              en: Give her the village, and lead everyone down
              es: Regalarle el pueblo y bajar con todos
            when: Winter has asked
            unless: law-mountain
            then:
              read:
                en: >-
                  “No guest is asked to leave,” you say. “The law says nothing about the hosts.”
                  There is a long silence. Then Mother Aud unhooks the keys from her belt, and
                  lays them in Winter's lap.
                es: >-
                  «A ningún huésped se le pide que se vaya», dices. «De los anfitriones, la ley
                  no dice nada». Hay un largo silencio. Luego Madre Aud se suelta las llaves del
                  cinturón y las deja en el regazo de Doña Invierno.
              breaks: law-mountain
              upholds: law-guest
              to: end-guests
          - id: moot-sleep
            try:
              en: Lock up the grain, and sleep like bears
              es: Guardar el grano y dormir como los osos
            when: Winter has asked
            unless: The chair is chained
            then:
              read:
                en: >-
                  “Stay as long as you need,” you say, “and wake us when you have done.” Your
                  stone is white. The last sack is sealed in a jar, for the morning, and no traveller
                  will get a grain of it. Winter begins to hum.
                es: >-
                  «Quédese lo que necesite», dices, «y despiértenos cuando termine». Tu piedra
                  es blanca. El último saco se sella en una tinaja, para el despertar, y ningún
                  viajero probará un grano. Doña Invierno empieza a tararear.
              breaks: law-loaf
              upholds: law-guest
              to: end-sleep
          - id: moot-keep
            try:
              en: Keep her for ever, on the valley's pay
              es: Retenerla para siempre, a sueldo del valle
            when: [Winter has asked, The chair is chained]
            then:
              read:
                en: >-
                  “You are not going anywhere,” you say. You try to make it sound like a welcome.
                  The valley's silver chain is fetched, and this time the smith closes it with a
                  hammer. The cold will never leave the mountain.
                es: >-
                  «Usted no se va a ninguna parte», dices. Intentas que suene a bienvenida. Traen la
                  cadena de plata del valle, y esta vez el herrero la cierra a martillazos. El frío
                  no bajará nunca de la montaña.
              breaks: law-guest
              upholds: law-mountain
              to: end-chain
        positive:
          en: >-
            Mother Aud catches your eye, and nods. She has not nodded at anyone since the old
            king died.
          es: Madre Aud te mira y asiente. No le asentía a nadie desde que murió el viejo rey.
        negative:
          en: >-
            One family gets up and walks out. They will never speak to you again, in a village
            with one street.
          es: >-
            Una familia se levanta y se va. No volverá a hablarte, en un pueblo de una sola calle.
        legendary_success:
          en: >-
            Someone is already scratching it into the wall, so that their grandchildren will get
            it right.
          es: Alguien ya lo está grabando en la pared, para que sus nietos lo cuenten bien.
        legendary_failure:
          en: >-
            Both bowls go over, and break. They were as old as the law. Highfold will never hold
            a vote again without someone mentioning you.
          es: >-
            Los dos cuencos se caen y se rompen. Eran tan viejos como la ley. Majada Alta no volverá
            a votar sin que alguien te mencione.
        try_again:
          en: >-
            They will give you one more chance. If this goes badly, it is your name that the song
            will blame.
          es: >-
            Te dan una oportunidad más. Si esto sale mal, la canción le echará la culpa a tu nombre.
        leads_to:
          - {to: end-barred, unless: Winter has asked}
          - {to: end-sleep, unless: Winter has asked}
          - {to: end-guests, unless: Winter has asked}
    endings:
      - id: end-welcome
        name: {en: The Feast of First Snow, es: La Fiesta de la Primera Nieve}
        advice:
          en: Someone asked her back, and meant it
          es: Alguien le pidió que volviera, de corazón
        art: {motif: village, mood: dawn, weather: petals}
        read:
          - read: *she-goes
            unless: moot-goes
          - en: >-
              “See you in November,” says Mother Aud. The thaw comes gently, with Winter and her
              sister Spring talking in the gateway. Pia's cough is gone by haymaking. And on the
              first cold night of autumn all Highfold stands out in the road with lanterns, to cheer
              a small old woman up the hill. She is wearing a new hat.
            es: >-
              «Hasta el otoño», dice Madre Aud. El deshielo llega despacio, con Doña Invierno y su
              hermana Primavera charlando en el portón. Para la siega, Pia ya no tose. Y en la
              primera noche fría, toda Majada Alta sale al camino con faroles para aclamar a una
              viejita que sube la cuesta. Estrena sombrero.
          - read:
              en: >-
                You broke the first half of the law to keep the second. Up the chimney, someone
                is singing.
              es: >-
                Rompiste la primera mitad de la ley para cumplir la segunda. En la chimenea, alguien
                canta.
            when: The whole law is known
          - read:
              en: >-
                She cannot give back what she took. But every morning it is on your window, drawn
                in frost: “{axe-between}.”
              es: >-
                No puede devolver lo que se llevó. Pero cada mañana aparece en tu ventana, dibujado
                con escarcha: «{axe-between}».
            when: axe-between
          - read:
              en: You made Spring a promise, and were only a day late. She mentions it every year.
              es: >-
                Le hiciste una promesa a Primavera, y solo te retrasaste un día. Te lo recuerda
                cada año.
            when: Spring has your word
          - &children-wake
            read:
              en: >-
                The children wake up, one after another, and want breakfast. You count them three
                times. Eleven.
              es: >-
                Los niños despiertan uno tras otro y piden el desayuno. Los cuentas tres veces.
                Once.
            when: The children sleep
          - &linnet
            read:
              en: >-
                Linnet grows up in Highfold. When she is nine she asks you who left her at the
                gate, and you tell her all of it.
              es: >-
                Alondra crece en Majada Alta. A los nueve años te pregunta quién la dejó en el
                portón, y se lo cuentas todo.
            when: You kept the baby
          - &thirty
            read:
              en: >-
                The thirty strangers never do move on. In a generation nobody can remember which
                families they were.
              es: >-
                Los treinta viajeros nunca siguen su camino. Una generación después, nadie recuerda
                qué familias eran.
            when: The strangers came in
          - &aud-lives
            read:
              en: Mother Aud lives to be a hundred, and never forgives you for that crust.
              es: Madre Aud llega a los cien años, y nunca te perdona aquel mendrugo.
            when: Aud has eaten
          - &socks
            read:
              en: >-
                Every year a parcel comes from Captain Brand, with no letter. It is always socks.
              es: >-
                Cada año llega un paquete de la capitana Brand, sin carta. Siempre son calcetines.
            when: The army came in
          - &drum
            read:
              en: >-
                On still nights you think that you can hear a drum, a long way down. You always
                wait for it to start again.
              es: >-
                En las noches quietas te parece oír un tambor, muy abajo. Siempre esperas a que
                vuelva a sonar.
            when: The drummer was turned away
        answers:
          - en: A welcome, and the truth about when it ends
            es: Una bienvenida, y la verdad sobre cuándo termina
          - en: Not everything. Only a reason to come back
            es: No todo. Solo un motivo para volver
      - id: end-road
        name: {en: Two sets of footprints, es: Dos hileras de huellas}
        advice: {en: A friend goes with her, es: Alguien que la quiere se va con ella}
        art: {motif: glacier, mood: dawn}
        read:
          - en: >-
              You are not a mile up the pass when you hear the river start. Highfold lives on
              nettles for a hungry week, and lives. You see the top of the world, and the lights
              that hang over it. Winter turns out to be a dreadful chatterbox.
            es: >-
              No llevas ni una legua cuando oyes arrancar el río. Majada Alta pasa una semana
              de hambre comiendo ortigas, y sobrevive. Tú ves la cima del mundo, y las luces que
              cuelgan sobre ella. Doña Invierno resulta ser una charlatana terrible.
          - en: >-
              You come home every year with the first snow, and Pia is always taller. You will
              never see another summer. When people shut their doors, there are two of you outside,
              and it is quite a different sound.
            es: >-
              Vuelves cada año con la primera nieve, y Pia siempre está más alta. No verás otro
              verano. Cuando la gente cierra las puertas, ahora hay dos afuera, y el ruido es
              muy distinto.
          - read:
              en: >-
                One night you tell her what she took from you: “{axe-between}.” She listens to
                all of it, and does not make excuses.
              es: >-
                Una noche le cuentas lo que te quitó: «{axe-between}». Lo escucha todo, y no pone
                excusas.
            when: axe-between
          - read:
              en: It was easy to pack. You had burned everything.
              es: Fue fácil hacer el equipaje. Lo habías quemado todo.
            when: You burned your bed
          - *children-wake
          - *linnet
          - *thirty
          - *aud-lives
          - *drum
        answers:
          - en: Our company, which costs more than bread
            es: Nuestra compañía, que cuesta más que el pan
          - en: One of us may give everything, so that all need not
            es: Uno puede darlo todo, para que no tengan que darlo todos
      - id: end-barred
        name: {en: The green mountain, es: La montaña verde}
        advice: {en: They vote her out, es: Votan que se vaya}
        art: {motif: meadow, mood: noon}
        read:
          - read: *she-goes
            unless: moot-goes
          - en: >-
              Nobody says a word. By morning the whole mountain is running with water, and every
              child in Highfold lives to be old. Winter is too well brought up to come where she is
              not wanted. It never snows there again. They grow figs now, and the door has a lock.
            es: >-
              Nadie dice nada. Por la mañana toda la montaña chorrea agua, y cada niño de Majada
              Alta llega a viejo. Doña Invierno es demasiado educada para ir adonde no la quieren.
              Allí no vuelve a nevar. Ahora cultivan higos, y la puerta tiene cerradura.
          - en: >-
              Pia's daughter asks you what a snowflake was. You try to cut one out of paper, and
              cannot get it right.
            es: >-
              La hija de Pia te pregunta qué era un copo de nieve. Intentas recortar uno de papel,
              y no te sale.
          - read:
              en: >-
                She never did mention the night when you stood aside for the axe. You wish that
                she had.
              es: Nunca mencionó la noche en que le dejaste paso al hacha. Ojalá lo hubiera hecho.
            when: You stood aside
          - &carved
            read:
              en: 'What you said at the vote is still repeated: “{moot-vote}.”'
              es: 'Todavía se repite lo que dijiste en la votación: «{moot-vote}».'
            when: moot-vote
          - *children-wake
          - *linnet
          - *thirty
          - *aud-lives
          - *socks
          - *drum
        answers:
          - {en: 'Much, but never our children', es: 'Mucho, pero nunca nuestros hijos'}
          - en: An honest no, before it is too late
            es: Un no sincero, antes de que sea tarde
      - id: end-valley
        name: {en: The valley's turn, es: Le toca al valle}
        advice: {en: They send her downhill, es: La mandan montaña abajo}
        art: {motif: orchard, mood: frost, weather: snow}
        read:
          - read: *she-goes
            unless: moot-goes
          - en: >-
              You watch her all the way down, a white thread drawn through the green. It snows
              on the peaches. Highfold has the loveliest summer in its history, and keeps its
              eyes off the view. In autumn there is a knock. It is the valley, all of it, with
              its children on its back.
            es: >-
              La ves bajar hasta el fondo, un hilo blanco cosido en el verde. Nieva sobre los
              duraznos. Majada Alta tiene el verano más hermoso de su historia, y procura no mirar
              el paisaje. En otoño llaman a la puerta. Es el valle, entero, con sus niños a cuestas.
          - read:
              en: >-
                You search the faces for the one that you love: “{envoy-valley}.” There, near
                the back. Thinner.
              es: >-
                Buscas entre las caras la que tú quieres: «{envoy-valley}». Ahí está, casi al
                final. En los huesos.
            when: envoy-valley
          - en: You lift the bar. You have been baking since August.
            es: Levantas la tranca. Llevas todo el verano horneando.
          - *carved
          - *children-wake
          - *aud-lives
          - *drum
        answers:
          - en: What we do not pay, another stranger will
            es: Lo que no pagamos nosotros lo paga otro extraño
          - en: Only our share. The rest is everyone's
            es: Solo nuestra parte. El resto es de todos
      - id: end-guests
        name: {en: Highfold knocks, es: Majada Alta llama a la puerta}
        advice: {en: They leave the village to her, es: Le dejan el pueblo}
        art: {motif: road, mood: dusk}
        read:
          - en: >-
              You go down in a long line, carrying the fire in a pot and the smallest on your
              backs. At the first farm you realise that none of you knows how this is done. You
              have only ever been on the other side. You take off your hat, and knock.
            es: >-
              Bajan en una larga fila, con el fuego en una olla y los más pequeños a cuestas.
              En la primera granja descubres que nadie sabe cómo se hace esto. Siempre estuvieron
              del otro lado. Te quitas el gorro y llamas.
          - en: >-
              The farmer stares. “Highfold? You took my father in, the year of the wolves.” It
              is the same at every door. Nine hundred years of soup are paid back in one night.
              And high on the pass a lamp is burning, where Winter keeps house, and turns nobody
              away.
            es: >-
              La granjera se queda mirando. «¿De Majada Alta? Ustedes acogieron a mi padre, el
              año de los lobos». Pasa lo mismo en cada puerta. Novecientos años de sopa se devuelven
              en una noche. Y en lo alto del paso arde una lámpara: Doña Invierno tiene casa,
              y no rechaza a nadie.
          - read:
              en: >-
                You have brought one thing for your hosts, the one that you kept back: “{granary-kept}.”
              es: >-
                Traes un solo regalo para tus anfitriones, aquello que te guardaste: «{granary-kept}».
            when: granary-kept
          - *children-wake
          - *aud-lives
          - *socks
          - *drum
        answers:
          - en: Everything, for we shall be strangers too
            es: Todo, porque también seremos extraños
          - en: The house, perhaps, but not our lives
            es: La casa, tal vez, pero no la vida
      - id: end-sleep
        name: {en: The long sleep, es: El largo sueño}
        advice: {en: They let her stay, es: La dejan quedarse}
        art: {motif: snowed-village, mood: night, weather: snow}
        read:
          - read: *she-stays
            unless: moot-stays
          - en: >-
              She tucks in every one of you. Then she sits for a hundred years among people who
              trusted her, until one day she finds that she has had enough. You wake to dripping
              eaves. The porridge is made, the pots are washed, and there is a note: “Thank you for
              having me.”
            es: >-
              Los arropa a todos, uno por uno. Luego pasa cien años sentada entre gente que confió
              en ella, hasta que un día nota que ya tuvo bastante. Despiertas con el goteo de los
              aleros. Las gachas están hechas, todo está fregado, y hay una nota: «Gracias por
              recibirme».
          - en: >-
              Pia is still seven, and her cough is gone. Outside the gate are the marks of all
              the travellers who knocked, in a hundred years, and had no answer.
            es: >-
              Pia sigue teniendo siete años, y ya no tose. Fuera del portón están las marcas de
              todos los viajeros que llamaron, en cien años, sin que nadie abriera.
          - read:
              en: 'Down in the valley, you look for a name on a stone: “{envoy-valley}.”'
              es: 'Abajo, en el valle, buscas un nombre en una lápida: «{envoy-valley}».'
            when: envoy-valley
          - read:
              en: Spring is sitting on the step with her arms folded. “A little longer, you said.”
              es: Primavera está sentada en el escalón, cruzada de brazos. «Un poco más, dijiste».
            when: Spring is waiting
          - *linnet
          - *thirty
        answers:
          - {en: 'Time, as much as they need', es: 'Tiempo, todo el que necesite'}
          - en: If one stranger gets everything, the next gets nothing
            es: Si un extraño se lleva todo, al siguiente no le queda nada
      - id: end-chain
        name: {en: The silver chain, es: La cadena de plata}
        advice:
          en: They keep her, for the valley's grain
          es: La retienen, a cambio del grano del valle
        art: {motif: snowed-village, mood: frost}
        read:
          - en: >-
              The mules come every month. Highfold grows fat, in furs, and no baby in the valley
              ever dies of cold again. It is a great good, and you tell yourself so daily. Winter
              never complains. She has only stopped saying how kind you all are.
            es: >-
              Las mulas llegan cada mes. Majada Alta engorda entre pieles, y en el valle ningún
              bebé vuelve a morir de frío. Es un gran bien, y te lo repites a diario. Doña Invierno
              no se queja nunca. Solo ha dejado de decir lo amables que son todos.
          - en: >-
              Pia grows up without ever seeing grass again. On her twentieth birthday she asks
              you, carelessly, where the smith keeps his files. You find that you have told her.
            es: >-
              Pia crece sin volver a ver la hierba. El día que cumple veinte años te pregunta,
              como si nada, dónde guarda las limas el herrero. Descubres que ya se lo dijiste.
          - *carved
          - *children-wake
          - *linnet
          - *thirty
          - *aud-lives
          - *drum
        answers:
          - en: The freedom to go, and we did not pay it
            es: La libertad de irse, y no se la dimos
          - en: Less than we owe to ten thousand others
            es: Menos de lo que les debemos a otros diez mil
    interlude:
      chorus:
        - id: winter-burned
          advice:
            en: This Scenario's own rule. Whatever the Chorus names is gone for good.
            es: >-
              La regla propia de este Escenario. Lo que nombre el Coro desaparece para siempre.
          read:
            en: >-
              The snow goes on falling. Chorus, what has Highfold burned or eaten, to last this
              long?
            es: >-
              Sigue nevando. Coro, ¿qué quemó o se comió Majada Alta para aguantar hasta ahora?
          examples:
            - en: The fiddles, and the floor that we danced on
              es: Los violines, y el piso donde bailábamos
            - {en: The seed potatoes, es: Las papas de siembra}
            - {en: Every book but one, es: Todos los libros menos uno}
    afterwards:
      moments:
        - id: winter-after
          advice: {en: Before the last scenes, es: Antes de las últimas escenas}
          read:
            en: >-
              Travellers still cross the pass. At the top is a stone that is cold on the hottest
              day, and if they ask about it, this is what they are told.
            es: >-
              Los viajeros siguen cruzando el paso. En la cima hay una piedra que está fría hasta
              en el día más caluroso y, si preguntan por ella, esto es lo que les cuentan.
