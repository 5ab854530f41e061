# One of our own playbooks, which is not from the book.
# Saved tables hold these words, and are translated by their exact English: when you reword one, add
# the old one to table/migrations/elements/retired_wording.py.
# A new hero is offered the first moves in the list, so a shaper's broad move comes first.
playbooks:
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
        full: {text: "Everyone stands back. Three strokes, and not one touches you.", choose: 2}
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
          - {id: all-eyes, text: Your friends slip by unseen}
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
          text: Your blow lands. So does the furniture, and it belongs to somebody.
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
      - {id: stat, kind: stat, text: Raise a stat by one}
      - {id: second-stat, kind: stat, text: Raise another stat by one}
      - {id: fortune, kind: fortune, text: Raise your maximum Fortune by one}
      - {id: move, kind: move, text: Learn a move}
      - {id: second-move, kind: move, text: Learn another move}
      - {id: third-move, kind: move, text: Learn a third move}
      - {id: pupil, kind: other, text: Gain a pupil who will not go away}
      - {id: other, kind: other, text: "Gain an ally, a title or a home", repeats: true}
