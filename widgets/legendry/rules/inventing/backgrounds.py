"""Backgrounds that fit any story, for a game whose heroes are made from one."""

from legendry.rules.adventure.adventure import Upbringing
from legendry.words import later

BACKGROUNDS = (
    Upbringing(
        id="invented-local",
        name=later("At home here"),
        about=later("You know every corner, and everyone knows you."),
        names=("Ash", "Bryn", "Corin"),
        origins=(later("Brought up by all the neighbours"), later("From the oldest family here")),
        traits=(later("I know every short cut"), later("People tell me their secrets")),
        drives=(later("Keep my home safe"), later("Be taken seriously at last")),
        bonds=(later("I have always stood up for you"), later("We got into trouble together")),
    ),
    Upbringing(
        id="invented-newcomer",
        name=later("Just arrived"),
        about=later("You see what the others have stopped noticing."),
        names=("Dara", "Emre", "Fen"),
        origins=(later("On the road since I could walk"), later("Running from an old mistake")),
        traits=(
            later("I can talk my way in anywhere"),
            later("I have seen something like this before"),
        ),
        drives=(later("Find a place to belong"), later("Deliver what I was trusted with")),
        bonds=(later("You were the first to be kind to me"), later("You know why I really came")),
    ),
    Upbringing(
        id="invented-keeper",
        name=later("The one they call"),
        about=later("When something goes wrong, they knock on your door."),
        names=("Gale", "Hollis", "Ira"),
        origins=(
            later("Taught by the last one to do this job"),
            later("Chosen because nobody else would"),
        ),
        traits=(
            later("I can mend anything with string"),
            later("When I speak, a crowd goes quiet"),
        ),
        drives=(later("Let nobody down again"), later("Find someone to take my place")),
        bonds=(later("I once saved your life"), later("I am teaching you all I know")),
    ),
)
