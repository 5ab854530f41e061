"""The lessons on the page."""

from legendry.ui.coach.bookmark import Bookmark
from legendry.ui.coach.coach import Coach

__all__ = ["Bookmark", "Coach"]
