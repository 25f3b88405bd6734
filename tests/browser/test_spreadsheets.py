from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.table import button

pytestmark = pytest.mark.slow

SHEET = "去年の成績\n\n日付,1位,2位\n4/1,Akii,さくら\n,さくら,Ben\n1/6,Akii,Ben\n".encode("cp932")


def test_last_years_sheet_is_questioned_previewed_saved_and_undone(new_page):
    aki = new_page(viewport={"width": 320, "height": 640}, timezone_id="Asia/Tokyo")
    aki.on("dialog", lambda dialog: dialog.accept())
    aki.goto("/clubs/")
    aki.get_by_label("The club’s name").fill("Friday")
    aki.get_by_label("Your nickname").fill("Aki")
    button(aki, "Start the club").click()
    aki.get_by_role("link", name="Club settings").click()
    aki.get_by_role("link", name="Import or save a spreadsheet").click()
    file = {"name": "2025.csv", "mimeType": "text/csv", "buffer": SHEET}
    aki.get_by_label("Your spreadsheet").set_input_files(file)
    assert_accessible(aki)
    button(aki, "Check the file").click()
    button(aki, "April 1").click()
    aki.get_by_label("Which year").fill("2024")
    button(aki, "Continue").click()
    expect(aki.get_by_text("April 1, 2024 to Jan. 6, 2025")).to_be_visible()
    aki.get_by_label("The same person as Aki").check()
    assert_accessible(aki)
    button(aki, "Save these rounds").dblclick()
    expect(aki.get_by_text("3 rounds were added.")).to_be_visible()
    with aki.expect_download() as saved:
        aki.get_by_role("link", name="Save as CSV").click()
    assert '"Aki","さくら",2,1' in Path(saved.value.path()).read_text("utf-8")
    button(aki, "Undo import").click()
    expect(aki.get_by_text("No rounds yet.")).to_be_visible()
