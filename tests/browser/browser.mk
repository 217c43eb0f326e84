# Node's part: the browser tests' packages, and the linters of the JavaScript.

node_modules := tests/browser/node_modules

$(node_modules)/.package-lock.json: tests/browser/package-lock.json
	@cd tests/browser && npm ci --ignore-scripts --loglevel=error >/dev/null
	@touch $@

# The lab is optional in a book, but not in its tests.
.PHONY: lab-fetched
lab-fetched:
	@sh book/lab/fetch.sh

.PHONY: lint/eslint lint/types
lint: lint/eslint lint/types

lint/eslint: $(node_modules)/.package-lock.json
	@$(node_modules)/.bin/eslint --config tests/browser/eslint.config.js --max-warnings 0 book tests

lint/types: $(node_modules)/.package-lock.json lab-fetched
	@$(node_modules)/.bin/tsc --project tests/browser
