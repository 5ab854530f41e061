# What players call each entry, for the drawer's search and the website's. Commas separate them.
making-moves: 2d6, dice, how to roll, when to roll, skill check, ability check, core mechanic, basics, trigger, difficulty, DC
miss: fail, failure, failed roll, 6-, low roll, bad roll, hard move, GM move, MC move
partial: 7-9, partial success, mixed success, weak hit, complication, success at a cost
full: full success, strong hit, best result, ten or more
stats: attributes, ability scores, modifiers, skills, characteristics
natural: charisma, wisdom, empathy, social stat
hot: strength, aggression, attack stat
solid: constitution, toughness, willpower, endurance
keen: intelligence, wits
fluid: dexterity, agility, speed
what-counts-as-a-miss: crit, critical hit, critical success, fumble, botch, snake eyes, boxcars, doubles, double six, natural 12
bonuses-stack: stacking, maximum bonus, cap, add together, combine modifiers
no-turns: initiative, turn order, who goes first, rounds, combat order, GM rolls, enemy attacks, monster's turn, NPC rolls
stat-range: highest stat, lowest stat, maximum stat, stat cap

observe-carefully: perception, notice, spot, look around, search a room, investigate, inspect, examine, scout, clues, read a person, read a situation, sense motive, detect lies, ask questions, listen
move-with-intention: maneuver, manoeuvre, sneak, stealth, hide, flank, position, reposition, movement, run, chase, climb, jump, acrobatics, ambush, take cover, gain advantage, trip, escape
speak-honorably: persuade, persuasion, convince, negotiate, diplomacy, bargain, barter, talk, charm, manipulate, bribe, ask a favor, ask a favour, parley, honourably, social
speak-honorably-to-a-pc: persuade another player, convince a PC, talk a teammate into it, manipulate a party member
meditate: think, contemplate, reflect, recall, remember, knowledge, lore, declare a fact, make up a detail, pray, vision
act-dishonorably: intimidate, intimidation, threaten, bully, coerce, blackmail, scare, frighten, interrogate, extort, dishonourably
commit-open-violence: attack, fight, combat, hit, punch, kick, strike, stab, shoot, weapon, sword, melee, ranged, deal damage, hurt someone, kill an enemy, battle, brawl
stand-fast: save, saving throw, defend, defense, defence, dodge, block, parry, resist, endure, react, defy danger, under pressure, hold on, keep calm
help: assist, aid, support, teamwork, cooperate, work together, ally, back up a friend, boost a teammate
help-timing: assist after the roll, aid before rolling, too late to help
help-limits: several helpers, multiple helpers, two people help, stack help, failed help
waiting-bonus: +1 forward, next roll, carry over, bonus expires
different-options: same option twice, pick twice
observing: how many questions, save questions for later
price-of-agreement: refuse to promise, no promise
persuading-players: mind control, force another player, player agency
against-a-player: PvP, player versus player, attack another player, fight a PC, duel, opposed roll, contest
cost-of-violence: counterattack, retaliate
meditation-limits: contradict, retcon, veto

chi: XP, experience, exp, points, ki, qi, currency, mana, energy, earn Chi, gain Chi, reward
chakras: flaw, personality, trait, roleplay, roleplaying reward, weakness, vice, alignment, inspiration
tag-upgrade: reroll, re-roll, spend Chi, boost a roll, bump, improve a roll, fix a bad roll, invoke, exploit a weakness, raise the result
improvement: level up, leveling, levelling, advance, advancement, spend XP, spend experience, progression, raise a stat, learn a new move, get stronger, grow
mc-chi: GM pool, GM points, villain, schemes, plots, fronts, clocks, doom, bad guys
two-upgrades: upgrade twice, double upgrade, two tiers
chi-after-upgrade: keep the XP, refund
upgrade-limits: spend two Chi, more than one Chi, Chi for someone else
usable-tags: my own Tag, Tag used up, reuse a Tag
when-chi-arrives: spend it right away, immediately
keeping-chi: starting Chi, maximum Chi, Chi cap, carry over
chakra-claims: how often, claim
when-to-improve: when to level up
plot-prices: advance a Plot, scheme cost

tags: conditions, status effect, debuff, aspects, hit points, HP, health
environment-tags: terrain, scenery, surroundings, location, scene aspect, weather, hazard, battlefield
severity: damage, harm, wounds, injury, injured, hurt, take a hit, hit points, HP, health, knocked out, unconscious, taken out
death: die, dying, dead, killed, lethal, permadeath, lose my character
fortune: armor, armour, luck, soak, shield, protection, avoid damage, ignore a wound, prevent harm, negate, cancel a Tag, plot armor, fate points
fortune-refill: refresh, refill, reset, regain Fortune, restore Fortune, luck comes back, recharge, start of session
tag-slots: fourth Tag, too many Tags, slots full, defeat an enemy, enemy health, NPC hit points, boss
clearing-tags: heal, healing, recover, recovery, cure, rest, sleep, first aid, medicine, remove a Tag, remove a condition, wound penalty
places-remember: leave the scene, how long an Environment Tag lasts
fortune-timing: spend Fortune later, old wound
sessions-by-hand: begin a session, end a session

oaths: promise, vow, swear, pledge, bond, debt, quest, give my word
fulfil-oath: fulfill, keep a promise, keep my word, complete an Oath, finish a vow, earn Respect
break-oath: break a promise, go back on a promise, betray, renege, abandon a vow, oathbreaker, broken word
respect: trust, relationship, reputation, friendship, loyalty, influence, standing
respect-upgrade: leverage, call in a favor, call in a favour, burn Respect, cash in
respect-is-one-way: mutual, both ways
spending-respect: get Respect back, regain Respect
breaking-an-oath: lose Respect
other-oaths: impossible promise, cancel an Oath, release, conflicting Oaths

playbooks: class, classes, archetype, character creation, create a character, make a character, new character, chargen, bender, bending, magic, element, fire, water, earth, air
look: appearance, description
gear: equipment, items, inventory, weapons, money, loot, shopping
stat-array: starting stats, assign stats, point buy, maximum Fortune
playbook-moves: powers, special abilities, feats, spells, talents, techniques
sub-playbooks: multiclass, subclass, prestige class, specialization, second playbook
introductions: session zero, first session, setup, getting started
backstory: history, background, past, connections, starting Oaths
how-many-playbooks: same class twice, duplicate playbook
story-clocks: countdown, timer, time running out, ticking, segments
no-game-master: solo, play alone, single player, GM-less, no GM, without a game master, Legendry runs the game, co-op
