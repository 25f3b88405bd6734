from datetime import timedelta
from random import Random
from unittest.mock import Mock
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone, translation

from config.core.accounts.guests import delete_guest
from config.core.errors import Forbidden, Refusal
from config.core.hosting import purging
from daifugo.clubs.history.reading import Choices
from daifugo.clubs.models import Club, Import, Member, Night, Placing, Round, Season
from daifugo.clubs.selectors.rounds import tonight
from daifugo.clubs.services import checkpoints, clubs, members, merging, rounds
from daifugo.clubs.services.changes import changing
from daifugo.clubs.services.deleting import delete_club
from daifugo.clubs.services.history import files, storing, undoing
from tests.support.clubs import Circle

HEAD = "Date,1st,2nd,3rd\n"
APRIL = HEAD + "2025-04-01,Aki,Ben,Emi\n,Aki,Ben,Emi\n2025-04-08,Emi,Aki\n"
MODELS = (Member, Season, Night, Round, Placing)


def send(circle, text, by="Aki", service=files.import_rounds, **choices):
    data = text.encode() if isinstance(text, str) else text
    return service(**circle.by(by), data=data, choices=Choices(**choices))


def undo(circle, saved):
    undoing.undo_import(**circle.by(), number=saved.number)


def stored():
    return [model._base_manager.count() for model in MODELS]


def seasons(circle):
    return [(str(each), circle.records(str(each.number))) for each in circle.club.seasons.all()]


def test_a_preview_says_what_an_import_then_does(circle):
    before, text = stored(), APRIL + "2025-04-09,Chei,EMI\n,Emmi,Dan"
    preview = send(circle, text, service=files.preview_rounds)
    assert stored() == before
    assert preview.new_members == [("Emi", 4, []), ("Chei", 1, ["Chie"]), ("Emmi", 1, ["Emi"])]
    assert send(circle, text, names={"Chei": "Chie", "Emmi": "Emi"}).rounds == preview.rounds == 5
    assert circle.points() == {"Aki": 7, "Emi": 7, "Ben": 4, "Chie": 2, "Dan": 1}
    assert [str(night) for night in circle.club.nights.all()][1:] == [
        "April 8, 2025",
        "April 1, 2025",
    ]
    assert (send(circle, text).rounds, Import.objects.count()) == (0, 1)


def test_only_an_owner_imports_or_undoes(circle):
    with pytest.raises(Forbidden):
        send(circle, APRIL, by="Ben", service=files.preview_rounds)
    with pytest.raises(Forbidden):
        undoing.undo_import(**circle.by("Ben"), number=send(circle, APRIL).number)


def test_an_overlapping_file_adds_only_what_is_new(circle):
    send(circle, APRIL)
    again = send(circle, "日付,Emi,Ben,Aki\n2025/4/1,3,2,1\n,3,2,1\n,3,2,1\n2025/4/9,1,,2")
    assert (again.known, again.rounds, circle.club.rounds.count()) == (2, 2, 5)


def test_times_tell_like_rounds_apart_and_a_date_alone_matches_any(circle):
    tokyo = {"time_zone": ZoneInfo("Asia/Tokyo")}
    assert send(circle, HEAD + "2025-04-01 08:00:30,Aki,Ben", **tokyo).rounds == 1
    assert send(circle, HEAD + "2025-04-01,Aki,Ben", **tokyo).rounds == 0
    assert (
        send(circle, HEAD + "2025-04-01 8:00,Aki,Ben\n2025-04-01 9:00,Aki,Ben", **tokyo).rounds == 1
    )
    assert circle.club.nights.count() == 1


def test_it_adds_nothing_again_after_a_rename_a_correction_a_voiding_or_a_join(circle):
    send(circle, APRIL)
    members.change_member(**circle.by(), number=2, nickname="Benji")
    rounds.correct_round(**circle.by(), number=1, order=circle.numbers("Benji Aki Emi"))
    rounds.void_round(**circle.by(), number=2)
    assert send(circle, APRIL).rounds == 0
    merging.join_records(**circle.by(), number=circle.number("Dan"), other=circle.number("Emi"))
    assert send(circle, APRIL).rounds == 0


def test_ratings_follow_the_dates_in_whatever_order_rounds_arrive(db, monkeypatch):
    monkeypatch.setattr(checkpoints, "STRIDE", 2)
    rng, start = Random(0), timezone.now().replace(microsecond=0) - timedelta(days=40)
    played = [(start + timedelta(n), rng.sample(["Aki", "Ben", "Chie"], 3)) for n in range(18)]
    in_order, shuffled = Circle(), Circle()
    for at, order in played:
        in_order.enter(" ".join(order), played_at=at)
    rng.shuffle(played)
    for at, order in played[:12]:
        shuffled.enter(" ".join(order), played_at=at)
        shuffled.records()
    send(shuffled, HEAD + "".join(f"{at},{','.join(order)}\n" for at, order in played[12:]))
    assert shuffled.records() == in_order.records()
    assert tonight(shuffled.club) is None


