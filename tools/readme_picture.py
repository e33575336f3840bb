"""Draw the README's moving picture: `python tools/readme_picture.py`."""

from pathlib import Path

import pedro_widget as pedro

if __name__ == "__main__":
    game = pedro.Game(["You", "Monkey", "Turtle"])
    for cards in ("R3 D1 R2", "R2 U1 L1", "R1 U3 D2"):
        game.play(*cards.split())
    game.take("L3")
    game.gif(Path(__file__).parents[1] / "docs" / "game.gif")
