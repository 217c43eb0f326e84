# The goals. Their rules are in the .mk files beside what they build; `make help` lists them.

ifneq ($(filter 3.%,$(MAKE_VERSION)),)
$(error GNU make 4.0 or later is needed and this is $(MAKE_VERSION); on macOS, brew install make and run gmake)
endif

goals += book      ## both books (plain `make` does this); EDITION=student omits what is the teacher's
goals += html      ## book/html/index.html
goals += pdf       ## book/workbook.pdf
goals += check     ## verify every worked value, law, formula and solution
goals += try       ## after a tweak, show what you changed and what moved [CHAPTER=2] [ALL=yes]
goals += accept    ## write the computed values into the // => comments that you added [CHAPTER=2]
plain_goals += watch ## run try, and html if its tools are there, on each save [CHAPTER=2]
goals += exercise  ## test the first unsolved exercise [CHAPTER=2 or NAME="2.3 2.4"] [KINDS=all] [AS=c]
goals += hint      ## the next hint for that exercise [NAME=2.3]
goals += run       ## run an answer, and show all that it prints [NAME=2.3]
goals += debug     ## open gdb in an answer or a chapter [NAME=2.3 or CHAPTER=2]
goals += reset     ## start an exercise again, or undo a tweak, with a backup: NAME=2.3 or CHAPTER=2
goals += handout   ## a zip and a tar.gz for students, with no solutions and no lesson plans
goals += grade     ## mark a class's download or folder: CLASS=... [CHAPTER=2 or NAME="2.3 2.4"] [KINDS=all] [OUT_OF=100]
goals += quiz      ## numbered sheets, each with its own numbers, and a key: CHAPTER=2 COPIES=30 [SEED=7]
goals += programs  ## the book's command-line programs, in build/bin/
goals += play      ## the book's game in a window, or yours [SKETCH=game.c] [FRAMES=60 PICTURE=out.png]
goals += page      ## your sketch as one web page to give away: SKETCH=game.c
goals += tangle    ## refresh tangled/ only
goals += test      ## check, and every other test [SUITES="check book"]
goals += sweeps    ## the long tests: other compilers, mutants, a million frames [SUITES=compilers]
goals += lint      ## the compilers' warnings, the linters and the formatter
goals += mutants   ## prove that a changed value, operator, formula or solution is caught
goals += bench     ## speeds, as ratios to a peer or a floor [BENCHES=loop]
goals += dist      ## a source archive with the built books in it
goals += install   ## the books, the programs and the library [PREFIX=... DESTDIR=...]
goals += uninstall ## remove what install put there
plain_goals += setup ## install what the goals beside it lack, as in `make setup book`
plain_goals += clean ## remove what was built; chapters/, tangled/ and answers/ stay
plain_goals += help  ## this list

# These must work while a chapter is broken, so they go on if tangling fails.
lenient_goals := exercise hint run reset grade uninstall

# Reads a variable only from the command line, since WSL sets NAME in the environment. It is not expanded.
as_typed = $(if $(filter command,$(origin $(1))),$(value $(1)))
export CHOSEN_NAME := $(call as_typed,NAME)
export CHOSEN_CHAPTER := $(call as_typed,CHAPTER)
export CHOSEN_KINDS := $(call as_typed,KINDS)
export CHOSEN_COPIES := $(call as_typed,COPIES)
export CHOSEN_SEED := $(call as_typed,SEED)
export CHOSEN_FORM := $(call as_typed,AS)
export CHOSEN_COURSE := $(call as_typed,COURSE)
export CHOSEN_CLASS := $(call as_typed,CLASS)
export CHOSEN_OUT_OF := $(call as_typed,OUT_OF)
export CHOSEN_RESULTS := $(call as_typed,RESULTS)
export CHOSEN_SANDBOX := $(call as_typed,SANDBOX)
export CHOSEN_SKETCH := $(call as_typed,SKETCH)
export CHOSEN_FRAMES := $(call as_typed,FRAMES)
export CHOSEN_PICTURE := $(call as_typed,PICTURE)
lenient_goals += $(if $(CHOSEN_CHAPTER),,debug)

