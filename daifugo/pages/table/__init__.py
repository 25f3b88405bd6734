"""A game's page: its waiting room, then its table."""
