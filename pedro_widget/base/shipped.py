"""Files that come with the package."""

from base64 import b64encode
from importlib.resources import files
from pathlib import Path


def shipped_notebooks() -> Path:
    package = Path(__file__).parents[1]
    checkout = package.parent
    in_checkout = (checkout / "pyproject.toml").is_file() and (checkout / "notebooks").is_dir()
    return (checkout if in_checkout else package) / "notebooks"


def typeface_file() -> Path:
    return Path(str(files("fontpkg_fredoka")), "files/Fredoka[wdth,wght].ttf")


def spare_typeface_file() -> Path:
    """For the letters that Fredoka lacks, such as Greek and Cyrillic, where no browser helps."""
    return Path(str(files("fontpkg_comfortaa")), "files/Comfortaa[wght].ttf")


def typeface() -> str:
    """As CSS that holds the font itself, for a page with no address of ours to fetch it from."""
    font = b64encode(typeface_file().read_bytes())
    source = f"url(data:font/ttf;base64,{font.decode()})"
    return f"@font-face{{font-family:pp-Fredoka;font-weight:300 700;src:{source}}}"
