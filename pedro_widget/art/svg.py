"""The SVG painter."""

import re
from html import escape
from zlib import crc32

from .shapes import FONT, Drawing, Group, Label, Oval, Path, Shape

_NOT_IN_XML = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def svg(drawing: Drawing, width: float, height: float, title: str = "") -> str:
    named = f"<title>{_text(title)}</title>" if title else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width:g}" height="{height:g}" style="max-width:100%;height:auto" role="img" '
        f'fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="{FONT}" '
        f'font-weight="bold" text-anchor="middle">{named}{elements(drawing)}</svg>'
    )


def elements(drawing: Drawing) -> str:
    groups: dict[str, str] = {}
    body = "".join(_element(shape, groups) for shape in drawing)
    defs = "".join(f'<g id="{name}">{inside}</g>' for inside, name in groups.items())
    return f"<defs>{defs}</defs>{body}" if defs else body


def _element(shape: Shape, groups: dict[str, str]) -> str:
    match shape:
        case Path():
            dash = f' stroke-dasharray="{shape.dash:g}"' if shape.dash else ""
            return f'<path d="{shape.outline}"{_paint(shape)}{dash}/>'
        case Oval(x, y, rx, ry):
            return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{rx:g}" ry="{ry:g}"{_paint(shape)}/>'
        case Label(text, x, y, size, fill):
            place = f'x="{x:g}" y="{y + 0.36 * size:g}" font-size="{size:g}"'
            return f'<text {place} fill="{fill}">{_text(text)}</text>'
        case Group(parts, x, y, scale, turn, mirror):
            move = f"translate({x:g} {y:g}) rotate({turn:g})"
            stretch = f"scale({-scale if mirror else scale:g} {scale:g})"
            inside = "".join(_element(part, groups) for part in parts)
            # Named by content, so that pictures on one page cannot mix up their groups.
            name = groups.setdefault(inside, f"g{crc32(inside.encode()):x}-{len(inside)}")
            return f'<use href="#{name}" transform="{move} {stretch}"/>'


def _text(text: str) -> str:
    return escape(_NOT_IN_XML.sub("", text))


def _paint(shape: Path | Oval) -> str:
    line = f' stroke-width="{shape.width:g}"' if shape.stroke else ""
    return _colour("fill", shape.fill) + _colour("stroke", shape.stroke) + line


def _colour(role: str, colour: str) -> str:
    # Many SVG readers outside browsers do not know #rrggbbaa.
    opacity = f' {role}-opacity="{int(colour[7:], 16) / 255:.2f}"' if colour[7:] else ""
    return f' {role}="{colour[:7]}"{opacity}' if colour else ""
