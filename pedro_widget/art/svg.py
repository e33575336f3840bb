"""The SVG painter."""

from html import escape

from .shapes import FONT, Drawing, Group, Label, Oval, Path, Shape


def svg(drawing: Drawing, width: float, height: float, title: str = "") -> str:
    named = f"<title>{escape(title)}</title>" if title else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width:g}" height="{height:g}" style="max-width:100%;height:auto" role="img" '
        f'fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="{FONT}" '
        f'font-weight="bold" text-anchor="middle">{named}{"".join(map(_element, drawing))}</svg>'
    )


def _element(shape: Shape) -> str:
    match shape:
        case Path():
            dash = f' stroke-dasharray="{shape.dash:g}"' if shape.dash else ""
            return f'<path d="{shape.outline}"{_paint(shape)}{dash}/>'
        case Oval(x, y, rx, ry):
            return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{rx:g}" ry="{ry:g}"{_paint(shape)}/>'
        case Label(text, x, y, size, fill):
            place = f'x="{x:g}" y="{y + 0.36 * size:g}" font-size="{size:g}"'
            return f'<text {place} fill="{fill}">{escape(text)}</text>'
        case Group(parts, x, y, scale, turn, mirror):
            move = f"translate({x:g} {y:g}) rotate({turn:g})"
            stretch = f"scale({-scale if mirror else scale:g} {scale:g})"
            return f'<g transform="{move} {stretch}">{"".join(map(_element, parts))}</g>'


def _paint(shape: Path | Oval) -> str:
    line = f' stroke-width="{shape.width:g}"' if shape.stroke else ""
    return _colour("fill", shape.fill) + _colour("stroke", shape.stroke) + line


def _colour(role: str, colour: str) -> str:
    # Many SVG readers outside browsers do not know #rrggbbaa.
    opacity = f' {role}-opacity="{int(colour[7:], 16) / 255:.2f}"' if colour[7:] else ""
    return f' {role}="{colour[:7]}"{opacity}' if colour else ""
