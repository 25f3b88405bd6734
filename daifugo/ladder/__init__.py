"""The ladder of ranks, and a guest's record. See docs/ladder.md."""
