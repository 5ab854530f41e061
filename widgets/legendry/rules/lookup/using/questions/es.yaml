# What people ask about using Legendry, by the id of the answer. Model-written.
what-is-legendry:
  exactly:
    - qué es esto
    - qué es esta cosa
    - para qué sirve esto
    - para qué es esto
    - de qué va esto
    - qué hace esto
    - cómo funciona esto
    - cómo se usa esto
  asks:
    - qué es esto
    - qué es Legendry
    - para qué sirve este sitio
    - qué es esta aplicación
    - qué hace esta página web
    - de qué se trata esto
    - de qué va esta app
    - es un videojuego o un juego de mesa
    - es una mesa virtual como Roll20 o Foundry
    - hay un máster con inteligencia artificial
    - dirige la computadora
    - usa IA o un bot
    - se parece a Dungeons and Dragons
    - acabo de llegar a esta página, qué estoy viendo
    - qué hace Legendry exactamente
    - la historia la cuenta una IA
    - es un programa que juega contra mí
    - para qué le sirve Legendry a un grupo
never-played:
  asks:
    - qué es un juego de rol
    - soy principiante
    - hay un tutorial
    - dónde están las lecciones
    - cómo aprendo a jugar
    - nunca he jugado rol
    - es difícil de aprender
    - hace falta experiencia
    - sirve para novatos
    - enséñame a jugar
    - hay un modo de práctica o una demo
    - es mi primera vez, por dónde comienzo
    - tengo que actuar o poner voces
    - hay que leer las reglas antes
    - qué es el rol
    - ninguno probó un juego de rol antes, podremos
    - hay algo que me explique lo básico paso a paso
    - cómo funciona el rol
    - hay un curso para nuevos
which-game:
  asks:
    - qué juego elijo
    - cuál es la diferencia entre los dos juegos
    - Elements o Leyenda
    - qué juego es más fácil
    - cuál conviene a nuestro grupo
    - qué juegos hay
    - en qué se diferencian los juegos
    - de qué trata Leyenda
    - de qué trata Legend of the Elements
    - qué tipo de juego es
    - con qué juego conviene empezar
    - no me decido entre los dos, cuál recomiendan
    - cuál es más de pelea y cuál más de historia
how-many-players:
  exactly:
    - puedo jugar solo
    - puedo jugar sola
  asks:
    - cuántos jugadores
    - cuántos jugadores hacen falta
    - cuántas personas se necesitan
    - cuál es el número máximo de jugadores
    - mínimo de jugadores
    - puedo jugar solo
    - se puede jugar en solitario
    - se puede jugar de a dos
    - somos solo dos personas
    - somos seis amigos, somos demasiados
    - tamaño ideal del grupo
    - para cuánta gente es
    - pueden jugar ocho
    - cuántos podemos jugar
    - alcanza con tres personas
    - somos cuatro, está bien
    - hay un límite de personas por mesa
    - cuántos amigos tengo que juntar
    - bastan dos o tres
how-long:
  asks:
    - cuánto dura
    - cuánto tiempo lleva jugar
    - cuánto dura una sesión
    - cuántas horas necesitamos
    - cuánto se tarda en jugar
    - se puede terminar en una tarde o una noche
    - hay una partida corta
    - solo tenemos una hora
    - sirve para un one-shot
    - duración de una partida
    - cuánto dura una campaña
    - alcanzan dos horas
    - cuánto tiempo nos va a llevar la primera partida
    - entra en un recreo o en una tarde
    - cuántas sesiones lleva una historia
need-the-book:
  asks:
    - hace falta el libro
    - tengo que comprar el manual
    - podemos jugar sin el libro
    - necesito tener el juego original
    - están todas las reglas aquí
    - esto reemplaza al libro
    - dónde consigo el libro
    - incluye el PDF del reglamento
    - nadie tiene el manual de reglas
    - vienen los libretos del libro
    - puedo dirigir solo con lo que hay en este sitio
    - es obligatorio tener el libro de reglas
