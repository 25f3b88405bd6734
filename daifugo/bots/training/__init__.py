"""Learning the weights by self-play, from nothing but the rules. All of it needs Numba."""
