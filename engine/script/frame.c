#include "script/frame.h"

bool frame_compose(Script *script, FrameRequest request, Canvas *canvas, Error *error) {
    (void)script, (void)request;
    if (!canvas_resize(canvas, 480, 270)) {
        return error_out_of_memory(error);
    }
    canvas_clear(canvas, 0xff000000);
    return true;
}
