"""The page: its files in one response, since each further request would cost a phone two round trips."""

import base64
import functools
import gzip
import hashlib
import json
import re
from http import HTTPStatus
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Response

from core.i18n import LANGUAGES, _, reading_in

FILES = Path(__file__).parent / "page"
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+\.js)";\n', re.MULTILINE)


def _wording() -> dict[str, str]:
    """What the page must be able to say with no connection."""
    return {
        "connecting": _("Connecting…"),
        "reconnecting": _("The connection is lost. Trying again…"),
        "left": _("You have left."),
        "again": _("Join again"),
        "code": _("Type the code that the host gave you."),
        "enter": _("go in"),
        "picture": _("The picture of the game"),
        "less": _("previous"),
        "more": _("next"),
    }


def _script(name: str, included: set[str]) -> str:
    """A module after those that it imports. They come to share one scope."""
    if name in included:
        return ""
    included.add(name)
    source = (FILES / name).read_text("utf-8")
    own = re.sub(r"^export ", "", _IMPORT.sub("", source), flags=re.MULTILINE)
    return "".join(_script(each, included) for each in _IMPORT.findall(source)) + own


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


@functools.cache
def document() -> tuple[bytes, bytes, str]:
    """The page, the same compressed, and its content policy."""
    wording = {}
    for code in LANGUAGES:
        with reading_in(code):
            wording[code] = _wording()
    script, style = _script("main.js", set()), (FILES / "style.css").read_text("utf-8")
    words = json.dumps(wording, ensure_ascii=False).replace("<", "\\u003c")
    parts = {
        "style": f"<style>{style}</style>",
        "wording": f'<script id="wording" type="application/json">{words}</script>',
        "script": f'<script type="module">{script}</script>',
    }
    html = re.sub(r"<!-- (\w+) -->", lambda mark: parts[mark[1]], (FILES / "index.html").read_text("utf-8")).encode()
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; connect-src 'self'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    )
    return html, gzip.compress(html), policy


def page_response(request: Headers) -> Response:
    plain, compressed, policy = document()
    compressing = any("gzip" in accepted for accepted in request.get_all("Accept-Encoding"))
    body = compressed if compressing else plain
    headers = {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Length": str(len(body)),
        **({"Content-Encoding": "gzip"} if compressing else {}),
        "Content-Security-Policy": policy,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
        "Connection": "close",
    }
    return Response(HTTPStatus.OK, "OK", Headers(headers), body)
