# What the search knows of English. Model-written.
stemmer: english

# Left out of every text and question.
filler: >-
  a an the am is are was were be been being do does did doing i im ive id ll re ve m s t d my mine
  we our us you your he she it its him his her hers they them their this that these those there
  to of in on at as by with and or so just really actually please ok okay um hey oh well like
  can could may might would will shall should gonna some any has have had having then very kind sort
  here ever kinda basically supposed thing things something anything

# These make a question.
asking: how what whats when where which who whos whose why

# Like them, these help to choose between rules, but are not enough to find one.
weak: >-
  if for from about get got gets happen happens work works
  many much me not no don dont doesn doesnt didn didnt cant isn won up down out off over into but than
  need want wanna use make go one now someone somebody anybody anyone mean means way try all too more still
  through between each other else also only good take give say tell know best let put see new
  guard soldier sentry jailer bandit thug captain merchant shopkeeper innkeeper king queen lord priest
  elder chief mayor stranger general governor prince princess man woman guy kid boy girl

# The stemmer would confuse these with other words. Each line gets a stem of its own.
apart:
  - dying died dies
  - general
  - evening
  - personality

# Each line is one idea, in words or pairs of words. A question with one finds the rules that have another.
alike:
  # Who is at the table.
  - gm, dm, mc, director, narrator, referee, storyteller, game master, gamemaster, dungeon master
  - another player, another hero, two heroes, someone else, somebody else, other player, fellow player, two players, another pc, another character, other pc, two pcs, teammate, friend, buddy, pal, mate, ally, companion, comrade, partner, party member, each other
  - character, hero, pc, heroine, protagonist, toon
  - npc, enemy, foe, opponent, monster, villain, boss, baddie, bad guy, antagonist, creature, beast, dragon, minion, mook, goon, adversary
  - villager, townsfolk, townspeople, crowd, bystander, passerby, commoner, locals, extras, nameless, unnamed
  - community, village, town, tribe, clan, society
  - run out, ran out, out of, no more, none left, used up, empty
  - group, party, team, everyone, everybody
  - app, application, legendry, website, program, software
  # Dice and results.
  - roll, test, check, dice, throw dice
  - fail, failure, miss, botch, flub, whiff, blew, bomb, flunk, flop, mess up, screw up, unsuccessful, go wrong, goes wrong
  - succeed, success, successful, pass, win, won, victory, triumph, pull off
  - bad, poor, lousy, terrible, awful, horrible, rubbish, crap, low, badly, worst
  - crit, critical, fumble
  - partial, mixed, halfway, middling, partly
  - difficulty, difficult, hard, harder, tough, easy, easier, tricky, challenging, dc, tn, target number
  - bonus, modifier, plus, boost, buff, perk, edge
  - penalty, minus, subtract, malus, worse, weaker, weaken, penalise, penalize, disadvantage, hinder, handicap
  - stat, attribute, ability, skill, score, characteristic
  - d12, legendary die, twelve sided
  - d4, d6, d8, d10
  - reroll, retry, redo, again, another go, another shot, second chance, second try, second attempt, another attempt, another try, mulligan, reattempt
  - tie, tied, draw, deadlock, stalemate, same number, same result
  - equal, match, meet, exact, same
  - stack, combine, add, sum, cumulative, pool, total
  - upgrade, bump, raise, improve, increase, nudge, better, salvage, rescue
  - level, advance, advancement, progress, progression, grow, growth, develop, stronger, powerful, evolve, improvement
  - xp, experience, exp
  - turn, initiative, order, round
  - contest, opposed, versus, vs, pvp, duel, compete, competition, rival
  # What is said of rules.
  - start, begin, beginning, open, kick off, launch, initial, outset
  - end, finish, over, conclude, close, wrap, stop, finale
  - choose, chose, chosen, choice, pick, select, decide, determine, option
  - earn, gain, obtain, acquire, receive, collect, reward, award
  - spend, spent, pay, paid, cash, burn, expend, use
  - cost, price, downside, catch, drawback, complication, consequence
  - keep, kept, retain, carry over, save, persist, stay, remain, bank, hoard
  - lose, lost, expire, vanish, disappear, go away, goes away, wear off, gone, fade
  - remove, clear, get rid, erase, rid, delete, wipe, shake off
  - refill, refresh, reset, recharge, regain, restore, replenish, get back, come back, comes back, renew
  - return, reappear, come back, comes back, bring back, resurrect, revive
  - limit, maximum, max, cap, ceiling, highest, most
  - change, swap, switch, rewrite, alter, replace, modify, edit, different, anymore, no longer
  - create, build, design, generate, creation, put together, roll up
  - narrate, describe, tell, narration, description
  - refuse, turn down, decline, reject, deny, say no, veto, object
  - obey, forced, force, compel, comply, mandatory, obliged, required, compulsory
  - mistake, error, wrong, oops, accident, accidentally, forgot, misclick, incorrect
  - secret, hidden, private, secretly, conceal
  - several, multiple, two, both, twice
  - permanent, forever, permanently
  - session, game night, evening, tonight, next week, next time
  - prepare, prep, preparation, ready, beforehand
  - job, role, purpose, duty, expected, responsibility, function
  - goal, motivation, drive, ambition, objective, aim
  - place, location, environment, terrain, surroundings, scenery, room, area
  - weather, rain, fog, smoke, darkness, dark, mud, snow, flames, flooded, icy, slippery
  - boring, drag, dull, stall, slow, stuck, bored, fizzle
  - flashback, past, memory, childhood, earlier, ago, youth
  - class, playbook, archetype, type, profession
  - gear, equipment, item, inventory, belongings, possessions, stuff, kit, money, gold, coins
  - flaw, weakness, personality, temper, pride, greed, stubborn, reckless, arrogance, impulsive, quirk, vice, jealousy, cowardice
  - promise, oath, vow, swear, swore, sworn, pledge, commitment
  - fulfil, fulfill, complete, honour, honor, kept, deliver, accomplish, achieve
  - break, broke, broken, betray, renege, violate, abandon, back out
  - respect, trust, admire, esteem, reputation
  - fortune, luck, lucky
  # Harm.
  - i die, we die, you die, to die, can die, character die, hero die, pc die, player die, dying, death, dead, be killed, get killed, kill me, kill us, perish, lethal, deadly, fatal, permadeath, slain, mortal, survive
  - wound, injury, injured, hurt, harm, damage, hp, health, hit points, bleeding, bruised, maimed
  - heal, recover, recovery, cure, mend, rest, treat, bandage, patch, recuperate, medicine, first aid, healer
  - tag, condition, status, debuff
  - unconscious, incapacitated, knocked out, unable, faint, collapse, pass out
  - defeat, beaten, vanquish, take down, take out, bring down, finish off, eliminate, kill, slay, murder, assassinate, execute
  - at me, attacks me, hits me, towards me, on me, grabs me, charges me, shoots me, at us, attacks us, incoming, am attacked, being attacked, get attacked
  - leg, arm, ribs, ankle, wrist, shoulder, knee
  - danger, dangerous, peril, hazard, trap, avalanche, landslide, explosion, flood, storm, earthquake, rockfall
  # Other words for the same.
  - announce, declare, state, say
  - answer, settle, resolve
  - find, found, discover, locate, uncover, figure out
  - look like, looks like, example, sample
  - result, outcome, total
  - before, first, beforehand, in advance, ahead, prior
  - after, afterwards, later, late, already, retroactively
  - long, last, duration, length
  - big, bigger, large, larger, high, higher, greater
  - small, smaller, low, lower, less, under, below
  - story, tale, legend, plot, adventure, campaign
  - people, person, players, participants
  - dream, nightmare, vision, hallucination
  - rule, law, norm, custom, tradition, value, belief, taboo
  - relationship, bond, connection, link, ties, related
  - power, gift, talent, trait, special
  - bend, bender, bending, shaper, shaping, element, elemental
  - fix, correct, undo, amend, take back
  - share, lend, transfer, trade, donate
  - impossible, hopeless, pointless, no chance, unreachable
  - matter, point, benefit, useful, worth, good for
  # Numbers.
  - 4, four
  - 5, five
  - 6, six
  - 7, seven
  - 8, eight
  - 9, nine
  - 10, ten
  - 11, eleven
  - 12, twelve
  - 3, three, third
  # What characters do.
  - attack, fight, hit, punch, kick, slit, maul, pin, gut, club, swing, sock, stomp, trample, throttle, skewer, wallop, pounce, snipe, ram, stab, slash, shoot, shove, push, tackle, smash, bash, slap, smack, headbutt, elbow, whack, clobber, pummel, beat up, strangle, choke, wrestle, grapple, bite, slam, hurl, blast, assault, charge, lunge, slice, chop, behead, impale, crush, brawl, combat, battle, kill, slay, murder, knock, thump, uppercut, cut down, destroy, fireball, zap, lash
  - weapon, sword, axe, knife, dagger, spear, bow, arrow, club, hammer, staff, blade, fist, gun, crossbow, whip, mace
  - persuade, convince, negotiate, bargain, haggle, plead, beg, coax, sway, reason, appeal, talk, sweet talk, flatter, seduce, flirt, cajole, implore, entreat, urge, befriend, parley, diplomacy, speech, rally, inspire, reassure, soothe, placate, bribe, debate, argue, recruit, request, mediate, woo, apologise, apologize, win over
  - lie, lying, lied, bluff, deceive, deception, deceit, trick, con, fool, mislead, pretend, fib, impersonate, disguise
  - threaten, threat, intimidate, scare, frighten, bully, blackmail, coerce, menace, terrify, growl, snarl, glare, yell, shout, spook, extort, interrogate, ultimatum, browbeat, terrorise, terrorize, demand, unless, strongarm
  - sneak, hide, creep, stealth, slip, tiptoe, skulk, crawl, infiltrate, unseen, unnoticed, quietly, stealthily, lurk, ambush
  - climb, jump, leap, vault, scale, swim, sprint, dash, race, chase, scramble, scurry, scamper, hop, hurdle, shimmy, dart, clamber, somersault, flip, slide, glide, tumble, cross, ride, fly, pursue
  - flee, escape, retreat, run away, get away, bolt, outrun
  - dodge, duck, evade, block, parry, deflect, sidestep, defend, shield, brace, resist, endure, withstand, hold on, hang on, protect
  - look, search, examine, inspect, study, observe, watch, scan, scout, investigate, notice, spot, peek, peer, survey, spy, eavesdrop, listen, scrutinise, scrutinize, size up, assess, analyse, analyze, detect, perceive, rummage, track, clue
  - think, meditate, ponder, reflect, contemplate, mull, recall, remember, concentrate, muse, introspect
  - magic, spell, cast, summon, conjure, enchant, curse, hex, ritual, rite, incantation, sorcery, spirit, ghost, gods, pray, bewitch, teleport, levitate, prophesy, scry, necromancy, witchcraft, wizard, supernatural, bless, rune, divination, exorcise, ceremony, chant, potion, demon
  - machine, engine, device, computer, mechanism, contraption, robot, gadget, technology, hack, pump, engineer, tinker, rewire, automaton, clockwork, generator, radio
  - craft, forge, carve, weave, sew, cook, fish, hunt, dig, farm, sail, row, lift, haul, construct, repair, paint, sculpt, knit, bake, forage, navigate, steer, herd
  - steal, pickpocket, rob, swipe, pilfer, snatch, lockpick
  - help, assist, aid, support, cooperate, cooperation, collaborate, teamwork, together, back up, pitch in, chip in, lend hand, team up, contribute, join, helper

