"""Runs the product as a user does, and prints what was measured."""

import os
import re
import socket
import subprocess
import time
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

HOME = Path(__file__).resolve().parent.parent
WORK = HOME / "target/bench"


class Table:
    def __init__(self, peer: Callable[[str, int, Path], float], transcripts: Callable[[], Path]):
        self.peer = peer
        self.transcripts = transcripts
        print("| Work | Measured | Against the peer |\n|---|---|---|")

    @cached_property
    def lightgbm(self) -> float:
        rate = self.peer("lightgbm", 2, self.transcripts())
        self.row("Peer: one LightGBM model on NumPy features, 2 threads", f"{rate:,.0f} sites/s", "1 x")
        return rate

    def rate(self, work: str, sites: float, seconds: float, note: str = "") -> None:
        measured = f"{sites / seconds:,.0f} sites/s ({sites / 1e6:.1f} million in {seconds:.1f} s{note})"
        self.row(work, measured, f"{sites / seconds / self.lightgbm:.1f} x")

    def growth(self, work: str, small: float, large: float, note: str = "") -> None:
        self.row(work, f"{small:.2f} s and {large:.2f} s, {large / small:.1f} times as long{note}")

    def row(self, work: str, measured: str, ratio: str = "") -> None:
        print(f"| {work} | {measured} | {ratio} |", flush=True)


@dataclass
class Finished:
    seconds: float
    cpu_seconds: float
    resident_mib: float
    summary: str

    @property
    def sites(self) -> int:
        return int(re.search(r"([\d,]+) sites? scored", self.summary)[1].replace(",", ""))


def methylstream(*arguments: object) -> Finished:
    """The whole process, from the launcher on, with 512 MB of heap and its output thrown away."""
    began = time.perf_counter()
    with subprocess.Popen(
        [HOME / "methylstream", *map(str, arguments)],
        env={**os.environ, "JAVA_OPTS": "-Xmx512m"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        summary = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(summary)
    return Finished(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, summary)


def free_ports(count: int) -> list[int]:
    """All are held at once, since the system may hand out again one that was let go."""
    with ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def await_ready(process: subprocess.Popen, port: int) -> None:
    while process.poll() is None:
        try:
            urllib.request.urlopen(f"http://127.0.0.1:{port}/q/health/ready").close()
            return
        except OSError:
            time.sleep(0.05)
    raise SystemExit(f"{process.args} ended; its log is under {WORK}")


def stored_bytes(folder: Path) -> dict[str, int]:
    """What a broker holds of each topic. Finished work is deleted, and its files stay for a minute more."""
    sizes: dict[str, int] = {}
    for segment in folder.glob("methylstream.*/*.log*"):
        topic = segment.parent.name.rsplit("-", 1)[0].split(".")[1]
        sizes[topic] = sizes.get(topic, 0) + segment.stat().st_size
    return sizes
