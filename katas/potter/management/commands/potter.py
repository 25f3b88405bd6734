from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _
from rich.cells import set_cell_size

from cards.notation import split_cards
from config.core import command
from katas.potter.pricing import count_books, quote

LABEL_WIDTH = 36


class Command(command.Command):
    help = "Price a basket of Potter books, such as: potter 1 1 2 3"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("books", nargs="*", metavar="BOOK", help="a title, from 1 to 5")

    def handle(self, *args: Any, books: list[str], **options: Any) -> None:
        priced = quote(count_books(split_cards(books)))
        rows = [
            (
                f"{group.count} × [{' '.join(map(str, group.titles))}]"
                + (f" -{group.percent_off}%" if group.percent_off else ""),
                group.subtotal,
            )
            for group in priced.groups
        ]
        rows += [
            (_("Full price"), priced.full_price),
            (_("You save"), priced.saving),
            (_("Total"), priced.total),
        ]
        for label, amount in rows:
            self.stdout.write(f"{set_cell_size(label, LABEL_WIDTH)}{amount:>12}")
