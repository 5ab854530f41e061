"""Every key of an adventure: its label, its example, and the kind of control that edits it."""

from typing import Literal, NamedTuple

from legendry.words import Text, later

Kind = Literal[
    "line", "prose", "lines", "choice", "flag", "names", "items", "group", "fold", "dice"
]


class Key(NamedTuple):
    name: str
    label: Text
    kind: Kind = "prose"
    hint: Text = ""
    """An example for an empty box, or else the words on the button that adds to it."""
    names: str = ""
    """What may be picked for it: a key of `MADE`, or of a game's `choices`."""
    many: bool = False
    holds: "tuple[Key, ...]" = ()
    """The keys of each of its items, or of its group. An item's first key leads it."""
    icon: str = ""


def _line(name: str, label: Text, hint: Text, icon: str = "") -> Key:
    return Key(name, label, "line", hint, icon=icon)


def _lines(name: str, label: Text, hint: Text) -> Key:
    return Key(name, label, "lines", hint)


def _one(name: str, label: Text, names: str, icon: str = "") -> Key:
    return Key(name, label, "names", names=names, icon=icon)


def _many(name: str, label: Text, names: str, icon: str = "") -> Key:
    return Key(name, label, "names", names=names, many=True, icon=icon)


def _choice(name: str, label: Text, unset: Text = "") -> Key:
    return Key(name, label, "choice", unset, names=name)


def _items(name: str, label: Text, add: Text, *holds: Key) -> Key:
    return Key(name, label, "items", add, holds=holds)


ID = _line("id", later("Nickname, for conditions"), later("first-warning"), "quill")
CONDITIONS = (
    _many("when", later("Only if"), "condition", "ask"),
    _many("unless", later("Unless"), "condition", "ask"),
)
VOW = (
    _line("text", later("The Oath"), later("I will keep your bridge standing.")),
    _one("to", later("Sworn to"), "anyone", "cast"),
    ID,
)
TO = _one("to", later("Goes to"), "destination", "next")
EFFECTS = (
    TO,
    _many("brings", later("Reveals"), "person", "cast"),
    _one("hands_out", later("Hands out"), "handout", "sheet"),
    _one("clock", later("Moves the clock"), "clock", "clock"),
    _line("tag", later("Tag on the hero"), later("Soaked through"), "tag"),
    Key("strike", later("Threatens a Strike"), "flag", icon="tag"),
    _many("remember", later("Remembers"), "fact", "quill"),
    *CONDITIONS,
    _one("by", later("Said by"), "person", "talk"),
    _one("plot", later("Moves the Plot"), "plot", "clock"),
    _line("place_tag", later("Tag on the place"), later("Flooded"), "tag"),
    _one("respect", later("Wins Respect from"), "person", "cast"),
    Key("oath", later("Swears an Oath"), "group", holds=VOW, icon="quill"),
    _one("keeps_oath", later("Keeps an Oath to"), "person", "check"),
    _one("upholds", later("Upholds the Principle"), "broken", "check"),
    _one("breaks", later("Breaks the Principle"), "broken", "minus"),
    _line("advice", later("When to use it"), later("If they knock"), "lock"),
    ID,
)
ASKED = (
    _lines("examples", later("Ready answers"), later("A brass key")),
    _choice("adds", later("The answer names"), later("Nothing new")),
    Key("at_once", later("Asked as the scene opens"), "flag", icon="ask"),
    *EFFECTS,
)


def passages(name: str, label: Text, hint: Text, extras: tuple[Key, ...] = EFFECTS) -> Key:
    """Words that are told, each with what happens then. One box is there before any is written."""
    return _items(name, label, "", Key("read", label, hint=hint), *extras)


