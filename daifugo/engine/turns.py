"""Taking a turn: check a move, then have the referee resolve it."""

from collections.abc import Iterable
from functools import cache

from cards.bits import NATURALS
from config.core.errors import Conflict
from config.core.text import Phrase, phrase, plural
from daifugo.engine.choices import Choice, Phase
from daifugo.engine.errors import IllegalMove
from daifugo.engine.events import Event
from daifugo.engine.hands import JOKER_BITS, show
from daifugo.engine.judging.resolving import check_opening, resolve
from daifugo.engine.moves import Action, Move
from daifugo.engine.pile import playable
from daifugo.engine.plays import Play
from daifugo.engine.referee import Referee
from daifugo.engine.rules.effects import Effects
from daifugo.engine.state import Round

_PLAY, _PASS = Action.PLAY, Action.PASS
_ON_A_TURN = (_PLAY, _PASS)
_REMINDERS = {
    Phase.EXCHANGE: phrase("%(cause)s: give cards back."),
    Phase.GIVE: phrase("%(cause)s: choose what to give, if anything."),
    Phase.DISCARD: phrase("%(cause)s: choose what to discard, if anything."),
    Phase.BOMB: phrase("%(cause)s: choose the ranks to bomb, if any."),
    Phase.TAKE: phrase("%(cause)s: choose what to take, if anything."),
}
_UNDER_MUST_CHOOSE = {
    Phase.GIVE: phrase("%(cause)s: choose what to give."),
    Phase.DISCARD: phrase("%(cause)s: choose what to discard."),
}


def legal_plays(state: Round) -> list[Play]:
    """Every reading of every play open to the seat that is to act."""
    if state.choices or state.places:
        return []
    hand = state.hands[state.line[0]]
    return playable(state.rules, state.pile, hand, state.countering, state.opening)


def check(state: Round, move: Move) -> Play | None:
    """Refuse a move that `apply` would refuse. For a play, return the reading that it takes."""
    action, cards, stand_ins, _ = move
    if state.places:
        raise Conflict("round_over", phrase("The round is over."))
    if action not in ((state.choices[0].action,) if state.choices else _ON_A_TURN):
        raise Conflict("wrong_phase", _reminder(state))
    if cards and cards & ~state.hands[state.turn] and action is not Action.TAKE:
        raise IllegalMove("not_in_hand", _not_held(cards, state.hands[state.turn]))
    if state.opening:
        check_opening(state.opening, cards)
    if action is _PLAY:
        return resolve(state.rules, state.pile, cards, stand_ins, state.countering)
    if action is not _PASS:
        _check_pick(state.choices[0], move)
    elif state.pile.top is None and not state.can_pass:
        raise IllegalMove("must_lead", phrase("You lead, so you cannot pass: play anything."))
    return None


def _reminder(state: Round) -> Phrase:
    if not state.choices:
        return phrase("There is nothing to choose now: play or pass.")
    choice = state.choices[0]
    reminders = _UNDER_MUST_CHOOSE if choice.exact else _REMINDERS
    return phrase(reminders[choice.phase].message, cause=choice.cause.told)


def _not_held(cards: int, hand: int) -> Phrase:
    missing = cards & ~hand & (NATURALS | JOKER_BITS[1])
    if not missing:
        return phrase("You hold only one joker.")
    return phrase("You do not hold %(cards)s.", cards=show(missing))


def _check_pick(choice: Choice, move: Move) -> None:
    most = choice.most
    if choice.phase is Phase.TAKE and move.cards & ~choice.cards:
        why = phrase("You can take only from %(cards)s.", cards=show(choice.cards))
        raise IllegalMove("not_on_offer", why)
    if choice.least <= move.cards.bit_count() + len(move.ranks) <= most:
        return
    if choice.names_ranks:
        why = plural("Name at most %(count)d rank.", "Name at most %(count)d ranks.", most)
    elif choice.least and choice.phase is Phase.DISCARD:
        why = plural("Discard exactly %(count)d card.", "Discard exactly %(count)d cards.", most)
    elif choice.least:
        why = plural("Give exactly %(count)d card.", "Give exactly %(count)d cards.", most)
    else:
        why = plural("Choose at most %(count)d card.", "Choose at most %(count)d cards.", most)
    raise IllegalMove("wrong_pick", why)


def apply(state: Round, move: Move) -> tuple[Round, Event]:
    """The round after a move by the seat that is to act, and what happened."""
    play = check(state, move)
    referee, to = Referee(state), None
    if move.action is _PASS:
        referee.pass_turn()
        if not referee.laid_down:
            return referee.state(), _passed(state.line[0], referee.happened)
    elif play:
        referee.play(play)
    else:
        to = state.choices[0].to
        referee.pick(move.cards, move.ranks)
    # fmt: off
    return referee.state(), Event(
        state.turn, move.action, move.cards, move.cards.bit_count(), play, move.ranks,
        referee.happened, to, referee.just_skipped, referee.bombed, referee.out[len(state.out):],
        state.rules.house_rule_names(referee.fired), referee.laid_down, referee.received,
        referee.fired)
    # fmt: on


@cache
def _passed(seat: int, effects: Effects) -> Event:
    return Event(seat, _PASS, effects=effects)


def replay(state: Round, moves: Iterable[Move]) -> tuple[Round, list[Event]]:
    events = []
    for move in moves:
        state, event = apply(state, move)
        events.append(event)
    return state, events
