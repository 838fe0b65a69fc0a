apiVersion: batch/v1
kind: Job
metadata:
  name: train-shards
spec:
  completionMode: Indexed
  # The same number stands after --shard.
  completions: 8
  parallelism: 8
  backoffLimitPerIndex: 3
  template:
    spec:
      containers:
        - name: train
          env:
            - name: SHARD
              valueFrom:
                fieldRef: {fieldPath: "metadata.annotations['batch.kubernetes.io/job-completion-index']"}
          args: [train, --recipe=$(RECIPE), --modification=$(MODIFICATION), --data=/models/training/train.csv,
                 --work=/models/training/$(NAME), --shard=$(SHARD)/8]
---
# Resume this one when the shards are complete.
apiVersion: batch/v1
kind: Job
metadata:
  name: train-stack
spec:
  suspend: true
  template:
    spec:
      containers:
        - name: train
          args: [train, --recipe=$(RECIPE), --modification=$(MODIFICATION), --data=/models/training/train.csv,
                 --work=/models/training/$(NAME), -o, /models/$(NAME).model]
