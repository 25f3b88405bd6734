"""What the terminal shows. Everything is `Text`, so that a name is never read as markup."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cards.templatetags.cards import written
from config.core.text import Phrase
from daifugo import engine
from daifugo.engine import Effect
from daifugo.models import Game
from daifugo.selectors.sheets import standings_of
from daifugo.selectors.visibility import GameView
from daifugo.wording.descriptions import named_rules, rules_in_force
from daifugo.wording.narration import Line, places
from daifugo.wording.scores import bonus_paid, tie_broken

_COLOURS = {"H": "red", "D": "red", "J": "magenta"}


def cards(words: Iterable[str], dimmed: Iterable[str] = ()) -> Text:
    dim = set(dimmed)
    return Text(" ").join(
        Text(written(word), f"{'dim' if word in dim else 'bold'} {_COLOURS.get(word[0], '')}")
        for word in words
    )


def move(made: engine.Move) -> Text:
    picked = cards(made.words) + " ".join(rank.code for rank in made.ranks)
    if made.action is engine.Action.PASS:
        return Text(str(made.action.label))
    return Text.assemble(str(made.action.label), " ", picked or _("nothing"))


def log_line(line: Line) -> Text:
    notes = Text(" · ".join(map(str, line.notes)), "yellow")
    parts = (Text(line.name, "cyan"), Text(str(line.deed or "")), cards(line.cards), notes)
    return Text("  ") + Text(" ").join(part for part in parts if part)


def meaning(sentence: Phrase) -> Text:
    return Text(f"    {sentence}", "dim")


def reading(each: engine.Reading) -> Text:
    notes = [
        *map(engine.house_rule_label, each.house_rules),
        *(effect.label for effect in each.effects),
        *([each.foul.label] if each.foul else []),
    ]
    return cards(each.play.words) + Text("".join(f" · {note}" for note in notes), "yellow")


def menu(readings: Iterable[engine.Reading]) -> Columns:
    items = [Text(f"[{at}] ") + reading(each) for at, each in enumerate(readings, 1)]
    return Columns(items, padding=(0, 3), column_first=True)


def table(view: GameView) -> Panel:
    game, seen = view.game, view.round
    title = _("Round %(round)d of %(rounds)d") % {"round": game.round, "rounds": game.round_count}
    if target := seen.rules.target_points:
        title += " · " + _("Target: %(points)s") % {"points": target}
    body = Table.grid(padding=(0, 2))
    for label, row in _rows(view):
        body.add_row(Text(label, "dim"), row)
    notes = Text(" · ".join(map(str, _conditions(seen))), "bold yellow")
    return Panel(body, title=title, subtitle=notes or None, border_style="green")


def _conditions(seen: engine.SeatView) -> Iterator[object]:
    now = seen.pile
    suits = "".join(suit.symbol for suit in now.locked_suits)
    holding = {
        Effect.REVOLUTION.label: now.revolution,
        Effect.JACK_BACK.label: now.jack_back,
        f"{Effect.SUIT_LOCK.label} {suits}": now.suit_lock,
        Effect.NUMBER_LOCK.label: now.number_lock,
        _("%(rank)s or pass") % {"rank": now.rank_to_match}: now.must_match,
        _("%(cards)s of 4 stacked") % {"cards": now.towards_four}: now.towards_four,
        Effect.SEAL.label: seen.sealed,
        _("Turns reversed"): seen.direction < 0,
    }
    return (label for label, holds in holding.items() if holds)


def _rows(view: GameView) -> Iterator[tuple[str, RenderableType]]:
    seen, names = view.round, view.game.names
    seats = [
        Text.assemble(
            (name, "cyan"),
            f" ×{count}",
            "" if state is engine.SeatState.PLAYING else f" ({state.label})",
        )
        for name, count, state in zip(names, seen.counts, seen.states, strict=True)
    ]
    yield _("Players"), Columns([seats[seat] for seat in seen.order], padding=(0, 3))
    if seen.pile.top and seen.pile_seat is not None:
        yield _("Pile"), cards(seen.pile.top.words) + f"  ({names[seen.pile_seat]})"
    else:
        yield _("Pile"), Text("—")
    hand = [card.code for card in seen.sorted_hand]
    yield _("Your hand"), cards(hand, dimmed=[card.code for card in seen.blocked])


def result(game: Game, number: int) -> Panel:
    order = places(game.results[number - 1], game.names, game.parsed_rules.titles)
    rows = [(f"{p.place}.", p.name, p.title.label, f"{p.points:+d}", p.reason.label) for p in order]
    title = _("Round %(number)d") % {"number": number}
    return _sheet(title, rows, bonus_paid(order, game.parsed_rules))


def scoreboard(game: Game) -> Panel:
    standings = standings_of(game)
    rows = [(f"{s.place}.", game.names[s.seat], s.points) for s in standings]
    return _sheet(_("Final scores"), rows, tie_broken((s.place, s.points) for s in standings))


def rules(in_force: engine.Rules) -> Group:
    house = named_rules(in_force.house_rules, in_force)
    told = [
        *((each.label, " ".join(map(str, each.sentences))) for each in house),
        *((option.name, value or option.explanation) for option, value in rules_in_force(in_force)),
    ]
    return Group(*(Text.assemble((f"{name}: ", "bold"), str(words)) for name, words in told))


def _sheet(title: str, rows: Iterable[Iterable[object]], note: Phrase | None) -> Panel:
    grid = Table.grid(padding=(0, 2))
    for row in rows:
        grid.add_row(*(Text(str(cell)) for cell in row))
    body = Group(grid, Text(str(note), "dim")) if note else grid
    return Panel.fit(body, title=title, border_style="yellow")
