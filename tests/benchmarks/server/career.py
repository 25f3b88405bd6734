"""Gives a guest a long record. It is in bulk, since playing it would take an hour."""

from random import Random

from django.contrib.auth.models import User
from django.db import transaction

from daifugo import engine
from daifugo.ladder.models import Climber, RankedGame
from daifugo.ladder.ranks import ROUNDS, RULES, START
from daifugo.models import Evening, Game, Participant, Placing, Review, Status

DECISIONS = 12
MOVE = {"action": "play", "cards": ["S9", "H9"], "ranks": []}


@transaction.atomic
def play(rounds):
    """For the newest guest. Every round is ranked and reviewed, which is the costly case."""
    guest, rng, position = User.objects.latest("pk"), Random(0), START
    for _ in range(rounds // ROUNDS):
        evening = Evening(host=guest, locked=True)
        game = Game.first_of(evening, rules=RULES.to_json(), status=Status.FINISHED)
        evening.save(), game.save()
        _score(game, guest, rng)
        place = rng.choices((1, 2, 3, 4), (4, 3, 3, 2 + position.rank.number // 8))[0]
        after = position.after(place)
        ending = {"place": place, "rank_after": after.rank.number, "points_after": after.points}
        RankedGame.objects.create(guest=guest, game=game, position=position, **ending)
        position = after
    Climber(guest=guest, position=position).save()


def _score(game, guest, rng):
    people = Participant.objects.bulk_create(
        Participant(evening=game.evening, guest=None if seat else guest) for seat in range(4)
    )
    titles, placings = {}, []
    for round in range(1, ROUNDS + 1):
        for place, seat in enumerate(rng.sample(range(4), 4)):
            before, titles[seat] = titles.get(seat, ""), engine.title_for(place, 4)
            who = {
                "seat": seat,
                "participant": people[seat],
                "played_by": "bot" if seat else "person",
            }
            how = {"title": titles[seat], "title_before": before, "reason": "went_out"}
            placings.append(
                Placing(game=game, round=round, place=place + 1, points=0, **who, **how)
            )
    Placing.objects.bulk_create(placings)
    Review.objects.bulk_create(
        Review(game=game, round=round, seat=0, total=DECISIONS, findings=_findings(rng))
        for round in range(1, ROUNDS + 1)
    )


def _findings(rng):
    candidates = [{"move": MOVE, "expected_place": 2.25, "margin": 0.05}] * 3
    common = {"played": MOVE, "better": MOVE, "expected_place": 2.25, "candidates": candidates}
    return [common | {"number": n, "places_lost": rng.random() ** 9 / 3} for n in range(DECISIONS)]
