"""Each game's course of lessons: data that names rule entries, and a runner that needs no page."""

from legendry.lessons.course import Course, Lesson, Step, course_of, wording
from legendry.lessons.practice import Practice

__all__ = ["Course", "Lesson", "Practice", "Step", "course_of", "wording"]
