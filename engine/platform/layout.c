#include "platform/layout.h"

#include <SDL.h>
#include <stdio.h>

// Keyboards for other alphabets also bear the US letters, which a game's font is sure to have.
static bool is_latin(SDL_Keycode key) {
    return (key > ' ' && key <= '~') || (key > 0xA0 && key < 0x250);
}

// SDL_GetKeyName does this only for ASCII.
static SDL_Keycode capital(SDL_Keycode key) {
    bool is_small = key >= 0xE0 && key <= 0xFE && key != 0xF7;
    return is_small ? key - 0x20 : key;
}

void layout_read_labels(Devices *devices) {
    for (int control = KEY_A; control <= KEY_RIGHT_GUI; control++) {
        SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)control);
        snprintf(devices->key_labels[control], KEY_LABEL_SIZE, "%s",
                 is_latin(key) ? SDL_GetKeyName(capital(key)) : "");
    }
}
