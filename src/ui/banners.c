#include "ui/banners.h"

#include <string.h>

#include "config/region_lookup.h"
#include "ui/skin.h"

#define FADE_TIME 0.4f
#define HURRIED_TIME 2.5f // for which one is shown if another is waiting
#define BRIEF_TIME 1.7f   // so that it is gone before a keeper's first move
#define WIDEST_LINE 600.0f

// A border that is walked along, or a fight that is run from, is not announced over and over.
#define SETTLING_TIME 1.5f
#define FORGETTING_TIME 120.0f

static void add(Banners *banners, const char *title, const char *line, Hue colour)
{
    if (!title[0] && !line[0])
        return;
    // News of a place takes over from what was waiting to be said of it.
    int slot = 0;
    while (slot < min_int(banners->count, MOST_BANNERS - 1) &&
           !(title[0] && strcmp(banners->waiting[slot].title, title) == 0))
        slot++;
    banners->count = max_int(banners->count, slot + 1);
    banners->age = slot == 0 ? 0 : banners->age;
    Banner *banner = &banners->waiting[slot];
    string_copy(banner->title, sizeof banner->title, title);
    string_copy(banner->line, sizeof banner->line, line);
    banner->colour = colour;
    banner->is_brief = false;
}

static void add_deed(Banners *banners, const World *world, const Event *event)
{
    const int section = event->with.item;
    const AssaultSettings *siege = assault_settings(world);
    if (event->with.deed == DEED_LIGHT_BEACON)
        add(banners, siege ? siege->title : "",
            "Night falls, and the ground stirs. Hold the beacon until dawn!", HUE_ALERT);
    if (event->with.deed == DEED_LOSE_BEACON)
        add(banners, "The beacon goes out",
            "It keeps its hearts: mend your fort, and light it again.", HUE_FADED);
    if (section == NO_SECTION)
        return;
    const Tunables *values = &config_section(world->config, section)->values;
    switch (event->with.deed) {
    case DEED_SLAY:
        // In an assault there is no time for ceremony.
        if (!assault_is_under_way(world))
            add(banners, values->kind.title, "has fallen", HUE_ACCENT);
        break;
    case DEED_HEAR_OMEN:
        add(banners, values->assault.title, values->assault.omen, HUE_ALERT);
        break;
    case DEED_MEET_WAVE:
        add(banners, "", values->wave.cry, HUE_ALERT);
        break;
    case DEED_BEAT_RAID:
        add(banners, "Your home stands", "The raid is beaten, and its spoils are yours.",
            HUE_ACCENT);
        break;
    case DEED_LOSE_RAID:
        add(banners, "Your home is overrun", values->assault.aftermath, HUE_FADED);
        break;
    case DEED_DISCOVER:
        add(banners, values->place.title, "It is on your map now.", HUE_TEXT);
        break;
    case DEED_CLEAR:
        add(banners, values->place.title, "has given up its secret", HUE_ACCENT);
        break;
    default:
        break;
    }
}

static void follow_biome(Banners *banners, const View *view, bool is_busy)
{
    const World *world = view->world;
    const Biome biome =
        terrain_biome(world->terrain, cell_at(flat(position_of(world, view->player))));
    if (biome != banners->biome)
        banners->entered = world->tick;
    banners->biome = biome;
    if (seconds_since(world, banners->entered) < SETTLING_TIME)
        return;
    if (!is_busy && (!banners->was_in[biome] ||
                     seconds_since(world, banners->left_at[biome]) > FORGETTING_TIME))
        add(banners, config_region(world->config, biome)->title, "", HUE_TEXT);
    banners->was_in[biome] = true;
    banners->left_at[biome] = world->tick;
}

void banners_read(Banners *banners, const View *view, const Duel *duel)
{
    const World *world = view->world;
    for (const Event *event; (event = events_next(&world->events, &banners->cursor));)
        if (event->type == EVENT_DEED && event->id == view->player.id)
            add_deed(banners, world, event);
    if (duel->foe.id && !HAS(world, Raider, duel->foe)) {
        if (duel->foe.id != banners->woken ||
            seconds_since(world, banners->woken_at) > FORGETTING_TIME) {
            banners->count = 0; // nothing else matters now
            add(banners, kind_of(world, duel->foe)->title, "wakes", HUE_ALERT);
            banners->waiting[0].is_brief = true;
        }
        banners->woken = duel->foe.id;
        banners->woken_at = world->tick;
    }
    follow_biome(banners, view, duel->foe.id != 0);
}

// Returns how many rows it takes. With no opacity it only counts them.
static int draw_line(Canvas *canvas, const Banner *banner, float top, float opacity)
{
    const Pen pen = {FACE_BOLD,
                     themed(canvas, banner->title[0] ? HUE_TEXT : banner->colour, opacity), 0.5f,
                     true};
    int rows = 0;
    for (const char *rest = banner->line; *rest; rows++) {
        const int length =
            canvas_fit(canvas, pen.face, rest, min_float(WIDEST_LINE, canvas->width - 60));
        if (opacity > 0)
            canvas_text(canvas, pen, canvas->width / 2,
                        top + (float)rows * canvas_line_height(canvas, pen.face), rest, length);
        rest += length;
    }
    return rows;
}

Box banners_draw(Banners *banners, Canvas *canvas, float top, float seconds)
{
    const Banner *banner = banners->waiting;
    if (banners->count == 0)
        return (Box){0, top, 0, 0};
    const float reading_time = (float)strlen(banner->line) / 16;
    const float lasts = banner->is_brief     ? BRIEF_TIME
                        : banners->count > 1 ? max_float(HURRIED_TIME, reading_time)
                                             : 2.8f + reading_time;
    banners->age = banners->age > lasts ? lasts - FADE_TIME
                                        : banners->age + seconds; // it may just have been hurried
    const float opacity = smooth_step(0, FADE_TIME, banners->age) *
                          smooth_step(lasts, lasts - FADE_TIME, banners->age);
    const float title_height = banner->title[0] ? canvas_line_height(canvas, FACE_TITLE) : 0;
    const float widest =
        max_float(canvas_text_width(canvas, FACE_TITLE, banner->title, -1),
                  min_float(canvas_text_width(canvas, FACE_BOLD, banner->line, -1), WIDEST_LINE));
    const Box band = {
        (canvas->width - widest) / 2 - 110, top, widest + 220,
        title_height +
            (float)draw_line(canvas, banner, 0, 0) * canvas_line_height(canvas, FACE_BOLD) + 16};
    skin_band(canvas, band, themed(canvas, HUE_SHADE, 0.55f * opacity), (Colour){0});
    skin_rule(canvas, (Vec2){canvas->width / 2, band.y}, band.width, 5,
              themed(canvas, banner->colour, opacity));
    skin_rule(canvas, (Vec2){canvas->width / 2, band.y + band.height}, band.width, 0,
              themed(canvas, banner->colour, opacity));
    canvas_text(canvas, (Pen){FACE_TITLE, themed(canvas, banner->colour, opacity), 0.5f, true},
                canvas->width / 2, top + 6, banner->title, -1);
    draw_line(canvas, banner, top + 8 + title_height, opacity);
    if (banners->age >= lasts) {
        memmove(banners->waiting, banners->waiting + 1, (size_t)--banners->count * sizeof *banner);
        banners->age = 0;
    }
    return (Box){(canvas->width - widest) / 2, top, widest, band.height};
}
