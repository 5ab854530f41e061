# What players ask of each entry, and the actions that call for it.
# Model-translated and model-written. After a change, run `legendry index`.

scenario:
  asks:
    - qué es un Escenario
    - qué necesito preparar
    - cómo preparo una partida
    - qué hace el Director antes de la sesión
    - puedo escribir mi propia aventura
    - qué lleva un Escenario
    - de dónde sale la ambientación
    - hay alguna aventura ya hecha
    - cómo creo el mundo
    - cuánta preparación hace falta
    - cómo elijo qué historia dirigir
    - cómo monto una partida nueva
    - qué dejo listo antes de jugar
    - qué llevo a la sesión como Director
    - cómo diseño una aventura
    - cómo me invento un Escenario
    - tengo que preparar algo
    - qué debería tener planeado
    - me toca dirigir el sábado, qué tengo que llevar preparado de antemano
    - puedo inventarme mi propia ambientación o hay que usar una ya hecha
    - qué cosas debe incluir un Escenario para poder jugarlo
    - de dónde salen la comunidad y los Trasfondos que vamos a usar
    - qué es exactamente un Escenario, algo así como el módulo o la aventura

special-rules:
  asks:
    - qué son las Reglas especiales
    - un Escenario puede cambiar las reglas
    - puedo añadir mis propias reglas
    - esta aventura trae reglas extra
    - las reglas de un Escenario valen para otras partidas
    - podemos usar reglas de la casa
    - hay reglas propias de la ambientación
    - este Escenario trae una regla propia que no está en el básico, se aplica
    - puedo agregar una mecánica solo para esta leyenda
    - las reglas particulares de un Escenario siguen valiendo si jugamos otro
    - la aventura que elegimos cambia cómo funciona algo, eso está permitido
    - quiero meter una regla casera para mi ambientación, dónde entra

introduction:
  asks:
    - cómo empezamos a jugar
    - qué se hace primero
    - qué hacemos en la primera sesión
    - cómo comienza una leyenda
    - qué nos cuenta el Director al inicio
    - acabamos de sentarnos, y ahora qué
    - cómo presento la ambientación
    - qué va antes del primer Acto
    - por dónde arrancamos la partida
    - cómo arrancamos una leyenda nueva
    - qué es lo primero que hacemos
    - cómo se inicia el juego
    - ya estamos todos sentados, qué es lo primero que se hace para arrancar la partida
    - qué les tengo que explicar a los jugadores antes de que hagan sus personajes
    - se presenta primero el mundo o primero se crean los PJ
    - es la primera sesión y dirijo yo, cómo les cuento el mundo y la Premisa
    - en qué orden va todo antes de que empiece el primer Acto

principles:
  asks:
    - qué son los Principios
    - en qué cree la comunidad
    - para qué sirven los valores del pueblo
    - qué pasa si vamos contra las costumbres de la comunidad
    - tengo que seguir los Principios
    - por qué importan los Principios
    - qué es la comunidad
    - qué es sagrado para nuestra gente
    - puedo romper un tabú
    - cuáles son las normas de la comunidad
    - qué hacen los Principios
    - quién define nuestros valores
    - y si vamos en contra de lo que defiende la aldea
    - qué son esos valores de la comunidad que vienen en el Escenario y para qué están
    - mi personaje está obligado a seguir las costumbres de su pueblo o puede ir en contra
    - quién vigila qué pasa con las creencias de la tribu durante la historia
    - el pueblo cree que jamás se abandona a un huésped, qué papel tiene eso en el juego
    - la historia tiene que poner en duda lo que la comunidad considera correcto

premise:
  asks:
    - qué es la Premisa
    - de qué trata la historia
    - cuál es la gran pregunta
    - cuál es el objetivo del juego
    - cómo escribo una buena Premisa
    - qué intentamos averiguar
    - cuál es el tema de la leyenda
    - qué pregunta estamos respondiendo
    - qué pregunta plantea la leyenda
    - para qué sirve la Premisa
    - quién elige la Premisa
    - cuál es nuestra meta general
    - cuál es esa gran pregunta de la que va toda la historia y para qué sirve
    - hacia dónde va la partida, hay algo central que tengamos que resolver
    - el Escenario trae una pregunta al principio, qué hacemos con ella
    - jugamos hasta contestar una pregunta, entendí bien
    - qué diferencia hay entre la Premisa y la Motivación de cada uno

act:
  asks:
    - qué es un Acto
    - cómo se estructura el juego
    - qué ocurre durante un Acto
    - todos tienen su Escena
    - cómo se divide una partida
    - qué hacen los jugadores en un Acto
    - cuáles son las fases del juego
    - tienen que aparecer todos los personajes
    - cómo funcionan los Actos
    - cuál es el desarrollo general de una partida
    - cómo encajan Actos y Escenas
    - cuál es la secuencia de juego de principio a fin
    - cómo se estructura la partida, cuántas Escenas entran en un Acto
    - una jugadora todavía no salió en ninguna Escena, todos tienen que aparecer en cada Acto
    - qué se supone que hacemos durante un Acto y qué viene después
    - un Acto es como un capítulo, qué persiguen los personajes mientras dura
    - como Director tengo que darle protagonismo a cada PJ al menos una vez

interlude:
  asks:
    - qué es un Interludio
    - qué pasa entre Actos
    - qué hacemos cuando acaba un Acto
    - hay tiempo de descanso
    - cuándo habla el Coro
    - qué se hace en la pausa
    - terminó el Acto, y ahora qué
    - cómo dirijo un Interludio
    - cuándo comenta el Coro la historia
    - qué viene después de cada Acto
    - qué se hace entre un Acto y otro
    - qué sigue tras un Acto
    - qué puedo hacer durante el Interludio
    - se acabó el primer Acto, qué se hace en la pausa antes del siguiente
    - en qué momento comenta el Coro lo que hicieron los personajes
    - qué pasos tiene el descanso entre Actos y quién habla ahí
    - entre un capítulo y otro hay una especie de intermedio, para qué sirve
    - sobre qué cosas le toca opinar al Coro durante la pausa

rewriting:
  asks:
    - puedo cambiar a mi personaje
    - cómo subo de nivel
    - cómo se sube de nivel
    - puedo cambiar mi Motivación
    - cómo evoluciona mi personaje
    - puedo tener un Rasgo legendario nuevo
    - mi meta ya no encaja
    - logré mi Motivación, y ahora qué
    - puedo reescribir mi Origen
    - cuándo puedo modificar mi objetivo
    - cómo progresan los personajes
    - puedo sustituir mi Rasgo
    - cómo mejoro a mi héroe
    - quiero una meta distinta
    - cómo me hago más fuerte
    - hay niveles de personaje
    - puedo darle a mi héroe un nuevo propósito
    - a mi personaje ya no le importa eso
    - mi personaje puede cambiar con el tiempo
    - hay avance de personajes
    - no me gusta mi Rasgo
    - mi héroe cambió de parecer
    - puedo elegir otra Motivación
    - mi Motivación puede cambiar a mitad de partida
    - y si mi personaje ya quiere otra cosa
    - puedo editar mi ficha
    - mi personaje ya logró lo que quería y su meta no tiene sentido, puedo ponerle otra
    - ya no me gusta mi Rasgo legendario, lo cambio yo solo o necesito permiso del Director
    - en qué momento de la partida se puede modificar la ficha
    - después de todo lo que vivió mi héroe cambió mucho, hay experiencia o alguna evolución
    - estamos en mitad de un Acto y quiero otra Motivación, me espero al Interludio

verdict:
  asks:
    - quién decide cuándo termina el juego
    - cómo sabemos que la Premisa está respondida
    - cuándo se acaba la leyenda
    - jugamos otro Acto
    - quién dice si la pregunta tiene respuesta
    - y si la Premisa aún no tiene respuesta
    - cuándo dejamos de jugar
    - cómo juzga el Coro la historia
    - cuándo pasamos al Epílogo
    - cuándo termina la partida
    - cómo sabemos que se acabó la historia
    - quién dice que la historia terminó
    - quién responde la Premisa
    - cómo decidimos si seguimos
    - cuándo se acaba el juego
    - cuándo se resuelve la Premisa
    - cómo decide el Coro
    - quién tiene la última palabra sobre el final
    - cuándo dejamos de agregar Actos
    - este es el último Acto
    - llevamos tres Actos, quién decide si la historia ya terminó o seguimos
    - el Coro dice que la pregunta todavía no está contestada, qué sigue
    - cómo sabemos que llegó el momento de pasar al Epílogo
    - el Director puede dar por acabada la leyenda o eso le toca al Coro
    - al terminar el Interludio qué tiene que dictaminar el Coro

epilogue:
  asks:
    - cómo termina el juego
    - qué pasa al final
    - qué es el Epílogo
    - cómo cerramos la historia
    - tengo una última escena
    - qué es de mi personaje después
    - cómo se gana
    - la Premisa ya tiene respuesta, y ahora qué
    - quién narra el final
    - cómo concluye la leyenda
    - cómo acaba todo
    - cómo finaliza la historia
    - qué hacemos en la escena final
    - hay un ganador
    - cómo se termina la partida
    - qué sigue una vez contestada la pregunta
    - qué viene después del último Acto
    - la Premisa ya quedó respondida, cómo cerramos la partida
    - al final puedo contar yo qué fue de mi personaje
    - qué hace el Coro en el cierre, después de la última escena de cada uno
    - llegamos al desenlace, cada uno tiene una escena de despedida
    - en qué orden va el final, primero narran los jugadores o habla el Coro

patterns:
  asks:
    - cuáles son los Patrones de leyenda
    - qué tipo de historia contamos
    - nuestra leyenda es tragedia o comedia
    - de qué géneros puede ser la leyenda
    - qué significa Ironía o Épica
    - lista de Patrones
    - cómo clasificamos la historia terminada
    - qué es un Patrón
    - para qué sirven los Patrones
    - quién elige el Patrón
    - al acabar hay que decir qué género de historia fue, cuáles son las opciones
    - terminó todo fatal, eso la convierte en tragedia o en ironía
    - qué tipos de leyenda puede nombrar el Coro al final
    - qué es eso del Patrón que siguió la leyenda y cuántos hay
    - nuestro relato fue una gesta heroica, en qué molde entra

archetypes:
  asks:
    - cuáles son los Arquetipos
    - cómo recordarán a mi personaje
    - lista de Arquetipos
    - qué título recibe mi héroe al final
    - elijo yo mi Arquetipo
    - qué clase de figura fue mi personaje
    - cuál es mi legado
    - para qué están los Arquetipos
    - qué es un Arquetipo
    - quién asigna los Arquetipos
    - cómo funcionan los Arquetipos
    - cómo va a ser recordado mi héroe, hay una lista de figuras para elegir
    - el Coro dice que fui el Rebelde, qué significa esa etiqueta
    - el Arquetipo lo escojo al crear el personaje o me lo ponen al final
    - qué son Bufón, Místico, Protector y todos esos títulos
    - con qué imagen puede quedar mi personaje en la memoria del pueblo

ending-an-act:
  asks:
    - cuándo se acaba un Acto
    - cuántas Escenas tiene un Acto
    - quién decide que el Acto terminó
    - cuánto debe durar un Acto
    - puedo cerrar el Acto si alguien no actuó
    - hace falta tirar para que cuente como haber actuado
    - un jugador no tuvo protagonismo
    - cuándo doy paso al Interludio
    - qué tan largo es un Acto
    - cómo sé que el Acto acabó
    - ya jugamos varias Escenas, quién dice que el Acto se acabó
    - un PJ participó pero no tiró dados, cuenta como que actuó para cerrar el Acto
    - puedo pasar al Interludio aunque falte alguien por actuar
    - el Acto se está haciendo larguísimo, hay un número fijo de Escenas o lo corto cuando quiera
    - me salta un aviso al querer terminar el Acto, qué me falta

either-answer:
  asks:
    - cuántos Actos hay
    - cuánto dura una partida
    - y si la respuesta a la Premisa es no
    - hay límite de Actos
    - la respuesta tiene que ser sí
    - cuántas sesiones lleva
    - se puede terminar en una tarde
    - la respuesta puede ser ambigua
    - termina aunque hayamos perdido
    - cuánto se tarda en jugar una partida entera
    - cuántas horas lleva jugar
    - es de una sesión o de campaña
    - la respuesta a la Premisa resultó ser que no, igual se termina el juego
    - hay un número máximo de Actos o podemos seguir indefinidamente
    - la pregunta se resolvió de una forma ambigua que nadie esperaba, vale como respuesta
    - si la comunidad termina destruida la leyenda también se da por concluida
    - hace falta un final feliz para que la Premisa cuente como resuelta

