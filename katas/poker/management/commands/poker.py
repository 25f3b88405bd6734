from argparse import ArgumentParser
from typing import Any

from config.core import command
from config.core.errors import Refusal
from config.core.input.files import decode
from config.core.text import phrase
from katas.poker.judge import deal, judge
from katas.poker.lines import judge_lines
from katas.poker.strength import LADDERS


class Command(command.Command):
    help = "Judge a file of poker showdowns, one to a line, or deal one at random."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", metavar="FILE", help="- reads standard input")
        parser.add_argument("--deal", type=int, metavar="2|5", help="cards in a random hand")
        parser.add_argument("--hands", type=int, default=2, metavar="N", help="hands to deal")
        parser.add_argument(
            "--no-ace-low", dest="ace_low", action="store_false", help="A-2-3-4-5 is no straight"
        )

    def handle(self, *args: Any, file: str | None, ace_low: bool, **options: Any) -> None:
        if (file is None) == (options["deal"] is None):
            raise Refusal("one_source", phrase("Give either a FILE, or --deal 2 or --deal 5."))
        if file is None:
            self._deal(options["deal"], options["hands"], ace_low)
        else:
            self._judge(decode(command.read_file(file)), ace_low)

    def _deal(self, size: int, hands: int, ace_low: bool) -> None:
        entries = deal(size, hands)
        judgement = judge(entries, ace_low=ace_low)
        if size == max(LADDERS) and hands > 1:  # Any other report shows the cards itself.
            dealt = zip(judgement.hands, entries, strict=True)
            self.stdout.write("  ".join(f"{hand.name}: {entry.cards}" for hand, entry in dealt))
        self.stdout.write("\n".join(judgement.report))

    def _judge(self, text: str, ace_low: bool) -> None:
        faults = []
        for line in judge_lines(text, ace_low=ace_low):
            if line.judgement is None:
                faults.append(str(line.refusal))
                continue
            self.stdout.write("\n".join(line.judgement.report))
            for warning in line.judgement.warnings:
                note = phrase("Line %(number)d: %(cause)s", number=line.number, cause=warning)
                self.stderr.write(str(note))
        if faults:
            raise Refusal("bad_lines", "\n".join(faults))
