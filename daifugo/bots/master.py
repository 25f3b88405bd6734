"""The strongest bot. It chooses as `hard` does, with the kernel's policy and playouts."""

from concurrent.futures import Future, wait
from functools import cache
from random import Random
from threading import Thread

from daifugo.bots.base import Budget, History
from daifugo.bots.hard import hard, think
from daifugo.bots.search import Allowance, Thinking
from daifugo.bots.thinker import EngineThinker
from daifugo.engine import OPTIONS, Do, Move, Rules, SeatView

# About what loading the kernel from its cache takes, and far too little to compile it.
PATIENCE_SECONDS = 1.5
_LACKING = frozenset({Do.SEAL, Do.GIVE_BACK, Do.TAKE, Do.GO_OUT, Do.GO_OUT_IF_UNBEATEN})
_OPTIONS_LACKING = (
    *("emperor", "stairs_jokers", "stairs_without_twos"),
    *("joker_reverses", "four_clears", "reseat", "rich_give"),
)


def master(view: SeatView, history: History, rng: Random, budget: Budget) -> Move:
    """Its first move waits for the kernel."""
    return think(best_thinking(view.rules), view, history, rng, Allowance(budget))


def prompt_master(view: SeatView, history: History, rng: Random, budget: Budget) -> Move:
    """For a move with a deadline: `hard` stands in until the kernel is loaded."""
    return (hard if must_wait(view.rules) else master)(view, history, rng, budget)


def is_covered(rules: Rules) -> bool:
    """Whether the kernel can play these rules."""
    compiled = rules.compiled
    if any(getattr(rules, key) != OPTIONS[key].default for key in _OPTIONS_LACKING):
        return False
    return not (rules.equal_rank == "match" or compiled.can_counter or compiled.powers & _LACKING)


def best_thinking(rules: Rules) -> Thinking:
    return _kernel().result() if is_covered(rules) else EngineThinker


def must_wait(rules: Rules) -> bool:
    return is_covered(rules) and not _kernel().done()


@cache
def _kernel() -> Future[Thinking]:
    """Numba is large and slow to start, so only a process that needs it loads it."""
    loading: Future[Thinking] = Future()

    def load() -> None:
        try:
            from daifugo.bots.kernel.thinker import loaded

            loading.set_result(loaded())
        except Exception as error:
            loading.set_exception(error)

    # An executor's thread would keep a stopping server waiting for the compiler.
    Thread(target=load, name="kernel", daemon=True).start()
    wait([loading], PATIENCE_SECONDS)
    return loading
