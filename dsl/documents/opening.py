"""What reading any document or workbook shares: its limits, its library, and what is said when it fails."""

from __future__ import annotations

import logging
import warnings
import zipfile
from collections.abc import Generator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from .. import disk
from ..limits import DOCUMENT_BYTES, FILE_BYTES, UNPACKED_BYTES

_ZIPPED, _MARKUP = (".docx", ".odt", ".xlsx", ".ods"), (".xml", ".rels", "mimetype")
# How the older Office formats begin, and the newer ones when they have a password.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


class Unreadable(Exception):
    def __init__(self, message: str, hint: str = "", code: str = "missing-file") -> None:
        super().__init__(message)
        self.hint, self.code = hint, code


def only_pictures() -> Unreadable:
    hint = "Lint the file that it was made from, or give it a text layer with an OCR program."
    return Unreadable("It has no text, only pictures of its pages, as a scan has.", hint)


def refuse_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise Unreadable(f"It is too large: {what} can be at most {limit:,} bytes.", code="too-large")


def refuse_long_text(size: int) -> None:
    refuse_size(size, FILE_BYTES, "the text in a file")


@contextmanager
def opened(path: Path) -> Generator[bytes]:
    """The file's bytes, for a library to read inside the block."""
    suffix = path.suffix.lower()
    try:
        raw = disk.document(path)
        refuse_size(len(raw), DOCUMENT_BYTES, "a document")
        if raw.startswith(_COMPOUND_FILE):
            raise Unreadable("It has a password, or is in an older format.", f"Save a copy as {suffix}, with none.")
        if suffix in _ZIPPED:
            raw = _less_pictures(raw)
        # The libraries remark on fonts and styles, which are of no account here.
        logging.disable(logging.WARNING)
        with warnings.catch_warnings(action="ignore"):
            yield raw
    except Unreadable:
        raise
    except ImportError:
        hint = 'Install it with: pip install "rulewright[documents]"'
        raise Unreadable(f"Reading {suffix} needs the extra `documents`.", hint) from None
    except OSError as error:
        raise Unreadable(f"I cannot read it: {error.strerror or error}.") from None
    # Each library fails on a damaged file in ways of its own.
    except Exception as error:
        message = f"It is damaged, has a password, or is no {suffix} file."
        raise Unreadable(message, "Open it in the program that made it, and save a copy.") from error
    finally:
        logging.disable(logging.NOTSET)


@lru_cache(maxsize=1)
def _less_pictures(raw: bytes) -> bytes:
    """All but its markup is emptied, so that no library unpacks a picture, a font or an attachment.

    A workbook is opened again for each of its sheets.
    """
    with zipfile.ZipFile(BytesIO(raw)) as archive, zipfile.ZipFile(bare := BytesIO(), "w") as copy:
        markup = {each for each in archive.infolist() if each.filename.lower().endswith(_MARKUP)}
        swelling = sum(each.file_size for each in markup if each.file_size > 2 * each.compress_size)
        refuse_size(swelling, UNPACKED_BYTES, "what a file unpacks to")
        for each in archive.infolist():
            copy.writestr(zipfile.ZipInfo(each.filename), archive.read(each) if each in markup else b"")
    return bare.getvalue()
