// The shortest way through a polygon bends only where the view's corner meets an inner corner.
#include "camera/polygon.h"

#include "camera/vector.h"

typedef struct Stop {
    Vec2 at;
    double distance; // to the end
    int next;
    bool done;
} Stop;

enum { END, START, STOP_LIMIT = 4 * CAMERA_AREA_POINT_LIMIT + 2 };

static int list_stops(const CameraArea *area, Vec2 half, Vec2 from, Vec2 to, Stop *stops) {
    stops[END] = (Stop){.at = to};
    stops[START] = (Stop){.at = from, .distance = INFINITY};
    int count = 2;
    for (int i = 0; i < area->point_count; i++) {
        for (int side = 0; side < 4 && polygon_is_inner_corner(area, i); side++) {
            Vec2 at = vector_add(area->points[i],
                                 (Vec2){side & 1 ? half.x : -half.x, side & 2 ? half.y : -half.y});
            if (polygon_fits(area, half, at)) {
                stops[count++] = (Stop){.at = at, .distance = INFINITY};
            }
        }
    }
    return count;
}

// Dijkstra's search, from the end. A start that it cannot reach keeps END as its next stop.
static void link_stops(const CameraArea *area, Vec2 half, Stop *stops, int count) {
    for (int nearest = END; nearest != START;) {
        Stop *reached = &stops[nearest];
        int current = nearest;
        reached->done = true;
        nearest = START;
        for (int i = START; i < count; i++) {
            if (stops[i].done) {
                continue;
            }
            double distance = reached->distance + vector_distance(reached->at, stops[i].at);
            if (distance < stops[i].distance &&
                polygon_travel(area, half, stops[i].at, reached->at) == 1) {
                stops[i].distance = distance;
                stops[i].next = current;
            }
            if (stops[i].distance < stops[nearest].distance) {
                nearest = i;
            }
        }
    }
}

Vec2 polygon_route(const CameraArea *area, Vec2 half, Vec2 from, Vec2 to, double reach) {
    if (polygon_travel(area, half, from, to) == 1) {
        return vector_approach(from, to, reach);
    }
    Stop stops[STOP_LIMIT];
    link_stops(area, half, stops, list_stops(area, half, from, to, stops));
    for (int i = START; i != END; i = stops[i].next) {
        Vec2 next = stops[stops[i].next].at;
        double leg = vector_distance(stops[i].at, next);
        if (leg > reach) {
            return vector_approach(stops[i].at, next, reach);
        }
        reach -= leg;
    }
    return to;
}
