# What people ask about using Legendry, by the id of the answer. Model-written.
what-is-legendry:
  exactly:
    - what is this
    - what's this
    - what is this thing
    - what is it
    - what is this about
    - what is this for
    - what is all this
    - what does this do
    - what can I do here
    - how does this work
    - how do I use this
  asks:
    - what is this
    - what is Legendry
    - what is this site for
    - what is this app
    - what does this website do
    - what can I do here
    - is this a video game or a board game
    - is it a virtual tabletop like Roll20 or Foundry
    - is there an AI game master
    - does the computer run the game
    - does it use AI or a bot
    - what is it all about
    - explain Legendry to me
    - is this like Dungeons and Dragons
    - I just found this page, what am I looking at
    - what is the point of this website
    - does an AI tell the story
    - is this a computer game that I play on my own against the machine
    - what does Legendry actually do for a group
never-played:
  asks:
    - what is a role-playing game
    - what is a tabletop RPG
    - I am a complete beginner
    - is there a tutorial
    - where are the lessons
    - how do I learn to play
    - I am new to roleplaying
    - is it hard to learn
    - do I need any experience
    - is it good for beginners
    - teach me the game
    - is there a practice mode or a demo
    - never played an rpg before, where should I begin
    - do I have to act or do voices
    - do I have to read the rules first
    - none of us has tried a tabletop game before, will we manage
    - is there something that walks me through the basics
    - how does roleplaying work
    - is there a walkthrough for newcomers
which-game:
  asks:
    - which game should I pick
    - what is the difference between the two games
    - Elements or Leyenda
    - which game is easier
    - which one is better for our group
    - what games are there
    - compare the games
    - what is Leyenda about
    - what is Legend of the Elements about
    - which games does it support
    - what kind of game is it
    - which game is best to begin with
    - I can't decide between the two, which do you recommend
    - which one is more about fighting and which more about story
how-many-players:
  exactly:
    - can I play on my own
    - can I play by myself
  asks:
    - how many players
    - how many players do we need
    - how many people do I need
    - what is the maximum number of players
    - minimum players
    - can I play alone
    - can I play solo by myself
    - is there a single player mode
    - can two people play
    - does it work with just two of us
    - we are six friends, is that too many
    - best group size
    - player count
    - can eight people play
    - how big can the group be
    - is three people enough
    - can I play on my own
    - there are only four of us, is that ok
    - is there a limit on how many can sit at a table
    - how many friends do I need to find
how-long:
  asks:
    - how long does it take to play
    - how long is a game
    - how long is a session
    - how many hours do we need
    - how much time should we set aside
    - can we finish in one evening
    - is there a short game
    - we only have an hour
    - can we play a one-shot
    - playing time
    - how long does a campaign last
    - can we play in one night
    - is two hours enough
    - how long should I expect a first game to run
    - can we fit it into a lunch break or an afternoon
    - how many sessions does a story take
need-the-book:
  asks:
    - do I need the rulebook
    - do I have to buy the book
    - can we play without the book
    - do I need to own the game
    - are the full rules here
    - does this replace the book
    - where can I get the book
    - is the rulebook PDF included
    - nobody here has the manual
    - are the book's playbooks included
    - can I run it with only what is on this site
    - is it necessary to purchase the original rules
what-you-need:
  asks:
    - what do I need to play
    - do I need to install anything
    - how do I install it
    - can I play with just my phone
    - do I need to print anything
    - is there an app to download
    - does it work on my phone
    - does it run on iPhone or Android
    - does it work on a tablet or iPad
    - which browsers are supported
    - does it work in Safari, Chrome or Firefox
    - does it run on Windows, Mac or Linux
    - system requirements
    - what equipment do we need
    - is there a mobile app
    - will it work on a Chromebook or laptop
    - do my friends have to download something
    - will it run on an old phone
    - is it in the app store or on Google Play
    - what should I bring
    - do I need Python
