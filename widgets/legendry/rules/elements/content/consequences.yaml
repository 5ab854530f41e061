# What a miss might bring, and the prices of a success. These are Legendry's own suggestions, and
# not from the book. {name} is whoever rolled, {it} is what the line is `about`, and {other} is whom
# an Oath is sworn to. A Tag on a person always hinders them. On a hero it is worded for `mild`,
# `moderate` and `severe`, and `tag` stands for whichever of those is left out.
consequences:
  - id: place-1
    about: place
    text: "The ground gives way under {name}, who lands badly."
    does: tag-hero
    tag: Twisted ankle
    mild: Scraped knees
    severe: Broken leg
  - id: place-2
    about: place
    text: "Something heavy comes down, and {name} is under it."
    does: tag-hero
    tag: Pinned
    mild: Sore shoulder
    severe: Crushed ribs
  - id: place-3
    about: place
    text: "Every head turns. There is no hiding {name} now."
    does: tag-hero
    tag: In plain sight
    moderate: Chased by everyone
    severe: Surrounded, with no way out
  - id: place-4
    about: place
    text: "{name} loses hold of something precious, and it skitters out of reach."
    does: tag-hero
    tag: Empty-handed
    moderate: Defenceless
    severe: Helpless without it
  - id: place-5
    about: place
    text: "{name} knocks over a flame, and it finds something to eat."
    does: tag-subject
    tag: On fire
  - id: place-6
    about: place
    text: "A shout goes up at what {name} has done, and others take it up."
    does: tag-subject
    tag: The alarm is raised
  - id: place-7
    about: place
    text: "Behind {name}, the way out closes."
    does: tag-subject
    tag: No way back
  - id: place-8
    about: place
    text: "{name} kicks up a cloud that nobody can see through."
    does: tag-subject
    tag: Choking dust
  - id: npc-1
    about: npc
    text: "That is no surprise to {it}, and {name} walks straight into a trap."
    does: tag-hero
    tag: Winded
    moderate: Cracked rib
    severe: Knocked senseless
  - id: npc-2
    about: npc
    text: "{name} pushes {it} back, step by step, and ends up with nowhere to go."
    does: tag-hero
    tag: Cornered
    mild: On the back foot
    severe: At their mercy
  - id: npc-3
    about: npc
    text: "From {it} comes the one thing that {name} hoped nobody knew."
    does: tag-hero
    tag: Shaken
    moderate: Sick with shame
    severe: Spirit broken
  - id: npc-4
    about: npc
    text: "{name} gets a long look from {it}, who will know that face anywhere."
    does: tag-hero
    tag: A known face
    moderate: Wanted
    severe: Hunted everywhere
  - id: npc-5
    about: npc
    text: "{it} can see what {name} is really after."
    does: tag-hero
    mild: Easy to read
    moderate: Blocked at every turn
    severe: Out of tricks
  - id: npc-6
    about: npc
    text: "What {name} did insults {it}, in front of everyone."
    does: tag-hero
    mild: Unwelcome here
    moderate: Shunned
    severe: Driven out
  - id: npc-7
    about: npc
    text: "While {name} is busy, the better position goes to {it}."
    does: tag-hero
    mild: Wrong-footed
    moderate: Outflanked
    severe: Trapped
  - id: npc-8
    about: npc
    text: "{name} goes too far, and throws {it} into a panic."
    does: tag-subject
    tag: Panicking
  - id: friend-1
    about: friend
    text: "It was meant for {name}, but it is {it} who takes the blow."
    does: tag-subject
    tag: Bruised
    moderate: Bleeding
    severe: Badly wounded
  - id: friend-2
    about: friend
    text: "In the confusion {it} is swept out of reach of {name}."
    does: tag-subject
    tag: Cut off
    mild: Lagging behind
    severe: Lost and alone
  - id: friend-3
    about: friend
    text: "{name} slips up, and the blame lands on {it}."
    does: tag-subject
    tag: Under suspicion
    moderate: Accused
    severe: Seized and bound
  - id: friend-4
    about: friend
    text: "{it} lunges to catch {name}, and is left hanging on by one hand."
    does: tag-subject
    tag: Barely holding on
    mild: Aching arm
    severe: Arm out of its socket
  - id: friend-5
    about: friend
    text: "{name} looks round to check on {it}, a moment too long."
    does: tag-hero
    tag: Off balance
    moderate: Dazed
    severe: Knocked flat
  - id: friend-6
    about: friend
    text: "{name} makes a fool of {pronouns:herself|himself|themselves}, and {it} sees all of it."
    does: tag-hero
    tag: Ashamed
    moderate: Humiliated
    severe: Cannot face anyone
  - id: tag-1
    about: tag
    text: "“{it}”: {name} forgot about that, and pays for it now."
    does: tag-hero
    tag: Caught out
    moderate: Hurt and limping
    severe: Unable to go on
  - id: tag-2
    about: tag
    text: "“{it}”: the other side thought of using that before {name} did."
    does: tag-hero
    tag: Outwitted
    moderate: Caught in their snare
    severe: Utterly outplayed
  - id: tag-3
    about: tag
    text: "“{it}”: it comes between {name} and the goal."
    does: tag-hero
    tag: Held back
    moderate: Stuck fast
    severe: Spent from the struggle
  - id: tag-4
    about: tag
    text: "“{it}”: no longer, after what {name} just did."
    does: clear-tag
  - id: tag-5
    about: tag
    text: "{name} was counting on this: “{it}”. In a moment it is gone."
    does: clear-tag
  - id: oath-1
    about: oath
    text: "“{it}” {name} said that to {other}, and now it looks impossible."
    does: tag-hero
    tag: Doubting my word
    moderate: Losing heart
    severe: In despair
  - id: oath-2
    about: oath
    text: "{name} can finish this or keep faith with {other}, and freezes between the two."
    does: tag-hero
    tag: Torn two ways
    moderate: Racked with guilt
    severe: Unable to act
  - id: oath-3
    about: oath
    text: "The wrong people learn what {name} swore to {other}."
    does: tag-hero
    tag: Easy to bait
    moderate: Blackmailed
    severe: In their power
  - id: oath-4
    about: oath
    text: "Word of what {name} did here will reach {other}, and it will be told unkindly."
    does: tag-hero
    tag: Talked about
    moderate: Distrusted
    severe: Disgraced
  - id: oath-5
    about: oath
    text: "Thinking of {other}, {name} tries too hard, and something tears."
    does: tag-hero
    tag: Strained
    moderate: Torn muscle
    severe: Crippled with pain
  - id: admirer-1
    about: admirer
    text: "{it} expected better of {name}, and will not hide it."
    does: lose-respect
  - id: admirer-2
    about: admirer
    text: "{name} leaves a mess, and {it} will have to pay for the damage."
    does: lose-respect
  - id: admirer-3
    about: admirer
    text: "Standing up for {name} makes a target of {it}."
    does: tag-subject
    tag: In danger
  - id: plot-1
    about: plot
    text: "While {name} is held up here, somebody elsewhere finishes their work."
    does: advance
  - id: plot-2
    about: plot
    text: "A stranger watches {name} closely, and hurries off with the news."
    does: advance
  - id: plot-3
    about: plot
    text: "Far off, a signal is given. {name} is too late to stop it."
    does: advance
  - id: plot-4
    about: plot
    text: "{name} has done just what someone hoped {pronouns:she|he|they} would."
    does: advance
  - id: clock-1
    about: clock
    text: "{name} loses precious minutes. Everyone can feel it coming: “{it}”."
    does: advance
  - id: clock-2
    about: clock
    text: "It takes {name} far too long, and this will not wait: “{it}”."
    does: advance
  - id: clock-3
    about: clock
    text: "The noise that {name} makes only hurries it on: “{it}”."
    does: advance
