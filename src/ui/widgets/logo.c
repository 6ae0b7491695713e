#include "ui/widgets/logo.h"

#include "ui/draw/materials.h"

// In points.
#define MARGIN 16.0f
#define BEVEL 3.6f
#define THICKNESS 6.0f

#define MOST_DENSITY 2.0f

typedef struct Carving {
    const Theme *theme;
    Image letters;
    float *depths; // of each pixel, inside its letter
    float density;
} Carving;

static float height_at(const Carving *carving, int x, int y)
{
    return min_float(carving->depths[y * carving->letters.width + x] / carving->density, BEVEL);
}

// How far under the open air a point of a letter is, in points, up to `most`.
static float depth_of_soil(const Carving *carving, int x, int y, float most)
{
    int above = 0;
    while ((float)above < most * carving->density &&
           image_get(carving->letters, x, y - above).alpha > 0.5f)
        above++;
    return (float)above / carving->density;
}

static Paint paint_face(const Carving *carving, int x, int y)
{
    const float most_moss = 16;
    const Vec2 point = {(float)x / carving->density, (float)y / carving->density};
    const float down = (float)y / (float)carving->letters.height;
    const float facing = carving->density / 2 *
                         (0.5f * (height_at(carving, x + 1, y) - height_at(carving, x - 1, y)) +
                          0.85f * (height_at(carving, x, y + 1) - height_at(carving, x, y - 1)));
    const float crack = smooth_step(0.05f, 0.015f, fabsf(grain_at(point, 29, 41)));
    const Paint stone =
        paint_mix(stone_paint(carving->theme, point, 0.6f),
                  paint_of(carving->theme->colours[BACKDROP_DARK][HUE_TEXT]), 1.3f - 1.3f * down);
    const float growth = 9 - 13 * down + 6 * grain_at(point, 23, 60) + 3 * grain_at(point, 3, 9);
    const Paint moss =
        finish_paint(carving->theme, FINISH_MOSS, 0.2f + grain_at(point, 2.5f, 2.5f));
    const float mossy =
        pixel_coverage((growth - depth_of_soil(carving, x, y, most_moss)) * carving->density);
    return paint_lit(paint_mix(paint_lit(stone, 1 - 0.4f * crack), moss, mossy),
                     1 + 0.42f * facing);
}

// Marks the clear pixels that can be reached from the edge. The rest are the letters' eyes.
static bool *find_outside(Image letters)
{
    const int count = letters.width * letters.height;
    const int steps[] = {-1, 1, -letters.width, letters.width};
    bool *is_outside = NEW(bool, count);
    ARRAY(int) open = {0};
    ARRAY_PUSH(open, 0);
    while (open.count > 0) {
        const int from = open.items[--open.count];
        for (int i = 0; i < COUNT_OF(steps); i++) {
            const int to = from + steps[i];
            if (to < 0 || to >= count || is_outside[to] || letters.pixels[to].alpha == UINT8_MAX)
                continue;
            is_outside[to] = true;
            ARRAY_PUSH(open, to);
        }
    }
    ARRAY_FREE(open);
    return is_outside;
}

static void light_eyes(const Carving *carving, Image logo)
{
    const Paint rune = paint_of(carving->theme->colours[BACKDROP_DARK][HUE_RUNE]);
    bool *is_outside = find_outside(carving->letters);
    float *distances = image_distances(carving->letters, false);
    for (int i = 0; i < logo.width * logo.height; i++) {
        if (is_outside[i] || carving->letters.pixels[i].alpha == UINT8_MAX)
            continue;
        const float depth = distances[i] / carving->density;
        const Paint glow = paint_mix(paint_lit(rune, 0.12f + square(min_float(depth / 10, 0.95f))),
                                     paint_grey(1), (depth - 9) / 7);
        const int x = i % logo.width;
        const int y = i / logo.width;
        image_set(logo, x, y,
                  paint_mix(glow, image_get(logo, x, y), image_get(carving->letters, x, y).alpha));
    }
    free(is_outside);
    free(distances);
}

static Image paint_logo(Canvas *canvas, float density)
{
    const Theme *theme = &canvas->theme;
    const Image word = fonts_paint(&canvas->fonts, FACE_LOGO,
                                   (int)(theme->faces[FACE_LOGO].size * density), "Golemwood");
    const Image letters = image_padded(word, (int)(MARGIN * density));
    const Carving carving = {theme, letters, image_distances(letters, true), density};
    const Image logo = image_new(letters.width, letters.height);
    const Paint flank = paint_lit(finish_paint(theme, FINISH_STONE, -1), 0.8f);
    for (int x = 1; x < logo.width - 1; x++) {
        float reach = 0; // how much further down the side of a letter shows
        for (int y = 1; y < logo.height - 1; y++) {
            const float cover = image_get(letters, x, y).alpha;
            reach = max_float(reach - 1, cover > 0.5f ? THICKNESS * density + cover : 0);
            const Paint side = paint_faded(flank, reach);
            image_set(logo, x, y,
                      cover > 0 ? paint_mix(side, paint_face(&carving, x, y), cover) : side);
        }
    }
    light_eyes(&carving, logo);
    image_outline(logo, paint_of(theme->colours[BACKDROP_DARK][HUE_SHADE]), 2.2f * density,
                  (int)(3 * density));
    free(carving.depths);
    free(word.pixels);
    free(letters.pixels);
    return logo;
}

Box logo_draw(Canvas *canvas, float x, float top, float align)
{
    const float density = min_float(canvas->scale, MOST_DENSITY);
    const SpriteKey key = {.sort = SPRITE_LOGO};
    const Sprite *logo = atlas_find(&canvas->atlas, key);
    if (!logo)
        logo = atlas_add(&canvas->atlas, key, paint_logo(canvas, density));
    const Box texels = box_of_texels(logo->texels);
    const float width = texels.width / density;
    const Box box = {x - MARGIN - align * (width - 2 * MARGIN), top - MARGIN, width,
                     texels.height / density};
    canvas_image(canvas, box, texels, untinted(1, 1));
    return box_inset(box, MARGIN);
}
