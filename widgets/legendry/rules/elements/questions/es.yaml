# What players ask of each entry, and the actions that call for it.
# Model-translated and model-written. After a change, run `legendry index`.

making-moves:
  asks:
    - cómo se tira
    - qué dados se usan
    - cómo funcionan las tiradas
    - qué sumo a mi tirada
    - cuándo tengo que tirar
    - hace falta tirar para esto
    - qué activa un movimiento
    - qué dificultad pongo
    - cómo decido lo difícil que es una tirada
    - hay un número objetivo
    - cuánto necesito sacar para lograrlo
    - puede el MC hacer una tirada más fácil o más difícil
    - qué es un movimiento
    - cómo hago una acción
    - cuántos dados lanzo
    - explícame las reglas básicas
    - cómo se lee el resultado de los dados
    - y si ningún movimiento encaja con lo que hago
    - cómo miento o engaño a alguien
    - qué tiro para mentir
    - hay un movimiento para las mentiras
    - puedo engañar a un PNJ
    - le miento al guardia
    - me tiro un farol para entrar
    - hay tirada de engaño
    - cuándo pido una tirada como máster
    - hay modificadores por tareas difíciles
    - qué movimiento uso
    - cómo se juega
    - qué resultados puede dar una tirada
    - se usa un d20
    - qué número tengo que superar
    - cómo se resuelve una prueba
    - digo el movimiento o solo lo describo
    - qué tan difícil debería ser esto
    - hay clase de dificultad
    - cómo van las pruebas de habilidad
    - las tareas difíciles piden una tirada más alta
    - nunca he jugado, cómo van los dados
    - son dos dados de seis caras
    - qué cuenta como éxito
    - qué significan los resultados
    - cómo sé si lo consigo
    - tiro cada vez que hago algo
    - cómo funcionan los movimientos
    - cómo le subo la dificultad a algo
    - cuál es la mecánica principal
    - cómo intento algo arriesgado
    - hacen falta dados especiales
    - contra qué número tiro
    - cómo funciona el sistema
    - qué probabilidad tengo de lograrlo
    - le sumo algo a los dos dados
    - cuándo cuenta algo como movimiento
    - cómo se resuelven las acciones
    - hay ventaja o desventaja
    - y si la tarea es fácil
    - cómo son las tiradas comparadas con D&D
    - pongo un negativo si algo es muy difícil
    - hay penalizador por una acción difícil
    - qué tan complicado debe ser esto
    - cómo son las tiradas
    - es mi primera vez con este juego, cuando quiero hacer algo qué dados agarro y qué les sumo
    - ya tiré los dos dados de seis, ahora cómo sé si me fue bien o mal con ese total
    - soy el máster y un jugador intenta algo dificilísimo, le subo el número o son siempre los mismos rangos
    - tengo que anunciar el nombre del movimiento o alcanza con describir lo que hace mi personaje
    - alguien me recuerda la mecánica básica, eran 2d6 más la característica y cuáles eran los tramos

miss:
  asks:
    - qué pasa si fallo una tirada
    - qué pasa con 6 o menos
    - saqué un 6
    - me salió un 4, y ahora qué
    - he sacado un 3
    - mi total es 5
    - tiré muy bajo
    - qué hace el MC cuando fallo
    - gano algo por fallar
    - qué sale mal cuando fracaso
    - qué tan grave es un fallo
    - quién decide qué ocurre si fallo
    - un jugador falló, qué hago como máster
    - me fue mal en la tirada
    - tiene algo bueno una mala tirada
    - y si no llego a 7
    - consecuencias de fallar
    - saqué un 2
    - me salió un 5
    - con el modificador me da 6
    - fallé, y ahora qué
    - qué significa un fallo
    - dan experiencia por fallar
    - gano Chi al fallar
    - fallar siempre es malo
    - qué pasa si tiro mal
    - mi tirada fue un fracaso
    - qué pasa si fallo el ataque
    - un 6 es fallo
    - qué puede hacer el máster cuando fallo
    - la tirada salió mal, qué me pasa
    - qué movimientos duros hace el MC
    - hay consuelo por fallar
    - me salió un 4 en total, qué me pasa ahora y me llevo algo de consuelo
    - la regué con los dados y no llegué ni a siete, quién cuenta lo que sale mal
    - saqué un 5 con todo sumado, simplemente no pasa nada o el máster me complica la vida
    - un jugador acaba de fallar la tirada, qué me toca hacer como MC y qué recibe él
    - vaya tirada de pena, un 3, al menos gano algo por fracasar
    - los dados me traicionaron y el total fue bajísimo, el narrador puede hacerme lo que se le antoje

partial:
  asks:
    - qué pasa con un 7 a 9
    - saqué un 7
    - me salió un 8
    - mi total es 9
    - qué significa un éxito parcial
    - un 7 es éxito
    - qué es un resultado intermedio
    - con un 8 lo consigo
    - cuál es el precio de un resultado mixto
    - lo logré solo a medias
    - qué es un éxito con pega
    - entre siete y nueve
    - alcanza con un 9
    - los dados dieron 8
    - me quedó 7 en total
    - saqué un 9, y ahora qué
    - qué es un éxito a medias
    - qué significa el resultado del medio
    - lo consigo por la mitad
    - qué pasa si lo logro por los pelos
    - por qué hay un inconveniente si lo logro
    - qué complicación trae un 7 a 9
    - lo conseguí pero con condiciones
    - qué significa éxito con costo
    - me quedó un 8 con el atributo, eso quiere decir que lo logré o que no
    - saqué justo 7, me sale bien pero con alguna pega o cómo va
    - con un 9 consigo todo lo que quería o solo una parte
    - qué onda con el resultado de en medio, siempre hay que pagar un precio
    - quedé entre siete y nueve, o sea que lo consigo a medias, y dónde miro qué me cuesta

full:
  asks:
    - qué pasa con 10 o más
    - saqué un 10
    - me salió un 11
    - mi total es 12
    - cuál es el mejor resultado posible
    - qué me da un éxito completo
    - tiré muy alto
    - cuánto necesito para lograrlo sin costo
    - saqué 13, más de diez
    - qué es un éxito limpio
    - me salió perfecta la tirada
    - los dados dieron 10
    - me quedó 11 en total
    - saqué un 12, y ahora qué
    - qué es un éxito rotundo
    - qué significa el resultado más alto
    - qué pasa si tiro muy bien
    - me dio 11 en total, sale todo perfecto o igual hay alguna pega
    - llegué a diez justo, ya es el mejor resultado posible
    - saqué un 13 con los bonos, me llevo algo extra por pasarme tanto
    - qué obtengo con un éxito completo, de los de tirada alta
    - me fue de maravilla con los dados, un doce, el máster todavía puede ponerme peros

stats:
  asks:
    - cuáles son los atributos
    - qué significan los cinco atributos
    - qué atributo sumo
    - qué son los números de mi ficha
    - qué características tiene un personaje
    - qué atributo va con cada movimiento
    - hay habilidades
    - qué atributo uso para esto
    - lista de atributos
    - para qué sirve cada característica
    - puedo tirar con otro atributo
    - siempre se suma un atributo
    - qué significan Natural, Ardiente, Firme, Agudo y Fluido
    - cómo funcionan los atributos
    - cuáles son mis estadísticas
    - cuántos atributos hay
    - cuáles son mis modificadores
    - en mi hoja hay cinco números con nombres raros, qué representa cada uno
    - no veo fuerza ni destreza ni carisma en la ficha, cuáles son las características acá
    - nunca me acuerdo de qué atributo va con cada movimiento, hay una lista
    - todos los movimientos suman una estadística o hay algunos que van sin nada
    - estoy mirando la planilla y no entiendo qué quieren decir Natural, Ardiente, Firme, Agudo y Fluido

natural:
  asks:
    - para qué sirve Natural
    - qué hace el atributo Natural
    - qué movimientos usan Natural
    - qué atributo sirve para hablar con la gente
    - qué atributo es el carisma
    - cuándo tiro con Natural
    - qué atributo me hace simpático o espiritual
    - qué atributo va para persuadir
    - con qué atributo medito
    - tengo Natural alto, en qué tiradas me va a servir
    - quiero un personaje empático y sereno que se lleve bien con la gente, qué atributo le subo
    - qué característica se suma para hablar con honor o para meditar
    - qué dice de mi personaje que tenga mucho Natural, es algo de plantas y animales
    - si ando flojo de Natural qué movimientos se me van a dar peor

hot:
  asks:
    - para qué sirve Ardiente
    - qué significa el atributo Ardiente
    - qué movimientos usan Ardiente
    - qué atributo sirve para pelear
    - con qué atributo ataco
    - cuándo tiro con Ardiente
    - qué atributo me hace fuerte y feroz
    - qué atributo va para intimidar
    - qué atributo es la fuerza
    - tengo +2 en Ardiente, eso tiene que ver con el fuego o para qué se tira
    - quiero un personaje agresivo y apasionado que pegue fuerte, qué atributo me conviene
    - qué característica se suma para pelear o para amenazar
    - qué dice de alguien que sea muy Ardiente, es el mal genio o el atractivo
    - si ando flojo de Ardiente qué movimientos se me van a dar peor

solid:
  asks:
    - para qué sirve Firme
    - qué hace el atributo Firme
    - qué movimientos usan Firme
    - qué atributo sirve para defenderse
    - qué atributo me hace resistente
    - cuándo tiro con Firme
    - qué atributo va para esquivar y resistir
    - qué atributo es la constitución
    - me quedó Firme en negativo, en qué tiradas lo voy a sufrir
    - quiero un personaje duro que aguante lo que le echen, qué atributo le pongo alto
    - qué característica mide la voluntad y el temple bajo presión
    - qué dice de alguien que sea muy Firme, es como la constitución
    - cuando me piden Mantenerme firme qué número de la hoja le agrego

keen:
  asks:
    - para qué sirve Agudo
    - qué hace el atributo Agudo
    - qué movimientos usan Agudo
    - qué atributo sirve para notar cosas
    - qué atributo me hace inteligente
    - cuándo tiro con Agudo
    - qué atributo va para percibir y buscar
    - qué atributo es la inteligencia
    - mi mejor número es Agudo, cuándo lo voy a sumar
    - quiero un personaje listo y observador, qué atributo le subo
    - cuál es la característica de la inteligencia y la percepción
    - qué dice de alguien que sea muy Agudo, es astucia o buena vista
    - cuando observo con atención qué número de la hoja le agrego

fluid:
  asks:
    - para qué sirve Fluido
    - qué hace el atributo Fluido
    - qué movimientos usan Fluido
    - qué atributo sirve para ser rápido
    - qué atributo me hace ágil
    - cuándo tiro con Fluido
    - qué atributo va para el sigilo
    - con qué atributo trepo y corro
    - qué atributo es la destreza
    - le puse lo más alto a Fluido, con qué movimiento se usa
    - quiero un personaje ágil y acrobático, qué atributo me conviene
    - cuál es la característica que equivale a destreza o reflejos
    - qué dice de alguien que sea muy Fluido, tiene que ver con el agua
    - cuando me muevo con intención qué número de la hoja le agrego

