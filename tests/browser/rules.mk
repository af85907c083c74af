# The playground's checks. They need Node.js, so neither is part of `make test`.
BROWSER_TOOLS := tests/browser/node_modules/.bin
WEB_SCRIPTS := server/web/*.js tests/browser/*.js

.PHONY: test-browser lint-web

test-browser: $(BROWSER_TOOLS) ## drive the playground in headless Chromium
	@$(NEED) $(BUILD_PACKAGES) curl
	@command -v "$${CHROMIUM:-chromium}" >/dev/null || $(NEED) chromium
	@$(SUBMAKE) -s $(SERVER)
	JAILBREAKD=$(SERVER) node --test --test-reporter=spec tests/browser/*.test.js

lint-web: $(BROWSER_TOOLS) ## lint, type-check and check the layout of the playground's code
	$(BROWSER_TOOLS)/eslint --max-warnings 0 --config tests/browser/eslint.config.js $(WEB_SCRIPTS)
	$(BROWSER_TOOLS)/tsc --project tests/browser/tsconfig.json
	$(BROWSER_TOOLS)/prettier --print-width 100 --check $(WEB_SCRIPTS) server/web/*.css server/web/*.html

$(BROWSER_TOOLS): tests/browser/package-lock.json
	@command -v npm >/dev/null || $(NEED) nodejs npm
	cd tests/browser && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@
