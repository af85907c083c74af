.PHONY: check-http
check: check-http

check-http: $(SERVER) ## test the API on the real binary; installs nothing
	JAILBREAKD=$(SERVER) $(PYTHON) -m pytest -q tests/http