# The same, for the answers about using Legendry.
alike_in_help:
  - phone, mobile, cellphone, cell, smartphone, iphone, android, device, tablet, ipad
  - computer, laptop, pc, desktop, mac
  - app, application, site, website, program, software, tool, legendry
  - friend, buddy, mate, pal, brother, sister, cousin, partner, wife, husband, guest
  - kid, child, children, son, daughter, nephew, niece, teen, teenager, pupil, student
  - gm, mc, director, dm, game master, dungeon master, narrator
  - character, hero
  - table, game, campaign
  - link, url, code, qr
  - picture, image, photo, portrait, avatar, art, artwork, drawing, illustration, pic
  - delete, erase, remove, wipe, rid, clear
  - change, switch, edit, swap, modify, alter
  - undo, revert, reverse, take back, go back, cancel
  - mistake, accident, accidentally, wrong, oops, misclick, error
  - press, tap, click, hit, button
  - message, chat, text, post
  - private, secret, secretly, privately, hidden
  - tv, television, telly, projector, monitor
  - cost, price, pay, paid, charge, fee, free, money, subscription
  - start, begin, create, launch, set up
  - continue, resume, carry on, pick up
  - beginner, newbie, novice, newcomer, noob, first time
  - online, remote, remotely, distance, abroad
  - book, rulebook, handbook, manual
  - real, physical, actual
  - sound, audio, music, noise, volume, mute
  - people, person, player, participant
  - alone, solo, myself
  - recap, summary, transcript, chronicle, log, write up
  - lie, lying, lied, bluff, deceive, deception, deceit, trick, con, fool, mislead, pretend, fib, impersonate
