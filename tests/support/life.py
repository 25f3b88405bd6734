"""Using the Life board in a browser."""

from playwright.sync_api import expect

from tests.katas.life.naive import cells_in

CELL = 20  # pixels, on a cleared board


def open_board(page):
    page.goto("/life/")
    expect_frame(page, "0", "36")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_frame(page, generation, population):
    expect(page.locator("#generation")).to_have_text(generation)
    expect(page.locator("#population")).to_have_text(population)


def spot(page, x, y):
    """Where a cell is on the screen, until the view is moved."""
    board = page.locator("#board").bounding_box()
    return board["x"] + board["width"] / 2 + x * CELL, board["y"] + board["height"] / 2 + y * CELL


def clear(page):
    press(page, "Clear")
    expect_frame(page, "0", "0")


def exported(page):
    press(page, "Export")
    with page.expect_download() as download:
        press(page, "Download")
    press(page, "Close")
    return cells_in(download.value.path().read_bytes())


def jump(page, generation):
    page.get_by_label("Jump to generation").fill(str(generation))
    press(page, "Jump")


def open_glider(page):
    page.get_by_role("button", name="The smallest spaceship").click()
    expect_frame(page, "0", "5")
