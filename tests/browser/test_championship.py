import pytest
from playwright.sync_api import expect

from tests.support.browser import PRESS, assert_accessible, send_form
from tests.support.clubs import TWELVE
from tests.support.table import button

pytestmark = pytest.mark.slow

NAMES = [*TWELVE, "Mio", "Nao"]
PROJECTOR = {"width": 1920, "height": 1080}


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def play_the_set(page, tables):
    """Each table finishes in alphabetical order."""
    expect(link(page, "Enter a round")).to_have_count(tables)
    for table in page.locator(".club-table").all():
        order = sorted(table.locator("bdi").all_inner_texts())
        places = {f"place_{NAMES.index(name) + 1}": at for at, name in enumerate(order, 1)}
        send_form(page, table.get_by_role("link").get_attribute("href"), **places)
    page.reload()


def test_fourteen_people_from_the_entry_list_to_a_champion(new_page):
    aki, screen = new_page(), new_page(viewport=PROJECTOR)
    aki.on("dialog", lambda dialog: dialog.accept())
    aki.goto("/clubs/")
    aki.get_by_label("The club’s name").fill("Friday")
    aki.get_by_label("Your nickname").fill("Aki")
    button(aki, "Start the club").press(PRESS)
    expect(link(aki, "Hold a championship")).to_be_visible()
    club = aki.url
    for name in NAMES[1:]:
        send_form(aki, f"{club}members/add/", nickname=name)

    link(aki, "The venue’s screen").press(PRESS)
    aki.get_by_label("QR code").check()
    button(aki, "Make the link").press(PRESS)
    screen.clock.install()
    screen.goto(aki.get_by_label("Link", exact=True).input_value())

    def watched(selector):
        screen.clock.fast_forward(2_000)
        return screen.locator(selector)

    aki.goto(f"{club}championships/new/")
    aki.get_by_label("The championship’s name").fill("Autumn cup")
    aki.get_by_role("group", name="Qualifying sets").get_by_label("2").check()
    aki.get_by_role("group", name="Rounds in each set").get_by_label("1").check()
    aki.get_by_label("Real cards", exact=True).check()
    button(aki, "Draw the first set").press(PRESS)
    play_the_set(aki, 4)
    expect(watched(".seating .name")).to_have_count(14)
    scores = ["100"] * 4 + ["67"] * 2 + ["50"] * 2 + ["33"] * 2 + ["0"] * 4
    expect(screen.locator(".scores li b")).to_have_text(scores)

    # Aki's win was a mistake: it was a last place.
    link(aki, "Results").first.press(PRESS)
    aki.locator(".club-round a").press(PRESS)
    aki.get_by_text("Correct this round").press(PRESS)
    for _out_and_back in range(2):
        aki.locator("button.person", has_text="Aki").press(PRESS)
    button(aki, "Save the correction").press(PRESS)
    expect(aki.get_by_text("Aki corrected round")).to_be_visible()
    expect(watched(".scores li:has-text('Aki') b")).to_have_text("0")

    aki.goto(f"{club}championships/1/entrants/")
    aki.locator("li", has_text="Ben").get_by_role("button").press(PRESS)
    expect(button(aki, "Take back")).to_be_visible()
    link(aki, "Back to the championship").press(PRESS)
    button(aki, "Draw the next set").press(PRESS)
    play_the_set(aki, 3)
    expect(watched(".seating small")).to_have_text(["Finished"] * 3)
    expect(screen.locator(".seating li:visible")).to_have_count(3)
    expect(screen.get_by_text("Ben")).to_have_count(0)
    finalists = sorted(screen.locator(".through .name").all_inner_texts())
    assert_accessible(aki)

    button(aki, "Draw the final").press(PRESS)
    link(aki, "Enter a round").press(PRESS)
    for name in finalists:
        button(aki, name).press(PRESS)
    button(aki, "Save the round").press(PRESS)
    button(aki, "Name the champion").press(PRESS)
    expect(aki.locator(".champion bdi")).to_have_text(finalists[0])
    expect(watched(".winner bdi")).to_have_text(finalists[0])
    expect(screen.locator(".scores .name")).to_have_text(finalists)
    aki.goto(club)
    expect(aki.locator("li", has_text="Autumn cup")).to_contain_text(finalists[0])
