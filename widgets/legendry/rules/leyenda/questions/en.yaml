# What players ask of each entry, and the actions that call for it.
# Model-written. After a change, run `legendry index`.

scenario:
  asks:
    - what is a Scenario
    - what do I need to prepare
    - how do I prep a game
    - what does the Director do before the session
    - can I write my own adventure
    - what goes into a Scenario
    - where does the setting come from
    - is there a ready-made adventure
    - how do I create the world
    - how much preparation does it take
    - how do I choose a story to run
    - how do I set up a new game
    - what do I get ready before we play
    - what do I bring to game night as Director
    - how do I design an adventure
    - how do I come up with a Scenario
    - do I have to prepare anything
    - what should I have planned
    - I'm running this on Saturday, what do I need to have prepared beforehand
    - can I write my own setting, and what does it have to include

special-rules:
  asks:
    - what are Special Rules
    - can a Scenario change the rules
    - can I add my own rules
    - does this adventure have extra rules
    - do a Scenario's rules apply to other games
    - can we use homebrew
    - are there setting-specific rules
    - this Scenario comes with an extra rule of its own, does it apply
    - can I add a custom mechanic just for this one legend

introduction:
  asks:
    - how do we start the game
    - what happens first
    - what do we do in the first session
    - how does a legend begin
    - what does the Director tell us at the start
    - we just sat down, what now
    - how do I present the setting
    - what comes before the first Act
    - how do we get started
    - how do we kick off a new legend
    - what is the first thing we do
    - how does the game open
    - we've all sat down, what's the very first thing we do to get the game going
    - what do I explain to the table before they make their characters

principles:
  asks:
    - what are Principles
    - what does the community believe
    - what are the village's values for
    - what happens if we go against the community's customs
    - do I have to follow the Principles
    - why do Principles matter
    - what is the community
    - what do our people hold sacred
    - can I break a taboo
    - what are the community's rules
    - what do the Principles do
    - who defines our values
    - what if we go against what the village stands for
    - what are these community values in the Scenario there for
    - does my character have to live by what the village believes is right

premise:
  asks:
    - what is the Premise
    - what is the story about
    - what is the big question
    - what is the point of the game
    - how do I write a good Premise
    - what are we trying to find out
    - what is the theme of the legend
    - what question are we answering
    - what is the question the legend asks
    - what is the Premise for
    - who chooses the Premise
    - what is our overall goal
    - the Scenario opens with one big question, what are we meant to do with it
    - is there a central thing the whole story is trying to settle

act:
  asks:
    - what is an Act
    - how is the game structured
    - what happens during an Act
    - does everyone get a Scene
    - how is a session divided
    - what do players do in an Act
    - what are the phases of play
    - does every character have to appear
    - how do Acts work
    - what is the overall flow of a game
    - how do Acts and Scenes fit together
    - what is the order of play from start to finish
    - how is play structured, and how many Scenes make up an Act
    - one player hasn't been in a Scene yet, does everyone need the spotlight each Act

interlude:
  asks:
    - what is an Interlude
    - what happens between Acts
    - what do we do after an Act ends
    - is there downtime
    - when does the Chorus speak
    - what do we do in the break
    - the Act is over, what now
    - how do I run an Interlude
    - when does the Chorus comment on the story
    - what happens after every Act
    - what goes on between two Acts
    - what comes after an Act
    - what can I do during the Interlude
    - the first Act just wrapped, what do we do in the break before the next
    - when does the Chorus get to comment on what the heroes did

rewriting:
  asks:
    - can I change my character
    - how do I level up
    - can I change my Drive
    - how does my character grow
    - can I get a new Legendary Trait
    - my goal no longer fits
    - I achieved my Drive, what now
    - can I rewrite my Origin
    - when can I change my motivation
    - how do characters advance
    - can I swap my Trait
    - how do I improve my hero
    - I want a different goal
    - how do I get stronger
    - are there levels
    - can I give my hero a new purpose
    - my character does not care about that any more
    - can my character change over time
    - is there character advancement
    - I do not like my Trait
    - my hero has had a change of heart
    - can I pick a new motivation
    - can my Drive change in the middle of the game
    - what if my character changes their mind about what they want
    - can I edit my sheet
    - my character got what she wanted and her goal is stale, when can I give her a new one
    - I've gone off my Legendary Trait, can I swap it myself or must the Director agree

verdict:
  asks:
    - who decides when the game ends
    - how do we know the Premise is answered
    - when is the legend over
    - do we play another Act
    - who says if the question has an answer
    - what if the Premise is not answered yet
    - when do we stop playing
    - how does the Chorus judge the story
    - when do we go to the Epilogue
    - when does the game end
    - how do we know the story is finished
    - who says the story is done
    - who answers the Premise
    - how do we decide whether to continue
    - when is the game over
    - when is the Premise resolved
    - how does the Chorus decide
    - who has the last word on the ending
    - when do we stop adding Acts
    - is this the last Act
    - we're three Acts in, who decides whether the story is over or we keep going
    - the Chorus says the big question is still open, what comes next

epilogue:
  asks:
    - how does the game end
    - what happens at the end
    - what is the Epilogue
    - how do we wrap up the story
    - do I get a final scene
    - what happens to my character afterwards
    - how do you win
    - the Premise is answered, what now
    - who narrates the ending
    - how do we close the legend
    - how does it all end
    - how does the story finish
    - what do we do in the last scene
    - is there a winner
    - what do we do once the question is settled
    - what comes after the last Act
    - the Premise has been answered, how do we wrap the whole game up
    - at the end do I get to tell what became of my character

patterns:
  asks:
    - what are the Legend Patterns
    - what kind of story did we tell
    - is our legend a tragedy or a comedy
    - what genres can the legend be
    - what does Irony or Epic mean
    - list of Patterns
    - how do we classify the finished story
    - what is a Pattern
    - what are the Patterns for
    - who picks the Pattern
    - at the end we have to say what genre of tale it was, what are the options
    - everything ended horribly, does that make it a tragedy or an irony

archetypes:
  asks:
    - what are the Archetypes
    - how will my character be remembered
    - list of Archetypes
    - what title does my hero get at the end
    - do I pick my own Archetype
    - what kind of figure was my character
    - what is my legacy
    - what are the Archetypes for
    - what is an Archetype
    - who assigns the Archetypes
    - how do Archetypes work
    - how will my hero be remembered, is there a list of figures to pick from
    - do I choose my Archetype at the start or is it given to me at the end

ending-an-act:
  asks:
    - when does an Act end
    - how many Scenes are in an Act
    - who decides that the Act is over
    - how long should an Act be
    - can I end the Act if someone has not acted
    - does a player need to roll to count as having acted
    - one player has had no spotlight
    - when should I call the Interlude
    - how long is an Act
    - how do I know the Act is finished
    - we've played several Scenes, who calls the end of the Act
    - one PC took part but never rolled, does that count as acting so we can end the Act

either-answer:
  asks:
    - how many Acts are there
    - how long does a game last
    - what if the answer to the Premise is no
    - is there a limit on Acts
    - does the answer have to be yes
    - how many sessions does it take
    - can we finish in one evening
    - can the answer be ambiguous
    - does it end even if we lost
    - how long is a whole game
    - how many hours does it take to play
    - is it a one-shot or a campaign
    - the answer to the Premise turned out to be no, does that still end the game
    - is there a maximum number of Acts or can we go on forever

