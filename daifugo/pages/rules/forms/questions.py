"""The questions of "Ask me": the rules on which tables most often differ."""

import json
from typing import Any, NamedTuple

from config.core.text import Phrase, phrase
from daifugo import engine
from daifugo.pages.rules.forms.fields import as_words


class Question(NamedTuple):
    """Yes turns an option on, unless it is on in some way already. No turns it off."""

    key: str
    text: Phrase
    plays: tuple[str, ...]  # the picture, in the order played
    caption: Phrase
    barred: str = ""  # a last play in the picture, which the rule forbids
    on: Any = True
    refinements: tuple[str, ...] = ()  # options that No turns off too

    @property
    def option(self) -> engine.Option:
        return engine.OPTIONS[self.key]

    @property
    def yes(self) -> dict[str, Any]:
        return {self.key: self.on}

    @property
    def no(self) -> dict[str, Any]:
        return {key: engine.OPTIONS[key].default for key in (self.key, *self.refinements)}

    @property
    def answers(self) -> str:
        """For the script: what each answer puts in the form's fields."""
        return json.dumps({"key": self.key, "yes": as_words(self.yes), "no": as_words(self.no)})


QUESTIONS = (
    Question(
        "jokers",
        phrase("Do you play with jokers?"),
        ("S2", "JK"),
        phrase("A joker beats even a 2."),
        on=1,
        refinements=(
            "spade_three",
            "max_set",
            "stairs_jokers",
            "joker_beyond_ends",
            "joker_reverses",
            "joker_starts_lock",
        ),
    ),
    Question(
        "stairs",
        phrase("May you play a run of one suit?"),
        ("H4 H5 H6",),
        phrase("Three or more in a row go down together."),
        refinements=(
            "stairs_overlap",
            "stairs_effects",
            "stairs_revolution",
            "stairs_jokers",
            "stairs_without_twos",
            "joker_beyond_ends",
        ),
    ),
    Question(
        "revolution",
        phrase("Do four of a kind turn the order upside down?"),
        ("S6 H6 D6 C6",),
        phrase("From now on, 3s are strong and 2s are weak."),
        refinements=("stairs_revolution",),
    ),
    Question(
        "eight_cut",
        phrase("Does an 8 clear the pile?"),
        ("D5", "S8"),
        phrase("Whoever played the 8 leads at once."),
    ),
    Question(
        "jack_back",
        phrase("Does a jack turn the order around for a moment?"),
        ("HJ", "S6"),
        phrase("Until the pile clears, a 6 beats a jack."),
        refinements=("foul_follows_back",),
    ),
    Question(
        "suit_lock",
        phrase("Do two plays of one suit lock the pile to that suit?"),
        ("H4", "H9"),
        phrase("After two hearts, a spade may not follow."),
        barred="SK",
        refinements=("partial_lock", "tight_lock", "joker_starts_lock"),
    ),
    Question(
        "equal_rank",
        phrase("May a card go on one of the same rank?"),
        ("S7", "H7"),
        phrase("A 7 is enough to follow a 7."),
        on="yes",
        refinements=("four_clears",),
    ),
    Question(
        "pass_lock",
        phrase("Once you pass, are you out until the pile clears?"),
        ("C5", "D10"),
        phrase("You passed on the 5, so your ace has to wait."),
        barred="SA",
    ),
    Question(
        "forbidden_finish",
        phrase("Is it a foul to go out on certain cards, such as a 2?"),
        ("CK",),
        phrase("Play a 2 as your last card, and you come last."),
        barred="H2",
        on=("joker", "strongest"),
        refinements=("foul_follows_back",),
    ),
    Question(
        "miyako_ochi",
        phrase("Does the last winner fall to the bottom unless they win again?"),
        ("S2 HA DK",),
        phrase("Someone else is out first, so even this hand loses."),
    ),
)
