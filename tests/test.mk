# make test runs the bats files in suites/, and make sweeps those in sweeps/. First comes what they
# need built, and then they run side by side, the longest first. README.md explains their headers.

.PHONY: test sweeps test-needs-book test-needs-fixture test-needs-node lab-bundled

# Every goal reads this file, and only these two should pay for the search.
ifneq ($(filter test sweeps,$(MAKECMDGOALS)),)
suite_folders := $(if $(filter sweeps,$(MAKECMDGOALS)),sweeps suites,suites sweeps)
suite_named = $(or $(firstword $(wildcard $(suite_folders:%=tests/%/$(1).bats))),$(error SUITES=$(1) names no suite))
suites := $(or $(foreach name,$(SUITES),$(call suite_named,$(name))),$(wildcard tests/$(firstword $(suite_folders))/*.bats))

# header SUITE NAME: the value of its line `# NAME: …`.
header = $(shell sed -n 's/^$(hash) $(2): //p' $(1))
hash := \#
timed := $(foreach suite,$(sort $(suites)),$(or $(call header,$(suite),seconds),9999) $(suite))
longest_first := $(shell printf '%s %s\n' $(timed) | sort -rn | cut -d' ' -f2)
needs_of = $(filter-out nothing,$(or $(call header,$(1),needs),book fixture node))
report_of = $(patsubst tests/%.bats,build/test/%.tap,$(1))
reports := $(call report_of,$(longest_first))

test sweeps: $(reports)
	@awk -f tests/summary.awk $^

.PHONY: $(reports)
$(reports): build/test/%.tap: tests/%.bats
	@bash tests/run-suite.sh $< $@
$(foreach suite,$(longest_first),$(eval $(call report_of,$(suite)): $(addprefix test-needs-,$(call needs_of,$(suite)))))

book/html/lab.js: lab-bundled
endif

test-needs-book: check book programs
test-needs-node: tests/browser/node_modules/.package-lock.json

test-needs-fixture: lab-bundled
	@mkdir -p build/test && sh tests/lay-fixture.sh build/test/fixture
	+@$(MAKE) -C build/test/fixture check book programs EDITION=full >build/test/fixture.log 2>&1 || \
	    { cat build/test/fixture.log >&2 && exit 1; }
	@echo build/test/fixture

lab-bundled: lab-fetched
	@sh book/lab/bundle.sh
