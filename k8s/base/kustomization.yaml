apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: methylstream
resources:
  - namespace.yaml
  - gateway.yaml
  - encoder-service.yaml
  - basemodel-service.yaml
  - meta-service.yaml
  - network-policies.yaml
patches:
  - path: every-service.yaml
    target: {kind: Deployment}
configMapGenerator:
  - name: methylstream
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka:9092
images:
  - {name: methylstream/gateway, newTag: 0.1.0}
  - {name: methylstream/encoder-service, newTag: 0.1.0}
  - {name: methylstream/basemodel-service, newTag: 0.1.0}
  - {name: methylstream/meta-service, newTag: 0.1.0}
