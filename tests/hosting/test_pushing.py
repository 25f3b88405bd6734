"""Pushes from two real servers on one database, to a mock service."""

import pytest

from tests.support.playing import events, make_move

pytestmark = pytest.mark.slow


def test_a_push_goes_once_only_to_someone_not_looking(serve, migrated_database, push_service):
    env = {"DATABASE_URL": migrated_database(), "DAIFUGO_PUSH_SERVICES": push_service.url}
    one, other = serve(**env).start(), serve(**env).start()
    aki, ben, phone = one.client(), other.browser(), push_service.new_browser()
    ben.post(f"{other.url}/push/on/", data=phone.fields).raise_for_status()
    phone.answering.clear()  # A service that hangs must hold up no move.

    def table():
        body = {"seats": [{"name": "Aki"}, {}], "leader": 0, "preset": "basic"}
        game = aki.post("daifugo/games/", json=body).json()["id"]
        ben.post(f"daifugo/games/{game}/join/", json={"name": "Ben"}).raise_for_status()
        return aki.get(f"daifugo/games/{game}/").json()

    watched, first, second = table(), table(), table()
    with events(ben, watched) as stream:
        next(stream)
        make_move(aki, watched)
        for view in (first, second):
            make_move(aki, view)
            path = f"/games/{view['id']}/"
            assert phone.await_push().message == {"title": "Your turn", "body": "Aki", "path": path}
    assert phone.inbox.empty()
    phone.answering.set()
