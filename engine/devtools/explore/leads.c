#include "devtools/explore/leads.h"

#include "physics/terrain.h"

#include <stdlib.h>

// In squares.
enum { LEDGE_RANGE = 4, RENEWAL_RANGE = 3 };

static Vec2 shifted(Vec2 at, int across, int down) {
    return (Vec2){at.x + across * PLACE_SIZE, at.y + down * PLACE_SIZE};
}

static Lead *find_lead(const Leads *leads, Vec2 at) {
    int index = int_map_get(&leads->lead_of, place_at(at)) - 1;
    return index >= 0 ? &leads->items[index] : NULL;
}

static bool add_lead(Leads *leads, Lead lead) {
    if (!array_reserve(&leads->items, &leads->capacity, leads->count + 1, sizeof lead)) {
        return false;
    }
    leads->items[leads->count++] = lead;
    return int_map_set(&leads->lead_of, place_at(lead.at), leads->count);
}

// What the map has in the square. The lead is not open if that is a wall, or outside the room.
static Lead appraise(const RoomFacts *room, Vec2 at) {
    int left = (int)floor(at.x / PLACE_SIZE) * PLACE_SIZE;
    int top = (int)floor((at.y - 1) / PLACE_SIZE) * PLACE_SIZE;
    Lead lead = {.at = {left + PLACE_SIZE / 2.0, top + PLACE_SIZE}};
    Rect bounds = room->bounds;
    lead.is_open = lead.at.x > bounds.x && lead.at.x < bounds.x + bounds.w &&
                   lead.at.y > bounds.y && top < bounds.y + bounds.h;
    if (lead.is_open && room->level && room->level->terrain) {
        const Terrain *terrain = room->level->terrain;
        Box body = {left + 6, top, 4, 4}, feet = {left + 6, top + 4, 4, PLACE_SIZE - 3};
        unsigned ground = terrain_overlap(terrain, feet, TERRAIN_ANY);
        lead.is_open = !terrain_overlap(terrain, body, TERRAIN_SOLID);
        lead.is_ledge = ground != 0 && !(ground & TERRAIN_HAZARD);
    }
    return lead;
}

bool leads_add_around(Leads *leads, const Survey *survey, Vec2 at) {
    for (int down = -LEDGE_RANGE; down <= LEDGE_RANGE; down++) {
        for (int across = -LEDGE_RANGE; across <= LEDGE_RANGE; across++) {
            Vec2 square = shifted(at, across, down);
            if (find_lead(leads, square)) {
                continue;
            }
            Lead lead = appraise(&survey->room, square);
            bool is_beside = abs(across) + abs(down) <= 1;
            if (!lead.is_ledge && int_map_get(&survey->place_set, place_at(square))) {
                lead.is_open = false;
            }
            if ((is_beside || lead.is_ledge) && !add_lead(leads, lead)) {
                return false;
            }
        }
    }
    find_lead(leads, at)->is_open = false;
    return true;
}

void leads_renew_around(Leads *leads, Vec2 at) {
    for (int down = -RENEWAL_RANGE; down <= RENEWAL_RANGE; down++) {
        for (int across = -RENEWAL_RANGE; across <= RENEWAL_RANGE; across++) {
            Lead *lead = find_lead(leads, shifted(at, across, down));
            if (lead) {
                lead->tries /= 2;
            }
        }
    }
}

// A ledge may open up the rest of the room, while a square of air is mostly just out of reach.
static double wear(const Lead *lead) {
    return lead->is_ledge ? lead->tries : 3 + 4 * lead->tries;
}

const Lead *leads_choose(Leads *leads, Rng *rng) {
    Lead *best = NULL;
    double lowest = INFINITY;
    for (int i = 0; i < leads->count; i++) {
        Lead *lead = &leads->items[i];
        double cost = lead->is_open ? wear(lead) + rng_unit(rng) : INFINITY;
        if (cost < lowest) {
            best = lead;
            lowest = cost;
        }
    }
    // Its neighbours wear too, or a long floor behind a wall would take every outing.
    for (int across = -1; best && across <= 1; across++) {
        Lead *lead = find_lead(leads, shifted(best->at, across, 0));
        if (lead) {
            lead->tries++;
        }
    }
    return best;
}

void leads_free(Leads *leads) {
    free(leads->items);
    int_map_free(&leads->lead_of);
    *leads = (Leads){0};
}
