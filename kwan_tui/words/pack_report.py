"""What was understood of a pack, for set-up to show."""

from core.i18n import _
from core.options import FileReport
from kwan_tui.words.pack import Reading
from kwan_tui.words.topics import built_in_name


def report_on(reading: Reading, language: str) -> FileReport:
    contents, idle = [], []
    for topic, words in reading.pack.words.items():
        if words:
            contents.append(f"{topic} ({len(words)}): {', '.join(words[:4])}{'…' * (len(words) > 4)}")
        elif name := built_in_name(topic, language):
            contents.append(_("{topic}: the built-in list “{name}”", topic=topic, name=name))
        else:
            idle.append(topic)
    warnings = list(reading.notes)
    if idle:
        warnings.append(_("Bots cannot play these topics, which have no words: {topics}.", topics=", ".join(idle)))
    count = sum(map(len, reading.pack.words.values()))
    summary = _("Topics: {topics}. Words: {words}.", topics=len(reading.pack.words), words=count)
    return FileReport(summary, warnings, contents)
