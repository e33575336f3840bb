"""Files in memory, and zips of them that are the same whenever their files are."""

import tarfile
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


def untarred(package: bytes) -> dict[str, bytes]:
    """One of npm's, without the folder that holds it all."""
    with tarfile.open(fileobj=BytesIO(package)) as archive:
        return {
            member.name.partition("/")[2]: file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }
