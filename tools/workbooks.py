"""The least that is a workbook of each kind, for the tests and the benchmark to fill."""

import io
import struct
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from xml.sax.saxutils import escape

Cells = Sequence[Sequence[str | int]]
Part = str | Iterable[str]
"""In pieces, if it is too large to hold."""

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_SECTOR, _END_OF_CHAIN, _FREE = 512, -2, -1


def zipped(parts: Mapping[str, Part]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            with archive.open(name, "w") as entry:
                for piece in [part] if isinstance(part, str) else part:
                    entry.write(piece.encode())
    return content.getvalue()


def xlsx_of(*sheets: str, strings: Part = "<sst/>", hidden: int = 0) -> bytes:
    """From each sheet's rows as XML. The first `hidden` are."""
    states = ["hidden" if n < hidden else "visible" for n in range(len(sheets))]
    listed = "".join(f'<sheet name="S{n}" state="{state}" r:id="r{n}"/>' for n, state in enumerate(states))
    links = "".join(
        f'<Relationship Id="r{n}" Type="{_OFFICE}/worksheet" Target="worksheets/{n}.xml"/>'
        for n in range(len(sheets))
    )
    book = f'<Relationship Id="r" Type="{_OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped(
        {
            "_rels/.rels": f"<Relationships>{book}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="{_OFFICE}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            **{
                f"xl/worksheets/{n}.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
                for n, rows in enumerate(sheets)
            },
            "xl/sharedStrings.xml": strings,
        }
    )


def xlsx(*sheets: Cells, hidden: int = 0) -> bytes:
    def cell(value: str | int) -> str:
        if isinstance(value, int):
            return f"<c><v>{value}</v></c>"
        return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'

    written = ("".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows) for rows in sheets)
    return xlsx_of(*written, hidden=hidden)


def ods_of(rows: str) -> bytes:
    table = f'<office:spreadsheet><table:table table:name="S">{rows}</table:table></office:spreadsheet>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )


def ods_cell(content: str, times: int = 1) -> str:
    attributes = f'office:value-type="string" table:number-columns-repeated="{times}"'
    return f"<table:table-cell {attributes}><text:p>{content}</text:p></table:table-cell>"


def ods(rows: Cells) -> bytes:
    cells = ("".join(ods_cell(escape(str(value))) for value in row) for row in rows)
    return ods_of("".join(f"<table:table-row>{row}</table:table-row>" for row in cells))


def record(kind: int, body: bytes = b"") -> bytes:
    return struct.pack("<HH", kind, len(body)) + body


def xls_text(row: int, column: int, text: str) -> bytes:
    return record(0x204, struct.pack("<4HB", row, column, 0, len(text), 1) + text.encode("utf-16-le"))


def xls_of(cells: bytes, shared: bytes = b"") -> bytes:
    """From the records of its one sheet, and any that all sheets share. It holds up to 6 MB."""
    head, end = record(0x809, struct.pack("<HH12x", 0x600, 5)), record(0x0A)
    start = len(head) + 13 + len(shared) + len(end)
    book = head + record(0x85, struct.pack("<IHBB", start, 0, 1, 0) + b"S") + shared + end
    return _compound(book + record(0x809, struct.pack("<HH12x", 0x600, 16)) + cells + end)


def xls(rows: Cells) -> bytes:
    return xls_of(
        b"".join(xls_text(y, x, str(one)) for y, row in enumerate(rows) for x, one in enumerate(row))
    )


def _compound(stream: bytes) -> bytes:
    """Microsoft's container: the stream's sectors, a directory, and the table that chains them."""
    sectors = max(8, len(stream) // _SECTOR + 1)
    tables = (sectors + 1) // 127 + 1

    def entry(name: str, kind: int, child: int, start: int, size: int) -> bytes:
        named = name.encode("utf-16-le")
        return struct.pack("<64sHBB3i36xiQ", named, len(named) + 2, kind, 1, _FREE, _FREE, child, start, size)

    def numbers(listed: Sequence[int], count: int) -> bytes:
        return struct.pack(f"<{count}i", *listed, *[_FREE] * (count - len(listed)))

    sizes = (0x3E, 3, 0xFFFE, 9, 6, tables, sectors, 4096, _END_OF_CHAIN, 0, _END_OF_CHAIN, 0)
    header = struct.pack("<8s16x5H10x2i4x5i", bytes.fromhex("d0cf11e0a1b11ae1"), *sizes)
    directory = entry("Root Entry", 5, 1, _END_OF_CHAIN, 0) + entry(
        "Workbook", 2, _FREE, 0, sectors * _SECTOR
    )
    return (
        header
        + numbers(range(sectors + 1, sectors + 1 + tables), 109)
        + stream.ljust(sectors * _SECTOR, b"\0")
        + directory.ljust(_SECTOR, b"\0")
        + numbers([*range(1, sectors), _END_OF_CHAIN, _END_OF_CHAIN, *[-3] * tables], tables * 128)
    )
