"""Finding the bot in a file as a pupil handed it in."""

import ast
import sys
from functools import lru_cache, partial
from types import CodeType, ModuleType

from ..bots.asking import Bot
from ..engine import PedroError

USUAL_NAMES = ("my_bot", "bot")

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
# A line outside any function that calls one of these is a try-out, and never set-up.
_TRIAL_CALLS = {"check_bot", "tournament", "play", "replay", "input", "exit", "quit", "main"}


def load(source: str, file_name: str) -> Bot:
    code, name, has_take = _compiled(source, file_name)
    module = sys.modules["pupil"] = ModuleType("pupil")  # dataclasses look their module up
    exec(code, vars(module))
    bot: Bot = getattr(module, name)
    if has_take and not hasattr(bot, "take"):
        bot = partial(bot)  # a copy, since it may be a built-in bot that others use too
        vars(bot)["take"] = module.take
    return bot


@lru_cache(maxsize=256)
def _compiled(source: str, file_name: str) -> tuple[CodeType, str, bool]:
    tree = ast.parse(source, file_name)
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    shaped = [function for function in functions if _takes_two(function)]
    helpers = set[str]().union(*(_names(node, ast.Load) - {node.name} for node in shaped))
    has_take = "take" in {function.name for function in shaped} - helpers

    # The surest first: a usual name, then the last function that looks like a bot and helps none.
    others = [function for function in reversed(shaped) if function.name != "take"]
    others.sort(key=lambda function: (function.name in helpers, function.args.args[1].arg != "rng"))
    assigned = [_names(node, ast.Store) for node in tree.body if isinstance(node, ast.Assign)]
    guesses = [
        *(name for name in USUAL_NAMES if any(function.name == name for function in functions)),
        *(function.name for function in others if function.args.args[1].arg == "rng"),
        *(name for name in USUAL_NAMES if any(name in names for names in assigned)),
        *(function.name for function in others),
    ]
    if not guesses:
        raise PedroError("No bot was found in the file. Start one with `def my_bot(view, rng):`.")
    tree.body = _without_trials(tree.body, guesses[0])
    return compile(tree, file_name, "exec"), guesses[0], has_take


def _takes_two(function: ast.FunctionDef) -> bool:
    return len(function.args.args) - len(function.args.defaults) <= 2 <= len(function.args.args)


def _without_trials(statements: list[ast.stmt], bot: str) -> list[ast.stmt]:
    """Leave out the pupil's own try-outs: lines that use the bot, or what such lines made."""
    tainted, kept = {bot}, []
    for statement in statements:
        uses = (_names(statement, ast.Load) - _loop_variables(statement)) & tainted
        if isinstance(statement, ast.FunctionDef) and uses:
            tainted.add(statement.name)  # such as test(), which calls the bot
        sets_up = isinstance(statement, ast.Assign) and any(
            bot in _names(target, ast.expr_context) for target in statement.targets
        )
        if isinstance(statement, _DEFINITIONS) or sets_up or not (uses or _is_trial(statement)):
            kept.append(statement)
        elif not (isinstance(statement, ast.If) and "__name__" in _names(statement.test, ast.Load)):
            tainted |= _names(statement, ast.Store)
    return kept


def _is_trial(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(value=ast.Call(func=ast.Name(id="print"))):
            return True
    calls = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    return any(getattr(call, "attr", getattr(call, "id", "")) in _TRIAL_CALLS for call in calls)


def _loop_variables(node: ast.AST) -> set[str]:
    loops = (loop for loop in ast.walk(node) if isinstance(loop, ast.For | ast.comprehension))
    return set[str]().union(*(_names(loop.target, ast.Store) for loop in loops))


def _names(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}
