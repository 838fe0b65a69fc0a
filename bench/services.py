"""The paths through Kafka, with the broker, the services and the client on the same cores."""

import gzip
import json
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles

from inputs import Inputs
from product import HOME, WORK, Table, await_ready, free_ports, methylstream, stored_bytes


@dataclass
class Gateway:
    port: int

    def curl(self, path: str, body: Path | None = None) -> dict:
        """The response's last line."""
        upload = f"-X POST -T '{body}'" if body else ""
        command = f"set -o pipefail; curl -sSf {upload} 'http://127.0.0.1:{self.port}{path}' | tail -n 1"
        return json.loads(subprocess.run(["bash", "-c", command], check=True, stdout=subprocess.PIPE).stdout)

    def scan(self, body: Path) -> int:
        return self.curl("/v1/predict", body)["summary"]["sites_scored"]

    def is_running(self, job: dict) -> bool:
        return self.curl("/v1/jobs/" + job["id"])["status"] == "running"


@contextmanager
def serving() -> Iterator[tuple[Gateway, str, Path, float]]:
    """The gateway, the broker's address and folder, and the seconds until they were ready."""
    port, kafka = free_ports(2)
    WORK.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, open(WORK / "serve.log", "w") as log:
        began = time.perf_counter()
        command = [HOME / "methylstream", "serve", f"--port={port}", f"--kafka-port={kafka}", f"--data-dir={folder}"]
        with subprocess.Popen(command, stdout=log, stderr=log) as process:
            try:
                await_ready(process, port)
                yield Gateway(port), f"127.0.0.1:{kafka}", Path(folder, "kafka"), time.perf_counter() - began
            finally:
                process.terminate()


def throughput(inputs: Inputs, table: Table) -> None:
    body, warm_up, messages = inputs.transcripts(), inputs.transcripts(0.25), inputs.messages()
    with serving() as (gateway, brokers, folder, _):
        for name, source in (("just started", warm_up), ("warm", body)):
            before, began = stored_bytes(folder), time.perf_counter()
            sites = gateway.scan(source)
            table.rate(f"`POST /v1/predict`, {name}", sites, time.perf_counter() - began)
            if source == warm_up:
                stored = {topic: (size - before[topic]) / sites for topic, size in stored_bytes(folder).items()}
                table.row("Bytes a site, as stored", ", ".join(f"{topic} {size:.1f}" for topic, size in stored.items() if size))

        began = time.perf_counter()
        produce(brokers, messages, sites)
        table.rate("kcat to `sequences`, and from `predictions`", sites, time.perf_counter() - began)

        run = methylstream("predict", "--server", f"127.0.0.1:{gateway.port}", warm_up)
        table.rate("`predict --server`", run.sites, run.seconds)

        downloads = []
        for source in (inputs.transcripts(0.05), inputs.transcripts(0.5)):
            began = time.perf_counter()
            job = gateway.curl("/v1/jobs", source)
            while gateway.is_running(job):
                time.sleep(0.5)
            done = time.perf_counter()
            downloads.append((gateway.curl(job["results"])["summary"], time.perf_counter() - done))
        (few, small), (many, large) = downloads
        table.rate("A job, until done", many["sites_scored"], done - began)
        table.growth(f"A job's download, {few['calls']:,} and {many['calls']:,} calls", small, large)


def produce(brokers: str, messages: list[Path], sites: int) -> None:
    """Returns when a consumer has seen so many sites scored."""
    consume = ["kcat", "-C", "-q", "-u", "-b", brokers, "-t", "methylstream.predictions", "-o", "beginning"]
    with subprocess.Popen(consume, stdout=subprocess.PIPE) as consumer:
        with subprocess.Popen(["kcat", "-P", "-b", brokers, "-t", "methylstream.sequences", *messages]):
            while sites > 0:
                sites -= int(re.search(rb'"sites_scored":(\d+)', consumer.stdout.readline())[1])
        consumer.kill()


def latency(inputs: Inputs, table: Table) -> None:
    window, large = gzip.decompress(inputs.windows(1).read_bytes()), inputs.transcripts()
    with serving() as (gateway, _, _, seconds):
        table.row("`serve`, until ready", f"{seconds:.1f} s")
        connection = HTTPConnection("127.0.0.1", gateway.port)

        def one_window(route: str = "predict", ending: bytes = b"summary") -> float:
            began = time.perf_counter()
            connection.request("POST", f"/v1/{route}", window)
            assert ending in connection.getresponse().read()
            return 1000 * (time.perf_counter() - began)

        def report(name: str, times: list[float]) -> None:
            table.row(name, f"median {median(times):.0f} ms, 99th percentile {quantiles(times, n=100)[98]:.0f} ms, of {len(times)}")

        table.row("One window through the gateway, the first", f"{one_window():.0f} ms")
        times = [one_window() for _ in range(1000)]
        report("One window, after 500 others", times[500:])
        times = [one_window("explain", b"changes") for _ in range(101)]
        table.row("One window explained, the first", f"{times[0]:.0f} ms")
        report("One window explained, the next", times[1:])
        job = gateway.curl("/v1/jobs", large)
        times = []
        while len(times) < 300 and gateway.is_running(job):
            times += [one_window() for _ in range(20)]
        report("One window, while a large job runs", times)
