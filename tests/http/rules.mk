.PHONY: check-http
check: check-http

check-http: $(SERVER) ## only the tests of the API, on the real binary; installs nothing
	JAILBREAKD=$(SERVER) $(PYTHON) -m pytest -q tests/http
