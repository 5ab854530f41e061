# Placeholders: {community} {premise} {act} {scene}; a {principle}, or a {strained} one that is bent
# or broken; a PC's {name} {origin} {trait} {drive} and latest {intent}; an {other} PC; a PC still
# {waiting} to act; an {npc} whom the Players have met.
chorus:
  introduction:
    - "What does a traveller notice first about {community}?"
    - "“{principle}.” How are the children of {community} taught this?"
    - "“{premise}” What would most people here say today, without stopping to think?"
    - "Who in {community} gains most from “{principle}”, and who pays for it?"
    - "What is said about {name} when {name} has left the room?"
    - "Begin the legend. What are the words that it always starts with?"
    - "What happened to the last person who scoffed at “{principle}”?"
  scene:
    - "Someone with no name is watching “{scene}”. Who are they, and what do they mutter?"
    - "What do the people of {community} hope that {name} will do now?"
    - "“{principle}.” Who here is about to find that inconvenient?"
    - "What rumour about {npc} is going from door to door?"
    - "{waiting} has done nothing yet in Act {act}. Who comes looking for {pronouns:her|him|them}, and why?"
    - "“{premise}” Which way does this moment lean?"
    - "{name} wants this: “{drive}”. Who would be hurt if it came true?"
    - "A child asks what is going on. What is the child told?"
    - "Since “{strained}” began to give way, what do people do that they never dared before?"
    - "What do the neighbours make of {name} and {other}?"
  between-scenes:
    - "While the heroes are elsewhere, what is everyday life like in {community}?"
    - "News travels. How has the story changed by the time it reaches the last house?"
    - "Act {act} has yet to hear from {waiting}. Where {pronouns:was she|was he|were they} last seen?"
    - "What omen do the old people notice, and what do they say it means?"
    - "Does anyone still say “{principle}” aloud? In what tone?"
    - "Who lies awake in {community} tonight, and over what?"
  untested:
    - "{name} did that with no trouble at all. Who was watching?"
    - "“{intent}.” It seemed a small thing when {name} did it. Why is it remembered?"
    - "Does what {name} just did sit well with “{principle}”?"
    - "Who quietly follows the example that {name} has set?"
  success:
    - "{name} has done it. Who cheers, and who keeps silent?"
    - "“{intent}.” {name} managed it. What do the people of {community} expect of {pronouns:her|him|them} next?"
    - "Did {name} uphold “{principle}” just now, or only get away with it?"
    - "Who claims afterwards to have helped {name}?"
    - "“{premise}” What does this success of {name}'s suggest?"
    - "Who in {community} is worse off now that {name} has succeeded?"
  failure:
    - "{name} has failed. Who says that they knew it all along?"
    - "“{intent}.” It was not to be. Who pays for that, besides {name}?"
    - "Would {name} have succeeded by ignoring “{principle}”? Who says so?"
    - "Someone with no name offers {name} a small kindness. What is it?"
    - "What do the people of {community} begin to fear, now that {name} has fallen short?"
    - "“{premise}” What does this failure of {name}'s suggest?"
  partial-success:
    - "{name} won, at a price. Do the people of {community} think that it was worth it?"
    - "“{intent}.” Which part of how {name} did it is left out of the songs?"
    - "Who comes to {name} afterwards with the bill?"
    - "Did “{principle}” come through that whole, or has {name} bent it?"
    - "Two neighbours quarrel over what {name} did. Give us both sides."
  legendary-success:
    - "What new name do the people of {community} give {name} after this?"
    - "“{trait}.” Now everyone has seen it. Who is frightened of {name}?"
    - "Sing one line of the song about what {name} just did."
    - "What mark does this leave on the land, to be shown to visitors ever after?"
    - "Does {name} now stand above “{principle}”? Who thinks so?"
    - "“{intent}.” How much larger has the deed grown by tomorrow night?"
  legendary-failure:
    - "Lament for {name}. What have the people of {community} lost for good?"
    - "What saying is born from this disaster of {name}'s?"
    - "“{trait}.” People used to call it a gift. What do they call it now?"
    - "Can “{principle}” survive what {name} has brought about?"
    - "Who packs up and leaves {community} tonight?"
    - "“{intent}.” What do parents forbid, ever since {name} tried that?"
  tie:
    - "{name} has met {pronouns:her|his|their} match. How do the people of {community} divide?"
    - "Both sides appeal to “{principle}”. Which of them has the right of it?"
    - "Someone with no name steps between them. What do they say?"
    - "Who gains while {name} is locked in this quarrel?"
  interlude:
    - "Sum up Act {act} as the people of {community} would, in one breath."
    - "“{premise}” What do we know now that we did not before?"
    - "Was “{principle}” upheld, bent or broken in this Act?"
    - "How has {name} changed in the eyes of {community}?"
    - "{name} set out wanting this: “{drive}”. Does it still ring true?"
    - "What would it take to mend “{strained}”, and does anyone want to?"
    - "What have the people of {community} lost in Act {act}, and what have they found?"
    - "If the legend stopped here, what would be left unsaid?"
  epilogue:
    - "How do the people of {community} live a generation later?"
    - "When children play at being {name}, what do they do?"
    - "Is “{principle}” still taught? In the same words?"
    - "“{premise}” Give the answer as a proverb."
    - "What is kept in memory of {name}, and who looks after it?"
    - "Is this legend told to raise a laugh, a cheer, an eyebrow or a tear?"
  told:
    - "On what night of the year do the people of {community} tell this legend?"
    - "What do the tellers always get wrong about {name}?"
    - "End the legend. What are the words that it always closes with?"
  voice:
    - "You live in {community}. What does all this mean for your own household?"
    - "What do you want to say to {name}, and do you dare?"
    - "When did you yourself last fall short of “{principle}”?"
    - "Your neighbours have sent you to speak for them. What is their demand?"
    - "What did you see that nobody else did?"
    - "What do you owe {npc}?"
  scholar:
    - "The sources disagree about what {name} did here. Which do you trust?"
    - "What have the diggers found where {community} once stood?"
    - "“{principle}.” How do you explain that to your students?"
    - "A rival scholar holds that {name} never existed. Answer them."
    - "A page is missing at this point. Who tore it out, do you suppose?"
    - "“{premise}” Why does your own age still care?"
