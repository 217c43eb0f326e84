// The POSIX functions that the machinery needs and WASI lacks. In the page, files have one user and
// one process.
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define getpid() 0
#define system(command) (-1)
#define chmod(path, mode) (void)0
#define realpath(path, resolved) NULL
