"""The default run of `genes rank` in scikit-learn, as far as the scores and their metrics.

  genes_peer.py KNOWN ALIASES FEATURES...

It reads the same files, and makes the same predictors, splits, balanced sets, search and
cross-validation, on one process for each core. It leaves out the network, the enrichment and the
report, which methylstream's time includes. It prints the held-out AUC as JSON.
"""

import gzip
import json
import multiprocessing
import os
import sys
from collections import defaultdict
from pathlib import Path

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

import numpy as np
from scipy import sparse
from scipy.stats import rankdata
from sklearn.base import clone
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import ParameterSampler
from sklearn.naive_bayes import GaussianNB
from sklearn.svm import SVC

SPLITS, TUNED_SETS, DRAWS = 5, 3, 2


def rows(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", errors="replace") as lines:
        yield from (line.rstrip("\r\n").split("\t") for line in lines)


def read_aliases(path):
    meanings = defaultdict(set)
    for symbol, approved in list(rows(path))[1:]:
        meanings[symbol.upper()].add(approved)
    unique = {symbol: min(genes) for symbol, genes in meanings.items() if len(genes) == 1}
    return unique | {gene.upper(): gene for gene in set().union(*meanings.values())}


def entries(path):
    """A source's symbols, features and values."""
    lines = rows(path)
    if ".gmt" in path.name:
        for row in lines:
            for member in filter(None, row[2:]):
                symbol, _, weight = member.partition(",")
                yield symbol, row[0], float(weight or 1)
        return
    header = next(lines)
    if header[0] == "source":
        next(lines)
        yield from ((row[0], row[3], float(row[6])) for row in lines)
    elif header[1] == "Gene Symbol":
        yield from ((row[1], row[3], 1.0) for row in lines)
    else:
        labels = 3 if header[0] == "#" else 1
        for row in list(lines)[labels - 1 :]:
            values = np.array(row[labels:], float)
            yield row[0], None, 0
            yield from ((row[0], header[labels + i], values[i]) for i in values.nonzero()[0])


class Genome:
    def __init__(self, aliases, paths):
        self.genes, starts, genes, values, sources = {}, [0], [], [], []
        for source, path in enumerate(paths):
            features = defaultdict(dict)
            for symbol, feature, value in entries(path):
                if approved := aliases.get(symbol.upper()):
                    gene = self.genes.setdefault(approved, len(self.genes))
                    if value:
                        features[feature][gene] = value
            for column in features.values():
                raw = np.fromiter(column.values(), float)
                values.append(np.sign(raw) * rankdata(abs(raw), "max") / len(raw))
                genes += column
                starts.append(len(genes))
                sources.append(source)
        self.x = sparse.csc_matrix((np.concatenate(values), genes, starts), (len(self.genes), len(sources))).tocsr()
        self.by_source = sparse.csr_matrix((np.ones(len(sources)), (range(len(sources)), sources)))
        squares = self.x.multiply(self.x)
        self.mean = self.x.mean(0).A1
        self.variance = squares.mean(0).A1 - self.mean**2
        self.lengths = np.sqrt((squares @ self.by_source).toarray() + 1)
        self.counts = np.log1p((squares.sign() @ self.by_source).toarray())

    def weights(self, means, features=slice(None)):
        excess = (means - self.mean[features]) / (self.variance[features] + 0.01)
        return np.sign(excess) * np.log1p(abs(excess))

    def predictors(self, known, others):
        """Every gene's affinities and counts, a known gene's from the other known genes."""
        own = self.x[known]
        sums = own.sum(0).A1
        affinities = (self.x @ (sparse.diags(self.weights(sums / len(known))) @ self.by_source)).toarray()
        own.data *= self.weights((sums[own.indices] - own.data) / (len(known) - 1), own.indices)
        affinities[known] = (own @ self.by_source).toarray()
        affinities /= self.lengths
        sample = others[:2000]
        usual = np.sqrt((affinities[sample] ** 2).mean(0)) + 1e-9
        counts = self.counts / np.maximum(self.counts[sample].max(0), np.log(2))
        return np.hstack([0.3 * np.arcsinh(affinities / usual), counts.clip(0, 1)])


def balanced(x, known, others):
    return x[np.r_[known, others]], np.r_[np.ones(len(known)), np.zeros(len(others))]


def trials(genome, known, sets, chosen, count):
    """The training and held-out examples of each fold of some sets."""
    held = np.arange(len(known)) % count
    for fold in range(count):
        out = held == fold
        x = genome.predictors(known[~out], sets[:, ~out].ravel())
        for others in chosen:
            yield balanced(x, known[~out], others[~out]), balanced(x, known[out], others[out])


def scores(model, training, x):
    return clone(model).fit(*training).predict_proba(x)[:, 1]


def grids(width):
    """Each learner's grid, and the depths from which tree shapes are drawn."""
    kernels = [{"kernel": "linear"}, {"gamma": 10 / width}]
    boosting = {"subsample": 0.8, "max_features": "sqrt"}
    return [
        ([GradientBoostingClassifier(learning_rate=rate, **boosting) for rate in (0.05, 0.1)], [1, 2, 4]),
        ([RandomForestClassifier(100)], [4, 6, 10, 20, 50, None]),
        ([SVC(C=c, probability=True, **kernel) for c in (0.3, 3) for kernel in kernels], []),
        ([GaussianNB(var_smoothing=share) for share in (1e-9, 0.03, 0.3)], []),
        ([LogisticRegression(C=c, max_iter=1000) for c in (10, 1, 0.1)], []),
    ]


def tune(grid, depths, searched, checked):
    def brier(model):
        return sum(((scores(model, training, x) - y) ** 2).sum() for training, (x, y) in searched)

    errors = {model: brier(model) for model in grid}
    if depths:
        best = min(errors, key=errors.get)
        shapes = {"max_depth": depths, "min_samples_leaf": [1, 2, 4], "min_samples_split": [2, 5, 10]}
        drawn = [clone(best).set_params(**shape) for shape in ParameterSampler(shapes, DRAWS, random_state=1)]
        errors |= {model: brier(model) for model in drawn}
    best = min(errors, key=errors.get)
    found = np.concatenate([scores(best, training, x) for training, (x, _) in checked])
    return best, roc_auc_score(np.concatenate([y for _, (_, y) in checked]), found)


def fit(models, training, x, y):
    found = [scores(model, training, x) for model in models]
    return np.mean(found, 0), [roc_auc_score(y, each) for each in found]


def main():
    known_file, alias_file, *features = map(Path, sys.argv[1:])
    aliases = read_aliases(alias_file)
    genome = Genome(aliases, features)
    random = np.random.default_rng(1)
    known = random.permutation([genome.genes[aliases[gene.upper()]] for gene in known_file.read_text().split()])
    others = random.permutation(np.setdiff1d(np.arange(len(genome.genes)), known))
    aucs, checks = [], []
    with multiprocessing.Pool() as pool:
        for split in range(SPLITS):
            positives = np.delete(known, np.s_[split::SPLITS])
            negatives = others[(split + 1) % SPLITS :: SPLITS]
            sets = np.resize(negatives, (-(-len(negatives) // len(positives)), len(positives)))
            x = genome.predictors(positives, negatives)
            searched = list(trials(genome, positives, sets, sets[:TUNED_SETS], 3))
            checked = list(trials(genome, positives, sets, sets[-TUNED_SETS:], 10))
            models, check = zip(*pool.starmap(tune, [(*grid, searched, checked) for grid in grids(x.shape[1])], 1))
            held = balanced(x, known[split::SPLITS], others[split::SPLITS])
            fits = pool.starmap(fit, [(models, balanced(x, positives, each), *held) for each in sets])
            aucs.append(roc_auc_score(held[1], np.mean([found for found, _ in fits], 0)))
            checks += check
    print(json.dumps({"auc": np.mean(aucs), "cross_validated_auc": np.mean(checks), "genes": len(genome.genes)}))


if __name__ == "__main__":
    main()
