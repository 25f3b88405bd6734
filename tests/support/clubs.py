"""Clubs, made through the services."""

from random import Random

from config.core.accounts.guests import create_guest
from daifugo import bots, engine
from daifugo.clubs.selectors.clubs import get_club, members_called, scope_of
from daifugo.clubs.selectors.standings import standings
from daifugo.clubs.services import clubs, members, rounds
from daifugo.clubs.services.checkpoints import current_tally
from daifugo.selectors.games import get_game
from daifugo.services.moves import apply_move

TWELVE = ["Aki", "Ben", "Chie", "Dan", "Emi", "Fumi", "Gen", "Hana", "Ichi", "Jun", "Kei", "Lin"]


class Circle:
    """A club whose members are known by nickname. The first is its owner."""

    def __init__(self, names=TWELVE[:4], **fields):
        self.guests = {name: create_guest() for name in names}
        self.owner = self.guests[names[0]]
        self.id = clubs.create_club(guest=self.owner, name="Friday", nickname=names[0], **fields).pk
        for name in names[1:]:
            members.join(**self.by(name), nickname=name)

    @property
    def club(self):
        return get_club(self.id)

    def by(self, name="Aki"):
        return {"club_id": self.id, "guest": self.guests[name]}

    def numbers(self, names):
        return members_called(self.club, names.split(), "order")

    def number(self, name):
        return self.numbers(name)[0]

    def enter(self, order, by="Aki", **fields):
        return rounds.enter_round(**self.by(by), order=self.numbers(order), **fields)

    def records(self, season=None):
        club = self.club
        tally = current_tally(club, scope_of(club, season))
        return {str(row.member): row.record for row in standings(club, tally) if row.rank}

    def points(self, season=None):
        return {name: record.points for name, record in self.records(season).items()}

    def notices(self):
        return [str(note) for note in self.club.notes.all()]


def play_round(game):
    """Each seat's moves are made as its own. It gives the names in finishing order."""
    game, rng = get_game(game.pk), Random(0)
    finished = len(game.results)
    while len(game.results) == finished:
        view = engine.view_of(game.state, game.turn)
        game = apply_move(game=game, move=bots.BOTS["easy"](view, (), rng, bots.Budget()))
    return [game.names[result["seat"]] for result in game.results[-1]]
