"""The little TeX that a question needs, as the browser's own MathML and as plain text."""

import re
from typing import NamedTuple

import htpy as h

_NAMED = r"""
    \mid:| \cap:∩ \cup:∪ \times:× \cdot:· \div:÷ \pm:± \le:≤ \leq:≤ \ge:≥ \geq:≥ \ne:≠ \neq:≠ \lt:<
    \gt:> \approx:≈ \neg:¬ \in:∈ \to:→ \dots:… \ldots:… \sum:∑ \%:% \{:{ \}:} \mu:μ \sigma:σ \pi:π
    \Omega:Ω \emptyset:∅ \infty:∞ -:− *:×
"""  # noqa: RUF001
_SIGNS = dict(pair.split(":") for pair in _NAMED.split())
_UNSEEN = {r"\left", r"\right", r"\,", r"\;", "\\ "}
# Between double quotes, Python and TOML take the start of \frac or \times for one character.
_UNESCAPED = str.maketrans({"\f": r"\f", "\t": r"\t", "\b": r"\b", "\a": r"\a", "\r": r"\r"})
_TOKEN = r"\\text\{[^{}]*\}|\\[a-zA-Z]+|\\.|[0-9]+(?:[.,][0-9]+)?|[^\W\d_]+|\S"
_LONGEST = 200  # characters, which also bounds the nesting


class Maths(NamedTuple):
    html: h.Element
    text: str

    @property
    def bracketed(self) -> str:
        whole = re.fullmatch(r"[\w.,]+|\w?\([^()]*\)", self.text)
        return self.text if whole else f"({self.text})"


def maths(tex: str) -> Maths | None:
    """None if there is anything in it that we do not know."""
    tex = re.sub(r"(?<=\\frac)([0-9])([0-9])", r"{\1}{\2}", tex.translate(_UNESCAPED))
    tokens = [token for token in re.findall(_TOKEN, tex) if token not in _UNSEEN]
    if len(tex) > _LONGEST:
        return None
    try:
        row = _row(rest := [*tokens, "}"])
    except LookupError:  # an unknown command, or a missing part
        return None
    return None if rest else Maths(h.math(displaystyle="true")[row.html], row.text)


def _row(tokens: list[str]) -> Maths:
    """It takes the tokens up to its closing brace."""
    parts: list[Maths] = []
    while tokens[0] != "}":
        if tokens[0] in ("^", "_"):
            sign, base, script = tokens.pop(0), parts.pop(), _part(tokens)
            element = (h.msup if sign == "^" else h.msub)[base.html, script.html]
            parts.append(Maths(element, f"{base.bracketed}{sign}{script.bracketed}"))
        elif tokens[0] == "/" and _between_digits(parts, tokens):
            tokens.pop(0)
            parts.append(_fraction(parts.pop(), _part(tokens)))
        else:
            parts.append(_part(tokens))
    tokens.pop(0)
    text = " ".join("".join(part.text for part in parts).split())
    return Maths(h.mrow[[part.html for part in parts]], text)


def _between_digits(parts: list[Maths], tokens: list[str]) -> bool:
    return bool(parts) and (parts[-1].text + tokens[1]).isdigit() and tokens[2] not in ("^", "!")


def _fraction(top: Maths, bottom: Maths) -> Maths:
    return Maths(h.mfrac[top.html, bottom.html], f"{top.bracketed}/{bottom.bracketed}")


def _part(tokens: list[str]) -> Maths:
    match token := tokens.pop(0):
        case "{":
            return _row(tokens)
        case r"\frac" | r"\dfrac" | r"\tfrac":
            return _fraction(_part(tokens), _part(tokens))
        case r"\sqrt":
            inner = _part(tokens)
            return Maths(h.msqrt[inner.html], f"√{inner.bracketed}")
        case r"\bar" | r"\overline":
            inner = _part(tokens)
            return Maths(h.mrow(style="border-top:1px solid")[inner.html], f"{inner.text}\u0305")
    if token.startswith(r"\text{"):
        return Maths(h.mtext[token[6:-1].replace(" ", "\u00a0")], token[6:-1])
    sign = _SIGNS[token] if token.startswith("\\") else _SIGNS.get(token, token)
    if sign[0].isalnum():
        # Italic would be drawn from a maths font, which a tablet may not have.
        return Maths(h.mn[sign] if sign[0].isdigit() else h.mi(mathvariant="normal")[sign], sign)
    if sign in "|∩\N{UNION}×·÷≤≥≠<>≈∈→=+":
        return Maths(h.mo(stretchy="false", lspace=".25em", rspace=".25em")[sign], f" {sign} ")
    return Maths(h.mo(stretchy="false")[sign], sign)
