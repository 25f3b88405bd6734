"""Ways of writing a line that give `-`, `/` or `0` another meaning than a score sheet's."""

import re
from typing import NamedTuple

from config.core.text import Phrase, phrase
from katas.bowling.engine.game import Game
from katas.bowling.engine.spelling import Spelt

_BALL = r"(?:10|[\dXFG]|\(\d\))"
_FRAME = r"(?:X|\d[\d/])"
# The items in which a sign may only separate: `7-2`, `10-7-3`, `72-X-8/` and `7/2`.
_SEPARATED = {
    "-": re.compile(rf"{_BALL}(?:-(?:{_BALL}|/))+|{_FRAME}(?:-{_FRAME})+"),
    "/": re.compile(rf"{_BALL}(?:/{_BALL})+"),
}
_HYPHEN_SEPARATES = phrase("A hyphen was read as a separator. For 7, a miss and 2, write 7- 2.")
_HYPHEN_IS_A_MISS = phrase("A hyphen was read as a miss. For a frame of 7 and 2, write 72.")
_SLASH_SEPARATES = phrase("A slash was read as a separator. For a spare and then 2, write 7/ 2.")
_SLASH_IS_A_SPARE = phrase("A slash was read as a spare. For a frame of 7 and 2, write 72.")
_ZERO_PADS = phrase("The 0 or - after each strike was read as padding, not as a ball.")
_ZERO_IS_A_BALL = phrase("The 0 or - after a strike was read as a ball. Leave out any padding.")


class Style(NamedTuple):
    """`padded` lines fill the empty box of each strike before the tenth frame with 0 or -."""

    separator: str = ""
    padded: bool = False

    def pieces(self, item: str) -> list[str]:
        separated = self.separator and _SEPARATED[self.separator].fullmatch(item)
        return item.split(self.separator) if separated else [item]


PLAIN = Style()


def styles_of(line: Spelt) -> list[Style]:
    """Those that the line could be in, the likeliest first."""
    signs = {sign for sign, shape in _SEPARATED.items() if any(map(shape.fullmatch, line.items))}
    separators = [sign for sign in ("-", "", "/") if not sign or sign in signs]
    # Where brackets or bars show the frames, they have settled what is padding.
    paddings = (False, True) if len(line.groups) == 1 else (False,)
    return [Style(separator, padded) for separator in separators for padded in paddings]


def doubts(taken: Style, tried: list[Style], games: dict[Style, Game]) -> list[Phrase]:
    """What to tell someone who may have meant another style. `games` has those that fit."""
    game, sign = games[taken], taken.separator
    neater = [style for style in games if _neatness(games[style]) > _neatness(game)]
    padded = games.get(Style(sign, padded=True), game)
    # `7-4` is too many pins for one frame, but may be a mistyped one, so it is warned of too.
    hyphens = Style("-") in tried and not game.complete
    said = [
        (_HYPHEN_SEPARATES, sign == "-" and PLAIN in games),
        (_HYPHEN_IS_A_MISS, sign != "-" and hyphens),
        (_SLASH_SEPARATES, sign == "/"),
        (_SLASH_IS_A_SPARE, sign != "/" and any(style.separator == "/" for style in neater)),
        (_ZERO_PADS, taken.padded),
        (_ZERO_IS_A_BALL, padded != game and _neatness(padded) >= _neatness(game)),
    ]
    return [warning for warning, applies in said if applies]


def _neatness(game: Game) -> tuple[bool, bool]:
    """A line is likeliest to stop at the end of the game, or else of a frame."""
    return game.complete, not game.current.balls
