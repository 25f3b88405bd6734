"""The codes that announce what a move did."""

from config.core.text import phrase
from daifugo.engine.enums import Code
from daifugo.engine.rules.house_rules import Do


class Effect(Code):
    # What a play does by itself.
    REVOLUTION = "revolution", phrase("Revolution")
    COUNTER_REVOLUTION = "counter_revolution", phrase("Counter-revolution")
    JACK_BACK = "jack_back", phrase("Jack-back")
    JACK_BACK_ENDS = "jack_back_ends", phrase("Jack-back ends")
    NINE_REVERSE = "nine_reverse", phrase("9-reverse")
    FIVE_SKIP = "five_skip", phrase("5-skip")
    SEVEN_PASS = "seven_pass", phrase("7-pass")
    TEN_DISCARD = "ten_discard", phrase("10-discard")
    QUEEN_BOMBER = "queen_bomber", phrase("Queen bomber")
    EIGHT_CUT = "eight_cut", phrase("8-cut")
    SPADE_THREE = "spade_three", phrase("Spade 3")
    SANDSTORM = "sandstorm", phrase("Sandstorm")
    AMBULANCE = "ambulance", phrase("Ambulance")
    ROKUROKUBI = "rokurokubi", phrase("Rokurokubi")
    SUIT_LOCK = "suit_lock", phrase("Suit lock")
    NUMBER_LOCK = "number_lock", phrase("Number lock")
    EQUAL_SKIP = "equal_skip", phrase("Same rank: skip")
    EQUAL_MATCH = "equal_match", phrase("Same rank or pass")
    FOUR_CLEARS = "four_clears", phrase("Four of a rank clear")
    # What it does by a house rule.
    BEATS = "beats", phrase("Beats the pile")
    COUNTER = "counter", phrase("Counter")
    CUT = "cut", phrase("Clears the pile")
    REVERSE = "reverse", phrase("Reverses the direction")
    SEAL = "seal", phrase("No more revolutions")
    UNLOCK = "unlock", phrase("The locks end")
    SKIP = "skip", phrase("Skips players")
    GIVE = "give", phrase("Gives cards")
    GIVE_BACK = "give_back", phrase("Gives cards back")
    DISCARD = "discard", phrase("Discards cards")
    BOMB = "bomb", phrase("Bombs ranks")
    TAKE = "take", phrase("Takes cards")
    GO_OUT = "go_out", phrase("Lays down the hand")
    GO_OUT_IF_UNBEATEN = "go_out_if_unbeaten", phrase("Goes out if unbeaten")
    # What else a move can bring about.
    TRIBUTE = "tribute", phrase("Tribute")
    CATACLYSM = "cataclysm", phrase("Cataclysm")
    EXCHANGE = "exchange", phrase("Exchange")
    CLEAR = "clear", phrase("The pile clears")
    WENT_OUT = "went_out", phrase("Went out")
    FOUL = "foul", phrase("Foul")
    MIYAKO_OCHI = "miyako_ochi", phrase("Fall from the capital")
    GEKOKUJO = "gekokujo", phrase("Overthrow")
    DEADLOCK = "deadlock", phrase("Twenty passes in a row")
    ROUND_OVER = "round_over", phrase("The round is over")


Effects = tuple[Effect, ...]

# The effect that announces each power of a house rule. Others are announced only if they act.
HOUSE_EFFECTS = {
    Do.CLEAR: Effect.CUT,
    Do.REVOLUTION: Effect.REVOLUTION,
    Do.BACK: Effect.JACK_BACK,
    Do.REVERSE: Effect.REVERSE,
    Do.SEAL: Effect.SEAL,
    Do.SKIP: Effect.SKIP,
    Do.GIVE: Effect.GIVE,
    Do.GIVE_BACK: Effect.GIVE_BACK,
    Do.DISCARD: Effect.DISCARD,
    Do.BOMB: Effect.BOMB,
    Do.TAKE: Effect.TAKE,
    Do.GO_OUT: Effect.GO_OUT,
    Do.GO_OUT_IF_UNBEATEN: Effect.GO_OUT_IF_UNBEATEN,
}
CLEARING = frozenset(
    {Effect.EIGHT_CUT, Effect.SPADE_THREE, Effect.SANDSTORM}
    | {Effect.AMBULANCE, Effect.ROKUROKUBI, Effect.FOUR_CLEARS, Effect.CUT}
)
