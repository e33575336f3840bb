"""One bot in a tournament, with the files that are its own."""

import linecache
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ...base.errors import PedroError
from ...base.files import read_text
from ...bots.asking import Bot, name_of
from ...bots.failures import Failure, skipped_lines
from ...inbox.listing import suffix_of
from .belongings import data_named
from .notebook import Cells, as_python, is_a_download, notebook, read_cells
from .packing import file_names_in, packed
from .program import Program
from .script import UNREADABLE, Script, script

NO_BOT = "No bot was found in the file. Start one with `def my_bot(view, rng):`."


@dataclass(frozen=True)
class Entrant:
    name: str
    pickled: bytes = b""
    file: Path | None = None
    source: str = ""
    unfit: str = ""  # why it could not even be packed
    cells: Cells = ()  # in place of `source`, if the file is a notebook
    home: Path = Path()
    belongings: tuple[Path, ...] = ()  # the files in `home` of which it gets a copy
    number: int | None = None  # the pupil's, in Moodle or Canvas
    played: str = ""  # which function of which file, if there was a choice
    remark: str = ""  # on the pupil's files
    absent: str = ""  # why there is no bot to enter

    @property
    def script(self) -> Script:
        if self.cells:
            return notebook(tuple(self._parts.items()))
        if is_a_download(self.source):
            return notebook(((self._file_name, as_python(self.source)),))
        return script(as_python(self.source), self._file_name)

    def program(self) -> Program | Failure:
        """Or why there is none."""
        if self.unfit:
            return Failure(0, self.unfit)
        if not self.file:
            return Program(self.pickled)
        try:
            program = self.script.program(self.file.relative_to(self.home).as_posix())
        except UNREADABLE as error:
            return Failure.of(0, error)
        return program if program.bot else next(iter(program.unreadable), Failure(0, NO_BOT))

    def line_of(self, file: str, number: int) -> str:
        if source := self._parts.get(file):
            return "".join(source.split("\n")[number - 1 : number])
        return linecache.getline(file, number)

    def remarks(self, skipped: Iterable[Failure]) -> str:
        return "\n".join(filter(None, [self.remark, skipped_lines(skipped, self.line_of)]))

    @property
    def _parts(self) -> dict[str, str]:
        cells = {f"cell {n}": cell for n, cell in enumerate(self.cells, 1)}
        return cells or {self._file_name: self.source}

    @property
    def _file_name(self) -> str:
        return f"<{self.name}>"


def from_file(file: Path, name: str) -> Entrant:
    """A PedroError says why a notebook cannot be opened."""
    if suffix_of(file.name) == ".ipynb":
        return Entrant(name, file=file, cells=read_cells(file))
    try:
        source = read_text(file).replace("\r\n", "\n").replace("\r", "\n")
    except PedroError as error:
        return Entrant(name, file=file, unfit=str(error))
    return Entrant(name, file=file, source=source)


def from_function(bot: Bot) -> Entrant:
    """Its own files are those in the caller's folder that it names."""
    try:
        pickled, strings = packed(bot)
    except Exception as error:
        reason = f"It cannot be sent to another process ({error}). Keep to plain data in a bot."
        return Entrant(name_of(bot), unfit=reason)
    data = data_named(home := Path.cwd(), strings | file_names_in(pickled))
    return Entrant(name_of(bot), pickled, home=home, belongings=data)
