from hypothesis import strategies as st

from katas.bowling.engine.game import SPLIT_COUNTS, Ball, Game

EXAMPLE = "X X X 72 (8)/ F9 X 7/ 9- XX8"
NINE_EMPTY = "-- " * 9


def bowl(throws):
    """A game in which -1 is a foul, and any throw past the pins standing clears them."""
    game = Game()
    for throw, split in throws:
        if not game.complete:
            pins = min(throw, game.current.standing)
            split = split and game.current.fresh_rack and pins in SPLIT_COUNTS
            game = game.roll(Ball(foul=True) if throw < 0 else Ball(pins, split=split))
    return game


THROWS = st.tuples(st.integers(-1, 14), st.booleans())
GAMES = (st.lists(THROWS, max_size=9) | st.lists(THROWS, min_size=15, max_size=25)).map(bowl)
