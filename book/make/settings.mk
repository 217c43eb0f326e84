# How everything is compiled. CC, CPPFLAGS, CFLAGS and LDFLAGS are the user's to set.

# Line numbers are enough to locate a crash, and tracking variables takes gcc quadratic time.
# Some versions of addr2line name the wrong file in DWARF 5.
CFLAGS ?= -O1 -gdwarf-4 -g1
# To check another processor, set CC to its compiler, HOST_CC to ours and RUN to an emulator.
HOST_CC ?= $(CC)

standard := -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE
warnings := -Wall -Wextra -Wpedantic -Werror=implicit-function-declaration
# A fused multiply-add changes last digits. This comes after CFLAGS so that it always holds.
exact_arithmetic := -ffp-contract=off
prelude := book/runtime/prelude.h
compile = $(CC) $(standard) $(warnings) $(CPPFLAGS) $(CFLAGS) $(exact_arithmetic) -include $(prelude)
# Plain C11 declares the fewest names, such as y1, that a sketch might want for itself.
sketch_flags := -std=c11 $(exact_arithmetic) -Wall -Wshadow -Werror=implicit-function-declaration -DM_PI=3.141592653589793
sketch_core := book/sketch/frames.c book/sketch/shapes.c
runtime_includes := -Ibook/runtime -Ifigures
scene_sources := figures/labels.c figures/scene.c
# A handout carries the library as it was printed, so that no tweak can change a verdict.
printed_library := $(firstword $(wildcard book/classroom/library) tangled/lib)
libraries := -lm $(if $(findstring darwin,$(MAKE_HOST)),-liconv)
export MAKE

# A compiler does not look in Homebrew's folders unless it is told to.
brewed_cunit := $(if $(wildcard $(addsuffix /brew,$(subst :, ,$(PATH)))),$(wildcard $(shell brew --prefix)/opt/cunit))
runtime_includes += $(brewed_cunit:%=-I%/include)
cunit := $(foreach folder,$(brewed_cunit),-L$(folder)/lib -Xlinker -rpath -Xlinker $(folder)/lib) -lcunit

# noweb keeps its two stages, markup and nt, in a folder that only its notangle script names.
export NOWEB := $(shell sed -n 's/^LIB=//p' "$$(command -v notangle)")

# Recipes that write their target atomically. Put `into_target` last in a command, as its output file.
into_target = $@.$$$$.tmp && mv $@.$$$$.tmp $@
compile_object = mkdir -p $(@D) && $(1) -MMD -MP -MT $@ -MF $@.$$$$.d -c $< -o $@.$$$$.tmp && \
    mv $@.$$$$.d $(@:.o=.deps) && mv $@.$$$$.tmp $@
archive = $(AR) rcs $@.$$$$.tmp $^ && mv $@.$$$$.tmp $@
if_changed = $(1) | cmp -s - $@ || { $(1) >$(into_target); }

.PHONY: always
.DELETE_ON_ERROR:
.SECONDARY:

# Our own tools run on this machine, even if CC is a cross-compiler. They link all of the runtime but its
# runner.
host_objects = $(patsubst %.c,build/host/%.o,$(wildcard $(1)))
build/host/runtime.a: $(call host_objects,$(patsubst %,book/runtime/%.c,files published text tsv value))
	@$(archive)

build/host/%.o: %.c $(wildcard book/*/*.h)
	@mkdir -p $(@D)
	@$(HOST_CC) $(standard) $(warnings) $(runtime_includes) -Ibook/tangle -O1 -c $< -o $(into_target)
