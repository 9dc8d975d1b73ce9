"""The command as a process: signals, and standard streams that are narrow, full or gone."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.analysis.auditing.samples import SOUND

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and /dev/full")

EXPLAINER = [sys.executable, "-m", "explainer"]
CLUES = json.dumps({"id": "パズル", "title": "数 ★", "clues": ["3.3..", "....1", "13..3"]})
PATIENCE = 60


def run(words, env=None, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    environment = os.environ | (env or {})
    return subprocess.run(
        [*EXPLAINER, *words.split()], input=CLUES.encode(), env=environment, **streams
    )


def living_in(group):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, its_group = path.read_text().rpartition(")")[2].split()[:3]
            found += [path] * (int(its_group) == group and state != "Z")
    return found


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def working(tmp_path):
    """Starts a long run with two workers, in a process group of its own."""
    book = tmp_path / "book.jsonl"
    book.write_text((json.dumps({"clues": SOUND[2].clues}) + "\n") * 3000)
    started = []

    def start(words, hang_up=signal.SIG_DFL):
        process = subprocess.Popen(
            [*EXPLAINER, *words.format(book=book, out=tmp_path / "out").split(), "--jobs", "2"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGHUP, hang_up),
        )
        started.append(process)
        wait_until(lambda: len(living_in(process.pid)) >= 3)
        return process

    yield start
    for process in started:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


@pytest.mark.parametrize(
    ("words", "send", "number"),
    [
        ("solve {book} --json", os.kill, signal.SIGTERM),
        ("audit {book} --html {out}", os.killpg, signal.SIGHUP),
        ("generate 7x7 --count 9999 --seed 1", os.killpg, signal.SIGTERM),
        ("site --out {out}", os.kill, signal.SIGTERM),
    ],
)
@pytest.mark.thorough(after=2)
def test_a_signal_ends_the_workers_and_leaves_no_draft(working, tmp_path, words, send, number):
    process = working(words)
    send(process.pid, number)
    _, said = process.communicate(timeout=PATIENCE)
    assert (process.returncode, said) == (128 + number, b"")
    wait_until(lambda: not living_in(process.pid))
    assert list(tmp_path.rglob(".*")) == []


def test_nohup_is_respected_and_workers_do_not_outlive_a_killed_parent(working):
    process = working("solve {book} --json", hang_up=signal.SIG_IGN)
    os.killpg(process.pid, signal.SIGHUP)
    assert len(process.stdout.read(500_000)) == 500_000
    process.kill()
    wait_until(lambda: not living_in(process.pid))


@pytest.mark.parametrize(
    "words", ["--help", "count loops --help", "convert - --to grid", "solve - --json --jobs 2"]
)
def test_a_full_disk_gets_one_line(words):
    with open("/dev/full", "wb") as full:
        done = run(words, stdout=full)
    assert done.returncode == 2
    assert done.stderr == b"explainer: cannot write the output: No space left on device\n"


def test_a_full_disk_under_both_streams_still_gives_status_2():
    with open("/dev/full", "wb") as full:
        assert run("count loops 2x2", stdout=full, stderr=full).returncode == 2


def test_a_closed_pipe_or_stream_is_passed_over_in_silence():
    reading, writing = os.pipe()
    os.close(reading)
    done = run("convert - --to grid", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")
    done = run("hint -", preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_narrow_encoding_escapes_text_and_leaves_json_whole():
    narrow = {"PYTHONIOENCODING": "cp1252"}
    text, data = run("solve -", narrow), run("solve - --json", narrow)
    assert (text.returncode, text.stderr, rb"\u6570 \u2605" in text.stdout) == (0, b"", True)
    assert json.loads(data.stdout)["puzzle"]["title"] == "数 ★"


def test_a_name_that_the_locale_cannot_spell_gets_one_line(tmp_path):
    narrow = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = run(f"convert - --to svg --out {tmp_path}", narrow)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"PYTHONUTF8=1" in done.stderr
