"""Real sequences, repeated to size."""

import gzip
import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count, cycle, islice
from pathlib import Path

from product import WORK


@dataclass
class Inputs:
    data: Path
    bases: int
    stacks: list[Path]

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

    def labelled(self, number: int) -> Path:
        header, *rows = (self.data / "nm/meta-2om/test.csv").read_bytes().splitlines(keepends=True)
        return write(f"labelled-{number}.csv.gz", [header, *islice(cycle(rows), number)])

    def megabase(self) -> bytes:
        """The lines of the first megabase of chromosome 9, of which each chromosome here is a copy."""
        return gzip.decompress((self.data / "scan/chr9_1-1M.fa.gz").read_bytes()).split(b"\n", 1)[1]

    def genome(self, megabases: int) -> Path:
        lines = self.megabase()
        return write(f"genome-{megabases}.fa.gz", (b">c%d\n%s" % (copy, lines) for copy in range(megabases)))

    def annotation(self, megabases: int) -> Path:
        text = gzip.decompress((self.data / "scan/chr9_1-1M.gtf.gz").read_bytes())
        copies = (re.sub(rb"(?m)^9\t", b"c%d\t" % copy, text).replace(b'"ENS', b'"c%d_' % copy) for copy in range(megabases))
        return write(f"genome-{megabases}.gtf.gz", copies)

    def variants(self, megabases: int) -> Path:
        """Random substitutions."""
        bases, chance = self.megabase().replace(b"\n", b"").upper().decode(), random.Random(1)
        lines = (
            f"c{copy}\t{at + 1}\t.\t{bases[at]}\t{chance.choice('ACGT'.replace(bases[at], ''))}\t.\t.\t.\n".encode()
            for copy in range(megabases)
            for at in sorted(chance.sample(range(len(bases)), len(bases) // 100))
            if bases[at] != "N"
        )
        header = b"##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\n"
        return write(f"genome-{megabases}.vcf.gz", chain([header], lines))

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
