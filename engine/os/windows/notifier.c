// Each watch keeps one ReadDirectoryChangesW in flight. Windows reports neither that a file was
// closed nor that a watched folder moved, so both are found by looking.
#include "os/notifier.h"

#include "os/clock.h"
#include "os/disk.h"
#include "os/windows/win32.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_CAPACITY = 3 * MAX_PATH, REPORT_BYTES = 8192, WRITTEN_LIMIT = 64 };

// How long a written file is left alone before asking whether it is closed, and the time from
// checking that one folder is still in its place to checking the next.
static const double QUIET_SECONDS = 0.03, CHECK_SECONDS = 0.02;

typedef struct Watch {
    struct Watch *next;
    int number;
    HANDLE folder;
    OVERLAPPED request;
    bool reading;
    DWORD taken; // the bytes of `report` that have become notices
    alignas(DWORD) char report[REPORT_BYTES];
    char path[];
} Watch;

// A file that was reported as being written, and not yet as closed.
typedef struct Written {
    const Watch *watch; // NULL if the entry is free
    double due;
    char name[NAME_CAPACITY];
} Written;

struct Notifier {
    Watch *watches;
    int last_number, last_checked;
    double check_due;
    Written written[WRITTEN_LIMIT];
    char name[NAME_CAPACITY];
};

Notifier *notifier_create(void) {
    return calloc(1, sizeof(Notifier));
}

static bool start_reading(Watch *watch) {
    DWORD changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                    FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE;
    watch->taken = 0;
    watch->reading = ReadDirectoryChangesW(watch->folder, watch->report, REPORT_BYTES, FALSE,
                                           changes, NULL, &watch->request, NULL);
    return watch->reading;
}

static void end_watch(Notifier *notifier, Watch **link) {
    Watch *watch = *link;
    *link = watch->next;
    for (int i = 0; i < WRITTEN_LIMIT; i++) {
        if (notifier->written[i].watch == watch) {
            notifier->written[i].watch = NULL;
        }
    }
    // The system writes into the watch until the request has ended.
    if (watch->reading) {
        CancelIoEx(watch->folder, &watch->request);
        GetOverlappedResult(watch->folder, &watch->request, &(DWORD){0}, TRUE);
    }
    CloseHandle(watch->folder);
    CloseHandle(watch->request.hEvent);
    free(watch);
}

void notifier_destroy(Notifier *notifier) {
    while (notifier && notifier->watches) {
        end_watch(notifier, &notifier->watches);
    }
    free(notifier);
}

int notifier_watch(Notifier *notifier, const char *folder) {
    for (const Watch *known = notifier->watches; known; known = known->next) {
        if (strcmp(known->path, folder) == 0) {
            return known->number;
        }
    }
    size_t path_size = strlen(folder) + 1;
    Watch *watch = disk_kind(folder) == DISK_FOLDER ? calloc(1, sizeof *watch + path_size) : NULL;
    if (!watch) {
        return -1;
    }
    memcpy(watch->path, folder, path_size);
    watch->folder = win32_open(folder, FILE_LIST_DIRECTORY | FILE_READ_ATTRIBUTES, OPEN_EXISTING,
                               FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OVERLAPPED);
    watch->request.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL);
    watch->next = notifier->watches;
    notifier->watches = watch;
    if (!watch->request.hEvent || !start_reading(watch)) {
        end_watch(notifier, &notifier->watches);
        return -1;
    }
    watch->number = ++notifier->last_number;
    return watch->number;
}

// Returns false if too many files are being written to follow another.
static bool follow_writing(Notifier *notifier, const Watch *watch, const char *name) {
    Written *entry = NULL;
    for (int i = 0; i < WRITTEN_LIMIT; i++) {
        Written *other = &notifier->written[i];
        if (other->watch == watch && strcmp(other->name, name) == 0) {
            entry = other;
            break;
        }
        if (!other->watch) {
            entry = other;
        }
    }
    if (entry) {
        *entry = (Written){.watch = watch, .due = clock_now() + QUIET_SECONDS};
        memcpy(entry->name, name, strlen(name) + 1);
    }
    return entry != NULL;
}

