"""Motion, touch, sound and stamps."""

import pytest
from playwright.sync_api import expect

from tests.benchmarks.server import weight
from tests.support.browser import assert_accessible, until
from tests.support.table import MY_TURN, against_a_bot, button, card, hand, play, stage

pytestmark = pytest.mark.slow

# Lets the browser do each of these, and notes it. Animations are held at their first frame.
WATCH = """
window.seen = { flights: [], voices: 0, buzzes: 0, locks: [] };
const after = (kind, name, note) => {
  const real = kind.prototype[name];
  kind.prototype[name] = function (...given) {
    const result = real.apply(this, given);
    note(this, result);
    return result;
  };
};
after(Element, "animate", (element, animation) => {
  animation.pause();
  const { x, y, width, height } = element.getBoundingClientRect();
  const what = element.ariaLabel ?? element.className;
  seen.flights.push({ what, x: x + width / 2, y: y + height / 2 });
});
after(OscillatorNode, "start", () => seen.voices++);
after(Navigator, "vibrate", () => seen.buzzes++);
WakeLock.prototype.request = async () => {
  const lock = { released: false, release: () => (lock.released = true) };
  seen.locks.push(lock);
  return lock;
};
"""


@pytest.fixture
def watched(new_page):
    def open_page(**options):
        page = new_page(**options)
        page.add_init_script(WATCH)
        return page

    return open_page


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def selected(page):
    pressed = page.locator(".hand [aria-pressed=true]")
    return pressed.evaluate_all("all => all.map(card => card.dataset.code)")


