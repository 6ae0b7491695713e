#include "app/panels/model_viewer.h"

#include <string.h>

#define TURN_SPEED 22.0f  // degrees a second
#define RESTING_TIME 4.0f // after a drag, until it turns by itself again
#define HOLDING_TIME 0.7f // at the end of a clip that does not repeat
#define ZOOM_STEP 1.06f

static const uint32_t roles_of_lists[VIEWER_LISTS] = {
    [VIEWER_CREATURES] = FOR_MOVERS, [VIEWER_THINGS] = FOR_FIXTURES | FOR_ITEMS};

static void add_files(Strings *names, const AssetFolders *folders)
{
    Assets files = {0};
    ARRAY_EACH (const AssetFolder, folder, *folders)
        assets_list(folder, &model_assets, &files);
    ARRAY_EACH (const Asset, file, files) {
        Text name = {0};
        char stored[NAME_SIZE];
        asset_print_name(file, &model_assets, &name);
        if (name_store(stored, text_string(&name)))
            ARRAY_PUSH(*names, string_clone(stored));
        text_free(&name);
    }
    assets_free(&files);
}

// Sorted, and each once.
static Strings names_in(ViewerList list, const Config *config, const AssetFolders *folders)
{
    Strings names = {0};
    if (list == VIEWER_FILES)
        add_files(&names, folders);
    for (int id = 0; id < config->sections.count; id++)
        if (config_is_concrete(config, id, roles_of_lists[list]))
            ARRAY_PUSH(names, string_clone(config_name(config, id)));
    strings_sort(&names);
    int kept = 0;
    ARRAY_EACH (char *, name, names)
        if (kept > 0 && strcmp(*name, names.items[kept - 1]) == 0)
            free(*name);
        else
            names.items[kept++] = *name;
    names.count = kept;
    return names;
}

// -1 if it is not among them.
static int place_among(const Strings *names, const char *name)
{
    for (int i = 0; i < names->count; i++)
        if (name_equal(names->items[i], name))
            return i;
    return -1;
}

void model_viewer_close(ModelViewer *viewer)
{
    if (viewer->store)
        figure_store_release(viewer->store, &viewer->shown);
    strings_free(&viewer->names);
    *viewer = (ModelViewer){0};
}

bool model_viewer_open(ModelViewer *viewer, FigureStore *store, const Config *config,
                       const char *name, Error *error)
{
    Suggestion suggestion = {.typed = name};
    for (ViewerList list = 0; list < VIEWER_LISTS; list++) {
        Strings names = names_in(list, config, &store->cache.folders);
        const int place = name ? place_among(&names, name) : 0;
        if (place >= 0) {
            model_viewer_close(viewer);
            *viewer = (ModelViewer){.gui.focus = VIEWER_LISTS, // on the name
                                    .store = store,
                                    .list = list,
                                    .names = names,
                                    .place = place,
                                    .clip = LIKELIEST_CLIP,
                                    .yaw = 140,
                                    .pitch = -18,
                                    .zoom = 1,
                                    .untouched = RESTING_TIME};
            return true;
        }
        for (int i = 0; i < names.count; i++)
            suggestion_offer(&suggestion, names.items[i]);
        strings_free(&names);
    }
    return FAIL(error, "there is no kind or model \"%.60s\"%s", name, suggestion.hint);
}

void model_viewer_list(ModelViewer *viewer, const Config *config, ViewerList list)
{
    Strings names = names_in(list, config, &viewer->store->cache.folders);
    if (names.count == 0)
        return;
    const int place = place_among(&names, viewer->shown.name);
    strings_free(&viewer->names);
    viewer->names = names;
    viewer->list = list;
    viewer->place = max_int(place, 0);
    model_viewer_step(viewer, 0);
}

void model_viewer_step(ModelViewer *viewer, int places)
{
    const int count = viewer->names.count;
    viewer->place = ((viewer->place + places) % count + count) % count;
    viewer->first_clip = viewer->first_finding = 0;
    viewer->zoom = 1;
    model_viewer_play(viewer, LIKELIEST_CLIP);
}

void model_viewer_play(ModelViewer *viewer, int clip)
{
    viewer->clip = clip;
    viewer->time = 0;
    viewer->is_paused = false;
}

void model_viewer_turn(ModelViewer *viewer, Vec2 turn)
{
    viewer->yaw = angle_wrap(viewer->yaw + turn.x);
    viewer->pitch = clamp(viewer->pitch - turn.z, -88, 0);
    viewer->untouched = 0;
}

void model_viewer_zoom(ModelViewer *viewer, int steps)
{
    viewer->zoom = clamp(viewer->zoom * powf(ZOOM_STEP, (float)steps), 0.4f, 5);
}

// Null for a file, and for a kind that has since gone from the config.
static const Kind *kind_shown(const ModelViewer *viewer, const Config *config)
{
    for (int id = 0; id < config->sections.count; id++)
        if (config_is_concrete(config, id, roles_of_lists[viewer->list]) &&
            strcmp(config_name(config, id), viewer->names.items[viewer->place]) == 0)
            return config_kind(config, id);
    return NULL;
}

static Figure *follow_model(ModelViewer *viewer, const Kind *kind)
{
    ModelKey key = kind ? model_key_of(kind) : (ModelKey){0};
    if (!kind)
        string_copy(key.name, sizeof key.name, viewer->names.items[viewer->place]);
    figure_store_release(viewer->store, &viewer->shown);
    viewer->shown = key;
    return stored_figure_shown(figure_store_get(viewer->store, &key));
}

// The one that it plays while it stands, or else the first.
static int likeliest_clip(const Model *model)
{
    FileClip clip;
    for (int i = 0; model_playable_clip(model, i, &clip); i++)
        if (clip.clip == CLIP_IDLE)
            return i;
    return 0;
}

static bool happens_once(ClipId clip)
{
    return clip == CLIP_ATTACK || clip == CLIP_FLINCH || clip == CLIP_DIE || clip == CLIP_SLAM ||
           clip == CLIP_SWEEP || clip == CLIP_CAST;
}

static void advance_clip(ModelViewer *viewer, const FileClip *clip, float seconds)
{
    const float length = max_float(clip->seconds, TICK_SECONDS);
    const float end = happens_once(clip->clip) ? 1 + HOLDING_TIME / length : 1;
    if (!viewer->is_paused)
        viewer->time = fmodf(viewer->time + seconds / length, end);
}

Turntable model_viewer_update(ModelViewer *viewer, const Config *config, float seconds)
{
    const Kind *kind = kind_shown(viewer, config);
    Turntable table = {.figure = follow_model(viewer, kind), .kind = kind};
    const Model *model = &table.figure->model;
    viewer->playing = viewer->clip == LIKELIEST_CLIP ? likeliest_clip(model) : viewer->clip;
    if (viewer->playing != NO_CLIP && model_playable_clip(model, viewer->playing, &table.clip))
        advance_clip(viewer, &table.clip, seconds);
    else
        viewer->playing = NO_CLIP;
    viewer->untouched = viewer->is_held || viewer->is_paused ? 0 : viewer->untouched + seconds;
    viewer->yaw = angle_wrap(viewer->yaw +
                             TURN_SPEED * seconds *
                                 smooth_step(RESTING_TIME - 1, RESTING_TIME, viewer->untouched));
    table.time = min_float(viewer->time, 1);
    table.yaw = viewer->yaw;
    table.pitch = viewer->pitch;
    table.zoom = viewer->zoom;
    return table;
}