what-is-rewritten:
  asks:
    - can I change my Bond
    - can I change both Origin and Drive at once
    - can I increase my dice
    - is Motivation the same as Drive
    - can I swap my Ability dice around
    - what can I change in an Interlude
    - can my d6 become a d8
    - what happens to my old Drive
    - can I raise an Ability
    - do my dice ever get bigger
    - can I upgrade a die
    - do Abilities improve
    - can I change both my Origin and my Drive in the same Interlude
    - can I change my Bond or swap my dice around between Acts

naming-the-legend:
  asks:
    - can two characters have the same Archetype
    - can we invent an Archetype
    - what if no Archetype fits
    - can a legend have two Patterns
    - can I have more than one Archetype
    - is the Archetype list complete
    - two characters fit the same Archetype, can they share it
    - nothing on the list suits my hero, can the Chorus make one up

special-rules-are-notes:
  asks:
    - does the app enforce Special Rules
    - are Special Rules automatic
    - how do I write Special Rules
    - who applies the Scenario's rules
    - why did the Special Rule not change my roll
    - where do I see the Special Rules
    - does the app enforce the Scenario's Special Rules or do we apply them by hand
    - I typed in a special rule and the dice ignored it, why

character-creation:
  asks:
    - how do I make a character
    - how do I create my hero
    - what is a Background
    - what classes are there
    - what do I choose when building a character
    - what goes on my character sheet
    - what can I play
    - what are the steps to build a PC
    - I am new and need a character
    - how many things do I pick from each list
    - which Background should I take
    - how do I put together a hero
    - what does my character need
    - how does character creation work
    - how do I fill in my sheet
    - where do I start with my character
    - I've never played, what are the steps to put my character together
    - I've chosen a Background, what do I pick from its lists

origin:
  asks:
    - what is an Origin
    - where does my character come from
    - what is my backstory
    - how do I choose my Origin
    - what is my Origin for
    - where was I born and raised
    - what do I write about my past
    - the sheet asks for an Origin, what goes there
    - where do I put where my character grew up and what shaped her

legendary-trait:
  asks:
    - what is a Legendary Trait
    - what does my Trait do
    - what makes my character special
    - do I have a special power
    - how do I use my Trait
    - what is a good Legendary Trait
    - what is my hero famous for
    - examples of Traits
    - what is my unique gift for
    - when does my Trait come into play
    - what do I get from my Legendary Trait
    - how does my Trait work
    - my character is famed for enormous strength, what does that get me in play
    - what should I write as the special thing people tell tales about

drive:
  asks:
    - what is a Drive
    - what does my character want
    - what is my goal for
    - how do I choose a motivation
    - why does my Drive matter
    - what should I be chasing
    - how do I use my Drive
    - what is my personal quest
    - my character wants to avenge her sister, where does that personal goal go
    - do I have to chase what my hero wants in every Act

bond:
  asks:
    - what is a Bond
    - how do our characters know each other
    - who do I have a Bond with
    - how do relationships work
    - how do I pick my Bond
    - does my Bond have to be with another player
    - what links me to the other heroes
    - can we be siblings or rivals
    - I need a tie to someone else in the party, how do I choose who
    - can my Bond be with an NPC or must it be another player's character

abilities:
  asks:
    - what are the four Abilities
    - what stats do I have
    - which Ability do I use
    - what do the Abilities mean
    - are there skills
    - is a bigger die better
    - what is the difference between the Abilities
    - which stat should I roll for this
    - list of attributes
    - what are the dice on my sheet
    - what are the stats
    - what do Consensus, Practice, Ritual and Violence cover
    - how do Abilities work
    - how many Abilities are there
    - what can my character be good at
    - how do I pick which Ability to roll
    - which Ability fits what I am doing
    - what can I roll with
    - which skill applies here
    - what are the four stats and what does each of them cover
    - there's a die next to each word on my sheet, is bigger better

consensus:
  asks:
    - what is Consensus for
    - which Ability is for talking
    - what do I roll to persuade
    - which die do I use for social things
    - when do I use Consensus
    - what stat is charisma
    - what do I roll to lie
    - which Ability do I use to convince someone
    - what covers dealing with people
    - which skill is for negotiating
    - I want to bargain with the rival chief, which Ability do I use
    - which die is the social one, for talking to people
  actions:
    - I try to convince the guard
    - I talk to the elder
    - I negotiate with the merchant
    - I give a speech to the crowd
    - I lie to the captain
    - I plead for mercy
    - I flirt with the prince
    - I try to calm the mob
    - I ask around town for rumours
    - I bribe the gatekeeper
    - I rally the villagers
    - I haggle over the price
    - I comfort the grieving widow
    - I argue our case before the council
    - I want to make peace between the families
    - I bluff my way in
    - I ask the chief to let us pass
    - I order the soldiers to stand down
    - I talk her into joining us
    - I try to win his trust
    - I question the witness
    - I want to get the council on my side
    - I charm the innkeeper
    - I ask the stranger for directions
    - I apologise to my father
    - I sing to win over the audience
    - I make a deal with the smugglers
    - I call a meeting of the village
    - I cheer up my friend
    - I beg the queen to spare him
    - I pretend to be a messenger
    - I teach the children
    - I explain that we mean no harm
    - I rouse the fishermen against the baron
    - I stir up the crowd
    - I try to get her to change her mind
    - I ask to borrow his horse
    - I suggest an alliance
    - I preach to the people
    - I tell a story to lift their spirits
    - I trade with the nomads
    - I gossip at the well
    - I talk my way past the guard
    - I try to defuse the quarrel
    - I lead the people out of the valley
    - I make friends with the giant

practice:
  asks:
    - what is Practice for
    - which Ability do I use when nothing else fits
    - what do I roll to climb or sneak
    - which die is for physical tasks
    - when do I use Practice
    - what do I roll to search or notice things
    - which Ability covers crafting
    - what do I roll to steal
    - what skill is for picking a lock
    - which Ability is for running and jumping
    - what do I roll for ordinary work
    - which Ability is for first aid or survival
    - swimming the river isn't fighting or magic or talking, so which die is it
    - what I'm doing fits none of the Abilities, which is the catch-all
  actions:
    - I climb the wall
    - I sneak past the guards
    - I pick the lock
    - I jump across the gap
    - I swim the river
    - I track the beast through the forest
    - I search the room for clues
    - I build a raft
    - I run away from the wolves
    - I hide in the bushes
    - I steal the key
    - I ride through the night
    - I cook a feast
    - I sail the boat through the storm
    - I dodge the arrow
    - I lift the fallen beam
    - I bandage her leg
    - I look around for danger
    - I forge a blade
    - I chase the thief
    - I hunt for food
    - I dig a tunnel
    - I study the old map
    - I keep my balance on the ledge
    - I mend the roof
    - I climb up the cliff
    - I outrun the avalanche
    - I carry the child to safety
    - I set a snare
    - I follow the tracks
    - I fix the cart
    - I cross the desert
    - I light a fire and make camp
    - I tame the horse
    - I break into the house at night
    - I keep watch
    - I find a path through the marsh
    - I duck under the falling rocks
    - I plant the fields
    - I put out the fire
    - I squeeze through the bars
    - I wriggle out of the ropes
    - I grab the satchel and run
    - I decipher the inscription
    - I dive for the pearl
    - I haul the boat ashore
    - I gather herbs
    - I look for a way in
    - I push the boulder aside
    - I dam the stream
    - I play the flute
    - I scout the enemy camp
    - I try to remember the old lore
    - I survive the blizzard
    - I catch the falling child
    - we slip out the back before they arrive
    - I hop from one cart to the next
    - I open the chest

