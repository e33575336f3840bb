"""An export's files, and their names."""

import gzip
import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from ...base.errors import PedroError
from ...learning.courses.course import Course
from ...web.files import EXPORT
from .archives import Files
from .contents import downloads
from .folder import ExportFolder
from .head import EDITION, dressing, head
from .index import index
from .licences import licences

KEEPER = EXPORT / "offline.js"


def export(folder: Path, course: Course, address: str = "") -> int:
    """Gives the bytes written. `address` is where the page will be, for the link's preview."""
    try:
        target = ExportFolder(folder)
        files = site(course, downloads(course), address) | {"licences.txt": licences().encode()}
        target.fill(files)
    except OSError as error:
        raise PedroError(
            f"Cannot use {error.filename or folder}: {error.strerror}. Choose a folder that you "
            "may write to and that has room. PEDRO_CACHE names another for the downloads."
        ) from error
    return sum(map(len, files.values()))


def site(course: Course, contents: Files, address: str = "") -> dict[str, bytes]:
    """Each file comes after those that it names."""
    packed, listing = {}, dict[str, dict[str, object]]()
    for name, content in contents.items():
        # Gzipped here, since a host may not. Named .bin, so that no host unpacks or refuses it.
        data = gzip.compress(content, 6, mtime=0)
        url = f"{name.removesuffix('.zip').replace('.', '-')}.{sha256(data).hexdigest()[:12]}.bin"
        packed[url], listing[name] = data, {"url": url, "size": len(data)}
    dress = dressing(course)
    page = index(course, listing, head(course, address))
    edition = sha256(b"".join([page.encode(), *dress.values()])).hexdigest()[:16]
    kept = json.dumps({"edition": edition, "files": {n: _integrity(d) for n, d in packed.items()}})
    return {
        **packed,
        **dress,
        "index.html": page.replace(EDITION, edition).encode(),
        "offline.js": f"const EXPORT = {kept};\n".encode() + KEEPER.read_bytes(),
    }


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"
