"""Putting a question to the Chorus, and answering one from a seat that has other roles too."""

from legendry.rules.decisions import Decision
from legendry.rules.leyenda.roles.chorus import PassQuestion, Speak, is_chorus
from legendry.rules.leyenda.roles.prompts import chorus_cue
from legendry.rules.leyenda.roles.questions import AskChorus
from legendry.ui.leyenda import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Field, Para, group, row
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _


def asking_the_chorus(screen: TableScreen) -> Blocks:
    def question() -> Blocks:
        return parts.text(_("Your question"), "text", chorus_cue(screen.view).text, kind="long")

    do = screen.do(AskChorus, "chorus-game-goals")
    return screen.folded_form(_("Ask the Chorus"), _("Send the question"), do, question)


def question_card(screen: TableScreen, decision: Decision) -> Blocks:
    asked = Para(decision.asks, "quote typed")
    passing = pieces.option_buttons(screen, decision, only=PassQuestion)
    if not is_chorus(screen.seat):
        return asked, pieces.waiting_for_chorus(), row(passing)
    words = Field(_("Write it, or just tell it"), "text", hint=_("What do the people say?"))
    send = Button(_("The Chorus answers"), style="btn main")
    do = screen.do(Speak, "chorus-game-goals", answering=decision.about, question=decision.asks)
    return asked, group("answer", words, send, passing, tag="form", do=do)
