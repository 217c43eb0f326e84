# book/html/live.js: the live figures' examples as one WebAssembly module, and the script that runs it.

WASM_CC ?= clang
wasm_cc = $(WASM_CC) --target=wasm32-wasi
has_wasm_tools = command -v wasm-ld && test -f /usr/lib/wasm32-wasi/libc.a && \
    test -f "$$($(wasm_cc) -print-libgcc-file-name)"

.PHONY: live
html: live book/html/live.css

book/html/live.css: book/live/live.css always
	@mkdir -p $(@D) && $(call if_changed,cat $<)

# A second make builds the script, so that no other goal pays for finding the tools and the figures.
live:
	@mkdir -p build/live book/html
	@if { $(has_wasm_tools); } >/dev/null 2>&1; then \
	    chapters=$$(sh book/live/exports.sh) && \
	    $(MAKE) -s -f book/make/settings.mk -f book/live/live.mk build/live/live.js \
	        live_chapters="$$(echo $$chapters)" && script=build/live/live.js; \
	else \
	    echo 'The figures will not move: there is no WebAssembly toolchain; run: make setup book'; \
	    script=/dev/null; \
	fi && { cmp -s $$script book/html/live.js || \
	    { cat $$script >book/html/live.$$$$.tmp && mv book/html/live.$$$$.tmp book/html/live.js; }; }

ifdef live_chapters
live_objects := $(patsubst %.c,build/live/obj/%.o,$(live_chapters:%=build/live/%.c) \
    book/live/host.c figures/scene.c figures/labels.c $(sort $(wildcard build/c/lib/*.c)))

# A file:// page may neither fetch a module nor import a script, so all goes into one plain script.
build/live/live.js: build/live/module.wasm $(sort $(wildcard book/live/*.js))
	@{ echo '"use strict"; {' && \
	    sed -e 's/^ *//' -e '/^import /d' -e 's/^export //' -e '/^\/\//d' -e '/^\/\*.*\*\/$$/d' \
	        -e '/^\/\*\*$$/,/^\*\/$$/d' $(filter %.js,$^) && \
	    printf 'bringToLife("%s"); }\n' "$$(gzip -9n <$< | base64 | tr -d '\n')"; } >$(into_target)

build/live/module.wasm: $(live_objects)
	@$(wasm_cc) -mexec-model=reactor -Wl,--strip-all,--compress-relocations,--stack-first \
	    -Wl,-z,stack-size=1048576 $^ -o $(into_target) || \
	    { echo 'a live EXAMPLE cannot use TEXT, format, CHECKPOINT or files' >&2; exit 1; }

# The compiler of `make check` has already given the warnings.
build/live/obj/%.o: %.c book/live/live.mk
	@mkdir -p $(@D)
	@$(wasm_cc) $(standard) $(exact_arithmetic) -Oz -w -MMD -MP -MT $@ -MF $@.$$$$.d \
	    $(addprefix -I,build/c/lib book/runtime figures book/live) \
	    -c $< -o $@.$$$$.tmp && mv $@.$$$$.d $(@:.o=.deps) && mv $@.$$$$.tmp $@

-include $(live_objects:.o=.deps)
else
build/live/live.js:
	@: >$@
endif