ritual:
  asks:
    - what is Ritual for
    - how does magic work
    - what do I roll to cast a spell
    - which Ability is for machines
    - when do I use Ritual
    - can I do magic
    - which die is for technology
    - what do I roll to pray
    - which Ability do I use for spells
    - what covers gadgets and engineering
    - can anyone use magic
    - I call on the spirits to bring rain, which Ability is that
    - is working an ancient machine the same die as casting a spell
  actions:
    - I cast a spell
    - I summon a spirit
    - I pray to the gods
    - I put a curse on him
    - I repair the engine
    - I hack the computer
    - I perform the ceremony
    - I read the omens
    - I brew a potion
    - I operate the ancient machine
    - I enchant the sword
    - I try to break the curse
    - I speak with the dead
    - I draw a ward on the door
    - I make an offering at the shrine
    - I conjure fire
    - I banish the ghost with a chant
    - I activate the device
    - I use magic to open the gate
    - I invoke the ancestors to calm the storm
    - I fix the water pump
    - I call on the spirits for rain
    - I hex his cattle
    - I start the generator
    - I open a portal
    - I bless the harvest
    - I heal her with magic
    - I cast the bones to see the future
    - I rig the mechanism
    - I turn myself into a wolf
    - I drive out the demon
    - I pilot the airship
    - I wake the stone golem
    - I raise the dead
    - I commune with the goddess
    - I read the stars
    - I sacrifice a goat
    - I lift the spell on the prince
    - I make myself invisible
    - I throw a fireball
    - I control the weather
    - I use the amulet
    - I disable the alarm system
    - I program the automaton
    - I enter a trance
    - I seal the tomb with runes
    - I get the old lamp running
    - I put a sleep charm on the dog
    - I switch on the apparatus

violence:
  asks:
    - what is Violence for
    - what do I roll to attack
    - how does combat work
    - which Ability is for fighting
    - when do I use Violence
    - does Violence cover insults and emotional harm
    - how do fights work
    - how do I attack
    - which die do I use to hit someone
    - which Ability do I use to hurt someone
    - how do I deal damage
    - how do battles work
    - which skill is for weapons
    - I charge the beast with my spear, which die do I take
    - does tearing someone down with cruel words count as Violence or is it only physical
  actions:
    - I punch the guard
    - I attack him with my sword
    - I want to shove him off the bridge
    - I shoot an arrow at the rider
    - I stab the traitor
    - I kick down the door
    - I charge at the monster
    - I wrestle her to the ground
    - I throw a rock at him
    - I burn down the barn
    - I smash the statue
    - I fight the bandits
    - I hit him with my club
    - I try to knock him out
    - I want to kill the warlord
    - I humiliate him with cruel insults
    - I threaten him with my knife
    - I strangle the sentry
    - I swing my axe at the beast
    - I start a brawl
    - I push her down the stairs
    - I slit the guard's throat
    - I break his arm
    - I throw him through the window
    - I hit him as hard as I can
    - I go for her with my spear
    - I set him on fire
    - I torture the prisoner
    - I lead the assault on the fort
    - I sweep his legs and pin him
    - I cut off the beast's head
    - I intimidate the clerk
    - I poison the king
    - I trip the messenger
    - I knock him off his horse
    - I run him through
    - I loose an arrow
    - I beat him senseless
    - I cut him down
    - I drown him
    - I ambush the patrol
    - I slay the dragon
    - I mock her until she cries
    - I tear down the idol
    - I fire at the lookout
    - I challenge him to a duel
    - I break his knee
    - I slap him
    - I bite her hand

ability-dice:
  asks:
    - which dice does my character have
    - how do I assign my dice
    - what dice do we need to play
    - what size are my Ability dice
    - can I have two d8s
    - where do I put my d10
    - what are the starting dice
    - how do I distribute dice among the Abilities
    - can we use a different spread
    - what is the biggest die I can have
    - which die goes on which stat
    - what die does each Ability get
    - how many dice do I have
    - how do I share out the d4, d6, d8 and d10
    - what dice do I need to bring
    - which dice does this game use
    - what kind of dice are there
    - is a d10 better than a d4
    - which Ability should get my best die
    - I'm filling in my sheet, which dice do I spread over the four Abilities
    - can I take two d8s or must it be one of each size

no-story-bonuses:
  asks:
    - does my Bond give a bonus
    - does my Drive add to the roll
    - does my Origin help with dice
    - are there any modifiers
    - does a Bond have to be mutual
    - do I get a plus for my background
    - do weapons or equipment add anything
    - does the other player need a Bond with me
    - do I get an advantage when protecting my Bond
    - my Origin or Drive is really relevant here, do I get a bonus on the roll
    - if my Bond is with her, does hers have to be with me

opening-a-scene:
  asks:
    - how do I start a Scene
    - how do I frame a Scene
    - what should I describe at the start of a Scene
    - who sets the Scene
    - I need an idea for the next Scene
    - what questions set up a Scene
    - how do I begin the first Scene
    - who decides where we are and who is there
    - what is a Scene
    - how do I set the stage
    - how do Scenes begin
    - how should I kick off a Scene
    - what do I say to open a Scene
    - I do not know what Scene to run next
    - who picks what the next Scene is
    - how do I come up with a Scene
    - how do I set up a Scene
    - how do I get a Scene going
    - how do I introduce a Scene
    - I'm directing and don't know how to frame the next Scene, what should I describe
    - who sets where we are and who's present when a Scene starts

modifying-a-scene:
  asks:
    - how does a Scene play out
    - whose turn is it
    - is there initiative
    - what can I do in a Scene
    - who speaks next
    - what happens when there is no roll
    - can I ask the Director questions
    - do we take turns
    - who goes first
    - how does play flow
    - can I add details to the Scene
    - what order do we act in
    - is there a turn order
    - what do we do during a Scene
    - who acts first in a fight
    - are there rounds
    - the Scene is set, now do we take turns or does anyone just speak up
    - I said what my character does and there was no roll, does the Director just narrate it

closing-a-scene:
  asks:
    - when does a Scene end
    - how do I end a Scene
    - when should I cut
    - the Scene is going nowhere
    - how long should a Scene last
    - when do we move on
    - who closes the Scene
    - this is getting boring and slow
    - how do I know the Scene is done
    - reasons to wrap up a Scene
    - this Scene is dragging on
    - when is it time to finish the Scene
    - should we stop the Scene here
    - when do I change Scene
    - how do I wrap up a Scene
    - when is a Scene over
    - how do Scenes end
    - how do I tell that a Scene has run its course
    - has the Scene gone on long enough
    - this Scene has run out of steam and we're going in circles, when do I cut
    - we've settled the matter and are heading elsewhere, is the Scene over

player-opens:
  asks:
    - can a player start a Scene
    - can I frame my own Scene
    - can I let a player set the Scene
    - does the Director always open Scenes
    - can I ask for a Scene
    - I have an idea for a Scene as a player
    - can I propose where we go next
    - I have a great idea for a Scene, can I frame it even though I'm not the Director
    - can I hand the next Scene over to a player to set up

other-times:
  asks:
    - can we do a flashback
    - can a Scene be a dream
    - can we jump forward in time
    - do Scenes have to be in order
    - can we play something from the past
    - can I show a memory
    - can we skip ahead years
    - can we play a vision of the future
    - I want a Scene from when we were children
    - can we do a dream sequence
    - can I play something that happened years ago
    - how do flashbacks work
    - can we go back in time
    - can I have a nightmare or a premonition
    - can we rewind to before the war
    - can we see what happened earlier
    - can we jump to the future
    - can I tell a bit of my backstory as a Scene
    - I'd like to play out a memory from my character's childhood, is that allowed
    - can we skip years ahead or must Scenes go in order

