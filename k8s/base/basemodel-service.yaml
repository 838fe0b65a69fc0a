apiVersion: apps/v1
kind: Deployment
metadata:
  name: basemodel-service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: basemodel-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: basemodel-service}
    spec:
      containers:
        - name: service
          image: methylstream/basemodel-service
          resources:
            requests: {cpu: "1", memory: 640Mi}
            limits: {memory: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: basemodel-service
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: basemodel-service}
