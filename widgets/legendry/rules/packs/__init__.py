"""Packs: a group's own playbooks and Scenarios, as YAML that a person writes."""

from legendry.rules.packs.formats import PackFormat, format_of, formats
from legendry.rules.packs.problems import BadPack, Problem
from legendry.rules.packs.reading import added_to, json_schema, read_file, read_pack
from legendry.rules.packs.text import text_of
from legendry.rules.packs.writing import entered_as_pack

__all__ = [
    "BadPack",
    "PackFormat",
    "Problem",
    "added_to",
    "entered_as_pack",
    "format_of",
    "formats",
    "json_schema",
    "read_file",
    "read_pack",
    "text_of",
]