what-is-rewritten:
  asks:
    - puedo cambiar mi Vínculo
    - puedo cambiar Origen y Motivación a la vez
    - puedo aumentar mis dados
    - la Motivación tiene dos nombres
    - puedo intercambiar mis dados de Habilidad
    - qué puedo cambiar en un Interludio
    - mi d6 puede pasar a d8
    - qué pasa con mi Motivación anterior
    - puedo subir una Habilidad
    - mis dados crecen alguna vez
    - puedo mejorar un dado
    - las Habilidades mejoran
    - puedo cambiar el Origen y la Motivación a la vez en el mismo Interludio
    - me peleé con mi compañero, se puede cambiar el Vínculo o intercambiar mis dados
    - si reescribo algo se pierde lo que tenía escrito antes
    - la hoja llama de dos maneras a la Motivación, son cosas distintas
    - me arrepentí de dónde puse el d10, lo puedo mover en el Interludio

naming-the-legend:
  asks:
    - dos personajes pueden tener el mismo Arquetipo
    - podemos inventar un Arquetipo
    - y si ningún Arquetipo encaja
    - una leyenda puede tener dos Patrones
    - puedo tener más de un Arquetipo
    - la lista de Arquetipos está completa
    - dos personajes encajan en el mismo Arquetipo, se puede repetir
    - ninguno de la lista le queda a mi héroe, el Coro puede inventar uno
    - la historia fue medio épica y medio trágica, podemos ponerle dos Patrones
    - a cada héroe le toca un solo Arquetipo o puede llevar varios
    - la lista de Arquetipos parece incompleta, faltan algunos

special-rules-are-notes:
  asks:
    - la aplicación aplica las Reglas especiales
    - las Reglas especiales son automáticas
    - cómo escribo Reglas especiales
    - quién hace cumplir las reglas del Escenario
    - por qué la Regla especial no cambió mi tirada
    - dónde veo las Reglas especiales
    - la app aplica sola las Reglas especiales del Escenario o las llevamos a mano
    - escribí una regla especial y los dados no cambiaron, por qué
    - dónde quedan anotadas las reglas propias para tenerlas a la vista
    - quién se encarga de hacer cumplir las Reglas especiales, el programa o nosotros
    - dónde se explica cómo redactar una Regla especial

character-creation:
  asks:
    - cómo hago un personaje
    - cómo creo a mi héroe
    - qué es un Trasfondo
    - qué clases de personaje hay
    - qué elijo al crear un personaje
    - qué va en mi ficha
    - qué puedo jugar
    - cuáles son los pasos para crear un PJ
    - soy nuevo y necesito un personaje
    - cuántas cosas elijo de cada lista
    - qué Trasfondo escojo
    - cómo armo un héroe
    - qué necesita mi personaje
    - cómo va la creación de personajes
    - cómo relleno mi ficha
    - por dónde empiezo con mi personaje
    - nunca jugué a esto, cuáles son los pasos para armar mi personaje
    - ya escogí Trasfondo, qué tengo que elegir de sus listas
    - qué datos lleva la ficha de un héroe nuevo, hay clases
    - cuántas opciones marco en cada lista del Trasfondo
    - llegó un jugador nuevo y necesita héroe ya, qué tiene que decidir

origin:
  asks:
    - qué es el Origen
    - de dónde viene mi personaje
    - cuál es mi historia previa
    - cómo elijo mi Origen
    - para qué sirve el Origen
    - dónde nací y me crie
    - qué escribo sobre mi pasado
    - en la ficha me piden un Origen, qué pongo ahí
    - dónde anoto dónde nació y cómo se crio mi personaje
    - qué parte de la hoja cuenta el pasado que marcó a mi héroe
    - qué diferencia hay entre el Origen y el Trasfondo
    - mi heroína viene de una familia de pastores, eso es su procedencia

legendary-trait:
  asks:
    - qué es un Rasgo legendario
    - qué hace mi Rasgo
    - qué hace especial a mi personaje
    - tengo algún poder especial
    - cómo uso mi Rasgo
    - cómo es un buen Rasgo legendario
    - por qué es famoso mi héroe
    - ejemplos de Rasgos
    - para qué sirve mi don
    - cuándo entra en juego mi Rasgo
    - qué me da mi Rasgo legendario
    - cómo funciona mi Rasgo
    - mi personaje es famoso por su fuerza descomunal, eso qué me da en el juego
    - qué pongo como Rasgo legendario y para qué me va a servir
    - tengo un don que me hace único, cómo lo aprovecho
    - qué es aquello por lo que mi personaje pasará a la historia
    - el Rasgo puede ser un objeto o un poder, y qué efecto tiene al tirar

drive:
  asks:
    - qué es la Motivación
    - qué quiere mi personaje
    - para qué sirve mi meta
    - cómo elijo una Motivación
    - por qué importa mi Motivación
    - qué debería perseguir
    - cómo uso mi Motivación
    - cuál es mi misión personal
    - qué es la Motivación de mi ficha y qué tengo que hacer con ella
    - mi personaje quiere vengar a su hermana, dónde va ese objetivo personal
    - tengo que ir detrás de lo que desea mi héroe en todos los Actos
    - no sé qué hacer con mi personaje, qué es lo que lo mueve
    - para qué me piden apuntar lo que más anhela mi héroe

bond:
  asks:
    - qué es un Vínculo
    - de qué se conocen nuestros personajes
    - con quién tengo un Vínculo
    - cómo funcionan las relaciones
    - cómo elijo mi Vínculo
    - mi Vínculo tiene que ser con otro jugador
    - qué me une a los demás héroes
    - podemos ser hermanos o rivales
    - tengo que estar relacionado con otro personaje del grupo, cómo elijo con quién
    - mi Vínculo puede ser con un PNJ o tiene que ser con otro jugador
    - quiero que seamos hermanos o rivales, dónde se apunta ese lazo
    - nadie se ofrece para ser mi Vínculo, puedo señalar yo a alguien
    - qué representa la relación que anoto con otro protagonista

abilities:
  asks:
    - cuáles son las cuatro Habilidades
    - qué atributos tengo
    - qué Habilidad uso
    - qué significan las Habilidades
    - hay características
    - un dado más grande es mejor
    - qué diferencia hay entre las Habilidades
    - con qué atributo tiro esto
    - lista de Habilidades
    - qué son los dados de mi ficha
    - cuáles son los atributos
    - qué cubren Consenso, Práctica, Ritual y Violencia
    - cómo funcionan las Habilidades
    - cuántas Habilidades hay
    - qué se le puede dar bien a mi personaje
    - cómo sé con qué Habilidad tirar
    - qué Habilidad encaja con lo que hago
    - con qué puedo tirar
    - qué característica se aplica aquí
    - cuáles son las cuatro características y qué cubre cada una
    - en mi hoja hay un dado al lado de cada palabra, es mejor el grande o el chico
    - no veo fuerza ni destreza, qué stats tiene un personaje acá
    - cuántas maneras hay de encarar un problema y cómo se llaman
    - qué quiere decir que tenga un d10 en una Habilidad y un d4 en otra

consensus:
  asks:
    - para qué sirve Consenso
    - qué Habilidad sirve para hablar
    - qué tiro para persuadir
    - qué dado uso para lo social
    - cuándo uso Consenso
    - qué atributo es el carisma
    - qué tiro para mentir
    - qué Habilidad uso para convencer a alguien
    - qué cubre el trato con la gente
    - qué atributo es para negociar
    - quiero negociar con el jefe de la otra tribu, qué Habilidad uso
    - cuál es el dado para lo social, hablar, chamuyar o caer bien
    - le doy un discurso a la asamblea para ponerla de mi lado, con qué tiro
    - qué entra dentro de Consenso, solo ponerse de acuerdo o cualquier trato con gente
    - quiero un personaje diplomático y carismático, dónde le pongo el dado grande
  actions:
    - intento convencer al guardia
    - hablo con la anciana
    - negocio con el comerciante
    - doy un discurso a la multitud
    - le miento al capitán
    - suplico clemencia
    - coqueteo con el príncipe
    - trato de calmar a la turba
    - pregunto por el pueblo en busca de rumores
    - soborno al portero
    - arengo a los aldeanos
    - regateo el precio
    - consuelo a la viuda
    - defiendo nuestra causa ante el consejo
    - quiero poner paz entre las familias
    - entro con un engaño
    - le pido al jefe que nos deje pasar
    - ordeno a los soldados que se retiren
    - la convenzo de que se nos una
    - intento ganarme su confianza
    - interrogo al testigo
    - quiero poner al consejo de mi parte
    - me gano a la posadera
    - le pregunto el camino al forastero
    - le pido perdón a mi padre
    - canto para conquistar al público
    - hago un trato con los contrabandistas
    - convoco una asamblea del pueblo
    - animo a mi amiga
    - le ruego a la reina que lo perdone
    - me hago pasar por mensajero
    - enseño a los niños
    - explico que venimos en son de paz
    - sublevo a los pescadores contra el barón
    - agito a las masas
    - intento que cambie de opinión
    - le pido que nos preste su caballo
    - sugiero una alianza
    - predico ante la gente
    - cuento una historia para levantarles el ánimo
    - comercio con los nómadas
    - chismorreo junto al pozo
    - le como la oreja al guardia para pasar
    - intento apaciguar la disputa
    - guío al pueblo fuera del valle
    - me hago amigo del gigante

practice:
  asks:
    - para qué sirve Práctica
    - qué Habilidad uso si ninguna otra encaja
    - qué tiro para trepar o ir con sigilo
    - qué dado es para las tareas físicas
    - cuándo uso Práctica
    - qué tiro para buscar o notar algo
    - qué Habilidad cubre fabricar cosas
    - qué tiro para robar
    - qué Habilidad es para abrir una cerradura
    - qué Habilidad es para correr y saltar
    - qué tiro para un trabajo corriente
    - qué Habilidad es para primeros auxilios o supervivencia
    - quiero cruzar el río nadando y no es pelea ni magia ni charla, qué dado tiro
    - lo que intento no encaja en ninguna Habilidad, cuál uso por defecto
    - para rastrear, trepar o moverme con sigilo qué Habilidad corresponde
    - qué abarca Práctica exactamente, es el cajón de sastre
    - quiero un artesano o explorador mañoso, dónde le pongo el dado grande
  actions:
    - trepo el muro
    - paso a escondidas junto a los guardias
    - fuerzo la cerradura
    - salto al otro lado
    - cruzo el río nadando
    - rastreo a la bestia por el bosque
    - registro la habitación en busca de pistas
    - construyo una balsa
    - huyo corriendo de los lobos
    - me escondo en los arbustos
    - robo la llave
    - cabalgo toda la noche
    - cocino un banquete
    - navego en plena tormenta
    - esquivo la flecha
    - levanto la viga caída
    - le vendo la pierna
    - miro alrededor por si hay peligro
    - forjo una hoja
    - persigo al ladrón
    - cazo para comer
    - cavo un túnel
    - estudio el viejo mapa
    - mantengo el equilibrio en la cornisa
    - arreglo el tejado
    - subo a la montaña
    - subo por el acantilado
    - corro más que la avalancha
    - llevo al niño a un lugar seguro
    - pongo una trampa
    - sigo las huellas
    - arreglo el carro
    - atravieso el desierto
    - enciendo una hoguera y acampo
    - domo al caballo
    - entro de noche en la casa
    - monto guardia
    - encuentro un camino por el pantano
    - me aparto de las rocas que caen
    - siembro los campos
    - apago el fuego
    - me cuelo entre los barrotes
    - me zafo de las cuerdas
    - agarro el morral y salgo corriendo
    - descifro la inscripción
    - buceo a por la perla
    - arrastro la barca a la orilla
    - recojo hierbas
    - busco por dónde entrar
    - aparto la roca
    - represo el arroyo
    - toco la flauta
    - exploro el campamento enemigo
    - intento recordar el saber antiguo
    - sobrevivo a la ventisca
    - atrapo al niño que cae
    - salimos por atrás antes de que lleguen
    - brinco de un carro a otro
    - abro el cofre

