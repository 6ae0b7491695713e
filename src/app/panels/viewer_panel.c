#include "app/panels/viewer_panel.h"

#include <stdio.h>
#include <string.h>

#include "app/panels/lab_panel.h"
#include "app/panels/layout.h"
#include "core/utf8.h"
#include "render/skinned/skinned.h"
#include "ui/widgets/skin.h"

#define MARGIN 12.0f
#define BAR_HEIGHT 92.0f
#define PITCH 27.0f      // of the rows of clips
#define FACT_LABEL 84.0f // its width
#define DRAG_TURN 0.45f  // degrees for each point
#define MOST_FOR_FINDINGS 170.0f
#define SCRUB_STEP 0.025f

vec2s viewer_panel_room(const Canvas *canvas)
{
    return (vec2s){{1 - LAB_PANEL_WIDTH / canvas->width, 1 - BAR_HEIGHT / canvas->height}};
}

static Pen small_pen(uint32_t colour, float align)
{
    return (Pen){.face = FACE_SMALL, .colour = rgba(colour, 1), .align = align};
}

static void draw_lists(ModelViewer *viewer, const Config *config, Box tab)
{
    static const char *const labels[VIEWER_LISTS] = {"Creatures", "Things", "Files"};
    tab.width = (tab.width - 6 * (VIEWER_LISTS - 1)) / VIEWER_LISTS;
    for (ViewerList list = 0; list < VIEWER_LISTS; list++) {
        if (gui_tab(&viewer->gui, tab, labels[list], list == viewer->list))
            model_viewer_list(viewer, config, list);
        tab.x += tab.width + 6;
    }
}

// Its arrows keep their places, so that one can be clicked again and again.
static void draw_name(ModelViewer *viewer, Box row)
{
    Gui *gui = &viewer->gui;
    Canvas *canvas = gui->canvas;
    const Vec2 middle = box_middle(row);
    const bool goes_back = gui->pressed && gui->pointer.x < middle.x;
    const int clicks = gui_area(gui, row) ? (goes_back ? -1 : 1) : 0;
    const int step = clicks + (gui_is_focused(gui) ? gui->nudge : 0) +
                     (box_holds(row, gui->pointer) ? sign_int(gui->scroll) : 0);
    char place[NAME_SIZE];
    snprintf(place, sizeof place, "%d of %d", viewer->place + 1, viewer->names.count);
    skin_row(canvas, row, gui_is_focused(gui));
    canvas_pointer(canvas, (Vec2){row.x + 22, middle.z}, -90, 9, rgba(PAPER, 1));
    canvas_pointer(canvas, (Vec2){row.x + row.width - 22, middle.z}, 90, 9, rgba(PAPER, 1));
    skin_write(canvas, (Pen){.face = FACE_BOLD, .colour = rgba(GOLD, 1), .align = 0.5f},
               (Box){row.x + 40, row.y + 3, row.width - 80, 22},
               viewer->names.items[viewer->place]);
    skin_write(canvas, small_pen(FADED, 0.5f), (Box){row.x, row.y + 23, row.width, 18}, place);
    if (step != 0)
        model_viewer_step(viewer, step);
}

// A long one loses its beginning.
static void draw_fact(Canvas *canvas, Box *box, const char *label, Text *value)
{
    const Box row = layout_take_top(box, canvas_line_height(canvas, FACE_SMALL), 2);
    const float room = row.width - FACT_LABEL - canvas_text_width(canvas, FACE_SMALL, "…", -1);
    const char *shown = text_string(value);
    while (*shown && canvas_text_width(canvas, FACE_SMALL, shown, -1) > room)
        utf8_next(&shown);
    canvas_text(canvas, small_pen(FADED, 0), row.x, row.y, label, -1);
    canvas_format(canvas, small_pen(PAPER, 0), row.x + FACT_LABEL, row.y, "%s%s",
                  shown == text_string(value) ? "" : "…", shown);
    text_truncate(value, 0);
}

