# What people ask of the manual, by the address of the page that answers. Model-translated.
manual/hosting/:
  asks:
    - cómo alojo una partida
    - cómo ser anfitrión de una mesa
    - cómo invito a mis amigos
    - cómo envío un enlace para invitar
    - cómo se conectan mis amigos desde el móvil o el celular
    - podemos jugar en línea u online
    - podemos jugar a distancia por internet
    - cómo inicio el servidor
manual/saves/:
  asks:
    - cómo guardo la partida
    - se guarda la partida
    - dónde está mi partida guardada
    - cómo cargo una partida guardada
    - cómo hago una copia de seguridad
    - cómo exporto o importo una mesa
    - cómo paso una campaña a otro ordenador o computadora
manual/packs/:
  asks:
    - cómo escribo un paquete
    - qué es un paquete
    - cómo cargo un paquete
    - cómo compruebo el archivo de un paquete
    - cómo copio el contenido de mi libro
manual/chronicle/:
  asks:
    - qué es la crónica
    - cómo imprimo la crónica
    - cómo imprimir las fichas
    - cómo obtengo un resumen o una transcripción
manual/lab/:
  asks:
    - qué es el laboratorio de probabilidades
    - cómo calculo las probabilidades
    - dónde veo las probabilidades
manual/notebooks/:
  asks:
    - cómo uso un cuaderno de Jupyter
    - puedo programar una mesa en Python
    - cómo construyo mi propio panel
manual/languages-and-access/:
  asks:
    - cómo cambio el idioma
    - cómo cambio el idioma a español
    - es accesible
    - hay modo oscuro
manual/learning/:
  asks:
    - hay un tutorial
    - dónde están las lecciones
manual/at-the-table/:
  asks:
    - cómo susurro o mando un mensaje privado
    - cómo deshago algo
    - cómo pongo la partida en la tele
manual/campaign-book/:
  asks:
    - cómo subo una imagen o un retrato
    - cómo muestro un documento
    - cómo pego una lista de nombres
manual/in-the-browser/:
  asks:
    - funciona sin conexión
    - puedo usarlo sin instalar nada
manual/api/:
  asks:
    - cómo incrusto un widget
    - cómo hago una aplicación con voila
    - dónde está la api de python
manual/code/:
  asks:
    - cómo contribuyo al código
    - cómo ejecuto los linters
elements/before-you-start/#what-it-is:
  asks:
    - qué es un juego de rol
    - de qué trata Legend of the Elements
    - cómo se gana
    - tengo que actuar o poner voces
elements/before-you-start/#how-many:
  asks:
    - cuántas personas pueden jugar
    - cuánto dura una partida
    - cuál es el máximo de jugadores
    - se puede jugar en una sola sesión
elements/before-you-start/#ages:
  asks:
    - para qué edad es
    - es apto para niños
    - es un juego violento
elements/before-you-start/#two-people:
  asks:
    - se puede jugar con dos personas
    - puedo jugar en solitario
    - puedo jugar solo sin MC
    - funciona con un solo jugador
elements/before-you-start/#online:
  asks:
    - tiene chat de voz o video
    - podemos jugar por videollamada
    - se puede jugar por escrito
elements/before-you-start/#the-book:
  asks:
    - necesito el libro
    - dónde compro el libro de reglas
    - qué necesito para jugar
    - hay un pdf del libro
elements/example-of-play/#the-night-market:
  asks:
    - muéstrame un ejemplo de partida
    - cómo es una partida
    - cómo se ve una sesión de juego
elements/shaping/#tell-it:
  asks:
    - cómo funciona el agua control
    - puedo ser maestro fuego, maestro tierra o maestro aire
    - cómo controlo o moldeo el agua, el fuego, la tierra o el aire
    - cómo funciona moldear los elementos
    - cómo controlo los elementos
    - cómo uso magia o lanzo un hechizo
    - moldear cuesta Chi
elements/shaping/#shapers:
  asks:
    - qué libretos moldean un elemento
    - puedo moldear más de un elemento
    - cómo hago un moldeador
elements/shaping/#which-move:
  asks:
    - qué tiro para lanzar una bola de fuego
    - qué atributo se usa para moldear
    - cómo ataco con agua o tierra
    - cómo me defiendo con un muro de piedra
elements/shaping/#change-the-place:
  asks:
    - puedo congelar un río
    - cómo cambia la escena al moldear
    - cómo combinan sus poderes los moldeadores
