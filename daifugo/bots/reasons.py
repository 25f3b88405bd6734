"""What may be said in favour of a move. Each sentence is said only where its test holds."""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import or_

from cards.bits import FIRST_JOKER, NATURALS, indexes
from config.core.text import phrase
from daifugo.bots.candidates import Candidate, make
from daifugo.bots.determinization import any_world
from daifugo.bots.endings import answers_to, sure_finish, unanswerable
from daifugo.bots.normal import groups_of
from daifugo.engine import Action, Move, Pile, Play, Round, Rules, SeatView, view_of
from daifugo.engine.enums import Code
from daifugo.engine.hands import OF_RANK, TWO, of_ranks, without
from daifugo.engine.pile import playable, put_on
from daifugo.engine.referee import Referee
from daifugo.engine.results import foul_of

CLOSE_TO_OUT = 2  # cards in hand
FEW = 1 / 4  # of the unseen cards


class Advice(Code):
    NO_PLAY = "no_play", phrase("Pass: nothing in your hand can go on the pile.")
    AVOID_FOUL = "avoid_foul", phrase("Pass: going out on your only play would be a foul.")
    TAKE_THE_LEAD = "take_the_lead", phrase("Pass: nobody answered you, so the lead is yours.")
    PASS_TO_GO_OUT = "pass_to_go_out", phrase("Pass: nobody answered you, so you go out.")
    KEEP_TOGETHER = "keep_together", phrase("Pass: any play would break up a set or stairs.")
    SAVE_STRENGTH = "save_strength", phrase("Pass, and keep your cards for later.")
    FORCED_FOUL = "forced_foul", phrase("It is a foul, but you have nothing else to play.")
    GO_OUT = "go_out", phrase("This takes you out.")
    SURE_FINISH = "sure_finish", phrase("Nobody can stop you going out if you start with this.")
    OUT_IF_UNBEATEN = "out_if_unbeaten", phrase("If nobody beats this, it takes you out.")
    REVOLUTION = "revolution", phrase("Turning the order around strengthens most of what you keep.")
    CLEAR = "clear", phrase("This clears the pile, so you lead next.")
    UNBEATABLE = "unbeatable", phrase("Nobody can beat this, so you lead next.")
    COUNTER = "counter", phrase("This counters the last play before it can clear the pile.")
    SHED_FOUL = "shed_foul", phrase("Play this now: going out on it later would be a foul.")
    USE_POWER = "use_power", phrase("Its power lets you get rid of more cards.")
    BLOCK = "block", phrase("Someone is close to going out, and this is hard for them to beat.")
    LOCK = "lock", phrase("This starts a lock, so fewer plays can beat it.")
    FIGHT_FOR_LEAD = "fight_for_lead", phrase("Few cards beat this, so you might lead next.")
    LEAD_WEAK = "lead_weak", phrase("Use the lead to shed the weakest of your cards.")
    ONLY_PLAY = "only_play", phrase("This is the only play you have.")
    SHED = "shed", phrase("This keeps your best card for later.")
    SHED_SEVERAL = "shed_several", phrase("This gets rid of more than one card at once.")
    PICK_TO_FINISH = "pick_to_finish", phrase("This empties your hand, and is never a foul.")
    PICK_NOTHING = "pick_nothing", phrase("Choose none, and keep your hand as it is.")
    PICK_WEAKEST = "pick_weakest", phrase("This gets rid of the weakest of your cards.")
    PICK_SPARE = "pick_spare", phrase("Jokers aside, this breaks up no set or stairs.")
    TAKE_MATCHING = "take_matching", phrase("This adds to a rank that you already hold.")
    BOMB_THEIRS = "bomb_theirs", phrase("You hold none of these, so only others can lose cards.")
    LOOKS_GOOD = "looks_good", phrase("This looks like a good move here.")


# Reasons, plainest first, each with whether it holds. They are worked out only as far as needed.
Reasons = Iterator[tuple[Advice, object]]
Chooser = Callable[[SeatView], Candidate]
_WIN_THE_LEAD = frozenset({Advice.CLEAR, Advice.UNBEATABLE, Advice.TAKE_THE_LEAD})


