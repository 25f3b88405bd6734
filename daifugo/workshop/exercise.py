"""The exercise `daifugo`, under the `basic` preset."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from cards.bits import to_codes
from config.core.programs.exercise import Draw, Exercise, Input, Source, Step, only
from config.core.text import phrase
from daifugo import engine

RULES = engine.rules_for("basic")
RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SUITS = "SHDC"
JOKER = "JK"

Cards = list[str]
Shape = Callable[[Random, int], Cards]


def _beats(case: Input) -> bool:
    return engine.judge(RULES, case["play"], case["pile"], case["revolution"]).legal


def _is_foul(case: Input) -> bool:
    return engine.judge(RULES, case["play"]).foul is not None


def _start(hands: Sequence[Cards]) -> engine.Round:
    return engine.start_round(RULES, engine.staged_deal(RULES, hands), leader=0)[0]


def _after(state: engine.Round, cards: Cards) -> engine.Round:
    move = engine.Move.read(engine.Action.PLAY, cards) if cards else engine.PASS
    return engine.apply(state, move)[0]


def _turn(case: Input) -> dict[str, Any]:
    state = _start(case["hands"])
    for cards in case["moves"]:
        state = _after(state, cards)
    return {"seat": state.turn, "leads": state.pile.top is None}


_ANSWERS: dict[str, Callable[[Input], Any]] = {"beats": _beats, "foul": _is_foul, "turn": _turn}


def _set(rng: Random, size: int) -> Cards:
    rank = rng.choice(RANKS)
    return [suit + rank for suit in rng.sample(SUITS, size)]


def _stairs(rng: Random, size: int) -> Cards:
    suit, low = rng.choice(SUITS), rng.randrange(len(RANKS) - size + 1)
    return [suit + rank for rank in rng.sample(RANKS[low : low + size], size)]


def _with_joker(shape: Shape) -> Shape:
    return lambda rng, size: rng.sample([JOKER, *shape(rng, size)[1:]], size)


def _spoilt(shape: Shape) -> Shape:
    """One card is swapped for any other, which seldom leaves a play."""
    return lambda rng, size: [*_set(rng, 1), *shape(rng, size)[1:]]


def _contest(pile: Cards, play: Cards, revolution: bool = False) -> Input:
    return {"ask": "beats", "pile": pile, "play": play, "revolution": revolution}


def _contests(*pairs: str, revolution: bool = False) -> list[Input]:
    sides = (pair.split("<") for pair in pairs)
    return [_contest(pile.split(), play.split(), revolution) for pile, play in sides]


def _drawn(*matches: tuple[Shape, Shape, Sequence[int]], revolution: bool = False) -> Draw:
    """A pile and a play in one of these pairs of shapes, mostly of one size."""

    def draw(rng: Random) -> Input:
        pile, play, sizes = rng.choice(matches)
        size = rng.choice(sizes)
        other_size = size if rng.random() < 0.85 else rng.choice(sizes)
        return _contest(pile(rng, size), play(rng, other_size), revolution)

    def could_happen(case: Input) -> bool:
        cards = case["pile"] + case["play"]
        # An 8 would have cleared the pile.
        return len(set(cards)) == len(cards) and not any(c[1:] == "8" for c in case["pile"])

    return only(draw, could_happen)


def _finish(rng: Random) -> Input:
    shape, size = rng.choice([(_set, 1), (_set, 2), (_stairs, 3), (_with_joker(_set), 2)])
    return {"ask": "foul", "play": shape(rng, size)}


def _story(hands: str, moves: str) -> Input:
    return {
        "ask": "turn",
        "hands": [hand.split() for hand in hands.split("|")],
        "moves": [[] if move == "-" else [move] for move in moves.split()],
    }


def _stories(ranks: Sequence[str], *, going_out: bool) -> Draw:
    """Random legal play of single cards, stopped before the round ends."""
    deck = [suit + rank for rank in ranks for suit in SUITS]

    def draw(rng: Random) -> Input:
        players, size = rng.randint(3, 4), rng.randint(1, 2) if going_out else 3
        cards = rng.sample(deck, players * size)
        hands = [cards[seat::players] for seat in range(players)]
        state, moves = _start(hands), list[Cards]()
        for _ in range(rng.randint(1, 10)):
            plays = [to_codes(play.cards) for play in engine.legal_plays(state) if play.size == 1]
            move = rng.choice([*plays, []] if state.can_pass else plays)
            state = _after(state, move)
            if state.over or (state.out and not going_out):
                break
            moves.append(move)
        return {"ask": "turn", "hands": hands, "moves": moves}

    return draw


_PLAIN = ("4", "5", "6", "7", "9", "10", "J", "Q", "K", "A")
_SINGLES = (_set, _set, [1])
_SETS = ((_set, _set, [2, 3]), (_set, _set, [1, 2, 3, 4]), (_set, _spoilt(_set), [2, 3]))
_STAIRS = ((_stairs, _stairs, [3, 4, 5]), (_stairs, _spoilt(_stairs), [3, 4]))
_JOKERS = ((_set, _with_joker(_set), [1, 2, 3]), (_stairs, _with_joker(_stairs), [3, 4]))

DAIFUGO = Exercise(
    name="daifugo",
    title=phrase("Daifugo"),
    task=phrase("Be the referee: say whether a play beats the pile, and whose turn it is."),
    format=phrase(
        "A case says what it wants in `ask`. A card is its suit (`S`, `H`, `D` or `C`) and then its"
        " rank; `JK` is the joker. Cards come in any order."
    ),
    source=Source(phrase("yattom’s exercise 大富豪の手判定")),
    tool="daifugo:judge",
    answer=lambda case: _ANSWERS[case["ask"]](case),
    steps=(
        Step(
            "singles",
            phrase("A stronger single"),
            phrase(
                "Answer whether `play` beats `pile`. From weak to strong, the ranks are 3 to 10, J,"
                " Q, K, A and 2. Suits do not count, and an equal rank is not enough."
            ),
            _contests("S3 < H4", "SK < HK", "DA < C2", "HJ < S10"),
            _drawn(_SINGLES),
        ),
        Step(
            "sets",
            phrase("Sets"),
            phrase("Cards of one rank are a set. It beats a weaker set of just as many cards."),
            _contests("S4 H4 < D9 C9", "S4 H4 < D9 C9 S9", "S4 H4 < D9 CK"),
            _drawn(*_SETS),
        ),
        Step(
            "stairs",
            phrase("Stairs"),
            phrase(
                "Three or more ranks in a row, in one suit, are stairs. They beat stairs of the"
                " same length whose weakest card is weaker. K-A-2 is stairs, and A-2-3 is not."
                " Sets and stairs never beat each other."
            ),
            _contests(
                "S3 S4 S5 < H4 H5 H6",
                "S4 S5 S6 < DK DA D2",
                "S4 S5 S6 < DA D2 D3",
                "S4 H4 D4 < C9 C10 CJ",
                "C4 C5 C6 < SK HK DK",
            ),
            _drawn(*_STAIRS),
        ),
        Step(
            "joker",
            phrase("The joker"),
            phrase(
                "Alone, the joker beats any single card, and nothing beats it. In a set or stairs"
                " it stands for whichever card serves best."
            ),
            _contests("S2 < JK", "JK < S2", "S9 H9 < DK JK", "S4 S5 S6 < H5 H6 JK"),
            _drawn(*_JOKERS),
        ),
        Step(
            "turns",
            phrase("Whose turn"),
            phrase(
                "Seat 0 leads from the first of the `hands`, and each seat in turn makes one of the"
                " `moves`, which are all legal. `[]` is a pass. Once all the others have passed"
                " since a play, the pile clears and whoever made that play leads. Answer with the"
                " `seat` to act next, and whether it `leads`."
            ),
            [
                _story("S4 SK|H5 HQ|D6 DJ", "S4"),
                _story("S4 SK|H5 HQ|D6 DJ", "S4 - -"),
                _story("S4 S9 SK|H5 HQ|D6 DJ", "S4 - D6 -"),
            ],
            _stories(_PLAIN, going_out=False),
        ),
        Step(
            "going_out",
            phrase("Going out"),
            phrase(
                "A seat with no cards left is out, and gets no more turns. If everyone still in"
                " passes on its last play, the next seat still in leads."
            ),
            [_story("S4|H5 HQ|D6 DJ", "S4 -"), _story("S4|H5 HQ|D6 DJ", "S4 - -")],
            _stories(_PLAIN, going_out=True),
        ),
        Step(
            "revolution",
            phrase("Revolution"),
            phrase(
                "When `revolution` is true, the ranks are turned round: 2 is the weakest and 3 the"
                " strongest. A joker alone still beats any single card."
            ),
            _contests(
                "S4 < H3", "SK HK < D2 C2", "S3 < JK", "S5 S6 S7 < H5 H6 JK", revolution=True
            ),
            _drawn(_SINGLES, *_SETS, *_STAIRS, *_JOKERS, revolution=True),
        ),
        Step(
            "forbidden_finishes",
            phrase("Forbidden finishes"),
            phrase(
                "Answer whether going out on `play` is a foul. It is if the play holds a joker,"
                " a 2 or a 3."
            ),
            [{"ask": "foul", "play": play.split()} for play in ("SA", "S2", "H9 JK", "D3 D4 D5")],
            _finish,
        ),
        Step(
            "eight_cut",
            phrase("8-cut"),
            phrase(
                "Whose turn again. An 8 clears the pile at once, and its player leads, or the next"
                " seat still in if that was their last card."
            ),
            [_story("S8 SK|H5 HQ|D6 DJ", "S8"), _story("S4 SK|H8|D6 DJ", "S4 H8")],
            _stories(("5", "6", "8", "9"), going_out=True),
        ),
    ),
)