what-counts-as-a-miss:
  asks:
    - hay críticos
    - un doble uno es pifia
    - saqué dos unos
    - saqué dos seises, hay algo extra
    - los dobles hacen algo especial
    - existe el fallo crítico
    - el 6 se mira antes o después de sumar el atributo
    - los dados dan 5 pero con el bono llego a 7, es fallo
    - elijo una opción aunque falle
    - importa un 12 natural
    - los modificadores cuentan para el nivel
    - los dos dados salieron iguales
    - un 2 natural es fallo automático
    - puedo hacer un crítico
    - qué pasa con doble 1
    - saqué doble 6
    - se puede pifiar
    - hay algo peor que un fallo
    - sacar dos 1 es peor
    - un 12 es mejor que un 10
    - hay críticos o pifias
    - los dados marcan 5 pero con mi atributo llego a 7, sigue siendo fallo
    - me salieron dos unos, es pifia o pasa algo peor de lo normal
    - saqué doble seis, hay golpe crítico o algún premio especial
    - tenía un 6 y con el +2 de mi compañero queda en 8, cuenta el dado natural o el total
    - fallé la tirada, igual puedo escoger alguna opción de la lista del movimiento

bonuses-stack:
  asks:
    - los bonos se suman entre sí
    - puedo usar dos bonos en la misma tirada
    - hay límite para el total
    - puedo juntar la Ayuda y mi +1
    - hasta cuánto puede llegar un bono
    - una tirada puede pasar de 12
    - se acumulan todos mis modificadores
    - hay un máximo de bonificadores
    - tengo varios bonos, se aplican todos
    - puedo tener más de un bono
    - cuál es el total más alto posible
    - traigo un +1 de antes y además me dan +2 por ayuda, se suman los dos o solo el mayor
    - con todos los modificadores me voy a +6, hay algún tope
    - mi movimiento de libreto me da un bono y ya tenía otro, puedo aplicar ambos en la misma tirada
    - tengo dos ventajas que vienen de sitios diferentes, se pisan o van las dos
    - entre el atributo, la ayuda y el bono pendiente junto un montón, vale todo a la vez

no-turns:
  asks:
    - a quién le toca
    - quién actúa primero en una pelea
    - hay iniciativa
    - cómo va el orden de turnos
    - el MC tira dados
    - los enemigos tiran para atacar
    - cuántas acciones tengo por ronda
    - puedo actuar dos veces seguidas
    - los PNJ hacen movimientos
    - cómo atacan los malos
    - quién sigue ahora
    - qué tira el máster por los monstruos
    - en qué orden jugamos
    - qué hace el MC
    - tengo que esperar mi turno
    - el director de juego necesita dados
    - quién empieza el combate
    - quién ataca primero
    - vamos por turnos
    - cómo actúan los enemigos
    - el narrador tira alguna vez
    - se tira iniciativa
    - cuándo me toca
    - los monstruos tiran
    - cómo nos hieren los PNJ si nunca tiran
    - podemos actuar todos a la vez
    - qué es el MC
    - quién va antes, nosotros o ellos
    - qué tira el director de juego
    - cómo se organiza un combate
    - los enemigos tienen turno
    - en qué momento atacan los enemigos
    - cuándo actúan los villanos
    - el enemigo ataca después de cada movimiento
    - quién abre la pelea
    - cómo van las rondas
    - empezó la pelea y todos hablan a la vez, a quién le toca primero
    - soy el máster y el villano ataca, tiro dados por él o no tiro nunca
    - acabo de actuar, tengo que esperar a que jueguen los demás para hacer otra cosa
    - cuántas acciones tengo por ronda en un combate, se tira iniciativa
    - cuándo les toca a los enemigos y con qué tiran ellos

stat-range:
  asks:
    - cuál es el máximo de un atributo
    - un atributo puede ser +4
    - puedo tener un atributo negativo
    - qué tan bajo puede ser un atributo
    - hay tope para las características
    - puedo subir un atributo más allá de +3
    - por qué la ficha me avisa de un atributo
    - cuál es el límite de los atributos
    - hasta cuánto puede llegar un atributo
    - hasta dónde puedo subir una característica
    - ya tengo +3 en un atributo y quiero subirlo otra vez, puedo llegar a +4
    - la ficha me marca un aviso en una característica, me pasé del máximo permitido
    - hasta cuánto puede bajar un atributo, se vale tener -4
    - es legal que una estadística pase de tres o la aplicación me lo va a impedir
    - cuál se considera un valor normal, bueno o malo en un atributo

observe-carefully:
  asks:
    - cómo me doy cuenta de las cosas
    - qué tiro para buscar
    - cómo sé si alguien miente
    - qué preguntas le puedo hacer al MC
    - cómo consigo información
    - hay tirada de percepción
    - cómo investigo
    - cómo encuentro el punto débil de un enemigo
    - cómo busco pistas
    - puedo saber si es una trampa
    - cómo leo las intenciones de alguien
    - cómo descubro qué planea el enemigo
    - nos oculta algo
    - puedo saber qué quiere en realidad
    - cómo detecto una emboscada
    - qué puedo preguntar al observar
    - cómo encuentro una puerta secreta
    - me está diciendo la verdad
    - cómo me entero de más sobre un lugar o una persona
    - entro en la sala y quiero ver si hay algo raro o una emboscada, qué tiro
    - sospecho que el tipo nos está mintiendo, puedo leerle la cara para saber qué oculta
    - saqué 10 observando, cuántas preguntas le hago al máster y cuáles son
    - me quedo estudiando al enemigo para encontrarle un punto débil antes de pelear
    - con un 8 al examinar la situación cuántas preguntas me tocan
    - quiero averiguar quién manda de verdad en este lugar
  actions:
    - miro alrededor de la habitación
    - estudio al guardia buscando una debilidad
    - registro el escritorio en busca de pistas
    - vigilo a la multitud
    - quiero evaluar a mi rival
    - reviso el pasillo por si hay trampas
    - escucho detrás de la puerta
    - examino las huellas en el barro
    - intento averiguar si me está mintiendo
    - monto guardia en el campamento
    - me adelanto a explorar
    - quiero descubrir quién manda aquí
    - inspecciono el cadáver
    - espío la reunión
    - echo un vistazo
    - algo no me cuadra y me fijo mejor
    - le leo la cara para ver qué esconde
    - trato de encontrar una salida
    - quiero ver qué traman
    - sigo el rastro
    - busco algo sospechoso
    - me asomo por la ventana
    - compruebo si nos siguen
    - escucho su conversación
    - rebusco entre sus cosas
    - observo la escena antes de entrar
    - quiero saber qué pasa de verdad
    - busco un hueco en su defensa
    - compruebo si la comida está envenenada
    - quiero ver si va de farol
    - olfateo el aire
    - intento reconocer el sello de la carta
    - cuento a los enemigos y veo dónde están
    - tanteo su estado de ánimo
    - recorro las ruinas por si hay algo útil
    - lo miro de arriba abajo
    - intento enterarme de quién lo hizo
    - presto atención a los detalles
    - presiento una emboscada
    - leo el ambiente
    - no le quito ojo a la puerta
    - busco huellas, pisadas o señales
    - me fijo si alguien nos viene siguiendo
    - calo a la vieja
    - miro el mapa con detenimiento

move-with-intention:
  asks:
    - cómo voy con sigilo
    - qué tiro para trepar o saltar
    - cómo consigo una mejor posición
    - cómo huyo
    - cómo funciona una persecución
    - cómo saco ventaja sin atacar
    - cómo le pongo una Etiqueta al lugar
    - hay tirada de sigilo
    - cómo preparo una emboscada
    - cómo gano +1 para mi próximo movimiento
    - cómo cambio el terreno
    - cómo me muevo en un combate
    - cómo paso sin que me vean
    - puedo ganarle la posición a un enemigo
    - cómo hago una acrobacia
    - cómo me retiro de una batalla
    - cómo robo algo
    - quiero rodear al enemigo y subirme al tejado para tener ventaja, qué movimiento es
    - saqué 10 maniobrando, cuántas opciones elijo y cuáles hay
    - quiero flanquearlo y quedar bien ubicado antes de que ataque
    - uso mi moldeo para cambiar el terreno y levantar un muro entre nosotros, qué tiro
    - con un 8 al reposicionarme puedo quitarme de en medio del ataque o llevarme un +1
  actions:
    - paso a escondidas junto a los guardias
    - trepo el muro
    - salto al otro lado
    - lo rodeo para ponerme a su espalda
    - me escondo en las sombras
    - corro hacia la salida
    - me columpio con la cuerda hasta la cubierta
    - quiero subir a un sitio alto
    - le hago una zancadilla
    - persigo al ladrón por el mercado
    - me pongo a cubierto
    - me escabullo sin ser visto
    - vuelco las cajas para cortar el paso
    - flanqueo al arquero
    - quiero desequilibrarlo
    - me cuelo en el palacio
    - intento escapar de los soldados
    - cruzo el río nadando
    - lo distraigo y me pongo detrás
    - congelo el suelo para que resbale
    - la sigo sin que se dé cuenta
    - me alejo de su alcance
    - lo desarmo con una finta
    - le robo la bolsa
    - llego por detrás sin que lo noten
    - salto al tejado
    - me acerco al campamento sin hacer ruido
    - me deslizo bajo la reja
    - entro de noche en la casa
    - lo atraigo hacia el hielo fino
    - vuelo con el viento sobre la muralla
    - levanto un muro de tierra para aislarlos
    - retrocedo hasta la puerta
    - despisto a mis perseguidores por los callejones
    - le echo arena a los ojos
    - subo por el acantilado
    - me zafo de las cuerdas
    - me meto por la ventana
    - me escurro entre sus piernas
    - me mezclo con la multitud
    - agarro el pergamino y salgo corriendo
    - corto la soga para que caiga la lámpara
    - me coloco en la torre
    - les tiendo una trampa
    - levanto una nube de polvo para taparnos
    - los rodeo por el flanco
    - acorto la distancia
    - lo acorralo en un rincón
    - me suelto de su agarre
    - creo una distracción
    - salimos por atrás antes de que lleguen
    - brinco de un carro a otro
    - salgo pitando

speak-honorably:
  asks:
    - cómo persuado a un PNJ
    - qué tiro para convencer a alguien
    - cómo salgo de esta hablando
    - puedo negociar con el enemigo
    - cómo logro que un PNJ haga lo que quiero
    - cómo pido un favor
    - hay tirada de diplomacia
    - cómo hago un trato
    - cómo me gano a alguien
    - puedo arreglarlo sin pelear
    - cómo consigo que alguien nos ayude
    - cómo hablo con un PNJ
    - cómo consigo un aliado
    - puedo disuadir al enemigo de pelear
    - cómo van las tiradas sociales
    - quiero convencer de buena fe al guardia de que nos deje pasar, qué tiro
    - le digo la verdad a la gobernadora y le pido su apoyo, qué movimiento es ese
    - saqué un 8 persuadiendo a un PNJ, acepta o me pone alguna condición
    - platico con el comerciante para que nos preste su barca, sin engaños ni amenazas
    - tengo que decir qué le pido al personaje del máster antes de tirar para convencerlo
    - saqué 10 pidiéndole un favor al posadero, me lo hace gratis o tengo que comprometerme a algo
  actions:
    - le pido al guardia que nos deje entrar
    - intento convencer al capitán
    - le suplico clemencia al juez
    - regateo con el comerciante
    - razono con el jefe de los bandidos
    - quiero hacerlo entrar en razón
    - doy un discurso a los aldeanos
    - le ofrezco un trato justo
    - le ruego refugio a la anciana
    - apelo a su sentido del deber
    - trato de calmar a la turba
    - le pido ayuda a la reina
    - quiero que el posadero nos dé una habitación
    - me disculpo y pido perdón
    - le cuento la verdad para que confíe en nosotros
    - intento hacerme amigo del forastero
    - propongo una tregua
    - coqueteo con la noble
    - hablo con ella para que se nos una
    - quiero que el barquero nos lleve gratis
    - quiero poner al consejo de nuestra parte
    - solicito una audiencia con cortesía
    - le explico que venimos en son de paz
    - le ofrezco dinero para que mire a otro lado
    - pido una rebaja
    - convenzo a los soldados de que nos suelten
    - se lo pido por las buenas
    - me gano a la anfitriona
    - le ruego que perdone al prisionero
    - apelo a la conciencia del abad
    - le pido que nos preste su caballo
    - intento que cambie de opinión
    - expongo mi caso ante el magistrado
    - ofrezco mis servicios a cambio de su libertad
    - elogio a la dama para que nos invite
    - intento apaciguar la disputa
    - pido permiso para entrar
    - animo a los granjeros a unirse a nosotros
    - le como la oreja al guardia para pasar
    - sugiero una alianza
    - consuelo al niño asustado

