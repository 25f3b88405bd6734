"""The cast: the faces that bots have and that people may choose, and what each is called."""

from config.core.text import Phrase, phrase
from daifugo.bots import BOT_LABELS

# By the name of its drawing, in static/daifugo/faces/.
CAST: dict[str, Phrase] = {
    "kuma": phrase("Kuma"),
    "tanuki": phrase("Tanuki"),
    "kitsune": phrase("Kitsune"),
    "neko": phrase("Neko"),
    "usagi": phrase("Usagi"),
    "kaeru": phrase("Kaeru"),
    "saru": phrase("Saru"),
    "tora": phrase("Tora"),
    "shiba": phrase("Shiba"),
    "panda": phrase("Panda"),
    "fukuro": phrase("Fukuro"),
    "penguin": phrase("Penguin"),
    "tako": phrase("Tako"),
    "oni": phrase("Oni"),
    "daruma": phrase("Daruma"),
    "onigiri": phrase("Onigiri"),
}
# The face of a bot that plays for a person.
STAND_IN = "robot"

# Those who are bots, by seat. These names are stored, and are the same in every language.
BOT_NAMES = ("Kuma", "Tanuki", "Kitsune", "Neko", "Usagi", "Kaeru", "Saru", "Tora")


def bot_face(name: str, seat: int) -> str:
    """A bot keeps its name, and so its face, when it changes seats."""
    return next((each for each in BOT_NAMES if name.startswith(each)), BOT_NAMES[seat]).lower()


def level_name(level: str, temperature: float = 0) -> str:
    """A loosened bot is weaker than its level, so it does not go by that level's name."""
    if temperature:
        return str(phrase("Casual %(temperature)s", temperature=format(temperature, "g")))
    return str(BOT_LABELS.get(level, level))


def bot_name(name: str) -> str:
    """“Kuma” or “Kuma 2” in the reader's language. A name that someone gave it stays as it is."""
    first, space, number = name.partition(" ")
    if first in BOT_NAMES and (number.isdecimal() or not number):
        return f"{CAST[first.lower()]}{space}{number}"
    return name
