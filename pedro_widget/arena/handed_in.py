"""Finding the bot in a file as a pupil handed it in."""

import ast
import sys
from functools import lru_cache
from types import CodeType, ModuleType

from ..bots.asking import Bot
from ..engine import PedroError

USUAL_NAMES = ("bot", "my_bot")
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def load(source: str, file_name: str) -> Bot:
    code, name = _compiled(source, file_name)
    module = sys.modules["pupil"] = ModuleType("pupil")  # dataclasses look their module up
    exec(code, vars(module))
    bot: Bot = getattr(module, name)
    if callable(take := getattr(module, "take", None)) and not hasattr(bot, "take"):
        vars(bot)["take"] = take
    return bot


@lru_cache(maxsize=256)
def _compiled(source: str, file_name: str) -> tuple[CodeType, str]:
    tree = ast.parse(source, file_name)
    name = _bot_name(tree)
    tree.body = _without_trials(tree.body, name)
    return compile(tree, file_name, "exec"), name


def _bot_name(tree: ast.Module) -> str:
    """A usual name; or else the last function of two arguments that no other function uses."""
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    candidates = [
        function
        for function in functions
        if len(function.args.args) - len(function.args.defaults) <= 2 <= len(function.args.args)
        and function.name != "take"
    ]
    defined = {function.name for function in functions}.union(
        *(_names(node, ast.Store) for node in tree.body if isinstance(node, ast.Assign))
    )
    helpers = set[str]().union(*(_names(node, ast.Load) - {node.name} for node in candidates))
    unused = [node for node in candidates if node.name not in helpers] or candidates
    # Of several, one whose second argument is `rng` is surely meant as a bot.
    unused.sort(key=lambda function: function.args.args[1].arg == "rng")
    for name in [*USUAL_NAMES, *(function.name for function in reversed(unused))]:
        if name in defined:
            return name
    raise PedroError("No bot was found in the file. Start one with `def my_bot(view, rng):`.")


def _without_trials(statements: list[ast.stmt], bot: str) -> list[ast.stmt]:
    """Leave out the pupil's own try-outs: lines that use the bot, or what such lines made."""
    tainted, kept = {bot}, []
    for statement in statements:
        # Functions that call the bot, such as main() or test(), are try-outs too.
        uses = _names(statement, ast.Load) & tainted
        if isinstance(statement, ast.FunctionDef) and uses:
            tainted.add(statement.name)
        sets_up = isinstance(statement, ast.Assign) and any(
            bot in _names(target, ast.expr_context) for target in statement.targets
        )
        if isinstance(statement, _DEFINITIONS) or sets_up or not (uses or _only_talks(statement)):
            kept.append(statement)
        else:
            tainted |= _names(statement, ast.Store)
    return kept


def _only_talks(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(value=ast.Call(func=ast.Name(id="print" | "input"))):
            return True
    return False


def _names(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}
