"""The product as pip installs it, away from the checkout. These need pip's package index."""

import re
import subprocess
import sys
from contextlib import ExitStack
from io import BytesIO
from zipfile import ZipFile

import httpx
import pytest

from config.core.exercises.archive import CHECKER, checker_archive
from tests.support.needs import ROOT, program
from tests.support.playing import events, new_game, play_out
from tests.support.server import Server

pytestmark = [pytest.mark.slow, pytest.mark.posix]

PAGES = ["/", "/games/new/", "/poker/", "/bowling/", "/potter/", "/life/", "/admin/login/"]
LANGUAGES = ("en", "ja", "zh-hans")
RANDOM_PLAY = """
from daifugo.env import env
game, ended = env(preset="basic", players=4), []
game.reset(seed=1)
for agent in game.agent_iter(10_000):
    seen, reward, done, cut, info = game.last()
    ended += [agent] * done
    game.step(None if done or cut else game.action_space(agent).sample(seen["action_mask"]))
assert len(ended) == 4
"""


def run(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}")
    return next(folder.glob("*.whl")).as_uri()


def git_url(folder):
    program("git")
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}".replace("///", "//localhost/")  # An older pip needs the host.


@pytest.mark.parametrize(("source", "extras"), [(wheel, ""), (git_url, "[postgres,rl]")])
def test_once_installed_it_serves_pages_and_plays_a_game(tmp_path, request, source, extras):
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    pip = (sys.executable, "-m", "pip", "--python", programs / "python")
    wanted = f"daifugo-dojo{extras} @ {source(tmp_path)}"
    run(*pip, "install", "--no-compile", "--constraint=requirements.txt", wanted)
    if extras:
        run(programs / "python", "-I", "-c", RANDOM_PLAY)

    url = request.getfixturevalue("postgres").new_database() if extras else ""
    command = [programs / "daifugo"]
    server = Server(tmp_path / "data", command=command, PYTHONPATH="", DATABASE_URL=url)
    with ExitStack() as running:
        running.callback(server.start(unmigrated=True).stop)
        client = server.client()
        view = new_game(client)
        check_pages(server, [*PAGES, f"/games/{view['id']}/"])
        assert play_out(client, view)["status"] == "finished"
        with events(client, new_game(client, [{"bot": "normal"}, {"bot": "hard"}])) as stream:
            assert list(stream)[-1]["status"] == "finished"
        assert server.run("bowling", *"X" * 12).split()[-1] == "300"
        checker = client.get(f"{server.url}/exercises/{CHECKER}").raise_for_status().content
        assert names_in(checker) == names_in(checker_archive())
    assert server.log.read_text() == f"Daifugo Dojo is at {server.url}/\n"


def names_in(archive):
    return ZipFile(BytesIO(archive)).namelist()


def check_pages(server, paths):
    browser = httpx.Client(base_url=server.url, trust_env=False, timeout=30)
    pages = [browser.get(path).raise_for_status().text for path in [*paths, "/api/v1/docs/"]]
    files = set(re.findall(r'"(/static/[^"]+)"', "".join(pages)))
    assert any(re.fullmatch("/static/[0-9a-f]{12}/core/site.css", file) for file in files)
    assert {file for file in files if browser.get(file).status_code != 200} == set()
    for path in paths:
        english, japanese, chinese = (cjk_text(browser, path, language) for language in LANGUAGES)
        assert len(english) < min(len(japanese), len(chinese)), path
        assert japanese != chinese, path


def cjk_text(browser, path, language):
    page = browser.get(path, headers={"Accept-Language": language}).text
    return re.findall("[ぁ-鿿]", page.partition("<main")[2].partition("</main")[0])
