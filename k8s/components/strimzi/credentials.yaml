apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  template:
    spec:
      containers:
        - name: service
          env:
            - name: KAFKA_SASL_JAAS_CONFIG
              valueFrom:
                secretKeyRef: {name: services, key: sasl.jaas.config}
          volumeMounts:
            - {name: kafka-ca, mountPath: /kafka, readOnly: true}
      volumes:
        - name: kafka-ca
          secret: {secretName: kafka-cluster-ca-cert}
