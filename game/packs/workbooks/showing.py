"""A number, a date or a time as a spreadsheet shows it under one of Excel's format codes."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

Value = int | float | date | time | timedelta

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|[#0?]* ?[#0?]+/[#\d?]+'
    r"|[#0?][#0?,]*(?:\.[#0?]*)?(?:e[+-]0+)?|\.[#0?]+|.",
    re.IGNORECASE,
)
_DAY_ZERO = datetime(1899, 12, 31)


def shown(value: Value, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if not isinstance(value, int | float):
        return _moment(value, sections[0] or _TOKEN.findall(_plain_code(value)))
    # A code may have a section for negative numbers, which brings its own sign.
    own_sign = value < 0 and len(sections) > 1
    words = _number(abs(value), sections[own_sign] or ["general"])
    return "-" + words if value < 0 and not own_sign else words


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*@" else token.strip('"') if token[0] == '"' else token[-1]


def _number(value: float, tokens: list[str]) -> str:
    exact = Decimal(f"{value:.15g}") * 100 ** tokens.count("%")
    digits = [token for token in tokens if token[0] in "#0?" or (token[0] == "." and token[1:])]
    if len(digits) != 1 or (exact > 10**20 and "e" not in digits[0].lower()):
        # Several runs of digits, as in a telephone number, are shown as one.
        tokens = ["general" if token in digits[:1] else token for token in tokens if token not in digits[1:]]
        if "general" not in map(str.lower, tokens):
            tokens = ["general"]
    written = (
        f"{exact.normalize():f}" if token.lower() == "general"
        else _digits(exact, token) if token in digits
        else _literal(token)
        for token in tokens
    )  # fmt: skip
    return "".join(written).strip()


def _digits(value: Decimal, pattern: str) -> str:
    if "/" in pattern:
        below = pattern.partition("/")[2]
        part = Fraction(value).limit_denominator(int(below) if below.strip("#?0") else 10 ** len(below) - 1)
        whole = int(part) if " " in pattern else 0
        return " ".join(str(one) for one in (whole, part - whole) if one) or "0"
    pattern, scientific, _ = pattern.lower().partition("e")
    before, _, after = pattern.partition(".")
    if scientific:
        return f"{float(value):.{len(after)}E}"
    rounded = value.quantize(Decimal(10) ** -min(len(after), 7), ROUND_HALF_UP)
    units, _, decimals = f"{rounded:{',' if ',' in before else ''}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return units.zfill(before.count("0")) + f".{decimals}" * bool(decimals)


def _plain_code(value: date | time | timedelta) -> str:
    if isinstance(value, timedelta):
        return "[h]:mm:ss"
    if not isinstance(value, datetime | time):
        return "yyyy-mm-dd"
    return "yyyy-mm-dd " * isinstance(value, datetime) + "hh:mm" + ":ss" * bool(value.second)


def _moment(value: date | time | timedelta, tokens: list[str]) -> str:
    if isinstance(value, timedelta | time):
        at = _DAY_ZERO + value if isinstance(value, timedelta) else datetime.combine(_DAY_ZERO, value)
    else:
        at = value if isinstance(value, datetime) else datetime.combine(value, time())
    at = (at + timedelta(seconds=0.5)).replace(microsecond=0)
    codes, elapsed = [token.lower() for token in tokens], int((at - _DAY_ZERO).total_seconds())
    numbers = {
        "d": at.day,
        "m": at.month,
        "h": (at.hour % 12 or 12) if "am/pm" in codes else at.hour,
        "s": at.second,
    }
    names = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
    units = [code.strip("[]")[:1] if re.fullmatch(r"\[?[ymdhs]+\]?", code) else "" for code in codes]
    written = []
    for n, (code, unit) in enumerate(zip(codes, units, strict=True)):
        # “m” is minutes after hours or before seconds, and otherwise the month.
        on_clock = "".join(units[:n]).endswith("h") or "".join(units[n + 1 :]).startswith("s")
        if code in names:
            written.append(at.strftime(names[code]))
        elif unit and code[0] == "[":
            written.append(f"{elapsed // {'h': 3600, 'm': 60}.get(unit, 1):0{len(code) - 2}}")
        elif unit:
            number = at.minute if unit == "m" and on_clock else numbers.get(unit, at.year)
            written.append(f"{number:0{min(len(code), 2)}}")
        else:
            written.append(code if code.startswith(".0") else _literal(tokens[n]))
    return "".join(written).strip()
