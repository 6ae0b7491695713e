#include "render/destruction/felling.h"

#include "render/creatures/animate.h"
#include "render/effects/debris.h"
#include "render/effects/translucent.h"
#include "render/model/stretch.h"
#include "render/model/tree_cutting.h"

#define FURTHEST_NOTCH 30.0f
#define FURTHEST_STUMP 60.0f
#define LOWEST_NOTCH 0.7f
#define NOTCH_STEP 0.2f
#define USUAL_BLOW 1.5f   // its height
#define LOG_SECTION 1.05f // the height at which a trunk is measured for its lengths
#define STUMP_HEIGHT 0.55f
#define HIGHEST_CUT 0.3f // of a short tree's height
#define DEEPEST_NOTCH 0.72f
#define FALLING_TIME 1.5f
#define SHEDDING_TIME 0.3f  // from its landing until its crown has gone
#define LYING_TIME 2.4f     // of its first length
#define GOING_TIME 0.22f    // of each in turn
#define TIMBER_SHARE 0.68f  // of its height
#define FALLING_ASIDE 50.0f // degrees
#define LOGS_LIE_WITHIN 2.0f
#define ROOT_SPREAD 1.6f // of its radius
#define ITEM_RADIUS 0.25f
#define STUMP_TIME 240.0f
#define ROTTING_TIME 10.0f

// Each notch is a mesh of its own, so they come in steps.
enum { BEARINGS = 8, DEPTHS = 5, HEIGHTS = 6, LENGTHS = 4, MOST_NOTCHED = 16, MOST_STUMPS = 48 };

void felling_free(Felling *felling)
{
    ARRAY_FREE(felling->notched);
    ARRAY_FREE(felling->felled);
}

// In the model's space. Level 0 is that of a stump, and those from 1 up are where notches are.
static float cut_height(const Model *model, CutShape shape, int level)
{
    const float highest = HIGHEST_CUT * model->height;
    if (level > 0)
        return min_float(LOWEST_NOTCH + NOTCH_STEP * (float)(level - 1), highest);
    return min_float(highest / LOG_SECTION, 1) * (shape == CUT_LOG ? LOG_SECTION : STUMP_HEIGHT);
}

// Which of the cuts that there can be. Only a notch has a bearing and a depth.
typedef struct Steps {
    CutShape shape;
    int bearing, depth, level;
} Steps;

// A skinned tree would lose its textures, so it stands and falls whole.
static Figure *carved(Figures *figures, Figure *tree, Steps steps)
{
    if (tree->model.skinned && (steps.shape == CUT_NOTCH || steps.shape == CUT_TRUNK))
        return tree;
    const int variant =
        (int)steps.shape << 24 | steps.bearing << 16 | steps.depth << 8 | steps.level;
    Figure *kept = figure_store_derived(&figures->store, tree, variant);
    if (kept)
        return kept;
    const Cut cut = {.shape = steps.shape,
                     .height = cut_height(&tree->model, steps.shape, steps.level),
                     .bearing = 360.0f * (float)steps.bearing / BEARINGS,
                     .depth = DEEPEST_NOTCH * (float)(steps.depth + 1) / (DEPTHS + 1)};
    return figure_store_derive(&figures->store, tree, variant,
                               tree_cutting_make(&tree->model, cut));
}

static const Notched *notch_in(const Felling *felling, Entity tree)
{
    ARRAY_EACH (const Notched, notched, felling->notched)
        if (notched->tree.id == tree.id)
            return notched;
    return NULL;
}

static bool shows_a_notch(const View *view, Entity entity)
{
    const World *world = view->world;
    return HAS(world, Body, entity) && kind_of(world, entity)->tag == TAG_TREE &&
           kind_of(world, entity)->role == ROLE_PROP && !HAS(world, Feature, entity) &&
           GET(world, Health, entity)->wounds > 0 &&
           glms_vec3_distance(position_of(world, entity), view->eye) < FURTHEST_NOTCH;
}

