import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.large_text import enlarge_text


@pytest.mark.slow
def test_a_live_price_then_an_order(page):
    page.goto("/potter/")
    for title in (1, 1, 2, 2, 3, 3, 4, 5):
        page.get_by_role("button", name=f"Add a copy of Book {title}").click()
    expect(page.locator("#total")).to_have_text("51.20")
    expect(page.locator("#quote").get_by_role("img")).to_have_count(2)
    expect(page.locator("#more-5")).to_have_text("+4.40")
    page.get_by_role("button", name="Place order").dblclick()
    expect(page.locator(".receipt #total")).to_have_text("51.20")
    page.get_by_role("link", name="New basket").click()
    expect(page.locator("#saved li")).to_have_count(1)


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_huge_order_is_accessible_printable_and_cancelled(new_page, scheme):
    page = new_page(color_scheme=scheme)
    page.goto("/potter/?book2=1000000&book3=1000000&book4=1000000&book5=1000000")
    copies = page.get_by_label("Book 1", exact=True)
    copies.fill("1000001")
    expect(page.locator("#quote")).to_contain_text("Book 1: order 0 to 1,000,000")
    copies.fill("1000000")
    copies.press("Enter")
    expect(page.locator("#quote #total")).to_have_text("30,000,000.00")
    assert_accessible(page)
    page.get_by_role("button", name="Place order").click()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Cancel order").click()
    expect(page.locator(".receipt")).to_contain_text("Cancelled")
    assert_accessible(page)
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)


def add(page, title, total):
    page.get_by_role("button", name=f"Add a copy of Book {title}").click()
    expect(page.locator("#total")).to_have_text(total)


@pytest.mark.slow
def test_the_covers_work_after_skipping_to_the_content_and_going_back(page):
    page.goto("/potter/")
    add(page, 1, "8.00")
    page.get_by_role("link", name="Skip to content").press("Enter")
    with page.expect_event("load"):
        page.go_back()
    add(page, 2, "15.20")


@pytest.fixture
def flaky_page(page):
    """htmx logs a request that does not get through, which these tests bring about."""
    page.add_init_script("""{
        const log = console.error;
        console.error = (...said) => /^htmx:(afterRequest|sendError)/.test(said[0]) || log(...said);
    }""")
    return page


@pytest.mark.slow
def test_a_stale_price_is_withdrawn_and_asked_for_once_back_online(flaky_page):
    page = flaky_page
    page.goto("/potter/")
    page.context.set_offline(True)
    for title in (1, 2):
        page.get_by_role("button", name=f"Add a copy of Book {title}").click()
    expect(page.locator("#notice")).to_be_visible()
    expect(page.get_by_text("Waiting for the price")).to_be_visible()
    for price in ("#total", "#more-3"):
        expect(page.locator(price)).to_be_hidden()
    page.context.set_offline(False)
    expect(page.locator("#total")).to_have_text("15.20")
    expect(page.locator("#total")).to_be_visible()
    expect(page.locator("#notice")).to_be_hidden()


@pytest.mark.slow
def test_a_price_that_did_not_come_is_asked_for_again(flaky_page):
    page = flaky_page
    page.goto("/potter/")
    page.route("**/potter/?*", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Add a copy of Book 1").click()
    expect(page.locator("#total")).to_be_hidden()
    expect(page.locator("#total")).to_have_text("8.00", timeout=15_000)


@pytest.mark.slow
def test_a_cancelled_basket_is_ordered_again_from_the_same_page(page):
    page.goto("/potter/?book1=1")
    page.get_by_role("button", name="Place order").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Cancel order").click()
    expect(page.locator(".receipt")).to_contain_text("Cancelled")
    page.go_back()
    page.get_by_role("button", name="Place order").dblclick()
    expect(page.get_by_role("button", name="Cancel order")).to_be_visible()
    page.get_by_role("link", name="New basket").click()
    expect(page.locator("#saved li")).to_have_count(2)


@pytest.mark.slow
def test_a_bad_list_keeps_the_basket_and_a_good_one_replaces_it(page):
    page.goto("/potter/")
    add(page, 1, "8.00")
    page.get_by_text("Type a list of books").click()
    books = page.get_by_label("A title for each book")
    books.fill("0 5")
    books.press("Enter")
    expect(page.get_by_text("The list has both 0 and 5")).to_be_in_viewport()
    expect(page.locator("#total")).to_have_text("8.00")
    assert_accessible(page)
    books.fill("[0, 0, 1, 1, 2, 2, 3, 4]")
    books.press("Enter")
    expect(page.locator("#total")).to_have_text("51.20")


@pytest.mark.slow
def test_large_text_cuts_off_no_price(page):
    enlarge_text(page)
    page.goto("/potter/?book1=120&book2=2&book3=2&book4=1&book5=1")
    for part in page.locator("main, .discounts li, .cover, .shelf input").all():
        assert part.evaluate("part => part.scrollWidth <= part.clientWidth")
    page.get_by_role("button", name="Place order").click()
    assert page.locator(".receipt").evaluate("part => part.scrollWidth <= part.clientWidth")
