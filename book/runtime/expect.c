// What EXPECT calls. These take plain arguments and stay out of line, since thousands of inlined
// structs in one example take gcc quadratic time.
#include "workbook.h"

#define DEFINE_EXPECT(kind, type)                                                                  \
    void runner_expect_##kind(const char *file, int line, type got, const char *expected) {        \
        runner_expect((place){file, line}, runner_##kind(got), expected);                          \
    }

DEFINE_EXPECT(vector, vec2)
DEFINE_EXPECT(number, double)
DEFINE_EXPECT(whole, long long)
DEFINE_EXPECT(truth, bool)
