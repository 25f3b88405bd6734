"""The hand, the prompt and the buttons are always in view, with no scrolling."""

import pytest
from playwright.sync_api import expect

from cards.bits import RANKS
from daifugo.learning.course import COURSE
from daifugo.pages.claims.notices import Button, Notice
from daifugo.pages.table.regions import render_region
from tests.support.browser import until
from tests.support.playing import next_move
from tests.support.table import MY_TURN, catalogue, play, select, stage

pytestmark = pytest.mark.slow

SCREENS = [(320, 553), (390, 720), (568, 320), (844, 340), (1280, 720)]
NAMES = ["Aki", "Bartholomew the Third", "寿限無寿限無五劫", "Dai", "Emi", "Fumi", "Gen", "Hana"]
DECK = [suit + rank.code for suit in "SHDC" for rank in RANKS]
HOST_ASKED = "You become the host in a minute, unless the host answers."
SEAT_CLAIMED = "Someone in another browser says that they are Dai. Give them that seat?"
SEAT_GIVEN = "Your seat as Aki was given to someone who said that they were you."

# What is off the screen, under something else, too small to tap, or over another seat.
FAULTS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document;
  const all = (selector) => [...scope.querySelectorAll(selector)].filter((e) => e.offsetWidth);
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.id || element.textContent.trim() || element.className;
  const faults = [];
  const { scrollWidth, scrollHeight } = scope.documentElement ?? scope;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("scrolls");
  for (const each of all("button, a, #status, #cover-name, .coach b, .hand .card")) {
    const { left, top, right, bottom, width, height } = box(each);
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      faults.push(`off screen: ${name(each)}`);
    } else if (!each.matches(".card, .settling *") && !each.contains(onTop)) {
      faults.push(`covered: ${name(each)}`);
    } else if (each.matches("button") && Math.min(width, height) < 24) {
      faults.push(`small: ${name(each)}`);
    }
  }
  const notices = all(".notices").filter((each) => each.scrollHeight > each.clientHeight + 1);
  if (notices.length) faults.push("the notices scroll");
  const parts = all(".avatar, .seat-name, .seat-foot > *, .open-hand, .landing, .conditions > *");
  const drawn = parts.filter((each) => getComputedStyle(each).opacity > 0);
  for (const [at, one] of drawn.entries()) {
    for (const other of drawn.slice(at + 1)) {
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const together = one.closest(".seat")?.contains(other);
      if (!together && across > 1 && down > 1) faults.push(`${name(one)} on ${name(other)}`);
    }
  }
  return faults;
}"""


class SharedPhone:
    """Every seat is this browser's, so each move can be dictated. The first seat is looked at."""

    def __init__(self, page, players, **options):
        seats = [{"name": name} for name in NAMES[:players]]
        game = stage(page, seats=seats, preset="party", leader=0, **options)
        self.page, self.url = page, f"/api/v1/daifugo/games/{game}/"
        self.view = page.request.get(self.url).json()

    def post(self, path, body):
        token = next(c["value"] for c in self.page.context.cookies() if c["name"] == "csrftoken")
        reply = self.page.request.post(self.url + path, data=body, headers={"X-CSRFToken": token})
        assert reply.ok, reply.text()
        self.view = reply.json()

    def move(self, seat, action, cards=""):
        self.pass_to(seat)
        self.post("moves/", {"action": action, "cards": cards.split()})

    def pass_to(self, seat):
        while self.view["turn"] != seat:
            self.post("moves/", {"action": "pass"})

    def look(self, prompt):
        self.pass_to(0)
        shown = "Boolean(document.getElementById('status').textContent.match(prompt))"
        until(self.page, f"(prompt) => {shown}", prompt)
        self.page.evaluate("document.getElementById('cover').close('show')")
        expect(self.page.locator(".hand")).to_be_visible()


def deal(players, own, rival):
    """The first seat has `own` among thirty cards, and the last has `rival`."""
    rest = [card for card in DECK if card not in (own + " " + rival).split()]
    between = [[rest.pop()] for _ in range(players - 2)]
    return [(own.split() + rest)[:30], *between, rival.split()]