cost:
  asks:
    - is it free
    - how much does it cost
    - how much does Legendry cost
    - do I have to pay
    - is there a subscription
    - what is the price of the app
    - are there ads
    - is it free to play
    - is there a paid or premium version
    - do my friends have to pay money to play
    - is there a fee
    - will I be charged for using this
    - is there a trial or anything to purchase
account:
  asks:
    - do I need to sign up
    - how do I log in
    - do I have to register
    - how do I create an account
    - I forgot my password
    - do players need accounts
    - where is the login
    - do you need my email
    - how do I sign in
    - can my friends play without registering
    - is there a username and password
children:
  asks:
    - is it suitable for kids
    - what age is it for
    - can my ten year old play
    - is it family friendly
    - can I use it in a classroom
    - can I use it at school with my students
    - is it appropriate for children
    - can a teacher run it for a club
    - can I play with my son or daughter
    - is it ok for teenagers
    - minimum age
    - is this ok for an 8 year old
    - I am a teacher with thirty pupils
    - how old do you have to be
official:
  asks:
    - who made Legendry
    - is this official
    - who wrote the game
    - who are the authors
    - who designed these games
    - who is the publisher
    - credits
    - is it licensed or endorsed
    - who created this site
    - copyright
start:
  asks:
    - how do I start playing
    - how do I create a new table
    - how do I set up a new game
    - how do I get started
    - quick start
    - is there a ready-made adventure
    - are there pregenerated characters
    - can we start playing right away
    - how do I start a new campaign
    - how do I host a game
    - are there premade heroes
    - how do I begin a new game
    - what do I press first
    - what is the fastest way to try it
    - how do I set up my own table
first-time-running:
  asks:
    - it is my first time as GM
    - I have never been a game master
    - how do I run my first session
    - do I have to prepare anything
    - how much prep does the GM need
    - is there a guide for new GMs
    - where did the guide go
    - how do I get the guide back
    - I am nervous about running the game
    - how do I open the GM screen
    - tips for a first time MC or Director
invite:
  asks:
    - how do I invite my friends
    - how do I invite players
    - how do I send an invite link
    - how do I add a player
    - where is the join link
    - how do I get my friends into the game
    - where is the QR code
    - how do I share the table with friends
    - how do friends join from their phones
    - how do I send an invitation
    - add another person to our table
    - can everyone use their own phone
    - is there multiplayer
    - where do I find the link for my players
    - how do other people connect to my game
    - how can I get my brother in
    - I am hosting, how do the others get in
    - what do I send people so that they can play with me
    - how do I bring in another friend
    - how do I let people join my table
join:
  asks:
    - how do I join a game
    - how do I join
    - my friend sent me a link, what now
    - where do I enter the code
    - how do I join a table
    - can I join late
    - can a new player join in the middle of a campaign
    - how do I get into my friend's game
    - how do I scan the code
    - how do I pick a seat
    - I was invited
    - can somebody join halfway through
    - the host gave me a code, how do I use it
    - a friend is arriving late, can she still join
    - how do I claim a character at my friend's table
far-away:
  asks:
    - can we play online
    - can we play remotely over the internet
    - my friends live in another city
    - can we play long distance
    - is there voice chat
    - is there video chat
    - can we play over Discord or Zoom
    - do we have to be in the same room
    - can someone join from home
    - remote play
    - can we play from different countries or houses
    - we all live in different towns
    - does it have voice
    - one of us moved abroad, can he still play
    - do we need a call or a microphone
    - how do I host for people who are not on my wifi
one-screen:
  asks:
    - can we share one device
    - we only have one laptop
    - does everyone need a phone
    - can we pass one tablet around
    - can we play in person with a single computer
    - one player has no phone
    - does each player need their own device
    - how do I hide secrets on a shared screen
    - only one computer between us
    - can we sit around a single laptop
    - hot seat on the same device
cannot-connect:
  asks:
    - my friend cannot connect
    - the link does not work
    - the QR code will not open
    - the page will not load on my phone
    - I got disconnected
    - connection lost
    - it keeps saying reconnecting
    - phones cannot reach the table
    - the wifi dropped during the game
    - firewall problem
    - my friend can't join
    - the screen is frozen
    - the invite link is broken
    - the link won't open on her phone
    - I scanned the code and nothing happens
    - it says that the server cannot be reached
    - I get an error when I open the link
    - nothing is updating on my screen