after-a-test:
  asks:
    - does a Test end the Scene
    - can we keep playing after the roll
    - can there be several Tests in one Scene
    - is it one roll per Scene
    - do I have to close the Scene after a Test
    - does the Scene go on after a failure
    - the roll is resolved, does the Scene end there or can we carry on
    - can there be more than one Test in the same Scene

dreams-count:
  asks:
    - do Strikes in a dream count
    - can I get hurt in a flashback
    - do I earn Insights in a dream
    - do we roll in flashbacks
    - are wounds from a dream real
    - do Tests work the same in a flashforward
    - I got hurt inside a dream, is the Strike still there when I wake up
    - I failed during a flashback, do I still mark the Insight

when-to-test:
  asks:
    - when do I roll
    - when should I call for a Test
    - do I need to roll for this
    - what deserves a roll
    - can I just say yes
    - do we roll for everything
    - when are dice needed
    - does a trivial action need a Test
    - what is a Test
    - can it succeed without rolling
    - should I ask for dice here
    - is this important enough to roll
    - should every action be rolled
    - is this worth rolling for
    - when do the dice come out
    - do I have to roll for easy things
    - when should I make a player roll
    - when is a roll not needed
    - how do I know if something needs a Test
    - do I make them roll for ordinary stuff
    - what kind of thing needs dice
    - a player wants to do something routine, do I make them roll or just say yes
    - it's not epic but it touches her Drive, is that worth a Test

action-and-intent:
  asks:
    - what is an Intent
    - how is an Action different from an Intent
    - what do I say before rolling
    - who chooses the Ability
    - what are the Classes of Intent
    - how do I start a Test
    - how do I declare what I am doing
    - who picks the Class
    - how do we set the stakes
    - what is the first step of a Test
    - do I get to choose which stat I roll
    - what are the steps of a Test
    - what are the three kinds of Intent
    - how does a Test work
    - what is a Class
    - what do I tell the Director before a Test
    - what does Action mean
    - I want to do something, what do I say
    - what do I have to announce before I take the die
    - what do I state before a roll
    - do I say what I want or what I do
    - the Director asks what I do and what I want out of it, what's the difference
    - who chooses which Ability I roll, me or the Director

difficulty:
  asks:
    - how hard should I make a roll
    - what difficulty should I set
    - what number do I need
    - what are the difficulty levels
    - who sets the difficulty
    - what do I have to roll to succeed
    - what is a normal difficulty
    - how do I pick the target number
    - what number for an easy or a hard task
    - can I negotiate the difficulty
    - what does Extreme or Decent mean
    - how tough should this Test be
    - what do they have to beat
    - which die do I roll
    - how do I decide how hard something is
    - what number should I ask them for
    - how does difficulty work
    - is 6 hard
    - what is the default target
    - how high do I need to roll
    - what difficulty for a really hard thing
    - how strong should an enemy be
    - what do 4, 6, 8 and 10 mean
    - what do I roll against
    - what is the number to reach
    - is a 4 enough
    - how do I set the bar
    - what makes a Test harder
    - how do I rate a challenge
    - should this be a 4, a 6 or an 8
    - how tough should jumping a gap be
    - how hard is it to climb a wall
    - how difficult should it be to persuade someone
    - what is the DC
    - I'm directing and they're trying something really tough, what target do I set
    - that number seems too steep, can I still haggle before I roll

roll-and-result:
  asks:
    - how do I roll
    - how does a Test get resolved
    - which die do I keep
    - how do I know if I succeeded
    - I rolled two dice, which counts
    - how do I read the dice
    - can I bargain after rolling
    - how do rolls work
    - explain the basic rules
    - do I add my dice or pick one
    - how do the dice work
    - what is the core mechanic
    - how many dice do I roll
    - what do I do with the dice after throwing them
    - I rolled two dice, do I add them up or keep just one
    - the dice have landed and I don't like it, can I still renegotiate

success:
  asks:
    - what happens when I succeed
    - who narrates a success
    - I passed the Test, what now
    - do I get to describe my victory
    - I beat the difficulty
    - do I get exactly what I wanted
    - I made the roll, who tells it
    - I rolled over the number
    - who describes it when I win the roll
    - I succeeded, what now
    - what does a success give me
    - who tells the story if it goes well
    - I passed the Test, who describes what happens, me or the Director
    - I beat the number, do I get exactly what I was after

failure:
  asks:
    - what happens when I fail
    - who narrates a failure
    - I failed the Test, what now
    - I rolled under the difficulty
    - what do I say when a player fails
    - I missed the roll
    - I rolled too low
    - what goes wrong if I don't make it
    - I rolled a 1
    - who talks when I fail
    - what does failing mean
    - what happens if I roll badly
    - I lost the roll
    - who tells the story if it goes wrong
    - what happens if I lose
    - who decides what goes wrong
    - what happens when the roll is not enough
    - I came up short of the number, what happens now and who tells it
    - the player failed the Test, does nothing happen or do I describe something else

strikes-and-insights:
  asks:
    - what happens after the roll
    - what do I mark after a Test
    - what is the last step of a Test
    - when are Strikes handed out
    - what do we write down once the dice are settled
    - what is the fourth step
    - how are Strikes different from Insights
    - we've narrated the outcome, what do we mark before moving on
    - what's the last step of a Test, where the marks get handed out

eliminate:
  asks:
    - how do I kill someone
    - how do I defeat an enemy
    - what does Eliminate mean
    - how do I get rid of an NPC
    - can I kill another player's character
    - do enemies have hit points
    - can one roll take out the villain
    - how do I capture someone
    - how many hits to beat a monster
    - what happens if a PC is Eliminated
    - how do I take out the boss
    - how do I win a fight
    - how do I get someone out of the story
    - can I kill an NPC outright
    - how do I beat the villain for good
    - can I take out the big bad in one roll
    - how do I finish off an enemy
    - how do I remove someone for good
    - I want to get my rival exiled so he's out of the picture, what Class is that
    - if I succeed at taking out another PC are they gone or do they just take a Strike
  situations:
    - I want to kill the warlord
    - I try to knock him out
    - I poison the king
    - I want to get her exiled
    - I ruin his reputation for good
    - I lock him up
    - I want to shove him off the bridge
    - I attack the bandit
    - I put the guard to sleep

avoid:
  asks:
    - how do I defend myself
    - how do I dodge
    - what does Avoid or Reduce mean
    - how do I escape danger
    - is there a saving throw
    - how do I take less damage
    - what do I do when I am attacked
    - how is Reduce different from Avoid
    - how do I run away
    - how do I get out of danger
    - can I protect myself
    - a monster attacks me, what do I roll
    - how do I sneak by
    - how do I resist something
    - does armour help
    - how do I keep from getting hit
    - how do I not get hurt
    - how do I get away
    - can I use a shield
    - the monster comes at me and I want to dodge or tough it out, how do I defend
    - the danger is too big to escape entirely, can I at least soften it
  situations:
    - I sneak past the guards
    - I dodge the arrow
    - I flee from the monster
    - I block the blow
    - I hide from the patrol
    - the roof is collapsing on me
    - I stand firm against the flood
    - I get out of the way
    - he swings at me
    - an arrow is flying at me
    - I outrun the avalanche
    - we slip out the back before they arrive
    - rocks are falling and I need to get through unhurt
    - I make a break for it

