# Compiles and runs each chapter's test file. build/c/ is the tangle with #line directives, so the
# compiler's and the debugger's messages point into the chapters.

includes := -Ibuild/c/lib -Ibook/runtime -Ifigures
library_objects := $(patsubst %.c,build/obj/%.o,$(wildcard build/c/lib/*.c))
runner_objects := $(patsubst %.c,build/obj/%.o,$(wildcard book/runtime/*.c figures/*.c))
records := $(patsubst build/c/tests/%.c,build/run/%.records,$(sort $(wildcard build/c/tests/*.c)))

.PHONY: check try accept
check try accept: $(records)
	@build/nw $@ build/book.markup $(records)

build/run/%.records: build/run/% build/data.sum
	@sh book/runtime/run.sh $< $@

build/run/%: build/obj/build/c/tests/%.o $(library_objects) $(runner_objects)
	@mkdir -p $(@D)
	@$(compile) $(LDFLAGS) $^ -lcunit -lm -o $(into_target)

build/obj/%.o: %.c build/settings
	@mkdir -p $(@D)
	@$(compile) $(includes) -MMD -MP -MT $@ -MF $@.$$$$.d -c $< -o $@.$$$$.tmp && \
	    mv $@.$$$$.d $(@:.o=.deps) && mv $@.$$$$.tmp $@

-include $(shell find build/obj -name '*.deps' 2>/dev/null)

.PHONY: watch
watch:
	+@MAKE='$(MAKE)' exec sh book/make/watch.sh