speak-honorably-to-a-pc:
  asks:
    - cómo persuado a otro jugador
    - puedo convencer al personaje de otro jugador
    - qué tiro para convencer a un compañero
    - cómo logro que alguien del grupo me haga caso
    - la persuasión funciona con personajes jugadores
    - qué atributo uso para convencer a un PJ
    - puedo tirar para que mi amigo cambie de idea
    - cómo se resuelve una discusión entre dos héroes
    - quiero convencer a mi compañera de que no se vaya
    - qué gano si cedo ante otro jugador
    - el Respeto ayuda a persuadir a otro jugador
    - puedo hacer que el otro jugador me dé la razón
    - el personaje de mi amigo no me escucha
    - cómo me gano a otro héroe del grupo
    - puedo usar Hablar con honor con un PJ
    - cómo hago que otro héroe se sume a mi plan
    - cómo logro que los demás sigan mi idea
    - le pido a mi compañero que me lo entregue
    - quiero convencer al personaje de mi amiga de que venga con nosotros, se tira igual que con un PNJ
    - intento persuadir a otro jugador que me respeta, qué le sumo a los dados
    - saqué 10 hablándole a un compañero del grupo, qué opciones tengo para presionarlo
    - qué puedo ofrecerle a otro PJ para que acepte mi plan, gana Chi si da su palabra
    - le pido de corazón a la protagonista de otra jugadora que no se vaya, con un 8 qué consigo

meditate:
  asks:
    - cómo recuerdo algo
    - qué tiro para saber cosas
    - puedo inventar un dato sobre el mundo
    - mi personaje sabe algo de esto
    - cómo consigo una pista del MC
    - hay tirada de conocimiento
    - puedo añadir un detalle a la historia
    - cómo funciona la meditación
    - cómo tengo una visión
    - puedo declarar que algo es verdad
    - puedo inventar algo de la ambientación
    - cómo tengo una revelación sobre el problema
    - qué gano con pensar
    - puedo establecer un hecho
    - cómo consulto a los espíritus
    - me siento junto al río a pensar con calma sobre lo ocurrido, eso es un movimiento
    - saqué 10 meditando, de verdad puedo inventarme un dato y queda como cierto
    - con un 8 al reflexionar quién dice el hecho, el máster o yo
    - quiero hacer memoria de lo que sé sobre este templo, hay tirada de conocimiento
    - puedo meditar en plena pelea o necesito un rato tranquilo sin que me interrumpan
  actions:
    - me siento en silencio a pensarlo
    - medito sobre el problema
    - intento recordar lo que me enseñó mi maestro
    - reflexiono sobre lo ocurrido
    - rezo en el santuario pidiendo guía
    - paso la noche contemplando el acertijo
    - cierro los ojos y despejo la mente
    - quiero hacer memoria de las viejas leyendas
    - busco la sabiduría de los espíritus
    - me tomo un rato a solas para pensar
    - repaso las pistas con calma junto al fuego
    - me concentro en mi respiración
    - pienso a fondo qué significaba el sueño
    - me siento junto al río a reflexionar
    - intento entenderlo todo en silencio
    - comulgo con mis ancestros
    - busco en mi memoria
    - entro en trance

act-dishonorably:
  asks:
    - cómo intimido a alguien
    - qué tiro para amenazar
    - cómo asusto a un PNJ para que hable
    - puedo chantajear a alguien
    - cómo interrogo a un prisionero
    - cómo obligo a alguien a obedecerme
    - qué pasa si no cede a mi amenaza
    - cómo hago que se rindan
    - puedo ahuyentarlos
    - cómo le saco información a un cautivo
    - cómo presiono a alguien
    - puedo jugar sucio
    - cómo funcionan las amenazas
    - lo agarro del cuello y le digo que hable o le rompo el brazo, qué tiro
    - quiero apretar al tendero para que afloje la plata metiéndole miedo
    - saqué un 8 intimidando, qué puede hacer el otro además de ceder
    - con un 10 en la amenaza está obligado a hacer lo que digo o puede aguantarse las consecuencias
    - le pongo el cuchillo delante sin llegar a herirlo para que nos entregue la llave
  actions:
    - amenazo al guardia
    - le pongo un cuchillo en el cuello
    - le digo que se aparte o se va a enterar
    - le meto miedo al escribano para que me dé la llave
    - chantajeo al gobernador
    - lo agarro de la camisa y le exijo respuestas
    - lo cuelgo del borde hasta que hable
    - presiono al tendero
    - les advierto que le haré daño si se mueven
    - tomo un rehén
    - fulmino con la mirada a los matones para que se vayan
    - le doy un ultimátum
    - les ordeno soltar las armas o morir
    - aprieto al testigo para que confiese
    - le digo que contaré su secreto si no paga
    - torturo al prisionero
    - le gruño que me lo entregue o verá
    - le digo que le quemo el local
    - desenvaino y les digo que se larguen
    - le grito al chico hasta que me lo cuente
    - hago crujir los nudillos
    - exijo el dinero o le rompo el brazo
    - se lo saco por las malas
    - los espanto con una llamarada
    - quiero que tiemble de miedo
    - me planto ante el recaudador con mala cara
    - insinúo que podría tener un accidente
    - lo obligo a entregar la llave
    - lo hago hablar
    - le aseguro que sufrirá si no colabora
    - le apunto con la espada y le digo que se rinda
    - le doy un buen susto
    - lo extorsiono para que pague
    - le retuerzo el brazo hasta que acepte
    - le aviso que se va a arrepentir
    - le advierto que habrá consecuencias

commit-open-violence:
  asks:
    - cómo ataco
    - cómo funciona el combate
    - qué tiro para pegarle a alguien
    - cómo hago daño
    - cuánto daño hace mi ataque
    - cómo mato a un enemigo
    - cómo dejo inconsciente a alguien
    - cómo son las peleas
    - cómo disparo a distancia
    - cómo le pongo una Etiqueta a un enemigo
    - qué pasa con un 7-9 al atacar
    - cómo hiero a alguien
    - qué movimiento es para pelear
    - cómo gano una pelea
    - cómo uso mi arma
    - se tira el daño
    - cómo ataco con mi elemento
    - ya me harté de hablar, le tiro una bola de fuego a la cara, qué dados van
    - saqué 10 atacando, cuánto daño le hago o qué le pongo
    - me salió un 8 al pegarle, acierto igual y qué opciones de costo hay
    - quiero dejar inconsciente al centinela de un golpe, cuál es el movimiento de combate
    - me agarro a trompadas con el matón, cómo se resuelve el ataque
  actions:
    - le doy un puñetazo al guardia
    - lo ataco con mi espada
    - quiero empujarlo del puente
    - le disparo una flecha al jinete
    - les lanzo una bola de fuego
    - le pego una patada en el pecho
    - apuñalo al asesino
    - arrojo una roca a los soldados
    - la derribo contra el suelo
    - intento noquearlo
    - cargo contra el monstruo
    - quiero matar al caudillo
    - lo golpeo con mi bastón
    - los arraso con una ola
    - forcejeo con él y lo estrangulo
    - empiezo una pelea
    - la tiro por las escaleras
    - le clavo el hacha a la bestia
    - le rompo una silla en la cabeza
    - lucho contra los bandidos
    - le parto la cara
    - le barro las piernas y lo inmovilizo
    - le corto el cuello al centinela
    - le rompo el brazo
    - lo lanzo por la ventana
    - golpeo primero
    - voy a por ella con mi lanza
    - le prendo fuego
    - le tiro el cuchillo al espía
    - le meto un golpe con todas mis fuerzas
    - me le echo encima a puñetazos
    - me lo cargo
    - les tiro una antorcha a los soldados
    - le aviento una piedra a la cabeza
    - lo tumbo del caballo
    - les dejo caer una caja encima
    - lo atravieso con la espada
    - suelto una flecha
    - los sepulto bajo escombros
    - la fulmino con un rayo
    - lo ahogo
    - lo muelo a palos
    - le suelto un guantazo al portero
    - abro fuego contra el vigía
    - le doy con el palo
    - acabo con ella
    - le echo un chorro de fuego
    - la golpeo con una ráfaga de aire
    - le reviento la rodilla

stand-fast:
  asks:
    - cómo me defiendo
    - qué tiro para esquivar
    - qué hago cuando me atacan
    - hay tirada de salvación
    - cómo resisto el miedo o el veneno
    - cómo bloqueo un golpe
    - qué tiro cuando ocurre algo peligroso
    - cómo actúo bajo presión
    - cómo evito que me peguen
    - qué tiro cuando un enemigo me ataca
    - cómo conservo la calma
    - un enemigo me ataca, qué hago
    - cómo sobrevivo a una caída
    - qué tiro para evitar una trampa
    - cómo resisto un susto o una tentación
    - qué movimiento es para defenderse
    - cómo aguanto algo
    - cómo hago para que no me arrastre o me derribe
    - cómo hago para que no me den
    - qué tiro para seguir en pie
    - qué tiro cuando está por pasarme algo malo
    - se me viene el techo encima y quiero aguantar sin que me aplaste, qué tiro
    - un enemigo me ataca por sorpresa, hay alguna tirada de defensa o de salvación
    - saqué un 8 resistiendo, qué clase de dilema o precio me pone el máster
    - estoy muerto de miedo pero quiero mantener la calma y seguir adelante
    - me están torturando para que hable y no quiero quebrarme
  actions:
    - esquivo la flecha
    - bloqueo su espada
    - sujeto la puerta contra la turba
    - intento mantener el equilibrio en la cornisa
    - aprieto los dientes y aguanto el dolor
    - se me cae el techo encima
    - me lanza un golpe
    - me afianzo contra la tormenta
    - resisto el veneno
    - me aferro a la cuerda
    - no retrocedo ni un paso
    - trato de no entrar en pánico
    - me agacho bajo el filo
    - me están disparando
    - aguanto la respiración bajo el agua
    - protejo al niño con mi cuerpo
    - sigo adelante a pesar del frío
    - una roca viene rodando hacia mí
    - soporto el interrogatorio
    - me quito de en medio
    - me agarro antes de caer
    - fuerzo la cerradura mientras llegan los guardias
    - el bandido me ataca con la espada
    - una ola está a punto de llevarme
    - una flecha viene hacia mí
    - el puente cede bajo mis pies
    - me lanza fuego
    - el guardia intenta agarrarme
    - me estoy cayendo
    - mantengo la posición
    - intento no dormirme
    - conservo la calma mientras me provocan
    - encajo el golpe y sigo en pie
    - el monstruo se me viene encima
    - me aparto de la explosión
    - lucho contra la corriente
    - atravieso el edificio en llamas
    - intento no inmutarme
    - mantengo la sangre fría
    - controlo los nervios
    - me agarro con todas mis fuerzas
    - no me dejo vencer por el miedo
    - me cubro de la explosión
    - sigo marchando aunque esté agotado
    - reacciono antes de que salte la trampa
    - caen piedras y tengo que pasar ileso
    - me resisto a la influencia del espíritu
    - me sacudo el hechizo

