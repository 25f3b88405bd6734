"""The kernel's cache, its compiler, and the bots without it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from daifugo.bots import loading
from daifugo.bots.kernel import compiler, moves, referee

WITHOUT_NUMBA = """
import sys
sys.modules["numba"] = None
from daifugo.bots import BOTS, Budget, available
from daifugo.engine import rules_for
from daifugo.workshop.arena import run_arena
print(available())
run_arena(["hard", "easy", "easy"], rules_for("party"), 1, seed=1, budget=Budget())
run_arena(["master", "easy", "easy"], rules_for("party"), 1, seed=1, budget=Budget())
"""


def python(script, **env):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | env)


@pytest.mark.parametrize(("module", "name"), [(moves, "MIN_STAIRS"), (referee, "DEADLOCK_PASSES")])
def test_a_constant_from_outside_the_kernel_changes_its_cache(monkeypatch, module, name):
    before = compiler.cache_folder(loading.ENTRIES)
    assert compiler.cache_folder(loading.ENTRIES) == before
    monkeypatch.setattr(module, name, getattr(module, name) + 1)
    assert compiler.cache_folder(loading.ENTRIES) != before


def test_a_cache_that_cannot_be_written_gives_way_to_a_temporary_one(tmp_path):
    (tmp_path / "file").touch()
    script = "from daifugo.bots.kernel.compiler import *; print(cache_folder([]).parent)"
    folder = Path(python(script, NUMBA_CACHE_DIR=str(tmp_path / "file" / "cache")).stdout.strip())
    assert folder.name.startswith("daifugo-kernel-")
    assert not folder.exists()


@pytest.mark.slow
def test_the_compiler_works_in_a_process_of_its_own():
    background = loading.Compiler()
    assert not background.is_done()
    assert background.is_done(wait_seconds=120)
    assert background.works


@pytest.mark.slow
def test_the_server_starts_without_loading_numba():
    script = "import sys, config.asgi, config.urls; sys.exit('numba' in sys.modules)"
    assert python(script).returncode == 0


@pytest.mark.slow
def test_without_numba_hard_plays_and_master_says_that_it_cannot():
    done = python(WITHOUT_NUMBA)
    assert done.stdout == "['easy', 'normal', 'hard']\n"
    assert "The bot master failed: Master and reviews are not available" in done.stderr
