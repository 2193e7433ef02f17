"""Tells the files that are meant for a game from whatever else a repository holds, without loading them."""

from __future__ import annotations

import re
from pathlib import Path
from textwrap import dedent

from ..dsl import disk
from ..dsl.library import (
    DATA_SUFFIXES,
    GAME_FILE,
    SHEET_SUFFIXES,
    SUFFIXES,
    TEMPLATE_SUFFIX,
    WORKBOOKS,
    choices,
    find_game,
    game_folder,
    has_txt_added,
    text_at,
)
from ..dsl.wording import nearest

_KEY = re.compile(r"(?m)^(\w[\w ]*?) *:")
_GAME_LINE = re.compile(r"""(?m)^ *["']?(?P<key>\w+)["']?(?: *[:=;] *| +)["'“„]?(?P<name>[\w./\\-]+).*$""")
_GAME_KEY = re.compile("(?i)g[ame]{2,4}s?|agme|game_?(name|id)|ruleset")
_SOURCE = re.compile(r"""(?im)^[ "]*source:?[ ,;"]*(published|unconfirmed|original)\b""")
_HEADING = re.compile(r"""(?m)^(game|variant) +["“„]""")
_DECLARATION = re.compile(
    r"""(?m)^(language \d|(game|variant|include|extends|scenario) +["“„]|(use|rule|phase) \w+(\(.*\))?\s*(#.*)?$"""
    r"|(kind|enum|track|setting|value|to|action|ability|pile|extend|replace|insert|strategy|show|remove) \w"
    r"|(\w+: )?(win|lose|tie) when )"
)
_MISSION_KEYS = {"title", "description", "source", "board", "rules", "variants", "win_rate"}
# Those of web sites and servers, which have a title too.
_FOREIGN_KEYS = {"layout", "permalink", "theme", "url", "baseurl", "plugins", "nav", "host", "port"}
_SHELVES = {"data", "missions", "variants", "scenarios"}
_COMPANION = re.compile(
    r"(?i)(?:(?P<stem>.+?)(?:\.rules|\.yaml)?\.)?(?:(?P<prose>prose)\.(?:md|markdown|txt)|print\.ya?ml)"
)
_NEAR_SUFFIXES = (".rule", ".rulse", ".ruls", ".yam", ".ymal", ".yamal", "")


def names_its_game(path: Path) -> bool:
    """Whether a file is a game, a mission or a variant in its own right. Other programs' settings have `game:` too."""
    text = text_at(path)
    if path.suffix.lower() == ".rules":
        return bool(_HEADING.search(text))
    text = _with_keys_at_the_margin(text)
    named = re.search(r"""(?m)^game *: *["'“„]?([^#"'”“\n]*)""", text)
    if not named or _SOURCE.search(text) or path.parent.name in _SHELVES or looks_like_a_mission(text):
        return bool(named)
    keys, name = set(_KEY.findall(text)) - {"game"}, named[1].strip()
    game = find_game(name, path.parent) if name else None
    if keys & _FOREIGN_KEYS:
        return False
    if keys & _MISSION_KEYS:
        return bool(game or nearest(name, choices("game", None)))
    return game is not None and any(_declares(game, key) for key in keys)


def game_of(path: Path) -> Path | None:
    """Of a mission, a variant or a file of scenarios. None for a game, or where only loading could tell."""
    if disk.is_file(beside := path.parent.parent / GAME_FILE):
        return beside
    named = re.search(r"""(?m)^(?:game *: *["']?|variant +".*" +of +")([\w./-]+)""", text_at(path))
    game = find_game(named[1], path.parent) if named and not game_folder(path) else None
    return game and disk.resolved(game)


def _with_keys_at_the_margin(text: str) -> str:
    """YAML also lets a whole file be indented, or stand in braces, and lets its keys be quoted."""
    text = dedent(re.sub(r"(?m)^(#.*|---) *$", "", re.sub("[\x85\u2028\u2029]", "\n", text)))
    if text.lstrip().startswith("{"):
        text = re.sub(r"^\s*\{\s*|,\s*", "\n", text)
    return re.sub(r"""(?m)^["'](\w+)["'] *:""", r"\1:", text)


def leads_to_its_game(path: Path) -> bool:
    """Of a file of scenarios outside any game's folder."""
    return path.suffix.lower() == ".rules" and bool(re.search(r"(?m)^with (mission|variant) ", text_at(path)))


