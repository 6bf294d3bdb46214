"""Brings each locale/*.po in line with the source, and compiles it. Run as: python -m docs.tools.messages"""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from core.i18n import LANGUAGES, compiled

ROOT = Path(__file__).parents[2]
PACKAGES = ("core", "kwan_tui", "twardowski_tui")
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def messages_in(path: Path) -> Iterator[str | tuple[str, ...]]:
    """Babel's own extractor reads tokens, and trips over nested calls and f-strings."""
    calls = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = tuple(each.value for each in call.args if isinstance(each, ast.Constant))
        if texts and getattr(call.func, "id", "") in ("_", "N_", "ngettext"):
            yield texts[0] if len(texts) == 1 else texts


def wanted(package: str) -> Catalog:
    """The package's messages, less those that core has: one message has one translation."""
    shared = Catalog() if package == "core" else wanted("core")
    catalogue = Catalog(project="parlour", fuzzy=False)
    for path in sorted((ROOT / package).rglob("*.py")):
        for message in messages_in(path):
            if (message if isinstance(message, str) else message[0]) not in shared:
                catalogue.add(message, locations=[(path.relative_to(ROOT / package).as_posix(), None)])
    return catalogue


def path_of(package: str, code: str) -> Path:
    return ROOT / package / "locale" / f"{code}.po"


def catalogue_of(package: str, code: str) -> Catalog:
    if not path_of(package, code).exists():
        return Catalog(locale=code, fuzzy=False)
    with path_of(package, code).open("rb") as file:
        return read_po(file, locale=code)


def header(catalogue: Catalog) -> str:
    return (
        f'# Model-written translation.\nmsgid ""\nmsgstr ""\n"Language: {catalogue.locale}\\n"\n'
        f'"Content-Type: text/plain; charset=utf-8\\n"\n"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'
    )


def main() -> None:
    for package in PACKAGES:
        for code in TRANSLATED:
            catalogue, path = catalogue_of(package, code), path_of(package, code)
            catalogue.update(wanted(package), no_fuzzy_matching=True)
            path.parent.mkdir(exist_ok=True)
            with path.open("wb") as file:
                file.write(header(catalogue).encode())
                write_po(file, catalogue, width=120, omit_header=True, ignore_obsolete=True, include_lineno=False)
            path.with_suffix(".mo").write_bytes(compiled(path))
            missing = [message.id for message in catalogue if message.id and not all(message.string or [""])]
            print(f"{path.relative_to(ROOT)}: {len(missing)} to translate")


if __name__ == "__main__":
    main()
