# compiled
"""The animals and the cards. An animal's number is also the number of its card."""

from typing import Final

from mypy_extensions import i64

ANIMAL_NAMES: Final[tuple[str, ...]] = ("pony", "cow", "pig", "sheep", "cat", "duck", "frog", "mouse")
LURE_NAMES: Final[tuple[str, ...]] = tuple(f"lure-{animal}" for animal in ANIMAL_NAMES)
HELPER_NAMES: Final = ("farmer", "dog")
CARD_NAMES: Final[tuple[str, ...]] = (*ANIMAL_NAMES, *LURE_NAMES, *HELPER_NAMES)

# An animal's lure card is LURE + the animal.
LURE: Final = 8
FARMER_CARD: Final = 16
DOG_CARD: Final = 17

# A face of the die is one of these, or a colour, numbered from 2 in the order in which the die has them.
FARMER_FACE: Final = 0
DOG_FACE: Final = 1

ANIMALS: Final[i64] = 8
CARDS: Final[i64] = 18
