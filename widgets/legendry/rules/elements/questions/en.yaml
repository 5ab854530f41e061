# What players ask of each entry, and the actions that call for it.
# Model-written. After a change, run `legendry index`.

making-moves:
  asks:
    - how do I roll
    - what dice do I use
    - how do rolls work in this game
    - what do I add to my roll
    - when do I have to roll
    - do I need to roll for this
    - what triggers a move
    - how hard should I make a roll
    - how do I set the difficulty
    - is there a target number
    - what number do I need to succeed
    - can the MC make a roll harder or easier
    - what is a move
    - how do I do something
    - how many dice do we throw
    - explain the basic rules
    - how do I read the result of the dice
    - what if no move fits what I'm doing
    - how do I lie or trick someone
    - what do I roll to lie
    - is there a move for lying
    - can I bluff or deceive an NPC
    - I lie to the guard
    - I try to bluff my way in
    - is there a deception roll
    - when should the GM call for a roll
    - are there modifiers for difficult tasks
    - which move do I use
    - how do you play
    - what are the possible outcomes of a roll
    - do I roll a d20
    - what do I have to beat
    - how is a check resolved
    - do I name the move or just describe it
    - how difficult should this be
    - is there a DC
    - how do skill checks work
    - do harder tasks need a higher roll
    - I have never played, how does rolling go
    - is it two six-sided dice
    - what counts as a success
    - what do the results mean
    - how do I know if I succeed
    - do I roll every time I do something
    - how do moves work
    - how do I make something more challenging
    - what is the core mechanic
    - how do I attempt something risky
    - do we need special dice
    - what do I roll against
    - how does the system work
    - what are the odds of succeeding
    - do I add anything to the two dice
    - when does something count as a move
    - how are actions resolved
    - is there advantage or disadvantage
    - what if the task is easy
    - how do checks work compared with D&D
    - do I give a minus for something really hard
    - is there a penalty for a difficult action
    - how tough should this be
    - how do I make a move
    - I've never played this before, when I want to do something which dice do I grab and what gets added
    - do I have to name the move or just describe what my character does, and what are the result bands

miss:
  asks:
    - what happens when I fail a roll
    - what happens on a 6 or less
    - I rolled a 6
    - I rolled a 4, what now
    - I got a 3
    - my total is 5
    - I rolled really low
    - what does the MC do on a miss
    - do I get anything for failing
    - what goes wrong when I miss
    - how bad is a failure
    - who decides what happens when I fail
    - a player failed, what do I do as GM
    - I blew my roll
    - is there an upside to a bad roll
    - what if I roll under 7
    - consequences of failing
    - I got a 2
    - I rolled a 5
    - the total came to 6 with my modifier
    - I failed, so what now
    - what does a miss mean
    - do I get XP when I fail
    - do I earn Chi for failing
    - is failing always bad
    - what happens if I roll badly
    - my roll was a failure
    - what happens when I miss my attack
    - is a 6 a fail
    - what does the GM get to do when I fail
    - the roll went badly, what happens to me
    - what hard moves can the MC make
    - do I get a consolation for missing
    - I ended up with a 4 in total, what happens to me now and do I get a consolation prize
    - my player just blew the roll, what do I do as MC and do they get anything for it

partial:
  asks:
    - what happens on a 7 to 9
    - I rolled a 7
    - I got an 8
    - my total is 9
    - what does a partial success mean
    - is a 7 a success
    - what is a middling result
    - do I succeed on an 8
    - what is the price of a mixed result
    - I only sort of succeeded
    - what does success with a catch mean
    - between seven and nine
    - is a 9 good enough
    - the dice came up 8
    - I ended up with 7 in total
    - I rolled a 9, what now
    - what is a weak hit
    - what does the middle tier mean
    - do I half succeed
    - what happens when I barely make it
    - why is there a drawback when I succeed
    - what complication comes with a 7 to 9
    - I succeeded but with strings attached
    - what does success at a cost mean
    - I landed on an 8 after my stat, so did I pull it off or not
    - does the middle result always come with strings attached

full:
  asks:
    - what happens on a 10 or more
    - I rolled a 10
    - I got an 11
    - my total is 12
    - what is the best result I can get
    - what does a complete success give me
    - I rolled really high
    - what do I need to succeed with no cost
    - I got 13, over ten
    - what is a clean success
    - I nailed the roll
    - the dice came up 10
    - I ended up with 11 in total
    - I rolled a 12, what now
    - what is a strong hit
    - what does the top tier mean
    - what happens if I roll really well
    - I got 11 all told, does it go perfectly with no catch
    - I hit 13 with bonuses, is that any better than a plain ten

stats:
  asks:
    - what are the stats
    - what do the five stats mean
    - which stat do I add
    - what are the numbers on my sheet
    - what attributes does a character have
    - which stat goes with which move
    - are there skills
    - what stat should I use for this
    - list of stats
    - what is each attribute for
    - can I roll with a different stat
    - do I always add a stat
    - what do Natural, Hot, Solid, Keen and Fluid mean
    - how do stats work
    - what are my ability scores
    - how many stats are there
    - what are my modifiers
    - there are five numbers on my sheet with odd names, what does each one stand for
    - I keep forgetting which stat goes with which move, is there a list

natural:
  asks:
    - what is Natural for
    - what does the Natural stat do
    - which moves use Natural
    - which stat is for talking to people
    - what stat is charisma
    - when do I roll Natural
    - which stat makes me likeable or spiritual
    - which stat is for persuading
    - what stat do I meditate with
    - my Natural is high, which rolls is that going to help with
    - I want someone warm and in tune with people, which stat should be my best

hot:
  asks:
    - what is Hot for
    - what does the Hot stat mean
    - which moves use Hot
    - which stat is for fighting
    - what stat do I attack with
    - when do I roll Hot
    - which stat makes me strong and fierce
    - which stat is for intimidating
    - what stat is strength
    - I have +2 Hot, is that about fire or looks, and what do I roll it for
    - I want a fierce brawler, which stat should be my best

solid:
  asks:
    - what is Solid for
    - what does the Solid stat do
    - which moves use Solid
    - which stat is for defending
    - what stat makes me tough
    - when do I roll Solid
    - which stat is for dodging and resisting
    - what stat is constitution
    - my Solid is negative, which rolls will that hurt
    - which stat covers toughness and keeping your nerve

keen:
  asks:
    - what is Keen for
    - what does the Keen stat do
    - which moves use Keen
    - which stat is for noticing things
    - what stat makes me smart
    - when do I roll Keen
    - which stat is for perception and searching
    - what stat is intelligence
    - my best number is Keen, when do I get to add it
    - which stat covers being clever and perceptive

fluid:
  asks:
    - what is Fluid for
    - what does the Fluid stat do
    - which moves use Fluid
    - which stat is for being quick
    - what stat makes me agile and nimble
    - when do I roll Fluid
    - which stat is for sneaking
    - what stat do I use to climb and run
    - what stat is dexterity
    - I put my highest in Fluid, which move uses it
    - which stat is the closest to dexterity or reflexes

