"""What the page says, as JSON. Its binary messages are a terminal's bytes: clicks, and answers to the link's probes."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

LONGEST_MESSAGE = 4096  # bytes
_Short = Annotated[str, Meta(max_length=256)]
_Number = Annotated[int, Meta(ge=0, lt=2**31)]


class Hello(Struct, tag="hello"):
    """The first message, and the only one that holds the code."""

    code: _Short
    credential: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]  # random, and kept by the browser
    columns: _Number = 80
    rows: _Number = 24
    language: _Short = "en"
    name: _Short = ""  # the name and the table that this page had before it was cut off
    table: _Number = 0


class Press(Struct, tag="press"):
    """A key by its name, or what a click counts as. With a field, it is pressed in that field."""

    key: Annotated[str, Meta(pattern=r"\A([^\x00-\x1f\x7f]|[a-z][a-z0-9+ -]{1,30})\Z")]
    field: _Number = 0


class Write(Struct, tag="write"):
    """The whole text of a field, since a phone's keyboard rewrites what it has typed."""

    field: _Number
    text: str


class Resize(Struct, tag="resize"):
    columns: _Number
    rows: _Number


class Ping(Struct, tag="ping"):
    """A script cannot see the socket's own pings."""


read_hello = msgspec.json.Decoder(Hello).decode
read_message = msgspec.json.Decoder(Press | Write | Resize | Ping).decode
