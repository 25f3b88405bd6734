"""A dozen famous patterns to start from."""

from dataclasses import dataclass
from functools import cached_property

from config.core.text import Phrase, phrase
from katas.life.engine.budget import REQUEST
from katas.life.formats import thumbnail
from katas.life.formats.reader import read_pattern


@dataclass(frozen=True)
class Classic:
    name: Phrase
    summary: Phrase
    rle: str

    @cached_property
    def thumbnail(self) -> str:
        return thumbnail.outline(read_pattern(self.rle, REQUEST))


CLASSICS = {
    "gosper-gun": Classic(
        phrase("Gosper glider gun"),
        phrase("Fires a glider every 30 generations"),
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
        "11bo3bo$12b2o!",
    ),
    "glider": Classic(phrase("Glider"), phrase("The smallest spaceship"), "bo$2bo$3o!"),
    "pulsar": Classic(
        phrase("Pulsar"),
        phrase("Oscillator of period %(period)d", period=3),
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$"
        "o4bobo4bo2$2b3o3b3o!",
    ),
    "r-pentomino": Classic(
        phrase("R-pentomino"),
        phrase("Settles after %(count)s generations", count="1,103"),
        "b2o$2o$bo!",
    ),
    "galaxy": Classic(
        phrase("Kok’s galaxy"),
        phrase("Oscillator of period %(period)d", period=8),
        "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!",
    ),
    "puffer-train": Classic(
        phrase("Puffer train"),
        phrase("Leaves a trail of debris"),
        "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!",
    ),
    "acorn": Classic(
        phrase("Acorn"),
        phrase("Settles after %(count)s generations", count="5,206"),
        "bo$3bo$2o2b3o!",
    ),
    "lightweight-spaceship": Classic(
        phrase("Lightweight spaceship"),
        phrase("Flies at half the speed of light"),
        "o2bo$4bo$o3bo$b4o!",
    ),
    "copperhead": Classic(
        phrase("Copperhead"),
        phrase("Moves one cell in 10 generations"),
        "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!",
    ),
    "pentadecathlon": Classic(
        phrase("Pentadecathlon"),
        phrase("Oscillator of period %(period)d", period=15),
        "2bo4bo$2ob4ob2o$2bo4bo!",
    ),
    "diehard": Classic(
        phrase("Diehard"), phrase("Vanishes after 130 generations"), "6bo$2o$bo3b3o!"
    ),
    "switch-engine": Classic(
        phrase("Switch engine"),
        phrase("Grows for ever from a 5×5 seed"),
        "3obo$o$3b2o$b2obo$obobo!",
    ),
}
