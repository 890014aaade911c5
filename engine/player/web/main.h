// The web player. A browser owns the loop, so the page (page/main.js) calls main, which only parses
// the flags, and then these functions in their order here.
#pragma once

#include <stdbool.h>

#define FOR_THE_PAGE __attribute__((used))

// False after --help or a wrong flag. The exit status is then web_parse_status().
FOR_THE_PAGE bool web_has_run(void);
FOR_THE_PAGE int web_parse_status(void);
FOR_THE_PAGE bool web_is_headless(void);

// The game's own save folder, which names its database in the browser; "" if it has none.
FOR_THE_PAGE const char *web_own_save_folder(void);
// The folder that the page must fill before web_open, and keep afterwards; "" for none.
FOR_THE_PAGE const char *web_save_folder(void);

// As run_open, run_step and run_close.
FOR_THE_PAGE void web_open(void);
FOR_THE_PAGE bool web_step(void);
FOR_THE_PAGE int web_close(void);
// The recording that a fault has left; "" if there is none.
FOR_THE_PAGE const char *web_report(void);
