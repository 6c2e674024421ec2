"""What CLDR knows of a language: its plural forms, lists, dates and numbers, and what it calls itself.

Babel is imported only when it is asked something, because the title screen needs none of this.
"""

from datetime import date
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale


@cache
def locale_of(code: str) -> "Locale":
    """A language that CLDR lacks gets English grammar."""
    from babel import Locale, localedata

    # CLDR's plain English is American, which puts a comma before “and”.
    return Locale(code) if code != "en" and localedata.exists(code) else Locale("en", "GB")


def load(code: str) -> None:
    """The first question about a language takes as long as two frames, so this asks one ahead of time."""
    listed(code, ["A", "B"])


def plural_form(code: str, count: int) -> str:
    """One of zero, one, two, few, many and other."""
    return locale_of(code).plural_form(count)


def listed(code: str, names: list[str]) -> str:
    """A, B and C."""
    from babel.lists import format_list

    return format_list(names, locale=locale_of(code))


def long_date(code: str, day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "long", locale_of(code))


def decimal(code: str, number: float) -> str:
    """With at most two digits after the point, or the comma."""
    from babel.numbers import format_decimal

    return format_decimal(number, "0.##", locale_of(code))


def own_name(code: str) -> str:
    name: str = locale_of(code).languages.get(code, code)
    return name.capitalize()
