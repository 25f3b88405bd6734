"""A small contest server on loopback: one client, with `easy` in the other four seats.

It lays out its grids by itself, from card codes, so that it checks the client's wire format.
"""

import socket
import struct
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from random import Random

from cards.bits import to_codes
from daifugo.bots import BOTS, Budget
from daifugo.engine import PASS, Action, Move, apply, deal, rules_for, start_round, view_of
from daifugo.engine.dealing import best_cards

RULES = rules_for("uecda")
SUITS = "SHDC"
RANKS = ["-", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "+"]
PLAYER = 3
PATIENCE = 60


def grid(words=(), state=(), people=(), bare_joker=(4, 1)) -> list[int]:
    cells = [0] * 120
    for word in words:
        card = word.removeprefix("JK=")
        row, column = bare_joker if word == "JK" else (SUITS.index(card[0]), RANKS.index(card[1:]))
        cells[15 * row + column] = 2 if word.startswith("JK") else 1
    cells[75 : 75 + len(state)] = state
    cells[90 : 90 + len(people)] = people
    return cells


def words_in(cells) -> list[str]:
    marked = [(*divmod(at, 15), value) for at, value in enumerate(cells[:75]) if value]
    return [
        "JK"
        if row == 4 or (value == 2 and len(marked) == 1)
        else ("JK=" if value == 2 else "") + SUITS[row] + RANKS[column]
        for row, column, value in marked
    ]


def packed(*numbers: int) -> bytes:
    return struct.pack(f"!{len(numbers)}i", *numbers)


def receive(link: socket.socket) -> tuple[int, ...]:
    return struct.unpack("!120i", link.recv(480, socket.MSG_WAITALL))


@contextmanager
def serving(script: Callable[[socket.socket], object]) -> Iterator[int]:
    """Run a script for the first client on a free port."""

    def serve() -> None:
        # A client that gives up hangs up, and its test says whether it should have.
        with listener.accept()[0] as link, suppress(ConnectionError, struct.error):
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            script(link)

    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as pool:
        listener.settimeout(PATIENCE)
        served = pool.submit(serve)
        yield listener.getsockname()[1]
        served.result()


class Match:
    """Keeps the true view and history at each of the client's moves, and its true results."""

    def __init__(self, rounds: int, seed: int = 1, refuse: Action | None = None, others=None):
        self.rounds, self.rng, self.refuse = rounds, Random(seed), refuse
        self.others = others or BOTS["easy"]
        self.asked, self.results, self.refused = [], [], []

    def __call__(self, link: socket.socket) -> None:
        self.link = link
        self.greeting = receive(link)
        link.sendall(packed(PLAYER))
        ranking = []
        for number in range(1, self.rounds + 1):
            self.seated = self.rng.sample(range(5), 5)
            self.seat = self.seated.index(PLAYER)
            self.play_round([self.seated.index(player) for player in ranking])
            self.results += [each for each in self.state.results if each.seat == self.seat]
            ranking = [self.seated[seat] for seat in self.state.ranking]
            link.sendall(packed(2 if number == self.rounds else 1))

    def play_round(self, previous: list[int]) -> None:
        dealt = deal(RULES, 5, self.rng)
        self.state, self.events = start_round(RULES, dealt, previous)
        owed = next((each.most for each in self.state.choices if each.seat == self.seat), 0)
        hand = (self.state if owed else dealt).hands[self.seat]
        self.send(grid(to_codes(hand), [1, owed, 0, 6], self.people(dealt.hands)))
        while self.state.choices:
            self.move(Action.GIVE)
        while not self.state.over:
            state = self.state
            flags = [0, 0, state.turn == self.seat, self.seated[state.turn], not state.pile.top]
            flags += [0, state.pile.revolution, bool(state.pile.suit_lock)]
            self.send(grid(to_codes(state.hands[self.seat]), flags, self.people(state.hands)))
            self.move(Action.PLAY)
            top = self.events[-1].play or state.pile.top
            bare_joker = (4, top.low + 1) if top and top.size == 5 else (1, 0)
            self.send(grid(top.words if top else [], bare_joker=bare_joker))
            if not self.state.over:
                self.link.sendall(packed(0))

    def move(self, action: Action) -> None:
        view = view_of(self.state, self.state.turn)
        if view.seat == self.seat:
            self.asked.append((view, [event.seen_by(self.seat) for event in self.events]))
            move = self.clients_move(action)
        else:
            move = self.others(view, [], self.rng, Budget())
        self.state, event = apply(self.state, move)
        self.events.append(event)

    def clients_move(self, action: Action) -> Move:
        words = words_in(receive(self.link))
        move = Move.read(action, words) if words else PASS
        if action is self.refuse and words and not self.refused:
            self.refused.append(move)
            hand = self.state.hands[self.seat]
            move = Move(action, best_cards(hand, len(words))) if action is Action.GIVE else PASS
        if action is Action.PLAY:
            # Like the real server, it answers a pass on a pile as it does a bad play.
            taken = move != PASS or not (words or self.state.pile.top)
            self.link.sendall(packed(9 if taken else 8))
        return move

    def people(self, hands) -> list[int]:
        seats = [self.seated.index(player) for player in range(5)]
        previous = self.state.previous
        ranks = [previous.index(seat) if previous else 0 for seat in seats]
        for place, (seat, _) in enumerate(self.state.out if previous else ()):
            ranks[self.seated[seat]] = place  # as the real server does
        return [*(hands[seat].bit_count() for seat in seats), *ranks, *self.seated]

    def send(self, cells: list[int]) -> None:
        self.link.sendall(packed(*cells))
