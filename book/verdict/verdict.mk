# The verdicts, and the results that the weave prints.

.PHONY: check try accept
check try accept: build/verdict $(records)
check accept: $(workings)

# Other rule files may add records.
check:
	@build/verdict check $(sort $(filter %.records,$^)) && sh book/tangle/originals.sh keep

choose_files = CHOSEN_FILES=$$(build/course "$${CHOSEN_CHAPTER:-$$CHAPTER}") && export CHOSEN_FILES || exit

# Prints the edited lines first. The changed values get the rest of the screen.
try:
	@$(choose_files); \
	changes=$$(sh book/verdict/tweaks.sh show); [ -z "$$changes" ] || printf '%s\n\n' "$$changes"; \
	LINES_USED=$$(printf '%s\n\n' "$$changes" | wc -l) build/verdict try $(records)

accept:
	@$(choose_files); build/verdict accept $(records) $(workings)

# The programs, and a header that nothing includes, are listings too. They must at least compile.
check try: $(call objects_of,build/c/programs/*.c build/c/headers/*.c)

.PHONY: results
results: build/verdict $(records) $(workings)
	@build/verdict $@ $(records) $(workings)

build/verdict: $(call host_objects,book/verdict/*.c book/tangle/markdown.c) build/host/runtime.a
	@$(HOST_CC) $^ $(libraries) -o $(into_target)