what-you-need:
  asks:
    - qué necesito para jugar
    - tengo que instalar algo
    - cómo se instala
    - puedo jugar solo con el teléfono
    - necesito imprimir algo
    - hay que descargar una aplicación
    - funciona en el teléfono
    - funciona en iPhone o Android
    - sirve en una tablet o iPad
    - qué navegadores son compatibles
    - anda en Safari, Chrome o Firefox
    - funciona en Windows, Mac o Linux
    - requisitos del sistema
    - qué material hace falta
    - hay app para el móvil
    - mis amigos tienen que descargar o bajar algo
    - anda en un teléfono viejo
    - está en la tienda de aplicaciones
    - qué tengo que llevar
    - necesito Python
cost:
  asks:
    - es gratis
    - cuánto cuesta
    - cuánto cuesta Legendry
    - hay que pagar
    - hay suscripción
    - qué precio tiene la aplicación
    - tiene publicidad
    - es gratuito jugar
    - hay versión de pago o premium
    - mis amigos tienen que pagar dinero para jugar
    - cobran por usarlo
    - cuánto vale la app
    - me van a cobrar algo
    - hay compras dentro de la aplicación
account:
  asks:
    - tengo que registrarme
    - cómo inicio sesión
    - hace falta registro
    - cómo creo una cuenta
    - olvidé mi contraseña
    - los jugadores necesitan cuenta de usuario
    - dónde está el login
    - piden mi email o correo electrónico
    - hay que crearse una cuenta
    - mis amigos pueden jugar sin registrarse
children:
  asks:
    - es apto para niños
    - para qué edad es
    - puede jugar mi hijo de diez años
    - sirve para jugar en familia
    - puedo usarlo en el aula
    - puedo usarlo en la escuela con mis alumnos
    - es adecuado para chicos
    - un profesor puede usarlo en el colegio o un club
    - sirve para adolescentes
    - edad mínima
    - está bien para una niña de 8 años
    - soy maestra y tengo treinta alumnos
    - desde qué edad se puede jugar
official:
  asks:
    - quién hizo Legendry
    - esto es oficial
    - quién escribió el juego
    - quiénes son los autores
    - quién diseñó estos juegos
    - qué editorial lo publica
    - créditos
    - tiene licencia
    - quién creó este sitio
    - derechos de autor
start:
  asks:
    - cómo empiezo a jugar
    - cómo creo una mesa nueva
    - cómo armo una partida nueva
    - inicio rápido
    - hay una aventura ya hecha
    - hay personajes pregenerados
    - podemos empezar a jugar ya mismo
    - cómo comienzo una campaña nueva
    - cómo crear una partida
    - hay héroes ya hechos
    - cómo inicio una partida nueva
    - qué pulso primero
    - cuál es la forma más rápida de probarlo
    - cómo monto mi propia mesa
first-time-running:
  asks:
    - es mi primera vez como máster
    - nunca he dirigido
    - cómo dirijo mi primera sesión
    - tengo que preparar algo
    - cuánta preparación necesita el máster
    - hay una guía para quien dirige por primera vez
    - dónde quedó la guía
    - cómo recupero la guía
    - cómo abro la pantalla del máster
    - consejos para un MC o Director novato
invite:
  asks:
    - cómo invito a mis amigos
    - cómo invitar jugadores
    - cómo envío el enlace de invitación
    - cómo agrego a un jugador
    - dónde está el enlace para entrar
    - cómo meto a mis amigos en la partida
    - dónde está el código QR
    - cómo comparto la mesa con amigos
    - cómo se unen mis amigos desde sus teléfonos
    - añadir a otra persona a la mesa
    - cada uno puede usar su teléfono
    - hay multijugador
    - dónde encuentro el link para mis jugadores
    - cómo se conectan los demás a mi partida
    - cómo hago para que entre mi hermano
    - soy el anfitrión, cómo entran los demás
    - qué les mando para que jueguen conmigo
    - cómo sumo a otro amigo
    - cómo dejo que se unan a mi mesa
join:
  asks:
    - cómo me uno a una partida
    - cómo unirme
    - mi amigo me mandó un enlace, y ahora qué
    - dónde pongo el código
    - cómo entro a una mesa
    - puedo unirme tarde
    - puede sumarse un jugador nuevo a mitad de la campaña
    - cómo entro en la partida de mi amiga
    - cómo escaneo el código
    - cómo elijo asiento
    - me invitaron
    - alguien puede unirse con la partida empezada
    - el anfitrión me pasó un código, cómo lo uso
    - una amiga llega tarde, todavía puede entrar
