#include "os/thread.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

struct Thread {
    pthread_t handle;
    ThreadWork *work;
    void *user;
    atomic_bool finished;
};

struct Lock {
    pthread_mutex_t mutex;
};

static void *run(void *argument) {
    Thread *thread = argument;
    thread->work(thread->user);
    thread->finished = true;
    return NULL;
}

// A new thread inherits the signal mask. A CpuTimer's signal must reach the thread that it
// measures, since its handler may jump into that thread's stack.
static bool create_without_timer_signal(Thread *thread) {
    sigset_t timer_signal, before;
    sigemptyset(&timer_signal);
    sigaddset(&timer_signal, SIGVTALRM);
    pthread_sigmask(SIG_BLOCK, &timer_signal, &before);
    bool created = pthread_create(&thread->handle, NULL, run, thread) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return created;
}

Thread *thread_start(ThreadWork *work, void *user) {
    Thread *thread = malloc(sizeof *thread);
    if (thread) {
        *thread = (Thread){.work = work, .user = user};
        if (create_without_timer_signal(thread)) {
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
        pthread_join(thread->handle, NULL);
        free(thread);
    }
}

Lock *lock_create(void) {
    Lock *lock = malloc(sizeof *lock);
    if (lock) {
        pthread_mutex_init(&lock->mutex, NULL);
    }
    return lock;
}

void lock_destroy(Lock *lock) {
    if (lock) {
        pthread_mutex_destroy(&lock->mutex);
        free(lock);
    }
}

void lock_acquire(Lock *lock) {
    pthread_mutex_lock(&lock->mutex);
}

void lock_release(Lock *lock) {
    pthread_mutex_unlock(&lock->mutex);
}
