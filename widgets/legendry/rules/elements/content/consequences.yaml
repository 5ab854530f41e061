# What a miss might bring, and the prices of a success. These are Legendry's own suggestions, and
# not from the book. A group comes `after` basic moves, options chosen from them, or `other` moves.
# {name} is whoever rolled, {it} is what the line is `about`, and {other} is whom an Oath is sworn to.
# A line assumes nothing that the table does not know, and asks for the rest. An NPC may be a beast
# or a crowd, so is never the subject of a verb that agrees with it.
misses:
  - after: [speak-honorably]
    ideas:
      - id: plea-1
        about: target
        text: "The answer is no, for now. What would it take to win {it} over?"
      - id: plea-2
        about: target
        text: "{name} pushes too hard, and puts {it} on guard. Which words did it?"
        does: tag-subject
        tag: wary
      - id: plea-3
        about: target
        text: "Something matters more to {it} than anything {name} can say. What is it?"
      - id: plea-4
        about: target
        text: "{name} means every word, but cannot make {it} believe it. What looks so suspicious?"
        does: tag-hero
        tag: doubted
      - id: plea-5
        about: target
        text: "Without knowing it, {name} touches a sore spot for {it}. What is it?"
        does: tag-subject
        tag: angry
      - id: plea-6
        about: target
        text: "Words will not be enough for {it}. What must {name} do or give up first?"
      - id: plea-7
        about: target
        text: "Fear is holding {it} back. Fear of what?"
      - id: plea-8
        about: target
        text: "{name} gets a harsh answer from {it}. Why does it sting so much?"
        does: tag-hero
        tag: shaken
      - id: plea-9
        about: hero
        text: "In asking, {name} gives too much away. What slips out?"
        does: tag-hero
        tag: read
      - id: plea-10
        about: hero
        text: "The words come out wrong. What does {name} seem to be asking for instead?"
        does: tag-hero
        tag: doubted
      - id: plea-11
        about: hero
        text: "Something cuts {name} off before the best part. What is it?"
      - id: plea-12
        about: hero
        text: "It is a clear no. What does {name} wish {pronouns:she|he|they} had said?"
        does: tag-hero
        tag: shaken
  - after: [act-dishonorably]
    ideas:
      - id: threat-1
        about: target
        text: "{name} can neither scare nor fool {it}. What gives the game away?"
        does: tag-subject
        tag: defiant
      - id: threat-2
        about: target
        text: "It fails, and now {name} cannot expect fair play from {it} either. What comes back?"
      - id: threat-3
        about: target
        text: "It backfires, and {name} now faces a threat from {it}. What is it?"
        does: tag-hero
        tag: cornered
      - id: threat-4
        about: target
        text: "{name} only makes {it} angry. How does the anger show?"
        does: tag-subject
        tag: angry
      - id: threat-5
        about: target
        text: "It does not work on {it}. Will {name} go further, or back down?"
      - id: threat-6
        about: target
        text: "{name} has made an enemy of {it}. How will that come back to bite?"
      - id: threat-7
        about: target
        text: "{name} has misjudged {it}. What strength was hidden until now?"
        does: tag-hero
        tag: cornered
      - id: threat-8
        about: hero
        text: "The attempt shows how badly {name} needs this. What gives it away?"
        does: tag-hero
        tag: read
      - id: threat-9
        about: hero
        text: "It fails, and word of it will spread. Who will think less of {name}?"
        does: tag-hero
        tag: doubted
      - id: threat-10
        about: hero
        text: "{name} goes too far, and gains nothing by it. What is the first regret?"
        does: tag-hero
        tag: uneasy
  - after: [commit-open-violence]
    ideas:
      - id: blow-1
        about: target
        text: "{name} leaves an opening for {it}. How does the answering blow land?"
        does: tag-hero
        tag: winded
      - id: blow-2
        about: target
        text: "The attack fails, and the upper hand goes to {it}. Where does {name} end up?"
        does: tag-hero
        tag: cornered
      - id: blow-3
        about: target
        text: "The attack only enrages {it}. Who or what is in danger now?"
        does: tag-subject
        tag: angry
      - id: blow-4
        about: target
        text: "{name} has badly misjudged {it}. What comes as a painful surprise?"
        does: tag-hero
        tag: hurt
      - id: blow-5
        about: target
        text: "The attack does nothing to {it}. What would it take to get through?"
      - id: blow-6
        about: target
        text: "{name} cannot fool {it} with that attack again. What gave it away?"
        does: tag-hero
        tag: read
      - id: blow-7
        about: target
        text: "The attack misses, and leaves {it} free to act. What can {name} no longer prevent?"
      - id: blow-8
        about: hero
        text: "The attack goes wide. What does {name} break instead?"
        does: tag-place
        tag: wreckage
      - id: blow-9
        about: hero
        text: "{name} puts too much into the attack, and misses. Where does that leave {pronouns:her|him|them}?"
        does: tag-hero
        tag: balance
      - id: blow-10
        about: hero
        text: "Something is knocked from {name}'s grasp in the struggle. What, and where does it land?"
      - id: blow-11
        about: hero
        text: "{name} comes off worse. Where does it hurt?"
        does: tag-hero
        tag: hurt
  - after: [move-with-intention]
    ideas:
      - id: step-1
        about: target
        text: "{name} cannot shake off {it}. How is the way cut off?"
        does: tag-hero
        tag: cornered
      - id: step-2
        about: target
        text: "The move is no surprise to {it}. What gave {name} away?"
        does: tag-hero
        tag: read
      - id: step-3
        about: target
        text: "The better position goes to {it} instead. What is now out of {name}'s reach?"
      - id: step-4
        about: target
        text: "{name} ends up just where it suits {it}. Why is that such a bad spot?"
        does: tag-hero
        tag: exposed
      - id: step-5
        about: hero
        text: "{name} slips at the worst moment. On what?"
        does: tag-hero
        tag: balance
      - id: step-6
        about: hero
        text: "{name} gets only halfway. What blocks the rest of the way?"
        does: tag-hero
        tag: cornered
      - id: step-7
        about: hero
        text: "{name} drops something on the way. What is it, and who might find it?"
      - id: step-8
        about: hero
        text: "{name} is a moment too slow, and is caught in the open. Who or what notices?"
        does: tag-hero
        tag: exposed
      - id: step-9
        about: hero
        text: "It is harder than it looked, and {name} gets hurt trying. How?"
        does: tag-hero
        tag: hurt
      - id: step-10
        about: hero
        text: "{name} does not make it, and cannot go back the same way. Why not?"
        does: tag-place
        tag: closed
  - after: [observe-carefully]
    ideas:
      - id: look-1
        about: target
        text: "{name} reads {it} all wrong. What is the mistake?"
        does: tag-hero
        tag: misled
      - id: look-2
        about: target
        text: "{name} stares too long, and puts {it} on guard. What changes?"
        does: tag-subject
        tag: wary
      - id: look-3
        about: hero
        text: "{name} spots something, and jumps to the wrong idea. What is it?"
        does: tag-hero
        tag: misled
      - id: look-4
        about: hero
        text: "One detail takes all of {name}'s attention. What goes unnoticed meanwhile?"
        does: tag-hero
        tag: distracted
      - id: look-5
        about: hero
        text: "{name} is not the only one watching. Who or what is looking back?"
        does: tag-hero
        tag: watched
      - id: look-6
        about: hero
        text: "{name} cannot tell from here. What would {pronouns:she|he|they} have to risk for a closer look?"
      - id: look-7
        about: hero
        text: "{name} finds no answer, only bad news. What is it?"
        does: tag-hero
        tag: shaken
      - id: look-8
        about: hero
        text: "{name} sees it a moment too late. What has already happened?"
      - id: look-9
        about: hero
        text: "The clue that {name} needs is gone or hidden. Who or what is to blame?"
      - id: look-10
        about: hero
        text: "Something here is not right, and {name} cannot say what. Which detail keeps nagging?"
        does: tag-hero
        tag: uneasy
  - after: [stand-fast]
    ideas:
      - id: strain-1
        about: target
        text: "{name} cannot hold out against {it}. What ground is lost?"
        does: tag-hero
        tag: cornered
      - id: strain-2
        about: target
        text: "{name} falters in front of {it}. What weakness shows?"
        does: tag-hero
        tag: read
      - id: strain-3
        about: hero
        text: "It is too much for {name}. What gives way first?"
        does: tag-hero
        tag: tired
      - id: strain-4
        about: hero
        text: "{name} cannot hold on to everything. What is lost?"
      - id: strain-5
        about: hero
        text: "{name} falters at the worst moment. What fear gets through?"
        does: tag-hero
        tag: shaken
      - id: strain-6
        about: hero
        text: "{name} has to give way. Where does that leave {pronouns:her|him|them}?"
        does: tag-hero
        tag: cornered
      - id: strain-7
        about: hero
        text: "{name} gives way, and someone else will pay for it. Who?"
      - id: strain-8
        about: hero
        text: "{name} takes the full force of it. What mark does it leave?"
        does: tag-hero
        tag: balance
      - id: strain-9
        about: hero
        text: "{name} cannot get through this alone. Whose help will it take?"
      - id: strain-10
        about: hero
        text: "{name} holds out for a moment, and then cannot. What is the last straw?"
        does: tag-hero
        tag: tired
  - after: [meditate]
    ideas:
      - id: thought-1
        about: hero
        text: "{name} cannot find calm. What worry keeps coming back?"
        does: tag-hero
        tag: uneasy
      - id: thought-2
        about: hero
        text: "Something breaks the quiet before the answer comes. What is it?"
      - id: thought-3
        about: hero
        text: "An answer comes to {name}, clear and wrong. What is it?"
        does: tag-hero
        tag: misled
      - id: thought-4
        about: hero
        text: "In place of an answer comes a painful memory. What does {name} remember?"
        does: tag-hero
        tag: shaken
      - id: thought-5
        about: hero
        text: "{name} is lost in thought for too long. What has changed by the time {pronouns:she looks|he looks|they look} up?"
        does: tag-hero
        tag: distracted
      - id: thought-6
        about: hero
        text: "Thinking will not solve this. Where must {name} go, or whom must {pronouns:she|he|they} ask?"
      - id: thought-7
        about: hero
        text: "{name} sees only how badly this could end. What does that look like?"
        does: tag-hero
        tag: uneasy
  - after: [help]
    ideas:
      - id: hand-1
        about: aimed-hero
        text: "{name} tries to help {it}, and only gets in the way. How?"
        does: tag-hero
        tag: balance
      - id: hand-2
        about: aimed-hero
        text: "{name} and {it} misunderstand each other. What did each expect?"
      - id: hand-3
        about: aimed-hero
        text: "The help does not reach {it}, and now {name} is in the same trouble. How?"
        does: tag-hero
        tag: exposed
      - id: hand-4
        about: hero
        text: "{name} is a moment too late to help. What got in the way?"
      - id: hand-5
        about: hero
        text: "{name} is so busy helping that something else goes wrong. What?"
        does: tag-hero
        tag: distracted
      - id: hand-6
        about: hero
        text: "{name} meant well, but it does no good. Why is that so hard to take?"
        does: tag-hero
        tag: shaken
  - after: [break-oath]
    ideas:
      - id: word-1
        about: target
        text: "The broken Oath will not be forgiven by {it}. What will {name} lose by that?"
        does: tag-subject
        tag: angry
      - id: word-2
        about: target
        text: "The broken Oath will cost {it} dearly. How?"
      - id: word-3
        about: hero
        text: "Word of the broken Oath gets out. Who stops trusting {name}?"
        does: tag-hero
        tag: doubted
      - id: word-4
        about: hero
        text: "The broken Oath weighs on {name}. What keeps bringing it to mind?"
        does: tag-hero
        tag: uneasy
      - id: word-5
        about: hero
        text: "Someone will use the broken Oath against {name}. Who?"
  - after: [speak-honorably, act-dishonorably]
    ideas:
      - id: quarrel-1
        about: aimed-hero
        text: "{name} does not get through to {it}. What is left unsaid between them?"
      - id: quarrel-2
        about: aimed-hero
        text: "It turns into a quarrel with {it}. What is said that hurts {name} most?"
        does: tag-hero
        tag: shaken
      - id: quarrel-3
        about: aimed-hero
        text: "While {name} and {it} argue, what does neither of them notice?"
      - id: quarrel-4
        about: aimed-hero
        text: "{it} sees right through {name}. What is it really about?"
        does: tag-hero
        tag: read
  - after: [commit-open-violence, move-with-intention]
    ideas:
      - id: scuffle-1
        about: aimed-hero
        text: "{it} knows {name} too well to be caught out. How are the tables turned?"
        does: tag-hero
        tag: balance
      - id: scuffle-2
        about: aimed-hero
        text: "While {name} is busy with {it}, what does neither of them notice?"
  - after: [other]
    ideas:
      - id: own-1
        about: target
        text: "It does not work on {it}, who will be ready next time. What went wrong?"
        does: tag-subject
        tag: wary
      - id: own-2
        about: target
        text: "{name} gets the very opposite from {it}. What does that look like?"
      - id: own-3
        about: target
        text: "It fails, and shows {it} a weakness. What is {name}'s weak point?"
        does: tag-hero
        tag: read
      - id: own-4
        about: target
        text: "{name} had the wrong idea about {it}. What is the truth?"
      - id: own-5
        about: hero
        text: "{name} gives it everything, and it is not enough. How does the strain show?"
        does: tag-hero
        tag: tired
      - id: own-6
        about: hero
        text: "It does something, but not what {name} meant. What happens instead?"
      - id: own-7
        about: hero
        text: "{name} was sure that this would work. What is different this time?"
        does: tag-hero
        tag: shaken
      - id: own-8
        about: hero
        text: "It fails, and draws the wrong kind of attention. Whose?"
        does: tag-hero
        tag: watched
      - id: own-9
        about: hero
        text: "Something is missing for this to work. What does {name} need first?"
      - id: own-10
        about: hero
        text: "It backfires on {name}. How?"
        does: tag-hero
        tag: balance
      - id: own-11
        about: hero
        text: "The attempt uses up something that {name} will want later. What?"
  - after: []
    ideas:
      - id: time-1
        about: clock
        text: "The moment is lost, and this draws nearer: “{it}”. What is the first sign?"
        does: advance
      - id: time-2
        about: clock
        text: "{name} loses time, and this will not wait: “{it}”. How can everyone tell?"
        does: advance
      - id: time-3
        about: clock
        text: "“{it}” comes one step closer. What has just changed?"
        does: advance
      - id: time-4
        about: clock
        text: "There is less time than {name} thought: “{it}”. What brings the bad news?"
        does: advance
      - id: time-5
        about: plot
        text: "Meanwhile, somebody's plan moves on. What small sign of it reaches {name}?"
        does: advance
      - id: time-6
        about: plot
        text: "This setback suits someone very well. What happens out of sight?"
        does: advance
      - id: time-7
        about: plot
        text: "While {name} is held up, something is set in motion elsewhere. What hint of it shows here?"
        does: advance
      - id: time-8
        about: place
        text: "Things here take a turn for the worse. What does {name} see or hear first?"
      - id: time-9
        about: place
        text: "That chance will not come again. What harder way is still open to {name}?"
      - id: time-10
        about: place
        text: "Trouble that was on its way arrives early. What is it?"
      - id: time-11
        about: tag
        text: "{name} did not allow for this: “{it}”. How does it get in the way?"
        does: tag-hero
        tag: distracted
  - after: [speak-honorably, act-dishonorably, commit-open-violence, move-with-intention, stand-fast, other]
    ideas:
      - id: stakes-1
        about: friend
        text: "{name} falls short, and now it is a problem for {it} too. Why?"
      - id: stakes-2
        about: npc
        text: "The setback is not lost on {it}. How does that change things for {name}?"
      - id: stakes-3
        about: admirer
        text: "This is not what {it} expected of {name}. How does the disappointment show?"
        does: lose-respect
      - id: stakes-4
        about: oath
        text: "{name} swore this to {other}: “{it}”. Why does it look harder now?"
        does: tag-hero
        tag: uneasy
  - after: [speak-honorably, act-dishonorably]
    ideas:
      - id: talk-1
        about: friend
        text: "What {name} said reflects badly on {it} too. How?"
        does: tag-subject
        tag: doubted
      - id: talk-2
        about: place
        text: "The wrong ears will hear of this. Whose?"
  - after: [commit-open-violence, move-with-intention]
    ideas:
      - id: fray-1
        about: friend
        text: "{name}'s mistake leaves {it} in danger. From what?"
        does: tag-subject
        tag: exposed
      - id: fray-2
        about: friend
        text: "{it} is caught up in it too. How?"
        does: tag-subject
        tag: balance
      - id: fray-3
        about: place
        text: "It makes far too much noise. Who or what comes to look?"
        does: tag-place
        tag: alarm
