// Threads would need headers that most hosts do not send, so work is done at once.
#include "os/thread.h"

#include <stdlib.h>

struct Lock {
    char unused;
};

Thread *thread_start(ThreadWork *work, void *user) {
    work(user);
    return NULL;
}

bool thread_is_finished(const Thread *thread) {
    (void)thread;
    return true;
}

void thread_join(Thread *thread) {
    (void)thread;
}

Lock *lock_create(void) {
    return calloc(1, sizeof(Lock));
}

void lock_destroy(Lock *lock) {
    free(lock);
}

void lock_acquire(Lock *lock) {
    (void)lock;
}

void lock_release(Lock *lock) {
    (void)lock;
}
