"""Times `genes rank` beside scikit-learn on real data, and alone on a matrix of the paper's size.

  python3 bench/genes.py [--python PYTHON] [--data FOLDER] [real] [peer] [large]

PYTHON needs scikit-learn. FOLDER has known_genes.txt, hgnc_symbols.tsv.gz, and the folders gmt,
harmonizome, expression, enrichment and network that docs/genes.md describes.
"""

import argparse
import json
import os
import random
import subprocess
import time
from pathlib import Path

from product import HOME, WORK

GENES, FEATURES, SOURCES, KNOWN = 26_935, 50_176, 16, 92


def measure(work: str, command: list, heap: str = "") -> str:
    """Prints a row for the process and its children, and gives its output."""
    began = time.perf_counter()
    environment = {**os.environ, "JAVA_OPTS": f"-Xmx{heap}"}
    with subprocess.Popen(list(map(str, command)), env=environment, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{work} failed")
    seconds, cpu = time.perf_counter() - began, usage.ru_utime + usage.ru_stime
    print(f"| {work} | {seconds:.0f} s | {cpu:.0f} s | {usage.ru_maxrss / 2**20:.1f} GB |", flush=True)
    return output


def rank(work: str, heap: str, *options: object) -> None:
    command = [HOME / "methylstream", "genes", "rank", "-q", *options, "-o", WORK / "genes"]
    measure(f"{work}, -Xmx{heap}", command, heap)


def generate(folder: Path) -> int:
    """Random sets of 2 to 2,700 genes, since Harmonizome keeps a tenth of the genes at most."""
    folder.mkdir(parents=True, exist_ok=True)
    chance = random.Random(1)
    genes = [f"G{number}" for number in range(GENES)]
    values = 0
    for source in range(SOURCES):
        with open(folder / f"source-{source}.gmt", "w") as library:
            for feature in range(FEATURES // SOURCES):
                members = chance.sample(genes, int(2 * 1350 ** chance.random()))
                values += len(members)
                print(f"set {feature}", "", *members, sep="\t", file=library)
    (folder.parent / "known.txt").write_text("\n".join(genes[:KNOWN]))
    return values


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["real", "peer", "large"])
    parser.add_argument("--python", default="python3")
    parser.add_argument("--data", type=Path, default=HOME.parent / "shared/data/genes")
    args = parser.parse_args()
    known, aliases = args.data / "known_genes.txt", args.data / "hgnc_symbols.tsv.gz"
    sources = sorted(file for part in ("gmt", "harmonizome", "expression") for file in args.data.glob(f"{part}/*"))
    subprocess.run([HOME / "methylstream", "--version"], check=True, stdout=subprocess.DEVNULL)
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start\n")
    print("| Work | Elapsed | CPU | Largest process |\n|---|---|---|---|")
    if "real" in args.parts:
        checks = ["--network", *args.data.glob("network/*"), "--gene-sets", args.data / "enrichment"]
        rank("The default run", "2g", "--known", known, "--aliases", aliases, "--features", *sources, *checks)
    if "peer" in args.parts:
        peer = measure("scikit-learn", [args.python, HOME / "bench/genes_peer.py", known, aliases, *sources])
        print(f"| Its held-out AUC: {json.loads(peer)['auc']:.3f} | | | |")
    if "large" in args.parts:
        folder = WORK / "large-genes"
        size = f"{GENES:,} x {FEATURES:,} with {generate(folder / 'features') / 1e6:.0f} million values"
        rank(size, "4g", "--known", folder / "known.txt", "--features", folder / "features")


if __name__ == "__main__":
    main()
