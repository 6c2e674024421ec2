"""Letters of one's own, among people who have set limits."""

import json

import pytest

from game.rules.race.letters import LettersSealed
from tests.support.along import at_a_party, kind_up, open_options, reach, set_a_limit
from tests.support.screen import words_on

pytestmark = pytest.mark.usefixtures("tireless")


@pytest.mark.parametrize("when", ["before", "meanwhile"])
def test_rivals_write_whatever_the_limits_and_then_get_letters_from_the_deck(party, when):
    one = at_a_party(party, 4)
    if when == "before":
        set_a_limit(one, one.phones[1])
    open_options(one, "letters", "own-letters")
    one.play_until(lambda: kind_up(one) in ("letter", "pick"))
    one.driver.await_turn()
    (prompt,) = one.table.view().prompts
    if when == "meanwhile":
        set_a_limit(one, one.phones[1])
    assert prompt.kind == "letter" and one.table.view().prompts == (prompt,)
    reach(one, "pick")
    assert repr(one.table.match.log).count("Secret of") == 2
    assert [event.own for event in one.table.events if isinstance(event, LettersSealed)] == [False]
    assert "Two letters from the deck" in words_on(one.driver)
    assert "Secret of" not in words_on(one.driver) + json.dumps([phone.heard for phone in one.phones])


@pytest.mark.exhaustive
def test_a_reader_who_sets_a_limit_gives_way_to_another(party):
    one = at_a_party(party, 6)
    open_options(one, "letters", "own-letters", "read-aloud")
    reach(one, "read")
    couples = one.table.view().prompts[0].subject.declaration.couples(one.table.view().standing)
    for _ in range(2):
        (reader,) = one.table.view().prompts[0].seats
        assert kind_up(one) == "read" and "Secret of" in json.dumps(one.phones[reader].view)
        assert reader not in couples
        set_a_limit(one, one.phones[reader])
        assert "Secret of" not in json.dumps(one.phones[reader].view)
    (reader,) = one.table.view().prompts[0].seats
    assert kind_up(one) == "read" and reader in couples
    set_a_limit(one, one.phones[reader])
    assert "Secret of" not in words_on(one.driver) + json.dumps([phone.view for phone in one.phones])
