"""Writes expected.json: made-up cases, with the results of NetworkX, SciPy and scikit-learn."""
import itertools
import json
import pathlib

import networkx as nx
import numpy as np
from scipy.stats import hypergeom
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.svm import SVC

random = np.random.default_rng(1)


def network():
    graph = nx.planted_partition_graph(3, 8, 0.7, 0.07, seed=2)
    graph.add_edge(24, 25)
    graph = nx.relabel_nodes(graph, lambda node: f"N{node:02d}")
    for a, b in graph.edges:
        graph[a][b]["weight"] = int(random.integers(400, 1000))
    starts = ["N00", "N03", "N09"]
    ranks = nx.pagerank(graph, 0.85, dict.fromkeys(starts, 1), max_iter=1000, tol=1e-15)
    found = [nx.community.louvain_communities(graph, seed=seed) for seed in range(20)]
    best = max(found, key=lambda parts: nx.community.modularity(graph, parts))
    return {
        "edges": "".join(f"{a} {b} {w}\n" for a, b, w in graph.edges(data="weight")),
        "starts": starts,
        "pagerank": ranks,
        "communities": sorted(map(sorted, best)),
        "modularity": nx.community.modularity(graph, best),
    }


def enrichment():
    genes = [f"G{i:03d}" for i in range(200)]
    chosen = genes[:20]
    terms = {"all": genes[:150], "same": genes[:18], "half": genes[10:30], "none": genes[100:150]}
    terms |= {f"random {i}": list(random.choice(genes[:150], 12, False)) for i in range(4)}
    p = {
        name: hypergeom.sf(len(set(own) & set(chosen)) - 1, 150, len(own), 20)
        for name, own in terms.items()
    }
    rank = {name: sum(other <= p[name] for other in p.values()) for name in p}
    q = {name: min(p[o] * len(p) / rank[o] for o in p if p[o] >= p[name]) for name in p}
    gmt = "".join("\t".join([name, ""] + own) + "\n" for name, own in terms.items())
    return {"gmt": gmt, "p": p, "q": q}


def enrichment_score(statistics, places):
    """Equation 1 of Subramanian et al. 2005, with p = 1."""
    member = np.isin(np.arange(len(statistics)), places)
    hits = np.cumsum(statistics * member) / statistics[member].sum()
    sums = hits - np.cumsum(~member) / (~member).sum()
    return sums[np.abs(sums).argmax()]


def gsea():
    statistics = np.sort(random.exponential(size=18).round(3))[::-1]
    sets = [[0, 2, 3, 9], [11, 14, 16, 17], [1, 8, 12, 15]]
    every = np.array([enrichment_score(statistics, c) for c in itertools.combinations(range(18), 4)])
    cases = []
    for places in sets:
        score = enrichment_score(statistics, places)
        alike = np.abs(every[every * score > 0])
        p = (alike >= abs(score)).mean()
        cases.append({"places": places, "score": score, "nes": score / alike.mean(), "p": p})
    return {"statistics": statistics.tolist(), "cases": cases}


def learners():
    labels = np.arange(80) % 2
    levels = (random.normal(110, 35, (80, 4)) + np.outer(labels, [40, -25, 15, 0])).clip(0, 255)
    levels = levels.astype(int)
    x = levels / 255
    boosting = GradientBoostingClassifier(n_estimators=20, max_depth=2, min_samples_leaf=8)
    boosting.fit(x, labels)
    forest = RandomForestClassifier(5000, min_samples_leaf=1, max_depth=3, random_state=0)
    results = {
        "boosting": boosting.predict_proba(x)[:, 1],
        "gains": boosting.feature_importances_,
        "forest": forest.fit(x, labels).predict_proba(x)[:, 1],
        "linear": SVC(C=3, kernel="linear").fit(x, labels).decision_function(x),
        "gaussian": SVC(C=3, gamma=5).fit(x, labels).decision_function(x),
        "bayes": GaussianNB(var_smoothing=1e-9).fit(x, labels).predict_proba(x)[:, 1],
    }
    return {"levels": levels.T.ravel().tolist()} | {k: v.round(6).tolist() for k, v in results.items()}


cases = {case.__name__: case() for case in (network, enrichment, gsea, learners)}
lines = ",\n".join(f'"{name}": {json.dumps(case)}' for name, case in cases.items())
pathlib.Path(__file__).with_name("expected.json").write_text("{\n" + lines + "\n}\n")
