"""One of every kind of record, made as a program or a page would make it."""

from tests.support.house_rules import house_rules
from tests.support.passkeys import Authenticator
from tests.support.playing import PEOPLE, events, next_move, play_with_bots
from tests.support.processes import eventually

SHORT_DEAL = [["S3", "D5", "JK"], ["H8", "C9", "C4"], ["CA", "D2", "H6"]]
GAMES = "daifugo/games/"
RANKED = "daifugo/ladder/games/"
THREE = {"seats": PEOPLE[:3], "deals": [SHORT_DEAL], "leader": 0, "bot_delay_ms": 0}
KINGS_SKIP = {"name": "Kings skip", "when": {"rank": "K"}, "then": [{"do": "skip"}]}
FOUR_STOP = [rule.to_json() for rule in house_rules("four_stop")]
HOUSE = {"house_rules": [*FOUR_STOP, KINGS_SKIP], "reset_every": 4}

SHEET = "Date,1st,2nd,3rd\n2026-04-01,Aki,Ben,Chie\n,Chie,Aki,Ben\n"


class Samples:
    """`paths` has the REST path of each, by name."""

    def __init__(self, client):
        self.client, self.paths = client, {}

    def get(self, path):
        return self.client.get(path).raise_for_status().json()

    def post(self, path, data=None):
        reply = self.client.post(path, json=data or {})
        assert reply.is_success, reply.text
        return reply.json()

    def form(self, path, **fields):
        reply = self.client.post(self.client.base_url.join(path), data=fields)
        assert not reply.is_error, f"{path} answered {reply.status_code}"
        return reply

    def save(self, name, route, /, **fields):
        record = self.post(route, fields)
        self.paths[name] = f"{route}{record['id']}/"
        return record

    def play(self, name, until):
        view = self.get(self.paths[name])
        while not until(view):
            view = self.post(self.paths[name] + "moves/", next_move(view))
        return view


def make_samples(client, more=()):
    samples = Samples(client)
    for make in (games, evenings, club, katas, *more):
        make(samples)
    return samples.paths


def browsing(samples, phone):
    """What only pages and background work leave behind, so it needs a browser and a real server."""
    samples.form("/learn/singles/move/", action="play", cards="D9", seat=0, version=0)
    ways_back(samples)
    samples.client.get(samples.client.base_url.join("/health/"))
    samples.form("/play/", once="sample")
    samples.form("/push/on/", **phone.fields)
    samples.save("called game", GAMES, **THREE)
    phone.await_push()
    eventually(lambda: samples.get(samples.paths["review"])["complete"])
    samples.form("/avatar/", face="tanuki")
    study(samples)
    ladder(samples)


def study(samples):
    """A foul, whose review makes an exercise, and a branch from before it."""
    samples.save("fouled game", GAMES, seats=PEOPLE[:2], deals=[[["S9", "S2"], ["H4"]]], leader=0)
    game = samples.paths["fouled game"]
    for cards in (["S9"], [], ["S2"]):
        samples.post(game + "moves/", {"action": "play" if cards else "pass", "cards": cards})
    samples.post(review := game + "rounds/1/reviews/0/")
    eventually(lambda: samples.get(review)["complete"])
    samples.paths["review of a foul"] = review
    samples.paths["branch"] = f"{GAMES}{samples.post(game + 'branches/', {'after_move': 0})['id']}/"


def ladder(samples):
    """One ranked game is over, and the next waits for the guest in its last round."""
    for name, until in (
        ("ranked game", lambda view: False),
        ("ranked game in play", lambda view: view["round"] == view["rounds"] and view["gone"]),
    ):
        samples.paths[name] = f"{GAMES}{samples.post(RANKED, {'bot_delay_ms': 0})['id']}/"
        play_with_bots(samples.client, samples.paths[name], until)
    samples.paths["ladder"] = "daifugo/ladder/"


def second_club(samples):
    """It has an imported past, and a championship that is one round into its only set."""
    post, paths = samples.post, samples.paths
    samples.save("second club", "daifugo/clubs/", name="Sunday", nickname="Aki")
    club, csv = paths["second club"], {"Content-Type": "text/csv"}
    samples.client.post(club + "imports/", content=SHEET, headers=csv).raise_for_status()
    samples.client.patch(club + "board/", json={"pinned_note": "Room 204"}).raise_for_status()
    entrants = ["Aki", "Ben", "Chie"]
    plan = {"sets": 1, "rounds": 2, "finalists": 2, "real_cards": True}
    number = post(club + "championships/", {"name": "Cup", "entrants": entrants} | plan)["number"]
    post(club + "rounds/", {"order": entrants, "championship": number})
    paths["championship"] = f"{club}championships/{number}/"
    for name in ("imports", "rounds", "approvals"):
        paths[f"second club's {name}"] = f"{club}{name}/"


