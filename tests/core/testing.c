#include "testing.h"

#include "base/file.h"

#include <ftw.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

void check_near(double value, double expected, double tolerance, const char *file, int line) {
    if (!(fabs(value - expected) <= tolerance)) {
        print_error("%.17g is not within %g of %.17g\n", value, tolerance, expected);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text, part);
        _fail(file, line);
    }
}

#if defined(CORBEL_SANITIZE) && defined(NDEBUG)
#error "The sanitizer build and the fuzzers must keep their assertions"
#endif

void expect_assertion(void (*misuse)(void), const char *condition) {
#ifdef NDEBUG
    skip();
#endif
    FILE *output = tmpfile();
    assert_non_null(output);
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(output), STDERR_FILENO);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        misuse();
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    char message[1024] = "";
    assert_true(pread(fileno(output), message, sizeof message - 1, 0) >= 0);
    fclose(output);
    assert_contains(message, condition);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

static Path scratch_root;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch_root.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

Path scratch_path(const char *name) {
    if (!scratch_root.text[0]) {
        const char *temporary = getenv("TMPDIR");
        scratch_root = path_join(temporary ? temporary : P_tmpdir, "corbel-test-XXXXXX");
        assert_non_null(mkdtemp(scratch_root.text));
        atexit(remove_scratch);
    }
    return path_join(scratch_root.text, name);
}

Path scratch_file(const char *name, const char *text) {
    Path path = scratch_path(name);
    Path folder = path_folder(path.text);
    Error error;
    assert_true(folder_make(folder.text, &error));
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
    return path;
}
