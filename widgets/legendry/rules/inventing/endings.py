"""An invented story's endings, which bring back what the players did and said."""

from legendry.rules.adventure.scenes import Ask, Beat, Ending, Page
from legendry.rules.inventing.pieces import (
    AT_A_PRICE,
    BULLIED,
    CLOCK,
    OUT_OF_TIME,
    PERSON,
    PROMISED,
    PUT_RIGHT,
    TOGETHER,
    WORD,
    Teller,
    fact,
    replied,
)
from legendry.words import Text, later


def _aftermath(tell: Teller, ending: str) -> tuple[Beat, ...]:
    """What becomes of the person and of those whom the players named, once the trouble is over."""
    promised, bullied = fact(PROMISED), fact(BULLIED)
    return (
        tell.quoting(
            "facing-what",
            f"{ending}-cause",
            later(
                "For years people will tell of what was behind it: "
                "“{invented-facing-what}”. Only you will tell it right."
            ),
        ),
        tell.beat(
            f"{ending}-kept",
            later(
                "You promised to help with this: “{want}”. You find a way that "
                "harms nobody. It is not quite what was asked for, and it turns out"
                " better."
            ),
            when=(promised,),
            keeps_oath=PERSON,
            upholds=WORD,
        ),
        tell.beat(
            f"{ending}-thanks",
            later(
                "I did not think that you would come back. People mostly don't. My "
                "door is open to you, always."
            ),
            by=PERSON,
            when=(promised,),
        ),
        tell.beat(
            f"{ending}-feared",
            later(
                "There is no goodbye from {name}. You were frightening once, and "
                "that is not forgotten."
            ),
            when=(bullied,),
            unless=(promised,),
        ),
        tell.beat(
            f"{ending}-wanting",
            later("For {name}, one wish is still waiting: “{want}”. That may be another story."),
            unless=(promised, bullied),
        ),
        tell.quoting(
            "rival",
            f"{ending}-rival",
            later(
                "A cake is left at your door, with a very short apology. It is "
                "signed “{invented-rival}”."
            ),
        ),
        tell.quoting(
            "helper",
            f"{ending}-helper",
            later(
                "And someone has no more need to hide, and walks home beside you: "
                "{invented-helper}."
            ),
        ),
    )


def _safe(tell: Teller, ending: str) -> Beat:
    return tell.quoting(
        "stake",
        f"{ending}-safe",
        later("What you could not bear to lose is safe: “{invented-stake}”."),
    )


def endings(tell: Teller) -> tuple[Ending, ...]:
    late, promised = f"clock:{CLOCK}", fact(PROMISED)
    ended = later("The trouble is over, and it was you who ended it.")
    quiet = tell.one_of(
        later(
            "For a moment nobody dares to move. Then somebody laughs, somebody "
            "else asks what is for supper, and the ordinary noise of the world "
            "comes back."
        ),
        later(
            "The news runs ahead of you. By the time you are back it has grown "
            "three dragons, and nobody will hear otherwise."
        ),
        later(
            "People come out by ones and twos, and touch things to be sure of "
            "them. All day long, everyone is unusually kind."
        ),
    )
    return (
        Ending(
            id=PUT_RIGHT,
            name=later("Put right"),
            advice=later("If their plan worked."),
            unless=(late,),
            read=(
                tell.beat("put-right-told", ended),
                tell.beat("put-right-quiet", quiet),
                _safe(tell, "right"),
                *_aftermath(tell, "right"),
            ),
            answers=(later("Their comfort, but never each other"), later("Less than they feared")),
        ),
        Ending(
            id=TOGETHER,
            name=later("A promise kept"),
            advice=later("If their plan worked, and they promised to help."),
            when=(promised,),
            unless=(late,),
            read=(
                tell.beat("together-told", ended),
                tell.beat("together-quiet", quiet),
                _safe(tell, "together"),
                *_aftermath(tell, "together"),
            ),
            answers=(later("Their pride, to ask for help"), later("Anything but their word")),
        ),
        Ending(
            id=AT_A_PRICE,
            name=later("At a price"),
            way_in=later("End it now, at a price"),
            advice=later("If it only half worked, or they gave something up."),
            read=(
                tell.beat(
                    "price-told", later("The trouble is over, but something is gone for good.")
                ),
                tell.quoting(
                    "cost",
                    "price-paid",
                    later("You said what you would give, and it was taken: “{invented-cost}”."),
                ),
                tell.beat(
                    "price-unnamed",
                    later("You will not know what it was until the day that you reach for it."),
                    unless=(replied("cost"),),
                ),
                _safe(tell, "price"),
                *_aftermath(tell, "price"),
            ),
            answers=(later("Whatever it takes"), later("More than anyone should have to")),
        ),
        Ending(
            id=OUT_OF_TIME,
            name=later("Time ran out"),
            advice=later("If the clock is full, and no last chance is left."),
            when=(late,),
            read=(
                tell.beat(
                    "out-of-time-told",
                    later("It is too late to stop it. Life goes on, but not as before."),
                ),
                tell.quoting(
                    "stake",
                    "late-saved",
                    later(
                        "There is time to save just one thing, and you do not have to "
                        "think: “{invented-stake}”."
                    ),
                ),
                tell.beat(
                    "late-promise",
                    later("You still owe me a promise. So we had better both get through this."),
                    by=PERSON,
                    when=(promised,),
                ),
                tell.quoting(
                    "helper",
                    "late-helper",
                    later(
                        "Afterwards, someone comes to find you, with the start of a new "
                        "plan: {invented-helper}."
                    ),
                ),
            ),
            answers=(later("Not enough, and not in time"), later("Everything but hope")),
        ),
    )


def _how_it_looks(ending: str, read: Text, *examples: Text) -> Ask:
    id = f"{ending}-looks"
    return Ask(
        id=id, read=read, examples=examples, when=(f"told:{ending}",), unless=(f"told:{id}",)
    )


AFTERWARDS = Page(
    asks=(
        _how_it_looks(
            PUT_RIGHT,
            later("How does it look, now that all is well?"),
            later("Everyone comes out to celebrate"),
            later("An ordinary day, at last"),
        ),
        _how_it_looks(
            TOGETHER,
            later("What do you and your new friend do next?"),
            later("We eat an enormous breakfast"),
            later("We go looking for more trouble"),
        ),
        _how_it_looks(
            AT_A_PRICE,
            later("What was lost will be missed. How do people thank you?"),
            later("There is always a place for me at the table"),
            later("They never find out, and that is all right"),
        ),
        _how_it_looks(
            OUT_OF_TIME,
            later("How does the place look now, and what did you save?"),
            later("It is empty, but we got everyone out"),
            later("It is strange, but it is still home"),
        ),
    )
)
"""One question for each ending, which is asked once that ending has been told."""
