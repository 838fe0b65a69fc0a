apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: nodes
  labels: {strimzi.io/cluster: kafka}
spec:
  replicas: 3
  roles: [controller, broker]
  resources:
    requests: {cpu: "1", memory: 4Gi}
    limits: {memory: 4Gi}
  jvmOptions: {-Xms: 1g, -Xmx: 1g}
  storage:
    type: jbod
    volumes:
      - {id: 0, type: persistent-claim, size: 500Gi, kraftMetadata: shared}
---
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: kafka
spec:
  kafka:
    listeners:
      - name: tls
        port: 9093
        type: internal
        tls: true
        authentication: {type: scram-sha-512}
    authorization: {type: simple}
    config:
      auto.create.topics.enable: false
      default.replication.factor: 3
      min.insync.replicas: 2
      offsets.topic.replication.factor: 3
      transaction.state.log.replication.factor: 3
      transaction.state.log.min.isr: 2
  entityOperator:
    userOperator: {}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: services
  labels: {strimzi.io/cluster: kafka}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - resource: {type: topic, name: methylstream., patternType: prefix}
        operations: [Create, Describe, Read, Write, Delete]
      - resource: {type: group, name: methylstream., patternType: prefix}
        operations: [Describe, Read]
