# Words that show what a question is about. Model-written.

# A question with one of these is probably about play, whatever else it mentions.
play: >-
  mc gm director chorus npc npcs pc pcs player players character characters hero heroes
  session scene roll rolls rolled rolling reroll dice playbook scenario party villain enemy legendry
  teammate ally allies campaign table upgrade stat stats chi oath tag tags fortune insight insights strike strikes
  trait intent interlude epilogue guard guards bandit bandits monk spirit temple village villager villagers monster
  goblin sword spear dungeon spell ghost

# People at a table speak of themselves and each other. A search of the web seldom does.
personal: i me my we us our he him his she her they them their it someone somebody

# A line that begins with one of these may tell what a character does, amid any scenery.
doers: i we

# Words that fit any subject. They count only when the best hit has them.
plain: >-
  allowed permitted possible exactly explain explanation difference different handle handled mean meaning count counts
  happen becomes become able quick quickly question wondering wonder curious confused understand remember forget
  remind sure unsure right correct wrong true normal normally usually always never sometimes often already again
  instead else either whether though although because since while until unless during within without maybe perhaps
  probably even quite rather pretty bit lot lots enough whole entire same such own both every everyone everybody
  nobody nothing whatever anymore anyway sorry thanks hi hello guys stuff option options case point idea matter
  problem deal involve include require required apply applies decide decides determine obtain receive provide manage
  treat affect cover covers refer responsibilities responsible

# Words of daily life that a legend may have too. They count against a question with no sign of play.
everyday: >-
  dog cat pet ant bee duck frog spider mosquito cow fish bird insect plant flower leaf leaves cloud moon star ocean
  earth planet sky world country hair skin nail bone body muscle brain blood stomach farm knee throat fever weight
  pulse meal eat food drink tea wine beer milk rice bread soup boss neighbour neighbor wife husband wedding parent
  workplace study college history war year today tomorrow morning weekend window light paint clean wash glasses knife
  song band sing singing swim gold diamond sell plane train ball animal human law city building tallest largest
  biggest healthy recommend

# The endings that make a plural.
plurals: s es

