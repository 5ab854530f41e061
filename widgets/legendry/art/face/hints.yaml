# Hints steer a face without naming a part. The words that call for each are in ../vocabulary/.
# Nobody gets a beard unless a word says so, or says that they are a man.
# Anyone who is described is old only if a word says so.
woman:
  group: sex
  leans: {beard: [none], head: [fine, round, snub]}
  avoids:
    age: [old]
    hair: [bald, balding, short, cropped, topknot, shaggy, flat-cap, top-hat, winged-cap, bandana,
      turban, fur-hat, straw-hat, scholar-cap, feathered]
man:
  group: sex
  leans: {beard: [none, full, goatee, moustache, whiskers]}
  avoids:
    age: [old]
    hair: [bun, bunches, bob, headscarf, braid, long, ponytail, grand-hat, wreath]
    head: [fine]
    collar: [beads]
wrinkled:
  leans: {age: [old]}
hatted:
  leans: {hair: [straw-hat, feathered, fur-hat, top-hat]}
aged: {} # It suggests nothing, and only keeps "old" in "thirty years old" from being read.

# The rest say who someone is, so they count only in the opening phrase.
lady:
  <<: &who {subject: true, human: true, avoids: {age: [old]}}
  avoids: {hair: [bald, balding, hood]}
  many: women
  like: [woman]
gentleman:
  <<: *who
  like: [man]
grandmother:
  <<: *who
  many: elders
  like: [woman]
  leans: {age: [old], hair: [bun, headscarf, curls, braid]}
grandfather:
  <<: *who
  many: elders
  like: [man]
  leans: {age: [old], hair: [balding, bald, shaggy, flat-cap, straw-hat]}
old-woman:
  <<: *who
  many: elders
  like: [woman]
old-man:
  <<: *who
  many: elders
  like: [man]
someone:
  <<: *who
goblin:
  <<: *who
  many: monster
child:
  <<: *who
  many: children
  leans: {age: [little]}
youth:
  <<: *who
  like: [young]
girl:
  <<: *who
  many: children
  like: [woman]
  leans: {age: [little], hair: [bunches, braid, curls, bob, ponytail]}
boy:
  <<: *who
  many: children
  like: [man]
  leans: {age: [little]}
lass:
  <<: *who
  many: children
  like: [woman]
  leans: {age: [child]}
lad:
  <<: *who
  many: children
  like: [man]
  leans: {age: [child]}
young:
  subject: true
  leans: {beard: [none]}
  avoids: {age: [old], hair: [balding]}
elder:
  <<: *who
  many: elders
  leans: {age: [old]}
royal:
  <<: *who
  rank: true
  rules: true
  leans: {hair: [crown], collar: [fleece, ruff, chain]}
royal-woman:
  <<: *who
  rank: true
  rules: true
  like: [royal, woman]
royal-man:
  <<: *who
  rank: true
  rules: true
  like: [royal, man]
noble:
  <<: *who
  leans: {hair: [feathered, grand-hat, turban], collar: [ruff, fleece, chain]}
noble-woman:
  <<: *who
  many: women
  like: [noble, woman]
noble-man:
  <<: *who
  like: [noble, man]
official:
  <<: *who
  rank: true
  leans: {hair: [winged-cap, top-hat, scholar-cap], collar: [chain, coat]}
official-woman:
  <<: *who
  like: [official, woman]
official-man:
  <<: *who
  like: [official, man]
soldier:
  <<: *who
  rank: true
  many: soldiers
  leans: {hair: [helmet], collar: [armour], eye: [stern, open]}
soldier-woman:
  <<: *who
  many: soldiers
  like: [soldier, woman]
soldier-man:
  <<: *who
  many: soldiers
  like: [soldier, man]
captain:
  <<: *who
  rank: true
  leans: {hair: [helmet, tricorn], collar: [armour, coat], eye: [stern, open]}
captain-woman:
  <<: *who
  like: [captain, woman]
captain-man:
  <<: *who
  like: [captain, man]
sailor:
  <<: *who
  rank: true
  leans: {hair: [bandana, tricorn], extra: [earring, eyepatch, pipe, scar]}
sailor-woman:
  <<: *who
  like: [sailor, woman]
sailor-man:
  <<: *who
  like: [sailor, man]
scholar:
  <<: *who
  rank: true
  leans: {hair: [scholar-cap, short, bun, curls], extra: [spectacles]}
scholar-woman:
  <<: *who
  like: [scholar, woman]
scholar-man:
  <<: *who
  like: [scholar, man]
mage:
  <<: *who
  rank: true
  leans: {hair: [pointed, hood], collar: [cloak]}
mage-woman:
  <<: *who
  rank: true
  many: women
  like: [mage, woman]
  leans: {hair: [pointed]}
mage-man:
  <<: *who
  rank: true
  like: [mage, man]
holy:
  <<: *who
  leans: {hair: [bald, balding, hood], collar: [wrap], eye: [shut, open, smiling]}
holy-woman:
  <<: *who
  many: women
  like: [holy, woman]
holy-man:
  <<: *who
  like: [holy, man]
rogue:
  <<: *who
  many: rogues
  leans: {hair: [hood, bandana], eye: [sly, stern], extra: [none, mask, scar]}
rogue-woman:
  <<: *who
  many: rogues
  like: [rogue, woman]
rogue-man:
  <<: *who
  many: rogues
  like: [rogue, man]
farmer:
  <<: *who
  leans: {hair: [straw-hat, flat-cap, headscarf], collar: [cape, scarf, fleece]}
farmer-woman:
  <<: *who
  many: women
  like: [farmer, woman]
farmer-man:
  <<: *who
  like: [farmer, man]
hunter:
  <<: *who
  hunts: true
  leans: {hair: [fur-hat, feathered, hood], collar: [fleece, cloak]}
hunter-woman:
  <<: *who
  hunts: true
  like: [hunter, woman]
hunter-man:
  <<: *who
  hunts: true
  like: [hunter, man]
trader:
  <<: *who
  leans: {hair: [bandana, turban, flat-cap, headscarf], collar: [scarf, wrap, coat]}
trader-woman:
  <<: *who
  many: women
  like: [trader, woman]
trader-man:
  <<: *who
  like: [trader, man]
player:
  <<: *who
  leans: {hair: [feathered], collar: [ruff, scarf], eye: [smiling, sly]}
player-woman:
  <<: *who
  like: [player, woman]
player-man:
  <<: *who
  like: [player, man]
