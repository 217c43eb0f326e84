# Compiles and runs each chapter's test file. build/c/ is the tangle with #line directives, so the
# compiler's and the debugger's messages point into the chapters.

objects_of = $(patsubst %.c,build/obj/%.o,$(sort $(wildcard $(1))))
library_objects := $(call objects_of,build/c/lib/*.c)
records := $(patsubst build/c/tests/%.c,build/run/%.records,$(sort $(wildcard build/c/tests/*.c)))
workings := $(patsubst build/c/%.c,build/run/%.records,$(sort $(wildcard build/c/solutions/*.c)))
programs := $(patsubst build/c/programs/%.c,build/bin/%,$(sort $(wildcard build/c/programs/*.c)))

build/run/%.records: build/run/% build/data.sum
	@sh book/runtime/run.sh $< $@

link_test = mkdir -p $(@D) && $(compile) $(LDFLAGS) $^ $(cunit) $(libraries) -o $(into_target)
build/run/%: build/obj/build/c/tests/%.o $(library_objects) build/obj/runtime.a
	@$(link_test)

build/run/solutions/%: build/obj/build/c/solutions/%.o $(library_objects) build/obj/runtime.a
	@$(link_test)

# figures/canvas.c and figures/controls.c are left out: they remain if a handout is unpacked over an older
# one.
build/obj/runtime.a: $(call objects_of,book/runtime/*.c $(filter-out %/canvas.c %/controls.c,$(wildcard figures/*.c)))
	@$(archive)

.PHONY: programs
programs: $(programs)
	@printf '%s\n' $^

build/bin/%: build/obj/build/c/programs/%.o $(library_objects)
	@mkdir -p $(@D)
	@$(compile) $(LDFLAGS) $^ -lm -o $(into_target)

# The compiler notices a missing ; only at the next token, which may be in another chunk, or in a macro of
# ours. So the tangler's guess is printed first, and gcc is told to report places in the chapter.
compile_chapter = $(compile) -Ibuild/c/lib -Ibook/sketch $(runtime_includes)
build/obj/%.o: %.c build/settings
	@[ ! -s build/tables/slips.txt ] || $(compile_chapter) -fsyntax-only $< 2>/dev/null || { \
	    cat build/tables/slips.txt >&2; \
	    stay=$$(echo | $(CC) -ftrack-macro-expansion=0 -E - >/dev/null 2>&1 && echo -ftrack-macro-expansion=0); }; \
	$(call compile_object,$(compile_chapter) $$stay)

-include $(wildcard build/obj/*/*.deps build/obj/*/*/*.deps build/obj/build/c/*/*.deps)

build/settings: export SETTINGS = $(compile) $(runtime_includes) $(LDFLAGS)
build/settings: always
	@$(call if_changed,printf '%s\n' "$$SETTINGS")

# Checkpoints are read at run time, and a restored file may have an old date.
build/data.sum: always
	@$(call if_changed,cksum $(wildcard tests/*.[ct]sv) </dev/null)
