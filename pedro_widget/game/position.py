"""A position to start from, as a level or `Game.setup` writes it."""

from collections.abc import Sequence

from ..engine import Board, PedroError, Rules, Square, State
from ..engine.rules import read_rules
from .players import Player


def read_position(board: Board | str, players: Sequence[Player], rules: Rules | str) -> State:
    """In the board's text, '@' is Pedro on a stone. Without one he is at the palm tree."""
    rules = read_rules(rules)
    board, pedro = _board_and_pedro(board)
    hats = [seat for seat, player in enumerate(players) if player.sombrero]
    fallen = [seat for seat, player in enumerate(players) if player.fell]
    if len(hats) > 1:
        raise PedroError("There is only one sombrero. Give it to one player.")
    if len(fallen) > 1:
        raise PedroError("Only one player can start with 'fell'. Remove it from the others.")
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
    if state.faller is not None and not state.piranhas:
        raise PedroError(
            f"{names[state.faller]} fell, but there is no piranha to take. Put one on the board."
        )
    if (state.supply or 0) < 0:
        raise PedroError("This position has more stones than its rules' supply. Raise supply.")
    for name, bites in zip(names, state.bites, strict=True):
        if bites >= state.bites_to_lose:
            raise PedroError(
                f"{name} would have already lost: {state.bites_to_lose} bites end this game. "
                "Give fewer bites."
            )


def _board_and_pedro(drawn: Board | str) -> tuple[Board, Square]:
    if not isinstance(drawn, str) or "@" not in drawn:
        board = drawn if isinstance(drawn, Board) else Board.parse(drawn)
        return board, board.palm
    if drawn.count("@") > 1:
        raise PedroError("There is only one Pedro ('@'). Write 'o' for the other stones.")
    board = Board.parse(drawn.replace("@", "o"))
    (pedro,) = set(board.stones) - set(Board.parse(drawn.replace("@", ".")).stones)
    return board, pedro
