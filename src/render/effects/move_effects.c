#include "render/effects/move_effects.h"

#include "render/creatures/animate.h"
#include "render/effects/ground_marks.h"
#include "render/effects/jets.h"
#include "render/effects/waves.h"
#include "render/geometry.h"

#define FURTHEST_SEEN 70.0f
#define SPRAYED_WITHIN 30.0f
#define RISE_TIME 0.1f
#define STANDING_TIME 0.3f
#define SINK_TIME 0.3f
#define LINGERING_SHARE 0.55f
#define TETHER_END_HEIGHT 0.75f // of the move's
#define JET_WIDTH 0.12f         // of its mount's size
#define LOB_GRAVITY 14.0f
#define SMALLEST_SPLASH 0.9f // the radius of a patch at which a missile leaves more than particles

// The copies of models in a frame; and of one move's, in a row and in rows.
enum { MOST_COPIES = 420, MOST_IN_ROW = 90, MOST_ROWS = 40, MOST_ERUPTIONS = 400 };

static const struct {
    const char *splash; // the model of what a missile bursts into
    bool flows;         // so that its front is one moving row, and not rows that rise in turn
    Spray burst, wake;  // each is count, speed, size, life, weight, colour and shape
} elements[ELEMENT_COUNT] = {
    [ELEMENT_STONE] = {.splash = "shards",
                       .burst = {3, 4.5f, 0.09f, 0.7f, 14, 0xA8A094, PARTICLE_CHIP},
                       .wake = {1, 0.3f, 0.05f, 0.25f, 0, 0xE8DCC0, PARTICLE_CHIP}},
    [ELEMENT_THORN] = {.splash = "thorns",
                       .burst = {3, 3.5f, 0.07f, 0.8f, 7, 0x78B040, PARTICLE_CHIP},
                       .wake = {1, 0.4f, 0.06f, 0.5f, 1, 0xB0E060, PARTICLE_SPARK}},
    [ELEMENT_WATER] = {.splash = "spout",
                       .flows = true,
                       .burst = {3, 4, 0.07f, 0.6f, 11, 0xD8F4FF, PARTICLE_DROP},
                       .wake = {1, 0.4f, 0.07f, 0.4f, 5, 0xB8E8FF, PARTICLE_PUFF}},
    [ELEMENT_FIRE] = {.splash = "fire_tongues",
                      .flows = true,
                      .burst = {3, 2.5f, 0.06f, 0.8f, -3, 0xFFA030, PARTICLE_SPARK},
                      .wake = {1, 0.4f, 0.13f, 0.4f, -2, 0xFF8828, PARTICLE_BLAZE}},
};

// Where a frame's work goes, and how much room is left.
typedef struct Output {
    Figures *figures;
    Particles *particles;
    Triangles *waves;
    const View *view;
    int copies_left;
} Output;

// One move that has struck.
typedef struct Eruption {
    Zone zone;
    Figure *figure;
    float scale, spacing;
    float stretch; // upwards: a tall model stays tall, however many have to fit side by side
    float age;
    uint64_t seed;
} Eruption;

void move_effects_free(MoveEffects *move_effects)
{
    ARRAY_FREE(move_effects->struck);
    ARRAY_FREE(move_effects->waves);
}

void move_effects_restart(MoveEffects *move_effects, const World *world)
{
    move_effects->struck.count = 0;
    move_effects->cursor = events_since(&world->events, world->tick);
    for (int row = 0; row < ROW_COUNT(world, Hazard); row++) {
        const Entity hazard = OWNER(world, Hazard, row);
        const Zone zone = zone_of(world, hazard);
        if (zone.strikes_at < world->tick)
            ARRAY_PUSH(move_effects->struck,
                       (Event){.tick = zone.strikes_at,
                               .id = hazard.id,
                               .kind = (int16_t)GET(world, Body, hazard)->kind,
                               .position = zone.centre,
                               .yaw = zone.yaw});
    }
}

