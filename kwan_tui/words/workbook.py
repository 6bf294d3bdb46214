"""Reads the sheets of an .xlsx or .ods workbook."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from core.i18n import N_
from core.text import tidy
from kwan_tui.words.notes import Mistake, Notes, quote
from kwan_tui.words.shapes import Entry, Row, entries_in, find_header

MOST_CELLS = 1_000_000  # calamine lays a sheet out in full, empty cells and all
_DAMAGE = (
    CalamineError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError,
    EOFError, LookupError, OSError, RuntimeError, ValueError,
)  # fmt: skip


def entries_in_workbook(data: bytes, name: str, most_kb: int, notes: Notes) -> Iterator[Entry]:
    try:
        sheets = dict(_sheets(_checked(data, most_kb), most_kb, notes))
    except _DAMAGE:
        raise Mistake(0, N_("it is damaged, or is no .xlsx or .ods workbook; save it as CSV")) from None
    headed = {title for title, rows in sheets.items() if find_header(rows)}
    for title, rows in sheets.items():
        if headed and title not in headed:
            notes.add(0, N_("the sheet “{name}” has no header, and was left out"), name=quote(title))
        elif not headed and len(sheets) > 1 and all(sum(map(bool, row.cells)) == 1 for row in rows):
            notes.add(0, N_("each sheet was read as a topic; if it lists topics, write “topic” above them"))
            yield from (Entry(line, title, cells) for line, cells in rows)
        else:
            yield from entries_in(rows, title if len(sheets) > 1 else name, notes)


def _checked(data: bytes, most_kb: int) -> io.BytesIO:
    """A copy of what was measured, so that calamine unpacks nothing itself. Pictures are left behind."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = {each.filename: each for each in packed.infolist() if re.search(r"(xml|rels|mimetype)$", each.filename)}
        if sum(part.file_size for part in parts.values()) > most_kb * 1024:
            raise _too_large(most_kb)
        for name, part in parts.items():
            with packed.open(part) as file:
                content = file.read(part.file_size)
            if re.search(r"^content\.xml$|sheets/[^/]*\.xml$", name):
                _check_extent(ElementTree.fromstring(content), most_kb)
            plain.writestr(name, content)
    copy.seek(0)
    return copy


def _too_large(most_kb: int) -> Mistake:
    return Mistake(0, N_("it unpacks to over the limit of {most} KB; save it as CSV"), most=most_kb)


def _check_extent(document: ElementTree.Element, most_kb: int) -> None:
    """A few bytes can name a far corner, or repeat a cell a million times."""
    height = width = down = text = 0
    for row in document.iter():
        if row.tag.endswith(("}row", "}table-row")):
            rows, across = _count(row, "number-rows-repeated"), 0
            down = int(row.get("r", down + rows))
            for cell in row:
                columns = _count(cell, "number-columns-repeated")
                across += columns
                if place := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "").upper()):
                    across = sum((ord(letter) - 64) * 26**at for at, letter in enumerate(place[1][:9][::-1]))
                    down = int(place[2])
                if len(cell) or any(key.endswith("value-type") for key in cell.attrib):
                    height, width = max(height, down), max(width, across)
                    text += rows * columns * sum(len(each.text or "") + _count(each, "c") for each in cell.iter())
        elif row.tag.endswith("}table"):
            down = 0
    if text > most_kb * 1024:
        raise _too_large(most_kb)
    if height * width > MOST_CELLS:
        raise Mistake(height, N_("a cell lies too far from the others"))


def _count(element: ElementTree.Element, name: str) -> int:
    return next((abs(int(value)) for key, value in element.attrib.items() if key.endswith("}" + name)), 1)


def _sheets(file: io.BytesIO, most_kb: int, notes: Notes) -> Iterator[tuple[str, list[Row]]]:
    room = most_kb * 1024
    with CalamineWorkbook.from_filelike(file) as book:
        for about in book.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                notes.add(0, N_("the hidden sheet “{name}” was left out"), name=quote(about.name))
                continue
            rows = []
            for line, values in enumerate(book.get_sheet_by_name(about.name).to_python(skip_empty_area=False), 1):
                cells = [str(value).removesuffix(".0") if isinstance(value, float) else str(value) for value in values]
                if (room := room - sum(map(len, cells))) < 0:
                    raise _too_large(most_kb)
                if any(map(tidy, filter(None, cells))):
                    rows.append(Row(line, cells))
            if rows:
                yield about.name, rows
