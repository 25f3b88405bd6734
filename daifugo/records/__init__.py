"""A game's finished rounds as versioned JSON. See docs/records.md."""

FORMAT = "daifugo-record"
# The one that is written. Each has only added fields, so one reader takes them all.
VERSION = 3
