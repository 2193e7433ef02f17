"""What the server does with each notice and request from the editor."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from ...dsl.diagnostics import RulesetError
from ...dsl.disk import UNSAVED
from ...dsl.layers import is_data
from ...dsl.sources import BUILT_IN, Span
from ..formatting import formatted
from .completion import offers
from .describing import built_in, described
from .findings import repairs
from .renaming import Edit, Refused, check_renameable, references, rename
from .server import Server

_KINDS = {
    "keyword": types.CompletionItemKind.Keyword,
    "function": types.CompletionItemKind.Function,
    "routine": types.CompletionItemKind.Function,
    "type": types.CompletionItemKind.Class,
    "row": types.CompletionItemKind.EnumMember,
    "member": types.CompletionItemKind.Field,
}
_Result = TypeVar("_Result")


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