static float height_of_blow(const View *view, Entity tree)
{
    const Event *blow = &view->exchange.dealt;
    return blow->type == EVENT_HIT && blow->hit.target == tree.id
               ? blow->position.y - position_of(view->world, tree).y
               : USUAL_BLOW;
}

static void list_notched(Felling *felling, const View *view)
{
    const World *world = view->world;
    int kept = 0;
    ARRAY_EACH (const Notched, notched, felling->notched)
        if (shows_a_notch(view, notched->tree))
            felling->notched.items[kept++] = *notched;
    felling->notched.count = kept;
    for (int row = 0; row < ROW_COUNT(world, LastBlow) && felling->notched.count < MOST_NOTCHED;
         row++) {
        const Entity tree = OWNER(world, LastBlow, row);
        if (shows_a_notch(view, tree) && !notch_in(felling, tree))
            ARRAY_PUSH(felling->notched,
                       (Notched){.tree = tree,
                                 .bearing = yaw_of(vec2_sub(ROW(world, LastBlow, row)->struck_from,
                                                            flat(position_of(world, tree)))),
                                 .height = height_of_blow(view, tree)});
    }
}

// Seen square on, a notch would be only a pale patch, so it is cut a little to the side of the
// hand.
static void add_notched(Notched *notched, Figures *figures, LooksCache *cache, const View *view)
{
    const float aside = -25;
    const Kind *kind = kind_of(view->world, notched->tree);
    Figure *whole = figures_for_kind(figures, kind);
    const Looks looks = looks_of(cache, view, notched->tree, &whole->model);
    const float turn = angle_between(view_yaw(view, notched->tree), notched->bearing + aside);
    const float harm = GET(view->world, Health, notched->tree)->wounds / kind->hp;
    const float height = notched->height / (looks.scale.y * animate_prop_size(notched->tree, kind));
    notched->level = 1 + clamp_int((int)((height - LOWEST_NOTCH) / NOTCH_STEP), 0, HEIGHTS - 1);
    notched->figure =
        carved(figures, whole,
               (Steps){.shape = CUT_NOTCH,
                       .bearing = ((int)lrintf(turn * BEARINGS / 360) + BEARINGS) % BEARINGS,
                       .depth = clamp_int(1 + (int)(harm * DEPTHS), 1, DEPTHS),
                       .level = notched->level});
    figures_add_coated(
        figures, notched->figure,
        glms_scale(animate_placement(view, notched->tree, &whole->model, looks.position),
                   looks.scale),
        looks.coat);
}

void felling_begin(Felling *felling, const View *view, const Event *death)
{
    const World *world = view->world;
    const Entity feller = nearest_living_player(world, flat(death->position));
    const Vec2 behind = feller.id
                            ? vec2_sub(flat(death->position), flat(position_of(world, feller)))
                            : (Vec2){0, 1};
    // Straight away from the eye, it would be seen only to shrink.
    const Vec2 away =
        yaw_direction(yaw_of(behind) + (death->id % 2 ? FALLING_ASIDE : -FALLING_ASIDE));
    const Entity tree = {.id = death->id};
    const Notched *notch = notch_in(felling, tree);
    const Kind *kind = config_kind(world->config, death->kind);
    ARRAY_PUSH(
        felling->felled,
        (Felled){.tree = tree,
                 .kind = death->kind,
                 .level = notch ? notch->level : 0,
                 .notched = notch ? notch->figure : NULL,
                 .cut_at = death->tick,
                 .position = death->position,
                 .yaw = death->yaw,
                 .spread = ROOT_SPREAD * kind->radius * animate_prop_size(tree, kind) + ITEM_RADIUS,
                 .away = away,
                 .tint = looks_varied(rgba(kind->tint, 0), tree, kind)});
}

