apiVersion: apps/v1
kind: Deployment
metadata:
  name: encoder-service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: encoder-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: encoder-service}
    spec:
      containers:
        - name: service
          image: methylstream/encoder-service
          resources:
            requests: {cpu: 250m, memory: 640Mi}
            limits: {memory: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: encoder-service
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: encoder-service}
