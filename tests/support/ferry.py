"""A story of two scenes, with one of each thing that Legendry can offer."""

from legendry.rules.packs.reading import read_whole
from tests.support.alone import run_by_legendry

FERRY = read_whole("""
adventures:
  - name: The Night Ferry
    game: elements
    pitch: One boat, and a tide that is turning.
    heroes:
      - {name: Ana, playbook: Kite Courier}
      - {name: Bo, playbook: Kiln Keeper}
      - {name: Cy, playbook: Kite Courier}
    people: [{name: Odo, about: An old ferryman.}]
    clocks: [{name: The tide turns, steps: 4, running: true}]
    scenes:
      - name: The jetty
        read:
          - >-
            Odo will not row *tonight*. His boat knocks against the jetty like someone who wants to
            be let in, and the last lamp of the village has just gone out behind you. Somewhere
            across the black water a boy is waiting on a sandbank, with the sea coming up to meet
            him. You can hear it from here, a long breath drawn over stones.
          - {by: Odo, read: "Wanting to cross, are you? Well, *nobody* crosses on this tide."}
        here: [Odo]
        questions: [{ask: "Is Odo afraid?", answer: "Yes, but only of the tide."}]
        asks: [{by: Odo, read: "Who is waiting for you?", examples: [My sister]}]
        approaches:
          - try: Ask him kindly
            move: Speak Honorably
            target: Odo
            full: He takes up the oars.
            miss: He turns his back.
          - try: Leap for the boat
            move: Move With Intention
            full: You land like a cat.
            miss: You land in the sea.
          - {try: Wait for the moon, then: "It rises, and shows you the channel."}
        leads_to: [The far shore]
      - name: The far shore
        read: A boy waits on the sand.
        approaches: [{try: Take the boy aboard, then: He is safe.}]
        leads_to: [Home, Out to sea]
    endings:
      - {name: Home, read: The tide carries you back.}
      - {name: Out to sea, read: The tide carries you on.}
""").adventures[0]


def ferry_for_three(**options):
    return run_by_legendry("elements", adventure=FERRY, **options)
