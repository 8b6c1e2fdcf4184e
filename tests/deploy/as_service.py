"""Runs a program as nearly as it can be run like the systemd unit without systemd: not as root,
with no programs on its PATH, and under the unit's system-call filter.

    as_service.py UNIT PROGRAM [ARGUMENT...]
"""

import ctypes
import errno
import mmap
import os
import subprocess
import sys
from pathlib import Path

import seccomp

NOBODY = 65534
PR_SET_MDWE, PR_MDWE_REFUSE_EXEC_GAIN = 65, 1


def system_call_groups():
    listing = subprocess.check_output(["systemd-analyze", "syscall-filter"], text=True,
                                      stderr=subprocess.DEVNULL)
    groups = {}
    for block in listing.split("\n\n"):
        names = [line.strip() for line in block.splitlines() if not line.strip().startswith("#")]
        if names:
            groups[names[0]] = names[1:]
    return groups


def expand(names, groups):
    return {call for name in names
            for call in (expand(groups[name], groups) if name.startswith("@") else [name])}


def load_filters(unit, groups):
    settings = dict(line.split("=", 1) for line in unit.splitlines() if "=" in line)
    if settings.get("MemoryDenyWriteExecute") == "yes":
        # Newer releases of systemd use the first way, where the kernel has it.
        arguments = map(ctypes.c_ulong, [PR_MDWE_REFUSE_EXEC_GAIN, 0, 0, 0])
        ctypes.CDLL(None).prctl(PR_SET_MDWE, *arguments)
        memory = seccomp.SyscallFilter(seccomp.ALLOW)
        for call, bits in ("mmap", mmap.PROT_EXEC | mmap.PROT_WRITE), ("mprotect", mmap.PROT_EXEC):
            memory.add_rule(seccomp.ERRNO(errno.EPERM), call,
                            seccomp.Arg(2, seccomp.MASKED_EQ, bits, bits))
        memory.load()
    calls = seccomp.SyscallFilter(seccomp.ERRNO(getattr(errno, settings["SystemCallErrorNumber"])))
    for name in expand(settings["SystemCallFilter"].split(), groups):
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:
            calls.add_rule(seccomp.ALLOW, name)
    calls.load()


if __name__ == "__main__":
    known_groups = system_call_groups()
    unit_text = Path(sys.argv[1]).read_text()
    os.chdir("/")
    if os.geteuid() == 0:
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)
    load_filters(unit_text, known_groups)
    # The unit's filter forbids ptrace, which a sanitized build needs to look for leaks.
    os.execve(sys.argv[2], sys.argv[2:], {"PATH": "/nonexistent", "ASAN_OPTIONS": "detect_leaks=0"})
