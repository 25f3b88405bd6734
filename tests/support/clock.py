"""A real server whose time a test can move. The product has no such switch: this launcher adds it.

`python -m tests.support.clock serve …` is `daifugo serve …`, ahead by the seconds in its folder's
`ahead` file.
"""

import os
import sys
from datetime import timedelta
from pathlib import Path

import django
from django.utils import timezone

from config import cli
from tests.support.needs import ROOT
from tests.support.server import Server

AHEAD = "ahead"


class ClockedServer(Server):
    def __init__(self, data_dir):
        super().__init__(data_dir, command=(sys.executable, "-m", __name__), PYTHONPATH=str(ROOT))
        self._ahead = 0
        self.skip(0)

    def skip(self, seconds):
        """Whatever this makes due, the ticker finds at its next poll."""
        self._ahead += seconds
        whole = self.data_dir / f"{AHEAD}.new"
        whole.write_text(str(self._ahead))
        whole.replace(self.data_dir / AHEAD)


def main():
    real_now, file = timezone.now, Path(os.environ["DAIFUGO_DATA_DIR"], AHEAD)
    timezone.now = lambda: real_now() + timedelta(seconds=float(file.read_text()))
    django.setup()
    from daifugo.live import ticker

    ticker.OUTAGE = timedelta.max  # Or a skip would pass for downtime, which restarts the clocks.
    cli.main()


if __name__ == "__main__":
    main()
