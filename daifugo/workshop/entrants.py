"""The bots in a match. Ours and other people's programs are all called as a plain `Bot`."""

from collections.abc import Collection, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple, Self
from uuid import UUID

from daifugo.bots import BOTS, Bot, Budget, History
from daifugo.engine import Move, SeatFacts, SeatView, check
from daifugo.workshop.bot_process import BotProcess, Log, Terms
from daifugo.workshop.finding import find_bot, short_names
from daifugo.workshop.game_log import GameLog


class Entrant(NamedTuple):
    """`bot` is what `find_bot` takes, and `name` what people read."""

    bot: str
    name: str

    @property
    def is_file(self) -> bool:
        return isinstance(find_bot(self.bot), Path)


def entrants(bots: Sequence[str]) -> tuple[Entrant, ...]:
    return tuple(map(Entrant, bots, short_names(bots)))


class RunningBots:
    """Programs keep their processes until the `with` ends. Their views come from `game_log`."""

    def __init__(
        self, players: Sequence[Entrant], terms: Terms, log: Log, dropped: Collection[str] = ()
    ) -> None:
        self.game_log = GameLog()
        self.seated: list[Bot] = []
        self._bots: list[Bot] = []
        self._seats: list[SeatFacts] = []
        self._processes: list[BotProcess] = []
        # Each program gets a seed of its own, and never one that the deals come from.
        seeds = Random(None if terms.seed is None else f"bots {terms.seed}")
        for bot, name in players:
            found = find_bot(bot)
            level = bot if bot in BOTS else None
            self._seats.append(SeatFacts(name, level, program=level is None))
            if isinstance(found, Path):
                process = BotProcess(found, name, terms._replace(seed=seeds.getrandbits(31)), log)
                process.dropped = name in dropped
                self._processes.append(process)
                found = self._as_bot(process)
            self._bots.append(found)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for process in self._processes:
            process.close()

    def start(self, game: int, order: Sequence[int], rounds: int) -> None:
        """Seat the players in this order for a game of so many rounds."""
        self.seated = [self._bots[player] for player in order]
        self.game_log.start(str(UUID(int=game)), [self._seats[player] for player in order], rounds)

    def start_elsewhere(self, game: int, seats: int) -> Bot:
        """Begin a round that a contest server deals, and return the one bot that plays for us."""
        strangers = [SeatFacts(str(seat + 1), program=True) for seat in range(seats)]
        self.game_log.start(str(UUID(int=game)), strangers, rounds=1)
        return self._bots[0]

    def _as_bot(self, process: BotProcess) -> Bot:
        def bot(view: SeatView, history: History, rng: Random, budget: Budget) -> Move:
            # Whether a move is legal depends on no other hand, so those can be empty.
            hands = [view.hand if seat == view.seat else 0 for seat in range(len(view.counts))]
            state = view.imagine(hands)
            return process.move(self.game_log.view(view, history), lambda move: check(state, move))

        return bot
