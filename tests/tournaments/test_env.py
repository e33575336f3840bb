import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

import pedro_widget as pedro


@pytest.mark.parametrize("players", range(2, 7))
def test_pettingzoos_own_checks(players):
    parallel_api_test(pedro.parallel_env(players), num_cycles=200)
    parallel_seed_test(lambda: pedro.parallel_env(players))


def legal(observation):
    return observation["action_mask"].nonzero()[0]


def test_a_game_ends_with_one_loser_and_stays_in_its_spaces():
    env = pedro.parallel_env(3)
    seen, _ = env.reset(seed=1)
    while env.agents:
        seen, rewards, *_ = env.step({agent: legal(seen[agent])[-1] for agent in env.agents})
        assert all(env.observation_space(agent).contains(seen[agent]) for agent in seen)
    assert sorted(rewards.values()) == [-1, 0.5, 0.5]
    assert rewards[f"player_{env.game.state.loser}"] == -1


def test_a_duels_second_card_is_chosen_without_seeing_the_others():
    def second_look(their_card):
        env = pedro.parallel_env(2)
        env.reset(seed=1)
        holder, other = (f"player_{seat}" for seat in env.game.state.order[:2])
        seen, *_ = env.step({holder: 1, other: their_card})
        assert 1 not in legal(seen[holder])
        return seen[holder]["observation"].tolist()

    assert second_look(3) == second_look(7)


def test_a_masked_action_is_reported():
    env = pedro.parallel_env(3)
    env.reset(seed=1)
    *_, infos = env.step({"player_0": 0, "player_1": 7, "player_2": 4})
    assert [info["illegal"] for info in infos.values()] == [True, False, False]
