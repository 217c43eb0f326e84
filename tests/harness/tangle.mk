# The first step of every goal: build the harness, then tangle.

.PHONY: harness tangle
harness: build/nw
	@:

tangle: export COMPILE_SETTINGS = $(compile) $(LDFLAGS)
tangle: build/nw
	@sh tests/harness/tangle.sh

build/nw: $(patsubst tests/harness/%.c,build/harness/%.o,$(wildcard tests/harness/*.c))
	@$(HOST_CC) $^ -lm -o $(into_target)

build/harness/%.o: tests/harness/%.c $(wildcard tests/harness/*.h)
	@mkdir -p $(@D)
	@$(HOST_CC) $(standard) $(warnings) -O1 -c $< -o $(into_target)
