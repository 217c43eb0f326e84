# make grade.

.PHONY: grade
grade: $(classroom) $(room)/no-forks.bpf $(if $(CHOSEN_NAME)$(CHOSEN_KINDS),$(asked)/ask)
	@node book/lab/marking/terminal/main.js
