"""Removing a guest from Daifugo."""

from django.contrib.auth.models import User
from django.db.models import Q

from daifugo.models import Game
from daifugo.services import games, seats
from daifugo.services.changes import changing


def forget_guest(*, guest: User) -> None:
    """Delete the games that are the guest's alone. Shared ones stay whole, without the name."""
    known = Game.objects.filter(Q(host=guest) | Q(seats__guest=guest)).distinct()
    for game in known.prefetch_related("seats"):
        if games.can_delete(game, guest):
            games.delete_game(game_id=game.pk, guest=guest)
            continue
        if not game.is_over and (game.is_host(guest) or game.seats_of(guest)):
            seats.leave(game_id=game.pk, guest=guest)
        with changing(game.pk):
            game.seats.filter(guest=guest).update(guest=None, name="", left=True, auto_pass=False)
