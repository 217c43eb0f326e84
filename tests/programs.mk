programs := $(patsubst build/c/programs/%.c,build/bin/%,$(wildcard build/c/programs/*.c))

.PHONY: programs
programs: $(programs)
	@printf '%s\n' $^

build/bin/%: build/obj/build/c/programs/%.o $(library_objects)
	@mkdir -p $(@D)
	@$(compile) $(LDFLAGS) $^ -lm -o $(into_target)
