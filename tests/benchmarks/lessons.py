"""The score of each bot of the lessons: `python -m tests.benchmarks.lessons [EXERCISE ...]`."""

import sys

import pedro_widget as pedro
from pedro_widget.learning.questions.functions import function_from
from pedro_widget.lessons.bots import EXERCISES

GAMES = {"reckless": 4000, "careful": 400}

if __name__ == "__main__":
    for exercise in EXERCISES:
        rival = getattr(exercise.judge, "rival", None)
        if rival and exercise.name in (sys.argv[1:] or [exercise.name]):
            bot = function_from(exercise.truth)
            results = pedro.tournament([bot, rival], GAMES[rival], seed=1, progress=False)
            row = next(row for row in results.standings if row.name != rival)
            interval = "{:.1%} to {:.1%}".format(*row.interval)
            games = f"{row.different} different games of {row.games}"
            print(f"{row.name} against {rival}: {row.score:.1%} ({interval}), {games}", flush=True)
