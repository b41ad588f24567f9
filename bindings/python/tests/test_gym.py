"""The Gymnasium environments."""

import copy
import pickle
import signal
import sys
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import saolei
from saolei.gym import Rewards, SaoleiEnv, SaoleiVectorEnv

KINDS = [
    {},
    {"size": "7x5/8", "first_click": "safe", "odds": True, "render_mode": "ansi"},
    {"size": "9x7/10", "no_guess": True, "difficulty": "medium", "rewards": Rewards(4, -3, 2, -1)},
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", KINDS)
def test_gymnasiums_checker(options: dict[str, Any]) -> None:
    check_env(gymnasium.make("Saolei-v0", **options).unwrapped)


@pytest.mark.parametrize(
    "options", [*KINDS, {"size": (3, 2, 2), "first_click": "safe"}, {"max_episode_steps": 3}]
)
def test_a_vector_plays_as_single_environments_do(options: dict[str, Any]) -> None:
    fast = gymnasium.make_vec("Saolei-v0", 5, **options)
    slow = gymnasium.make_vec("Saolei-v0", 5, vectorization_mode="sync", **options)
    assert isinstance(fast, SaoleiVectorEnv)
    assert data_equivalence(fast.reset(seed=9), slow.reset(seed=9), exact=True)
    fast.action_space.seed(1)
    ended = 0
    for _ in range(100):
        actions = fast.action_space.sample()
        step = fast.step(actions)
        assert data_equivalence(step, slow.step(actions), exact=True)
        assert step[0] in fast.observation_space
        ended += step[2].sum()
    assert ended > 10
    mask = np.array([True, False, False, True, False])
    for seed in None, 5:
        cells = [envs.reset(seed=seed, options={"reset_mask": mask})[0] for envs in (fast, slow)]
        np.testing.assert_array_equal(cells[0], cells[1])
        assert data_equivalence(fast.step(actions), slow.step(actions), exact=True)
    assert data_equivalence(fast.reset(), slow.reset(), exact=True)


@pytest.mark.parametrize("options", [{"first_click": "safe"}, {"no_guess": True}])
def test_episodes_are_games_on_the_boards_of_the_seed(options: dict[str, Any]) -> None:
    env = SaoleiEnv("8x6/9", odds=True, rewards=Rewards(safe=0.25), **options)
    results = set()
    for index in range(12):
        cells, info = env.reset(seed=None if index else 4)
        game, cell = saolei.Game("8x6/9", seed=4, index=index, **options), (3, 2)
        assert env.board is None
        while True:
            cells, reward, terminated, truncated, info = env.step(cell[1] * 8 + cell[0])
            game.reveal(cell)
            assert (terminated, truncated) == (game.over, False)
            assert reward == {"won": 1, "lost": -1, "playing": 0.25}[game.status]
            assert info["is_success"] == (game.status == "won")
            if terminated:
                break
            np.testing.assert_array_equal(cells, np.asarray(game.position))
            np.testing.assert_array_equal(info["action_mask"], cells.ravel() == saolei.COVERED)
            np.testing.assert_array_equal(info["action_mask"], env.action_masks())
            np.testing.assert_allclose(info["odds"], np.nan_to_num(saolei.odds(game)), atol=1e-7)
            assert info["exact"]
            cell = saolei.solve(cells, env.mines).best or cell
        assert env.board == game.board
        assert f"seed=4, index={index}" in repr(env.board)
        results.add(game.status)
    assert results == ({"won"} if "no_guess" in options else {"won", "lost"})


@pytest.mark.parametrize("size", ["1x7/2", "6x1/0", "4x4/9", "3x3/8", "5x9/6", "70x3/5", "expert"])
@pytest.mark.parametrize("rule", [None, "safe"])
def test_any_clicks_do_what_they_do_in_a_game(size: str, rule: saolei.FirstClick | None) -> None:
    env, random = SaoleiEnv(size, first_click=rule), np.random.default_rng(0)
    for index in range(20):
        cells, _ = env.reset(seed=None if index else 8)
        game = saolei.Game(size, first_click=rule, seed=8, index=index)
        for action in random.permutation(cells.size):
            cells, reward, terminated, _, _ = env.step(action)
            game.reveal(divmod(int(action), cells.shape[1])[::-1])
            np.testing.assert_array_equal(cells, np.minimum(game.position, saolei.COVERED))
            assert (terminated, reward) == (game.over, {"won": 1, "lost": -1}.get(game.status, 0))
            if terminated:
                break


def test_a_policy_that_is_stuck_is_truncated() -> None:
    env = SaoleiEnv("4x4/8", first_click="safe", rewards=Rewards(repeat=-0.5))
    env.reset(seed=1)
    steps = [env.step(5)[1:4] for _ in range(16)]
    assert steps[1:] == [(-0.5, False, False)] * 14 + [(-0.5, False, True)]
    with pytest.raises(ResetNeeded):
        env.step(5)


@pytest.mark.parametrize("options", KINDS)
def test_a_pickle_goes_on_with_the_same_games(options: dict[str, Any]) -> None:
    env, envs = gymnasium.make("Saolei-v0", **options), SaoleiVectorEnv(4, **options)
    env.reset(seed=3)
    envs.reset(seed=3)
    envs.action_space.seed(3)
    for _ in range(30):
        twin, twins = pickle.loads(pickle.dumps((env, envs)))
        actions = envs.action_space.sample()
        assert data_equivalence(twins.step(actions), envs.step(actions), exact=True)
        assert twins.boards == envs.boards
        step = env.step(actions[0])
        assert data_equivalence(twin.step(actions[0]), step, exact=True)
        if step[2] or step[3]:
            assert data_equivalence(twin.reset(), env.reset(), exact=True)


def test_a_bad_step_moves_no_board() -> None:
    envs = SaoleiVectorEnv(2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset(seed=0)
    twin = copy.deepcopy(envs)
    for actions, message in ([0, 81], "from 0 to 80, not 81"), ([0, -1], "not -1"), ([0], "shape"):
        with pytest.raises(ValueError, match=message):
            envs.step(actions)
    with pytest.raises(TypeError, match="whole number"):
        envs.step([0.5, 1])
    assert envs.action_masks().all()
    assert data_equivalence(envs.step([40, 3]), twin.step([40, 3]), exact=True)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no timer that sends a signal")
def test_a_signal_ends_a_long_step_and_moves_no_board() -> None:
    envs = SaoleiVectorEnv(2000, "100x100/2000", no_guess=True)
    envs.reset(seed=0)
    usual = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
            envs.step([5050] * 2000)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)
    assert envs.action_masks().all()


def test_a_kind_of_board_that_cannot_be_made_fails_at_once() -> None:
    with pytest.raises(ValueError, match="room"):
        SaoleiEnv("4x4/10", first_click="opening")
