// Touches and triggers, tested along the whole of each body's sweep so that speed skips nothing.
#include "physics/step.h"
#include "physics/sweep.h"

#include <stdlib.h>

static bool touch(const PhysicsWorld *world, const Body *a, const Body *b) {
    // Those that cannot overlap touch side to side, though never corner to corner.
    if (body_is_solid(a) || body_is_solid(b) || layers_meet(world->blocks, a, b)) {
        return box_overlaps(box_grown(body_box(a), 1, 0), body_box(b)) ||
               box_overlaps(box_grown(body_box(a), 0, 1), body_box(b)) || sweeps_meet(world, a, b);
    }
    return sweeps_meet(world, a, b);
}

// Of two layers that touch, the one with fewer bodies does the searching. Returns how many do.
static int choose_searches(const PhysicsWorld *world, uint32_t searches[PHYSICS_LAYERS]) {
    const int *counts = world->layer_counts;
    int searchers = 0;
    for (uint32_t layers = world->used_layers; layers; layers &= layers - 1) {
        int layer = __builtin_ctz(layers);
        for (uint32_t rest = world->touches[layer] & world->used_layers; rest; rest &= rest - 1) {
            int other = __builtin_ctz(rest);
            if (counts[layer] < counts[other] ||
                (counts[layer] == counts[other] && layer <= other)) {
                searches[layer] |= 1U << other;
            }
        }
        searchers += searches[layer] ? counts[layer] : 0;
    }
    return searchers;
}

static void find_near_sweep(PhysicsWorld *world, Box box, uint32_t layers) {
    int margin = world->longest_move + 1;
    broadphase_find_layers(world, box_grown(box, margin, margin), layers, layers, &world->found);
    slots_sort(&world->found);
}

void contacts_find_touches(PhysicsWorld *world) {
    uint32_t searches[PHYSICS_LAYERS] = {0};
    int searchers = choose_searches(world, searches);
    for (int slot = 0; searchers > 0; slot++) {
        const Body *body = pool_at(&world->bodies, slot);
        searchers -= body && searches[body->layer];
        if (!body || body->dead || !(searches[body->layer] & body->mask)) {
            continue;
        }
        find_near_sweep(world, sweep_bounds(world, body), searches[body->layer]);
        for (int i = 0; i < world->found.count; i++) {
            const Body *other = body_in_slot(world, world->found.items[i]);
            bool counted = other->layer == body->layer && other <= body;
            if (!counted && layers_meet(searches, body, other) && touch(world, body, other)) {
                physics_raise_event(world, PHYSICS_TOUCH, body->user, other->user);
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
    find_near_sweep(world, trigger->box, trigger->mask);
    for (int i = 0; i < world->found.count; i++) {
        const Body *body = body_in_slot(world, world->found.items[i]);
        if (body->dead || !sweep_meets(world, body, trigger->box)) {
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
        physics_raise_event(world, type, body->user, trigger->user);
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
