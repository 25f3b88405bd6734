"""A bot that joins a game and plays it: python example_bot.py http://127.0.0.1:8000 GAME_ID

The table's link will do in place of the two: python example_bot.py LINK
"""

import json
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

server, game_id = sys.argv[1:] if sys.argv[2:] else sys.argv[1].split("/games/")
game_id = game_id.split("/")[0]
game = f"daifugo/games/{game_id}"
headers = {"Content-Type": "application/json"}


def call(path, body=None):
    data = None if body is None else json.dumps(body).encode()
    return urlopen(Request(f"{server.rstrip('/')}/api/v1/{path}/", data, headers))


def choose(view):
    """The first legal play that is no foul, or the weakest cards when asked to part with some."""
    if view["phase"] in ("bomb", "take"):
        return {"action": view["phase"]}  # It picks nothing.
    if view["phase"] != "play":
        action = "discard" if view["phase"] == "discard" else "give"
        return {"action": action, "cards": view["hand"][: view["pick"]["max"]]}
    plays = sorted((play["readings"][0] for play in view["legal_plays"]), key=lambda p: p["foul"])
    if view["can_pass"] and (not plays or plays[0]["foul"]):
        return {"action": "pass"}
    return {"action": "play", "cards": plays[0]["cards"]}


headers["Authorization"] = "Bearer " + json.load(call("guests", {}))["token"]
view = json.load(call(f"{game}/join", {"name": "Example bot"}))
while view["status"] in ("waiting", "playing"):  # The stream may end early: open it again.
    for line in call(f"{game}/events"):
        if line.startswith(b"data:"):
            view = json.loads(line.removeprefix(b"data:"))
            if view["turn"] is not None and view["turn"] == view["seat"]:
                try:
                    call(f"{game}/moves", choose(view) | {"version": view["version"]}).close()
                except HTTPError as error:
                    if error.code != 409:  # 409: the game moved on, and a newer view follows.
                        raise
    time.sleep(1)
print({seat["name"]: seat["points"] for seat in view["seats"]})
