"""What becomes of games and saved rules when two guests are joined, or one asks for their data."""

from typing import Any

from django.contrib.auth.models import User
from django.db.models import Exists, F, OuterRef, QuerySet
from django.dispatch import receiver

from config.core.accounts.exporting import guest_exporting
from config.core.accounts.joining import guests_joining
from daifugo.models import Call, Claim, Game, Move, Placing, Presence, RuleSet
from daifugo.selectors.games import evenings_of, games_of
from daifugo.services.seats import strike_off_guest
from daifugo.services.steps.changes import changing, lock_evenings, raise_versions
from daifugo.services.steps.names import names_for


@receiver(guests_joining)
def _join_games(kept: User, other: User, **signal: object) -> None:
    evenings = evenings_of(other).values_list("pk", flat=True)
    lock_evenings(pk__in=evenings)
    for game in games_of(kept).filter(evening__in=evenings):
        _leave_one(game, kept, other)
    raise_versions(evenings)
    for model in (Call, Presence):
        model.objects.filter(guest=other).delete()
    Claim.objects.filter(claimant__in=[kept, other], holder__in=[kept, other]).delete()


def _leave_one(game: Game, kept: User, other: User) -> None:
    """Nobody may hold two hands. Whichever leaves keeps their line on the score sheet."""
    with changing(game.pk) as game:
        both, evening = {kept.pk, other.pk}, game.evening
        if both <= {each.holder_id for each in game.everyone}:
            is_only_other_seated = game.seats_owned_by(other) and not game.seats_owned_by(kept)
            strike_off_guest(game, kept if is_only_other_seated else other)
        if both == {evening.host_id, evening.host_asker_id}:
            evening.host_asker = evening.host_passes_at = None
        if both == {evening.host_id, evening.absent_host_id}:
            evening.absent_host = None


@receiver(guests_joining)
def _join_rule_sets(kept: User, other: User, **signal: object) -> None:
    """Each has a link that people may hold, so even two that are alike both stay."""
    own = set(RuleSet.objects.filter(owner=kept).values_list("name", flat=True))
    theirs = list(RuleSet.objects.filter(owner=other))
    taken = own | {each.name for each in theirs}
    for rule_set in (each for each in theirs if each.name in own):
        rule_set.name = names_for(rule_set.name, taken)[-1]
        rule_set.save(update_fields=["name"])
        taken.add(rule_set.name)


@receiver(guest_exporting)
def _own_part(guest: User, **signal: object) -> list[QuerySet[Any]]:
    """Only finished rounds: a bot may now be playing the seat, with cards that they cannot see."""
    finished = Placing.objects.filter(game=OuterRef("game"), round=OuterRef("round"))
    moves = Move.objects.filter(game__seats__guest=guest, game__seats__number=F("seat"))
    return [Placing.objects.filter(participant__guest=guest), moves.filter(Exists(finished))]
