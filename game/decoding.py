"""Bytes as text, in whichever of the usual encodings they were saved."""

# Offered every encoding, chardet takes a short Italian sentence for Czech.
WESTERN = frozenset(("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"))


def decoded(raw: bytes, among: frozenset[str] = WESTERN) -> str:
    """Raises `UnicodeDecodeError` if it is no text."""
    # Imported here, because the title must not wait for it. This is `chardet.detect` without its last step,
    # a guess at the language, which keeps 30 MiB of tables even for a file that is plainly UTF-8.
    # The name is private, which is why chardet is pinned.
    from chardet import EncodingEra
    from chardet.pipeline.orchestrator import _run_pipeline_core as detect

    return raw.decode(
        detect(raw, EncodingEra.ALL, len(raw) + 1, include_encodings=among)[0].encoding or "utf-8"
    )
