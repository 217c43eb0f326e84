# book/html/live.js: the live figures' examples as one WebAssembly module, and the script that runs it.

export WASM_CC ?= clang
wasm_cc = $(WASM_CC) --target=wasm32-wasi
live_rules := -f book/make/settings.mk -f book/live/live.mk -f book/live/sketches.mk

html: book/html/live.js book/html/live.css

book/html/live.css: book/live/live.css always
	@mkdir -p $(@D) && $(call if_changed,cat $<)

# A second make builds the script, so that no other goal pays for finding the tools and the figures.
book/html/live.js: always
	@mkdir -p build/live $(@D)
	+@script=/dev/null; \
	if sh book/make/needs.sh require live 2>/dev/null; then \
	    tests=$$(sh book/live/exports.sh) && script=build/live/live.js && \
	        $(MAKE) -s $(live_rules) $$script book/html/sketches.js live_tests="$$(echo $$tests)" || exit; \
	else echo 'The figures will not move: there is no WebAssembly toolchain; run: make setup book'; fi; \
	$(call if_changed,cat $$script)

.PHONY: page
page:
	@sh book/sketch/is-sketch.sh "$$CHOSEN_SKETCH"
	+@$(MAKE) -s $(live_rules) gift live_tests=

ifneq ($(origin live_tests),undefined)
live_objects := $(patsubst %.c,build/live/obj/%.o,$(live_tests:%=build/live/%.c) book/live/host.c \
    $(patsubst %,book/runtime/%.c,expect text value) $(scene_sources) $(sort $(wildcard build/c/lib/*.c)))

# A file:// page may neither fetch a module nor import a script, so all goes into one plain script.
build/live/live.js: build/live/module.gz build/tables/inputs.tsv $(wildcard book/live/*.js)
	@echo 'import gzipped from "./$<"; import inputs from "./build/tables/inputs.tsv";' \
	    'import { bringToLife } from "./book/live/module.js"; bringToLife(gzipped, inputs);' | \
	    esbuild --bundle --minify --target=es2021 --loader:.gz=binary --loader:.tsv=text --log-level=warning --outfile=$(into_target)

build/live/module.gz: build/live/module.wasm
	@gzip -9n <$< >$(into_target)

build/live/module.wasm: $(live_objects) book/live/link-flags.txt
	@$(wasm_cc) -Oz -flto -mexec-model=reactor -Wl,-O2,--strip-all,--compress-relocations -Wl,@book/live/link-flags.txt \
	    $(live_objects) -o $(into_target)

# The compiler of `make check` has already given the warnings.
build/live/obj/%.o: %.c book/live/live.mk
	@$(call compile_object,$(wasm_cc) $(standard) $(exact_arithmetic) -Oz -flto -w -include $(prelude) -Ibuild/c/lib $(runtime_includes) -Ibook/live -Ibook/sketch)

-include $(live_objects:.o=.deps)
endif
