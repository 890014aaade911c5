#include "os/clock.h"

#include "os/windows/win32.h"

// CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which older headers lack.
enum { HIGH_RESOLUTION = 2 };

double clock_now(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

// Sleep can be 16 ms late, which is a whole frame. It serves only before Windows 10 version 1803,
// which has no precise timer.
void clock_sleep_until(double moment) {
    double seconds = moment - clock_now();
    if (seconds <= 0) {
        return;
    }
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    LARGE_INTEGER due = {.QuadPart = -(LONGLONG)(seconds * 1e7)}; // negative means from now
    if (timer && SetWaitableTimer(timer, &due, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    } else {
        Sleep((DWORD)(seconds * 1000));
    }
    if (timer) {
        CloseHandle(timer);
    }
}