help:
  asks:
    - cómo ayudo a otro jugador
    - cómo apoyo la tirada de alguien
    - puedo darle un bono a un amigo
    - qué tiro para ayudar
    - cómo funciona el trabajo en equipo
    - podemos hacerlo juntos
    - qué da ayudar
    - qué arriesgo al ayudar
    - importa el Respeto al ayudar
    - puedo mejorar la tirada de un aliado
    - cuánto suma la Ayuda
    - podemos colaborar en un movimiento
    - cómo apoyo a mi aliada
    - mi amigo va a tirar, puedo hacer algo
    - cómo asisto a alguien
    - puedo sumar a la tirada de otro jugador
    - podemos hacer lo mismo entre dos
    - cómo funciona ayudar
    - mi compañero está en apuros y quiero echarle una mano
    - qué atributo sumo para Ayudar
    - podemos atacar juntos
    - pueden dos héroes combinar sus ataques
    - podemos ir varios contra un enemigo
    - puedo prepararle la jugada a mi amigo
    - cómo hacemos algo en equipo
    - puedo darle una mano a alguien
    - existe la acción de asistir
    - puedo facilitarle las cosas a un compañero
    - puedo aportar al movimiento de otra persona
    - cómo mejoro la tirada de un amigo
    - mi compañera va a tirar y quiero echarle una mano, qué tiro yo y qué bono le doy
    - saqué un 8 ayudando, le doy el bono igual y a mí qué me pasa
    - le hago el aguante a mi amigo distrayendo al guardia, sumo algún atributo
    - quiero hacerle el paro a otro jugador en su tirada, cuánto le suma
    - quiero cubrirle la espalda a un compañero que confía en mí, su Respeto me suma algo al apoyarlo
  actions:
    - ayudo a mi amigo
    - le echo una mano
    - lo respaldo
    - cubro a mi compañera mientras trepa
    - quiero asistirlo en su tirada
    - le doy una mano a mi aliado
    - lo aúpo para que suba el muro
    - distraigo al guardia para que mi amigo pase
    - apoyo su argumento
    - me sumo para ponérselo más fácil

help-timing:
  asks:
    - puedo ayudar después de tirar los dados
    - tengo que declarar la Ayuda antes de la tirada
    - es demasiado tarde para ayudar
    - cuándo puedo ayudar
    - ya tiró, todavía puedo apoyarlo
    - puedo esperar a ver el resultado para ayudar
    - la Ayuda va antes o después
    - mi amigo acaba de fallar, puedo intervenir ahora
    - hay que avisar primero de que voy a ayudar
    - puedo ayudar una vez vista la tirada
    - aún llego a tiempo de ayudar
    - mi amigo ya tiró y le falta uno para llegar a 7, todavía estoy a tiempo de ayudarlo
    - hay que avisar que ayudo antes de que rueden los dados o puedo esperar a ver qué saca
    - ya vimos que falló, se vale meterse a ayudar a posteriori
    - recién me avivé de que podía dar una mano y la tirada ya está hecha, vale igual
    - nuestra mesa puede exigir que el apoyo se declare por adelantado

help-limits:
  asks:
    - pueden ayudar dos personas a la misma tirada
    - cuántos jugadores pueden ayudar
    - las Ayudas se acumulan
    - puedo ayudarme a mí mismo
    - puedo ayudar a un PNJ
    - qué pasa si fallo al ayudar
    - podemos ayudar todos a la vez
    - el Respeto de quién cuenta al ayudar
    - puedo ayudar a quien está ayudando
    - una Ayuda fallida empeora su tirada
    - cada uno suma +2
    - puede ayudar más de una persona
    - ayudar gasta el Respeto
    - y si ayudo y me sale mal
    - podemos ayudar tres a la vez
    - hay límite de ayudantes
    - ayudamos los dos, es +4
    - puedo ayudar en mi propia tirada
    - qué pasa con un fallo al ayudar
    - somos tres queriendo ayudar en la misma tirada, le damos +2 cada uno
    - fallé mi tirada de ayuda, eso perjudica o le resta a mi compañero
    - puedo usar Ayudar con un PNJ aliado o conmigo mismo
    - para el bono al ayudar importa que yo lo respete a él o que él me respete a mí, y se gasta
    - se puede ayudar a alguien que a su vez está ayudando a otro

waiting-bonus:
  asks:
    - cuánto dura mi +1
    - el +1 se guarda para la próxima sesión
    - puedo reservar el +1 para más tarde
    - a qué tirada va el bono por moverme
    - caduca el +1 pendiente
    - puedo elegir cuándo usar el +1
    - el +1 vale para una Ayuda
    - pierdo el bono al terminar la escena
    - cuándo uso el +1 que gané
    - olvidé mi +1, todavía lo tengo
    - gané un +1 para el próximo movimiento pero se acabó la escena, todavía lo tengo
    - puedo guardarme el +1 para una tirada más importante o va a la siguiente sí o sí
    - me quedó un +1 sin usar de la semana pasada, vale para una tirada de ayuda
    - tengo guardado el más uno de la maniobra, se aplica aunque la tirada no lleve atributo
    - cuándo caduca el bono que me llevo para la próxima tirada

different-options:
  asks:
    - puedo elegir la misma opción dos veces
    - puedo tomar el +1 dos veces para tener +2
    - mis dos elecciones tienen que ser distintas
    - cuánto tiempo quedo a salvo del ataque
    - cuánto dura el Mantenerse firme obligado
    - puedo duplicar una opción
    - puedo repetir una opción de la lista
    - me toca elegir dos de la lista, puedo agarrar la misma dos veces para llevarme +2
    - escogí apartarme del ataque, quedo a salvo toda la pelea o solo de ese golpe
    - lo obligué a Mantenerse firme para oponerse a mí, cuánto le dura eso
    - con el éxito completo me dan dos elecciones, tienen que ser diferentes
    - la opción de quedar a salvo me cubre también de un segundo atacante

observing:
  asks:
    - tengo que hacer las tres preguntas
    - puedo guardarme una pregunta para luego
    - cuántas Etiquetas saco al observar
    - cuándo creo la Etiqueta tras preguntar
    - puedo hacer menos preguntas
    - hay una Etiqueta por cada pregunta
    - puedo reservar mis preguntas
    - con 7-9 al observar también pongo Etiqueta
    - me tocan tres preguntas pero solo se me ocurre una, puedo guardar las otras para después
    - al observar pongo una Etiqueta por cada pregunta o una sola
    - con éxito parcial al observar también creo Etiqueta, y va antes o después de las respuestas
    - estoy obligado a gastar todas las preguntas en el momento
    - ya me contestó el máster lo que observé, ahora cuántas Etiquetas saco de ahí

price-of-agreement:
  asks:
    - tengo que hacer la promesa
    - y si me niego a prometer nada
    - puedo poner la Etiqueta sin prometer
    - el Respeto de un PNJ suma para persuadirlo
    - el PNJ pide algo a cambio y no quiero dárselo
    - acepta igual si no prometo nada
    - tengo bono para convencer a un PNJ que me Respeta
    - saqué 10 convenciendo al PNJ pero no quiero prometerle nada, igual me hace caso
    - si me niego a dar la promesa puedo al menos ponerle la Etiqueta
    - el alcalde me respeta, eso me da +2 al hablarle con honor
    - lo que prometo a cambio cubre el favor y la Etiqueta o hacen falta dos promesas
    - me pide algo a cambio que no pienso darle, entonces se cae el trato

persuading-players:
  asks:
    - otro jugador puede obligarme a hacer algo
    - tengo que obedecer si un jugador me persuade
    - puedo negarme cuando otro PJ me convence
    - puedo forzar a otro jugador a hacer lo que quiero
    - quién elige la opción al persuadir a un jugador
    - de dónde sale el Chi por aceptar
    - alguien puede controlar a mi personaje
    - otro jugador me convenció, puedo decir que no
    - tengo que hacerle caso si otro jugador tira bien
    - conservo el control de mi personaje
    - debo hacer lo que me diga otro héroe
    - otro jugador sacó 10 para convencerme y yo no quiero, estoy obligado a hacerle caso
    - el Chi que gana mi compañero por aceptar sale de mi bolsillo
    - cuando persuado a otro PJ quién escoge la opción, el que habla o el que escucha
    - pueden controlar a mi personaje con una tirada social o siempre puedo negarme
    - mi compañero prometió lo que le pedí y después lo cumple, cobra Chi dos veces

against-a-player:
  asks:
    - puedo atacar a otro jugador
    - cómo funciona el PvP
    - qué pasa si dos personajes jugadores se pelean
    - puedo amenazar a otro PJ
    - tiro para defenderme de otro jugador
    - hay tiradas enfrentadas
    - puedo estorbar la tirada de otro jugador
    - quiero pegarle a mi compañero
    - otro jugador me está atacando
    - cómo hacemos un duelo entre nosotros
    - quién elige la respuesta de un jugador amenazado
    - puedo detener a otro jugador
    - le puedo pegar al personaje de mi amigo
    - los héroes pueden herirse entre ellos
    - dos jugadores llegan a las manos
    - mi personaje quiere pegarle al de otro jugador, él tira para defenderse
    - nos estamos peleando entre dos del grupo, hay tirada enfrentada o es el mismo movimiento
    - un compañero me amenazó y sacó 8, quién decide cómo reacciono
    - puedo tirar para estorbar o interferir cuando otro PJ me ataca
    - intimido a alguien de mi propio grupo, cambia algo respecto a hacerlo con un PNJ

cost-of-violence:
  asks:
    - quién elige el costo al atacar con 7-9
    - la Etiqueta se pone igual con un éxito parcial
    - me devuelven el golpe automáticamente
    - el enemigo contraataca
    - qué significa la ocasión de devolver el golpe
    - recibo daño cuando ataco
    - quién escoge la desventaja de mi ataque
    - le hago daño igual con un éxito a medias
    - saqué 8 en el ataque, la desventaja la escojo yo o me la impone el máster
    - elegí quedar en mala posición al golpear, igual le dejo la Etiqueta
    - le di ocasión de contraatacar, eso significa que me pega automáticamente
    - con un parcial peleando igual lo lastimo o me quedo sin ponerle nada
    - de las tres pegas del golpe a medias quién se queda con la decisión

meditation-limits:
  asks:
    - puedo inventarme lo que quiera al meditar
    - el MC puede vetar mi hecho
    - y si mi verdad contradice la historia
    - hay límites a lo que puedo declarar
    - puedo meditar que el villano está muerto
    - podemos objetar un dato que alguien inventó
    - el hecho no tiene sentido con lo que ya pasó
    - meditando sacó 10 y dice que el villano es su padre, puede inventarse cualquier cosa
    - el hecho que declaró contradice lo que jugamos la semana pasada, se puede vetar
    - hasta dónde puedo llegar con la verdad que establezco al meditar
    - lo que se sacó de la manga al meditar me arruina la trama, puedo decirle que no
    - solo el MC puede oponerse a un hecho declarado o cualquiera de la mesa