# A selection such as CHAPTER= is an error with a goal that would ignore it.
taken_by = $(if $(and $(call as_typed,$(1)),$(if $(filter $(2),$(or $(MAKECMDGOALS),book)),,no)),\
    $(error make $(or $(MAKECMDGOALS),book) cannot choose by $(1)=. These goals can: $(2)))
$(call taken_by,CHAPTER,try accept watch exercise hint debug reset grade quiz)
$(call taken_by,NAME,exercise hint run debug reset grade quiz)
$(call taken_by,KINDS,exercise grade)
$(call taken_by,OUT_OF,grade)
$(call taken_by,RESULTS,grade)
$(call taken_by,COPIES,quiz)
$(call taken_by,SKETCH,play page)
$(call taken_by,FRAMES,play)
$(call taken_by,PICTURE,play)
$(call taken_by,COURSE,$(filter-out test sweeps lint mutants bench,$(goals) $(plain_goals)))

.DEFAULT_GOAL := book
# A file under build/ may be asked for too, as in make build/run/01-name.
files := $(filter build/%,$(MAKECMDGOALS))
.PHONY: $(goals) $(plain_goals) $(files)
# Goals run in the order given, so `make -j clean check` is safe. Each is parallel inside.
.NOTPARALLEL:
MAKEFLAGS += --no-print-directory --no-builtin-rules

jobs := $(or $(JOBS),$(shell getconf _NPROCESSORS_ONLN))

# Each rule file uses only what the files before it define.
tangle_rules := book/make/settings.mk book/tangle/tangle.mk book/course/course.mk
rules := $(tangle_rules) book/runtime/runtime.mk book/sketch/sketch.mk book/verdict/verdict.mk \
    book/questions/questions.mk book/weave/weave.mk book/live/live.mk book/classroom/classroom.mk \
    book/lab/lab.mk book/lab/marking/marking.mk \
    book/handout/handout.mk book/make/release.mk book/make/lint.mk \
    $(wildcard tests/test.mk tests/browser/browser.mk tests/bench/bench.mk tests/mutants/mutants.mk)

make_with = $(MAKE) $(if $(filter -j%,$(MAKEFLAGS)),,-j$(jobs)) $(addprefix -f ,$(1))
tangle = $(call make_with,$(tangle_rules)) course$(if $(filter $@,$(lenient_goals)),-if-possible)

# Tangling decides which files exist, so a goal's own rules are read afresh after it.
$(goals) $(files): | $(filter setup,$(MAKECMDGOALS))
	@sh book/make/needs.sh require $@
	+@sh book/make/alone.sh '$(tangle)$(if $(filter tangle,$@),, && $(call make_with,$(rules)) $@)'
	@$(if $(filter run debug,$@),ANSWER_CC='$(or $(HOST_CC),$(CC))' bash book/classroom/run.sh $@)
	@$(if $(filter play,$@),build/play $${CHOSEN_FRAMES:+--frames "$$CHOSEN_FRAMES"} $${CHOSEN_PICTURE:+--picture "$$CHOSEN_PICTURE"})

watch: | $(filter setup,$(MAKECMDGOALS))
	+@MAKE='$(MAKE)' exec sh book/make/watch.sh

# The students' handout leaves out tests/, but for the checkers and the data.
$(if $(wildcard tests/test.mk),,$(if $(filter test sweeps lint mutants bench,$(MAKECMDGOALS)),$(error a handout has no tests)))

setup:
	@sh book/make/needs.sh install $(or $(filter-out setup,$(MAKECMDGOALS)),all)

# With no compiler or a full disk the lock cannot be built, and clean must still work.
clean: remove := rm -rf build book/html book/workbook.pdf figures/rendered
clean:
	@sh book/make/alone.sh '$(remove)' 2>/dev/null || $(remove)

help:
	@sed -n 's/^[a-z_]*goals += \([a-z-]*\) *## /\1|/p' Makefile | \
	    awk -F'|' '{ printf "  make %-10s %s\n", $$1, $$2 }'
	@echo 'COURSE=FILE chooses the chapters, the solutions and the title; see book/course/README.md.'