def asking(samples, stranger):
    """A second guest waits to be given a seat, and a member's place, while the first looks on."""
    paths, other = samples.paths, Samples(stranger)
    view = samples.save("claimed game", GAMES, **THREE)
    paths["claims"] = paths["claimed game"] + "claims/"
    other.post(paths["claims"], {"seat": 1})
    other.post(paths["second club"] + "join/", {"nickname": "Ben", "claim": True})
    with events(samples.client, view) as views:
        next(views)


def ways_back(samples):
    for kind in ("device", "code", "token"):
        samples.form("/me/", **{kind: ""})
    site = str(samples.client.base_url.join("/")).rstrip("/")
    options = samples.form("/me/passkeys/options/").json()
    samples.form("/me/passkeys/", **Authenticator(site).create(options))
    samples.client.get(f"{site}/manifest.webmanifest", headers={"User-Agent": "AppleWebKit"})


def games(samples):
    save, paths = samples.save, samples.paths
    save("finished game", GAMES, **THREE)
    samples.play("finished game", lambda view: view["status"] == "finished")
    save("game in play", GAMES, preset="federation", rounds=2, **THREE)
    samples.play("game in play", lambda view: view["round"] == 2 and len(view["gone"]) > 3)
    samples.post(paths["game in play"] + "reactions/", {"stamp": "nice"})
    save("waiting game", GAMES, seats=[{"name": "あき"}, {}, {"bot": "easy"}])
    samples.post(paths["waiting game"] + "code/")
    imported = samples.post("daifugo/records/", samples.get(paths["finished game"] + "record/"))
    paths["imported game"] = f"{GAMES}{imported['id']}/"
    paths["review"] = paths["finished game"] + "rounds/1/reviews/0/"
    samples.post(paths["review"])
    save("rule set", "daifugo/rule-sets/", name="Ours", rules={"suit_lock": True})
    save("house rule set", "daifugo/rule-sets/", name="Our own", rules=HOUSE)


def evenings(samples):
    """One in its second game, under house rules, with a change to come; and one in a held pause."""
    paths = samples.paths
    samples.save("first game of an evening", GAMES, rounds=3, **THREE)
    first = paths["first game of an evening"]
    samples.client.patch(first, json={"rules": HOUSE}).raise_for_status()
    view = samples.play("first game of an evening", lambda view: view["next_game"])
    paths["evening in play"] = f"{GAMES}{view['next_game']}/"
    samples.play("evening in play", lambda view: len(view["gone"]) > 3)
    samples.client.patch(first, json={"preset": "federation"}).raise_for_status()
    paths["evening"] = first + "evening/"

    samples.save("paused evening", GAMES, **THREE | {"rounds": None, "bot_delay_ms": 800})
    samples.post(paths["paused evening"] + "hold/", {"on": True})
    samples.play("paused evening", lambda view: view["phase"] == "pause")


def club(samples):
    post, paths = samples.post, samples.paths
    made = samples.save("club", "daifugo/clubs/", name="Friday", nickname="Aki")
    post(paths["club"] + "members/", {"nickname": "Ben"})
    post(paths["club"] + "members/2/recovery/")
    post(paths["club"] + "draws/", {"people": ["Aki", "Ben"]})
    for order in (["Aki", "Ben"], ["Ben", "Aki"]):
        post(paths["club"] + "rounds/", {"order": order})
    post(paths["club"] + "rounds/2/void/")
    seats = [PEOPLE[0], PEOPLE[1] | {"member": "Ben"}, PEOPLE[2]]
    samples.save("club's game", GAMES, club=made["id"], rounds=2, seats=seats, bot_delay_ms=0)
    samples.play("club's game", lambda view: view["round"] == 2)
    for name in ("standings", "rounds", "notices"):
        paths[f"club's {name}"] = f"{paths['club']}{name}/"


def katas(samples):
    save, post, get, paths = samples.save, samples.post, samples.get, samples.paths
    save(
        "showdown",
        "poker/showdowns/",
        hands=[{"cards": "2H 3D 5S 9C KD"}, {"cards": "2C 3H 4S 8C AH"}],
    )
    save("order", "potter/orders/", books=[1, 1, 2, 2, 3, 3, 4, 5])
    save("pattern", "life/patterns/", name="Glider", pattern="x = 3, y = 3\nbo$2bo$3o!")
    save("scorecard", "bowling/scorecards/", bowlers=["Aki"])
    post(paths["scorecard"] + "marks/", {"line": 0, "marks": "X 7/ 9-"})
    paths["bowler"] = f"bowling/bowlers/{get('bowling/bowlers/')['results'][0]['id']}/"
