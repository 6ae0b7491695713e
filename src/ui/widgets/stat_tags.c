#include "ui/widgets/stat_tags.h"

#include "ui/widgets/skin.h"

#define PITCH 26.0f
#define SYMBOL_ROOM 26.0f
#define GAP 4.0f

static float label_room(Canvas *canvas, const Stat *stat)
{
    return canvas_text_width(canvas, FACE_SMALL, stat->label, -1) + GAP;
}

// Returns the size of them all.
static Vec2 lay_out(Canvas *canvas, Box room, const Stats *stats, Box tags[MOST_STATS])
{
    Vec2 size = {0, 0};
    Box tag = {room.x, room.y, 0, PITCH - GAP + 1};
    for (int i = 0; i < stats->count; i++) {
        tag.width = SYMBOL_ROOM + label_room(canvas, &stats->items[i]) +
                    canvas_text_width(canvas, FACE_BOLD, stats->items[i].value, -1) + 2 * GAP;
        if (tag.x > room.x && tag.x + tag.width > room.x + room.width) {
            tag.x = room.x;
            tag.y += PITCH;
        }
        tags[i] = tag;
        size = (Vec2){max_float(size.x, tag.x + tag.width - room.x), tag.y + PITCH - room.y + 2};
        tag.x += tag.width + GAP;
    }
    return size;
}

Vec2 stat_tags_size(Canvas *canvas, float width, const Stats *stats)
{
    Box tags[MOST_STATS];
    return lay_out(canvas, (Box){.width = width}, stats, tags);
}

static void draw_tag(Canvas *canvas, Box tag, const Stat *stat)
{
    canvas_patch(canvas, PATCH_FLAT, tag, themed(canvas, HUE_DIM, 0.22f));
    canvas_styled_symbol(canvas, stat->symbol, SYMBOL_OUTLINED,
                         (Vec2){tag.x + SYMBOL_ROOM / 2, box_middle(tag).z}, 14,
                         themed(canvas, stat->colour, 1));
    tag.x += SYMBOL_ROOM;
    skin_write(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1)}, tag,
               stat->label);
    tag.x += label_room(canvas, stat);
    skin_write(canvas, (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_TEXT, 1)}, tag,
               stat->value);
}

float stat_tags_draw(Canvas *canvas, Box box, const Stats *stats)
{
    Box tags[MOST_STATS] = {0};
    const Vec2 size = lay_out(canvas, box, stats, tags);
    for (int i = 0; i < stats->count; i++)
        draw_tag(canvas, tags[i], &stats->items[i]);
    return size.z;
}
