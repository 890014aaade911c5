// What the files of `corbel pack` share. A pack is a player, and beside it data/: the engine's
// scripts but for dev/, the kit's content, the game, and a file with the game's name. It is put
// together and tried in a draft folder, and only then takes the place of an earlier pack.
#pragma once

#include "base/buffer.h"
#include "cli/archive_file.h"
#include "session/locate.h"

typedef struct Pack Pack;

// A system that games ship to. Each has a file, pack_NAME.c.
typedef struct PackSystem {
    const char *name; // as --for and tools/players spell it
    ArchiveFormat archive_format;
    bool archive_is_flat; // the files lie at the archive's top, and not in a folder
    // Adds the player to pack->draft, where data/ and NOTICES.txt are already, and sets
    // pack->entry. It may rearrange the draft.
    bool (*add_player)(Pack *pack, Error *error);
} PackSystem;

extern const PackSystem PACK_LINUX;
extern const PackSystem PACK_WINDOWS;
extern const PackSystem PACK_WEB;

struct Pack {
    const PackSystem *system;
    Location location; // of the game's own folder
    Path player;       // the folder that tools/players made for the system
    Path out, archive; // where the results belong
    Path workspace;    // a hidden folder inside `out`, which holds the draft
    Path draft;
    Path entry; // the name of the file that a player opens
    Buffer title;
    char name[64]; // the title, fit for a file's name
    bool force;
    bool made_out;       // `out` did not exist
    bool starts_cleanly; // the game played its first ticks with no error, and did not quit
};

// pack_files.c: what goes in.

// Whether the file at `path` is one that pack_copy_data copies.
bool pack_holds(const Pack *pack, const char *path);
// Makes data/ in the draft.
bool pack_copy_data(const Pack *pack, Error *error);
// Copies `from`, in the player's folder, to `to`, in the draft.
bool pack_copy_from_player(const Pack *pack, const char *from, const char *to, Error *error);
// Writes the text to a file of the draft, and frees the text.
bool pack_write(const Pack *pack, const char *name, Buffer *text, Error *error);

// pack_check.c. Both report each problem, and fail on one unless pack->force is set.

// Checks and starts the game in its own folder, and sets `title` and `starts_cleanly`.
bool pack_check_game(Pack *pack, Error *error);
// Checks and starts the copy in the draft, which must use no file outside itself.
bool pack_check_draft(const Pack *pack, Error *error);

// pack_output.c: replacing an earlier pack, and nothing else.

// Makes an empty draft. Fails if the pack would replace anything that no pack made.
bool pack_open_draft(Pack *pack, Error *error);
// Writes the archive, then moves it and the draft into place. A failure changes nothing.
bool pack_publish(const Pack *pack, Error *error);
// Removes the workspace. Call it whether or not the draft was published.
void pack_close_draft(const Pack *pack);
