# Node's part: the browser tests' packages, and the linters of the JavaScript.

node_modules := tests/browser/node_modules

$(node_modules)/.package-lock.json: tests/browser/package-lock.json
	@cd tests/browser && npm ci --ignore-scripts --loglevel=error >/dev/null
	@touch $@

build/test/browser.tap build/test/released.tap: $(node_modules)/.package-lock.json programs

.PHONY: lint/eslint lint/types
lint: lint/eslint lint/types

lint/eslint: $(node_modules)/.package-lock.json
	@$(node_modules)/.bin/eslint --config tests/browser/eslint.config.js --max-warnings 0 book tests

lint/types: $(node_modules)/.package-lock.json
	@$(node_modules)/.bin/tsc --project tests/browser
