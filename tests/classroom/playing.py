"""Getting a class's table to the moment that a test is about."""

import csv
from random import Random

from pedro_widget import Game
from pedro_widget.classroom.marks import report
from pedro_widget.classroom.tables.tables import Tables
from tests.our_course import COURSE


def seated(teacher, join, size, *names):
    pupils = [join(name) for name in names]
    teacher.deal(size, Random(1))
    order = pupils[0].table().pupils
    return sorted(pupils, key=lambda pupil: order.index(pupil.entry().id))


def history(pupil):
    return pupil.table().game().history


def on_the_brink(school, number=1):
    """At a table of three, the first seat walks first, and Right 1 loses it the game."""
    game = Game.setup(board="# # P x x", players="A: 1 bite, sombrero; B; C")
    Tables(school.db)._store(number, game)


def results(school):
    text = report.results_csv(school.db, school.running().id, COURSE).decode("utf-8-sig")
    return {row["nickname"]: row for row in csv.DictReader(text.splitlines())}


def games(school):
    """By nickname: won, lost and left."""
    return {
        name: tuple(int(row[f"games {how}"]) for how in ("won", "lost", "left"))
        for name, row in results(school).items()
    }
