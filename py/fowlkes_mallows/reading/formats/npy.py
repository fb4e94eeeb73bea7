"""NumPy's npy file."""

import io
import math

import numpy as np

from ...errors import InputError
from ..payloads import File, Held, unless_damaged


def claims(file: File) -> bool:
    return file.head.startswith(b"\x93NUMPY")


def read(file: File) -> Held:
    data, npy = file.read(), np.lib.format
    with unless_damaged("npy file"):
        stream = io.BytesIO(data)
        old = npy.read_magic(stream) == (1, 0)
        shape, _, dtype = (npy.read_array_header_1_0 if old else npy.read_array_header_2_0)(stream)
        if dtype.hasobject:
            raise InputError(
                "This npy file holds a pickled object array, and loading a pickle would run code "
                "from the file. Save it with np.save(path, labels.astype(str))."
            )
        if dtype.kind == "f" and dtype.itemsize > 8:
            raise InputError(
                "This npy file holds longdouble numbers, whose bytes mean different things on "
                "different machines. Save it with np.save(path, labels.astype(str))."
            )
        # NumPy allocates whatever the header claims.
        if math.prod(shape) * max(dtype.itemsize, 1) > len(data):
            raise ValueError("the data is shorter than its header says")
        return Held(np.load(io.BytesIO(data), allow_pickle=False))
