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
