"""The ways in which a table says no, beside an illegal move."""

from barnyard.core.errors import BarnyardError


class Forbidden(BarnyardError):  # noqa: N818
    """That is not this device's to see or to do."""


class Conflict(BarnyardError):  # noqa: N818
    """The table isn't in the state that the request was made for."""
