"""How each cell is formatted, which calamine does not say: to it, “25%” is 0.25."""

import io
import posixpath
import re
import struct
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

Codes = dict[tuple[int, int], str]
"""Excel's format codes, by row and column from 0."""

# Excel stores only the numbers of these. Its short date differs from country to country, so it is left out.
_BUILT_IN = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 5: "$#,##0", 6: "$#,##0", 7: "$#,##0.00", 8: "$#,##0.00",
    9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm",
    17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)", 45: "mm:ss", 46: "[h]:mm:ss",
}  # fmt: skip
_ODS_CELL = re.compile(rb"<table:table-cell ([^<>]*office:(?:\w+-)?value=[^<>]*(?<!/))>(?=\s*<text:p[ >])")
_ODS_VALUE = re.compile(rb'office:(?:\w+-)?value(?:-type)?="[^"]*"')
_ODS_NOTE = re.compile(rb"<office:annotation[ >].*?</office:annotation>", re.DOTALL)
_PLACE = re.compile(rb'\br="([A-Z]{1,3})(\d+)"')
_FORMAT, _STYLE, _SHEET, _END, _MANY_NUMBERS = 0x41E, 0xE0, 0x85, 0x0A, 0xBD
_NUMBERS = (0x203, 0x27E, 0x06)


def ods_as_text(archive: zipfile.ZipFile) -> bytes:
    """An .ods file has each cell's text beside its value. This copy has the text alone."""

    def as_text(cell: re.Match[bytes]) -> bytes:
        return b'<table:table-cell office:value-type="string" %s>' % _ODS_VALUE.sub(b"", cell[1])

    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as written:
        for name in {"mimetype", "META-INF/manifest.xml"} & set(archive.namelist()):
            written.writestr(name, archive.read(name))
        written.writestr(
            "content.xml", _ODS_CELL.sub(as_text, _ODS_NOTE.sub(b"", archive.read("content.xml")))
        )
    return copy.getvalue()


def of_xlsx(archive: zipfile.ZipFile, sheet: int) -> Codes:
    if not {"xl/styles.xml", "xl/workbook.xml"} <= set(archive.namelist()):
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    own = {int(one.attrib["numFmtId"]): one.attrib["formatCode"] for one in styles.iterfind("{*}numFmts/*")}
    codes = _of_styles([int(one.get("numFmtId", 0)) for one in styles.iterfind("{*}cellXfs/*")], own)
    if not codes:
        return {}
    found = {}
    styled = re.compile(rb'<(?:\w+:)?c ([^<>]*?\bs="(%s)"[^<>]*)>' % b"|".join(b"%d" % n for n in codes))
    for attributes, style in styled.findall(archive.read(_part_of(archive, sheet))):
        if place := _PLACE.search(attributes):
            column = sum((letter - 64) * 26**n for n, letter in enumerate(reversed(place[1])))
            found[int(place[2]) - 1, column - 1] = codes[int(style)]
    return found


def _part_of(archive: zipfile.ZipFile, sheet: int) -> str:
    listed = ElementTree.fromstring(archive.read("xl/workbook.xml")).findall("{*}sheets/*")[sheet]
    id = next(value for name, value in listed.items() if name.endswith("}id"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(link.attrib["Target"] for link in links if link.get("Id") == id)
    return posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")


def of_xls(raw: bytes, sheet: int) -> Codes:
    import olefile

    with olefile.OleFileIO(io.BytesIO(raw)) as container:
        if not container.exists("Workbook"):  # From before Excel 97.
            return {}
        stream = container.openstream("Workbook").read()
    own, styles, starts = {}, [], []
    for kind, body in _records(stream, 0):
        if kind == _FORMAT:
            own[_short(body, 0)] = body[5:].decode("utf-16-le" if body[4] & 1 else "latin-1")
        elif kind == _STYLE:
            styles.append(_short(body, 2))
        elif kind == _SHEET:
            starts.append(int.from_bytes(body[:4], "little"))
    codes, found = _of_styles(styles, own), {}
    for kind, body in _records(stream, starts[sheet]) if codes else ():
        if kind in _NUMBERS or kind == _MANY_NUMBERS:
            for n in range((len(body) - 6) // 6 if kind == _MANY_NUMBERS else 1):
                found[_short(body, 0), _short(body, 2) + n] = codes.get(_short(body, 4 + 6 * n), "")
    return found


def _records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        if kind == _END:
            return
        yield kind, stream[at + 4 : at + 4 + size]
        at += 4 + size


def _short(body: bytes, at: int) -> int:
    return int.from_bytes(body[at : at + 2], "little")


def _of_styles(formats: list[int], own: dict[int, str]) -> dict[int, str]:
    """By style, for those that change how a number looks."""
    codes = _BUILT_IN | own
    return {
        n: codes[id] for n, id in enumerate(formats) if codes.get(id, "@").lower() not in ("general", "@")
    }
