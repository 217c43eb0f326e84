# Sketches as WebAssembly: the book's own in book/html/sketches.js, and a reader's in a page to give away.
# Only the second make of live.mk and lab.mk reads this.

sketch_names := +starter $(sort $(basename $(notdir $(wildcard build/c/sketches/*.c))))
sketch_host := $(patsubst %.c,build/live/obj/%.o,$(sketch_core) book/live/sketch-host.c $(sort $(wildcard build/c/lib/*.c)))
sketch_inputs := $(sketch_host) $(wildcard build/c/lib/*.h) book/sketch/sketch.h
# wasm_sketch SOURCE: ends with the name of the module.
wasm_sketch = $(wasm_cc) $(sketch_flags) -O2 -Ibuild/c/lib -Ibook/sketch $(1) $(sketch_host) -mexec-model=reactor \
    -Wl,--strip-all,--stack-first,-z,stack-size=1048576 -o

live_scripts := $(wildcard book/live/*.js book/live/*.css)
bundle_player := esbuild --bundle --minify --target=es2021 --loader:.css=text --log-level=warning

book/html/sketches.js: build/live/sketches.js always
	@$(call if_changed,cat $<)

# The folder is a prerequisite, since its date changes when a sketch is deleted.
build/live/sketches.js: $(sketch_names:%=build/live/sketches/%.wasm) $(wildcard tangled/sketches/. tangled/sketches/*.c) $(live_scripts)
	@sh book/live/sketches.sh $(filter %.wasm,$^) >build/live/sketches.txt
	@<build/live/sketches.txt $(bundle_player) --outfile=$(into_target)

build/live/sketches/+starter.wasm: book/sketch/starter.c $(sketch_inputs)
	@mkdir -p $(@D) && $(call wasm_sketch,-w $<) $(into_target)

build/live/sketches/%.wasm: build/c/sketches/%.c $(sketch_inputs)
	@mkdir -p $(@D) && $(call wasm_sketch,-w $<) $(into_target)

# All of the page but its sketch.
build/live/gift.html: book/live/gift.html $(live_scripts) book/page/filling.js book/page/filling.css
	@mkdir -p $(@D) && styles=$$(cat book/live/live.css book/page/filling.css | esbuild --loader=css --minify --log-level=warning) && \
	script=$$($(bundle_player) book/live/gift.js) && \
	{ cat $< && printf '<style>%s</style>\n<script>%s</script>\n' "$$styles" "$$script"; } >$(into_target)

.PHONY: gift
gift: build/live/gift.html $(sketch_host)
	@$(call wasm_sketch,"$$CHOSEN_SKETCH") build/live/gift.wasm && sh book/live/gift.sh "$$CHOSEN_SKETCH" build/live/gift.wasm

-include $(sketch_host:.o=.deps)
