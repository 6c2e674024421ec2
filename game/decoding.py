"""Bytes as text, in whichever of the usual encodings they were saved."""

from contextlib import suppress

# Offered every encoding, chardet takes a short Italian sentence for Czech.
WESTERN = frozenset(("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"))


def decoded(raw: bytes, among: frozenset[str] = WESTERN) -> str:
    """Raises `UnicodeDecodeError` if it is no text."""
    # chardet loads 30 MiB of tables whatever it is asked, so it is spared the files that are plainly UTF-8.
    # Those with zero bytes are not: UTF-16 would pass for it too.
    if b"\0" not in raw:
        with suppress(UnicodeDecodeError):
            return raw.decode("utf-8-sig")
    import chardet

    found = chardet.detect(raw, max_bytes=len(raw), include_encodings=among, compat_names=False)
    return raw.decode(found["encoding"] or "utf-8")