far-away:
  asks:
    - se puede jugar online
    - podemos jugar a distancia por internet
    - mis amigos viven en otra ciudad
    - hay chat de voz
    - hay videollamada
    - podemos jugar por Discord o Zoom
    - tenemos que estar en el mismo lugar
    - alguien puede conectarse desde su casa
    - juego remoto
    - podemos jugar desde países distintos
    - mis amigos están lejos
    - vivimos en ciudades distintas
    - uno se mudó al extranjero, puede seguir jugando
    - hace falta llamada o micrófono
    - cómo recibo a gente que no está en mi wifi
one-screen:
  asks:
    - podemos compartir un solo dispositivo
    - solo tenemos una computadora
    - todos necesitan teléfono
    - podemos pasarnos una tableta
    - podemos jugar en persona con un único ordenador
    - un jugador no tiene teléfono
    - cada jugador necesita su propio dispositivo
    - cómo oculto los secretos en una sola pantalla
    - tenemos un solo ordenador para todos
    - podemos sentarnos alrededor de un mismo portátil
    - jugar todos en el mismo aparato
cannot-connect:
  asks:
    - mi amigo no puede conectarse
    - el enlace no funciona
    - el código QR no abre
    - la página no carga en mi teléfono
    - me desconecté
    - se perdió la conexión
    - dice reconectando
    - los teléfonos no llegan a la mesa
    - se cayó el wifi en plena partida
    - problema con el cortafuegos o firewall
    - mi amiga no puede entrar
    - la pantalla se quedó congelada
    - el enlace no abre en su celular
    - escaneé el código y no pasa nada
    - se me desconecta todo el tiempo
    - me da error al abrir el enlace
    - mi pantalla no se actualiza
lost-phone:
  asks:
    - perdí mi enlace
    - se me apagó el teléfono
    - me quedé sin batería
    - tengo un teléfono nuevo
    - cómo cambio de dispositivo
    - cerré la pestaña sin querer
    - cómo vuelvo a entrar
    - cómo recupero mi asiento
    - un jugador perdió su teléfono
    - me robaron el teléfono
    - cerré el navegador, perdí mi personaje
    - ya no encuentro mi enlace
    - puedo seguir desde otro móvil
    - recargué la página y me sacó
    - se me rompió el teléfono, cómo recupero mi personaje
    - puedo pasar del teléfono al portátil
change-players:
  asks:
    - cómo expulso a un jugador
    - cómo echo a alguien de la mesa
    - cómo anulo un enlace
    - un jugador dejó el grupo
    - cómo le doy un personaje a otro jugador
    - cómo cambio de máster
    - otra persona puede pasar a dirigir
    - un desconocido tiene nuestro enlace
    - cómo saco a alguien de la partida
    - cambiar de asiento
    - alguien abandonó, puede otra persona quedarse con su héroe
    - mandé el enlace a quien no era
    - cómo bloqueo a alguien
tv:
  asks:
    - cómo pongo la partida en la tele
    - puedo usar un proyector
    - cómo lo muestro en una pantalla grande
    - qué es la pantalla compartida
    - puedo usar un segundo monitor
    - puedo transmitir la partida para espectadores
    - alguien puede solo mirar
    - ver los dados en la TV
    - cómo lo proyecto en la televisión
    - hay una vista para que todos miren en la pantalla grande sin secretos
    - cómo lo conecto al televisor del salón
talk:
  asks:
    - cómo envío un mensaje
    - hay chat de texto
    - cómo hablo fuera de personaje
    - ooc
    - cómo edito mi mensaje
    - cómo borro un mensaje que envié
    - escribí mal en el chat
    - cómo menciono a un jugador
    - hay que escribirlo todo
    - podemos hablar en voz alta
    - cómo escribo en cursiva
    - cómo escribo como un PNJ
    - corregir un mensaje que mandé
    - cómo digo algo como yo y no como mi personaje
    - puedo retirar un mensaje
    - cómo llamo la atención de otro jugador
