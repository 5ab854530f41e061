"""A table's log retold as a story, and its characters as sheets to print."""

from legendry.chronicle.documents import as_html, as_markdown, character_sheets
from legendry.chronicle.pages import Pages

__all__ = ["Pages", "as_html", "as_markdown", "character_sheets"]
