# How everything is compiled. CC, CPPFLAGS, CFLAGS and LDFLAGS are the user's to set.

CFLAGS ?= -O1 -g
# To check another processor, set CC to its compiler, HOST_CC to ours and RUN to an emulator.
HOST_CC ?= $(CC)

standard := -std=c11 -D_XOPEN_SOURCE=700
warnings := -Wall -Wextra -Wpedantic -Werror=implicit-function-declaration
# A fused multiply-add changes last digits. This comes after CFLAGS so that it always holds.
exact_arithmetic := -ffp-contract=off
compile = $(CC) $(standard) $(warnings) $(CPPFLAGS) $(CFLAGS) $(exact_arithmetic)

# Ends a command that writes its target, so that the target appears whole or not at all.
into_target = $@.$$$$.tmp && mv $@.$$$$.tmp $@

.DELETE_ON_ERROR:
.SECONDARY:
