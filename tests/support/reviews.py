"""Reviews whose figures a test chooses."""

from config.core.hosting import pool
from daifugo import bots, engine
from daifugo.bots.advice import Assessment, Rated, rate
from daifugo.services.reviews import start_review, take_step


def judge_as(monkeypatch, places, unlisted=2.0):
    """The judge plays out these moves, and the one made. It returns the moves that it was sent."""
    sent = []

    def run(job, view, history, move, *rest, seconds):
        sent.append(str(move))
        tried = sorted(({str(move): unlisted} | places).items(), key=lambda pair: pair[1])
        rated = [Rated(engine.Move.parse(text), at, at < tried[0][1] + 0.05) for text, at in tried]
        made = next(each for each in rated if each.move == move)
        if job is rate:
            return made
        fault = bots.Review(rated[0].move, round(made.expected_place - tried[0][1], 2))
        return Assessment(bots.Review() if made.within_noise else fault, made[1], tuple(rated))

    monkeypatch.setattr(pool.reviews, "run", run)
    return sent


def reviewed(game, guest, round=1, seat=0):
    review = start_review(game=game, guest=guest, round=round, seat=seat)
    while not review.complete:
        assert take_step(review=review)
    return review
