.PHONY: test-client

CLIENT_NPM := REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
	npm --silent --prefix tests/client

tests/client/node_modules/.package-lock.json: tests/client/package-lock.json
	npm --prefix tests/client ci --ignore-scripts --no-audit --no-fund

test-client: tests/client/node_modules/.package-lock.json ## lint openapi.yaml, and play through a generated client; needs Node.js 20
	@$(NEED) $(TEST_PACKAGES)
	@$(SUBMAKE) -s all
	$(CLIENT_NPM) run build
	$(CLIENT_NPM) run lint
	JAILBREAKD=$(SERVER) $(PYTHON) -m pytest -q tests/client