lost-phone:
  asks:
    - I lost my link
    - my phone died
    - my battery ran out
    - I got a new phone
    - how do I switch to another device
    - I closed the tab by accident
    - how do I rejoin
    - how do I get my seat back
    - a player lost their phone
    - my phone was stolen
    - I closed my browser, is my character gone
    - how do I reconnect to my character
    - I can't find my link any more
    - can I carry on from a different phone
    - I refreshed the page and got logged out
    - I dropped my phone and it broke, how do I get my character back
    - can I move from my phone to my laptop
change-players:
  asks:
    - how do I kick a player out
    - how do I ban someone from the table
    - how do I revoke a link
    - a player left the group
    - how do I give a character to another player
    - how do I change who the GM is
    - can someone else take over as MC or Director
    - a stranger got our link
    - how do I remove someone from the game
    - swap seats
    - someone quit, can a new person take over their hero
    - I sent the link to the wrong person
    - how do I block a troll
tv:
  asks:
    - how do I put the game on a TV
    - can I use a projector
    - how do I cast to a big screen
    - what is the stage
    - what is the shared display
    - can I use a second monitor
    - can I stream the game for spectators
    - can someone just watch
    - show the dice on the television
    - does it work with Chromecast
    - is there a view for everyone to look at on the big screen without spoilers
    - how do I hook it up to the living room television
talk:
  asks:
    - how do I send a message
    - is there a text chat
    - how do I talk out of character
    - ooc
    - how do I edit my message
    - how do I delete a message I sent
    - I made a typo in the chat
    - how do I mention or ping a player
    - do we have to type everything
    - can we just talk out loud
    - how do I write in italics
    - how do I type as an NPC
    - fix a typo in something I sent
    - how do I say something as myself and not my character
    - can I unsend a line
    - how do I get another player's attention
whisper:
  asks:
    - how do I whisper
    - how do I send a private message
    - can I message the GM secretly
    - how do I DM another player
    - can I pass a secret note to a player
    - who can see my whispers
    - private chat
    - how do I tell the MC or Director something privately
    - send a message that only one player sees
    - message someone without the others seeing
    - how can I say something that the other players can't read
    - can I talk to just one person
    - I want to tell the GM a secret without the table knowing
undo:
  asks:
    - how do I undo
    - I pressed the wrong button
    - how do I take back my last action
    - I rolled by accident
    - can I undo a roll
    - I clicked the wrong move by mistake
    - how do I cancel what I just did
    - is there an undo button
    - how do I revert a change
    - I misclicked
    - how do I fix a mistake
    - I tapped the wrong thing
    - oops, I hit the wrong one, can I go back
    - I spent a point by mistake, how do I get it back
    - can the GM undo something from earlier
    - how do I redo
pause:
  asks:
    - how do I pause the game
    - is there an X-card
    - are there safety tools
    - lines and veils
    - I am uncomfortable with a scene
    - how do we take a break
    - how do I unpause or resume
    - who pressed pause
    - how do we set limits on content
    - a topic is upsetting a player
    - is pausing anonymous
    - how do I stop the game for a moment
    - this is too much for me, can we stop
    - I need the game to stop without saying why
    - how do we keep certain topics out of the story
    - something in the story bothers me
real-dice:
  asks:
    - can I use physical dice
    - can I use my own dice
    - how do I enter a roll by hand
    - how do I type in my dice result
    - I prefer real dice
    - do I need to own dice
    - can I input rolls manually
    - we have no dice
    - does the app roll for me
    - we roll actual dice on the table
    - I would rather throw my own dice
    - where do I put in the numbers that I rolled
    - I don't trust digital dice
    - do we have to use the on-screen dice
any-dice:
  asks:
    - how do I roll a d20
    - is there a dice roller
    - is there a dice command
    - can I roll a d100
    - roll dice in the chat
    - how do I roll custom dice
    - slash roll
    - can I just roll a random die without a move