static void draw_facts(Canvas *canvas, Box *box, const CachedAsset *asset, const Turntable *table,
                       const Studio *studio)
{
    const Model *model = &table->figure->model;
    const Skinned *skinned = model->skinned;
    Text text = {0};
    text_add(&text, asset->file.path ? asset->file.path : asset->was_read ? "none" : "being read");
    draw_fact(canvas, box, "file", &text);
    if (asset->was_good) {
        const int corners =
            skinned ? skinned->levels[0].indices.count : model->triangles[DETAIL_NEAR].count;
        const int bones = skinned ? skinned->skeleton.joints.count : model->bone_count;
        text_format(&text, "%d triangles, %d bone%s", corners / 3, bones, bones == 1 ? "" : "s");
        draw_fact(canvas, box, "made of", &text);
        text_format(&text, "%.2f m wide, %.2f tall, %.2f long", (double)studio->size.x,
                    (double)studio->size.y, (double)studio->size.z);
        draw_fact(canvas, box, "size", &text);
    }
    if (table->kind) {
        text_format(&text, "radius %g m, height %g m", (double)table->kind->radius,
                    (double)table->kind->height);
        draw_fact(canvas, box, "body", &text);
    }
    layout_take_top(box, 0, 8);
    text_free(&text);
}

// The file's folder has been given already.
static const char *without_folder(const Finding *finding, const char *path)
{
    const size_t folder = path ? (size_t)(path_file_name(path) - path) : 0;
    return finding->line + (path && strncmp(finding->line, path, folder) == 0 ? folder : 0);
}

// Whole ones only. The wheel brings up those that do not fit.
static void draw_findings(ModelViewer *viewer, Box *box, const CachedAsset *asset)
{
    Canvas *canvas = viewer->gui.canvas;
    const int count = asset->report.findings.count;
    const Box room = {box->x, box->y, box->width, MOST_FOR_FINDINGS};
    if (count == 0)
        return;
    if (asset->report.error_count > 0 && asset->was_good)
        skin_write(canvas, (Pen){.face = FACE_BOLD, .colour = rgba(ALERT, 1)},
                   layout_take_top(box, 22, 2), "This is its last good model");
    int next = viewer->first_finding = min_int(viewer->first_finding, count - 1);
    for (; next < count; next++) {
        const Finding *finding = &asset->report.findings.items[next];
        const char *line = without_folder(finding, asset->file.path);
        const float height = min_float(
            canvas_paragraph_height(canvas, FACE_SMALL, box->width, line), MOST_FOR_FINDINGS);
        if (next > viewer->first_finding && box->y + height > room.y + room.height)
            break;
        canvas_paragraph(canvas, small_pen(finding->is_error ? ALERT : GOLD, 0),
                         layout_take_top(box, height + 1, 3), line);
    }
    const int hidden = count - next + viewer->first_finding;
    if (hidden > 0)
        canvas_format(canvas, small_pen(FADED, 0), box->x, layout_take_top(box, 18, 0).y,
                      "%d more: turn the wheel here", hidden);
    layout_take_top(box, 0, 8);
    if (box_holds((Box){room.x, room.y, room.width, box->y - room.y}, viewer->gui.pointer))
        viewer->first_finding = clamp_int(viewer->first_finding + sign_int(viewer->gui.scroll), 0,
                                          viewer->first_finding + (next < count));
}

// Every pose that one from a modelling program is played for.
static void print_uses(const Model *model, const FileClip *clip, Text *text)
{
    if (!clip->animation)
        return;
    for (ClipId id = 0; id < CLIP_COUNT; id++)
        if (model->clips[id].animation == clip->animation) {
            text_separate(text, ", ");
            text_add(text, clip_names[id]);
        }
    if (text->length == 0)
        text_add(text, "not used");
}

