// What the program needs to know about the machine that it runs on: where it was installed, and
// where the user's files belong. A function that writes a path returns false if there is no such
// place or the path does not fit in `capacity` bytes.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Call this first in main. It makes writes behave alike on all systems: the standard streams
// carry bytes unchanged, and a limit on file size fails the write without ending the process.
void system_prepare(void);

// Whether a game should offer to quit. In a web page it should not.
bool system_can_quit(void);

// How many processors this program may use; at least 1.
int system_processor_count(void);

// The absolute path of the running program.
bool system_program_path(char *path, size_t capacity);
// The folder under which programs keep this user's data, such as saves. It may not exist yet.
bool system_user_data_folder(char *path, size_t capacity);
// A temporary folder, named after `name`, that belongs to this user. It is made if it is missing.
// On failure `path` still holds the folder that was tried, for the message.
bool system_temporary_folder(const char *name, char *path, size_t capacity);
