"""Words from the right keep their order on a phone, and leave the page as it is."""

from tests.phones.page.browser import race_view
from tests.support import needs
from tools.scripts_tour import SAMPLES

pytestmark = needs("chromium-headless-shell")


def test_each_text_has_its_own_direction_and_language(tab):
    sample = SAMPLES["ar"]
    view = race_view(
        *sample.answers, text=sample.question, headline="\u2068דנה\u2069, your turn!", name="דנה!"
    )
    view["ask"]["card"]["lang"] = "ar"
    tab.hear(view)
    tab.photograph("arabic")

    def directions(selector):
        return tab.page.locator(selector).evaluate_all(
            "all => all.map(one => getComputedStyle(one).direction)"
        )

    assert directions("h1") == ["ltr"]
    assert directions("header b") == directions(".paper p:lang(ar)") == ["rtl"]
    assert directions(".choice span") == ["rtl", "rtl", "ltr", "ltr"]
    assert set(directions(".choice")) == {"ltr"}
    assert tab.faults() == []
