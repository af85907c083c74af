.PHONY: check-ops test-load

check: check-ops

check-ops: $(SERVER) ## only the tests of settings, limits and draining; installs nothing
	JAILBREAKD=$(SERVER) $(PYTHON) -m pytest -q tests/ops --ignore tests/ops/load

test-load: ## flood and soak the server, watching its memory and descriptors
	@$(NEED) $(TEST_PACKAGES)
	@$(SUBMAKE) -s $(SERVER)
	JAILBREAKD=$(SERVER) $(PYTHON) -m pytest -q -rsP tests/ops/load
