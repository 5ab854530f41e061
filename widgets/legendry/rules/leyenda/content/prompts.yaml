# Placeholders: {community} {premise} {act} {scene}; a running {clock}; a {principle}, or a {strained}
# one that is bent or broken; a PC's {name} {origin} {trait} {drive} and latest {intent}; the {target}
# of their Test; an {other} PC in the Scene; a PC still {waiting} to act; an {npc} in the Scene; an
# {absent} one whom the Players have met. An occasion may start with an Intent Class. An NPC may be a
# beast or a crowd, so is never the subject of a verb that agrees with it.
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
    - "What rumour about {npc} is going from door to door?"
    - "{waiting} has done nothing yet in Act {act}. Who comes looking for {pronouns:her|him|them}, and why?"
    - "{name} wants this: “{drive}”. Who would be hurt if it came true?"
    - "A child asks what is going on. What is the child told?"
    - "Since “{strained}” began to give way, what do people do that they never dared before?"
    - "What do the neighbours make of {name} and {other}?"
    - "What do people hope that {name} will do here?"
    - "What does everyone know about this place that nobody says aloud?"
    - "What do people stand to lose if this goes badly?"
    - "Which Principle is about to be put to the test here?"
    - "What do people really think of {npc}?"
    - "“{clock}” is on everyone's mind. How are people getting ready?"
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
    - "Who quietly follows the example that {name} has set?"
  success:
    - "{name} has done it. Who cheers, and who keeps silent?"
    - "Who claims afterwards to have helped {name}?"
    - "{name} has done it. What do people dare to hope for now?"
    - "{name} set out to do this, and did: “{intent}”. How does it grow in the telling?"
    - "Which Principle does {name}'s success honour, or put at risk?"
  failure:
    - "{name} has failed. Who says that they knew it all along?"
    - "Someone with no name offers {name} a small kindness. What is it?"
    - "{name} tried this, and failed: “{intent}”. Who else pays for that?"
    - "{name} has fallen short. What do people begin to fear?"
    - "Who still believes in {name} after this, and why?"
    - "Which Principle will be harder to keep, now that {name} has failed?"
  partial-success:
    - "{name} won, at a price. Do the people of {community} think that it was worth it?"
    - "“{intent}.” Which part of how {name} did it is left out of the songs?"
    - "Who comes to {name} afterwards with the bill?"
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
  influence success:
    - "What was it about {name} that got through to {target}?"
    - "Some say that {name} was fair to {target}, and some do not. What does each side say?"
    - "{name} spoke well. Which words will people repeat?"
    - "What do people think that {name} now owes {target}?"
  influence failure:
    - "{name} could not sway {target}. What do people say would have worked?"
    - "Who secretly sides with {target} against {name}, and why?"
    - "{name} got no for an answer. How is that told by the next morning?"
  eliminate success:
    - "{name} has beaten {target}. Who is glad, and who is sorry?"
    - "{name} has put an end to it. Who thinks that this went too far?"
  eliminate failure:
    - "{name} could not get rid of {target}. What do people fear will come of trying?"
    - "The trouble is still there, in spite of {name}. How do people live with it?"
  avoid success:
    - "{name} got away with it. Do people call that cleverness, courage or luck?"
    - "That was close for {name}. What do people say would have happened otherwise?"
  avoid failure:
    - "Trouble has caught up with {name}. Who would help, and who would look away?"
    - "What warning do people say that {name} should have listened to?"
