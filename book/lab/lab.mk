# book/html/lab/: the compiler, the editor, our own tools as WebAssembly, and the book's files.

html: book/html/lab.js
book/html/notices.txt: notices += book/html/lab/LICENSES.txt
book/html/notices.txt: book/html/lab.js

# Every page loads this. It is empty in a book that has no lab.
book/html/lab.js: pages book/html/live.js
	+@script=/dev/null; \
	if [ ! -s book/html/live.js ]; then :; \
	elif sh book/lab/bundle.sh ready; then \
	    script=book/html/lab/start.js && mkdir -p build/lab book/html/lab && \
	    $(MAKE) -s $(live_rules) -f book/questions/questions.mk -f book/lab/lab.mk lab-parts \
	        lab_sources='$(printed_library) $(records)' || exit; \
	else echo 'The pages will have no editor and no search, which are not fetched; run: make setup book'; fi; \
	[ $$script != /dev/null ] || rm -f book/html/lab/sources.js; \
	$(call if_changed,cat $$script)

ifdef lab_sources
.PHONY: lab-parts lab-packages lab-sources
lab-parts: lab-packages lab-sources book/html/lab/tools.js

lab-packages:
	@sh book/lab/bundle.sh

lab-sources:
	@list=$$(sh book/lab/sources.sh $(lab_sources)) && printf '%s\n' "$$list" | sh book/lab/embed.sh sources

book/html/lab/tools.js: $(patsubst %,build/lab/%.gz,tangler.wasm examine.wasm prepare.wasm verdict.wasm ask.wasm runner.a live.a sketch.a checker.a serve.a) \
        build/lab/flags.txt build/lab/sketch-flags.txt book/sketch/sketch.h build/live/gift.html \
        $(wildcard book/runtime/*.h figures/*.h book/lab/wasm/CUnit/*.h) book/live/host.h book/live/link-flags.txt \
        book/classroom/checker.h book/classroom/answer-flags.txt
	@printf '%s\n' $^ | sh book/lab/embed.sh tools && touch $@

build/lab/%.gz: build/lab/%
	@gzip -n <$< >$(into_target)

build/lab/flags.txt: book/make/settings.mk
	@echo $(standard) $(warnings) $(exact_arithmetic) -include $(prelude) >$(into_target)

build/lab/sketch-flags.txt: book/make/settings.mk
	@echo $(sketch_flags) >$(into_target)

# parts FOLDER NAMES
parts = $(patsubst %,build/lab/obj/$(1)/%.o,$(2))
every_part = $(call parts,$(1),$(filter-out $(2),$(basename $(notdir $(sort $(wildcard $(1)/*.c))))))
basics := $(call parts,book/runtime,files published text tsv value)
scenes := $(scene_sources:%.c=build/lab/obj/%.o)
tangling := $(call every_part,book/tangle,main noweb) $(call parts,book/lab/wasm,noweb)

build/lab/tangler.wasm: $(call parts,book/tangle,main) $(tangling) $(basics)
build/lab/prepare.wasm: $(call parts,book/classroom,pairs prepare slips tokens) $(tangling) $(basics)
build/lab/examine.wasm: $(call parts,book/classroom,examine) $(basics)
build/lab/verdict.wasm: $(call every_part,book/verdict) $(call parts,book/tangle,markdown) $(basics)
build/lab/ask.wasm: $(ask_sources:%.c=build/lab/obj/%.o) $(basics) $(asked)/sources
build/lab/%.wasm:
	@$(wasm_cc) -Wl,--strip-all,--stack-first,-z,stack-size=1048576 $(filter %.o,$^) -o $(into_target)

build/lab/runner.a: $(call every_part,book/runtime,watchdog) $(scenes) $(call parts,book/lab/wasm,cunit watchdog tick unbuffered)
build/lab/live.a: $(call parts,book/live,host) $(call parts,book/runtime,expect text value) $(scenes) $(call parts,book/lab/wasm,tick unbuffered)
build/lab/sketch.a: $(sketch_core:%.c=build/lab/obj/%.o) $(call parts,book/live,sketch-host) $(call parts,book/lab/wasm,tick)
build/lab/checker.a: $(call parts,book/classroom,judge misses special inputs picture) $(call parts,book/runtime,canvas) $(basics) $(scenes) \
        $(call parts,book/lab/wasm,child tick)
build/lab/serve.a: $(call parts,book/lab/wasm,serve tick)
build/lab/%.a:
	@ZERO_AR_DATE=1 $(AR) qcS $@.$$$$.tmp $^ && mv $@.$$$$.tmp $@

build/lab/obj/%.o: %.c book/lab/lab.mk
	@$(call compile_object,$(wasm_cc) $(standard) $(exact_arithmetic) -O2 -w -include $(prelude) -include book/lab/wasm/posix.h \
	    -Ibuild/c/lib -Ichapters $(runtime_includes) $(addprefix -Ibook/,live sketch tangle classroom questions lab/wasm) $(question_name))

-include $(wildcard build/lab/obj/*/*.deps build/lab/obj/*/*/*.deps build/lab/obj/*/*/*/*.deps)
endif
