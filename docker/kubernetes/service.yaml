apiVersion: v1
kind: Service
metadata:
  name: jailbreakd
spec:
  selector:
    app.kubernetes.io/name: jailbreakd
  ports:
    - name: http
      port: 80
      targetPort: http
