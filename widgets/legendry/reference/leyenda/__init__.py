"""Leyenda as a rulebook."""

from legendry.reference.guide import Reference
from legendry.reference.leyenda.charts import TONES, charts

REFERENCE = Reference.beside(__file__, charts, TONES)
