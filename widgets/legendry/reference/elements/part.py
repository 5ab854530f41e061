"""Legend of the Elements as a rulebook."""

from legendry.reference.elements.charts import TONES, charts
from legendry.reference.elements.playbooks import GALLERY
from legendry.reference.guide import Reference

PART = Reference.beside(__file__, charts, TONES, GALLERY)
