"""Reads the text of a table as spreadsheets save it: any usual encoding, any usual separator."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from core.files import read_limited
from core.i18n import N_, Refusal, _

LARGEST_KB = 512
SEPARATORS = "\t;,|"
_BOMS = {codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_POLISH_ONLY = re.compile(rb"[\xb3\xb9\xbf\x9c\x9f\xa5\x8c\x8f\xaf]|\xa3[a-z]")  # ł ą ż ś ź and their capitals


class Mistake(Exception):
    """Something wrong on one line of the table."""

    def __init__(self, line: int, cause: str, /, **values: object) -> None:
        self.line = line
        self.cause = _(cause, **values)


def read_text(path: Path, language: str) -> str:
    data = read_limited(path, LARGEST_KB)
    if data.startswith(_WORKBOOKS):
        raise Refusal(N_("{path} is a workbook. Save it as CSV first."), path=path)
    try:
        return data.decode(_encoding(data, language)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise Refusal(N_("{path}, line {line}: unknown encoding. Save it as UTF-8."), path=path, line=line) from None


def _encoding(data: bytes, language: str) -> str:
    if marked := next((name for bom, name in _BOMS.items() if data.startswith(bom)), None):
        return marked
    if data.count(0) > 4:  # UTF-16 with no mark: the header's Latin letters each have a zero byte
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    as_utf8 = data.decode("utf-8", "replace")
    broken = as_utf8.count("\ufffd")
    # A few bad bytes among good UTF-8 are damage to report, not another encoding.
    if data.startswith(codecs.BOM_UTF8) or broken * 2 <= sum(not letter.isascii() for letter in as_utf8):
        return "utf-8"
    # Russian words are made of high bytes alone; Polish and western ones mix them with Latin letters.
    words = re.findall(rb"[A-Za-z\xc0-\xff\xa3\xa5\xa8\xaf\xb3\xb8\xb9\xbf\x8c\x8f\x9c\x9f]{2,}", data)
    accented = [word for word in words if not word.isascii()]
    if sum(min(word) > 0x7F for word in accented) * 2 > len(accented):
        return "cp1251"
    return "cp1250" if language == "pl" or _POLISH_ONLY.search(data) else "cp1252"


def rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the line on which it starts."""
    lines = list(io.StringIO(text, newline=""))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any("\n" in cell or "\r" in cell for cell in cells):
                # A stray quote is forgiven within a line; across lines it would swallow rows.
                own_lines = lines[line - 1 : reader.line_num]
                list(csv.reader(own_lines, delimiter=separator, skipinitialspace=True, strict=True))
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise Mistake(line, N_("a closing quote is missing")) from None
