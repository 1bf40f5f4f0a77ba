#include "support/suite.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

enum { MOST_TESTS = 128 };

/* Only a guard against a hang; no test measures speed. */
enum { PATIENCE_SECONDS = 300 };

typedef struct chore {
    void (*clean)(void *);
    void *what;
    struct chore *earlier;
} chore;

static struct CMUnitTest tests[MOST_TESTS];
static void (*bodies[MOST_TESTS])(void);
static size_t test_count;
static chore *chores, *chores_before_seeds;
static char reproduction[256];

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

void *at_end(void (*clean)(void *), void *what)
{
    chore *added = malloc(sizeof *added);
    assert_non_null(added);
    *added = (chore){clean, what, chores};
    chores = added;
    return what;
}

static void do_chores_until(const chore *kept)
{
    while (chores && chores != kept) {
        const chore due = *chores;
        free(chores);
        chores = due.earlier;
        due.clean(due.what);
    }
}

void *scratch(size_t size)
{
    void *memory = calloc(1, size);
    assert_non_null(memory);
    return at_end(free, memory);
}

char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const size_t size = (size_t)vsnprintf(NULL, 0, pattern, arguments) + 1;
    va_end(arguments);
    char *text = scratch(size);
    va_start(arguments, pattern);
    vsnprintf(text, size, pattern, arguments);
    va_end(arguments);
    return text;
}

int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text += strlen(part))
        count++;
    return count;
}

void fail_at(const char *file, int line, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vprintf(pattern, arguments);
    va_end(arguments);
    putchar('\n');
    _fail(file, line);
    abort();
}

void check_has(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) != wanted)
        fail_at(file, line, "\"%s\" should %sbe in:\n%s", part, wanted ? "" : "not ", text);
}

int quick_or_soak(int quick, int soak)
{
    return is_set("SOAK") ? soak : quick;
}

uint64_t first_seed(void)
{
    uint64_t seed = 1;
    chores_before_seeds = chores;
    if (is_set("SEED") && !sw_parse_unsigned(getenv("SEED"), &seed))
        FAIL("SEED must be a whole number");
    return seed;
}

bool seed_is_due(uint64_t seed, uint64_t count)
{
    do_chores_until(chores_before_seeds);
    const bool due = is_set("SEED") ? seed == first_seed() : seed <= count;
    reproduction[0] = '\0';
    alarm(PATIENCE_SECONDS);
    if (due)
        snprintf(reproduction, sizeof reproduction,
                 "To reproduce: make check SUITE=%s SEED=%" PRIu64 "\n",
                 is_set("SUITE") ? getenv("SUITE") : "", seed);
    return due;
}

static void run_body(void **body)
{
    alarm(PATIENCE_SECONDS);
    (*(void (**)(void)) * body)();
}

static int tidy_up(void **body)
{
    (void)body;
    fputs(reproduction, stdout);
    reproduction[0] = '\0';
    do_chores_until(NULL);
    return 0;
}

void add_test(const char *name, void (*run)(void))
{
    if (test_count == MOST_TESTS)
        abort();
    bodies[test_count] = run;
    tests[test_count] =
        (struct CMUnitTest){name, run_body, NULL, tidy_up, (void *)&bodies[test_count]};
    test_count++;
}

/* A sanitizer's report or a hang gives cmocka no chance to reach tidy_up. */
static void print_seed_and_die(int number)
{
    _exit(write(STDOUT_FILENO, reproduction, strlen(reproduction)) < 0 ? 1 : 128 + number);
}

int main(void)
{
    const struct sigaction last_words = {.sa_handler = print_seed_and_die};
    sigaction(SIGABRT, &last_words, NULL);
    sigaction(SIGALRM, &last_words, NULL);
    signal(SIGPIPE, SIG_IGN);
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (is_set("ONLY"))
        cmocka_set_test_filter(getenv("ONLY"));
    return _cmocka_run_group_tests("suite", tests, test_count, NULL, NULL) != 0;
}
