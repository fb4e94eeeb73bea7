"""Divides the compiled modules into what the first result needs, and parts for later."""

import hashlib
import json
import lzma
import re
import zipfile

from .bytecode import OUTPUT, store

# The first pattern that fits a file says which late part it is in. "common" is unpacked soon
# after the first result. Of the others, most visits need none.
LATE_PARTS = {
    "common": r"fowlkes_mallows/|charset_normalizer/|numpy/random/",
    "workbook": r"python_calamine/",
    "arrow": r"arro3/",
    "rest": r"",
}


def members(name: str) -> dict[str, bytes]:
    with zipfile.ZipFile(OUTPUT / f"{name}.zip") as archive:
        return {each: archive.read(each) for each in archive.namelist()}


def archive(files: dict[str, bytes]) -> bytes:
    """One line of JSON that lists paths and sizes, then the files end to end."""
    listing = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join([listing.encode(), b"\n", *files.values()])


def module_name(file: str) -> str:
    return file.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def pack(first: list[str], soon: list[str]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The early parts, and the late ones compressed. The arguments name imported modules."""
    stdlib, packages = members("stdlib"), members("third-party") | members("ours")

    def is_early(file: str) -> bool:
        return module_name(file) in first or not file.endswith((".pyc", ".so"))

    late: dict[str, dict[str, bytes]] = {part: {} for part in LATE_PARTS}
    for file, content in (stdlib | packages).items():
        if not is_early(file):
            fitting = (part for part, pattern in LATE_PARTS.items() if re.match(pattern, file))
            late["common" if module_name(file) in soon else next(fitting)][file] = content
    index = "".join(
        f"{module_name(file)} {part} {file}\n" for part, files in late.items() for file in files
    )
    store(OUTPUT / "early-stdlib.zip", {file: stdlib[file] for file in filter(is_early, stdlib)})
    early = {file: packages[file] for file in filter(is_early, packages)} | {
        "late_parts.txt": index.encode()
    }
    parts = {"stdlib": (OUTPUT / "early-stdlib.zip").read_bytes(), "packages": archive(early)}
    return parts, {part: _compressed(part, archive(files)) for part, files in late.items()}


def _compressed(part: str, content: bytes) -> bytes:
    """That takes seconds, and most parts are the same from one build to the next."""
    path = OUTPUT / f"{part}-{hashlib.sha256(content).hexdigest()[:16]}.xz"
    if not path.exists():
        for old in OUTPUT.glob(f"{part}-*.xz"):
            old.unlink()
        path.write_bytes(lzma.compress(content, check=lzma.CHECK_CRC32))
    return path.read_bytes()
