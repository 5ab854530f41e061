"""Legend of the Elements as a rulebook."""

from legendry.reference.elements.charts import TONES, charts
from legendry.reference.guide import Reference

REFERENCE = Reference.beside(__file__, charts, TONES)