static void draw_clip(ModelViewer *viewer, Box row, const Model *model, int index)
{
    Gui *gui = &viewer->gui;
    Canvas *canvas = gui->canvas;
    const bool is_playing = index == viewer->playing;
    if (gui_area(gui, row))
        model_viewer_play(viewer, index);
    skin_row(canvas, row, gui_is_focused(gui));
    FileClip clip = {.name = "none"};
    if (index != NO_CLIP)
        model_playable_clip(model, index, &clip);
    if (is_playing) {
        const float share = index == NO_CLIP ? 1 : min_float(viewer->time, 1);
        canvas_box(canvas, (Box){row.x, row.y, row.width * share, row.height}, rgba(GOLD, 0.16f));
        canvas_box(canvas, (Box){row.x, row.y, 3, row.height}, rgba(GOLD, 1));
    }
    const float needed = canvas_text_width(canvas, FACE_BOLD, clip.name, -1) + MARGIN;
    const Box name = {row.x + MARGIN, row.y, clamp(needed, 0.4f * row.width, 0.78f * row.width),
                      row.height};
    const Box rest = {name.x + name.width, row.y, row.width - name.width - 2 * MARGIN, row.height};
    skin_write(canvas,
               (Pen){.face = is_playing ? FACE_BOLD : FACE_TEXT,
                     .colour = rgba(is_playing         ? GOLD
                                    : index == NO_CLIP ? FADED
                                                       : PAPER,
                                    1)},
               name, clip.name);
    Text text = {0};
    print_uses(model, &clip, &text);
    if (!clip.animation && index != NO_CLIP && model->skinned)
        text_add(&text, "made up by the game");
    else if (!clip.animation && index != NO_CLIP)
        text_format(&text, "%g %s", (double)model->clips[clip.clip].length,
                    clip.clip == CLIP_WALK || clip.clip == CLIP_RUN ? "m" : "s");
    skin_write(canvas, small_pen(clip.animation && clip.clip < CLIP_COUNT ? PAPER : FADED, 1), rest,
               text_string(&text));
    text_free(&text);
}

// The first row is for none. The list follows a focus that the arrows move.
static void draw_clips(ModelViewer *viewer, Box box, const Model *model)
{
    Gui *gui = &viewer->gui;
    int count = 1;
    while (model_playable_clip(model, count - 1, &(FileClip){0}))
        count++;
    const Box heading = layout_take_top(&box, 22, 4);
    skin_write(gui->canvas, (Pen){.face = FACE_BOLD, .colour = rgba(PAPER, 1)}, heading,
               count > 1 ? "Clips" : "It has no clips");
    if (count == 1)
        return;
    const int shown = max_int((int)(box.height / PITCH), 1);
    if (count > shown) {
        const int focused = gui->focus - gui->count;
        const int scroll = gui->scroll;
        if (focused >= 0 && focused < count && focused != viewer->focused_clip)
            viewer->first_clip = clamp_int(viewer->first_clip, focused - shown + 1, focused);
        viewer->focused_clip = focused;
        box.width -= 14;
        gui->scroll = box_holds(box, gui->pointer) ? scroll : 0;
        gui_scrollbar(gui, (Box){box.x + box.width + 6, box.y, 8, PITCH * (float)shown - 2}, count,
                      shown, &viewer->first_clip);
        gui->scroll = scroll;
    } else {
        viewer->first_clip = 0;
    }
    if (model->skinned)
        skin_write(gui->canvas, small_pen(FADED, 1),
                   (Box){box.x, heading.y, box.width - MARGIN, heading.height}, "played as");
    for (int i = 0; i < count; i++)
        if (i >= viewer->first_clip && i < viewer->first_clip + shown)
            draw_clip(viewer, layout_take_top(&box, PITCH - 2, 2), model, i - 1);
        else
            gui_skip(gui);
}

static void print_tips(const UiContext *ui, Text *text)
{
    if (ui->uses_pad)
        text_format(text, "Right stick turns it    %s%s zoom",
                    cap_of(PAD_BUTTON(LEFTSHOULDER)).text, cap_of(PAD_BUTTON(RIGHTSHOULDER)).text);
    else
        text_format(text, "Drag to turn it    %s zoom", cap_of(CAP_WHEEL).text);
}