static void add_copy(Output *output, Figure *figure, mat4s matrix, uint32_t tint, uint32_t seed)
{
    const float distance = glms_vec3_distance(glms_vec3(matrix.col[3]), output->view->eye);
    const Detail detail = distance < 14 ? DETAIL_NEAR : DETAIL_MIDDLE;
    mat4s bones[MAX_BONES];
    Pose pose;
    pose_begin(&pose, &figure->model, figure->model.bone_count);
    pose_add_loop(&pose, CLIP_IDLE, output->view->time + matrix.col[3].x, 1);
    pose_matrices(&pose, matrix, bones);
    output->figures->seed = seed;
    figures_add_posed(output->figures, figure, detail, &pose, bones, (Coat){.tint = rgba(tint, 0)});
    for (const Mount *mount = model_find_mount(&figure->model, MOUNT_JET); mount;
         mount = model_next_mount(&figure->model, mount)) {
        const mat4s nozzle = glms_mat4_mul(bones[mount->bone], mount->matrix);
        jet_add(output->waves, output->view,
                (Jet){.foot = glms_vec3(nozzle.col[3]),
                      .head = glms_mat4_mulv3(nozzle, GLMS_YUP, 1),
                      .width = JET_WIDTH * glms_vec3_norm(glms_vec3(nozzle.col[0])),
                      .seed = seed});
    }
    output->copies_left--;
}

// So many a second, as far as the player's own blows leave room.
static void sprinkle(Output *output, Spray spray, vec3s position, float rate)
{
    if (random_unit(&output->particles->random) < rate * output->view->seconds &&
        particles_have_room(output->particles) &&
        glms_vec3_distance(position, output->view->eye) < SPRAYED_WITHIN)
        particles_spray(output->particles, spray, position, 0.15f);
}

static void add_missile(Output *output, Entity entity)
{
    const View *view = output->view;
    const Hazard *hazard = GET(view->world, Hazard, entity);
    const Zone zone = zone_of(view->world, entity);
    const float release =
        HAS(view->world, Mind, hazard->performer) ? animate_release_time(zone.kind) : 0;
    const float flight = seconds_in(zone.strikes_at - zone.began) - release;
    const float share = (view_seconds_since(view, zone.began) - release) / flight;
    if (share <= 0 || share >= 1)
        return;
    const float arch = min_float(LOB_GRAVITY * square(flight) / 2, 30);
    const vec3s position =
        raised(glms_vec3_lerp(hazard->origin, zone.centre, share), arch * share * (1 - share));
    const vec3s heading =
        raised(glms_vec3_sub(zone.centre, hazard->origin), arch * (1 - 2 * share));
    const float distance = glms_vec3_distance(position, view->eye);
    if (distance > FURTHEST_SEEN || !view_sees(view, position, 2))
        return;
    mat4s matrix = matrix_at(position, yaw_of(flat(heading)));
    matrix = glms_rotate_x(matrix, atan2f(heading.y, vec2_length(flat(heading))));
    // One's own is thrown from the eye, which it must not blind.
    const float size = clamp(zone.kind->radius / 1.5f, 0.8f, 1.6f) *
                       smooth_step(0.5f, hazard->is_friendly ? 7 : 3, distance);
    add_copy(output, figures_for_kind(output->figures, zone.kind),
             glms_scale_uni(matrix, size + 0.01f), zone.kind->tint, entity.id);
    if (distance > 3)
        sprinkle(output, elements[zone.kind->move.element].wake, position, 25);
}

static float travel_time(const Zone *zone)
{
    const float first = zone_front(zone, 1);
    return first < zone_extent(zone) ? zone_extent(zone) / first * TICK_SECONDS : 0;
}

static float standing_time(const Kind *move)
{
    return max_float(STANDING_TIME,
                     move->move.pattern == PATTERN_PATCH ? move->move.linger_time : 0);
}

// How far out of the ground something is, so long after it was struck. It overshoots as it rises,
// and what lingers settles low enough to be seen over.
static float growth_at(const Kind *move, float age)
{
    const float stands = RISE_TIME + standing_time(move);
    return smooth_step(0, RISE_TIME, age) *
           mix(1.2f, 1, smooth_step(RISE_TIME, 3 * RISE_TIME, age)) *
           smooth_step(stands + SINK_TIME, stands, age) *
           mix(1, LINGERING_SHARE, smooth_step(0.4f, 0.9f, age));
}

