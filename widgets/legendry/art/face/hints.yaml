# Words that steer a face without naming a part. The Spanish words are model-translated.
# Nobody gets a beard unless a word says so, or says that they are a man.
woman:
  group: sex
  en: she her hers herself
  es: ella
  leans: {beard: [none], head: [fine, round, snub, hooked]}
  avoids: {hair: [bald, balding, short, cropped, topknot, shaggy, flat-cap, top-hat, winged-cap]}
man:
  group: sex
  en: he him his himself
  es: él
  leans: {beard: [none, full, goatee, moustache, whiskers]}
  avoids:
    hair: [bun, bunches, bob, headscarf, braid, long, ponytail, grand-hat, wreath]
    head: [fine]
    collar: [beads]
wrinkled:
  en: wrinkled wrinkles laugh-lines
  es: arrugas arrugado arrugada
  leans: {age: [old]}
hatted:
  en: hat
  es: sombrero
  leans: {hair: [straw-hat, feathered, fur-hat, top-hat]}
aged: # Read as one phrase, so that "thirty years old" is not old.
  en: years-old year-old

# The rest say who someone is, so they count only in the opening phrase.
lady:
  <<: &who {subject: true, human: true}
  like: [woman]
  en: woman lady dame madam mrs miss ms mother mum aunt auntie sister daughter wife widow maid
    maiden mistress niece bride
  es: mujer señora señorita dama doña madre mamá tía hermana hija esposa viuda doncella sobrina
    novia
gentleman:
  <<: *who
  like: [man]
  en: man sir mr mister father dad uncle brother son husband widower fellow nephew gentleman
  es: hombre señor don padre papá tío hermano hijo esposo marido viudo sobrino novio
grandmother:
  <<: *who
  like: [woman]
  en: grandmother grandma granny gran crone hag matriarch
  es: abuela abuelita matriarca
  leans: {age: [old], hair: [bun, headscarf, curls, braid]}
grandfather:
  <<: *who
  like: [man]
  en: grandfather grandpa grandad patriarch
  es: abuelo abuelito patriarca
  leans: {age: [old], hair: [balding, bald, shaggy, flat-cap, straw-hat]}
old-woman: {subject: true, like: [woman], es: vieja anciana}
old-man: {subject: true, like: [man], es: viejo anciano}
girl:
  <<: *who
  like: [woman]
  en: girl lass
  es: niña nena chiquilla
  leans: {age: [child], hair: [bunches, braid, curls, bob, ponytail]}
boy:
  <<: *who
  like: [man]
  en: boy lad
  es: niño nene chiquillo
  leans: {age: [child]}
young:
  subject: true
  en: young younger youth apprentice
  es: joven aprendiz
  leans: {beard: [none]}
  avoids: {age: [old], hair: [balding]}
elder:
  <<: *who
  en: elder sage hermit
  leans: {age: [old]}
royal:
  <<: *who
  en: monarch
  es: monarca
  leans: {hair: [crown], collar: [fleece, ruff, chain]}
royal-woman:
  <<: *who
  like: [royal, woman]
  en: queen princess empress
  es: reina princesa emperatriz
royal-man:
  <<: *who
  like: [royal, man]
  en: king prince emperor
  es: rey príncipe emperador
noble:
  <<: *who
  en: noble envoy ambassador
  es: noble
  leans: {hair: [feathered, grand-hat, turban], collar: [ruff, fleece, chain]}
noble-woman:
  <<: *who
  like: [noble, woman]
  en: duchess countess baroness
  es: duquesa condesa baronesa marquesa embajadora
noble-man:
  <<: *who
  like: [noble, man]
  en: lord duke baron earl
  es: duque conde barón marqués embajador
official:
  <<: *who
  en: governor mayor magistrate minister judge inspector alderman chancellor
  es: juez canciller inspector
  leans: {hair: [winged-cap, top-hat, scholar-cap], collar: [chain, coat]}
official-woman:
  <<: *who
  like: [official, woman]
  es: gobernadora alcaldesa ministra jueza inspectora
official-man:
  <<: *who
  like: [official, man]
  es: gobernador alcalde ministro
soldier:
  <<: *who
  en: soldier guard knight general commander sergeant warrior warlord sentry samurai
  es: soldado guardia comandante sargento centinela samurái
  leans: {hair: [helmet], collar: [armour], eye: [stern, open]}
soldier-woman:
  <<: *who
  like: [soldier, woman]
  es: guerrera