what-counts-as-a-miss:
  asks:
    - are there critical hits
    - is a double one a fumble
    - I rolled two ones
    - I rolled two sixes, anything extra
    - do doubles do anything special
    - is there a critical failure
    - is the 6 counted before or after adding my stat
    - the dice show 5 but my bonus makes it 7, is that a miss
    - do I still pick an option on a miss
    - does a natural 12 matter
    - do modifiers count towards the tier
    - both dice came up the same
    - is a natural 2 an automatic failure
    - can I crit
    - what happens on snake eyes
    - I rolled double 6
    - I rolled double 1
    - is there anything worse than a miss
    - is rolling two 1s extra bad
    - is a 12 better than a 10
    - are there crits or fumbles
    - the dice show 5 but my stat takes it to 7, is that still a miss or does the total count
    - I missed, do I still get to pick one option off the move's list

bonuses-stack:
  asks:
    - do bonuses stack
    - can I use two bonuses on the same roll
    - is there a limit to my total
    - can I add Help and my +1 together
    - how big can a bonus get
    - can a roll go above 12
    - do all my modifiers add up
    - is there a cap on modifiers
    - I have several bonuses, do they all apply
    - can I have more than one bonus
    - what is the highest total possible
    - I'm carrying +1 from earlier and getting +2 from a friend, do I add both or just the bigger one
    - all my modifiers come to +6, is there a ceiling on that

no-turns:
  asks:
    - whose turn is it
    - who acts first in a fight
    - is there initiative
    - how does turn order work
    - does the MC roll dice
    - do enemies roll to attack
    - how many actions do I get per round
    - can I go twice in a row
    - do NPCs make moves
    - how do the bad guys attack
    - who goes next
    - what does the GM roll for monsters
    - what order do we act in
    - what does the MC do
    - do I have to wait for my turn
    - does the game master need dice
    - who attacks first
    - do we go around the table
    - how do enemies take their turn
    - does the narrator ever roll
    - do we roll for initiative
    - when is it my go
    - do monsters roll
    - how do NPCs hurt us if they never roll
    - can everyone act at once
    - what is the MC
    - who moves first, us or them
    - what does the game master roll
    - how is a fight structured
    - do enemies get a turn
    - when do enemies get to hit us
    - when do the villains act
    - does the enemy attack after every move
    - who starts a fight
    - how do rounds work
    - a fight just broke out and everyone's talking at once, whose go is it
    - I'm running the game and the villain attacks, do I roll dice for him

stat-range:
  asks:
    - what is the highest a stat can go
    - can a stat be +4
    - can I have a negative stat
    - how low can a stat be
    - is there a maximum for attributes
    - can I raise a stat past +3
    - why does the sheet warn about my stat
    - what is the limit on stats
    - how high can a stat get
    - how far can I raise an attribute
    - I'm already at +3 in a stat and want to raise it again, can it go to +4
    - the sheet is flagging one of my stats, how high or low are they allowed to be

observe-carefully:
  asks:
    - how do I notice things
    - what do I roll to search
    - how do I tell if someone is lying
    - what questions can I ask the MC
    - how do I get information
    - is there a perception roll
    - how do I investigate
    - how do I find an enemy's weak spot
    - how do I look for clues
    - can I tell if it is a trap
    - how do I read someone's intentions
    - how do I figure out what the enemy is planning
    - is he hiding something
    - can I tell what she really wants
    - how do I spot an ambush
    - what can I ask when I observe
    - how do I find a hidden door
    - is she telling the truth
    - how do I learn more about a place or person
    - I think this guy is hiding something, can I read him to work out what's off
    - I got a 10 sizing up the situation, how many questions do I get and what's on the list
  actions:
    - I look around the room
    - I study the guard for a weakness
    - I search the desk for clues
    - I watch the crowd for trouble
    - I want to size up my opponent
    - I check the corridor for traps
    - I listen at the door
    - I examine the tracks in the mud
    - I try to work out if she is lying
    - I keep watch over the camp
    - I scout ahead
    - I want to figure out who is in charge here
    - I inspect the body
    - I spy on the meeting
    - I scan the horizon
    - something feels off and I take a closer look
    - I read his face to see what he is hiding
    - I try to find a way out
    - I want to see what they are up to
    - I follow the trail
    - I look for anything suspicious
    - I peek through the window
    - I check whether we are being followed
    - I eavesdrop on their conversation
    - I go through his belongings
    - I take in the scene before going in
    - I want to know what is really going on
    - I look for a gap in his defence
    - I check whether the food has been poisoned or tampered with
    - I want to see whether he is bluffing
    - I sniff the air
    - I try to recognise the seal on the letter
    - I count the enemy and note their positions
    - I gauge her mood
    - I comb the ruins for anything useful
    - I look him over
    - I try to find out who did it
    - I pay attention to the details
    - I sense an ambush
    - I read the room
    - I keep an eye on the door
    - I look for tracks, footprints or signs
    - I check if anyone is tailing us
    - I get a read on the old woman
    - I look at the map closely

move-with-intention:
  asks:
    - how do I sneak
    - what do I roll to climb or jump
    - how do I get into a better position
    - how do I run away
    - how does a chase work
    - how do I get the upper hand without attacking
    - how do I put a Tag on the place
    - is there a stealth roll
    - how do I set up an ambush
    - how do I get +1 on my next move
    - how do I change the terrain
    - how do I move around in a fight
    - how do I get past someone unnoticed
    - can I outmanoeuvre an enemy
    - how do I do a stunt
    - how do I retreat from a battle
    - how do I steal something
    - I want to circle round and take the high ground before he swings, what do I roll
    - I got an 8 getting into position, what are my choices and how many do I pick
  actions:
    - I sneak past the guards
    - I climb the wall
    - I jump across the gap
    - I circle behind him
    - I hide in the shadows
    - I run for the exit
    - I swing from the rope onto the deck
    - I want to get to the high ground
    - I trip him up
    - I chase the thief through the market
    - I dive behind cover
    - I slip away unseen
    - I knock over the crates to block the way
    - I flank the archer
    - I want to shove him off balance
    - I vault over the table
    - I try to escape from the soldiers
    - I swim across the river
    - I distract him and get around him
    - I freeze the floor to make it slippery
    - I tail her without being seen
    - I get out of reach
    - I disarm him with a feint
    - I pick his pocket
    - I get behind them before they notice
    - I leap onto the roof
    - I creep up on the camp
    - I slide under the closing gate
    - I break into the house at night
    - I lure him onto the thin ice
    - I ride the wind over the wall
    - I raise a wall of earth to cut them off
    - I back away to the doorway
    - I lose my pursuers in the alleys
    - I throw sand in his eyes
    - I climb up the cliff
    - I wriggle out of the ropes
    - I squeeze through the window
    - I dart between their legs
    - I blend into the crowd
    - I grab the scroll and run
    - I cut the rope to drop the chandelier
    - I take up a position on the tower
    - I set a trap for them
    - I kick up a cloud of dust as a smokescreen
    - I outflank them
    - I close the distance
    - I push him into a corner
    - I break free from his grip
    - I create a diversion
    - we slip out the back before they arrive
    - I hop from one cart to the next
    - I make a break for it

