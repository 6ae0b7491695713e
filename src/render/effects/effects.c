#include "render/effects/effects.h"

#include "render/creatures/petting.h"
#include "render/effects/battle_dust.h"
#include "render/effects/splashes.h"
#include "render/hands/fishing_line.h"
#include "render/house/finish.h"
#include "sim/read_creature.h"
#include "sim/read_player.h"

#define FURTHEST_SEEN 40.0f
#define NEAREST_TRAIL 2.0f

// Seconds into a leap at which a swimmer leaves the water, and falls back.
#define LEAP_BEGINS 0.1f
#define LEAP_ENDS 0.95f

// clang-format off
//                                 count speed  size    life   weight colour    shape
static const Spray healing =      {3,    0.3f,  0.05f,  0.8f,  -2,    0x70F090, PARTICLE_SPARK};
static const Spray healing_ray =  {1,    0.1f,  0.05f,  0.25f, 0,     0x70F090, PARTICLE_SPARK};
static const Spray trail =        {1,    0.1f,  0.06f,  0.25f, 0,     0xFFF4D0, PARTICLE_BLAZE};
static const Spray embers =       {1,    0.5f,  0.07f,  0.5f,  -1,    0xFF8030, PARTICLE_SPARK};
static const Spray hearts =       {2,    0.25f, 0.07f,  1.5f,  -0.5f, 0xFF5078, PARTICLE_HEART};
static const Spray glitter =      {14,   0.9f,  0.025f, 1,     -0.6f, 0xFFF0A0, PARTICLE_SPARK};
static const Spray trickle =      {1,    0.2f,  0.03f,  0.8f,  5,     0xD8C4A0, PARTICLE_CHIP};
static const Spray guard_sparks = {9,    2,     0.007f, 0.25f, 5,     0xFFE0A0, PARTICLE_SPARK};
static const Spray parry_sparks = {30,   3.2f,  0.01f,  0.35f, 2,     0xFFF8D8, PARTICLE_SPARK};
static const Spray magic_sparks = {3,    1.8f,  0.05f,  0.9f,  -2,    0xC890FF, PARTICLE_SPARK};
static const Spray ruin_dust =    {1,    0.5f,  0.25f,  0.9f,  1,     0xD8C8B0, PARTICLE_PUFF};
static const Spray last_light =   {60,   3,     0.06f,  2.5f,  -1.5f, 0xFFE8A0, PARTICLE_SPARK};
static const Spray last_chips =   {24,   6,     0.14f,  1,     12,    0x989088, PARTICLE_CHIP};

static const Spray debris_sprays[DEBRIS_COUNT] = {
    //                 count speed  size    life   weight colour    shape
    [DEBRIS_CHIPS] =  {9,    3,     0.045f, 0.7f,  14,    0xB8B0A4, PARTICLE_CHIP},
    [DEBRIS_SPARKS] = {14,   5,     0.025f, 0.35f, 9,     0xFFD060, PARTICLE_SPARK},
    [DEBRIS_LEAVES] = {8,    1.6f,  0.045f, 0.9f,  2.5f,  0x8CC24A, PARTICLE_CHIP},
    [DEBRIS_DUST] =   {5,    1.4f,  0.09f,  0.6f,  0,     0xD8C4A0, PARTICLE_PUFF},
};

// What is added for each BlowMark.
static const struct {
    unsigned mark;
    Spray spray;
} marked_sprays[] = {
    //                 count speed  size    life   weight colour    shape
    {BLOW_GLANCING,   {7,    7,     0.016f, 0.22f, 6,     0xD8E4F0, PARTICLE_SPARK}},
    {BLOW_HEAVY,      {10,   4.5f,  0.075f, 0.7f,  14,    0xC8BCA8, PARTICLE_CHIP}},
    {BLOW_WEAK_POINT, {26,   6,     0.035f, 0.5f,  5,     0xFFD040, PARTICLE_SPARK}},
    {BLOW_SNEAK,      {18,   3.5f,  0.03f,  0.5f,  0,     0xC890FF, PARTICLE_SPARK}},
};
// clang-format on

