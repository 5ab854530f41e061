"""Leyenda, told by Act and Scene."""

from legendry.chronicle.leyenda import counting, telling
from legendry.chronicle.narrator import Narrator
from legendry.rules.leyenda import book
from legendry.rules.leyenda.legend import legend
from legendry.rules.leyenda.tests import intents

PART = Narrator(
    opening=telling.opening,
    opens_chapter=telling.opens_chapter,
    teller=telling.Act,
    count=counting.count,
    results=counting.results,
    is_over=telling.is_over,
    sheet_helpers={
        "ABILITIES": book.ABILITIES,
        "class_name": intents.class_name,
        "intent_classes": intents.intent_classes,
        "legend": legend.legend,
    },
)
