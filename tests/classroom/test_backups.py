import re
import sqlite3
import stat
import sys
from contextlib import closing

import pytest

from pedro_widget.classroom.backups import AT_ONCE, DAYS, EVERY, LATEST
from pedro_widget.classroom.parties import FriendsFile, Parties
from pedro_widget.classroom.store.schema import MIGRATIONS
from pedro_widget.hosts.address import Address
from pedro_widget.hosts.openings import for_pupils
from tests.classroom.desk import add_names, from_home, give, saved, set_work
from tests.classroom.old_files import FIXTURES, copied


def names(school):
    return [row[0] for row in school.db.rows("SELECT name FROM pupils ORDER BY id")]


def backups_of(desk):
    return desk.look().press("Classes", "Backups")


def restore(desk, backup):
    return backups_of(desk).press(f"restore:{backup.path.stem}", "confirm").press("OK")


def on_disk(file, word):
    return [
        p.name for p in file.parent.rglob("*") if p.is_file() and word.encode() in p.read_bytes()
    ]


def test_a_backup_is_made_only_when_it_is_due_and_there_is_something_new(school, join, wait):
    def count():
        school.backups.tend()
        return len(school.backups.all())

    assert count() == 0
    join("Ana")
    assert count() == 1
    join("Ben")
    assert count() == 1
    wait(EVERY)
    assert count() == 2
    wait(EVERY)
    assert count() == 2


def test_old_backups_thin_out_but_not_what_a_restore_replaced(school, wait):
    school.backups.make(replaced=True)
    (own := school.backups.folder / "mine.sqlite").touch()
    for _ in range(DAYS + 3):
        wait(86_400)
        school.backups.make()
    for _ in range(LATEST + 2):
        school.backups.make()
    kept = school.backups.all()
    assert (len(kept), kept[-1].replaced, own.exists()) == (LATEST + DAYS, True, True)


def test_a_restore_can_be_undone_and_open_tabs_carry_on(school, desk, pupil):
    ana = pupil("Ana")
    school.backups.make()
    ben = pupil("Ben")
    restore(desk, school.backups.all()[0])
    assert names(school) == ["Ana"]
    assert "no longer in the class" in ben.look().text
    assert "Pedro" in ana.look().press("Learn").text
    assert "away" not in desk.look().text
    cy = pupil("Cy")
    restore(desk, school.backups.all()[0])
    assert names(school) == ["Ana", "Ben"]
    assert "no longer in the class" in cy.look().text  # and is not taken for Ben


def test_a_table_goes_back_under_its_players(school, desk, pupil):
    both = pupil("Ana"), pupil("Ben")
    desk.look().press("Table size", value="2").press("Deal")
    school.backups.make()
    for one in both:
        one.look().press("Up 1").press("Up 2").press("Play cards")
    assert both[0].look().game.history
    restore(desk, school.backups.all()[0])
    assert not [one for one in both if one.look().game.history]
    for one in both:
        one.look().press("Up 1").press("Left 1").press("Play cards")
    assert len(both[0].look().game.history) == 1
    assert "L1" in both[0].game.history[0].cards


def test_a_restore_lets_no_signed_out_device_back_in(school, teacher, desk, pupil, reload):
    ana = pupil("Ana")
    school.backups.make()
    teacher.sign_all_out()
    restore(desk, school.backups.all()[0])
    assert "Hello, Ana" not in reload(ana).text


def test_a_saved_copy_has_no_key_and_brings_back_a_deleted_class(school, desk, pupil):
    pupil("Ana")
    copy = saved(backups_of(desk), "Save a copy")
    assert desk.stored["teacher"].encode() not in copy
    school.delete(code := school.running().code)
    assert f"Its classes: {code}. Pupils: 1." in give(desk.look(), "restore", "a", copy).text
    assert "1 pupil" in desk.press("confirm").text


@pytest.mark.parametrize("version", [1, 2, 3, 5, 6])  # the fourth is a file of friends
def test_an_older_file_is_upgraded_and_its_key_is_not_taken(school, desk, version):
    data = (FIXTURES / f"class-v{version}.sqlite").read_bytes()
    give(backups_of(desk), "restore", "old.sqlite", data).press("confirm")
    assert names(school)
    assert school.desks.others(desk.stored["teacher"]) == []


