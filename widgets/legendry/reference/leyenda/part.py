"""Leyenda as a rulebook."""

from legendry.reference.guide import Reference
from legendry.reference.leyenda.charts import TONES, charts

PART = Reference.beside(__file__, charts, TONES)
