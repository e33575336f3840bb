"""An export's Python begins with one language. The page fetches another when it is chosen."""

from ...base.errors import PedroError
from ...page.session import Session
from ...text import languages, tr
from .window import Post


class Fetcher:
    def __init__(self, post: Post) -> None:
        self._post, self._wanted = post, ""

    def has_arrived(self, language: str) -> bool:
        self._wanted = language
        if not (here := language in languages()):
            self._post({"fetch": "language", "language": language}, None)
        return here

    def hear(self, session: Session, language: str, whole: bool) -> None:
        def choose() -> None:
            if not whole:
                raise PedroError(tr("A download failed. Check your connection, and try again."))
            session.host.choose_language(language)

        if language == self._wanted:
            session.run(choose)
