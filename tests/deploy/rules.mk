.PHONY: test-deploy

DEPLOY_PACKAGES := git haproxy mmdebstrap openssl pkg-config podman runc

# docker-compose, etcd, kube-apiserver, kubectl and promtool are used if they are on PATH.
test-deploy: ## test the image, the proxy, the manifests and the package
	@$(NEED) $(TEST_PACKAGES) $(DEPLOY_PACKAGES)
	@$(SUBMAKE) -s $(SERVER)
	JAILBREAKD=$(SERVER) $(PYTHON) -m pytest -q tests/deploy