def test_an_earlier_round_joins_its_season_and_its_scribe_can_take_it_back(circle):
    circle.enter("Aki Ben")
    clubs.start_season(**circle.by())
    late = circle.enter("Chie Dan", by="Ben", played_at=timezone.now() - timedelta(days=9))
    assert (late.season.number, tonight(circle.club).number, circle.points()) == (1, 1, {})
    assert rounds.void_round(**circle.by("Ben"), number=late.number).void
    with pytest.raises(Refusal, match="between 1950 and now"):
        circle.enter("Aki Ben", played_at=timezone.now() + timedelta(hours=1))


def test_last_year_can_have_a_season_of_its_own(circle):
    circle.enter("Dan Chie")
    undo(circle, send(circle, APRIL))  # At first they forgot to name it.
    send(circle, APRIL, season="2025")
    assert circle.points() == {"Dan": 2, "Chie": 1}
    clubs.start_season(**circle.by())
    assert [name for name, _records in seasons(circle)] == ["Season 3", "Season 1", "2025"]


@pytest.mark.parametrize("language", ["en", "ja", "zh-hans"])
def test_the_saved_file_reads_back_to_the_same_standings(db, language):
    odd = ["=1+1", "007", "-", "ー", "'x", "a,=b", 'Say "hi"; 1', "Total", "#REF!", "TRUE"]
    circle = Circle(["Aki", "Ben", "Chie", "Dan"])
    clubs.start_season(**circle.by(), name="2025")
    added = members.add_members(**circle.by(), nicknames=odd)
    for first in (0, 5):
        rounds.enter_round(**circle.by(), order=[each.number for each in added[first : first + 5]])
    send(circle, APRIL)
    clubs.start_season(**circle.by())
    with changing(circle.id) as club:  # Second and fourth, among bots.
        slots = {club.roll[1]: rounds.Slot(2, -7), club.roll[2]: rounds.Slot(4, 30)}
        rounds.count_round(club, slots, players=6)
    circle.enter("Chie Dan Aki")
    rounds.void_round(**circle.by(), number=circle.enter("Ben Aki").number)
    delete_guest(guest=circle.guests["Chie"])
    clubs.start_season(**circle.by(), name="Next")
    with translation.override(language):
        data = files.export_rounds(club=circle.club, time_zone=ZoneInfo("America/Denver"))
        copy = Circle(["Aki"])
        assert send(copy, data).ignored == []
        assert seasons(copy) == seasons(circle)
        assert copy.records("all") == circle.records("all")
        assert files.export_rounds(club=copy.club) == files.export_rounds(club=circle.club)
    assert b'"\'=1+1"' in data
    assert send(circle, data).rounds == send(copy, data).rounds == 0


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", ["", "Autumn"])
def test_an_empty_current_season_is_read_back_after_a_past_one(circle, language, name):
    clubs.start_season(**circle.by(), name=name)
    send(circle, APRIL, season="2025")
    with translation.override(language):
        data = files.export_rounds(club=circle.club)
    copy = Circle(["Aki"])
    assert [term.rounds for term in send(copy, data).seasons] == [3, 0]
    assert seasons(copy) == seasons(circle)
    assert (str(copy.club.season), copy.points()) == (name or "Season 1", {})


def test_two_members_of_one_name_stay_two(circle):
    circle.enter("Ben Aki")
    members.leave(**circle.by("Ben"))
    members.add_member(**circle.by(), nickname="Ben")
    circle.enter("Aki Ben")
    data, copy = files.export_rounds(club=circle.club), Circle(["Aki"])
    send(copy, data)
    assert copy.points() == {"Aki": 3, "Ben (2)": 2, "Ben": 1}
    assert send(circle, data).rounds == 0


def test_undoing_leaves_the_club_as_it_was(circle):
    circle.enter("Aki Ben")
    before = stored(), seasons(circle)
    saved = send(circle, APRIL, season="2025")
    rounds.void_round(**circle.by(), number=2)
    for _twice in range(2):
        undo(circle, saved)
    assert (stored(), seasons(circle)) == before
    assert circle.enter("Aki Ben").number == 2
    assert send(circle, APRIL).rounds == 3


