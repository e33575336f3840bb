"""Short names for the built-in course."""

from pedro_widget.learning.courses.file import built_in

COURSE = built_in()
CHAPTERS, LEVELS, QUICK_PATH = COURSE.chapters, COURSE.levels, COURSE.quick_path
