"""The commands and their options.

A command is a function that declares its options and one that runs it. Each imports what it needs
only when it runs, so that `--help` and a mistyped option answer at once.
"""

import os
import sys
import webbrowser
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..base.errors import PedroError, whole_number
from ..base.files import real_path
from ..base.languages import read_language
from ..base.shipped import shipped_notebooks
from ..hosts.address import EVERYWHERE, Address, PortTakenError
from ..hosts.lab.copying import hand_out, illustrated
from ..hosts.voila.limits import Limits
from ..inbox.rosters import MAX_PUPILS
from ..lessons.units import read_own
from ..page.reader import PRESET, preset
from ..text import languages, speaking

if TYPE_CHECKING:
    from ..hosts.export import Shelf


def run(argv: Sequence[str] | None) -> int:
    options = parser().parse_args(argv)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe cannot carry every name
    # Jupyter can do without this, and importing it is most of a server's start-up time.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    try:
        with_courses = (run_page, run_class, run_marks, run_export, run_worksheet)
        if "course" in options and options.run not in with_courses:
            raise PedroError(
                "--course goes with `pedro`, `pedro class`, `pedro marks`, `pedro export` and "
                "`pedro worksheet`."
            )
        with spoken(vars(options).get("lang")):
            options.run(options)
    except PedroError as refusal:
        print(refusal, file=sys.stderr)
        return 2
    return 0


@contextmanager
def spoken(lang: str | None) -> Iterator[None]:
    """Without `lang`, a command speaks English, and a page follows each visitor's browser."""
    with speaking(code := read_language(lang)):
        os.environ[PRESET] = code if lang else ""
        try:
            yield
        finally:
            del os.environ[PRESET]


def parser() -> ArgumentParser:
    # No abbreviations: a new option would make a script's own ambiguous.
    about = "Play Piranha Pedro in your browser."
    pedro = ArgumentParser(prog="pedro", description=about, allow_abbrev=False)
    pedro.add_argument("--version", action="version", version=version("pedro-widget"))
    page_options(pedro)
    course_option(pedro)
    language_option(pedro)
    commands = pedro.add_subparsers(title="other commands", metavar="[COMMAND]")
    for name, summary, declare in [
        ("lessons", "serve the lessons as pages, with no code in sight", lessons_options),
        ("lab", "open JupyterLab on your own copy of the notebooks", lab_options),
        ("solutions", "write the lessons with their answers, for teachers", solutions_options),
        ("class", "run a class on the local network", class_options),
        ("marks", "mark hand-ins and notebooks, with no server", marks_options),
        ("course", "check a course of your own, or begin one", course_options),
        ("export", "write the page as plain files, for any web site", export_options),
        ("replay", "step through a saved game, or export it as a GIF", replay_options),
        ("tournament", "play a folder of pupils' bots against each other", tournament_options),
        ("worksheet", "write puzzles, answers and a rules card to print", worksheet_options),
    ]:
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        declare(command)
        language_option(command)
    return pedro


def typed_path(text: str) -> Path:
    """Windows's shells leave a tilde to the program."""
    if not text:  # as from a variable that is not set
        raise ArgumentTypeError('the name is empty. Give one; "." is the current folder.')
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises on "~draft.json")


def server_options(command: ArgumentParser, reach: str = "this computer only") -> None:
    # With defaults here, a command would reset the options that were typed before its name.
    group = command.add_argument_group("where to listen", argument_default=SUPPRESS)
    group.add_argument("--port", type=int, help="default: 8866, and 8876 for JupyterLab")
    group.add_argument("--ip", help=f"default: {reach}")
    group.add_argument("--base-url", metavar="PATH", help="serve under a path, such as /pedro/")
    group.add_argument("--no-browser", action="store_true", help="only print the address")


def notebooks_option(command: ArgumentParser, doing: str) -> None:
    about = f"{doing}, with the lessons, or with a notebook or folder of your own"
    command.add_argument(
        "--notebooks", nargs="?", type=typed_path, default=SUPPRESS, metavar="PATH", help=about
    )


def shelf(options: Namespace) -> "Shelf | None":
    if "notebooks" not in options:
        return None
    from ..hosts.export import Shelf

    return Shelf(options.notebooks)


def course_option(command: ArgumentParser) -> None:
    about = "a course of your own, in place of the built-in one"
    command.add_argument("--course", type=typed_path, default=SUPPRESS, metavar="FILE", help=about)


def language_option(command: ArgumentParser) -> None:
    about = f"{', '.join(languages())} (default: a page follows its browser; the rest is English)"
    command.add_argument("--lang", default=SUPPRESS, help=about)


def typed(options: Namespace, *names: str) -> dict[str, Any]:
    return {name: getattr(options, name) for name in names if name in options}


def address(options: Namespace) -> Address:
    return Address(**typed(options, "ip", "port", "base_url"))


