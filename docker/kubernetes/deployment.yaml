apiVersion: apps/v1
kind: Deployment
metadata:
  name: jailbreakd
spec:
  # No `replicas`: the autoscaler owns the number, and each apply would reset it.
  selector:
    matchLabels:
      app.kubernetes.io/name: jailbreakd
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: jailbreakd
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The drain delay, and a last request's time to be read, solved and sent.
      terminationGracePeriodSeconds: 80
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: jailbreakd
      containers:
        - name: jailbreakd
          image: jailbreakd
          env:
            # Requests keep coming until every node has heard that the pod is leaving.
            - name: JAILBREAK_DRAIN_DELAY
              value: "5"
          ports:
            - name: http
              containerPort: 8080
          # --threads and --memory-budget follow the limits: here 2 and 512M.
          resources:
            requests: {cpu: 500m, memory: 640Mi}
            limits: {cpu: "2", memory: 1Gi}
          readinessProbe:
            httpGet: {path: /ready, port: http}
            periodSeconds: 2
          livenessProbe:
            httpGet: {path: /health, port: http}
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
