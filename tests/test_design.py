"""What docs/architecture.md promises of the code's shape, beyond the import contracts."""

import ast
import inspect
import re
from pathlib import Path

import asyncssh
import grimp
import pytest
import textual

ROOT = Path(__file__).parents[1]
PACKAGES = ("core", "kwan_tui", "twardowski_tui")
SOURCES = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]


def folder_of(module):
    return module if (ROOT / module.replace(".", "/")).is_dir() else module.rpartition(".")[0]


def test_core_has_at_most_twelve_loose_modules():
    assert len(list((ROOT / "core").glob("*.py"))) <= 12


def test_no_circle_crosses_a_folder():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)  # with imports for types, and those inside functions
    imports = [(one, other) for one in graph.modules for other in graph.find_modules_directly_imported_by(one)]
    crossing = [(one, other) for one, other in imports if folder_of(one) != folder_of(other)]
    assert crossing and not [(one, other) for one, other in crossing if graph.chain_exists(other, one)]


def private_names(path):
    """Those that a file reads, sets or defines; and the private modules that it imports."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and re.match(r"(textual|asyncssh)(\.\w+)*\._", node.module or ""):
            yield node.module
        name = node.attr if isinstance(node, ast.Attribute) else node.name if isinstance(node, ast.FunctionDef) else ""
        if re.fullmatch(r"_[a-z]\w*", name):
            yield name


def own_private_names(path):
    """Those that a file gives a value or a body itself."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield node.name
        elif isinstance(node, ast.Attribute | ast.Name) and isinstance(node.ctx, ast.Store):
            yield getattr(node, "attr", None) or node.id


@pytest.mark.parametrize("library", [textual, asyncssh], ids=lambda library: library.__name__)
def test_the_private_names_that_we_use_are_still_the_librarys(library):
    (ours,) = (path for path in SOURCES if path.stem == f"{library.__name__}_internals")
    source = "\n".join(path.read_text("utf-8") for path in Path(library.__file__).parent.rglob("*.py"))
    names = {name for name in private_names(ours) if "." not in name} - {"_discreet"}
    assert names and not [name for name in names if not re.search(rf"\.{name}\b", source)]


def test_no_other_file_reaches_for_a_private_name_that_is_not_ours():
    others = [path for path in SOURCES if not path.stem.endswith("_internals")]
    ours = {name for path in others for name in own_private_names(path)} | {"_asdict", "_replace", "_fields"}
    assert not {(path.name, name) for path in others for name in private_names(path) if name not in ours}


def test_no_other_class_overrides_a_private_method_of_textuals():
    from textual.dom import DOMNode

    overriding = []
    for path in SOURCES:
        if "textual" in path.read_text("utf-8") and path.stem not in ("textual_internals", "windows", "__init__"):
            module = __import__(".".join(path.relative_to(ROOT).with_suffix("").parts), fromlist=["*"])
            for kind in vars(module).values():
                if inspect.isclass(kind) and issubclass(kind, DOMNode) and kind.__module__ == module.__name__:
                    base = next(base for base in kind.__mro__ if base.__module__.startswith("textual"))
                    own = (name for name, value in vars(kind).items() if inspect.isfunction(value))
                    overriding += [(kind, name) for name in own if re.match("_[a-z]", name) and hasattr(base, name)]
    assert not overriding


def public_modules():
    """As the architecture page lists them."""
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    listed = re.findall(
        r"`([\w.]+)`", page.partition("## What is public")[2].partition("\n## ")[0].partition("| From")[2]
    )
    return [ROOT / f"{name.replace('.', '/')}.py" for name in listed if name.startswith("core.")]


def undocumented(path):
    tree = ast.parse(path.read_text("utf-8"))
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef) and not node.name.startswith("_")]
    for owner in (tree, *classes):
        for node in owner.body:
            named = isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.name.startswith(("_", "on_"))
            if named and not ast.get_docstring(node):
                yield getattr(owner, "name", ""), node.name


def inherits_a_docstring(path, owner, name):
    module = __import__(".".join(path.relative_to(ROOT).with_suffix("").parts), fromlist=["*"])
    return bool(
        owner and any(getattr(vars(base).get(name), "__doc__", None) for base in getattr(module, owner).__mro__)
    )


def test_everything_that_a_games_author_calls_has_a_docstring():
    modules = public_modules()
    bare = [(path, *name) for path in modules for name in undocumented(path) if not inherits_a_docstring(path, *name)]
    assert len(modules) > 15 and not [f"{path.relative_to(ROOT)} {owner} {name}" for path, owner, name in bare]
