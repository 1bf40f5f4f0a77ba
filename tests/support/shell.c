#include "support/shell.h"

#include <ftw.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "files/disk.h"

static char *folder;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

static void remove_folder(void *path)
{
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    folder = NULL;
}

const char *in_folder(const char *name)
{
    const char *temporary = getenv("TMPDIR");
    if (!folder) {
        folder = mkdtemp(
            format("%s/softwind-test-XXXXXX", temporary && *temporary ? temporary : "/tmp"));
        assert_non_null(folder);
        at_end(remove_folder, folder);
    }
    return format("%s/%s", folder, name);
}

void write_bytes(const char *name, const void *bytes, size_t size)
{
    for (const char *slash = name; (slash = strchr(slash + 1, '/')) != NULL;)
        mkdir(in_folder(format("%.*s", (int)(slash - name), name)), 0700);
    FILE *file = fopen(in_folder(name), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *name, const char *text)
{
    write_bytes(name, text, strlen(text));
}

char *read_text(const char *path)
{
    sw_bytes bytes;
    if (!sw_read_file(path, &bytes))
        FAIL("cannot read %s", path);
    return at_end(free, bytes.data);
}

void become_shell(const char *script)
{
    static const char *const unwanted[] = {"XDG_STATE_HOME", "XDG_CONFIG_HOME", "NO_COLOR",
                                           "ESCDELAY",       "LINES",           "COLUMNS",
                                           "COLORTERM"};
    for (int i = 0; i < SW_COUNT(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("PATH", format("%s:%s", getenv("BUILD"), getenv("PATH")), 1);
    setenv("HOME", folder, 1);
    alarm(0);
    signal(SIGPIPE, SIG_DFL);
    if (chdir(folder) == 0)
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
    _exit(127);
}

outcome run(const char *script)
{
    const char *out = in_folder(".stdout");
    const char *err = in_folder(".stderr");
    const pid_t child = fork();
    if (child == 0)
        become_shell(format("exec >.stdout 2>.stderr </dev/null\n%s", script));
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_text(out), read_text(err)};
}

void require(const char *script)
{
    if (run(script).status == 0)
        return;
    if (getenv("CI"))
        FAIL("CI may not skip a test, but this failed: %s", script);
    printf("this failed: %s\n", script);
    skip();
}

void assert_refused(const char *script, int status, const char *cause)
{
    const outcome result = run(script);
    if (result.status != status || *result.out || count_in(result.err, "\n") != 1 ||
        !strstr(result.err, cause))
        FAIL("%s\nshould exit %d with one line about \"%s\", but exited %d with:\n%s%s", script,
             status, cause, result.status, result.out, result.err);
}
