#include "ui/hud/banners.h"

#include <string.h>

#include "config/region_lookup.h"
#include "sim/read_places.h"
#include "ui/widgets/skin.h"

#define FADE_TIME 0.4f
#define USUAL_TIME 2.8f     // beside the time that its line takes to read
#define READING_SPEED 16.0f // letters a second
#define HURRIED_TIME 2.5f   // for which one is shown if another is waiting
#define BRIEF_TIME 1.7f     // so that it is gone before a keeper's first move
#define WIDEST_LINE 600.0f
#define LOWEST_FOOT 0.34f // of the window's height: below this, a fight has to be seen

// For how many seconds one is worth telling.
#define FRESH_FOR 6.0f
#define WORTH_WAITING_FOR 25.0f

// A border that is walked along, or a fight that is run from, is not announced over and over.
#define SETTLING_TIME 1.5f
#define FORGETTING_TIME 120.0f

#define LEFT_BEYOND (3 * PLACE_MARGIN) // metres outside a place

typedef enum Timing { TELL_AT_ONCE, TELL_WHEN_CALM } Timing;

typedef struct News {
    const char *title, *line;
    Hue colour;
    Timing timing;
} News;

static void add_at(Banners *banners, const World *world, Locale locale, News news)
{
    if (!news.title[0] && !news.line[0])
        return;
    // News of a place takes over from what was waiting to be said of it.
    int slot = 0;
    while (slot < min_int(banners->count, MOST_BANNERS - 1) &&
           !(news.title[0] && strcmp(banners->waiting[slot].title, news.title) == 0))
        slot++;
    banners->count = max_int(banners->count, slot + 1);
    if (slot == 0)
        banners->age = 0;
    Banner *banner = &banners->waiting[slot];
    *banner = (Banner){.colour = news.colour,
                       .locale = locale,
                       .can_wait = news.timing == TELL_WHEN_CALM,
                       .added_at = world->tick};
    string_copy(banner->title, sizeof banner->title, news.title);
    string_copy(banner->line, sizeof banner->line, news.line);
}

static void add(Banners *banners, const World *world, News news)
{
    add_at(banners, world, (Locale){.sort = LOCALE_ANY}, news);
}

static void drop(Banners *banners, int slot)
{
    memmove(banners->waiting + slot, banners->waiting + slot + 1,
            (size_t)(--banners->count - slot) * sizeof(Banner));
    if (slot == 0)
        banners->age = 0;
}

// The result of a decisive one stays on the screen instead.
static void add_result(Banners *banners, const World *world, const AssaultSettings *raid,
                       bool is_beaten)
{
    Text title = {0};
    text_format(&title, "%s %s", raid->defends, is_beaten ? "stands" : "is overrun");
    if (!assault_is_decided(world) && (raid->triumph[0] || !is_beaten))
        add(banners, world,
            (News){title.bytes, is_beaten ? raid->triumph : raid->aftermath,
                   is_beaten ? HUE_ACCENT : HUE_FADED, TELL_AT_ONCE});
    text_free(&title);
}

static void add_deed(Banners *banners, const World *world, const Event *event)
{
    const int section = event->with.item;
    const AssaultSettings *siege = assault_settings(world);
    if (event->with.deed == DEED_LIGHT_BEACON)
        add(banners, world,
            config_world(world->config)->peaceful
                ? (News){"", "Night falls. Keep watch by the beacon until dawn.", HUE_ACCENT,
                         TELL_AT_ONCE}
                : (News){siege ? siege->title : "",
                         "Night falls, and the ground stirs. Hold the beacon until dawn!",
                         HUE_ALERT, TELL_AT_ONCE});
    if (event->with.deed == DEED_LOSE_BEACON)
        add(banners, world,
            (News){"The beacon goes out",
                   "It keeps its hearts: mend your fort, and light it again.", HUE_FADED,
                   TELL_AT_ONCE});
    if (section == NO_SECTION)
        return;
    const Tunables *values = &config_section(world->config, section)->values;
    switch (event->with.deed) {
    case DEED_SLAY:
        // In an assault there is no time for ceremony.
        if (!assault_is_under_way(world))
            add(banners, world, (News){values->kind.title, "has fallen", HUE_ACCENT, TELL_AT_ONCE});
        break;
    case DEED_HEAR_OMEN:
        add(banners, world,
            (News){values->assault.title, values->assault.omen, HUE_ALERT, TELL_AT_ONCE});
        break;
    case DEED_MEET_WAVE:
        add(banners, world, (News){"", values->wave.cry, HUE_ALERT, TELL_AT_ONCE});
        break;
    case DEED_BEAT_RAID:
    case DEED_LOSE_RAID:
        add_result(banners, world, &values->assault, event->with.deed == DEED_BEAT_RAID);
        break;
    case DEED_DISCOVER:
        add_at(banners, world, (Locale){LOCALE_PLACE, section},
               (News){values->place.title, "It is on your map now.", HUE_TEXT, TELL_WHEN_CALM});
        break;
    case DEED_CLEAR:
        add_at(banners, world, (Locale){LOCALE_PLACE, section},
               (News){values->place.title, "has given up its secret", HUE_ACCENT, TELL_WHEN_CALM});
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
        add_at(banners, world, (Locale){LOCALE_REGION, (int)biome},
               (News){config_region(world->config, biome)->title, "", HUE_TEXT, TELL_WHEN_CALM});
    banners->was_in[biome] = true;
    banners->left_at[biome] = world->tick;
}

static bool is_still_in(const Banners *banners, const View *view, Locale locale)
{
    const World *world = view->world;
    if (locale.sort != LOCALE_PLACE)
        return locale.sort == LOCALE_ANY || locale.which == (int)banners->biome;
    ARRAY_EACH (const PlaceState, place, world->places)
        if (place->section == locale.which &&
            vec2_distance(place->centre, flat(position_of(world, view->player))) <
                place_settings(world, place)->radius + LEFT_BEYOND)
            return true;
    return false;
}

// One that is on show fades. A region that has gone untold is told on the next visit.
static void drop_those_left(Banners *banners, const View *view)
{
    for (int slot = banners->count - 1; slot >= 0; slot--) {
        Banner *banner = &banners->waiting[slot];
        if (is_still_in(banners, view, banner->locale))
            continue;
        banner->is_left = true;
        if (slot == 0 && banners->age > 0)
            continue;
        if (banner->locale.sort == LOCALE_REGION)
            banners->was_in[banner->locale.which] = false;
        drop(banners, slot);
    }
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
            add(banners, world,
                (News){kind_of(world, duel->foe)->title, "wakes", HUE_ALERT, TELL_AT_ONCE});
            banners->waiting[0].names_foe = true;
        }
        banners->woken = duel->foe.id;
        banners->woken_at = world->tick;
    }
    follow_biome(banners, view, duel->foe.id != 0);
    drop_those_left(banners, view);
}

