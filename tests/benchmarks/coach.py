"""Whether hints win, and reviews explain: python -m tests.benchmarks.coach [GAMES] [FIRST_SEED]"""

import sys
import time
from collections import Counter
from random import Random

from pedro_widget.bots.analysis.plans import plans
from pedro_widget.bots.coach.hint import hint
from pedro_widget.bots.coach.story import why_lost
from pedro_widget.bots.ladder import LADDER
from pedro_widget.bots.match import Match
from pedro_widget.game import Game


def hinted(view, match):
    return hint(view, match.names, match.faces).cards


def safest(view, match):
    """Any of the choices with the lowest risk. With one rule for ties, few games would differ."""
    choices = plans(view)
    least = min(plan.risk for plan in choices)
    rng = Random(f"{match.seed}/{len(match.history)}")
    return rng.choice([plan.cards for plan in choices if plan.risk == least])


def duel(choose, rival, seed):
    match = Match(Game(2, sombrero=seed % 2), [None, LADDER[rival].bot], seed)
    while (state := match.state).loser is None and len(match.history) < 400:
        if state.faller is None:
            match.choose(0, choose(state.view(0), match))
        else:
            match.take(state.piranhas[0])
    return match


def names_turn_and_cause(defeat):
    """The cause is a choice, not luck. The better one named stands up to what the rival played."""
    note = defeat.turning
    if not note or not note.improvable:
        return False
    state, better = note.turn.before, iter(note.best.cards)
    laid = zip(state.order, note.turn.cards, strict=True)
    after = state.after(*(next(better) if seat == note.seat else card for seat, card in laid))
    return after.faller != note.seat


def seconds(job, *arguments):
    start = time.process_time()
    job(*arguments)
    return time.process_time() - start


if __name__ == "__main__":
    games, first = (*map(int, sys.argv[1:]), *(100, 7000)[len(sys.argv) - 1 :])
    seeds = range(first, first + games)
    for rival in LADDER:
        won = sum(duel(hinted, rival, seed).state.loser == 1 for seed in seeds)
        print(f"every hint followed, against {rival}: won {won} of {games}", flush=True)

    matches = [duel(safest, "trapper", seed) for seed in seeds]
    losses = [why_lost(one.history, 0, one.faces) for one in matches if one.state.loser == 0]
    named = sum(map(names_turn_and_cause, losses))
    print(f"the lowest risk, against trapper: turn and cause in {named} of {len(losses)} losses")
    print(
        Counter((one.fatal.verdict, one.turning and one.turning.judgement.name) for one in losses)
    )

    for players in (2, 3, 6):
        for rival in ("trapper", "shark"):
            game, rivals = Game(players, sombrero=1), [rival] * players
            took = min(seconds(hint, game.view(0), game.names, rivals) for _ in range(3))
            print(f"a hint with full hands, {players} players, {rival}: {took * 1000:.0f} ms")
