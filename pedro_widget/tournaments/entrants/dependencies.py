"""Which statements of a notebook a bot may depend on. In doubt, a statement is kept."""

import ast
import dis
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.machinery import PathFinder
from types import CodeType
from typing import NamedTuple

from ...base.python import LIBRARIES
from .try_outs import IDLE

_ALWAYS = re.compile(r"import \*|\bsys\.path\b|\bchdir\(|\bsetrecursionlimit\(|\bseed\(")
_TRY_OUT = re.compile(rf"\bpedro(_widget)?\.({'|'.join(IDLE)})\(")
BY_TEXT = {"eval", "exec", "globals"}  # with these, any name may be meant


class _Use(NamedTuple):
    reads: set[str]
    binds: set[str]  # when the statement itself runs
    rebinds: set[str]  # when a function in it is called


def needed(
    statements: Sequence[ast.stmt], compiled: Callable[[ast.stmt], CodeType], roots: Iterable[str]
) -> tuple[list[ast.stmt], set[str]]:
    """Those that bind a name that the roots lead to, or may change its value; and the names."""
    uses = {node: _use(compiled(node)) for node in statements}
    set_up = {node: use for node, use in uses.items() if not _is_try_out(node)}
    changeable = {name for node in set_up if not _is_inert(node) for name in uses[node].binds}
    # A try-out, such as a loop that measures several weights, leaves the bot as it was written.
    bound = {name for use in set_up.values() for name in use.binds}
    changes = {
        node: _changes(node, set_up, changeable) if node in set_up else use.binds - bound
        for node, use in uses.items()
    }
    kept = {node for node in statements if _ALWAYS.search(ast.unparse(node))}
    names = set(roots)
    while True:
        names = names.union(*(uses[node].reads for node in kept))
        more = {node for node in statements if changes[node] & names or names & BY_TEXT}
        if more <= kept:
            return [node for node in statements if node in kept], names
        kept |= more


def without_idle_imports(
    statements: Sequence[ast.stmt], compiled: Callable[[ast.stmt], CodeType], roots: Iterable[str]
) -> list[ast.stmt]:
    """Less what imports a package that the bot never uses, such as Matplotlib, or uses that."""
    if not any(map(_is_foreign, statements)):
        return [*statements]
    kept, left, gone = {*needed(statements, compiled, roots)[0]}, [], set[str]()
    for node in statements:
        use = _use(compiled(node))
        if node not in kept and (_is_foreign(node) or use.reads & gone):
            gone |= use.binds
        else:
            left.append(node)
    return left


def is_library(name: str) -> bool:
    return name in sys.stdlib_module_names or bool(PathFinder.find_spec(name, LIBRARIES[1:]))


def _is_foreign(node: ast.stmt) -> bool:
    match node:
        case ast.Import([ast.alias(module)]) | ast.ImportFrom(str(module)):
            return module.partition(".")[0] not in ("pedro_widget", *sys.stdlib_module_names)
    return False


def _changes(node: ast.stmt, uses: dict[ast.stmt, _Use], changeable: set[str]) -> set[str]:
    changed, reached = {*uses[node].binds}, {*uses[node].reads}
    if _is_inert(node):
        return changed
    callers = {node}  # and every function or class that it may come to call
    while more := {other for other, use in uses.items() if use.binds & reached} - callers:
        callers |= more
        reached = reached.union(*(uses[one].reads for one in more))
    changed = changed.union(reached & changeable, *(uses[one].rebinds for one in callers))
    for part in ast.walk(node):
        match part:
            case ast.Attribute(ast.Name(owner), _, ast.Store()):  # as in `my_bot.take = ...`
                changed.add(owner)
            case ast.Attribute(ast.Name(owner)) if any(
                isinstance(other, ast.FunctionDef) and other.name == owner for other in callers
            ):
                changed.add(owner)
    return changed


def _is_inert(node: ast.stmt) -> bool:
    """It changes nothing else, and using what it binds does not change that."""
    match node:
        case ast.FunctionDef(decorator_list=[]) | ast.Assign([ast.Name()], ast.Constant()):
            return True
        case ast.Import(aliases):
            return all(_is_not_own(alias.name) for alias in aliases)
        case ast.ImportFrom(str(module)):
            return _is_not_own(module)
    return False


def _is_not_own(module: str) -> bool:
    return (package := module.partition(".")[0]) == "pedro_widget" or is_library(package)


def _is_try_out(node: ast.stmt) -> bool:
    defines = isinstance(node, ast.FunctionDef | ast.ClassDef)
    return not defines and bool(_TRY_OUT.search(ast.unparse(node)))


def _use(code: CodeType) -> _Use:
    def named(codes: Iterable[CodeType], *operations: str) -> set[str]:
        steps = (step for one in codes for step in dis.get_instructions(one))
        return {step.argval for step in steps if step.opname in operations}

    inner = [*_within(code)]
    return _Use(
        named([code, *inner], "LOAD_NAME", "LOAD_GLOBAL"),
        named([code], "STORE_NAME", "STORE_GLOBAL"),
        named(inner, "STORE_GLOBAL"),
    )


def _within(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from (constant, *_within(constant))
