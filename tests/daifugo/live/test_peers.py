from unittest.mock import Mock
from uuid import uuid4

import pytest

from daifugo.live import peers as hearing
from daifugo.live.peers import LEASE_SECONDS, Peers

GAME = uuid4()


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(hearing, "time", Mock(**{"monotonic.return_value": 0}))
    return hearing.time.monotonic


def test_a_game_is_forgotten_unless_it_is_named_again(clock):
    peers, other = Peers(), uuid4()
    peers.note([GAME.hex, other.hex])
    clock.return_value = LEASE_SECONDS - 1
    peers.note([GAME.hex])
    clock.return_value = LEASE_SECONDS
    assert (peers.watch(GAME), peers.watch(other)) == (True, False)
    clock.return_value = 2 * LEASE_SECONDS
    peers.sweep()
    assert not peers.watch_any()


def test_a_process_that_may_have_missed_a_notice_assumes_that_others_watch(clock):
    peers = Peers()
    peers.listening()
    assert peers.may_watch(GAME)
    clock.return_value = LEASE_SECONDS
    assert not peers.may_watch(GAME)
    peers.deaf()
    assert peers.may_watch(GAME)