chi:
  asks:
    - qué es el Chi
    - cómo consigo Chi
    - cómo gano experiencia
    - en qué puedo gastar el Chi
    - para qué sirve el Chi
    - formas de obtener más Chi
    - hay PX en este juego
    - qué me da puntos
    - qué hago con mi Chi
    - no tengo Chi, de dónde sale
    - hay recompensa por derrotar enemigos
    - por qué me conviene tener Chi
    - cuánto Chi se gana
    - cómo funciona el Chi
    - cómo uso el Chi
    - de dónde sale la experiencia
    - para qué quiero juntar Chi
    - cuándo gano Chi
    - de qué me vale el Chi
    - cómo consigo PX
    - cuál es la forma más rápida de sacar Chi
    - de dónde se obtiene el Chi
    - en qué se usa el Chi
    - dan experiencia al final de la sesión
    - por qué tengo Chi
    - ando sin nada de Chi, de qué maneras puedo conseguir más
    - tengo varios puntos de Chi juntados y no sé en qué gastarlos
    - este juego tiene puntos de experiencia o algo parecido, cómo se ganan
    - cuáles son todas las cosas que dan Chi aparte de fallar
    - qué vendría a ser el Chi, una especie de maná o de moneda del juego

chakras:
  asks:
    - qué son los Chakras
    - cómo funcionan los Chakras
    - gano algo por interpretar mis defectos
    - cuántos Chakras tengo
    - cómo uso mis rasgos de personalidad
    - mi mal genio nos metió en un lío, gano algo
    - hay premio por rolear bien al personaje
    - cómo es un buen Chakra
    - cómo saco Chi de un Chakra
    - mi orgullo le causó un problema al grupo
    - qué son los dos rasgos de mi ficha
    - para qué jugar mi debilidad
    - por el defecto de mi personaje nos atraparon
    - qué hago con mis Chakras
    - cuándo se activa un Chakra
    - me premian por causar problemas
    - para qué están los rasgos de personalidad
    - qué Chakras me pongo
    - cómo elijo mis Chakras
    - me dejé llevar por mi defecto y armé un desastre
    - mi personaje es orgulloso y por eso nos metió en un lío, gano algo por rolearlo
    - en la ficha me piden dos Chakras, qué son y qué pongo ahí
    - mi defecto le causó problemas a un compañero y no a mí, también da Chi
    - hay recompensa por interpretar mi personalidad aunque nos perjudique
    - actué por impulso como dice mi rasgo pero no pasó nada malo, igual hay premio

tag-upgrade:
  asks:
    - puedo repetir la tirada
    - cómo mejoro una mala tirada
    - puedo gastar Chi para cambiar el resultado
    - cómo convierto un fallo en éxito
    - cómo aprovecho una Etiqueta a mi favor
    - puedo pasar de 7-9 a 10+
    - de qué sirve una Etiqueta en un enemigo
    - cómo subo el resultado de una tirada
    - fallé, puedo hacer algo
    - necesito una Etiqueta para gastar Chi
    - puedo pagar para tener éxito
    - cómo saco partido de una Etiqueta de entorno
    - puedo gastar Chi después de ver los dados
    - el enemigo está desequilibrado, tengo bono
    - cómo rescato una tirada fallida
    - puedo intentarlo de nuevo
    - hay forma de salvar una mala tirada
    - puedo hacer que un 9 sea un 10
    - fallé por uno, puedo arreglarlo
    - puedo cambiar mi tirada
    - cómo gasto Chi en una tirada
    - cómo saco ventaja de una Etiqueta
    - puedo tener un resultado mejor
    - cómo uso el Chi para acertar
    - puedo arreglar una tirada ya hecha
    - hay manera de darle la vuelta a un fallo
    - puedo empujar el resultado hacia arriba
    - qué gano por usar una Etiqueta
    - puedo gastar algo para acertar
    - tiene una Etiqueta, en qué me beneficia
    - con Chi compro un resultado mejor
    - puedo usar Chi para pasar una tirada
    - cómo funciona gastar Chi
    - saqué un 6 y el enemigo tiene la Etiqueta de aturdido, puedo pagar para que sea un 7
    - ya vi los dados y no me gustan, cómo gasto Chi para mejorar el resultado
    - el suelo está resbaladizo y lo aproveché, me sirve para pasar de parcial a éxito completo
    - tengo Chi pero no hay ninguna Etiqueta en juego, igual puedo subir la tirada
    - cómo le saco provecho a la Etiqueta que le pusimos al villano

improvement:
  asks:
    - cómo subo de nivel
    - cómo se sube de nivel
    - cómo sube de nivel mi personaje
    - cuándo subo de nivel y qué gano
    - cómo avanza mi personaje
    - cuánto cuesta una Mejora
    - cómo consigo movimientos nuevos
    - cómo subo un atributo
    - cómo me hago más fuerte
    - qué compro con 5 de Chi
    - hay niveles de personaje
    - cómo mejoro a mi personaje
    - cómo aprendo poderes nuevos
    - tengo cinco de Chi, y ahora qué
    - cómo progresa un personaje
    - cuánta experiencia necesito
    - puedo entrenar para ser mejor
    - cómo se vuelve más poderoso mi héroe
    - cómo gasto la experiencia
    - qué necesito para comprar un movimiento
    - cómo hago evolucionar a mi personaje
    - puedo aumentar mis atributos
    - cómo desbloqueo habilidades
    - cuánto Chi hace falta para que mi personaje suba de nivel
    - cómo funcionan las Mejoras
    - qué pasa al llegar a 5 de Chi
    - ya ahorré bastante Chi, qué puedo tomar
    - cómo me vuelvo mejor en algo
    - puedo aprender algo nuevo
    - cómo crecen los personajes
    - qué hace falta para tener una habilidad nueva
    - cómo obtengo otro movimiento
    - cuándo mejora mi personaje
    - ya junté cinco de Chi, qué me puedo comprar para mi personaje
    - llevamos varias sesiones y quiero aprender un movimiento nuevo, cuánto cuesta
    - cómo hago para que mi personaje progrese y suba un atributo
    - cuánto Chi necesito ahorrar para un avance
    - tengo los puntos para avanzar, dónde está la lista de lo que puedo desbloquear

mc-chi:
  asks:
    - qué hace el MC con el Chi
    - adónde va el Chi que gasto
    - qué es la reserva del MC
    - qué son las Tramas
    - cómo avanzan los planes de los villanos
    - cómo consigue Chi el máster
    - gastar Chi tiene alguna desventaja
    - por qué el MC tiene Chi
    - en qué gasta sus puntos el narrador
    - mejorar tiradas ayuda al villano
    - cómo llevo el plan del antagonista
    - cómo se fortalecen los villanos
    - qué pasa con el Chi que pagamos
    - qué hace el máster con el Chi que le damos
    - cómo funcionan las Tramas
    - cómo uso mi Chi siendo el MC
    - el Chi que le pago al máster desaparece o lo usa después contra nosotros
    - soy el MC y ya tengo un montón de Chi de los jugadores, qué hago con él
    - tiene alguna contra mejorar tantas tiradas, los villanos se benefician
    - cómo hago avanzar los planes de los malos
    - veo que el narrador va juntando fichas cada vez que pagamos, para qué las quiere

two-upgrades:
  asks:
    - puedo usar Chi y Respeto en la misma tirada
    - puedo subir una tirada dos veces
    - puedo pasar de un fallo a 10+
    - puedo subir dos niveles el resultado
    - se combinan las dos subidas
    - puedo gastar Respeto y Chi a la vez
    - fallé, puedo gastar Chi y además el Respeto del PNJ para llegar hasta 10+
    - ya subí la tirada con Respeto, se vale subirla otra vez pagando Chi
    - se combinan las dos formas de mejorar un resultado en la misma tirada
    - tengo una Etiqueta a mano y encima el tipo me respeta, puedo trepar dos escalones de golpe
    - tengo que escoger entre pagar Chi o quemar Respeto, o valen los dos juntos

chi-after-upgrade:
  asks:
    - gano Chi igual si mejoro un fallo
    - un fallo mejorado da Chi
    - pagué para arreglar mi fallo, conservo el Chi por fallar
    - subir un fallo sale gratis
    - recupero el punto al subir una tirada fallida
    - sigue contando como fallo para la experiencia si lo subo
    - saqué 5 y pagué para convertirlo en 7–9, igual cobro el Chi por haber fallado
    - si arreglo un fallo con una Etiqueta pierdo el punto que me daba fallar
    - subir un fallo sale gratis, porque pago uno y recupero uno
    - al final la tirada quedó en parcial porque la mejoré, cuenta como fallo para ganar Chi
    - rescaté un fallo con el Respeto de un PNJ, me corresponde el punto de todos modos

upgrade-limits:
  asks:
    - puedo gastar dos de Chi en una tirada
    - puedo gastar Chi en la tirada de otro
    - cuánto Chi puedo gastar de una vez
    - puedo mejorar un 10+
    - dos Etiquetas dan dos subidas
    - el Chi suma al número
    - quién recibe el Chi si lo uso contra un jugador
    - puedo pagar la subida de mi amigo
    - cuántas veces puedo mejorar la tirada con Chi
    - puedo darle mi Chi a otro jugador
    - el enemigo tiene dos Etiquetas, puedo pagar 2 de Chi y saltar de fallo a 10+
    - mi amiga falló y no le queda Chi, puedo gastar el mío en su tirada
    - ya tengo un 10, sirve de algo pagar Chi para subirlo más
    - uso la Etiqueta de otro jugador contra él, el Chi se lo doy a él o al máster
    - al pagar Chi se le suma algo al número o solo cambia la categoría del resultado

usable-tags:
  asks:
    - qué Etiquetas sirven para mejorar la tirada
    - puedo usar mis propias Etiquetas
    - la Etiqueta se gasta al usarla
    - puedo usar la misma Etiqueta otra vez
    - elijo la Etiqueta antes o después de tirar
    - puedo usar una Etiqueta que acabo de crear
    - y si mi movimiento no tiene objetivo
    - la Etiqueta tiene que venir al caso
    - puedo usar una Etiqueta al ayudar
    - desaparece la Etiqueta después de aprovecharla
    - estoy herido, puedo aprovechar mi propia Etiqueta para mejorar mi tirada
    - después de usar una Etiqueta con Chi se borra o se puede volver a aprovechar
    - tengo que anunciar qué Etiqueta uso antes de lanzar los dados
    - la Etiqueta que pongo con este mismo ataque me sirve para subir esta tirada
    - mi movimiento no va contra nadie, qué Etiquetas valen entonces

when-chi-arrives:
  asks:
    - puedo gastar el Chi de este fallo en esta misma tirada
    - cuándo recibo el Chi por fallar
    - gano Chi por una Ayuda fallida
    - puedo usar el Chi enseguida
    - el Chi llega antes o después de mejorar el resultado
    - no tengo Chi, el fallo puede pagarse solo
    - fallar al romper un Juramento da Chi
    - tengo cero Chi y acabo de fallar, puedo usar el que gano para salvar esa misma tirada
    - en qué momento me anoto el Chi del fallo, al instante o al aceptar el resultado
    - fallé intentando ayudar a otro, eso también me da Chi
    - me fue mal en la tirada por romper un Juramento, esa también paga Chi
    - el punto por fallar lo tengo disponible de inmediato o recién para la siguiente