def kernel_limits(options: Namespace) -> Limits:
    return Limits(**typed(options, "max_kernels", "preheat"))


def page_options(command: ArgumentParser) -> None:
    server_options(command)
    command.add_argument(
        "--max-kernels",
        type=int,
        default=SUPPRESS,
        metavar="N",
        help=f"how many tabs can play at once (default: {Limits.max_kernels})",
    )
    command.add_argument(
        "--preheat",
        type=int,
        default=SUPPRESS,
        metavar="N",
        help=f"how many pages to keep ready for the next visitors (default: {Limits.preheat})",
    )
    command.set_defaults(run=run_page)


def run_page(options: Namespace) -> None:
    serve_a_learner(options, lessons=False)


def serve_a_learner(options: Namespace, *, lessons: bool, own: Path | None = None) -> None:
    """A replay shows no progress, so any port will do for it."""
    where = replace(address(options), stays=options.run is not run_replay)
    limits, open_browser = kernel_limits(options), "no_browser" not in options
    from ..hosts.neighbour import url_at
    from ..hosts.openings import at_the_lessons, with_friends
    from ..hosts.server import Opener, serve
    from .courses import served

    with served(vars(options).get("course")):
        try:
            opener: Opener = partial(at_the_lessons, own=own) if lessons else with_friends
            serve(opener, where, limits, open_browser=open_browser)
        except PortTakenError as taken:
            url = url_at(taken.address, lessons=lessons, own=own)
            print(f"Piranha Pedro is running already, at {url}", flush=True)
            if open_browser:
                webbrowser.open(url)


def lessons_options(command: ArgumentParser) -> None:
    about = "a notebook of your own, or a folder of them, in place of ours"
    command.add_argument("own", nargs="?", type=typed_path, metavar="PATH", help=about)
    page_options(command)
    command.set_defaults(run=run_lessons)


def run_lessons(options: Namespace) -> None:
    if own := options.own and real_path(options.own):
        read_own(own)  # it refuses before anything is started
    serve_a_learner(options, lessons=True, own=own)


def solutions_options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--out", type=typed_path, default="pedro-solutions", metavar="DIR", help="where to write")
    command.set_defaults(run=run_solutions)


def run_solutions(options: Namespace) -> None:
    from ..paper.solutions import write_solutions

    lessons = shipped_notebooks()
    for path, new in write_solutions(lessons, options.out, partial(illustrated, lessons)):
        print(f"Wrote {path}" if new else f"Kept {path}, which was there. Delete it for a new one.")


def lab_options(command: ArgumentParser) -> None:
    server_options(command)
    command.add_argument(
        "--dir",
        type=typed_path,
        default=Path("pedro-notebooks"),
        help="where your copy is kept (default: %(default)s)",
    )
    command.add_argument(
        "--copy-only", action="store_true", help="copy the notebooks, and serve nothing"
    )
    command.set_defaults(run=run_lab)


def run_lab(options: Namespace) -> None:
    if options.copy_only:
        hand_out(options.dir, preset())
        print(f"Your notebooks are in {options.dir}")
        return
    where = address(options)
    from ..hosts.lab.lab import serve_lab

    serve_lab(options.dir, where, open_browser="no_browser" not in options)


def class_options(command: ArgumentParser) -> None:
    server_options(command, reach="the whole local network")
    course_option(command)
    command.add_argument("--pupils", type=int, default=30, help="the class's size (default: 30)")
    command.add_argument("--db", type=typed_path, metavar="FILE", help="default: in your user data")
    about = "let the teacher's link work on another device, for a server that has no screen"
    command.add_argument("--desk-anywhere", action="store_true", help=about)
    notebooks_option(command, "serve JupyterLite too, for pupils' own code")
    which = command.add_mutually_exclusive_group()
    which.add_argument("--reopen", metavar="CODE", help="go on with this class, by code or name")
    which.add_argument("--new", dest="reopen", action="store_const", const="", help="start afresh")
    command.set_defaults(run=run_class)


def run_class(options: Namespace) -> None:
    vars(options).setdefault("ip", EVERYWHERE)
    where, pupils = address(options), whole_number("--pupils", options.pupils, 1, MAX_PUPILS)
    from ..hosts.openings import for_pupils
    from ..hosts.server import serve
    from .courses import opened

    course = opened(options.course) if "course" in options else None
    export = None
    if "notebooks" in options:
        from ..hosts.export import exported
        from ..learning.courses.file import built_in

        export = exported(course or built_in(), shelf=shelf(options))
    opener = partial(
        for_pupils,
        pupils,
        options.db,
        options.reopen,
        course,
        desk_anywhere=options.desk_anywhere,
        prints_desk="no_browser" in options,
        export=export,
    )
    limits = Limits(max_kernels=min(pupils + 3, 40), preheat=0)  # for whoever opens a notebook
    serve(opener, where, limits, open_browser="no_browser" not in options)


