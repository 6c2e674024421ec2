"""The operator's PIN, as it is written in the kiosk's file."""

import hashlib
import hmac
import re
import secrets

PLAIN = re.compile(r"[0-9]{4,12}")
HASHED = re.compile(r"pbkdf2\$([0-9a-f]{32})\$([0-9a-f]{64})")
# No count of rounds makes a few digits hard to guess from the file. The hash only keeps them from a glance.
_ROUNDS = 20_000


def hashed(pin: str, salt: str = "") -> str:
    salt = salt or secrets.token_hex(16)
    return f"pbkdf2${salt}${hashlib.pbkdf2_hmac('sha256', pin.encode(), salt.encode(), _ROUNDS).hex()}"


def matches(guess: str, stored: str) -> bool:
    found = HASHED.fullmatch(stored)
    return bool(stored) and hmac.compare_digest(hashed(guess, found[1]) if found else guess, stored)
