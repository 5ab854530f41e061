# What players call each entry, for the drawer's search and the website's. Commas separate them.
scenario: adventure, module, setting, prep, preparation, campaign, SP
special-rules: custom rules, homebrew, optional rules
introduction: session zero, setup, start the game, begin, getting started, first session
principles: values, beliefs, community, customs, morals, laws
premise: theme, central question, big question, dilemma
act: chapter, episode, round, structure
interlude: downtime, break, intermission, between Acts, rest, pause
rewriting: change my character, change my motivation, new goal, respec, retrain, level up, advancement, character growth
verdict: question answered, decide to end, one more Act, judgment
epilogue: ending, end of the game, finale, finish, final scene, wrap up, conclusion, win the game
patterns: genre, story type
archetypes: title, remembered, legacy
ending-an-act: Act is over, spotlight, how many Scenes
either-answer: how many Acts, game length, how long
what-is-rewritten: change my Bond, improve a die
naming-the-legend: same Archetype

character-creation: create a character, new character, chargen, build a hero, class, Background, character sheet
origin: backstory, history, homeland, past
legendary-trait: special ability, power, talent, feat, gift, superpower
drive: motivation, goal, ambition, desire, objective
bond: relationship, connection, friend, link
abilities: stats, attributes, skills, approaches
consensus: social, talk, charisma, diplomacy
practice: default Ability, craft, athletics, general skill, no Ability fits
ritual: magic, cast a spell, sorcery, technology, prayer, hacking
violence: fight, combat, weapon, strength, force
ability-dice: d4, d6, d8, d10, assign dice, starting dice, die sizes
no-story-bonuses: Bond bonus, Drive bonus, modifier

opening-a-scene: frame a scene, framing, set the scene, start a scene, new scene
modifying-a-scene: free play, roleplay, conversation, turn order, initiative, whose turn
closing-a-scene: end a scene, cut, next scene, scene is over, move on
player-opens: player frames a scene
other-times: memory, vision, prophecy, past, future, time skip

when-to-test: call for a roll, when to roll, need to roll, skill check, say yes
action-and-intent: declare, stakes, Intent Class, approach, kind of Test
difficulty: target number, TN, DC, how hard, threshold, challenge, number to beat
roll-and-result: how to roll, resolve, resolution, core mechanic, pick a die, who narrates
success: pass, succeed
failure: fail, miss, failed roll
strikes-and-insights: after the roll, aftermath
eliminate: kill, attack, defeat, knock out, capture, banish, murder, humiliate, take out an enemy
avoid: dodge, defend, defense, defence, block, save, saving throw, resist, sneak, stealth, hide, escape, run away, armor, armour, soak, reduce damage
influence: persuade, convince, deceive, lie, bluff, intimidate, threaten, negotiate, seduce, manipulate, bribe
meeting-succeeds: equal the target, exactly, meet or beat
any-difficulty: impossible, die too small, cannot reach
other-classes: custom Class
corrections: mistake, wrong die, undo, retcon
out-of-the-story: resurrect, revive, NPC returns
pending-strikes: incoming damage, prevent a Strike
declining-influence: refuse, resist persuasion, say no, mind control

legendary-die: d12, twelve-sided, extra die, bonus die, advantage, hero die, use my Trait
partial-success: mixed success, success at a cost, yes but, weak hit
legendary-success: crit, critical success, critical hit, natural 12, yes and, best result
legendary-failure: fumble, botch, critical failure, critical miss, disaster, catastrophe, worst result
consequences: complication, side effect, fallout, cost, boon
size-not-face: low d12

insights: XP, experience, learn from failing, fail forward, ticks, marks, consolation
charm: +3, plus three, spend Insights, erase Insights, boost a roll, bonus
strikes: damage, wounds, injury, hurt, hit points, HP, health, stress
try-again: reroll, re-roll, retry, second chance, push the roll, push my luck, redo, do over
insights-last: Insights expire, lose Insights
being-unable: death, die, dying, killed, incapacitated, disabled, unconscious, fourth Strike
when-to-try-again: how many retries, reroll limit
charm-timing: blind, before or after
recovery: heal, healing, cure, rest, first aid, remove a Strike, get better

cooperation: help, assist, aid, teamwork, work together, group check, group roll, team up, ally
opposed-tests: PvP, player versus player, contest, contested roll, duel, compete, versus, fight another player
tie: draw, same number, equal rolls, tiebreaker, stalemate
cooperating-dice: add dice together, sum
sealed-choices: secret, hidden, simultaneous, who picks first
more-sides: GM rolls, NPC dice, enemy stats, three-way, free for all

director-game-goals: GM, game master, DM, narrator, referee, storyteller, run the game, agenda
show-consequences: GM moves, Director's moves, hard choice, foreshadow
cliffhanger: cliffhanger, split the party, delay
converge: reunite, converge
opportunity: opportunity, deal
trouble: capture, lose equipment, backfire
elsewhere: offscreen, off-screen, meanwhile
what-do-you-do: stuck, prompt the players
player-game-goals: player agenda, how to play my character
chorus-game-goals: audience, spectator, observer, commentator, coro, no character
chorus-variations: Chorus variants, historian
chorus-on-chorus: multiple Chorus, shared Chorus, disagree
multiple-roles: double up, small group, two players, not enough people, play both
unnamed-people: extras, villagers, minor NPCs, townsfolk
one-verdict: vote, no Chorus
no-game-master: solo, play alone, single player, GM-less, no GM, without a Director, Legendry runs the game
