"""Keeps the texts that are open in the editor, and publishes their diagnostics."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from ...analysis.processes import new_pool
from ...dsl.diagnostics import Diagnostic, in_reading_order
from ...dsl.library import SUFFIXES
from ...dsl.limits import FINDINGS
from ...dsl.sources import Source, Span, normalised
from .findings import carried_over, lint_in_full
from .positions import Positions
from .project import Loaded, Project
from .renaming import Edit
from .symbols import Mention

# In seconds: keystrokes this close are taken together, and lint runs in full after a pause this long.
_BURST, _PAUSE = 0.03, 0.7
_At = (
    types.HoverParams | types.DefinitionParams | types.ReferenceParams | types.RenameParams | types.PrepareRenameParams
)


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("rulewright", version("rulewright"), types.TextDocumentSyncKind.Full)  # pyright: ignore
        self.project, self.unsaved = Project(), dict[Path, str]()
        self.uris: dict[Path, str] = {}
        self.shown: dict[Path, list[Diagnostic]] = {}
        self.from_lint: list[Diagnostic] = []
        self.checking: asyncio.Task[None] | None = None
        self.pool: ProcessPoolExecutor | None = None

    def path_of(self, uri: str) -> Path:
        return Path(to_fs_path(uri) or uri).resolve()

    def uri_of(self, path: Path) -> str:
        return self.uris.get(path) or path.as_uri()

    def positions(self, source: Source) -> Positions:
        uri = self.uris.get(source.path) if source.path else None
        text = self.workspace.get_text_document(uri).source if uri else None
        return Positions(source, text, self.workspace.position_codec.client_num_units)

    def location(self, span: Span) -> types.Location:
        assert span.source.path is not None
        return types.Location(self.uri_of(span.source.path), self.positions(span.source).range(span))

    def opened(self, uri: str) -> tuple[Loaded, Source]:
        path = self.path_of(uri)
        loaded = self.project.reading(path) if path in self.uris else Loaded(None, None, [], {})
        text = normalised(self.workspace.get_text_document(uri).source)
        return loaded, loaded.sources.get(path) or Source(path.name, text, path)

    def mention(self, params: _At) -> Mention | None:
        loaded, source = self.opened(params.text_document.uri)
        return loaded.index and loaded.index.at(source, self.positions(source).offset(params.position))

    def note_text(self, uri: str, on_disk: bool = False, is_open: bool = True) -> None:
        path = self.path_of(uri)
        if is_open and path.suffix.lower() in SUFFIXES:
            self.uris[path], self.unsaved[path] = uri, normalised(self.workspace.get_text_document(uri).source)
        elif self.uris.pop(path, None):
            del self.unsaved[path]
        self.recheck(path, on_disk)

    def recheck(self, first: Path, on_disk: bool) -> None:
        self.project.changed(on_disk)
        if self.checking:
            self.checking.cancel()
        self.checking = asyncio.ensure_future(self._check(first))
        self.checking.add_done_callback(self._report_fault)

    def _report_fault(self, check: asyncio.Task[None]) -> None:
        if not check.cancelled() and (fault := check.exception()):
            message = f"Rulewright could not check these files, through a fault of its own ({fault!r})."
            self.window_show_message(types.ShowMessageParams(types.MessageType.Error, message))

    async def _check(self, first: Path) -> None:
        """The edited file first. An edit to a file can mend or break any other."""
        await asyncio.sleep(_BURST)
        found: dict[Path, list[Diagnostic]] = {}
        targets: dict[Path, None] = {}
        for path in sorted(self.uris, key=lambda each: each != first):
            loaded, source = self.opened(self.uris[path])
            targets |= dict.fromkeys(filter(None, [loaded.target]))
            earlier = [each for each in self.from_lint if each.span.source.path == path]
            kept = [carried_over(each, source) for each in earlier if each.severity == "warning"]
            for each in [*loaded.diagnostics, *filter(None, kept)]:
                found.setdefault(each.span.source.path or path, []).append(each)
            self._publish(path, found.get(path, []))
            await asyncio.sleep(0)
        self._publish_all(found)
        await asyncio.sleep(_PAUSE)
        self.from_lint = await self._lint(list(targets)) if targets else []
        found = {
            path: each for path, each in found.items() if path in self.uris and not self.project.reading(path).target
        }
        for each in self.from_lint:
            found.setdefault(each.span.source.path or first, []).append(each)
        self._publish_all(found)

    async def _lint(self, targets: list[Path]) -> list[Diagnostic]:
        self.pool = self.pool or new_pool(1, method="spawn")
        try:
            return await asyncio.wrap_future(self.pool.submit(lint_in_full, targets, dict(self.unsaved)))
        except BrokenProcessPool:
            self.pool = None
            raise

    def _publish_all(self, found: dict[Path, list[Diagnostic]]) -> None:
        for path in [*found, *(self.shown.keys() - found.keys())]:
            if list(map(_essence, in_reading_order(found.get(path, [])))) != list(
                map(_essence, self.shown.get(path, []))
            ):
                self._publish(path, found.get(path, []))

    def _publish(self, path: Path, found: list[Diagnostic]) -> None:
        self.shown[path] = in_reading_order(found)[:FINDINGS]
        uri = self.uri_of(path)
        number = self.workspace.get_text_document(uri).version if path in self.uris else None
        converted = [self.converted(each) for each in self.shown[path]]
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, converted, number))

    def converted(self, found: Diagnostic) -> types.Diagnostic:
        related = [
            types.DiagnosticRelatedInformation(self.location(span), note)
            for note, span in found.related
            if span.source.path
        ]
        return types.Diagnostic(
            self.positions(found.span.source).range(found.span),
            f"{found.message}\n{found.hint}".strip(),
            types.DiagnosticSeverity.Error if found.severity == "error" else types.DiagnosticSeverity.Warning,
            found.code,
            source="rulewright",
            related_information=related,
        )

    def workspace_edit(self, edits: Iterable[Edit]) -> types.WorkspaceEdit:
        changes: dict[str, list[types.TextEdit]] = {}
        for each in edits:
            place = self.location(each.span)
            changes.setdefault(place.uri, []).append(types.TextEdit(place.range, each.text))
        return types.WorkspaceEdit(changes)


def _essence(found: Diagnostic) -> tuple[object, ...]:
    return found.position, found.code, found.message