prices:
  - after: [speak-honorably]
    ideas:
      - id: catch-1
        about: target
        text: "It is a yes from {it}, at a price. What must {name} hand over right now?"
      - id: catch-2
        about: target
        text: "{name} wins {it} over, and now owes something in return. What?"
        does: tag-hero
        tag: debt
      - id: catch-3
        about: target
        text: "{name} gets a yes from {it}, but no trust. How will {pronouns:she|he|they} be watched?"
        does: tag-hero
        tag: watched
      - id: catch-4
        about: target
        text: "First, {it} will need help with a problem. What is it?"
      - id: catch-5
        about: target
        text: "Giving way to {name} puts {it} at risk. From whom, or from what?"
      - id: catch-6
        about: target
        text: "It is a yes from {it}, on one awkward condition. What is it?"
      - id: catch-7
        about: hero
        text: "To get a yes, {name} has to show more than {pronouns:she|he|they} meant to. What comes out?"
        does: tag-hero
        tag: read
      - id: catch-8
        about: hero
        text: "Yes, but it has to be right now. What has {name} no time left to do?"
      - id: catch-9
        about: hero
        text: "{name} gets a yes, and someone else will not like it at all. Who?"
      - id: catch-10
        about: hero
        text: "{name} gets most of what {pronouns:she|he|they} asked for. Which part is held back?"
  - after: [badly-placed]
    ideas:
      - id: spot-1
        about: target
        text: "{name} lands the blow, and ends up with {it} in the way. What is cut off?"
        does: tag-hero
        tag: cornered
      - id: spot-2
        about: target
        text: "The attack brings {name} much too close to {it}. Why is it hard to get away?"
        does: tag-hero
        tag: exposed
      - id: spot-3
        about: hero
        text: "The attack carries {name} too far. To where?"
        does: tag-hero
        tag: balance
      - id: spot-4
        about: hero
        text: "{name} hits home, and has nowhere left to go. What blocks the way?"
        does: tag-hero
        tag: cornered
      - id: spot-5
        about: hero
        text: "The blow lands, but leaves {name} wide open. To what?"
        does: tag-hero
        tag: exposed
      - id: spot-6
        about: hero
        text: "{name} ends up far from any help. What lies in between?"
  - after: [exposed]
    ideas:
      - id: reply-1
        about: target
        text: "{name} hits, and leaves an opening for {it}. What comes back?"
        does: tag-hero
        tag: winded
      - id: reply-2
        about: target
        text: "An answer from {it} is coming fast. Does {name} take it, or give ground?"
      - id: reply-3
        about: target
        text: "{name} trades blows with {it}. Where does it hurt?"
        does: tag-hero
        tag: hurt
      - id: reply-4
        about: hero
        text: "The counterattack comes from where {name} least expects it. From where?"
        does: tag-hero
        tag: balance
      - id: reply-5
        about: hero
        text: "The counterattack is aimed at something that {name} cares about. What?"
      - id: reply-6
        about: hero
        text: "{name} hits, and is driven back at once. Towards what?"
        does: tag-hero
        tag: cornered
  - after: [stand-fast]
    ideas:
      - id: dilemma-1
        about: target
        text: "{name} holds out against {it}, but only just. What weakness shows?"
        does: tag-hero
        tag: read
      - id: dilemma-2
        about: hero
        text: "{name} holds on, but it takes a lot. How does the strain show?"
        does: tag-hero
        tag: tired
      - id: dilemma-3
        about: hero
        text: "{name} can get through this, but only by giving something up. What?"
      - id: dilemma-4
        about: hero
        text: "{name} can take the worst of it, or let it fall on someone else. Which will it be?"
      - id: dilemma-5
        about: hero
        text: "{name} gets through it, but only just. What will be hard to forget?"
        does: tag-hero
        tag: shaken
      - id: dilemma-6
        about: hero
        text: "{name} can hold on, but not for long. What has to happen, and fast?"
      - id: dilemma-7
        about: hero
        text: "It takes all of {name}'s attention. What slips by meanwhile?"
        does: tag-hero
        tag: distracted
      - id: dilemma-8
        about: hero
        text: "{name} holds firm, and is left open to the next danger. What is it?"
        does: tag-hero
        tag: exposed
      - id: dilemma-9
        about: hero
        text: "{name} can do it safely or do it quickly. What is lost either way?"
  - after: [help]
    ideas:
      - id: share-1
        about: aimed-hero
        text: "By helping {it}, {name} takes on the same risk. How does it catch up with {pronouns:her|him|them}?"
        does: tag-hero
        tag: exposed
      - id: share-2
        about: aimed-hero
        text: "To help {it}, {name} has to let something else go. What?"
      - id: share-3
        about: aimed-hero
        text: "{name} draws attention away from {it}, and keeps it. Whose attention?"
        does: tag-hero
        tag: watched
      - id: share-4
        about: hero
        text: "The help works, but {name} gets the hardest part. What is it?"
        does: tag-hero
        tag: tired
      - id: share-5
        about: hero
        text: "{name} is too busy helping to see trouble coming. From where?"
        does: tag-hero
        tag: distracted
      - id: share-6
        about: hero
        text: "Helping uses up something of {name}'s. What?"
  - after: [they-know]
    ideas:
      - id: sensed-1
        about: target
        text: "The broken Oath is no secret from {it}. How does the anger reach {name}?"
        does: tag-subject
        tag: angry
      - id: sensed-2
        about: target
        text: "{name} can no longer count on {it}. What help is taken away?"
      - id: sensed-3
        about: target
        text: "It will take a lot to make peace with {it}. What is asked of {name}?"
        does: tag-hero
        tag: debt
      - id: sensed-4
        about: aimed-hero
        text: "{it} knows at once. What does {name} see in {it}'s face when they next meet?"
      - id: sensed-5
        about: hero
        text: "{name} can feel that the broken Oath is known. What is the sign?"
        does: tag-hero
        tag: uneasy
      - id: sensed-6
        about: hero
        text: "The answer is swift: others are warned about {name}. Who hears first?"
        does: tag-hero
        tag: doubted
  - after: [other]
    ideas:
      - id: cost-1
        about: example
        text: "“{it}”: how does that come about for {name}?"
        does: tag-hero
      - id: cost-2
        about: hero
        text: "It works, but takes a lot out of {name}. How does that show?"
        does: tag-hero
        tag: tired
      - id: cost-3
        about: hero
        text: "It works, and does more than {name} meant it to. What else happens?"
      - id: cost-4
        about: hero
        text: "It works, but costs {name} something that will be missed later. What?"
      - id: cost-5
        about: hero
        text: "It works, and does not go unnoticed. Who takes an interest in {name}?"
        does: tag-hero
        tag: watched
  - after: [speak-honorably, stand-fast, help]
    ideas:
      - id: delay-1
        about: clock
        text: "It works, but slowly, and this draws nearer: “{it}”. What shows it?"
        does: advance
      - id: delay-2
        about: clock
        text: "{name} manages it, and the price is time: “{it}”. What has changed meanwhile?"
        does: advance
      - id: delay-3
        about: plot
        text: "It works, but somebody elsewhere makes good use of the time. What hint of that reaches {name}?"
        does: advance
      - id: delay-4
        about: friend
        text: "It will work, but only if {it} shares the cost. What is asked of {it}?"
      - id: delay-5
        about: oath
        text: "It works, but makes this Oath to {other} harder to keep: “{it}”. How?"
        does: tag-hero
        tag: uneasy
      - id: delay-6
        about: place
        text: "It works for now, but stores up trouble for later. What kind?"
