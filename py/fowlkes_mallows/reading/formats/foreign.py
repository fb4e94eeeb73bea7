"""Files that we know and do not read, each with the line that exports its labels."""

import re
from typing import NamedTuple

from ...errors import InputError
from ..payloads import File


class Foreign(NamedTuple):
    name: str
    start: bytes
    remedy: str


# fmt: off
KNOWN = (
    Foreign("an RDS file of R", rb"[XAB]\n\x00\x00\x00[\x02\x03]|A\n[23]\n\d+\n\d+\n",
            'In R: write.csv(readRDS("file.rds"), "labels.csv"). For Seurat, add @meta.data.'),
    Foreign("an RData file of R", rb"RD[XAB][23]\n",
            'In R: write.csv(get(load("file.RData")), "labels.csv")'),
    Foreign("a MAT file of MATLAB", rb"MATLAB \d\.\d MAT-file",
            "In MATLAB: load file.mat; writematrix(labels(:), 'labels.csv')"),
    Foreign("an SPSS file", rb"\$FL[23]@",
            "In SPSS: SAVE TRANSLATE /OUTFILE='labels.csv' /TYPE=CSV /FIELDNAMES."),
    Foreign("a Stata file", rb"<stata_dta>|[\x6e-\x73][\x01\x02]\x01\x00",
            "In Stata: export delimited using labels.csv"),
    Foreign("a pickle, and loading one would run its code", rb"\x80[\x02-\x05]",
            'If you trust it, in Python: pd.DataFrame(pd.read_pickle(path)).to_csv("labels.csv")'),
    Foreign("an npz archive", rb"(?s)PK\x03\x04.{26}[^\x00]{1,100}\.npy",
            'In Python: np.save("labels.npy", np.load(path)["labels"])'),
    Foreign("a zip archive", rb"PK(?:\x03\x04|\x05\x06)",
            "Unpack it, as with: unzip file.zip. Then open the file with the labels."),
    Foreign("an SQLite database", rb"SQLite format 3\x00",
            'In a terminal: sqlite3 -csv -header file.db "SELECT * FROM items" > labels.csv'),
    Foreign("a NEXUS file", rb"#NEXUS",
            'In R: ape::write.tree(ape::read.nexus("file.nex"), "tree.nwk")'),
    Foreign("a PDF", rb"%PDF-", "Copy the table out of it, and paste that."),
    Foreign("an image", rb"\x89PNG|\xff\xd8\xff|II\*\x00|MM\x00\*|GIF8[79]a",
            'For a label image, in Python: np.save("labels.npy", imread(path).ravel())'),
)
# fmt: on


def claims(file: File) -> bool:
    return any(re.match(each.start, file.head) for each in KNOWN)


def read(file: File) -> None:
    known = next(each for each in KNOWN if re.match(each.start, file.head))
    raise InputError(f"This is {known.name}. It is not read here. {known.remedy}")