# Words of everyday subjects, which seldom come up in a legend. A plural need not be listed.
elsewhere:
  food: >-
    cake pie ramen toast cereal milk juice soda lemon mango peanut nutrition homemade leftover
    recipe bake baking baked oven microwave fridge freezer fryer grill barbecue marinate ingredient calorie protein
    carb vegan vegetarian gluten keto diet pizza pasta spaghetti lasagna burger hamburger sandwich taco burrito sushi
    curry salad pancake waffle omelette cookie brownie muffin cupcake cheesecake sourdough dough pastry yeast frosting
    chocolate coffee espresso latte cocktail vodka whiskey smoothie yogurt avocado banana tomato potato onion garlic
    broccoli carrot strawberry steak bacon salmon tofu sauce mayonnaise restaurant takeaway grocery groceries
    supermarket tablespoon teaspoon ounce cinnamon croissant tortilla guacamole risotto dessert lunch breakfast snack
    egg chicken turkey beef pork cheese butter vinegar vegetable fruit cook cooking boil roast dinner sugar
  money: >-
    wallet paycheck tipping mutual ira roth etf forex llc freelance coworker office cashback checkout retail
    bitcoin crypto cryptocurrency ethereum stock invest investing investment investor mortgage loan tax taxes irs vat
    salary wage payroll pension retirement 401k insurance inflation recession economy economic gdp dollar euro peso yen
    currency credit debit paypal invoice refund coupon discount budget dividend nasdaq bank banking rent lease landlord
    tenant realtor startup company companies business marketing employee employer employment job resume cv interview
    career internship overtime cheap cheapest warranty shipping delivery store shopping mall lottery casino brand sale
    customer percent accounting finance financial treasury yield
  computers: >-
    debug syntax variable inbox gigabyte pixel
    wifi router modem bluetooth printer usb hdmi cpu gpu ssd ram motherboard software hardware driver bios excel
    powerpoint photoshop outlook gmail google youtube facebook instagram tiktok twitter snapchat whatsapp linkedin reddit
    netflix spotify amazon ebay uber airbnb microsoft samsung iphone ipad android macbook laptop windows linux ubuntu
    javascript java python sql html css git github docker kubernetes database algorithm programming compiler regex
    spreadsheet email vpn chatgpt selfie podcast headphone airpod earbud charger smartphone camera zoom slack outage
    alexa siri xbox playstation ps5 nintendo firmware malware antivirus array react npm
  health: >-
    remedy remedies tooth teeth dental rash eczema diarrhea nausea obesity menopause baby newborn
    symptom flu covid vaccine vaccination virus cancer diabetes asthma allergy allergies cholesterol migraine headache
    ibuprofen aspirin paracetamol antibiotic vitamin supplement dosage prescription pharmacy dentist hospital clinic
    surgery therapy therapist anxiety depression adhd insomnia pregnant pregnancy toddler diaper acne skincare sunscreen
    workout gym yoga pilates cardio treadmill abs bmi sprain sprained toothache hiccup hangover nurse doctor medical
    medication mindfulness kidney liver cough puberty haircut shampoo makeup cosmetic lipstick tattoo
  home: >-
    scarf sweater sock wardrobe closet shower bathtub leaky gutter lawnmower gardening mum mom diy screwdriver
    faucet toilet plumber plumbing drain unclog dishwasher washer dryer laundry detergent vacuum thermostat heater
    boiler radiator mattress sofa couch furniture ikea carpet drywall wallpaper lawn mower compost fertilizer
    houseplant succulent cactus orchid apartment garage kitchen bathroom bedroom lightbulb stain mould mold knit knitting
    crochet sewing jeans sneaker shoe shirt dress suitcase luggage puppy kitten hamster goldfish aquarium vet litter
    birthday christmas halloween thanksgiving easter valentine anniversary girlfriend boyfriend dating divorce desk
  travel: >-
    vehicle sedan suv windshield transmission commute destination sightseeing resort museum airfare
    car truck tire tyre brake engine gearbox petrol gasoline diesel motorcycle bicycle bike parking driving licence
    traffic highway motorway bus subway metro taxi rail railway airport airline airplane aeroplane flight passport visa
    hotel hostel vacation holiday tourist itinerary timetable ticket cruise hiking toyota honda ford tesla bmw mileage
    weather forecast temperature celsius fahrenheit humidity timezone kilometre kilometer mile gallon litre liter kg
  places: >-
    netherlands amsterdam belgium austria vienna denmark finland israel iran dubai moscow boston seattle mongolia
    america american usa canada mexico brazil argentina chile peru colombia europe european england britain british uk
    ireland scotland france spain portugal italy italian germany greece greek russia ukraine poland sweden norway
    switzerland africa egypt kenya nigeria asia china chinese japan japanese korea india thailand vietnam australia
    zealand antarctica london paris rome roman berlin madrid barcelona lisbon tokyo beijing york chicago california texas
    florida vegas sydney toronto everest sahara nile pacific atlantic eiffel hawaii iceland population
  learning: >-
    scientific science scientist gene bacteria ecosystem tectonic orbit spanish french german latin
    photosynthesis atom atomic molecule electron periodic chemistry chemical physics quantum gravity relativity biology
    dna evolution mammal dinosaur species planet mars jupiter saturn galaxy universe solar nasa astronaut eclipse climate
    carbon oxygen hydrogen nitrogen electricity voltage velocity newton einstein darwin algebra calculus geometry equation
    derivative integral fraction theorem triangle square prime pi math maths homework essay thesis exam university college
    scholarship grammar synonym verb noun rhyme etymology philosophy psychology century medieval renaissance napoleon
    shakespeare hamlet lincoln hitler ww2 wwii invented president presidential election senate congress parliament
    minister government democracy constitution amendment lawyer attorney lawsuit legal police hotline agency bible
    penguin panda giraffe elephant dolphin shark octopus kangaroo horoscope zodiac astrology
  pastimes: >-
    rapper playlist musical sonnet trailer broadway athlete goalkeeper stadium inning
    football soccer basketball baseball tennis golf rugby cricket hockey volleyball bowling boxing marathon olympic
    olympics nba nfl fifa ufc superbowl league championship offside touchdown quarterback wimbledon messi ronaldo lebron
    movie film cinema actor actress oscar episode sitcom anime disney marvel batman superman spiderman potter hogwarts
    jedi titanic simpsons novel lyric album singer concert guitar piano violin ukulele chord jazz beatles swift beyonce
    celebrity news headline joke poem tai karate
  other games: >-
    dungeons cleric respawn dlc speedrun creeper redstone pokeball spades euchre cribbage
    charmander charizard ender chess checkers checkmate castling pawn rook bishop passant poker blackjack holdem flush roulette solitaire rummy uno
    monopoly catan scrabble cluedo yahtzee backgammon dominoes mahjong jenga sudoku crossword wordle rubik bingo darts
    carcassonne wingspan gloomhaven warhammer mtg planeswalker yugioh pokemon pikachu minecraft fortnite roblox zelda
    mario skyrim elden warcraft valorant overwatch tetris sims gta stardew genshin baldur witcher diablo terraria
    walkthrough dnd 5e pathfinder cthulhu shadowrun gurps cantrip paladin warlock barbarian druid tiefling beholder
    multiclass thac0 masquerade

# Pairs of words that belong to another subject, though neither word does alone.
phrases: >-
  D&D, near me, world cup, world war, star wars, of thrones, the gathering, free parking, capital of, super bowl,
  hard drive, lose weight, cover letter, real estate, black hole, global warming, social media, blood pressure,
  blood test, heart attack, heart rate, ice cream, gift ideas, side effects, spell slots, ticket to,
  time zone, new year, civil war, middle ages, of life, for sale, opening hours, phone number, customer service,
  power outage, olive oil, oil change, flat tire, air fryer, push ups, south america, cold war, dark souls
