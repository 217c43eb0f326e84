# The second step of every goal. An error in the course's file stops even the goals that tolerate a broken
# chapter.

.PHONY: course course-if-possible
course: tangle
course-if-possible: tangle-if-possible
course course-if-possible: build/course
	@build/course

build/course: $(call host_objects,book/course/*.c book/tangle/settings.c) build/host/runtime.a
	@$(HOST_CC) $^ $(libraries) -o $(into_target)
