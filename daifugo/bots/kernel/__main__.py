"""`python -m daifugo.bots.kernel` compiles the kernel ahead of its first use."""

from daifugo.bots.loading import load_kernel

load_kernel()
