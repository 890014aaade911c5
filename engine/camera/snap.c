#include "camera/snap.h"

#include <assert.h>

// A steady lag of exactly half a pixel must not flicker with the last bit.
#define TIE_BREAK 1e-4

typedef struct Axis {
    double exact, anchor, anchor_drawn;
} Axis;

static double snap_axis(Axis axis, double before, double held, bool anchored, bool fresh) {
    double moved = axis.exact - before;
    double candidate = maths_round(axis.exact);
    // Rounding the distance to the subject keeps it on one pixel of the screen.
    if (anchored && !fresh && moved != 0) {
        candidate =
            maths_round(axis.anchor_drawn) + maths_round(axis.exact - axis.anchor + TIE_BREAK);
    }
    // That alone would let the scenery step backwards.
    bool onward = (candidate - held) * moved > 0;
    bool strayed = moved == 0 && fabs(held - axis.exact) >= 1;
    return fresh || onward || strayed ? candidate : held;
}

void camera_snap(CameraSnap *snap, const CameraMoment *moment, Vec2 resolution, int steps,
                 bool fresh) {
    assert(steps >= 1);
    Vec2 centre = moment->shot.centre, anchor = moment->anchor;
    Vec2 drawn = steps == 1 ? moment->anchor_drawn : anchor;
    Axis x = {(centre.x - resolution.x / 2) * steps, anchor.x * steps, drawn.x * steps};
    Axis y = {(centre.y - resolution.y / 2) * steps, anchor.y * steps, drawn.y * steps};
    snap->held.x = snap_axis(x, snap->exact.x, snap->held.x, moment->anchored, fresh);
    snap->held.y = snap_axis(y, snap->exact.y, snap->held.y, moment->anchored, fresh);
    snap->exact = (Vec2){x.exact, y.exact};
}
