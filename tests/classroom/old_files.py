"""Class files as earlier releases wrote them."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"


def copied(name, file, *statements):
    shutil.copy(FIXTURES / name, file)
    with closing(sqlite3.connect(file)) as old, old:
        for statement in statements:
            old.execute(statement)
    return file