odds:
  asks:
    - what is the odds lab
    - where can I see probabilities
    - what does the percentage mean
    - what is the ring on the button
    - are there charts of the odds
    - dice statistics
    - probability calculator
sheet:
  asks:
    - where is my character sheet
    - how do I open my sheet
    - how do I edit my character
    - how do I rename my character
    - how do I set my pronouns
    - how do I change my character's name
    - how do I export my character
    - can I move my character to another table
    - there is a typo on my sheet
    - change my hero's name
    - where do I see my stats on the screen
own-name:
  asks:
    - how do I set my real name
    - how do I change my display name
    - can I play two characters
    - can I control more than one character
    - how do I change my nickname or username
    - who is playing which character
pictures:
  asks:
    - how do I upload a picture
    - can I upload my own art
    - how do I change my character's portrait
    - how do I change my avatar
    - can I use a photo
    - how do I add an image to a scene
    - how do I change the background picture
    - how big can an image be
    - can I use my own drawing of my character
    - can I replace the drawing with a picture from my gallery
    - I don't like the face that it gave my hero
    - what image formats can I upload
handouts:
  asks:
    - how do I show a handout
    - how do I share a map
    - is there a battle map
    - are there tokens or miniatures
    - how do I show the players a letter or a document
    - can I upload a map
    - is there a grid
    - show an image to the players
    - show everyone a map
    - can I give one player a clue to read
add-people:
  asks:
    - how do I add an NPC
    - how do I create a new NPC
    - how do I add a location
    - how do I paste a list of names
    - can I import a spreadsheet of NPCs
    - how do I hide an NPC from the players
    - how do I reveal a hidden NPC
    - what is the Cast tab
    - where is the list of NPCs
notes:
  asks:
    - where can I write notes
    - are there private notes
    - is there a journal or notepad
    - how do I search the chat history
    - how do I find an old message
    - can the GM read my notes
    - how do I keep session notes
    - shared notes
    - somewhere to jot down notes
    - where can I write things down to remember them
    - how do I look up what an NPC said earlier
clocks:
  asks:
    - how do I add a clock
    - how do I make a countdown
    - are there progress clocks
    - how do I advance a clock
    - is there a timer
split-party:
  asks:
    - how do I split the party
    - the party splits up
    - heroes are in two different places
    - how do I send one hero elsewhere
    - how do I reunite the group
settings:
  asks:
    - where are the settings
    - how do I change a house rule
    - table options
    - how do I turn on a house rule
    - can I customise the rules
    - how do I configure the table
save:
  asks:
    - how do I save my game
    - is my game saved
    - does it save automatically
    - is there autosave
    - where is my saved game
    - how do I back up a table
    - how do we continue next week
    - will we lose our progress if I close it
    - how do I resume our campaign
    - how do I download a backup
    - can we stop and pick up later
    - will it remember where we stopped
    - do I need to save before closing the laptop
    - we have to stop for tonight, will everything still be there tomorrow
    - where is the save button
    - what happens if the host's computer crashes or shuts down
move-a-table:
  asks:
    - how do I load a saved game
    - how do I export or import a table
    - how do I move a campaign to another computer
    - how do I restore a backup
    - how do I open a save file
    - transfer our game to a new laptop
    - can someone else host next time
    - moving the campaign to my other pc
    - I downloaded a save, how do I get it back in
delete-a-table:
  asks:
    - how do I delete a game
    - how do I delete a campaign
    - how do I rename a table
    - I deleted a table by accident
    - how do I duplicate a table
    - how do I erase my data
    - how do I remove an old table
    - recover a deleted game
    - get rid of an old campaign
    - how do I wipe a test game and start over
chronicle:
  asks:
    - what is the chronicle
    - how do I get a recap or a transcript
    - how do I export the story
    - how do I print the chronicle
    - can I read what happened last session
    - is there a log of the session
    - can I download the story as a PDF
    - is there a summary of our game
    - how do I share our story
    - get a write-up of our session
    - can I keep the story as a book when we finish
    - a friend missed a session, how can she catch up