whisper:
  asks:
    - cómo susurro
    - cómo susurrar a un jugador
    - cómo mando un mensaje privado
    - puedo escribirle al máster en secreto
    - puedo pasarle una nota secreta a un jugador
    - quién ve mis susurros
    - chat privado
    - cómo le digo algo en privado al MC o al Director
    - enviar un mensaje que solo vea un jugador
    - escribirle a alguien sin que los demás lo vean
    - cómo digo algo que los otros jugadores no puedan leer
    - puedo hablar con una sola persona
    - quiero contarle un secreto al máster sin que la mesa se entere
undo:
  asks:
    - cómo deshacer
    - pulsé el botón equivocado
    - cómo anulo mi última acción
    - tiré sin querer
    - puedo deshacer una tirada
    - me equivoqué de movimiento
    - cómo cancelo lo que acabo de hacer
    - hay botón de deshacer
    - cómo revierto un cambio
    - hice clic por error
    - cómo corrijo un error
    - apreté mal, cómo vuelvo atrás
    - uy, le di a tirar sin querer
    - gasté un punto por error, cómo lo recupero
    - el máster puede deshacer algo de antes
    - me equivoqué, puedo echarme atrás
    - cómo rehago
pause:
  asks:
    - cómo pauso la partida
    - cómo pausar el juego
    - hay tarjeta X
    - hay herramientas de seguridad
    - líneas y velos
    - una escena me resulta incómoda
    - cómo hacemos una pausa
    - cómo quito la pausa y reanudo
    - quién pulsó pausa
    - cómo ponemos límites al contenido
    - un tema molesta a un jugador
    - la pausa es anónima
    - cómo detengo el juego un momento
    - esto es demasiado para mí, podemos parar
    - necesito parar el juego sin decir por qué
    - cómo dejamos ciertos temas fuera de la historia
    - algo de la historia me hace sentir mal
real-dice:
  asks:
    - puedo usar dados físicos
    - puedo usar mis propios dados
    - cómo ingreso una tirada a mano
    - cómo escribo el resultado de mis dados
    - prefiero dados reales
    - necesito tener dados
    - puedo introducir tiradas manualmente
    - no tenemos dados
    - la aplicación tira por mí
    - usar dados de verdad
    - prefiero tirar mis dados
    - dónde pongo los números que saqué con mis dados
    - no me fío de los dados digitales
    - hay que usar los dados virtuales de la pantalla
any-dice:
  asks:
    - cómo tiro un d20
    - hay un lanzador de dados
    - hay un comando para dados
    - puedo tirar un d100
    - tirar dados en el chat
    - cómo hago una tirada libre
    - puedo tirar un dado cualquiera al azar
odds:
  asks:
    - qué es el laboratorio de probabilidades
    - dónde veo la probabilidad
    - qué significa el porcentaje
    - qué es el anillo del botón
    - hay gráficos de probabilidades
    - calculadora de probabilidad
sheet:
  asks:
    - dónde está mi hoja de personaje
    - cómo abro mi ficha
    - cómo edito mi personaje
    - cómo le cambio el nombre a mi personaje
    - cómo pongo mis pronombres
    - cómo exporto mi personaje
    - puedo llevar mi personaje a otra mesa
    - hay una errata en mi ficha
    - cambiar el nombre de mi héroe
    - dónde veo mis atributos en la pantalla
own-name:
  asks:
    - cómo pongo mi nombre real
    - cómo cambio mi nombre de usuario
    - puedo llevar dos personajes
    - puedo controlar más de un personaje
    - cómo cambio mi apodo
    - quién juega con cada personaje
pictures:
  asks:
    - cómo subo una imagen
    - puedo subir mis propias ilustraciones
    - cómo cambio el retrato de mi personaje
    - cómo cambio mi avatar
    - puedo usar una foto
    - cómo pongo una imagen en la escena
    - cómo cambio la imagen de fondo
    - qué tamaño puede tener una imagen
    - puedo usar mi propio dibujo
    - subir una foto de mi personaje
    - puedo reemplazar el dibujo por una foto de mi galería
    - no me gusta la cara que le puso a mi héroe
    - qué formatos de imagen puedo subir
