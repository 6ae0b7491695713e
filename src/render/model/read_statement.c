// Tells one statement of a model file from another, and reads those about bones, mounts and the
// whole.
#include <cglm/struct/euler.h>

#include "render/model/reader.h"

// The left bone of a pair has no name: whatever is said of the right one is mirrored onto it.
static bool read_bone(ModelReader *reader)
{
    static const Field name = {.size = NAME_SIZE, .type = FIELD_NAME};
    Model *model = reader->model;
    Bone bone = {.twin = NO_BONE};
    if (!read_value(reader, "the bone's name", &name, bone.name) ||
        !read_bone_name(reader, &bone.parent) ||
        !read_floats(reader, "the pivot", bone.pivot.raw, 3))
        return false;
    const int parents_twin = model->bones[bone.parent].twin;
    const bool paired = reader->paired || parents_twin != NO_BONE;
    if (model->bone_count + paired >= MAX_BONES)
        return fail_at_limit(reader, LIMIT_BONES, "bones", MAX_BONES);
    bone.pivot.z = -bone.pivot.z;
    reader->bone = model->bone_count;
    bone.twin = paired ? reader->bone + 1 : NO_BONE;
    model->bones[model->bone_count++] = bone;
    if (paired)
        model->bones[model->bone_count++] =
            (Bone){.parent = parents_twin == NO_BONE ? bone.parent : parents_twin,
                   .twin = NO_BONE,
                   .pivot = VEC3(-bone.pivot.x, bone.pivot.y, bone.pivot.z)};
    return true;
}

static bool read_mount_sort(ModelReader *reader, MountId *sort)
{
    const char *name;
    if (!read_word(reader, "what is mounted", &name))
        return false;
    Suggestion suggestion = {.typed = name};
    for (*sort = 0; *sort < MOUNT_COUNT; ++*sort) {
        if (name_equal(mount_names[*sort], name))
            return true;
        suggestion_offer(&suggestion, mount_names[*sort]);
    }
    return FAIL(reader->error, "\"%.60s\" cannot be mounted%s", name, suggestion.hint);
}

static bool add_mount(ModelReader *reader, MountId sort, int bone, vec3s place, float size,
                      float pitch, float yaw)
{
    Model *model = reader->model;
    if (model->mount_count == MAX_MOUNTS)
        return fail_at_limit(reader, LIMIT_MOUNTS, "mounts", MAX_MOUNTS);
    const mat4s matrix = glms_mat4_mul(glms_translate_make(VEC3(place.x, place.y, -place.z)),
                                       glms_euler_yxz(VEC3(glm_rad(pitch), glm_rad(-yaw), 0)));
    model->mounts[model->mount_count++] = (Mount){sort, bone, glms_scale_uni(matrix, size)};
    return true;
}

static bool read_mount(ModelReader *reader)
{
    static const Field scale = {
        .size = sizeof(float), .type = FIELD_FLOAT, .range = {0.01, 100, UNIT_NONE, false}};
    MountId sort;
    vec3s place;
    float size;
    float pitch;
    float yaw;
    if (!read_mount_sort(reader, &sort) || !read_floats(reader, "the place", place.raw, 3) ||
        !(sort == MOUNT_GRIP ? read_value(reader, "the size", &scale, &size)
                             : read_floats(reader, "the size", &size, 1)) ||
        !read_floats(reader, "the pitch", &pitch, 1) || !read_floats(reader, "the yaw", &yaw, 1))
        return false;
    const int twin = reader->model->bones[reader->bone].twin;
    return add_mount(reader, sort, reader->bone, place, size, pitch, yaw) &&
           ((!reader->paired && twin == NO_BONE) ||
            add_mount(reader, sort, twin == NO_BONE ? reader->bone : twin,
                      VEC3(-place.x, place.y, place.z), size, pitch, -yaw));
}

static bool read_size(ModelReader *reader)
{
    static const Field length = {
        .size = sizeof(float), .type = FIELD_FLOAT, .range = {0.01, 100, UNIT_METRES, false}};
    Model *model = reader->model;
    return read_value(reader, "the radius", &length, &model->radius) &&
           read_value(reader, "the height", &length, &model->height);
}