def unusable(kind, path):
    if kind == "friends":
        with closing(FriendsFile(path)) as friends:
            Parties(friends).open()
    elif kind == "foreign":
        with closing(sqlite3.connect(path)) as other:
            other.execute("CREATE TABLE t (x)")
    else:
        harm = {"newer": ["PRAGMA user_version = 99"], "gutted": ["DROP TABLE seats"]}
        copied("class-v5.sqlite", path, *harm.get(kind, []))
    data = path.read_bytes()
    return {"empty": b"", "text": b"name,mark", "cut": data[: len(data) // 2]}.get(kind, data)


@pytest.mark.parametrize("kind", ["empty", "text", "foreign", "friends", "cut", "gutted", "newer"])
def test_a_file_that_will_not_do_changes_nothing(school, desk, pupil, tmp_path, kind):
    pupil("Ana")
    give(backups_of(desk), "restore", "x", unusable(kind, tmp_path / "other"))
    assert re.search("newer release" if kind == "newer" else "not a class file", desk.text)
    assert (names(school), [*school.backups.folder.glob("*")]) == (["Ana"], [])


def test_with_no_room_for_a_backup_the_desk_says_so_and_restores_nothing(school, desk, pupil):
    pupil("Ana")
    school.backups.folder.touch()
    school.backups.tend()
    assert "cannot be used" in desk.look().text
    give(backups_of(desk), "restore", "x", (FIXTURES / "class-v5.sqlite").read_bytes())
    assert ("cannot be used" in desk.session.notice, names(school)) == (True, ["Ana"])


@pytest.mark.parametrize("erased", ["pupil", "class"])
def test_erasing_reaches_every_backup_and_every_name(school, teacher, desk, pupil, file, erased):
    pupil("Sharkbait")
    add_names(desk.look(), "Anastasia Quixote", "Benedict Other")
    school.backups.make()
    restore(desk, school.backups.all()[0])
    teacher.merge(1, 2)
    teacher.rename(2, "Nastenka")
    school.backups.make()
    assert len(on_disk(file, "Sharkbait")) == 2
    teacher.remove(2) if erased == "pupil" else school.delete(school.running().code)
    assert not [on for name in ("Sharkbait", "Quixote", "Nastenka") for on in on_disk(file, name)]
    assert len(on_disk(file, "Benedict")) == (4 if erased == "pupil" else 0)
    assert not school.backups.trouble


def test_a_rename_takes_the_old_nickname_out_of_the_backups(school, teacher, desk, pupil, file):
    pupil("Sharkbait")
    school.backups.make()
    teacher.rename(1, "Ana")
    assert on_disk(file, "Sharkbait") == []
    restore(desk, school.backups.all()[0])
    assert names(school) == ["Ana"]


def test_erasing_reaches_work_that_was_waiting_at_the_time(school, teacher, desk, file):
    work = set_work(add_names(desk, "Anastasia Quixote"), "Pay", "level:pairs-pay")
    codes = [from_home(name, work, (0, "4", True)).code for name in ("Nastenka", "Stranger")]
    desk.press("Take in work").press("codes", codes="\n".join(codes)).wait()
    school.backups.make()
    desk.press("settle", **{"who 1": "1"})
    teacher.remove(1)
    assert [len(on_disk(file, name)) for name in ("Nastenka", "Stranger")] == [0, 2]


def test_large_backups_are_rewritten_in_turns_but_before_any_restore(school, teacher, join, file):
    join("Anastasia")
    join("Ben").belongings.write("game:long", "x" * AT_ONCE)
    for _ in range(4):
        school.backups.make()
    teacher.remove(1)
    assert (len(on_disk(file, "Anastasia")), school.backups.trouble) == (3, "")
    school.backups.scrub()
    assert len(on_disk(file, "Anastasia")) == 2
    assert b"Anastasia" not in school.backups.read(school.backups.all()[-1])


def test_a_backup_that_cannot_be_rewritten_is_tried_again(school, teacher, desk, pupil, file):
    pupil("Anastasia")
    school.backups.make()
    with closing(sqlite3.connect(school.backups.all()[0].path)) as viewer:
        viewer.execute("BEGIN EXCLUSIVE")
        teacher.remove(1)
        assert "Erased names may still be in" in desk.look().text
    school.backups.tend()
    assert (on_disk(file, "Anastasia"), "may still be" in desk.look().text) == ([], False)


def test_the_command_backs_up_before_an_upgrade_and_at_the_end(file, school):
    school.db.close()
    copied("class-v5.sqlite", file)
    with for_pupils(1, file, None, None, Address("127.0.0.1", 0)):
        pass
    versions = [int.from_bytes(one.path.read_bytes()[60:64]) for one in school.backups.all()]
    assert versions == [len(MIGRATIONS), 5]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes.")
def test_only_the_owner_can_read_any_of_it(file):
    copied("class-v5.sqlite", file).chmod(0o644)
    file.with_name("class.sqlite-journal").touch(0o644)
    copied("class-v5.sqlite", old := file.with_name("friends.sqlite")).chmod(0o644)
    for friends in (old, file.with_name("new.sqlite")):
        FriendsFile(friends).close()
    with for_pupils(1, file, None, None, Address("127.0.0.1", 0)):
        pass
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in file.parent.rglob("*")}
    assert len(modes) > 7
    assert [name for name, mode in modes.items() if mode & 0o77] == ["class.sqlite.lock"]
