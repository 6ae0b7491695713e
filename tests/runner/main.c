// The one program that holds every cmocka case. A case's full name is GROUP.FUNCTION.
//
//   unit_tests [TEXT]         runs the cases whose full names contain TEXT, or all of them
//   unit_tests --exact NAME   runs the case with that full name
//   unit_tests --list         prints every full name
#include <stdio.h>
#include <string.h>

#include "runner/test.h"

static TestCase *first_case;
static TestCase **end_of_cases = &first_case;

void runner_add(TestCase *test_case)
{
    *end_of_cases = test_case;
    end_of_cases = &test_case->next;
}

// The group is the file's name without its extension, or its folder's if the file is a main.c.
static Text full_name(const TestCase *test_case)
{
    const char *end = strrchr(test_case->file, '/');
    if (!end || strcmp(end, "/main.c") != 0)
        end = strrchr(test_case->file, '.');
    const char *start = end;
    while (start > test_case->file && start[-1] != '/')
        start--;
    Text name = {0};
    text_format(&name, "%.*s.%s", (int)(end - start), start, test_case->test.name);
    return name;
}

static int list_cases(void)
{
    for (const TestCase *test_case = first_case; test_case; test_case = test_case->next) {
        Text name = full_name(test_case);
        puts(name.bytes);
        text_free(&name);
    }
    return EXIT_SUCCESS;
}

static int run_cases(const char *wanted, bool exact)
{
    int ran = 0;
    int failed = 0;
    for (const TestCase *test_case = first_case; test_case; test_case = test_case->next) {
        Text name = full_name(test_case);
        if (exact ? strcmp(name.bytes, wanted) == 0 : strstr(name.bytes, wanted) != NULL) {
            const struct CMUnitTest tests[] = {test_case->test};
            failed += cmocka_run_group_tests_name(name.bytes, tests, NULL, NULL) != 0;
            ran++;
        }
        text_free(&name);
    }
    if (ran == 0)
        fprintf(stderr, "No case matches \"%s\"; --list prints their names.\n", wanted);
    printf("%d passed, %d failed\n", ran - failed, failed);
    return ran > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int count, char **arguments)
{
    if (count == 1)
        return run_cases("", false);
    if (count == 2 && strcmp(arguments[1], "--list") == 0)
        return list_cases();
    if (count == 2 && arguments[1][0] != '-')
        return run_cases(arguments[1], false);
    if (count == 3 && strcmp(arguments[1], "--exact") == 0)
        return run_cases(arguments[2], true);
    fprintf(stderr, "usage: %s [TEXT | --exact NAME | --list]\n", arguments[0]);
    return EXIT_FAILURE;
}
