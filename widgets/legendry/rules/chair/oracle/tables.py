"""The oracle's words. None assumes anything about the question or the story."""

from typing import NamedTuple

from legendry.words import Text, later


class Answers(NamedTuple):
    plain: Text
    more: tuple[Text, ...]
    less: tuple[Text, ...]


YES = Answers(
    later("Yes."),
    (
        later("Yes, and more than you thought."),
        later("Yes, and that is not all."),
    ),
    (
        later("Yes, but there is a catch."),
        later("Yes, but only in part."),
        later("Yes, but not in the way that you expect."),
    ),
)
NO = Answers(
    later("No."),
    (
        later("No, and quite the opposite."),
        later("No, and that is not all."),
    ),
    (
        later("No, but you are close."),
        later("No, but that could change."),
        later("No, but something like it is true."),
    ),
)
TWISTS = (
    later("Someone has been listening all along."),
    later("Something of yours is missing."),
    later("A message arrives, meant for someone else."),
    later("The last person you wanted to see turns up."),
    later("An old favour is called in."),
    later("The way that you came is closed."),
    later("Someone takes you for somebody else."),
    later("Help comes from a very odd place."),
    later("Something that seemed worthless matters a lot."),
    later("Two troubles turn out to be the same one."),
    later("An animal knows something that you do not."),
    later("Something that you were told is not true."),
    later("Someone else got here first."),
    later("Something breaks, and shows what was inside."),
    later("A rumour about you has got here before you."),
    later("Someone small needs help, right now."),
)
PERSON_TWISTS = (
    later("There is a secret here, and it belongs to {name}."),
    later("Bad news arrives for {name}."),
    later("You have been wrong about {name}."),
    later("Someone comes looking for {name}."),
    later("You get a surprising offer from {name}."),
    later("This is personal for {name}."),
)
CLOCK_TWISTS = (
    later("You see a sign of what is coming: “{name}”."),
    later("Someone here is hoping for this: “{name}”."),
    later("You glimpse a way to put this off: “{name}”."),
)
DEEDS = (
    later("To hide"),
    later("To chase"),
    later("To mend"),
    later("To borrow"),
    later("To guard"),
    later("To forget"),
    later("To swap"),
    later("To wake"),
    later("To bury"),
    later("To warn"),
    later("To copy"),
    later("To set free"),
    later("To steal"),
    later("To forgive"),
    later("To boast"),
    later("To smuggle"),
    later("To celebrate"),
    later("To spill"),
    later("To inherit"),
    later("To disguise"),
    later("To climb"),
    later("To bargain"),
    later("To give back"),
    later("To tame"),
)
THINGS = (
    later("a rusty key"),
    later("an unsent letter"),
    later("a rope bridge"),
    later("a cracked mask"),
    later("a lullaby"),
    later("wet footprints"),
    later("a twin"),
    later("an old debt"),
    later("a stubborn goat"),
    later("half a map"),
    later("a distant bell"),
    later("a deep well"),
    later("the last seed"),
    later("an empty chair"),
    later("a family recipe"),
    later("thin smoke"),
    later("a false name"),
    later("a nest"),
    later("a red thread"),
    later("a locked chest"),
    later("a childhood rival"),
    later("a mirror"),
    later("a hidden stair"),
    later("an unwanted gift"),
)
MOODS = (
    later("in secret"),
    later("too late"),
    later("by mistake"),
    later("for love"),
    later("at dawn"),
    later("underground"),
    later("for the last time"),
    later("out of pride"),
    later("in plain sight"),
    later("upside down"),
    later("long ago"),
    later("in a hurry"),
    later("for a bet"),
    later("in the rain"),
    later("out of fear"),
    later("with a smile"),
)
