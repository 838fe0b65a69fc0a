description: A small stack for sites that come in clusters, as m5C sites do.
folds: 5
members:
  - name: trees
    learner: oblivious-trees
    encodings: [binary, ncp, ps2, npps, nac, dnc, tnc, cksnap, flanks]
    trees: 1200
    depth: 5
    rate: 0.03
    l2: 10
  - name: count-trees
    learner: oblivious-trees
    encodings: [nac, dnc, tnc, kmer, cksnap]
    trees: 1000
    depth: 8
    candidates: 8
  - {name: cnn, learner: cnn, filters: 64, pool: 3, epochs: 12}
  - {name: 6-mers, learner: kmer-logistic, longest: 6, iterations: 40}
  - {name: 7-mers, learner: kmer-logistic, shortest: 7, longest: 7, l2: 10, iterations: 25}
  - {name: 8-mers, learner: kmer-logistic, shortest: 8, longest: 8, l2: 1, iterations: 25}
  - {name: smooth-8-mers, learner: kmer-logistic, shortest: 8, longest: 8, l2: 10, iterations: 25}
meta: {learner: oblivious-trees, trees: 400, depth: 5, rate: 0.03, l2: 30, candidates: 8}