ritual:
  asks:
    - para qué sirve Ritual
    - cómo funciona la magia
    - qué tiro para lanzar un hechizo
    - qué Habilidad es para las máquinas
    - cuándo uso Ritual
    - puedo hacer magia
    - qué dado es para la tecnología
    - qué tiro para rezar
    - qué Habilidad uso para los hechizos
    - qué cubre los aparatos y la ingeniería
    - cualquiera puede usar magia
    - quiero invocar a los espíritus para que llueva, qué Habilidad es
    - para hacer andar una máquina antigua se tira lo mismo que para un hechizo
    - mi personaje es chamán, con qué dado hace su magia
    - qué abarca Ritual, solo ceremonias o también la tecnología
    - quiero una hechicera o una inventora, dónde le pongo el dado grande
  actions:
    - lanzo un hechizo
    - invoco a un espíritu
    - rezo a los dioses
    - le echo una maldición
    - reparo el motor
    - hackeo la computadora
    - celebro la ceremonia
    - leo los presagios
    - preparo una poción
    - manejo la máquina antigua
    - encanto la espada
    - intento romper la maldición
    - hablo con los muertos
    - trazo una runa protectora en la puerta
    - hago una ofrenda en el santuario
    - conjuro fuego
    - expulso al fantasma con un cántico
    - activo el artefacto
    - uso magia para abrir el portón
    - pido a los ancestros que calmen la tormenta
    - arreglo la bomba de agua
    - llamo a los espíritus para que llueva
    - embrujo su ganado
    - enciendo el generador
    - abro un portal
    - bendigo la cosecha
    - la curo con magia
    - echo los huesos para ver el futuro
    - manipulo el mecanismo
    - me transformo en lobo
    - expulso al demonio
    - piloto el dirigible
    - despierto al gólem de piedra
    - levanto a los muertos
    - me comunico con la diosa
    - leo las estrellas
    - sacrifico una cabra
    - deshago el encantamiento del príncipe
    - me vuelvo invisible
    - lanzo una bola de fuego
    - controlo el clima
    - uso el amuleto
    - desactivo el sistema de alarma
    - programo el autómata
    - entro en trance
    - sello la tumba con runas
    - pongo en marcha la vieja lámpara
    - le hago un encantamiento de sueño al perro
    - prendo el aparato

violence:
  asks:
    - para qué sirve Violencia
    - qué tiro para atacar
    - cómo funciona el combate
    - qué Habilidad sirve para pelear
    - cuándo uso Violencia
    - la Violencia incluye insultos y daño emocional
    - cómo son las peleas
    - cómo ataco
    - qué dado uso para pegarle a alguien
    - qué Habilidad uso para herir a alguien
    - cómo hago daño
    - cómo funcionan las batallas
    - qué atributo es para las armas
    - me lanzo con la lanza contra la bestia, qué dado me toca
    - humillar a alguien con insultos crueles cuenta como Violencia o solo lo físico
    - quiero lastimarlo psicológicamente sin tocarlo, qué Habilidad es
    - qué abarca Violencia, cualquier forma de hacer daño
    - quiero un guerrero temible, dónde le pongo el dado grande
  actions:
    - le doy un puñetazo al guardia
    - lo ataco con mi espada
    - quiero empujarlo del puente
    - le disparo una flecha al jinete
    - apuñalo al traidor
    - derribo la puerta de una patada
    - cargo contra el monstruo
    - forcejeo con ella hasta tumbarla
    - le lanzo una piedra
    - quemo el granero
    - destrozo la estatua
    - lucho contra los bandidos
    - lo golpeo con mi garrote
    - intento noquearlo
    - quiero matar al caudillo
    - lo humillo con insultos crueles
    - lo amenazo con mi cuchillo
    - estrangulo al centinela
    - le clavo el hacha a la bestia
    - empiezo una pelea
    - la tiro por las escaleras
    - le parto la cara
    - le corto el cuello al guardia
    - le rompo el brazo
    - lo lanzo por la ventana
    - le meto un golpe con todas mis fuerzas
    - voy a por ella con mi lanza
    - le prendo fuego
    - torturo al prisionero
    - encabezo el asalto al fuerte
    - le barro las piernas y lo inmovilizo
    - le corto la cabeza a la bestia
    - intimido al escribano
    - enveneno al rey
    - le pongo la zancadilla al mensajero
    - lo tumbo del caballo
    - lo atravieso con la espada
    - suelto una flecha
    - lo muelo a palos
    - le doy con el palo
    - lo ahogo
    - embosco a la patrulla
    - mato al dragón
    - me burlo de ella hasta que llora
    - echo abajo el ídolo
    - abro fuego contra el vigía
    - lo reto a un duelo
    - le reviento la rodilla
    - le doy una bofetada
    - le muerdo la mano

ability-dice:
  asks:
    - qué dados tiene mi personaje
    - cómo asigno mis dados
    - qué dados necesitamos para jugar
    - de qué tamaño son mis dados de Habilidad
    - puedo tener dos d8
    - dónde pongo el d10
    - cuáles son los dados iniciales
    - cómo reparto los dados entre las Habilidades
    - podemos usar otro reparto
    - cuál es el dado más grande que puedo tener
    - qué dado va en cada atributo
    - qué dado le toca a cada Habilidad
    - cuántos dados tengo
    - cómo distribuyo el d4, el d6, el d8 y el d10
    - qué dados tengo que traer
    - qué dados usa este juego
    - qué tipos de dados hay
    - un d10 es mejor que un d4
    - a qué Habilidad le doy mi mejor dado
    - estoy haciendo la ficha, qué dados reparto entre las cuatro Habilidades
    - puedo ponerme dos d8 o tiene que ser uno de cada tamaño
    - qué dados hay que traer a la mesa para jugar
    - con qué dado empiezo en mi mejor Habilidad y con cuál en la peor
    - nuestro grupo prefiere otro reparto de dados, se permite

no-story-bonuses:
  asks:
    - mi Vínculo da algún bono
    - mi Motivación suma a la tirada
    - mi Origen ayuda con los dados
    - hay modificadores
    - el Vínculo tiene que ser mutuo
    - tengo ventaja por mi trasfondo
    - las armas o el equipo suman algo
    - el otro jugador necesita un Vínculo conmigo
    - gano algo en la tirada al proteger a mi Vínculo
    - estoy ayudando a la persona de mi Vínculo, eso me da algún bono
    - mi Origen es de pescador y la Prueba es en el mar, sumo algo al dado
    - si tengo un Vínculo con ella, ella tiene que tenerlo conmigo
    - actuar según mi Motivación me da ventaja en la tirada
    - aparte del Rasgo hay algo de mi historia personal que modifique la tirada

opening-a-scene:
  asks:
    - cómo empiezo una Escena
    - cómo planteo una Escena
    - qué describo al inicio de una Escena
    - quién monta la Escena
    - necesito una idea para la próxima Escena
    - qué preguntas preparan una Escena
    - cómo abro la primera Escena
    - quién decide dónde estamos y quién está
    - qué es una Escena
    - cómo sitúo a los jugadores
    - cómo comienzan las Escenas
    - cómo arranco una Escena
    - qué digo para abrir una Escena
    - no sé qué Escena dirigir ahora
    - quién escoge la siguiente Escena
    - cómo se me ocurre una Escena
    - cómo preparo una Escena
    - cómo pongo en marcha una Escena
    - cómo presento una Escena
    - soy el Director y no sé cómo plantear la próxima Escena, qué tengo que describir
    - qué preguntas conviene responder al montar la situación inicial
    - de dónde saco ideas para empezar una Escena y quién dice quiénes están presentes
    - arranca una Escena nueva, cuánto detalle del lugar y del momento hay que dar

modifying-a-scene:
  asks:
    - cómo se juega una Escena
    - a quién le toca
    - hay iniciativa
    - qué puedo hacer en una Escena
    - quién habla ahora
    - qué pasa cuando no hay tirada
    - puedo hacerle preguntas al Director
    - vamos por turnos
    - quién va primero
    - cómo fluye el juego
    - puedo añadir detalles a la Escena
    - en qué orden actuamos
    - hay orden de turnos
    - qué hacemos durante una Escena
    - quién actúa primero en una pelea
    - hay rondas
    - ya está planteada la Escena, ahora qué hacemos, hay turnos o habla el que quiera
    - puedo hacerle preguntas al Director o negociar detalles mientras jugamos
    - dije lo que hace mi personaje y no hubo tirada, el Director simplemente narra lo que pasa
    - cómo es el ida y vuelta entre jugadores y Director dentro de una Escena
    - en mitad de la Escena puedo proponer que haya algo en el lugar o preguntar qué veo

closing-a-scene:
  asks:
    - cuándo termina una Escena
    - cómo cierro una Escena
    - cuándo debo cortar
    - la Escena no va a ninguna parte
    - cuánto debe durar una Escena
    - cuándo pasamos a lo siguiente
    - quién cierra la Escena
    - esto se pone lento y aburrido
    - cómo sé que la Escena acabó
    - motivos para dar por terminada una Escena
    - la Escena se alarga demasiado
    - esta Escena se hace eterna
    - cuándo toca acabar la Escena
    - paramos la Escena aquí
    - cuándo cambio de Escena
    - cómo remato una Escena
    - cuándo se acaba una Escena
    - cómo terminan las Escenas
    - cómo me doy cuenta de que la Escena ya dio todo
    - la Escena ya duró bastante
    - esta Escena ya no da para más y estamos dando vueltas, cuándo se corta
    - resolvimos el conflicto, seguimos ahí o pasamos a otra Escena
    - qué señales me indican que toca terminar la Escena
    - los personajes se van a otro lugar y pasan días, eso cierra la Escena
    - los héroes fracasaron y no queda nada interesante, le damos carpetazo a la Escena

player-opens:
  asks:
    - un jugador puede empezar una Escena
    - puedo plantear mi propia Escena
    - puedo dejar que un jugador monte la Escena
    - siempre abre las Escenas el Director
    - puedo pedir una Escena
    - soy jugador y tengo una idea para una Escena
    - puedo proponer adónde vamos ahora
    - tengo una idea buenísima para una Escena, puedo plantearla yo sin ser el Director
    - como Director puedo dejar que un jugador monte la siguiente Escena
    - solo el narrador abre Escenas o también nosotros
    - el Director me pidió que arme yo la situación, eso está en las reglas
    - me quedé sin ideas dirigiendo, les puedo delegar el arranque de la Escena

other-times:
  asks:
    - podemos hacer un flashback
    - una Escena puede ser un sueño
    - podemos saltar adelante en el tiempo
    - las Escenas tienen que ir en orden
    - podemos jugar algo del pasado
    - puedo mostrar un recuerdo
    - podemos avanzar varios años
    - podemos jugar una visión del futuro
    - quiero una Escena de nuestra infancia
    - podemos hacer una secuencia onírica
    - puedo jugar algo que pasó hace años
    - cómo funcionan los flashbacks
    - podemos volver atrás en el tiempo
    - puedo soñar una pesadilla o una premonición
    - podemos retroceder a antes de la guerra
    - podemos ver lo que ocurrió antes
    - podemos ir al futuro
    - puedo contar parte de mi pasado en una Escena
    - quiero jugar un recuerdo de cuando mi personaje era chico, se puede
    - podemos saltar años hacia adelante o hay que ir en orden cronológico
    - se vale que una Escena entera ocurra dentro de una visión o una pesadilla
    - me gustaría mostrar algo que pasó antes de la historia, cómo se hace
    - podemos adelantar un vistazo de lo que ocurrirá y luego volver al presente

after-a-test:
  asks:
    - una Prueba termina la Escena
    - podemos seguir jugando después de la tirada
    - puede haber varias Pruebas en una Escena
    - es una sola tirada por Escena
    - tengo que cerrar la Escena tras una Prueba
    - la Escena continúa después de un fracaso
    - ya se resolvió la tirada, la Escena termina ahí o podemos seguir
    - puede haber más de una Prueba en la misma Escena
    - nadie quiere reintentar, quién decide si continuamos la Escena
    - fracasé en la Prueba, eso obliga a cortar la Escena
    - después de los dados queremos seguir roleando ahí mismo, se puede

