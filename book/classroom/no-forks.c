// Prints a seccomp filter for bubblewrap. The limits on time and memory apply to each process, so
// an answer must not start another process, nor hold memory outside its own.
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdio.h>
#include <sys/syscall.h>

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define REFUSAL BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)
#define REFUSE(call) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), REFUSAL

// On a 64-bit system, the 32-bit calls have other numbers and must all be refused.
#define IS_64_BIT 0x80000000U
#define IS_X32 0x40000000U

static const struct sock_filter filter[] = {
#ifdef __LP64__
    LOAD(arch),
    BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, IS_64_BIT, 1, 0),
    REFUSAL,
#endif
    LOAD(nr),
    BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, IS_X32, 0, 1),
    REFUSAL,
#ifdef SYS_fork
    REFUSE(fork),
    REFUSE(vfork),
#endif
    REFUSE(clone),
    REFUSE(clone3),
    REFUSE(io_uring_setup),
    REFUSE(unshare),
    REFUSE(shmget),
    REFUSE(msgget),
    REFUSE(semget),
    REFUSE(socket),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
};

int main(void) { return fwrite(filter, sizeof filter, 1, stdout) != 1; }
