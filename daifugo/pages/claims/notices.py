"""What one viewer is asked, or told, about claims and the host's role."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from daifugo.models import ClaimState, Game
from daifugo.pages.table.regions import render_region
from daifugo.pages.table.scene import Scene
from daifugo.selectors.claims import (
    SeenClaim,
    claims_seen_by,
    id_of,
    name_of,
    needs_another_player,
    places_of,
)


class Button(NamedTuple):
    label: str
    url: str
    primary: bool = False


class Notice(NamedTuple):
    text: str
    buttons: tuple[Button, ...] = ()


def regions(scene: Scene) -> dict[str, SafeString]:
    return {
        "question": _render(question(scene), "question"),
        "notices": _render(notices(scene), "told"),
    }


def _render(shown: list[Notice], kind: str) -> SafeString:
    return render_region("daifugo/claims/notices.html", notices=tuple(shown), kind=kind)


def question(scene: Scene) -> list[Notice]:
    """What waits for the viewer's answer. One at a time, so that they never crowd the table."""
    game = scene.game
    if scene.is_host and (asker := _asker(game)):
        text = _("%(name)s asks to be the host, and will be in a minute unless you answer.")
        give = _button(_("Hand it over"), "give_host", game)
        keep = _button(_("Stay host"), "keep_host", game, primary=True)
        return [Notice(text % {"name": asker}, (give, keep))]
    if game.evening.is_absent_host(scene.guest) and not game.is_over:
        back = _button(_("Be the host again"), "ask_to_host", game, primary=True)
        return [Notice(_("You did not answer, so someone else is the host."), (back,))]
    pending = (each for each in claims_seen_by(game, scene.guest) if each.is_pending)
    return [_claim_question(game, each) for each in pending if not each.made][:1]


def _claim_question(game: Game, seen: SeenClaim) -> Notice:
    name, claim = {"name": seen.place}, seen.claim.pk
    if seen.held:
        text = _("Someone in another browser says that they are %(name)s, and wants your seat.")
        keep = _button(_("Keep my seat"), "refuse_claim", game, claim, primary=True)
        return Notice(text % name, (keep,))
    text = _("Someone in another browser says that they are %(name)s. Give them that seat?")
    refuse = _button(_("Refuse"), "refuse_claim", game, claim)
    approve = _button(_("Give the seat"), "approve_claim", game, claim, primary=True)
    return Notice(text % name, (refuse, approve))


def notices(scene: Scene) -> list[Notice]:
    game = scene.game
    claims = (each for each in claims_seen_by(game, scene.guest) if not each.claim.dismissed)
    return list(filter(None, [*(_claim_notice(game, each) for each in claims), _asking(scene)]))


def undoable(scene: Scene) -> list[Notice]:
    """Even those that the viewer has put away."""
    claims = claims_seen_by(scene.game, scene.guest)
    return [_handed_over(scene.game, each) for each in claims if each.may_undo]


def _handed_over(game: Game, seen: SeenClaim, *more: Button) -> Notice:
    text = _("Your seat as %(name)s was given to someone who said that they were you.")
    undo = _button(_("Take it back"), "undo_claim", game, seen.claim.pk, primary=True)
    return Notice(text % {"name": seen.place}, (*more, undo))


def _claim_notice(game: Game, seen: SeenClaim) -> Notice | None:
    name, claim = {"name": seen.place}, seen.claim
    dismiss = _button(_("Close"), "dismiss_claim", game, claim.pk)
    if seen.may_undo:
        return _handed_over(game, seen, dismiss)
    if not seen.made:
        return None
    if seen.is_pending:
        if needs_another_player(game, claim):
            text = _("You asked for %(name)s's seat. Another player must approve.")
        else:
            text = _("You asked for %(name)s's seat. The host must approve.")
        return Notice(text % name, (_button(_("Cancel"), "refuse_claim", game, claim.pk),))
    if claim.state == ClaimState.UNDONE:
        return Notice(_("%(name)s has taken the seat back.") % name, (dismiss,))
    if claim.state == ClaimState.REFUSED and seen.place.holder_id != claim.claimant_id:
        return Notice(_("You were not given %(name)s's seat.") % name, (dismiss,))
    return None


def _asking(scene: Scene) -> Notice | None:
    game, evening = scene.game, scene.game.evening
    if id_of(scene.guest) == evening.host_asker_id and _asker(game):
        text = _("You become the host in a minute, unless the host answers.")
        return Notice(text, (_button(_("Cancel"), "keep_host", game),))
    return None


def may_ask_to_host(scene: Scene) -> bool:
    game = scene.game
    is_player = bool(places_of(game, id_of(scene.guest)))
    return is_player and not (scene.is_host or game.is_over or _asker(game))


def _asker(game: Game) -> str | None:
    return None if game.is_over else name_of(game, game.evening.host_asker_id)


def _button(label: str, route: str, game: Game, *args: int, primary: bool = False) -> Button:
    return Button(label, reverse(f"daifugo:{route}", args=[game.pk, *args]), primary)
