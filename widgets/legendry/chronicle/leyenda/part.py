"""Leyenda, told by Act and Scene."""

from legendry.chronicle.leyenda import counting
from legendry.chronicle.leyenda.opening import opening
from legendry.chronicle.narrator import Narrator
from legendry.rules.leyenda import book
from legendry.rules.leyenda.legend import legend
from legendry.rules.leyenda.legend.acts import PhaseEntered
from legendry.rules.leyenda.tests import intents

PART = Narrator(
    opening=opening,
    opens_chapter=lambda event: (
        isinstance(event, PhaseEntered) and event.phase in ("act", "epilogue")
    ),
    count=counting.count,
    results=counting.results,
    is_over=lambda view: legend.legend(view).phase == "told",
    sheet_helpers={
        "ABILITIES": book.ABILITIES,
        "class_name": intents.class_name,
        "intent_classes": intents.intent_classes,
        "legend": legend.legend,
    },
)
