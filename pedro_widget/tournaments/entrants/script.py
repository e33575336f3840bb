"""Reading a file as a pupil handed it in, without running it."""

import __future__

import ast
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import CodeType

USUAL_NAMES = ("my_bot", "bot")
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)  # what parsing may raise


class Script:
    strict = True  # a failed import, def or class leaves no bot that can be trusted
    is_given = False  # its bot is one that our lessons come with
    unreadable: Mapping[str, Exception] = {}  # the parts that were left out, and that matter

    def __init__(self, parts: Mapping[str, str]) -> None:
        """Takes source by the name that a traceback gives it: a file's, or each cell's."""
        self._parts = {
            node: name for name, source in parts.items() for node in ast.parse(source, name).body
        }
        self.statements = [*self._parts]
        self._tree = ast.Module(self.statements, [])
        self.bot, self.has_take = guess(self.statements)
        self.strings = {
            node.value
            for node in ast.walk(self._tree)
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
        }
        self._codes: dict[ast.stmt, CodeType] = {}

    def line(self, statement: ast.stmt) -> tuple[str, int]:
        return self._parts[statement], statement.lineno

    def compiled(self, statement: ast.stmt) -> CodeType:
        if statement not in self._codes:
            postponed = "__future__.annotations" in self._early_imports()
            flags = __future__.annotations.compiler_flag if postponed else 0
            alone = ast.Module([statement], [])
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
