"""The least that makes an .xlsx or an .ods file, from sheets of rows by their names."""

import io
import zipfile
from xml.sax.saxutils import escape

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
OPEN = "urn:oasis:names:tc:opendocument:xmlns"


def _zipped(parts, edit):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text.replace(*edit))
    return file.getvalue()


def xlsx(sheets, edit=("", "")):
    def row(number, cells):
        texts = (f'<c r="{chr(65 + n)}{number}" t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
                 for n, cell in enumerate(cells) if cell)  # fmt: skip
        return f'<row r="{number}">{"".join(texts)}</row>'

    def relation(name, kind, target):
        return f'<Relationship Id="{name}" Type="{RELATIONS}/{kind}" Target="{target}"/>'

    names = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>' for n, name in enumerate(sheets, 1))
    links = "".join(relation(f"s{n + 1}", "worksheet", f"worksheets/sheet{n + 1}.xml") for n in range(len(sheets)))
    root = relation("book", "officeDocument", "xl/workbook.xml")
    parts = {
        "_rels/.rels": f'<Relationships xmlns="{PACKAGE}">{root}</Relationships>',
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{PACKAGE}">{links}</Relationships>',
    }
    for n, rows in enumerate(sheets.values(), 1):
        data = "".join(row(*each) for each in enumerate(rows, 1))
        parts[f"xl/worksheets/sheet{n}.xml"] = f'<worksheet xmlns="{MAIN}"><sheetData>{data}</sheetData></worksheet>'
    return _zipped(parts, edit)


def ods(sheets, edit=("", "")):
    def cell(text):
        filled = f'<table:table-cell office:value-type="string"><text:p>{escape(text)}</text:p></table:table-cell>'
        return filled if text else "<table:table-cell/>"

    def table(name, rows):
        body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{name}">{body}</table:table>'

    spaces = " ".join(f'xmlns:{name}="{OPEN}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f"<office:spreadsheet>{''.join(table(*each) for each in sheets.items())}</office:spreadsheet>"
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{OPEN}:manifest:1.0"/>',
        "content.xml": f"<office:document-content {spaces}><office:body>{body}</office:body></office:document-content>",
    }
    return _zipped(parts, edit)
