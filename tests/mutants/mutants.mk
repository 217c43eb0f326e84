.PHONY: mutants
mutants:
	@bash tests/mutants/run.sh
