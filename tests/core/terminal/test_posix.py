import os
import subprocess
import sys

WRITER = "from core.terminal.posix import StandardOutput as S; s = S(); s.write('ж'.encode() * 500_000); s.drain()"


def test_output_that_another_program_left_non_blocking_gets_every_byte():
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    with subprocess.Popen([sys.executable, "-c", WRITER], stdout=writing), os.fdopen(reading, "rb", 0) as pipe:
        os.close(writing)
        received = b"".join(iter(lambda: pipe.read(64), b""))
    assert received.decode() == "ж" * 500_000
