apiVersion: apps/v1
kind: Deployment
metadata:
  name: meta-service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: meta-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: meta-service}
    spec:
      containers:
        - name: service
          image: methylstream/meta-service
          resources:
            requests: {cpu: 250m, memory: 640Mi}
            limits: {memory: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: meta-service
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: meta-service}