// The share of its height that a wall has there. It heaves, and is lower towards any ends.
static float swell_at(const Eruption *eruption, float across, int copy)
{
    const Move *move = &eruption->zone.kind->move;
    const bool has_ends = move->pattern == PATTERN_LINE || move->angle < 360;
    return (0.9f + 0.1f * sinf(2.1f * (float)copy + 11 * eruption->age)) *
           (has_ends ? mix(0.35f, 1, sine(180 * across)) : 1);
}

static float angle_of(const Move *move)
{
    return move->pattern == PATTERN_PATCH ? 360 : move->pattern == PATTERN_LINE ? 0 : move->angle;
}

// It faces outwards, and then turns. False if it is out of view.
static bool add_standing(Output *output, const Eruption *eruption, vec3s foot, float across,
                         float turn, vec3s size)
{
    const Zone *zone = &eruption->zone;
    const float yaw = zone->yaw + (across - 0.5f) * angle_of(&zone->kind->move) + turn;
    if (!view_sees(output->view, foot, glms_vec3_max(size) * eruption->figure->model.extent))
        return false;
    add_copy(output, eruption->figure, glms_scale(matrix_at(foot, yaw), size), zone->kind->tint,
             (uint32_t)eruption->seed + (uint32_t)(12 * across));
    return true;
}

// The front of what flows, which sinks once it has gone all the way.
static void add_wall(Output *output, const Eruption *eruption)
{
    const Zone *zone = &eruption->zone;
    const float distance = zone_front(zone, eruption->age * TICK_RATE);
    const float growth = smooth_step(0, RISE_TIME, eruption->age) *
                         smooth_step(SINK_TIME, 0, eruption->age - travel_time(zone));
    const bool is_water = zone->kind->move.element == ELEMENT_WATER;
    if (is_water && growth > 0)
        waves_add(output->waves, output->view, zone, eruption->age, growth);
    const float wanted = ground_marks_width(zone, distance) /
                         (1.7f * eruption->scale * eruption->figure->model.radius);
    const int count = clamp_int((int)ceilf(wanted), 1, MOST_IN_ROW);
    for (int i = 0; growth > 0 && i < count && output->copies_left > 0; i++) {
        const float across = ((float)i + 0.5f) / (float)count;
        const vec3s foot = ground_marks_point(output->view->world->terrain, zone,
                                              distance / zone_extent(zone), across);
        const vec3s size = VEC3(wanted / (float)count, growth * swell_at(eruption, across, i), 1);
        if (is_water ||
            add_standing(output, eruption, foot, across, 0, glms_vec3_scale(size, eruption->scale)))
            sprinkle(output, elements[zone->kind->move.element].burst, raised(foot, 0.3f), 0.8f);
    }
}

// A scattered row at so far out, which was struck so long ago. One in the very middle is larger.
static void add_row(Output *output, const Eruption *eruption, float distance, float age, int row)
{
    const Zone *zone = &eruption->zone;
    const Element element = zone->kind->move.element;
    const float growth = growth_at(zone->kind, age);
    const float stray = distance == 0 ? 0 : 0.25f;
    const float rate = age < 2 * RISE_TIME ? 3 : 0.2f * (float)elements[element].flows;
    const int count = clamp_int((int)ceilf(ground_marks_width(zone, distance) / eruption->spacing),
                                1, MOST_IN_ROW);
    Random random = random_stream(eruption->seed, (uint64_t)row);
    for (int i = 0; growth > 0 && i < count && output->copies_left > 0; i++) {
        const float across =
            ((float)i + 0.5f + stray * random_between(&random, -1, 1)) / (float)count;
        const float out = distance + stray * eruption->spacing * random_between(&random, -1, 1);
        const float turn = random_between(&random, -60, 60);
        const float scale =
            eruption->scale * (distance == 0 ? 1.35f : random_between(&random, 0.75f, 1.1f));
        const vec3s foot =
            ground_marks_point(output->view->world->terrain, zone, out / zone_extent(zone), across);
        // What stands round the eye keeps low, so that the fight can still be seen.
        const float tall = scale * eruption->stretch * eruption->figure->model.height;
        const float duck = mix(min_float(0.35f, 0.9f / tall), 1,
                               smooth_step(0.6f, max_float(2.2f, 2.5f * tall),
                                           vec2_distance(flat(foot), flat(output->view->eye))));
        const vec3s size =
            VEC3(mix(0.5f, 1, growth), growth * duck * eruption->stretch, mix(0.5f, 1, growth));
        if (add_standing(output, eruption, foot, across, turn, glms_vec3_scale(size, scale)))
            sprinkle(output, elements[element].burst, raised(foot, 0.3f), rate);
    }
}