speak-honorably:
  asks:
    - how do I persuade an NPC
    - what do I roll to convince someone
    - how do I talk my way out
    - can I negotiate with the enemy
    - how do I get an NPC to do what I want
    - how do I ask for a favour
    - is there a diplomacy roll
    - how do I make a deal
    - how do I win someone over
    - can I settle this without fighting
    - how do I get someone to help us
    - how do I talk to an NPC
    - how do I make an ally
    - can I talk the enemy out of fighting
    - how do social rolls work
    - I want to level with the magistrate and sincerely ask for her support, what do I roll
    - I got an 8 persuading an NPC, does he agree or is there a catch
  actions:
    - I ask the guard to let us in
    - I try to convince the captain
    - I plead with the judge for mercy
    - I haggle with the merchant
    - I reason with the bandit chief
    - I want to talk him down
    - I make a speech to the villagers
    - I offer her a fair deal
    - I beg the elder for shelter
    - I appeal to his sense of duty
    - I try to calm the angry mob
    - I ask the queen for her help
    - I want to get the innkeeper to give us a room
    - I apologise and ask for forgiveness
    - I tell her the truth so that she trusts us
    - I try to befriend the stranger
    - I propose a truce
    - I flirt with the noble
    - I try to talk her into joining us
    - I try to get the boatman to take us for free
    - I want to get the council on our side
    - I politely request an audience
    - I explain that we mean no harm
    - I offer him money to look the other way
    - I ask for a lower price
    - I talk the soldiers into letting us go
    - I ask nicely
    - I charm the hostess
    - I beg him to spare the prisoner
    - I appeal to the abbot's conscience
    - I ask to borrow his horse
    - I try to get her to change her mind
    - I make my case to the magistrate
    - I offer my service in exchange for his freedom
    - I compliment the lady to get an invitation
    - I try to defuse the quarrel
    - I ask permission to enter
    - I rouse the farmers to stand with us
    - I talk my way past the guard
    - I suggest an alliance
    - I comfort the frightened child

speak-honorably-to-a-pc:
  asks:
    - how do I persuade another player
    - can I convince another player's character
    - what do I roll to talk a teammate into something
    - how do I get a party member to agree with me
    - does persuasion work on player characters
    - what stat do I use to convince a PC
    - can I roll to change my friend's mind
    - how do I settle an argument between two heroes
    - I want to talk my companion out of leaving
    - what do I get if I give in to another player
    - does Respect help me persuade a fellow player
    - can I make the other player agree with me
    - my friend's character will not listen to me
    - how do I win over a fellow hero
    - can I use Speak Honorably on a PC
    - how do I bring another hero round to my plan
    - how do I get the others to follow my idea
    - I ask my teammate to hand it over
    - I want to talk my friend's character into my plan, is it the same roll as for an NPC
    - I got a 10 persuading another PC, what carrot and stick do I get to use

meditate:
  asks:
    - how do I remember something
    - what do I roll for knowledge
    - can I make up a fact about the world
    - does my character know about this
    - how do I get a hint from the MC
    - how do I recall lore
    - can I add a detail to the story
    - how does meditation work
    - how do I get a vision
    - can I declare that something is true
    - can I invent something about the setting
    - how do I get an insight into the problem
    - what does thinking get me
    - can I establish a fact
    - how do I ask the spirits for an answer
    - I sit quietly by the fire and mull over what we know so far, is that a move
    - I got an 8 meditating, who gets to state the fact, me or the MC
  actions:
    - I sit quietly and think it over
    - I meditate on the problem
    - I try to remember what my master taught me
    - I reflect on what happened
    - I pray at the shrine for guidance
    - I spend the night contemplating the riddle
    - I close my eyes and clear my mind
    - I want to recall the old legends
    - I seek wisdom from the spirits
    - I take some time alone to think
    - I mull over the clues by the fire
    - I focus on my breathing and look inward
    - I think hard about what the dream meant
    - I sit by the river and reflect
    - I try to make sense of it all in silence
    - I commune with my ancestors
    - I search my memory
    - I go into a trance

act-dishonorably:
  asks:
    - how do I intimidate someone
    - what do I roll to threaten
    - how do I scare an NPC into talking
    - can I blackmail someone
    - how do I interrogate a prisoner
    - how do I force someone to do what I say
    - what happens if they call my bluff
    - how do I make them surrender
    - can I scare them off
    - how do I get information out of a captive
    - how do I pressure someone
    - can I play dirty
    - how do threats work
    - I hold a blade to his throat and tell him to talk or else, what do I roll
    - I got an 8 leaning on the guy, what can he do instead of giving in
  actions:
    - I threaten the guard
    - I hold a knife to his throat
    - I tell him to back off or else
    - I scare the clerk into giving me the key
    - I blackmail the governor
    - I grab him by the collar and demand answers
    - I dangle him over the edge until he talks
    - I bully the shopkeeper
    - I warn them that I will hurt her if they move
    - I take a hostage
    - I glare at the thugs to make them leave
    - I give him an ultimatum
    - I order them to drop their weapons or die
    - I lean on the witness to make him confess
    - I say I will expose her secret unless she pays
    - I torture the prisoner
    - I growl at him to hand it over
    - I tell her I will burn the place down
    - I draw my sword and tell them to get lost
    - I shout at the boy until he tells me
    - I crack my knuckles menacingly
    - I demand the money or I will break his arm
    - I make him an offer he cannot refuse
    - I frighten them away with a show of fire
    - I want to fill him with fear
    - I loom over the tax collector
    - I hint that accidents happen
    - I force him to hand over the key
    - I make him talk
    - I promise pain if he does not cooperate
    - I point my blade at her and tell her to surrender
    - I put the frighteners on him
    - I shake him down for money
    - I twist his arm until he agrees
    - I tell him he will regret it
    - I warn her there will be consequences

commit-open-violence:
  asks:
    - how do I attack
    - how does combat work
    - what do I roll to hit someone
    - how do I deal damage
    - how much damage does my attack do
    - how do I kill an enemy
    - how do I knock someone out
    - how do fights work
    - how do I shoot at range
    - how do I put a Tag on an enemy
    - what happens on a 7-9 when I attack
    - how do I hurt someone
    - which move is for fighting
    - how do I win a fight
    - how do I use my weapon
    - do I roll for damage
    - how do I attack with my element
    - I'm done talking, I blast him with fire to put him down, what do I roll
    - I got a 10 on my attack, how much damage does that do
  actions:
    - I punch the guard
    - I attack him with my sword
    - I want to shove him off the bridge
    - I shoot an arrow at the rider
    - I throw a fireball at them
    - I kick him in the chest
    - I stab the assassin
    - I hurl a boulder at the soldiers
    - I tackle her to the ground
    - I try to knock him out
    - I charge at the monster
    - I want to kill the warlord
    - I hit him with my staff
    - I blast them with a wave of water
    - I wrestle him down and choke him
    - I start a brawl
    - I push her down the stairs
    - I swing my axe at the beast
    - I smash a chair over his head
    - I fight the bandits
    - I sweep his legs and pin him
    - I slit the sentry's throat
    - I break his arm
    - I throw him through the window
    - I strike first
    - I go for her with my spear
    - I set him on fire
    - I throw my knife at the spy
    - I hit him as hard as I can
    - I jump on him and start punching
    - I take him out
    - I toss a torch at the soldiers
    - I fling a rock at his head
    - I knock him off his horse
    - I drop a crate on them
    - I run him through
    - I loose an arrow
    - I bury them under rubble
    - I strike her with lightning
    - I drown him
    - I beat him senseless
    - I deck the bouncer
    - I fire at the lookout
    - I cut him down
    - I finish her off
    - I shoot a jet of flame at him
    - I hit her with a blast of air
    - I break his knee

