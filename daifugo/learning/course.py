"""The lessons, in order. They teach the Basic rules."""

from config.core.errors import NotFound
from config.core.text import phrase
from daifugo.learning.drills import Position
from daifugo.learning.lessons import Lesson, Step

BOTH_PASS = ("pass", "pass")
_NO_PASS = phrase("A pass sheds no card, and here you have a good play.")
_LAST_CARD = phrase("You lead. Play your last card.")

COURSE = (
    Lesson(
        "singles",
        phrase("Single cards"),
        phrase("Get rid of your cards before the others do."),
        "C3 S2",
        Position(("H4 D9 S2", "H5 C7 D10 DA", "C4 S6 H7 HJ"), leader=2, opening=["play S6"]),
        [
            Step(
                phrase("A 6 is on the pile. Beat it: tap your 9, then Play."),
                "play D9",
                {"pass": _NO_PASS},
                phrase("The 2 is your strongest card, so save it. The 9 is enough here."),
                answers=["play DA", "pass"],
            ),
            Step(
                phrase("Ranks climb from 3 up to K, A and then 2. Beat the ace."),
                "play S2",
                otherwise=_NO_PASS,
                answers=BOTH_PASS,
            ),
            Step(
                phrase("Everyone passed, so the pile clears and you lead (親): any card will do."),
                "play H4",
            ),
        ],
        phrase("No cards left: you went out first, so you are the Daifugo, the “tycoon”!"),
    ),
    Lesson(
        "sets",
        phrase("Sets"),
        phrase("Shed cards of one rank together."),
        "D10 C10",
        Position(
            ("S5 H5 D5 D10 C10", "C4 H6 S9 HQ", "S7 H7 D9 CJ SA"), leader=2, opening=["play S7 H7"]
        ),
        [
            Step(
                phrase("A pair is on the pile, and only a higher pair can follow. Play your 10s."),
                "play D10 C10",
                otherwise=_NO_PASS,
                answers=BOTH_PASS,
            ),
            Step(
                phrase("Whoever leads decides how many cards. Go out in one play."),
                "play S5 H5 D5",
                otherwise=phrase("That would leave you with cards. Select all three 5s."),
            ),
        ],
        phrase("A set is cards of one rank. Everyone must follow with as many cards as were led."),
    ),
    Lesson(
        "passing",
        phrase("Passing"),
        phrase("Wait for the right moment."),
        "SK HK",
        Position(("SK HK", "C4 H6 S7 D10", "C5 S9 H9 DQ"), leader=2, opening=["play DQ"]),
        [
            Step(
                phrase("You may pass even when you could play. Keep your pair together: pass."),
                "pass",
                otherwise=phrase("A king beats the queen, but breaks up your pair. Press Pass."),
                answers=["pass", "play S9 H9"],
            ),
            Step(phrase("Now a pair has been led. Go out!"), "play SK HK", otherwise=_NO_PASS),
        ],
        phrase("Pass when you cannot play, or when you would rather not. Your turn comes again."),
    ),
    Lesson(
        "stairs",
        phrase("Stairs"),
        phrase("Shed a run of one suit."),
        "H9 H10 HJ",
        Position(
            ("D4 D5 D6 D7 H9 H10 HJ", "S4 H6 C9 SQ", "C5 C6 C7 S10 HA"),
            leader=2,
            opening=["play C5 C6 C7"],
        ),
        [
            Step(
                phrase(
                    "Three or more in a row, of one suit, are stairs. Beat these with your hearts."
                ),
                "play H9 H10 HJ",
                otherwise=_NO_PASS,
                answers=BOTH_PASS,
            ),
            Step(
                phrase("Stairs can be longer than three. Go out in one play."),
                "play D4 D5 D6 D7",
                otherwise=phrase("That would leave you with cards. Select all four diamonds."),
            ),
        ],
        phrase("Only higher stairs of the same length can follow stairs, in any one suit."),
    ),
    Lesson(
        "joker",
        phrase("The joker"),
        phrase("Make a pair out of one card."),
        "SQ JK",
        Position(("H6 SQ JK", "C4 S7 D9 HK", "D5 H10 C10 SA"), leader=2, opening=["play H10 C10"]),
        [
            Step(
                phrase("The joker stands in for any card. Use it to beat this pair."),
                "play SQ JK",
                otherwise=_NO_PASS,
                answers=BOTH_PASS,
            ),
            Step(_LAST_CARD, "play H6"),
        ],
        phrase("The joker fills a gap in a set or stairs. Alone, it beats any single card."),
    ),
    Lesson(
        "eight-cut",
        phrase("The 8-cut"),
        phrase("Go out before Tanuki, who has one card left."),
        "S8",
        Position(("S8 HK", "DA", "C4 D6 H9 SJ"), leader=2, opening=["play D6"]),
        [
            Step(
                phrase("An 8 clears the pile at once, and nobody may answer. Take the lead."),
                "play S8",
                {
                    "play HK": phrase(
                        "Tanuki’s last card could beat a king. Nobody can answer an 8."
                    )
                },
                phrase("If you pass, Tanuki could go out. Cut with the 8."),
            ),
            Step(_LAST_CARD, "play HK"),
        ],
        phrase("Any play with an 8 in it clears the pile at once, and you lead again."),
    ),
    Lesson(
        "revolution",
        phrase("Revolution"),
        phrase("Turn a weak card into a strong one."),
        "S6 H6 D6 C6",
        Position(("C4 S6 H6 D6 C6 SK", "H9 DQ HA S2", "D5 CJ DK H2")),
        [
            Step(
                phrase("Four of a kind starts a revolution. Lead all your 6s."),
                "play S6 H6 D6 C6",
                otherwise=phrase("A revolution takes four cards of one rank. Select all four 6s."),
                answers=BOTH_PASS,
            ),
            Step(
                phrase("The order is upside down: 3 is high and 2 is low. Lead your weaker card."),
                "play SK",
                otherwise=phrase("The 4 is now your stronger card, so save it. Lead the king."),
                answers=["play H9", "play D5"],
            ),
            Step(phrase("Now a 4 beats a 5. Go out!"), "play C4", otherwise=_NO_PASS),
        ],
        phrase("A revolution lasts until the round ends, or until another one turns it back."),
    ),
    Lesson(
        "forbidden-finishes",
        phrase("Forbidden finishes"),
        phrase("Go out without a foul."),
        "S3 H2 JK",
        Position(("H7 S2", "C4 D9 SQ", "D5 H10 CK")),
        [
            Step(
                phrase("Going out on a joker, a 2 or a 3 is a foul. Which card must go first?"),
                "play S2",
                otherwise=phrase("That leaves the 2 as your last card, a foul. Play it first."),
                answers=BOTH_PASS,
            ),
            Step(_LAST_CARD, "play H7"),
        ],
        phrase("A foul drops you to the bottom, so spend jokers, 2s and 3s before your last play."),
    ),
    Lesson(
        "exchange",
        phrase("The exchange"),
        phrase("Start the next round as the Daifugo."),
        "H2 JK",
        Position(
            ("C4 D6 SQ HQ DK", "S5 H7 C9 DJ SA", "H5 D7 S10 H2 JK"), leader=2, previous=(0, 1, 2)
        ),
        [
            Step(
                phrase(
                    "You won, so last place hands you its two best cards. "
                    "Give your weakest two back."
                ),
                "give C4 D6",
                otherwise=phrase(
                    "That is allowed, but generous. Give your weakest: the 4 and the 6."
                ),
            ),
        ],
        phrase(
            "From first to last: Daifugo, Fugo, Heimin, Hinmin, Daihinmin. "
            "With four or more players, the Fugo and the Hinmin exchange one card."
        ),
    ),
)


def lesson_named(slug: str) -> Lesson:
    for lesson in COURSE:
        if lesson.slug == slug:
            return lesson
    raise NotFound("not_found", phrase("There is no such lesson."))
