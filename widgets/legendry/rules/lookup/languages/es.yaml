# What the search knows of Spanish. Model-written.
stemmer: spanish

# Left out of every text and question.
filler: >-
  el la los las lo un una unos unas de del a al en con y e o u yo tú tu tus él ella ellos ellas
  mi mis su sus le les se te nos nosotros nuestro nuestra nuestros nuestras es son soy era fue ser sea
  está están estoy estamos estar este esta esto estos estas ese esa eso esos esas he ha has han hemos
  puedo puede pueden puedes podemos podría podés debo debe debería tengo tiene tienen tenemos tener
  algo algún alguna alguno algunos algunas muy tan pues bueno oye vos che acá aquí ahí allí realmente quisiera gustaría sería había onda cosa cosas supone

# These make a question.
asking: cómo qué cuándo dónde quién quiénes cuál cuáles cuánto cuánta cuántos cuántas

# Like them, these help to choose between rules, but are not enough to find one.
weak: >-
  por para si no me
  hay hago hace hacen hacer hacemos pasa ocurre sucede funciona funcionan sirve sirven significa
  quiero quiere intento trato necesito uso usar voy va ahora ya más pero sobre sin alguien todo uno
  momento manera forma modo través otro entre solo también doy da dar digo pongo nuevo
  guardia soldado centinela carcelero bandido capitán comerciante mercader tendero posadero tabernero
  rey reina sacerdote anciano alcalde forastero gobernador príncipe princesa hombre mujer chico

# The stemmer would confuse these with other words. Each line gets a stem of its own.
apart:
  - cómo
  - para
  - pasa
  - pasado
  - sobre
  - funciona funcionan
  - meta metas
  - héroe héroes
  - nueve
  - malos
  - pero
  - bando bandos
  - maná
  - manía
  - mente
  - nada
  - libro libros
  - lista listas
  - sala salas
  - parte partes
  - pelos
  - vencida
  - compa
  - dan
  - sentido sentidos
  - mejor mejores
  - largo larga
  - usar uso usa usan usas use usamos usarlo usarla usando
  - seguidas
  - caso casos
  - cara caras
  - media medio
  - marcha
  - arma armas
  - armadura armaduras
  - juntos juntas
  - llamas
  - vida vidas
  - estados
  - salvación
  - partida partidas
  - jugador jugadora jugadores jugadoras
  - persona personas
  - personalidad
  - historiador historiadora historiadores
  - marcha marcharse