moves:
  influence failure:
    show-consequences:
      - "{name}, you could still win {target} over, but only by giving up something dear. What would it be?"
    trouble:
      - "{name}, you have turned {target} against you. How do you first feel it?"
      - "{name}, your own words are going to be used against you. Which ones?"
    opportunity:
      - "{name}, the answer is no, but you glimpse what really matters to {target}. What is it?"
  influence success:
    show-consequences:
      - "{name}, you got through to {target}, and now something is expected of you in return. What?"
    opportunity:
      - "{name}, you could get one thing more from {target}, if you push your luck. What would you ask for?"
    elsewhere:
      - "Word of how {name} swayed {target} reaches someone who does not like it. Who?"
  eliminate failure:
    trouble:
      - "{name}, you have failed, and left yourself open to {target}. Where are you weakest?"
      - "{name}, what you tried to get rid of is now worse. How?"
    show-consequences:
      - "{name}, you could still finish this, but something else would be harmed too. What?"
  eliminate success:
    elsewhere:
      - "Someone will want to get even for what {name} did to {target}. Who?"
    opportunity:
      - "{name}, with that out of the way, something new is within reach. What is it?"
  avoid failure:
    trouble:
      - "{name}, the very thing that you hoped to avoid has happened. What is the worst of it?"
    show-consequences:
      - "{name}, you can still get out of this, but not with everything. What would you give up?"
    converge:
      - "{name}, your trouble is about to be {other}'s too. How does it spread?"
  avoid success:
    cliffhanger:
      - "{name}, the danger has passed, for now. What tells you that it will be back?"
    opportunity:
      - "{name}, you have won a moment to breathe, and you notice something useful. What?"
  failure:
    trouble:
      - "{name}, it goes wrong, and something that you were counting on is lost. What?"
      - "{name}, this will be hard to explain. Who is going to want an answer?"
    show-consequences:
      - "{name}, there is another way, but it means bending a Principle. Which one?"
    opportunity:
      - "{name}, someone could put this right, for a price. Whom would you least like to ask?"
    converge:
      - "{other}, {name} has failed, and now it is your problem too. Why?"
    elsewhere:
      - "While {name} loses time, this draws nearer: “{clock}”. What is the first sign?"
  success:
    opportunity:
      - "{name}, it worked, and that gives {other} a chance too. What is it?"
    show-consequences:
      - "{name}, you can stop while you are ahead, or risk it all for more. What is there to gain?"
    elsewhere:
      - "{name}'s success spoils somebody's plans. Whose?"
    cliffhanger:
      - "{name}, it is done, but one thing does not add up. What is it?"
    trouble:
      - "{name}, it worked so well that more will be asked of you. By whom?"
  scene:
    show-consequences:
      - "{name}, the quick way through this goes against a Principle. Which one?"
      - "{name}, whatever you do here, someone will be let down. Who?"
    opportunity:
      - "{name}, you notice something here that everyone else has missed. What is it?"
      - "{name}, you have something that would tempt {npc}. What is it?"
    trouble:
      - "{name}, you have a reason to be wary of {npc}. What is it?"
      - "Something here is about to go wrong. What is the first sign?"
    cliffhanger:
      - "{name}, someone is coming, at a bad moment. Whom do you least want to see?"
    converge:
      - "{name}, an earlier trouble has followed you here. Which one?"
      - "{name}, something here makes you think of {absent}. What is the link?"
    elsewhere:
      - "Meanwhile, this draws nearer: “{clock}”. What sign of it reaches you?"
      - "{name}, news reaches you from somewhere else, and it is not good. What is it?"
  between-scenes:
    elsewhere:
      - "Something has changed while you were busy. What do you notice first?"
    opportunity:
      - "{name}, there is time for one visit. Whom do you most need to see?"
results:
  influence failure:
    nothing:
      - "What matters more to {target} than anything {name} can say?"
      - "What does {name} say or do that offends {target}?"
      - "What does {name} give away by asking?"
  eliminate failure:
    strike:
      - "How does {name} get hurt by {target} instead?"
    nothing:
      - "What does {name} damage by mistake?"
      - "Why is this harder to get rid of than {name} thought?"
  avoid failure:
    strike:
      - "How does the danger catch up with {name}?"
    nothing:
      - "It very nearly works. What small thing lets {name} down?"
      - "What tight spot does {name} end up in?"
  failure:
    nothing:
      - "What does {name} lose or break in the attempt?"
      - "What had {name} not allowed for?"
      - "What new problem does the attempt make for {name}?"
    clock:
      - "How does the lost time bring this nearer: “{clock}”?"
  negative:
    nothing:
      - "It works, but what will {name} now owe {target}?"
      - "It works, but what does {name} have to give up?"
      - "It works, but who will hold it against {name}?"
    strike:
      - "It works, but what does the effort do to {name}?"
  positive:
    nothing:
      - "What does {name} gain that nobody expected?"
      - "Who is won over by what {name} has done?"
      - "What other trouble does {name} end at the same stroke?"
told:
  failure:
    strike: ["It goes wrong, and {name} is in harm's way.", "It turns on {name}, fast and hard."]
    clock: ["Nothing comes of it but lost time, and this draws nearer: “{clock}”."]
    nothing: ["It fails, and in front of {npc}.", "It fails, and by nightfall everyone will have heard."]
  legendary-failure:
    strike: ["The very gift that {name} is known for turns against {pronouns:her|him|them}. It will be told for years."]
    clock: ["It could not have gone worse, and this draws nearer: “{clock}”."]
    nothing: ["It could not have gone worse. It will be told for years."]
  negative:
    strike: ["It works, but it takes more out of {name} than anyone sees."]
    clock: ["It works, but it takes too long, and this draws nearer: “{clock}”."]
    nothing: ["It works, but it leaves {name} badly shaken."]
  price:
    strike: ["{name} tries another way, but the first try has left its mark."]
    clock: ["{name} tries another way. That takes time, and this draws nearer: “{clock}”."]
    nothing: ["{name} tries another way, with everyone watching now."]
  positive:
    strike: ["It goes so well that {name} forgets an old hurt."]
    nothing: ["It goes better than {name} dared hope, and in front of {npc}.", "It goes so well that people will soon claim to have been there."]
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
