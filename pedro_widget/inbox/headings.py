"""What the words of a class list mean: which column holds what, and which rows are nobody."""

import re
import unicodedata
from typing import Literal

Role = Literal["", "first", "last", "whole", "id"]  # of a column; "" for one that is left out

# English, German, Spanish and French, and the commonest words of their neighbours.
_FIRST = (
    r"(first|given|fore|christian|f)names?|first|given|namefirst|vornamen?|prenoms?|(1er|premier)prenom"
    r"|prenom1|primernombre|nombre1|nombrepila|voornaam|for?navn|fornamn|imie|etunimi"
)
_LAST = (
    r"(last|family|sur|second|l)names?[12]?|(name)?last|(first|second|1st|2nd)(sur|last)name"
    r"|(nach|familien|zu)namen?|nom(famille|naissance|patronymique)"
    r"|(primer|segundo|1er|2do|[12]o?)?apellidos?([12]o?|paterno|materno)?"
    r"|cognome?s?[12]?|achternaam|sobrenome|apelidos?|e[ft]tern[av]\w+|nazwisko|sukunimi"
)
_NAME = r"names?|namen|noms?|nombres?|nome|naam|navn|namn"
_AND = "(y|et|und|and|e)?"
_WHOLE = (
    r"(full|display|sortable|complete)names?|nomcomplet|nombres?completos?|nomecompleto"
    rf"|vollstandigername|({_LAST}|{_NAME}){_AND}({_FIRST}|{_NAME})"
    rf"|({_FIRST}|{_NAME}){_AND}({_LAST}|{_NAME})"
)
# These serve only where the list has nothing better.
_SPARE_FIRST = r"rufname|preferred(first)?name|nicknames?|knownas|prenom(usuel|usage)"
_SPARE_LAST = r"nom(usage|usuel)|preferred(last|sur|family)name"
_PUPIL = (
    r"(student|pupil|learner|participant|kid)s?|child(ren)?|schuler(in|innen)?|sus|kind(er)?"
    r"|eleves?|etudiante?s?|alumn[oa]s?|alumnado|estudiantes?|teilnehmer(in)?|alunno|aluno"
)
_FILLER = r"s|e|n|a|as|in|innen|of|the|de|del|la|l|d|du|des|der|schulers|kindes|legal|official"
_BY_KIND = {
    "email": r"e?mail(address|adresse)?|adresse(e?mail|courriel)|courriel"
    r"|(direccion)?correo(electronico)?",
    "username": r"username|login(id)?|sisloginid|anmeldename|benutzername|(nombre)?usuario"
    r"|nomutilisateur",
    "number": r"(sis)?(user)?id|id(number|nummer)|numero(id|identification)|identifi(er|ant|cador)"
    r"|matri(kelnummer|cula|cule)|schuler(id|nummer)|(admission|adm)(number|no)|upn|ine|nia|nie",
}
_NUMBER = r"number|no|nr|nummer|numero|num"
_OTHER = (
    rf"{_NUMBER}|class|form|group|grade|year|section|klasse|gruppe|classe|groupe|niveau|clase"
    r"|curso|grupo|gender|sex|geschlecht|sexe|sexo|age|alter|edad|house|status|estado|statut"
    r"|notes?|notas?|comments?|remarks?|bemerkung(en)?|observa(tion|cione)s|institution"
    r"|department|dob|dateofbirth|geburtsdatum|middle\w*|(2e|2eme|deuxieme)prenom|segundonombre"
    r"|\w*(parent|guardian|mother|father|teacher|tutor|eltern|mutter|vater|lehrer|responsable"
    r"|enseignant|professeur|padre|madre|profesor|school|schule|ecole|address|adresse)\w*"
    r"|city|town|ort|wohnort|ville|commune|ciudad|localidad"
)

