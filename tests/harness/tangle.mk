# The first step of every goal: build the harness, then tangle.

.PHONY: tangle tangle-if-possible
tangle tangle-if-possible: export COMPILE_SETTINGS = $(compile) $(LDFLAGS)
tangle: build/nw
	@sh tests/harness/tangle.sh

# Dates decide here, so that a student who edits only answers/ never waits for the chapters.
tangle-if-possible: build/nw
	@[ -z "$$(find chapters -newer build/book.markup 2>&1)" ] || sh tests/harness/tangle.sh >/dev/null 2>&1 || :

build/nw: $(patsubst tests/harness/%.c,build/harness/%.o,$(wildcard tests/harness/*.c))
	@$(HOST_CC) $^ -lm -o $(into_target)

build/harness/%.o: tests/harness/%.c $(wildcard tests/harness/*.h)
	@mkdir -p $(@D)
	@$(HOST_CC) $(standard) $(warnings) -O1 -c $< -o $(into_target)