moves:
  show-consequences:
    - "{name}, you can have what you want, but everyone will see you break with “{principle}”."
    - "{name}, there is time to reach {npc} or {other}, and not both."
    - "You can press on, but {community} will bear the cost."
  cliffhanger:
    - "Just as {name} is about to get an answer, the way back to {other} is cut off."
    - "{npc} will give an answer at dawn, and not a moment sooner."
    - "Everything stops. Someone is at the door."
  converge:
    - "{name}, the trail that you were following ends at the feet of {other}."
    - "What {other} did has just arrived here, {name}, with {npc} close behind it."
    - "Both of your troubles turn out to have the same cause."
  opportunity:
    - "{name} gets a quiet offer from {npc}. It costs only one small thing in return."
    - "{name}, you want this: “{drive}”. For one moment it is within reach."
    - "For a moment, nobody is watching."
  trouble:
    - "{name}, they have you surrounded, and {other} is too far off to help."
    - "{name}, it has worked too well, and now {npc} can turn it against you."
    - "The thing that you were counting on is gone."
  elsewhere:
    - "On the far side of {community}, a crowd is gathering, and chanting “{principle}”."
    - "Somewhere out of sight, someone is asking questions about {name}."
    - "Far off, a bell begins to ring that has not rung in years."
goals:
  fun: ["Who at the table has been quiet for a while, and what would they enjoy?"]
  legend: ["What would make this moment worth telling in a hundred years?"]
  together: ["Whose idea could you build on next?"]
  fairness: ["Would you set the same difficulty if {name} tried it?", "Would you rule the same way for anyone?"]
  world: ["What is one homely detail of {community}, and one impossible one?"]
  legends: ["{name} has this Trait: “{trait}”. What would call for it?", "What task is too great for ordinary people?"]
  discover: ["What do you not know yet about {npc}? Leave it open.", "What are you assuming will happen? Let it go."]
  explore: ["“{origin}.” What has that left in {name} that nobody has seen yet?"]
  renown: ["“{trait}.” How could {name} use that where everyone will see?"]
  real: ["“{drive}.” What is {name} afraid that it will cost?", "What does {name} need from {other} just now?"]
  community: ["What is changing in {community}?"]
  principles: ["How is “{principle}” holding up?"]
  premise: ["“{premise}” Are we any nearer to knowing?"]
