"""Where the seeded player starts, each with the rare commands that it makes possible."""

from tests.support.guiding import A_SHORT_STORY

SUYIN = {"character": "pc-suyin"}
NEWEST = {"character": "$Character.id"}
ROLL = {"roll": "$Roll.id"}
KEEP = ("Keep", ROLL)


def rolled(move, *dice, character="pc-suyin", **plan):
    return "RollMove", {"character": character, "plan": {"move": move, **plan}, "dice": dice}


MAKING = [
    ("BeginCharacter", {"playbook": "warrior"}),
    ("ChooseLook", {**NEWEST, "name": "Mei"}),
    ("ChooseChakras", {**NEWEST, "chakras": ["temper", "loyalty"]}),
    ("ChooseGear", NEWEST),
    ("ChooseStats", NEWEST),
    ("ChooseMoves", NEWEST),
]
RESPECTED = ("SetRespect", {"giver": "npc-captain", "receiver": "pc-suyin"})
CLOCK = "adventures: {name: 旱, clocks: 井}"
PLAYBOOK = "playbooks: {name: 巨人}"
CHI = ("GainChi", {**SUYIN, "amount": 9})
BLOW = rolled("commit-open-violence", 4, 4, target="npc-captain")
MISS = [rolled("stand-fast", 1, 1), KEEP]
NEXT_SESSION = [("EndSession", {}), ("StartSession", {})]
ASK_THE_SKY = {**SUYIN, "improvement": "move", "move": "ask-the-sky"}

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
    ("GoOn", [*LED, *MISS]),
    ("PromiseChair", ["quick_start"]),
    ("PlayAsHost", ["play_alone"]),
    ("AskAboutChair", ["quick_start", ("LetLegendryRun", {})]),
    ("TakeChair", ["play_alone"]),
    ("DropChairRequest", ["play_alone", ("AskAboutChair", {}, "$Seat.id")]),
    ("ChooseChakras ChooseStats ChooseMoves StepBack", ["empty", *MAKING[:2]]),
    (
        "NextRound AnswerBackstory FinishIntroduction",
        ["empty", *MAKING, ("AddNpc", {"name": "Lu"})],
    ),
    ("BeginPlay", ["empty", *MAKING]),
    ("SpendRespect GiveChi Amend", ["quick_start", RESPECTED, CHI, BLOW]),
    ("SpendPool", ["quick_start", CHI, BLOW, ("GiveChi", {**ROLL, "tag": "tag-crowd"})]),
    ("Correct Revise", ["quick_start", ("Say", {"text": "Rain"})]),
    ("BringConsequence", ["quick_start", *MISS]),
    ("CutTo", ["quick_start", ("SendHeroes", {"characters": ["pc-tam"], "place": "place-barge"})]),
    ("FollowGuide", ["quick_start"]),
    ("SeatHeroes", ["empty", ("TakeAdventure", {"story": "stolen-monsoon"})]),
    ("TakeAdventure", ["empty"]),
    ("AddPack", ["quick_start", *TO_AN_ENDING]),
    (
        "RemoveSeat",
        [
            "empty",
            MAKING[0],
            ("StepBack", NEWEST, "$Seat.id"),
            ("Welcome", {"in_place_of": "seat-mc"}),
        ],
    ),
    ("Unshelve", ["empty", ("AddPack", {"text": PLAYBOOK})]),
    ("StartPreparedClock", ["empty", ("AddPack", {"text": CLOCK})]),
    ("PlayReadyHero", ["empty", ("BeginCharacter", {"playbook": "kite-courier"})]),
    (
        "UseMove",
        ["quick_start", ("WriteMove", {**SUYIN, "name": "哨", "trigger": "鸟来"})],
    ),
    ("ChooseGear", ["empty", *MAKING[:3]]),
    ("ChooseStats", ["empty", *MAKING[:4]]),
    ("AnswerBackstory", ["empty", *MAKING, ("AddNpc", {"name": "Lu"}), *[("NextRound", {})] * 3]),
    ("Settle", ["quick_start", rolled("speak-honorably", 6, 6, target="pc-borro"), KEEP]),
    ("Improve", ["quick_start", CHI]),
    ("JudgeRequest", ["quick_start", CHI, ("Improve", ASK_THE_SKY, "seat-pc-suyin")]),
    (
        "Amend",
        ["quick_start", *MISS, ("Amend", {**ROLL, "plan": {"move": "stand-fast", "extra": 5}})],
    ),
    (
        "EndSession",
        [
            "quick_start",
            *MISS,
            *NEXT_SESSION,
            ("EndSession", {"anyway": True}),
            ("StartSession", {}),
        ],
    ),
    (
        "MeetThreat",
        [
            "quick_start",
            rolled("commit-open-violence", 6, 6, target="pc-borro"),
            KEEP,
            ("PlaceTag", {"owed": "$Owed.id", "bearer": "pc-borro", "text": "Wet"}),
            ("MeetThreat", {"threat": "$Threat.id", "spend": True}),
        ],
    ),
    ("Choose", ["quick_start", rolled("move-with-intention", 6, 6)]),
    ("Promise", ["quick_start", rolled("speak-honorably", 6, 6, target="npc-captain"), KEEP]),
    ("MeetThreat", ["quick_start", ("PlaceTag", {"bearer": "pc-suyin", "text": "Wet"})]),
    ("StartSession", ["quick_start", ("EndSession", {})]),
    (
        "Keep CancelRoll",
        [
            "quick_start",
            ("DeclareMove", {**SUYIN, "plan": {"move": "meditate"}}),
            rolled("help", 6, 6, character="pc-tam", helps="$Roll.id"),
        ],
    ),
    (
        "ForfeitRespect",
        [
            "quick_start",
            RESPECTED,
            ("SwearOath", {"by": "pc-suyin", "to": "pc-tam", "text": "I will stay"}),
            rolled("break-oath", 4, 4, oath="$Oath.id"),
            ("Choose", {**ROLL, "option": "word-spreads"}),
        ],
    ),
]
