"""Files in memory, and zips of them that are the same whenever their files are."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZipFile, ZipInfo

Files = Mapping[str, bytes]  # by path, with forward slashes


def zipped(files: Files) -> bytes:
    """Not deflated: gzip over the whole is smaller, and the browser undoes that, not Python."""
    with ZipFile(data := BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return data.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as archive:
        return {one.filename: archive.read(one) for one in archive.infolist() if not one.is_dir()}
