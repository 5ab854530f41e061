# Words that show what a question is about. Model-written.

# A question with one of these is probably about play, whatever else it mentions.
play: >-
  mc máster director directora coro pnj pj jugador jugadora jugadores personaje personajes héroe héroes heroína
  sesión escena tirada tiradas tirar tiro dado dados libreto escenario partida villano enemigo legendry
  grupo miembro compañero compañera aliado aliados campaña mesa atributo atributos chi juramento etiquetas fortuna aprendizajes
  golpes rasgo intención interludio epílogo guardia guardias bandido bandidos monje espíritu templo aldea aldeano
  aldeanos monstruo goblin lanza hechizo fantasma

# People at a table speak of themselves and each other. A search of the web seldom does.
personal: me mi mis nos nuestro nuestra le les lo su sus alguien yo puedo quiero podemos si

# A line that begins with one of these may tell what a character does, amid any scenery.
doers: me nos le les

# Words that fit any subject. They count only when the best hit has them.
plain: >-
  permitido permite posible exactamente explica explícame explicar diferencia distinto diferente maneja manejan
  significa cuenta cuentan rápida pregunta duda dudas entiendo entender recuerdo acuerdo recuérdame seguro claro
  correcto cierto normal normalmente siempre nunca veces todavía aún igual aunque porque mientras hasta durante dentro
  quizá quizás tal vez incluso bastante poco mucho suficiente entero mismo misma propio propia cada todos nadie nada
  cualquier cualquiera perdón gracias hola chicos opción caso idea problema tema implica incluye requiere aplica
  decide determina obtiene obtienen obtengo recibe afecta abarca refiere responsabilidades consiste trata entonces

# Words of daily life that a legend may have too. They count against a question with no sign of play.
everyday: >-
  perro gato mascota hormiga abeja pato rana sapo araña mosquito vaca pez peces pescado pájaro insecto planta flor
  nube luna estrella océano cielo mundo país pelo cabello piel uña hueso cuerpo músculo cerebro sangre estómago
  rodilla espalda garganta fiebre peso pulso comida comer comen beber té vino cerveza arroz pan sopa jefe vecino
  vecina esposa esposo marido boda trabajo estudiar tarea guerra año hoy mañana habitación pared techo ventana luz
  enchufe pintar limpiar limpio lavar gafas cuchillo canción banda cantar nadar oro diamante vender cartas pelota
  animal humano ley ciudad edificio saludable recomiendas

# The endings that make a plural.
plurals: s es