PRICES = (
    passages("positive", later("Positive Consequence"), later("The miller lends you a rope.")),
    passages("negative", later("Negative Consequence"), later("The lamp goes out.")),
    passages("legendary_success", later("Legendary success"), later("The river itself bows.")),
    passages("legendary_failure", later("Legendary failure"), later("The whole pier gives way.")),
    passages("try_again", later("To Try Again"), later("Leave your boots behind.")),
)
STALLS = passages("stalls", later("If it stalls"), later("A plank floats past, then another."))
ASKS = passages(
    "asks", later("Ask the players"), later("What did you once lose in this river?"), ASKED
)
GUIDANCE = (
    Key("aim", later("What it is for"), hint=later("Let them meet Bram, and doubt him.")),
    passages("moments", later("For the right moment"), later("Far upstream, a bell rings.")),
    passages("chorus", later("Ask the Chorus"), later("What do they say of Bram?"), ASKED),
)

TRY = _line("try", later("What a hero tries"), later("Ask why his boots are wet"))
ROLL = (
    _choice("move", later("Move to roll"), later("Pick a move")),
    _choice("class", later("Class"), later("Pick a Class")),
    _choice("difficulty", later("Difficulty"), later("Pick a difficulty")),
    _choice("ability", later("Ability"), later("Any Ability")),
)
RESULTS = (
    passages("full", later("If it works"), later("He sighs, and lifts the trapdoor.")),
    passages("partial", later("If it half works"), later("He will show you, for a favour.")),
    passages("miss", later("If it goes wrong"), later("He shuts the hatch in your face.")),
)
THEN = passages("then", later("Whatever happens"), later("The water climbs another step."))
TARGET = _one("target", later("Aimed at"), "person", "cast")
APPROACH_EXTRAS = (THEN, TARGET, *CONDITIONS, *PRICES, ID)
APPROACHES = _items(
    "approaches",
    later("Things to try"),
    later("Add something to try"),
    *(TRY, *ROLL, *RESULTS, *APPROACH_EXTRAS),
)
WAYS = _items("leads_to", later("Leads to"), later("Add a way on"), TO, *CONDITIONS)
QUESTIONS = _items(
    "questions",
    later("Yes or no"),
    later("Add a question that players may ask"),
    _line("ask", later("If they ask"), later("Is Bram a thief?")),
    passages("answer", later("The true answer"), later("No. Every coin goes on sandbags.")),
    *CONDITIONS,
    ID,
)
ARRIVING = (
    _line("way_in", later("Button that leads here"), later("Climb down the ladder")),
    Key("advice", later("When to come here"), hint=later("Once they have found the trapdoor.")),
    *CONDITIONS,
    ID,
)
PRONOUNS = _choice("pronouns", later("Pronouns"), later("Not said"))
OWN_PRONOUNS = _line("pronouns", later("Other pronouns"), later("ze/zir"))
DICE = Key("dice", later("Dice"), "dice")
WHEN_FULL = passages("when_full", later("When it is full"), later("The bridge groans, and goes."))


def _secret(hint: Text) -> Key:
    return Key("secret", later("Secret"), hint=hint, icon="lock")


def _about(hint: Text) -> Key:
    return Key("about", later("What anyone sees"), hint=hint)


def _tags(hint: Text) -> Key:
    return _items("tags", later("Tags"), later("Add a Tag"), _line("text", later("Tag"), hint), ID)


def _guide(name: str, label: Text) -> Key:
    return Key(name, label, "fold", holds=(*GUIDANCE, ASKS, STALLS))


