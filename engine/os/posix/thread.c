#include "os/thread.h"

#include <pthread.h>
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

Thread *thread_start(ThreadWork *work, void *user) {
    Thread *thread = malloc(sizeof *thread);
    if (thread) {
        *thread = (Thread){.work = work, .user = user};
        if (pthread_create(&thread->handle, NULL, run, thread) == 0) {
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
