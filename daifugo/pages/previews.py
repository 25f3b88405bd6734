"""What a game's link says in a chat app: names and scores, and never a card."""

from django.utils.translation import gettext as _

from config.core.text import labelled, listed
from config.core.web.previews import Preview
from daifugo.models import Game, Status
from daifugo.pages.summary import Summary
from daifugo.selectors.sheets import Line, Sheet, sheet_of
from daifugo.wording.narration import places


def of_game(game: Game) -> Preview:
    if game.status == Status.WAITING:
        return _invitation(game)
    if game.status == Status.FINISHED and game.rounds_scored:
        return _result(game)
    title = _("A game of Daifugo") if game.is_over else _("Daifugo is being played")
    return Preview(title, _line(listed(game.names), Summary.of(game).rules_name), "invite")


def of_round(game: Game, round: int) -> Preview:
    order = places(game.results[round - 1], game.names, game.parsed_rules.titles)
    line = _line(*(labelled(place.title.label, game.names[place.seat]) for place in order))
    title = _("Replay of round %(round)s") % {"round": game.rounds_before + round}
    return Preview(title, line, "result")


def of_sheet(sheet: Sheet) -> Preview:
    return Preview(_("Daifugo score sheet"), _scores(sheet.lines), "result")


def _invitation(game: Game) -> Preview:
    """It leaves out how many seats are free, since a chat shows it long after that has changed."""
    host = next(
        (s for s in game.players if s.holder_id and s.holder_id == game.evening.host_id), None
    )
    title = _("You are invited to play Daifugo")
    if host:
        title = _("%(name)s invites you to play Daifugo") % {"name": host}
    line = _line(Summary.of(game).rules_name, _("Tap to take a seat. No sign-up."))
    return Preview(title, line, "invite")


def _result(game: Game) -> Preview:
    lines = sheet_of(game).lines
    winners = [line.who.shown_name for line in lines if line.place == 1]
    title = _("%(names)s tied at Daifugo") if winners[1:] else _("%(names)s won at Daifugo")
    return Preview(title % {"names": listed(winners)}, _scores(lines), "result")


def _scores(lines: list[Line]) -> str:
    return _line(*(labelled(line.who.shown_name, line.points) for line in lines))


def _line(*parts: str) -> str:
    return " · ".join(parts)
