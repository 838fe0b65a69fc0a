# Each stage follows the lag of its topics, up to one replica a partition. A record is one chunk.
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: kafka
spec:
  secretTargetRef:
    - {parameter: username, name: lag-reader-name, key: username}
    - {parameter: password, name: lag-reader, key: password}
    - {parameter: ca, name: kafka-cluster-ca-cert, key: ca.crt}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: encoder-service
spec:
  scaleTargetRef: {name: encoder-service}
  minReplicaCount: 2
  maxReplicaCount: 12
  triggers:
    - type: kafka
      authenticationRef: {name: kafka}
      metadata:
        bootstrapServers: kafka-kafka-bootstrap.methylstream.svc:9093
        sasl: scram_sha512
        tls: enable
        topic: methylstream.sequences
        consumerGroup: methylstream.sequences
        offsetResetPolicy: earliest
        lagThreshold: "2000"
    - type: kafka
      authenticationRef: {name: kafka}
      metadata:
        bootstrapServers: kafka-kafka-bootstrap.methylstream.svc:9093
        sasl: scram_sha512
        tls: enable
        topic: methylstream.chunks.bulk
        consumerGroup: methylstream.chunks.bulk
        offsetResetPolicy: earliest
        lagThreshold: "2000"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: basemodel-service
spec:
  scaleTargetRef: {name: basemodel-service}
  minReplicaCount: 2
  maxReplicaCount: 12
  triggers:
    - type: kafka
      authenticationRef: {name: kafka}
      metadata:
        bootstrapServers: kafka-kafka-bootstrap.methylstream.svc:9093
        sasl: scram_sha512
        tls: enable
        topic: methylstream.features.stream
        consumerGroup: methylstream.features.stream
        offsetResetPolicy: earliest
        lagThreshold: "50"
    - type: kafka
      authenticationRef: {name: kafka}
      metadata:
        bootstrapServers: kafka-kafka-bootstrap.methylstream.svc:9093
        sasl: scram_sha512
        tls: enable
        topic: methylstream.features.bulk
        consumerGroup: methylstream.features.bulk
        offsetResetPolicy: earliest
        lagThreshold: "50"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: meta-service
spec:
  scaleTargetRef: {name: meta-service}
  minReplicaCount: 2
  maxReplicaCount: 12
  triggers:
    - type: kafka
      authenticationRef: {name: kafka}
      metadata:
        bootstrapServers: kafka-kafka-bootstrap.methylstream.svc:9093
        sasl: scram_sha512
        tls: enable
        topic: methylstream.scores.stream
        consumerGroup: methylstream.scores.stream
        offsetResetPolicy: earliest
        lagThreshold: "500"
    - type: kafka
      authenticationRef: {name: kafka}
      metadata:
        bootstrapServers: kafka-kafka-bootstrap.methylstream.svc:9093
        sasl: scram_sha512
        tls: enable
        topic: methylstream.scores.bulk
        consumerGroup: methylstream.scores.bulk
        offsetResetPolicy: earliest
        lagThreshold: "500"
