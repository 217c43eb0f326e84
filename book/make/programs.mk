programs := $(patsubst build/c/programs/%.c,build/bin/%,$(wildcard build/c/programs/*.c))

# The programs are listings too, so they must at least compile.
check try: $(programs:build/bin/%=build/obj/build/c/programs/%.o)

.PHONY: programs
programs: $(programs)
	@printf '%s\n' $^

build/bin/%: build/obj/build/c/programs/%.o $(library_objects)
	@mkdir -p $(@D)
	@$(compile) $(LDFLAGS) $^ -lm -o $(into_target)
