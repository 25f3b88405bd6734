import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, first_held, send_form
from tests.support.large_text import enlarge_text_alone


def start(page, *names):
    page.goto("/bowling/")
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Bowler {number}").fill(name)
    press(page, "Start bowling")
    expect(page.locator(".keypad")).to_be_visible()
    page.wait_for_load_state()


def key(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def press(page, *names):
    for name in names:
        key(page, name).click()


def scores(page, name):
    return page.get_by_role("region", name=name).locator(".score:not(:empty)")


@pytest.mark.slow
def test_keeping_score_on_the_keypad(page):
    start(page, "Aki", "Ben")
    press(page, "Strike", "7")
    expect(page.locator("#prompt")).to_have_text("Ben Frame 1, ball 2")
    expect(page.locator(".keys :not([aria-disabled])")).to_have_text(["-", "1", "2", "/"])
    press(page, "2")
    expect(scores(page, "Ben")).to_have_text(["9"])
    page.reload()
    expect(page.locator("#prompt")).to_have_text("Aki Frame 2, ball 1")


@pytest.mark.slow
def test_next_game_asks_only_while_the_game_is_unfinished(page):
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    start(page, "Aki")
    press(page, "Next game", *["Strike"] * 12)
    expect(page.locator("#prompt")).to_have_text("Final score: 300")
    page.get_by_role("button", name="Next game").last.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Game 2")
    assert asked == ["This game is not finished. Start the next one anyway?"]


def tap_unanswered(page, *keys):
    """Tap every key before the first reply arrives."""
    held = []
    page.route("**/bowling/*/", lambda route: held.append(route), times=1)
    for name in keys:
        page.locator(f"#{name}").click(force=True)
    first_held(page, held).continue_()


@pytest.mark.slow
def test_fast_taps_are_all_entered_in_order(page):
    start(page, "Aki", "Ben")
    press(page, "7")
    expect(page.locator("#prompt")).to_have_text("Aki Frame 1, ball 2")
    tap_unanswered(page, "key-2", "split", "key-8", "key-1", "key-4", "key-4", "key-10")
    expect(page.locator("#last")).to_have_text("Last: Ben X")
    expect(scores(page, "Aki")).to_have_text(["9", "17"])
    expect(scores(page, "Ben")).to_have_text(["9"])
    expect(page.locator(".split")).to_contain_text("8")


@pytest.mark.slow
def test_a_reply_that_comes_under_a_finger_does_not_take_its_tap(page):
    start(page, "Aki")
    held = []
    page.route("**/bowling/*/", lambda route: held.append(route), times=1)
    press(page, "3")
    key(page, "2").hover()
    page.mouse.down()
    with page.expect_event("requestfinished"):
        first_held(page, held).continue_()
    page.wait_for_timeout(100)
    page.mouse.up()
    expect(scores(page, "Aki")).to_have_text(["5"])


@pytest.mark.slow
def test_no_tap_is_lost_while_the_keypads_script_is_on_its_way(new_page):
    page = new_page(early_taps=True)
    page.route("**/keypad.js", lambda route: (page.wait_for_timeout(1000), route.continue_()))
    page.goto("/bowling/")
    page.get_by_label("Bowler 1").fill("Aki")
    press(page, "Start bowling")
    key(page, "3").dblclick()
    expect(scores(page, "Aki")).to_have_text(["6"])


@pytest.mark.slow
def test_the_taps_behind_a_refused_one_are_not_entered(page):
    start(page, "Aki")
    tap_unanswered(page, "key-7", "key-8", "key-1")
    expect(page.get_by_role("alert")).to_contain_text("8 pins cannot fall with only 3 standing")
    expect(page.locator("#live")).not_to_have_attribute("aria-busy", "true")
    expect(page.locator("#last")).to_have_text("Last: Aki 7")


@pytest.mark.slow
def test_a_double_tap_starts_one_game_and_undoes_one_ball(page):
    page.goto("/bowling/")
    page.get_by_label("Bowler 1").fill("Aki")
    key(page, "Start bowling").dblclick()
    press(page, "3", "4")
    expect(scores(page, "Aki")).to_have_text(["7"])
    key(page, "Undo").dblclick()
    press(page, "5")
    expect(scores(page, "Aki")).to_have_text(["8"])
    page.goto("/bowling/")
    expect(page.locator("#saved li")).to_have_count(1)


@pytest.mark.slow
def test_a_latecomer_an_absentee_and_a_watcher_who_follows_the_next_game(page, new_page):
    start(page, "Aki", "Ben")
    friend = new_page()
    friend.goto(page.url)
    press(page, "Strike", "Skip")
    expect(page.locator("#prompt")).to_have_text("Aki Frame 2, ball 1")
    page.get_by_role("link", name="Add or remove bowlers").click()
    page.get_by_label("Name").fill("Cho")
    assert_accessible(page)
    press(page, "Add")
    expect(page.locator("#prompt")).to_have_text("Cho Frame 1, ball 1")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Next game")
    expect(friend.get_by_role("heading", level=1)).to_have_text("Game 2")
    expect(friend.locator(".line h2")).to_have_text(["Aki", "Ben", "Cho"])
    friend.go_back()
    expect(friend.get_by_role("link", name="Go on to game 2")).to_be_visible()


@pytest.mark.slow
def test_the_export_asks_for_the_browsers_own_date(new_page):
    page = new_page(timezone_id="Asia/Tokyo")
    start(page, "Aki")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    assert download.value.url.endswith("?utc_offset=540")


@pytest.mark.slow
@pytest.mark.parametrize("text_size", ["100%", "150%", "200%"])
def test_large_text_cuts_off_no_score_and_no_key(new_page, text_size):
    page = new_page(viewport={"width": 320, "height": 568})
    start(page, "Aki", "Ben")
    page.get_by_text("Type a whole line").click()
    page.get_by_role("textbox", name="Aki").fill("X" * 12)
    press(page, "Save")
    expect(scores(page, "Aki")).to_have_count(10)
    page.evaluate("size => { document.documentElement.style.fontSize = size; }", text_size)
    cut_off = """parts => parts.filter(part => part.scrollWidth > part.clientWidth
        || part.getBoundingClientRect().right > innerWidth).map(part => part.textContent)"""
    assert page.locator(".score, .line header, main .button:visible").evaluate_all(cut_off) == []


@pytest.mark.slow
def test_a_split_a_foul_a_correction_and_undo(page):
    start(page, "Aki")
    press(page, "Strike")
    expect(page.locator("#prompt")).to_contain_text("Frame 2")
    page.get_by_label("Split").check()
    press(page, "8", "Foul")
    expect(scores(page, "Aki")).to_have_text(["18", "26"])
    expect(page.locator(".split")).to_contain_text("8")
    page.get_by_role("link", name="Frame 1 X").click()
    expect(page.locator("#prompt")).to_contain_text("Correct frame 1")
    press(page, "6", "3")
    expect(scores(page, "Aki")).to_have_text(["9", "17"])
    press(page, "Undo")
    expect(scores(page, "Aki")).to_have_text(["18", "26"])


@pytest.mark.slow
def test_a_lost_connection_is_shown_and_a_friend_sees_the_retry(page, new_page):
    start(page, "Aki")
    press(page, "7")
    expect(page.locator("#prompt")).to_contain_text("ball 2")
    friend = new_page()
    friend.goto(page.url)
    page.context.set_offline(True)
    press(page, "2")
    expect(page.locator("#notice")).to_be_visible()
    page.context.set_offline(False)
    press(page, "2")
    expect(page.locator("#notice")).to_be_hidden()
    expect(scores(friend, "Aki")).to_have_text(["9"])


@pytest.mark.slow
def test_with_eight_bowlers_the_one_who_is_up_stays_clear_of_the_keypad(page):
    start(page, *"ABCDEFG", "W" * 30)
    press(page, *["Strike"] * 7)
    expect(page.locator("#prompt")).to_contain_text("W" * 30)
    line, keypad = (page.locator(part).bounding_box() for part in (".line.up", ".keypad"))
    assert 0 <= line["y"] <= keypad["y"] - line["height"]
    expect(page.locator(".keypad")).to_be_in_viewport(ratio=1)
    assert_accessible(page)


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_typed_game_its_series_and_its_bowler_are_accessible(new_page, scheme):
    page = new_page(color_scheme=scheme)
    start(page, "Aki")
    page.get_by_text("Type a whole line").click()
    page.get_by_role("textbox", name="Aki").fill("X X X 72 (8)/ F9 X 7/ 9- XX8")
    press(page, "Save")
    expect(page.locator("#prompt")).to_have_text("Final score: 180")
    assert_accessible(page)
    press(page, "Next game")
    expect(page.locator("#series td")).to_have_text(["180", "–", "180"])
    assert_accessible(page)
    for path in ("/bowling/", "/bowling/bowlers/"):
        page.goto(path)
        assert_accessible(page)
    page.get_by_role("link", name="Aki").click()
    expect(page.locator("dd")).to_have_text(["1", "180", "180", "50%", "40%"])
    assert_accessible(page)


@pytest.mark.slow
@pytest.mark.parametrize("width", [320, 390])
def test_frame_totals_stay_apart_at_any_text_size(new_page, width):
    page = new_page(viewport={"width": width, "height": 700})
    start(page, "Aki")
    page.get_by_text("Type a whole line").click()
    type_line(page, "X" * 12)
    expect(scores(page, "Aki")).to_have_count(10)
    assert len({half.bounding_box()["y"] for half in page.locator(".sheet ol").all()}) == 1
    spare_ems = """scores => scores.map((score) => {
        const text = new Range();
        text.selectNodeContents(score);
        const spare = score.getBoundingClientRect().width - text.getBoundingClientRect().width;
        return spare / parseFloat(getComputedStyle(score).fontSize);
    })"""
    for size in ("100%", "120%", "135%", "200%"):
        page.evaluate("size => { document.documentElement.style.fontSize = size; }", size)
        assert min(scores(page, "Aki").evaluate_all(spare_ems)) > 0.3, size


def type_line(page, marks):
    page.get_by_role("textbox", name="Aki").fill(marks)
    press(page, "Save")


@pytest.mark.slow
@pytest.mark.parametrize("width", [320, 390])
def test_text_alone_enlarged_cuts_off_no_number(new_page, width):
    page = new_page(viewport={"width": width, "height": 700})
    start(page, "Aki", "Ben")
    page.get_by_text("Type a whole line").click()
    type_line(page, "X" * 12)
    expect(scores(page, "Aki")).to_have_count(10)
    cut_off = """parts => parts.filter(part => part.scrollWidth > part.clientWidth
        || part.getBoundingClientRect().right > innerWidth).map(part => part.textContent)"""
    for address in (page.url, "/bowling/bowlers/"):
        for times in (1.15, 1.35, 1.6, 2):
            page.goto(address)
            enlarge_text_alone(page, times)
            parts = page.locator(".score, .marks, .line, .keys .button, .figures dd")
            assert parts.evaluate_all(cut_off) == [], times


@pytest.mark.slow
def test_back_after_a_mended_line_sends_nothing_again(page):
    start(page, "Aki")
    page.get_by_text("Type a whole line").click()
    type_line(page, "78")
    expect(page.locator(".errorlist")).to_be_visible()
    type_line(page, "72")
    expect(scores(page, "Aki")).to_have_text(["9"])
    assert page.go_back().request.method == "GET"
    expect(page.get_by_role("heading", name="Type a whole line")).to_be_visible()


@pytest.mark.slow
def test_a_watcher_follows_a_game_that_is_taken_back_and_stops_at_the_last(page, browser):
    def delete():
        send_form(page, f"{page.url}delete/")

    start(page, "Aki")
    first = page.url
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Next game")
    expect(page.get_by_role("heading", level=1)).to_have_text("Game 2")
    with browser.new_context() as context:  # Its console logs each 404.
        friend = context.new_page()
        friend.clock.install()
        friend.goto(page.url)
        delete()
        friend.clock.fast_forward(4000)
        friend.wait_for_url(first)

        page.goto(first)
        delete()
        friend.clock.fast_forward(4000)
        expect(friend.get_by_text("This game has been deleted.")).to_be_visible()
        asked = []
        friend.on("request", lambda request: asked.append(request.url))
        friend.clock.run_for(20_000)
        assert asked == []


@pytest.mark.slow
def test_a_refused_line_outlasts_back_and_a_reload_and_undoes_no_later_ball(page):
    start(page, "Aki", "Ben")
    lane = page.context.new_page()
    lane.goto(f"{page.url}?line=1")
    page.get_by_text("Type a whole line").click()
    type_line(page, "X 78")
    expect(page.locator(".errorlist")).to_be_visible()
    press(lane, "3", "4")
    expect(scores(lane, "Ben")).to_have_text(["7"])
    page.goto("/bowling/")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.get_by_role("textbox", name="Aki")).to_have_value("X 78")
    type_line(page, "X 72")
    expect(scores(page, "Aki")).to_have_text(["19", "28"])
    expect(scores(page, "Ben")).to_have_text(["7"])