keeping-chi:
  asks:
    - con cuánto Chi empiezo
    - el Chi se guarda entre sesiones
    - hay un máximo de Chi
    - pierdo el Chi que no gasto
    - el Chi puede ser negativo
    - el MC empieza con Chi
    - puedo ahorrar Chi para la próxima
    - el Chi se reinicia
    - cuánto Chi puedo acumular
    - mi Chi sigue ahí la semana que viene
    - me quedo con mi Chi
    - qué pasa con el Chi que sobra al acabar la sesión
    - cuánto Chi tiene un personaje nuevo
    - terminó la sesión y me sobraron 3 de Chi, los pierdo o los tengo la próxima vez
    - estamos armando los personajes, con cuánto Chi arranca cada uno
    - hay un máximo de Chi que pueda acumular, y puedo quedar debiendo
    - el máster empieza la campaña con algo de Chi en su reserva
    - puedo ir ahorrando Chi toda la campaña sin que se me venza

chakra-claims:
  asks:
    - cada cuánto puedo cobrar Chi por un Chakra
    - quién decide si mi Chakra cuenta
    - puedo reclamar el mismo Chakra dos veces
    - quién gana el Chi si mi Chakra perjudica a un amigo
    - el MC tiene que aprobar mi Chakra
    - los dos Chakras pagan por un mismo incidente
    - puedo abusar de mi defecto para ganar Chi
    - mis dos Chakras causaron el mismo lío, cobro dos veces
    - su Chakra me metió en problemas a mí, quién de los dos se lleva el Chi
    - me anoto solo el Chi del Chakra o tiene que aprobarlo el máster
    - puedo cobrar el mismo Chakra varias veces en una sesión si son líos distintos
    - yo creo que mi defecto nos complicó y el MC dice que no, quién manda

when-to-improve:
  asks:
    - en qué momento puedo tomar una Mejora
    - puedo comprar una Mejora a mitad de sesión
    - tengo que esperar al final de la sesión para avanzar
    - puedo mejorar durante un combate
    - el MC recibe el Chi que gasto en Mejoras
    - necesito tiempo libre para una Mejora
    - puedo subir de nivel en plena partida
    - puedo mejorar en medio de una pelea
    - puedo gastar 5 de Chi en cualquier momento
    - llegué a 5 de Chi en plena pelea, puedo comprar la Mejora ya o espero al final de la sesión
    - el Chi que gasto en una Mejora también va a la reserva del máster
    - puedo subir un atributo justo después de ver mis dados
    - hace falta entrenar o esperar un descanso para comprar el avance
    - puedo canjear mis cinco puntos en cualquier momento, aun a mitad de escena

plot-prices:
  asks:
    - cuánto Chi cuesta una Trama
    - cuánto paga el MC por avanzar una Trama
    - los jugadores ven en qué gasta el Chi el MC
    - las Tramas del villano son secretas
    - cuál es el precio de un paso de la Trama
    - podemos ver la reserva del MC
    - quién fija el costo de un plan
    - soy el MC, cuánto Chi tengo que gastar para que el plan del villano avance un paso
    - los jugadores pueden ver en qué gasto mi reserva o es secreto
    - hay una tabla de precios para las Tramas o los pongo yo
    - la reserva del máster bajó de repente, nos tiene que contar qué compró
    - los jugadores sabemos cuánto Chi tiene acumulado el MC

tags:
  asks:
    - qué es una Etiqueta
    - cómo funcionan las Etiquetas
    - cómo recibo una Etiqueta
    - hay puntos de vida
    - qué hacen las Etiquetas
    - quién reparte las Etiquetas
    - una Etiqueta puede ser algo bueno
    - cómo funcionan los estados
    - qué son las palabras sobre mi personaje
    - ejemplos de Etiquetas
    - cómo se anota el daño
    - me pusieron una Etiqueta, qué significa
    - mi personaje tiene salud
    - qué significa tener una Etiqueta
    - cómo le pongo una Etiqueta a alguien
    - qué escribo como Etiqueta
    - cómo va el daño sin puntos de vida
    - qué efecto tienen las Etiquetas
    - por qué importan las Etiquetas
    - qué cuenta como Etiqueta
    - me dijeron que anote una Etiqueta y no sé qué es ni qué escribir
    - no veo puntos de vida en la ficha, cómo se registra el daño acá
    - puedo ponerle una Etiqueta positiva a un aliado, tipo inspirado
    - quién reparte las Etiquetas y para qué sirve ponérselas a un enemigo
    - me escribieron asustado en la hoja, qué implica cargar con esa frase

environment-tags:
  asks:
    - qué es una Etiqueta de entorno
    - cómo uso el terreno
    - un lugar puede tener Etiquetas
    - importa el clima
    - cómo aprovecho lo que me rodea
    - el edificio está ardiendo, eso hace algo
    - nos afecta la oscuridad o la niebla
    - una Etiqueta de la escena puede ser buena
    - cómo describo los peligros de un sitio
    - el suelo está helado, es una Etiqueta
    - el escenario da alguna ventaja
    - la sala está llena de humo, importa
    - puedo aprovechar la niebla
    - cómo añado una Etiqueta a la escena
    - cómo afecta el entorno al juego
    - el lugar está en llamas
    - puedo usar el puente derruido en su contra
    - cómo saco provecho del decorado
    - importan los obstáculos y la cobertura
    - puedo volver el paisaje contra ellos
    - y el viento, el agua, el fuego o los escombros de la zona
    - prendimos fuego al granero, eso se anota como Etiqueta del lugar
    - hay niebla espesa en toda la zona, cómo se refleja eso en las reglas
    - una Etiqueta del escenario tiene que ser mala o puede favorecernos
    - qué diferencia hay entre la Etiqueta de un sitio y la de una persona
    - el puente quedó a punto de derrumbarse, podemos apuntarlo como estado del terreno

severity:
  asks:
    - cuánto daño puedo recibir
    - cómo funcionan las heridas
    - qué pasa cuando me hieren
    - qué significan Leve, Moderada y Grave
    - cuántos golpes aguanto
    - cuándo quedo fuera de combate
    - qué pasa con una Etiqueta Grave
    - cuántas Etiquetas puedo tener
    - qué tan malherido estoy
    - me pueden dejar inconsciente
    - cuánta vida tengo
    - qué pasa con mi tercera Etiqueta
    - me apuñalaron, es grave
    - las lesiones empeoran
    - cuánto aguanto antes de caer
    - recibí una segunda herida
    - cómo funciona el daño
    - qué tan mala es una Etiqueta Moderada
    - qué pasa si me siguen pegando
    - puedo actuar con una Etiqueta Grave
    - cuáles son los niveles de herida
    - qué pasa cuando me golpean
    - cómo me dejan fuera
    - sigo en pie
    - cuántas heridas puedo tener
    - qué pasa cuando un enemigo me hace daño
    - con una Etiqueta Grave se acabó todo
    - ya tengo una Leve y me vuelven a pegar, qué tan grave es la siguiente
    - cuántos golpes aguanta mi personaje antes de quedar fuera de combate
    - me toca escribir una Moderada, cómo de seria tiene que ser la herida
    - me pusieron una Grave, todavía puedo seguir peleando
    - en qué se diferencian los tres grados de herida y cuánto me limita cada uno

death:
  asks:
    - puede morir mi personaje
    - cómo se muere
    - el MC puede matar a mi personaje
    - la muerte es permanente
    - qué pasa si muero
    - me pueden matar
    - qué tan letal es el juego
    - puedo elegir morir
    - voy a perder a mi héroe
    - puedo sacrificarme
    - una Etiqueta Grave me mata
    - pueden matar a un jugador sin su permiso
    - hay tiradas de muerte
    - y si muere todo el grupo
    - puedo morir
    - nos pueden matar en un combate
    - qué impide que el máster nos mate
    - los personajes mueren alguna vez
    - quién decide si muero
    - y si quiero que mi personaje muera
    - mi héroe puede terminar muerto
    - un enemigo puede matarme
    - estoy muerto si caigo
    - estoy hecho polvo y lleno de heridas, el máster puede matarme sin mi permiso
    - quiero que mi personaje se sacrifique heroicamente, puedo decidir que muera
    - si tengo muy mala suerte con los dados puedo perder a mi personaje para siempre
    - me caí por un precipicio con una Grave encima, me morí
    - qué tan letal es esto, me da miedo encariñarme y que me liquiden al personaje

fortune:
  asks:
    - qué es la Fortuna
    - cómo evito recibir una Etiqueta
    - en qué se gasta la Fortuna
    - cómo evito el daño
    - puedo anular una herida
    - hay armadura
    - cómo uso mi suerte
    - me van a herir, puedo impedirlo
    - puedo rechazar una Etiqueta
    - para qué sirven los puntos de Fortuna
    - cómo salgo ileso
    - puedo ignorar un golpe
    - el ataque ocurre igual si gasto Fortuna
    - cómo me libro de la Etiqueta que me van a poner
    - cómo funciona la Fortuna
    - no quiero esta Etiqueta
    - puedo ahorrarme un golpe
    - cómo impido que se me quede una Etiqueta
    - puedo cancelar el daño
    - cómo gasto Fortuna
    - hay forma de no salir herido
    - para qué sirve la Fortuna
    - la Fortuna es como los puntos de vida
    - cómo evito que me hagan daño
    - puedo zafarme de una Etiqueta
    - cuándo conviene gastar Fortuna
    - puedo tener suerte y salvarme del daño
    - puedo esquivar una Etiqueta
    - me van a poner una herida y no la quiero, hay forma de librarme gastando algo
    - tengo puntos de Fortuna en la ficha y no sé para qué son
    - si gasto Fortuna el ataque nunca ocurrió o tengo que narrar cómo zafé
    - la flecha me da de lleno, puedo usar mi suerte para salir ileso
    - cuántos puntos de suerte tengo que pagar para que no se me pegue una Etiqueta

fortune-refill:
  asks:
    - cómo recupero la Fortuna
    - cuándo se recarga la Fortuna
    - se me acabó la Fortuna
    - la Fortuna se reinicia cada sesión
    - qué pasa al empezar una sesión
    - recupero Fortuna descansando
    - gasté toda mi suerte
    - la Fortuna que sobra se acumula
    - cada cuánto vuelve la Fortuna
    - no me queda Fortuna
    - me quedé sin Fortuna, cuándo tengo más
    - cómo gano más Fortuna
    - cómo se repone la Fortuna
    - qué se reinicia entre sesiones
    - me gasté toda la Fortuna, cuándo la recupero
    - arrancamos sesión nueva, qué se reinicia en la ficha
    - la Fortuna que no usé la vez pasada se acumula con la de hoy
    - si descansamos una noche en la posada vuelve la Fortuna
    - me quedé en cero de suerte a mitad de la partida, tengo que aguantar hasta la próxima

