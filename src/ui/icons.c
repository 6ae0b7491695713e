#include "ui/icons.h"

#include "platform/buttons.h"

typedef struct Facet {
    vec3s corners[3];
    Colour colour;
    float depth;
} Facet;

static bool is_on_pad(const KeySettings *keys, Action action)
{
    for (int i = 0; i < keys->bound[action].count; i++)
        if (button_named(key_names[keys->bound[action].choices[i]]) >= FIRST_PAD_BUTTON)
            return true;
    return false;
}

Title easel_key(const Easel *easel, Action action)
{
    const KeySettings *keys = config_keys(easel->world->config);
    if (!easel->uses_pad)
        return title_of(button_prompt(keys, action));
    if ((action != ACTION_HEAVY && action != ACTION_DODGE) || is_on_pad(keys, action))
        return title_of(button_prompt_on_pad(keys, action));
    // A pad has no buttons to spare for these, which are done from a block.
    Text chord = {0};
    text_format(&chord, "%s + ", button_prompt_on_pad(keys, ACTION_BLOCK));
    text_add(&chord,
             button_prompt_on_pad(keys, action == ACTION_HEAVY ? ACTION_ATTACK : ACTION_JUMP));
    const Title title = title_of(chord.bytes);
    text_free(&chord);
    return title;
}

static int furthest_first(const void *a, const void *b)
{
    const float first = ((const Facet *)a)->depth;
    const float second = ((const Facet *)b)->depth;
    return (first > second) - (first < second);
}

// Tools are seen from the side, leaning; everything else from the front and a little above.
static mat4s viewpoint_for(const Kind *kind)
{
    if (kind->role == ROLE_TOOL)
        return glms_rotate_y(glms_rotate_z(GLMS_MAT4_IDENTITY, glm_rad(-38)), glm_rad(-62));
    return glms_rotate_y(glms_rotate_x(GLMS_MAT4_IDENTITY, glm_rad(26)), glm_rad(142));
}

static Facet facet_of(const Vertex *corners, mat4s viewpoint, uint32_t tint)
{
    Facet facet = {0};
    for (int i = 0; i < 3; i++) {
        facet.corners[i] = glms_mat4_mulv3(viewpoint, corners[i].position, 1);
        facet.depth += facet.corners[i].z;
    }
    const vec3s normal = triangle_normal(facet.corners[0], facet.corners[1], facet.corners[2]);
    const Colour paint = corners[0].colour;
    const Colour filter = rgba(tint, 1);
    facet.colour = colour_scale(
        (Colour){(uint8_t)(paint.red * filter.red / UINT8_MAX),
                 (uint8_t)(paint.green * filter.green / UINT8_MAX),
                 (uint8_t)(paint.blue * filter.blue / UINT8_MAX), normal.z > 0 ? UINT8_MAX : 0},
        paint.alpha ? 1 : 0.78f + 0.34f * glms_vec3_dot(normal, VEC3(-0.45f, 0.7f, 0.55f)));
    return facet;
}

void icon_draw(const Easel *easel, Box box, KindId id, float opacity)
{
    const Kind *kind = config_kind(easel->world->config, id);
    const Triangles *triangles =
        &figures_for_kind(easel->figures, kind)->model.triangles[DETAIL_NEAR];
    const mat4s viewpoint = viewpoint_for(kind);
    Facet *facets = NEW(Facet, triangles->count / 3);
    int count = 0;
    vec3s low = glms_vec3_fill(INFINITY);
    vec3s high = glms_vec3_fill(-INFINITY);
    for (int i = 0; i < triangles->count; i += 3) {
        facets[count] = facet_of(&triangles->items[i], viewpoint, kind->tint);
        for (int j = 0; j < 3; j++) {
            low = glms_vec3_minv(low, facets[count].corners[j]);
            high = glms_vec3_maxv(high, facets[count].corners[j]);
        }
        count += facets[count].colour.alpha > 0;
    }
    qsort(facets, (size_t)count, sizeof *facets, furthest_first);
    const float scale =
        0.8f * box.width / max_float(max_float(high.x - low.x, high.y - low.y), 0.01f);
    for (int i = 0; i < count; i++) {
        vec2s points[3];
        for (int j = 0; j < 3; j++)
            points[j] = (vec2s){
                {box.x + box.width / 2 + scale * (facets[i].corners[j].x - (low.x + high.x) / 2),
                 box.y + box.height / 2 - scale * (facets[i].corners[j].y - (low.y + high.y) / 2)}};
        canvas_triangle(easel->canvas, points[0], points[1], points[2],
                        colour_mix(rgba(0x3A3F48, 1), facets[i].colour, opacity));
    }
    free(facets);
}

void stack_draw(const Easel *easel, Box box, Stack stack)
{
    if (stack.count == 0)
        return;
    const int durability = config_kind(easel->world->config, stack.item)->item.durability;
    icon_draw(easel, box, stack.item, 1);
    if (stack.count > 1)
        canvas_format(easel->canvas, (Pen){FACE_BOLD, rgba(PAPER, 1), 1, true},
                      box.x + box.width - 3, box.y + box.height - 19, "%d", stack.count);
    if (stack.wear == 0 || durability == 0)
        return;
    const float left = positive_part(1 - (float)stack.wear / (float)durability);
    Box bar = {box.x + 4, box.y + box.height - 6, box.width - 8, 3};
    canvas_box(easel->canvas, bar, rgba(INK, 1));
    bar.width *= left;
    canvas_box(easel->canvas, bar, colour_mix(rgba(BLOOD, 1), rgba(MOSS, 1), left));
}

void slot_draw(const Easel *easel, Box box, Stack stack, bool lit)
{
    const float rim = lit ? 3 : 1;
    canvas_frame(easel->canvas, box, rim, lit ? rgba(GOLD, 1) : rgba(PAPER, 0.22f));
    canvas_box(easel->canvas, box, rgba(0x343A44, 0.78f));
    stack_draw(easel, box, stack);
}
