#include "ui/hud/party_hud.h"

#include "sim/read_player.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/skin.h"

#define BAND_WIDTH 620.0f
#define BAR_WIDTH 240.0f

enum { MOST_NAMED = 3 };

// A heading over a line of text, and a bar between them if `share` is not negative.
static void draw_notice(Canvas *canvas, float top, const char *heading, float share,
                        const char *line)
{
    const float x = canvas->width / 2;
    const float bar_room = share < 0 ? 0 : 20;
    skin_band(canvas, (Box){x - BAND_WIDTH / 2, top, BAND_WIDTH, 74 + bar_room},
              themed(canvas, HUE_SHADE, 0.7f), (Colour){0});
    canvas_text(canvas,
                (Pen){.face = FACE_HEADING,
                      .colour = themed(canvas, HUE_ACCENT, 1),
                      .align = 0.5f,
                      .shadow = true},
                x, top + 8, heading, -1);
    if (share >= 0)
        bar_draw(canvas, (Box){x - BAR_WIDTH / 2, top + 45, BAR_WIDTH, 9}, HUE_HEALTH, share, 1);
    canvas_text(canvas,
                (Pen){.face = FACE_TEXT,
                      .colour = themed(canvas, HUE_TEXT, 1),
                      .align = 0.5f,
                      .shadow = true},
                x, top + 42 + bar_room, line, -1);
}

static void draw_reviving(const UiContext *ui, Entity fallen)
{
    Text heading = {0};
    text_format(&heading, "Reviving %s", player_name(ui->world, fallen));
    draw_notice(ui->canvas, ui->canvas->height * 0.6f, heading.bytes,
                revival_progress(ui->world, fallen),
                revival_streak(ui->world, fallen) > 0
                    ? "It takes longer, so soon after the last time"
                    : "Stay beside them. Fighting or being hurt breaks it off");
    text_free(&heading);
}

static void print_those_up(const World *world, Text *text)
{
    const int up = players_up(world);
    int named = 0;
    text_add(text, up > 0 ? "Waiting for " : "");
    PLAYERS_EACH (who, world)
        if (is_up(world, who) && named++ < MOST_NAMED)
            text_format(text, "%s%s",
                        named == 1    ? ""
                        : named == up ? " and "
                                      : ", ",
                        player_name(world, who));
    if (up > MOST_NAMED)
        text_format(text, " and %d more", up - MOST_NAMED);
}

static void draw_waiting(const UiContext *ui, const View *view)
{
    Canvas *canvas = ui->canvas;
    const World *world = ui->world;
    const float lain = view_seconds_since(view, GET(world, Abed, ui->player)->since);
    const int abed = ROW_COUNT(world, Abed);
    const float top = canvas->height * 0.36f;
    Text heading = {0};
    Text line = {0};
    text_format(&heading, "%d of %d in bed", abed, abed + players_up(world));
    print_those_up(world, &line);
    canvas_box(canvas, canvas_bounds(canvas),
               themed(canvas, HUE_SHADE, min_float(0.2f + lain / 2, 0.55f)));
    draw_notice(canvas, top, heading.bytes, -1, line.bytes);
    canvas_format(canvas,
                  (Pen){.face = FACE_BOLD,
                        .colour = themed(canvas, HUE_ACCENT, 1),
                        .align = 0.5f,
                        .shadow = true},
                  canvas->width / 2, top + 88, "%s Get up", ui_key(ui, ACTION_USE).text);
    text_free(&heading);
    text_free(&line);
}

bool party_hud_draw(const UiContext *ui, const View *view)
{
    const Entity fallen = revived_by(ui->world, ui->player);
    const bool is_abed = HAS(ui->world, Abed, ui->player);
    if (is_abed)
        draw_waiting(ui, view);
    else if (fallen.id)
        draw_reviving(ui, fallen);
    return is_abed || fallen.id;
}

void party_hud_draw_help(const UiContext *ui, float top)
{
    const World *world = ui->world;
    const Entity who = ui->player;
    const Entity helper = reviver_of(world, who);
    const Entity nearest = nearest_living_player(world, flat(position_of(world, who)));
    if (!nearest.id)
        return;
    Text text = {0};
    if (helper.id) {
        text_format(&text, "%s is reviving you", player_name(world, helper));
        draw_notice(ui->canvas, top, text.bytes, revival_progress(world, who),
                    "You will rise here, with your pack");
    } else {
        text_format(&text, "%s is %.0f m away. Wait, and you rise here with your pack",
                    player_name(world, nearest), (double)distance_between(world, who, nearest));
        draw_notice(ui->canvas, top, "A friend can revive you", -1, text.bytes);
    }
    text_free(&text);
}

void party_hud_offer(MessageLine *line, const World *world)
{
    const int abed = ROW_COUNT(world, Abed);
    if (abed == 0)
        return;
    Text text = {0};
    text_format(&text, "%d of %d in bed: the night passes when all are", abed,
                abed + players_up(world));
    message_line_offer(
        line, (Offer){.weight = WEIGHT_REMINDER, .colour = HUE_ACCENT, .age = 1, .lasts = 3},
        text.bytes);
    text_free(&text);
}
