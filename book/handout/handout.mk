# The lab comes first, so that the handout can carry its compiler ready made.

.PHONY: handout
handout: check book/html/lab.js
	@sh book/handout/handout.sh