def true_reasons(view: SeatView, move: Candidate, next_hint: Chooser) -> Iterator[Advice]:
    """Plainest first."""
    if isinstance(move, Play):
        reasons = _for_play(view, move, next_hint)
    else:
        reasons = _for_pass(view) if move.action is Action.PASS else _for_pick(view, move)
    return (advice for advice, holds in reasons if holds)


def reasons_to_prefer(
    view: SeatView, better: Candidate, played: Candidate, next_hint: Chooser
) -> Iterator[Advice]:
    """What is true of the better move, and false of the one played. Plainest first."""
    shared = {*true_reasons(view, played, next_hint)}
    shared |= {advice for advice, holds in _left_unsaid(view, played) if holds}
    if shared & _WIN_THE_LEAD:
        shared |= {*_WIN_THE_LEAD, Advice.FIGHT_FOR_LEAD, Advice.BLOCK}
    return (advice for advice in true_reasons(view, better, next_hint) if advice not in shared)


def _left_unsaid(view: SeatView, move: Candidate) -> Reasons:
    """What is no reason to choose another move over this one, though no hint says it of this."""
    yield Advice.ONLY_PLAY, True
    yield Advice.FORCED_FOUL, True
    if isinstance(move, Play):
        left, pile = without(view.hand, move.cards), view.pile
        yield Advice.SHED_SEVERAL, move.size > 1
        yield Advice.USE_POWER, view.rules.compiled.impact(move, pile.top, pile.revolution).sheds
        keeps = left and _keeps_the_best(view.rules, move.cards, left, {pile.reverse})
        yield Advice.SAVE_STRENGTH, keeps
        yield Advice.SHED, keeps
    elif view.pick:
        yield Advice.PICK_SPARE, not view.hand & ~view.pick.leaves(view.hand, move)
    else:
        yield Advice.SHED, True


def _for_play(view: SeatView, play: Play, next_hint: Chooser) -> Reasons:
    rules, before = view.rules, view.pile
    left, after = without(view.hand, play.cards), _after(view, play)
    only_play = all(each.cards == play.cards for each in view.plays)
    if exit_by := next((reason for seat, reason in after.out if seat == view.seat), None):
        yield Advice.GO_OUT, not exit_by.is_foul
        yield Advice.FORCED_FOUL, only_play
        return
    pile, _, impact = put_on(rules, before, play, view.sealed, view.countering)
    # What the player then gives, discards or bombs could change who leads.
    settled = not after.choices
    # Under jack-back a card is strong in one order now, and in the other once the pile clears.
    orders = {before.reverse, pile.reverse, pile.revolution}
    yield Advice.SURE_FINISH, sure_finish(view) == play
    yield Advice.OUT_IF_UNBEATEN, after.out_if_unbeaten
    yield Advice.REVOLUTION, _revolution_helps(rules, before, pile, left)
    yield Advice.CLEAR, settled and after.pile.top is None
    yield Advice.UNBEATABLE, settled and unanswerable(view, play)
    yield Advice.COUNTER, view.countering
    foul = foul_of(rules, Pile(revolution=before.revolution), play)
    yield Advice.SHED_FOUL, foul and len(groups_of(rules, left)) <= 2
    yield Advice.USE_POWER, after.choices and _next_hint_sheds(view_of(after, view.seat), next_hint)
    answers = answers_to(view, pile, impact)
    beaters = reduce(or_, (answer.cards for answer in answers), 0)
    few_beat_it = beaters.bit_count() <= FEW * view.unseen.bit_count()
    unlocked = pile._replace(suit_lock=before.suit_lock, number_lock=before.number_lock)
    fewest = min([play.size, *(answer.size for answer in answers)])
    yield Advice.BLOCK, settled and _blocks(view, fewest, after.line, few_beat_it)
    yield Advice.LOCK, len(answers) < len(answers_to(view, unlocked, impact))
    yield Advice.FIGHT_FOR_LEAD, few_beat_it
    yield Advice.LEAD_WEAK, before.top is None and _are_weakest(rules, play.cards, left, orders)
    yield Advice.ONLY_PLAY, only_play
    yield Advice.SHED, _keeps_the_best(rules, play.cards, left, orders)
    yield Advice.SHED_SEVERAL, play.size > 1


