import json
import random
import shutil

import pytest
import rulewright
from conformance import play_out
from conftest import HEADER
from rulewright.dsl.library import BUNDLED
from rulewright.interpreter.records import RecordFile, choices_made
from rulewright.interpreter.replaying import parse_record


@pytest.fixture(scope="module")
def finished():
    return play_out(rulewright.load("zombie-kidz", variants=["seven-zombies"]).start(12), random.Random(3))


def last_state(text):
    *_, state = parse_record(text).states()
    return state


def test_a_record_replays_after_its_rules_are_changed_or_gone(tmp_path):
    folder = shutil.copytree(BUNDLED / "zombie-kidz", tmp_path / "kidz")
    state = play_out(rulewright.load(folder).start(1), random.Random(1))
    (tmp_path / "game.record").write_text(state.record(), encoding="utf-8")
    shutil.rmtree(folder)
    assert rulewright.replay(tmp_path / "game.record") == state
    assert str(tmp_path) not in state.record() and str(BUNDLED) not in state.record()


def test_chance_comes_from_the_record_and_not_from_the_seed(finished):
    assert last_state(finished.record().replace('"seed": 12', '"seed": 13')) == finished


def test_a_replayed_game_goes_on_with_the_same_dice():
    state = rulewright.load("zombie-kidz").start(12)
    state.apply("Stay")
    assert play_out(last_state(state.record()), random.Random(1)).log() == play_out(state, random.Random(1)).log()


def test_a_record_cut_anywhere_opens_up_to_its_last_whole_decision(finished):
    text = finished.record()
    for end in range(text.index("\n"), len(text), 7):
        assert last_state(text[:end]).decisions == text[: end + 1].count("}\n") - 1


def test_a_record_cut_inside_a_character_keeps_its_other_names(write):
    rules = HEADER + "enum Dish: Crêpe, Pâté\nphase Play\n  repeat\n    Player1 chooses a dish from Dish\n"
    state, path = rulewright.load(write("game.rules", rules)).start(1), write("cut.record", "")
    state.apply("Crêpe")
    state.apply("Pâté")
    path.write_bytes(state.record().encode()[: -len('"}\n') - 1])
    assert choices_made(rulewright.replay(path)) == ["Crêpe"]


def test_a_record_with_damaged_rules_says_so(finished):
    with pytest.raises(rulewright.RecordError, match=r"record:1: the record is damaged(.|\n)*game.rules:\d+"):
        last_state(finished.record().replace("phase Play", "phase Pl?y"))


def test_the_file_follows_play_and_undo(tmp_path):
    path, state = tmp_path / "game.record", rulewright.load("zombie-kidz").start(12)
    file, start = RecordFile(path), state.copy()
    for moment in (state, state, start):
        moment.apply(moment.options()[moment is start])
        file.write(moment)
        assert path.read_text(encoding="utf-8") == moment.record()
    assert [each.name for each in tmp_path.iterdir()] == ["game.record"]


def with_line(text, number, change):
    lines = text.splitlines()
    lines[number - 1] = change if isinstance(change, str) else json.dumps(json.loads(lines[number - 1]) | change)
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("line", "change", "message"),
    [
        (1, "hello", "record:1: this is not a Rulewright record"),
        (1, {"rulewright_record": 3}, "newer Rulewright"),
        (1, {"language": 2}, "newer Rulewright"),
        (1, {"players": "two"}, "`players` is not what it should be"),
        (1, {"players": 9}, "damaged"),
        (1, {"game": "other.rules"}, "does not hold"),
        (2, "{", "record:2: this line is damaged"),
        (2, {"choice": "Fly"}, "record:2: .* `Fly` is not an option"),
        (2, {"chance": ["purple"]}, "record:2: .* `purple` cannot happen"),
        (2, {"chance": []}, "record:2: .* a chance result is missing"),
        (2, {"chance": ["white", "white"]}, "record:2: .* nothing here is left to chance"),
    ],
)
def test_a_damaged_record_says_where_and_why(finished, line, change, message):
    with pytest.raises(rulewright.RecordError, match=message):
        last_state(with_line(finished.record(), line, change))
