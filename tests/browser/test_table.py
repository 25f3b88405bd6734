import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, assert_accessible, until
from tests.support.table import (
    MY_TURN,
    against_a_bot,
    button,
    card,
    hand,
    play,
    press,
    select,
    stage,
    take_a_turn,
)


def test_a_newcomer_presses_one_button_and_is_dealt_in(page):
    page.goto("/")
    button(page, "Play now").click()
    expect(page.locator(MY_TURN)).to_be_visible()
    expect(page).to_have_title(re.compile("Your turn"))
    assert len(hand(page)) in (13, 14)
    assert_accessible(page)


@pytest.mark.slow
def test_a_whole_game_is_played_by_clicking(page):
    page.goto("/games/new/")
    page.get_by_label("Instant").check()
    button(page, "Deal the cards").click()
    while True:
        page.wait_for_selector(f"#live:not([aria-busy=true]) {MY_TURN}, #result[open]")
        if button(page, "Play again").count():
            break
        if button(page.locator("#result"), "Next round").count():
            button(page.locator("#result"), "Next round").click()
        else:
            take_a_turn(page)
    expect(page.locator("#result .places li")).to_have_count(4)
    assert_accessible(page)
    finished = page.url
    button(page, "Play again").click()
    expect(page).not_to_have_url(finished)
    expect(page.locator(".bar")).to_contain_text("Round 1 of 3")


def test_a_dimmed_card_says_why(page):
    against_a_bot(page, "S4 HK DK C9", "S6 H6 CA", leader=1)
    expect(card(page, "C9")).to_have_class("blocked")
    card(page, "C9").click()
    expect(page.locator("#status")).to_have_text("A pair is on the pile: play two cards.")
    expect(card(page, "C9")).to_have_attribute("aria-pressed", "false")


