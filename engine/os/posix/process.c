#include "os/process.h"

#include <errno.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

int process_run(const char *const *command) {
    pid_t child;
    int failure = posix_spawnp(&child, command[0], NULL, NULL, (char *const *)command, environ);
    if (failure != 0) {
        errno = failure;
        return -1;
    }
    int status;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) {
            return -1;
        }
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
