"""tab.js's merge of what one widget stores with what others have stored meanwhile."""

import json

import pytest

from pedro_widget.web.files import scripts

_AMEND = """async ([since, text, kept]) => {
    const { report, serve } = await import("./tab.js");
    if (kept !== null) localStorage.setItem("pedro:progress", kept);
    const told = [];
    report(({ stored }) => told.push(stored.progress));
    serve({ store: "progress", text, since }, [], () => told.push("blocked"));
    return [localStorage.getItem("pedro:progress"), told.slice(1)];
}"""


def progress(version=1, **parts):
    return json.dumps({"version": version, **parts})


@pytest.fixture
def amend(page):
    """Gives what is stored afterwards, which is also what every widget is told."""

    def serve(route):
        script = scripts().get(route.request.url.rpartition("/")[2])
        route.fulfill(body=script or "", content_type="text/javascript" if script else "text/html")

    def amend(since, text, kept):
        stored, told = page.evaluate(_AMEND, [since, text, kept])
        assert told == [stored]
        return stored

    page.route("**/*", serve)
    page.goto("http://localhost/")
    return amend


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "both"),
    [
        pytest.param({}, {"a": 1}, {"b": 2}, {"a": 1, "b": 2}, id="each adds"),
        pytest.param({"a": 1}, {"a": 1, "b": 1}, {"a": 3}, {"a": 3, "b": 1}, id="they change"),
        pytest.param({"a": 1}, {"a": 2}, {"a": 3}, {"a": 2}, id="both change"),
        pytest.param({"a": 1}, {}, {"a": 1, "b": 2}, {"b": 2}, id="we remove"),
        pytest.param({"a": 1}, {"a": 1, "b": 2}, {}, {"b": 2}, id="they remove"),
        pytest.param({}, {"a": {"x": 1}}, {"a": {"y": 2}}, {"a": {"x": 1, "y": 2}}, id="deeper"),
        pytest.param({"a": [1]}, {"a": [1, 2]}, {"a": [3]}, {"a": [1, 2]}, id="a list is whole"),
        pytest.param({"a": 1}, {"a": None}, {"a": 1}, {"a": None}, id="null is a value"),
    ],
)
def test_only_our_own_changes_are_applied(amend, base, ours, theirs, both):
    stored = amend(*(progress(stars=stars) for stars in (base, ours, theirs)))
    assert json.loads(stored) == {"version": 1, "stars": both}


def test_two_first_writes_are_both_kept(amend):
    stored = amend("", progress(stars={"a": 1}), progress(stars={"b": 2}))
    assert json.loads(stored)["stars"] == {"a": 1, "b": 2}


def test_where_storage_was_cleared_all_of_ours_is_written(amend):
    stored = amend(progress(stars={"a": 1}), progress(stars={"a": 1, "b": 2}), None)
    assert json.loads(stored)["stars"] == {"a": 1, "b": 2}


@pytest.mark.parametrize("kept", ['{"version": 1, "sta', "[]", "null", progress(2, medals=3)])
def test_what_is_damaged_or_from_a_later_release_is_left_for_python(amend, kept):
    assert amend(progress(), progress(stars={"a": 1}), kept) == kept


_FILL = """async () => {
    const { serve } = await import("./tab.js");
    const told = [];
    const store = (name, text) => serve({ store: name, text }, [], (why) => told.push(why));
    store("game:1", "x".repeat(1000));
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try { localStorage.setItem(n, "x".repeat(size)); } catch { size = Math.floor(size / 2); }
    }
    store("try:own:1", "right".repeat(10));
    const whileFull = localStorage.getItem("pedro:try:own:1");
    store("game:1", "");
    return [told, whileFull, localStorage.getItem("pedro:try:own:1")];
}"""


def test_full_storage_is_called_full_and_catches_up_once_there_is_room(amend, page):
    assert page.evaluate(_FILL) == [["full"], None, "right" * 10]


def test_a_newer_version_replaces_an_older_one(amend):
    old, new = progress(a=1), progress(2, a=1, b=2)
    assert json.loads(amend(old, new, old)) == json.loads(new)