handouts:
  asks:
    - cómo muestro un documento
    - cómo comparto un mapa
    - hay mapa de batalla
    - hay miniaturas o tokens
    - cómo les enseño una carta a los jugadores
    - puedo subir un mapa
    - hay cuadrícula o tablero
    - mostrar una imagen a los jugadores
    - mostrarles un mapa a todos
    - puedo darle a un jugador una pista para leer
add-people:
  asks:
    - cómo añado un PNJ
    - cómo creo un PNJ nuevo
    - cómo agrego un lugar
    - cómo pego una lista de nombres
    - puedo importar una hoja de cálculo con PNJ
    - cómo oculto un PNJ a los jugadores
    - cómo revelo un PNJ oculto
    - qué es la pestaña Reparto
    - dónde está la lista de PNJ
notes:
  asks:
    - dónde escribo notas
    - hay notas privadas
    - hay un diario o bloc de notas
    - cómo busco en el historial del chat
    - cómo encuentro un mensaje viejo
    - el máster puede leer mis notas
    - dónde tomo apuntes
    - notas compartidas
    - dónde anoto cosas
    - un lugar para apuntar notas
    - dónde apunto cosas para recordarlas
    - cómo busco lo que dijo antes un PNJ
clocks:
  asks:
    - cómo añado un reloj
    - cómo hago una cuenta regresiva
    - hay relojes de progreso
    - cómo avanzo un reloj
    - hay temporizador
split-party:
  asks:
    - cómo divido al grupo
    - el grupo se separa
    - los héroes están en dos sitios distintos
    - cómo mando a un héroe a otro sitio
    - cómo reúno al grupo
settings:
  asks:
    - dónde están los ajustes
    - cómo cambio una regla de la casa
    - opciones de la mesa
    - cómo activo una regla casera
    - puedo personalizar las reglas
    - configuración de la mesa
save:
  asks:
    - cómo guardo la partida
    - cómo guardar
    - se guarda automáticamente
    - hay autoguardado
    - dónde está mi partida guardada
    - cómo hago una copia de seguridad
    - cómo seguimos la semana que viene
    - perdemos el progreso si cierro
    - cómo retomo la campaña
    - cómo descargo un respaldo
    - podemos parar y continuar otro día
    - se acuerda de dónde lo dejamos
    - tengo que guardar antes de cerrar el portátil
    - tenemos que cortar por hoy, mañana seguirá todo ahí
    - dónde está el botón de guardar
    - qué pasa si se apaga el equipo del anfitrión
move-a-table:
  asks:
    - cómo cargo una partida guardada
    - cómo exporto o importo una mesa
    - cómo paso una campaña a otra computadora
    - cómo restauro una copia de seguridad
    - cómo abro un archivo de partida
    - trasladar la partida a un portátil nuevo
    - otra persona puede ser anfitrión la próxima vez
    - tengo un archivo guardado, cómo lo abro
    - descargué la partida, cómo la vuelvo a cargar
delete-a-table:
  asks:
    - cómo borro una partida
    - cómo elimino una campaña
    - cómo renombro una mesa
    - borré una mesa sin querer
    - cómo duplico una mesa
    - cómo borro mis datos
    - cómo quitar una mesa vieja
    - recuperar una partida eliminada
    - cómo borro una partida de prueba y empiezo de cero
chronicle:
  asks:
    - qué es la crónica
    - cómo obtengo un resumen o una transcripción
    - cómo exporto la historia
    - cómo imprimo la crónica
    - puedo leer lo que pasó la sesión pasada
    - hay un registro de la sesión
    - puedo descargar la historia en PDF
    - hay un resumen de la partida
    - cómo comparto nuestra historia
    - puedo quedarme con la historia como un libro al terminar
    - una amiga faltó a una sesión, cómo se pone al día
print:
  asks:
    - cómo imprimo mi ficha
    - hay una hoja de personaje imprimible
    - dónde hay una ficha en blanco
    - puedo tener mi ficha en PDF
    - podemos jugar en papel
    - cómo imprimir
    - podemos jugar con lápiz y papel sin pantallas
