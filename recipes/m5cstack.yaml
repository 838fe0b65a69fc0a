description: The stack of m5CStack, 11 encodings by 11 learners under a random forest.
window: 41
bases: C
folds: 5
encodings: [ps2, dbe, enac, ncp, cksnap, tnc, mismatch, z-curve-48, mmi, asdc, nac]
learners:
  svm: {gamma: 4, part-size: 2000}
  adaboost: {trees: 20}
  xgboost: {trees: 60, rate: 0.15}
  lightgbm: {trees: 60, rate: 0.15}
  oblivious-trees: {trees: 400, depth: 8, rate: 0.1, candidates: 8} # in place of CatBoost
  extra-trees: {trees: 30, leaves: 256, leaf-size: 2}
  random-forest: {trees: 30, depth: 10}
  mlp: {hidden: 32, epochs: 8}
  logistic: {l2: 0.1, iterations: 50}
  knn: {k: 1}
  naive-bayes: {}
meta: {learner: random-forest, input: probability, trees: 200, depth: 10}
