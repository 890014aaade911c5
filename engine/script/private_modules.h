// Whether a game may require `native`, the runtime and the kit's private modules. It is false in
// every program that ships. The engine's own tests are games too, so their programs link
// tests/private_modules.c, whose definition takes the place of this library's.
#pragma once

#include <stdbool.h>

bool private_modules_are_open(void);
