"""The protocol: keeps the open texts, publishes diagnostics, and answers requests."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from ...dsl.diagnostics import Diagnostic, RulesetError, in_reading_order
from ...dsl.layers import is_data
from ...dsl.library import SUFFIXES, UNSAVED
from ...dsl.limits import FINDINGS
from ...dsl.sources import BUILT_IN, Source, Span, normalised
from ..formatting import formatted
from .completion import offers
from .describing import built_in, described
from .findings import carried_over, lint_in_full, repairs
from .positions import Positions
from .project import Loaded, Project
from .renaming import Edit, Refused, check_renameable, references, rename
from .symbols import Mention

# In seconds: keystrokes this close are taken together, and lint runs in full after a pause this long.
_BURST, _PAUSE = 0.03, 0.7
_KINDS = {
    "keyword": types.CompletionItemKind.Keyword,
    "function": types.CompletionItemKind.Function,
    "routine": types.CompletionItemKind.Function,
    "type": types.CompletionItemKind.Class,
    "row": types.CompletionItemKind.EnumMember,
    "member": types.CompletionItemKind.Field,
}
_Result = TypeVar("_Result")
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
        self.pool = self.pool or ProcessPoolExecutor(1, get_context("spawn"))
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


def _or_refuse(attempt: Callable[[], _Result]) -> _Result:
    try:
        return attempt()
    except Refused as refusal:
        raise JsonRpcException(str(refusal), types.LSPErrorCodes.RequestFailed.value) from None


server = Server()


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def opened_or_saved(params: types.DidOpenTextDocumentParams) -> None:
    server.note_text(params.text_document.uri, on_disk=True)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: types.DidCloseTextDocumentParams) -> None:
    server.note_text(params.text_document.uri, on_disk=True, is_open=False)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def changed(params: types.DidChangeTextDocumentParams) -> None:
    server.note_text(params.text_document.uri)


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def changed_on_disk(params: types.DidChangeWatchedFilesParams) -> None:
    for each in params.changes[:1]:
        server.recheck(server.path_of(each.uri), on_disk=True)


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
def quick_fixes(params: types.CodeActionParams) -> list[types.CodeAction]:
    path, (_, source) = server.path_of(params.text_document.uri), server.opened(params.text_document.uri)
    lines = range(params.range.start.line + 1, params.range.end.line + 2)
    return [
        types.CodeAction(
            title,
            types.CodeActionKind.QuickFix,
            [server.converted(found)],
            is_preferred=text == found.fix,
            edit=server.workspace_edit([Edit(span, text)]),
        )
        for found in server.shown.get(path, ())
        if found.span.line in lines and found.span.source.text == source.text
        for title, span, text in repairs(found)
    ]


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions([".", "{", "["]))
def complete(params: types.CompletionParams) -> list[types.CompletionItem]:
    loaded, source = server.opened(params.text_document.uri)
    positions = server.positions(source)
    offset = positions.offset(params.position)
    start, found = offers(server.project.without_line(loaded, source, offset).index, source, offset)
    typed = types.Range(positions.position(start), params.position)
    return [
        types.CompletionItem(
            each.text.removesuffix(": "),
            kind=_KINDS.get(each.sort, types.CompletionItemKind.Variable),
            detail=each.detail or None,
            sort_text=f"{at:05}",
            text_edit=types.TextEdit(typed, each.text),
        )
        for at, each in enumerate(found)
    ]


@server.feature(types.TEXT_DOCUMENT_HOVER)
def hover(params: types.HoverParams) -> types.Hover | None:
    _, source = server.opened(params.text_document.uri)
    if mention := server.mention(params):
        text, span = described(mention.symbol), mention.span
    else:
        offset = server.positions(source).offset(params.position)
        calls = re.compile(r"\w+(?=\()").finditer(source.text, source.text.rfind("\n", 0, offset) + 1)
        span = next((Span(source, *each.span()) for each in calls if each.end() >= offset), source.top)
        text = built_in(span.text) if span.start <= offset <= span.end and not is_data(source) else ""
    contents = types.MarkupContent(types.MarkupKind.Markdown, text)
    return types.Hover(contents, server.positions(source).range(span)) if text else None


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def definition(params: types.DefinitionParams) -> types.Location | None:
    mention = server.mention(params)
    return server.location(mention.symbol.span) if mention and mention.symbol.span is not BUILT_IN else None


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
def find_references(params: types.ReferenceParams) -> list[types.Location]:
    if (mention := server.mention(params)) is None:
        return []
    home, spans = (
        mention.symbol.span,
        references(server.project, server.path_of(params.text_document.uri), mention.symbol),
    )
    is_wanted = params.context.include_declaration
    return [
        server.location(each)
        for each in spans
        if is_wanted or (each.source.path, each.line) != (home.source.path, home.line)
    ]


@server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
def prepare_rename(params: types.PrepareRenameParams) -> types.Range | None:
    if (mention := server.mention(params)) is None:
        return None
    _or_refuse(lambda: check_renameable(server.path_of(params.text_document.uri), mention.symbol))
    return server.positions(mention.span.source).range(mention.span)


@server.feature(types.TEXT_DOCUMENT_RENAME)
def rename_everywhere(params: types.RenameParams) -> types.WorkspaceEdit | None:
    if (mention := server.mention(params)) is None:
        return None
    path = server.path_of(params.text_document.uri)
    return server.workspace_edit(_or_refuse(lambda: rename(server.project, path, mention.symbol, params.new_name)))


@server.feature(types.TEXT_DOCUMENT_FORMATTING)
def format_document(params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
    _, source = server.opened(params.text_document.uri)
    with suppress(RulesetError):
        if not is_data(source) and (text := formatted(source)) != source.text:
            return [types.TextEdit(server.positions(source).range(Span(source, 0, len(source.text))), text)]
    return None


def serve() -> None:
    UNSAVED.set(server.unsaved)
    try:
        server.start_io()
    finally:
        if server.pool:
            server.pool.shutdown(wait=False, cancel_futures=True)
