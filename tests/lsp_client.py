"""An editor, as far as a language server can tell: pygls's own client, talking to `rulewright lsp` over stdio."""

import asyncio
import re
import sys
from itertools import pairwise
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient
from pygls.uris import to_fs_path

_PATIENCE = 90


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Editor:
    def __init__(self):
        self.loop, self.client = asyncio.new_event_loop(), LanguageClient("test", "1")
        self.texts, self.versions, self.published, self.errors = {}, {}, {}, []
        self.news = asyncio.Event()

        @self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def note(params):
            self.published[Path(to_fs_path(params.uri))] = params
            self.news.set()

        @self.client.feature(types.WINDOW_SHOW_MESSAGE)
        def complain(params):
            self.errors.append(params.message)

        self.wait(self.client.start_io(sys.executable, "-m", "rulewright", "lsp"))
        self.ask("initialize", types.InitializeParams(types.ClientCapabilities()))
        self.client.initialized(types.InitializedParams())

    def wait(self, awaitable):
        return self.loop.run_until_complete(asyncio.wait_for(awaitable, _PATIENCE))

    def ask(self, method, params):
        return self.wait(getattr(self.client, f"{method}_async")(params))

    def close(self):
        self.ask("shutdown", None)
        self.client.exit(None)
        self.wait(self.client.stop())
        self.loop.close()

    def text(self, path):
        return self.texts[path] if path in self.texts else path.read_bytes().decode()

    def type(self, path, text=None):
        """Opens the file if need be, and replaces its text without saving it."""
        text, version = self.text(path) if text is None else text, self.versions.get(path, 0) + 1
        if path in self.texts:
            document = types.VersionedTextDocumentIdentifier(version, path.as_uri())
            change = types.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        else:
            item = types.TextDocumentItem(path.as_uri(), path.suffix[1:], version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.texts[path], self.versions[path] = text, version

    def diagnostics(self, path, until=lambda found: True):
        """Waits for those of the latest text."""

        async def latest():
            while not (
                (params := self.published.get(path))
                and params.version == self.versions.get(path)
                and until(params.diagnostics)
            ):
                self.news.clear()
                await self.news.wait()
            return list(params.diagnostics)

        return self.wait(latest())

    def at(self, path, marked):
        """The place of `|` in a piece of the file."""
        text = self.text(path)
        lines = re.split("\r?\n", text[: text.index(marked.replace("|", "", 1)) + marked.index("|")])
        position = types.Position(len(lines) - 1, units(lines[-1]))
        return {"text_document": types.TextDocumentIdentifier(path.as_uri()), "position": position}

    def offset(self, path, position):
        lines = self.text(path).split("\n")
        start = lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
        return sum(len(line) + 1 for line in lines[: position.line]) + len(start)

    def quoted(self, path, range):
        return self.text(path)[self.offset(path, range.start) : self.offset(path, range.end)]

    def apply(self, edit):
        """Gives each changed file's new text."""
        changed = {}
        for uri, edits in edit.changes.items():
            path = Path(to_fs_path(uri))
            text = self.text(path)
            places = sorted(
                (self.offset(path, e.range.start), self.offset(path, e.range.end), e.new_text) for e in edits
            )
            assert all(first[1] <= second[0] for first, second in pairwise(places))
            for start, end, new in reversed(places):
                text = text[:start] + new + text[end:]
            changed[path] = text
        return changed
