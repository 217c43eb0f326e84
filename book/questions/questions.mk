# The program that poses and judges every exercise that is not code.

asked := build/questions
ask_sources := $(wildcard book/questions/*.c build/c/questions/*.c $(printed_library)/*.c) \
    book/runtime/canvas.c $(scene_sources)
ask_includes := -Ibook/questions -I$(printed_library) $(runtime_includes)
question_name = -DQUESTION_NAME='"$(notdir $(basename $<))"'

$(asked)/obj/%.o: %.c
	@$(call compile_object,$(HOST_CC) $(standard) $(warnings) $(exact_arithmetic) -O1 -include $(prelude) $(ask_includes) $(question_name))
-include $(wildcard $(ask_sources:%.c=$(asked)/obj/%.deps))

# The list changes when a question is taken out.
$(asked)/sources: always
	@mkdir -p $(@D) && $(call if_changed,echo $(ask_sources))

$(asked)/ask: $(ask_sources:%.c=$(asked)/obj/%.o) build/host/runtime.a $(asked)/sources
	@$(HOST_CC) $(filter %.o %.a,$^) $(libraries) -o $(into_target)

# The goals' wording comes from a run of the chapters that have any.
chapters_with_goals := $(shell grep -l '"goals.h"' build/c/tests/*.c </dev/null 2>/dev/null)
goal_records := $(patsubst build/c/tests/%.c,build/run/%.records,$(chapters_with_goals))
$(asked)/goals.records: $(goal_records) $(asked)/sources
	@{ printf 'kind\tverdict\tfile\tline\tsubject\texpected\tgot\tdetail\n'; \
	    awk -F'\t' '$$1 == "goal"' $(goal_records) </dev/null; } >$(into_target)

$(asked)/printed.tsv: $(asked)/ask $(asked)/goals.records build/tables/course-exercises.tsv
	@$< print >$(into_target)

check: $(asked)/proofs.records | $(asked)/printed.tsv
$(asked)/proofs.records: $(asked)/ask build/tables/course-exercises.tsv
	@$< prove >$(into_target)

results: $(asked)/printed.tsv
