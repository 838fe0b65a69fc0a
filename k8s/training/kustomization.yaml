# Trains on the model volume, from its training/train.csv, and leaves the model where it is served.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: methylstream
resources: [jobs.yaml]
patches:
  - path: every-job.yaml
    target: {kind: Job}
configMapGenerator:
  - name: training
    literals:
      - NAME=my-model
      - RECIPE=meta-2om
      - MODIFICATION=Nm
images:
  - {name: methylstream/cli, newTag: 0.1.0}
