"""Paths as people type them, and why one could not be used."""

from __future__ import annotations

import errno
import os
from pathlib import Path

from compino.language import Text

AnyPath = str | os.PathLike[str]

_DENIED = Text("permission denied, or another program has it open")
_TROUBLES = {
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.EEXIST: Text("a file with that name is in the way"),
    errno.EISDIR: Text("it is a folder, not a file"),
    errno.ENAMETOOLONG: Text("the name is too long"),
    errno.ENOENT: Text("there is no such file or folder"),
    errno.ENOSPC: Text("the disk is full"),
    errno.ENOTDIR: Text("part of that path is a file, not a folder"),
    errno.EROFS: Text("the disk is read-only"),
}


def typed_path(text: AnyPath) -> Path:
    """A path, with the ~ that Python and Windows' shells leave as it is."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 (pathlib's raises if "~notes" names no user)


def cause_of(error: OSError) -> str:
    """The system's own words are in English."""
    return str(_TROUBLES.get(error.errno or 0) or error.strerror or error)
