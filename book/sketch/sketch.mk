# Sketches outside a page: the chapters' own under make check, and any in a window.

sketches := $(basename $(notdir $(wildcard build/c/sketches/*.c)))
records += $(sketches:%=build/run/sketch-%.records)

$(sketches:%=build/run/sketch-%): build/run/sketch-%: build/obj/build/c/sketches/%.o build/obj/trace-%.o \
        $(call objects_of,$(sketch_core) book/sketch/outline.c) $(library_objects) build/obj/runtime.a
	@mkdir -p $(@D) && $(compile) $(LDFLAGS) $^ $(libraries) -o $(into_target)

build/obj/build/c/sketches/%.o: private standard := $(sketch_flags)
build/obj/trace-%.o: book/sketch/trace.c build/c/sketches/%.c build/settings
	@place=$$(sed -n '/^#line/{s/^#line \([0-9]*\) \(".*"\)/\1 \2/p;q;}' $(word 2,$^)) && \
	$(call compile_object,$(compile_chapter) -DSKETCH_NAME='"$*"' -DSKETCH_LINE=$${place%% *} -DSKETCH_FILE="$${place#* }")

window_packages := sdl2 cairo
build/sketch/window.a: $(patsubst book/sketch/%.c,build/sketch/%.o,$(sketch_core) $(patsubst %,book/sketch/%.c,ink main sound window))
	@rm -f $@ && ZERO_AR_DATE=1 && export ZERO_AR_DATE && $(archive)

build/sketch/%.o: book/sketch/%.c $(wildcard book/sketch/*.h) build/c/lib/vec2.h build/settings
	@mkdir -p $(@D) && $(compile) -O2 -fPIC -Ibuild/c/lib $$(pkg-config --cflags $(window_packages)) -c $< -o $(into_target)

link_sketch = $(CC) $(sketch_flags) $(CPPFLAGS) $(CFLAGS) -O2 -Ibuild/c/lib -Ibook/sketch $(1) $(LDFLAGS) build/sketch/window.a \
    $(library_objects) $$(pkg-config --libs $(window_packages)) -lm

# The book's game is a program with a window of its own, or else a sketch.
own_window := $(patsubst build/c/play/%_window.c,build/%,$(wildcard build/c/play/*_window.c))
wants_game := $(if $(own_window),,$(filter play build/%,$(MAKECMDGOALS)))
book_sketch := $(if $(wants_game),$(addprefix build/,$(filter $(sketches),$(shell sh book/make/fact.sh book window))))

$(own_window): build/%: build/c/play/%_window.c $(wildcard build/c/lib/*.h) build/settings
	@$(compile) -Ibuild/c/lib -I"$$(sdl2-config --prefix)/include" $< $(LDFLAGS) $$(sdl2-config --libs) -lm -o $(into_target)

$(book_sketch): build/%: build/c/sketches/%.c build/sketch/window.a $(library_objects) $(wildcard build/c/lib/*.h)
	@$(call link_sketch,$<) -o $(into_target)

# The Makefile starts build/play once the lock is free.
.PHONY: play
ifneq ($(CHOSEN_SKETCH),)
play: build/sketch/window.a $(library_objects)
	@sh book/sketch/is-sketch.sh "$$CHOSEN_SKETCH"
	@$(call link_sketch,"$$CHOSEN_SKETCH") -o build/sketch/mine && ln -sf sketch/mine build/play
else
play: $(own_window) $(book_sketch)
	@[ "$<" ] || { echo 'make play: this book has no window; name a sketch, as in SKETCH=game.c' >&2 && exit 1; }
	@[ '$(book_sketch)' ] || [ -z "$$CHOSEN_FRAMES$$CHOSEN_PICTURE" ] || { echo 'make play: FRAMES= and PICTURE= are for a sketch' >&2 && exit 1; }
	@ln -sf $(notdir $<) build/play
endif