def test_undoing_keeps_what_has_been_used_since(circle):
    first = send(circle, APRIL + ",Fumi,Aki", season="2025")
    second = send(circle, HEAD + "2025-04-08,Ben,Aki")
    circle.enter("Emi Dan")
    undo(circle, first)
    assert [str(each) for each in circle.club.roll.values()][4:] == ["Emi"]
    assert circle.points("all") == {"Ben": 2, "Emi": 2, "Aki": 1, "Dan": 1}
    undo(circle, second)
    assert stored() == [5, 1, 1, 1, 2]


def test_undoing_a_file_leaves_the_rounds_that_a_later_one_repeats(circle):
    before, wrong = stored(), send(circle, APRIL)
    mended = send(circle, APRIL.replace("08,Emi,Aki", "08,Aki,Emi"))
    undo(circle, wrong)
    assert circle.points("all") == {"Aki": 8, "Ben": 4, "Emi": 3}
    kept = Import.objects.get(pk=mended.number)
    assert (kept.round_count, kept.first_day.day, kept.last_day.day) == (3, 1, 8)
    undo(circle, mended)
    assert stored() == before


def test_mended_points_replace_an_imports_but_never_double_a_round_that_was_entered(circle):
    played, head = circle.enter("Chie Dan"), "Date,1st,2nd,Points 1,Points 2\n"
    sheet = head + f"2025-04-01,Aki,Ben,%d,1\n{played.played_at:%Y-%m-%d},Chie,Dan,9,8"
    wrong = send(circle, sheet % 30)
    assert [send(circle, sheet % points).rounds for points in (30, 3, 3)] == [0, 1, 0]
    undo(circle, wrong)
    assert circle.points("all") == {"Aki": 3, "Chie": 2, "Ben": 1, "Dan": 1}


def test_undoing_one_file_leaves_the_empty_season_that_another_began(circle):
    head = "Date,Season,Players,1st,2nd\n"
    send(circle, head + "2025-04-01,Spring,2,Aki,Ben\n2025-09-01,Autumn,0")
    undo(circle, send(circle, HEAD + "2025-04-08,Ben,Aki"))
    assert [name for name, _records in seasons(circle)] == ["Autumn", "Spring"]


def test_a_time_still_to_come_is_refused_so_that_tonight_stays_tonight(circle):
    played, in_tokyo = circle.enter("Aki Ben"), timezone.now().astimezone(ZoneInfo("Asia/Tokyo"))
    text = HEAD + f"{in_tokyo:%Y-%m-%d %H:%M:%S},Chie,Dan"
    with pytest.raises(Refusal, match=f"Row 2: {in_tokyo:%Y-%m-%d %H:%M} UTC is in the future"):
        send(circle, text)
    assert send(circle, text, time_zone=in_tokyo.tzinfo).rounds == 1
    assert tonight(circle.club) == played.night


def test_what_waits_to_be_purged_is_in_nobodys_way(circle, monkeypatch):
    monkeypatch.setattr(purging, "later", Mock())
    undo(circle, send(circle, APRIL, season="2025"))
    assert (circle.points("all"), circle.club.nights.count()) == ({}, 0)
    assert send(circle, APRIL, season="2025").rounds == 3
    list(undoing.clear_up())
    assert stored() == [5, 2, 2, 3, 8]
    monkeypatch.undo()
    delete_club(club_id=circle.id)
    assert (stored(), Club._base_manager.count()) == ([0] * 5, 0)


def test_nothing_shows_until_all_is_saved_and_a_change_meanwhile_saves_nothing(circle, monkeypatch):
    circle.enter("Aki Ben")
    before, show = stored(), storing._show

    def overtaken(*arguments):
        assert circle.points("all") == {"Aki": 2, "Ben": 1}
        rounds.void_round(**circle.by(), number=1)
        show(*arguments)

    monkeypatch.setattr(storing, "_show", overtaken)
    with pytest.raises(Refusal, match="changed meanwhile"):
        send(circle, APRIL, season="2025")
    assert stored() == before


def test_a_bad_row_saves_nothing(circle):
    before = stored()
    with pytest.raises(Refusal, match="Row 5: Aki has two places"):
        send(circle, APRIL + ",Aki,AKI")
    assert (stored(), Import.objects.count()) == (before, 0)


def test_a_name_given_twice_is_counted_with_the_other_bad_rows(circle):
    with pytest.raises(Refusal, match="2 rows need correcting"):
        send(circle, APRIL + ",Aki,AKI\nsoon,Aki,Ben")


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_worker_imports_and_refuses_as_the_server_would(monkeypatch):
    monkeypatch.setattr(files, "FEW_BYTES", 0)
    circle = Circle()
    with pytest.raises(Refusal, match="Row 5: “soon” is not a date"):
        send(circle, APRIL + "soon,Aki,Ben")
    assert send(circle, APRIL).rounds == circle.club.rounds.count() == 3
