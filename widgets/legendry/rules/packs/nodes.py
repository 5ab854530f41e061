"""What a pack is parsed into: words, lists and mappings, each of which knows its line."""


class Scalar(str):
    line = 1
    blank = False
    """Nothing was written, or `null`."""
    cut = ""
    """What a `#` took off its end."""
    remark = ""
    """The same, where it reads like a comment but may be the rest of a sentence."""


class Items(list["Node"]):
    line = 1


class Keys(dict[str, "Node"]):
    """Its keys are in lower case, with `_` between words."""

    line = 1
    braced = False

    def __init__(self) -> None:
        self.written: dict[str, Scalar] = {}


Node = Scalar | Items | Keys
