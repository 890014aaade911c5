#include "os/thread.h"

#include "os/windows/win32.h"

#include <process.h>
#include <stdatomic.h>
#include <stdlib.h>

struct Thread {
    HANDLE handle;
    ThreadWork *work;
    void *user;
    atomic_bool finished;
};

struct Lock {
    SRWLOCK slim;
};

static unsigned WINAPI run(void *argument) {
    Thread *thread = argument;
    thread->work(thread->user);
    thread->finished = true;
    return 0;
}

Thread *thread_start(ThreadWork *work, void *user) {
    Thread *thread = malloc(sizeof *thread);
    if (thread) {
        *thread = (Thread){.work = work, .user = user};
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library returns handles as integers.
        thread->handle = (HANDLE)_beginthreadex(NULL, 0, run, thread, 0, NULL);
        if (thread->handle) {
            return thread;
        }
    }
    free(thread);
    work(user);
    return NULL;
}

bool thread_is_finished(const Thread *thread) {
    return !thread || thread->finished;
}

void thread_join(Thread *thread) {
    if (thread) {
        WaitForSingleObject(thread->handle, INFINITE);
        CloseHandle(thread->handle);
        free(thread);
    }
}

Lock *lock_create(void) {
    Lock *lock = malloc(sizeof *lock);
    if (lock) {
        InitializeSRWLock(&lock->slim);
    }
    return lock;
}

void lock_destroy(Lock *lock) {
    free(lock);
}

void lock_acquire(Lock *lock) {
    AcquireSRWLockExclusive(&lock->slim);
}

void lock_release(Lock *lock) {
    ReleaseSRWLockExclusive(&lock->slim);
}