// A line from whoever did it to where it took effect.
static void trace(Particles *particles, const World *world, const Event *event, Spray spray)
{
    enum { BEADS = 10 };
    const Entity source = ecs_find(&world->ecs, event->id);
    for (int i = 0; HAS(world, Body, source) && i < BEADS; i++)
        particles_spray(particles, spray,
                        glms_vec3_lerp(eye_of(world, source), event->position, (float)i / BEADS),
                        0);
}

// Smoke that hides a body's coming, or its change.
static void puff(Particles *particles, const Kind *kind, vec3s feet)
{
    enum { RINGS = 4 };
    const Spray smoke = {.count = 6,
                         .speed = 0.9f,
                         .size = 0.06f + 0.2f * kind->radius,
                         .life = 0.7f,
                         .weight = -1.5f,
                         .colour = 0xF4F0FF,
                         .shape = PARTICLE_PUFF};
    for (int ring = 0; ring < RINGS; ring++) {
        const vec3s centre = raised(feet, kind->height * (float)ring / RINGS);
        particles_spray(particles, smoke, centre, kind->radius);
        particles_spray(particles, magic_sparks, centre, kind->radius);
    }
}

// The flames get about as far as the harm does.
static void explode(Particles *particles, const Kind *kind, const Event *event)
{
    const float life = 0.35f;
    const float reach = min_float(event->reach, FURTHEST_SEEN);
    const vec3s centre = raised(event->position, kind->height / 3);
    const Spray flames = {.count = 50,
                          .speed = reach / life,
                          .size = 0.08f * reach,
                          .life = life,
                          .colour = 0xFF9830,
                          .shape = PARTICLE_BLAZE};
    const Spray core = {.count = 14,
                        .speed = 0.4f * reach / life,
                        .size = 0.14f * reach,
                        .life = life,
                        .colour = 0xFFE890,
                        .shape = PARTICLE_BLAZE};
    const Spray smoke = {.count = 20,
                         .speed = 0.5f * reach,
                         .size = 0.07f * reach,
                         .life = 1.3f,
                         .weight = -1,
                         .colour = 0x989088,
                         .shape = PARTICLE_PUFF};
    particles_spray(particles, flames, centre, 0);
    particles_spray(particles, core, centre, 0);
    particles_spray(particles, smoke, centre, 0);
}

// The event is the player's, so the animal is known by when it had its treat.
static void show_fondness(Particles *particles, const World *world, const Event *event)
{
    const bool tamed = event->with.deed == DEED_TAME;
    Spray some = hearts;
    some.count *= tamed ? 3 : 1;
    for (int row = 0; row < ROW_COUNT(world, Life); row++) {
        const Entity animal = OWNER(world, Life, row);
        if (ROW(world, Life, row)->treated_at != event->tick)
            continue;
        const float radius = kind_of(world, animal)->radius;
        particles_spray(particles, some, eye_of(world, animal), radius);
        if (tamed)
            particles_spray(particles, glitter, eye_of(world, animal), radius);
    }
}

static void show_petting(Particles *particles, const World *world, const Event *event)
{
    for (int row = 0; row < ROW_COUNT(world, Companion); row++) {
        const Entity pet = OWNER(world, Companion, row);
        if (is_alive(world, pet) && petting_began(world, pet) == event->tick)
            particles_spray(particles, hearts,
                            raised(position_of(world, pet), height_of(world, pet)),
                            kind_of(world, pet)->radius);
    }
}

static void show_birth(Particles *particles, const Kind *kind, vec3s feet)
{
    particles_spray(particles, glitter, raised(feet, kind->height / 4), kind->radius / 2);
    particles_spray(particles, hearts, raised(feet, kind->height / 2), kind->radius / 2);
}

