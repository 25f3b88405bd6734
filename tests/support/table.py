"""Playing at the table in a browser, as a person would."""

from playwright.sync_api import expect

from daifugo import engine

MY_TURN = "#status:not([data-tone=waiting])"


def post(page, address, body=None, method="POST"):
    """As this browser's guest, behind the page's back."""
    token = next(c["value"] for c in page.context.cookies() if c["name"] == "csrftoken")
    headers = {"X-CSRFToken": token, "Referer": page.url}
    reply = page.request.fetch(address, method=method, data=body, headers=headers)
    assert reply.ok, reply.text()
    return reply


def stage(page, **body):
    """Make a game as this browser's guest, and open it."""
    page.goto("/")
    reply = post(page, "/api/v1/daifugo/games/", body)
    page.goto(f"/games/{reply.json()['id']}/")
    return reply.json()["id"]


def against_a_bot(page, mine, theirs, **options):
    seats = [{"name": "Aki"}, {"bot": "easy"}]
    defaults = {"deals": [[mine.split(), theirs.split()]], "leader": 0, "bot_delay_ms": 0}
    return stage(page, seats=seats, **defaults | options)


def catalogue(*names):
    entries = (entry for entry in engine.CATALOGUE.values() if entry.name in names)
    return {"house_rules": [rule.to_json() for entry in entries for rule in entry.rules]}


def card(page, code):
    """Once the table's script has marked it."""
    return page.locator(f".hand [data-code='{code}'][aria-pressed]")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def select(page, cards):
    for code in cards.split():
        card(page, code).click()


def press(page, name):
    """Press a button that makes a move, and wait until the server has answered."""
    if name == "Pass":
        page.wait_for_timeout(400)  # Any sooner, a second pass is taken for a double tap.
    with page.expect_response("**/move/") as answered:
        button(page, name).click()
    answered.value.finished()
    assert answered.value.ok, answered.value.text()
    expect(page.locator("#live[aria-busy=true]")).to_have_count(0)


def play(page, cards, name="Play"):
    expect(page.locator(MY_TURN)).to_be_visible()
    for code in cards.split():
        if card(page, code).get_attribute("aria-pressed") == "false":  # A set may come whole.
            card(page, code).click()
    press(page, name)


def hand(page):
    return page.locator(".hand button").evaluate_all("all => all.map(b => b.dataset.code)")


def take_a_turn(page):
    """Tap the weakest playable card and whatever it still needs, or pass."""
    ready = page.locator("#confirm[aria-disabled=false]")
    fitting = page.locator(".hand button[aria-pressed=false]:not(.blocked, .apart)")
    page.wait_for_selector(".hand button[aria-pressed]")
    if not fitting.count():
        return press(page, "Pass")
    while not ready.count():
        fitting.first.click()
    if page.locator("#status[data-tone=refusal]").count():
        ready.click()
        return press(page, "Play anyway")
    return press(page, ready.inner_text())
