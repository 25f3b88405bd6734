"""Daifugo as a PettingZoo environment, under any rule set. See docs/reinforcement-learning.md."""

from daifugo.env.environment import DaifugoEnv

# PettingZoo's two names. It can be stepped as soon as it is made, so it needs no slow wrapper.
env = raw_env = DaifugoEnv
