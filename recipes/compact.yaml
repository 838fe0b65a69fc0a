description: A small, fast stack of boosted trees, convolutional networks and k-mer weights.
folds: 5
members:
  - {name: trees, learner: oblivious-trees, encodings: [binary, ncp, nac, dnc, tnc, enac, flanks], trees: 1500, depth: 6, rate: 0.03, candidates: 16}
  - {name: cnn, learner: cnn}
  - {name: kmers, learner: kmer-logistic, longest: 6, placed: 3}
meta: logistic
