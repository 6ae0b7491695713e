#include "ui/hud/party_list.h"

#include <stdio.h>

#include "sim/read_player.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/player_hues.h"
#include "ui/widgets/skin.h"

#define LEFT 8.0f
#define TOP 0.29f // of the height, which is below most hints
#define WIDTH 168.0f
#define ROW_PITCH 31.0f
#define INSET 7.0f
#define SYMBOL_ROOM 26.0f

enum { MOST_ROWS = 8, SLOW_PING_MS = 250 };

static const Member *member_named(const NetStatus *status, const char *name)
{
    ARRAY_EACH (const Member, member, status->guests)
        if (name_equal(member->name, name))
            return member;
    return NULL;
}

// Returns its width.
static float draw_status(Canvas *canvas, Box line, const World *world, Entity who,
                         const NetStatus *status)
{
    const Member *member = member_named(status, player_name(world, who));
    const bool is_host = status->guests.count > 0 && player_number(world, who) == FIRST_PLAYER;
    char note[NAME_SIZE];
    Hue hue = HUE_FADED;
    string_copy(note, sizeof note, is_host ? "host" : "");
    if (!is_alive(world, who)) {
        string_copy(note, sizeof note, "Fallen");
        hue = HUE_TEXT;
    } else if (member) {
        snprintf(note, sizeof note, "%d ms", member->ping_ms);
        hue = member->ping_ms >= SLOW_PING_MS ? HUE_ALERT : HUE_FADED;
    }
    skin_write(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, hue, 1), .align = 1},
               line, note);
    return canvas_text_width(canvas, FACE_SMALL, note, -1);
}

static void draw_row(Canvas *canvas, Box row, const View *view, Entity who, const NetStatus *status)
{
    const World *world = view->world;
    const bool has_fallen = !is_alive(world, who);
    const Colour colour = themed(canvas, player_hue(world, who), 1);
    Box line = {row.x + SYMBOL_ROOM, row.y, row.width - SYMBOL_ROOM - INSET, row.height - 8};
    canvas_patch(canvas, PATCH_FLAT, row, themed(canvas, HUE_SHADE, 0.62f));
    if (has_fallen)
        canvas_patch(canvas, PATCH_FLAT, row,
                     themed(canvas, HUE_DANGER, 0.5f + 0.2f * sinf(5 * view->time)));
    canvas_symbol(canvas, has_fallen ? SYMBOL_CROSS : SYMBOL_PERSON,
                  (Vec2){row.x + SYMBOL_ROOM / 2, box_middle(row).z}, 14, colour);
    bar_draw(canvas, (Box){line.x, line.y + line.height + 1, line.width, 3}, HUE_HEALTH,
             hit_points(world, who) / kind_of(world, who)->hp, 1);
    line.width -= draw_status(canvas, line, world, who, status) + INSET;
    skin_write(
        canvas,
        (Pen){.face = FACE_BOLD, .colour = has_fallen ? themed(canvas, HUE_TEXT, 1) : colour}, line,
        player_name(world, who));
}

// If there are too many to list, the fallen come first.
void party_list_draw(Canvas *canvas, const View *view, const NetStatus *status, float highest)
{
    const World *world = view->world;
    const int count = players_present(world);
    int room_for_living = MOST_ROWS;
    PLAYERS_EACH (who, world)
        room_for_living -= !is_alive(world, who);
    if (count < 2)
        return;
    Box row = {LEFT, max_float(canvas->height * TOP, highest), WIDTH, ROW_PITCH - 3};
    int rows = 0;
    PLAYERS_EACH (who, world) {
        if (rows == MOST_ROWS || (is_alive(world, who) && room_for_living-- <= 0))
            continue;
        draw_row(canvas, row, view, who, status);
        row.y += ROW_PITCH;
        rows++;
    }
    if (count > rows)
        canvas_format(
            canvas,
            (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, 1), .shadow = true},
            row.x + SYMBOL_ROOM, row.y, "and %d more", count - rows);
}