soldier-man:
  <<: *who
  like: [soldier, man]
  en: guardsman swordsman
  es: guerrero caballero
captain:
  <<: *who
  en: captain lieutenant admiral
  es: teniente almirante
  leans: {hair: [helmet, tricorn], collar: [armour, coat], eye: [stern, open]}
captain-woman:
  <<: *who
  like: [captain, woman]
  es: capitana
captain-man:
  <<: *who
  like: [captain, man]
  es: capitán
sailor:
  <<: *who
  en: pirate sailor smuggler
  es: pirata contrabandista
  leans: {hair: [bandana, tricorn], extra: [earring, eyepatch, pipe, scar]}
sailor-woman:
  <<: *who
  like: [sailor, woman]
  es: marinera
sailor-man:
  <<: *who
  like: [sailor, man]
  en: boatman ferryman
  es: marinero barquero
scholar:
  <<: *who
  en: scholar scribe clerk doctor engineer teacher librarian professor alchemist inventor
  es: escriba alquimista
  leans: {hair: [scholar-cap, short, bun, curls], extra: [spectacles]}
scholar-woman:
  <<: *who
  like: [scholar, woman]
  es: doctora ingeniera maestra bibliotecaria profesora erudita
scholar-man:
  <<: *who
  like: [scholar, man]
  es: ingeniero maestro bibliotecario profesor erudito médico
mage:
  <<: *who
  en: mage magician
  leans: {hair: [pointed, hood], collar: [cloak]}
mage-woman:
  <<: *who
  like: [mage, woman]
  en: witch sorceress
  es: bruja hechicera maga
mage-man:
  <<: *who
  like: [mage, man]
  en: wizard sorcerer warlock
  es: brujo hechicero mago
holy:
  <<: *who
  en: priest pilgrim oracle shaman
  es: oráculo chamán
  leans: {hair: [bald, balding, hood], collar: [wrap], eye: [shut, open, smiling]}
holy-woman:
  <<: *who
  like: [holy, woman]
  en: nun priestess abbess
  es: monja sacerdotisa abadesa peregrina
holy-man:
  <<: *who
  like: [holy, man]
  en: monk abbot friar
  es: monje abad fraile sacerdote peregrino
rogue:
  <<: *who
  en: thief spy assassin bandit outlaw rogue
  es: espía
  leans: {hair: [hood, bandana], eye: [sly, stern], extra: [none, mask, scar]}
rogue-woman:
  <<: *who
  like: [rogue, woman]
  es: ladrona asesina bandida
rogue-man:
  <<: *who
  like: [rogue, man]
  en: highwayman
  es: ladrón asesino bandido bandolero
farmer:
  <<: *who
  en: farmer peasant fisher gardener shepherd herder goatherd
  leans: {hair: [straw-hat, flat-cap, headscarf], collar: [cape, scarf, fleece]}
farmer-woman:
  <<: *who
  like: [farmer, woman]
  en: shepherdess
  es: granjera campesina pastora pescadora jardinera
farmer-man:
  <<: *who
  like: [farmer, man]
  en: fisherman
  es: granjero campesino pastor pescador jardinero
hunter:
  <<: *who
  en: hunter ranger scout trapper archer woodcutter rider tamer slayer
  es: jinete
  leans: {hair: [fur-hat, feathered, hood], collar: [fleece, cloak]}
hunter-woman:
  <<: *who
  like: [hunter, woman]
  en: huntress
  es: cazadora arquera exploradora leñadora
hunter-man:
  <<: *who
  like: [hunter, man]
  en: huntsman
  es: cazador arquero explorador leñador
trader:
  <<: *who
  en: merchant trader seller cook baker smith blacksmith innkeeper keeper miller
  es: mercader comerciante
  leans: {hair: [bandana, turban, flat-cap, headscarf], collar: [scarf, wrap, coat]}
trader-woman:
  <<: *who
  like: [trader, woman]
  es: vendedora cocinera panadera herrera posadera tabernera
trader-man:
  <<: *who
  like: [trader, man]
  es: vendedor cocinero panadero herrero posadero tabernero
player:
  <<: *who
  en: bard minstrel poet jester singer actor
  es: poeta cantante
  leans: {hair: [feathered], collar: [ruff, scarf], eye: [smiling, sly]}
player-woman:
  <<: *who
  like: [player, woman]
  en: actress
  es: juglaresa actriz
player-man:
  <<: *who
  like: [player, man]
  es: bardo juglar bufón
