# The first step of every goal: build the harness, then tangle.

.PHONY: tangle tangle-if-possible
tangle tangle-if-possible: export COMPILE_SETTINGS = $(compile) $(LDFLAGS)
tangle: build/nw
	@sh book/tangle/tangle.sh

# Dates decide here, so that a student who edits only answers/ never waits for the chapters.
tangle-if-possible: build/nw
	@[ -z "$$(find chapters -newer build/book.markup 2>&1)" ] || sh book/tangle/tangle.sh >/dev/null 2>&1 || :

build/nw: $(patsubst book/%.c,build/host/%.o,$(wildcard book/tangle/*.c book/verdict/*.c) \
        $(addprefix book/runtime/,text.c clean.c value.c published.c))
	@$(HOST_CC) $^ -lm -o $(into_target)

build/host/%.o: book/%.c $(wildcard book/*/*.h)
	@mkdir -p $(@D)
	@$(HOST_CC) $(standard) $(warnings) -Ibook/runtime -Ibook/tangle -Ibook/verdict -O1 -c $< -o $(into_target)