// Its boards or stones tumble for as long as it takes them to reach the ground.
static void collapse(Particles *particles, const World *world, const Event *event)
{
    const float weight = 14;
    const Kind *kind = config_kind(world->config, event->kind);
    const Style *style = style_of(kind->building.material);
    const Colour colour = finish_colour(has_shape(kind, SHAPE_ROOF) ? style->roof
                                        : is_walling(kind)          ? style->wall
                                                                    : style->floor);
    const uint32_t hex = (uint32_t)(colour.red << 16 | colour.green << 8 | colour.blue);
    for (int part = 0; (float)part < kind->height; part++) {
        const vec3s centre = raised(event->position, (float)part + 0.4f);
        const float drop = positive_part(centre.y - terrain_height(world->terrain, flat(centre)));
        const Spray rubble = {.count = 2,
                              .speed = 0.9f,
                              .size = 0.5f,
                              .life = 0.25f + sqrtf(2 * drop / weight),
                              .weight = weight,
                              .colour = hex,
                              .shape = PARTICLE_RUBBLE};
        particles_spray(particles, rubble, centre, 0.3f);
    }
    particles_spray(particles, ruin_dust, event->position, 0.3f);
}

// A blow on the viewer is shown on their guard, as its own point is inside them.
static void show_blow(Particles *particles, const View *view, const Event *event)
{
    const unsigned marks = event->hit.marks;
    if (event->hit.target == view->player.id && marks & (BLOW_BLOCKED | BLOW_PARRIED)) {
        particles_spray(particles, marks & BLOW_PARRIED ? parry_sparks : guard_sparks,
                        glms_mat4_mulv3(view->camera, VEC3(0, -0.15f, -0.9f), 1), 0.03f);
        return;
    }
    if (!(marks & BLOW_GLANCING))
        particles_spray(particles, debris_sprays[event->hit.debris], event->position, 0.03f);
    for (int i = 0; i < COUNT_OF(marked_sprays) && event->hit.target != view->player.id; i++)
        if (marks & marked_sprays[i].mark)
            particles_spray(particles, marked_sprays[i].spray, event->position, 0.05f);
}

// The light goes out of it, and upwards.
static void show_downfall(Particles *particles, const Kind *kind, vec3s feet)
{
    const vec3s middle = raised(feet, kind->height / 2);
    particles_spray(particles, last_light, middle, kind->radius);
    particles_spray(particles, last_chips, middle, kind->radius);
}

static void show_event(Particles *particles, const View *view, const Event *event)
{
    const World *world = view->world;
    const Kind *kind = config_kind(world->config, event->kind);
    if (event->type == EVENT_HIT && kind->pursuit.throw_range > 0)
        trace(particles, world, event, embers);
    if (event->type == EVENT_HIT || event->type == EVENT_IMPACT) {
        show_blow(particles, view, event);
    } else if (event->type == EVENT_DEATH && kind->role == ROLE_CREATURE && kind->title[0]) {
        show_downfall(particles, kind, event->position);
    } else if (event->type == EVENT_HEAL) {
        trace(particles, world, event, healing_ray);
        particles_spray(particles, healing, event->position,
                        1.1f * config_kind(world->config, event->hit.kind)->radius);
    } else if (event->type == EVENT_SUMMONED || event->type == EVENT_BECAME) {
        puff(particles, kind, event->position);
    } else if (event->type == EVENT_BLAST) {
        explode(particles, kind, event);
    } else if (event->type == EVENT_COLLAPSE) {
        collapse(particles, world, event);
    } else if (event->type == EVENT_BIRTH) {
        show_birth(particles, kind, event->position);
    } else if (event->type == EVENT_DEED &&
               (event->with.deed == DEED_FEED || event->with.deed == DEED_TAME)) {
        show_fondness(particles, world, event);
    } else if (event->type == EVENT_DEED && event->with.deed == DEED_COMMAND) {
        show_petting(particles, world, event);
    } else if (event->type == EVENT_DEATH && kind_can(kind, TRAIT_SWIMS) &&
               event->position.y < world->terrain->water_level) {
        splashes_add(particles, world, event->position, 1);
    }
}

static void kick_up_dust(Particles *particles, const View *view)
{
    const World *world = view->world;
    for (int row = 0; row < ROW_COUNT(world, Swing) && particles->live.count < MOST_PARTICLES / 4;
         row++) {
        const Entity walker = OWNER(world, Swing, row);
        const vec3s feet = position_of(world, walker);
        if (glms_vec3_distance2(feet, view->eye) < square(FURTHEST_SEEN / 2) &&
            seconds_since_tread(world, walker) < view->seconds)
            particles_spray(particles, debris_sprays[DEBRIS_DUST], feet,
                            kind_of(world, walker)->radius * 0.6f);
    }
}

