"""The only writers of Daifugo's tables. Pages, REST, commands and bots all come through here."""
