"""Where the seeded player starts, each with the rare commands that it makes possible."""

from tests.support.guiding import A_SHORT_STORY

YSOLDE = {"character": "pc-ysolde"}
NEWEST = {"character": "$Character.id"}
TEST = {"test": "$Test.id"}
TRAIT = ("ShapeTest", {**YSOLDE, "trait": True})
LEGENDARY = ("KeepDie", {**TEST, **YSOLDE, "legendary": True})
TAM_JOINS = {"character": "pc-tam", "other_character": "pc-ysolde", "ability": "violence"}
OPPOSED = ("JoinTest", {**TAM_JOINS, "opposing": True})
ASKED = ("AskChorus", {"text": "Snow"})
AT_TAM = ("ShapeTest", {**YSOLDE, "target": "pc-tam"})
PENDING = ("GiveStrike", {**YSOLDE, "ability": "ritual", "count": 2, "pending": True})
BLIND = [
    ("SetHouseRule", {"rule": "charm-timing", "setting": "blind"}),
    ("AdjustInsights", {**YSOLDE, "intent_class": "influence", "change": 2}),
]
STAKE = ("ShapeTest", {**YSOLDE, "charm": True})
CLOCK = "adventures: {name: 春, clocks: 冰}"
INTERLUDE = ("EndAct", {"anyway": True})
EPILOGUE = [INTERLUDE, ("RuleOnPremise", {"answered": True}), ("BeginEpilogue", {})]
INTRODUCTION = [("PickScenario", {"scenario": "your-own"}), ("BeginIntroduction", {})]
MAKING = [
    ("BeginCharacter", {"background": "$Background.id"}),
    *[("ShapeCharacter", {**NEWEST, "option": 0})] * 4,
]
REMEMBERED = [
    (name, {"character": hero, **fields})
    for hero in ("pc-ysolde", "pc-tam", "pc-wren")
    for name, fields in [("TellFinalScene", {}), ("NameArchetype", {"own": "The one who stayed"})]
]


def rolled(*dice):
    return "RollTest", {**YSOLDE, "dice": dice}


def of_class(intent_class):
    return "JudgeTest", {**YSOLDE, "intent_class": intent_class}


