"""The signs and words around a pupil's digits, in any of our languages, brought to one spelling."""

import re
import unicodedata

_UNITS = """
    stones? cards? pairs? turns? rounds? games? steps? squares? bites? piranhas? falls? wins?
    points? players? ways? cases? outcomes? chances? times
    steine?n? karten? paare?n? zug zügen? runden? spiele?n? schritte?n? felde?r?n? bisse?n? punkte?
    spieler möglichkeiten fällen? mal
    piedras? cartas? pares parejas? turnos? rondas? partidas? pasos? casillas? mordiscos? pirañas?
    puntos? jugadores casos? vez veces posibilidad(?:es)?
    pierres? cailloux? cartes? paires? tours? manches? parties? pas morsures? joueurs? cas fois
    possibilités?
"""
_ABOUT = r"about|roughly|approx\w*|aprox\w*|ca|circa|etwa|ungefähr|rund|unos|unas|environ"
_RAISED, _LOWERED = "[⁰¹²³⁴-⁹]", "[₀-₉]"

# NFKC would make 123 of 12³, and 11/2 of 1½.
_BEFORE_NFKC = (
    (rf"(?<=[0-9])(?=[¼-¾⅐-⅞]|{_RAISED}+[/\u2044]{_LOWERED})", " "),
    (rf"(?<=[0-9)])(?: (?!{_RAISED}+[/\u2044]))?(⁻?{_RAISED}+)", r"^(\1)"),
    ("[’\u00b4`]", "'"),
)
_SPELLINGS = (
    (r"[−\u2010-\u2015]", "-"),
    (r"[\u2044\u2215]", "/"),
    (r"[⋅•]", "·"),
    (r"^[\"“„«] ?| ?[\"”“»]$", ""),
    (rf"(?<![^\W\d])(?:{_ABOUT})\b\.?|^~", ""),
    (r" ?(?:%|per ?cent|prozent|por ?ciento|pour ?cent)", "%"),
    (r"(?<=[0-9])e([-+]?[0-9]+)", r"*10^(\1)"),
    (r"(?<=[0-9)%]) ?(?:[x×]|times|mal|por|fois) ?(?=[-0-9(])", "*"),
    (r"\*\*| hoch | puissance | elevado a ", "^"),
    (r" (?:plus|más) ", "+"),
    (r"\b(?:minus|menos|moins) ", "-"),
    (r"÷|divided by|geteilt durch|dividido (?:por|entre)|divisé par", ":"),
    (rf"(?<=[0-9)]) ?(?:{'|'.join(_UNITS.split())})\b", ""),
    (r"(?<=[0-9%)]) ?(?:out of|of|in|von|aus|de cada|de|d') ?(?=[0-9(])", " of "),
    (r" (?:over|durch|entre|sobre|sur) ", "/"),
    (r"(?<=[0-9]) (?:and|und|y|et) (?=[0-9]+/)", " "),
    # Digits that repeat go in brackets.
    (r"(?:[0-9][\u0304\u0305])+", lambda found: f"({found[0][::2]})"),
    (r"([0-9])\u0307(?:([0-9]*)\u0307)?", r"(\1\2)"),
    (r"([0-9]) (?:recurring|repeating|periodisch|periódico|périodique)", r"(\1)"),
    (r" ?periode ?([0-9]+)", r"(\1)"),
    (r"(?<!\.)\.$", ""),
    (r" ?([-+*/:^]|\.\.+) ?", r"\1"),
)


def respelt(text: str) -> str:
    """With + - * / : ^ % and "of" for all that means them, and no units."""
    for pattern, spelling in _BEFORE_NFKC:
        text = re.sub(pattern, spelling, text)
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    for pattern, replacement in _SPELLINGS:
        text = re.sub(pattern, replacement, text).strip()
    return text
