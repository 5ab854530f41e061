"""The browser's own slider, because Panel's has no name for a screen reader."""

from typing import ClassVar

import param
from panel.reactive import ReactiveHTML

_SHOW = """
range.max = data.steps.length - 1;
range.value = data.steps.indexOf(data.value);
range.ariaValueText = shown.textContent = data.words[range.value];
"""


class Slider(ReactiveHTML):
    """Picks one of `steps`. The matching item of `words` is shown, and given to screen readers."""

    label = param.String()
    value = param.Integer()
    steps = param.List(item_type=int)
    words = param.List(item_type=str)

    _template = """
    <label class="slider">
      {{ label|e }} <b id="shown" aria-hidden="true"></b>
      <input id="range" type="range" oninput="${script('slide')}"></input>
    </label>
    """
    _scripts: ClassVar = {
        "render": _SHOW,
        "value": _SHOW,
        "slide": "data.value = data.steps[range.value]",
    }