SCENARIO = (
    _line("premise", later("Premise"), later("Will the two banks stay one village?")),
    _line("community", later("Whose legend it is"), later("The people of Two Banks")),
    Key("introduction", later("Introduction"), hint=later("One bridge has always joined us.")),
    _items(
        "principles",
        later("Principles"),
        later("Add a Principle"),
        _line("name", later("Principle"), later("Nobody crosses alone")),
        Key("upheld", later("The Chorus, if upheld"), hint=later("We counted them all home.")),
        Key("broken", later("The Chorus, if broken"), hint=later("One set of wet footprints.")),
        ID,
    ),
    _items(
        "backgrounds",
        later("Backgrounds"),
        later("Add a Background"),
        _line("name", later("Background"), later("Ferry folk")),
        Key("about", later("Who they are"), hint=later("They know every stone in the river.")),
        _lines("names", later("Names"), later("Marisol")),
        _lines("origins", later("Origins"), later("Born on a raft")),
        _lines("traits", later("Legendary Traits"), later("Never gets wet")),
        _lines("drives", later("Drives"), later("To see the sea")),
        _lines("bonds", later("Bonds"), later("You once pulled me from the water")),
        DICE,
        ID,
    ),
    Key("special_rules", later("Special rules"), hint=later("No Test is made in midstream.")),
)


class Sheet(NamedTuple):
    """The page of one kind of part."""

    title: Text
    """What the outline calls all of them."""
    new: Text
    example: Text
    """A name for one."""
    icon: str
    drawn_as: Literal["scene", "face", "paper", ""]
    first: tuple[Key, ...]
    """All that play needs, beside the name."""
    usual: tuple[Key, ...] = ()
    rare: tuple[Key, ...] = (ID,)
    about: Text = ""
    """What such a part is, for someone who is new to the game."""


OPENING = Sheet(
    later("Opening"),
    "",
    later("The Toll Bridge"),
    "story",
    "scene",
    (Key("pitch", later("In a line"), hint=later("One bridge, one keeper, and a rising river.")),),
    (
        _secret(later("Bram spends the tolls on sandbags, and has told nobody.")),
        _line("length", later("How long"), later("About an hour")),
        _line("touches_on", later("Touches on"), later("A flood, and being afraid")),
        _choice("game", later("Game"), later("Either game")),
        Key("", later("The legend: Premise, Principles and Backgrounds"), "fold", holds=SCENARIO),
    ),
    (
        _line("tone", later("Mood"), later("Warm, and a little tense")),
        _line("limits", later("Leaves out"), later("Nobody drowns")),
        _guide("beforehand", later("While heroes are made")),
        _guide("anywhere", later("In every scene")),
        _guide("elsewhere", later("In a scene that the table makes up")),
        _guide("interlude", later("In an Interlude")),
        _guide("afterwards", later("After the end")),
        ID,
    ),
)
OBSERVE = Key("observe", later("Answers to Observe Carefully"), "fold", names="observe")
OBSERVED = later("The sandbags are stacked on the wrong side.")

