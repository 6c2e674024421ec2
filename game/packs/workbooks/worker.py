"""The process that reads a scratch copy of a workbook.

It writes its id. For each line that it then reads, it writes one of JSON: the rows of the next sheet, null
after the last, or the key of a refusal.
"""

import gc
import io
import json
import os
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from game.packs import limits
from game.packs.workbooks import formats
from game.packs.workbooks.showing import shown

_LETTERS_A_CELL = 7
"""What a cell counts for beside its text, since even an empty one takes memory."""


class _Refusal(Exception):
    pass


def _sheets(file: Path) -> Iterator[list[tuple[int, list[str]]]]:
    raw, kind = file.read_bytes(), ".xls"
    archive = zipfile.ZipFile(io.BytesIO(raw)) if raw.startswith(b"PK") else None
    if archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
            raise _Refusal("check.big_workbook")
        # This also finds a part that is larger than it says.
        if archive.testzip():
            raise _Refusal("check.workbook")
        names = archive.namelist()
        kind = ".ods" if "content.xml" in names else ".xlsb" if "xl/workbook.bin" in names else ".xlsx"
        if kind == ".ods":
            file.write_bytes(formats.ods_as_text(archive))
    elif "EncryptedPackage".encode("utf-16-le") in raw:
        raise _Refusal("check.password")
    # Only when a name tells it the kind does calamine say why it fails.
    book = CalamineWorkbook.from_path(file.rename(file.with_suffix(kind)))
    for index, about in enumerate(book.sheets_metadata):
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_index(index)
            codes = formats.of_xlsx(archive, index) if archive else formats.of_xls(raw, index)
            yield _rows(sheet, codes) if sheet.start else []


def _rows(sheet: CalamineSheet, codes: formats.Codes) -> list[tuple[int, list[str]]]:
    (top, left), rows, letters = sheet.start or (0, 0), {}, 0
    if top + sheet.height > limits.VALUES:
        raise _Refusal("check.many_values")
    # Its rows begin with the sheet's first, but their cells with the first column that is used.
    for y, values in enumerate(sheet.iter_rows()):
        if values.count("") == len(values):
            continue
        if any(value != "" for value in values[limits.COLUMNS :]):
            raise _Refusal("check.many_columns")
        rows[y] = cells = [
            value.strip() if isinstance(value, str) else shown(value, codes.get((y, x), ""))
            for x, value in enumerate(values[: limits.COLUMNS], left)
        ]
        if (letters := letters + sum(map(len, cells)) + _LETTERS_A_CELL * len(cells)) > limits.FILE_BYTES:
            raise _Refusal("check.big_workbook")
    # A cell that is merged with those below it holds for their rows too.
    for (first, x), (last, _) in _merged_in(sheet):
        for y in range(first + 1, min(last + 1, top + sheet.height)):
            if first in rows and y in rows and 0 <= x - left < len(rows[y]):
                rows[y][x - left] = rows[first][x - left][: limits.LETTERS + 1]
                if (letters := letters + len(rows[y][x - left])) > limits.FILE_BYTES:
                    raise _Refusal("check.big_workbook")
    return [(y + 1, cells) for y, cells in rows.items() if any(cells)]


def _merged_in(sheet: CalamineSheet) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    try:
        return sheet.merged_cell_ranges or []
    except MergedCellsNotSupported:  # Of .ods and .xlsb.
        return []


def _next_reply(sheets: Iterator[object]) -> object:
    try:
        return next(sheets, None)
    except _Refusal as error:
        return str(error)
    except PasswordError:
        return "check.password"
    except MemoryError:
        return "check.big_workbook"
    except BaseException as error:  # A damaged file fails in any way, and a panic in Rust is no `Exception`.
        return "check.big_workbook" if "limit exceeded" in str(error) else "check.workbook"


def main() -> None:
    gc.disable()
    print(os.getpid(), flush=True)
    sheets = _sheets(Path(sys.argv[1]))
    while sys.stdin.readline():
        print(json.dumps(_next_reply(sheets)), flush=True)


if __name__ == "__main__":
    main()
