"""What introduces each of our playbooks: a pitch, some advice, and a hero who is ready to play."""

from functools import cache

from legendry.art.picking import pick
from legendry.rules.adventure.adventure import Hero
from legendry.rules.elements.heroes.playbooks import CONTENT
from legendry.rules.model import Model
from legendry.words import Text


class Showcase(Model):
    id: str
    """The id of the playbook."""
    kind: Text
    """What sort of hero it makes, in two or three words."""
    pitch: Text
    """One line on who would enjoy it."""
    advice: Text
    """A short paragraph on playing it well."""
    portrait: dict[str, str]
    """The parts of the hero's face. They are kept by name, since codes change when the kit does."""
    hero: Hero

    @property
    def face(self) -> str:
        """The art kit's code for the hero's face."""
        return pick("face", self.hero.id, "", chosen=self.portrait)


class Showcases(Model):
    """`content/showcase.yaml`."""

    playbooks: tuple[Showcase, ...]


@cache
def our_showcases() -> Showcases:
    return Showcases.shipped(CONTENT / "showcase.yaml")


def showcase() -> dict[str, Showcase]:
    """The showcase of each of our playbooks, by the playbook's id. Sub-playbooks have none."""
    return {one.id: one for one in our_showcases().playbooks}