influence:
  asks:
    - how do I persuade someone
    - how do I convince an NPC
    - what does Influence mean
    - can I lie to someone
    - how do I intimidate
    - can I persuade another player
    - can an NPC refuse after I succeed
    - how do I change someone's mind
    - how do I get someone to do what I want
    - do I have to go along if I am persuaded
    - how do I talk someone into something
    - how does persuasion work
    - can I trick an NPC
    - can I threaten someone
    - the NPC does not want to be persuaded
    - how do I win an argument
    - someone won a roll to persuade my character and I don't want to comply, what are my ways out
    - can a major NPC refuse even though I passed the Test to sway him
  situations:
    - I try to convince the guard
    - I threaten the merchant
    - I lie to the captain
    - I beg her to stay
    - I seduce the prince
    - I trick him into opening the gate
    - I talk him into it
    - I want to get the council on my side

meeting-succeeds:
  asks:
    - do I need to beat the difficulty or just match it
    - I rolled exactly the difficulty
    - does equal count as a success
    - is it meet or beat
    - the difficulty is 4 and I rolled a 4
    - can I keep the lower die
    - do I have to take the highest die
    - what if I tie with the target number
    - I got the same as the difficulty
    - do I have to roll higher than the number
    - can I choose the worse die on purpose
    - I needed a 6 and got a 6
    - my roll equals the target
    - I needed 8 and rolled 8
    - I hit the number on the nose
    - do ties with the difficulty succeed
    - does matching the number count
    - is it enough to reach the number
    - the target was 6 and I rolled exactly 6, is that enough or must I beat it
    - must I keep the higher die or can I take the worse one on purpose

testing-is-advice:
  asks:
    - can I roll even if it is not legendary
    - why does the app ask questions before a Test
    - do I have to tick the reasons to Test
    - can we Test something unrelated to my Drive
    - will it stop me rolling if the answers are no
    - are the conditions for a Test mandatory
    - none of the reasons for a Test apply but we want to roll anyway, will it let us
    - the app asks whether it's worthy of legend, what if I answer no

any-difficulty:
  asks:
    - what if my die is too small for the difficulty
    - can I try something impossible
    - can I set a difficulty of 5 or 7
    - is the difficulty secret
    - can the difficulty be above 10
    - my d6 cannot reach 8
    - why roll if I cannot succeed
    - do the players know the number
    - can I hide the difficulty
    - the number is higher than my die
    - can I use a custom difficulty
    - I only have a d4 and need a 6
    - the task is impossible for my die
    - can I still roll if I have no chance
    - I have a d4 and the difficulty is 8, can I try even though I can't possibly reach it
    - can the Director set a 5 or a 7, or keep the number hidden

other-classes:
  asks:
    - what if my Intent fits no Class
    - can we add a new Class
    - my Intent is not Eliminate, Avoid or Influence
    - what if it fits two Classes
    - which Class is building or finding something
    - none of the three categories apply
    - can I invent another kind of Intent
    - building a bridge isn't eliminating or avoiding or influencing, so what Class is it
    - my Intent fits two Classes at once, which do we use

corrections:
  asks:
    - we made a mistake on the roll
    - I rolled the wrong die
    - can we undo a Test
    - can the Director change the difficulty after the roll
    - I picked the wrong Ability
    - how do I fix an error
    - I forgot to add my Trait
    - do we reroll if we got it wrong
    - can I take back a roll
    - we just noticed I rolled the wrong die, do we redo the roll
    - I entered the wrong difficulty and they've rolled, can I fix it

out-of-the-story:
  asks:
    - can an Eliminated NPC come back
    - does Eliminate mean dead
    - can the villain return
    - can I bring back an enemy they defeated
    - which Ability takes the Strike when a PC is Eliminated
    - is elimination permanent
    - is he gone for good
    - can the villain we banished show up again
    - is killing the only way to Eliminate
    - can a dead NPC reappear
    - we eliminated the villain in Act one, can he turn up again later
    - does eliminating an NPC have to mean they're dead

pending-strikes:
  asks:
    - can I roll to avoid a Strike
    - can I resist a Strike before it lands
    - how much does Reduce take off
    - can the Director delay a Strike
    - I am about to take a Strike, can I stop it
    - what is a pending Strike
    - do I get a chance to prevent the damage
    - can I block a wound that is coming
    - the Director says a Strike is coming, can I roll against it before I mark it
    - I succeeded at reducing the harm, how much comes off

declining-influence:
  asks:
    - can I refuse to be Influenced
    - do I get an Insight if they refuse
    - what if the NPC says no after my success
    - when do I decline, before or after the roll
    - does it still count as a success if they walk out
    - what happens when an NPC attacks me for trying
    - another player persuaded me and I do not want to
    - can I be forced to agree
    - I won the roll to sway him but he refused and walked out, do I get an Insight
    - the NPC turned down my Influence and attacks me, who rolls now

legendary-die:
  asks:
    - how does the Legendary Die work
    - when do I roll the d12
    - what does the d12 do
    - how do I read the twelve-sided die
    - how do I get a second die
    - what do the numbers on the d12 mean
    - which die do I keep when I use my Trait
    - what do I roll when my Trait applies
    - is the Legendary Die risky
    - what is the big die for
    - how do I get advantage
    - when do I get the Legendary Die
    - when can I use the d12
    - what is the Legendary Die
    - why would I roll two dice
    - what is the extra die
    - my Trait applies to this Test, what extra die do I roll and how do I read it
    - what does each number on the twelve-sider mean

partial-success:
  asks:
    - what is a Partial Success
    - I rolled an 8 on the d12
    - the Legendary Die shows 9
    - what does 8 or 9 mean
    - can I succeed at a cost
    - what is a mixed result
    - do I succeed with a complication
    - what is the catch on a partial
    - I got a 9 on the d12
    - the d12 came up 8
    - the d12 landed on 9
    - I rolled an 8 on the Legendary Die
    - the d12 came up 8, do I pull it off or not
    - I got a 9 on the Legendary Die, what's the catch

legendary-success:
  asks:
    - what is a Legendary Success
    - I rolled a 12
    - I rolled a 10 on the d12
    - the Legendary Die shows 11
    - are there critical hits
    - what is the best possible result
    - what do I get for 10 or more on the Legendary Die
    - do I get something extra for a great roll
    - I rolled the maximum
    - the d12 came up 11
    - I got a 12 on the d12
    - the d12 landed on 10
    - I rolled a 12 on the Legendary Die
    - the d12 came up 11, what do I get on top of succeeding
    - I rolled a 12 on the Legendary Die, is that like a crit

legendary-failure:
  asks:
    - what is a Legendary Failure
    - what happens if I fail with the Legendary Die
    - are there fumbles
    - what is the worst result
    - how many Insights for a Legendary Failure
    - I kept the d12 and it was not enough
    - how bad is the disaster
    - how do I narrate an epic fail
    - the d12 fell short
    - is there a critical failure
    - I kept a low d12 and it doesn't reach the difficulty, how badly does it go
    - how many Insights do I mark for an epic disaster, and where

consequences:
  asks:
    - what are Consequences
    - who decides the Consequence
    - what is a positive Consequence
    - examples of negative Consequences
    - can a Consequence be a Strike
    - what complication should I give
    - what extra benefit should I hand out
    - what is a good side effect
    - I need a price for their success
    - what is a good Consequence
    - how do Consequences work
    - what counts as a bad Consequence
    - how do I come up with a complication
    - I'm due a negative Consequence, who makes it up and can it be a Strike
    - what sort of thing do I give a player as a positive Consequence

