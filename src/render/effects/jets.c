#include "render/effects/jets.h"

#include "render/effects/translucent.h"
#include "render/geometry.h"

#define STREAK_SPEED 2.6f // lengths of the jet in a second
#define FALLS_A_SECOND 1.7f
#define PLAIN_BELOW 45.0f // pixels long, at which it has no streaks and fewer arcs

enum { SEA = 0x48B8E8, PALE = 0xB0ECFC, FOAM = 0xF8FEFF };
enum { COLUMN_KNOTS = 6, STREAKS = 3, ARCS = 6, ARC_KNOTS = 4, PUFFS = 3 };

// It writhes, the more so the further along it is.
static vec3s point_along(const Jet *jet, float share, float time)
{
    const float phase = 9 * share - 13 * time + (float)(jet->seed % 64);
    const float stray = 0.3f * jet->width * share;
    return glms_vec3_add(glms_vec3_lerp(jet->foot, jet->head, share),
                         VEC3(stray * sinf(phase), 0, stray * cosf(0.8f * phase)));
}

static void add_column(Triangles *triangles, const View *view, const Jet *jet)
{
    static const float widths[COLUMN_KNOTS] = {1.5f, 0.7f, 0.62f, 0.72f, 0.9f, 0.5f};
    static const float shares[COLUMN_KNOTS] = {0, 0.1f, 0.38f, 0.62f, 0.85f, 1};
    Knot knots[COLUMN_KNOTS];
    for (int i = 0; i < COLUMN_KNOTS; i++)
        knots[i] =
            (Knot){point_along(jet, shares[i], view->time), jet->width * widths[i],
                   i == 0 ? rgba(FOAM, 0.7f)
                          : colour_mix(rgba(SEA, 0.72f), rgba(FOAM, 0.75f), square(shares[i]))};
    translucent_add_strip(triangles, view, knots, COLUMN_KNOTS, TRANSLUCENT_LIT);
}

static void add_streaks(Triangles *triangles, const View *view, const Jet *jet)
{
    for (int i = 0; i < STREAKS; i++) {
        const float middle = fraction(STREAK_SPEED * view->time + hashed_unit(jet->seed, i));
        const vec3s aside =
            glms_vec3_scale(glms_vec3(view->camera.col[0]), 0.42f * jet->width * (float)(i - 1));
        Knot knots[3];
        for (int k = 0; k < COUNT_OF(knots); k++)
            knots[k] =
                (Knot){glms_vec3_add(point_along(jet, clamp(middle + 0.22f * (float)(k - 1), 0, 1),
                                                 view->time),
                                     aside),
                       k == 1 ? 0.16f * jet->width : 0, rgba(FOAM, 0.85f)};
        translucent_add_strip(triangles, view, knots, COUNT_OF(knots), TRANSLUCENT_LIT);
    }
}

// Each is a gout that leaves the head, and thins as it falls.
static void add_arcs(Triangles *triangles, const View *view, const Jet *jet, int count)
{
    const float drop = 0.75f * glms_vec3_distance(jet->foot, jet->head);
    for (int i = 0; i < count; i++) {
        const float fallen = fraction(FALLS_A_SECOND * view->time + hashed_unit(jet->seed, 8 + i));
        const Vec2 way = yaw_direction(GOLDEN_ANGLE * (float)(i + (int)(jet->seed % 16)));
        Knot knots[ARC_KNOTS];
        for (int k = 0; k < ARC_KNOTS; k++) {
            const float share = positive_part(fallen - 0.16f * (float)(ARC_KNOTS - 1 - k));
            const float girth = k == 0 || k == ARC_KNOTS - 1 ? 0.03f : 0.16f * (float)k;
            knots[k] = (Knot){at_height(vec2_along(flat(jet->head), way, 4.5f * jet->width * share),
                                        jet->head.y + drop * share * (0.45f - 1.45f * share)),
                              jet->width * girth,
                              rgba(k < 2 ? PALE : FOAM, 0.85f * smooth_step(1, 0.6f, fallen))};
        }
        if (fallen > 0.05f)
            translucent_add_strip(triangles, view, knots, ARC_KNOTS, TRANSLUCENT_LIT);
    }
}

static void add_foam(Triangles *triangles, const View *view, const Jet *jet)
{
    for (int i = 0; i < PUFFS; i++) {
        const float swell = fraction(2.3f * view->time + (float)i / PUFFS);
        const Vec2 way = yaw_direction(360 * hashed_unit(jet->seed, 16 + i));
        translucent_add_disc(
            triangles, view,
            (Disc){.centre = glms_vec3_add(point_along(jet, 0.96f, view->time),
                                           at_height(vec2_scale(way, jet->width * swell), 0)),
                   .radius = jet->width * (0.9f + swell),
                   .turn = 50 * (float)i,
                   .colour = rgba(FOAM, 0.95f * smooth_step(1, 0.5f, swell)),
                   .rim = 0.5f,
                   .sort = TRANSLUCENT_LIT});
    }
}

void jet_add(Triangles *triangles, const View *view, Jet jet)
{
    const float pixels = view_pixels(view, jet.foot, glms_vec3_distance(jet.foot, jet.head));
    if (pixels < 1)
        return;
    add_column(triangles, view, &jet);
    if (pixels > PLAIN_BELOW)
        add_streaks(triangles, view, &jet);
    add_arcs(triangles, view, &jet, pixels > PLAIN_BELOW ? ARCS : ARCS / 3);
    add_foam(triangles, view, &jet);
}