# Each line is one idea, in words or pairs of words. A question with one finds the rules that have another.
alike:
  # Who is at the table.
  - máster, dj, gm, dm, mc, director, directora, narrador, narradora, árbitro
  - otro jugador, otra jugadora, otra persona, otro héroe, dos jugadores, otro pj, otro personaje, dos pj, entre jugadores, compañero, compañera, compa, compi, amigo, amiga, colega, aliado, aliada, camarada, socio
  - personaje, héroe, heroína, pj, protagonista
  - pnj, npc, enemigo, rival, oponente, adversario, monstruo, villano, jefe, antagonista, criatura, bestia, dragón, esbirro, bicho, malos
  - aldeano, vecino, lugareño, multitud, transeúnte, habitante, figurante, campesinos, anónimo
  - comunidad, pueblo, aldea, tribu, clan, sociedad
  - grupo, todos, equipo
  - aplicación, app, legendry, programa, web
  # Forms that the stemmer keeps apart.
  - sacar, saco, saqué, sacamos, salió, salieron, sale, cayó, obtuve
  - jugar, juego, juega, juegue, partida
  - contar, cuento, cuenta, cuente
  - pedir, pido, pide, pidió
  - poner, pongo, pone, puse, pusieron
  - seguir, sigo, sigue, siguiendo, continuar
  - decir, digo, dice, dije, dijo, anunciar, declarar, avisar
  - caer, caigo, cae, caen, caída, cayendo
  - saber, sepa, conocer, conozco, enterarse
  - venir, vengo, viene, llegar
  - probar, pruebo, intentar
  - encontrar, encuentro, hallar, descubrir, descubro
  - mostrar, muestro, enseñar
  - responder, respuesta, contestar, resolver, resuelve
  - mover, muevo, moverse, desplazarse
  # Dice and results.
  - tirada, tirar, tiro, prueba, chequeo, dados, lanzar dados
  - fallar, fallo, fracaso, fracasar, fallida, pifiar, fastidiar, cagar, errar, sale mal, salió mal
  - éxito, lograr, acertar, acierto, superar, triunfar, victoria, sale bien, salió bien
  - mal, mala, malísima, pésima, horrible, fatal, terrible, baja, peor
  - crítico, pifia
  - parcial, mixto, medias, intermedio
  - dificultad, difícil, fácil, complicado, cd, dc, número objetivo
  - bono, bonus, bonificador, bonificación, modificador, plus, ventaja
  - penalizador, penalizar, penalización, restar, negativo, malus, empeorar, debilitar, desventaja, castigo, perjudicar
  - atributo, característica, habilidad, stat, stats, estadística, puntuación
  - d12, dado legendario, doce caras
  - d4, d6, d8, d10
  - repetir, repito, reintentar, reintento, relanzar, reroll, otra vez, otro intento, segundo intento, segunda oportunidad, volver tirar, volver intentar, de nuevo, segunda vez
  - empate, empatar, desempate, tablas, parejos, mismo número, mismo resultado
  - igual, igualar, exacto, exactamente, justo, mismo, clavado
  - acumular, apilar, sumar, combinar, juntar, añadir, agregar
  - mejorar, subir, aumentar, elevar, arreglar, salvar, rescatar, convertir, convierto
  - subir nivel, subo nivel, levelear, avanzar, avance, progresar, progresión, crecer, evolucionar, desarrollar, fuerte, poderoso
  - px, xp, experiencia, exp
  - turno, iniciativa, orden, ronda, asalto
  - enfrentada, enfrentarse, opuesta, versus, pvp, jcj, duelo, competir, compiten, disputar
  # What is said of rules.
  - empezar, empiezo, empieza, comenzar, comienzo, comienza, iniciar, inicio, inicial, arrancar, abrir, abro, abre
  - terminar, acabar, final, fin, finalizar, concluir, concluye, cerrar, cierro, cierra
  - elegir, elijo, elige, elija, escoger, escojo, escoja, optar, elección, decidir, seleccionar, determinar, opción
  - ganar, conseguir, consigo, consigue, obtener, obtengo, recibir, recompensa, otorgar, premio, cobrar
  - gastar, pagar, canjear, consumir, usar, uso, utilizar, emplear, aprovechar
  - costo, coste, cuesta, costar, precio, inconveniente, complicación, consecuencia
  - conservar, guardar, mantener, mantengo, mantiene, reservar, ahorrar, permanecer, durar
  - perder, pierdo, pierde, caducar, desaparecer, expirar, esfumarse
  - quitar, borrar, limpiar, librarse, deshacerse, deshago, tachar
  - recargar, rellenar, reiniciar, recuperar, restaurar, restablecer, reponer, repone, renovar, renueva, resetear, regenerar
  - volver, vuelvo, vuelve, regresar, reaparecer, resucitar, revivir, retornar
  - límite, máximo, tope, techo
  - cambiar, modificar, reescribir, sustituir, reemplazar, editar, distinto, diferente, ya no
  - crear, creo, creación, armar, diseñar, generar, montar
  - narrar, describir, relatar, narración, descripción
  - negarse, niego, niega, rechazar, rehusar, vetar, objetar, oponerse
  - obedecer, obedezco, obligar, obligatorio, forzar, acatar, ceder
  - error, equivocarse, equivocado, confundirse, olvidar, despiste, incorrecto, uy, ups, sin querer
  - secreto, oculto, privado
  - varios, varias, dos, ambos, múltiples, doble
  - permanente, para siempre, definitivo
  - sesión, semana, próxima partida, próxima semana, hoy
  - preparar, preparación, preparativos, listo, antemano
  - papel, rol, función, tarea, trabajo, labor, chamba, laburo, cometido
  - meta, motivación, ambición, objetivo, propósito, deseo
  - lugar, sitio, entorno, terreno, alrededores, ubicación, sala, habitación, zona, ambiente
  - clima, lluvia, niebla, humo, oscuridad, oscuro, barro, nieve, incendio, llamas, ardiendo, inundado, helado, resbaladizo
  - aburrido, lento, eterno, alargarse, estancado, atascado, pesado, bloqueados
  - flashback, recuerdo, infancia, niñez, juventud, niño, retrospectiva
  - clase, libreto, arquetipo, tipo, profesión, playbook
  - equipamiento, objeto, inventario, pertenencias, mochila, dinero, oro, monedas
  - defecto, debilidad, personalidad, carácter, genio, orgullo, codicia, terquedad, terco, imprudencia, arrogancia, impulsivo, manía, vicio, celos, cobardía
  - promesa, prometer, juramento, jurar, juré, voto, compromiso, palabra
  - cumplir, completar, honrar, realizar
  - romper, roto, traicionar, traición, incumplir, quebrantar, violar, abandonar, faltar palabra, no cumplir
  - respeto, confianza, confiar, admirar, estima, reputación
  - fortuna, suerte
  # Harm.
  - morir, muero, muere, muera, murió, muerte, muerto, me maten, me matan, palmar, fallecer, letal, mortal, sobrevivir
  - herida, herido, herir, hieren, hirieron, lesión, daño, lastimar, vida, salud, pv, pg, hp, malherido, sangrando
  - curar, curo, cicatrizar, atender, atiendo, curación, sanar, recuperarse, descansar, vendar, medicina, médico, curandero, reponerse, primeros auxilios
  - etiqueta, condición, estados
  - inconsciente, incapacitado, incapaz, noqueado, desmayarse, ko, fuera combate
  - derrotar, vencer, tumbar, abatir, eliminar, matar, asesinar, liquidar, rematar, ejecutar, cargarse
  - me ataca, me lanza, me dispara, me pega, me golpea, me embiste, hacia mí, contra mí, nos ataca, viene encima, cae encima
  - pierna, brazo, costillas, tobillo, muñeca, hombro, rodilla
  - peligro, peligroso, trampa, avalancha, alud, derrumbe, explosión, inundación, tormenta, terremoto
  # Other words for the same.
  - antes, primero, previamente, por adelantado
  - después, tras, luego, tarde, todavía, aún
  - durar, duración, cuánto tiempo, largo
  - grande, mayor, alto, superior
  - pequeño, menor, bajo, menos, inferior
  - historia, relato, leyenda, aventura, campaña
  - gente, persona, jugadores, participantes
  - sueño, soñar, pesadilla, visión, onírico, alucinación
  - norma, ley, costumbre, tradición, valores, creencia, tabú
  - relación, relacionarse, vínculo, conexión, lazo
  - poderes, don, talento, rasgo, especial
  - moldear, moldeador, moldeo, elemento, elemental, dominar, controlar
  - corregir, corrijo, deshacer, enmendar, rectificar
  - compartir, prestar, transferir, regalar, donar
  - imposible, inútil, inalcanzable
  - importar, servir, sirve, valer, útil, beneficio, conviene
  - necesitar, hace falta, requerir, requiere, hay que, tengo que
  # Numbers.
  - 4, cuatro
  - 5, cinco
  - 6, seis
  - 7, siete
  - 8, ocho
  - 9, nueve
  - 10, diez
  - 11, once
  - 12, doce
  - 3, tres, tercero
  # What characters do.
  - atacar, ataque, pelear, luchar, combate, batalla, golpear, pegar, pego, pegue, puñetazo, patada, patear, cabezazo, codazo, rodillazo, bofetada, tortazo, hostia, piña, trompada, paliza, apuñalar, acuchillar, disparar, empujar, empujón, embestir, placar, derribar, estrangular, forcejear, morder, muerdo, arrojar, aplastar, machacar, atizar, zurrar, arremeter, rajar, decapitar, degollar, clavar, matar, asesinar, noquear, destrozar, destruir, hachazo, espadazo, estocada, tajo, flechazo, agredir, abalanzarse, inmovilizar, apalear, arrear, sartenazo, porrazo, garrotazo, mazazo, sopapo, pisotear, ensartar, acribillar, abofetear, reventar, reviento, sacudir, embisto, agredo, balazo, pedrada, cachetada, madrazo, mamporro, cuchillada, puñalada
  - arma, espada, hacha, cuchillo, daga, puñal, arco, flecha, garrote, martillo, bastón, puño, pistola, ballesta, látigo, maza
  - persuadir, persuasión, convencer, convenzo, convenza, negociar, regatear, suplicar, rogar, ruego, implorar, razonar, apelar, hablar, dialogar, charlar, halagar, adular, seducir, seduzco, coquetear, ligar, camelar, engatusar, parlamentar, diplomacia, discurso, arengar, inspirar, tranquilizar, calmar, apaciguar, sobornar, debatir, argumentar, reclutar, mediar, disculparse, labia
  - mentir, miento, miente, mintiendo, mentira, farol, farolear, engañar, engaño, timar, estafar, fingir, finjo, embaucar, disfrazarse
  - amenazar, amenaza, intimidar, asustar, amedrentar, chantajear, coaccionar, extorsionar, aterrorizar, atemorizar, acobardar, gruñir, gritar, espantar, amilanar, interrogar, ultimátum, exigir, exijo, presionar, meter miedo
  - sigilo, sigilosamente, esconderse, escondo, escondidas, ocultarse, escabullirse, colarse, cuelo, infiltrarse, hurtadillas, puntillas, arrastrarse, acechar, emboscada, desapercibido, sin ruido, me vean
  - trepar, gatear, escalar, saltar, brincar, nadar, correr, esprintar, perseguir, persigo, persecución, deslizarse, planear, cruzar, cabalgar, volar, vuelo, voltereta, encaramarse
  - huir, huyo, huye, huyendo, huida, escapar, fugarse, retirada, largarse
  - esquivar, agacharse, apartarse, evadir, bloquear, desviar, defender, defiendo, defiende, defensa, proteger, protejo, resistir, aguantar, soportar, aferrarse, sujetarse
  - mirar, buscar, examinar, inspeccionar, estudiar, observar, vigilar, explorar, investigar, notar, fijarse, ojear, vistazo, espiar, escuchar, escudriñar, evaluar, analizar, detectar, percibir, percepción, registrar, revisar, checar, comprobar, compruebo, verificar, curiosear, husmear, indagar, rastrear, averiguar, pista, otear
  - pensar, pienso, meditar, reflexionar, contemplar, cavilar, recordar, concentrarse, darle vueltas, introspección
  - magia, mágico, hechizo, conjuro, conjurar, invocar, encantar, maldición, maldecir, maldigo, embrujar, ritual, rito, brujería, espíritu, fantasma, dioses, rezar, orar, hechizar, teletransportar, levitar, profetizar, nigromancia, brujo, mago, sobrenatural, bendecir, bendigo, runa, adivinación, exorcizar, ceremonia, cántico, poción, demonio
  - máquina, motor, artefacto, aparato, computadora, ordenador, mecanismo, artilugio, robot, dispositivo, tecnología, hackear, ingeniería, autómata, engranaje, generador, radio
  - fabricar, forjar, tallar, tejer, coser, cocinar, pescar, cazar, cavar, cultivar, navegar, remar, levantar, construir, construyo, reparar, esculpir, hornear, recolectar, pastorear
  - robar, hurtar, birlar, afanar, ganzúa
  - ayudar, ayuda, asistir, apoyar, cooperar, cooperación, colaborar, respaldar, juntos, echar mano, dar mano, echar cable, echo mano, auxiliar, aportar, contribuir, contribuyo, socorrer, ayudante, unirse

