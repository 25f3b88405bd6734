"""The only writers of scorecards and bowlers."""