def marks_options(command: ArgumentParser) -> None:
    add = partial(command.add_argument, type=typed_path, metavar="FILE")
    add("work", nargs="+", metavar="WORK", help="hand-in files, notebooks, folders and zips")
    add("--csv", required=True, help="where to write the marks")
    add("--roster", help="the class's names and ids, as CSV or .xlsx")
    add("--gradebook", help="an export from Canvas or Moodle: --csv is then that, filled in")
    course_option(command)
    command.set_defaults(run=run_marks)


def run_marks(options: Namespace) -> None:
    from .marks import write_marks

    course = vars(options).get("course")
    write_marks(options.work, options.csv, options.roster, options.gradebook, course)


def course_options(command: ArgumentParser) -> None:
    about = "a course, such as river-maths.toml; without one, list the built-in levels"
    command.add_argument("file", nargs="?", type=typed_path, help=about)
    command.add_argument("--new", action="store_true", help="write a short example to change")
    command.set_defaults(run=run_course)


def run_course(options: Namespace) -> None:
    from .courses import begin, check

    (begin if options.new else check)(options.file)


def export_options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("folder", type=typed_path, metavar="DIR", help="new, empty, or an earlier export")
    course_option(command)
    add("--url", help="where the page will be, so that chats find the link's preview picture")
    notebooks_option(command, "add JupyterLite")
    command.set_defaults(run=run_export)


def run_export(options: Namespace) -> None:
    from .export import write_page

    write_page(options.folder, vars(options).get("course"), options.url, shelf(options))


def replay_options(command: ArgumentParser) -> None:
    command.add_argument("file", type=typed_path, help="a game record")
    command.add_argument(
        "--gif", type=typed_path, metavar="OUT", help="write this GIF, and serve nothing"
    )
    page_options(command)
    command.set_defaults(run=run_replay)


def run_replay(options: Namespace) -> None:
    from .replay import load, write_gif

    if options.gif:
        write_gif(options.file, options.gif)
        print(f"Wrote {options.gif}")
    else:
        load(options.file)
        os.environ["PEDRO_REPLAY"] = str(options.file.resolve())  # for the page's kernels
        run_page(options)


def worksheet_options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")
    add("--puzzles", type=int, default=8, metavar="N", help="four fit a page (default: 8)")
    add("--difficulty", default="mixed", help="easy, medium, hard or mixed (the default)")
    add("--out", type=typed_path, default="pedro-worksheet", metavar="DIR", help="where to write")
    course_option(command)
    command.set_defaults(run=run_worksheet)


def run_worksheet(options: Namespace) -> None:
    from ..paper.levels import write_levels
    from ..paper.worksheet import write_worksheet
    from .courses import opened

    if "course" in options:
        if (options.seed, options.puzzles, options.difficulty) != (None, 8, "mixed"):
            print("A course is printed whole, whatever --seed, --puzzles and --difficulty say.")
        paths = write_levels(options.out, opened(options.course))
    else:
        paths = write_worksheet(options.out, options.seed, options.puzzles, options.difficulty)
    for path in paths:
        print(f"Wrote {path}")


def tournament_options(command: ArgumentParser) -> None:
    add = command.add_argument
    add("folder", type=typed_path, help="a folder or zip of the pupils' .py files or notebooks")
    add("--games", type=int, default=20, help="for each pair or table (default: %(default)s)")
    add("--seed", type=int, help="the same seed gives the same result")
    add("--seats", type=int, default=2, help="at each table, 2 to 6 (default: %(default)s)")
    add("--rules", default="standard", help="standard, online or simple")
    add("--add", action="append", default=[], metavar="BOT", help="a built-in bot, such as careful")
    add("--workers", type=int, help="tables at once (default: two for each core)")
    add("--time-limit", type=float, default=1, metavar="SECONDS", help="for a move (default: 1)")
    add("--csv", type=typed_path, metavar="FILE", help="write the standings for a spreadsheet")
    about = "an export from Canvas or Moodle: --csv is then that, with each score out of 100"
    add("--gradebook", type=typed_path, metavar="FILE", help=about)
    add("--html", type=typed_path, metavar="FILE", help="write a report for the projector")
    add("--save-game", type=int, metavar="N", help="write game-N.json, for `pedro replay`")
    command.set_defaults(run=run_tournament)


def run_tournament(options: Namespace) -> None:
    from ..tournaments.entrants.intake import Intake
    from ..tournaments.tournament import Tournament
    from .tournament import play_and_save

    settings = typed(options, "games", "seed", "seats", "rules", "workers", "time_limit")
    with Intake() as intake:
        tournament = Tournament([options.folder, *options.add], intake, **settings)
        play_and_save(tournament, options.csv, options.html, options.save_game, options.gradebook)