// In degrees. It tips slowly and then fast, until its crown meets the slope.
static float lean_of(const Felled *tree, const Terrain *terrain, const Kind *kind)
{
    const float reach = 0.7f * kind->height;
    const float rise =
        terrain_base_height(terrain, vec2_along(flat(tree->position), tree->away, reach)) -
        tree->position.y;
    const float lying = 82 - clamp(arctangent(rise, reach), -30, 45);
    const float fallen = min_float(tree->age / FALLING_TIME, 1);
    return lying * fallen * (0.06f + 0.94f * square(fallen));
}

// From its model's space to one that is upright at its foot.
static mat4s standing(const Felled *tree, const Kind *kind, const Model *model)
{
    return glms_scale(
        glms_rotate_make(glm_rad(-tree->yaw), GLMS_YUP),
        glms_vec3_scale(model_stretch(model, kind), animate_prop_size(tree->tree, kind)));
}

// From the model's space to the world's. The trunk turns where it was cut, and then slides off.
static mat4s falling(const Felled *tree, const Terrain *terrain, const Kind *kind, mat4s upright)
{
    const float slid = smooth_step(0.6f * FALLING_TIME, FALLING_TIME, tree->age);
    const vec3s hinge =
        at_height(vec2_along(flat(tree->position), tree->away, 2 * kind->radius * slid),
                  tree->position.y + mix(tree->hinge, kind->radius, slid));
    const mat4s tipped =
        glms_rotate(glms_translate_make(hinge), glm_rad(lean_of(tree, terrain, kind)),
                    VEC3(tree->away.z, 0, -tree->away.x));
    return glms_mat4_mul(glms_translate_y(tipped, -tree->hinge), upright);
}

static bool is_bark(const Model *log, Colour colour)
{
    const Colour bark =
        log->triangles[DETAIL_NEAR].items[log->triangles[DETAIL_NEAR].count - 1].colour;
    return abs(colour.red - bark.red) + abs(colour.green - bark.green) +
               abs(colour.blue - bark.blue) <
           75;
}

// What comes from its wood is a twig, and the rest are leaves.
static void shed(Particles *particles, Spray spray, const Model *trunk, const Model *log,
                 mat4s matrix)
{
    const int first = particles->live.count;
    particles_shatter(particles, spray, trunk, matrix);
    for (int i = first; i < particles->live.count && log->triangles[DETAIL_NEAR].count > 0; i++) {
        Particle *particle = &particles->live.items[i];
        if (is_bark(log, particle->colour)) {
            particle->shape = PARTICLE_SPRIG;
            particle->weight = debris_chips(0).weight;
        }
    }
}

static bool has_just_passed(const Felled *tree, float age)
{
    return tree->age > age && tree->last_age <= age;
}

