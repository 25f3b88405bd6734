"""Starting a game, finding one, and the lists of one's own."""
