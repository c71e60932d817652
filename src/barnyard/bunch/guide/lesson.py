"""A first game of Bunch: one card of each sort, and nobody far enough out to run away before they are done."""

from barnyard.bunch.components import ANIMAL_NAMES
from barnyard.bunch.house_rules import COLOURS, STRIPS
from barnyard.core.guide import Lesson

LESSON = Lesson(
    position={
        "paths": {
            animal: [COLOURS[(place + 1) % len(COLOURS)], *STRIPS[place]] for place, animal in enumerate(ANIMAL_NAMES)
        },
        "at": {"pony": 1, "pig": 1, "duck": 1},
        "deck": {"cat": 1, "lure-pony": 1, "farmer": 1, "dog": 1},
    },
    rivals=(),
    hints=(
        ("roll", "lesson.bunch.roll"),
        ("flip", "lesson.bunch.flip"),
        ("back", "lesson.bunch.farmer"),
        ("home", "lesson.bunch.dog"),
    ),
)
