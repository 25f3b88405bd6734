"""The environment itself: dealing, stepping, rewarding and rendering."""

from collections.abc import Mapping
from operator import index
from random import Random
from typing import Any

import numpy as np

from cards.bits import to_codes
from daifugo import engine
from daifugo.env import observations
from daifugo.env.actions import NOTHING, Actions, Picked

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'daifugo.env needs the extra "rl". In the project\'s folder, run: pip install ".[rl]"',
        name=error.name,
    ) from error

Observation = dict[str, Any]


class DaifugoEnv(AECEnv):  # type: ignore[misc]
    """An episode is a game of `rounds` rounds, and each round rewards its points as it ends.

    `rules` changes options of the preset. `action_names` and `layout` explain the two spaces.
    """

    metadata = {"name": "daifugo_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}
    agent_selection: str
    _legal: list[int]
    _picked: Picked

    def __init__(
        self,
        preset: str = engine.DEFAULT_PRESET,
        players: int = 4,
        *,
        rules: Mapping[str, Any] | None = None,
        rounds: int = 1,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        engine.check_players(players)
        if rounds < 1:
            raise ValueError("rounds must be at least 1")
        if render_mode not in (None, "ansi", "human"):
            raise ValueError('render_mode must be "ansi", "human" or None')
        self.rules, self.rounds = engine.rules_for(preset, rules), rounds
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._actions, self._rng = Actions(self.rules), Random()
        self.action_names = self._actions.names
        self.reset()
        self.layout = observations.layout(self._view)
        size, count = max(place.stop for place in self.layout.values()), len(self.action_names)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(observation=_bits(size), action_mask=_bits(count))
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(index(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._played, self._totals = 0, [0] * len(self.possible_agents)
        self._deal(())

    def view(self, agent: str) -> engine.SeatView:
        """All that the agent may see, as the engine and the built-in bots know it."""
        seat = self.possible_agents.index(agent)
        return self._view if seat == self._view.seat else engine.view_of(self._state, seat)

    def observe(self, agent: str) -> Observation:
        view, mask = self.view(agent), np.zeros(len(self.action_names), np.int8)
        to_act = view.seat == view.turn
        if to_act:
            mask[self._legal] = 1
        picked = self._picked if to_act else NOTHING
        return {"observation": observations.observation(view, picked), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None or action not in self._legal:
            raise ValueError(f"{action!r} is not in {agent}'s action_mask")
        self._cumulative_rewards[agent] = 0
        self._clear_rewards()
        made = self._actions.take(self._view, self._picked, index(action))
        if isinstance(made, Picked):
            self._picked, self._legal = made, self._actions.legal(self._view, made)
        else:
            self._enter(engine.apply(self._state, made)[0])
        if self._state.over:
            self._score()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table with every hand face up, so it is for people and not for agents."""
        state, pile = self._state, self._state.pile
        flags = [name for name in ("revolution", "jack_back") if getattr(pile, name)]
        lines = [
            ", ".join([f"round {min(self._played + 1, self.rounds)}", state.phase, *flags]),
            f"pile: {' '.join(pile.top.words) if pile.top else '-'}",
        ]
        titles = {result.seat: result.title for result in state.results}
        for seat, (agent, status) in enumerate(
            zip(self.possible_agents, self._view.states, strict=True)
        ):
            mark, hand = ">" if seat == self._view.turn else " ", to_codes(state.hands[seat])
            lines.append(" ".join([mark, agent, f"({titles.get(seat, status)})", *hand]))
        if self.render_mode != "human":
            return "\n".join(lines)
        print(*lines, "", sep="\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self, previous: tuple[int, ...]) -> None:
        dealt = engine.deal(self.rules, len(self.possible_agents), self._rng)
        self._enter(engine.start_round(self.rules, dealt, previous)[0])

    def _enter(self, state: engine.Round) -> None:
        seat = 0 if state.over else state.turn
        self._state, self._view, self._picked = state, engine.view_of(state, seat), NOTHING
        self._legal = self._actions.legal(self._view, NOTHING)
        self.agent_selection = self.possible_agents[seat]

    def _score(self) -> None:
        self._played += 1
        results = self._state.scored(self._played, is_last=self._played == self.rounds)
        for result in results:
            self.rewards[self.possible_agents[result.seat]] = result.points
            self._totals[result.seat] += result.points
        self._accumulate_rewards()
        has_won = engine.reaches_target(self.rules, self._totals, results)
        if self._played < self.rounds and not has_won:
            self._deal(engine.carried_order(self.rules, self._played, self._state.ranking))
        else:
            self.terminations = dict.fromkeys(self.agents, True)


def _bits(size: int) -> spaces.Box:
    return spaces.Box(0, 1, (size,), np.int8)
