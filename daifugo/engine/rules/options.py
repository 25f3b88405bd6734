"""Every option, declared once. Forms, serializers, help and admin are built from `OPTIONS`."""

from dataclasses import dataclass, fields
from functools import cached_property

from config.core.text import phrase
from daifugo.engine.plays import Shapes
from daifugo.engine.rules.house_rules import HouseRule
from daifugo.engine.rules.option_kinds import Group, Option, option

_THREES = {
    "diamond_three": phrase("Whoever holds 3♦"),
    "spade_three": phrase("Whoever holds 3♠"),
    "heart_three": phrase("Whoever holds 3♥"),
    "club_three": phrase("Whoever holds 3♣"),
}


# fmt: off
@dataclass(frozen=True, kw_only=True)
class OptionValues:
    """The fields of `Rules`, apart from it so that `compiled.py` need not import it."""

    jokers: int = option(
        0, Group.DEAL, phrase("Jokers"), "ジョーカー",
        phrase("A joker beats any single card, or stands for any card in a set or stairs."),
        "S2, JK", {0: phrase("No jokers"), 1: phrase("One joker"), 2: phrase("Two jokers")})
    even_deal: bool = option(
        False, Group.DEAL, phrase("Even deal"), "ブラインドカード",
        phrase("Spare cards, never jokers, are set aside unseen so that all hands are equal."))
    first_lead: str = option(
        "random", Group.DEAL, phrase("First lead"), "最初の親",
        phrase("Who leads the first round."),
        "D3", {"random": phrase("A random player"), **_THREES})
    next_lead: str = option(
        "loser", Group.DEAL, phrase("Later leads"), "次の親",
        phrase("Who leads each later round, after the exchange."),
        "D3", {"loser": phrase("Last round’s loser"), "winner": phrase("Last round’s winner"),
               **_THREES})
    lead_holds_card: bool = option(
        False, Group.DEAL, phrase("Lead with the three"), "♦3スタート",
        phrase("Whoever leads by holding a three must play it in the round’s first play."),
        "D3 S3")
    exchange: str = option(
        "none", Group.DEAL, phrase("Card exchange"), "カード交換",
        phrase("Last place hands its best cards to first place, who picks as many to give back."),
        "JK S2, D4 C6", {"none": phrase("No exchange"), "one": phrase("First and last swap one"),
                         "two_one": phrase("First and last swap two, the next pair one"),
                         "three_two_one": phrase("Three, two and one, from six players up")})
    blind_exchange: bool = option(
        False, Group.DEAL, phrase("Blind exchange"), "同時交換",
        phrase("The richer player chooses what to give before seeing the tribute."))
    rich_give: str = option(
        "any", Group.DEAL, phrase("Cards given back"), "最弱カード返し",
        phrase("Which cards the richer player gives in the exchange."),
        "JK S2, D3 C4", {"any": phrase("Any that they choose"),
                         "weakest": phrase("Their weakest, at once")})
    cataclysm: bool = option(
        False, Group.DEAL, phrase("Cataclysm"), "天変地異",
        phrase("If last place is dealt no joker and nothing above 10, "
               "it swaps whole hands with first place."))
    reset_every: int = option(
        0, Group.DEAL, phrase("Rounds in a set"), "セット制",
        phrase("After so many rounds, titles are forgotten and points carry on. 0 means never."))
    reseat: bool = option(
        False, Group.DEAL, phrase("Change seats"), "席替え",
        phrase("Play goes round in the order of last round’s places, from first to last."))

    pass_lock: bool = option(
        False, Group.PASSING, phrase("Pass locks you out"), "パス後の参加禁止",
        phrase("Once you pass, you sit out until the pile clears."))
    lead_pass: bool = option(
        False, Group.PASSING, phrase("Leader may pass"), "親のパス",
        phrase("The leader may pass the lead on; 20 passes in a row end the round."))
    beat_own_play: bool = option(
        False, Group.PASSING, phrase("Beat your own play"), "自分への重ね出し",
        phrase("When nobody answers your play, you may play on it yourself."), "S9, SK")
    equal_rank: str = option(
        "no", Group.PASSING, phrase("Equal ranks"), "同数出し",
        phrase("Whether a set may go on a set of the same rank and count."),
        "S7, H7", {"no": phrase("Not allowed"), "yes": phrase("Allowed"),
                   "skip": phrase("Allowed, and skips one player"),
                   "match": phrase("Allowed, and the next player must match it or pass")})
    max_set: int = option(
        0, Group.PASSING, phrase("Largest set"), "最大枚数",
        phrase("Whether jokers may make a set of five or six."),
        "S7 H7 D7 JK", {0: phrase("Six cards"), 4: phrase("Four cards")})

    stairs: bool = option(
        False, Group.STAIRS, phrase("Stairs"), "階段",
        phrase("Three or more cards in a row, all of one suit, make a play."), "H4 H5 H6")
    stairs_overlap: bool = option(
        False, Group.STAIRS, phrase("Overlapping stairs"), "階段の重なり",
        phrase("Stairs need only start one rank stronger, not beat every card on the pile."),
        "S3 S4 S5, H4 H5 H6")
    stairs_effects: bool = option(
        False, Group.STAIRS, phrase("Powers in stairs"), "階段での効果",
        phrase("Whatever power a rank has at this table fires inside stairs as well as in sets."),
        "D7 D8 D9")
    stairs_revolution: int = option(
        0, Group.STAIRS, phrase("Stairs revolution"), "階段革命",
        phrase("Long stairs turn the order of the cards upside down."),
        "C3 C4 C5 C6", {0: phrase("Never"), 4: phrase("Four cards or more"),
                        5: phrase("Five cards or more")})
    joker_beyond_ends: bool = option(
        False, Group.STAIRS, phrase("Joker beyond the ends"), "ジョーカーの端越え",
        phrase("In stairs, a joker may stand one step above the 2 or below the 3."), "SA S2 JK")
    stairs_jokers: str = option(
        "any", Group.STAIRS, phrase("Jokers in stairs"), "階段のジョーカー",
        phrase("Where a joker may stand in stairs."),
        "H4 JK H6", {"any": phrase("Anywhere"), "inside": phrase("Not at either end"),
                     "none": phrase("Nowhere")})
    stairs_without_twos: bool = option(
        False, Group.STAIRS, phrase("No 2s in stairs"), "2の階段禁止",
        phrase("Stairs end at the ace: they hold no 2, and no joker that stands for one."),
        "SQ SK SA")
    emperor: bool = option(
        False, Group.STAIRS, phrase("Emperor"), "エンペラー",
        phrase("Four cards in a row, one of each suit and no joker, are stairs and a revolution."),
        "S3 H4 D5 C6")

    revolution: bool = option(
        False, Group.ORDER, phrase("Revolution"), "革命",
        phrase("A set of four or more turns the order upside down. Another turns it back."),
        "S6 H6 D6 C6")
    coup: bool = option(
        False, Group.ORDER, phrase("Coup"), "クーデター",
        phrase("Exactly three 9s make a revolution."), "S9 H9 D9")
    jack_back: bool = option(
        False, Group.ORDER, phrase("Jack-back"), "Jバック",
        phrase("A jack turns the order upside down until the pile clears."), "HJ, S6")
    joker_reverses: bool = option(
        False, Group.ORDER, phrase("Jokers reverse too"), "革命中はジョーカー最弱",
        phrase("While the order is reversed, jokers alone are the weakest play."), "JK, S2")

    eight_cut: bool = option(
        False, Group.CLEARING, phrase("8-cut"), "8切り",
        phrase("An 8 clears the pile, and its player leads."), "D5, S8")
    spade_three: bool = option(
        False, Group.CLEARING, phrase("Spade 3"), "スペ3返し",
        phrase("3♠ beats a lone joker and clears the pile."), "JK, S3")
    sandstorm: bool = option(
        False, Group.CLEARING, phrase("Sandstorm"), "砂嵐",
        phrase("Exactly three 3s go on any pile and clear it."), "S2 H2, S3 H3 D3")
    ambulance: bool = option(
        False, Group.CLEARING, phrase("Ambulance"), "救急車",
        phrase("Exactly two 9s clear the pile."), "S4 D4, H9 C9")
    rokurokubi: bool = option(
        False, Group.CLEARING, phrase("Rokurokubi"), "ろくろ首",
        phrase("Exactly two 6s clear the pile."), "S4 D4, H6 C6")
    four_clears: bool = option(
        False, Group.CLEARING, phrase("Four of a rank clear"), "4枚そろい流し",
        phrase("When sets of one rank, each laid on the last, come to four cards, "
               "the pile clears."), "SK HK, DK CK")

    suit_lock: bool = option(
        False, Group.LOCKS, phrase("Suit lock"), "縛り",
        phrase("Match the suits on the pile, and later plays must match them until it clears."),
        "H4, H9, HK")
    partial_lock: bool = option(
        False, Group.LOCKS, phrase("Partial lock"), "片縛り",
        phrase("Share any suits with the pile, and later plays must hold them until it clears."),
        "S4 H4, H9 D9, HK CK")
    tight_lock: bool = option(
        False, Group.LOCKS, phrase("Tight lock"), "激縛り",
        phrase("Beat a set by exactly one rank in the same suits, and suits and numbers lock."),
        "H4, H5, H6")
    joker_starts_lock: bool = option(
        False, Group.LOCKS, phrase("Jokers start locks"), "ジョーカー縛り",
        phrase("A play that holds a joker can start a suit lock, not only meet one."),
        "S4 H4, S9 JK")
    number_lock: bool = option(
        False, Group.LOCKS, phrase("Number lock"), "数縛り",
        phrase("Beat a set by exactly one rank, and each later set must do the same."),
        "D4, S5, H6")

    five_skip: bool = option(
        False, Group.POWERS, phrase("5-skip"), "5飛び",
        phrase("Each 5 skips one player."), "S5 D5")
    seven_pass: bool = option(
        False, Group.POWERS, phrase("7-pass"), "7渡し",
        phrase("For each 7, you may give one card to the next player."), "H7")
    nine_reverse: bool = option(
        False, Group.POWERS, phrase("9-reverse"), "9リバース",
        phrase("A play with a 9 reverses the direction of play."), "C9")
    ten_discard: bool = option(
        False, Group.POWERS, phrase("10-discard"), "10捨て",
        phrase("For each 10, you may discard one card face up."), "D10")
    queen_bomber: bool = option(
        False, Group.POWERS, phrase("Queen bomber"), "12ボンバー",
        phrase("For each queen, you may name a rank that everyone must discard."), "SQ")
    must_choose: bool = option(
        False, Group.POWERS, phrase("No holding back"), "渡し・捨ての強制",
        phrase("A give or a discard takes its full count, or the whole hand if that is smaller."))

    forbidden_finish: tuple[str, ...] = option(
        (), Group.FINISH, phrase("Forbidden finishes"), "禁止上がり",
        phrase("You may go out on these cards, but it is a foul, "
               "and you rank below everyone who does not foul."),
        "H2", {"joker": phrase("A joker"),
               "strongest": phrase("The strongest rank (2, or 3 in a revolution)"),
               "weakest": phrase("The weakest rank (3, or 2 in a revolution)"),
               "eight_cut": phrase("An 8-cut"), "spade_three": phrase("3♠ alone")})
    foul_follows_back: bool = option(
        False, Group.FINISH, phrase("Fouls follow jack-back"), "Jバック中の禁止上がり",
        phrase("Jack-back also swaps the strongest and weakest ranks for forbidden finishes."))
    finish_clears: bool = option(
        False, Group.FINISH, phrase("Going out clears"), "上がり流し",
        phrase("When a play puts anyone out, the pile clears."))
    miyako_ochi: bool = option(
        False, Group.FINISH, phrase("Fall from the capital"), "都落ち",
        phrase("If someone else is first out with no foul, last round’s winner is out too, "
               "and ranks below everyone but those who foul."))
    gekokujo: bool = option(
        False, Group.FINISH, phrase("Overthrow"), "下剋上",
        phrase("If last round’s loser is first out with no foul, the round ends at once, "
               "with last round’s places reversed."))
    points: tuple[int, ...] | None = option(
        None, Group.FINISH, phrase("Points"), "得点",
        phrase("Points by place, best first, and 0 for the rest. "
               "Left empty, they run from the number of players down to 1."))
    last_round_bonus: int = option(
        0, Group.FINISH, phrase("Last-round bonus"), "最終戦ボーナス",
        phrase("More points for first place in the last round of each set, "
               "or with no sets, in the last of a fixed number of rounds."))
    target_points: int = option(
        0, Group.FINISH, phrase("Points to win"), "目標点",
        phrase("Play ends once a round takes someone’s total to this. 0 means no target."),
        most=10_000)
    tie_break: str = option(
        "share", Group.FINISH, phrase("Equal totals"), "同点の順位",
        phrase("How players with the same total are ranked."),
        "", {"share": phrase("They share the place"),
             "firsts": phrase("By first places, then second places, and so on")})
    titles: str = option(
        "daifugo", Group.FINISH, phrase("Titles"), "称号",
        phrase("What the places are called."),
        "", {"daifugo": phrase("Daifugo to Daihinmin"), "president": phrase("President to Scum"),
             "tycoon": phrase("Tycoon to Beggar")})

    house_rules: tuple[HouseRule, ...] = option(
        (), Group.HOUSE, phrase("House rules"), "ハウスルール",
        phrase("Up to 24 rules of the table’s own."))

    @cached_property
    def shapes(self) -> Shapes:
        return Shapes(*(getattr(self, name) for name in Shapes._fields))
# fmt: on

OPTIONS = {
    field.name: Option(field.name, *field.metadata["about"]) for field in fields(OptionValues)
}
OPTION_GROUPS = {
    group: tuple(declared for declared in OPTIONS.values() if declared.group is group)
    for group in Group
}