dreams-count:
  asks:
    - cuentan los Golpes de un sueño
    - me pueden herir en un flashback
    - gano Aprendizajes en un sueño
    - se tira en los flashbacks
    - las heridas de un sueño son reales
    - las Pruebas funcionan igual en un salto al futuro
    - me hirieron dentro de un sueño, el Golpe sigue ahí cuando despierto
    - fallé en un flashback, me anoto el Aprendizaje igual
    - las tiradas en una escena del pasado o del futuro cuentan de verdad
    - lo que me pase en una visión tiene efectos reales en la ficha
    - en un recuerdo se hacen Pruebas igual que en el presente

when-to-test:
  asks:
    - cuándo se tira
    - cuándo pido una Prueba
    - hace falta tirar para esto
    - qué merece una tirada
    - puedo decir que sí sin más
    - se tira para todo
    - cuándo se necesitan los dados
    - una acción trivial requiere Prueba
    - qué es una Prueba
    - puede salir bien sin tirar
    - debería pedir dados aquí
    - esto es tan importante como para tirar
    - hay que tirar por cada acción
    - vale la pena tirar por esto
    - cuándo se sacan los dados
    - tengo que tirar para cosas sencillas
    - cuándo hago tirar a un jugador
    - cuándo no hace falta tirada
    - cómo sé si algo necesita una Prueba
    - los hago tirar por cosas comunes
    - qué tipo de acción necesita dados
    - un jugador quiere hacer algo trivial como abrir una puerta, le pido tirada
    - cómo sé si esto amerita dados o lo narro y ya
    - no es nada épico pero tiene que ver con su Motivación, se tira
    - si el resultado es obvio hace falta hacer una Prueba
    - estamos tirando por cualquier tontería, cuáles son los criterios para sacar los dados

action-and-intent:
  asks:
    - qué es la Intención
    - qué diferencia hay entre Acción e Intención
    - qué digo antes de tirar
    - quién elige la Habilidad
    - cuáles son las Clases de Intención
    - cómo empiezo una Prueba
    - cómo declaro lo que hago
    - quién escoge la Clase
    - cómo fijamos lo que está en juego
    - cuál es el primer paso de una Prueba
    - puedo elegir con qué atributo tiro
    - cuáles son los pasos de una Prueba
    - cuáles son los tres tipos de Intención
    - cómo funciona una Prueba
    - qué es una Clase
    - qué le digo al Director antes de una Prueba
    - qué significa Acción
    - quiero hacer algo, qué tengo que decir
    - qué tengo que anunciar antes de tomar el dado
    - qué declaro antes de una tirada
    - digo lo que quiero o lo que hago
    - el Director me pregunta qué hago y qué quiero lograr, no es lo mismo
    - quién escoge la Habilidad con la que tiro, el Director o yo
    - qué tengo que declarar antes de agarrar los dados en una Prueba
    - cuáles son las tres Clases de Intención y quién dice cuál es la mía
    - dije que salto sobre la mesa y me preguntan para qué, por qué importa el propósito

difficulty:
  asks:
    - qué dificultad pongo
    - qué tan difícil hago la tirada
    - qué número necesito sacar
    - cuáles son los niveles de dificultad
    - quién fija la dificultad
    - cuánto hay que sacar para tener éxito
    - cuál es una dificultad normal
    - cómo elijo el número objetivo
    - qué número va para algo fácil o difícil
    - puedo negociar la dificultad
    - qué significa Extrema o Alta
    - cómo de complicada debe ser esta Prueba
    - qué tienen que superar
    - qué dado tiro
    - cómo decido lo difícil que es algo
    - qué número les pido que saquen
    - cómo funciona la dificultad
    - un 6 es difícil
    - cuál es la dificultad por defecto
    - qué tan alto tengo que tirar
    - qué dificultad lleva algo muy difícil
    - qué tan fuerte debe ser un enemigo
    - qué significan 4, 6, 8 y 10
    - contra qué número tiro
    - a qué número hay que llegar
    - con un 4 basta
    - dónde pongo el listón
    - qué hace más difícil una Prueba
    - cómo valoro un reto
    - esto debería ser un 4, un 6 o un 8
    - qué tan complicado debería ser saltar un barranco
    - qué dificultad tiene trepar un muro
    - qué tan difícil es convencer a alguien
    - cuál es la CD
    - soy el Director y quieren hacer algo muy complicado, qué número les pido
    - cuáles son los niveles de dificultad y cuánto hay que sacar en cada uno
    - me parece demasiado alto el número que me pusieron, puedo discutirlo antes de tirar
    - me dijeron que es Extrema, a cuánto tengo que llegar
    - para algo normalito cuál es el número más bajo que se pide, y para una hazaña

roll-and-result:
  asks:
    - cómo se tira
    - cómo se resuelve una Prueba
    - con qué dado me quedo
    - cómo sé si lo logré
    - tiré dos dados, cuál cuenta
    - cómo se leen los dados
    - puedo negociar después de tirar
    - cómo funcionan las tiradas
    - explícame las reglas básicas
    - sumo mis dados o elijo uno
    - cómo funcionan los dados
    - cuál es la mecánica principal
    - cuántos dados tiro
    - qué hago con los dados después de lanzarlos
    - tiré dos dados, los sumo o me quedo con uno
    - ya rodaron los dados y no me gustó, todavía puedo renegociar o cambiar lo que quería
    - ya tengo el dado y la dificultad, cómo se lee el resultado
    - cuál es el tercer paso de la Prueba, una vez acordado todo
    - desde qué momento ya no hay marcha atrás en una Prueba

success:
  asks:
    - qué pasa si tengo éxito
    - quién narra un éxito
    - superé la Prueba, y ahora qué
    - puedo describir mi victoria
    - pasé la dificultad
    - consigo justo lo que quería
    - me salió la tirada, quién lo cuenta
    - saqué más que el número
    - quién lo describe cuando gano la tirada
    - tuve éxito, y ahora qué
    - qué me da un éxito
    - quién cuenta la historia si sale bien
    - pasé la Prueba, quién narra lo que ocurre, yo o el Director
    - superé la dificultad, consigo exactamente lo que quería
    - me salió bien la tirada, puedo describir yo cómo lo logro
    - gané la tirada, el Director puede torcerme el resultado o se cumple mi Intención
    - qué ocurre cuando el dado alcanza, en un éxito común y corriente

failure:
  asks:
    - qué pasa si fallo
    - quién narra un fracaso
    - fallé la Prueba, y ahora qué
    - saqué menos que la dificultad
    - qué digo cuando un jugador falla
    - me salió mal la tirada
    - tiré demasiado bajo
    - qué ocurre si no llego
    - saqué un 1
    - quién habla cuando fracaso
    - qué significa fallar
    - qué pasa si tiro mal
    - perdí la tirada
    - quién cuenta la historia si sale mal
    - qué ocurre si pierdo
    - quién decide qué sale mal
    - qué pasa cuando la tirada no alcanza
    - no llegué a la dificultad, qué pasa ahora y quién lo cuenta
    - me quedé corto con el dado, puedo narrar yo mi propio fracaso
    - el jugador falló la Prueba, simplemente no ocurre nada o describo otra cosa
    - me fue mal con el dado, mi Intención se pierde del todo
    - qué ocurre en un fracaso común, sin Dado legendario de por medio

strikes-and-insights:
  asks:
    - qué pasa después de la tirada
    - qué marco tras una Prueba
    - cuál es el último paso de una Prueba
    - cuándo se reparten los Golpes
    - qué anotamos una vez resueltos los dados
    - cuál es el cuarto paso
    - qué diferencia hay entre Golpes y Aprendizajes
    - ya narramos el resultado, qué hay que anotar antes de seguir con la Escena
    - cuál es el último paso de una Prueba, el de las marcas
    - en qué momento se reparten las heridas y los Aprendizajes
    - terminada la tirada quién anota qué, el Director y el que fracasó
    - qué queda por hacer en el cuarto paso antes de retomar la Escena

eliminate:
  asks:
    - cómo mato a alguien
    - cómo derroto a un enemigo
    - qué significa Eliminar
    - cómo me deshago de un PNJ
    - puedo matar al personaje de otro jugador
    - los enemigos tienen puntos de vida
    - una sola tirada acaba con el villano
    - cómo capturo a alguien
    - qué pasa si Eliminan a un PJ
    - cómo acabo con el jefe
    - cómo gano una pelea
    - cómo saco a alguien de la historia
    - puedo matar a un PNJ de una
    - cómo venzo al villano de una vez por todas
    - puedo cargarme al malo de una tirada
    - cómo liquido a un enemigo
    - cómo quito a alguien de en medio
    - quiero matar al caudillo de una vez, basta con una sola tirada exitosa
    - busco que destierren o deshonren a mi rival para sacarlo del medio, qué Clase es
    - si tengo éxito en acabar con otro PJ se muere o solo recibe un Golpe
    - dormir al guardia con veneno o encadenarlo cuenta como Eliminar
    - los enemigos tienen puntos de vida o caen con un éxito
  situations:
    - cuántos golpes aguanta un monstruo
    - quiero matar al caudillo
    - intento noquearlo
    - enveneno al rey
    - quiero que la destierren
    - arruino su reputación para siempre
    - lo encierro
    - quiero empujarlo del puente
    - ataco al bandido
    - duermo al guardia

avoid:
  asks:
    - cómo me defiendo
    - cómo esquivo
    - qué significa Evitar o Reducir
    - cómo escapo de un peligro
    - hay tirada de salvación
    - cómo recibo menos daño
    - qué hago cuando me atacan
    - qué diferencia hay entre Reducir y Evitar
    - cómo huyo
    - cómo salgo de un peligro
    - puedo protegerme
    - un monstruo me ataca, qué tiro
    - cómo paso sin que me vean
    - cómo resisto algo
    - sirve la armadura
    - cómo hago para que no me den
    - cómo no salir herido
    - cómo me escapo
    - puedo usar un escudo
    - se nos viene una avalancha encima y quiero salir vivo, qué tipo de Intención es
    - el monstruo me ataca y quiero esquivarlo o aguantar, cómo me defiendo
    - el peligro es demasiado grande para zafar del todo, puedo al menos amortiguarlo
    - quiero escaparme de los que me persiguen, en qué Clase cae
    - qué diferencia hay entre Evitar y Reducir y cuándo toca cada uno
  situations:
    - paso a escondidas junto a los guardias
    - esquivo la flecha
    - huyo del monstruo
    - bloqueo el golpe
    - me escondo de la patrulla
    - se me cae el techo encima
    - aguanto firme ante la riada
    - me quito de en medio
    - me lanza un golpe
    - una flecha viene hacia mí
    - corro más que la avalancha
    - salimos por atrás antes de que lleguen
    - caen piedras y tengo que pasar ileso
    - salgo pitando

influence:
  asks:
    - cómo persuado a alguien
    - cómo convenzo a un PNJ
    - qué significa Influir
    - puedo mentirle a alguien
    - cómo intimido
    - puedo persuadir a otro jugador
    - un PNJ puede negarse aunque yo tenga éxito
    - cómo hago que alguien cambie de opinión
    - cómo logro que alguien haga lo que quiero
    - tengo que ceder si me persuaden
    - cómo convenzo a alguien de algo
    - cómo funciona la persuasión
    - puedo engañar a un PNJ
    - puedo amenazar a alguien
    - el PNJ no se deja convencer
    - cómo gano una discusión
    - convencí con éxito a otro PJ, está obligado a hacer lo que le digo
    - me ganaron la tirada para persuadirme y no quiero obedecer, qué salidas tengo
    - mentirle o amenazar a alguien para que haga algo en qué Clase entra
    - un PNJ importante puede negarse aunque yo haya superado la Prueba
    - me quieren manipular, si me marcho de la Escena o lo ataco me libro de hacerle caso
  situations:
    - intento convencer al guardia
    - amenazo al comerciante
    - le miento al capitán
    - le ruego que se quede
    - seduzco al príncipe
    - lo engaño para que abra el portón
    - quiero poner al consejo de mi parte

