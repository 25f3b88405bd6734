"""The exercise `bowling`."""

from random import Random

from config.core.programs.exercise import CODING_DOJO, Draw, Exercise, Input, Step
from config.core.text import phrase
from katas.bowling.engine.game import FRAMES, PINS, Ball, Game

# The most that a frame's first ball may knock down, and the most that its two balls may.
OPEN, SPARE, STRIKE = (PINS - 1, PINS - 1), (PINS - 1, PINS), (PINS, PINS)


def _total(case: Input) -> int:
    return Game.of(map(Ball, case["rolls"])).total


def _games(early: tuple[int, int], tenth: tuple[int, int]) -> Draw:
    def draw(rng: Random) -> Input:
        # Some games are nearly all misses, so that a fault shows in a case that is easy to add up.
        game, effort = Game(), rng.choice([0.15, 0.4, 1])
        while not game.complete:
            frame = game.current
            first, both = tenth if frame.number == FRAMES else early
            most = first if frame.fresh_rack else both - frame.balls[-1].pins
            pins = rng.choice([most, rng.randint(0, most)])
            game = game.roll(Ball(pins if frame.number == FRAMES or rng.random() < effort else 0))
        return {"rolls": [ball.pins for ball in game.balls]}

    return draw


def _opening(*rolls: int) -> Input:
    """A game of these balls, and then misses."""
    game = Game.of(map(Ball, rolls))
    while not game.complete:
        game = game.roll(Ball(0))
    return {"rolls": [ball.pins for ball in game.balls]}


_NINE_EMPTY_FRAMES = (0,) * 18

BOWLING = Exercise(
    name="bowling",
    title=phrase("Bowling"),
    task=phrase("Score a whole game of ten-pin bowling."),
    format=phrase(
        "A case’s `rolls` are the pins that each ball knocked down, in a game that is complete and"
        " possible. Answer with the total."
    ),
    source=CODING_DOJO,
    tool="bowling:index",
    answer=_total,
    size=lambda case: (sum(map(bool, case["rolls"])), sum(case["rolls"])),
    steps=(
        Step(
            "open_frames",
            phrase("Open frames"),
            phrase(
                "A game has ten frames of two balls. A frame that leaves pins standing scores the"
                " pins that fell."
            ),
            [_opening(), _opening(3, 4), _opening(*[1] * 20)],
            _games(OPEN, OPEN),
        ),
        Step(
            "spares",
            phrase("Spares"),
            phrase(
                "A frame whose two balls take all ten pins is a spare. It scores ten, and the next"
                " ball as a bonus."
            ),
            [_opening(5, 5, 3), _opening(0, 5, 5, 2), _opening(0, 10, 3, 4)],
            _games(SPARE, OPEN),
        ),
        Step(
            "strikes",
            phrase("Strikes"),
            phrase(
                "All ten with the first ball is a strike, and ends the frame. It scores ten, and"
                " the next two balls as a bonus."
            ),
            [_opening(10, 3, 4), _opening(10, 10, 1, 2), _opening(10, 5, 5, 3)],
            _games(STRIKE, OPEN),
        ),
        Step(
            "tenth_frame",
            phrase("The tenth frame"),
            phrase(
                "A spare in the tenth frame earns one more ball, and a strike two. They count as"
                " its bonus, and not as a frame of their own."
            ),
            [
                _opening(*_NINE_EMPTY_FRAMES, 5, 5, 3),
                _opening(*_NINE_EMPTY_FRAMES, 10, 3, 4),
                _opening(*[10] * 12),
            ],
            _games(STRIKE, STRIKE),
        ),
    ),
)