static bool read_pivot(ModelReader *reader)
{
    vec3s *pivot = &reader->model->bones[0].pivot;
    const bool ok = read_floats(reader, "the pivot", pivot->raw, 3);
    pivot->z = -pivot->z;
    return ok;
}

static bool read_springy(ModelReader *reader)
{
    return read_floats(reader, "the angle", &reader->model->springiness, 1);
}

static bool read_sways(ModelReader *reader)
{
    return read_floats(reader, "the angle", &reader->model->sway, 1);
}

static bool read_follows_slope(ModelReader *reader)
{
    reader->model->follows_slope = true;
    return true;
}

static bool read_thrusts(ModelReader *reader)
{
    reader->model->thrusts = true;
    return true;
}

static bool read_worn(ModelReader *reader)
{
    reader->model->is_worn = true;
    return true;
}

static bool read_tether(ModelReader *reader)
{
    reader->model->is_tether = true;
    return true;
}

static bool read_remains(ModelReader *reader)
{
    static const Field name = {.size = NAME_SIZE, .type = FIELD_NAME};
    reader->model->remains_line = reader->line;
    return read_value(reader, "a model's name", &name, reader->model->remains);
}

static bool read_loose(ModelReader *reader)
{
    reader->model->is_loose = true;
    return true;
}

// A mod's model may have shapes for the distance. They are passed over, as impostors stand in
// there.
static bool read_far(ModelReader *reader)
{
    reader->far = true;
    reader->bone = 0;
    return true;
}

static const struct {
    const char *word;
    bool (*read)(ModelReader *reader);
} statements[] = {
    {"size", read_size},       {"pivot", read_pivot},
    {"springy", read_springy}, {"follows_slope", read_follows_slope},
    {"paint", read_paint},     {"bone", read_bone},
    {"limb", read_limb},       {"blob", read_blob},
    {"box", read_box},         {"leaf", read_leaf},
    {"far", read_far},         {"sways", read_sways},
    {"cracks", read_cracks},   {"clip", read_clip},
    {"wave", read_wave},       {"swing", read_swing},
    {"keys", read_keys},       {"hold", read_hold},
    {"mount", read_mount},     {"thrusts", read_thrusts},
    {"loose", read_loose},     {"tether", read_tether},
    {"worn", read_worn},       {"remains", read_remains},
};

static bool keeps_to_triangles(ModelReader *reader)
{
    if (reader->far || reader->model->triangles[DETAIL_NEAR].count <= 3 * MAX_TEXT_TRIANGLES)
        return true;
    reader->far = true;
    return fail_at_limit(reader, LIMIT_TRIANGLES, "triangles", MAX_TEXT_TRIANGLES);
}

bool read_statement(ModelReader *reader, char **subject)
{
    const char *word;
    if (!read_word(reader, "the statement", &word))
        return true;
    reader->near_only = name_equal(word, "near");
    if (reader->near_only && !read_word(reader, "what is drawn only from near", &word))
        return false;
    reader->paired = name_equal(word, "pair");
    if (reader->paired && !read_word(reader, "what there is a pair of", &word))
        return false;
    for (int i = 0; i < COUNT_OF(statements); i++) {
        if (!name_equal(statements[i].word, word))
            continue;
        if (statements[i].read == read_paint || statements[i].read == read_bone)
            *subject = reader->rest;
        return statements[i].read(reader) && keeps_to_triangles(reader) &&
               (!line_has_more(reader) ||
                FAIL(reader->error, "\"%.60s\" is left over at the end of the line",
                     string_trim(reader->rest)));
    }
    Suggestion suggestion = {.typed = word};
    for (int i = 0; i < COUNT_OF(statements); i++)
        suggestion_offer(&suggestion, statements[i].word);
    *subject = reader->rest;
    reader->may_be_in_clip = true;
    return FAIL(reader->error, "there is no statement \"%.60s\"%s", word, suggestion.hint);
}
