apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: lag-reader
  labels: {strimzi.io/cluster: kafka}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - resource: {type: topic, name: methylstream., patternType: prefix}
        operations: [Describe]
      - resource: {type: group, name: methylstream., patternType: prefix}
        operations: [Describe]
---
apiVersion: v1
kind: Secret
metadata:
  name: lag-reader-name
stringData:
  username: lag-reader
