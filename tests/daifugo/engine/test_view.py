"""What a seat is shown."""

from tests.support.rounds import Position


def test_a_seat_sees_its_own_hand_and_only_counts_of_the_others():
    table = Position("S4 S9 | JK H6 H4 | D4", "party").then("S4")
    assert table.view(1).to_json() == {
        "turn": 1,
        "leader": 0,
        "direction": 1,
        "order": [0, 1, 2],
        "must_match": False,
        "stacked": 0,
        "phase": "play",
        "pick": None,
        "countering": False,
        "pile": ["S4"],
        "pile_seat": 0,
        "revolution": False,
        "jack_back": False,
        "locks": {"suits": [], "number": False},
        "seat": 1,
        "hand": ["H4", "H6", "JK"],
        "legal_plays": [
            {"cards": [card], "readings": [{"cards": [card], "effects": [], "foul": False}]}
            for card in ("H6", "JK")
        ],
        "can_pass": True,
        "seats": [{"cards": count, "state": "playing"} for count in (1, 3, 1)],
        "gone": ["S4"],
    }


def test_a_spectator_and_a_waiting_seat_have_nothing_to_do():
    table = Position("S4 S9 | H6 | D6").then("S4")
    for view in (table.view(None), table.view(2)):
        assert (view.legal_plays, view.can_pass, view.blocked) == ([], False, {})
    assert table.view(None).hand == 0


def test_a_group_is_listed_once_with_its_default_reading_first_and_any_foul():
    group = Position("S6 S7 JK | H4", "basic").view().legal_plays[-1]
    assert [(each.play.words, each.effects, each.foul) for each in group.readings] == [
        (["S6", "S7", "JK=S8"], ("eight_cut",), "foul_joker"),
        (["JK=S5", "S6", "S7"], (), "foul_joker"),
    ]


def test_each_unplayable_card_has_its_reason():
    table = Position("S6 H6 S3 | S4 H4 D9 SK HK").then("S6 H6")
    assert {card.code: str(why) for card, why in table.view().blocked.items()} == {
        "S4": "Too weak: play higher than 6.",
        "H4": "Too weak: play higher than 6.",
        "D9": "A pair is on the pile: play two cards.",
    }


def test_the_hand_is_sorted_by_the_order_in_force():
    table = Position("SJ S5 | JK S2 H3 S3 D9", jack_back=True)
    assert table.view(1).to_json()["hand"] == ["S3", "H3", "D9", "S2", "JK"]
    assert table.then("SJ").view(1).to_json()["hand"] == ["S2", "D9", "S3", "H3", "JK"]


def test_a_gift_stays_between_its_two_players():
    table = Position("S7 S4 S5 | H4 | D4", seven_pass=True).then("S7", "give S4")
    seen = [table.events[-1].seen_by(seat).to_json() for seat in (0, 1, 2, None)]
    assert [(each["cards"], each["count"]) for each in seen] == [(["S4"], 1)] * 2 + [(None, 1)] * 2
    assert [len(table.view(seat).gifts) for seat in (0, 1, 2, None)] == [1, 1, 0, 0]


def test_a_fallen_champions_hand_is_not_shown():
    table = Position("S4 | H5 H6 | D5 | C5", previous=[1, 0, 2, 3], miyako_ochi=True).then("S4")
    assert table.view(None).to_json()["gone"] == ["S4"]