stand-fast:
  asks:
    - how do I defend myself
    - what do I roll to dodge
    - what do I do when I am attacked
    - is there a saving throw
    - how do I resist fear or poison
    - how do I block a blow
    - what do I roll when something dangerous happens
    - how do I act under pressure
    - how do I avoid getting hit
    - what do I roll when an enemy attacks me
    - how do I keep my nerve
    - an enemy attacks me, what do I do
    - how do I survive a fall
    - what do I roll to avoid a trap
    - how do I resist being scared or tempted
    - which move is for defence
    - how do I withstand something
    - how do I not get swept away or knocked over
    - how do I keep from getting hit
    - what do I roll to stay on my feet
    - what do I roll when something bad is about to happen to me
    - the ceiling is coming down on me and I want to hold my ground, what do I roll
    - I got an 8 keeping my nerve under pressure, what sort of hard choice do I face
  actions:
    - I dodge the arrow
    - I block his sword
    - I hold the door shut against the mob
    - I try to keep my balance on the ledge
    - I grit my teeth and push through the pain
    - the ceiling is collapsing on me
    - he swings at me
    - I brace myself against the storm
    - I resist the poison
    - I hang on to the rope
    - I stand my ground
    - I try not to panic
    - I duck under the blade
    - someone is shooting at me
    - I hold my breath under water
    - I shield the child with my body
    - I keep going despite the cold
    - a boulder is rolling towards me
    - I refuse to break under questioning
    - I get out of the way
    - I catch myself before I fall
    - I pick the lock while the guards close in
    - the bandit swings his sword at me
    - a wave is about to sweep me away
    - an arrow is flying at me
    - the bridge gives way under me
    - she throws fire at me
    - the guard tries to grab me
    - I am falling
    - I hold the line
    - I try to stay awake
    - I stay calm while they taunt me
    - I take the blow and stay on my feet
    - the monster charges at me
    - I jump clear of the explosion
    - I fight the current
    - I run through the burning building
    - I try not to flinch
    - I keep my cool
    - I steady my nerves
    - I hold on for dear life
    - I refuse to give in to fear
    - I take cover from the blast
    - I keep marching though exhausted
    - I react before the trap springs
    - rocks are falling and I need to get through unhurt
    - I resist the spirit's influence
    - I shake off the spell

help:
  asks:
    - how do I help another player
    - how do I assist someone's roll
    - can I give a friend a bonus
    - what do I roll to help
    - how does teamwork work
    - can we do this together
    - what does helping give
    - what is the risk of helping
    - does Respect matter when I help
    - can I boost an ally's roll
    - how much does Help add
    - can we team up on one move
    - how can I support my ally
    - my friend is about to roll, can I do anything
    - how do I aid someone
    - can I add to another player's roll
    - can two of us work on the same thing
    - how does helping work
    - my teammate is struggling and I want to pitch in
    - which stat do I add to Help
    - can we attack together
    - can two heroes combine their attacks
    - can we gang up on an enemy
    - can I set up my friend's move
    - how do we do something as a team
    - can I lend someone a hand
    - is there an assist action
    - can I make it easier for a teammate
    - can I contribute to somebody else's move
    - how do I make a friend's roll better
    - my friend is about to roll and I want to back her up, what do I roll and what does she get
    - I got an 8 assisting, do they still get the bonus and what happens to me
  actions:
    - I help my friend
    - I give her a hand
    - I back him up
    - I cover my teammate while she climbs
    - I want to assist with his roll
    - I lend a hand to my ally
    - I give him a boost over the wall
    - I distract the guard so my friend can get by
    - I support her argument
    - I join in to make it easier for him

help-timing:
  asks:
    - can I help after the dice are rolled
    - do I have to declare Help before the roll
    - is it too late to help
    - when can I help
    - he already rolled, can I still assist
    - can I wait to see the result before helping
    - does Help come before or after
    - my friend just failed, can I step in now
    - must I announce that I am helping first
    - can I help once I have seen the roll
    - can I help retroactively
    - my friend already rolled and is one short, is it too late to jump in and help
    - do I have to declare my help up front or can I wait and see the dice

help-limits:
  asks:
    - can two people help the same roll
    - how many players can help
    - does Help stack
    - can I help myself
    - can I help an NPC
    - what happens if I fail to help
    - can everyone pile on and assist
    - whose Respect counts when helping
    - can I help someone who is helping
    - does a missed Help make their roll worse
    - do we each add +2
    - can more than one person help
    - does helping use up Respect
    - what if I help and roll badly
    - can three of us help at once
    - is there a limit on helpers
    - we both helped, is that +4
    - can I help my own roll
    - what happens on a miss when helping
    - three of us want to help on the same roll, does each one add another +2
    - I botched my roll to help, does that drag my friend's roll down

waiting-bonus:
  asks:
    - how long does my +1 last
    - does the +1 carry over to the next session
    - can I save my +1 for later
    - which roll gets the bonus from moving
    - does my +1 forward expire
    - can I choose when to use the +1
    - does the +1 apply to a Help roll
    - do I lose the bonus when the scene ends
    - when do I use the +1 I earned
    - I forgot my +1, is it still there
    - I earned a +1 forward but the scene ended, do I still have it
    - can I save my +1 for a roll that matters or must it go on the very next one

different-options:
  asks:
    - can I pick the same option twice
    - can I take +1 twice for +2
    - do my two choices have to be different
    - how long am I safe from the attack
    - how long does a forced Stand Fast last
    - can I double up on one option
    - can I repeat a choice from the list
    - I get to choose two from the list, can I take the same one twice
    - I picked getting out of harm's way, am I safe for the whole fight or just this attack

observing:
  asks:
    - do I have to ask all three questions
    - can I save a question for later
    - how many Tags do I get from observing
    - when do I make the Tag after asking
    - can I ask fewer questions
    - do I get a Tag for each question
    - can I hold my questions
    - do I still get a Tag on a 7-9 when I observe
    - I get three questions but can only think of one, can I hold the rest for later
    - when I observe do I make a Tag per question or only one, and is it after the answers

price-of-agreement:
  asks:
    - do I have to make the promise
    - what if I refuse to promise anything
    - can I Tag them without promising
    - does an NPC's Respect add to persuading them
    - the NPC wants something in return and I don't want to give it
    - do they still agree if I promise nothing
    - do I get a bonus to convince an NPC who Respects me
    - I got a 10 talking the NPC round but don't want to promise anything, do I still get my way
    - the mayor respects me, does that add to my roll to persuade him

persuading-players:
  asks:
    - can another player force me to do something
    - do I have to obey if a player persuades me
    - can I refuse when another PC convinces me
    - can I make another player do what I want
    - who picks the option when persuading a player
    - where does the Chi for agreeing come from
    - can my character be controlled by someone else
    - another player talked me into it, can I say no
    - am I stuck doing it if another player rolls well on me
    - do I keep control of my character
    - must I do what another hero tells me
    - another player rolled a 10 to convince me and I don't want to, am I forced to go along
    - does the Chi they get for agreeing come out of my own pool