meeting-succeeds:
  asks:
    - tengo que superar la dificultad o basta igualarla
    - saqué exactamente la dificultad
    - igualar cuenta como éxito
    - es igual o mayor
    - la dificultad es 4 y saqué un 4
    - puedo quedarme con el dado más bajo
    - tengo que elegir el dado más alto
    - y si empato con el número objetivo
    - me salió lo mismo que la dificultad
    - hay que sacar más que el número
    - puedo elegir el peor dado a propósito
    - saqué justo lo que pedía
    - necesitaba un 6 y saqué un 6
    - mi tirada es igual al objetivo
    - necesitaba 8 y me salió 8
    - clavé el número
    - empatar con la dificultad es éxito
    - llegar justo al número cuenta
    - basta con alcanzar el número
    - la dificultad era 6 y saqué un 6 clavado, pasa o hay que superarla
    - me dio justito el número que pedían, cuenta como éxito
    - estoy obligado a quedarme con el dado más alto o puedo elegir el peor y fallar a propósito
    - si empato con el número del Director gano yo o pierdo
    - hay que sacar más que la dificultad o vale igual o más

testing-is-advice:
  asks:
    - puedo tirar aunque no sea legendario
    - por qué la aplicación hace preguntas antes de una Prueba
    - tengo que marcar los motivos de la Prueba
    - podemos probar algo ajeno a mi Motivación
    - me impide tirar si respondo que no
    - las condiciones para una Prueba son obligatorias
    - no se cumple ninguno de los motivos para una Prueba pero queremos tirar igual, nos deja
    - la app me pregunta si es digno de leyenda, qué pasa si contesto que no
    - las condiciones para pedir tirada son obligatorias o solo orientativas
    - el programa me bloquea la tirada si no marco ninguna casilla
    - puedo pedir una Prueba solo porque me parece divertido

any-difficulty:
  asks:
    - y si mi dado es demasiado pequeño para la dificultad
    - puedo intentar algo imposible
    - puedo poner dificultad 5 o 7
    - la dificultad es secreta
    - la dificultad puede pasar de 10
    - mi d6 no llega a 8
    - para qué tirar si no puedo lograrlo
    - los jugadores conocen el número
    - puedo ocultar la dificultad
    - el número es mayor que mi dado
    - puedo usar una dificultad distinta
    - solo tengo un d4 y necesito un 6
    - la tarea es imposible para mi dado
    - puedo tirar aunque no tenga posibilidades
    - tengo un d4 y la dificultad es 8, puedo intentarlo aunque no haya forma de llegar
    - el Director puede poner un 5 o un 7 o tienen que ser los números de la tabla
    - puedo mantener en secreto la dificultad o tengo que decirla
    - de qué me sirve tirar si mi dado no alcanza nunca
    - se puede fijar una dificultad por encima de diez para algo descabellado

other-classes:
  asks:
    - y si mi Intención no encaja en ninguna Clase
    - podemos añadir una Clase nueva
    - mi Intención no es Eliminar, Evitar ni Influir
    - y si encaja en dos Clases
    - de qué Clase es construir o encontrar algo
    - ninguna de las tres categorías sirve
    - puedo inventar otro tipo de Intención
    - quiero construir un puente y eso no es eliminar ni evitar ni influir, en qué Clase va
    - mi Intención cae en dos Clases a la vez, cuál se usa
    - podemos inventar una Clase nueva para cosas como descubrir o crear
    - solo quiero averiguar algo o encontrar un objeto, qué Clase le asigna el Director
    - las tres Clases se nos quedan cortas, qué hacemos

corrections:
  asks:
    - nos equivocamos en la tirada
    - tiré el dado equivocado
    - podemos deshacer una Prueba
    - el Director puede cambiar la dificultad después de tirar
    - elegí mal la Habilidad
    - cómo corrijo un error
    - olvidé añadir mi Rasgo
    - se repite la tirada si lo hicimos mal
    - puedo anular una tirada
    - nos dimos cuenta de que tiré el dado equivocado, se repite la tirada
    - puse mal la dificultad y ya tiraron, lo puedo arreglar
    - metimos la pata con la Habilidad después de tirar, se conservan los dados
    - me olvidé de marcar el Rasgo y la Prueba ya se resolvió, hay forma de deshacerlo
    - si el Director enmienda un error queda registrado en algún lado

out-of-the-story:
  asks:
    - un PNJ Eliminado puede volver
    - Eliminar significa muerto
    - el villano puede regresar
    - puedo traer de vuelta a un enemigo derrotado
    - qué Habilidad recibe el Golpe si Eliminan a un PJ
    - la eliminación es permanente
    - desaparece para siempre
    - puede reaparecer el villano que desterramos
    - Eliminar es solo matar
    - puede resucitar un PNJ muerto
    - eliminamos al villano en el primer Acto, puede volver a aparecer más adelante
    - un PNJ Eliminado está muerto necesariamente
    - otro jugador me Eliminó con éxito, quién decide en qué Habilidad va el Golpe
    - desterraron a mi PNJ favorito, lo perdí para siempre o puedo traerlo de vuelta
    - quedar Eliminado es definitivo o tiene arreglo

pending-strikes:
  asks:
    - puedo tirar para evitar un Golpe
    - puedo resistir un Golpe antes de recibirlo
    - cuánto quita Reducir
    - el Director puede aplazar un Golpe
    - me van a dar un Golpe, puedo impedirlo
    - qué es un Golpe pendiente
    - tengo ocasión de prevenir el daño
    - puedo parar una herida que viene
    - el Director dice que me va a caer un Golpe, puedo tirar para evitarlo antes de anotarlo
    - tuve éxito reduciendo el daño, cuánto se me descuenta
    - puedo dejar un Golpe en suspenso para darle al jugador una oportunidad de salvarse
    - hay una tirada de salvación contra un Golpe que todavía no me marcaron
    - tengo que decir antes de tirar si quiero anular el Golpe o solo achicarlo

declining-influence:
  asks:
    - puedo negarme a que me Influyan
    - gano un Aprendizaje si se niega
    - y si el PNJ dice que no tras mi éxito
    - me niego antes o después de la tirada
    - cuenta como éxito si se marcha
    - qué pasa si un PNJ me ataca por intentarlo
    - otro jugador me persuadió y no quiero hacerlo
    - me pueden obligar a aceptar
    - gané la tirada para convencerlo pero se negó y se fue, cuenta como fracaso y marco Aprendizaje
    - el PNJ rechazó mi Influencia y me ataca, quién tira ahora
    - hay que negarse antes de los dados o después de ver el resultado
    - el otro se rehusó pese a mi éxito, la Prueba sigue valiendo como superada
    - intenté persuadirlo y sacó el arma, el Director tira su ataque o me defiendo yo

legendary-die:
  asks:
    - cómo funciona el Dado legendario
    - cuándo tiro el d12
    - qué hace el d12
    - cómo se lee el dado de doce caras
    - cómo consigo un segundo dado
    - qué significan los números del d12
    - con qué dado me quedo al usar mi Rasgo
    - qué tiro cuando mi Rasgo aplica
    - es arriesgado el Dado legendario
    - para qué es el dado grande
    - cómo consigo ventaja
    - cuándo me dan el Dado legendario
    - cuándo puedo usar el d12
    - qué es el Dado legendario
    - por qué tiraría dos dados
    - qué es el dado extra
    - mi Rasgo aplica en esta Prueba, qué dado extra tiro y cómo se lee
    - cuándo me toca usar el de doce caras
    - qué significa cada número del d12, hay una tabla
    - tiré el d12 junto con mi dado normal, con cuál me quedo
    - el Dado legendario reemplaza al de Habilidad o se lanzan los dos

partial-success:
  asks:
    - qué es un Éxito parcial
    - saqué un 8 en el d12
    - el Dado legendario muestra 9
    - qué significa un 8 o un 9
    - puedo lograrlo con un costo
    - qué es un resultado mixto
    - lo consigo con una complicación
    - cuál es la pega de un parcial
    - me salió 9 en el d12
    - el d12 dio 8
    - el d12 cayó en 9
    - saqué un 8 en el Dado legendario
    - me salió un 8 en el d12, lo logro o no
    - saqué 9 con el Dado legendario, qué pega tiene
    - existe algo así como un sí pero, un éxito con costo
    - qué caras del Dado legendario dan un éxito a medias
    - lo consigo pero con una complicación, cómo se llama ese resultado y qué implica

legendary-success:
  asks:
    - qué es un Éxito legendario
    - saqué un 12
    - me salió un 10 en el d12
    - el Dado legendario muestra 11
    - hay críticos
    - cuál es el mejor resultado posible
    - qué gano con 10 o más en el Dado legendario
    - hay algo extra por una gran tirada
    - saqué el máximo
    - el d12 dio 11
    - saqué 12 en el d12
    - el d12 cayó en 10
    - me salió un 12 en el Dado legendario
    - me salió 11 en el d12, qué gano además de lograrlo
    - saqué un 12 con el Dado legendario, es como un crítico
    - a partir de qué número el dado del Rasgo da el mejor resultado
    - clavé un diez en el de doce caras, qué premio extra me toca
    - qué tiene de especial un Éxito legendario frente a uno normal

legendary-failure:
  asks:
    - qué es un Fracaso legendario
    - qué pasa si fallo con el Dado legendario
    - hay pifias
    - cuál es el peor resultado
    - cuántos Aprendizajes da un Fracaso legendario
    - me quedé con el d12 y no alcanzó
    - qué tan grave es el desastre
    - cómo narro un fallo épico
    - el d12 se quedó corto
    - existe el fallo crítico
    - me quedé con el d12 bajo y no alcanza la dificultad, qué tan mal me va
    - hay pifias en este juego, algún desastre épico
    - cuántos Aprendizajes marco por un Fracaso legendario y en qué Clase
    - qué tiene de distinto un Fracaso legendario frente a uno común
    - mi Rasgo me jugó en contra y fue un papelón, quién lo narra y cuán trágico debe ser

consequences:
  asks:
    - qué son las Consecuencias
    - quién decide la Consecuencia
    - qué es una Consecuencia positiva
    - ejemplos de Consecuencias negativas
    - una Consecuencia puede ser un Golpe
    - qué complicación les pongo
    - qué beneficio extra les doy
    - cuál es un buen efecto secundario
    - necesito un precio para su éxito
    - qué Consecuencia pongo
    - cómo funcionan las Consecuencias
    - qué cuenta como Consecuencia mala
    - cómo invento una complicación
    - me toca una Consecuencia negativa, quién la inventa y qué puede ser
    - qué le doy a un jugador como Consecuencia positiva, algún ejemplo
    - la complicación de un éxito parcial puede ser una herida
    - el jugador puede escoger su propia Consecuencia o es cosa del Director
    - qué diferencia hay entre una Consecuencia buena y una mala

trait-helps:
  asks:
    - quién decide si mi Rasgo aplica
    - cada cuánto puedo usar mi Rasgo legendario
    - estoy obligado a usar mi Rasgo
    - mi Rasgo cuenta aquí
    - puedo usar mi Rasgo en todas las tiradas
    - hay límite para usar el d12
    - el Director puede negarme el Rasgo
    - no estamos de acuerdo en si el Rasgo viene al caso
    - cuántas veces por sesión puedo usar mi poder
    - yo digo que mi Rasgo aplica y el Director lo duda, quién tiene la última palabra
    - ya usé mi Rasgo dos veces en esta Escena, hay un límite de usos
    - si mi Rasgo viene al caso estoy obligado a tirar el d12
    - mi Rasgo encaja medio forzado en esta situación, cómo se decide si vale
    - un jugador quiere meter su Rasgo en todas las tiradas, se lo permito

size-not-face:
  asks:
    - qué significa un número bajo en el d12
    - saqué un 3 en el Dado legendario
    - qué quiere decir que vale el tamaño de mi dado
    - el d12 muestra de 1 a 7
    - importa el número de mi dado de Habilidad con un d12 bajo
    - el d12 dio 5, cuánto vale
    - el Dado legendario supera cualquier dificultad
    - me salió un 2 en el d12
    - una cara alta siempre tiene éxito
    - cuenta el tamaño o el número que salió
    - me salió un 3 en el d12 y mi Habilidad es d8, vale 3 o vale 8
    - con cara baja en el Dado legendario uso lo que saqué en el otro dado o su máximo
    - tengo d6 contra dificultad 6 y aplica mi Rasgo, entonces es imposible fallar
    - la dificultad es 10 y el d12 marca 8, igual tengo éxito
    - qué quiere decir que del uno al siete vale el tamaño de mi dado