// As far as its front has got, or to a player who is in the way.
static float tether_reach(const Output *output, const Eruption *eruption)
{
    const Zone *zone = &eruption->zone;
    const World *world = output->view->world;
    const Vec2 ahead = yaw_direction(zone->yaw);
    float reach = zone_front(zone, eruption->age * TICK_RATE);
    for (int row = 0; row < ROW_COUNT(world, Player); row++) {
        const Entity player = OWNER(world, Player, row);
        const float radius = kind_of(world, player)->radius;
        const Vec2 offset = vec2_sub(flat(view_position(output->view, player)), flat(zone->centre));
        const float along = vec2_dot(offset, ahead);
        if (along > 0 && fabsf(vec2_dot(offset, vec2_right(ahead))) < zone->kind->radius + radius)
            reach = min_float(reach, along - radius);
    }
    return reach;
}

// It leaves the start of its line at half the move's height, and follows the lie of the land.
static void add_tether(Output *output, const Eruption *eruption)
{
    const Zone *zone = &eruption->zone;
    const Model *model = &eruption->figure->model;
    const float left = travel_time(zone) + standing_time(zone->kind) + SINK_TIME - eruption->age;
    const float reach = tether_reach(output, eruption) * smooth_step(0, SINK_TIME, left);
    if (reach <= 0)
        return;
    const vec3s root = raised(zone->centre, zone->kind->height / 2);
    const vec3s end = raised(
        ground_marks_point(output->view->world->terrain, zone, reach / zone_extent(zone), 0.5f),
        zone->kind->height * mix(0.5f, TETHER_END_HEIGHT, smooth_step(1, 3, reach)));
    const float length = glms_vec3_distance(root, end);
    const mat4s aim = glms_rotate_x(matrix_at(root, zone->yaw), atan2f(end.y - root.y, reach));
    mat4s bones[MAX_BONES] = {glms_scale(aim, VEC3(1, 1, length))};
    for (int bone = 1; bone < model->bone_count; bone++)
        bones[bone] = glms_translate_z(aim, 1 - length);
    figures_add(output->figures, eruption->figure, DETAIL_NEAR, bones, model->bone_count,
                (Coat){.tint = rgba(zone->kind->tint, 0)});
    output->copies_left--;
}

// Its model is never taller than the move reaches, so that a low one looks as if it can be jumped.
static Eruption eruption_of(const Output *output, const Event *event, Zone zone)
{
    const Kind *move = zone.kind;
    Eruption eruption = {.zone = zone,
                         .age = view_seconds_into_threat(output->view, event->tick),
                         .seed = event->id};
    eruption.figure = move->move.lobbed
                          ? figures_find(output->figures, elements[move->move.element].splash)
                          : figures_for_kind(output->figures, move);
    const Model *model = &eruption.figure->model;
    const float widest = move->move.pattern == PATTERN_ARC ? 1.5f
                         : move->move.pattern == PATTERN_LINE
                             ? move->radius
                             : max_float(0.33f * move->radius, min_float(move->radius, 0.5f));
    eruption.scale =
        min_float(min_float(move->height / model->height, widest / model->radius), 1.15f);
    eruption.stretch = clamp(
        min_float(model->height / 1.5f, move->height / (model->height * eruption.scale * 1.1f)), 1,
        2);
    const float sparseness =
        move->move.pattern == PATTERN_LINE ? 0 : sqrtf(zone_extent(&zone)) * 0.62f;
    eruption.spacing =
        max_float(max_float(1.7f * eruption.scale * model->radius, sparseness), 0.5f);
    return eruption;
}