trait-helps:
  asks:
    - who decides if my Trait applies
    - how often can I use my Legendary Trait
    - do I have to use my Trait
    - does my Trait count here
    - can I use my Trait on every roll
    - is there a limit on using the d12
    - can the Director deny my Trait
    - we disagree on whether the Trait is relevant
    - how many times per session can I use my power
    - I say my Trait applies and the Director isn't sure, who has the final word
    - I've used my Trait twice already this Scene, is there a limit

size-not-face:
  asks:
    - what does a low number on the d12 mean
    - I rolled a 3 on the Legendary Die
    - what does worth the size of my die mean
    - the d12 shows 1 to 7
    - does the number on my Ability die matter with a low d12
    - the d12 came up 5, what is it worth
    - can the Legendary Die beat any difficulty
    - I got a 2 on the d12
    - does a high face always succeed
    - is it the size or the number rolled
    - the d12 shows 3 and my Ability is a d8, does it count as 3 or as 8
    - the difficulty is 10 and the d12 shows 8, is that still a success

choosing-disaster:
  asks:
    - do I have to take the Legendary Failure
    - can I avoid a Legendary Failure
    - why would I choose a Legendary Failure
    - both dice failed, which do I keep
    - can both marks go in the same Class
    - do I get three Insights for a disaster
    - can I just fail normally instead
    - what if I have no room for the marks
    - both dice failed, must I take the Legendary Failure or can I fail the ordinary way
    - are the two marks on top of the usual Insight, and can both go in one Class

telling-a-partial:
  asks:
    - who narrates a Partial Success
    - do I get an Insight on a Partial Success
    - who describes the cost of a partial
    - does a partial count as a failure
    - who tells the story on an 8 or 9
    - do I mark anything for a mixed success
    - on a Partial Success who tells which part, me or the Director
    - I succeeded at a cost, does that earn an Insight

insights:
  asks:
    - what are Insights
    - how do I get Insights
    - do I get anything for failing
    - how many Insights can I have
    - is there experience
    - where do I mark an Insight
    - do I learn from failure
    - what if my Insights are full
    - how do I earn XP
    - what are the little boxes beside each Class
    - what is It's the Intent that Counts
    - what do I gain from losing a roll
    - is there an upside to failure
    - how do Insights work
    - when do I mark an Insight
    - is there a reward for a bad roll
    - what is the most Insights I can hold
    - is there any benefit to failing
    - is failing good for anything
    - what do I get when I fail
    - do failures count for something
    - what does an Insight represent
    - I failed the Test, do I get anything out of it and where do I mark it
    - I already have two Insights in Influence and failed again, do I mark a third

charm:
  asks:
    - how do I spend Insights
    - what are Insights for
    - how do I get the +3
    - I have two Insights, what can I do
    - how do I boost a roll
    - what is the Third Time's the Charm
    - can I add to my die
    - I am just short, can I raise the result
    - how do I use my marks
    - what does the Charm cost
    - can I cash in my failures for a bonus
    - what can I do with Insights
    - how does the plus three work
    - what good are Insights
    - how does the Charm work
    - can I improve my result
    - how do I use Insights
    - I missed by one, can I fix it
    - how do I get a bonus to my roll
    - I've built up two Insights in this Class, how do I cash them in
    - I'm two short of the target, is there anything I can spend to boost the die

strikes:
  asks:
    - what are Strikes
    - how does damage work
    - what happens when I get hurt
    - how many Strikes can I take
    - what happens at three Strikes
    - do I have hit points
    - where do I mark a wound
    - how much health do I have
    - I got a Strike, what does it do
    - how do injuries work
    - how many hits can I take
    - I was wounded
    - I have three Strikes on one Ability
    - what if I run out of health
    - how do Strikes work
    - how much punishment can I take
    - what does a Strike do
    - how do I take damage
    - how many wounds before I lose an Ability
    - what happens when I get hit
    - how many wounds can I have
    - what happens when an enemy hurts me
    - what is the Strike limit
    - I just got wounded, where do I mark it if there are no hit points
    - I have two marks on Violence already, what happens at the third

try-again:
  asks:
    - can I reroll
    - can I try again after failing
    - how do I get a second chance
    - what does it cost to retry
    - can I push my luck
    - I failed, is there anything I can do
    - can I have another attempt
    - how does Try Again work
    - can I try a different way
    - do I have to use another Ability to retry
    - I want one more shot at it
    - can I attempt it a second time
    - I blew the roll, can I have another go
    - can I roll again
    - is a failure final
    - what is the price of trying again
    - can I redo a failed Test
    - is there any way to turn a failure around
    - can I fix a failed roll
    - can I go again with another Ability
    - can I take another crack at it
    - do I get a do-over
    - can I repeat a Test
    - I failed but I'm not giving up, can I have another go and what does it cost
    - talking didn't work, can I go for the same goal by force instead

insights-last:
  asks:
    - do Insights expire
    - do Insights carry over to the next session
    - can I give my Insights to another player
    - do I lose Insights at the Interlude
    - how long do Insights last
    - are Insights shared by the group
    - can I save Insights for later
    - do Insights reset between Acts or Scenes
    - do I keep my Insights
    - can I share Insights
    - the Act ended and I have unspent Insights, are they wiped or do I keep them
    - can I give my Insights to a friend or are they mine alone

charm-limits:
  asks:
    - can I use the Charm twice
    - do I have to use the Charm
    - can the +3 go above my die's maximum
    - do I lose the Insights if I still fail
    - can a d4 reach 6 with the +3
    - do I get an Insight if I fail after the Charm
    - how many times can I add +3 in one Test
    - do I get my marks back if it was not enough
    - my d4 plus the +3 makes 7, can it go above the die's top face
    - I spent my Insights and failed anyway, do I get them back

strikes-are-chosen:
  asks:
    - do I get a Strike every time I fail
    - when should I give a Strike
    - who chooses which Ability takes the Strike
    - can I take a Strike on a success
    - how many Strikes should I give
    - does failing always hurt
    - can the Director give two Strikes at once
    - are Strikes automatic
    - which Ability gets the damage
    - do I get hurt whenever I fail
    - who decides if I take a Strike
    - how does a player get a Strike
    - do I automatically take a Strike every time I fail
    - I succeeded and the Director still wants to give me a Strike, can they do that

being-unable:
  asks:
    - can my character die
    - what does Unable mean
    - what happens if all my Abilities are struck out
    - do Strikes give a penalty
    - can I use Practice instead of a closed Ability
    - what if I take a fourth Strike
    - can I be killed
    - am I out of the game
    - what can I do while Unable
    - do one or two Strikes make my rolls worse
    - is death possible
    - I cannot use my Ability any more
    - can I lose my hero
    - can I die
    - do characters ever die
    - what happens when I die
    - can the Director kill my character
    - what if I am Unable in everything
    - can heroes get killed
    - is there character death
    - what happens when I am taken out
    - how lethal is this game
    - do Strikes make me weaker
    - could my hero end up dead
    - what happens when an Ability is maxed out with Strikes
    - all four of my Abilities are full of Strikes, is my character dead
    - I have two Strikes on Ritual, is there a penalty when I roll it