# The same, for the answers about using Legendry.
alike_in_help:
  - teléfono, móvil, celular, celu, smartphone, iphone, android, dispositivo, tableta, tablet, ipad
  - equipo, ordenador, computadora, compu, portátil, laptop, pc
  - app, aplicación, web, programa, herramienta, legendry
  - amigo, amiga, colega, compañero, hermano, hermana, primo, pareja, invitado
  - niño, niña, hijo, hija, sobrino, nene, crío, adolescente, alumno, estudiante
  - máster, mc, director, dm, gm, narrador
  - personaje, héroe, pj
  - mesa, partida, campaña
  - enlace, link, url, código, qr, liga
  - imagen, foto, retrato, avatar, dibujo, ilustración
  - borrar, borro, eliminar, quitar
  - añadir, agregar, sumar
  - cambiar, editar, modificar
  - deshacer, deshago, revertir, revierto, anular, cancelar, atrás
  - error, equivoqué, equivocado, accidente, sin querer
  - pulsar, tocar, toqué, clic, apretar, botón
  - mensaje, chat
  - enviar, envío, mandar
  - privado, secreto, escondidas, oculto
  - televisor, televisión, tele, tv, proyector, monitor
  - costo, coste, cuesta, precio, pagar, cobrar, gratis, gratuito, suscripción
  - empezar, empiezo, comenzar, comienzo, iniciar, crear, arrancar
  - seguir, sigo, continuar, retomar, reanudar
  - principiante, novato, primera vez
  - online, en línea, remoto, distancia, lejos
  - libro, manual, reglamento
  - real, físico, verdad
  - sonido, audio, música, ruido, volumen, silenciar
  - persona, gente, jugador, participante
  - ficha, hoja
  - ajustes, configuración, configurar, opciones
  - mostrar, muestro, enseñar
  - resumen, transcripción, crónica
  - idioma, lengua, lenguaje
  - mentir, miento, miente, mintiendo, mentira, farol, farolear, engañar, engaño, timar, fingir, finjo, embaucar