elements/shaping/#limits:
  asks:
    - cuáles son los límites de moldear
    - se puede crear fuego o agua de la nada
    - se puede volar moldeando aire
    - puedo moldear metal o sangre
elements/situations/#lying:
  asks:
    - cómo le miento a alguien
    - qué tiro para ir de farol
    - cómo engaño a un guardia
    - puedo disfrazarme
elements/situations/#sneaking:
  asks:
    - cómo paso a escondidas junto a un guardia
    - hay tirada de sigilo
    - cómo me escondo
    - cómo robo algo
elements/situations/#hero-against-hero:
  asks:
    - se permite el pvp
    - pueden batirse en duelo dos héroes
    - qué pasa si los jugadores pelean entre sí
elements/situations/#losing:
  asks:
    - qué pasa si perdemos una pelea
    - qué hago después de que muere mi héroe
    - y si derrotan a todo el grupo
elements/roles/mc/#preparing:
  asks:
    - cómo preparo una sesión
    - cuánto tiene que preparar el MC
    - cómo escribo mi propia aventura
    - consejos para dirigir por primera vez
elements/roles/mc/#opening:
  asks:
    - cómo empiezo una escena
    - cómo arranco la primera sesión
    - cómo describo un lugar
elements/roles/mc/#your-part:
  asks:
    - cuándo pido una tirada
    - qué hago si ningún movimiento encaja
    - puede un jugador repetir la tirada para lo mismo
elements/roles/mc/#misses:
  asks:
    - cómo hago interesante un fallo
    - ideas de consecuencias para el MC
    - qué movimientos puede hacer el MC
elements/roles/mc/#partial-results:
  asks:
    - cómo invento una decisión difícil
    - ideas para un éxito con costo
    - cómo narro un éxito a medias
elements/roles/mc/#fights:
  asks:
    - cómo dirijo un combate
    - cómo atacan los enemigos
    - cómo hago difícil a un jefe
    - cuántos golpes aguanta un enemigo
elements/roles/mc/#harm:
  asks:
    - ejemplos de buenas Etiquetas
    - cuánto daño debo hacer a los héroes
    - cómo escribo una herida
elements/roles/mc/#villains:
  asks:
    - cómo creo un buen villano
    - los PNJ tienen atributos
    - cómo improviso un PNJ
elements/roles/mc/#plots:
  asks:
    - cómo escribo una Trama
    - cuándo debe gastar Chi el MC
    - ejemplo de plan de un villano
elements/roles/mc/#spotlight:
  asks:
    - cómo hago que todos participen
    - un jugador acapara el protagonismo
    - cómo manejo un grupo separado
elements/roles/mc/#quiet-player:
  asks:
    - cómo incluyo a un jugador tímido
    - un jugador nunca habla
    - un jugador se bloquea y no sabe qué hacer
elements/roles/mc/#disruptive-player:
  asks:
    - qué hago con un jugador problemático
    - un jugador arruina la partida
    - un jugador ataca a todo el mundo
elements/roles/mc/#safety:
  asks:
    - qué herramientas de seguridad hay
    - hay tarjeta X o líneas y velos
    - alguien se siente incómodo con una escena
    - qué acordamos en la sesión cero
elements/roles/mc/#children:
  asks:
    - cómo dirijo para niños
    - consejos para jugar con mis hijos
    - puedo simplificar las reglas para mi familia
elements/roles/mc/#pacing:
  asks:
    - la partida va lenta, cómo la acelero
    - mis jugadores están atascados
    - los jugadores se salieron de lo preparado
    - cómo llevo el ritmo de una sesión
elements/roles/mc/#sessions:
  asks:
    - cómo cierro una sesión
    - cómo termino a tiempo
    - qué pregunto a los jugadores al final
elements/roles/mc/#mistakes:
  asks:
    - qué errores cometen los MC novatos
    - cómo ser mejor MC
    - qué debe evitar quien dirige
leyenda/before-you-start/#what-it-is:
  asks:
    - de qué trata Leyenda
    - qué tipo de juego es Leyenda
    - cómo se gana en Leyenda
    - nunca jugué un juego de rol
leyenda/before-you-start/#how-many:
  asks:
    - cuántas personas pueden jugar a Leyenda
    - cuánto dura una leyenda
    - puede jugar un grupo grande o una clase
    - se puede jugar una campaña
leyenda/before-you-start/#ages:
  asks:
    - para qué edad es Leyenda
    - Leyenda es apto para niños
    - qué Escenario sirve para niños
