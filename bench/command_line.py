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
    }
    for model in sorted((HOME / "models").glob("m5c*.model")):
        work[f"`predict -m {model.stem}`"] = ["-m", model.stem, inputs.transcripts(0.5)]
    for name, arguments in work.items():
        run = methylstream("predict", *arguments)
        table.rate(name, run.sites, run.seconds)


def windows(inputs: Inputs, table: Table) -> None:
    for name, number in (("a million", 1_000_000), ("ten million", 10_000_000)):
        runs = sorted((methylstream("predict", inputs.windows(number)) for _ in range(3)), key=lambda run: run.seconds)
        table.rate(f"`predict`, {name} 41-base windows", number, runs[1].seconds, ", the median of 3")
    peer = table.peer("lightgbm", 2, inputs.windows(1_000_000))
    table.row("Peer, on the million windows", f"{peer:,.0f} sites/s", f"{peer / table.lightgbm:.2f} x")


def commands(inputs: Inputs, table: Table) -> None:
    work = {
        "`--help`": ["--help"],
        "`predict`, one window": ["predict", inputs.windows(1)],
        "`explain`, one window": ["explain", inputs.windows(1)],
    }
    for name, arguments in work.items():
        table.row(name, f"{median(methylstream(*arguments).seconds for _ in range(5)):.2f} s, the median of 5")


def growth(inputs: Inputs, table: Table) -> None:
    """Each command on an input, and on ten times that."""

    def genome(megabases: int) -> list:
        return ["predict", inputs.genome(megabases), "--annotation", inputs.annotation(megabases)]

    work = {
        "`predict --annotation`, {:,} and {:,} megabases": (30, genome),
        "`predict --vcf`, {:,} and {:,} megabases, a variant in 100 bases": (10, lambda n: [*genome(n), "--vcf", inputs.variants(n)]),
        "`encode --encoding tnc`, {:,} and {:,} windows": (1_000_000, lambda n: ["encode", "--encoding", "tnc", inputs.windows(n)]),
        "`evaluate`, {:,} and {:,} windows": (36_600, lambda n: ["evaluate", "-m", "nm-human", "--data", inputs.labelled(n)]),
        "`explain`, {:,} and {:,} windows": (200, lambda n: ["explain", inputs.windows(n)]),
    }
    for name, (size, arguments) in work.items():
        small, large = (methylstream(*arguments(n)) for n in (size, 10 * size))
        memory = f"; {small.resident_mib:.0f} and {large.resident_mib:.0f} MiB resident"
        table.growth(name.format(size, 10 * size), small.seconds, large.seconds, memory)


def stack(inputs: Inputs, table: Table) -> None:
    if not inputs.stacks:
        return
    transcripts = inputs.transcripts(200_000 / inputs.bases)
    peer = table.peer("paper", 1, transcripts)
    table.row("Peer: the 144-model stack in Python, 1 thread", f"{peer:,.0f} sites/s", "1 x")
    for model in inputs.stacks:
        run = methylstream("predict", "--threads", 1, "-m", model, transcripts)
        # The compiler and the collector have threads of their own, so the core's share is processor time.
        rate = run.sites / run.cpu_seconds
        measured = f"{rate:,.0f} sites a processor second ({run.sites:,} in {run.cpu_seconds:.1f} s)"
        table.row(f"`predict --threads 1 -m {model.name}`", measured, f"{rate / peer:.0f} x")
