"""Verdicts and refusals, away from any game. `daifugo.engine.judge` is its main function."""