leyenda/before-you-start/#two-people:
  asks:
    - se puede jugar a Leyenda con dos personas
    - puedo jugar a Leyenda en solitario
    - podemos jugar con un solo Jugador
leyenda/before-you-start/#online:
  asks:
    - tiene chat de voz o video
    - podemos jugar por videollamada
    - se puede jugar por escrito
leyenda/before-you-start/#the-book:
  asks:
    - necesito el libro de Leyenda
    - dónde compro Leyenda
    - qué necesito para jugar a Leyenda
leyenda/example-of-play/#the-axe:
  asks:
    - muéstrame un ejemplo de partida de Leyenda
    - cómo es una partida de Leyenda
    - ejemplo de una Escena completa
leyenda/situations/#lying:
  asks:
    - cómo miento en Leyenda
    - qué Habilidad sirve para ir de farol
    - cómo engaño a alguien
    - cómo sé si alguien miente
leyenda/situations/#sneaking:
  asks:
    - cómo me escabullo en Leyenda
    - qué Habilidad sirve para el sigilo
    - cómo me escondo o robo algo
leyenda/situations/#hero-against-hero:
  asks:
    - se permite el pvp en Leyenda
    - qué pasa si dos héroes quieren cosas opuestas
    - puedo traicionar a otro héroe
leyenda/situations/#losing:
  asks:
    - puede morir mi personaje en Leyenda
    - puede sacrificarse un héroe
    - qué hago después de que muere mi PJ
leyenda/roles/director/#preparing:
  asks:
    - cómo me preparo como Director
    - cómo invento una buena Premisa
    - consejos para un Director novato
leyenda/roles/director/#scenes:
  asks:
    - ideas para la siguiente Escena
    - cómo planteo una buena Escena
    - cómo arranco bien el primer Acto
leyenda/roles/director/#calling-a-test:
  asks:
    - cada cuánto pido Pruebas
    - estoy pidiendo demasiadas tiradas
    - cómo dejo claro lo que está en juego
leyenda/roles/director/#setting-difficulty:
  asks:
    - cómo elijo una dificultad justa
    - ejemplos de cada dificultad
    - mis jugadores fracasan demasiado
leyenda/roles/director/#failures:
  asks:
    - cómo narro bien una Prueba fracasada
    - ideas de Consecuencias negativas
    - cómo hago divertido fracasar en Leyenda
leyenda/roles/director/#giving-strikes:
  asks:
    - cuántos Golpes conviene dar
    - en qué Habilidad pongo un Golpe
    - ejemplos de Golpes
leyenda/roles/director/#fights:
  asks:
    - cómo dirijo un combate en Leyenda
    - cómo atacan los monstruos
    - cómo evito que un jefe caiga con una tirada
leyenda/roles/director/#villains:
  asks:
    - cómo creo un buen antagonista
    - cómo creo PNJ en Leyenda
    - los PNJ tienen dados o atributos
leyenda/roles/director/#spotlight:
  asks:
    - cómo le doy una Escena a cada héroe
    - el Coro se aburre
    - cómo reparto el protagonismo como Director
leyenda/roles/director/#quiet-player:
  asks:
    - cómo incluyo a un jugador tímido
    - un jugador nunca habla
    - un jugador se bloquea y no sabe qué hacer
leyenda/roles/director/#disruptive-player:
  asks:
    - qué hago con un jugador problemático
    - un jugador arruina la partida
    - un jugador ataca a todo el mundo
leyenda/roles/director/#safety:
  asks:
    - qué herramientas de seguridad hay
    - hay tarjeta X o líneas y velos
    - alguien se siente incómodo con una escena
    - qué acordamos en la sesión cero
leyenda/roles/director/#children:
  asks:
    - cómo dirijo Leyenda para niños
    - puedo usar Leyenda en el aula
    - consejos para dirigir a chicos
leyenda/roles/director/#pacing:
  asks:
    - cuánto debe durar una Escena
    - la leyenda se hace lenta
    - los Jugadores están atascados o todos de acuerdo
leyenda/roles/director/#ending:
  asks:
    - se acaba el tiempo, cómo terminamos
    - cómo le doy un buen final a la leyenda
    - dónde paramos hasta la semana que viene
leyenda/roles/director/#mistakes:
  asks:
    - qué errores cometen los Directores novatos
    - cómo ser mejor Director
    - qué debe evitar un Director
