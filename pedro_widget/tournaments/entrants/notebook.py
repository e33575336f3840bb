"""The bot in a pupil's notebook: its last version, and only the statements that it depends on."""

import ast
import json
import re
import warnings
from functools import cache, lru_cache
from inspect import CO_COROUTINE
from pathlib import Path

from ...base.errors import PedroError
from ...base.files import decode
from ...base.shipped import shipped_notebooks
from ...inbox.listing import on_disk
from .dependencies import needed
from .script import UNREADABLE, USUAL_NAMES, Script, guess, names_in, takes_two

Cells = tuple[str, ...]  # every cell's Python, which is none for a cell of text

_WRAPPER = re.compile(r"\A\s*%%(?:time\b|capture\b|(?:writefile|file) .*\.py\b).*")
_TIMED = re.compile(r"^([ \t]*)%time +", re.MULTILINE)
_RUN = re.compile(r"^%run +(?:-i +)?(\w+)(?:\.py)? *$", re.MULTILINE)
_BINDS = re.compile(r"\bdef +(\w+)|^(\w+) *=|\bimport +(?:[\w.]+ +as +)?(\w+)", re.MULTILINE)


def read_cells(path: Path) -> Cells:
    return tuple(map(_as_python, _sources(path)))


class NotebookScript(Script):
    """Nobody ran it from top to bottom, so any statement may fail and leave a good bot."""

    strict = False

    def __init__(self, cells: Cells) -> None:
        self._cells = {f"cell {number}": cell for number, cell in enumerate(cells, 1)}
        self.unreadable = {
            name: error for name, cell in self._cells.items() if (error := _error_in(cell, name))
        }
        super().__init__({k: cell for k, cell in self._cells.items() if k not in self.unreadable})

        # JupyterLite's `await piplite.install(...)` costs only its own line.
        self.statements = [node for node in self.statements if not _awaits(node)]

        given = [node for node in self.statements if self._is_given(node)]
        unwritten = [node for node in self.statements if node in given or _is_blank(node)]
        own = [node for node in self.statements if node not in unwritten]
        self.bot, self.has_take = _bot_among(own)
        if not self.bot:
            self.bot, self.is_given = _bot_among(given)[0], True
        # A cell that the pupil left as it was does not replace what they wrote further up.
        written = {name for node in own for name in _defined(node)}
        kept = [n for n in self.statements if n not in unwritten or not _defined(n) & written]
        self.statements, names = needed(kept, self.compiled, filter(None, [self.bot, "take"]))
        self.unreadable = {
            name: error
            for name, error in self.unreadable.items()
            for pair in _BINDS.findall(self._cells[name])
            if "".join(pair) in names or (pair[0] and "rng" in self._cells[name])
        }

    def _is_given(self, node: ast.stmt) -> bool:
        """Whether it is a function that our lessons come with."""
        if not isinstance(node, ast.FunctionDef):
            return False
        return _text(node, self._cells[self.line(node)[0]]) in _lessons_functions()


@lru_cache(maxsize=256)
def notebook(cells: Cells) -> NotebookScript:
    with warnings.catch_warnings(action="ignore"):  # of the pupil's code, which is not ours to show
        return NotebookScript(cells)


def _sources(path: Path) -> list[str]:
    data = on_disk(path).read()
    try:
        cells = json.loads(decode(data))["cells"]
        texts = ["".join(cell["source"]) if cell["cell_type"] == "code" else "" for cell in cells]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise PedroError("is damaged or cut off, or it is no notebook.") from None
    return [re.sub(r"\r\n?", "\n", text.encode(errors="replace").decode()) for text in texts]


def _as_python(cell: str) -> str:
    """What a magic only wraps is kept. Any other becomes a call that nothing answers."""
    if not _error_in(cell):
        return cell
    from IPython.core.inputtransformer2 import TransformerManager  # slow to import

    unwrapped = _RUN.sub(r"from \1 import *", _TIMED.sub(r"\1", _WRAPPER.sub("# magic", cell)))
    try:
        python: str = TransformerManager().transform_cell(unwrapped)
    except UNREADABLE:
        return cell
    return unwrapped if _error_in(python) else python


def _error_in(cell: str, name: str = "cell") -> Exception | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(cell, name, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except UNREADABLE as error:
        return error
    return None


def _awaits(node: ast.stmt) -> bool:
    code = compile(ast.Module([node], []), "cell", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    return bool(code.co_flags & CO_COROUTINE)


def _bot_among(statements: list[ast.stmt]) -> tuple[str | None, bool]:
    """A notebook is full of other functions of two arguments, such as `price(view, card)`."""
    bot, has_take = guess([n for n in statements if not isinstance(n, ast.FunctionDef) or _fits(n)])
    chosen = any("my_bot" in _defined(node) for node in statements)  # as by `my_bot = wary`
    return "my_bot" if chosen else bot, has_take


def _fits(function: ast.FunctionDef) -> bool:
    if function.name in (*USUAL_NAMES, "take"):
        return True
    if not takes_two(function):
        return False
    first, second = (argument.arg for argument in function.args.args[:2])
    return second != "card" and (first == "view" or f"{first}.hand" in ast.unparse(function))


def _defined(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.FunctionDef):
        return {node.name}
    return names_in(node, ast.Store) if isinstance(node, ast.Assign) else set()


def _is_blank(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef(body=body):
            lines = {*map(ast.unparse, body[bool(ast.get_docstring(node)) :])}
            if "return ..." in lines:  # one that a pupil wrote above ours counts
                return sum(isinstance(part, ast.Return) for part in ast.walk(node)) == 1
            return lines <= {"...", "pass"}
        case ast.Assign(value=ast.Constant(value)):
            return value is ...
    return False


def _text(function: ast.stmt, cell: str) -> str:
    return "\n".join(cell.split("\n")[function.lineno - 1 : function.end_lineno])


@cache
def _lessons_functions() -> set[str]:
    cells = (cell for path in shipped_notebooks().glob("bots/*.ipynb") for cell in _sources(path))
    return {
        _text(node, cell)
        for cell in cells
        if not _error_in(cell)
        for node in ast.parse(cell).body
        if isinstance(node, ast.FunctionDef) and not _is_blank(node)
    }