against-a-player:
  asks:
    - can I attack another player
    - how does PvP work
    - what happens when two player characters fight
    - can I threaten another PC
    - do I roll to defend against another player
    - are there opposed rolls
    - can I interfere with another player's roll
    - I want to punch my teammate
    - another player is attacking me
    - how do we duel each other
    - who chooses the response when a player is threatened
    - can I stop another player
    - can I hit my friend's character
    - can heroes hurt each other
    - two players come to blows
    - my character wants to punch another player's character, do they roll to defend
    - another PC threatened me and got an 8, who decides how I react

cost-of-violence:
  asks:
    - who picks the cost when I attack on a 7-9
    - does the Tag still land on a partial hit
    - do I automatically get hit back
    - does the enemy counterattack
    - what does a chance to hit back mean
    - do I take damage when I attack
    - who chooses the downside of my attack
    - do I still hurt them on a weak hit
    - I got an 8 on my attack, do I choose the downside or does the MC
    - I gave him an opening to strike back, does that mean I'm automatically hit

meditation-limits:
  asks:
    - can I make up anything I want when I meditate
    - can the MC veto my fact
    - what if my truth contradicts the story
    - are there limits on what I can declare
    - can I meditate that the villain is dead
    - can we object to a fact someone invented
    - the fact makes no sense with what already happened
    - he meditated and declared something that contradicts last session, can we veto it
    - can I make up absolutely anything when I state a fact from meditating

chi:
  asks:
    - what is Chi
    - how do I get Chi
    - how do I earn experience
    - what can I spend Chi on
    - what is Chi for
    - ways to gain more Chi
    - is there XP in this game
    - what gives me points
    - what do I do with my Chi
    - I have no Chi, where does it come from
    - do we get rewards for defeating enemies
    - why would I want Chi
    - how much Chi do I earn
    - how does Chi work
    - how do I use Chi
    - where does experience come from
    - what is the point of collecting Chi
    - when do I gain Chi
    - what is Chi good for
    - how do I get XP
    - what is the fastest way to rack up Chi
    - what are all the sources of Chi
    - what is Chi used for
    - do we get experience at the end of a session
    - why do I have Chi
    - I'm completely out of Chi, what are all the ways to earn more
    - I've piled up a few points of Chi, what can I spend them on

chakras:
  asks:
    - what are Chakras
    - how do Chakras work
    - do I get anything for roleplaying my flaws
    - how many Chakras do I have
    - how do I use my personality traits
    - my temper got us into trouble, do I earn something
    - is there a reward for acting in character
    - what makes a good Chakra
    - how do I get Chi from a Chakra
    - my pride caused a problem for the group
    - what are the two traits on my sheet
    - why play my weakness
    - my character's flaw got us caught
    - what do I do with my Chakras
    - when do I trigger a Chakra
    - do I get rewarded for causing trouble
    - what is the point of personality traits
    - what should my Chakras be
    - how do I pick my Chakras
    - I acted on my flaw and made a mess
    - my character's temper just landed us all in trouble, do I get anything for playing that up
    - my flaw caused trouble for a friend rather than me, does it still earn Chi

tag-upgrade:
  asks:
    - can I reroll
    - how do I improve a bad roll
    - can I spend Chi to change the result
    - how do I turn a miss into a success
    - how do I use a Tag to my advantage
    - can I bump a 7-9 up to a 10+
    - what good is a Tag on an enemy
    - how do I upgrade a roll
    - I failed, is there anything I can do
    - do I need a Tag to spend Chi
    - can I pay to succeed
    - how do I exploit an Environment Tag
    - can I spend Chi after seeing the dice
    - the enemy is off balance, do I get a bonus
    - how do I rescue a failed roll
    - can I try again
    - is there a way to save a bad roll
    - can I make a 9 into a 10
    - I missed by one, can I fix it
    - can I change my roll
    - how do I spend Chi on a roll
    - how do I take advantage of a Tag
    - can I get a better result
    - how do I use Chi to succeed
    - can I fix a roll after the fact
    - is there any way to turn a failure around
    - can I nudge my result up
    - what do I get for using a Tag
    - can I spend something to succeed
    - he is Tagged, how does that help me
    - can Chi buy a better outcome
    - can I use Chi to pass a roll
    - how does spending Chi work
    - I rolled a 6 and the enemy is tagged as dazed, can I pay to bump it up
    - I have Chi but there's no Tag around to exploit, can I still improve my result

improvement:
  asks:
    - how do I level up
    - how does my character advance
    - how much does an Improvement cost
    - how do I get new moves
    - how do I raise a stat
    - how do I get stronger
    - what can I buy with 5 Chi
    - are there levels
    - how do I improve my character
    - how do I learn new powers
    - I have five Chi, what now
    - how does character progression work
    - how much XP do I need
    - can I train to get better
    - how does my hero become more powerful
    - how do I spend experience
    - what do I need to buy a move
    - how do I upgrade my character
    - can I increase my stats
    - how do I unlock abilities
    - how much Chi to level up
    - how do Improvements work
    - what happens when I reach 5 Chi
    - I have saved enough Chi, what can I get
    - how do I get better at things
    - can I learn something new
    - how do characters grow
    - what does it take to get a new ability
    - how do I get another move
    - when do I get better
    - I've saved up five Chi, what can I buy for my character
    - we're a few sessions in and I want a new move or a better stat, what does it cost

mc-chi:
  asks:
    - what does the MC do with Chi
    - where does my spent Chi go
    - what is the MC's pool
    - what are Plots
    - how do villains advance their plans
    - how does the GM get Chi
    - is there a downside to spending Chi
    - why does the MC have Chi
    - what can the GM spend points on
    - does upgrading help the villain
    - how do I run the antagonist's scheme
    - how do villains get stronger
    - what happens to the Chi we pay
    - what does the GM do with the Chi we give
    - how do Plots work
    - how do I use my Chi as the MC
    - the Chi I hand to the MC, does it vanish or come back to bite us
    - I'm the MC sitting on a pile of the players' Chi, what do I do with it

two-upgrades:
  asks:
    - can I use Chi and Respect on the same roll
    - can I upgrade a roll twice
    - can I go from a miss to a 10+
    - can I climb two tiers
    - do the two upgrades combine
    - can I spend both Respect and Chi at once
    - I missed, can I spend Chi and also burn the NPC's Respect to go all the way to 10+
    - I already bumped this roll with Respect, can I bump it again with Chi

chi-after-upgrade:
  asks:
    - do I still get Chi if I upgrade a miss
    - does an upgraded miss earn Chi
    - I paid to fix my failure, do I keep the Chi for missing
    - is upgrading a miss free
    - do I get the point back when I bump a failed roll
    - does it still count as a miss for XP once I raise it
    - I rolled a 5 and paid to make it a 7-9, do I still collect the Chi for missing
    - isn't upgrading a miss free, since I pay one and get one back

upgrade-limits:
  asks:
    - can I spend two Chi on one roll
    - can I spend Chi on someone else's roll
    - how much Chi can I spend at once
    - can I upgrade a 10+
    - do two Tags give two upgrades
    - does Chi add to the number
    - who gets the Chi when I upgrade against a player
    - can I pay for my friend's upgrade
    - how many times can I upgrade with Chi
    - can I give my Chi to another player
    - the enemy has two Tags, can I pay two Chi and jump from a miss to 10+
    - my friend missed and is broke, can I spend my Chi on her roll

