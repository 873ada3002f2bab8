"""Kernels: Python functions that run as machine code, or as WebAssembly in a browser.

Importing this loads neither Numba nor NumPy. `functions` has the three kinds of compiled function,
`records` their memory, and `loading` the way from their source to a call.
"""

from ctypes import c_double as float64
from ctypes import c_float as float32
from ctypes import c_int8 as int8
from ctypes import c_int16 as int16
from ctypes import c_int32 as int32
from ctypes import c_int64 as int64
from ctypes import c_uint8 as uint8
from ctypes import c_uint16 as uint16
from ctypes import c_uint32 as uint32

from minogram.jit.arrays import as_array, as_table, new_table
from minogram.jit.bits import constants, unsigned, wide
from minogram.jit.functions import bind, entry, inline, kernel
from minogram.jit.loading import attach
from minogram.jit.pieces import KernelError
from minogram.jit.records import UNUSED_MEMORY_IS_FREE, Floats, Ints, Records, allocate, one
from minogram.jit.threads import per_thread

__all__ = [
    "UNUSED_MEMORY_IS_FREE",
    "Floats",
    "Ints",
    "KernelError",
    "Records",
    "allocate",
    "as_array",
    "as_table",
    "attach",
    "bind",
    "constants",
    "entry",
    "float32",
    "float64",
    "inline",
    "int8",
    "int16",
    "int32",
    "int64",
    "kernel",
    "new_table",
    "one",
    "per_thread",
    "uint8",
    "uint16",
    "uint32",
    "unsigned",
    "wide",
]
