"""`python -m daifugo.bots.kernel` compiles the kernel ahead of its first use."""

from daifugo.bots.kernel.thinker import loaded

loaded()