TO_AN_ENDING = [
    ("AddPack", {"text": A_SHORT_STORY}),
    ("FollowGuide", {"cue": "script-2-1 to-dock", "anyway": True}),
    ("FollowGuide", {"cue": "home", "anyway": True}),
]
LED = ["quick_start", *TO_AN_ENDING[:2], ("LetLegendryRun", {})]
SITUATIONS = [
    ("", ["quick_start"]),
    ("", ["empty"]),
    ("AskTheScene AskTheOracle AskForASpark", ["play_alone"]),
    ("TryApproach", ["play_alone"]),
    ("AnswerStory", LED),
    ("GoOn", LED),
    ("PromiseChair", ["quick_start"]),
    ("PlayAsHost", ["play_alone"]),
    ("AskAboutChair", ["quick_start", ("LetLegendryRun", {})]),
    ("TakeChair", ["play_alone"]),
    ("DropChairRequest", ["play_alone", ("AskAboutChair", {}, "$Seat.id")]),
    ("SendHeroes", ["quick_start"]),
    ("FollowGuide", ["quick_start"]),
    ("SeatHeroes", ["empty", ("TakeAdventure", {"story": "goat-mayor"})]),
    ("TakeAdventure", ["empty"]),
    ("AddPack", ["quick_start", *TO_AN_ENDING]),
    ("StartPreparedClock", ["quick_start", ("AddPack", {"text": CLOCK})]),
    ("RemovePart BeginIntroduction", ["empty", INTRODUCTION[0]]),
    ("CallForBonds FormBond", ["empty", *INTRODUCTION, *MAKING, *MAKING]),
    (
        "RemoveSeat",
        [
            *("empty", *INTRODUCTION, MAKING[0]),
            ("DiscardCharacter", {"character": "$Character.id"}, "$Seat.id"),
            ("Welcome", {"in_place_of": "seat-director"}),
        ],
    ),
    ("ShapeCharacter DiscardCharacter", ["empty", *INTRODUCTION, *MAKING[:4]]),
    ("SetPresent BringInNpc JoinTest HandOverScene CloseScene", ["quick_start"]),
    ("ReturnToScene OpenScene", ["quick_start", ("LeaveOnCliffhanger", {})]),
    ("AskToTryAgain AmendTest CarryOn TellOutcome", ["quick_start", rolled(1)]),
    ("DropRetry", ["quick_start", rolled(1), ("AskToTryAgain", {**TEST, **YSOLDE})]),
    (
        "PlaceMark",
        [
            "quick_start",
            TRAIT,
            ("JudgeTest", {**YSOLDE, "difficulty": 12}),
            rolled(1, 1),
            LEGENDARY,
        ],
    ),
    ("NameConsequence", ["quick_start", TRAIT, rolled(1, 8), LEGENDARY]),
    ("WaiveDebt", ["quick_start", TRAIT, rolled(1, 8), LEGENDARY]),
    ("DescribeFailure", ["quick_start", rolled(1)]),
    ("PassQuestion Speak", ["quick_start", ASKED, ASKED]),
    ("StepOut", ["quick_start", ("ShapeTest", {**YSOLDE, "intent": "Calm"})]),
    ("TellOutcome", ["quick_start", TRAIT, rolled(1, 12)]),
    ("KeepDie", ["quick_start", TRAIT, OPPOSED, rolled(3, 9, 3)]),
    ("BreakTie", ["quick_start", OPPOSED, rolled(3, 3)]),
    ("StrikeTarget", ["quick_start", AT_TAM, of_class("eliminate"), rolled(9)]),
    ("AnswerInfluence", ["quick_start", AT_TAM, rolled(9)]),
    ("Correct Revise", ["quick_start", ("Say", {"text": "Snow"})]),
    ("ShowHandout RemoveHandout", ["quick_start", ("WriteHandout", {"name": "A map"})]),
    ("TickClock RemoveClock", ["quick_start", ("StartClock", {"name": "Dawn"})]),
    ("FaceThreat", ["quick_start", PENDING]),
    ("RemoveIntentClass SetEntrance", ["quick_start", ("AddIntentClass", {"name": "Discover"})]),
    ("RollTest", ["quick_start", *BLIND, OPPOSED, STAKE]),
    ("CarryOn", ["quick_start", *BLIND, OPPOSED, STAKE, rolled(9, 1)]),
    (
        "LandThreat",
        [
            "quick_start",
            PENDING,
            ("FaceThreat", {"threat": "$Threat.id", "aim": "reduce"}),
            rolled(9),
        ],
    ),
    (
        "Rest Rewrite",
        [
            "quick_start",
            ("SetHouseRule", {"rule": "recovery", "setting": "one"}),
            ("GiveStrike", {**YSOLDE, "ability": "ritual"}),
            INTERLUDE,
        ],
    ),
    (
        "AnswerTrait",
        [
            "quick_start",
            INTERLUDE,
            ("Rewrite", {**YSOLDE, "line": "trait", "text": "Calm"}, "seat-pc-ysolde"),
        ],
    ),
    ("BeginPlay", ["empty", *INTRODUCTION, *MAKING]),
    ("BeginAct", ["quick_start", INTERLUDE, ("RuleOnPremise", {"answered": False})]),
    ("BeginEpilogue", ["quick_start", *EPILOGUE[:2]]),
    ("TellFinalScene NameArchetype NamePattern", ["quick_start", *EPILOGUE]),
    ("EndLegend", ["quick_start", *EPILOGUE, *REMEMBERED, ("NamePattern", {"pattern": "epic"})]),
]
