apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: jailbreakd
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: jailbreakd
