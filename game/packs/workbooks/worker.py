"""The process that reads a scratch copy of a workbook, and ends itself if that costs too much.

It writes lines of JSON: the rows of each sheet, and then either null or the key of a refusal.
"""

import gc
import io
import json
import os
import sys
import threading
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

import psutil
from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from game.packs import limits
from game.packs.workbooks import formats
from game.packs.workbooks.showing import shown

_LETTERS_A_CELL = 7
"""What a cell counts for beside its text, since even an empty one takes memory."""


class _Refusal(Exception):
    pass


def _keep_watch() -> None:
    """calamine lets other threads run while it works."""
    # A slow computer has taken longer to get this far, and is given longer.
    process, most_seconds = psutil.Process(), max(limits.WORKBOOK_SECONDS, 8 * time.process_time())
    while process.memory_info().rss < limits.WORKBOOK_MEMORY and time.process_time() < most_seconds:
        time.sleep(0.002)
    os._exit(1)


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
    for (first, x), (last, _) in sheet.merged_cell_ranges or ():
        for y in range(first + 1, min(last + 1, top + sheet.height)):
            if first in rows and y in rows and 0 <= x - left < len(rows[y]):
                rows[y][x - left] = rows[first][x - left][: limits.LETTERS + 1]
                if (letters := letters + len(rows[y][x - left])) > limits.FILE_BYTES:
                    raise _Refusal("check.big_workbook")
    return [(y + 1, cells) for y, cells in rows.items() if any(cells)]


def main() -> None:
    threading.Thread(target=_keep_watch, daemon=True).start()
    gc.disable()
    refusal = None
    try:
        for rows in _sheets(Path(sys.argv[1])):
            print(json.dumps(rows), flush=True)
    except _Refusal as error:
        refusal = str(error)
    except PasswordError:
        refusal = "check.password"
    except MemoryError:
        refusal = "check.big_workbook"
    except BaseException as error:  # A damaged file fails in any way, and a panic in Rust is no `Exception`.
        refusal = "check.big_workbook" if "limit exceeded" in str(error) else "check.workbook"
    print(json.dumps(refusal), flush=True)


if __name__ == "__main__":
    main()