# Words of everyday subjects, which seldom come up in a legend. A plural need not be listed.
elsewhere:
  food: >-
    leche zumo jugo limón maní nutrición fideos tamal mole alfajor churro mermelada helado
    receta hornear horno microondas nevera heladera refrigerador freidora parrilla asado marinar ingrediente caloría
    proteína vegano vegetariano gluten dieta pizza pizzería pasta espagueti lasaña hamburguesa sándwich taco burrito sushi
    paella empanada tortilla ensalada gazpacho ceviche guacamole arepa milanesa croqueta panqueque galleta bizcocho
    tarta torta pastel flan masa levadura chocolate café cóctel mojito vodka whisky yogur aguacate palta plátano banana
    tomate patata papa cebolla ajo brócoli zanahoria fresa bistec salmón tofu salsa mayonesa restaurante supermercado súper
    cucharada gramo canela postre almuerzo desayuno huevo pollo pavo cerdo queso mantequilla vinagre verdura fruta
    cocinar cocer cocerse hervir freír cena cenar azúcar lenteja harina
  money: >-
    propina cajero transferencia autónomo monotributo oficina desempleo despido finiquito cuota
    bitcoin cripto criptomoneda ethereum invertir inversión hipoteca hipotecario préstamo impuesto iva renta hacienda
    salario sueldo nómina aguinaldo pensión jubilación inflación recesión economía económico pib dólar euro yen divisa
    cotización crédito crediticio débito paypal factura reembolso cupón descuento presupuesto dividendo banco bancario
    bancaria alquiler alquilar inquilino inmobiliaria empresa negocio marketing empleado empleo laboral currículum cv
    entrevista barato barata garantía tienda lotería casino cliente contabilidad finanzas financiero tasa billetera contrato
  computers: >-
    depurar sintaxis variable gigabyte píxel desinstalar informática
    wifi router módem bluetooth impresora usb hdmi cpu gpu ssd ram disco software hardware bios excel word
    powerpoint photoshop outlook gmail google youtube facebook instagram tiktok twitter snapchat whatsapp linkedin reddit
    netflix spotify amazon ebay uber airbnb microsoft samsung iphone ipad android macbook portátil laptop windows linux
    ubuntu javascript java python sql html css git github docker kubernetes algoritmo programación programar compilador
    email vpn chatgpt selfie podcast auricular cargador cámara zoom alexa siri xbox playstation ps5 nintendo formatear
    antivirus array react npm
  health: >-
    remedio diente dental diarrea náusea obesidad menopausia lactancia gastritis
    síntoma gripe resfriado covid vacuna virus cáncer diabetes asma alergia colesterol migraña ibuprofeno aspirina
    paracetamol antibiótico vitamina suplemento dosis pastilla farmacia dentista hospital clínica cirugía terapia
    psicólogo ansiedad depresión insomnio embarazo embarazada bebé pañal acné gimnasio yoga pilates cardio abdominales
    flexiones sentadilla adelgazar imc esguince muela hipo resaca enfermera enfermero doctor médico medicamento riñón
    hígado tos arterial lumbar champú maquillaje cosmético tatuaje
  home: >-
    suéter calcetín armario ducha bañera fregadero gotera jardinería mamá bricolaje destornillador
    grifo canilla inodoro fontanero plomero cañería tubería desagüe desatascar lavavajillas lavadora secadora detergente
    aspiradora termostato calentador caldera calefacción radiador colchón sofá mueble ikea alfombra césped compost
    fertilizante suculenta cactus orquídea apartamento departamento garaje baño dormitorio comedor bombilla mancha moho
    tejer ganchillo crochet coser vaqueros zapatilla zapato camisa corbata bufanda vestido maleta cachorro gatito hámster
    acuario veterinario cumpleaños navidad halloween pascua valentín aniversario novia novio divorcio escritorio
  travel: >-
    vehículo parabrisas itv aeronave museo maletero peaje
    coche auto automóvil camión neumático llanta freno motor embrague gasolina nafta diésel moto bicicleta bici aparcar
    estacionar conducir carnet multa tráfico autopista autobús colectivo subte taxi tren aeropuerto aerolínea avión
    vuelo pasaporte visa visado dni hotel hostal vacaciones turista turístico itinerario horario billete boleto crucero
    senderismo toyota honda ford tesla bmw pronóstico clima temperatura celsius fahrenheit humedad kilómetro milla
    galón litro kilo kg
  places: >-
    holanda ámsterdam bélgica austria viena dinamarca israel dubái moscú caracas guadalajara monterrey
    américa eeuu canadá méxico brasil argentina chile perú colombia venezuela uruguay ecuador bolivia cuba europa
    inglaterra irlanda francia españa portugal italia italiano alemania alemán grecia griego rusia ucrania suecia noruega
    suiza áfrica egipto asia china chino japón japonés corea india tailandia australia antártida londres parís roma
    romano berlín madrid barcelona sevilla valencia lisboa lima bogotá santiago cancún tokio pekín york miami california
    everest sahara nilo amazonas andes atlántico eiffel picchu islandia población habitantes
  learning: >-
    científico ciencia bacteria ecosistema tectónica órbita francés inglés latín azteca inca subjuntivo
    fotosíntesis átomo atómico molécula electrón periódica química químico cuántica relatividad biología adn célula
    evolución mamífero dinosaurio planeta marte júpiter saturno galaxia universo solar nasa astronauta eclipse climático
    carbono oxígeno hidrógeno nitrógeno electricidad voltaje newton einstein darwin arquímedes pitágoras álgebra geometría
    ecuación derivada integral fracción teorema triángulo cuadrado cuadrada pi matemática tesis examen universidad
    escolar beca gramática ortografía sinónimo verbo conjugar sustantivo rima etimología filosofía psicología siglo
    medieval renacimiento revolución independencia napoleón colón cervantes quijote shakespeare hitler mundial inventó
    presidente presidencial elecciones senado congreso parlamento ministro gobierno democracia constitución abogado
    legal policía biblia iglesia pingüino panda jirafa elefante delfín tiburón pulpo canguro horóscopo zodiaco astrología
  pastimes: >-
    reguetonero musical soneto tráiler estreno atleta portero estadio futbolista bachata cumbia flamenco
    fútbol baloncesto básquet béisbol tenis pádel golf rugby hockey voleibol vóley boxeo maratón olímpico olimpiadas
    nba nfl fifa ufc liga champions campeonato gol penalti penal messi ronaldo maradona película cine actor actriz óscar
    episodio serie telenovela anime disney marvel batman superman spiderman potter hogwarts jedi titanic simpson novela
    álbum cantante concierto guitarra piano violín ukelele acorde jazz reguetón tango beatles shakira noticias
    chiste poema tai karate
  other games: >-
    dungeons dragons clérigo dlc creeper redstone envido naipe canasta
    charmander charizard ajedrez damas jaque enroque enrocar peón alfil póker póquer blackjack ruleta mus chinchón brisca tute parchís ludo
    monopoly monopolio catán scrabble cluedo generala backgammon dominó mahjong jenga sudoku crucigrama wordle rubik bingo
    dardos carcassonne gloomhaven warhammer magic yugioh pokémon pikachu minecraft fortnite roblox zelda mario skyrim elden
    warcraft valorant overwatch tetris sims gta stardew genshin baldur witcher terraria dnd 5e pathfinder cthulhu
    shadowrun gurps paladín bárbaro druida tiefling multiclase mascarada

# Pairs of words that belong to another subject, though neither word does alone.
phrases: >-
  D&D, star wars, de tronos, the gathering, capital de, disco duro, de peso, agujero negro, calentamiento global,
  redes sociales, efectos secundarios, buenos aires, estados unidos, año nuevo, guerra civil, edad media, real madrid,
  en venta, de género, seguridad social, al cliente, de oliva, de interés, dark souls, tiempo hará, hora es
