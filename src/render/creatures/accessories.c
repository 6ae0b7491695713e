#include "render/creatures/accessories.h"

#include "render/creatures/avatar.h"
#include "render/geometry.h"
#include "sim/read_creature.h"

#define FURTHEST_SEEN 45.0f // of all but a flame
#define SNORING_SEEN_WITHIN 16.0f
#define SNORE_TIME 3.6f
#define RUNE_ORBIT 2.5f // in radii of the body, which clears its arms and its load

// How many of a model's mounts of that sort are in use.
static int worn_count(const World *world, Entity companion, MountId sort)
{
    switch (sort) {
    case MOUNT_COLLAR:
        return HAS(world, Life, companion);
    case MOUNT_LOAD:
        return is_alive(world, companion) && load_of(world, companion) > 0;
    case MOUNT_PLATE:
        return GET(world, Companion, companion)->plates;
    default:
        return 0;
    }
}

static void add_livery(Figures *figures, const View *view, Entity player, const Model *model,
                       const mat4s *bones)
{
    const Mount *mount = model_find_mount(model, MOUNT_LIVERY);
    if (!mount || !view->player_colours)
        return;
    const uint32_t colour =
        view->player_colours[player_number(view->world, player) % PLAYER_COLOURS];
    figures_add_rigid(figures, figures_find(figures, mount_names[MOUNT_LIVERY]),
                      glms_mat4_mul(bones[mount->bone], mount->matrix), rgba(colour, 0));
}

static void add_armour(Figures *figures, const View *view, Entity player, const Model *model,
                       const mat4s *bones)
{
    const Mount *mount = model_find_mount(model, MOUNT_ARMOUR);
    const Inventory *pack = GET(view->world, Inventory, player);
    if (!mount || pack->counts[SLOT_WORN] == 0)
        return;
    const Kind *armour = config_kind(view->world->config, pack->items[SLOT_WORN]);
    figures_add_rigid(figures, figures_for_kind(figures, armour),
                      glms_mat4_mul(bones[mount->bone], mount->matrix), rgba(armour->tint, 0));
}

void accessories_add_worn(Figures *figures, const View *view, Entity creature, const Model *model,
                          const mat4s *bones)
{
    if (is_player(view->world, creature)) {
        avatar_add_held(figures, view, creature, model, bones);
        add_livery(figures, view, creature, model, bones);
        add_armour(figures, view, creature, model, bones);
    }
    if (!HAS(view->world, Companion, creature))
        return;
    int shown[MOUNT_COUNT] = {0};
    for (const Mount *mount = model->mounts; mount < model->mounts + model->mount_count; mount++)
        if (shown[mount->sort]++ < worn_count(view->world, creature, mount->sort))
            figures_add_rigid(figures, figures_find(figures, mount_names[mount->sort]),
                              glms_mat4_mul(bones[mount->bone], mount->matrix), rgba(0xFFFFFF, 0));
}

// They circle it with their glyphs outwards, so that they can be told apart from any side.
static void add_runes(Figures *figures, const View *view, Entity companion, vec3s position)
{
    const Kind *kind = kind_of(view->world, companion);
    const KindId *runes = GET(view->world, Companion, companion)->runes;
    for (int slot = 0; slot < kind->duties.rune_slots; slot++) {
        if (runes[slot] == NO_SECTION)
            continue;
        const Kind *rune = config_kind(view->world->config, runes[slot]);
        const float angle =
            0.7f * view->time + 2 * PI * (float)slot / (float)kind->duties.rune_slots;
        const float height = kind->height * (0.62f + 0.04f * sinf(3 * angle + (float)slot));
        mat4s matrix = glms_rotate_y(glms_translate_make(raised(position, height)), angle);
        matrix = glms_scale_uni(glms_translate_z(matrix, -RUNE_ORBIT * kind->radius), 0.55f);
        figures_add_rigid(figures, figures_for_kind(figures, rune), matrix, rgba(rune->tint, 0));
    }
}

// A gaze glows, so that it can be kept out of.
static void add_gaze(Figures *figures, const View *view, Entity creature, vec3s position)
{
    const World *world = view->world;
    const vec3s eye = eye_of(world, creature);
    const float length = glms_vec3_distance(eye, senses_gaze_end(world, creature));
    const mat4s matrix = glms_scale(
        matrix_at(at_height(flat(position), eye.y), view_yaw(view, creature)), VEC3(1, 1, length));
    figures_add_rigid(figures, figures_find(figures, "gaze"), matrix, rgba(0xFFFFFF, 0));
}

static void add_snores(Figures *figures, const View *view, Entity sleeper, vec3s position)
{
    enum { LETTERS = 2 };
    const float height = kind_of(view->world, sleeper)->height;
    const float nearness = smooth_step(SNORING_SEEN_WITHIN, SNORING_SEEN_WITHIN - 3,
                                       glms_vec3_distance(position, view->eye));
    const Colour tint = colour_scale(rgba(0xFFFFFF, 0), 1 - 0.4f * darkness(view->world->time));
    for (int i = 0; i < LETTERS && nearness > 0; i++) {
        const float cycles =
            view->time / SNORE_TIME + (float)i / LETTERS + 0.37f * (float)(sleeper.id % 8);
        const float age = fraction(cycles);
        const mat4s matrix = glms_translate_x(
            view_facing(view, raised(position, 0.8f * height + 0.55f * age)), 0.22f * square(age));
        figures_add_rigid(figures, figures_find(figures, "snore"),
                          glms_scale_uni(matrix, 0.075f * nearness * sqrtf(sine(180 * age))), tint);
    }
}

void accessories_add_loose(Figures *figures, const View *view, Entity creature, float distance)
{
    const World *world = view->world;
    const Kind *kind = kind_of(world, creature);
    if ((distance > FURTHEST_SEEN && !kind->ablaze) || !is_alive(world, creature))
        return;
    const vec3s position = view_position(view, creature);
    const uint32_t traits = traits_of(world, creature);
    if (kind->ablaze && !(traits & TRAIT_SLEEPS))
        figures_add_flame(figures, raised(position, 0.72f * kind->height), 2.4f * kind->radius,
                          creature.id);
    if (distance > FURTHEST_SEEN)
        return;
    if (traits & TRAIT_GAZES)
        add_gaze(figures, view, creature, position);
    if (HAS(world, Companion, creature))
        add_runes(figures, view, creature, position);
    // Others sleep in order to be taken for something else.
    if (traits & TRAIT_SLEEPS && (HAS(world, Life, creature) || HAS(world, Companion, creature)))
        add_snores(figures, view, creature, position);
}