usable-tags:
  asks:
    - which Tags can I use to upgrade
    - can I use my own Tags
    - is a Tag used up when I use it
    - can I use the same Tag again
    - do I pick the Tag before or after rolling
    - can I use a Tag that I just created
    - what if my move has no target
    - does the Tag have to be relevant
    - can I use a Tag when helping
    - does the Tag disappear after an upgrade
    - can I exploit a Tag that's on myself to improve my own roll
    - once I've used a Tag for an upgrade is it used up, or can the next person use it too

when-chi-arrives:
  asks:
    - can I spend the Chi from this miss on this roll
    - when do I get the Chi for a miss
    - do I get Chi for a failed Help
    - can I use the Chi right away
    - does the Chi come before or after upgrading
    - I have no Chi, can the miss pay for itself
    - does missing on a broken Oath give Chi
    - I'm at zero and just missed, can I use the Chi from this miss to fix this very roll
    - I missed on a Help roll, does that one pay Chi too

keeping-chi:
  asks:
    - how much Chi do I start with
    - does Chi carry over between sessions
    - is there a maximum amount of Chi
    - do I lose unspent Chi
    - can Chi go negative
    - does the MC start with Chi
    - can I save up Chi for next time
    - does Chi reset
    - how much Chi can I hold
    - will my Chi still be there next week
    - do I keep my Chi
    - what happens to leftover Chi when the session ends
    - how much Chi does a new character have
    - we're wrapping up and I have 3 Chi left, does it carry over to next week
    - how much Chi does everyone begin with, and is there a cap on hoarding it

chakra-claims:
  asks:
    - how often can I get Chi from a Chakra
    - who decides if my Chakra counts
    - can I claim the same Chakra twice
    - who gets the Chi when my Chakra hurts a friend
    - does the MC have to approve my Chakra
    - can both Chakras pay for one incident
    - can I farm Chi with my flaw
    - both my Chakras fed into the same mess, do I get paid twice
    - her Chakra got me in trouble, which of us gets the Chi and does the MC have to agree

when-to-improve:
  asks:
    - when can I level up
    - can I buy an Improvement in the middle of a session
    - do I have to wait until the end of the session to advance
    - can I improve during a fight
    - does the MC get the Chi I spend on Improvements
    - do I need downtime to take an Improvement
    - can I take an advance right now
    - can I level up in the middle of a fight
    - can I spend 5 Chi at any time
    - I hit 5 Chi in the middle of a fight, can I take the advance now or wait until the session ends
    - does the Chi I spend on an Improvement feed the MC's pool too

plot-prices:
  asks:
    - how much Chi does a Plot cost
    - how much should the MC pay to advance a Plot
    - can players see what the MC spends Chi on
    - are the villain's Plots secret
    - what is the price of a Plot step
    - can we see the MC's pool
    - who sets the cost of a scheme
    - as MC how much Chi should one step of the villain's scheme cost
    - do the players get to know what I spent my pool on

tags:
  asks:
    - what is a Tag
    - how do Tags work
    - how do I get a Tag
    - are there hit points
    - what do Tags do
    - who hands out Tags
    - can a Tag be something good
    - how do conditions work
    - what are the words on my character
    - examples of Tags
    - how is damage tracked
    - I just got Tagged, what does that mean
    - does my character have health
    - what does it mean to be Tagged
    - how do I give someone a Tag
    - what should I write as a Tag
    - how does harm work without hit points
    - what effect do Tags have on me
    - why do Tags matter
    - what counts as a Tag
    - I don't see hit points anywhere, how is getting hurt recorded
    - can I give an ally a good Tag like inspired, or are they always bad

environment-tags:
  asks:
    - what is an Environment Tag
    - how do I use the terrain
    - can a place have Tags
    - does the weather matter
    - how do I use my surroundings
    - the building is burning, does that do anything
    - does darkness or fog affect us
    - can a Tag on the scene be good
    - how do I describe hazards in a location
    - the floor is icy, is that a Tag
    - does the battlefield give an advantage
    - the room is full of smoke, does it matter
    - can I use the fog to my advantage
    - how do I add a Tag to the scene
    - how does the environment affect play
    - the place is on fire
    - can I use the crumbling bridge against him
    - how do I make use of the scenery
    - do obstacles and cover matter
    - can I turn the landscape against them
    - what about wind, water, fire or rubble in the area
    - we set the barn on fire, does the place itself get a Tag
    - does a Tag on the scenery have to be bad or can it be neutral

severity:
  asks:
    - how much damage can I take
    - how do wounds work
    - what happens when I get hurt
    - what do Mild, Moderate and Severe mean
    - how many hits can I take
    - when am I out of the fight
    - what happens with a Severe Tag
    - how many Tags can I have
    - how badly am I injured
    - do I get knocked out
    - how much health do I have
    - what happens on my third Tag
    - I got stabbed, how serious is it
    - do injuries get worse
    - how much punishment can I take before I go down
    - I took a second wound
    - how does damage work
    - how bad is a Moderate Tag
    - what happens if I keep getting hit
    - can I still act with a Severe Tag
    - what are the levels of injury
    - what happens when I get hit
    - how do I get taken out
    - am I still standing
    - how many wounds can I have
    - what happens when an enemy hurts me
    - is a Severe Tag game over
    - I already have a Mild one and got hit again, how bad is the next
    - I've just taken a Severe Tag, can I keep fighting

death:
  asks:
    - can my character die
    - how do I die
    - can the MC kill my character
    - is death permanent
    - what happens when I die
    - can I be killed
    - how lethal is this game
    - can I choose to die
    - will I lose my hero
    - can I sacrifice myself
    - does a Severe Tag kill me
    - can a player be killed without agreeing
    - is there a death save
    - what if the whole party dies
    - can I die
    - can we get killed in a fight
    - what stops the GM from killing us
    - do characters ever die
    - who decides if I die
    - what if I want my character to die
    - could my hero end up dead
    - can an enemy kill me
    - am I dead if I go down
    - I'm badly beaten up, can the MC kill me off without my say
    - I want my character to go out in a heroic sacrifice, is that my call

fortune:
  asks:
    - what is Fortune
    - how do I avoid taking a Tag
    - what can I spend Fortune on
    - how do I avoid damage
    - can I cancel a wound
    - is there armour
    - how do I use my luck
    - I am about to get hurt, can I stop it
    - can I refuse a Tag
    - what are Fortune points for
    - how do I come out unharmed
    - can I ignore a hit
    - does the attack still happen if I spend Fortune
    - how does Fortune work
    - I do not want this Tag
    - can I shrug off a hit
    - how do I stop a Tag from sticking
    - can I negate the harm
    - how do I spend Fortune
    - is there a way to not get hurt
    - what does Fortune do
    - is Fortune like hit points
    - how do I stop getting hurt
    - can I get out of a Tag
    - when should I spend Fortune
    - can I get lucky and escape harm
    - can I dodge a Tag
    - I'm about to take a nasty Tag, is there something I can spend to shrug it off
    - if I spend Fortune did the attack never happen, or do I describe my lucky escape

