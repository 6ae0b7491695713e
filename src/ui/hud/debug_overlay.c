#include "ui/hud/debug_overlay.h"

#include "core/text.h"
#include "sim/read_creature.h"
#include "ui/draw/label_layout.h"
#include "ui/draw/projection.h"

void debug_overlay_draw_labels(Canvas *canvas, const View *view, const Gizmos *gizmos)
{
    const float line_height = canvas_line_height(canvas, FACE_LAB_BOLD);
    Boxes taken = {0};
    ARRAY_EACH (const GizmoLabel, label, gizmos->labels) {
        Vec2 foot;
        if (!project_point(canvas, view, label->position, &foot))
            continue;
        const float width = canvas_text_width(canvas, FACE_LAB_BOLD, label->text, -1);
        const Box box = {foot.x - width / 2, foot.z - line_height, width, line_height};
        // The nearest come first, and one that would cover another is left out.
        if (!label_is_clear(&taken, box))
            continue;
        ARRAY_PUSH(taken, box);
        canvas_box(canvas, (Box){box.x - 4, box.y - 1, box.width + 8, box.height}, rgba(INK, 0.6f));
        canvas_text(canvas, (Pen){.face = FACE_LAB_BOLD, .colour = rgba(label->colour, 1)}, box.x,
                    box.y, label->text, -1);
    }
    ARRAY_FREE(taken);
}

void debug_overlay_draw(Canvas *canvas, const View *view, Pace pace)
{
    const World *world = view->world;
    const vec3s feet = position_of(world, view->player);
    const int entities = ROW_COUNT(world, Body);
    const int creatures = creature_count(world);
    const int items = ROW_COUNT(world, Drop);
    Text text = {0};

    text_format(&text, "%.0f fps, tick %.2f ms\n",
                (double)(1 / max_float(pace.frame_seconds, 1e-4f)),
                (double)pace.tick_seconds * 1000);
    text_format(&text, "x %.1f  y %.1f  z %.1f  yaw %.0f\n", (double)feet.x, (double)feet.y,
                (double)feet.z, (double)view->yaw);
    text_format(&text, "%s, %s\n", state_name(world, GET(world, Machine, view->player)->state),
                biome_names[terrain_biome(world->terrain, cell_at(flat(feet)))]);
    text_format(&text, "%d creatures, %d props, %d items", creatures,
                entities - creatures - items - 1, items);
    canvas->backdrop = BACKDROP_LAB;
    canvas_panel(canvas, (Pen){.face = FACE_MONO, .colour = rgba(PAPER, 1), .align = 1},
                 (Box){canvas->width / 2, canvas->height - 190, canvas->width / 2 - 14, 100},
                 text.bytes);
    canvas->backdrop = BACKDROP_DARK;
    text_free(&text);
}
