"""Colours. Each direction also has an emblem and arrows, so colour is never the only sign."""

from typing import NamedTuple

INK = "#22303c"
WHITE = "#ffffff"
PAPER = "#fffaf0"
WATER = "#4db3d4"
SAND = "#f7e0a3"
DANGER = "#c81e3a"
GOLD = "#ffd23f"


class Tones(NamedTuple):
    light: str
    main: str
    dark: str


LANDSCAPES = {
    "up": Tones("#ddd5f5", "#7560c0", "#43338a"),
    "right": Tones("#ffefb0", "#f5b014", "#7d5200"),
    "down": Tones("#fbd3bf", "#d5552b", "#8f2e0e"),
    "left": Tones("#bfe8cf", "#17916b", "#095840"),
}

SEATS = ("#1f66c1", "#b8307c", "#0c7a70", "#a85a00", "#6646b8", "#4d6172")


def faded(colour: str, opacity: float) -> str:
    return f"{colour}{round(255 * opacity):02x}"
