# What a miss might bring. These are Legendry's own suggestions, and not from the book.
# {name} is whoever rolled, {it} is what the line is `about`, and {other} is whom an Oath is sworn to.
consequences:
  - id: place-1
    about: place
    text: "The ground gives way under {name}, who lands badly."
    does: tag-hero
    tag: Twisted ankle
  - id: place-2
    about: place
    text: "Something heavy comes down, and {name} is under it."
    does: tag-hero
    tag: Pinned
  - id: place-3
    about: place
    text: "Every head turns. There is no hiding {name} now."
    does: tag-hero
    tag: In plain sight
  - id: place-4
    about: place
    text: "{name} loses hold of something precious, and it skitters out of reach."
    does: tag-hero
    tag: Empty-handed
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
    text: "{it} was ready for that, and {name} walks straight into it."
    does: tag-hero
    tag: Winded
  - id: npc-2
    about: npc
    text: "{it} gives ground, step by step, until {name} has nowhere to go."
    does: tag-hero
    tag: Cornered
  - id: npc-3
    about: npc
    text: "{it} says the one thing that {name} hoped nobody knew."
    does: tag-hero
    tag: Shaken
  - id: npc-4
    about: npc
    text: "{it} takes a long look at {name}, and will know that face anywhere."
    does: tag-hero
    tag: A known face
  - id: npc-5
    about: npc
    text: "{it} sees what {name} is really after."
    does: tag-subject
    tag: On guard
  - id: npc-6
    about: npc
    text: "{it} takes what {name} did as an insult, in front of everyone."
    does: tag-subject
    tag: Bears a grudge
  - id: npc-7
    about: npc
    text: "While {name} is busy, {it} slips into the better position."
    does: tag-subject
    tag: Has the upper hand
  - id: npc-8
    about: npc
    text: "{name} goes too far, and {it} loses all nerve."
    does: tag-subject
    tag: Panicking
  - id: friend-1
    about: friend
    text: "It was meant for {name}, but it is {it} who takes the blow."
    does: tag-subject
    tag: Bruised
  - id: friend-2
    about: friend
    text: "In the confusion {it} is swept out of reach of {name}."
    does: tag-subject
    tag: Cut off
  - id: friend-3
    about: friend
    text: "{name} slips up, and the blame lands on {it}."
    does: tag-subject
    tag: Under suspicion
  - id: friend-4
    about: friend
    text: "{it} lunges to catch {name}, and is left hanging on by one hand."
    does: tag-subject
    tag: Barely holding on
  - id: friend-5
    about: friend
    text: "{name} looks round to check on {it}, a moment too long."
    does: tag-hero
    tag: Off balance
  - id: friend-6
    about: friend
    text: "{name} makes a fool of themselves, and {it} sees all of it."
    does: tag-hero
    tag: Ashamed
  - id: tag-1
    about: tag
    text: "“{it}”: {name} forgot about that, and pays for it now."
    does: tag-hero
    tag: Caught out
  - id: tag-2
    about: tag
    text: "“{it}”: the other side thought of using that before {name} did."
    does: tag-hero
    tag: Outwitted
  - id: tag-3
    about: tag
    text: "“{it}”: it comes between {name} and the goal."
    does: tag-hero
    tag: Held back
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
  - id: oath-2
    about: oath
    text: "{name} can finish this or keep faith with {other}, and freezes between the two."
    does: tag-hero
    tag: Torn two ways
  - id: oath-3
    about: oath
    text: "The wrong people learn what {name} swore to {other}."
    does: tag-hero
    tag: Easy to bait
  - id: oath-4
    about: oath
    text: "Word of what {name} did here will reach {other}, and it will be told unkindly."
    does: tag-hero
    tag: Talked about
  - id: oath-5
    about: oath
    text: "Thinking of {other}, {name} tries too hard, and something tears."
    does: tag-hero
    tag: Strained
  - id: admirer-1
    about: admirer
    text: "{it} expected better of {name}, and turns away."
    does: lose-respect
  - id: admirer-2
    about: admirer
    text: "{name} leaves a mess, and it is {it} who is left to pay for the damage."
    does: lose-respect
  - id: admirer-3
    about: admirer
    text: "{it} steps in for {name}, and is marked for it."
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
    text: "{name} has done just what someone hoped they would."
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
