"""A party's files in format 1, which every later version must open."""

import json
import shutil

import pytest

from game import data
from game.scenes.party.shelf import PartyShelf

FORMAT_1 = data.ROOT / "tests" / "storage" / "party-format-1"


@pytest.fixture(autouse=True)
def old_files(home, monkeypatch):
    shutil.copytree(FORMAT_1, home)
    monkeypatch.chdir(data.ROOT)  # The party's list of games has paths that begin there.


def keeps(new, old):
    """Fields may have been added."""
    if isinstance(old, dict):
        return all(key in new and keeps(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return new == old


def test_it_continues_with_its_people_stars_phones_and_limits(gather):
    party = gather("resume")
    shelf = party.driver.top(PartyShelf)
    assert shelf.packs[shelf.index].id == "venner", "as Anna has voted"
    assert party.here == ["Anna", "Bo", "Carla", "Dan"]
    assert party.stars == {"Anna": 3, "Bo": 2, "Carla": 5, "Dan": 1, "Eva": 1}
    view = party.bring_back("annas-phone").view
    assert view["comfort"] == {"stay_together": False, "skip_kisses": True, "level": "romantic"}
    assert view["host"] and view["me"]["opted_in"]


def test_its_guests_are_offered_to_the_next_party(gather):
    party = gather("party")
    party.driver.choose("earlier", "last")
    assert party.here == ["Anna", "Bo", "Carla", "Dan", "Eva"]
    assert party.evening.roster.partners(party.member("Anna")) == [party.member("Bo")]


@pytest.mark.parametrize("name", ["parties/*/party.json", "people.json"])
def test_every_field_is_written_again_as_it_was(gather, home, name):
    party = gather("resume")
    for new_name in ("Carlotta", "Carla"):
        party.evening.roster.rename(party.member(party.here[2]), new_name, "en")
    gather()
    (old,), (new,) = ([json.loads(file.read_text()) for file in one.glob(name)] for one in (FORMAT_1, home))
    if "party" in old:
        del old["sha256"], old["party"]["room"]["port"]  # The test takes any free port.
    assert keeps(new, old)
