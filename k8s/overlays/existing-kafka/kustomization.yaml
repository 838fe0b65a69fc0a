# One replica of each stage, on a cluster that you have. Set its address here.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: methylstream
resources: [../../base]
configMapGenerator:
  - name: methylstream
    behavior: merge
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka.kafka.svc:9092
