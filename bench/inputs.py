"""Real sequences, repeated to size."""

import gzip
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

from product import WORK


@dataclass
class Inputs:
    data: Path
    bases: int
    stack: Path | None

    def records(self, bases: int) -> Iterator[bytes]:
        """GENCODE transcripts in FASTA, each copy under an id of its own."""
        text = gzip.decompress((self.data / "scan/gencode.v28.transcripts.chr1_1-10M.fa.gz").read_bytes())
        real = [record.split(b"\n", 1) for record in text.split(b">")[1:]]
        for copy in count():
            for header, lines in real:
                if bases <= 0:
                    return
                bases -= len(lines) - lines.count(b"\n")
                yield b">%s_%d\n%s" % (header.split(b"|")[0], copy, lines)

    def transcripts(self, share: float = 1) -> Path:
        bases = round(self.bases * share)
        return write(f"transcripts-{bases}.fa.gz", self.records(bases))

    def reads(self, share: float) -> Path:
        """Illumina reads of 63 bases."""
        text = gzip.decompress((self.data / "scan/SRR1039508_R1.fastq.gz").read_bytes())
        copies = max(1, round(self.bases * share / (63 * text.count(b"\n") / 4)))
        return write(f"reads-{copies}.fq.gz", (text for _ in range(copies)))

    def windows(self, number: int) -> Path:
        sequences = (record.split(b"\n", 1)[1].replace(b"\n", b"") for record in self.records(100 * number))
        windows = (bases[at : at + 41] for bases in sequences for at in range(0, len(bases) - 40, 41))
        return write(f"windows-{number}.fa.gz", (b">w%d\n%s\n" % pair for pair in enumerate(islice(windows, number))))

    def messages(self) -> list[Path]:
        """The transcripts in files that each fit in a Kafka record."""
        batches = [bytearray()]
        for record in self.records(self.bases):
            if len(batches[-1]) + len(record) > 900_000:
                batches.append(bytearray())
            batches[-1] += record
        return [write(f"messages-{self.bases}/{number}.fa.gz", [batch]) for number, batch in enumerate(batches)]


def write(name: str, pieces: Iterable[bytes]) -> Path:
    path = WORK / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        with gzip.open(draft, "wb", compresslevel=1) as file:
            file.writelines(pieces)
        draft.rename(path)
    return path