tags:
  - {id: hurt, mild: Bruised, moderate: Bleeding, severe: Badly wounded}
  - {id: winded, mild: Winded, moderate: Cracked rib, severe: Knocked senseless}
  - {id: tired, mild: Tired, moderate: Worn out, severe: Ready to collapse}
  - {id: shaken, mild: Shaken, moderate: Losing heart, severe: In despair}
  - {id: uneasy, mild: Uneasy, moderate: Full of doubt, severe: Sick at heart}
  - {id: cornered, mild: On the back foot, moderate: Cornered, severe: Trapped}
  - {id: balance, mild: Off balance, moderate: Reeling, severe: Knocked flat}
  - {id: exposed, mild: Exposed, moderate: Hard pressed, severe: Overwhelmed}
  - {id: watched, mild: Closely watched, moderate: Followed, severe: Hunted everywhere}
  - {id: read, mild: Easy to read, moderate: Weakness known, severe: No secrets left}
  - {id: doubted, mild: Doubted, moderate: Distrusted, severe: Shunned}
  - {id: misled, mild: The wrong idea, moderate: On a false trail, severe: Utterly fooled}
  - {id: distracted, mild: Distracted, moderate: Caught off guard, severe: At a total loss}
  - {id: debt, mild: Owes a favour, moderate: Deep in debt, severe: In their power}
  - {id: wary, mild: On guard}
  - {id: angry, mild: Furious}
  - {id: defiant, mild: Not afraid}
  - {id: wreckage, mild: Strewn with wreckage}
  - {id: closed, mild: No way back}
  - {id: alarm, mild: The alarm is raised}
