"""What players have answered to a story's questions, which is true from then on."""

from legendry.rules.events import PublicEvent
from legendry.rules.state import Public, PublicThing, State, View
from legendry.rules.telling import Telling
from legendry.words import Text


class Reply(PublicThing):
    question: Public[Text]
    text: Public[Text]
    character: Public[str]


def reply_to(state: State, ask: str) -> Reply | None:
    return state.find(Reply, f"reply-{ask}")


class Replied(PublicEvent):
    reply: Reply

    def apply(self, state: State) -> State:
        return state.put(self.reply)

    def tell(self, view: View) -> Telling:
        reply, typed = self.reply, isinstance(self.reply.text, str)
        name, question = view.name(reply.character), str(reply.question)
        return Telling("answer", str(reply.text), name, reply.character, question, typed=typed)