SHEETS = {
    "scenes": Sheet(
        later("Scenes"),
        later("New scene"),
        later("The toll house"),
        "scene",
        "scene",
        (
            passages(
                "read",
                later("Read aloud"),
                later("A lamp, a ledger, and a bar across the road. The toll has doubled."),
            ),
        ),
        (
            _secret(later("The keeper spends the tolls on sandbags.")),
            passages("close_look", later("A close look"), later("The sand on the floor is fresh.")),
            STALLS,
            _many("here", later("Who is here"), "person"),
            APPROACHES,
            WAYS,
            QUESTIONS,
            ASKS,
        ),
        (
            _one("place", later("Where"), "place"),
            *GUIDANCE,
            OBSERVE,
            *PRICES,
            Key("ends_act", later("The story takes a break after this scene"), "flag"),
            *ARRIVING,
        ),
    ),
    "endings": Sheet(
        later("Endings"),
        later("New ending"),
        later("The bridge holds"),
        "flag",
        "scene",
        (passages("read", later("Read aloud"), later("By morning the water is down.")),),
        (_lines("answers", later("Answers to the Premise"), later("Yes, and closer than ever.")),),
        (
            _choice("pattern", later("Suggested Pattern"), later("Leave it to the Chorus")),
            _lines("last_scenes", later("Ready last scenes"), later("Asleep on the sandbags")),
            *ARRIVING,
        ),
        later("One way that the story can finish. Lead here from a scene."),
    ),
    "people": Sheet(
        later("People"),
        later("New person"),
        later("Bram the keeper"),
        "cast",
        "face",
        (_about(later("An old man, wet to the knees on a dry day.")),),
        (
            Key("wants", later("Wants"), hint=later("To keep the bridge standing")),
            _secret(later("He cannot swim.")),
            PRONOUNS,
        ),
        (
            _one("place", later("Where"), "place"),
            _tags(later("Stubborn")),
            OWN_PRONOUNS,
            Key("important", later("Important: may refuse to be Influenced"), "flag"),
            ID,
        ),
        later("Someone for the heroes to meet. They stay hidden until a scene brings them in."),
    ),
    "places": Sheet(
        later("Places"),
        later("New place"),
        later("The old bridge"),
        "place",
        "scene",
        (_about(later("Five stone arches, green with moss.")),),
        (_secret(later("The middle pier is hollow.")), _tags(later("Slippery"))),
        about=later("Somewhere that several scenes share. A scene does not need one."),
    ),
    "clocks": Sheet(
        later("Clocks"),
        later("New clock"),
        later("The river rises"),
        "clock",
        "",
        (),
        (
            _choice("steps", later("Steps"), later("Six, as usual")),
            Key("running", later("It starts with the story"), "flag"),
            WHEN_FULL,
        ),
        (Key("notes", later("Notes"), hint=later("Describe the water each time.")), ID),
        later("Trouble that comes a step nearer whenever a result moves the clock."),
    ),
    "plots": Sheet(
        later("Plots"),
        later("New Plot"),
        later("The baron buys the river"),
        "rise",
        "",
        (),
        (
            _choice("steps", later("Steps"), later("Four, as usual")),
            Key("notes", later("Each step, one to a line"), hint=later("His surveyors arrive.")),
            WHEN_FULL,
        ),
        about=later("Somebody's plan, which goes on out of sight unless the heroes stop it."),
    ),
    "handouts": Sheet(
        later("Handouts"),
        later("New handout"),
        later("A page of the ledger"),
        "sheet",
        "paper",
        (Key("text", later("It says"), hint=later("Monday: forty sacks of sand. Tell nobody.")),),
        about=later("A letter, a map or a notice that the players get to see."),
    ),
    "heroes": Sheet(
        later("Heroes"),
        later("New hero"),
        later("Marisol"),
        "test",
        "face",
        (
            _choice("playbook", later("Playbook"), later("Pick a playbook")),
            _one("background", later("Background"), "background"),
        ),
        (
            PRONOUNS,
            _choice("array", later("Which set of stats"), later("The first")),
            _lines("look", later("How they look"), later("A patched blue coat")),
            _lines("chakras", later("Chakras"), later("Patient")),
            _lines("gear", later("Gear"), later("A coil of rope")),
            _many("moves", later("Moves"), "moves"),
            _items("oaths", later("Oaths"), later("Add an Oath"), *VOW),
            _many("respected_by", later("Respected by"), "anyone"),
            _choice("option", later("Which Origin, Trait, Drive and Bond"), later("The first")),
            _one("bond_with", later("Bond with"), "anyone"),
            DICE,
        ),
        (OWN_PRONOUNS, ID),
        later("A ready-made hero. If you write none, players borrow Legendry's."),
    ),
}
"""The page for each of an adventure's lists, in the outline's order."""

MADE = {
    "destination": ("scenes", "endings"),
    "person": ("people",),
    "anyone": ("people",),
    "place": ("places",),
    "handout": ("handouts",),
    "clock": ("clocks",),
    "plot": ("plots",),
    "broken": ("principles",),
    "background": ("backgrounds",),
    "fact": ("",),
    "condition": ("",),
}
"""For each kind of mention, the lists to which its picker can add. A fact is in none."""
