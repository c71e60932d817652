"""A first game of Bunch: one card of each sort, and two animals to rescue."""

from barnyard.bunch.components import ANIMAL_NAMES
from barnyard.bunch.house_rules import COLOURS, STRIPS
from barnyard.core.guide import Lesson

LESSON = Lesson(
    position={
        "paths": {
            animal: [COLOURS[(place + 1) % len(COLOURS)], *STRIPS[place]] for place, animal in enumerate(ANIMAL_NAMES)
        },
        "at": {"pony": 1, "pig": 5, "cat": 5},
        "deck": {"duck": 1, "lure-pony": 1, "farmer": 1, "dog": 1},
    },
    # The last space of the pig and of the cat is blue, and the others are too far from the fence to reach it in time.
    rules={"die": ["red", "yellow", "green"]},
    rivals=(),
    hints=(
        ("roll", "lesson.bunch.roll"),
        ("flip", "lesson.bunch.flip"),
        ("back cat", "lesson.bunch.farmer"),
        ("home pig", "lesson.bunch.dog"),
    ),
)