def flick(page, code, distance):
    """With a finger, which the browser would take for a scroll if it were allowed to."""
    touch, (x, y) = page.context.new_cdp_session(page), middle(card(page, code))
    steps = [("Start", 0), ("Move", 20), ("Move", distance)]
    for kind, up in steps:
        points = [{"x": x, "y": y - up}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_cards_fly_from_their_seat_and_are_swept_and_no_move_waits_for_them(watched):
    page = watched(reduced_motion="no-preference")
    against_a_bot(page, "S4 S8 S9 HK", "S6 C3 C4")
    play(page, "S4")  # The deal is still in the air.
    expect(page.locator(".landing")).to_have_text("6")
    start = next(f for f in page.evaluate("seen.flights") if f["what"] == "6 of spades")
    seat = middle(page.locator(".seats .portrait"))
    assert (start["x"], start["y"]) == pytest.approx(seat, abs=2)
    play(page, "S8")
    expect(page.locator(".cleared")).to_have_count(1)
    assert "trick cleared" in [flight["what"] for flight in page.evaluate("seen.flights")]


def test_reduced_motion_has_every_banner_and_no_animation(watched):
    page = watched()
    against_a_bot(page, "S4 S9 H9 D9 C9 S8 H3", "S6 CA")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    play(page, "S9 H9 D9 C9")
    play(page, "S8")
    for look, text in (("revolution", "革命 Revolution"), ("cut", "8切り 8-cut")):
        expect(page.locator(f"#moment[data-look={look}]")).to_have_text(text)
        expect(page.locator("#moment p")).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.getAnimations().length + seen.flights.length") == 0
        page.clock.run_for(1000)
    page.clock.run_for(1000)
    expect(page.locator("#moment")).to_be_hidden()


def test_the_page_and_all_it_loads_are_light(server):
    sizes = weight.downloads(server)
    assert any(path.endswith("table/synth.js") for path in sizes)  # An import of an import.
    assert sum(sizes.values()) < weight.MOST_KB * 1000


def test_a_table_that_waits_leads_to_one_that_waits_for_you(page):
    waiting = against_a_bot(page, "S4 S9", "S6 CA")
    against_a_bot(page, "S4 S9", "S6 CA", bot_delay_ms=10_000)
    pile = page.locator(".pile-cards").bounding_box()
    play(page, "S4")
    link = page.get_by_role("link", name="Your turn at 1 other table")
    expect(link).to_be_visible()
    assert page.locator(".pile-cards").bounding_box() == pile
    link.click()
    expect(page).to_have_url(f"/games/{waiting}/")


def test_one_tap_takes_up_a_set_where_only_that_can_follow(page):
    against_a_bot(page, "S9 H9 SK HK DK SA HA", "S6 H6 C2", leader=1)
    expect(page.locator(MY_TURN)).to_be_visible()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    taps = [
        ("S9", "S9 H9"),
        ("SA", "SA HA"),
        ("SA", ""),
        ("SK", "SK"),  # Three pairs are possible.
        ("SK", ""),
        ("H9", "S9 H9"),
        ("S9", "S9 H9"),  # Out of habit.
    ]
    for code, expected in taps:
        card(page, code).click()
        assert selected(page) == expected.split()


def test_only_a_whole_flick_of_a_selected_card_plays_and_it_can_be_turned_off(new_page):
    page = new_page(has_touch=True, is_mobile=True)
    against_a_bot(page, "C3 S9 H9 SK", "S6 H6 C2", leader=1)
    expect(page.locator(MY_TURN)).to_be_visible()
    flick(page, "S9", 120)
    assert selected(page) == []
    card(page, "S9").click()
    flick(page, "S9", 30)
    page.evaluate("localStorage.flick = 'off'")
    flick(page, "S9", 120)
    expect(page.locator("#live[aria-busy=true]")).to_have_count(0)
    assert selected(page) == ["S9", "H9"]
    page.evaluate("localStorage.removeItem('flick')")
    flick(page, "H9", 120)
    expect(page.locator("#log li").nth(1)).to_have_text("Aki 9 9")
    assert hand(page) == ["C3", "SK"]


def test_the_table_is_silent_until_asked_and_awake_until_the_end(watched):
    page = watched()
    against_a_bot(page, "S8 H8 S4", "S6 CA")
    play(page, "S8")
    assert page.evaluate("[seen.voices, seen.buzzes]") == [0, 0]
    button(page, "Game menu").click()
    page.locator("#menu-settings summary").click()
    page.get_by_label("Sounds").check()
    page.keyboard.press("Escape")
    page.evaluate("seen.voices = seen.buzzes = 0")
    play(page, "H8")
    until(page, "seen.voices && seen.buzzes")
    assert page.evaluate("seen.locks.map(lock => lock.released)") == [False]
    play(page, "S4")
    until(page, "seen.locks.every(lock => lock.released)")


def test_every_sound_can_be_heard_and_none_clips(page):
    against_a_bot(page, "S4", "S5")
    peaks = page.evaluate(
        """async () => {
          const main = document.querySelector("script[src$='table/main.js']").src;
          const { SOUNDS, sound } = await import(new URL("synth.js", main));
          return Promise.all(Object.values(SOUNDS).map(async ({ voices }) => {
            const audio = new OfflineAudioContext(1, 66150, 44100);
            sound(audio, voices);
            const samples = (await audio.startRendering()).getChannelData(0);
            return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
          }));
        }"""
    )
    assert 0.02 < min(peaks) < max(peaks) < 1


def test_a_stamp_shows_by_its_seat_until_it_is_muted(new_page):
    aki, ben = new_page(), new_page()
    stage(aki, seats=[{"name": "Aki"}, {}], deals=[[["S4", "S9"], ["H5", "H6"]]], leader=0)
    ben.goto(aki.url)
    ben.get_by_role("textbox").first.fill("Ben")
    ben.keyboard.press("Enter")
    expect(button(ben, "Stamps")).to_be_visible()
    ben.clock.install()  # The bubble is brief.
    ben.clock.pause_at(ben.evaluate("Date.now()") / 1000 + 1)
    expect(aki.locator("#status[data-tone=turn]")).to_be_visible()  # Her page has seen the deal.
    button(aki, "Stamps").click()
    assert_accessible(aki)
    button(aki, "Nice!").click()
    expect(ben.locator(".stamp")).to_contain_text("Nice!")
    seat = middle(ben.locator(".seats .portrait"))
    assert middle(ben.locator(".stamp"))[0] == pytest.approx(seat[0], abs=2)
    bubble, name = (ben.locator(each).bounding_box() for each in (".stamp", ".seats .seat-name"))
    assert bubble["y"] + bubble["height"] <= name["y"]

    button(ben, "Stamps").click()
    ben.get_by_label("Hide other players’ stamps").check()
    button(aki, "Stamps").click()
    with aki.expect_response("**/reactions/"):
        button(aki, "Wow!").click()
    button(ben, "Thanks").click()
    expect(ben.locator("#announcer p")).to_have_text(["Aki: Nice!", "Ben: Thanks"])