def _declares(game: Path, key: str) -> bool:
    declaration = re.compile(rf"(?m)^(extend )?(setting|kind|enum|pile|track|mission) {re.escape(key)}\b")
    return any(declaration.search(text_at(each)) for each in disk.entries(game.parent) if each.suffix == ".rules")


def looks_like_a_mission(text: str) -> bool:
    keys = {each.lower() for each in _KEY.findall(text)}
    return "rows" not in keys and ({"title", "board"} <= keys or ("title" in keys and bool(_SOURCE.search(text))))


def game_line(text: str) -> re.Match[str] | None:
    """A line that was meant as `game: name`."""
    return next((each for each in _GAME_LINE.finditer(text) if _GAME_KEY.fullmatch(each["key"])), None)


def _opens_as_a_layer(path: Path) -> bool:
    """Notes may quote a mission, but do not begin as one does."""
    text = re.sub(r"(?m)^(#.*|---|language \d+) *$", "", text_at(path, any_name=True)[:4000]).lstrip()
    line = game_line(text) if re.match(r"\w+ *:", text) else None
    is_a_mission = line and find_game(line["name"], path.parent) and _MISSION_KEYS & set(_KEY.findall(text))
    return bool(is_a_mission or re.match(r"""(game|variant) +["“„].*["”“] +(for|of) """, text))


def name_meant_for(path: Path) -> str:
    """Prose and a layout are found by the name of the file beside them. Any layout can be given to `print`, though."""
    found = _COMPANION.fullmatch(path.name)
    if not found or not game_folder(path) or "templates" in path.parts[-3:]:
        return ""
    stems = [each.stem for each in disk.entries(path.parent) if each.suffix.lower() in SUFFIXES]
    stems = [each for each in stems if not each.endswith(".print")]
    near = [found["stem"]] if found["stem"] in stems else nearest(found["stem"] or "game", stems, 1)
    near = near or ["game"] * ("game" in stems and bool(found["prose"]))
    meant = "".join(each + (".prose.md" if found["prose"] else TEMPLATE_SUFFIX) for each in near)
    return meant if meant and not disk.is_file(path.with_name(meant)) else ""


def looks_meant_for_a_game(path: Path) -> bool:
    if name_meant_for(path):
        return True
    suffix = (Path(path.stem) if has_txt_added(path) else path).suffix.lower()
    if suffix in (".txt", ".json") and path.parent.name in _SHELVES - {"data"}:
        text = text_at(path, any_name=True)
        return bool(re.search(r"""(?m)^(game *:|(variant|scenario) +["“„])""", text)) or looks_like_a_mission(text)
    if suffix == ".txt" or (not suffix and path.parent.name not in _SHELVES):
        return _opens_as_a_layer(path)
    if suffix not in SUFFIXES + SHEET_SUFFIXES + _NEAR_SUFFIXES:
        return suffix in (".rtf", ".docx") and Path(path.stem).suffix.lower() in SUFFIXES
    game = game_folder(path)
    folders = set(path.relative_to(game).parts[:-1]) if game else set[str]()
    if path.name.startswith(("~", "#")) or "templates" in folders or path.name.endswith(TEMPLATE_SUFFIX):
        return False
    # A workbook beside the data is often the master from which that was exported.
    if suffix in WORKBOOKS:
        return False
    if suffix in SHEET_SUFFIXES:
        return "data" in folders or bool(_SOURCE.search(text_at(path, any_name=True)[:200]))
    if game and (suffix == ".rules" or (suffix in DATA_SUFFIXES and folders & _SHELVES)):
        return True
    text = text_at(path, any_name=True)
    if suffix not in DATA_SUFFIXES and _DECLARATION.search(text):
        return True
    line = game_line(text)
    is_shelved = path.parent.name in ("missions", "variants")
    names_a_game = line is not None and find_game(line["name"], path.parent) is not None
    keys = {each.lower() for each in _KEY.findall(text)}
    has_mission_keys = bool(_MISSION_KEYS & keys) and not _FOREIGN_KEYS & keys
    return (
        bool(_SOURCE.search(text)) or looks_like_a_mission(text) or (names_a_game and (is_shelved or has_mission_keys))
    )
