apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: methylstream
resources: [../../base]
components:
  - ../../components/strimzi
  - ../../components/keda
  - ../../components/model-volume
