# The weave keeps what it made last time, by content, and redoes only the pages that changed.

export KATEX ?= /usr/share/javascript/katex
has_only_tasks := $(if $(wildcard chapters/solutions),,$(wildcard chapters/exercises))
export EDITION ?= $(if $(wildcard book/course/handed-out.txt)$(has_only_tasks),student,full)
ifeq ($(filter full student,$(EDITION)),)
$(error EDITION is full or student, not $(EDITION))
endif
weave = mkdir -p build/pdf build/stamps build/woven/chapters figures/rendered && WEAVE=$(1) pandoc --from markdown \
    --lua-filter book/weave/main.lua </dev/null >/dev/null

.PHONY: book html pages pdf typeset
book: html pdf

html: pages book/html/katex/katex.min.js book/html/pdf.css book/html/notices.txt $(patsubst book/page/%,book/html/%,$(wildcard book/page/*.css book/page/*.js))
	@echo book/html/index.html

# What a book was made for.
made_for = echo $(EDITION) | cat - build/tables/course.tsv build/tables/taught.tsv

pages: results
	@mkdir -p book/html/source book/html/images && $(call weave,html) && $(made_for) >build/woven/edition

pdf: book/html/pdf.css
	@echo book/workbook.pdf

# After the pages, if those are made too, so that a fault in the text is reported once.
typeset: results $(if $(filter pdf,$(MAKECMDGOALS)),,pages)
	@rm -f build/pdf/edition && $(call weave,pdf)
	@sh book/weave/typeset.sh && $(made_for) >build/pdf/edition

# The pages link to a copy of the PDF. This hides the link while there is none of their edition and course.
book/html/pdf.css: always $(if $(filter html,$(MAKECMDGOALS)),pages,typeset)
	@mkdir -p $(@D) && if [ -f book/workbook.pdf ] && cmp -s build/woven/edition build/pdf/edition; then \
	    cmp -s book/workbook.pdf $(@D)/workbook.pdf || cp book/workbook.pdf $(@D); $(call if_changed,echo); \
	else rm -f $(@D)/workbook.pdf; $(call if_changed,echo '.pdf { display: none; }'); fi

# Later rule files add the licences of what they ship, if they do.
notices := book/weave/katex-licence.txt
book/html/notices.txt: always
	@mkdir -p $(@D) && $(call if_changed,for notice in $(notices); do [ ! -f $$notice ] || { cat $$notice && echo; }; done)

book/html/%: book/page/% always
	@mkdir -p $(@D) && $(call if_changed,cat $<)

book/html/katex/katex.min.js:
	@mkdir -p $(@D)/fonts
	@cp -L "$$KATEX"/fonts/*.woff2 $(@D)/fonts
	@cp -L "$$KATEX/katex.min.css" $(@D)
	@cat "$$KATEX/katex.min.js" >$(into_target)
