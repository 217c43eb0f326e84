# The second step of every goal. A slip in the course stops even a goal that outlives a broken chapter.

.PHONY: course course-if-possible
course: tangle
course-if-possible: tangle-if-possible
course course-if-possible: build/course
	@build/course

build/course: $(call host_objects,book/course/*.c book/tangle/settings.c) build/host/runtime.a
	@$(HOST_CC) $^ $(libraries) -o $(into_target)