def choices(page, players):
    """Brings each kind of choice onto the table, and names it."""
    hands, rival = deal(players, "S6 S10 H7 HQ H6 HA D6 S4 S5 JK", "S7 HK D8 C3 D3"), players - 1
    phone = SharedPhone(page, players, deals=[hands], rules=catalogue("4止め", "A拾い"))
    expect(page.locator("#cover")).to_be_visible()
    yield "cover"
    phone.look("Your lead")
    select(page, "S4 S5 JK")
    expect(page.locator("#readings")).to_be_visible()
    yield "what the joker stands for"
    page.keyboard.press("Escape")
    steps = [
        ([(0, "play", "S6"), (rival, "play", "S7"), (rival, "give", "C3")], "beat the pile"),
        ([(0, "play", "S10")], "you may discard"),
        ([(0, "discard"), (rival, "pass"), (0, "play", "H7")], "you may give"),
        ([(0, "give"), (rival, "pass"), (0, "play", "HQ")], "name 1 rank"),
        ([(0, "bomb"), (rival, "pass"), (0, "play", "H6"), (rival, "play", "HK")], None),
        ([(0, "play", "HA")], "you may take"),
        ([(0, "take", "HK"), (rival, "pass"), (0, "play", "D6"), (rival, "play", "D8")], "counter"),
    ]
    for moves, prompt in steps:
        for move in moves:
            phone.move(*move)
        if prompt:
            phone.look(prompt)
            yield prompt
        if prompt == "name 1 rank":
            yield from claim(page, "told", HOST_ASKED, "Cancel")
            yield from claim(page, "question", SEAT_CLAIMED, "Refuse", "Give the seat")
    yield from exchange(page, players)
    yield from watching(page)


def claim(page, kind, text, *labels):
    """A real one takes a lost phone and a wait, so its notice is put in place, and taken away."""
    notices = (Notice(text, tuple(Button(label, "/") for label in labels)),)
    html = render_region("daifugo/claims/notices.html", notices=notices, kind=kind)
    region = page.locator("#notes" if kind == "told" else ".questions")
    region.evaluate("(region, html) => (region.innerHTML = html)", html)
    yield text
    region.evaluate("(region) => region.replaceChildren()")


def watching(page):
    page.context.clear_cookies()
    page.reload()
    expect(page.locator(".bench")).to_be_visible()
    yield "watching"
    yield from claim(page, "told", SEAT_GIVEN, "Close", "Take it back")


def exchange(page, players):
    first = [[card] for card in ("S3", "H4", "D4", "C4", "H6", "D6", "C6", "SK")[:players]]
    second = [DECK[:25], *(DECK[25 + 3 * at :][:3] for at in range(players - 1))]
    phone = SharedPhone(page, players, deals=[first, second], rounds=2)
    while phone.view["round"] == 1:
        if phone.view["turn"] is None:
            phone.post("deal/", {})
        else:
            phone.post("moves/", next_move(phone.view))
    expect(page.locator("#result")).to_be_visible()
    page.evaluate("document.getElementById('result').close()")
    while phone.view["turn"] != 0:
        phone.post("moves/", next_move(phone.view))
    phone.look("to give back")
    yield "exchange"


def drills(page):
    page.goto("/puzzle/1/")
    expect(page.locator(MY_TURN)).to_be_visible()
    yield "a puzzle"
    page.goto(f"/learn/{COURSE[-1].slug}/")
    expect(page.locator(MY_TURN)).to_be_visible()
    yield "the last lesson"
    play(page, "C4 D6", "Give")
    expect(page.get_by_role("link", name="Finish")).to_be_visible()
    yield "its end"


@pytest.mark.parametrize("players", [*range(2, 9), "drills"])
def test_the_table_always_fits(page, players):
    faults = {}
    for scene in drills(page) if players == "drills" else choices(page, players):
        page.evaluate("document.body.style.opacity = 0")  # Painting would take most of the time.
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            if found := page.evaluate(FAULTS):
                faults[scene, width, height] = found
    assert faults == {}
