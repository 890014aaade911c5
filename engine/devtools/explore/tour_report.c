#include "devtools/explore/tour_report.h"

#include "base/file.h"
#include "base/json.h"
#include "base/path.h"
#include "devtools/explore/paint.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { REPORT_VERSION = 1, LONGEST_STEM = 100 };

typedef struct Report {
    const Tour *tour;
    Recording *recording;
    const char *folder;
    Buffer *summary;
    Buffer reached, missed, faults, rooms; // the entries of each list
    Buffer file;                           // the name of the last file
    IntMap files;                          // by the hash of a name, how often it was wanted
    Error *error;
} Report;

// Names come from the game, so they lose whatever a file's name cannot hold, and are numbered if
// they would then be the same in any letter case.
static Path name_file(Report *report, const char *stem, const char *ending) {
    Buffer *file = &report->file;
    buffer_clear(file);
    uint64_t hash = hash_bytes(0, ending, strlen(ending));
    for (int i = 0; stem[i] && (i < LONGEST_STEM || (stem[i] & 0xC0) == 0x80); i++) {
        unsigned char letter = (unsigned char)stem[i];
        if (letter < ' ' || strchr("/\\:*?\"<>|~", letter)) {
            letter = '_';
        }
        buffer_append(file, &letter, 1);
        hash = hash_int(hash, tolower(letter));
    }
    int uses = int_map_get(&report->files, hash) + 1;
    int_map_set(&report->files, hash, uses);
    if (uses > 1) {
        buffer_printf(file, "~%d", uses);
    }
    buffer_printf(file, "%s", ending);
    return path_join(report->folder, file->failed ? "" : file->data);
}

static bool write_recording(Report *report, const char *stem, int route) {
    const Team *team = report->tour->team;
    recording_truncate(report->recording, 0);
    if (!routes_record(&team->routes, route, report->recording)) {
        return error_out_of_memory(report->error);
    }
    Path path = name_file(report, stem, ".rec");
    return recording_write(report->recording, script_actions(team->workers->script), path.text,
                           report->error);
}

static void add_text(Buffer *list, const char *key, const char *text) {
    buffer_printf(list, ", \"%s\": ", key);
    json_append_string(list, text, strlen(text));
}

static void begin_entry(Buffer *list, const char *key, const char *text) {
    buffer_printf(list, "%s\n  {\"%s\": ", list->size > 0 ? "," : "", key);
    json_append_string(list, text, strlen(text));
}

static void summarise_fault(Report *report, const char *room, const Sighting *fault) {
    Buffer *summary = report->summary;
    buffer_printf(summary, "  FAULT in %s at %d, %d: ", room, (int)fault->at.x, (int)fault->at.y);
    if (fault->what == WHAT_ERROR) {
        buffer_printf(summary, "%s", fault->name);
    } else if (fault->what == WHAT_TRAP) {
        buffer_printf(summary, "a trap, with no way found back, out or to a death");
    } else if (fault->what == WHAT_IN_WALL) {
        buffer_printf(summary, "'%s' is in a wall", fault->name);
    } else {
        buffer_printf(summary, "the player is out of view");
    }
    Path path = path_join(report->folder, report->file.data);
    buffer_printf(summary, "\n    to see it, run the game with --input %s\n", path.text);
}

static bool add_finding(Report *report, const char *room, const Finding *finding, int *numbers) {
    const Sighting *sighting = &finding->sighting;
    const char *what = WHAT_NAMES[sighting->what];
    bool is_fault = what_is_fault(sighting->what);
    Error stem;
    if (is_fault) {
        error_set(&stem, "%s-%d", what, ++numbers[sighting->what]);
    } else {
        error_set(&stem, "%s-%s", what, sighting->name);
    }
    if (!write_recording(report, stem.text, finding->route)) {
        return false;
    }
    Buffer *list = is_fault ? &report->faults : &report->reached;
    begin_entry(list, "what", what);
    if (sighting->what != WHAT_TRAP) {
        add_text(list, sighting->what == WHAT_ERROR ? "message" : "name", sighting->name);
    }
    add_text(list, "room", room);
    if (is_fault) {
        buffer_printf(list, ", \"x\": %d, \"y\": %d", (int)sighting->at.x, (int)sighting->at.y);
        summarise_fault(report, room, sighting);
    }
    add_text(list, "recording", report->file.data);
    buffer_printf(list, "}");
    return true;
}