choosing-disaster:
  asks:
    - tengo que aceptar el Fracaso legendario
    - puedo evitar un Fracaso legendario
    - por qué elegiría un Fracaso legendario
    - fallaron los dos dados, con cuál me quedo
    - las dos marcas pueden ir en la misma Clase
    - gano tres Aprendizajes por un desastre
    - puedo fallar de forma normal en su lugar
    - y si no me caben las marcas
    - fallaron los dos dados, estoy obligado a comerme el Fracaso legendario o puedo fallar normal
    - las dos marcas del desastre se suman al Aprendizaje de siempre, o sea tres
    - puedo poner las dos marcas en la misma Clase, y si no caben qué pasa
    - por qué alguien querría quedarse con el d12 sabiendo que fracasa
    - ya tengo las Clases casi llenas, las marcas que sobran del desastre se pierden

telling-a-partial:
  asks:
    - quién narra un Éxito parcial
    - gano un Aprendizaje con un Éxito parcial
    - quién describe el costo de un parcial
    - un parcial cuenta como fracaso
    - quién cuenta lo que pasa con 8 o 9
    - marco algo por un éxito a medias
    - en un Éxito parcial quién cuenta qué, narro yo o el Director
    - lo logré con costo, eso me da Aprendizaje
    - con un 8 o 9 puedo describir yo la complicación
    - en el éxito a medias nos repartimos la narración entre los dos
    - el Éxito parcial cuenta como fracaso para marcar algo

insights:
  asks:
    - qué son los Aprendizajes
    - cómo consigo Aprendizajes
    - gano algo por fallar
    - cuántos Aprendizajes puedo tener
    - hay experiencia
    - dónde marco un Aprendizaje
    - aprendo de los fracasos
    - y si tengo los Aprendizajes llenos
    - cómo gano PX
    - qué son las casillas junto a cada Clase
    - qué es La Intención es lo que cuenta
    - qué saco de perder una tirada
    - fracasar tiene algo bueno
    - cómo funcionan los Aprendizajes
    - cuándo marco un Aprendizaje
    - hay premio por una mala tirada
    - cuál es el máximo de Aprendizajes
    - sirve de algo fracasar
    - fallar tiene algún beneficio
    - qué me llevo cuando fallo
    - los fracasos cuentan para algo
    - qué representa un Aprendizaje
    - fallé la Prueba, me llevo algo a cambio y dónde lo anoto
    - ya tengo dos Aprendizajes en Influir y volví a fracasar, marco un tercero
    - qué son las casillas que hay junto a cada Clase en mi ficha y cómo se llenan
    - el Aprendizaje va en la Habilidad que usé o en la Clase de la Intención
    - qué quiere decir eso de que la Intención es lo que cuenta

charm:
  asks:
    - cómo gasto los Aprendizajes
    - para qué sirven los Aprendizajes
    - cómo consigo el +3
    - tengo dos Aprendizajes, qué puedo hacer
    - cómo mejoro una tirada
    - qué es La tercera es la Vencida
    - puedo sumarle algo a mi dado
    - me falta poco, puedo subir el resultado
    - cómo uso mis marcas
    - cuánto cuesta la Vencida
    - puedo canjear mis fracasos por un bono
    - qué hago con los Aprendizajes
    - cómo va lo del más tres
    - de qué me valen los Aprendizajes
    - cómo funciona la Vencida
    - puedo mejorar mi resultado
    - cómo uso los Aprendizajes
    - fallé por uno, puedo arreglarlo
    - cómo consigo un bono a mi tirada
    - ya junté dos Aprendizajes en esta Clase, cómo los canjeo y qué me dan
    - me faltan dos puntos para llegar a la dificultad, puedo gastar algo para subir el dado
    - de dónde sale ese +3 del que hablan y qué tengo que borrar
    - llevo dos fracasos del mismo tipo, tengo alguna ventaja en el tercero
    - mis Aprendizajes son de Eliminar y la Prueba es de Evitar, me sirven para el +3

strikes:
  asks:
    - qué son los Golpes
    - cómo funciona el daño
    - qué pasa cuando me hieren
    - cuántos Golpes aguanto
    - qué pasa con tres Golpes
    - tengo puntos de vida
    - dónde anoto una herida
    - cuánta vida tengo
    - recibí un Golpe, qué hace
    - cómo funcionan las lesiones
    - cuánto daño puedo recibir
    - me han herido
    - tengo tres Golpes en una Habilidad
    - qué pasa si me quedo sin vida
    - cómo funcionan los Golpes
    - cuánto castigo aguanto
    - qué efecto tiene un Golpe
    - cómo se recibe daño
    - con cuántas heridas pierdo una Habilidad
    - qué pasa cuando me golpean
    - cuántas heridas puedo tener
    - qué pasa cuando un enemigo me hace daño
    - cuál es el límite de Golpes
    - me acaban de herir, dónde lo apunto si no hay puntos de vida
    - cuántos Golpes aguanto en una Habilidad antes de no poder usarla
    - ya llevo dos marcas en Violencia, qué pasa si me cae la tercera
    - la vergüenza o el agotamiento también cuentan como daño
    - qué es un Golpe exactamente y qué efecto tiene en mi personaje

try-again:
  asks:
    - puedo repetir la tirada
    - puedo intentarlo de nuevo tras fallar
    - cómo consigo una segunda oportunidad
    - cuánto cuesta Reintentar
    - puedo forzar la suerte
    - fallé, puedo hacer algo
    - puedo hacer otro intento
    - cómo funciona Reintentar
    - puedo probar de otra manera
    - tengo que usar otra Habilidad para repetir
    - quiero volver a intentarlo
    - puedo tirar otra vez
    - puedo intentarlo por segunda vez
    - la fastidié, puedo probar otra vez
    - puedo volver a tirar
    - un fracaso es definitivo
    - cuál es el precio de volver a intentarlo
    - puedo rehacer una Prueba fallida
    - hay manera de darle la vuelta a un fracaso
    - puedo arreglar una tirada fallida
    - puedo probar de nuevo con otra Habilidad
    - me das otra oportunidad
    - tengo otra chance
    - puedo repetir una Prueba
    - fallé pero no me quiero rendir, puedo volver a tirar y qué me cuesta
    - no me funcionó por las buenas, puedo probar lo mismo por la fuerza
    - para el segundo intento puedo usar la misma Habilidad o tiene que ser otra
    - me quedé con las ganas, hay segunda oportunidad después de un fracaso
    - cómo es el procedimiento para insistir, qué precio me pone el Director

insights-last:
  asks:
    - los Aprendizajes caducan
    - los Aprendizajes se guardan para la próxima sesión
    - puedo darle mis Aprendizajes a otro jugador
    - pierdo los Aprendizajes en el Interludio
    - cuánto duran los Aprendizajes
    - los Aprendizajes son del grupo
    - puedo reservar Aprendizajes para más tarde
    - los Aprendizajes se reinician entre Actos o Escenas
    - puedo compartir Aprendizajes
    - conservo mis Aprendizajes
    - terminó el Acto y tengo Aprendizajes sin usar, se borran o los conservo
    - puedo pasarle mis Aprendizajes a un compañero o son personales
    - los Aprendizajes caducan al cambiar de Escena o de sesión
    - los Aprendizajes son del grupo entero o cada quien lleva su cuenta
    - hasta cuándo puedo tener guardado un Aprendizaje

charm-limits:
  asks:
    - puedo usar la Vencida dos veces
    - estoy obligado a usar la Vencida
    - el +3 puede pasar del máximo de mi dado
    - pierdo los Aprendizajes si fallo igual
    - un d4 puede llegar a 6 con el +3
    - gano un Aprendizaje si fallo tras la Vencida
    - cuántas veces puedo sumar +3 en una Prueba
    - me devuelven las marcas si no alcanzó
    - tengo un d4 y con el +3 me da 7, puede pasar del máximo del dado
    - gasté los Aprendizajes y aun así fallé, me los devuelven
    - tengo dos Aprendizajes, estoy obligado a usarlos ya o me los guardo
    - puedo aplicar la Vencida dos veces en una misma Prueba
    - usé la Vencida y no alcanzó, al menos marco un Aprendizaje nuevo

strikes-are-chosen:
  asks:
    - recibo un Golpe cada vez que fallo
    - cuándo debo dar un Golpe
    - quién elige qué Habilidad recibe el Golpe
    - puedo recibir un Golpe con un éxito
    - cuántos Golpes debo poner
    - fallar siempre hace daño
    - el Director puede dar dos Golpes a la vez
    - los Golpes son automáticos
    - a qué Habilidad va el daño
    - salgo herido siempre que fallo
    - quién decide si recibo un Golpe
    - cómo recibe un Golpe un jugador
    - cada vez que fallo me llevo un Golpe sí o sí
    - tuve éxito y el Director igual me quiere poner un Golpe, puede hacer eso
    - quién decide en qué Habilidad cae el Golpe, y pueden ser varios de una vez
    - como Director cómo sé cuándo corresponde dar un Golpe y cuántos
    - el daño va siempre a la Habilidad que acabo de tirar o puede ir a otra

being-unable:
  asks:
    - puede morir mi personaje
    - qué significa Incapaz
    - qué pasa si tengo todas las Habilidades llenas de Golpes
    - los Golpes penalizan
    - puedo usar Práctica en vez de una Habilidad bloqueada
    - y si recibo un cuarto Golpe
    - me pueden matar
    - quedo fuera del juego
    - qué puedo hacer estando Incapaz
    - uno o dos Golpes empeoran mis tiradas
    - existe la muerte
    - ya no puedo usar mi Habilidad
    - puedo perder a mi héroe
    - puedo morir
    - los personajes mueren alguna vez
    - qué pasa si muero
    - el Director puede matar a mi personaje
    - y si quedo Incapaz en todo
    - pueden matar a los héroes
    - hay muerte de personajes
    - qué pasa si me dejan fuera
    - qué tan letal es el juego
    - los Golpes me debilitan
    - mi héroe puede terminar muerto
    - qué pasa cuando una Habilidad se llena de Golpes
    - tengo las cuatro Habilidades llenas de Golpes, mi personaje se muere o qué hago
    - llevo dos Golpes en Ritual, eso me resta algo al tirar
    - quedé Incapaz en Violencia, puedo pelear usando Práctica
    - ya tengo tres Golpes ahí y me cae un cuarto, se pasa a otra Habilidad
    - ya no me queda ninguna Habilidad disponible, quedo fuera de la partida o sigo roleando

when-to-try-again:
  asks:
    - cuántas veces puedo Reintentar
    - puedo repetir después de un éxito
    - el Director puede negarme otro intento
    - puedo usar la misma Habilidad otra vez
    - cuándo se permite repetir la tirada
    - hay límite de intentos
    - pago el precio antes de la nueva tirada
    - puedo echarme atrás al oír el precio
    - puedo seguir intentando hasta lograrlo
    - cuántas veces seguidas puedo reintentar, hasta quedarme sin Habilidades
    - saqué un éxito parcial y quiero algo mejor, puedo repetir la tirada
    - el Director puede negarme el segundo intento
    - ya oí el precio del reintento y no me conviene, me puedo echar atrás
    - el precio de reintentar es un Golpe que me deja sin mi última Habilidad, llego a tirar

what-a-retry-changes:
  asks:
    - cambia la dificultad al Reintentar
    - puedo cambiar mi Intención al Reintentar
    - pueden sumarse amigos a mi segundo intento
    - gano un Aprendizaje por cada intento fallido
    - puedo usar mi Rasgo en el segundo intento
    - me quedo la Consecuencia si el reintento sale bien
    - puedo usar el Aprendizaje recién ganado al repetir
    - qué se mantiene al Reintentar
    - al reintentar la dificultad sigue siendo la misma o puede cambiar
    - el Aprendizaje que acabo de ganar me sirve ya para el segundo intento
    - lo logré en el reintento, se me quita la Consecuencia que pagué
    - en el nuevo intento puedo buscar otro objetivo o meter mi Rasgo
    - para la segunda vuelta puedo describir otra Acción y pedir que me ayuden

