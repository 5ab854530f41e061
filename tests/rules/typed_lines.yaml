# Lines typed in play, with the move of Legend of the Elements and the Ability of Leyenda that each
# calls for. A dash means that none should be marked. Model-written and model-labelled.
# They were written after the lists in `lookup/deeds/`, which are not tuned to them.
en:
  observe-carefully practice:
    - I search the ferryman's hut for the ledger
    - I crouch down and study the footprints in the mud
    - Before we go in, I want to look around for another exit
    - I squint at the seal. Is it a forgery?
    - I keep watch on the bridge all night
    - I go over the cargo crate by crate
    - I listen at the shutters
  move-with-intention practice:
    - I creep along the riverbank, keeping to the reeds
    - I'm going to climb the bell tower
    - "*leaps onto the moving barge*"
    - We run for the trees!
    - I edge along the ledge to the next window
    - I duck behind the barrels so they don't see me
    - Suyin slips past the sentry
    - ok I'll swim out to the wreck
  speak-honorably consensus:
    - I try to convince the abbot that we came in peace
    - I bow and ask the widow for a night's shelter
    - I haggle with him over the fare
    - I tell her the whole truth and hope she'll join us
    - '"We only want the water back." I plead with the council.'
    - I talk the boy out of running away
    - I offer the clerk my ring in exchange for the key
  commit-open-violence violence:
    - I draw my sabre and attack the nearest one
    - I kick the table into his knees
    - I throw my knife at the archer
    - Enough. I punch him in the mouth.
    - I go for his throat
    - I bring the oar down on her head
    - I shoot the one holding the torch
  stand-fast practice:
    - I dodge out of the way of the cart
    - I cling to the mast as the wave hits
    - I plant my feet and refuse to budge
    - I try to resist the fumes
  act-dishonorably violence:
    - I threaten to burn his warehouse
    - I grab his collar and tell him to talk or else
  meditate practice:
    - I sit under the willow and meditate on the riddle
  "- ritual":
    - I summon the spirit of the well
    - I try to get the old pump working again
    - I cast a ward over the door
  "help -":
    - I help Daro haul the gate open
  "- -":
    - Good evening, captain
    - lol brb
    - I think we should wait until morning
    - Look, I never wanted any of this
    - That was quite a fight
    - I sit down and order some noodles
    - Who attacked the village?
    - I won't fight you, brother
    - sorry, my cat jumped on the keyboard
    - I nod.
    - Help yourself to the rice
    - My father used to climb these cliffs
    - I ask her what her name is
    - I hope nobody is watching us
    - I'll be back in five minutes
    - Watch your tongue, boy
    - I smile and shake his hand
    - We need a plan
    - I watch the rain for a while and say nothing
    - whose turn is it
es:
  observe-carefully practice:
    - Registro la cabaña del barquero
    - me agacho y estudio las huellas del barro
    - Antes de entrar, quiero buscar otra salida
    - entorno los ojos ante el sello, ¿es falso?
    - vigilo el puente toda la noche
    - repaso la carga caja por caja
    - pego la oreja a la puerta
  move-with-intention practice:
    - me escabullo entre los juncos
    - Voy a escalar el campanario
    - "*salto a la barcaza en marcha*"
    - ¡Corremos hacia los árboles!
    - avanzo por la cornisa hasta la otra ventana
    - me escondo detrás de los barriles
    - Suyin se cuela por detrás del centinela
    - vale, nado hasta el naufragio
  speak-honorably consensus:
    - intento convencer al abad de que venimos en paz
    - hago una reverencia y le pido cobijo a la viuda
    - regateo el precio del pasaje
    - le cuento toda la verdad para que se una a nosotros
    - «Solo queremos el agua». Le suplico al consejo.
    - trato de disuadir al chico
    - le ofrezco mi anillo a cambio de la llave
  commit-open-violence violence:
    - desenvaino el sable y ataco al más cercano
    - le doy una patada en la rodilla
    - le lanzo el cuchillo al arquero
    - Basta. Le pego en la boca.
    - voy a por su garganta
    - le parto el remo en la cabeza
    - disparo al de la antorcha
  stand-fast practice:
    - esquivo el carro
    - me aferro al mástil cuando llega la ola
    - planto los pies y no cedo
    - intento resistir los vapores
  act-dishonorably violence:
    - lo amenazo con quemarle el almacén
    - lo agarro del cuello y lo obligo a hablar
  meditate practice:
    - me siento bajo el sauce y medito sobre el acertijo
  "- ritual":
    - invoco al espíritu del pozo
    - intento que la vieja bomba vuelva a funcionar
    - lanzo un conjuro de protección sobre la puerta
  "help -":
    - ayudo a Daro a abrir el portón
  "- -":
    - Buenas noches, capitán
    - jaja ahora vuelvo
    - creo que deberíamos esperar a mañana
    - Mira, yo nunca quise esto
    - Menuda pelea
    - me siento y pido unos fideos
    - ¿Quién atacó la aldea?
    - No voy a luchar contigo, hermano
    - perdón, el gato saltó al teclado
    - Asiento.
    - Sírvete arroz
    - Mi padre escalaba estos acantilados
    - le pregunto cómo se llama
    - espero que nadie nos esté vigilando
    - vuelvo en cinco minutos
    - Cuida esa lengua, muchacho
    - sonrío y le doy la mano
    - Necesitamos un plan
    - miro la lluvia un rato sin decir nada
    - a quién le toca
