// Declares test cases. Each adds itself to the one test program, so there is no list to keep:
//
//   TEST(a_golem_wakes_when_struck)
//   {
//       CHECK(...);
//   }
//
// tests/CMakeLists.txt finds the cases by looking for `TEST(` at the start of a line, and gives
// each to ctest. The test `every_case_is_run` fails if it misses one.
#pragma once

#include "support/rig.h"

typedef struct TestCase {
    const char *file;
    struct CMUnitTest test;
    struct TestCase *next;
} TestCase;

// Adds a case, which must outlive the program's run.
void runner_add(TestCase *test_case);

#define TEST(name)                                                                                 \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void add_##name(void)                                      \
    {                                                                                              \
        static TestCase test_case = {.file = __FILE__, .test = cmocka_unit_test(name)};            \
        runner_add(&test_case);                                                                    \
    }                                                                                              \
    static void name(__attribute__((unused)) void **state)
