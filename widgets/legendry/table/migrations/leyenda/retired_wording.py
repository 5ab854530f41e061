"""Sentences that have been reworded since formats 1 and 2, whose tables hold them."""

from legendry.words import Shipped

REWORDED = (
    Shipped(
        context="prompts.chorus",
        source=(
            "Someone with no name is watching “{scene}”. Who are they, and what do they mutter?"
        ),
    ),
    Shipped(
        context="prompts.chorus",
        source="What do the people of {community} hope that {name} will do now?",
    ),
    Shipped(
        context="prompts.chorus",
        source="“{principle}.” Who here is about to find that inconvenient?",
    ),
    Shipped(context="prompts.chorus", source="“{premise}” Which way does this moment lean?"),
    Shipped(
        context="prompts.chorus", source="Does what {name} just did sit well with “{principle}”?"
    ),
    Shipped(
        context="prompts.chorus",
        source="Did {name} uphold “{principle}” just now, or only get away with it?",
    ),
    Shipped(
        context="prompts.chorus", source="“{premise}” What does this success of {name}'s suggest?"
    ),
    Shipped(
        context="prompts.chorus",
        source="Who in {community} is worse off now that {name} has succeeded?",
    ),
    Shipped(
        context="prompts.chorus",
        source="“{intent}.” It was not to be. Who pays for that, besides {name}?",
    ),
    Shipped(
        context="prompts.chorus",
        source="Would {name} have succeeded by ignoring “{principle}”? Who says so?",
    ),
    Shipped(
        context="prompts.chorus",
        source=(
            "What do the people of {community} begin to fear, now that {name} has fallen short?"
        ),
    ),
    Shipped(
        context="prompts.chorus", source="“{premise}” What does this failure of {name}'s suggest?"
    ),
    Shipped(
        context="prompts.chorus",
        source="Did “{principle}” come through that whole, or has {name} bent it?",
    ),
    Shipped(
        context="prompts.moves",
        source=(
            "{name}, you can have what you want, but everyone will see you break"
            " with “{principle}”."
        ),
    ),
    Shipped(
        context="prompts.moves",
        source="{name}, there is time to reach {npc} or {other}, and not both.",
    ),
    Shipped(
        context="prompts.moves", source="You can press on, but {community} will bear the cost."
    ),
    Shipped(
        context="prompts.moves",
        source="Just as {name} is about to get an answer, the way back to {other} is cut off.",
    ),
    Shipped(
        context="prompts.moves",
        source="{npc} will give an answer at dawn, and not a moment sooner.",
    ),
    Shipped(context="prompts.moves", source="Everything stops. Someone is at the door."),
    Shipped(
        context="prompts.moves",
        source="{name}, the trail that you were following ends at the feet of {other}.",
    ),
    Shipped(
        context="prompts.moves", source="Both of your troubles turn out to have the same cause."
    ),
    Shipped(
        context="prompts.moves",
        source="{name}, you want this: “{drive}”. For one moment it is within reach.",
    ),
    Shipped(context="prompts.moves", source="For a moment, nobody is watching."),
    Shipped(
        context="prompts.moves",
        source="{name}, they have you surrounded, and {other} is too far off to help.",
    ),
    Shipped(context="prompts.moves", source="The thing that you were counting on is gone."),
    Shipped(
        context="prompts.moves",
        source=(
            "On the far side of {community}, a crowd is gathering, and chanting “{principle}”."
        ),
    ),
    Shipped(
        context="prompts.moves",
        source="Somewhere out of sight, someone is asking questions about {name}.",
    ),
    Shipped(
        context="prompts.moves", source="Far off, a bell begins to ring that has not rung in years."
    ),
    Shipped(
        context="prompts.moves",
        source="What {other} did has just arrived here, {name}, and {npc} is close behind it.",
    ),
    Shipped(
        context="prompts.moves",
        source="{name}, it has worked too well, and {npc} is turning it against you.",
    ),
    Shipped(
        context="prompts.moves",
        source="{npc} draws {name} aside with an offer, and wants only one small thing in return.",
    ),
)
