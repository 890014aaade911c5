// Linked into the test programs alone, so that their games may require the private modules.
#include "script/private_modules.h"

bool private_modules_are_open(void) {
    return true;
}
