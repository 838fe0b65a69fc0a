apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: gateway}
  template:
    metadata:
      labels: {app.kubernetes.io/name: gateway}
    spec:
      containers:
        - name: service
          image: methylstream/gateway
          resources:
            requests: {cpu: 250m, memory: 640Mi, ephemeral-storage: 5Gi}
            limits: {memory: 1Gi, ephemeral-storage: 5Gi}
          env:
            - name: METHYLSTREAM_TOKEN
              valueFrom:
                secretKeyRef: {name: methylstream-token, key: token}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: gateway}
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: {app.kubernetes.io/name: gateway}
  ports:
    - {name: http, port: 8080, targetPort: http}