// Each bounces, slews and rolls clear of the next, and they go one by one from the tip.
static void add_lengths(const Felled *tree, Figure *log, mat4s trunk, Figures *figures,
                        Particles *particles, const View *view)
{
    const float since = tree->age - FALLING_TIME;
    const float girth = glms_vec3_norm(glms_vec3(trunk.col[0]));
    const float scale = glms_vec3_norm(glms_vec3(trunk.col[1]));
    const float length = (TIMBER_SHARE * log->model.height * scale - tree->hinge) / LENGTHS;
    const float parted = 1 - expf(-4 * since);
    for (int i = 0; i < LENGTHS; i++) {
        const float goes_at = LYING_TIME + GOING_TIME * (float)(LENGTHS - 1 - i);
        const float left = smooth_step(goes_at + GOING_TIME, goes_at, since);
        const float width = girth * (1 - 0.1f * (float)i);
        const float side = (i % 2 ? 1.0f : -1.0f) * mix(0.5f, 1, hashed_unit(tree->tree.id, i));
        const vec3s landed = glms_mat4_mulv3(
            trunk, VEC3(0, (tree->hinge + length * ((float)i + 0.5f)) / scale, 0), 1);
        const Vec2 place =
            vec2_along(vec2_along(flat(landed), vec2_right(tree->away), 0.35f * side * parted),
                       tree->away, 0.12f * (float)(i + 1) * parted);
        const Vec2 way = yaw_direction(yaw_of(tree->away) + 22 * side * parted);
        const Terrain *terrain = view->world->terrain;
        const float butt = terrain_base_height(terrain, vec2_along(place, way, -length / 2));
        const float tip = terrain_base_height(terrain, vec2_along(place, way, length / 2));
        const float rest = (butt + tip) / 2 + 0.8f * width * log->model.radius * left;
        const vec3s middle =
            at_height(place, mix(landed.y, rest, smooth_step(0, 0.35f, since)) +
                                 0.4f * expf(-4 * since) * fabsf(sinf((8 - (float)i) * since)));
        mat4s matrix =
            glms_rotate(glms_translate_make(middle), glm_rad(90 - arctangent(tip - butt, length)),
                        VEC3(way.z, 0, -way.x));
        matrix = glms_scale(glms_rotate_y(matrix, 1.5f * side * parted),
                            glms_vec3_scale(VEC3(width, 0.92f * length, width), left));
        if (left > 0)
            figures_add_rigid(figures, log, glms_translate_y(matrix, -0.5f), tree->tint);
        if (has_just_passed(tree, FALLING_TIME) || has_just_passed(tree, FALLING_TIME + goes_at)) {
            particles_spray(particles, debris_chips(4), middle, 0.2f);
            particles_spray(particles, debris_dust(3, 0.35f), middle, 0.4f);
        }
    }
}

// As it lands, its crown closes on the trunk behind a shower of leaves.
static void add_falling(Felled *tree, Figures *figures, Particles *particles, const View *view)
{
    const Kind *kind = config_kind(view->world->config, tree->kind);
    Figure *whole = figures_for_kind(figures, kind);
    Figure *trunk = carved(figures, tree->notched ? tree->notched : whole,
                           (Steps){.shape = CUT_TRUNK, .level = tree->level});
    Figure *log = carved(figures, whole, (Steps){.shape = CUT_LOG});
    const mat4s upright = standing(tree, kind, &whole->model);
    tree->last_age = tree->age;
    tree->age += view->seconds;
    tree->stump = upright.col[1].y * cut_height(&whole->model, CUT_STUMP, 0);
    tree->hinge = upright.col[1].y * cut_height(&whole->model, CUT_STUMP, tree->level);
    const mat4s matrix = falling(tree, view->world->terrain, kind, upright);
    const float left = 1 - square(clamp((tree->age - FALLING_TIME) / SHEDDING_TIME, 0, 1));
    if (left > 0)
        figures_add_rigid(figures, trunk,
                          glms_scale(matrix, VEC3(left, mix(TIMBER_SHARE, 1, left), left)),
                          tree->tint);
    if (tree->age > FALLING_TIME)
        add_lengths(tree, log, matrix, figures, particles, view);
    if (has_just_passed(tree, 0))
        shed(particles, debris_leaves(16), &trunk->model, &log->model, matrix);
    if (has_just_passed(tree, 0) || has_just_passed(tree, FALLING_TIME))
        particles_spray(particles, debris_chips(18), raised(tree->position, tree->hinge),
                        kind->radius);
    if (has_just_passed(tree, FALLING_TIME))
        particles_spray(particles, debris_dust(4, 0.35f),
                        raised(tree->position, (tree->stump + tree->hinge) / 2), kind->radius);
    if (has_just_passed(tree, FALLING_TIME))
        shed(particles, debris_foliage(particles_have_room(particles) ? 190 : 30), &trunk->model,
             &log->model, matrix);
}

static float stump_depth(const Felled *tree, const View *view)
{
    return 2 * STUMP_HEIGHT *
           smooth_step(STUMP_TIME - ROTTING_TIME, STUMP_TIME,
                       view_seconds_since(view, tree->cut_at));
}

