# dist, install and uninstall.

package = $(shell sh book/make/fact.sh book package)
version = $(shell sh book/make/fact.sh book version)
export PREFIX ?= /usr/local
export DESTDIR
# The shell expands these, so a path may hold spaces.
root = "$$DESTDIR$$PREFIX"
docs = $(root)/share/doc/$(package)
staged = build/dist/$(package)-$(version)

.PHONY: dist install uninstall
dist: check book
	@rm -rf build/dist && sh book/make/copy-sources.sh $(staged) && cp -R book/html book/workbook.pdf $(staged)/book
	@mkdir -p $(staged)/.originals/chapters && cp $(staged)/chapters/*.nw $(staged)/.originals/chapters
	@sh book/make/pack.sh $(staged) build/$(package)-$(version).tar.gz && rm -r build/dist

build/lib/%.o: tangled/lib/%.c $(wildcard tangled/lib/*.h) build/settings
	@mkdir -p $(@D)
	@$(compile) -O2 -fPIC -c $< -o $(into_target)

# An archive comes with its books built, so installing from it needs no pandoc or TeX.
can_weave = $(shell sh book/make/needs.sh require book 2>/dev/null && echo yes)
library_parts := $(patsubst tangled/lib/%.c,build/lib/%.o,$(wildcard tangled/lib/*.c))

# pc_file NAME LINES: installs what pkg-config reads.
pc_file = printf '%s\n' "prefix=$$(printf %s "$$PREFIX" | sed 's/ /\\ /g')" '' 'Name: $(1)' 'Version: $(version)' $(2) \
    >build/lib/$(1).pc && install -m 644 build/lib/$(1).pc $(root)/lib/pkgconfig

# The library needs no SDL2, so the sketches' library is separate, and is left out where SDL2 is missing.
can_play = $(shell sh book/make/needs.sh require play 2>/dev/null && echo yes)
is_installing := $(filter install,$(MAKECMDGOALS))
sketch_library := $(if $(and $(is_installing),$(can_play)),build/sketch/window.a)

install: programs $(library_parts) $(sketch_library) $(if $(and $(is_installing),$(can_weave)),book)
	@[ -f book/workbook.pdf ] && [ -f book/html/index.html ] || sh book/make/needs.sh require book
	@install -d $(root)/bin $(root)/lib/pkgconfig $(root)/include/$(package) $(docs)
	@for name in $(notdir $(programs)); do install build/bin/$$name $(root)/bin/$(package)-$$name || exit; done
	@install -m 644 tangled/lib/*.h $(root)/include/$(package)
	@mkdir -p build/lib && rm -f build/lib/lib$(package).a && ZERO_AR_DATE=1 $(AR) rcs build/lib/lib$(package).a $(library_parts)
	@install -m 644 build/lib/lib$(package).a $(root)/lib
	@$(call pc_file,$(package),"Description: $$(sh book/make/fact.sh book description)" \
	    'Cflags: -I$${prefix}/include/$(package) $(exact_arithmetic)' 'Libs: -L$${prefix}/lib -l$(package) -lm')
ifneq ($(sketch_library),)
	@install -m 644 book/sketch/sketch.h $(root)/include/$(package)
	@install -m 644 $(sketch_library) $(root)/lib/lib$(package)-sketch.a
	@$(call pc_file,$(package)-sketch,'Description: runs a sketch in a window' 'Requires: $(package)' \
	    'Cflags: $(sketch_flags)' "Libs: -L\$${prefix}/lib -l$(package)-sketch $$(pkg-config --libs $(window_packages))")
else
	@echo 'Sketches are left out, as they need SDL2 and cairo; for them, run: make setup install'
endif
	@rm -rf $(docs)/html && cp -R book/html book/workbook.pdf $(docs) && chmod -R a+rX $(docs)
	@echo "Installed $(package) $(version) in $$DESTDIR$$PREFIX"

uninstall:
	@for name in $(basename $(notdir $(wildcard tangled/programs/*.c))); do rm -f $(root)/bin/$(package)-$$name; done
	@for name in $(package) $(package)-sketch; do rm -f $(root)/lib/lib$$name.a $(root)/lib/pkgconfig/$$name.pc; done
	@rm -rf $(root)/include/$(package) $(docs)
