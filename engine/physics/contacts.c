// Touches and triggers, tested along the whole of each body's path so that speed skips nothing.
#include "physics/step.h"

#include <stdlib.h>

// Narrows [*enter, *leave] to the times at which a moving interval overlaps a still one.
static void clip_axis(int start, int size, int move, int other, int other_size, double *enter,
                      double *leave) {
    double near = other - (start + size), far = other + other_size - start;
    if (move == 0) {
        *leave = near < 0 && far > 0 ? *leave : -1;
        return;
    }
    *enter = fmax(*enter, fmin(near / move, far / move));
    *leave = fmin(*leave, fmax(near / move, far / move));
}

static bool sweep_meets(Box from, Box to, Box still) {
    double enter = 0, leave = 1;
    clip_axis(from.x, from.w, to.x - from.x, still.x, still.w, &enter, &leave);
    clip_axis(from.y, from.h, to.y - from.y, still.y, still.h, &enter, &leave);
    return enter < leave;
}

static Box start_box(const Body *body) {
    return body_box_at(body, body->from_x, body->from_y);
}

static bool has_moved(const Body *body) {
    return body->from_x != body->at.x || body->from_y != body->at.y;
}

// An overlap at the start of the path belongs to the step before.
static bool path_meets(const Body *body, Box still) {
    Box from = start_box(body), to = body_box(body);
    Box bend = body_box_at(body, body->bend_x, body->bend_y);
    return box_overlaps(to, still) ||
           (!box_overlaps(from, still) &&
            (sweep_meets(from, bend, still) || sweep_meets(bend, to, still)));
}

static bool paths_meet(const Body *a, const Body *b) {
    if (!has_moved(a) || !has_moved(b)) {
        return has_moved(a) ? path_meets(a, body_box(b)) : path_meets(b, body_box(a));
    }
    Box from = box_moved(start_box(a), b->at.x - b->from_x, b->at.y - b->from_y);
    Box to = body_box(a), still = body_box(b);
    return box_overlaps(to, still) || (!box_overlaps(from, still) && sweep_meets(from, to, still));
}

static bool touch(const PhysicsWorld *world, const Body *a, const Body *b) {
    // Those that cannot overlap touch side to side, though never corner to corner.
    if (body_is_solid(a) || body_is_solid(b) || layers_meet(world->blocks, a, b)) {
        return box_overlaps(box_grown(body_box(a), 1, 0), body_box(b)) ||
               box_overlaps(box_grown(body_box(a), 0, 1), body_box(b)) || paths_meet(a, b);
    }
    return paths_meet(a, b);
}

// Of two layers that touch, the one with fewer bodies does the searching. Returns how many do.
static int choose_searches(const PhysicsWorld *world, const int counts[PHYSICS_LAYERS],
                           uint32_t searches[PHYSICS_LAYERS]) {
    int searchers = 0;
    for (int layer = 0; layer < PHYSICS_LAYERS; layer++) {
        searches[layer] = 0;
        for (int other = 0; counts[layer] > 0 && other < PHYSICS_LAYERS; other++) {
            if (counts[layer] < counts[other] ||
                (counts[layer] == counts[other] && layer <= other)) {
                searches[layer] |= world->touches[layer] & 1U << other;
            }
        }
        searchers += searches[layer] ? counts[layer] : 0;
    }
    return searchers;
}

static void find_near_path(PhysicsWorld *world, Box box) {
    int margin = world->longest_move + 1;
    broadphase_find(world, box_grown(box, margin, margin), FIND_ALL, &world->found);
    slots_sort(&world->found);
}

void contacts_find_touches(PhysicsWorld *world, const int layer_counts[PHYSICS_LAYERS]) {
    uint32_t searches[PHYSICS_LAYERS];
    int searchers = choose_searches(world, layer_counts, searches);
    for (int slot = 0; searchers > 0; slot++) {
        const Body *body = pool_at(&world->bodies, slot);
        searchers -= body && searches[body->layer];
        if (!body || body->dead || !(searches[body->layer] & body->mask)) {
            continue;
        }
        find_near_path(world, box_union(start_box(body), body_box(body)));
        for (int i = 0; i < world->found.count; i++) {
            const Body *other = body_in_slot(world, world->found.items[i]);
            bool counted = other->layer == body->layer && other <= body;
            if (!counted && layers_meet(searches, body, other) && touch(world, body, other)) {
                world_raise(world, PHYSICS_TOUCH, body->user, other->user);
            }
        }
    }
}

static int compare_contacts(const void *first, const void *second) {
    const TriggerContact *a = first, *b = second;
    int triggers = handle_slot(a->trigger) - handle_slot(b->trigger);
    return triggers ? triggers : handle_slot(a->body) - handle_slot(b->body);
}

static bool lists_contact(const ContactList *list, TriggerContact contact) {
    const TriggerContact *found =
        list->count == 0
            ? NULL
            : bsearch(&contact, list->items, (size_t)list->count, sizeof contact, compare_contacts);
    return found && found->trigger == contact.trigger && found->body == contact.body;
}

static void list_contacts(PhysicsWorld *world, int trigger_slot, const Trigger *trigger) {
    ContactList *list = &world->contacts;
    find_near_path(world, trigger->box);
    for (int i = 0; i < world->found.count; i++) {
        const Body *body = body_in_slot(world, world->found.items[i]);
        if (body->dead || !(trigger->mask >> body->layer & 1) || !path_meets(body, trigger->box)) {
            continue;
        }
        if (!arena_reserve(world->arena, &list->items, &list->capacity, list->count + 1,
                           sizeof(TriggerContact))) {
            world->out_of_memory = true;
            return;
        }
        list->items[list->count++] = (TriggerContact){
            pool_handle_at(&world->triggers, trigger_slot), handle_of_body(world, body)};
    }
}

static void raise_contact(PhysicsWorld *world, PhysicsEventType type, TriggerContact contact) {
    const Trigger *trigger = physics_trigger(world, contact.trigger);
    const Body *body = physics_body(world, contact.body);
    if (trigger && body) {
        world_raise(world, type, body->user, trigger->user);
    }
}

void contacts_update_triggers(PhysicsWorld *world) {
    ContactList old = world->contacts;
    world->contacts = world->old_contacts;
    world->old_contacts = old;
    world->contacts.count = 0;
    for (int slot = 0; slot < world->triggers.slot_count; slot++) {
        const Trigger *trigger = pool_at(&world->triggers, slot);
        if (trigger && trigger->box.w > 0 && trigger->box.h > 0) {
            list_contacts(world, slot, trigger);
        }
    }
    for (int i = 0; i < old.count; i++) {
        if (!lists_contact(&world->contacts, old.items[i])) {
            raise_contact(world, PHYSICS_EXIT, old.items[i]);
        }
    }
    for (int i = 0; i < world->contacts.count; i++) {
        TriggerContact contact = world->contacts.items[i];
        raise_contact(world, lists_contact(&old, contact) ? PHYSICS_STAY : PHYSICS_ENTER, contact);
    }
}