charm-on-legendary:
  asks:
    - puedo sumar el +3 al d12
    - la Vencida funciona con el Dado legendario
    - los Aprendizajes suben el Dado legendario
    - a qué dado va el +3
    - la Vencida puede evitar un Fracaso legendario
    - puedo gastar Aprendizajes en el dado de doce
    - puedo sumarle el +3 al d12 o solo al dado de Habilidad
    - me salió 6 en el Dado legendario, con la Vencida lo convierto en 9
    - los Aprendizajes sirven para mejorar el dado del Rasgo
    - me quedé con el Dado legendario y no llega, la Vencida lo puede salvar
    - a cuál de los dos dados se le aplica el bono de los Aprendizajes

charm-timing:
  asks:
    - gasto los Aprendizajes antes o después de tirar
    - cuándo decido usar la Vencida
    - puedo ver los dados antes de sumar el +3
    - tengo que declarar la Vencida por adelantado
    - es tarde para usar mis Aprendizajes
    - puedo usar el +3 después de la tirada
    - tengo que avisar que gasto los Aprendizajes antes de tirar o puedo esperar a ver el dado
    - ya tiré y me quedé corto, todavía estoy a tiempo de usar la Vencida
    - el +3 se declara a ciegas o con el resultado a la vista
    - en qué momento exacto decido si borro los dos Aprendizajes
    - podemos jugar con que la Vencida sea una apuesta previa a la tirada

recovery:
  asks:
    - cómo me curo
    - cómo me quito un Golpe
    - los Golpes desaparecen
    - descansar me cura
    - las heridas sanan en el Interludio
    - cuánto duran los Golpes
    - puedo curar a otro jugador
    - cómo dejo de estar Incapaz
    - cómo recupero mi Habilidad
    - las lesiones son permanentes
    - un curandero puede atenderme
    - cómo me recupero
    - cómo me saco los Golpes
    - cómo se van las heridas
    - hay curación
    - se me pasa durmiendo
    - cuándo se borran los Golpes
    - cómo recupero la salud
    - cuánto tardo en sanar
    - cómo me repongo de una herida
    - puedo usar medicinas o una poción
    - cómo borro el daño
    - estoy lleno de Golpes, cómo hago para sanar
    - en el Interludio se borran las heridas solas o siguen en el próximo Acto
    - una curandera me atendió y descansé varios días, me puedo quitar un Golpe
    - quedé Incapaz, cómo vuelvo a poder usar esa Habilidad
    - cuánto tardan en cicatrizar los Golpes y quién autoriza a borrarlos

cooperation:
  asks:
    - cómo ayudo a otro jugador
    - podemos trabajar juntos
    - cómo funciona una tirada en grupo
    - puedo apoyar la Prueba de alguien
    - podemos tirar todos para lo mismo
    - cómo funciona el trabajo en equipo
    - qué aporta ayudar
    - podemos ir todos contra el monstruo
    - cuántos jugadores pueden ayudar
    - podemos usar los dos el Dado legendario
    - ayudo a mi amigo
    - le echo una mano
    - empujamos todos juntos
    - lo respaldo
    - puedo unirme a su tirada
    - dos jugadores quieren hacerlo juntos
    - cómo apoyo a mi aliada
    - mi amigo va a tirar, puedo echarle una mano
    - cómo funciona ayudar
    - podemos intentar una tarea entre varios
    - podemos atacar juntos
    - podemos unir fuerzas
    - cómo hacemos algo en equipo
    - puedo darle una mano a alguien
    - existe la acción de asistir
    - podemos tirar más de uno
    - puede intentarlo todo el grupo
    - puedo facilitarle las cosas a un compañero
    - puedo aportar a la Prueba de otra persona
    - cómo mejoro la tirada de un amigo
    - queremos empujar la roca entre todos, cómo se tira en grupo
    - mi compañera va a hacer una Prueba y quiero darle una mano, qué tiro yo
    - a dos de nosotros nos aplica el Rasgo, podemos tirar dos d12
    - si lo hacemos juntos y uno solo lo logra, vale para todos
    - puedo sumarme a la Prueba de otro, le doy un bono o tiro mi propio dado

opposed-tests:
  asks:
    - qué pasa si dos jugadores se enfrentan
    - cómo funciona el PvP
    - puedo pelear con otro jugador
    - cómo van las tiradas enfrentadas
    - puedo impedir la acción de otro jugador
    - cuál es la dificultad contra otro PJ
    - dos héroes quieren cosas opuestas
    - quiero atacar a mi compañero
    - echamos una carrera entre nosotros
    - cómo hacemos un duelo
    - otro jugador intenta robarme
    - dos jugadores discuten y ambos quieren ganar
    - dos PJ echan un pulso
    - otro jugador y yo queremos lo mismo
    - puedo tirar contra otro jugador
    - cómo se resuelve un conflicto entre personajes
    - quiero evitar que mi amigo haga eso
    - nuestros personajes se pelean entre sí, quién tira
    - y si otro jugador se me opone
    - jugador contra jugador
    - mi personaje y el de otra jugadora quieren cosas contrarias, cómo se resuelve
    - me voy a los golpes con otro PJ, qué dificultad se usa
    - dos jugadores compiten en una carrera, tiran los dos y gana el más alto
    - un compañero intenta impedirme lo que hago, cómo es una tirada de jugador contra jugador
    - en un duelo entre héroes contra qué número tiro

tie:
  asks:
    - qué pasa si hay empate
    - sacamos el mismo número
    - quién gana un empate
    - cómo se desempata
    - los dos jugadores tienen el mismo resultado
    - nuestros dados son iguales en una Prueba enfrentada
    - pueden ganar ambos
    - los dos sacamos un 4
    - empatamos
    - quedamos empatados
    - hubo empate, y ahora qué
    - los dos sacamos un 5
    - ninguno sacó más que el otro
    - y si sacamos lo mismo
    - y si los dos dados son iguales en un duelo
    - nadie ganó el enfrentamiento
    - quedamos parejos en la tirada enfrentada
    - la Prueba enfrentada quedó igualada
    - los dos sacamos 5 en la tirada enfrentada, quién gana
    - quedamos iguales peleando entre PJ, qué opciones hay
    - hay desempate o pueden salirse ambos con la suya
    - ninguno superó al otro en el duelo, repetimos o fracasamos ambos
    - quién decide qué pasa cuando los dados enfrentados coinciden

cooperating-dice:
  asks:
    - se suman nuestros dados
    - quién elige el dado en una tirada de grupo
    - los ayudantes tienen que usar la misma Habilidad
    - puedo usar mis Aprendizajes en el dado de un amigo
    - el dado de quién cuenta al cooperar
    - y si no acordamos con qué dado quedarnos
    - cuánto vale un d12 bajo al cooperar
    - qué Habilidad tiro para ayudar
    - estamos cooperando tres, sumamos los dados o se escoge uno
    - para ayudar tengo que usar la misma Habilidad que el que empezó
    - no nos ponemos de acuerdo en qué dado conservar, quién decide
    - puedo gastar mis Aprendizajes en el dado de un compañero
    - en grupo, si el d12 sale bajo, el dado de quién cuenta

cooperating-marks:
  asks:
    - todos ganan Aprendizaje si el grupo falla
    - los ayudantes también reciben Golpes
    - qué arriesgo al ayudar
    - quién sale herido si fallamos juntos
    - un ayudante puede retirarse del reintento
    - podemos Reintentar en grupo
    - quién marca el fracaso en una Cooperación
    - fallamos la Prueba en grupo, el Aprendizaje lo marcan todos o solo el que la inició
    - yo solo estaba ayudando y salió mal, también me cae un Golpe
    - vamos a reintentar en equipo, se puede sumar alguien nuevo o bajarse uno
    - cuando un esfuerzo conjunto sale mal, las heridas se reparten o van a uno solo
    - al repetir una Prueba cooperativa puedo usar la Habilidad que ya usó mi compañero

sealed-choices:
  asks:
    - quién elige su dado primero en una Prueba enfrentada
    - puedo ver la elección de mi rival
    - por qué mi elección está oculta
    - puedo cambiar de dado después de revelar
    - puedo usar la Vencida contra otro jugador
    - cómo elegimos en secreto con una sola pantalla
    - revelamos a la vez
    - en un duelo entre PJ quién elige su dado primero, puedo esperar a ver qué escoge el otro
    - ya confirmé mi dado en la Prueba enfrentada y me arrepentí, puedo cambiarlo
    - jugamos con un solo celular, cómo elegimos sin que el rival lo vea
    - mi oponente sabe si voy a usar la Vencida
    - en el enfrentamiento los dados se tiran a la vista o a escondidas

opposed-ranking:
  asks:
    - quién gana una Prueba enfrentada
    - un Éxito parcial le gana a un número alto
    - qué le pasa al que pierde el enfrentamiento
    - el perdedor gana un Aprendizaje
    - cómo se compara el d12 entre jugadores
    - puedo tener un Fracaso legendario contra otro jugador
    - qué le gana a qué en un duelo
    - perdí contra otro PJ
    - él sacó 10 en su d10 y yo 8 en el Dado legendario, quién gana el enfrentamiento
    - perdí contra otro PJ quedándome con un d12 bajo, es Fracaso legendario
    - el que pierde una Prueba enfrentada marca Aprendizaje, y en qué Clase
    - tenía Éxito parcial pero mi rival sacó uno legendario, qué me pasa
    - cómo se ordenan los resultados en un duelo, qué le gana a qué

after-a-tie:
  asks:
    - ganamos Aprendizajes con un empate
    - y si los dos sacamos Éxito legendario
    - cuánto cuesta repetir un empate
    - dos Éxitos parciales empatan
    - qué marcamos si nadie gana
    - se aplican las Consecuencias si ambos tienen éxito
    - qué cuenta como empate
    - empatamos y decidimos que nadie lo logra, marcamos Aprendizaje los dos
    - uno sacó 10 y el otro 12 en el Dado legendario, eso es empate
    - si tras el empate repetimos, los dos pagamos Consecuencia y cambiamos de Habilidad
    - quedamos en tablas y los dos tenemos éxito, se aplican las Consecuencias de cada uno
    - ambos sacamos Éxito parcial en el duelo, cómo queda la cosa

more-sides:
  asks:
    - los PNJ tiran dados
    - el Director tira alguna vez
    - qué estadísticas le pongo a un enemigo
    - y si compiten tres jugadores
    - podemos enfrentarnos por equipos
    - el perdedor puede pedir revancha
    - cómo atacan los monstruos
    - los villanos tienen ficha
    - dos contra uno, cómo se hace
    - qué tira el enemigo
    - los enemigos tienen dados
    - el monstruo tira contra mí
    - el máster tira por la oposición
    - el Director tira por los guardias
    - tiro yo por mis PNJ
    - cómo resuelvo el ataque de un enemigo
    - perdí contra otro jugador, puedo pedir la revancha
    - somos dos contra uno, o tres cada quien por su lado, cómo se comparan los dados
    - peleo contra un PNJ, el Director tira por él o solo pone un número
    - los monstruos tienen dados o ficha propia
    - si mi rival pide la revancha yo también tengo que cambiar de Habilidad

director-personal-goals:
  asks:
    - por qué ser Director
    - cuáles son los objetivos personales del Director
    - cómo es un buen máster
    - cómo ser justo como Director
    - qué tiene de divertido dirigir
    - debo ir contra los jugadores
    - qué actitud debo tener como Director
    - voy a dirigir por primera vez, con qué actitud me lo tomo
    - como Director juego contra los jugadores o tengo que ser imparcial
    - qué saca el Director de la partida como persona
    - el que dirige también está para divertirse o solo para arbitrar
    - tengo que aplicarles las reglas a todos por igual aunque me arruine la escena

director-game-goals:
  asks:
    - qué hace el Director
    - cómo dirijo la partida
    - cuál es el trabajo del máster
    - consejos para dirigir por primera vez
    - cuáles son los objetivos de juego del Director
    - debo planear la trama
    - a qué debo aspirar como Director
    - soy el narrador, cuál es mi papel
    - qué es el Director
    - cómo hago que el mundo parezca vivo
    - soy el máster, qué hago
    - cómo se dirige
    - de qué se encarga el Director
    - nunca he dirigido una partida
    - cuál es mi trabajo como Director dentro de la historia
    - debo llevar la trama planeada o dejar que me sorprenda
    - cómo hago que el mundo se sienta grandioso y que los PJ sean legendarios
    - qué principios guían al narrador cuando decide qué ocurre
    - algún consejo para dirigir bien y empujar a los héroes hacia la grandeza

