"""A position to start from, as a level or `Game.setup` writes it, and whether it could be."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..base.errors import PedroError, problem
from ..engine import DECK, Board, Rules, Square, State
from ..engine.names import YOU, refused
from ..engine.rules import read_rules
from ..text import Message, listed, tr, tr_n
from .players import Player


def read_position(board: Board | str, players: Sequence[Player], rules: Rules | str) -> State:
    """In the board's text, '@' is Pedro on a stone. Without one he is at the palm tree."""
    rules = read_rules(rules)
    board, pedro = _board_and_pedro(board)
    hats = [seat for seat, player in enumerate(players) if player.sombrero]
    fallen = [seat for seat, player in enumerate(players) if player.fell]
    if len(hats) > 1:
        raise PedroError(tr("There is only one sombrero. Give it to one player."))
    if len(fallen) > 1:
        raise PedroError(tr("Only one player can start with 'fell'. Remove it from the others."))
    state = State(
        board=board,
        rules=rules,
        pedro=pedro,
        stones=board.stones,
        piranhas=board.piranhas,
        hands=tuple(player.holds for player in players),
        stocks=tuple(rules.starting_stones if p.stones is None else p.stones for p in players),
        bites=tuple(player.bites for player in players),
        sombrero=hats[0] if hats else 0,
        faller=fallen[0] if fallen else None,
    )
    check_position(state, [player.name for player in players])
    return state


def check_position(state: State, names: Sequence[str]) -> None:
    """Refuse a position that contradicts its own board or rules."""
    _check_squares(state)
    if state.faller is not None and not state.piranhas:
        name = names[state.faller]
        yours = Message("You fell, but there is no piranha to take. Put one on the board.")
        theirs = Message("{name} fell, but there is no piranha to take. Put one on the board.")
        raise PedroError(problem("no-piranha", yours if name == YOU else theirs, name=name))
    if (state.supply or 0) < 0:
        raise PedroError(
            tr("This position has more stones than its rules' supply. Raise supply, or give fewer.")
        )
    for seat, (name, bites) in enumerate(zip(names, state.bites, strict=True)):
        if bites >= state.bites_to_lose and seat != state.loser:
            raise refused(
                name,
                Message(
                    "You would have already lost: {bites} bites end this game. Give fewer bites."
                ),
                Message(
                    "{name} would have already lost: {bites} bites end this game. Give fewer bites."
                ),
                bites=state.bites_to_lose,
            )
    if state.loser is not None and state.bites[state.loser] != state.bites_to_lose:
        raise PedroError(
            tr_n(
                "The loser, {name}, must have {n} bite.",
                "The loser, {name}, must have {n} bites.",
                state.bites_to_lose,
                name=names[state.loser],
            )
        )
    if state.loser is not None and state.faller is not None:
        raise PedroError(tr("Nobody takes a piranha once the game is lost. Name no faller."))


def check_hands(state: State, names: Sequence[str]) -> None:
    """Refuse hands that would leave one player with no card to play while another has some."""
    if state.faller is not None or state.loser is not None:
        return  # no more of these cards will be played
    sizes = [len(hand) for hand in state.hands]
    if sizes in _even_hands(state):
        return
    held = listed(f"{name} holds {size}" for name, size in zip(names, sizes, strict=True))
    fix = (
        f"Two players fight a duel. The sombrero plays two cards a turn, so give "
        f"{names[state.sombrero]} and {names[1 - state.sombrero]} 2 and 1 cards, 3 and 3, 5 and 4, "
        "6 and 6, and so on. For one card each, pass rules='simple'."
        if len(state.order) > state.players
        else "Give everybody the same number of cards."
    )
    raise PedroError(f"These hands would not run out together: {held}. {fix}")


def _even_hands(state: State) -> Iterator[list[int]]:
    """The cards that each seat needs for one more turn, for two more, and so on."""
    played = [0] * state.players
    for turn in range(len(DECK)):
        order = state._replace(sombrero=(state.sombrero + turn) % state.players).order
        played = [cards + order.count(seat) for seat, cards in enumerate(played)]
        yield played


def _check_squares(state: State) -> None:
    for square in (state.pedro, *state.stones, *state.piranhas):
        if square not in state.board:
            raise PedroError(tr("{square} is not on the board.", square=square))
    ((square, things),) = Counter(state.board.island + state.stones + state.piranhas).most_common(1)
    if things > 1:
        raise PedroError(
            tr("{square} can have only one of island, a stone and a piranha.", square=square)
        )
    if state.pedro not in state.dry:
        raise PedroError(
            tr(
                "Pedro is in the water on {square}. Put him on island or a stone.",
                square=state.pedro,
            )
        )


def _board_and_pedro(drawn: Board | str) -> tuple[Board, Square]:
    if not isinstance(drawn, str) or "@" not in drawn:
        board = drawn if isinstance(drawn, Board) else Board.parse(drawn)
        return board, board.palm
    if drawn.count("@") > 1:
        raise PedroError(tr("There is only one Pedro ('@'). Write 'o' for the other stones."))
    board = Board.parse(drawn.replace("@", "o"))
    (pedro,) = set(board.stones) - set(Board.parse(drawn.replace("@", ".")).stones)
    return board, pedro
