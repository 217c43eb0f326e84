# The classroom's goals. Each checker is a program; the kit is all that an answer is built with.

room := build/classroom
kit := $(room)/kit
# A handout carries the library as it was printed, so that no tweak can change a verdict.
classroom_library := $(firstword $(wildcard book/classroom/library) tangled/lib)
checked_exercises := $(basename $(notdir $(wildcard tests/exercises/*.c)))
classroom_compile = $(HOST_CC) $(standard) $(warnings) $(exact_arithmetic) \
    -I$(kit)/lib -Ibook/classroom $(runtime_includes)
classroom_headers := $(wildcard book/classroom/*.h book/runtime/*.h)
classroom := $(addprefix $(kit)/,tangler markup nt compile.sh signature.h $(checked_exercises:=.h)) \
    $(checked_exercises:%=$(room)/checkers/%)

# Only the command line counts: WSL puts a NAME of its own in the environment.
as_typed = $(if $(filter command,$(origin $(1))),$(value $(1)))

.PHONY: exercise hint reset grade handout
exercise hint reset: export CHOSEN := $(call as_typed,NAME)
exercise hint reset: $(classroom)
	@CC='$(HOST_CC)' bash book/classroom/exercise.sh $@ "$$CHOSEN"

grade: export CLASS_FOLDER := $(call as_typed,CLASS)
grade: $(classroom) $(room)/no-forks.bpf
	@CC='$(HOST_CC)' SANDBOX='$(call as_typed,SANDBOX)' bash book/classroom/grade.sh "$$CLASS_FOLDER"

handout: check
	@sh book/classroom/handout.sh

# While a chapter's edit keeps the library from compiling, the last one that did stays in use.
$(kit)/answer.a: $(wildcard $(classroom_library)/*.[ch]) book/classroom/serve.c book/classroom/signature.h
	@draft=$(room)/draft.$$$$ && trap 'rm -rf $$draft' EXIT && mkdir -p $$draft $(kit) && \
	cp -R $(classroom_library) $$draft/lib && cp $(filter book/classroom/s%,$^) $$draft && \
	for header in $$draft/lib/*.h; do echo "#include \"$${header##*/}\""; done >$$draft/headers.c && \
	if (cd $$draft && $(HOST_CC) $(standard) $(exact_arithmetic) -O1 -Ilib -c $$(find . -name '*.c') 2>log); then \
	    $(AR) rcs $$draft/answer.a $$draft/*.o && rm -rf $(kit)/lib && mv $$draft/lib $$draft/answer.a $(kit); \
	elif [ ! -f $@ ]; then \
	    cat $$draft/log >&2; echo "$(classroom_library) does not compile; mend its chapter" >&2; exit 1; \
	fi

$(room)/checkers/%: tests/exercises/%.c $(room)/judge.o $(room)/child.o build/host/runtime.a $(kit)/answer.a
	@mkdir -p $(@D)
	@$(classroom_compile) $^ $(libraries) -o $(into_target)

$(room)/%.o: book/classroom/%.c $(classroom_headers) $(kit)/answer.a
	@$(classroom_compile) -c $< -o $(into_target)

# Of a checker, an answer sees only the library headers that it names, and its ANSWER line.
$(kit)/%.h: tests/exercises/%.c | $(kit)/answer.a
	@awk 'BEGIN { print "#define ANSWER_SIDE\n#include \"signature.h\"" } \
	    /^#include "/ && !/checker\.h/; /^ANSWER\(/, /;/' $< >$(into_target)

$(room)/no-forks.bpf: $(room)/no-forks.o
	@$(HOST_CC) $< -o $(basename $@) && $(basename $@) >$(into_target)

$(kit)/tangler: build/tangler | $(kit)/answer.a
	@cp $< $(into_target)

# Wherever noweb is installed, the sandbox finds it here.
$(kit)/markup $(kit)/nt: $(kit)/%: $(NOWEB)/% | $(kit)/answer.a
	@cp $< $(into_target)

$(kit)/compile.sh $(kit)/signature.h: $(kit)/%: book/classroom/% | $(kit)/answer.a
	@cp $< $(into_target)