show-consequences:
  asks:
    - cuáles son los movimientos del Director
    - cómo planteo una elección difícil
    - cómo presento un dilema
    - debo avisar a los jugadores del costo
    - cómo subo la apuesta
    - qué movimientos puede hacer el máster
    - cómo insinúo lo que podría salir mal
    - quiero que elijan entre dos males
    - quiero ponerles un dilema a los jugadores, les digo lo que arriesgan con cada opción
    - como Director puedo avisarles del precio antes de que decidan
    - hay un movimiento para forzar una elección dura
    - quiero que tengan que escoger entre dos males, cómo se lo planteo
    - conviene dejarles entrever adónde lleva cada camino

cliffhanger:
  asks:
    - cómo creo suspense
    - puedo separar al grupo
    - cómo los dejo en vilo
    - puedo cortar a mitad de una Escena
    - cómo mantengo la tensión
    - puedo dejar algo sin resolver para después
    - cómo alterno entre jugadores separados
    - puedo cortar la Escena en lo más emocionante y dejarlos con la intriga
    - quiero dividir al grupo y saltar de unos a otros, se puede
    - cómo genero suspenso dejando algo para más tarde
    - puedo dejar a un héroe colgando del abismo y pasar a otra cosa
    - una Escena interrumpida se puede retomar más adelante

converge:
  asks:
    - cómo vuelvo a juntar al grupo
    - cómo conecto las tramas
    - los personajes están dispersos
    - cómo meto a todos en una Escena
    - cómo ato las historias entre sí
    - cada uno va por su lado
    - cómo hago que los héroes se encuentren
    - cada personaje anda por su lado, cómo los vuelvo a reunir
    - tengo varias tramas sueltas y quiero que se crucen
    - lo que pasa en una Escena puede irrumpir en la de otro jugador
    - quiero que todos terminen coincidiendo en el mismo sitio, qué movimiento uso
    - cómo ato los cabos de las historias de cada jugador

opportunity:
  asks:
    - cómo les doy una oportunidad a los jugadores
    - cómo ofrezco un trato
    - puedo darles un regalo o una pista
    - cómo tiento a un jugador
    - los jugadores necesitan por dónde seguir
    - cómo lanzo un gancho
    - cómo les doy una salida
    - los jugadores están trabados, puedo ponerles delante una salida o una oferta tentadora
    - quiero que aparezca alguien con un regalo o un trato, es un movimiento del Director
    - la ocasión que les ofrezco tiene que tener un precio
    - me gustaría darles un golpe de suerte o un respiro, se puede gratis
    - cómo les tiendo un anzuelo para que se muevan

trouble:
  asks:
    - cómo complico las cosas
    - puedo capturar a un PJ
    - puedo quitarles sus cosas
    - cómo añado peligro
    - los jugadores lo tienen demasiado fácil
    - cómo pongo en apuros a un héroe
    - puedo herir a un PJ sin tirada
    - cómo hago que su plan se les vuelva en contra
    - cómo animo la partida
    - cómo hago sudar a los jugadores
    - qué les echo encima a los jugadores
    - la historia necesita un giro
    - no pasa nada y necesito un problema
    - todo les está saliendo muy fácil, cómo les complico la vida como Director
    - puedo hacer que capturen a un PJ o que le roben algo sin tirada
    - quiero que lo que tanto deseaba se le vuelva en contra
    - quiero meter preso a uno de los héroes para darle emoción, me lo permiten las reglas
    - qué movimiento tengo para poner a alguien en aprietos

elsewhere:
  asks:
    - puedo mostrar algo que los personajes no ven
    - cómo anticipo una amenaza
    - puedo cortar al villano
    - cómo muestro lo que pasa lejos
    - cómo insinúo un peligro que se acerca
    - puedo narrar sucesos fuera de cámara
    - cómo traigo noticias de otro lugar
    - puedo narrar lo que trama el enemigo lejos, aunque los PJ no estén ahí
    - quiero anticipar una amenaza que se acerca fuera de cámara
    - se vale un mientras tanto en otro lugar
    - puedo cortar a la guarida del villano para enseñar qué está preparando
    - cómo hago sentir que el mundo se mueve sin los protagonistas

what-do-you-do:
  asks:
    - qué digo después de un movimiento del Director
    - cómo les devuelvo la palabra a los jugadores
    - los jugadores se quedan callados
    - cómo hago que los jugadores actúen
    - la mesa está atascada y nadie hace nada
    - cómo doy pie a un jugador
    - qué pregunto después de describir
    - ya describí la situación como Director, cómo les paso la palabra a los jugadores
    - qué tengo que decir al terminar cada movimiento mío
    - acabo de narrar y todos se quedan callados, qué les pregunto
    - por qué el Director pregunta todo el tiempo qué hacemos
    - con qué frase remato mi narración para que reaccionen

player-personal-goals:
  asks:
    - por qué ser Jugador
    - cuáles son los objetivos personales de un Jugador
    - qué saco de jugar
    - cómo ser un buen jugador
    - qué tiene de divertido llevar un héroe
    - qué actitud debe tener un jugador
    - como jugador hay forma de ganar o se trata de pasarla bien
    - qué se supone que saque yo de jugar esto, como persona
    - con qué mentalidad me siento a la mesa si soy jugador
    - cuáles son mis metas como jugador, más allá de las del personaje
    - esto es competitivo o la leyenda la armamos entre todos

player-game-goals:
  asks:
    - qué hace un Jugador
    - cómo debo llevar a mi personaje
    - cuáles son los objetivos de juego de un Jugador
    - cuál es mi papel como jugador
    - consejos para interpretar a mi héroe
    - cómo me convierto en leyenda
    - debo intentar ganar
    - a qué debo aspirar como Jugador
    - qué se espera que haga con mi personaje para jugarlo bien
    - debo ir a lo seguro o buscar que mi héroe se vuelva leyenda
    - algún consejo para interpretar a mi PJ como una persona real
    - cuáles son los objetivos de un jugador dentro de la ficción
    - está bien tener planeado el destino de mi héroe o mejor me dejo sorprender

chorus-personal-goals:
  asks:
    - por qué ser el Coro
    - cuáles son los objetivos personales del Coro
    - es divertido ser el Coro
    - qué saco de jugar como Coro
    - el Coro es aburrido
    - por qué querría alguien ser Coro
    - me tocó ser Coro y no tengo personaje, qué tiene de divertido
    - con qué actitud juega quien hace de Coro
    - cuáles son las metas personales de la gente del Coro
    - el Coro es un simple espectador o también construye la leyenda con los demás
    - qué gana alguien con sentarse a hacer de Coro

chorus-game-goals:
  asks:
    - qué hace el Coro
    - qué es el Coro
    - cuál es la función del Coro
    - soy el Coro, cuál es mi papel
    - en qué debe fijarse el Coro
    - el Coro tiene personaje
    - cómo se juega de Coro
    - cuáles son los objetivos de juego del Coro
    - para qué sirve el Coro
    - el Coro tira dados
    - alguien puede solo mirar
    - qué pinta el Coro
    - me tocó el Coro, qué tengo que hacer
    - cómo funciona el Coro
    - qué hace el Coro mientras los demás juegan
    - por qué hay un Coro
    - me tocó el Coro y no sé qué hacer, cuál es mi función en la partida
    - en qué me tengo que fijar como Coro mientras los demás juegan
    - para qué existe el Coro y qué intenta descubrir
    - qué es el Coro, otro jugador más o una especie de público
    - el Coro se preocupa por los héroes o por el destino de la comunidad

chorus-variations:
  asks:
    - a quién representa el Coro
    - el Coro puede ser un solo personaje
    - el Coro puede ser un historiador
    - qué formas puede tomar el Coro
    - con qué voz habla el Coro
    - hay otras maneras de jugar el Coro
    - el Coro es todo el pueblo
    - a quién representa el Coro dentro de la ficción, al pueblo entero
    - puedo hacer el Coro como una sola anciana o un historiador del futuro
    - qué formas distintas puede tomar la voz del Coro
    - el Coro tiene que hablar en plural como toda la gente o puede ser un portavoz
    - hay variantes para interpretar al Coro de otra manera

chorus-on-chorus:
  asks:
    - varias personas pueden ser el Coro
    - podemos compartir el Coro entre dos
    - cuántas personas pueden ser Coro
    - somos demasiados jugadores
    - cómo nos repartimos el rol de Coro
    - somos un grupo grande
    - puede haber más de un Coro
    - somos muchos en la mesa, pueden ser dos o tres personas el Coro
    - compartimos el Coro entre varios, cómo nos repartimos lo que dice
    - cuánta gente puede hacer de Coro a la vez
    - mi pareja y yo queremos llevar el Coro a medias, cómo nos coordinamos
    - si hay varios en el Coro cada uno habla por su cuenta o lo consensúan

multiple-roles:
  asks:
    - el Director puede ser también el Coro
    - puedo ser Jugador y Coro
    - se puede jugar solo dos personas
    - no somos suficientes
    - una persona puede llevar dos roles
    - cuánta gente hace falta
    - puedo llevar un héroe y juzgar también
    - somos pocos, un grupo de tres
    - cuántos jugadores se necesitan
    - la misma persona puede dirigir y ser Coro
    - solo somos tres
    - cuál es el mínimo de jugadores
    - puedo hacer dos papeles
    - somos solo tres, puedo llevar mi personaje y además hacer de Coro
    - el Director puede ser también el Coro si falta gente
    - tengo dos papeles, cómo dejo claro desde cuál estoy hablando
    - jugamos de a dos, alguien puede ocupar más de un rol
    - se permite ser Jugador y Coro en la misma partida

unnamed-people:
  asks:
    - quién interpreta a la gente del pueblo
    - quién habla por los PNJ secundarios
    - el Coro puede llevar PNJ
    - quién da voz a la multitud
    - el Coro puede hablar durante una Escena
    - quién hace de un guardia sin nombre o un transeúnte
    - quién lleva a los personajes de relleno
    - quién lleva a los PNJ
    - quién interpreta a la gente que conocemos
    - le hablo a un aldeano cualquiera del mercado, quién lo interpreta
    - como Coro puedo meterme en la Escena haciendo de la muchedumbre
    - los extras sin nombre los lleva el Director o el Coro
    - los habitantes anónimos reaccionan a lo que hicimos, quién pone sus voces
    - el Coro solo habla en los Interludios o también actúa a los secundarios

one-verdict:
  asks:
    - y si el Coro no se pone de acuerdo
    - el Coro vota
    - podemos jugar sin Coro
    - nadie quiere ser el Coro
    - y si el Coro está dividido sobre la Premisa
    - hace falta un Coro
    - decide la mayoría
    - podemos prescindir del Coro
    - el Coro es opcional
    - es obligatorio tener Coro
    - en el Coro uno dice que la Premisa ya se respondió y otro que no, se vota
    - no nos sobra nadie para el Coro, podemos saltarnos ese rol
    - cómo se desempata cuando los del Coro opinan distinto
    - los del Coro están discutiendo y no llegan a nada, gana la mayoría
    - la partida funciona solo con Director y jugadores

marking-principles:
  asks:
    - cómo llevo la cuenta de los Principios
    - qué significan respetado, torcido y roto
    - romper un Principio penaliza
    - quién marca un Principio como roto
    - los Principios afectan a los dados
    - cómo anoto que se traicionó un valor
    - se violó un Principio, qué marco
    - los PJ pisotearon un valor de la comunidad, dónde lo registra el Coro
    - hay un Principio marcado como roto, eso nos penaliza las tiradas
    - qué diferencia hay entre un Principio torcido y uno roto
    - cómo apunto que la comunidad se mantuvo fiel a una de sus normas
    - las marcas de los Principios sirven para algo o son solo un registro
no-game-master:
  asks:
    - puedo jugar a solas
    - puedo jugar sin nadie más
    - hay un modo en solitario
    - podemos jugar sin Director
    - nadie quiere ser el Director
    - puede Legendry dirigir la partida
    - puede el programa ser el Director
    - quién pone la dificultad si juego a solas
    - quién es el Coro si juego a solas
    - necesito un Vínculo si juego a solas
    - podemos tener todos un héroe
    - cómo funciona el juego en solitario
