"""The records that the kernel works on. Cards are the engine's bit sets."""

from typing import Any, TypeAlias

import numpy as np

from daifugo.bots.kernel.compiling import inner
from daifugo.engine import MAX_PLAYERS

# Records of the types below, whose fields a type checker cannot know.
Book: TypeAlias = Any
State: TypeAlias = Any
Desk: TypeAlias = Any
Weights: TypeAlias = Any

# A move is some cards and a kind. A play's kind is all that a rule can tell of it: see `kind_of`.
# A choice is made a card or a rank at a time, so that it has few options.
PASS, PICK_ONE, PICK_LAST = 0, -1, -2
KINDS = 1 << 15
ALONE = 13  # the rank of jokers that are played by themselves

# The powers that take a count. The first three are also phases of a choice, as is the exchange.
GIVE, DISCARD, BOMB, SKIP = range(4)
EXCHANGE = 3

MOST_OPTIONS, MOST_INPUTS = 192, 1024
# What the policy reads, in words of bits, and the widths of its layers.
SCENE_WORDS, OPTION_WORDS, RULE_WORDS = 13, 4, 2
RIVALS = 4  # the scene tells of the next three still in, and the last
WIDE, JOINT, NARROW, GUESS = 256, 128, 32, 128


def record(whole: str, **arrays: Any) -> np.dtype[Any]:
    fields = [(name, np.int64) for name in whole.split()]
    return np.dtype((np.record, fields + list(arrays.items())), align=True)


def numbers(*shape: int) -> Any:
    return np.int64, shape


def floats(*shape: int) -> Any:
    return np.float32, shape


# Copied from `Rules` by name.
SWITCHES = (
    *("pass_lock", "lead_pass", "beat_own_play", "stairs", "stairs_overlap", "joker_beyond_ends"),
    *("suit_lock", "partial_lock", "tight_lock", "joker_starts_lock", "number_lock"),
    *("must_choose", "foul_follows_back", "finish_clears", "miyako_ochi", "gekokujo"),
    *("blind_exchange", "lead_holds_card", "locks_suits"),
)
# Each is the set of triggers that have this power, as in `Rules.compiled`.
POWERS = ("clear", "revolution", "back", "end_back", "unlock", "reverse", "foul")

BOOK = record(
    " ".join((*SWITCHES, *POWERS)) + " deck equal_rank equal_skip beats house_beats ranked"
    " spade_three_fouls max_set",
    when=numbers(KINDS),
    on=numbers(KINDS),
    counted=numbers(4),  # the triggers that have each counted power
    amounts=numbers(4, 64),  # by power and trigger; 0 counts the matching cards
    # These go by the order: normal, then reversed.
    in_order=numbers(2),
    fouling=numbers(2),
    cutting=numbers(2),
    words=numbers(2, RULE_WORDS),
)

STATE = record(
    "players line leader direction passed passes gone opening leading_card"
    " pile pile_seat revolution jack_back suit_lock number_lock clearing skips"
    " choices picked out top bottom fallen over",
    hands=numbers(MAX_PLAYERS),
    previous=numbers(MAX_PLAYERS),  # each seat's last place, or -1
    wealth=numbers(MAX_PLAYERS),  # the cards that it took as tribute, less those that it paid
    places=numbers(MAX_PLAYERS),
    told=numbers(MAX_PLAYERS),  # what each seat's moves have given away: see `tells.py`
    # The choices that are owed, as a stack: the last is open.
    phases=numbers(3),
    choosers=numbers(3),
    mosts=numbers(3),
    takers=numbers(3),
)

# Room to work in: the options of one decision, and what the policy makes of them.
DESK = record(
    "options listed",
    cards=numbers(MOST_OPTIONS),
    kinds=numbers(MOST_OPTIONS),
    scene=numbers(SCENE_WORDS),
    words=numbers(MOST_OPTIONS, OPTION_WORDS),
    wide=floats(WIDE),
    shared=floats(JOINT),
    joint=floats(MOST_OPTIONS, JOINT),
    narrow=floats(MOST_OPTIONS, NARROW),
    scores=floats(MOST_OPTIONS),
    chances=floats(MOST_OPTIONS),
    # A layer's inputs that are not 0: `listed` of them.
    picks=numbers(MOST_INPUTS),
    scales=floats(MOST_INPUTS),
)

WEIGHTS = record(
    "",
    scene=floats(64 * SCENE_WORDS, WIDE),
    wide=floats(WIDE, JOINT),
    option=floats(64 * OPTION_WORDS, JOINT),
    joint=floats(JOINT, NARROW),
    narrow=floats(NARROW),
    guess=floats(64 * SCENE_WORDS, GUESS),
    holder=floats(GUESS, (RIVALS + 1) * 16),
)


def blank(layout: np.dtype[Any]) -> Any:
    """It starts on a cache line, so that no vector of weights lies across two."""
    room = np.zeros(layout.itemsize + 64, np.uint8)
    return np.ndarray(1, layout, room, offset=-room.ctypes.data % 64)[0]


@inner
def kind_of(stairs: int, low: int, size: int, suits: int, jokers: int) -> int:
    return stairs << 14 | low + 1 << 10 | size << 6 | suits << 2 | jokers


@inner
def is_stairs(kind: int) -> int:
    return kind >> 14


@inner
def low_of(kind: int) -> int:
    return (kind >> 10 & 15) - 1


@inner
def size_of(kind: int) -> int:
    return kind >> 6 & 15


@inner
def suits_of(kind: int) -> int:
    return kind >> 2 & 15


@inner
def jokers_of(kind: int) -> int:
    return kind & 3