print:
  asks:
    - how do I print my character sheet
    - is there a printable sheet
    - where is a blank character sheet
    - can I get my sheet as a PDF
    - can we play on paper
    - how do I print
    - can we play with pen and paper and no screens
write-an-adventure:
  asks:
    - write my own adventure
    - can I make my own story
    - where is the workshop
    - is there an adventure editor
    - how do I create an adventure with scenes and endings
    - how do I share an adventure that I wrote
    - can I edit a story from the shelf
    - where are my drafts
    - how do I test the adventure I am writing
    - a friend sent me an adventure, how do I open it
packs:
  asks:
    - what is a pack
    - how do I write a pack
    - how do I load a pack
    - can I add homebrew content
    - how do I make a custom playbook
    - how do I type in content from my book
    - how do I import a playbook or a Scenario
    - can I upload my own adventure
    - are there mods
    - I own the book, how do I get its playbooks into the app
    - can I write my own content and load it
privacy:
  asks:
    - is it private
    - privacy
    - do you collect my data
    - where is my data stored
    - are there cookies or tracking
    - who can see our game
    - is it secure
    - is anything sent to a server or the cloud
    - can players see the GM's secrets
    - can strangers read our story
    - is it encrypted
    - is my personal information safe
    - are you tracking me
    - does anyone else get to read what we type
    - do you sell or share my information
    - is it GDPR compliant
offline:
  asks:
    - can I play offline
    - does it work without internet
    - do I need an internet connection
    - can we play with no wifi
    - can we play on a plane or camping with no signal
    - does it need a network
    - can I add it to my home screen
    - we are going somewhere with no reception, will it still run
    - does it use mobile data
language:
  asks:
    - how do I switch to Spanish
    - is it available in Spanish
    - what languages are there
    - can each player use a different language
    - how do I put it in English
    - is there a French or German translation
    - does it translate messages
    - change language
    - my friend only speaks Spanish
    - the menus are in the wrong language
    - can half of us play in English and half in Spanish
dark-mode:
  asks:
    - how do I turn on dark mode
    - night mode
    - how do I change the theme
    - the screen is too bright
    - light mode
    - can I change the colours
buzzing:
  asks:
    - how do I turn off vibration
    - why does my phone buzz
    - how do I mute the sound
    - are there notifications
    - is there music or audio
    - will it notify me when it is my turn
    - stop my phone vibrating
    - are there sound effects
access:
  asks:
    - is it accessible
    - accessibility
    - does it work with a screen reader
    - can a blind player play
    - are there hotkeys
    - how do I make the text bigger
    - the font is too small
    - I am colour blind
    - can I play without a mouse
    - does it work with VoiceOver
    - I have low vision
    - my friend is blind, can she play
    - is it usable with a disability
    - I can hardly read the text
lying:
  asks:
    - how do I lie
    - what do I roll to lie
    - how do I bluff
    - is there a deception roll
    - can I deceive an NPC
    - I lie to the guard
    - which move is for lying
    - I bluff my way past the sentry
    - how do I trick or fool someone
    - I pretend to be someone else
    - is lying Act Dishonorably
    - I deceive the captain
    - I tell a lie
    - can I con or mislead them
    - I disguise myself
    - is there a move for bluffing or deceiving
winning:
  asks:
    - how do you win
    - how do we win the game
    - who wins
    - is there a winner
    - what is the goal of the game
    - who runs the game
    - who should be the game master
shy:
  asks:
    - I am shy
    - do I have to do voices
    - do I need to act
    - I am nervous about role-playing
    - I do not know what to say on my turn
    - I am bad at improvising
first-hero:
  asks:
    - which character is easiest
    - best playbook for a beginner
    - which hero should I pick
    - can I change playbooks later
    - can I switch to another playbook
absent:
  asks:
    - a player missed a session
    - someone cannot come tonight
    - what do we do about an absent player
    - a friend cannot make it this week