when-to-try-again:
  asks:
    - how many times can I Try Again
    - can I retry after a success
    - can the Director refuse a retry
    - can I use the same Ability again
    - when am I allowed to reroll
    - is there a limit on attempts
    - do I pay the price before the new roll
    - can I back out after hearing the price
    - can I keep trying until I succeed
    - how many times in a row can I retry, and can the Director say no
    - I've heard the price of another try and don't like it, can I back out

what-a-retry-changes:
  asks:
    - does the difficulty change on a retry
    - can I change my Intent when I Try Again
    - can friends join my second attempt
    - do I get an Insight for each failed try
    - can I use my Trait on the second try
    - do I keep the Consequence if the retry works
    - can I use the Insight I just earned on the retry
    - what stays the same when I retry
    - on a retry does the difficulty stay the same, and can I change my goal
    - I made it on the second try, does that undo the price I paid

charm-on-legendary:
  asks:
    - can I add the +3 to the d12
    - does the Charm work on the Legendary Die
    - can Insights raise the Legendary Die
    - which die gets the +3
    - can the Charm prevent a Legendary Failure
    - can I spend Insights on the twelve-sided die
    - can the +3 go on the d12 or only on the Ability die
    - the Legendary Die shows 6, can my Insights push it to 9

charm-timing:
  asks:
    - do I spend Insights before or after rolling
    - when do I decide to use the Charm
    - can I see the dice before adding the +3
    - do I have to declare the Charm in advance
    - is it too late to use my Insights
    - can I use the +3 after the roll
    - must I declare the +3 before I roll or can I wait to see the die
    - I've already rolled and fallen short, is it too late to use the Charm

recovery:
  asks:
    - how do I heal
    - how do I remove a Strike
    - do Strikes go away
    - does resting heal me
    - do wounds heal in the Interlude
    - how long do Strikes last
    - can I heal another player
    - how do I stop being Unable
    - how do I get my Ability back
    - are injuries permanent
    - can a healer patch me up
    - how do I recover
    - how do I get rid of Strikes
    - how do wounds go away
    - is there healing
    - can I sleep it off
    - when do Strikes clear
    - how do I get back to full health
    - how long until I am healed
    - how do I get better after being hurt
    - can I use medicine or a potion
    - how do I erase damage
    - I'm covered in Strikes, how do I get rid of them
    - do wounds clear by themselves between Acts

cooperation:
  asks:
    - how do I help another player
    - can we work together
    - how does a group roll work
    - can I assist someone's Test
    - can we all roll for the same thing
    - how does teamwork work
    - what does helping do
    - can we gang up on the monster
    - how many players can help
    - can we both use our Legendary Dice
    - I help my friend
    - I give her a hand
    - we all push together
    - I back him up
    - can I join in on his roll
    - two players want to do it together
    - how can I support my ally
    - my friend is about to roll, can I pitch in
    - how does helping work
    - can several of us attempt one task
    - can we attack together
    - can we combine our efforts
    - how do we do something as a team
    - can I lend someone a hand
    - is there an assist action
    - can more than one of us roll
    - can the whole party try
    - can I make it easier for a teammate
    - can I contribute to somebody else's Test
    - how do I make a friend's roll better
    - we all want to heave the boulder together, how does a group roll work
    - two of us have Traits that apply, can we both roll the d12

opposed-tests:
  asks:
    - what happens when two players go against each other
    - how does PvP work
    - can I fight another player
    - how do contested rolls work
    - can I stop another player's action
    - what is the difficulty against another PC
    - two heroes want opposite things
    - I want to attack my teammate
    - we race each other
    - how do we duel
    - another player is trying to steal from me
    - two players disagree and both want to win
    - two PCs are arm wrestling
    - me and another player both want the same thing
    - can I roll against another player
    - how do we settle a conflict between characters
    - I want to stop my friend from doing that
    - our characters are fighting each other, who rolls
    - what if another player opposes me
    - player against player
    - my character and another player's want opposite things, how do we settle it
    - I'm fighting another PC, what's the difficulty or do we both roll

tie:
  asks:
    - what happens on a tie
    - we rolled the same number
    - who wins a draw
    - how do we break a tie
    - both players got the same result
    - our dice are equal in an opposed Test
    - can both sides win
    - we both rolled a 4
    - it is a draw
    - we tied, now what
    - we both got a 5
    - neither of us rolled higher
    - what if we roll the same
    - what if both dice are equal in a duel
    - nobody won the contest
    - we are dead even on an opposed roll
    - the opposed Test came out level
    - we both rolled a 5 against each other, who wins
    - we came out even, is there a tiebreak or can we both get our way

cooperating-dice:
  asks:
    - do we add our dice together
    - who picks the die in a group roll
    - do helpers have to use the same Ability
    - can I use my Insights on a friend's die
    - whose die counts when we cooperate
    - what if we cannot agree which die to keep
    - what is a low d12 worth when cooperating
    - which Ability do I roll to help
    - three of us are cooperating, do we add our dice and must we use the same Ability
    - can I spend my Insights on my teammate's die

cooperating-marks:
  asks:
    - does everyone get an Insight when the group fails
    - do helpers take Strikes too
    - what do I risk by helping
    - who gets hurt when we fail together
    - can a helper drop out of the retry
    - can we Try Again as a group
    - who marks the failure in a Cooperation
    - we failed as a group, does everyone mark an Insight or only the leader
    - I was only helping and it went wrong, can I take a Strike too

sealed-choices:
  asks:
    - who picks their die first in an opposed Test
    - can I see my opponent's choice
    - why is my choice hidden
    - can I change my die after the reveal
    - can I use the Charm against another player
    - how do we choose secretly on one screen
    - do we reveal at the same time
    - in a contest between PCs who picks their die first, can I wait to see theirs
    - we're sharing one phone, how do we choose without the other side seeing

opposed-ranking:
  asks:
    - who wins an opposed Test
    - does a Partial Success beat a high number
    - what happens to the loser of a contest
    - does the loser get an Insight
    - how does the d12 compare in PvP
    - can I get a Legendary Failure against another player
    - what beats what in a duel
    - I lost against another PC
    - he has a 10 on his d10 and I have an 8 on the Legendary Die, who comes out on top
    - I lost to another PC, do I mark an Insight and in whose Class

after-a-tie:
  asks:
    - do we get Insights on a tie
    - what if we both get a Legendary Success
    - what does it cost to reroll a tie
    - do two Partial Successes tie
    - what do we mark when nobody wins
    - do Consequences apply if both succeed
    - what counts as a tie
    - we tied and agreed nobody succeeds, do we both mark an Insight
    - one got 10 and the other 12 on the Legendary Die, is that a tie

more-sides:
  asks:
    - do NPCs roll dice
    - does the Director ever roll
    - how do I stat an enemy
    - what if three players compete
    - can we have teams against each other
    - can the loser ask for a rematch
    - how do monsters attack
    - do villains have stats
    - two against one, how does it work
    - what does the enemy roll
    - do enemies have dice
    - does the monster roll against me
    - does the GM roll for the opposition
    - does the Director roll for the guards
    - do I roll for my NPCs
    - how do I handle an enemy's attack
    - it's two against one, or a three-way free-for-all, how do we compare dice
    - I'm up against an NPC, does the Director roll for him

director-personal-goals:
  asks:
    - why be the Director
    - what are the Director's personal goals
    - what makes a good GM
    - how do I be fair as Director
    - what is the fun in running the game
    - should I be against the players
    - what attitude should I have as Director
    - it's my first time directing, what attitude should I bring
    - as Director am I against the players or meant to be fair