static void add_missed(Report *report, const Survey *survey) {
    int count = 0;
    for (int i = 0; i < survey->room.goal_count; i++) {
        const Goal *goal = &survey->room.goals[i];
        if (!survey_find(survey, goal->what, goal->name)) {
            begin_entry(&report->missed, "what", WHAT_NAMES[goal->what]);
            add_text(&report->missed, "name", goal->name);
            add_text(&report->missed, "room", survey->room.id);
            buffer_printf(&report->missed, "}");
            buffer_printf(report->summary, "%s%s %s",
                          count++ ? ", " : "  missed: ", WHAT_NAMES[goal->what], goal->name);
        }
    }
    buffer_printf(report->summary, "%s", count ? "\n" : "");
}

static int count_faults(const Survey *survey) {
    int count = 0;
    for (int i = 0; i < survey->finding_count; i++) {
        count += what_is_fault(survey->findings[i].sighting.what);
    }
    return count;
}

static bool add_room(Report *report, const Visit *visit) {
    const Tour *tour = report->tour;
    const Survey *survey = &tour->surveys[visit->survey];
    Buffer *list = &report->rooms;
    begin_entry(list, "room", survey->room.id);
    buffer_printf(report->summary, "%s", survey->room.id);
    if (visit->from >= 0) {
        add_text(list, "from", tour->surveys[visit->from].room.id);
        buffer_printf(report->summary, ", from %s", tour->surveys[visit->from].room.id);
    }
    buffer_printf(list, ", \"abilities\": [");
    for (const char *name = visit->abilities; *name; name += *name == ' ') {
        size_t length = strcspn(name, " ");
        buffer_printf(list, "%s", name == visit->abilities ? "" : ", ");
        json_append_string(list, name, length);
        name += length;
    }
    buffer_printf(list, "], \"places\": %d", survey->place_count);
    Path picture = name_file(report, survey->room.id, ".png");
    add_text(list, "picture", report->file.failed ? "" : report->file.data);
    buffer_printf(list, "}");
    buffer_printf(report->summary, "%s%s: %d places, %d reached, %d missed\n",
                  visit->abilities[0] ? ", with " : "", visit->abilities, survey->place_count,
                  survey->finding_count - count_faults(survey), survey_count_missed(survey));
    add_missed(report, survey);
    return paint_picture(survey, &tour->team->routes, picture.text, report->error);
}

static void add_list(Buffer *json, const char *key, Buffer *list) {
    buffer_printf(json, ",\n \"%s\": [%s]", key, list->size > 0 ? list->data : "");
    json->failed |= list->failed;
    buffer_free(list);
}

bool tour_report(const Tour *tour, Recording *header, const char *folder, Buffer *summary,
                 Error *error) {
    Report report = {tour, header, folder, summary, .error = error};
    int numbers[WHAT_OUT_OF_VIEW + 1] = {0};
    bool ok = true;
    for (int i = 0; i < tour->visit_count && ok; i++) {
        if (tour->visits[i].is_first) {
            const Survey *survey = &tour->surveys[tour->visits[i].survey];
            ok = add_room(&report, &tour->visits[i]);
            for (int j = 0; j < survey->finding_count && ok; j++) {
                ok = add_finding(&report, survey->room.id, &survey->findings[j], numbers);
            }
        }
    }
    Path path = path_join(folder, "report.json");
    if (report.missed.size > 0) {
        buffer_printf(summary, "Missed means not found in this many ticks. It is no proof.\n");
    }
    buffer_printf(summary, "%" PRId64 " ticks; faults: %d; see %s\n", tour->ticks,
                  tour_count_faults(tour), path.text);
    Buffer json = {0};
    buffer_printf(&json, "{\"version\": %d,\n \"ticks\": %" PRId64, REPORT_VERSION, tour->ticks);
    add_list(&json, "reached", &report.reached);
    add_list(&json, "missed", &report.missed);
    add_list(&json, "faults", &report.faults);
    add_list(&json, "rooms", &report.rooms);
    buffer_printf(&json, "}\n");
    if (ok) {
        ok = json.failed || summary->failed
                 ? error_out_of_memory(error)
                 : file_write_atomic(path.text, json.data, json.size, error);
    }
    buffer_free(&json);
    buffer_free(&report.file);
    int_map_free(&report.files);
    return ok;
}

int tour_count_faults(const Tour *tour) {
    int count = 0;
    for (int i = 0; i < tour->survey_count; i++) {
        count += count_faults(&tour->surveys[i]);
    }
    return count;
}
