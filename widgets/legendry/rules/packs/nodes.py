"""What a pack is parsed into: words, lists and mappings, each of which knows its line."""


class Scalar(str):
    line = 1
    blank = False
    """Whether nothing was written, or `null`."""
    cut = ""
    """A comment after the value that looks like part of it, such as "#2" in "Potion #2"."""
    remark = ""
    """A comment after the value that looks ordinary, but may be the rest of a sentence."""


class Items(list["Node"]):
    line = 1


class Keys(dict[str, "Node"]):
    """A mapping, whose keys are in lower case with `_` between words.

    `written` has each key as it was typed.
    """

    line = 1
    braced = False

    def __init__(self) -> None:
        self.written: dict[str, Scalar] = {}


Node = Scalar | Items | Keys


def last_line_of(node: Node) -> int:
    """The line on which its last value starts."""
    inside = [*node.values()] if isinstance(node, Keys) else node if isinstance(node, Items) else ()
    return max(node.line, last_line_of(inside[-1])) if inside else node.line


def size_of(node: Node) -> int:
    """How many nodes it is made of, itself included."""
    inside = node.values() if isinstance(node, Keys) else node if isinstance(node, Items) else ()
    return 1 + sum(map(size_of, inside))