fortune-refill:
  asks:
    - how do I get Fortune back
    - when does Fortune refill
    - I ran out of Fortune
    - does Fortune reset each session
    - what happens at the start of a session
    - can I regain Fortune by resting
    - I spent all my luck
    - does unspent Fortune carry over
    - how often does Fortune recharge
    - I have no Fortune left
    - I am out of Fortune, when do I get more
    - how do I earn more Fortune
    - how do I recover Fortune
    - what resets between sessions
    - I've burned through all my Fortune, when does it come back
    - we're starting a new session, does leftover Fortune add on top or just reset

tag-slots:
  asks:
    - what happens when all my Tag slots are full
    - what if I get a fourth Tag
    - which slot does a new Tag go in
    - how many Tags does it take to defeat an enemy
    - do NPCs have hit points
    - when is an NPC beaten
    - do Tags move down when one is cleared
    - do social Tags take a slot
    - can I get the same Tag twice
    - how much health does a monster have
    - how do we know the villain is down
    - how tough are enemies
    - I already have three Tags and take another
    - how many hits to bring down a boss
    - when is a bad guy defeated
    - how do enemies take damage
    - when does an enemy die
    - what comes after Severe
    - what happens when I run out of boxes for Tags
    - how do I tell when the monster has had enough
    - there is no room for another Tag
    - how do we win against an NPC
    - when is the fight over
    - all three of my boxes are full and I'm taking another Tag, where does it go
    - how many Tags do we need to pile on an NPC before he goes down

clearing-tags:
  asks:
    - how do I heal
    - how do I get rid of a Tag
    - how long does a Tag last
    - do Tags give a penalty to rolls
    - when do wounds go away
    - does resting remove Tags
    - can I heal another player
    - do injuries subtract from my dice
    - do Tags clear at the end of the session
    - how do I recover after a fight
    - can a doctor patch me up
    - I bandage my wounds
    - am I at a minus while hurt
    - are Tags permanent
    - how do I recover from injuries
    - my arm is broken, when does it get better
    - can I sleep it off
    - how do I remove a condition
    - does being wounded make rolls harder
    - is there healing
    - how do I get back to full health
    - when can I erase a Tag
    - do Tags lower my roll
    - how do I get a Tag off me
    - does a Tag make me roll worse
    - how long until I am healed
    - how do Tags go away
    - do I heal between sessions
    - can I use medicine or a potion
    - I've had this twisted ankle for two sessions, how do I get it off my sheet
    - do my Tags give me a minus on my rolls

places-remember:
  asks:
    - how long does an Environment Tag last
    - do Environment Tags stay when we leave
    - is the Tag still there when we come back
    - what happens to a place's Tags when the scene changes
    - do location Tags follow us
    - we return to the same place, is it as we left it
    - do scene Tags go away
    - does the smoke stay after we leave
    - is the barn still burning when we return
    - we're back at the village we left flooded, is that Tag still there
    - do the Tags on a location get wiped when the scene changes

fortune-timing:
  asks:
    - can I spend Fortune on a Tag I already have
    - when can I use Fortune
    - does a Severe Tag cost more Fortune
    - can Fortune remove an Environment Tag
    - can I use Fortune later
    - can Fortune heal an old wound
    - do I get my Chi back if they spend Fortune
    - is it too late to spend Fortune
    - can I use Fortune after the fight
    - do I have to spend Fortune right away
    - can Fortune undo a Tag from earlier
    - I got hurt two scenes ago, can I spend Fortune now to erase that old Tag
    - does dodging a Severe Tag cost more Fortune than a Mild one

sessions-by-hand:
  asks:
    - how do I start a new session
    - why did my Fortune not refill
    - who starts the session
    - does reloading the page refill Fortune
    - I raised my maximum Fortune, do I get it now
    - how do I end the session
    - what counts as a session
    - we came back a week later and nothing reset
    - I opened the page for tonight's game and my Fortune is still spent, why didn't it refill
    - I raised my maximum Fortune, do I get the extra point right away

oaths:
  asks:
    - what is an Oath
    - how do Oaths work
    - how do I make an Oath
    - how do I swear a promise
    - where do Oaths come from
    - can I make a promise to an NPC
    - why should I make promises
    - how many Oaths can I have
    - I give her my word
    - I swear to protect him
    - can I take a new vow during play
    - I promise to come back
    - why do Oaths matter
    - what are Oaths for
    - how do promises work
    - what counts as an Oath
    - I want to make a vow
    - I told the old woman I'd bring her son home, do I write that down somewhere
    - can I swear to something in the middle of a conversation, and where do new Oaths come from

fulfil-oath:
  asks:
    - what do I get for keeping an Oath
    - I kept my promise
    - what happens when I complete a vow
    - what is the reward for keeping my word
    - I did what I swore to do
    - how do I finish an Oath
    - do I earn Chi for a promise kept
    - how do I earn someone's Respect
    - I paid my debt as promised
    - I delivered on my pledge
    - what is in it for me if I do as I promised
    - I promised to find him and I did
    - I have fulfilled my Oath, what now
    - what happens when I keep a promise
    - I made good on my word
    - do I get something for sticking to my word
    - I stayed true to my Oath
    - what does keeping a promise earn me
    - when does an Oath count as done
    - I finally did what I promised her, what do I get for it
    - I kept my word to the smith, is that Chi or Respect or both

break-oath:
  asks:
    - what happens if I break a promise
    - how do I break an Oath
    - what do I roll when I go back on my word
    - I didn't keep my promise
    - what is the penalty for breaking a vow
    - I betray the person I swore to help
    - can I back out of an Oath
    - I am not going to do what I promised
    - what if I fail to keep my word
    - I abandon my vow
    - consequences of betrayal
    - I swore to do it but changed my mind
    - what if I never do what I promised
    - I swore to stay but I am leaving anyway
    - do I have to keep my promise
    - what happens if I ignore an Oath
    - I broke my word
    - I cannot keep my promise
    - what if I bail on someone I promised
    - I let down the person I swore to
    - what do I lose for breaking my word
    - is there a punishment for lying under Oath
    - I swore to protect him and then left him behind, what happens to me now
    - I got an 8 going back on my word, what fallout do I choose from

respect:
  asks:
    - what is Respect
    - how does Respect work
    - what does Respect do
    - how do I gain Respect
    - what is the benefit when someone Respects me
    - are there levels of Respect
    - how do relationships work
    - why do I want another player's Respect
    - how do I get people to trust me
    - can I have more Respect with someone
    - does reputation matter
    - what is Respect good for
    - how do I get someone to Respect me
    - why does Respect matter
    - what does it mean that someone Respects me
    - how can I lose Respect
    - my sheet says another character respects me, what good does that do
    - can I have several levels of Respect with one person or is it just yes or no

respect-upgrade:
  asks:
    - how do I use an NPC's Respect
    - can I spend Respect to improve a roll
    - an NPC Respects me, what can I do with it
    - can I call in a favour
    - can I cash in Respect for a better result
    - how do I upgrade without Chi
    - can I burn Respect to turn a miss around
    - the captain owes me and Respects me, does it help my roll
    - can I trade an NPC's Respect for something
    - what does an NPC's Respect get me
    - how do I use Respect on a roll
    - I rolled a 6 against the captain who respects me, can I cash that in for a better result
    - I have no Chi, is there another way to bump a roll against an NPC who thinks well of me

