# The weave keeps what it made last time, by content, and redoes only the pages that changed.

export KATEX ?= /usr/share/javascript/katex
export EDITION ?= $(if $(wildcard chapters/solutions),full,student)
ifeq ($(filter full student,$(EDITION)),)
$(error EDITION is full or student, not $(EDITION))
endif
weave = RECORDS='$(records)' WEAVE=$@ pandoc --from markdown --lua-filter book/weave/main.lua </dev/null >/dev/null

.PHONY: book html pdf
book: html pdf

html: build/values.tsv book/html/katex/katex.min.js
	@$(weave)
	@echo book/html/index.html

pdf: build/values.tsv
	@$(weave)
	@sh book/weave/typeset.sh
	@echo book/workbook.pdf

build/values.tsv: $(records) build/book.markup build/nw
	@build/nw values build/book.markup $(records) >$(into_target)

book/html/katex/katex.min.js:
	@mkdir -p $(@D)/fonts
	@cp -L "$$KATEX"/fonts/*.woff2 $(@D)/fonts
	@cp -L "$$KATEX/katex.min.css" $(@D)
	@cat "$$KATEX/katex.min.js" >$(into_target)
