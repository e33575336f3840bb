"""The examples in the docs."""

import re


def text(page):
    return page.read_text(encoding="utf-8")


def examples(page, language="python"):
    """Each block, padded so that a traceback gives its line on the page."""
    whole = text(page)
    blocks = re.finditer(rf"^```{language}\n(.*?)^```", whole, re.MULTILINE | re.DOTALL)
    return ["\n" * whole.count("\n", 0, block.start(1)) + block[1] for block in blocks]
