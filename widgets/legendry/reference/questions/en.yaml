# What people ask of the manual, by the address of the page that answers. Model-written.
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
