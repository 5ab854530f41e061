# What a recap knows of Spanish. `en.yaml` explains the form.
common: [el, la, los, las, de, que, y, en, un, una, se, del]
table_talk:
  - (ja|je){2,}j?|xd+|(mi|tu) (micro|internet|navegador)|estas (muteado|silenciado)
  - que (tiro|tengo que tirar|dados? tiro)|(haz|hazme|buena|mala|vaya) (una )?tirada|tira (los )?dados
  - a quien le toca|hoja de personaje|(mis|estos) dados|llego la pizza
  - (lo dejamos|dejemoslo|cortamos) (aqui|aca|ahi|por hoy)|(paramos|hasta aqui|eso es todo) por hoy
  - (hasta|nos vemos) la (proxima semana|semana que viene)
  - (proxima|buena) (sesion|partida)|gracias por jugar|hola a todos|por donde ibamos
  - (pausa|descanso) de (cinco|diez|\d+)|se me (oye|escucha)
doubtful:
  - ^(vale|perdon|ups|un (momento|segundo)|espera,|gracias|adios|ya estoy|me toca|te toca)
  - pizza|chicos|ahora vuelvo|mi (movil|celular|telefono|coche|gato|perro)|pierdo el (metro|bus|autobus)|voy al bano
  - nos vemos|hasta la proxima|paramos aqui|(ultima|esta) sesion
  - el dado|los dados|tirada|modificador|pnj|master
aim: >-
  (?:no\s(?!que\b))?(?!(?:mar|collar|altar|hogar|taller|elixir|ayer|mujer|lugar|cualquier|primer|tercer)\b)(?!.*\b(?:yo|me|mis?|nos|nuestr\w+)\b)(?:que|\w*(?:ar|er|ir)(?:se)?(?:l[aeo]s?)?)\b
decides:
  - ^(de acuerdo|hecho|que asi sea)|trato hecho|tregua|(mi|nuestra) palabra
  - acepto|aceptamos|juro|juramos|juraste|promet(o|emos|iste|ido)|me niego|me rindo|nos rendimos|te (reto|perdono)
pointing: [ella, ellos, ellas, le, les, lo, su, sus, eso]
definite: [el, la, los, las, del, al, ese, esa]
indefinite: [un, una, unos, unas]
