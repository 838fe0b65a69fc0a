# Three brokers with TLS and SCRAM. Needs Strimzi 0.49 or later, watching this namespace.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [kafka.yaml]
configMapGenerator:
  - name: methylstream
    behavior: merge
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka-kafka-bootstrap:9093
      - METHYLSTREAM_TOPICS_REPLICATION=3
      - KAFKA_SECURITY_PROTOCOL=SASL_SSL
      - KAFKA_SASL_MECHANISM=SCRAM-SHA-512
      - KAFKA_SSL_TRUSTSTORE_TYPE=PEM
      - KAFKA_SSL_TRUSTSTORE_LOCATION=/kafka/ca.crt
patches:
  - path: credentials.yaml
    target: {kind: Deployment}