// Turns the next entry of a finished request into a notice, and after the last asks for more.
static Notice take_report(Notifier *notifier, Watch *watch) {
    Notice notice = {NOTICE_OVERFLOW, watch->number, ""};
    DWORD size = 0;
    bool read = GetOverlappedResult(watch->folder, &watch->request, &size, FALSE);
    if (!read && GetLastError() != ERROR_NOTIFY_ENUM_DIR) {
        notice.kind = NOTICE_FOLDER_GONE;
        return notice;
    }
    if (read && size > 0) {
        const FILE_NOTIFY_INFORMATION *entry = (const void *)(watch->report + watch->taken);
        int length = WideCharToMultiByte(CP_UTF8, 0, entry->FileName,
                                         (int)(entry->FileNameLength / sizeof(wchar_t)),
                                         notifier->name, NAME_CAPACITY - 1, NULL, NULL);
        notifier->name[length] = '\0';
        bool writing = entry->Action == FILE_ACTION_MODIFIED &&
                       follow_writing(notifier, watch, notifier->name);
        notice = (Notice){writing ? NOTICE_WRITING : NOTICE_CHANGED, watch->number, notifier->name};
        watch->taken += entry->NextEntryOffset;
        if (entry->NextEntryOffset > 0) {
            return notice;
        }
    }
    if (!start_reading(watch)) {
        notice.kind = NOTICE_FOLDER_GONE;
    }
    return notice;
}

static bool has_writer(const Written *written) {
    char path[WIDE_PATH_CAPACITY];
    snprintf(path, sizeof path, "%s/%s", written->watch->path, written->name);
    WidePath wide = win32_path(path);
    HANDLE file = CreateFileW(wide.text, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(file);
    return false;
}

static bool take_closed_file(Notifier *notifier, double now, Notice *notice) {
    for (int i = 0; i < WRITTEN_LIMIT; i++) {
        Written *written = &notifier->written[i];
        if (!written->watch || now < written->due) {
            continue;
        }
        if (!has_writer(written)) {
            *notice = (Notice){NOTICE_CHANGED, written->watch->number, written->name};
            written->watch = NULL;
            return true;
        }
        written->due = now + QUIET_SECONDS;
    }
    return false;
}

static bool is_in_place(const Watch *watch) {
    HANDLE there =
        win32_open(watch->path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (there == INVALID_HANDLE_VALUE) {
        return false;
    }
    BY_HANDLE_FILE_INFORMATION held = {0}, found = {0};
    GetFileInformationByHandle(watch->folder, &held);
    GetFileInformationByHandle(there, &found);
    CloseHandle(there);
    return held.nFileIndexLow == found.nFileIndexLow && held.nFileIndexHigh == found.nFileIndexHigh;
}

// Checks one watch each time, going round the list, whose numbers fall.
static bool take_moved_folder(Notifier *notifier, double now, Notice *notice) {
    if (!notifier->watches || now < notifier->check_due) {
        return false;
    }
    notifier->check_due = now + CHECK_SECONDS;
    Watch **link = &notifier->watches;
    while (*link && (*link)->number >= notifier->last_checked) {
        link = &(*link)->next;
    }
    link = *link ? link : &notifier->watches;
    notifier->last_checked = (*link)->number;
    if (is_in_place(*link)) {
        return false;
    }
    *notice = (Notice){NOTICE_FOLDER_GONE, (*link)->number, ""};
    end_watch(notifier, link);
    return true;
}

bool notifier_next(Notifier *notifier, Notice *notice) {
    for (Watch **link = &notifier->watches; *link; link = &(*link)->next) {
        if (HasOverlappedIoCompleted(&(*link)->request)) {
            *notice = take_report(notifier, *link);
            if (notice->kind == NOTICE_FOLDER_GONE) {
                end_watch(notifier, link);
            }
            return true;
        }
    }
    double now = clock_now();
    return take_closed_file(notifier, now, notice) || take_moved_folder(notifier, now, notice);
}