write-an-adventure:
  asks:
    - escribir mi propia aventura
    - puedo crear mi propia historia
    - dónde está el taller
    - hay un editor de aventuras
    - cómo creo una aventura con escenas y finales
    - cómo comparto una aventura que escribí
    - puedo editar una historia del estante
    - dónde están mis borradores
    - cómo pruebo la aventura que estoy escribiendo
    - un amigo me envió una aventura, cómo la abro
packs:
  asks:
    - qué es un paquete
    - cómo escribo un paquete
    - cómo cargo un paquete o pack
    - puedo añadir contenido casero
    - cómo hago un libreto personalizado
    - cómo paso el contenido de mi libro
    - cómo importo un libreto o un Escenario
    - puedo subir mi propia aventura
    - contenido propio
    - tengo el libro, cómo meto sus libretos en la aplicación
    - puedo escribir mi propio contenido y cargarlo
privacy:
  asks:
    - es privado
    - privacidad
    - recopilan mis datos
    - dónde se almacenan mis datos
    - hay cookies o rastreo
    - quién puede ver nuestra partida
    - es seguro
    - se envía algo a un servidor o a la nube
    - los jugadores pueden ver los secretos del máster
    - un desconocido puede leer nuestra historia
    - está cifrado
    - mis datos personales están a salvo
    - me están rastreando
    - alguien más lee lo que escribimos
    - venden o comparten mi información
offline:
  asks:
    - se puede jugar offline
    - funciona sin internet
    - necesito conexión a internet
    - podemos jugar sin wifi
    - podemos jugar en un avión o de campamento sin señal
    - necesita red
    - puedo añadirlo a la pantalla de inicio
    - vamos a un sitio sin cobertura, va a funcionar
    - gasta datos móviles
language:
  asks:
    - cómo lo pongo en español
    - está en castellano
    - qué idiomas hay
    - cada jugador puede usar un idioma distinto
    - cómo lo cambio a inglés
    - hay traducción al francés o al portugués
    - traduce los mensajes
    - cambiar de idioma
    - mi amigo solo habla inglés
    - los menús me salen en inglés
    - la mitad puede jugar en inglés y la otra en español
dark-mode:
  asks:
    - cómo activo el modo oscuro
    - modo nocturno
    - cómo cambio el tema
    - la pantalla brilla demasiado
    - modo claro
    - puedo cambiar los colores
buzzing:
  asks:
    - cómo desactivo la vibración
    - por qué vibra mi teléfono
    - cómo silencio el sonido
    - hay notificaciones
    - hay música o audio
    - me avisa cuando me toca
    - que el teléfono deje de vibrar
    - hay efectos de sonido
access:
  asks:
    - es accesible
    - accesibilidad
    - funciona con lector de pantalla
    - puede jugar una persona ciega
    - hay atajos de teclado
    - cómo agrando el texto
    - la letra es muy pequeña
    - soy daltónico
    - puedo jugar sin ratón
    - tengo baja visión
    - tamaño de la letra
    - mi amiga es ciega, puede jugar
    - se puede usar con una discapacidad
    - casi no leo el texto
lying:
  asks:
    - cómo miento
    - qué tiro para mentir
    - cómo engaño a alguien
    - hay tirada de engaño
    - puedo mentirle a un PNJ
    - le miento al guardia
    - qué movimiento es para mentir
    - me tiro un farol
    - finjo ser otra persona
    - mentir es Actuar sin honor
    - engaño al capitán
    - digo una mentira
    - me hago pasar por otro
    - me disfrazo
    - hay un movimiento para engañar o farolear
winning:
  asks:
    - cómo se gana
    - quién gana el juego
    - hay un ganador
    - cuál es el objetivo del juego
    - quién dirige la partida
    - quién debería ser el máster
shy:
  asks:
    - soy tímido
    - me da vergüenza
    - tengo que poner voces
    - hay que actuar
    - no sé qué decir en mi turno
    - no sé improvisar
first-hero:
  asks:
    - qué personaje es el más fácil
    - el mejor libreto para empezar
    - qué héroe elijo
    - puedo cambiar de libreto después
absent:
  asks:
    - un jugador faltó a una sesión
    - alguien no puede venir hoy
    - qué hacemos con un jugador ausente
    - un amigo no viene esta semana