// From what is about to fall.
static void shed_dust(Particles *particles, const View *view)
{
    const float per_second = 5;
    const World *world = view->world;
    for (int row = 0; row < ROW_COUNT(world, Falling) && particles->live.count < MOST_PARTICLES / 4;
         row++) {
        const vec3s position = position_of(world, OWNER(world, Falling, row));
        if (random_unit(&particles->random) < per_second * view->seconds &&
            glms_vec3_distance(position, view->eye) < FURTHEST_SEEN)
            particles_spray(particles, trickle, position, 0.4f);
    }
}

// An arrow alone is too thin to be seen coming.
static void trail_missiles(Particles *particles, const View *view)
{
    const World *world = view->world;
    for (int row = 0; row < ROW_COUNT(world, Drop) && view->seconds > 0; row++) {
        const Entity item = OWNER(world, Drop, row);
        const float distance = glms_vec3_distance(position_of(world, item), view->eye);
        if (is_missile(world, item) && distance > NEAREST_TRAIL && distance < FURTHEST_SEEN)
            particles_spray(particles, trail, view_position(view, item), 0);
    }
}

// True in the one frame that passes the moment so long after a tick.
static bool just_passed(const View *view, Tick tick, float delay)
{
    const float since = view_seconds_since(view, tick) - delay;
    return since > 0 && since <= view->seconds;
}

static void splash_floats(Particles *particles, const View *view)
{
    for (int row = 0; row < ROW_COUNT(view->world, Fishing); row++) {
        const Fishing *line = ROW(view->world, Fishing, row);
        if (just_passed(view, line->cast_at, CAST_TIME) || just_passed(view, line->bit_at, 0) ||
            just_passed(view, line->bit_at, BITE_TIME / 2))
            splashes_add(particles, view->world, line->bobber, 0.8f);
    }
}

// A swimmer's way of playing is to leap.
static void splash_leaps(Particles *particles, const View *view)
{
    const World *world = view->world;
    for (int row = 0; row < ROW_COUNT(world, Life); row++) {
        const Entity animal = OWNER(world, Life, row);
        const Kind *kind = kind_of(world, animal);
        const Machine *machine = GET(world, Machine, animal);
        if (kind_can(kind, TRAIT_SWIMS) &&
            (just_passed(view, machine->entered, LEAP_BEGINS) ||
             just_passed(view, machine->entered, LEAP_ENDS)) &&
            is_alive(world, animal) &&
            brain_state(kind->mind, machine->state)->posture == POSTURE_PLAY &&
            glms_vec3_distance(position_of(world, animal), view->eye) < FURTHEST_SEEN)
            splashes_add(particles, world, position_of(world, animal), 1);
    }
}

static void disturb_water(Particles *particles, const View *view)
{
    const World *world = view->world;
    for (int row = 0; row < ROW_COUNT(world, Motion); row++) {
        const Entity body = OWNER(world, Motion, row);
        if (HAS(world, Body, body) && position_of(world, body).y < world->terrain->water_level &&
            glms_vec3_distance2(position_of(world, body), view->eye) < square(FURTHEST_SEEN * 0.6f))
            splashes_follow(particles, view, body);
    }
}

static bool concerns_viewer(const View *view, const Event *event)
{
    return event->id == view->player.id ||
           (event->type == EVENT_HIT && event->hit.target == view->player.id) ||
           config_kind(view->world->config, event->kind)->title[0];
}

void effects_emit(Particles *particles, int64_t *cursor, const View *view)
{
    const World *world = view->world;
    battle_dust_emit(particles, *cursor, view, view->seconds);
    for (const Event *event; (event = events_next(&world->events, cursor));)
        if (glms_vec3_distance(event->position, view->eye) <= FURTHEST_SEEN &&
            (particles_have_room(particles) || concerns_viewer(view, event)))
            show_event(particles, view, event);
    kick_up_dust(particles, view);
    shed_dust(particles, view);
    trail_missiles(particles, view);
    splash_floats(particles, view);
    splash_leaps(particles, view);
    disturb_water(particles, view);
}