prices:
  - id: place-price-1
    about: place
    text: "{name} manages it, but it takes more than {pronouns:she|he|they} had to give."
    does: tag-hero
    mild: Short of breath
    moderate: Worn out
    severe: Ready to collapse
  - id: place-price-2
    about: place
    text: "{name} gets it done, and does not come away unhurt."
    does: tag-hero
    mild: Grazed
    moderate: Deep cut
    severe: Losing blood fast
  - id: place-price-3
    about: place
    text: "{name} pulls it off, but not quietly."
    does: tag-subject
    tag: Everyone is watching
  - id: place-price-4
    about: place
    text: "{name} succeeds, and something nearby gives way instead."
    does: tag-subject
    tag: Strewn with wreckage
  - id: npc-price-1
    about: npc
    text: "{name} gets through it, but {it} saw how it was done."
    does: tag-hero
    mild: Closely watched
    moderate: Weakness known
    severe: No secrets left
  - id: npc-price-2
    about: npc
    text: "{name} has {pronouns:her|his|their} way, and {it} will make {pronouns:her|him|them} pay for it."
    does: tag-hero
    mild: Smarting
    moderate: Battered
    severe: Barely conscious
  - id: friend-price-1
    about: friend
    text: "{name} manages it, but only because {it} takes the strain."
    does: tag-subject
    mild: Tired
    moderate: Wrenched back
    severe: Utterly spent
  - id: friend-price-2
    about: friend
    text: "{name} sees it through, and has to leave {it} unguarded to do so."
    does: tag-subject
    mild: Exposed
    moderate: Hard pressed
    severe: Overwhelmed
  - id: oath-price-1
    about: oath
    text: "{name} succeeds, in a way that makes this harder to keep: “{it}”"
    does: tag-hero
    mild: Uneasy conscience
    moderate: Weighed down by guilt
    severe: Sick at heart
  - id: plot-price-1
    about: plot
    text: "{name} succeeds, and somebody far away makes good use of the time."
    does: advance
  - id: clock-price-1
    about: clock
    text: "{name} gets there, but slowly, and this draws nearer: “{it}”."
    does: advance
