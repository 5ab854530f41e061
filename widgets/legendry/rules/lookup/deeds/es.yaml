# How a player says in Spanish that their character does something. Model-written.
# `clauses.py` reads this. It is no part of the index.

# A verb's ending says who acts, so there are no `actors`. Irregular forms are listed among the deeds.
joiners: y e luego pero entonces después
leading: >-
  yo nosotros nosotras me nos le les lo la los las se intento intentamos trato tratamos de quiero queremos
  quisiera gustaría voy vamos a puedo podemos procuro pruebo empiezo pongo decido vuelvo ahora primero también vale
  bueno pues sí bien venga con cuidado en silencio sigilosamente rápidamente lentamente despacio amablemente
endings:
  ar: o amos arlo arla arle arlos arlas arles arme arnos
  er: o emos erlo erla erle erlos erlas erles erme ernos
  ir: o imos irlo irla irle irlos irlas irles irme irnos
addressed:
  o: as es
  amos: as
  emos: es
  imos: es
  ar: as
  er: es
  ir: es

not_deeds: >-
  buscar en mi memoria, pedir ... ancestros, pido ... ancestros, pido ... espíritus, pido ... dioses, pedir perdón, pido perdón, pido disculpas, pido una cerveza, pido una pizza, pido otra, pido un momento, matar el tiempo, matar de risa,
  golpear la puerta, golpear la mesa, empujar la puerta, saltar de alegría, saltar mi turno, buscar mi, buscar mis, lanzar los dados, lanzar ... mirada,
  tirar los dados, ocultar mi, esconder mi, esconder una sonrisa, aguantar la risa, ruego ... disculpe, ruego ... perdone, estudiar para,
  revisar mi, revisar ... reglas, rezar para que, cocinar la cena, disparo de, salto de agua

deeds:
  puñetazo apuñalo espada: >-
    atacar, golpear, pegar, luchar, pelear, patear, apuñalar, acuchillar, disparar, empujar, embestir, embisto, derribar, abofetear,
    estrangular, morder, muerdo, matar, asesinar, noquear, placar, degollar, rematar, aplastar, arremeter, clavar, asestar, abalanzar,
    cargar contra, lanzar contra, lanzar ... contra, dar ... puñetazo, doy ... puñetazo, dar ... patada, doy ... patada, dar ... golpe, doy ... golpe,
    doy ... cabezazo, doy ... codazo, doy ... paliza, doy ... bofetada, suelto ... puñetazo, tirar ... piedra, lanzar ... piedra, lanzar ... cuchillo, lanzar ... flecha,
    romper ... cabeza, romper ... nariz, cortar ... cuello, atravieso con, abrir fuego
  amenazar: >-
    amenazar, intimidar, asustar, chantajear, coaccionar, extorsionar, interrogar, amedrentar, aterrorizar, obligar,
    meter miedo, gruñir, digo ... o si no, hago hablar
  convencer: >-
    convencer, convenzo, persuadir, negociar, regatear, suplicar, rogar, ruego, implorar, razonar con, apelar, halagar, adular,
    seducir, seduzco, coquetear, tranquilizar, calmar, sobornar, reclutar, mediar entre, consolar, consuelo a, engatusar, pedir, pido,
    proponer ... trato, propongo ... trato, propongo ... tregua, ofrecer ... cambio, ofrezco ... cambio, ofrezco ... si, ofrezco ... trato,
    hablar ... para que, dar un discurso, doy un discurso, ganar ... confianza
  mentir engañar: mentir, miento, engañar, fingir ser, finjo ser, hago pasar por, hacerme pasar por, embaucar
  sigilo flanquear: >-
    esconder, ocultar, colar, cuelo, escabullir, deslizar, infiltrar, arrastrar por, arrastrar bajo, flanquear, agazapar, rodear por,
    pasar ... escondidas, pasar ... sin que, pasar ... sin ser, pasar desapercibido, pasar desapercibida, entrar ... sin que, entrar ... escondidas, avanzar ... sigilo,
    avanzar sigilosamente, acercar sigilosamente, acercar ... sigilo, acercar ... sin hacer ruido, acercar por detrás, sigo ... sin que, forzar la cerradura, fuerzo la cerradura, pongo a cubierto
  trepar: >-
    trepar, escalar, saltar, brincar, nadar, bucear, perseguir, persigo, correr tras, correr por, correr hacia, correr detrás, cruzar ... nado,
    subir ... tejado, subir ... árbol, subir ... muro, descolgar, descuelgo, columpiar
  huir trepar: huir, huyo, escapar, zafar, salgo corriendo, salir corriendo, echar a correr
  esquivar: >-
    esquivar, bloquear, desviar, resistir, aguantar, soportar, aferrar, agachar, parar el golpe, parar ... ataque, agarrar fuerte,
    mantengo firme, mantenerme firme, mantengo el equilibrio, mantener el equilibrio, aprieto los dientes, contengo la respiración, cubrir con
  examinar buscar: >-
    examinar, inspeccionar, registrar, buscar, rebuscar, observar, estudiar, investigar, espiar, vigilar, explorar, rastrear, escudriñar, revisar,
    analizar, averiguar, fijar en, fijar si, mirar alrededor, mirar a mi alrededor, mirar si, mirar debajo, mirar dentro, mirar ... cerca, mirar ... atención,
    escuchar tras, escuchar detrás, escuchar ... escondidas, echar un vistazo, comprobar si, compruebo si, montar guardia, sigo ... huellas, sigo el rastro
  meditar: >-
    meditar, reflexionar, hago memoria, hacer memoria, intento recordar, trato de recordar, siento a meditar, siento a pensar, despejar ... mente
  rezar: rezar, orar
  magia hechizo: >-
    invocar, conjurar, hechizar, embrujar, maldecir, bendecir, bendigo, exorcizar, lanzar ... hechizo, lanzar ... conjuro, recitar ... conjuro,
    hago ... ritual, hacer ... ritual, realizar ... ritual, realizar ... rito, trazar ... runa, trazar ... runas, dibujar ... runas, trazar ... círculo, usar magia, usar ... magia,
    preparar ... poción, llamar ... espíritus, llamar ... espíritu, hablar ... muertos, entonar
  máquina: >-
    hackear, activar, reparar ... motor, reparar ... máquina, reparar ... bomba, arreglar ... motor, arreglar ... máquina, arreglar ... bomba,
    arrancar ... motor, manejar ... máquina, enciendo ... máquina, pongo en marcha
  forjar: fabricar, forjar, tallar, tejer, coser, cocinar, pescar, cazar, cavar, navegar, remar, construir, construyo, remendar, vendar
  robar sigilo: robar, hurtar, birlar, arrebatar
  ayudar: ayudar, asistir a, apoyar a, echar una mano, respaldar, colaborar

left_alone:
  elements: [mentir engañar, magia hechizo, máquina, forjar]
  leyenda: [ayudar, amenazar]
