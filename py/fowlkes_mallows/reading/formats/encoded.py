"""Any other file, which must be text."""

from ...errors import BadOption, InputError
from ...wording import quoted
from ..payloads import File, Request, Text

# The first of these that fits is used, unless the user names one.
TRIED = ["utf_8", "utf_16", "cp1252", "cp932", "gb18030"]
ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "cp1252": "Windows-1252 (Western)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp932": "Shift-JIS",
    "gb18030": "GBK",
    "cp950": "Big5",
    "cp949": "EUC-KR",
    "mac_roman": "Mac Roman",
}


def claims(_: File) -> bool:
    return True


def read(file: File, request: Request) -> Text:
    scope, findings = request.scope, request.findings
    asked = request.options.given("encoding", scope)
    text = file.remember_latest("text", asked, lambda: _decode(file, asked))
    used = text.encoding if text else asked or "utf_8"
    name = ENCODINGS.get(used, used)
    flag = findings.offer("encoding", used, scope, ENCODINGS | {used: name})
    if text is None:
        findings.bring_forward(flag)
        raise InputError(
            f"This is not text in {name if asked else 'a usual encoding'}. Choose another "
            "encoding, or save the labels as CSV in UTF-8."
        )
    if text.data.isspace():
        raise InputError(f"The file {quoted(file.name)} is empty. Choose another.")
    if used != "utf_8":
        findings.notice(f"The {scope} file is read as {name}.", flag)
    return text


def _decode(file: File, encoding: str | None) -> Text | None:
    from charset_normalizer import from_bytes  # slow to load, and pasted text does not need it
    from charset_normalizer.utils import iana_name

    try:
        tried = [iana_name(encoding)] if encoding else TRIED
    except ValueError:
        raise BadOption(f"There is no encoding {quoted(encoding or '')}.", "encoding") from None
    # Labels are not prose, so how language-like they look must not count.
    matches = from_bytes(
        file.read(), 1, 1, threshold=1e9, cp_isolation=tried, preemptive_behaviour=False
    )
    best = min(
        matches, key=lambda match: [*tried, match.encoding].index(match.encoding), default=None
    )
    if best is None or str(best).count("\0", 0, 4096) > max(3, min(file.size, 4096) // 50):
        return None
    utf8 = best.raw if best.encoding == "utf_8" else str(best).encode()
    return Text(bytes(utf8), file.name, best.encoding)
