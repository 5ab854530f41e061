"""The parts of a drawing that a pack may choose."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import create_model

from legendry.art.kit import Kind, drawings, options
from legendry.rules.packs.field_types import PackMapping, one_of


class PackDrawing(PackMapping):
    @property
    def chosen(self) -> dict[str, str]:
        return {part.replace("_", "-"): option for part, option in self if option}


def _drawing(kind: Kind, name: str) -> type[PackDrawing]:
    choices = {**options(kind), "drawn": drawings(kind)}
    fields: dict[str, Any] = {
        part.replace("-", "_"): (Annotated[str, one_of(known)], "")
        for part, known in choices.items()
    }
    about = "Parts of its drawing. Any that is left out is picked from its name and description."
    return create_model(name, __base__=PackDrawing, __doc__=about, **fields)


if TYPE_CHECKING:
    PackFace = PackDrawing
    PackScenery = PackDrawing
else:
    PackFace, PackScenery = _drawing("face", "PackFace"), _drawing("scene", "PackScenery")
