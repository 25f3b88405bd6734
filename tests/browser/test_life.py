import gzip
import time

import pytest
from playwright.sync_api import expect

from tests.katas.life.naive import GLIDER, GLIDER_CELLS, moved
from tests.support.browser import DESKTOP, PHONE, assert_accessible, first_held, until
from tests.support.large_text import enlarge_text
from tests.support.life import (
    CELL,
    clear,
    expect_frame,
    exported,
    jump,
    open_board,
    open_glider,
    press,
    spot,
)

FONT_SIZE = "element => parseFloat(getComputedStyle(element).fontSize)"


@pytest.mark.slow
def test_a_glider_drawn_by_touch_flies(new_page):
    page = open_board(new_page(has_touch=True))
    clear(page)
    for cell in GLIDER_CELLS:
        page.touchscreen.tap(*spot(page, *cell))
    for _ in range(4):
        press(page, "Step one generation")
    expect_frame(page, "4", "5")
    assert exported(page) == moved(GLIDER_CELLS, 1, 1)


@pytest.mark.slow
def test_a_run_stops_when_everything_dies_and_can_be_reset(page):
    open_board(page).get_by_role("button", name="Diehard").click()
    expect_frame(page, "0", "7")
    page.get_by_label("Speed").fill("6")
    press(page, "Run")
    expect_frame(page, "130", "0")
    expect(page.locator("#run")).to_have_text("Run")
    expect(page.locator("#graph")).to_have_accessible_name("Population graph: lowest 0, highest 40")
    press(page, "Back to the start")
    expect_frame(page, "0", "7")


@pytest.mark.slow
def test_pausing_holds_the_generation_and_a_step_adds_one(page):
    open_board(page).get_by_label("Speed").fill("8")
    press(page, "Run")
    expect(page.locator("#generation")).to_contain_text(",")
    press(page, "Pause")
    expect(page.locator("#run")).to_have_text("Run")
    generation = int(page.locator("#generation").inner_text().replace(",", ""))
    press(page, "Step one generation")
    expect(page.locator("#generation")).to_have_text(f"{generation + 1:,}")


@pytest.mark.slow
def test_jumps_go_far_ahead_and_back_again(page):
    jump(open_board(page), 2**30)
    expect_frame(page, "1,073,741,824", "178,957,021")
    expect(page.get_by_text("Overview: each dot stands for")).to_be_visible()
    jump(page, 30)
    expect_frame(page, "30", "41")


@pytest.mark.slow
def test_two_fingers_zoom_and_move_without_drawing(new_page):
    page = open_board(new_page(has_touch=True))
    clear(page)
    x, y = spot(page, 0, 0)
    touch = page.context.new_cdp_session(page)
    for kind, fingers in [
        ("touchStart", [x - 30, x + 30]),
        ("touchMove", [x - 60, x + 60]),
        ("touchMove", [x + 20, x + 140]),
        ("touchEnd", []),
    ]:
        points = [{"x": left, "y": y} for left in fingers]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.touchscreen.tap(x, y + 6 * CELL)
    assert exported(page) == {(-2, 3)}


@pytest.mark.slow
def test_a_drag_draws_erases_and_is_undone_and_a_reload_keeps_it(new_page):
    page = open_board(new_page(viewport=DESKTOP))
    clear(page)
    for start, end, population in [(-3, 3, "7"), (2, 5, "5")]:
        page.mouse.move(*spot(page, start, 0))
        page.mouse.down()
        page.mouse.move(*spot(page, end, 0))
        page.mouse.up()
        expect_frame(page, "0", population)
    press(page, "Undo")
    expect_frame(page, "0", "7")
    page.reload()
    expect_frame(page, "0", "7")


