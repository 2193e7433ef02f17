"""Starting points for a mission, a variant or a game. A game can offer its own, in its `templates` folder."""

from __future__ import annotations

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

from ..dsl.data.reading import read_yaml
from ..dsl.diagnostics import Report, UsageError
from ..dsl.library import BUNDLED, GAME_FILE, project_root, text_at
from ..dsl.loading import load_ruleset, select
from ..dsl.model.ruleset import Ruleset
from ..dsl.wording import sentence
from ..dsl.writing import replace_file

_TEMPLATES = Path(__file__).with_name("templates")
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Name:
    """`path` has no suffix."""

    path: Path
    title: str

    @property
    def in_rules(self) -> str:
        return '"' + re.sub(r'([\\"{}])', r"\\\1", self.title) + '"'


def name_for(written: str, shelf: str = "") -> Name:
    """ "The Long Night" is the-long-night. In a game's own folder, it goes on the shelf for its sort."""
    path = Path(os.path.expanduser(written))
    stem = re.sub(r"\.(ya?ml|rules)$", "", path.name, flags=re.IGNORECASE)
    slug = "-".join(re.findall(r"\w+", re.sub("['’]", "", stem.lower())))
    if not slug or len(slug) > _LONGEST_NAME or not stem.isprintable():
        raise UsageError(f"A name has 1 to {_LONGEST_NAME} letters or digits, such as long-night.")
    if shelf and slug == Path(GAME_FILE).stem:
        raise UsageError(f"{GAME_FILE} is the name of a game's own file. Pick another.")
    title = " ".join(map(sentence, re.split("[-_]+", stem))) if stem == stem.lower() and " " not in stem else stem
    folder = path.parent / shelf if (path.parent / GAME_FILE).is_file() else path.parent
    return Name(folder / slug, title.strip())


def new_game(name: Name) -> dict[Path, str]:
    model = _TEMPLATES / "game"
    files = {name.path / each.relative_to(model): text_at(each) for each in sorted(model.rglob("*.*"))}
    files[name.path / GAME_FILE] = _with_line(files[name.path / GAME_FILE], 'game "[^"]*"', f"game {name.in_rules}")
    return files


def new_variant(name: Name, game: str) -> dict[Path, str]:
    folder, reference = _game_folder(game, name)
    text = text_at(folder / "templates" / "variant.rules") or text_at(_TEMPLATES / "variant.rules")
    header = f"variant {name.in_rules} of {json.dumps(reference, ensure_ascii=False)}"
    return {_file(name, ".rules"): _with_line(text, "variant .*", header)}


def new_mission(name: Name, game: str) -> dict[Path, str]:
    folder, reference = _game_folder(game, name)
    data, rules = (text_at(folder / "templates" / f"mission.{each}") for each in ("yaml", "rules"))
    if not data:
        data, rules = _mission_from(load_ruleset(select(folder)))
    for key, value in (("rules", _file(name, ".rules").name), ("title", name.title), ("game", reference)):
        is_plain = re.fullmatch(r"[\w.][\w ./'-]*", value) and value != "null"
        data = _with_line(data, f"{key}:.*", f"{key}: {value if is_plain else json.dumps(value, ensure_ascii=False)}")
    return {_file(name, ".yaml"): data, _file(name, ".rules"): rules or text_at(_TEMPLATES / "mission.rules")}


def _file(name: Name, suffix: str) -> Path:
    return name.path.with_name(name.path.name + suffix)


def _mission_from(ruleset: Ruleset) -> tuple[str, str]:
    """A copy of the default mission if there is one, or else a list of what a mission could change."""
    mission, rules = ruleset.mission, text_at(_TEMPLATES / "mission.rules")
    if mission:
        copied, special = re.sub("(?m)^win_rate:.*\n", "", mission.text), read_yaml(mission, Report()).text_of("rules")
        rules += f"\n{text_at(mission.path.parent / special)}" if special and mission.path else ""
        return f"# It starts as a copy of the game's default mission. Change anything.\n{copied}", rules
    settings = [each for each in ruleset.components.shared.values() if each.role == "printed"]
    lines = [f"# {each.name}: {each.values[0]}\n" for each in settings if each.type.form == "number"]
    offer = "\n# These are the game's own numbers. To change one, take away its `#`.\n" * bool(lines)
    return text_at(_TEMPLATES / "mission.yaml") + offer + "".join(lines), rules


def _with_line(text: str, pattern: str, line: str) -> str:
    changed, count = re.subn(f"(?m)^{pattern}", lambda _: line, text, count=1)
    return changed if count else f"{line}\n{text}"


def _game_folder(game: str, name: Name) -> tuple[Path, str]:
    """The game's folder, and how a file of this name can refer to it."""
    source = select(game).game
    assert source.path is not None
    folder, home = source.path.parent, name.path.resolve().parent
    if source.path.name == GAME_FILE and (folder.parent in (BUNDLED, home) or folder == home.parent):
        return folder, folder.name
    if not folder.is_relative_to(project_root(home / name.path.name)):
        raise UsageError(
            f"A file in {home} could not read {game}, which lies outside its project. Make it beside the game."
        )
    return folder, Path(os.path.relpath(folder if source.path.name == GAME_FILE else source.path, home)).as_posix()


def create(files: dict[Path, str]) -> None:
    """All of them or, if one is already there, none."""
    for path in files:
        for each in [path, *[path.with_suffix(".yml")] * (path.suffix == ".yaml")]:
            if os.path.lexists(each):
                raise UsageError(f"{each} is already there, and I will not write over it. Pick another name.")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, text.encode())