static void draw_bar(ModelViewer *viewer, const UiContext *ui, Box bar, const Turntable *table,
                     Requests *requests)
{
    Gui *gui = &viewer->gui;
    const Box scrubber = {bar.x + MARGIN, bar.y + 8, bar.width - 2 * MARGIN, 32};
    const Box pause = {scrubber.x, bar.y + 48, 112, 34};
    const Box back = {pause.x + pause.width + 6, pause.y, 112, 34};
    canvas_box(gui->canvas, bar, rgba(INK, 0.94f));
    Text text = {0};
    float share = table->clip.name ? table->time : 0;
    text_format(&text, "%.2f", (double)share);
    const Slider slider = {.label = "time",
                           .value = text.bytes,
                           .step = SCRUB_STEP,
                           .colour = rgba(table->clip.name ? GOLD : FADED, 1),
                           .label_width = 70,
                           .value_width = 76};
    if (gui_coloured_slider(gui, scrubber, &slider, &share) != SLIDE_NONE) {
        viewer->time = share;
        viewer->is_paused = true;
    }
    if (gui_button(gui, pause, viewer->is_paused ? "Play" : "Pause"))
        viewer->is_paused ^= true;
    if (gui_button(gui, back, viewer->is_from_lab ? "Back" : "Close"))
        requests_add(requests, REQUEST_LEAVE_VIEWER);
    text_truncate(&text, 0);
    print_tips(ui, &text);
    const float left = back.x + back.width + 18;
    skin_write(gui->canvas, small_pen(FADED, 0), (Box){left, back.y, bar.width - left, back.height},
               text.bytes);
    text_free(&text);
}

static void draw_legend(Canvas *canvas, Box room, const Studio *studio, bool has_body)
{
    vec2s pixel;
    if (view_project(&studio->view, studio->forward, &pixel)) {
        const vec2s point = glms_vec2_scale(pixel, 1 / canvas->scale);
        const bool is_in_front = studio->view.eye.z < 0;
        if (is_in_front && box_holds(box_inset(room, 36), point))
            canvas_label(canvas, small_pen(GOLD, 0.5f), point.x, point.y, "forward");
    }
    Text legend = {0};
    text_format(&legend, "Squares are %g m%s", (double)studio->square,
                has_body ? ". The outline is its body" : "");
    canvas_label(canvas, small_pen(FADED, 0), room.x + MARGIN, room.y + room.height - 28,
                 legend.bytes);
    text_free(&legend);
}

// A pad has no pointer to say what its bumpers are for.
static void follow_pointer(ModelViewer *viewer, Box room, bool uses_pad)
{
    Gui *gui = &viewer->gui;
    const bool is_inside = box_holds(room, gui->pointer);
    const vec2s drag = glms_vec2_scale(glms_vec2_sub(gui->pointer, viewer->held_at), DRAG_TURN);
    if (viewer->is_held)
        model_viewer_turn(viewer, (Vec2){drag.x, drag.y});
    viewer->is_held = gui->held && (viewer->is_held || (gui->pressed && is_inside));
    viewer->held_at = gui->pointer;
    if (!is_inside && !uses_pad)
        return;
    model_viewer_zoom(viewer, uses_pad ? gui->scroll / 2 : -gui->scroll);
    gui->scroll = 0;
}

void viewer_panel_draw(ModelViewer *viewer, const UiContext *ui, const Turntable *table,
                       const View *world_view, Requests *requests)
{
    Canvas *canvas = ui->canvas;
    const Box panel = {canvas->width - LAB_PANEL_WIDTH, 0, LAB_PANEL_WIDTH, canvas->height};
    const Box room = {0, 0, panel.x, canvas->height - BAR_HEIGHT};
    const Studio studio = turntable_studio(table, world_view);
    const CachedAsset *asset = figure_store_get(viewer->store, &viewer->shown)->asset;
    Box left = box_inset(panel, MARGIN);
    canvas->backdrop = BACKDROP_LAB;
    gui_begin(&viewer->gui, canvas);
    follow_pointer(viewer, room, ui->uses_pad);
    draw_legend(canvas, room, &studio, table->kind != NULL);
    canvas_box(canvas, panel, rgba(INK, 0.94f));
    draw_lists(viewer, ui->world->config, layout_take_top(&left, 26, 6));
    draw_name(viewer, layout_take_top(&left, 44, 8));
    draw_facts(canvas, &left, asset, table, &studio);
    draw_findings(viewer, &left, asset);
    draw_clips(viewer, left, &table->figure->model);
    draw_bar(viewer, ui, (Box){0, room.height, room.width, BAR_HEIGHT}, table, requests);
    gui_end(&viewer->gui);
    canvas->backdrop = BACKDROP_DARK;
}
