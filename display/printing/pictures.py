"""An author's pictures. They come only from the project of the file that names them."""

from __future__ import annotations

import base64
import hashlib
import io
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import imagesize  # pyright: ignore[reportMissingTypeStubs]

from ...dsl import disk
from ...dsl.diagnostics import Diagnostic, RulesetError
from ...dsl.library import project_root
from ...dsl.limits import PICTURE_BYTES, PICTURE_PIXELS, PICTURES_BYTES
from ...dsl.sources import Span
from ...dsl.wording import listed, suggestion

_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}


@dataclass(frozen=True)
class Picture:
    content: bytes
    # Its name among the files that are set. It has nothing of the author's in it but the suffix.
    file: str
    span: Span

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()


def refusal(code: str, message: str, span: Span, hint: str = "") -> RulesetError:
    return RulesetError([Diagnostic(code, message, span, hint)])


class Pictures:
    def __init__(self) -> None:
        self.by_name: dict[str, Picture] = {}
        self._names: dict[Path, str] = {}

    def fetch(self, written: str, span: Span) -> str:
        """The name that it goes by from now on: the path as written, unless another picture has that."""
        home = span.source.path
        assert home is not None
        if "\0" in written or Path(written).suffix.lower() not in _TYPES:
            raise refusal(
                "missing-file", f'"{written}" is not the name of a picture.', span, f"It can be {listed(_TYPES, 'or')}."
            )
        path = disk.resolved(home.parent / written.replace("\\", "/"))
        if not path.is_relative_to(project_root(disk.resolved(home))):
            hint = "A project is the nearest folder above with `.git` or `rulewright.toml` in it."
            raise refusal("outside-project", f'The picture "{written}" lies outside this project.', span, hint)
        if path not in self._names:
            name = written if written not in self.by_name else f"{'./' * len(self.by_name)}{written}"
            file = f"picture-{len(self.by_name)}{Path(written).suffix.lower()}"
            self.by_name[name], self._names[path] = Picture(self._content(path, written, span), file, span), name
        return self._names[path]

    def _content(self, path: Path, written: str, span: Span) -> bytes:
        if not disk.is_file(path):
            hint = suggestion(path.name, disk.names_in(path.parent), "A path starts from the folder of this file.")
            raise refusal("missing-file", f'I cannot find the picture "{written}".', span, hint)
        size = path.stat().st_size
        if size > PICTURE_BYTES or size + sum(len(each.content) for each in self.by_name.values()) > PICTURES_BYTES:
            limits = f"A picture can have {PICTURE_BYTES:,}, and all of them {PICTURES_BYTES:,}."
            raise refusal("too-large", f'The picture "{written}" has {size:,} bytes.', span, limits)
        content, (width, height) = path.read_bytes(), (-1, -1)
        with suppress(ValueError):
            width, height = imagesize.get(io.BytesIO(content))  # pyright: ignore[reportUnknownMemberType]
        if path.suffix.lower() != ".svg" and min(width, height) < 1:
            raise refusal("missing-file", f'"{written}" is damaged, or is no picture.', span, "Export it again.")
        if width * height > PICTURE_PIXELS:
            hint = f"It can have {PICTURE_PIXELS:,}. A poker card is sharp at 750 by 1,050."
            raise refusal("too-large", f'The picture "{written}" has {width:,} by {height:,} pixels.', span, hint)
        return content

    def file_of(self, name: str) -> str | None:
        return self.by_name[name].file if name in self.by_name else None

    def as_an_address(self, name: str) -> str:
        """Empty for what was not fetched, so that a page can load nothing from elsewhere."""
        if not (picture := self.by_name.get(name)):
            return ""
        return f"data:{_TYPES[Path(picture.file).suffix]};base64,{base64.b64encode(picture.content).decode()}"
