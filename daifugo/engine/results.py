"""Fouls, places, titles and points."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self

from cards.bits import NATURALS
from config.core.text import phrase
from daifugo.engine.enums import Code
from daifugo.engine.hands import OF_RANK, SPADE_THREE, THREE, TWO
from daifugo.engine.pile import Pile
from daifugo.engine.plays import Play
from daifugo.engine.rules.effects import Effect
from daifugo.engine.rules.house_rules import Do
from daifugo.engine.rules.option_kinds import MAX_PLAYERS
from daifugo.engine.rules.rule_set import Rules


class Title(Code):
    DAIFUGO = "daifugo", phrase("Daifugo")
    FUGO = "fugo", phrase("Fugo")
    HEIMIN = "heimin", phrase("Heimin")
    HINMIN = "hinmin", phrase("Hinmin")
    DAIHINMIN = "daihinmin", phrase("Daihinmin")

    @property
    def japanese(self) -> str:
        return dict(zip(Title, ("大富豪", "富豪", "平民", "貧民", "大貧民"), strict=True))[self]


class Reason(Code):
    """Why a seat has its place."""

    WENT_OUT = "went_out", phrase("went out")
    LEFT_WITH_CARDS = "left_with_cards", phrase("was left holding cards")
    DEADLOCK = "deadlock", phrase("placed by cards left after twenty passes")
    GEKOKUJO = "gekokujo", phrase("placed by the overthrow")
    MIYAKO_OCHI = "miyako_ochi", phrase("fell from the capital")
    FOUL_JOKER = "foul_joker", phrase("foul: went out on a joker")
    FOUL_TWO = "foul_two", phrase("foul: went out on a 2")
    FOUL_THREE = "foul_three", phrase("foul: went out on a 3")
    FOUL_EIGHT_CUT = "foul_eight_cut", phrase("foul: went out on an 8-cut")
    FOUL_SPADE_THREE = "foul_spade_three", phrase("foul: went out on 3♠")
    FOUL_HOUSE_RULE = "foul_house_rule", phrase("foul: went out against a house rule")

    @property
    def is_foul(self) -> bool:
        return self.startswith("foul_")


class Exit(NamedTuple):
    seat: int
    reason: Reason


class Result(NamedTuple):
    seat: int
    title: Title
    points: int
    reason: Reason

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"title": self.title.value, "reason": self.reason.value}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(data["seat"], Title(data["title"]), data["points"], Reason(data["reason"]))


class Standing(NamedTuple):
    """`place` counts from 1, and equal points share it."""

    place: int
    seat: int
    points: int


def foul_of(rules: Rules, pile: Pile, play: Play) -> Reason | None:
    """The foul that going out on this play would be, if any. `pile` is from before it."""
    impact = rules.compiled.impact(play, pile.top, pile.revolution)
    forbidden = rules.forbidden_finish
    if Do.GO_OUT in impact.counts:
        return None
    by_house_rule = Reason.FOUL_HOUSE_RULE if Do.FOUL in impact.counts else None
    if not forbidden:
        return by_house_rule
    reverse = pile.reverse if rules.foul_follows_back else pile.revolution
    twos, threes = ("weakest", "strongest") if reverse else ("strongest", "weakest")
    fouls = (
        ("joker", Reason.FOUL_JOKER, play.cards > NATURALS),
        (twos, Reason.FOUL_TWO, play.cards & OF_RANK[TWO]),
        (threes, Reason.FOUL_THREE, play.cards & OF_RANK[THREE]),
        ("eight_cut", Reason.FOUL_EIGHT_CUT, Effect.EIGHT_CUT in impact.effects),
        ("spade_three", Reason.FOUL_SPADE_THREE, play.cards == SPADE_THREE),
    )
    return next((foul for name, foul, made in fouls if made and name in forbidden), by_house_rule)


def in_place_order(out: Sequence[Exit], still_in: Iterable[Exit]) -> tuple[Exit, ...]:
    """Legal finishers, those still in, the fallen champion, then fouls with the earliest last."""
    return (
        *(each for each in out if each.reason is Reason.WENT_OUT),
        *still_in,
        *(each for each in out if each.reason is Reason.MIYAKO_OCHI),
        *(each for each in reversed(out) if each.reason.is_foul),
    )


def title_for(place: int, players: int) -> Title:
    """The title of a place, counted from 0."""
    titles = {0: Title.DAIFUGO, players - 1: Title.DAIHINMIN}
    if players >= 4:
        titles |= {1: Title.FUGO, players - 2: Title.HINMIN}
    return titles.get(place, Title.HEIMIN)


def points_for(rules: Rules, place: int, players: int) -> int:
    """The points of a place, counted from 0."""
    if rules.points is None:
        return players - place
    return rules.points[place] if place < len(rules.points) else 0


def results_of(rules: Rules, places: Sequence[Exit], *, bonus: bool = False) -> tuple[Result, ...]:
    points = [points_for(rules, place, len(places)) for place in range(len(places))]
    if bonus and places:
        points[0] += rules.last_round_bonus
    return tuple(
        Result(seat, title_for(place, len(places)), points[place], reason)
        for place, (seat, reason) in enumerate(places)
    )


def reaches_target(rules: Rules, totals: Sequence[int], last: Iterable[Result]) -> bool:
    """Whether the `last` round, which is counted in each seat's total, ends play."""
    target = rules.target_points
    return bool(target) and any(totals[r.seat] - r.points < target <= totals[r.seat] for r in last)


def standings(points: Sequence[int], places: Sequence[Iterable[int]] = ()) -> list[Standing]:
    """A game's ranking, best first, from each seat's total points.

    To break ties, give the `places` that each seat has had, from 1.
    """
    tallies = [Counter(each) for each in places] or [Counter() for _ in points]
    merits = [
        (total, *(tally[place] for place in range(1, MAX_PLAYERS + 1)))
        for total, tally in zip(points, tallies, strict=True)
    ]
    return sorted(
        Standing(1 + sum(other > merit for other in merits), seat, merit[0])
        for seat, merit in enumerate(merits)
    )
