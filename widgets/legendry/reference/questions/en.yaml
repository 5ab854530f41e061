# What people ask of the site, by the address of the page or section that answers. Model-written.
manual/hosting/:
  asks:
    - how do I host a game
    - how do I host a table
    - how do I invite my friends
    - how do I send an invite link
    - how do friends join from their phones
    - can we play online
    - can we play remotely over the internet
    - how do I run the server
manual/saves/:
  asks:
    - how do I save my game
    - is my game saved
    - where is my saved game
    - how do I load a saved game
    - how do I back up a table
    - how do I export or import a table
    - how do I move a campaign to another computer
manual/packs/:
  asks:
    - how do I write a pack
    - what is a pack
    - how do I load a pack
    - how do I check a pack file
    - how do I type in content from my book
manual/chronicle/:
  asks:
    - what is the chronicle
    - how do I print the chronicle
    - how do I print character sheets
    - how do I get a recap or a transcript
manual/lab/:
  asks:
    - what is the odds lab
    - how do I work out the odds
    - where can I see probabilities
manual/notebooks/:
  asks:
    - how do I use a Jupyter notebook
    - can I script a table in Python
    - how do I build my own dashboard
manual/languages-and-access/:
  asks:
    - how do I change the language
    - how do I switch language to Spanish
    - is it accessible
    - is there a dark mode
manual/learning/:
  asks:
    - is there a tutorial
    - where are the lessons
manual/at-the-table/:
  asks:
    - how do I whisper or send a private message
    - how do I undo something
    - how do I put the game on a TV
manual/campaign-book/:
  asks:
    - how do I upload a picture or a portrait
    - how do I show a handout
    - how do I paste a list of names
manual/in-the-browser/:
  asks:
    - does it work offline
    - can I use it without installing anything
manual/api/:
  asks:
    - how do I embed a widget
    - how do I make a voila app
    - how do I build my own dashboard
    - where is the python api
    - how do I add a seat picker
    - does it have types for mypy
manual/code/:
  asks:
    - contributing
    - how do I contribute to the code
    - how do I run the linters
    - how do I run pytest
elements/before-you-start/#what-it-is:
  asks:
    - what is a role-playing game
    - what is Legend of the Elements about
    - how do you win
    - do I have to act or do voices
elements/before-you-start/#how-many:
  asks:
    - how many people can play
    - how long does a game take
    - what is the maximum number of players
    - can we play a one-shot
elements/before-you-start/#ages:
  asks:
    - what age is it for
    - is it suitable for kids
    - is the game violent
elements/before-you-start/#two-people:
  asks:
    - can we play with two people
    - can I play solo
    - can I play alone without an MC
    - does it work one on one
elements/before-you-start/#online:
  asks:
    - does it have voice chat or video
    - can we play over a video call
    - can we play by text
elements/before-you-start/#the-book:
  asks:
    - do I need the book
    - where can I buy the rulebook
    - what do I need to play
    - is there a pdf of the book
elements/example-of-play/#the-night-market:
  asks:
    - show me an example of play
    - what does a game look like
    - what does a session sound like
elements/shaping/#tell-it:
  asks:
    - how does waterbending work
    - can I be a firebender, an earthbender or an airbender
    - how do I bend or shape water, fire, earth or air
    - how does shaping work
    - how does bending work
    - how do I use magic or cast a spell
    - does shaping cost Chi
elements/shaping/#shapers:
  asks:
    - which playbooks can shape an element
    - can I shape more than one element
    - can my hero learn a second element
    - how do I become a shaper
elements/shaping/#which-move:
  asks:
    - what do I roll to throw a fireball
    - which stat is used for shaping
    - how do I attack with water or earth
    - how do I block with a wall of stone
elements/shaping/#change-the-place:
  asks:
    - can I freeze a river
    - how does shaping change the scene
    - how do shapers combine their powers
elements/shaping/#limits:
  asks:
    - what are the limits of shaping
    - can a shaper create fire or water from nothing
    - can an air shaper fly
    - can I shape metal or blood
elements/situations/#lying:
  asks:
    - how do I lie to someone
    - what do I roll to bluff
    - how do I deceive or trick a guard
    - can I wear a disguise
elements/situations/#sneaking:
  asks:
    - how do I sneak past a guard
    - is there a stealth roll
    - how do I hide
    - how do I steal or pick a pocket
elements/situations/#hero-against-hero:
  asks:
    - is pvp allowed
    - can two heroes duel
    - what if the players fight each other
elements/situations/#losing:
  asks:
    - what happens if we lose a fight
    - what do I do after my hero dies
    - what if the whole party is defeated
elements/roles/mc/#preparing:
  asks:
    - how do I prepare a session
    - how much prep does the MC need
    - how much prep do I need for the first session
    - how do I write my own adventure
    - tips for a first time GM
elements/roles/mc/#opening:
  asks:
    - how do I start a scene
    - how do I begin the first session
    - how do I describe a place
elements/roles/mc/#your-part:
  asks:
    - when should I ask for a roll
    - what if no move fits
    - can a player roll again for the same thing
elements/roles/mc/#misses:
  asks:
    - how do I make failure interesting
    - ideas for consequences as the MC
    - what MC moves can I make
elements/roles/mc/#partial-results:
  asks:
    - how do I come up with a hard bargain
    - ideas for a success at a cost
    - how do I narrate a mixed success
elements/roles/mc/#fights:
  asks:
    - how do I run combat
    - how do enemies attack
    - how do I make a boss fight hard
    - how do I run a boss fight
    - how many hits does an enemy take
elements/roles/mc/#harm:
  asks:
    - examples of good Tags to give
    - how hard should I hit the heroes
    - how do I word an injury
