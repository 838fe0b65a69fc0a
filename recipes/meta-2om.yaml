description: The stack of Meta-2OM, 18 encodings by 8 learners, with its authors' settings.
window: 41
bases: ACGU
folds: 5
encodings: [w2v, kmer, rckmer, dnc, tnc, enac, binary, cksnap, ncp, anf, eiip, pseeiip, ctd, bpb,
            ncp-nd, nps, npps, pseknc]
learners:
  lightgbm: {trees: 1000, patience: 100}
  oblivious-trees: {trees: 500, depth: 9, rate: 0.01, candidates: 160} # in place of CatBoost
  svm: {c: 1}
  xgboost: {trees: 100, depth: 3, rate: 0.01}
  random-forest: {trees: 100, depth: 4, leaf-size: 1}
  logistic: {l2: 1}
  knn: {k: 5}
  naive-bayes: {}
meta: {learner: logistic, input: probability}
