// Background work and locks. A system may have no threads, and then thread_start does the work
// before it returns. So the work must never wait for the code that started it, and that code must
// give the same result whenever the work finishes.
#pragma once

#include <stdbool.h>

typedef struct Thread Thread;
typedef void ThreadWork(void *user);

// Runs work(user) on a new thread. If no thread can be had, it does the work at once and returns
// NULL, which the calls below take as a thread that has finished.
Thread *thread_start(ThreadWork *work, void *user);
// Whether thread_join would return without waiting for the work.
bool thread_is_finished(const Thread *thread);
// Waits for the work and frees the thread. Call it once for each thread_start.
void thread_join(Thread *thread);

// Lets one thread at a time use some data. A thread must not acquire a lock that it holds.
typedef struct Lock Lock;

// Returns NULL when memory runs out.
Lock *lock_create(void);
// `lock` may be NULL.
void lock_destroy(Lock *lock);
void lock_acquire(Lock *lock);
void lock_release(Lock *lock);
