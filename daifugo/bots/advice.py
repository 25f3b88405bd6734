"""Help for people: a hint before a move, and a review after it. Both see only the seat's view."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from config.core.text import phrase
from daifugo.bots.base import Budget, History
from daifugo.bots.candidates import Candidate, as_move, fouling_cards
from daifugo.bots.endings import sure_finish, unanswerable
from daifugo.bots.hard import shortlist, worked_out
from daifugo.bots.normal import groups_of
from daifugo.bots.search import Allowance, by_instinct, places_lost
from daifugo.bots.worlds import any_world
from daifugo.engine import Action, Effect, Move, Play, SeatView, check
from daifugo.engine.codes import Code
from daifugo.engine.effects import CLEARING, SHEDDING, put_on
from daifugo.engine.hands import OF_RANK, of_ranks, without
from daifugo.engine.results import foul_of

HINT_BUDGET = Budget(playouts=30)
REVIEW_BUDGET = Budget(playouts=150)
# A move is faulted only for a loss of so many places, and of so many standard errors.
NOTICEABLE, SURE_ERRORS = 0.05, 2


class Advice(Code):
    NO_PLAY = "no_play", phrase("Nothing in your hand can go on the pile.")
    AVOID_FOUL = "avoid_foul", phrase("Going out on these cards would be a foul, so wait.")
    TAKE_THE_LEAD = "take_the_lead", phrase("Nobody answered you: pass, and the lead is yours.")
    KEEP_TOGETHER = "keep_together", phrase("Playing would break up a set or stairs.")
    SAVE_STRENGTH = "save_strength", phrase("Keep your cards for a trick that matters more.")
    FORCED_FOUL = "forced_foul", phrase("It is a foul, but you have no other move.")
    GO_OUT = "go_out", phrase("This takes you out.")
    SURE_FINISH = "sure_finish", phrase("Nobody can stop you going out if you start with this.")
    REVOLUTION = "revolution", phrase("Turning the order around suits the cards you have left.")
    CLEAR = "clear", phrase("This clears the pile, so you lead next.")
    UNBEATABLE = "unbeatable", phrase("Nobody can beat this, so you lead next.")
    SHED_FOUL = "shed_foul", phrase("Play this now: going out on it later would be a foul.")
    USE_POWER = "use_power", phrase("Its power lets you get rid of more cards.")
    BLOCK = "block", phrase("Someone is close to going out, and this makes it harder for them.")
    LOCK = "lock", phrase("This starts a lock, which leaves the others fewer answers.")
    FIGHT_FOR_LEAD = "fight_for_lead", phrase("Few cards beat this, so it may win you the lead.")
    LEAD_WEAK = "lead_weak", phrase("Use the lead to shed cards that are hard to play later.")
    SHED = "shed", phrase("A cheap way to shed cards and keep your best ones.")
    PICK_TO_FINISH = "pick_to_finish", phrase("This empties your hand, and is never a foul.")
    PICK_NOTHING = "pick_nothing", phrase("Your hand is better as it is.")
    PICK_SPARE = "pick_spare", phrase("Your hand is easier to play without these.")
    BOMB_THEIRS = "bomb_theirs", phrase("This costs the others cards, and you none.")


class Hint(NamedTuple):
    move: Move
    reason: Advice


class Review(NamedTuple):
    """`better` and its `reason` are None when the move made was about as good as any."""

    better: Move | None = None
    places_lost: float = 0.0
    reason: Advice | None = None


def hint(view: SeatView, history: History = ()) -> Hint:
    """A good move for the seat that is to act, at once, and always the same for the same view."""
    best = worked_out(view, Allowance(HINT_BUDGET)) or by_instinct(view)[0][0]
    return Hint(as_move(best), reason_for(view, best))


def review(
    view: SeatView,
    history: History,
    move: Move,
    rng: Random | None = None,
    budget: Budget = REVIEW_BUDGET,
) -> Review:
    """Judge a move by the view and the history from just before it was made."""
    made = check(any_world(view), move) or move
    allowance = Allowance(budget)
    known = worked_out(view, allowance)
    if known == made:
        return Review()
    ranked = by_instinct(view, also=made)
    rivals = [(known, 0.0)] if known else [pair for pair in shortlist(ranked) if pair[0] != made]
    if not rivals:
        return Review()
    options = [(made, dict(ranked)[made]), *rivals]
    lost = places_lost(view, history, options, rng or Random(0), allowance)
    better, gain = options[lost.index(min(lost))][0], -min(lost).places
    if gain < max(NOTICEABLE, SURE_ERRORS * min(lost).error):
        return Review()
    return Review(as_move(better), round(gain, 2), reason_for(view, better))


def reason_for(view: SeatView, move: Candidate) -> Advice:
    """The plainest true thing to say in favour of a move."""
    if isinstance(move, Play):
        reasons = _for_play(view, move)
    else:
        reasons = _for_pass(view) if move.action is Action.PASS else _for_pick(view, move)
    return next(advice for advice, applies in reasons if applies)


def _for_play(view: SeatView, play: Play) -> Iterator[tuple[Advice, object]]:
    rules, table = view.rules, view.table
    after, effects = put_on(rules, table, play)
    left, fouling = without(view.hand, play.cards), fouling_cards(rules, table.revolution)
    stronger = OF_RANK[: max(play.low, 0)] if after.reverse else OF_RANK[play.high + 1 :]
    strong = 4 * (view.unseen & sum(stronger)).bit_count() <= view.unseen.bit_count()
    rivals = [count for seat, count in enumerate(view.counts) if count and seat != view.seat]
    yield Advice.FORCED_FOUL, not left and foul_of(rules, table.revolution, play)
    yield Advice.GO_OUT, not left
    yield Advice.SURE_FINISH, sure_finish(view) == play
    yield Advice.REVOLUTION, after.revolution != table.revolution
    yield Advice.CLEAR, CLEARING.intersection(effects)
    yield Advice.UNBEATABLE, unanswerable(view, table, play)
    yield Advice.SHED_FOUL, play.cards & fouling and len(groups_of(rules, left)) <= 2
    yield Advice.USE_POWER, SHEDDING.intersection(effects)
    yield Advice.BLOCK, min(rivals) <= 2 and (strong or play.size > min(rivals))
    yield Advice.LOCK, {Effect.SUIT_LOCK, Effect.NUMBER_LOCK} & {*effects}
    yield Advice.FIGHT_FOR_LEAD, strong
    yield Advice.LEAD_WEAK, table.pile is None
    yield Advice.SHED, True


def _for_pass(view: SeatView) -> Iterator[tuple[Advice, object]]:
    larger = [group for group in groups_of(view.rules, view.hand) if group.size > 1]
    yield Advice.TAKE_THE_LEAD, view.pile_seat == view.seat
    yield Advice.NO_PLAY, not view.plays
    yield Advice.AVOID_FOUL, all(play.cards == view.hand for play in view.plays)
    yield (
        Advice.KEEP_TOGETHER,
        all(any(0 < p.cards & group.cards < group.cards for group in larger) for p in view.plays),
    )
    yield Advice.SAVE_STRENGTH, True


def _for_pick(view: SeatView, move: Move) -> Iterator[tuple[Advice, object]]:
    lost = move.cards | view.hand & of_ranks(move.ranks)
    yield Advice.PICK_TO_FINISH, lost == view.hand
    yield Advice.PICK_SPARE, lost
    yield Advice.BOMB_THEIRS, move.ranks
    yield Advice.PICK_NOTHING, True