elements/roles/mc/#villains:
  asks:
    - how do I make a good villain
    - do NPCs have stats
    - how do I improvise an NPC
elements/roles/mc/#plots:
  asks:
    - how do I write a Plot
    - when should the MC spend Chi
    - example of a villain's scheme
elements/roles/mc/#spotlight:
  asks:
    - how do I give everyone a turn
    - one player hogs the spotlight
    - how do I handle a split party
elements/roles/mc/#quiet-player:
  asks:
    - how do I involve a shy player
    - one player never speaks
    - a player freezes and does not know what to do
elements/roles/mc/#disruptive-player:
  asks:
    - how do I deal with a problem player
    - a player is ruining the game
    - a player attacks everyone they meet
elements/roles/mc/#safety:
  asks:
    - what safety tools are there
    - is there an X-card or lines and veils
    - someone is uncomfortable with a scene
    - what do we agree in session zero
elements/roles/mc/#children:
  asks:
    - how do I run a game for children
    - tips for playing with kids
    - can I simplify the rules for my family
elements/roles/mc/#pacing:
  asks:
    - the game is dragging, how do I speed it up
    - my players are stuck
    - the players went off the rails
    - how do I pace a session
elements/roles/mc/#sessions:
  asks:
    - how do I wrap up a session
    - how do I finish on time
    - what should I ask the players at the end
elements/roles/mc/#mistakes:
  asks:
    - what mistakes do new MCs make
    - how can I be a better MC
    - what should a game master avoid
leyenda/before-you-start/#what-it-is:
  asks:
    - what is Leyenda about
    - what kind of game is Leyenda
    - how do you win Leyenda
    - I have never played a story game
leyenda/before-you-start/#how-many:
  asks:
    - how many people can play Leyenda
    - how long does a legend take
    - can a big group or a class play
    - can we play a campaign
leyenda/before-you-start/#ages:
  asks:
    - what age is Leyenda for
    - is Leyenda suitable for kids
    - which Scenario suits children
leyenda/before-you-start/#two-people:
  asks:
    - can we play Leyenda with two people
    - can I play Leyenda solo
    - can we play with only one Player
leyenda/before-you-start/#online:
  asks:
    - does it have voice chat or video
    - can we play over a video call
    - can we play by text
leyenda/before-you-start/#the-book:
  asks:
    - do I need the Leyenda book
    - where can I buy Leyenda
    - what do I need to play Leyenda
leyenda/example-of-play/#the-axe:
  asks:
    - show me an example of Leyenda being played
    - what does a game of Leyenda look like
    - example of a whole Scene
leyenda/situations/#lying:
  asks:
    - how do I lie in Leyenda
    - which Ability is for bluffing
    - how do I deceive or trick someone
    - how do I tell if someone is lying
leyenda/situations/#sneaking:
  asks:
    - how do I sneak in Leyenda
    - which Ability is for stealth
    - how do I hide or steal something
leyenda/situations/#hero-against-hero:
  asks:
    - is pvp allowed in Leyenda
    - what if two heroes want opposite things
    - can I betray another hero
leyenda/situations/#losing:
  asks:
    - can my character die in Leyenda
    - can a hero sacrifice themselves
    - what do I do after my PC dies
leyenda/roles/director/#preparing:
  asks:
    - how do I prepare as the Director
    - how do I come up with a good Premise
    - tips for a first time Director
leyenda/roles/director/#scenes:
  asks:
    - ideas for the next Scene
    - how do I frame a strong Scene
    - how do I start the first Act well
leyenda/roles/director/#calling-a-test:
  asks:
    - how often should I call for Tests
    - am I asking for too many rolls
    - how do I set the stakes
leyenda/roles/director/#setting-difficulty:
  asks:
    - how do I choose a fair difficulty
    - examples of each difficulty
    - my players fail too often
leyenda/roles/director/#failures:
  asks:
    - how do I narrate a failed Test well
    - ideas for negative Consequences
    - how do I make failing fun in Leyenda
leyenda/roles/director/#giving-strikes:
  asks:
    - how generous should I be with Strikes
    - which Ability should I put a Strike on
    - examples of Strikes
leyenda/roles/director/#fights:
  asks:
    - how do I run combat in Leyenda
    - how do monsters attack
    - how do I keep a boss from falling to one roll
leyenda/roles/director/#villains:
  asks:
    - how do I make a good antagonist
    - how do I create NPCs in Leyenda
    - do NPCs have dice or stats
leyenda/roles/director/#spotlight:
  asks:
    - how do I give every hero a Scene
    - the Chorus is bored
    - how do I share the spotlight as Director
leyenda/roles/director/#quiet-player:
  asks:
    - how do I involve a shy player
    - one player never speaks
    - a player freezes and does not know what to do
leyenda/roles/director/#disruptive-player:
  asks:
    - how do I deal with a problem player
    - a player is ruining the game
    - a player attacks everyone they meet
leyenda/roles/director/#safety:
  asks:
    - what safety tools are there
    - is there an X-card or lines and veils
    - someone is uncomfortable with a scene
    - what do we agree in session zero
leyenda/roles/director/#children:
  asks:
    - how do I run Leyenda for children
    - can I use Leyenda in a classroom
    - tips for directing kids
leyenda/roles/director/#pacing:
  asks:
    - how long should a Scene last
    - the legend is dragging
    - the Players are stuck or all agree
leyenda/roles/director/#ending:
  asks:
    - we are running out of time, how do we finish
    - how do I give a legend a good ending
    - where do we stop until next week
leyenda/roles/director/#mistakes:
  asks:
    - what mistakes do new Directors make
    - how can I be a better Director
    - what should a Director avoid
manual/languages-and-access/#keyboard-and-screen-reader:
  asks:
    - keyboard shortcuts
    - what are the shortcut keys
