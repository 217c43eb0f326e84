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

install: programs $(library_parts) $(if $(and $(filter install,$(MAKECMDGOALS)),$(can_weave)),book)
	@[ -f book/workbook.pdf ] && [ -f book/html/index.html ] || sh book/make/needs.sh require book
	@install -d $(root)/bin $(root)/lib/pkgconfig $(root)/include/$(package) $(docs)
	@for name in $(notdir $(programs)); do install build/bin/$$name $(root)/bin/$(package)-$$name || exit; done
	@install -m 644 tangled/lib/*.h $(root)/include/$(package)
	@mkdir -p build/lib && rm -f build/lib/lib$(package).a && ZERO_AR_DATE=1 $(AR) rcs build/lib/lib$(package).a $(library_parts)
	@install -m 644 build/lib/lib$(package).a $(root)/lib
	@printf '%s\n' "prefix=$$(printf %s "$$PREFIX" | sed 's/ /\\ /g')" '' 'Name: $(package)' \
	    "Description: $$(sh book/make/fact.sh book description)" 'Version: $(version)' \
	    'Cflags: -I$${prefix}/include/$(package) $(exact_arithmetic)' \
	    'Libs: -L$${prefix}/lib -l$(package) -lm' >build/lib/$(package).pc
	@install -m 644 build/lib/$(package).pc $(root)/lib/pkgconfig
	@rm -rf $(docs)/html && cp -R book/html book/workbook.pdf $(docs) && chmod -R a+rX $(docs)
	@echo "Installed $(package) $(version) in $$DESTDIR$$PREFIX"

uninstall:
	@for name in $(basename $(notdir $(wildcard tangled/programs/*.c))); do rm -f $(root)/bin/$(package)-$$name; done
	@rm -f $(root)/lib/lib$(package).a $(root)/lib/pkgconfig/$(package).pc
	@rm -rf $(root)/include/$(package) $(docs)
