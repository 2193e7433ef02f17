"""The interpreter on rulesets that nobody wrote by hand. `python -m generated`, run in tests/, tries many more."""

import pytest
from generated import old_faults, oracles, piles, secrets, writing
from generated.running import hold


def test_the_passes_change_nothing_and_a_state_equals_its_copy_and_its_replay():
    assert sum(hold(oracles.check_shortcuts, writing.RULESETS, 40)) > 400


def test_a_seat_cannot_tell_a_sample_from_its_state():
    assert len(hold(oracles.check_samples, writing.RULESETS, 20)) > 15


def test_piles_have_the_odds_of_a_list_that_is_really_shuffled():
    assert len(hold(piles.check_odds, piles.PROGRAMS, 150)) == 150


def test_what_a_seat_never_sees_changes_nothing_that_it_is_told():
    assert sum(hold(secrets.check_secrets, secrets.DISCREET, 40)) > 15


@pytest.mark.parametrize("fault", ["a card put into a shuffled deck stays mixed", "removing a card reveals it"])
def test_an_old_fault_is_found_if_it_is_put_back(fault, monkeypatch):
    check, examples = old_faults.FAULTS[fault](monkeypatch)
    with pytest.raises(AssertionError):
        hold(check, examples, 150)
