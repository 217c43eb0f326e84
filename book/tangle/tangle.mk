# The first step of every goal. It rewrites only what changed, so what make rebuilds follows from
# the chapters' content, never from their dates.

.PHONY: tangle tangle-if-possible
tangle: build/tangler $(if $(wildcard .originals),,.originals)
	@rm -f tangled/*.tmp tangled/*/*.tmp book/html/*.tmp book/html/*/*.tmp # drafts of a killed build
	@: >build/tangled && build/tangler

# Tangles only if a chapter has changed, so a student who edits only answers/ does not wait. -cnewer also
# notices a restored file that has an old date.
tangle-if-possible: build/tangler $(if $(wildcard .originals),,.originals)
	@[ -z "$$(find chapters build/tangler -cnewer build/tangled 2>&1)" ] || { : >build/tangled && build/tangler >/dev/null 2>&1 || rm -f build/tangled; }

# If the first tangle of a fresh copy changes nothing, its chapters are not yet tweaked.
.originals: build/tangler
	@before=$$(cat tangled/*/* 2>&1 | cksum); mkdir -p $@; \
	! build/tangler >/dev/null 2>&1 || [ "$$before" != "$$(cat tangled/*/* | cksum)" ] || sh book/tangle/originals.sh keep

build/tangler: $(call host_objects,book/tangle/*.c) build/host/runtime.a
	@$(HOST_CC) $^ $(libraries) -o $(into_target)