def _for_pass(view: SeatView) -> Reasons:
    plays, pile = view.plays, view.pile
    groups = [group.cards for group in groups_of(view.rules, view.hand)]
    yield Advice.PASS_TO_GO_OUT, view.pile_seat == view.seat and view.out_if_unbeaten
    yield Advice.TAKE_THE_LEAD, view.pile_seat == view.seat
    yield Advice.NO_PLAY, not plays
    yield (
        Advice.AVOID_FOUL,
        all(p.cards == view.hand and foul_of(view.rules, pile, p) for p in plays),
    )
    yield Advice.KEEP_TOGETHER, all(any(0 < p.cards & g < g for g in groups) for p in plays)
    yield Advice.SAVE_STRENGTH, True


def _for_pick(view: SeatView, move: Move) -> Reasons:
    assert view.pick
    left, pile = view.pick.leaves(view.hand, move), view.pile
    lost = without(view.hand, left & view.hand)
    yield Advice.PICK_TO_FINISH, not left
    # The pile may clear on the player's own play at once. After a bomb, hidden cards have a say.
    yield Advice.GO_OUT, not (move.ranks or _after(view, move).hands[view.pick.seat])
    yield Advice.PICK_NOTHING, not (move.cards or move.ranks)
    gained = left & ~view.hand
    yield Advice.TAKE_MATCHING, any(rank & view.hand and rank & gained for rank in OF_RANK)
    yield Advice.BOMB_THEIRS, not lost and view.unseen & of_ranks(move.ranks)
    if lost:
        together = playable(view.rules, Pile(), view.hand & NATURALS)
        yield (
            Advice.PICK_WEAKEST,
            _are_weakest(view.rules, lost, left, {pile.reverse, pile.revolution}),
        )
        yield Advice.PICK_SPARE, not any(p.cards & lost and p.cards & left for p in together)


def _after(view: SeatView, move: Candidate) -> Round:
    """The round after any move but a bomb. Its choices and its line depend on no hidden card."""
    referee = Referee(any_world(view))
    make(referee, move)
    return referee.state()


def _next_hint_sheds(view: SeatView, next_hint: Chooser) -> bool:
    move = next_hint(view)
    assert view.pick
    assert isinstance(move, Move)
    return view.pick.leaves(view.hand, move).bit_count() < view.hand.bit_count()


def _revolution_helps(rules: Rules, before: Pile, after: Pile, left: int) -> bool:
    if before.revolution == after.revolution or before.jack_back or after.jack_back:
        return False
    old, new = _strengths(rules, left, before.reverse), _strengths(rules, left, after.reverse)
    stronger = sum(now > was for was, now in zip(old, new, strict=True))
    return 2 * stronger > len(old) and sum(new) > sum(old)


def _blocks(view: SeatView, fewest: int, line: tuple[int, ...], few_beat_it: bool) -> bool:
    """A rival who holds fewer cards than any answer was shut out already, by someone else."""
    rivals = [view.counts[seat] for seat in line if seat != view.seat]
    return any(
        few_beat_it if count >= fewest else view.pile.top is None
        for count in rivals
        if count <= CLOSE_TO_OUT
    )


def _are_weakest(rules: Rules, cards: int, left: int, orders: set[bool]) -> bool:
    return _keeps_the_best(rules, cards, left, orders) and all(
        max(_strengths(rules, cards, reverse)) <= min(_strengths(rules, left, reverse))
        for reverse in orders
    )


def _keeps_the_best(rules: Rules, cards: int, left: int, orders: set[bool]) -> bool:
    return all(
        max(_strengths(rules, cards, reverse)) < max(_strengths(rules, left, reverse))
        for reverse in orders
    )


def _strengths(rules: Rules, cards: int, reverse: bool) -> list[int]:
    joker = -1 if reverse and rules.joker_reverses else TWO + 1
    return [
        joker if index >= FIRST_JOKER else TWO - index // 4 if reverse else index // 4
        for index in indexes(cards)
    ]
