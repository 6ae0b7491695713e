#include "render/destruction/heaps.h"

#include <string.h>

#include "render/creatures/animate.h"

#define LYING_TIME 24.0f
#define SINKING_TIME 4.0f
#define SETTLING_TIME 2.5f
#define SETTLED_DEPTH 0.15f // so that it hides neither what it dropped nor who walks over it
#define DEPTH 0.5f          // of its height as it stood
#define FINE_WITHIN 4.5f    // times that height

enum { HEAPS_AT_EASE = MOST_HEAPS - 3 };

static float age_of(const Heap *heap, const View *view)
{
    return view_seconds_since(view, heap->died_at);
}

void heaps_begin(Heaps *heaps, LooksCache *cache, const View *view, Entity creature, Figure *figure)
{
    const Model *model = &figure->model;
    if (!model->is_loose || model->bone_count == 1 || !HAS(view->world, Mind, creature) ||
        heaps->all.count == MOST_HEAPS)
        return;
    Animator *animator = looks_of(cache, view, creature, model).animator;
    if (!animator)
        return;
    animator->leaves_a_heap = true;
    ARRAY_PUSH(heaps->all, (Heap){.creature = creature,
                                  .figure = figure,
                                  .figure_number = figure->number,
                                  .died_at = GET(view->world, Health, creature)->died_at,
                                  .gone_after = kind_of(view->world, creature)->remains.corpse_time,
                                  .lies_for = LYING_TIME});
    for (int i = 0; i < heaps->all.count - HEAPS_AT_EASE; i++) {
        Heap *old = &heaps->all.items[i];
        old->lies_for = min_float(old->lies_for, max_float(age_of(old, view), old->gone_after));
    }
}

static void follow(Heap *heap, LooksCache *cache, const View *view)
{
    const Model *model = &heap->figure->model;
    const Looks looks = looks_of(cache, view, heap->creature, model);
    heap->rubble = rubble_of(view, heap->creature, &looks, model);
    heap->coat = looks.coat;
    heap->coat.tint.alpha = 0;
    Pose pose;
    pose_begin(&pose, model, model->bone_count);
    animate_pose(view, heap->creature, looks.animator, &pose);
    pose_matrices(
        &pose,
        glms_scale(animate_placement(view, heap->creature, model, heap->rubble.feet), looks.scale),
        heap->bones);
}

void heaps_update(Heaps *heaps, LooksCache *cache, const View *view)
{
    int kept = 0;
    ARRAY_EACH (Heap, heap, heaps->all) {
        if (heap->figure->number != heap->figure_number)
            continue;
        if (HAS(view->world, Mind, heap->creature))
            follow(heap, cache, view);
        if (age_of(heap, view) >= heap->lies_for + SINKING_TIME)
            continue;
        if (heap != &heaps->all.items[kept])
            heaps->all.items[kept] = *heap;
        kept++;
    }
    heaps->all.count = kept;
}

void heaps_pose(const Heap *heap, const View *view, mat4s *bones)
{
    const int count = heap->figure->model.bone_count;
    const float age = age_of(heap, view);
    memcpy(bones, heap->bones, (size_t)count * sizeof *bones);
    rubble_fall(&heap->rubble, view->world->terrain, age, bones);
    const float depth = mix(SETTLED_DEPTH * smooth_step(0, SETTLING_TIME, age - heap->gone_after),
                            DEPTH, smooth_step(0, SINKING_TIME, age - heap->lies_for));
    for (int i = 0; i < count; i++)
        bones[i].col[3].y -= depth * heap->rubble.height;
}

void heaps_add(const Heaps *heaps, Figures *figures, const View *view, const Houses *houses)
{
    ARRAY_EACH (const Heap, heap, heaps->all) {
        const Rubble *rubble = &heap->rubble;
        if (HAS(view->world, Mind, heap->creature) ||
            !view_sees(view, rubble->feet, 1.5f * rubble->height))
            continue;
        mat4s bones[MAX_BONES];
        heaps_pose(heap, view, bones);
        const bool is_near =
            glms_vec3_distance(rubble->feet, view->eye) < FINE_WITHIN * rubble->height;
        figures->lighting = houses_light_at(houses, view->world, rubble->feet);
        figures_add(figures, heap->figure, is_near ? DETAIL_NEAR : DETAIL_MIDDLE, bones,
                    rubble->model->bone_count, heap->coat);
    }
    figures->lighting = (Lighting){0};
}
