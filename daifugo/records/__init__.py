"""A game's finished rounds as versioned JSON. See docs/records.md."""

FORMAT = "daifugo-record"
VERSION = 1
