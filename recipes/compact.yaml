description: A small, fast stack of boosted trees, a convolutional network and 8-mer weights.
folds: 5
members:
  - name: trees
    learner: oblivious-trees
    encodings: [binary, ncp, ps2, npps, nac, dnc, tnc, kmer, flanks]
    trees: 2000
    depth: 5
    rate: 0.06
    l2: 10
    candidates: 48
  - {name: cnn, learner: cnn, filters: 64, pool: 3, epochs: 30}
  - {name: 8-mers, learner: kmer-logistic, shortest: 8, longest: 8, l2: 1, iterations: 25}
meta: logistic
