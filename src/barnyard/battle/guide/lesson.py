"""A first Battle in two turns: feed, an animal, a Poach, a dog, a Block and a wild."""

from barnyard.core.guide import Lesson

LESSON = Lesson(
    position={
        "seats": [
            {
                "hand": ["feed3", "cow", "poach", "dog", "block"],
                "feed": [1, 5],
                "herds": {"pig": {"animals": 3}, "cow": {"animals": 2}, "sheep": {"animals": 1}},
            },
            {"hand": ["tornado"], "feed": [2], "herds": {"sheep": {"animals": 1}, "goat": {"animals": 1}}},
        ],
        # Only wilds are left to draw, so chance can't spoil the story.
        "draw": {"wild": 6},
    },
    rivals=("easy",),
    hints=(
        ("play feed3", "lesson.battle.feed"),
        ("play cow", "lesson.battle.animal"),
        ("poach 1 sheep", "lesson.battle.poach"),
        ("dog pig", "lesson.battle.dog"),
        ("block", "lesson.battle.block"),
        ("play wild sheep", "lesson.battle.wild"),
        ("end", "lesson.battle.end"),
    ),
)
