"""Whatever was stored, no walk through the offered actions gives "Something went wrong".

`PEDRO_WALKS=3000 pytest tests/screens/test_any_walk.py` runs it at length.
"""

import json
import os
import re
from pathlib import Path
from random import Random

import pytest

from tests.our_course import COURSE
from tests.screens.driver import Driver

RELEASE = Path(__file__).parents[1] / "fixtures/second-release"
LIVED_IN = json.loads((RELEASE / "browser-storage.json").read_bytes())
LINKS = [
    *("", "learn", "learn=on", "lesson=quick", "puzzles", "puzzle=today", "puzzle=run", "puzzle"),
    *("rivals=trapper", "rivals=careful&small", "lesson=guessing"),
    *("rivals", "play", "play=reckless&seed=1", "shelf", "together", "make", "level=first-game"),
    *json.loads((RELEASE / "links.json").read_bytes()).values(),
]
JUNK = [None, True, -1, 0, 7, 10**30, 0.5, "", "x", [], [[]], [7, "x"], {}, {"x": None}]
STEPS = 25
SLOW = {"gif"}  # a film takes seconds, and changes nothing


def any_storage(rng):
    stored = {key: text for key, text in LIVED_IN.items() if rng.random() < 0.7}
    steps = COURSE.steps
    lacking = rng.choice(
        [
            rng.sample(steps, rng.randint(0, len(steps))),
            rng.sample(steps, rng.randint(0, 3)),
            rng.sample(COURSE.quick_path, rng.randint(1, 2)),
        ]
    )
    stars = {step: rng.randint(1, 3) for step in steps if step not in lacking}
    stored["progress"] = json.dumps(json.loads(LIVED_IN["progress"]) | {"stars": stars})
    stored["last-level"] = rng.choice([*steps, "", "gone"])
    stored["feats"] = json.dumps(json.loads(LIVED_IN["feats"]) | any_feats(rng))
    for key in [key for key in stored if key.startswith("game:") and rng.random() < 0.3]:
        record = json.loads(stored[key])
        record["shelf"]["notes"] = rng.choice([{"paying": True}, {"laid": [[0, ["D1"]]]}])
        stored[key] = json.dumps(record)
    for key in rng.sample(sorted(stored), rng.choice([0, 1, len(stored) // 2])):
        stored[key] = damaged(stored[key], rng)
    return stored


def any_feats(rng):
    met = rng.sample(["reckless", "careful", "miser", "trapper", "shark", "gone"], rng.randrange(7))
    rivals = {rival: {"won": [1] * rng.randrange(2), "lost": [2]} for rival in met}
    run = {"seed": rng.randrange(99), "solved": rng.randrange(15), "missed": rng.randrange(5)}
    return {"rivals": rivals, "run": rng.choice([None, run])}


def damaged(text, rng):
    if not text.startswith("{") or rng.random() < 0.2:
        return rng.choice([text[: len(text) // 2], json.dumps(rng.choice(JUNK))])
    document = json.loads(text)
    holder, key = rng.choice([*places_in(document)])
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(JUNK)
    return json.dumps(document)


def places_in(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


def step(you, rng):
    """Each kind of control is as likely as another, however many squares or levels there are."""
    page, chance = you.session.page, rng.random()
    if chance < 0.05:
        return you.reloaded()
    if chance < 0.1 and len(you.history) > 1:
        return you.back()
    names = [name for name in page.actions if name not in SLOW]
    kind = rng.choice(sorted({name.partition(":")[0] for name in names}))
    name = rng.choice([name for name in names if name.partition(":")[0] == kind])
    control = re.search(
        rf'<select[^>]*data-act="{name}".*?</select>|<input[^>]*data-act="{name}"[^>]*>', page.html
    )
    values = re.findall('value="([^"]*)"', control[0]) if control else []
    return you.press(name, value=rng.choice(values or [""]), name=rng.choice(["", "Mia"]))


@pytest.mark.parametrize("seed", range(int(os.environ.get("PEDRO_WALKS", 60))))
def test_no_walk_goes_wrong(seed, caplog):
    rng = Random(seed)
    you = Driver.page(rng.choice(LINKS), any_storage(rng))
    for _ in range(STEPS):
        assert not caplog.records, caplog.text
        you = step(you, rng)
    assert not caplog.records, caplog.text


@pytest.mark.parametrize(
    ("key", "link", "old", "new"),
    [
        ("maker:84d37e", "make", '"quiz": {}', '"quiz": 7'),
        ("maker:84d37e", "make", '"known_from": {}', '"known_from": {"x": null}'),
        ("maker:84d37e", "make", '"steps": [', '"steps": [[], '),
        ("game:bde8cf33", "together&game=bde8cf33", '"notes": {}', '"notes": {"laid": 7}'),
        ("game:bde8cf33", "together&game=bde8cf33", '"notes": {}', '"notes": {"laid": [[9, []]]}'),
    ],
)
def test_damage_deep_in_a_document_sets_it_aside(key, link, old, new):
    text = LIVED_IN[key].replace(old, new)
    you = Driver.page(link, {key: text})
    assert "set aside" in you.session.notice
    assert you.stored[f"damaged-1:{key}"] == text