director-game-goals:
  asks:
    - what does the Director do
    - how do I run the game
    - what is the GM's job
    - tips for directing for the first time
    - what are the Director's game goals
    - should I plan the plot
    - what should I aim for as Director
    - I am the game master, what is my role
    - what is a Director
    - how do I make the world feel alive
    - I am the GM, what do I do
    - how do I direct
    - what is the Director in charge of
    - I have never run a game before
    - what's my job as Director within the story
    - should I plan the plot ahead or let it surprise me

show-consequences:
  asks:
    - what are the Director's moves
    - how do I give a hard choice
    - how do I present a dilemma
    - should I warn the players of the cost
    - how do I raise the stakes
    - what moves can the GM make
    - how do I hint at what could go wrong
    - I want them to pick between two evils
    - I want to hand the players a dilemma, do I tell them what each path risks
    - can I warn them of the price before they decide

cliffhanger:
  asks:
    - how do I build suspense
    - can I split the party
    - how do I do a cliffhanger
    - can I cut away in the middle of a Scene
    - how do I keep the tension up
    - can I leave something unresolved for later
    - how do I switch between separated players
    - can I cut away at the most exciting moment and leave them hanging
    - I want to split the party and come back to this later

converge:
  asks:
    - how do I get the party back together
    - how do I connect the storylines
    - the characters are all scattered
    - how do I bring everyone into one Scene
    - how do I tie the plots together
    - everyone is off doing their own thing
    - how do I get the heroes to meet
    - the characters are all off on their own, how do I bring them back together
    - I have several loose storylines and want them to collide

opportunity:
  asks:
    - how do I give the players a chance
    - how do I offer a bargain
    - can I give them a gift or a lead
    - how do I tempt a player
    - the players need a way forward
    - how do I drop a hook
    - how do I throw them a lifeline
    - the players are stuck, can I dangle a tempting offer or a way forward
    - I want a stranger to show up with a gift or a deal

trouble:
  asks:
    - how do I make things worse
    - can I capture a PC
    - can I take their stuff
    - how do I add danger
    - things are too easy for the players
    - how do I put pressure on a hero
    - can I hurt a PC without a roll
    - how do I make their plan backfire
    - how do I shake things up
    - how do I make the players sweat
    - what can I throw at the players
    - the story needs a twist
    - nothing is happening and I need a problem
    - it's all going too smoothly, how do I make life hard for them as Director
    - can I have a PC captured or robbed without a roll

elsewhere:
  asks:
    - can I show something the characters do not see
    - how do I foreshadow a threat
    - can I cut to the villain
    - how do I show what is happening far away
    - how do I hint at a coming danger
    - can I narrate events off screen
    - how do I bring news from outside
    - can I narrate what the enemy is up to far away, with no PCs there
    - I want to foreshadow a threat gathering offscreen

what-do-you-do:
  asks:
    - what do I say after a Director's move
    - how do I hand the story back to the players
    - the players are silent
    - how do I get the players to act
    - the table is stuck and nobody does anything
    - how do I prompt a player
    - what do I ask after describing
    - I've described the situation, how do I hand it back to the players
    - what should I say at the end of each of my moves as Director

player-personal-goals:
  asks:
    - why be a Player
    - what are a Player's personal goals
    - what do I get out of playing
    - how do I be a good player
    - what is the fun of playing a hero
    - what attitude should a player have
    - as a player is there a way to win or is it about having fun together
    - what mindset should I bring to the table as a player

player-game-goals:
  asks:
    - what does a Player do
    - how should I play my character
    - what are a Player's game goals
    - what is my job as a player
    - tips for roleplaying my hero
    - how do I become a legend
    - should I try to win
    - what should I aim for as a Player
    - what am I expected to do with my character to play them well
    - should I play it safe or try to grow my hero's legend

chorus-personal-goals:
  asks:
    - why be the Chorus
    - what are the Chorus's personal goals
    - is being the Chorus fun
    - what do I get out of playing the Chorus
    - is the Chorus boring
    - why would anyone want to be Chorus
    - I'm the Chorus and have no character, where's the fun in it
    - what attitude should whoever plays the Chorus bring

chorus-game-goals:
  asks:
    - what does the Chorus do
    - what is the Chorus
    - what is the Chorus's job
    - I am the Chorus, what is my role
    - what should the Chorus watch for
    - does the Chorus have a character
    - how do I play the Chorus
    - what are the Chorus's game goals
    - what is the Chorus for
    - does the Chorus roll dice
    - can someone just watch
    - what is the point of the Chorus
    - I got the Chorus, what am I meant to do
    - how does the Chorus work
    - what does the Chorus do while the others play
    - why is there a Chorus
    - I've been given the Chorus and don't know what to do, what's my job
    - what should I watch for as Chorus while the others play

chorus-variations:
  asks:
    - who does the Chorus represent
    - can the Chorus be a single character
    - can the Chorus be a historian
    - what forms can the Chorus take
    - whose voice does the Chorus speak in
    - are there other ways to play the Chorus
    - is the Chorus the whole village
    - who is the Chorus inside the fiction, the whole village
    - can I play the Chorus as one elder or a historian far in the future

chorus-on-chorus:
  asks:
    - can several people be the Chorus
    - can two of us share the Chorus
    - how many people can be Chorus
    - we have too many players
    - how do we share the Chorus role
    - we have a big group
    - can there be more than one Chorus
    - we have a big group, can two or three people be the Chorus
    - several of us share the Chorus, how do we settle what it says

multiple-roles:
  asks:
    - can the Director also be the Chorus
    - can I be a Player and the Chorus
    - can we play with only two people
    - we do not have enough people
    - can one person take two roles
    - how many people do we need
    - can I play a hero and judge too
    - we are a small group of three
    - how many players do I need
    - can the same person direct and be Chorus
    - there are only three of us
    - what is the minimum number of players
    - can I do two jobs
    - there are only three of us, can I play my character and be the Chorus too
    - we're short of people, can the Director double as the Chorus

unnamed-people:
  asks:
    - who plays the townsfolk
    - who speaks for minor NPCs
    - can the Chorus play NPCs
    - who voices the crowd
    - can the Chorus talk during a Scene
    - who plays a nameless guard or passer-by
    - who plays the background characters
    - who plays the NPCs
    - who plays the people we meet
    - I talk to some random villager in the market, who voices them
    - as Chorus can I join a Scene as the crowd

one-verdict:
  asks:
    - what if the Chorus disagrees
    - does the Chorus vote
    - can we play without a Chorus
    - nobody wants to be the Chorus
    - what if the Chorus is split on the Premise
    - do we need a Chorus
    - does the majority decide
    - can we skip having a Chorus
    - is the Chorus optional
    - can we do without the Chorus
    - half the Chorus thinks the Premise is answered and half doesn't, do we vote
    - we have nobody spare for the Chorus, can we skip that role

marking-principles:
  asks:
    - how do I track the Principles
    - what do upheld, bent and broken mean
    - does breaking a Principle give a penalty
    - who marks a Principle as broken
    - do Principles affect the dice
    - how do I record that a value was betrayed
    - a Principle was violated, what do I mark
    - the heroes trampled one of the community's values, where does the Chorus record it
    - a Principle is marked broken, does that penalize our rolls
no-game-master:
  asks:
    - can I play alone
    - can I play by myself
    - is there a solo mode
    - can we play without a Director
    - nobody wants to be the Director
    - can Legendry run the game
    - can the computer be the Director
    - who sets the difficulty when I play alone
    - who is the Chorus when I play alone
    - do I need a Bond when I play alone
    - can everyone have a hero
    - how does solo play work
