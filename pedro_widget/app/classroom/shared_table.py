"""What a class's table does alike for its pupils and for the teacher who watches."""

from collections.abc import Sequence

from ...classroom.match import SharedMatch
from ...game.names import shown_name
from ...table.layout import Display
from ...text import listed, tr, tr_n


def company_news(match: SharedMatch) -> list[str]:
    """Who has left, and which of those who keep this device waiting are away."""
    table = match.table
    if not table.playing:
        return []
    names = [shown_name(name) for name in table.names_in(0)]
    news = [tr("{name} has left, so a bot plays on.", name=names[n]) for n in match.just_left]
    away = [names[n] for n in table.away if n in table.waits_for]
    if away and not match.owes_a_move:
        news.append(tr_n("{names} is away.", "{names} are away.", len(away), names=listed(away)))
    return news


def with_news(display: Display, news: Sequence[str]) -> Display:
    """In the prompt, where it covers no card."""
    more = " ".join(filter(None, [*news, display.prompt.more]))
    return display._replace(prompt=display.prompt._replace(more=more))
