"""How the server knows whose lesson a kernel runs. Tickets end with the server, as kernels do."""

import secrets
from typing import NamedTuple


class Ticket(NamedTuple):
    token: str  # the pupil's
    lesson: str  # its path
    assignment: str  # its id, or "" if the lesson was not set


class Tickets:
    """Each has two secrets. The browser's opens the lesson, and only the kernel's writes tries."""

    def __init__(self) -> None:
        self._secrets: dict[Ticket, tuple[str, str]] = {}
        self.of_browser: dict[str, Ticket] = {}
        self.of_kernel: dict[str, Ticket] = {}

    def for_browser(self, ticket: Ticket) -> str:
        """It stays the same, so a tab that connects again keeps its lesson running."""
        if ticket not in self._secrets:
            self._secrets[ticket] = browsers, kernels = secrets.token_hex(16), secrets.token_hex(16)
            self.of_browser[browsers] = self.of_kernel[kernels] = ticket
        return self._secrets[ticket][0]

    def for_kernel(self, ticket: Ticket) -> str:
        return self._secrets[ticket][1]
