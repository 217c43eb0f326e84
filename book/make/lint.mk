# Runs the usual linter for each kind of source. The chapters' C is linted in tangled/.

# Every goal reads this file, so the search runs only for the lint goals.
find_sources = $(if $(filter lint%,$(MAKECMDGOALS)),$(shell find $(1) -name node_modules -prune -o -path book/html -prune -o -name teacher -prune -o -type f \( $(2) \) -print))
handwritten_c := $(call find_sources,tests figures book chapters,-name '*.[ch]')
tangled_c := $(call find_sources,tangled,-name '*.[ch]')
lint_flags = $(standard) $(warnings) -Werror $(exact_arithmetic) \
    -Itangled/lib -Ichapters -Ibook/classroom -Ibook/questions -Ibook/tangle -Ibook/live -Ibook/sketch $(runtime_includes) \
    $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I $(window_packages))) -DSKETCH_NAME='""' -DSKETCH_FILE='""' -DSKETCH_LINE=0 -DQUESTION_NAME='""'
# The fixture's checkers compile only with the fixture's library, so here they are only formatted.
c_lints := $(patsubst %,lint/%,$(filter %.c,$(filter-out tests/fixture/%,$(handwritten_c)) $(tangled_c)))

.PHONY: lint lint/format lint/lua lint/shell $(c_lints)
lint: lint/format lint/lua lint/shell $(c_lints)
	@echo 'lint: no findings'

# A chapter chooses its own line breaks, for the page; all else about its layout is checked.
lint/format:
	@clang-format --dry-run --Werror $(handwritten_c)
	@clang-format --dry-run --Werror --style='{BasedOnStyle: InheritParentConfig, ColumnLimit: 0}' $(tangled_c)

lint/lua:
	@luacheck --quiet --no-color $(call find_sources,book,-name '*.lua')

lint/shell:
	@shellcheck --external-sources .ci/run $(call find_sources,tests book,-name '*.sh' -o -name '*.bash' -o -name '*.bats')

# clang-tidy gives clang's warnings too. It counts those it hides in system headers, which is noise.
$(c_lints): lint/%:
	@$(CC) $(lint_flags) -O2 -S $* -o /dev/null
	@findings=$$(clang-tidy --quiet $* -- $(lint_flags) 2>&1) || { echo "$$findings"; exit 1; }