tag-slots:
  asks:
    - qué pasa si tengo todas las casillas llenas
    - y si recibo una cuarta Etiqueta
    - en qué casilla va una Etiqueta nueva
    - cuántas Etiquetas hacen falta para derrotar a un enemigo
    - los PNJ tienen puntos de vida
    - cuándo cae un PNJ
    - las Etiquetas bajan cuando se borra una
    - las Etiquetas sociales ocupan casilla
    - puedo recibir la misma Etiqueta dos veces
    - cuánta vida tiene un monstruo
    - cómo sabemos que el villano está vencido
    - cuánto aguantan los enemigos
    - ya tengo tres Etiquetas y me ponen otra
    - cuántos golpes hacen falta para tumbar a un jefe
    - cuándo queda derrotado un malo
    - cómo reciben daño los enemigos
    - cuándo muere un enemigo
    - qué viene después de Grave
    - qué pasa si me quedo sin huecos para Etiquetas
    - cómo sé cuándo el monstruo ya no puede más
    - no me cabe otra Etiqueta
    - cómo le ganamos a un PNJ
    - cuándo termina la pelea
    - ya tengo las tres casillas llenas y me cae otra Etiqueta, dónde la apunto
    - me curé la Leve, la Moderada baja un escalón o se queda donde está
    - me dejaron humillado, una Etiqueta emocional ocupa espacio igual que una herida
    - cuántas Etiquetas hay que ponerle a un enemigo para que caiga derrotado
    - tengo libre la Leve pero ocupada la Moderada, en cuál va la nueva

clearing-tags:
  asks:
    - cómo me curo
    - cómo me quito una Etiqueta
    - cuánto dura una Etiqueta
    - las Etiquetas penalizan las tiradas
    - cuándo se van las heridas
    - descansar quita Etiquetas
    - puedo curar a otro jugador
    - las lesiones restan a los dados
    - las Etiquetas se borran al final de la sesión
    - cómo me recupero después de una pelea
    - un médico puede atenderme
    - me vendo las heridas
    - tengo un negativo por estar herido
    - las Etiquetas son para siempre
    - cómo se curan las heridas
    - tengo el brazo roto, cuándo se me pasa
    - se me quita durmiendo
    - cómo elimino un estado
    - estar herido dificulta las tiradas
    - hay curación
    - cómo recupero la salud
    - cuándo puedo borrar una Etiqueta
    - cómo me saco una Etiqueta de encima
    - las Etiquetas me bajan la tirada
    - cómo me deshago de una Etiqueta
    - una Etiqueta me hace tirar peor
    - cuánto tardo en sanar
    - cómo desaparecen las Etiquetas
    - me curo entre sesiones
    - puedo usar medicinas o una poción
    - llevo dos sesiones con el tobillo torcido, cómo me lo saco de encima
    - estar herido me da algún menos a los dados
    - descansamos unos días y me atendió una curandera, ya puedo borrar la Etiqueta
    - las Etiquetas se van solas al terminar la sesión o hay que tirar para sanar
    - ya hicimos las paces y no tiene sentido seguir enojado, tacho la Etiqueta sin más

places-remember:
  asks:
    - cuánto dura una Etiqueta de entorno
    - las Etiquetas de entorno se quedan cuando nos vamos
    - la Etiqueta sigue ahí cuando volvemos
    - qué pasa con las Etiquetas del lugar al cambiar de escena
    - las Etiquetas del sitio nos siguen
    - regresamos al mismo lugar, está como lo dejamos
    - desaparecen las Etiquetas de la escena
    - el humo se queda cuando nos vamos
    - el granero sigue ardiendo al volver
    - volvimos al pueblo que dejamos inundado, la Etiqueta sigue ahí
    - al cambiar de escena se borran las Etiquetas del entorno
    - nos fuimos a otro sitio, la Etiqueta del lugar nos acompaña o se queda
    - cuánto dura el incendio que dejamos anotado en el bosque si nos marchamos
    - regresamos sesiones después al mismo sitio, está tal como lo dejamos

fortune-timing:
  asks:
    - puedo gastar Fortuna en una Etiqueta que ya tengo
    - cuándo puedo usar la Fortuna
    - una Etiqueta Grave cuesta más Fortuna
    - la Fortuna quita una Etiqueta de entorno
    - puedo usar la Fortuna más tarde
    - la Fortuna cura una herida vieja
    - me devuelven el Chi si gastan Fortuna
    - es tarde para gastar Fortuna
    - puedo usar Fortuna después de la pelea
    - tengo que gastar la Fortuna en el momento
    - la Fortuna borra una Etiqueta anterior
    - me hirieron hace dos escenas, puedo gastar Fortuna ahora para quitarme esa Etiqueta
    - evitar una Grave cuesta más Fortuna que evitar una Leve
    - puedo usar Fortuna para cancelar una Etiqueta de entorno
    - pagué Chi para acertarle y lo anuló con Fortuna, me devuelven el Chi
    - anoté la herida y recién ahora me acuerdo de que tenía Fortuna, ya es tarde

sessions-by-hand:
  asks:
    - cómo inicio una sesión nueva
    - por qué no se recargó mi Fortuna
    - quién empieza la sesión
    - recargar la página rellena la Fortuna
    - subí mi Fortuna máxima, la tengo ya
    - cómo cierro la sesión
    - qué cuenta como una sesión
    - volvimos una semana después y no se reinició nada
    - abrí la app para la partida de hoy y mi Fortuna sigue gastada, por qué no se recargó
    - quién tiene que darle al botón para que empiece la sesión nueva
    - subí mi máximo de Fortuna con una Mejora, el punto extra lo tengo ya
    - recargué el navegador y no cambió nada, la sesión no arranca sola
    - soy el MC, cómo le aviso a la aplicación que hoy es otra sesión

oaths:
  asks:
    - qué es un Juramento
    - cómo funcionan los Juramentos
    - cómo hago un Juramento
    - cómo juro algo
    - de dónde salen los Juramentos
    - puedo hacerle una promesa a un PNJ
    - para qué hacer promesas
    - cuántos Juramentos puedo tener
    - le doy mi palabra
    - juro protegerlo
    - puedo hacer un voto nuevo durante la partida
    - le prometo que volveré
    - por qué importan los Juramentos
    - para qué sirven los Juramentos
    - cómo funcionan las promesas
    - qué cuenta como Juramento
    - quiero jurar algo
    - le prometí a la anciana que le traería a su hijo, eso lo anoto en algún lado
    - qué son los Juramentos de mi ficha y de dónde salen los nuevos
    - puedo jurarle algo a otro personaje en mitad de una conversación sin tirar
    - cómo funciona lo de dar mi palabra en este juego
    - me comprometí delante de otro personaje a cuidarlo, eso tiene peso en las reglas

fulfil-oath:
  asks:
    - qué gano por cumplir un Juramento
    - cumplí mi promesa
    - qué pasa cuando completo un voto
    - cuál es la recompensa por mantener mi palabra
    - hice lo que juré
    - cómo doy por terminado un Juramento
    - gano Chi por una promesa cumplida
    - cómo me gano el Respeto de alguien
    - pagué mi deuda como prometí
    - ya hice lo prometido
    - qué me llevo si hago lo que prometí
    - prometí encontrarlo y lo logré
    - ya cumplí mi Juramento, y ahora qué
    - qué pasa cuando cumplo una promesa
    - mantuve mi palabra
    - me dan algo por ser fiel a mi palabra
    - respeté mi Juramento
    - qué me aporta cumplir una promesa
    - cuándo se da por cumplido un Juramento
    - por fin hice lo que le había prometido, qué me llevo
    - mantuve mi palabra con el herrero, gano Chi o Respeto o las dos cosas
    - ya rescatamos a la niña como juré, hay que tirar o cobro directamente la recompensa
    - saldé mi deuda tal como había jurado, qué marco en la hoja
    - qué beneficio tiene ser fiel a lo que uno jura

break-oath:
  asks:
    - qué pasa si rompo una promesa
    - cómo rompo un Juramento
    - qué tiro cuando falto a mi palabra
    - no cumplí mi promesa
    - cuál es el castigo por romper un voto
    - traiciono a quien juré ayudar
    - puedo echarme atrás en un Juramento
    - no voy a hacer lo que prometí
    - y si no cumplo mi palabra
    - abandono mi voto
    - consecuencias de una traición
    - lo juré pero cambié de idea
    - y si nunca cumplo lo que prometí
    - juré quedarme pero me voy igual
    - estoy obligado a cumplir mi promesa
    - qué pasa si ignoro un Juramento
    - rompí mi palabra
    - no puedo cumplir mi promesa
    - qué pasa si no cumplo un Juramento
    - y si dejo tirado a quien le hice una promesa
    - le fallé a la persona a quien juré
    - qué pierdo por faltar a mi palabra
    - hay castigo por jurar en falso
    - juré protegerlo y lo dejé tirado, qué me pasa ahora
    - no pienso cumplir lo que prometí, tengo que tirar algo y qué le sumo
    - saqué un 8 al faltar a mi palabra, cuáles son las consecuencias para elegir
    - me eché para atrás con una promesa, la otra persona se entera
    - traicioné a alguien que me respetaba, ese Respeto todavía me da el +2 en la tirada

respect:
  asks:
    - qué es el Respeto
    - cómo funciona el Respeto
    - para qué sirve el Respeto
    - cómo consigo Respeto
    - qué ventaja tiene que alguien me Respete
    - hay grados de Respeto
    - cómo funcionan las relaciones
    - para qué quiero el Respeto de otro jugador
    - cómo hago que confíen en mí
    - puedo tener más Respeto con alguien
    - importa la reputación
    - de qué vale el Respeto
    - cómo logro que alguien me Respete
    - por qué importa el Respeto
    - qué significa que alguien me Respeta
    - cómo se pierde el Respeto
    - en mi ficha dice que una compañera me respeta, de qué me sirve eso
    - se pueden tener varios puntos de Respeto con la misma persona o es sí o no
    - cómo me gano el Respeto de alguien y qué ventajas da
    - es distinto que me respete un PNJ a que me respete otro jugador
    - qué significa en la práctica que alguien me tenga en alta estima

respect-upgrade:
  asks:
    - cómo uso el Respeto de un PNJ
    - puedo gastar Respeto para mejorar una tirada
    - un PNJ me Respeta, qué puedo hacer con eso
    - puedo cobrarme un favor
    - puedo canjear Respeto por un mejor resultado
    - cómo mejoro el resultado sin Chi
    - puedo quemar Respeto para salvar un fallo
    - el capitán me debe una y me Respeta, ayuda a mi tirada
    - puedo cambiar el Respeto de un PNJ por algo
    - qué me da el Respeto de un PNJ
    - cómo uso el Respeto en una tirada
    - saqué un 6 contra el capitán, que me respeta, puedo aprovechar eso para mejorar el resultado
    - no tengo Chi ni Etiquetas, hay otra forma de subir la tirada contra un PNJ que me aprecia
    - qué gano si quemo el Respeto de un personaje del máster
    - me quedó un parcial con una PNJ que me admira, lo vuelvo éxito completo sacrificando su Respeto
    - cuántos niveles sube la tirada al entregar el Respeto

respect-is-one-way:
  asks:
    - el Respeto es mutuo
    - si yo lo Respeto, él me Respeta
    - puedo ganar Respeto dos veces de la misma persona
    - el Respeto va en ambas direcciones
    - y si cumplo un Juramento a quien ya me Respeta
    - el Respeto se acumula
    - tiene que Respetarme también
    - si yo la respeto a ella, ella me respeta a mí automáticamente
    - ya me respetaba y le cumplí otra promesa, gano doble Respeto o solo el Chi
    - el Respeto es mutuo o cada uno lleva el suyo
    - él dejó de respetarme, tengo que dejar de respetarlo yo también
    - el Respeto se apila si le cumplo varias promesas a la misma persona

