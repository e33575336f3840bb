"""Reading a file as a pupil handed it in, without running it."""

import __future__

import ast
import marshal
import warnings
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import CodeType

from ...bots.failures import Failure
from .dependencies import BY_TEXT, without_idle_imports
from .program import Program, Statement

USUAL_NAMES = ("my_bot", "bot")
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)  # what parsing may raise


class Script:
    is_given = False  # its bot is one that our lessons come with
    unreadable: Mapping[str, Exception] = {}  # the parts that were left out, and that matter

    def __init__(self, parts: Mapping[str, str]) -> None:
        """Takes source by the name that a traceback gives it: a file's, or each cell's."""
        self._parts = {node: name for name, text in parts.items() for node in _parsed(text, name)}
        self.statements = [*self._parts]
        self._tree = ast.Module(self.statements, [])
        self.bot, self.has_take = guess(self.statements)
        self.strings = {
            node.value
            for node in ast.walk(self._tree)
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
        }
        self._codes: dict[ast.stmt, CodeType] = {}

    def program(self, file: str) -> Program:
        roots = filter(None, [self.bot, "take"])
        statements = tuple(
            Statement(marshal.dumps(self.compiled(node)), self.line(node), _loop_variables(node))
            for node in without_idle_imports(self.statements, self.compiled, roots)
        )
        unreadable = tuple(Failure.of(0, error) for error in self.unreadable.values())
        by_text = bool(names_in(self._tree, ast.Load) & BY_TEXT)
        return Program(b"", file, statements, self.bot or "", self.has_take, unreadable, by_text)

    def later_bots(self) -> list[str]:
        """Functions after the bot that look like one too, and that it does not lead to."""
        functions = [node for node in self._written() if isinstance(node, ast.FunctionDef)]
        used = set[str]().union(*(names_in(node, ast.Load) - {node.name} for node in functions))
        names = [node.name for node in functions]
        after = functions[len(names) - names[::-1].index(self.bot) :] if self.bot in names else []
        bots = (node.name for node in after if takes_two(node) and node.args.args[1].arg == "rng")
        return [name for name in dict.fromkeys(bots) if name not in {*used, "take"}]

    def line(self, statement: ast.stmt) -> tuple[str, int]:
        return self._parts[statement], statement.lineno

    def compiled(self, statement: ast.stmt) -> CodeType:
        if statement not in self._codes:
            postponed = "__future__.annotations" in self._early_imports()
            flags = __future__.annotations.compiler_flag if postponed else 0
            alone = ast.Module([statement], [])
            with warnings.catch_warnings(action="ignore"):
                self._codes[statement] = compile(alone, self._parts[statement], "exec", flags)
        return self._codes[statement]

    def imports(self) -> Iterator[str]:
        for node in ast.walk(self._tree):
            match node:
                case ast.Import(names):
                    yield from (alias.name for alias in names)
                case ast.ImportFrom(str(module)) | ast.Call(
                    ast.Attribute(attr="import_module") | ast.Name("import_module" | "__import__"),
                    [ast.Constant(str(module))],
                ):
                    yield module

    def _written(self) -> list[ast.stmt]:
        """By the pupil."""
        return self.statements

    def _early_imports(self) -> list[str]:
        return [
            f"{node.module}.{alias.name}"
            for node in self._parts
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        ]


@lru_cache(maxsize=256)
def script(source: str, file_name: str) -> Script:
    return Script({file_name: source})


def _parsed(source: str, name: str) -> Iterator[ast.stmt]:
    """`import a, b` is split, so that one may fail without the other."""
    with warnings.catch_warnings(action="ignore"):  # of the pupil's code, and not ours to show
        body = ast.parse(source, name).body
    for node in body:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        else:
            yield node


def _loop_variables(statement: ast.stmt) -> frozenset[str]:
    nodes = () if isinstance(statement, ast.FunctionDef | ast.ClassDef) else ast.walk(statement)
    loops = (node for node in nodes if isinstance(node, ast.For))
    return frozenset(name for loop in loops for name in names_in(loop.target, ast.Store))


def guess(statements: list[ast.stmt]) -> tuple[str | None, bool]:
    """The bot's name, and whether a function `take` goes with it."""
    functions = [node for node in statements if isinstance(node, ast.FunctionDef)]
    shaped = [function for function in functions if takes_two(function)]
    helpers = set[str]().union(*(names_in(node, ast.Load) - {node.name} for node in shaped))
    has_take = "take" in {function.name for function in shaped} - helpers

    # The surest first: a usual name, then the last function that looks like a bot and helps none.
    others = [function for function in reversed(shaped) if function.name != "take"]
    others.sort(key=lambda function: (function.name in helpers, function.args.args[1].arg != "rng"))
    assigned = [names_in(node, ast.Store) for node in statements if isinstance(node, ast.Assign)]
    guesses = [
        *(name for name in USUAL_NAMES if any(function.name == name for function in functions)),
        *(function.name for function in others if function.args.args[1].arg == "rng"),
        *(name for name in USUAL_NAMES if any(name in names for names in assigned)),
        *(function.name for function in others),
    ]
    return next(iter(guesses), None), has_take


def takes_two(function: ast.FunctionDef) -> bool:
    return len(function.args.args) - len(function.args.defaults) <= 2 <= len(function.args.args)


def names_in(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}
