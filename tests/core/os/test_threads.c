#include "os/clock.h"
#include "os/cpu_timer.h"
#include "os/thread.h"
#include "testing.h"

enum { ADDITIONS = 20000, BEATS_TO_ABANDON = 3 };

typedef struct Counter {
    Lock *lock;
    int value;
} Counter;

static void add_under_lock(void *user) {
    Counter *counter = user;
    for (int i = 0; i < ADDITIONS; i++) {
        lock_acquire(counter->lock);
        counter->value++;
        lock_release(counter->lock);
    }
}

static void threads_wait_for_a_lock_and_lose_no_update(void **state) {
    (void)state;
    Counter counter = {.lock = lock_create()};
    lock_acquire(counter.lock);
    Thread *first = thread_start(add_under_lock, &counter);
    Thread *second = thread_start(add_under_lock, &counter);
    clock_sleep_until(clock_now() + 0.02);
    assert_false(thread_is_finished(first));
    assert_int_equal(counter.value, 0);
    lock_release(counter.lock);
    while (!thread_is_finished(first)) {
        clock_sleep_until(clock_now() + 0.001);
    }
    thread_join(first);
    thread_join(second);
    assert_int_equal(counter.value, 2 * ADDITIONS);
    lock_destroy(counter.lock);
}

static void work_that_was_done_at_once_counts_as_finished(void **state) {
    (void)state;
    assert_true(thread_is_finished(NULL));
    thread_join(NULL);
}

static bool count_beat(void *user) {
    volatile int *beats = user;
    return ++*beats >= BEATS_TO_ABANDON;
}

static void spin(void *user) {
    for (volatile int *beats = user; *beats >= 0;) {
    }
}

static void sleep_a_while(void *user) {
    (void)user;
    clock_sleep_until(clock_now() + 0.1);
}

static void endless_work_is_abandoned_each_time(void **state) {
    (void)state;
    volatile int beats = 0;
    CpuTimer *timer = cpu_timer_start(0.005, count_beat, (void *)&beats);
    for (int i = 0; i < 2; i++) {
        beats = 0;
        assert_false(cpu_timer_run(timer, spin, (void *)&beats));
        assert_true(beats >= BEATS_TO_ABANDON);
    }
    // Outside cpu_timer_run there is nothing to abandon, and the thread carries on.
    while (beats < 2 * BEATS_TO_ABANDON) {
    }
    cpu_timer_stop(timer);
}

static void time_asleep_does_not_count(void **state) {
    (void)state;
    volatile int beats = 0;
    CpuTimer *timer = cpu_timer_start(0.02, count_beat, (void *)&beats);
    assert_true(cpu_timer_run(timer, sleep_a_while, NULL));
    cpu_timer_stop(timer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_wait_for_a_lock_and_lose_no_update),
        cmocka_unit_test(work_that_was_done_at_once_counts_as_finished),
        cmocka_unit_test(endless_work_is_abandoned_each_time),
        cmocka_unit_test(time_asleep_does_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
