#include "assets/preload.h"

#include "base/buffer.h"
#include "base/string.h"
#include "os/disk.h"
#include "os/thread.h"

#include <stdlib.h>
#include <string.h>

enum { JOB_LIMIT = 16 };

// A warning, or a file that was about to be read.
typedef struct Note {
    char *text;
    bool is_file;
    FileStamp stamp;
} Note;

typedef struct Job {
    const AssetType *type;
    char *path, *options;
    Assets *background; // NULL until it has started
    void *asset;
    Note *notes;
    int note_count, note_capacity;
    bool lost_a_note;
} Job;

struct Preloader {
    Job *jobs[JOB_LIMIT]; // oldest first
    int count;
    Job *running; // it belongs to `thread` until that has been joined
    Thread *thread;
};

Preloader *preloader_create(void) {
    return calloc(1, sizeof(Preloader));
}

static void add_note(Job *job, const char *text, Note note) {
    note.text = string_copy(text);
    if (note.text &&
        array_reserve(&job->notes, &job->note_capacity, job->note_count + 1, sizeof note)) {
        job->notes[job->note_count++] = note;
    } else {
        free(note.text);
        job->lost_a_note = true;
    }
}

static void note_warning(void *user, const char *text) {
    const Preloader *preloader = user;
    add_note(preloader->running, text, (Note){0});
}

static void note_file(void *user, const char *path) {
    const Preloader *preloader = user;
    add_note(preloader->running, path, (Note){.is_file = true, .stamp = file_stamp(path)});
}

AssetObserver preloader_observer(Preloader *preloader, WavDecoder *decode_wav) {
    return (AssetObserver){.warner = {note_warning, preloader},
                           .file_used = note_file,
                           .user = preloader,
                           .decode_wav = decode_wav};
}

void preloader_wait(Preloader *preloader) {
    thread_join(preloader->thread);
    preloader->thread = NULL;
    preloader->running = NULL;
}

static void free_job(Job *job) {
    if (job->asset) {
        job->type->free(job->asset);
    }
    for (int i = 0; i < job->note_count; i++) {
        free(job->notes[i].text);
    }
    free(job->notes);
    free(job->path);
    free(job->options);
    free(job);
}

static Job *remove_job(Preloader *preloader, int index) {
    Job *job = preloader->jobs[index];
    if (job == preloader->running) {
        preloader_wait(preloader);
    }
    preloader->count--;
    for (int i = index; i < preloader->count; i++) {
        preloader->jobs[i] = preloader->jobs[i + 1];
    }
    return job;
}

void preloader_clear(Preloader *preloader) {
    while (preloader->count > 0) {
        free_job(remove_job(preloader, 0));
    }
}

void preloader_destroy(Preloader *preloader) {
    if (preloader) {
        preloader_clear(preloader);
        free(preloader);
    }
}

static int index_of(const Preloader *preloader, AssetName name) {
    for (int i = 0; i < preloader->count; i++) {
        const Job *job = preloader->jobs[i];
        if (job->type == name.type && strcmp(job->path, name.path) == 0 &&
            strcmp(job->options, name.options) == 0) {
            return i;
        }
    }
    return -1;
}

void preloader_add(Preloader *preloader, AssetName name) {
    Job *job = index_of(preloader, name) < 0 ? calloc(1, sizeof *job) : NULL;
    if (!job) {
        return;
    }
    *job = (Job){name.type, string_copy(name.path), .options = string_copy(name.options)};
    if (!job->path || !job->options) {
        free_job(job);
        return;
    }
    if (preloader->count == JOB_LIMIT) {
        free_job(remove_job(preloader, 0));
    }
    preloader->jobs[preloader->count++] = job;
}

// A failure is not kept: the store meets it again when it loads the asset itself.
static void run_job(void *user) {
    Job *job = user;
    Error ignored;
    assets_depend(job->background, job->path);
    job->asset = job->type->load(job->background, job->path, job->options, &ignored);
}

bool preloader_is_busy(const Preloader *preloader) {
    return !thread_is_finished(preloader->thread);
}

// The oldest that has not started, with urgent ones first.
static Job *next_job(const Preloader *preloader) {
    Job *next = NULL;
    for (int i = 0; i < preloader->count; i++) {
        Job *job = preloader->jobs[i];
        if (!job->background && (!next || (job->type->urgent && !next->type->urgent))) {
            next = job;
        }
    }
    return next;
}

void preloader_advance(Preloader *preloader, Assets *background) {
    if (preloader_is_busy(preloader)) {
        return;
    }
    preloader_wait(preloader);
    Job *job = next_job(preloader);
    if (job) {
        job->background = background;
        preloader->running = job;
        preloader->thread = thread_start(run_job, job);
    }
}

// Nothing watches a job's files until it is taken, so a save before then is found here.
static bool is_current(const Job *job) {
    bool current = job->asset && !job->lost_a_note;
    for (int i = 0; i < job->note_count && current; i++) {
        const Note *note = &job->notes[i];
        current = !note->is_file || file_stamps_equal(note->stamp, file_stamp(note->text));
    }
    return current;
}

void *preloader_take(Preloader *preloader, AssetName name, Assets *assets) {
    int index = index_of(preloader, name);
    if (index < 0) {
        return NULL;
    }
    Job *job = remove_job(preloader, index);
    void *asset = is_current(job) ? job->asset : NULL;
    for (int i = 0; asset && i < job->note_count; i++) {
        if (job->notes[i].is_file) {
            assets_depend(assets, job->notes[i].text);
        } else {
            warn_text(assets_warner(assets), job->notes[i].text);
        }
    }
    if (asset) {
        job->asset = NULL;
    }
    free_job(job);
    return asset;
}
