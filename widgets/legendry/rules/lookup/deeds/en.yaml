# How a player says in English that their character does something. Model-written.
# `clauses.py` reads this. It is no part of the index.

actors: i we let lets ill im
joiners: and then but so
leading: >-
  i we lets ill im ll m d re s let us am are will would like can could want wanna going gonna to try trying
  attempt start begin decide do my our best just also now first still again instead all both ok okay right
  well yes no fine alright quietly carefully slowly quickly silently gently politely calmly swiftly
  suddenly stealthily cautiously desperately secretly softly loudly respectfully immediately simply
endings:
  "": s es ing
  e: ing

not_deeds: >-
  beg your pardon, beg to differ, hit the road, hit the hay, hit the sack, hit send, hit enter, hit ... button,
  kick off, kick back, strike up, strike a match, strike a deal, strike a bargain, fight back tears, shoot ... look,
  shoot ... glance, kill time, push on, push ... door, lie down, lie on, lie in, lie back, lie awake, lie still,
  help myself, help ourselves, run out of, run late, run a, run the, jump in here, jump for joy, jump on him, jump on her, jump clear, jump forward, hide my,
  hide a smile, watch tv, watch ... movie, watch ... sun, watch ... sunset, climb into bed, cast a glance, bite my, bite into,
  look for my, search my memory, charge my, slap my, slap ... on the back, talk to you, pray that, pray you,
  ask for ... name, ask ... to repeat, slip on, cook dinner, check my, check ... rules, fix my, fix a drink, study for

deeds:
  attack violence: >-
    attack, fight, hit, punch, kick, stab, stabbing, hitting, slash, shoot, strike, shove, tackle, smash, bash, slap, smack,
    headbutt, elbow, whack, clobber, pummel, strangle, throttle, choke, wrestle, grapple, bite, slam, blast, assault,
    charge at, charge the, charge him, charge her, charge them, lunge, behead, impale, skewer, kill, slay, murder, club,
    swing ... at, throw ... at, hurl ... at, fling ... at, fire ... at, knock ... out, knock ... down, beat ... up,
    cut ... down, cut ... throat, slit, push ... off, push ... down, push ... into, loose an arrow, pin ... down,
    sweep ... legs, break his, break her, finish ... off, drive ... into, throw a punch, open fire
  threaten: >-
    threaten, intimidate, scare, frighten, bully, blackmail, coerce, menace, terrify, extort, interrogate,
    browbeat, growl at, snarl at, tell ... or else, tell ... or i, warn ... or, make ... talk, force ... to, loom over
  persuade: >-
    persuade, convince, negotiate, bargain, haggle, plead, beg, coax, reason with, appeal to, sweet talk, flatter, charm,
    seduce, flirt, implore, urge, befriend, parley, rally, reassure, soothe, bribe, recruit, mediate, comfort,
    win ... over, talk ... into, talk ... out of, talk ... down, talk my way, talk our way, calm ... down, calm the, ask ... to, ask ... for,
    ask permission, offer ... exchange, offer ... if, offer ... deal, propose a, make my case, give a speech, make a speech
  lie bluff: lie to, lie about, lie that, bluff, deceive, trick, fool, mislead, pretend to be, impersonate
  sneak flank: >-
    sneak, hide, creep, tiptoe, skulk, crawl, infiltrate, slip past, slip away, slip through, slip behind, slip into, slip out, slip inside,
    tail, flank, take cover, get behind, circle around, circle behind, squeeze through, break into, blend in, blend into, pick ... lock
  climb: >-
    climb, jump, leap, vault, scale, swim, swimming, sprint, dash, chase, scramble, clamber, somersault, swing across, swing from,
    run across, run after, run past, run along, running across, race, dive into, dive under
  flee run: flee, escape, retreat, run away, running away, run for, run from, outrun, break free, wriggle, make a break, make a run
  dodge: >-
    dodge, duck, evade, block, parry, deflect, sidestep, brace, resist, endure, withstand, hold on, hang on, cling,
    hold ... ground, stand ... ground, stand firm, hold my breath, grit my teeth, keep my balance, keep my footing, hold the line
  examine search: >-
    search, examine, inspect, study, observe, watch, scan, scout, investigate, peek, peer, survey, spy, eavesdrop,
    scrutinise, scrutinize, rummage, track, size ... up, look around, look for, look ... closely, look under, look inside, look behind,
    listen at, listen for, listen in, check ... for, check if, check whether, take a closer look, take a good look, take a look, keep an eye, keep watch,
    read his, read her, read their, work out, figure out
  meditate: >-
    meditate, ponder, reflect on, contemplate, mull, think back, think hard, think ... over, try to remember,
    try to recall, clear my mind, seek guidance, seek wisdom
  pray: pray
  magic spell: >-
    cast, summon, conjure, enchant, hex, bewitch, teleport, scry, bless, exorcise, chant, banish, invoke, commune, brew, channel,
    perform ... rite, perform ... ritual, begin ... ritual, draw ... rune, draw ... runes, draw ... circle, use magic, use ... magic, use ... spell,
    call ... spirit, call ... spirits, speak ... dead
  machine: >-
    hack, rewire, tinker, activate, operate, repair ... engine, repair ... machine, repair ... pump, fix ... engine, fix ... machine,
    fix ... pump, start ... engine, start ... machine
  craft: craft, forge, carve, weave, sew, cook, fish, hunt, dig, sail, row, haul, build, mend, forage, navigate, steer, bandage
  steal sneak: steal, pickpocket, pilfer, snatch
  help assist: help, assist, aid, support, back ... up, lend ... hand, give ... hand, give ... boost, pitch in

left_alone:
  elements: [lie bluff, magic spell, machine, craft]
  leyenda: [help assist, threaten]
