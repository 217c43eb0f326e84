# The verdicts, and the results that the weave prints.

.PHONY: check try accept
check try accept: build/verdict $(records)
	@build/verdict $@ $(records)

# The programs are listings too, so they must at least compile.
check try: $(call objects_of,build/c/programs/*.c)

.PHONY: results
results: build/verdict $(records)
	@build/verdict $@ $(records)

build/verdict: $(call host_objects,book/verdict/*.c) build/host/runtime.a
	@$(HOST_CC) $^ $(libraries) -o $(into_target)