# Any of the first words makes a row nobody's. The others are also names, such as Yuki Date.
_NEVER_A_NAME = (
    r"(sub)?total(e?s)?|totaux|averages?|avg|median|mediane|maximum|minimum|possible|class|roster"
    r"|\w*durchschnitt|\w*schnitt|mittelwert|gesamt\w*|insgesamt|summe|anzahl|klassen?(liste)?"
    r"|moyenne|effectif|classe|bareme|promedio|clase|curso|grupo|groupe?|gruppe|liste?|lista"
    r"|students|pupils|schulerinnen|schulerliste|eleves|alumn[oa]s|estudiantes|teacher"
    r"|lehrer(in)?|lehrkraft|enseignante?|professeure?|profesora?|printed|exported|generated"
)
_LABEL = (
    r"dat(e|um)|fecha|points?|punkte|punktzahl|puntos|scores?|sum|suma|somme|mean|media|count"
    r"|weight|coefficient|deviation|highest|lowest|boys|girls|jungen|madchen|garcons|filles"
    r"|page|seite|pagina|year|grade|stand|test|student|muted|posting"
)
_BESIDE_A_LABEL = r"max|min|due|of|out|de|von|la|standard|manual|maxim\w+|posibles|possibles|\d+\w?"


def role_of(heading: str) -> Role | Literal["name", "spare first", "spare last", "other"]:
    """A "name" is whatever the other columns leave it to be. "" is a heading that we don't know."""
    about, of_a_pupil = _subject(heading)
    if not about:
        return "name" if of_a_pupil else "other" if heading == "#" else ""
    if re.fullmatch(_NAME, about):
        return "name"
    if re.fullmatch(_FIRST, about):
        return "first"
    if re.fullmatch(_LAST, about):
        return "last"
    if re.fullmatch(_SPARE_FIRST, about):
        return "spare first"
    if re.fullmatch(_SPARE_LAST, about):
        return "spare last"
    if re.fullmatch(_WHOLE, about):
        return "whole"
    if kind_of_id(heading):
        return "id"
    return "other" if re.fullmatch(_OTHER, about) else ""


def kind_of_id(heading: str) -> str:
    """A bare "No." only counts the rows, but a "Student number" is an id."""
    about, of_a_pupil = _subject(heading)
    if of_a_pupil and re.fullmatch(_NUMBER, about):
        return "number"
    return next((kind for kind, known in _BY_KIND.items() if re.fullmatch(known, about)), "")


def is_surname_first(heading: str) -> bool:
    """As in "Apellidos y nombre"."""
    return bool(re.fullmatch(f"({_LAST}|nom|name){_AND}({_FIRST}|{_NAME})", _subject(heading)[0]))


def may_be_a_surname(heading: str) -> bool:
    return " ".join(words(heading)) in ("child", "last", "first", "kind", "kinder", "schuler")


def is_a_label(text: str, *, sure: bool = False) -> bool:
    """Such as "Total: 25". Only with `sure` must each of its words say so."""
    own = words(text)
    if not re.search(r"[^\W\d_]", text):
        return not any(unicodedata.category(letter) == "So" for letter in text)
    if not sure and any(re.fullmatch(_NEVER_A_NAME, word) for word in own):
        return True
    if re.search(r":( |$)|\d[-./]\d\d?[-./]\d|20\d\d[-/]\d", text):
        return True
    if re.match(r"(?i)(year|grade|form|period|room|jahrgang) ?\d", text):
        return True
    rest = [word for word in own if not re.fullmatch(_BESIDE_A_LABEL, word)]
    if "max" in own and sure:
        return False
    if rest == ["student"]:  # "Student 7" is how a list hides a name
        return False
    return bool(rest) and all(re.fullmatch(f"{_NEVER_A_NAME}|{_LABEL}", word) for word in rest)


def is_a_bound(text: str) -> bool:
    return " ".join(words(text)) in ("max", "min", "out of")


def words(text: str) -> list[str]:
    """Without case or accents."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    return re.findall(r"[^\W_]+", plain)


def _subject(heading: str) -> tuple[str, bool]:
    """ "Nom de l'élève" is about "nom", and says that it is a pupil's."""
    own = words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100]))
    about = [word for word in own if not re.fullmatch(f"{_PUPIL}|{_FILLER}", word)]
    subject = re.sub("^(student|pupil|schuler)s?", "", "".join(about))
    return subject, subject != "".join(about) or any(re.fullmatch(_PUPIL, word) for word in own)
