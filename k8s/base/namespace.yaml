apiVersion: v1
kind: Namespace
metadata:
  name: methylstream
  labels:
    pod-security.kubernetes.io/warn: restricted