// It stands as high as the notch until the trunk comes down and splinters it.
static void add_stump(const Felled *tree, Figures *figures, const View *view)
{
    const Kind *kind = config_kind(view->world->config, tree->kind);
    if (glms_vec3_distance(tree->position, view->eye) > FURTHEST_STUMP ||
        !view_sees(view, tree->position, 2))
        return;
    Figure *whole = figures_for_kind(figures, kind);
    const bool is_tall = tree->notched && tree->age < FALLING_TIME;
    figures_add_rigid(
        figures,
        carved(figures, is_tall ? tree->notched : whole,
               (Steps){.shape = CUT_STUMP, .level = is_tall ? tree->level : 0}),
        glms_mat4_mul(glms_translate_make(raised(tree->position, -stump_depth(tree, view))),
                      standing(tree, kind, &whole->model)),
        tree->tint);
}

// It is not in the world, so it must give way to whatever is built or dug there.
static bool stump_stays(const Felled *tree, const View *view)
{
    const Terrain *terrain = view->world->terrain;
    const Vec2 place = flat(tree->position);
    return view_seconds_since(view, tree->cut_at) < STUMP_TIME &&
           !(terrain_flags(terrain, cell_at(place)) & (CELL_BUILT | CELL_BUILD_FLAGS)) &&
           !kind_standing_in(view->world, space_at(view->world, tree->position)) &&
           terrain_base_height(terrain, place) > tree->position.y - STUMP_HEIGHT / 2;
}

bool felling_conceals(const Felling *felling, const World *world, Entity entity)
{
    if (felling->felled.count == 0 || !HAS(world, Drop, entity))
        return notch_in(felling, entity) != NULL;
    ARRAY_EACH (const Felled, tree, felling->felled)
        if (tree->age < FALLING_TIME &&
            vec2_distance(flat(position_of(world, entity)), flat(tree->position)) < LOGS_LIE_WITHIN)
            return true;
    return false;
}

Vec2 felling_shift(const Felling *felling, const World *world, Entity item)
{
    const Vec2 place = flat(position_of(world, item));
    ARRAY_EACH (const Felled, tree, felling->felled) {
        const Vec2 out = vec2_sub(place, flat(tree->position));
        const float push = tree->spread - vec2_length(out);
        if (push > 0)
            return vec2_scale(vec2_is_zero(out) ? tree->away : vec2_unit(out), push);
    }
    return (Vec2){0, 0};
}

float felling_stump_top(const Felling *felling, const View *view, Vec2 place)
{
    ARRAY_EACH (const Felled, tree, felling->felled)
        if (vec2_distance(place, flat(tree->position)) < ITEM_RADIUS)
            return positive_part(tree->stump - stump_depth(tree, view));
    return 0;
}

void felling_add(Felling *felling, Figures *figures, Particles *particles, LooksCache *cache,
                 const View *view)
{
    list_notched(felling, view);
    ARRAY_EACH (Notched, notched, felling->notched)
        add_notched(notched, figures, cache, view);

    int kept = 0;
    for (int i = 0; i < felling->felled.count; i++) {
        Felled *tree = &felling->felled.items[i];
        // Its kind may have gone from the config since.
        if (tree->kind >= view->world->config->sections.count ||
            !config_is_concrete(view->world->config, tree->kind, FOR_PROPS))
            continue;
        const bool falls = tree->age < FALLING_TIME + LYING_TIME + LENGTHS * GOING_TIME;
        const bool stays = felling->felled.count - i <= MOST_STUMPS && stump_stays(tree, view);
        if (falls)
            add_falling(tree, figures, particles, view);
        if (stays)
            add_stump(tree, figures, view);
        if (falls || stays)
            felling->felled.items[kept++] = *tree;
    }
    felling->felled.count = kept;
}
