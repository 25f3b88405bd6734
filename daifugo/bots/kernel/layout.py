"""The records that the kernel works on. Cards are the engine's bit sets."""

from typing import Any, TypeAlias

import numpy as np

from daifugo.engine import MAX_PLAYERS

# Records of the types below, whose fields a type checker cannot know.
KernelRules: TypeAlias = Any
State: TypeAlias = Any
Workspace: TypeAlias = Any
Weights: TypeAlias = Any

# A move is some cards and a kind. A play's kind is all that a rule can tell of it: see `kind_of`.
# A choice is made a card or a rank at a time, so that it has few moves.
PASS, PICK_ONE, PICK_LAST = 0, -1, -2
KINDS = 1 << 15
ALONE = 13  # the rank of jokers that are played by themselves

# The powers that take a count. The first five are also phases of a choice, in the order in which
# they are asked. The exchange is a sixth.
TAKE, GIVE, GIVE_BACK, DISCARD, BOMB, SKIP = range(6)
EXCHANGE = 5

MOST_MOVES, MOST_INPUTS = 192, 1024
# What the policy reads, in words of bits, and the widths of its layers.
SCENE_WORDS, MOVE_WORDS, RULE_WORDS = 15, 4, 3
RIVALS = 4  # the scene tells of the next three still in, and the last
WIDE, JOINT, NARROW, BELIEF = 256, 128, 32, 128
MOST_TRIGGERS = 64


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
    *("blind_exchange", "lead_holds_card", "locks_suits", "max_set"),
    *("emperor", "stairs_without_twos", "joker_reverses", "four_clears"),
)
# Each is the set of triggers that have this power, as in `Rules.compiled`.
POWERS = (
    *("clear", "revolution", "back", "end_back", "unlock", "reverse", "foul"),
    *("seal", "go_out", "go_out_if_unbeaten"),
)

RULES = record(
    " ".join((*SWITCHES, *POWERS)) + " deck equal_rank equal_skip equal_match jokers_in_stairs"
    " jokers_end_stairs rich_give_weakest spade_three_fouls beats house_beats counters ranked",
    # By kind: the triggers that such a play matches, and those that allow such a pile.
    when=numbers(KINDS),
    on=numbers(KINDS),
    counted=numbers(SKIP + 1),  # the triggers that have each counted power
    amounts=numbers(SKIP + 1, MOST_TRIGGERS),  # by power and trigger; 0 counts the matching cards
    # These go by the order: normal, then reversed.
    in_order=numbers(2),
    fouling=numbers(2),
    # The rest is for the policy: see `features/rules.py`.
    cutting=numbers(2),
    risky=numbers(2),
    words=numbers(2, RULE_WORDS),
    trump_cards=numbers(MOST_TRIGGERS),
    trump_sizes=numbers(MOST_TRIGGERS),
)

STATE = record(
    "players line leader direction passed passes gone opening leading_card"
    " pile pile_cards pile_seat revolution jack_back suit_lock number_lock must_match stacked"
    " clearing skips countering out_if_unbeaten sealed taken"
    " choices picked offer out top bottom fallen over",
    hands=numbers(MAX_PLAYERS),
    neighbours=numbers(2, MAX_PLAYERS),  # the seat after each, and the seat before
    previous=numbers(MAX_PLAYERS),  # each seat's last place, or -1
    wealth=numbers(MAX_PLAYERS),  # the cards that it took as tribute, less those that it paid
    places=numbers(MAX_PLAYERS),
    history=numbers(MAX_PLAYERS),  # what each seat's moves have given away: see `history.py`
    # The choices that are owed, as a stack: the last is open.
    phases=numbers(BOMB + 1),
    choosers=numbers(BOMB + 1),
    mosts=numbers(BOMB + 1),
    takers=numbers(BOMB + 1),
)

# Room to work in: the moves of one decision, and what the policy makes of them.
WORKSPACE = record(
    "moves listed",
    cards=numbers(MOST_MOVES),
    kinds=numbers(MOST_MOVES),
    scene=numbers(SCENE_WORDS),
    words=numbers(MOST_MOVES, MOVE_WORDS),
    wide=floats(WIDE),
    shared=floats(JOINT),
    joint=floats(MOST_MOVES, JOINT),
    narrow=floats(MOST_MOVES, NARROW),
    scores=floats(MOST_MOVES),
    chances=floats(MOST_MOVES),
    # A layer's inputs that are not 0: `listed` of them.
    picks=numbers(MOST_INPUTS),
    scales=floats(MOST_INPUTS),
)

WEIGHTS = record(
    "",
    scene=floats(64 * SCENE_WORDS, WIDE),
    wide=floats(WIDE, JOINT),
    move=floats(64 * MOVE_WORDS, JOINT),
    joint=floats(JOINT, NARROW),
    narrow=floats(NARROW),
    belief=floats(64 * SCENE_WORDS, BELIEF),
    holder=floats(BELIEF, (RIVALS + 1) * 16),
)


def blank(layout: np.dtype[Any]) -> Any:
    """It starts on a cache line, so that no vector of weights lies across two."""
    room = np.zeros(layout.itemsize + 64, np.uint8)
    return np.ndarray(1, layout, room, offset=-room.ctypes.data % 64)[0]


def kind_of(stairs: int, low: int, size: int, suits: int, jokers: int) -> int:
    return stairs << 14 | low + 1 << 10 | size << 6 | suits << 2 | jokers


def is_stairs(kind: int) -> int:
    return kind >> 14


def low_of(kind: int) -> int:
    return (kind >> 10 & 15) - 1


def size_of(kind: int) -> int:
    return kind >> 6 & 15


def suits_of(kind: int) -> int:
    return kind >> 2 & 15


def jokers_of(kind: int) -> int:
    return kind & 3
