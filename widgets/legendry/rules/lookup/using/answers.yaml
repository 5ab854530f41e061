# Short answers about using Legendry. Model-written. A control's name stands in curly quotes.
topics:
  - id: about-first
    name: Before you start
    answers:
      - id: what-is-legendry
        question: What is Legendry?
        text: >-
          A place to tell a story with friends, in two tabletop games: Legend of the Elements and
          Leyenda. It keeps the sheets, rolls the dice, saves the story and teaches the rules.
          One of you runs the game, or Legendry does.
        page: manual/first-evening/
      - id: never-played
        question: I have never played a role-playing game. Where do I start?
        text: >-
          In a role-playing game you say what your character does, someone else plays the world, and
          dice settle what is uncertain. Press “Learn Legend of the Elements” or “Learn Leyenda” on
          the first screen. Each course takes about ten minutes.
        page: manual/learning/
      - id: winning
        question: How do we win, and who runs the game?
        text: >-
          Nobody wins or loses: you make a story together. One of you runs the game, as the MC or
          the Director, and plays everyone who is not a hero. It can be anyone who would like to, or Legendry itself.
      - id: shy
        question: I am shy. Do I have to act, or do voices?
        text: >-
          No. Saying what your hero does is all the acting that you need, and you can type it
          if you prefer. If you do not know what to say, ask what your hero can see, or help a
          friend. Listening for a while is fine too.
      - id: first-hero
        game: elements
        question: Which hero is easiest, and can I change later?
        text: >-
          Any ready-made hero needs nothing filled in. For a first game we suggest the Salt Road
          Guard, whose moves are the plainest. The rules are silent on changing playbooks: if the MC
          agrees, make a new hero between evenings.
      - id: which-game
        question: Which of the two games should we play?
        text: >-
          Legend of the Elements is a martial-arts adventure, in which heroes fight, shape the
          elements and live with their promises. Leyenda tells one folk legend from start to end,
          while a Chorus speaks for the community. Each has a ready-made table to try.
      - id: how-many-players
        question: How many people can play?
        text: >-
          One person runs the game and the others play a character each. We suggest three to five
          people in all for Legend of the Elements, and four to six for Leyenda, where someone also
          speaks for the Chorus. Two can manage. With “Play alone”, Legendry runs the game for you.
        page: manual/playing-alone/
      - id: how-long
        question: How long does a game take?
        text: >-
          Allow about three hours. The Stolen Monsoon and The Winter Guest each fill an evening, and
          Her Worship the Goat takes about an hour. A story can also go on for many evenings. Stop
          whenever you like, because everything is saved.
        page: manual/first-evening/
      - id: need-the-book
        question: Do I need the book?
        text: >-
          No. Legendry has each game's rules in its own words, with heroes and stories of its own.
          The books hold much more, such as their own playbooks and Scenarios. If you have one, you
          can type those into a pack.
        page: manual/packs/
      - id: what-you-need
        question: What do we need, and is there anything to install?
        text: >-
          One screen with a browser is enough for a whole group. Friends who join need only a phone,
          tablet or computer with a browser from 2022 or later, and no app. To host them from your
          own computer, you install Legendry there, with Python. With only a phone, you can join
          a friend's table, or start your own if this site's home page has Play buttons. Nothing has to be printed.
        page: manual/hosting/
      - id: cost
        question: Does it cost anything?
        text: >-
          No. Legendry is free to use, with no adverts and nothing to buy. The games' books are
          separate, and you do not need them to play.
      - id: account
        question: Do I need an account or a password?
        text: >-
          No. Your seat's link is your key, so keep it for next time and do not pass it on. Legendry
          asks for no email address.
        page: manual/hosting/#seats-and-links
      - id: children
        question: Can children play, or a class?
        text: >-
          Yes, from about eight with an adult. The story is whatever your group tells, so agree
          first on what to leave out. Nobody needs an account, and only people with your link can
          join. A teacher can host many tables at once.
        page: manual/hosting/#a-club-or-a-class
      - id: official
        question: Who made this, and is it official?
        text: >-
          Legendry is unofficial, and its code and wording are model-written. Legend of the Elements
          is by Max Hervieux. Leyenda is by Marcos Omar Cabobianco, with rules developed with Martín
          van Houtte. They have not endorsed Legendry.
        page: manual/credits/
      - id: start
        question: How do I start a game?
        text: >-
          On the first screen, “Play Legend of the Elements” or “Play Leyenda” opens a ready-made
          table, with characters and a story. “Pick or invent a story” starts a new one.
        page: manual/first-evening/
      - id: first-time-running
        question: I have never run a game. Is there help?
        text: >-
          Start a ready-made table and press “MC” or “Director”. A guide that only you see gives
          lines to read aloud, questions to ask and where to go next. There is nothing to prepare.
          “Show the guide”, under “More”, brings it back.
        page: manual/first-evening/
  - id: about-friends
    name: Bringing friends
    answers:
      - id: invite
        question: How do I invite someone?
        text: >-
          The host presses “More”, then “Invite”, then “Open the door”, and shares the link or its
          code. In one room, press “Let phones on this Wi-Fi in” first. Phones cannot join a table
          that runs in a browser alone: there, “Invite” says how to move it.
        page: manual/hosting/#in-the-same-room
      - id: join
        question: How do I join a friend's table?
        text: >-
          Open the link that the host sends, or scan their code. Pick a character or make one. You
          then get a link of your own, which is the one to keep for next time. You can join a story
          that has already begun.
        page: manual/hosting/#seats-and-links
      - id: far-away
        question: Can we play online, from different places?
        text: >-
          Yes. The host starts Legendry on Binder, or on their own computer behind a tunnel, and
          sends the link from “Invite”. Legendry carries typed talk but no voice or video, so use
          any call beside it.
        page: manual/hosting/#far-away
      - id: one-screen
        question: Can we all play on one screen?
        text: >-
          Yes. The host's screen has every character's controls and shows no secret, so anyone may
          look. “MC” or “Director” opens the secrets, and “Story” hides them again.
        page: manual/at-the-table/
      - id: cannot-connect
        question: A phone cannot connect. What now?
        text: >-
          Check that it is on the host's Wi-Fi, and that the host has pressed “Let phones on this
          Wi-Fi in” and “Open the door”. Under “Invite”, “Phones cannot reach it?” has other
          addresses to try. A page that loses touch during play mends itself.
        page: manual/hosting/#in-the-same-room
      - id: lost-phone
        question: I lost my phone or my link. How do I get back in?
        text: >-
          Your character is kept at the table, not on your phone. Ask the host for your seat's link,
          which is under “Invite”, and open it on any device. If someone else may have the old link,
          the host presses “Revoke” and sends you the new one.
        page: manual/hosting/#seats-and-links
      - id: change-players
        question: How do I remove a player, or hand a character to someone else?
        text: >-
          The host opens “Invite” and finds that seat. “Revoke” shuts its link out at once. “Change
          who plays” gives the character, or the running of the game, to someone else.
        page: manual/hosting/#seats-and-links
      - id: absent
        question: What if a player misses a session?
        text: >-
          We suggest that you play on, with their hero away on an errand, and that nothing lasting
          happens to that hero meanwhile. When they are back, they can read what they missed in the
          story.
      - id: tv
        question: How do I show the game on a TV?
        text: >-
          The host finds the “Shared display” link under “Invite”, and opens it on the television or
          projector. It shows the scene, the story and the dice, and no secret. It is silent until
          you press “Sound”.
        page: manual/at-the-table/#the-stage
  - id: about-playing
    name: While you play
    answers:
      - id: talk
        question: How do I chat, or speak out of character?
        text: >-
          Type in the line under the story and press “Send”, or just talk aloud. For an aside, tap
          the face beside the line and then “Out of character”. Type @ and a name to call someone.
          The quill beside a line of yours corrects or withdraws it.
        page: manual/at-the-table/#talking
      - id: whisper
        question: How do I whisper, or send a private message?
        text: >-
          Tap the face beside the line that you type in, and then “Whisper”. Only you, whoever it is
          for, and whoever runs the game see it.
        page: manual/at-the-table/#talking
      - id: undo
        question: How do I undo a mistake?
        text: >-
          “Undo” takes back your last action. On a phone it is under “More”, where “Take something
          back” reaches an earlier one. To change a roll but keep its dice, open its line and press
          “Fix a mistake”. In Leyenda the Director does that.
        page: manual/at-the-table/#following-the-story
      - id: pause
        question: How do I pause, if something makes me uncomfortable?
        text: >-
          “Pause” stops play on every screen. Nobody is told who pressed it, and anyone can press
          “Carry on”. Your table's agreed limits are under “More”, in “What to keep out of the
          story”.
        page: manual/hosting/#seats-and-links
      - id: lying
        question: What do I roll to lie or bluff in Legend of the Elements?
        text: >-
          No basic move is for lying, so ask what the lie is for. To talk someone into something,
          Speak Honorably. To frighten them with a bluff, Act Dishonorably. To keep up a story under
          questioning, Stand Fast. A small lie that nobody would doubt just works. This is our
          advice, not the book's.
        page: elements/situations/#lying
        game: elements
      - id: real-dice
        question: Can I roll my own real dice?
        text: >-
          Yes. Before you roll, open “Options”, press “Type real dice”, and enter what they show.
          You need no dice of your own, since Legendry can roll them all.
      - id: any-dice
        question: How do I roll some dice outside the rules?
        text: >-
          Type /r 2d6+1 or /roll d20 in the line under the story. Everyone sees the result, and it
          changes nothing on any sheet.
        page: manual/at-the-table/#talking
      - id: odds
        question: Where can I see the odds?
        text: >-
          Your chance is shown before every roll. For charts, the host opens “Odds lab”, under
          “More”, when Legendry runs on their computer.
        page: manual/lab/
      - id: sheet
        question: Where is my character sheet, and how do I edit it?
        text: >-
          Press “Sheet”. It has “Edit”, for changing what is written there, and “Pronouns”. “Save
          this character for another table” gives a file to take with you.
        page: manual/campaign-book/#preparing
      - id: own-name
        question: How do I show my own name, or play a second character?
        text: >-
          Press “More”, then “Your name and characters”. Others then see your name beside your
          character's. You can ask for a second character there too.
        page: manual/at-the-table/#talking
      - id: pictures
        question: How do I add a picture or a portrait?
        text: >-
          Open a person or a place in “Cast”, and press “Change the look”. You can shuffle the
          drawing, or press “Add a picture” to use a file of your own.
        page: manual/campaign-book/#art-and-pictures
      - id: handouts
        question: How do I show the players a handout or a map?
        text: >-
          Whoever runs the game presses “New handout” in “Cast”, and later “Show everyone” or “Show
          one person”. A map can be a handout's picture. There is no grid and there are no tokens.
        page: manual/campaign-book/#preparing
      - id: add-people
        question: How do I add my own NPCs and places?
        text: >-
          Whoever runs the game opens “Cast” and presses “Add to the Cast”. “Paste a list” adds many
          at once. Those stay hidden from the players until you reveal them.
        page: manual/campaign-book/#preparing
      - id: notes
        question: Where do I take notes, or find what was said earlier?
        text: >-
          “Notes”, under “More”, has the table's notes and your private ones. In “Cast”, “Search the
          campaign” finds people, notes and anything that was said.
        page: manual/campaign-book/
      - id: clocks
        question: How do I start a clock or a countdown?
        text: >-
          In Legend of the Elements, press “MC” and then “Clocks”. A clock fills up a step at a time
          as something draws near.
        page: manual/playing-elements/#run-the-game
      - id: split-party
        question: How do we split the party?
        text: >-
          Whoever runs the game presses a hero's name, and then “Send elsewhere”. “Switch to them”
          turns the story to another group, and “Bring everyone together” ends the split.
      - id: settings
        question: Where do I change the house rules?
        text: >-
          Whoever runs the game presses “More”, then “Table settings”. “Rules” then answers by what
          you chose.
  - id: about-keeping
    name: Keeping your story
    answers:
      - id: save
        question: How do I save, and carry on another day?
        text: >-
          Every action is saved as it happens, and the host's first screen lists the tables. For a
          backup, the host presses “More”, then “Download save”. Do that before you stop if you play
          on Binder or in a browser alone.
        page: manual/saves/
      - id: move-a-table
        question: How do I load a save, or move a table to another computer?
        text: >-
          The host presses “Download save”, under “More”. On the other computer, press “Open a save
          file or a pack” on the first screen. Then invite the players again.
        page: manual/saves/
      - id: delete-a-table
        question: How do I rename or delete a table?
        text: >-
          On the host's first screen, “Manage” renames, duplicates or deletes a table. A deleted one
          waits under “Deleted tables” until you bring it back or destroy it.
        page: manual/saves/
      - id: chronicle
        question: How do I read or share our story afterwards?
        text: >-
          Press “More”, then “Read the chronicle”. It retells your play as a book, which you can
          print, or keep “As a web page” or “As Markdown”.
        page: manual/chronicle/
      - id: print
        question: How do I print character sheets?
        text: >-
          Press “More”, then “Read the chronicle”. “Character sheets” gives a page for each
          character, and “Blank sheet” one to fill in by hand. Print them from your browser, which
          can also make a PDF.
        page: manual/chronicle/#on-the-page
      - id: write-an-adventure
        question: How do I write my own adventure?
        text: >-
          Press “Write an adventure” on the first screen. Start a blank one, or copy a story and
          change it. A name and a paragraph are enough to play. “Save as a pack” gives you a file
          to send to a friend.
        page: manual/workshop/
      - id: packs
        question: How do I add my own playbooks, Scenarios or adventures?
        text: >-
          Put them in a pack, which is a text file that you write once and can share. Whoever runs
          the game opens “Table settings”, under “More”, then “Packs: bring in your own book”, and
          presses “Load a pack”.
        page: manual/packs/
      - id: privacy
        question: Where is our data kept, and who can see it?
        text: >-
          A table is kept where the host runs it: on their computer, in their browser or on Binder.
          Legendry tracks nobody. Players are never sent secrets, but the host's save holds
          everything, private notes too. Play over Wi-Fi is not encrypted.
        page: manual/saves/
  - id: about-device
    name: Your device
    answers:
      - id: offline
        question: Does it work offline?
        text: >-
          Yes. Played in a browser, it works with no network after one visit. On the host's own
          computer it needs no internet, only a shared Wi-Fi for the phones. Binder does need the
          internet.
        page: manual/in-the-browser/
      - id: language
        question: How do I change the language?
        text: >-
          Press “More”, then the language's name. Legendry speaks English and Spanish, and each
          person can have their own. What people type is never translated.
        page: manual/languages-and-access/
      - id: dark-mode
        question: Is there a dark mode?
        text: >-
          Yes. Press “More”, then “Light or dark”.
      - id: buzzing
        question: How do I turn the buzzing or the sound on or off?
        text: >-
          A phone buzzes when the table is waiting for you. “Buzz when it is my turn”, under “More”,
          switches that. Only the shared display makes any noise, and only after you press “Sound”
          on it.
        page: manual/at-the-table/#following-the-story
      - id: access
        question: Can I play with a keyboard or a screen reader?
        text: >-
          Yes. Every control has a name and takes the keyboard. Alt+R rolls, Alt+Z undoes and Alt+S
          searches the rules. For larger text, zoom your browser.
        page: manual/languages-and-access/#keyboard-and-screen-reader
