"""The named house rules that a table adds with one tap. A new one is a row of `CATALOGUE`."""

from typing import Any, NamedTuple

from config.core.text import Phrase, phrase
from daifugo.engine.rules.house_reading import read_house_rule
from daifugo.engine.rules.house_rules import HouseRule
from daifugo.engine.rules.rule_set import Rules

Json = dict[str, Any]


class Entry(NamedTuple):
    """`name` is the untranslated name, which is stored in its `rules`. `label` is translated."""

    key: str
    name: str
    label: Phrase
    aliases: tuple[str, ...]
    rules: tuple[HouseRule, ...]
    wants: Json  # the least value of each option that it is made for

    def unmet(self, rules: Rules) -> Json:
        """The wanted options that these rules lack."""
        return {key: value for key, value in self.wants.items() if getattr(rules, key) < value}

    def to_json(self) -> Json:
        return {"key": self.key, "name": self.name, "rules": [r.to_json() for r in self.rules]}


def _entry(key: str, label: Phrase, names: str, *rules: Json, **wants: int) -> Entry:
    name, *aliases = names.split(", ")
    named = tuple(read_house_rule({"name": name, **rule}) for rule in rules)
    return Entry(key, name, label, tuple(aliases), named, wants)


def _cards(rank: str | None, count: int | None = None, **more: Any) -> Json:
    return {"rank": rank, "min": count, "max": count, **more}


def _set(rank: str | None, count: int | None = None, **more: Any) -> Json:
    return _cards(rank, count, shape="set", **more)


def _does(when: Json, *powers: str, **more: Any) -> Json:
    return {"when": when, "then": [{"do": power} for power in powers], **more}


def _stops(when: Json, on: Json | None, **more: Any) -> Json:
    return _does(when, "clear", on=on, beats=True, **more)


# fmt: off
CATALOGUE = {entry.key: entry for entry in (
    _entry("four_stop", phrase("4-stop"), "4止め, 四止め, よんどめ, 4返し",
           _stops(_cards("4", 2), _set("8", 1)), _stops(_cards("4", 4), _set("8", 2)),
           eight_cut=True),
    _entry("eight_cut_return", phrase("8-cut return"), "8切り返し, 八切り返し, 8返し",
           _stops(_set("8", 1), _set("8", 1)), _stops(_set("8", 2), _set("8", 2)), eight_cut=True),
    _entry("double_three_return", phrase("Double-3 return"), "33返し, 三三返し, サンサン返し",
           _stops(_cards("3", 2), _cards("JK", 1)), jokers=1),
    _entry("spade_two_return", phrase("Spade 2 return"), "スペ2返し, スペード2返し, スペ2",
           _stops(_set("2", 1, suits=["S"]), _cards("JK", 1), order="revolution"),
           jokers=1, revolution=True),
    _entry("joker_return", phrase("Joker return"), "ジョーカー返し, JK返し",
           _does(_cards("JK", 1), on=_cards("JK", 1), beats=True), jokers=2),
    _entry("king_skip", phrase("King skip"), "Kスキップ, K飛び, 13スキップ, 13飛び, キングスキップ",
           _does(_cards("K"), "skip")),
    _entry("ten_skip", phrase("10-skip"), "10飛び, 10飛ばし, 10スキップ",
           _does(_cards("10"), "skip")),
    _entry("queen_reverse", phrase("Queen reverse"), "Qリバース, 12リバース, クイーンリバース",
           _does(_cards("Q"), "reverse")),
    _entry("six_cut", phrase("6-cut"), "6切り, 六切り, 6流し",
           _does(_cards("6"), "clear", order="revolution"), revolution=True),
    _entry("two_back", phrase("2-back"), "2バック, ツーバック", _does(_cards("2"), "back")),
    _entry("six_restore", phrase("6 ends jack-back"), "6戻し, 六戻し",
           _does(_cards("6"), "end_back"), jack_back=True),
    _entry("nine_give_back", phrase("9 gives back"), "9戻し, 九戻し",
           _does(_cards("9"), "give_back")),
    _entry("ace_take", phrase("Ace pick-up"), "A拾い, 1拾い, エース拾い",
           _does(_cards("A"), "take")),
    _entry("queen_unlock", phrase("Queen unlock"), "Q解き, 12解き, 縛り解き",
           _does(_cards("Q"), "unlock"), suit_lock=True),
    _entry("omen", phrase("Omen"), "オーメン, 666", _does(_cards("6", 3), "revolution", "seal")),
    _entry("triple_seven_revolution", phrase("Triple-7 revolution"), "ナナサン革命, 73革命, 777",
           _does(_cards("7", 3), "revolution")),
    _entry("joker_revolution", phrase("Joker revolution"), "ジョーカー革命, JK革命",
           _does(_cards("JK", 2), "revolution"), jokers=2),
    _entry("great_revolution", phrase("Great revolution"), "大革命",
           _does(_cards("2", min=4), "revolution", "go_out")),
    _entry("lucky_seven", phrase("Lucky seven"), "ラッキーセブン, ラッキー7, 777",
           _does(_cards("7", 3), "go_out_if_unbeaten")),
    _entry("six_cards", phrase("Six of a kind"), "シックスカード, 6カード, 6枚出し",
           _does(_set(None, 6), "clear"), jokers=2),
    _entry("no_jack_finish", phrase("No going out on a jack"), "J上がり禁止, 11上がり禁止",
           _does(_cards("J"), "foul")),
    _entry("no_four_finish", phrase("No going out on four of a kind"),
           "4枚上がり禁止, 革命上がり禁止", _does(_set(None, min=4), "foul")),
    _entry("twos_clear", phrase("Twos clear"), "Twos clear, 2流し, 2切り, Deuces clear",
           _stops(_set("2"), None)),
    _entry("four_bombs", phrase("Four of a kind bombs"),
           "Four of a kind bombs, 4枚ボム, フォーカード, Quads", _stops(_set(None, min=4), None)),
)}
# Only presets have these.
JOKER_PAIR_CLEARS = _entry("joker_pair_clears", phrase("Joker pair clears"), "Joker pair clears",
                           _does(_cards("JK", 2), "clear"))
TWOS_END_THE_TRICK = _entry("twos_end_the_trick", phrase("Twos end the trick"),
                            "Twos end the trick", _does(_set("2"), "clear"))
# fmt: on

_LABELS = {
    entry.name: entry.label
    for entry in (*CATALOGUE.values(), JOKER_PAIR_CLEARS, TWOS_END_THE_TRICK)
}


def house_rule_label(name: str) -> Phrase | str:
    """A catalogue's name in the reader's language, and any other as it was typed."""
    return _LABELS.get(name, name)
