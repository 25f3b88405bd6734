"""Why a move was refused. A move at the wrong moment is a `Conflict` instead."""

from config.core.errors import Refusal


class UnreadableMove(Refusal):
    """Words that make no move, in any position."""


class IllegalMove(Refusal):
    """A move that the rules do not allow here."""
