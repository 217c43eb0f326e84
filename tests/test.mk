# Each file in suites/ is a bats suite. They run side by side, after the books are built.

SUITES ?= $(sort $(basename $(notdir $(wildcard tests/suites/*.bats))))
reports := $(SUITES:%=build/test/%.tap)

.PHONY: test $(reports)
test: $(reports)
	@cat $^ | awk '/^ok .* # skip/ { skipped++; next } /^ok / { passed++ } /^not ok / { failed++ } \
	    END { printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""; \
	          exit failed || !passed }'

$(reports): build/test/%.tap: check book programs
	@mkdir -p $(@D)
	@env -u MAKEFLAGS -u MFLAGS -u MAKELEVEL -u EDITION bats --tap tests/suites/$*.bats >$@ 2>&1 </dev/null || \
	    grep -q '^not ok' $@ || echo 'not ok the suite did not finish' >>$@
	@sed '1d; s/^/$*: /' $@
