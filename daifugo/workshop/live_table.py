"""A program as a guest at a live table, through a whole evening."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from config.core.errors import Refusal
from config.core.input.limits import NAME_LENGTH
from config.core.text import Phrase, excerpt, phrase
from daifugo.engine import Move
from daifugo.workshop.bot_process import BotProcess
from daifugo.workshop.protocol import View
from daifugo.workshop.rest_client import Say, Site

_OVER = ("finished", "abandoned")


def play_evening(site: Site, bot: BotProcess, name: str, wait: float, say: Say) -> None:
    """Play each game behind the link. After the last, `wait` so many seconds for another."""
    try:
        _sit_down(site, name[:NAME_LENGTH], say)
        while True:
            last = _play_game(site, bot, say)
            if not (following := last["next_game"] or _more(site, last, wait, say)):
                return
            site.game = following
    except BaseException:
        site.leave()  # Or the others would wait for a move that never comes.
        raise


def _sit_down(site: Site, name: str, say: Say) -> None:
    """Follow the link to the evening's latest game, and take a seat or wait to be dealt in."""
    while following := site.call("")["next_game"]:
        site.game = following
    view = site.call("queue/", {"name": name, "program": True})
    if view["seat"] is None:
        say(phrase("The game has begun: waiting to be dealt in."))
    else:
        say(phrase("Seated as %(name)s.", name=_name(view["seats"][view["seat"]])))


def _play_game(site: Site, bot: BotProcess, say: Say) -> View:
    """The game's last view."""
    history: list[dict[str, Any]] = []
    told, outages = None, site.outages
    for view in site.views():
        for line in _results(view, len(view["results"]) if told is None else told):
            say(line)
        told = len(view["results"])
        returned, outages = outages < site.outages, site.outages
        if view["status"] in _OVER or view["next_game"]:
            break
        _require_company(view)
        if view["seat"] is None:
            continue
        if view["seats"][view["seat"]]["away"]:
            # Handed to one of the site's bots. If that was for our absence, take the seat back.
            if returned:
                _attempt(site, f"seats/{view['seat']}/away/", {"away": False})
        elif view["turn"] == view["seat"]:
            _catch_up(site, history, view)
            _move(site, bot, view | {"history": history})
    return view


def _require_company(view: View) -> None:
    if view["seat"] is None and view["status"] == "waiting":
        raise Refusal("not_seated", phrase("The host has removed the bot from the table."))
    # With no person to stop it, an open-ended evening would run on and on.
    people = (seat for seat in view["seats"] if not (seat["bot"] or seat["program"]))
    if view["host"] and view["rounds"] is None and not any(people):
        raise Refusal("alone", phrase("Everyone else has gone, so the bot has left the table."))


def _catch_up(site: Site, history: list[dict[str, Any]], view: View) -> None:
    more = True
    while more:
        page = site.call(f"moves/?after={history[-1]['number'] if history else 0}")
        history += page["results"]
        more = page["next"] is not None
    history[:] = [entry for entry in history if entry["round"] >= view["round"]]


def _move(site: Site, bot: BotProcess, view: View) -> None:
    sent = []

    def send(move: Move) -> None:
        _attempt(site, "moves/", move.to_json() | {"version": view["version"]})
        sent.append(move)

    move = bot.move(view, check=send)
    if not sent:
        send(move)
    if bot.dropped:
        raise Refusal("dropped", phrase("The bot kept forfeiting, so it has left the table."))


def _attempt(site: Site, path: str, body: object) -> None:
    """Raise only if the request was illegal. After any other refusal, the next view will do."""
    try:
        site.call(path, body)
    except Refusal as error:
        if error.status == 400 or error.code == "wrong_phase":
            raise


def _more(site: Site, view: View, wait: float, say: Say) -> str | None:
    """The next game, if the host carries on in time."""
    scores = ", ".join(f"{_name(seat)} {seat['points']}" for seat in view["seats"])
    say(phrase("The game is over: %(scores)s.", scores=scores))
    if view["status"] != "finished" or wait <= 0:
        return None
    say(phrase("Waiting %(seconds)d s, in case the host plays on.", seconds=wait))
    until = time.monotonic() + wait
    with suppress(KeyboardInterrupt):
        while time.monotonic() < until:
            time.sleep(0.5)
            view = site.call("")
            if following := view["next_game"] or view["rematch"]:
                return str(following)
    return None


def _results(view: View, told: int) -> Iterator[Phrase]:
    for number, results in enumerate(view["results"][told:], told + 1):
        order = ", ".join(_name(view["seats"][result["seat"]]) for result in results)
        yield phrase("Round %(number)d: %(title)s", number=number, title=order)


def _name(seat: dict[str, Any]) -> str:
    return excerpt(seat["name"] or "", NAME_LENGTH)
