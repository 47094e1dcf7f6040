"""Closes what Landlock leaves open to an engine: UDP and Unix sockets, and files' modes. See seccomp(2)."""

import ctypes
import errno
import os
import struct
import sys
from typing import NamedTuple

from appliance.host import kernel


class _Machine(NamedTuple):
    audit_code: int
    denied_calls: dict[str, int]


_EVERYWHERE = {"io_uring_setup": 425, "fchmodat2": 452}
# Older Landlock does not cover `truncate` and `kill`.
_GENERIC = {"socket": 198, "socketpair": 199, "fchmodat": 53, "truncate": 45, "kill": 129}
_X86_64 = {"socket": 41, "socketpair": 53, "chmod": 90, "fchmodat": 268, "truncate": 76, "kill": 62}
_MACHINES = {
    "x86_64": _Machine(0xC000003E, _EVERYWHERE | _X86_64),
    "aarch64": _Machine(0xC00000B7, _EVERYWHERE | _GENERIC),
    "riscv64": _Machine(0xC00000F3, _EVERYWHERE | _GENERIC),
}

_GET_SECCOMP, _SET_SECCOMP, _FILTER_MODE = 21, 22, 2
_LOAD, _JUMP_IF_EQUAL, _JUMP_IF_AT_LEAST, _RETURN = 0x20, 0x15, 0x35, 0x06
_CALL_NUMBER, _ARCHITECTURE = 0, 4
_FIRST_X32_CALL = 0x40000000
_ALLOW, _DENY = 0x7FFF0000, 0x00050000 | errno.EPERM


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def is_supported() -> bool:
    # A 32-bit system may run on a 64-bit kernel, and numbers its calls differently.
    if not kernel.IS_LINUX or os.uname().machine not in _MACHINES or sys.maxsize < 2**32:
        return False
    try:
        kernel.prctl(_GET_SECCOMP, 0)
    except OSError:
        return False
    return True


def restrict() -> None:
    machine = _MACHINES[os.uname().machine]
    deny = _instruction(_RETURN, _DENY)
    steps = [
        _instruction(_LOAD, _ARCHITECTURE),
        _instruction(_JUMP_IF_EQUAL, machine.audit_code, skip_if_true=1),
        deny,
        _instruction(_LOAD, _CALL_NUMBER),
        _instruction(_JUMP_IF_AT_LEAST, _FIRST_X32_CALL, skip_if_false=1),
        deny,
    ]
    for number in machine.denied_calls.values():
        steps += [_instruction(_JUMP_IF_EQUAL, number, skip_if_false=1), deny]
    steps.append(_instruction(_RETURN, _ALLOW))

    program = _Program(len(steps), b"".join(steps))
    kernel.forgo_new_privileges()
    kernel.prctl(_SET_SECCOMP, _FILTER_MODE, ctypes.addressof(program))


def _instruction(code: int, operand: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, operand)