spending-respect:
  asks:
    - puedo gastar el Respeto de otro jugador
    - el Respeto desaparece al gastarlo
    - cómo recupero el Respeto
    - cuándo decido gastar el Respeto
    - en qué movimientos puedo gastar Respeto
    - puedo usar el Respeto después de los dados
    - puedo usar el mismo Respeto otra vez
    - pierdo su Respeto para siempre si lo uso
    - gasté el Respeto del general en una tirada, lo perdí para siempre o se recupera
    - puedo gastar el Respeto de otro jugador igual que el de un PNJ
    - decido gastar el Respeto antes o después de ver los dados, y en qué movimientos vale
    - el Respeto de un PNJ me sirve también cuando lo ataco o solo al hablarle
    - el máster puede obligarme a gastar un Respeto o es decisión mía

breaking-an-oath:
  asks:
    - pierdo el Respeto incluso con 10+ al romper un Juramento
    - puedo gastar su Respeto en la tirada de romper el Juramento
    - quién elige el costo de un Juramento roto
    - en qué momento se pierde el Respeto
    - conservo su Respeto si tiro bien
    - siempre deja de Respetarme si falto a mi palabra
    - saqué 10 al romper el Juramento, conservo su Respeto o lo pierdo igual
    - puedo gastar su Respeto para mejorar la tirada de romper la promesa antes de perderlo
    - al romper mi palabra quién elige la consecuencia, el máster o yo
    - hay algún resultado con el que falte a mi promesa y me siga respetando
    - una de las consecuencias de romperlo no aplica en mi caso, la puedo escoger igual

other-oaths:
  asks:
    - y si un Juramento se vuelve imposible
    - puedo jurarme algo a mí mismo
    - toda promesa es un Juramento
    - pueden liberarme de un Juramento
    - puedo jurarle a un grupo o a un pueblo entero
    - un PNJ puede hacerme un Juramento
    - la persona a quien juré murió
    - y si un PNJ rompe su promesa
    - cómo descarto un voto que ya no tiene sentido
    - y si dos Juramentos se contradicen
    - puedo cancelar una promesa sin castigo
    - ya no se puede cumplir lo que prometí
    - puedo librarme de una promesa que ya no sirve
    - a quien le hice el voto está muerto
    - cómo borro un Juramento viejo
    - la persona a la que le juré se murió y ya es imposible cumplir, cuenta como roto
    - puedo hacerme un Juramento a mí mismo para ganar Chi
    - le hice una promesa a toda la aldea, es un Juramento o uno por cabeza
    - un PNJ me juró algo y no cumplió, él tira algo
    - cualquier cosita que prometa de pasada cuenta como Juramento

playbooks:
  asks:
    - cómo hago un personaje
    - qué clases hay
    - qué puedo jugar
    - qué es un libreto
    - qué libreto elijo
    - puedo ser maestro fuego
    - cómo creo a mi héroe
    - lista de tipos de personaje
    - puedo jugar a alguien sin poderes
    - cómo empiezo un personaje nuevo
    - quiero controlar el agua
    - qué moldeadores existen
    - por dónde empiezo a crear la ficha
    - qué tipos de héroe hay
    - cómo me armo un personaje
    - entre qué personajes puedo escoger
    - cuál es la mejor clase para un novato
    - puedo ser maestro aire, tierra o agua
    - cuáles son los pasos para crear un personaje
    - soy nuevo, cómo creo mi primer personaje
    - quién puedo ser
    - cómo escojo una clase
    - cómo me hago un personaje
    - cómo se crea un personaje
    - vamos a empezar y no tengo personaje, por dónde arranco para hacerlo
    - qué clases hay para elegir, quiero controlar el agua o el fuego
    - puedo jugar con alguien que no moldee ningún elemento, como un guerrero o un noble
    - cuáles son los pasos para llenar la hoja de personaje
    - soy nuevo y no sé qué tipo de héroe llevar, cuáles existen

look:
  asks:
    - qué nombre le pongo a mi personaje
    - cómo se ve mi personaje
    - cómo elijo mi apariencia
    - qué es el Aspecto
    - elijo de cada lista de Aspecto
    - qué ropa llevo
    - cómo describo a mi héroe
    - puedo inventarme el nombre
    - cómo se llama mi personaje
    - qué pinta tengo
    - cómo decido la pinta que tiene mi personaje, la ropa, los ojos y eso
    - en las listas de apariencia marco una de cada una o las que quiera
    - el nombre me lo invento o hay que sacarlo de algún lado
    - hay que describir el físico del personaje, de dónde saco las opciones
    - el aspecto que marque cambia algo o es puro adorno

gear:
  asks:
    - con qué equipo empiezo
    - tengo un arma
    - cómo funciona el inventario
    - hay dinero
    - puedo comprar cosas
    - qué objetos puedo llevar
    - las armas dan bono
    - qué pertenencias tengo
    - cómo elijo mi equipo
    - qué llevo en la mochila
    - me dan un arco o una espada
    - qué armas puedo tener
    - me dan armadura o herramientas
    - qué llevo encima
    - empiezo con una espada
    - importa qué arma llevo
    - cuánto puedo cargar
    - cómo consigo mejor equipo
    - con qué objetos y armas empieza mi personaje
    - quiero llevar una espada y algo de dinero, se compra o viene en el libreto
    - hay que llevar la cuenta del inventario que cargo
    - qué llevo en la mochila al comenzar, lo escojo yo
    - mi libreto me da a elegir entre varios trastos, cómo lo resuelvo

stat-array:
  asks:
    - cómo reparto mis atributos
    - cuáles son mis atributos iniciales
    - con cuánta Fortuna empiezo
    - los atributos se tiran
    - cómo elijo mis números
    - cuál es mi Fortuna máxima
    - puedo distribuir los puntos como quiera
    - qué serie de atributos tomo
    - cuántos puntos de Fortuna tengo
    - cuánta Fortuna me dan
    - cuántas veces puedo usar la Fortuna
    - dónde pongo mi mejor atributo
    - estoy creando el personaje, los atributos se tiran, se reparten por puntos o vienen dados
    - con cuánta Fortuna empiezo y de dónde sale ese máximo
    - puedo mezclar números de dos series distintas del libreto
    - hay varias filas de números en el libreto, copio una entera a mi hoja
    - cómo asigno los valores iniciales de las características

playbook-moves:
  asks:
    - con cuántos movimientos empiezo
    - qué poderes especiales tengo
    - qué son los movimientos de libreto
    - cómo funciona el control de los elementos
    - cómo uso mi elemento
    - qué puede hacer mi clase
    - cómo elijo mis movimientos especiales
    - cómo lanzo hechizos
    - también tengo los movimientos básicos
    - cómo funciona el moldeo
    - dónde están mis habilidades especiales
    - qué poderes tiene mi personaje
    - qué capacidades recibe mi héroe
    - puedo lanzar fuego o mover el agua
    - qué distingue a mi clase
    - tengo magia
    - cuántos poderes especiales de mi clase marco al crear el personaje
    - además de los movimientos que tienen todos, tengo alguno propio
    - dónde dice qué técnicas únicas tiene mi libreto de inicio
    - los movimientos básicos los tengo todos o también hay que escogerlos con los del libreto
    - arranco con todas las habilidades de mi clase o solo con unas pocas

sub-playbooks:
  asks:
    - qué es un sublibreto
    - puedo ser multiclase
    - puedo tomar movimientos de otro libreto
    - cómo llego a moldear la sangre
    - puedo aprender a moldear rayos o metal
    - puedo empezar como Médico
    - puedo tener dos libretos
    - cómo me especializo
    - un sublibreto puede ser el principal
    - cómo consigo moldeo avanzado
    - puedo dominar la lava, la arena o las plantas
    - puedo tomar una segunda clase
    - puedo ser sanador o artista
    - puedo aprender otro elemento
    - soy moldeadora de tierra y quiero aprender a doblar metal, cómo accedo a eso
    - puedo empezar directamente como médico o moldeador de sangre, sin otro libreto
    - hay multiclase o especializaciones avanzadas como rayos o lava
    - qué requisitos piden para tomar movimientos de un sublibreto
    - qué diferencia hay entre un libreto normal y esos chiquitos de artista o errante

introductions:
  asks:
    - cómo presentamos a nuestros personajes
    - qué hacemos en la primera sesión
    - qué viene después de crear los personajes
    - cómo empezamos la partida
    - qué son las tres rondas
    - qué le cuento al grupo de mi héroe
    - cómo arranca una campaña
    - cómo me presento a los demás
    - cómo va la sesión cero
    - cómo nos presentamos unos a otros
    - ya hicimos los personajes, qué sigue
    - ya terminamos todos las fichas, qué hacemos antes de la primera escena
    - me toca presentar a mi personaje al grupo, qué tengo que contar
    - cuántas vueltas a la mesa damos al presentarnos y qué se lee en voz alta
    - en la primera sesión en qué orden nos vamos dando a conocer
    - el máster me hace preguntas cuando presento a mi personaje, es parte de las reglas

backstory:
  asks:
    - de qué se conocen nuestros personajes
    - qué es el Pasado
    - de dónde salen mis primeros Juramentos
    - empiezo con algún Respeto
    - cómo relleno mi historia con los demás
    - qué son las preguntas del final del libreto
    - empezamos con promesas
    - cómo enlazo mi trasfondo con el grupo
    - nos conocíamos de antes
    - cómo se relacionan los personajes
    - qué une al grupo
    - qué relación tengo con los demás al principio
    - cómo decidimos de qué se conocen nuestros personajes
    - al final del libreto hay preguntas sobre los demás, para qué son
    - empiezo la partida con algún Juramento o con el Respeto de alguien
    - tengo que rellenar los huecos del trasfondo con nombres de mis compañeros, qué sale de ahí
    - lo que conteste sobre nuestra historia en común tiene efecto en el juego

how-many-playbooks:
  asks:
    - dos jugadores pueden elegir el mismo libreto
    - cuántos libretos hay
    - podemos ser los dos Guerreros
    - por qué están vacíos los libretos
    - son ocho u once libretos
    - quién decide si puedo acceder a un sublibreto
    - alguien ya tomó la clase que quiero
    - necesito el libro para completar mi libreto
    - se puede repetir clase
    - los dos queremos ser lo mismo
    - puede haber dos Monjes en el grupo
    - mi amigo y yo queremos el mismo libreto, podemos repetir
    - en un lado dice ocho libretos y en otro once, cuántos son al final
    - por qué los libretos de la app vienen vacíos, solo con el nombre
    - quién decide si califico para un sublibreto
    - pueden haber dos moldeadores de fuego en el mismo grupo o cada clase es única

story-clocks:
  asks:
    - qué es un reloj
    - qué pasa cuando se llena el reloj
    - por qué avanzó el reloj
    - qué hace avanzar un reloj
    - podemos detener el reloj
    - cuántos pasos quedan antes de que se acabe el tiempo
    - qué significa la cuenta regresiva
    - un fallo hace avanzar el reloj

no-game-master:
  asks:
    - puedo jugar a solas
    - podemos jugar sin MC
    - nadie quiere dirigir la partida
    - cómo funciona el juego en solitario
    - qué hace Legendry cuando dirige la partida
    - quién dice qué pasa cuando no hay MC
    - jugar sin MC está en las reglas de verdad
    - quién responde a mi fallo si juego sin nadie más
    - pueden tener todos un héroe sin director
