"""Asking before something that cannot be undone."""

from functools import partial

import htpy as h

from .draft import Action, Draft
from .shell import Shell
from .table.layout import actions


def confirm(shell: Shell, title: str, warning: str, label: str, action: Action) -> None:
    def draw(ui: Draft) -> h.Node:
        go = ui.button(label, partial(and_close, shell, action), key="Confirm")
        return [h.p[warning], actions(go, ui.button("Cancel", shell.close, "primary"))]

    shell.open(title, draw)


def and_close(shell: Shell, action: Action) -> None:
    action()
    shell.close()