bool banners_choose(Banners *banners, const World *world, bool is_busy)
{
    for (int slot = banners->count - 1; slot >= 0; slot--) {
        const Banner *banner = &banners->waiting[slot];
        const bool is_on_show = slot == 0 && banners->age > 0;
        const float patience = banner->can_wait ? WORTH_WAITING_FOR : FRESH_FOR;
        if (is_on_show ? is_busy && banner->can_wait
                       : seconds_since(world, banner->added_at) > patience)
            drop(banners, slot);
    }
    int pressing = 0;
    while (pressing < banners->count && banners->waiting[pressing].can_wait)
        pressing++;
    if (pressing > 0 && pressing < banners->count) {
        const Banner banner = banners->waiting[pressing];
        memmove(banners->waiting + 1, banners->waiting, (size_t)pressing * sizeof banner);
        banners->waiting[0] = banner;
        banners->age = 0;
    }
    return banners->count > 0 && !(is_busy && banners->waiting[0].can_wait);
}

static float line_width(const Canvas *canvas)
{
    return min_float(WIDEST_LINE, canvas->width - 60);
}

static float height_of_banner(Canvas *canvas, const Banner *banner)
{
    const Face face = banner->is_compact ? FACE_HEADING : FACE_TITLE;
    return (banner->title[0] ? canvas_line_height(canvas, face) : 0) +
           canvas_paragraph_height(canvas, FACE_BOLD, line_width(canvas), banner->line) + 16;
}

static float draw_banner(Canvas *canvas, const Banner *banner, float top, float opacity)
{
    const Face face = banner->is_compact ? FACE_HEADING : FACE_TITLE;
    const float middle = canvas->width / 2;
    const float room = line_width(canvas);
    const float widest =
        max_float(canvas_text_width(canvas, face, banner->title, -1),
                  min_float(canvas_text_width(canvas, FACE_BOLD, banner->line, -1), room));
    const Box band = {middle - widest / 2 - 110, top, widest + 220,
                      height_of_banner(canvas, banner)};
    const Colour colour = themed(canvas, banner->colour, opacity);
    skin_title_band(canvas, band, 0.68f * opacity, banner->is_compact ? 0 : 5, colour);
    canvas_text(canvas, (Pen){.face = face, .colour = colour, .align = 0.5f, .shadow = true},
                middle, top + 6, banner->title, -1);
    canvas_paragraph(canvas,
                     (Pen){.face = FACE_BOLD,
                           .colour = banner->title[0] ? themed(canvas, HUE_TEXT, opacity) : colour,
                           .align = 0.5f,
                           .shadow = true},
                     (Box){middle - room / 2,
                           top + 8 + (banner->title[0] ? canvas_line_height(canvas, face) : 0),
                           room, 0},
                     banner->line);
    return top + band.height;
}

float banners_draw(Banners *banners, Canvas *canvas, float top, float seconds)
{
    Banner *banner = banners->waiting;
    const float reading_time = (float)strlen(banner->line) / READING_SPEED;
    const float lasts = banner->names_foe    ? BRIEF_TIME
                        : banners->count > 1 ? max_float(HURRIED_TIME, reading_time)
                                             : USUAL_TIME + reading_time;
    if (banners->age == 0)
        banner->is_compact |= top + height_of_banner(canvas, banner) > LOWEST_FOOT * canvas->height;
    if (banner->is_left)
        banners->age = max_float(banners->age, lasts - min_float(banners->age, FADE_TIME));
    if (banners->age > lasts) // it has just been hurried
        banners->age = lasts - FADE_TIME;
    else
        banners->age += seconds;
    const float foot = draw_banner(canvas, banner, top,
                                   smooth_step(0, FADE_TIME, banners->age) *
                                       smooth_step(lasts, lasts - FADE_TIME, banners->age));
    if (banners->age >= lasts)
        drop(banners, 0);
    return foot;
}
