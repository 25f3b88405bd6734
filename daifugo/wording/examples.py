"""Examples in words, for the options that a row of legal plays cannot show, or shows by half."""

from config.core.text import phrase

IN_WORDS = {
    "rich_give": phrase("First place is handed a joker and a 2, and gives back a 3 and a 4."),
    "reseat": phrase("You came second, so next round you play after the winner."),
    "equal_rank": phrase("If it must be matched, the next player then plays a third 7 or passes."),
    "max_set": phrase("That is a play. With a limit of four, four 7s and a joker are not."),
    "stairs_jokers": phrase(
        "Those are stairs. If a joker may not be at an end, 4♥ 5♥ and a joker are not."
    ),
    "stairs_without_twos": phrase("Those are stairs. K♠ A♠ 2♠ are not."),
    "joker_reverses": phrase("In a revolution, even a 2 beats a lone joker."),
    "last_round_bonus": phrase("With a bonus of 2, a first place worth 6 points is then worth 8."),
    "target_points": phrase(
        "With a target of 20, the round that takes you from 18 to 22 ends play."
    ),
    "tie_break": phrase("By first places, 12 points with two wins rank above 12 points with one."),
}
