import ast

import pytest

from game import data
from game.engine.text import joined, text
from game.language.catalog import PLACEHOLDER, Catalog
from game.language.files import SHIPPED, TOPICS, console_strings
from game.language.system import system_language

ENGLISH = console_strings("en")


@pytest.mark.parametrize("topic", ["", *TOPICS])
@pytest.mark.parametrize("code", SHIPPED[1:])
def test_every_shipped_language_has_the_same_keys_and_placeholders(code, topic):
    def shape(strings):
        return {key: set(PLACEHOLDER.findall(words)) for key, words in strings.items() if words}

    assert shape(console_strings(code, topic)) == shape(console_strings("en", topic))


def test_every_key_that_the_code_spells_out_exists():
    sections = {key.split(".")[0] for key in ENGLISH}
    spelled = {
        node.value
        for source in (data.ROOT / "game").rglob("*.py")
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if "." in node.value.strip(".") and " " not in node.value and node.value.split(".")[0] in sections
        if not node.value.endswith((".", ".yaml", ".json", ".tmx"))
    }
    assert len(spelled) > 100
    # That one is CLDR's.
    assert {key for key in spelled if key not in ENGLISH and f"{key}.other" not in ENGLISH} == {"list.and"}


def test_a_name_is_never_interpreted():
    phrase = text("prompt.swap", first="{second}", second="{0.__class__} %s \\1")
    assert Catalog("en").say(phrase) == "Will {second} and {0.__class__} %s \\1 change couples?"


def test_plurals():
    assert [Catalog("da").say("effect.forward", count=n) for n in (1, 2)] == [
        "Ryk 1 felt frem",
        "Ryk 2 felter frem",
    ]


def test_a_plural_form_that_a_file_lacks_is_its_other_form():
    """In Italian a million is `many`."""
    say = Catalog("it").say
    assert say("effect.forward", count=10**6) == say("effect.forward", count=2).replace("2", "1000000")


@pytest.mark.parametrize(("code", "word"), [("en", "and"), ("it", "e"), ("da", "og")])
def test_lists_of_names(code, word):
    say = Catalog(code).say
    assert joined("A") == "A"
    assert say(joined("A", "B")) == f"A {word} B"
    assert say(joined("A", "{0}", "{1}", "Eva")) == f"A, {{0}}, {{1}} {word} Eva"
    assert say(joined("A", "B", "C", by="list.couple")) == "A, B & C"
    assert say(joined("A", "B", "C", by="list.or")) == "A / B / C"


def test_only_the_names_in_a_list_are_marked():
    couple = joined("A", "B", by="list.couple")
    assert Catalog("en", name_marks=("<", ">")).say(joined(couple, "C")) == "<A> & <B> and <C>"


def test_a_game_in_one_language_still_speaks():
    assert Catalog("it", {"pack.0": {"da": "Hej"}}).say("pack.0") == "Hej"


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "it_IT.UTF-8"}, "it"),
        ({"LANG": "it_IT.UTF-8", "LC_ALL": "da_DK"}, "da"),
        ({"LANG": "fo_FO", "LANGUAGE": "fo:da:en"}, "da"),
        ({"LANG": "ja_JP"}, "en"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == code