@pytest.mark.slow
def test_the_keyboard_draws_and_steps(page):
    clear(open_board(page))
    for key in ["Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "n"]:
        page.locator("#board").press(key)
    expect_frame(page, "1", "3")
    assert exported(page) == {(1, -1), (1, 0), (1, 1)}


@pytest.mark.slow
def test_a_bad_import_keeps_what_was_typed_and_a_file_loads(page):
    press(open_board(page), "Import")
    page.get_by_label("Or paste the pattern").fill("bo$\n2q!")
    page.locator("#import-form").get_by_role("button", name="Import").click()
    expect(page.get_by_role("alert")).to_contain_text("Line 2: “q” is not RLE")
    expect(page.get_by_label("Or paste the pattern")).to_have_value("bo$\n2q!")
    data = gzip.compress(f"#N Ant\n{GLIDER}".encode("utf-16"))
    file = {"name": "ant.rle.gz", "mimeType": "application/gzip", "buffer": data}
    page.get_by_label("Pattern file").set_input_files(file)
    expect_frame(page, "0", "5")
    expect(page.locator("#title")).to_have_text("Ant")


@pytest.mark.slow
def test_a_soup_fills_a_torus_under_the_chosen_rule(page):
    clear(open_board(page))
    page.get_by_text("Rule, soup and keys").click()
    page.get_by_label("Rule", exact=True).fill("23/36:t9,9")
    press(page, "Apply")
    expect(page.locator("#rule-shown")).to_have_text("B36/S23:T9,9")
    press(page, "Random soup")
    expect(page.locator("#title")).to_have_text("Random soup")
    assert set() < exported(page) < {(x, y) for x in range(-4, 5) for y in range(-4, 5)}


@pytest.mark.slow
def test_a_soup_is_bounded_by_dead_edges_that_were_applied_and_not_by_a_pictures(page):
    press(open_board(page), "Import")
    page.get_by_label("Or paste the pattern").fill("4 8\n........\n....*...\n...**...\n........")
    page.locator("#import-form").get_by_role("button", name="Import").click()
    rule = page.locator("#rule-shown")
    expect(rule).to_have_text("B3/S23:P8,4")
    press(page, "Random soup")
    expect(rule).to_have_text("B3/S23")
    assert len(exported(page)) > 1000

    clear(page)
    page.get_by_text("Rule, soup and keys").click()
    page.get_by_label("Rule", exact=True).fill("B3/S23:P9,9")
    press(page, "Apply")
    expect(rule).to_have_text("B3/S23:P9,9")
    press(page, "Random soup")
    expect(page.locator("#title")).to_have_text("Random soup")
    expect(rule).to_have_text("B3/S23:P9,9")


@pytest.mark.slow
def test_a_leap_waits_for_the_classic_that_was_asked_for_before_it(page):
    held = []
    open_board(page).route("**/life/import/", lambda route: held.append(route), times=1)
    page.get_by_role("button", name="Diehard").click()
    page.locator("[data-leap='100']").click()
    first_held(page, held).continue_()
    expect(page.locator("#generation")).to_have_text("100")
    expect(page.locator("#title")).to_have_text("Diehard")


@pytest.mark.slow
def test_a_jump_asked_for_before_the_pattern_has_come_waits_for_it(page):
    held = []
    page.route("**/life/import/", lambda route: held.append(route), times=1)
    page.goto("/life/")
    jump(page, 30)
    first_held(page, held).continue_()
    expect_frame(page, "30", "41")


def swipe(page, start, end, hold_ms=0):
    """One finger from cell to cell. The events carry their own times, so no load can stretch it."""
    # They are dated a second back, and none can be from before the page.
    until(page, "performance.now() > 1200")
    # A touch is aimed by the last frame that was drawn, which may be from before a scroll.
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    (x, y), (to_x, to_y) = spot(page, *start), spot(page, *end)
    touch, now = page.context.new_cdp_session(page), time.time() - 1
    path = [{"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4} for step in range(5)]
    kinds = ["touchStart", *["touchMove"] * 4, "touchEnd"]
    for step, kind in enumerate(kinds):
        when = now + (hold_ms * bool(step) + 20 * step) / 1000
        event = {"type": kind, "touchPoints": path[step : step + 1], "timestamp": when}
        touch.send("Input.dispatchTouchEvent", event)


@pytest.mark.slow
def test_a_swipe_scrolls_the_page_and_a_held_or_sideways_drag_draws(new_page):
    page = open_board(new_page(has_touch=True, is_mobile=True))
    clear(page)
    top = page.evaluate("scrollY")
    swipe(page, (0, 4), (0, -4), hold_ms=500)
    expect_frame(page, "0", "9")
    swipe(page, (2, 0), (6, 0))
    expect_frame(page, "0", "14")
    assert page.evaluate("scrollY") == top
    swipe(page, (-3, 6), (-3, -6))
    until(page, "top => scrollY > top + 100", arg=top)
    expect_frame(page, "0", "14")


@pytest.mark.slow
@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_large_text_breaks_no_name_and_hides_no_control(new_page, viewport):
    page = new_page(viewport=viewport)
    enlarge_text(page)
    open_board(page)
    name = page.locator(".life-card strong", has_text="Pentadecathlon")
    assert name.bounding_box()["height"] < 2 * name.evaluate(FONT_SIZE)
    stage = page.locator("#stage").bounding_box()
    for control in page.locator("#stage :is(button, input)").all():
        box = control.bounding_box()
        assert box["x"] + box["width"] <= stage["x"] + stage["width"]
        assert box["y"] + box["height"] <= stage["y"] + stage["height"]
    assert page.evaluate("document.querySelector('main').scrollWidth <= innerWidth")


@pytest.mark.slow
@pytest.mark.parametrize("width", [320, 390])
def test_large_text_keeps_fit_in_view_and_the_run_buttons_in_a_row(new_page, width):
    page = open_board(new_page(viewport=PHONE | {"width": width}))
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    stage, fit, *buttons = (
        page.locator(f"#{name}").bounding_box() for name in ("stage", "fit", "reset", "run", "step")
    )
    assert fit["x"] + fit["width"] <= stage["x"] + stage["width"]
    assert len({round(box["y"] + box["height"] / 2) for box in buttons}) == 1


@pytest.mark.slow
def test_a_lost_connection_is_reported_and_the_run_can_go_on(page):
    open_board(page).context.set_offline(True)
    press(page, "Run")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    press(page, "Step one generation")
    expect_frame(page, "1", "39")


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_is_accessible(new_page, scheme):
    page = open_board(new_page(color_scheme=scheme))
    page.get_by_text("Rule, soup and keys").click()
    assert_accessible(page)
    for dialog in ("Import", "Export", "Save and share"):
        press(page, dialog)
        assert_accessible(page)
        page.keyboard.press("Escape")


@pytest.mark.slow
def test_a_refused_rule_goes_with_its_pattern(page):
    open_board(page).get_by_text("Rule, soup and keys").click()
    page.get_by_label("Rule", exact=True).fill("B0/S9")
    press(page, "Apply")
    expect(page.get_by_role("alert")).to_be_visible()
    open_glider(page)
    expect(page.get_by_label("Rule", exact=True)).to_have_value("B3/S23")
    expect(page.get_by_role("alert")).to_have_count(0)
