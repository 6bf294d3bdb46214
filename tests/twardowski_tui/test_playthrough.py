"""A seeded game, written out: each action, each event, and whatever then changes in each seat's view.

After a deliberate change of rules or art, renew it with --snapshot-update, and read the difference.
"""

import zlib
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import asdict
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from core.engine.event_log import states
from core.i18n import Refusal
from tests.support.tables import NAMES, table_of
from twardowski_tui.game import TWARDOWSKI
from twardowski_tui.rules.actions import Flip, LookAt, Point, PutBack, TakePortrait
from twardowski_tui.tiles import KEYS, Look

ANN, BOB, CYD = range(3)
READY = "everybody goes on"
UNMASK = [1.7, READY]
SCRIPT = [
    READY, (ANN, Flip(5)), *UNMASK, 2.0, (ANN, Point(5)), (BOB, Point(9)), (BOB, Point(5)), 1.5, (CYD, Point(5)),
    READY, (CYD, LookAt(0)), (CYD, PutBack()),
    READY, (BOB, Flip(12)), *UNMASK, 4.0, (ANN, Point(None)), (CYD, Point(3)),
    READY, (BOB, LookAt(4)), (BOB, PutBack()),
    READY, (CYD, Flip(5)), *UNMASK, 21.0,
    READY, (CYD, LookAt(1)), (CYD, PutBack()),
    (CYD, TakePortrait(2)), (BOB, TakePortrait(0)), (ANN, TakePortrait(2)), (ANN, TakePortrait(4)),
    (BOB, TakePortrait(0)),
]  # fmt: skip


class TextFile(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


def told(value):
    if isinstance(value, Look):
        return "; ".join(phrase["en"] for phrase in value.phrases)
    if isinstance(value, Struct):
        return f"{type(value).__name__}({', '.join(f'{name}={told(each)}' for name, each in asdict(value).items())})"
    if isinstance(value, Mapping):
        return value["en"]
    if isinstance(value, tuple | frozenset):
        return f"[{', '.join(map(told, value if isinstance(value, tuple) else sorted(value)))}]"
    return f"{value:.1f}" if isinstance(value, float) else str(value)


def facts(view):
    """Sixteen tiles are told by a checksum: the deal has them in full."""
    tiles = {
        name: f"16 tiles #{zlib.crc32(told(each).encode()):08x}"
        for name in ("inn", "backs")
        if (each := getattr(view, name))
    }
    return {name: tiles.get(name) or told(value) for name, value in asdict(view).items()}


def event_lines(event):
    if not hasattr(event, "tiles"):
        return [f"  event {told(event)}"]
    rest = [f"    {name}: {told(value)}" for name, value in asdict(event).items() if name != "tiles"]
    return [
        "  event Dealt",
        *rest,
        *(f"    tile {key}: {told(up)}  /  {told(down)}" for key, (up, down) in zip(KEYS, event.tiles, strict=True)),
    ]


def view_lines(before, after):
    changes = {}
    for seat, view in after.items():
        for name, fact in view.items():
            if before.get(seat, {}).get(name) != fact:
                changes.setdefault(f"{name} = {fact}", []).append("a spectator" if seat is None else NAMES[seat])
    return [f"    {'all' if len(who) == len(after) else ', '.join(who)}: {change}" for change, who in changes.items()]


def play(table, step):
    if step == READY:
        table.everybody_goes_on()
        return step
    if isinstance(step, float):
        table.clock.advance(step)
        return f"{step} s pass"
    try:
        table.act(*step)
    except Refusal as refusal:
        return f"{NAMES[step[0]]}: {told(step[1])} is refused: {refusal}"
    return f"{NAMES[step[0]]}: {told(step[1])}"


def test_playthrough(snapshot):
    table = table_of(TWARDOWSKI, NAMES[:3], own_screens=True, room="inn", seconds=20, notebook=True)
    steps = {0: ["the deal"]}  # by the number of events before them
    for step in SCRIPT:
        steps.setdefault(len(table.log), []).append(play(table, step))
    assert table.summary.finished
    rules, text, views = TWARDOWSKI.rules(), [], {}
    for number, state in enumerate(states(rules, table.log)):
        before, views = views, {seat: facts(rules.view(state, seat)) for seat in (ANN, BOB, CYD, None)}
        text += [*steps.get(number, ()), *event_lines(table.log[number].event), *view_lines(before, views)]
    assert "\n".join([*text, told(table.summary), ""]) == snapshot(extension_class=TextFile)
