#include "cli/check.h"

#include "script/check_calls.h"
#include "session/report.h"

int check_game(Script *script) {
    Error error;
    int count = 0;
    if (!script_check_begin(script, &error)) {
        report_fault(&error);
        count++;
    }
    for (bool more = true; more;) {
        if (!script_check_step(script, &more, &error)) {
            report_fault(&error);
            count++;
            // If the checker itself can no longer run, every later step would fail too.
            more = script_check_report(script, NULL, &(int){0}, &error);
        }
    }
    script_check_report(script, &(Warner){.report = report_warning}, &count, &error);
    return count;
}
