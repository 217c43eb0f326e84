# The classroom's goals. Each checker is a program. The kit is a folder of all that is needed to build an
# answer.

room := build/classroom
kit := $(room)/kit
checked_exercises := $(basename $(notdir $(wildcard tests/exercises/*.c)))
classroom_compile = $(HOST_CC) $(standard) $(warnings) $(exact_arithmetic) -include $(prelude) -I$(kit)/lib -Ibook/classroom -Ichapters $(runtime_includes)
book_header := $(wildcard chapters/for-checkers.h)
kit_for = $(addprefix $(kit)/,examine prepare markup nt step.sh locate.sh book.tsv flags prelude.h serve.o \
    $(foreach name,$(1),$(name).h $(name).call $(name).function $(name).starter))
classroom := $(call kit_for,$(checked_exercises))

.PHONY: exercise hint reset run debug quiz
for_forms := $(if $(and $(filter exercise reset,$(MAKECMDGOALS)),$(CHOSEN_NAME)$(CHOSEN_KINDS)),$(shell bash book/classroom/form-needs.sh 2>/dev/null))
exercise reset: $(for_forms)
exercise hint: $(classroom)
	@bash book/classroom/exercise.sh $@

reset: $(if $(CHOSEN_CHAPTER),,$(classroom))
	@$(if $(CHOSEN_CHAPTER),sh book/verdict/tweaks.sh reset,bash book/classroom/exercise.sh reset)

# The Makefile starts these two once the lock is free, since they wait on the student.
run: $(classroom)
	@:

debug: $(if $(CHOSEN_CHAPTER),build/obj/runtime.a,$(classroom))
	@$(if $(CHOSEN_CHAPTER),COMPILE='$(compile_chapter)' LINK='$(cunit) $(libraries)' bash book/classroom/debug-chapter.sh build,:)

quiz: $(asked)/ask
	@bash book/classroom/quiz.sh

check: $(patsubst chapters/solutions/%.nw,$(room)/solutions/%.records,$(wildcard $(checked_exercises:%=chapters/solutions/%.nw)))
$(room)/solutions/%.records: build/sources/chapters/solutions/%.nw $(room)/checkers/% $(call kit_for,%)
	@mkdir -p $(@D) && bash book/classroom/solution-records.sh $* >$(into_target)

export ANSWER_CC = $(HOST_CC)

# While an edit to a chapter keeps the library from compiling, the last good build stays in use.
$(kit)/library.a: $(wildcard $(printed_library)/*.[ch])
	@draft=$(room)/draft.$$$$ && trap 'rm -rf $$draft' EXIT && mkdir -p $$draft $(kit) && \
	cp -R $(printed_library) $$draft/lib && \
	for header in $$draft/lib/*.h; do name=$${header##*/} && echo "#include \"$$name\"" >$$draft/only-$${name%.h}.c; done && \
	if (cd $$draft && $(HOST_CC) $(standard) $(exact_arithmetic) -O1 -Ilib -include ../../../$(prelude) -c $$(find . -name '*.c') 2>log); then \
	    $(AR) rcs $$draft/library.a $$draft/*.o && rm -rf $(kit)/lib && mv $$draft/lib $$draft/library.a $(kit); \
	elif [ ! -f $@ ]; then \
	    cat $$draft/log >&2; echo "$(printed_library) does not compile; mend its chapter" >&2; exit 1; \
	fi

judge_sources := $(patsubst %,book/classroom/%.c,judge misses special child inputs picture) book/runtime/canvas.c $(scene_sources)
$(room)/checkers/%: tests/exercises/%.c $(judge_sources:%.c=$(room)/obj/%.o) build/host/runtime.a $(kit)/library.a
	@mkdir -p $(@D)
	@$(classroom_compile) $^ $(libraries) -o $(into_target)

$(room)/obj/%.o: %.c $(wildcard book/classroom/*.h book/runtime/*.h figures/*.h) $(book_header) $(kit)/library.a
	@mkdir -p $(@D)
	@$(classroom_compile) -c $< -o $(into_target)

$(kit)/%.call: $(room)/checkers/%
	@$< call >$(into_target)

$(kit)/%.function: $(room)/checkers/%
	@$< function >$(into_target)

$(kit)/%.h: $(room)/checkers/%
	@$< header $(book_header) tests/exercises/$*.c >$(into_target)

$(kit)/%.starter: chapters/exercises/%.nw $(kit)/prepare
	@$(kit)/prepare checksum $< $* >$(into_target)

$(kit)/%.starter: | $(kit)/library.a
	@: >$@

# The first extra flag fills uninitialized variables with a pattern, so that they give a wrong result under
# either compiler. The second allows a comment in any encoding. The last two are gcc's and clang's names for
# refusing `return &local`, which gcc turns into a null pointer and clang does not. The file is rewritten only
# if it changes, or make check would judge every solution again.
$(kit)/flags: book/classroom/answer-flags.txt always | $(kit)/library.a
	@flags=$$(tr '\n' ' ' <$< && for flag in -ftrivial-auto-var-init=pattern -Winvalid-utf8 \
	    -Werror=return-local-addr -Werror=return-stack-address; do \
	    ! $(HOST_CC) -Werror $$flag -E - </dev/null >/dev/null 2>&1 || printf '%s ' $$flag; done | sed 's/-Winvalid/-Wno-invalid/') && \
	    $(call if_changed,printf '%s\n' "$$flags" "$$ANSWER_CC")

$(kit)/prepare: $(call host_objects,$(patsubst %,book/classroom/%.c,pairs prepare slips tokens) \
        $(filter-out %/main.c,$(wildcard book/tangle/*.c))) build/host/runtime.a
$(kit)/examine: $(call host_objects,book/classroom/examine.c) build/host/runtime.a
$(kit)/prepare $(kit)/examine: | $(kit)/library.a
	@$(HOST_CC) $^ $(libraries) -o $(into_target)

$(room)/no-forks.bpf: $(room)/obj/book/classroom/no-forks.o
	@$(HOST_CC) $< -o $(basename $@) && $(basename $@) >$(into_target)

# Wherever noweb is installed, the sandbox finds it in the kit.
$(kit)/markup $(kit)/nt: $(kit)/%: $(NOWEB)/%
$(kit)/step.sh: book/classroom/step.sh
$(kit)/book.tsv: build/tables/book.tsv
$(kit)/locate.sh: book/runtime/locate.sh
$(kit)/prelude.h: $(prelude)
$(kit)/serve.o: $(room)/obj/book/classroom/serve.o
$(addprefix $(kit)/,markup nt step.sh book.tsv locate.sh prelude.h serve.o): | $(kit)/library.a
	@cp $^ $(into_target)
