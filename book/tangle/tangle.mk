# The first step of every goal. It rewrites only what changed, so what make rebuilds follows from
# the chapters' content, never from their dates.

.PHONY: tangle tangle-if-possible
tangle: build/tangler
	@rm -f tangled/*.tmp tangled/*/*.tmp book/html/*.tmp book/html/*/*.tmp # drafts of a killed build
	@build/tangler

tangle-if-possible: build/tangler
	@build/tangler >/dev/null 2>&1 || :

build/tangler: $(call host_objects,book/tangle/*.c) build/host/runtime.a
	@$(HOST_CC) $^ $(libraries) -o $(into_target)
