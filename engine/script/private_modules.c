// This must stay the file's only symbol, or the linker could not leave the file out.
#include "script/private_modules.h"

bool private_modules_are_open(void) {
    return false;
}
