"""The real settings, with the floor's routes added."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.server.floor"
