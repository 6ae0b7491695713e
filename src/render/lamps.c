#include "render/lamps.h"

#define CORE_REACH 4.0f
#define TORCH_HEIGHT 1.7f // above the feet of whoever carries it

// How far the eye is from what it lights.
static float remoteness(const View *view, const Lamp *lamp)
{
    const vec4s place = lamp->position_and_reach;
    return glms_vec3_distance(glms_vec3(place), view->eye) - place.w / 1.5f;
}

// From `first` on the list is kept in order, and the furthest drops off its end.
static void offer(Lamps *lamps, const View *view, int first, Lamp lamp)
{
    for (int i = first; i < lamps->count; i++)
        if (remoteness(view, &lamp) < remoteness(view, &lamps->items[i])) {
            const Lamp displaced = lamps->items[i];
            lamps->items[i] = lamp;
            lamp = displaced;
        }
    if (lamps->count < MOST_LAMPS)
        lamps->items[lamps->count++] = lamp;
}

static float flicker_of(const View *view, float phase)
{
    return 1 + 0.06f * sinf(7.3f * view->time + phase) + 0.04f * sinf(17 * view->time + 2 * phase);
}

// So that the light slides over what is round it, as the flame writhes.
static vec3s wavering(const View *view, vec3s position)
{
    const float clock = view->time;
    return glms_vec3_add(
        position, glms_vec3_scale(VEC3(sinf(6.1f * clock) + sinf(13.7f * clock), sinf(9.3f * clock),
                                       cosf(7.7f * clock) + sinf(11.9f * clock)),
                                  0.06f));
}

// That of a building is exactly where the building is.
static bool is_carried(const World *world, const Influence *flame)
{
    CLAIMS_EACH (claim, world->fixtures, cell_at(flat(flame->position)))
        if (glms_vec3_eqv(position_of(world, claim->entity), flame->position))
            return false;
    return true;
}

// A fixed flame indoors would shine through the walls, and one under water is doused.
static void gather_flames(Lamps *lamps, const View *view, const Houses *houses, bool carried)
{
    ARRAY_EACH (const Influence, flame, view->world->flames) {
        if (is_carried(view->world, flame) != carried ||
            flame->position.y + TORCH_HEIGHT < view->world->terrain->water_level)
            continue;
        const float shelter = houses_light_at(houses, view->world, flame->position).shelter;
        const vec3s position = wavering(view, raised(flame->position, 0.7f + flame->reach / 8));
        if (carried || shelter < INDOOR_SHELTER)
            offer(lamps, view, lamps->carried,
                  (Lamp){glms_vec4(position, 1.5f * flame->reach * flicker_of(view, flame->reach)),
                         {{1.25f, 0.53f, 0.17f, shelter}}});
    }
}

// What can hold runes has a core. Its light is a little in front, where it falls on the face.
static void gather_cores(Lamps *lamps, const View *view, const Houses *houses)
{
    const World *world = view->world;
    const float dark = darkness(world->time);
    for (int row = 0; row < ROW_COUNT(world, Companion) && dark > 0; row++) {
        const Entity companion = OWNER(world, Companion, row);
        if (!HAS(world, Body, companion) || !is_alive(world, companion) ||
            kind_of(world, companion)->duties.rune_slots == 0)
            continue;
        const Kind *kind = kind_of(world, companion);
        const vec3s feet = view_position(view, companion);
        const Vec2 ahead =
            vec2_along(flat(feet), yaw_direction(view_yaw(view, companion)), 1.6f * kind->radius);
        offer(lamps, view, 0,
              (Lamp){glms_vec4(at_height(ahead, feet.y + kind->height / 2), CORE_REACH),
                     {{0.3f * dark, 0.55f * dark, 0.85f * dark,
                       houses_light_at(houses, world, feet).shelter}}});
    }
}

// Burning ground lights what stands round it.
static void gather_blazes(Lamps *lamps, const View *view)
{
    const World *world = view->world;
    for (int row = 0; row < ROW_COUNT(world, Hazard) && darkness(world->time) > 0; row++) {
        const Zone zone = zone_of(world, OWNER(world, Hazard, row));
        if (zone.kind->move.element != ELEMENT_FIRE || world->tick <= zone.passed_at)
            continue;
        const float reach = (3 + 2 * zone.kind->radius) *
                            smooth_step(-0.1f, 0.5f, seconds_in(zone.ends_at - world->tick));
        offer(lamps, view, 0,
              (Lamp){glms_vec4(raised(zone.centre, 1), reach * flicker_of(view, zone.centre.x)),
                     {{1.4f, 0.6f, 0.14f, 0}}});
    }
}

// Half of them are kept for fixed flames, however many are carried.
Lamps lamps_gather(const View *view, const Houses *houses)
{
    Lamps lamps = {.flicker = flicker_of(view, 0)};
    gather_flames(&lamps, view, houses, true);
    gather_cores(&lamps, view, houses);
    gather_blazes(&lamps, view);
    lamps.count = lamps.carried = min_int(lamps.count, MOST_LAMPS / 2);
    gather_flames(&lamps, view, houses, false);
    return lamps;
}
