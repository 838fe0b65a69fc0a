# Needs KEDA, and the strimzi component.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [scaling.yaml, lag-reader.yaml]
