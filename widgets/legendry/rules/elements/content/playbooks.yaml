# Our own playbooks. None of them is from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
# A new hero is offered the first moves in the list, so a shaper's broad move comes first.
playbooks:
  - id: kite-courier
    name: Kite Courier
    introduction: Roads are for people with time. I ride the wind between the peaks on silk and bamboo, and I have never once been late. Well, once.
    names: [Suyin, Kestrel, Anzu]
    looks:
      - [wind-burned face, quick grin, faraway eyes]
      - [patched flying silks, a courier's red sash, a coat full of pockets]
    chakras: [reckless, curious, proud of my word, cannot sit still, soft-hearted]
    gear:
      - [a folding war kite, a glider cloak]
      - [a grappling line, a satchel of undelivered letters]
    stats:
      - {natural: 0, hot: -1, solid: 0, keen: 1, fluid: 2}
      - {natural: 1, hot: 0, solid: -1, keen: 0, fluid: 2}
    fortune: 3
    starting_moves: 2
    moves:
      - id: turn-the-wind
        name: Turn the Wind
        stat: fluid
        text: >-
          You shape the air in any way that you describe. Send a gust, blow up a whirlwind, or bend
          the wind around you.
        full: {text: The air does just what you pictured., choose: 2}
        partial:
          text: The air does it, and takes something loose along for the ride.
          choose: 1
          effects: [{kind: detail, to: mc, text: "What else has {roller}'s wind carried off?", example: A stranger's letter is now stuck on the highest roof.}]
        options:
          - id: topple
            text: Bowl someone over
            effects: [{kind: tag, text: "{roller}'s wind hits {target}. Name the Tag.", example: Blown flat}]
          - id: linger
            text: The wind keeps blowing
            effects: [{kind: tag, place: here, text: "What is {roller}'s wind doing to this place?", example: Whirling dust}]
          - {id: breeze, text: It passes for a breeze}
      - id: ride-the-wind
        name: Ride the Wind
        stat: fluid
        text: You leap from somewhere high and trust the air.
        full: {text: You land exactly where you wished., choose: 2}
        partial: {text: You come down near enough., choose: 1}
        options:
          - {id: unseen, text: Nobody sees you arrive}
          - {id: passenger, text: You bring someone along}
          - {id: speed, text: "The speed gives +{move-with-intention.bonus} to your next move", effects: [{kind: bonus}]}
      - id: seen-from-above
        name: Seen From Above
        stat: keen
        text: You recall a place that you once flew over.
        full:
          text: You remember a way in that nobody guards.
          effects: [{kind: detail, text: "What did {roller} see from the air?", example: The north roof has a loose hatch.}]
        partial:
          text: You remember a way in, and the MC says what has changed.
          effects: [{kind: detail, to: mc, text: "What has changed since {roller} flew over?", example: They keep geese now.}]
      - id: catch-me-then
        name: Catch Me, Then
        stat: hot
        aimed: true
        text: You taunt or tease someone into chasing you.
        full:
          text: They drop everything and follow. You leave them wherever you like.
          effects: [{kind: tag, text: "Where does {roller} leave {target}? Name the Tag.", example: Stuck in a duck pond}]
        partial: {text: "They follow, and they are faster than they looked.", choose: 1}
        options:
          - id: keep-running
            text: Run for all you are worth
            effects: [{kind: stand-fast, text: "{roller} has to {stand-fast} to stay ahead."}]
          - id: drop
            text: Drop something to get away
            effects: [{kind: detail, text: "What does {roller} leave behind?", example: They have a letter with my name on it.}]
      - id: words-on-the-wind
        name: Words on the Wind
        stat: natural
        text: You whisper a message to the wind, for someone far away.
        full:
          text: It reaches the right ear, and the wind brings back an answer.
          effects: [{kind: detail, to: mc, text: "What answer comes back to {roller}?", example: Help will be at the north gate by dawn.}]
        partial: {text: "It gets there, but the wind is a careless messenger.", choose: 1}
        options:
          - id: overheard
            text: Someone else hears it too
            effects: [{kind: detail, to: mc, text: "Who else heard {roller}'s message?", example: A spy on the wall caught every word.}]
          - {id: three-words, text: Only three words arrive}
      - id: couriers-seal
        name: Courier's Seal
        text: While you carry a sealed letter for someone inside, any gate will open to you once.
    backstory:
      - {kind: oath, text: "You once failed to deliver something to one of them. What have you sworn since?", example: I will get you there in time.}
      - {kind: respects, text: "Who stood below and caught you when you fell?"}
    improvements:
      - &stat {id: stat, kind: stat, text: Raise a stat by one}
      - &second-stat {id: second-stat, kind: stat, text: Raise another stat by one}
      - &fortune {id: fortune, kind: fortune, text: Raise your maximum Fortune by one}
      - &move {id: move, kind: move, text: Learn a move}
      - &second-move {id: second-move, kind: move, text: Learn another move}
      - &third-move {id: third-move, kind: move, text: Learn a third move}
      - {id: great-kite, kind: other, text: Gain a kite big enough for all your friends}
      - &other {id: other, kind: other, text: "Gain an ally, a title or a home", repeats: true}

  - id: kiln-keeper
    name: Kiln Keeper
    introduction: My family has fed one fire for nine generations. I know what heat does to clay and to people. It hardens some, and finds the crack in the rest.
    names: [Borro, Hana, Old Cinder]
    looks:
      - [broad and slow, small and scorched, straight as a poker]
      - [a leather apron, clay to the elbows, a guild robe too fine for work]
    chakras: [hot-tempered, stubborn, protective, blunt, holds a grudge]
    gear:
      - [iron kiln tongs, a clay-headed mallet]
      - [an ember from the family fire, a pouch of flash powder]
    stats:
      - {natural: -1, hot: 2, solid: 1, keen: 0, fluid: 0}
      - {natural: 0, hot: 1, solid: 2, keen: 0, fluid: -1}
    fortune: 2
    starting_moves: 2
    moves:
      - id: kiln-breath
        name: Kiln Breath
        stat: hot
        aimed: true
        text: >-
          You make your own fire and shape it in any way that you describe. Throw, breathe or bend
          flame, for as long as one breath lasts.
        full: {text: It burns just as you meant it to., choose: 2}
        partial: {text: "It works, but it is hungry. It will spread unless you choose to stop it.", choose: 1}
        options:
          - id: scorch
            text: It scorches or dazzles a foe
            effects: [{kind: tag, text: "{roller}'s fire reaches {target}. Name the Tag.", example: No eyebrows left}]
          - {id: tame, text: Nothing else catches fire}
          - {id: stoked, text: "Get +{move-with-intention.bonus} on your next move", effects: [{kind: bonus}]}
      - id: call-the-fire
        name: Call the Fire
        stat: hot
        text: You coax a nearby flame into doing your work.
        full:
          text: It does as you ask, and the place is changed.
          effects: [{kind: tag, place: here, text: "What has {roller}'s fire done here?", example: Wall of flame}]
        partial:
          text: It does as you ask, and then some.
          effects:
            - {kind: tag, place: here, text: "What has {roller}'s fire done here?", example: Thick smoke}
            - {kind: trouble, to: mc, text: "Where does {roller}'s fire spread?", example: Singed}
      - id: fired-hard
        name: Fired Hard
        stat: solid
        text: You step in front of a blow meant for someone else.
        full:
          text: It breaks on you, and you are ready to answer.
          effects: [{kind: bonus}]
        partial:
          text: They are safe, and you are not.
          effects: [{kind: trouble, to: mc, text: "{roller} takes the blow. What does it do?", example: Cracked ribs}]
      - id: find-the-crack
        name: Find the Crack
        stat: keen
        aimed: true
        text: You test a wall, a story or a person for a weak spot, as you would tap a pot.
        full:
          text: You hear just where it will break.
          effects:
            - {kind: tag, place: either, text: "What crack has {roller} found? Name the Tag.", example: Close to breaking}
            - {kind: bonus}
        partial:
          text: You find the crack, and it is very like one of your own.
          effects:
            - {kind: tag, place: either, text: "What crack has {roller} found? Name the Tag.", example: Close to breaking}
            - {kind: detail, text: "What weakness does {roller} give away?", example: I am afraid that the family fire will end with me.}
      - id: room-by-the-fire
        name: Room by the Fire
        stat: solid
        aimed: true
        text: You cook for someone, or warm them at your hearth after a hard day.
        full:
          text: They thaw. They lose a Tag that food and rest could mend, and tell you something true.
          effects:
            - &mended {kind: note, to: target, text: "One fitting Tag can now be cleared from {target}."}
            - {kind: detail, to: target, text: "What does {roller} learn from {target} by the fire?", example: I have nowhere to go back to.}
        partial:
          text: They lose such a Tag, but your fire can be seen a long way off.
          effects:
            - *mended
            - {kind: detail, to: mc, text: "Who is drawn to {roller}'s fire?", example: A hungry deserter is watching from the trees.}
      - id: banked-coals
        name: Banked Coals
        counter: Coals
        text: Each time you swallow an insult, add a Coal. Spend one to light, melt or crack anything you can hold.
    backstory:
      - {kind: oath, text: "One of them kept your fire alive on the worst night of your life. What did you swear?", example: No harm will reach you while I stand.}
      - {kind: respected, text: "Who saw you walk into a burning house, and has not forgotten?"}
    improvements:
      - *stat
      - *second-stat
      - *fortune
      - *move
      - *second-move
      - *third-move
      - {id: own-kiln, kind: other, text: "Gain a kiln of your own, lit from the family fire"}
      - *other

  - id: pearl-diver
    name: Pearl Diver
    introduction: >-
      I could swim before I could walk, and I still think walking is overrated. The sea has taken
      plenty from my family. In return, it comes when I call.
    names: [Nalu, Isamu, Little Eel, Grandmother Shoal]
    looks:
      - [salt-stiff hair, a swimmer's shoulders, twelve years old and never dry]
      - [a faded blue wrap, a cloak of fishing net, waves tattooed on both arms]
    chakras: [goes in too deep, mothers everyone, misses the sea, calm until the storm, cannot let go]
    gear:
      - [a gourd of sea water, a shell that is never quite empty]
      - [an oyster knife, a weighted net, a black pearl that is not for sale]
    stats:
      - {natural: 2, hot: 0, solid: -1, keen: 0, fluid: 1}
      - {natural: 2, hot: -1, solid: 1, keen: 0, fluid: 0}
    fortune: 2
    starting_moves: 2
    moves:
      - id: draw-the-tide
        name: Draw the Tide
        stat: natural
        text: >-
          You shape water in any way that you describe. Raise a wave, bend or throw a stream, freeze
          it to ice or spread it as mist.
        full:
          text: The water does it, and flows back to your hand for more.
          effects:
            - &tide {kind: tag, place: either, text: "What has {roller}'s water done? Name the Tag.", example: Slick with ice}
            - {kind: bonus}
        partial:
          text: The water does it, but every tide goes out again.
          choose: 1
          effects: [*tide]
        options:
          - {id: ebb, text: "It lasts only a moment, with no Tag", instead: true}
          - id: undertow
            text: It drags you along
            effects: [{kind: trouble, to: mc, text: "Where does the water leave {roller}?", example: Half drowned}]
          - id: run-dry
            text: It uses all the water here
            effects: [{kind: tag, place: here, text: "{roller} has used up the water. How is the place now?", example: Not a drop left}]
      - id: one-long-breath
        name: One Long Breath
        stat: solid
        text: You dive or swim down deep, to find what lies at the bottom.
        full:
          text: You come up with what you went for, and something that nobody knew was there.
          effects: [&sunken {kind: detail, text: "What else did {roller} find down there?", example: A flooded tunnel runs under the wall.}]
        partial: {text: "You have what you went for. Your chest is burning, and something glints further down.", choose: 1}
        options:
          - {id: surface, text: Go up for air}
          - id: deeper
            text: Go deeper
            effects:
              - *sunken
              - {kind: stand-fast, text: "{roller} has to {stand-fast} to reach the air again."}
      - id: slip-the-net
        name: Slip the Net
        stat: fluid
        aimed: true
        text: You twist out of a grip, a rope or a trap, like an eel.
        full:
          text: You are free, and someone else is caught in your place.
          effects: [{kind: tag, text: "{roller} turns the trap on {target}. Name the Tag.", example: All tangled up}]
        partial:
          text: You are free, but something of yours stays in the net.
          effects: [{kind: detail, text: "What does {roller} leave behind?", example: They have my mother's necklace.}]
      - id: what-the-river-saw
        name: What the River Saw
        stat: keen
        text: You taste the water of a river, a well or the rain, to learn where it has been.
        full: {text: Water forgets nothing., choose: 2}
        partial:
          text: It tells you, and leaves you with a feeling that is not yours.
          choose: 1
          effects: [{kind: trouble, to: mc, text: "What feeling does the water leave in {roller}?", example: A stranger's grief}]
        options:
          - {id: crossed, text: "Who last touched this water?"}
          - {id: upstream, text: "What is wrong upstream?"}
          - {id: thrown-in, text: "What was thrown in?"}
      - id: grit-into-pearl
        name: Grit into Pearl
        counter: Pearls
        text: >-
          When you forgive someone who hurt you, add a Pearl. Spend one to wash a Tag away from
          anyone you can touch.
      - id: share-a-breath
        name: Share a Breath
        text: Anyone who holds your hand can breathe and talk under water. So can anyone who holds theirs.
    backstory:
      - {kind: oath, text: "You pulled one of them out of the water, but not what they were carrying. What did you swear?", example: I will get back what you lost.}
      - {kind: respects, text: "Who cannot swim, and jumped in after you anyway?"}
    improvements:
      - *stat
      - *second-stat
      - *fortune
      - *move
      - *second-move
      - *third-move
      - {id: boat, kind: other, text: Gain a boat that finds its own way home}
      - *other

  - id: terrace-builder
    name: Terrace Builder
    introduction: >-
      My people cut a mountain into steps and grew rice on it. People call stone stubborn, and they
      say the same of me. I find that we both move when asked properly.
    names: [Dorje, Big Oyuna, Pebble, Uncle Slate]
    looks:
      - [hands like spades, short and square, "a slow, wide smile"]
      - [mud to the knees, a hat as wide as a door, a quilted mountain coat]
    chakras: [will not be hurried, carries everyone's load, hates waste, too honest, has to fix things]
    gear:
      - [a long-handled stone hammer, a plumb line and a chisel]
      - [a bag of soil from home, seed rice for a field not yet built]
    stats:
      - {natural: 1, hot: 0, solid: 2, keen: 0, fluid: -1}
      - {natural: -1, hot: 0, solid: 2, keen: 1, fluid: 0}
    fortune: 2
    starting_moves: 2
    moves:
      - id: move-the-mountain
        name: Move the Mountain
        stat: solid
        text: >-
          You shape earth or stone in any way that you describe. Raise a wall, split the ground,
          bend rock or throw a boulder.
        full:
          text: The ground moves. Your work can be quick, lasting or tidy, and you get two.
          choose: 2
          effects: [&earthwork {kind: tag, place: either, text: "What has {roller} done with the earth? Name the Tag.", example: Walled in}]
        partial:
          text: The ground moves. Your work can be quick, lasting or tidy, but only one.
          choose: 1
          effects: [*earthwork]
        options:
          - {id: quick, text: "Quick: done before anyone acts"}
          - {id: lasting, text: "Lasting: it will not crumble"}
          - {id: tidy, text: "Tidy: nothing else breaks"}
      - id: hold-up-the-roof
        name: Hold Up the Roof
        stat: solid
        text: You catch or carry a falling weight that nobody could bear.
        full:
          text: Everyone gets clear, and you set it down where it will be useful.
          effects: [{kind: tag, place: here, text: "Where does {roller} set it down? Name the Tag.", example: The way behind is blocked}]
        partial: {text: Everyone gets clear but you., choose: 1}
        options:
          - {id: stay-under, text: Hold on until someone helps}
          - id: let-go
            text: Let go and jump
            effects: [{kind: trouble, to: mc, text: "It all comes down around {roller}. What is the harm?", example: Wrenched shoulder}]
      - id: who-built-this
        name: Who Built This?
        stat: keen
        text: You knock on a building's stones and grumble about the work.
        full:
          text: You know it as well as its builder did. Say what they hid, or skimped on.
          effects: [{kind: detail, text: "What has {roller} found out about this building?", example: The back wall is only one brick thick.}]
        partial:
          text: The MC tells you its secret. Someone inside has heard the knocking.
          effects:
            - {kind: detail, to: mc, text: "What has {roller} found out about this building?", example: There is a room here with no door.}
            - {kind: note, to: mc, text: "Who knocks back?"}
      - id: many-hands
        name: Many Hands
        stat: natural
        text: You roll up your sleeves and start a huge job, where ordinary people can see you work.
        full:
          text: One by one they join in, and it is done by nightfall.
          effects: [&built {kind: tag, place: here, text: "What have they all made with {roller}? Name the Tag.", example: A new bridge}]
        partial:
          text: They join in, and it gets done. Now it is your turn to help them.
          effects:
            - *built
            - {kind: oath, text: "What does {roller} swear to do in return?", example: I will be back for your harvest.}
      - id: stone-by-stone
        name: Stone by Stone
        counter: Stones
        text: >-
          When you stop to mend something that is not yours, add a Stone. Spend one and the ground
          puts a step, a shield or a handhold just where a friend needs it.
      - id: here-i-stay
        name: Here I Stay
        text: While you sit on bare ground with your arms folded, nothing can move you. Oxen have tried.
    backstory:
      - {kind: oath, text: "A wall that you built fell down, and one of them paid for it. What did you swear?", example: I will build you a home that stands.}
      - {kind: respected, text: "Whom did you carry down a mountain on your back?"}
    improvements:
      - *stat
      - *second-stat
      - *fortune
      - *move
      - *second-move
      - *third-move
      - {id: valley, kind: other, text: "Gain a hillside of your own, and people to farm it"}
      - *other

  - id: salt-road-guard
    name: Salt Road Guard
    introduction: >-
      Forty times I have walked the Salt Road, and everyone I set out with has arrived. I cannot
      make fire or move hills. I get up early and I practise.
    names: [Zola, Temur, Half-Ear, Sergeant Plum]
    looks:
      - [a scar with three different stories, a twice-broken nose, eyes that count the exits]
      - [armour from five armies, a coat white with road dust, bare arms in any weather]
    chakras: [never backs down, trusts nobody, loves a good fight, tired of fighting, soft on children]
    gear:
      - ["a plain, perfect sword", a horn bow and twenty arrows, "two fists, well wrapped", a spear hung with camel bells]
      - [a dented shield that is also a pan, a map of every well on the road]
    stats:
      - {natural: 0, hot: 2, solid: 1, keen: -1, fluid: 0}
      - {natural: -1, hot: 1, solid: 0, keen: 2, fluid: 0}
    fortune: 2
    starting_moves: 2
    moves:
      - id: just-you-and-me
        name: Just You and Me
        stat: hot
        aimed: true
        text: You draw your sword or another weapon, and challenge one foe to a duel.
        full: {text: "Everyone stands back, and it is over in three strokes.", choose: 2}
        partial:
          text: They are good. You have not enjoyed yourself so much in years, and it hurts.
          choose: 2
          effects: [{kind: trouble, to: mc, text: "What mark does the duel leave on {roller}?", example: A cut above the eye}]
        options:
          - id: disarm
            text: Disarm or wound them
            effects: [{kind: tag, text: "{roller} gets past the guard of {target}. Name the Tag.", example: Empty-handed}]
          - id: read-blade
            text: Learn why they fight
            effects: [{kind: detail, to: target, text: "What does {roller} learn about {target} from the fight?", example: Their family is being held hostage.}]
          - {id: all-eyes, text: Nobody watches your friends}
      - id: not-one-step
        name: Not One Step
        stat: solid
        text: You guard or defend a door, a bridge or a narrow path against a crowd.
        full:
          text: Nobody gets by, and the ones at the back begin to remember other errands.
          effects: [{kind: tag, place: either, text: "{roller} holds the way. Name the Tag.", example: No way through}]
        partial: {text: You can stop nearly all of them., choose: 1}
        options:
          - id: one-slips
            text: Let one slip past
            effects: [{kind: detail, to: mc, text: "Who got past {roller}?", example: The small quiet one is inside.}]
          - id: every-one
            text: Stop them all, and pay for it
            effects: [{kind: trouble, to: mc, text: "What does it cost {roller} to hold the way?", example: Bruised all over}]
      - id: one-arrow
        name: One Arrow
        stat: keen
        aimed: true
        text: You aim your bow and shoot an arrow at something absurdly small or far away.
        full:
          text: You cut the rope, snuff the candle or pin the sleeve, and nobody sees where from.
          effects: [&arrow {kind: tag, place: either, text: "What has {roller}'s arrow done? Name the Tag.", example: Left in the dark}]
        partial:
          text: You can make the shot, but not from here, or not for free.
          choose: 1
          effects: [*arrow]
        options:
          - id: in-the-open
            text: Step into the open
            effects: [{kind: trouble, to: mc, text: "{roller} is in plain view. What comes of it?", example: Under fire}]
          - {id: last-arrow, text: It is your last arrow}
      - id: mind-the-furniture
        name: Mind the Furniture
        stat: hot
        aimed: true
        text: You brawl, punch or wrestle with bare fists and whatever is lying about.
        full:
          text: You are the last one standing, and nobody is badly hurt.
          effects:
            - &floored {kind: tag, text: "How does {roller} leave {target}? Name the Tag.", example: Head first in a barrel}
            - {kind: bonus}
        partial:
          text: You win. The room loses, and it belongs to somebody.
          effects:
            - *floored
            - {kind: promise, text: "What does {roller} promise, to make up for the damage?", example: I will wash dishes until it is paid for.}
      - id: first-watch
        name: First Watch
        counter: Watches
        text: >-
          When you stay on guard while the others eat, sleep or celebrate, add a Watch. Spend one to
          be already standing between a friend and a danger.
      - id: know-a-fighter
        name: It Takes One to Know One
        text: >-
          Watch anyone walk across a room, and the MC tells you truly who taught them to fight, and
          whether you could beat them.
    backstory:
      - {kind: oath, text: "One of them hired you for a single copper coin. To do what?", example: I will see you to the end of the road.}
      - {kind: respects, text: "Who once stopped you with no weapon at all?"}
    improvements:
      - *stat
      - *second-stat
      - *fortune
      - *move
      - *second-move
      - *third-move
      - {id: pupil, kind: other, text: Gain a pupil who will not go away}
      - *other

  - id: temple-sweeper
    name: Temple Sweeper
    introduction: >-
      I went to the temple to learn the secret of everything, and they handed me a broom. Three
      thousand steps, every morning. It was years before I noticed what I had learned.
    names: [Brother Nima, Sister Thuy, Cricket, Rinchen]
    looks:
      - [a shaved head and big ears, very old and very quick, nine years old and solemn]
      - [a robe that is mostly patches, wooden beads and bare feet]
    chakras: [will not strike first, always hungry, answers in riddles, believes the best of everyone, secretly doubts]
    gear:
      - [a bamboo broom, a staff with six iron rings]
      - [a begging bowl, a small bell that spirits can hear, "your teacher's last letter, unopened"]
    stats:
      - {natural: 1, hot: -1, solid: 1, keen: 0, fluid: 1}
      - {natural: 1, hot: -1, solid: 2, keen: 0, fluid: 0}
    fortune: 3
    starting_moves: 2
    moves:
      - id: sweep-the-step
        name: Sweep the Step
        stat: fluid
        aimed: true
        text: You trip, sweep or turn an attacker aside, using only their own rush.
        full: {text: You hardly seem to move., choose: 2}
        partial:
          text: The blow misses you, but it has to land somewhere.
          choose: 1
          effects: [{kind: tag, place: here, text: "{roller} steps aside. What gets broken?", example: Spilled lamp oil}]
        options:
          - id: sit-down
            text: Sit them on the floor
            effects: [{kind: tag, text: "{roller} gently floors {target}. Name the Tag.", example: Looking at the sky}]
          - {id: take-weapon, text: You are holding their weapon}
          - {id: listening, text: They stop and listen}
      - id: a-simple-question
        name: A Simple Question
        stat: natural
        aimed: true
        text: You ask someone what they truly want, and wait for as long as it takes.
        full:
          text: They hear themselves answer, and cannot go on quite as before.
          effects:
            - &truly {kind: detail, to: target, text: "What true answer does {roller} get from {target}?", example: I only want to go home.}
            - {kind: tag, text: "The question stays with {target}. Name the Tag.", example: Full of doubt}
        partial:
          text: They answer truly, and then they ask you the same.
          effects:
            - *truly
            - {kind: detail, text: "What does {roller} truly want?", example: I want my teacher to be proud of me.}
      - id: old-neighbours
        name: The Old Neighbours
        stat: natural
        text: You bow, pray or leave an offering to greet the spirit of a place.
        full:
          text: It is pleased that somebody remembers. Say what it looks like, and it does you a kindness.
          effects: [&kindness {kind: tag, place: here, text: "What does the spirit do here for {roller}?", example: Fireflies show the way}]
        partial:
          text: It has a complaint, some centuries old. Promise to see to it, and it will help.
          effects:
            - {kind: promise, text: "What does {roller} promise the spirit?", example: I will have that shed moved off your spring., then: [*kindness]}
      - id: three-thousand-steps
        name: Three Thousand Steps
        stat: solid
        text: You slow your breath and walk calmly through pain, cold, flames or fear.
        full: {text: It is only one more step. Everyone who walks behind you comes through too., effects: [{kind: bonus}]}
        partial: {text: "You come through, but your calm will not cover everyone.", choose: 1}
        options:
          - {id: alone, text: Go on alone}
          - id: bear-it
            text: Bear it for the others
            effects: [{kind: trouble, to: mc, text: "{roller} brings everyone through. What does it cost?", example: Blistered feet}]
      - id: my-teacher-said
        name: As My Teacher Said
        counter: Sayings
        text: >-
          When you miss a roll, make up what your teacher would have said, and add a Saying. Spend
          one by telling it to a friend, who clears a Tag of fear, anger or shame.
      - id: only-the-sweeper
        name: Only the Sweeper
        text: So long as you are doing a humble chore, important people talk as if you were not there.
    backstory:
      - {kind: oath, text: "Your teacher sent you down the mountain to find one of them. What did you swear when you did?", example: I will not let you become what you hate.}
      - {kind: respects, text: "Who filled your bowl when their own was empty?"}
    improvements:
      - *stat
      - *second-stat
      - *fortune
      - *move
      - *second-move
      - *third-move
      - {id: shrine, kind: other, text: "Gain a roadside shrine, and the spirit who lives in it"}
      - *other

  - id: market-magpie
    name: Market Magpie
    introduction: >-
      I grew up under a market stall, on whatever fell off it. Give me a spring, some string and ten
      minutes and I can get us in anywhere. Is this your purse? You should be more careful.
    names: [Kiri, Bao, Two Spoons, Professor Fen]
    looks:
      - ["eleven, and small for it", "an honest face, much practised", sooty spectacles]
      - [a coat that clinks, somebody else's best hat, a belt of tiny tools]
    chakras: [wants whatever shines, has to show off, takes things apart, lies from habit, afraid of being left behind]
    gear:
      - [a roll of lockpicks, a clockwork beetle, a bag of wigs and false seals]
      - [a slingshot, "three fireworks, slightly damp"]
    stats:
      - {natural: 0, hot: 0, solid: -1, keen: 2, fluid: 1}
      - {natural: 0, hot: 1, solid: -1, keen: 0, fluid: 2}
    fortune: 2
    starting_moves: 2
    moves:
      - id: string-and-springs
        name: String and Springs
        stat: keen
        text: You build, rig or invent a gadget or a trap out of junk.
        full:
          text: It works! Try not to look surprised.
          effects:
            - &gadget {kind: tag, place: either, text: "What does {roller}'s invention do? Name the Tag.", example: Covered in glue}
            - {kind: bonus}
        partial:
          text: It works, with one small flaw.
          choose: 1
          effects: [*gadget]
        options:
          - {id: loud, text: It is amazingly loud}
          - {id: crank, text: Someone must stay and crank it}
          - id: bang
            text: Afterwards, it explodes
            effects: [{kind: stand-fast, text: "{roller} has to {stand-fast} to get clear of the bang."}]
      - id: light-fingers
        name: Light Fingers
        stat: fluid
        aimed: true
        text: You steal a key or a purse, pick a pocket, or pick a lock.
        full: {text: "Done, while you were talking about something else.", choose: 2}
        partial:
          text: Done, but you have also come away with something that will be badly missed.
          choose: 1
          effects: [{kind: detail, to: mc, text: "What else has {roller} taken by mistake?", example: A list of spies was folded up inside.}]
        options:
          - {id: unnoticed, text: Nobody notices until tomorrow}
          - id: framed
            text: Someone else gets the blame
            effects: [{kind: tag, text: "{roller} shifts the blame. Name the Tag.", example: Under suspicion}]
          - {id: planted, text: You leave something in its place}
      - id: would-i-lie
        name: Would I Lie to You?
        stat: keen
        aimed: true
        text: >-
          You lie to a guard or a stranger, bluff, trick them, or pretend to be someone else in
          disguise.
        full:
          text: They believe every word, and add some of their own.
          effects: [&fooled {kind: tag, text: "{roller} has fooled {target}. Name the Tag.", example: Completely taken in}]
        partial:
          text: They believe you rather too well. Now you have to live up to it.
          effects:
            - *fooled
            - {kind: detail, to: mc, text: "What is {roller} now expected to do?", example: The famous doctor is wanted upstairs at once.}
      - id: all-part-of-the-plan
        name: All Part of the Plan
        stat: hot
        text: You grin when all seems lost, and reveal what you prepared earlier.
        full:
          text: Say what you did while nobody was looking. It is true.
          effects: [&earlier {kind: detail, text: "What did {roller} do earlier?", example: I took the pins out of their cart wheels.}]
        partial:
          text: Say what you did. The MC says what you forgot.
          effects:
            - *earlier
            - {kind: detail, to: mc, text: "What did {roller} forget?", example: That was also the way out.}
      - id: shiny-things
        name: Shiny Things
        counter: Trinkets
        text: >-
          When you pocket something worthless in a new place, add a Trinket. Spend one to pull out
          just the small thing that is needed.
      - id: under-the-stalls
        name: Under the Stalls
        text: >-
          In any town, the street children will hide you and your friends for a night. They charge
          one good story.
    backstory:
      - {kind: oath, text: "You stole something from one of them before you were friends. What have you sworn since?", example: I will steal it back for you.}
      - {kind: respects, text: "Who has never once fallen for your tricks?"}
    improvements:
      - *stat
      - *second-stat
      - *fortune
      - *move
      - *second-move
      - *third-move
      - {id: workshop, kind: other, text: Gain a workshop on wheels}
      - *other

  - id: go-between
    name: Go-Between
    introduction: Every feud, wedding and ransom in this valley has passed over my tea table. I carry no blade. I know your mother.
    names: [Auntie Oshi, Master Wen, Pema]
    looks:
      - [laugh lines, a face that gives nothing away, younger than expected]
      - [faded court silks, a traveller's straw cape, far too many bracelets]
    chakras: [meddling, vain, cannot refuse a plea, loves a secret, cautious]
    gear:
      - [a travelling tea set, an iron-ribbed fan]
      - [a ledger of favours, a letter of introduction to almost anyone]
    stats:
      - {natural: 2, hot: -1, solid: 0, keen: 1, fluid: 0}
      - {natural: 1, hot: 0, solid: 0, keen: 2, fluid: -1}
    fortune: 2
    starting_moves: 2
    moves:
      - id: pour-the-tea
        name: Pour the Tea
        stat: natural
        aimed: true
        text: You get an enemy to sit down and share a cup.
        full: {text: Nobody fights until the pot is empty., choose: 2}
        partial: {text: "They stay for one cup, no more.", choose: 1}
        options:
          - id: slip
            text: They let something slip
            effects: [{kind: detail, to: mc, text: "What did {target} let slip?", example: Their orders came with no seal.}]
          - id: soften
            text: They lower their guard
            effects: [{kind: tag, text: "That softens {target}. Name the Tag.", example: Homesick}]
          - {id: time, text: Your friends get the time they need}
      - id: i-know-your-mother
        name: I Know Your Mother
        stat: keen
        aimed: true
        text: You work out whose child a stranger is.
        full:
          text: You know the family, and it shows on their face.
          effects: [{kind: tag, text: "{roller} knows all about {target}. Name the Tag.", example: Ashamed}]
        partial:
          text: You know the family, and you owe them.
          effects: [{kind: oath, text: "What does {roller} owe the family of {target}?", example: I will see you come to no harm.}]
      - id: both-sides
        name: Both Sides of the Table
        stat: natural
        text: You arrange a deal or a truce between two sides who will not speak to each other.
        full:
          text: Both agree, and each thinks that it won. You name the terms.
          effects: [{kind: detail, text: "What deal has {roller} made?", example: They will share the well on alternate days.}]
        partial: {text: "Both agree, so long as you put something of your own on the table.", choose: 1}
        options:
          - id: surety
            text: Your word
            effects: [{kind: oath, text: "What does {roller} swear, to seal the deal?", example: "If they break it, I will pay."}]
          - {id: good-name, text: Someone's Respect for you, effects: [{kind: lose-respect}]}
          - id: blame
            text: You take all the blame
            effects: [{kind: trouble, to: mc, text: "{roller} takes the blame. What comes of it?", example: Talked about}]
      - id: a-little-bird
        name: A Little Bird Told Me
        stat: keen
        text: You gossip with cooks, porters and grandmothers to hear the local news.
        full: {text: "They tell you everything, and give you cake.", choose: 2}
        partial:
          text: Gossip is a trade. You pay with a secret of your own, or of a friend's.
          choose: 1
          effects: [{kind: detail, text: "What does the whole town now know, thanks to {roller}?", example: We are not really pilgrims.}]
        options:
          - {id: in-debt, text: "Who owes what to whom?"}
          - {id: in-love, text: "Who is secretly in love?"}
          - {id: afraid, text: "What is everyone afraid of?"}
          - {id: changed, text: "Who has been acting oddly?"}
      - id: shame-on-you
        name: Shame on You
        stat: solid
        aimed: true
        text: You scold someone who is armed as if they were six years old.
        full:
          text: They stop, and look at their feet.
          effects: [{kind: tag, text: "{roller} has told off {target}. Name the Tag.", example: Red to the ears}]
        partial: {text: "They stop, but they have their pride. They choose how to save it.", choose: 1, chooser: target}
        options:
          - {id: storm-off, text: They leave to fetch their boss}
          - id: round-on
            text: They turn on you instead
            effects: [{kind: stand-fast, text: "{roller} has to {stand-fast} in the face of their anger."}]
      - id: favours-owed
        name: Favours Owed
        counter: Favours
        text: When you settle a quarrel, add a Favour. Spend one and somebody local has just the thing you need.
    backstory:
      - {kind: oath, text: "You promised someone's parent that you would do what for them?", example: I will bring you home again.}
      - {kind: respected, text: "Whose neck did you save with nothing but talk?"}
    improvements:
      - *stat
      - *second-stat
      - *fortune
      - *move
      - *second-move
      - *third-move
      - {id: tea-house, kind: other, text: Gain a tea house where nobody may draw a weapon}
      - *other

  - id: seventh-heir
    name: Seventh Heir
    introduction: >-
      Six people stand between me and the throne, and I wish them all long lives. I have a name that
      opens gates and no idea what rice costs. I have come to find out.
    names: [Prince Kavi, Lady Sumi, Enlai the Younger, Just Yun]
    looks:
      - [the nose that is on the coins, perfect posture, ten years old and used to being obeyed]
      - [brocade with a muddy hem, "a peasant disguise, in silk"]
    chakras: [expects to be obeyed, cannot bear unfairness, has something to prove, foolishly generous, loves comfort]
    gear:
      - [the family's jade seal, "an ancestor's sword, never drawn"]
      - [a purse of coins too big to spend, "a very small, very proud dog"]
    stats:
      - {natural: 1, hot: 2, solid: -1, keen: 0, fluid: 0}
      - {natural: 2, hot: 1, solid: 0, keen: -1, fluid: 0}
    fortune: 3
    starting_moves: 2
    moves:
      - id: do-you-know-who-i-am
        name: Do You Know Who I Am?
        stat: hot
        aimed: true
        text: >-
          You order or command a guard or an official to open a gate, stop or stand aside, in your
          family's name.
        full:
          text: They have obeyed before they think to wonder why.
          effects: [{kind: tag, text: "{roller} has overawed {target}. Name the Tag.", example: Anxious to please}]
        partial: {text: "They obey with a deep bow, and choose how to make you regret it.", choose: 1, chooser: target}
        options:
          - {id: to-the-letter, text: They do exactly what you said}
          - id: word-home
            text: They send word to the palace
            effects: [{kind: detail, to: mc, text: "Who at the palace hears where {roller} is?", example: The third heir has sent someone to fetch the seventh.}]
          - id: fanfare
            text: They announce you to everyone
            effects: [{kind: trouble, to: mc, text: "Now everyone knows who {roller} is. What comes of it?", example: Worth a ransom}]
      - id: send-the-bill
        name: Send the Bill to the Palace
        stat: natural
        text: You buy, hire or borrow something grand, with no money but your name.
        full:
          text: "A ship, a feast, forty dancers: it is yours within the hour."
          effects: [&bought {kind: detail, text: "What has {roller} got hold of?", example: We have the use of an elephant.}]
        partial:
          text: It is yours, if you will do one little thing for the seller at court.
          effects:
            - {kind: promise, text: "What does {roller} promise the seller?", example: I will get your son a place at the palace., then: [*bought]}
      - id: eleven-tutors
        name: Eleven Tutors
        stat: keen
        text: You quote an old law, a treaty or a custom from your lessons.
        full:
          text: Say what the law is. It is on your side, and nobody ever repealed it.
          effects: [&law {kind: detail, text: "What law does {roller} remember?", example: Nobody may be arrested during a meal.}]
        partial:
          text: Say what the law is. The MC adds the part that you slept through.
          effects:
            - *law
            - {kind: detail, to: mc, text: "What else does that law say?", example: Whoever calls on this law must face a trial at dawn.}
      - id: under-my-protection
        name: Under My Protection
        stat: solid
        aimed: true
        text: You declare in public that someone is under your protection.
        full:
          text: Nobody here dares to touch them, and they stand a little taller.
          effects: [{kind: bonus, to: target}]
        partial: {text: "They are safe for now, but words are not enough.", choose: 1}
        options:
          - id: vouch
            text: Swear to answer for them
            effects: [{kind: oath, text: "What does {roller} swear?", example: Your crimes are mine from today.}]
          - id: hostage
            text: Take their place
            effects: [{kind: trouble, to: mc, text: "{roller} takes their place. What does that mean?", example: An honoured prisoner}]
          - {id: scandal, text: Lose someone's Respect, effects: [{kind: lose-respect}]}
      - id: the-price-of-rice
        name: The Price of Rice
        counter: Lessons learned
        text: >-
          When you try common work for the first time and do it badly, add a Lesson learned. Spend
          one and an ordinary person takes a risk for you, and not for your name.
      - id: faithful-servant
        name: You Rang?
        text: >-
          An old servant follows you everywhere. Give them a name. They will not fight, but they
          turn up anywhere with dry clothes, hot soup and an opinion.
    backstory:
      - {kind: oath, text: "Your family wronged the family of one of them. What have you sworn?", example: I will give back what we took.}
      - {kind: respects, text: "Who was the first person ever to tell you no?"}
    improvements:
      - *stat
      - *second-stat
      - *fortune
      - *move
      - *second-move
      - *third-move
      - {id: province, kind: other, text: "Gain a small, troublesome province to govern"}
      - *other

  - id: storm-listener
    name: Storm Listener
    sub: true
    introduction: For anyone who has been struck by lightning, or spoken to by a weather spirit, and lived.
    moves:
      - id: ask-the-sky
        name: Ask the Sky
        stat: natural
        text: You stand under open sky and ask the weather what it has seen.
        full:
          text: It answers plainly.
          effects: [{kind: detail, to: mc, text: "What does the sky tell {roller}?", example: Six riders took the east road at dusk.}]
        partial:
          text: It answers, and wants something back.
          effects:
            - {kind: detail, to: mc, text: "What does the sky tell {roller}?", example: The river has been turned aside.}
            - {kind: trouble, to: mc, text: "What does the sky want from {roller}?", example: Followed by a small cloud}
      - id: borrow-the-lightning
        name: Borrow the Lightning
        stat: hot
        aimed: true
        text: You reach up to a cloudy sky and call down lightning.
        full:
          text: It strikes just where you point.
          effects: [&struck {kind: tag, place: either, text: "What has {roller}'s lightning done? Name the Tag.", example: Thunderstruck}]
        partial:
          text: It strikes where you point, and goes through you to get there.
          effects:
            - *struck
            - {kind: stand-fast, text: "{roller} has to {stand-fast} as the lightning passes through."}
      - id: knots-of-weather
        name: Knots of Weather
        counter: Knots
        text: >-
          Each time you sit out foul weather with no shelter, add a Knot to your cord. Untie one to
          let loose a minute of fog, rain or hail.
      - id: before-the-thunder
        name: Before the Thunder
        text: Your hair lifts a breath before danger strikes. Nobody takes you by surprise out of doors.

  - id: bonesetter
    name: Bonesetter
    sub: true
    introduction: For anyone who carries herbs and bandages, and cannot walk past a stranger in pain.
    moves:
      - id: this-will-sting
        name: This Will Sting
        stat: keen
        aimed: true
        text: You heal, treat or bandage someone's wound or sickness.
        full:
          text: They lose a Tag of hurt or sickness, and feel better than before.
          effects: [*mended, {kind: bonus, to: target}]
        partial:
          text: They lose a Tag of hurt or sickness, but the cure has a price.
          choose: 1
          effects: [*mended]
        options:
          - id: side-effect
            text: It has an odd side effect
            effects: [{kind: detail, text: "What else does {roller}'s cure do?", example: The patient cannot tell a lie until morning.}]
          - id: all-night
            text: You sit up with them all night
            effects: [{kind: trouble, to: mc, text: "What does the long night cost {roller}?", example: Asleep on your feet}]
      - id: show-me-your-tongue
        name: Show Me Your Tongue
        stat: natural
        aimed: true
        text: You take someone's pulse, or feel their brow for a fever.
        full: {text: A body cannot keep a secret., choose: 2}
        partial: {text: "You learn something, and they can see that you know.", choose: 1}
        options:
          - {id: cause, text: "Who or what did this?"}
          - {id: cure, text: "Where does the cure grow?"}
          - {id: sleepless, text: "What keeps them awake?"}
      - id: roadside-weeds
        name: Roadside Weeds
        counter: Herbs
        text: >-
          When you make everyone wait while you pick plants, add a Herb. Spend one to brew a cup
          that brings sleep, wakes a sleeper or stops a poison.
      - id: healers-truce
        name: Let Me Through
        text: While you tend the wounded of both sides, neither side will raise a hand against you.

  - id: friend-of-strays
    name: Friend of Strays
    sub: true
    introduction: For anyone who once fed an animal, and has been followed ever since.
    moves:
      - id: it-followed-me-home
        name: It Followed Me Home
        stat: natural
        text: >-
          You have an animal friend, of any kind and size. You send your animal to fetch, scout,
          carry or fight.
        full:
          text: It does so beautifully, and expects to be told so.
          effects: [&fetched {kind: tag, place: either, text: "What has {roller}'s animal done? Name the Tag.", example: In an uproar}]
        partial:
          text: It does so, and then has an idea of its own.
          choose: 1
          effects: [*fetched]
        options:
          - id: present
            text: It brings you a present
            effects: [{kind: detail, to: mc, text: "What has the animal brought {roller}, and whose is it?", example: That is the general's wig.}]
          - {id: stuck, text: It needs rescuing}
          - {id: eaten, text: It eats something important}
      - id: easy-now
        name: Easy, Now
        stat: solid
        aimed: true
        text: You calm, tame or feed a wild beast that everyone else is running from.
        full:
          text: It lays its head in your hand, and would let you ride it.
          effects: [{kind: tag, text: "{roller} has gentled {target}. Name the Tag.", example: Eating from your hand}]
        partial:
          text: It stops, and shows you what is wrong. It will not rest until that is put right.
          effects: [{kind: detail, to: mc, text: "What does the beast show {roller}?", example: Someone has its cub in a cage.}]
      - id: crumbs
        name: Half My Dinner
        counter: Crumbs
        text: >-
          When you go hungry to feed an animal, add a Crumb. Spend one and the local sparrows, rats
          or goats turn up at just the right moment.
      - id: good-judge
        name: A Good Judge of People
        text: Ask the MC what the nearest animal thinks of someone. The animal is never wrong.
