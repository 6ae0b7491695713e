#include "ui/hud/outcome.h"

#include "sim/read_player.h"
#include "ui/hud/party_hud.h"
#include "ui/widgets/skin.h"

#define BAND_WIDTH 860.0f
#define BAND_SHADE 0.7f
#define WIDEST_WORDS 590.0f

enum { BAND_RUNES = 5 };

void outcome_draw_death(const UiContext *ui, const View *view)
{
    static const char *const causes[] = {[HARM_NONE] = "The island got you.",
                                         [HARM_FALL] = "You fell too far.",
                                         [HARM_DROWNING] = "You drowned.",
                                         [HARM_HUNGER] = "You starved.",
                                         [HARM_THIRST] = "You died of thirst."};
    Canvas *canvas = ui->canvas;
    const World *world = view->world;
    const Player *player = GET(world, Player, view->player);
    const Pen plain = {
        .face = FACE_TEXT, .colour = themed(canvas, HUE_TEXT, 1), .align = 0.5f, .shadow = true};
    const float x = canvas->width / 2;
    const float y = canvas->height * 0.36f;
    const float since = view_seconds_since(view, GET(world, Health, view->player)->died_at);
    canvas_box(canvas, canvas_bounds(canvas),
               themed(canvas, HUE_DEATH, min_float(0.3f + since, 0.62f)));
    skin_title_band(canvas, (Box){x - BAND_WIDTH / 2, y - 18, BAND_WIDTH, 186}, BAND_SHADE,
                    BAND_RUNES, themed(canvas, HUE_ALERT, 1));
    canvas_text(canvas,
                (Pen){.face = FACE_TITLE,
                      .colour = themed(canvas, HUE_TEXT, 1),
                      .align = 0.5f,
                      .shadow = true},
                x, y, "You died", -1);
    if (player->harm == HARM_BLOW && is_player(world, striker_of(world, view->player)))
        canvas_format(canvas, plain, x, y + 58, "%s got you.",
                      player_name(world, striker_of(world, view->player)));
    else if (player->harm == HARM_BLOW)
        canvas_format(canvas, plain, x, y + 58, "The %s got you.",
                      title_of(killer_name(world, view->player)).text);
    else
        canvas_text(canvas, plain, x, y + 58, causes[player->harm], -1);
    canvas_text(canvas, plain, x, y + 82,
                "What you carried lies here, and the compass will point to it.", -1);
    const Pen bold = {
        .face = FACE_BOLD, .colour = themed(canvas, HUE_ACCENT, 1), .align = 0.5f, .shadow = true};
    const char *where = is_alive(world, player->bed) ? "at your bed" : "where you began";
    const float wait = waking_wait_left(world, view->player);
    if (wait > 0)
        canvas_format(canvas, bold, x, y + 124, "The fight goes on. You can wake %s in %.0f s",
                      where, (double)ceilf(wait));
    else
        canvas_format(canvas, bold, x, y + 124, "%s Wake %s", ui_key(ui, ACTION_RESPAWN).text,
                      where);
    party_hud_draw_help(ui, y + 190);
}

static const char *name_of_result(const Assault *assault)
{
    if (assault->stage == ASSAULT_WON)
        return "Victory";
    return assault->hold > 0 && assault->elapsed >= 1 ? "Defeat: out of time" : "Defeat";
}

static void draw_ways_on(const UiContext *ui, Vec2 top, bool can_replay, float shown)
{
    Canvas *canvas = ui->canvas;
    Text text = {0};
    if (can_replay)
        text_format(&text, "%s Play again       ", ui_key(ui, ACTION_RESPAWN).text);
    text_format(&text, "%s Go to the title",
                ui_cap(ui, SDL_SCANCODE_ESCAPE, PAD_BUTTON(START)).text);
    canvas_text(canvas,
                (Pen){.face = FACE_BOLD,
                      .colour = themed(canvas, HUE_ACCENT, shown),
                      .align = 0.5f,
                      .shadow = true},
                top.x, top.z, text.bytes, -1);
    text_free(&text);
}

void outcome_draw_assault(const UiContext *ui, const View *view, bool in_scene, bool can_replay)
{
    Canvas *canvas = ui->canvas;
    const World *world = view->world;
    const AssaultSettings *raid = assault_settings(world);
    if (!raid || !assault_is_decided(world))
        return;
    const Assault *assault = &world->progress.assault;
    const bool is_won = assault->stage == ASSAULT_WON;
    const float shown = smooth_step(0, 1, 0.3f + view_seconds_since(view, assault->since));
    const Colour colour = themed(canvas, is_won ? HUE_ACCENT : HUE_ALERT, shown);
    const Pen plain = {.face = FACE_TEXT,
                       .colour = themed(canvas, HUE_TEXT, shown),
                       .align = 0.5f,
                       .shadow = true};
    const char *words = is_won ? raid->triumph : raid->aftermath;
    const float width = min_float(WIDEST_WORDS, canvas->width - 40);
    const float x = canvas->width / 2;
    const float y = canvas->height * 0.17f;
    const float below = y + 66 + canvas_paragraph_height(canvas, FACE_TEXT, width, words);
    const Box band = {x - BAND_WIDTH / 2, y - 18, BAND_WIDTH,
                      below - y + (in_scene ? 96.0f : 60.0f)};
    skin_title_band(canvas, band, BAND_SHADE, BAND_RUNES, colour);
    canvas_text(canvas, (Pen){.face = FACE_TITLE, .colour = colour, .align = 0.5f, .shadow = true},
                x, y, name_of_result(assault), -1);
    canvas_paragraph(canvas, plain, (Box){x - width / 2, y + 58, width, 0}, words);
    canvas_format(canvas,
                  (Pen){.face = FACE_BOLD, .colour = plain.colour, .align = 0.5f, .shadow = true},
                  x, below, "%s       %s: %.0f%%       Slain: %d", raid->title, raid->defends,
                  (double)ceilf(assault->hold), world->progress.kills);
    if (in_scene)
        draw_ways_on(ui, (Vec2){x, below + 38}, can_replay, shown);
}
