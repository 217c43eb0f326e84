# dist, install and uninstall.

package := swingbounce
version := 1.0.0
export PREFIX ?= /usr/local
export DESTDIR
# The shell expands these, so a path may hold spaces.
root = "$$DESTDIR$$PREFIX"
docs = $(root)/share/doc/$(package)

.PHONY: dist install uninstall
dist: check book
	@tar -c --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner --transform='s|^|$(package)-$(version)/|' \
	    --exclude=node_modules --exclude=figures/rendered --exclude='*~' --exclude='*.tmp' \
	    -zf build/dist.tmp $(wildcard .ci .github .gitignore .gitattributes .clang-* .luacheckrc .stylua.toml) \
	    Makefile README.md chapters tangled tests figures book
	@mv build/dist.tmp build/$(package)-$(version).tar.gz
	@echo build/$(package)-$(version).tar.gz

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
	@mkdir -p build/lib && rm -f build/lib/lib$(package).a && $(AR) rcsD build/lib/lib$(package).a $(library_parts)
	@install -m 644 build/lib/lib$(package).a $(root)/lib
	@printf '%s\n' "prefix=$$(printf %s "$$PREFIX" | sed 's/ /\\ /g')" '' 'Name: $(package)' \
	    'Description: 2D vectors, a pendulum and a bouncing ball' 'Version: $(version)' \
	    'Cflags: -I$${prefix}/include/$(package) $(exact_arithmetic)' \
	    'Libs: -L$${prefix}/lib -l$(package) -lm' >build/lib/$(package).pc
	@install -m 644 build/lib/$(package).pc $(root)/lib/pkgconfig
	@rm -rf $(docs)/html && cp -R book/html book/workbook.pdf $(docs) && chmod -R a+rX $(docs)
	@echo "Installed $(package) $(version) in $$DESTDIR$$PREFIX"

uninstall:
	@for name in $(basename $(notdir $(wildcard tangled/programs/*.c))); do rm -f $(root)/bin/$(package)-$$name; done
	@rm -f $(root)/lib/lib$(package).a $(root)/lib/pkgconfig/$(package).pc
	@rm -rf $(root)/include/$(package) $(docs)