static void add_eruption(Output *output, const Event *event, Zone zone)
{
    const Eruption eruption = eruption_of(output, event, zone);
    const float extent = zone_extent(&zone);
    const float travel = travel_time(&zone);
    if (eruption.figure->model.is_tether) {
        add_tether(output, &eruption);
        return;
    }
    if (travel > 0 && elements[zone.kind->move.element].flows) {
        add_wall(output, &eruption);
        return;
    }
    const bool is_patch = zone.kind->move.pattern == PATTERN_PATCH;
    const int rows =
        clamp_int((int)(extent / eruption.spacing + (is_patch ? 0.75f : 0.5f)), 1, MOST_ROWS);
    for (int row = 0; row < rows; row++) {
        const float out =
            is_patch ? (float)row / ((float)rows - 0.55f) : ((float)row + 0.6f) / (float)rows;
        add_row(output, &eruption, out * extent,
                eruption.age - out * max_float(travel, RISE_TIME / 2), row);
    }
}

static void take_events(MoveEffects *move_effects, Output *output)
{
    const View *view = output->view;
    for (const Event *event; (event = events_next(&view->world->events, &move_effects->cursor));) {
        if (event->type != EVENT_MOVE)
            continue;
        const Kind *move = config_kind(view->world->config, event->kind);
        const float distance = glms_vec3_distance(event->position, view->eye);
        Spray burst = elements[move->move.element].burst;
        burst.count *= 1 + (int)(2 * move->radius);
        if (distance < SPRAYED_WITHIN && move->move.pattern == PATTERN_PATCH &&
            particles_have_room(output->particles))
            particles_spray(output->particles, burst, raised(event->position, 0.2f),
                            move->radius / 3);
        if ((!move->move.lobbed || move->radius >= SMALLEST_SPLASH) &&
            move_effects->struck.count < MOST_ERUPTIONS)
            ARRAY_PUSH(move_effects->struck, *event);
    }
}

static Zone zone_struck(const View *view, const Event *event)
{
    return (Zone){.kind = config_kind(view->world->config, event->kind),
                  .centre = event->position,
                  .yaw = event->yaw};
}

static void forget_finished(MoveEffects *move_effects, const View *view)
{
    int kept = 0;
    ARRAY_EACH (const Event, event, move_effects->struck) {
        const Zone zone = zone_struck(view, event);
        if (zone_extent(&zone) > 0 &&
            view_seconds_since(view, event->tick) <
                travel_time(&zone) + standing_time(zone.kind) + 2 * RISE_TIME + SINK_TIME)
            move_effects->struck.items[kept++] = *event;
    }
    move_effects->struck.count = kept;
}

// The near ones go first, as there may not be copies enough for all.
void move_effects_add(MoveEffects *move_effects, Figures *figures, Particles *particles,
                      const View *view)
{
    const float ranges[] = {-INFINITY, 8, FURTHEST_SEEN};
    Output output = {.figures = figures,
                     .particles = particles,
                     .waves = &move_effects->waves,
                     .view = view,
                     .copies_left = MOST_COPIES};
    move_effects->waves.count = 0;
    take_events(move_effects, &output);
    forget_finished(move_effects, view);
    for (int row = 0;
         row < ROW_COUNT(view->world, Hazard) && output.copies_left > MOST_COPIES * 2 / 3; row++)
        if (kind_of(view->world, OWNER(view->world, Hazard, row))->move.lobbed)
            add_missile(&output, OWNER(view->world, Hazard, row));
    for (int ring = 1; ring < COUNT_OF(ranges); ring++)
        ARRAY_EACH (const Event, event, move_effects->struck) {
            const Zone zone = zone_struck(view, event);
            const float distance = glms_vec3_distance(zone.centre, view->eye) - zone_extent(&zone);
            if (output.copies_left > 0 && distance > ranges[ring - 1] && distance <= ranges[ring] &&
                view_sees(view, zone.centre, zone_extent(&zone) + 3))
                add_eruption(&output, event, zone);
        }
}