respect-is-one-way:
  asks:
    - is Respect mutual
    - if I Respect him does he Respect me
    - can I earn Respect twice from the same person
    - does Respect go both ways
    - what if I keep an Oath to someone who already Respects me
    - does Respect stack
    - do they have to Respect me back
    - if I respect her does she automatically respect me back
    - he already respects me and I kept a second Oath to him, do I get anything more

spending-respect:
  asks:
    - can I spend another player's Respect
    - is Respect gone after I spend it
    - how do I get Respect back
    - when do I decide to spend Respect
    - which moves can I spend Respect on
    - can I use Respect after the dice
    - can I use the same Respect again
    - do I lose their Respect for good if I use it
    - I spent the general's Respect on a roll, is it gone for good or can I win it back
    - can I spend another player's Respect the way I would an NPC's

breaking-an-oath:
  asks:
    - do I lose Respect even on a 10+ when I break an Oath
    - can I spend their Respect on the roll to break an Oath
    - who picks the cost of a broken Oath
    - when exactly is the Respect lost
    - can I keep their Respect if I roll well
    - do they always stop Respecting me if I break my word
    - I got a 10 breaking my Oath, do I keep their Respect or lose it anyway
    - who picks the cost when I break an Oath, me or the MC

other-oaths:
  asks:
    - what if an Oath becomes impossible
    - can I swear an Oath to myself
    - is every promise an Oath
    - can I be released from an Oath
    - can I swear to a whole group or village
    - can an NPC make an Oath to me
    - the person I swore to has died
    - what if an NPC breaks a promise
    - how do I drop a vow that no longer makes sense
    - what if two Oaths conflict
    - can I cancel a promise without penalty
    - can I get out of a promise that is pointless now
    - the one I made the vow to is dead
    - how do I remove an old Oath
    - the person I swore to has died so I can't ever do it, does that count as broken
    - can I swear an Oath to myself, or to a whole village

playbooks:
  asks:
    - how do I make a character
    - what classes are there
    - what can I play
    - what is a playbook
    - which playbook should I pick
    - can I be a firebender
    - how do I create my hero
    - list of character types
    - can I play someone without powers
    - how do I start a new character
    - I want to control water
    - what kinds of shaper are there
    - where do I begin with character creation
    - what sorts of hero are there
    - how do I build a character
    - which characters can I choose from
    - what is the best class for a beginner
    - can I be an airbender, earthbender or waterbender
    - what are the steps of character creation
    - I am new, how do I make my first character
    - who can I be
    - how do I pick a class
    - how do I get started making a hero
    - we're about to start and I have no character yet, where do I begin
    - can I play someone who doesn't shape an element, like a warrior or a noble

look:
  asks:
    - how do I name my character
    - what does my character look like
    - how do I choose my appearance
    - what is Look
    - do I pick from each Look list
    - what clothes do I wear
    - how do I describe my hero
    - can I invent my own name
    - what should I call my character
    - how do I decide what my character looks like, clothes and eyes and so on
    - do I take one from each appearance list, and do I make up my own name

gear:
  asks:
    - what equipment do I start with
    - do I have a weapon
    - how does inventory work
    - is there money
    - can I buy things
    - what items can I carry
    - do weapons give a bonus
    - what stuff do I own
    - how do I choose my gear
    - what is in my pack
    - do I get a bow or a sword
    - what weapons can I have
    - do I get armour or tools
    - what do I carry
    - do I start with a sword
    - does my weapon matter
    - how much can I carry
    - how do I get better equipment
    - what weapons and belongings does my character start out with
    - I want a sword and some money, do I buy them or does the playbook give them

stat-array:
  asks:
    - how do I assign my stats
    - what are my starting stats
    - how much Fortune do I start with
    - do I roll for stats
    - how do I pick my numbers
    - what is my maximum Fortune
    - can I distribute points as I like
    - which set of stats do I take
    - how many Fortune points do I have
    - how much Fortune do I get
    - how many times can I use Fortune
    - where do I put my best stat
    - I'm building my character, do I roll for stats, buy them or pick a set
    - how much Fortune do I begin with and where does that maximum come from

playbook-moves:
  asks:
    - how many moves do I start with
    - what special powers do I get
    - what are playbook moves
    - how does bending work
    - how do I use my element
    - what can my class do
    - how do I pick my special moves
    - how do I cast spells
    - do I get the basic moves as well
    - how does shaping work
    - where are my special abilities
    - what powers does my character have
    - what abilities does my hero get
    - can I throw fire or move water
    - what makes my class different
    - do I have magic
    - how many of my class's special moves do I tick at the start
    - besides the moves everybody has, do I get any of my own

sub-playbooks:
  asks:
    - what is a sub-playbook
    - can I multiclass
    - can I take moves from another playbook
    - how do I become a bloodshaper
    - can I learn lightning or metal shaping
    - can I start as a Doctor
    - can I have two playbooks
    - how do I specialise
    - can a sub-playbook be my main one
    - how do I get advanced shaping
    - can I bend lava, sand or plants
    - metalbending, bloodbending and lightningbending
    - can I take a second class
    - can I be a healer or an artist
    - can I learn another element
    - I'm an earthshaper and want to learn metal, how do I get into that
    - can I start as just a doctor or a bloodshaper with no main playbook

introductions:
  asks:
    - how do we introduce our characters
    - what do we do in the first session
    - what happens after making characters
    - how do we start the game
    - what are the three rounds
    - what do I say about my hero to the group
    - how do we begin a campaign
    - what do I tell the others about myself
    - how does session zero go
    - how do we present our heroes to each other
    - we made characters, what next
    - we've all finished our sheets, what do we do before the first scene
    - it's my turn to introduce my character, what should I tell the table

backstory:
  asks:
    - how do our characters know each other
    - what is Backstory
    - where do my first Oaths come from
    - do I start with any Respect
    - how do I fill in my history with the others
    - what are the questions at the end of my playbook
    - do we start with promises
    - how do I link my past to the party
    - did we meet before the story
    - how are the characters connected
    - what ties the group together
    - what is my relationship with the others at the start
    - how do we work out how our characters already know each other
    - do I begin the game with any Oaths or Respect from our shared history

how-many-playbooks:
  asks:
    - can two players pick the same playbook
    - how many playbooks are there
    - can we both be Warriors
    - why are the playbooks empty
    - are there eight or eleven playbooks
    - who decides if I qualify for a sub-playbook
    - someone already took the class I want
    - do I need the book to fill in my playbook
    - can we have duplicates of a class
    - two of us want to be the same thing
    - can there be two Monks in the party
    - my friend and I both want the same playbook, can we double up
    - one place says eight playbooks and another eleven, which is right

story-clocks:
  asks:
    - what is a clock
    - what happens when the clock is full
    - why did the clock move
    - what makes a clock tick
    - can we stop the clock
    - how many steps are left before time runs out
    - what does the countdown mean
    - does a miss advance the clock

no-game-master:
  asks:
    - can I play alone
    - can we play without an MC
    - nobody wants to be the game master
    - how does solo play work
    - what does Legendry do when it runs the game
    - who says what happens when there is no MC
    - is playing with no MC in the real rules
    - who answers my miss when I play by myself
    - can everyone have a hero with no GM
