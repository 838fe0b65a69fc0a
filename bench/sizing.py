"""What a site costs each service, with the broker and the services as separate processes."""

import os
import re
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from inputs import Inputs
from product import HOME, WORK, Table, await_ready, free_ports, stored_bytes
from services import Gateway

WRITES = {"gateway": "chunks", "encoder-service": "features", "basemodel-service": "scores", "meta-service": "replies"}


def measure(inputs: Inputs, table: Table) -> None:
    body = inputs.transcripts(0.5)
    java = subprocess.check_output(["bash", "-c", "source scripts/find-jdk.sh; echo $JAVA_HOME/bin/java"], cwd=HOME, text=True).strip()
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        kafka, *others = free_ports(1 + len(WRITES))

        def start(name: str, port: int, *arguments: object) -> subprocess.Popen:
            settings = {"KAFKA_BOOTSTRAP_SERVERS": f"127.0.0.1:{kafka}", "QUARKUS_HTTP_PORT": str(port)}
            log = running.enter_context(open(WORK / f"{name}.log", "w"))
            command = [java, "@scripts/jvm.options", "-Xmx512m", "-XX:+UseSerialGC", *map(str, arguments)]
            process = running.enter_context(subprocess.Popen(command, cwd=HOME, env={**os.environ, **settings}, stdout=log, stderr=log))
            running.callback(process.kill)
            return process

        libraries = "standalone/target/quarkus-app/lib"
        broker = ["-cp", f"{libraries}/main/*:{libraries}/boot/*", "org.methylstream.broker.EmbeddedBroker", folder, kafka]
        ports = dict(zip(WRITES, others))
        processes = {"broker": start("broker", kafka, *broker)}
        processes |= {name: start(name, port, "-jar", f"{name}/target/quarkus-app/quarkus-run.jar") for name, port in ports.items()}
        for name, port in ports.items():
            await_ready(processes[name], port)

        gateway = Gateway(ports["gateway"])
        sites = gateway.scan(body)
        stored = stored_bytes(folder)
        before = {name: cpu_seconds(process) for name, process in processes.items()}
        gateway.scan(body)
        for name, process in processes.items():
            cost = f"{1e9 * (cpu_seconds(process) - before[name]) / sites:.0f} ns of CPU a site, {peak_mib(process):.0f} MiB resident at most"
            written = f", writes {stored[WRITES[name]] / sites:.2f} bytes a site" if name in WRITES else ""
            table.row(f"Alone in its process: {name}", cost + written)


def cpu_seconds(process: subprocess.Popen) -> float:
    user, system = Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_mib(process: subprocess.Popen) -> float:
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024