def test_a_revolution_is_previewed_announced_and_turns_the_hand_around(page):
    against_a_bot(page, "S4 HK S9 H9 D9 C9", "S6 CA")
    page.clock.install()  # The banner is brief.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    select(page, "S9 H9 D9 C9")
    expect(page.locator("#status")).to_contain_text("Revolution")
    press(page, "Play")
    expect(page.locator("#moment")).to_have_text("革命 Revolution")
    expect(page.locator("#moment")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("Aki 9 of spades, 9 of hearts")
    assert hand(page) == ["HK", "S4"]


def test_the_player_chooses_what_a_joker_stands_for(page):
    against_a_bot(page, "S4 S5 JK HK", "S6 CA")
    select(page, "S4 S5 JK")
    button(page, "JK=3♠").click()
    press(page, "Play")
    expect(page.locator("#log")).to_contain_text("JK=3♠")


def test_a_forbidden_finish_is_warned_of_and_the_result_waits_to_be_seen(page):
    against_a_bot(page, "H2", "S6 CA", rounds=2)
    select(page, "H2")
    button(page, "Play").click()
    button(page, "Think again").click()
    assert hand(page) == ["H2"]
    button(page, "Play").click()
    press(page, "Play anyway")
    expect(page.locator("#result")).to_contain_text("foul: went out on a 2")
    page.reload()
    button(page.locator("#result"), "Next round").click()
    expect(page.locator(MY_TURN)).to_be_visible()
    until(page, "localStorage.length")
    page.reload()
    expect(page.locator(MY_TURN)).to_be_visible()
    expect(page.locator("#result")).to_be_hidden()


def test_a_round_by_keyboard_alone(new_page):
    page = new_page(viewport=DESKTOP)
    against_a_bot(page, "S4 S9 HK", "S6 CA C5")
    for key in ("ArrowRight", "ArrowRight", "Space", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#status")).to_have_text("Nothing to play: pass.")
    page.keyboard.press("p")
    expect(page.locator("#status")).to_have_text("Your turn: beat the pile or pass.")
    page.keyboard.press("h")
    expect(card(page, "HK")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Enter")
    expect(page.locator("#log li").nth(4)).to_have_text("Aki K")


@pytest.mark.slow
def test_each_party_prompt_survives_a_reload(page):
    against_a_bot(page, "S7 S10 SQ D4 H4 C6 DA HA", "H3 D3 C4", preset="party")
    prompts = [
        ("S7", "you may give Tanuki 1 card", ".hand [data-code=D4]", "Give"),
        ("S10", "you may discard 1 card", ".hand [data-code=C6]", "Discard"),
        ("SQ", "name 1 rank", "#rank-4", "Bomb"),
    ]
    for cards, prompt, choice, action in prompts:
        play(page, cards)
        page.reload()
        expect(page.locator("#status")).to_contain_text(prompt)
        page.locator(choice).click()
        press(page, action)
    assert hand(page) == ["HA", "DA"]
    button(page, "Moves").click()
    expect(page.locator("#moves")).to_contain_text("Tanuki lost 4♦ 4♣")


def test_playing_one_of_two_jokers_leaves_the_other_unselected(page):
    against_a_bot(page, "S7 JK JK D4", "H3 D3 C4", preset="party")
    card(page, "JK").first.click()
    play(page, "S7")
    expect(page.locator("#status")).to_contain_text("you may give")
    expect(card(page, "JK")).to_have_attribute("aria-pressed", "false")


def test_the_exchange_shows_what_came_and_asks_what_goes_back(page):
    deals = [[["S4"], ["S5"]], [["H4", "H5"], ["CK", "CA", "C4"]]]
    against_a_bot(page, "", "", deals=deals, rounds=2)
    play(page, "S4")
    button(page.locator("#result"), "Next round").click()
    expect(page.locator(".hand .fresh")).to_have_count(2)
    play(page, "H4 H5", "Give")
    assert hand(page) == ["CK", "CA"]


def test_people_who_share_a_device_get_a_cover_between_turns(page):
    seats = [{"name": "Aki"}, {"name": "Ben"}]
    stage(page, seats=seats, deals=[[["S4", "S9"], ["H5", "H6"]]], leader=0)
    for name, code in (("Aki", "S4"), ("Ben", "H5")):
        expect(page.locator("#cover-name")).to_have_text(name)
        for key in ("Enter", "Escape", "Escape"):
            page.keyboard.press(key)
        expect(card(page, code)).to_be_hidden()
        button(page, "Show my cards").click()
        play(page, code)


@pytest.mark.slow
def test_the_menu_changes_settings_without_leaving_the_table(page):
    against_a_bot(page, "S4 D5 S6", "CK CA C9", bot_delay_ms=0)
    button(page, "Game menu").click()
    page.locator("#menu-settings summary").click()
    page.get_by_label("Four-colour deck").check()
    page.get_by_role("switch").click()
    expect(page.get_by_role("switch")).to_be_checked()
    assert_accessible(page)
    button(page, "Close").click()
    expect(card(page, "D5").locator(".card")).to_have_css("color", "rgb(15, 86, 194)")
    play(page, "S4")
    expect(page.locator("#result")).to_contain_text("Tanuki wins")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scheme", "locale"), [("light", "en"), ("dark", "ja"), ("light", "zh-CN")]
)
def test_every_page_is_accessible_and_fits_a_phone(new_page, scheme, locale):
    page = new_page(color_scheme=scheme, locale=locale)
    names = [{"name": "W" * 30}, *[{"bot": "easy", "name": "寿限無" * 10}] * 7]
    stage(page, seats=[*names[:7], {}])
    assert_accessible(page)
    stage(page, seats=names, preset="party", leader=0, turn_seconds=600)
    assert_accessible(page)
    for opener in ("#show-rules", "#show-menu", "#show-moves", "#show-scores"):
        page.click(opener)
        page.wait_for_selector("dialog[open]")
        assert_accessible(page)
        page.keyboard.press("Escape")
    for address in ("/", "/games/", "/games/new/", "/friends/", "/how-to-play/", "/rules/", "/me/"):
        page.goto(address)
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        assert_accessible(page)


@pytest.mark.slow
@pytest.mark.parametrize("players", [5, 8])
def test_no_title_or_state_is_cut_or_overlaps_the_next_seat(page, players):
    first = [[code] for code in ("S9", "H4", "D4", "C4", "H5", "D5", "C5", "S5")][:players]
    second = [[*hand, hand[0][0] + ("J" if hand[0][1] == "4" else "Q")] for hand in first]
    second[0] = ["S8", "S2", "S3"]
    seats = [{"name": "Aki"}] + [{"bot": "easy"}] * (players - 1)
    rules = {"exchange": "none", "pass_lock": True}
    options = {"preset": "president", "rules": rules, "rounds": 2, "bot_delay_ms": 0}
    stage(page, seats=seats, deals=[first, second], leader=0, **options)
    play(page, "S9")
    button(page.locator("#result"), "Next round").click()
    expect(page.locator(".seats")).to_contain_text("Vice-President")
    for state in ("Locked out", "Fell from the capital"):
        for width, height in ((320, 568), (390, 844), (667, 375)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator(".seats .seat").evaluate_all(SPILLING, state) == []
            expect(button(page, "Play")).to_be_in_viewport(ratio=0.99)


# No position has every seat in one state, so each is given the words.
SPILLING = """(seats, state) => seats.flatMap((seat) => {
  seat.querySelector(".seat-state")?.remove();
  const said = { className: "seat-state", textContent: state };
  seat.querySelector(".seat-foot").prepend(Object.assign(document.createElement("span"), said));
  const room = seat.getBoundingClientRect();
  return [...seat.querySelectorAll(".title, .title > span, .seat-state")].filter((words) => {
    const { left, right } = words.getBoundingClientRect();
    return words.scrollWidth > words.clientWidth || left < room.left - 1 || right > room.right + 1;
  }).map((words) => words.textContent);
})"""


# Presses Play, and the same spot again as soon as `ready` is on the page. The second click claims
# to follow at once, so that a slow machine cannot turn a double tap into two taps.
TAP_TWICE = """async (ready) => {
  const box = document.getElementById("confirm").getBoundingClientRect();
  const at = { clientX: box.right - 20, clientY: box.y + 20, detail: 1 };
  const [first, second] = [1, 2].map(
    () => new MouseEvent("click", { ...at, bubbles: true, cancelable: true }),
  );
  document.getElementById("confirm").dispatchEvent(first);
  while (!document.querySelector(ready)) await new Promise(requestAnimationFrame);
  document.querySelector(".hand button")?.click();
  document.querySelector(".controls > :last-child").dispatchEvent(second);
  return !second.defaultPrevented;
}"""


def test_a_double_tap_on_the_last_play_does_not_press_home(page):
    against_a_bot(page, "S4", "S6 CA")
    select(page, "S4")
    assert not page.evaluate(TAP_TWICE, ".controls a")
    expect(page.locator("#result")).to_contain_text("You win!")


def test_a_second_play_on_the_same_spot_is_no_double_tap(page):
    against_a_bot(page, "S8 S4 S5", "S6 CA")
    select(page, "S8")
    assert page.evaluate(TAP_TWICE, ".pile .cleared")
    expect(page.locator("#log li").nth(1)).to_have_text("Aki 4")


@pytest.mark.slow
def test_a_tag_in_the_log_stays_whole_and_the_log_shows_its_end_in_a_wider_window(page):
    against_a_bot(page, "S8 H8 D8 C8 S5", "S6 CA", preset="party")
    play(page, "S8 H8 D8 C8")
    page.locator("#log").evaluate("log => (log.style.maxHeight = '2rem')")  # As if it were long.
    page.set_viewport_size(DESKTOP)
    expect(page.locator("#log .note")).to_have_count(3)
    assert page.locator("#log .note").evaluate_all(
        "all => all.every(note => note.getClientRects().length === 1)"
    )
    until(page, "document.getElementById('log').scrollTop > 0")


def test_the_result_can_be_saved_as_a_picture(page):
    against_a_bot(page, "S5 H5 D5 C5", "H4 H6", rounds=1)
    play(page, "S5 H5 D5 C5")
    expect(page.locator("#result .highlights")).to_have_text("Aki started a revolution")
    button(page, "Share a picture").click()
    with page.expect_download() as saved:
        button(page, "Save the picture").click()
    picture = saved.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert len(picture) > 20_000  # A blank one packs into far less.
