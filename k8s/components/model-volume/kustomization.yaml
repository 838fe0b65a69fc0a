# A shared volume whose model files are served beside the image's own, as they come and go.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [claim.yaml]
configMapGenerator:
  - name: methylstream
    behavior: merge
    literals:
      - METHYLSTREAM_MODELS_FOLDERS=/app/models,/models
patches:
  - path: mount.yaml
    target: {kind: Deployment}
