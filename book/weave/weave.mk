# The weave keeps what it made last time, by content, and redoes only the pages that changed.

export KATEX ?= /usr/share/javascript/katex
export EDITION ?= $(if $(wildcard chapters/solutions),full,student)
ifeq ($(filter full student,$(EDITION)),)
$(error EDITION is full or student, not $(EDITION))
endif
weave = mkdir -p build/pdf build/stamps build/woven figures/rendered && WEAVE=$(1) pandoc --from markdown \
    --lua-filter book/weave/main.lua </dev/null >/dev/null

.PHONY: book html pages pdf typeset
book: html pdf

html: pages book/html/katex/katex.min.js book/html/pdf.css $(patsubst book/page/%,book/html/%,$(wildcard book/page/*.css book/page/*.js))
	@echo book/html/index.html

pages: results
	@mkdir -p book/html/source && $(call weave,html)

pdf: book/html/pdf.css
	@echo book/workbook.pdf

typeset: results
	@rm -f build/pdf/edition && $(call weave,pdf)
	@sh book/weave/typeset.sh && echo $(EDITION) >build/pdf/edition

# The pages link to a copy of the PDF. This hides the link while there is none of their edition.
book/html/pdf.css: always $(if $(filter html,$(MAKECMDGOALS)),,typeset)
	@mkdir -p $(@D) && if [ -f book/workbook.pdf ] && [ "$$(cat build/pdf/edition 2>/dev/null)" = $(EDITION) ]; then \
	    cmp -s book/workbook.pdf $(@D)/workbook.pdf || cp book/workbook.pdf $(@D); $(call if_changed,echo); \
	else rm -f $(@D)/workbook.pdf; $(call if_changed,echo '.pdf { display: none; }'); fi

book/html/%: book/page/% always
	@mkdir -p $(@D) && $(call if_changed,cat $<)

book/html/katex/katex.min.js:
	@mkdir -p $(@D)/fonts
	@cp -L "$$KATEX"/fonts/*.woff2 $(@D)/fonts
	@cp -L "$$KATEX/katex.min.css" $(@D)
	@cat "$$KATEX/katex.min.js" >$(into_target)
