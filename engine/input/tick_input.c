#include "input/tick_input.h"

#include <assert.h>
#include <string.h>

bool pointer_equal(Pointer a, Pointer b) {
    return a.placed == b.placed && a.x == b.x && a.y == b.y;
}

bool tick_input_equal(TickInput a, TickInput b) {
    return a.actions == b.actions && memcmp(a.tilts, b.tilts, sizeof a.tilts) == 0 &&
           pointer_equal(a.pointer, b.pointer) && a.wheel == b.wheel;
}

void tick_input_set_action(TickInput *input, int action, bool held, int value) {
    assert(action >= 0 && action < ACTION_LIMIT && value >= 0 && value <= FULL_VALUE);
    ActionSet bit = (ActionSet)1 << action;
    input->actions = held ? input->actions | bit : input->actions & ~bit;
    input->tilts[action] = (uint16_t)(held && value == FULL_VALUE ? 0 : value);
}
