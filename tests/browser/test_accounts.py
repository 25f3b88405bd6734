"""Coming back after a lost phone, and two people on one."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.table import against_a_bot, button, play

pytestmark = pytest.mark.slow


def authenticator(page):
    """Chromium's virtual one. It gives a function that sends it a command."""
    session = page.context.new_cdp_session(page)
    session.send("WebAuthn.enable")
    able = dict.fromkeys(("hasResidentKey", "hasUserVerification", "isUserVerified"), True)
    options = {"protocol": "ctap2", "transport": "internal", **able}
    made = session.send("WebAuthn.addVirtualAuthenticator", {"options": options})
    return lambda command, **more: session.send(f"WebAuthn.{command}", made | more)


@pytest.fixture
def new_phone(new_page, server):
    def open_phone():
        page = new_page(base_url=f"http://localhost:{server.port}")
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    return open_phone


def start_a_club(page, nickname):
    page.goto("/clubs/")
    page.get_by_label("The club’s name").fill("Friday")
    page.get_by_label("Your nickname").fill(nickname)
    button(page, "Start the club").click()
    expect(page.get_by_text("only owner")).to_be_visible()


def test_a_passkey_made_after_a_game_brings_a_lost_phones_guest_back(new_phone):
    lost, new = new_phone(), new_phone()
    in_lost, in_new = authenticator(lost), authenticator(new)
    game = against_a_bot(lost, "S4", "S6 CA")
    play(lost, "S4")
    button(lost, "Add a passkey").dblclick()
    expect(lost.get_by_text("Your passkey is ready.")).to_be_visible()
    lost.goto("/me/")
    button(lost, "Add a passkey").click()
    expect(lost.get_by_text("already has a passkey of yours")).to_be_visible()

    new.goto("/me/sign-in/")
    assert_accessible(new)
    button(new, "Use a passkey").click()
    expect(new.get_by_text("No passkey was used.")).to_be_visible()
    [synced] = in_lost("getCredentials")["credentials"]
    in_new("addCredential", credential=synced)
    button(new, "Use a passkey").press("Enter")
    expect(new.locator(f"a[href='/games/{game}/']")).to_be_visible()

    new.goto("/me/")
    assert_accessible(new)
    new.locator("#devices").get_by_role("button", name="Sign out").click()
    expect(new.get_by_text("The passkeys that it made no longer work")).to_be_visible()
    lost.goto("/me/sign-in/")
    button(lost, "Use a passkey").click()
    expect(lost.get_by_text("That passkey no longer works here.")).to_be_visible()
    button(new, "Add a passkey").press("Enter")
    expect(new.get_by_text("You can sign in again")).to_be_visible()


def test_a_borrowed_phone_keeps_nothing_of_the_borrower(new_phone):
    aki, ben = new_phone(), new_phone()
    start_a_club(aki, "Aki")
    start_a_club(ben, "Ben")
    button(aki, "Make a recovery code").click()
    code = aki.locator("#new-code").inner_text()

    ben.goto("/me/sign-in/")
    ben.get_by_label("Recovery code").fill(code[:-1])
    ben.keyboard.press("Enter")
    expect(ben.get_by_text("and this has 19")).to_be_visible()
    ben.get_by_label("Recovery code").fill(code.lower())
    ben.keyboard.press("Enter")
    expect(ben.get_by_text("Signed in as Aki.")).to_be_visible()
    ben.get_by_role("link", name="Settings", exact=True).click()
    button(ben, "Sign out").first.dblclick()
    expect(ben.get_by_text("This browser is back to Ben.")).to_be_visible()
    ben.go_back()
    expect(ben.get_by_role("heading", name="You are Ben")).to_be_visible()
    ben.go_back()
    ben.go_back()
    expect(ben.get_by_label("Recovery code")).to_have_value("")


def test_an_offer_lacks_passkeys_where_the_browser_does_and_can_be_declined(new_phone):
    page = new_phone()
    page.add_init_script("delete window.PublicKeyCredential")
    against_a_bot(page, "S4", "S6 CA")
    play(page, "S4")
    expect(button(page, "Make a recovery code")).to_be_visible()
    expect(button(page, "Add a passkey")).to_have_count(0)
    button(page, "Not now").click()
    page.reload()
    expect(button(page, "Play again").first).to_be_visible()
    expect(page.locator("keep-offer")).to_have_attribute("hidden", "")
