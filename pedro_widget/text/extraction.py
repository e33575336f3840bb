"""Finds the messages in our Python, for the catalogues.

Babel's own method reads tokens. It takes the element `h.tr` for our `tr`, and before Python 3.12 it
cannot see into an f-string, so some messages would stay English with no check failing.
"""

import ast
from collections.abc import Container, Iterator
from typing import BinaryIO


def extract_words(
    file: BinaryIO, keywords: Container[str], *_: object, options: object
) -> Iterator[tuple[int, str, tuple[str | None, ...], list[str]]]:
    """Babel's extraction method. It wants None for an argument that is not a literal."""
    calls = (node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in keywords:
            words = tuple(map(_literal, call.args))
            if any(words):
                yield call.lineno, call.func.id, words, []


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None
