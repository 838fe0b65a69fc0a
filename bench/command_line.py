"""The commands that need no service."""

from statistics import median

from inputs import Inputs
from product import HOME, Table, methylstream


def scan(inputs: Inputs, table: Table) -> None:
    for threads, share in ((2, 1), (1, 0.5)):
        run = methylstream("predict", "--threads", threads, inputs.transcripts(share))
        table.rate(f"`predict --threads {threads}`, gzip in", run.sites, run.seconds, f", {run.resident_mib:.0f} MiB resident")


def shapes(inputs: Inputs, table: Table) -> None:
    work = {
        "`predict --all`": ["--all", inputs.transcripts(0.5)],
        "`predict`, 63-base reads": [inputs.reads(1)],
        "`predict`, a million 41-base windows": [inputs.windows(1_000_000)],
    }
    for model in sorted((HOME / "models").glob("m5c*.model")):
        work[f"`predict -m {model.stem}`"] = ["-m", model.stem, inputs.transcripts(0.5)]
    for name, arguments in work.items():
        run = methylstream("predict", *arguments)
        table.rate(name, run.sites, run.seconds)


def commands(inputs: Inputs, table: Table) -> None:
    genome = ["predict", inputs.data / "scan/chr9_1-1M.fa.gz", "--annotation", inputs.data / "scan/chr9_1-1M.gtf.gz"]
    work = {
        "`--help`": ["--help"],
        "`predict`, one window": ["predict", inputs.windows(1)],
        "`predict --annotation`, a megabase of genome": genome,
        "`evaluate`, the Meta-2OM test set": ["evaluate", "-m", "nm-human", "--data", inputs.data / "nm/meta-2om/test.csv"],
        "`explain`, one window": ["explain", inputs.windows(1)],
        "`explain`, 100 windows": ["explain", inputs.windows(100)],
        "`encode --encoding tnc`, 10,000 windows": ["encode", "--encoding", "tnc", inputs.windows(10_000)],
        "`encode --encoding tnc`, 100,000 windows": ["encode", "--encoding", "tnc", inputs.windows(100_000)],
    }
    for name, arguments in work.items():
        table.row(name, f"{median(methylstream(*arguments).seconds for _ in range(3)):.2f} s, the median of 3")


def stack(inputs: Inputs, table: Table) -> None:
    if inputs.stack:
        peer = table.peer("paper", 1)
        table.row("Peer: the 144-model stack in Python, 1 thread", f"{peer:,.0f} sites/s", "1 x")
        run = methylstream("predict", "--threads", 1, "-m", inputs.stack, inputs.transcripts(100_000 / inputs.bases))
        rate = run.sites / run.seconds
        table.row(f"`predict --threads 1 -m {inputs.stack.name}`", f"{rate:,.0f} sites/s", f"{rate / peer:.0f} x")
