#include "app/panels/lab_sliders.h"

#include <stdio.h>

#include "app/panels/setting.h"
#include "sim/read_creature.h"

#define PITCH 27.0f
enum { SHOWN = 4 };

// Those that a species has are offered, in this order, after its params.
static const struct {
    const char *key;
    float high, step;
} usual[] = {
    {"aggro_range", 40, 0.5f},  {"alarm_range", 40, 0.5f},    {"shot_range", 40, 0.5f},
    {"blast_range", 12, 0.25f}, {"attack_range", 5, 0.1f},    {"view_angle", 360, 5},
    {"leash_margin", 60, 1},    {"give_up_margin", 20, 0.5f}, {"memory", 20, 0.5f},
    {"hearing", 4, 0.1f},       {"herd_range", 30, 1},        {"walk_speed", 10, 0.1f},
    {"run_speed", 15, 0.1f},    {"run_time", 20, 0.5f},       {"wait_time", 10, 0.5f},
    {"damage", 100, 1},         {"attack_cooldown", 6, 0.1f}, {"windup_time", 2, 0.05f},
    {"heal_rate", 50, 1},
};

static void add(Settings *settings, const char *species, const char *key, float high, float step)
{
    Setting setting = {.high = high, .step = step};
    snprintf(setting.key, sizeof setting.key, "%s.%s", species, key);
    string_copy(setting.label, sizeof setting.label, key);
    ARRAY_PUSH(*settings, setting);
}

// Up to a round number that is at least three times its default.
static void add_param(Settings *settings, const char *species, const Param *param)
{
    const bool is_share = param->field->range.unit == UNIT_PERCENT;
    const float wanted = param->value > 0 ? 3 * param->value : 10;
    const float decade = powf(10, floorf(log10f(wanted)));
    const float high =
        is_share ? 100
                 : min_float(ceilf(wanted / decade) * decade, (float)param->field->range.high);
    add(settings, species, param->name, high, is_share ? 1 : max_float(decade / 10, 0.001f));
}

static Settings settings_of(const Config *config, KindId species)
{
    const Brain *brain = config_kind(config, species)->mind;
    Settings settings = {0};
    for (int i = 0; i < brain->param_count; i++)
        add_param(&settings, config_name(config, species), &brain->params[i]);
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (config_field(config, species, tunable_row(tunable_find(ROLE_CREATURE, usual[i].key))) &&
            !brain_param(brain, usual[i].key))
            add(&settings, config_name(config, species), usual[i].key, usual[i].high,
                usual[i].step);
    return settings;
}

Strings lab_sliders_keys(const Config *config, KindId species)
{
    Settings settings = settings_of(config, species);
    const Strings keys = settings_keys(&settings);
    ARRAY_FREE(settings);
    return keys;
}

static Attribute attribute_for(const World *world, Entity creature, const Setting *setting)
{
    Key key;
    ASSERT(config_lookup_key(world->config, setting->key, &key, &(Error){0}));
    return attribute_of(world, creature, kind_key(kind_of(world, creature), key.field));
}

static void ask_for_own(Requests *requests, Entity creature, const Field *field, float value)
{
    Request request = {.type = REQUEST_SET_OWN, .own = {.id = creature.id, .value = value}};
    string_copy(request.own.key, sizeof request.own.key, field->name);
    ARRAY_PUSH(*requests, request);
}

// A star marks a number that is the creature's own, and that its species' slider does not move.
static void draw_row(const LabSliders *sliders, Gui *gui, Box row, const World *world,
                     Entity creature, Setting setting, Requests *requests)
{
    const Attribute attribute = attribute_for(world, creature, &setting);
    const Field *field = attribute.key.field;
    const float value = (float)field_number(field, attribute.values, 0);
    float wanted = value;
    snprintf(setting.label, sizeof setting.label, "%s%s", field->name,
             attribute.is_own ? " *" : "");
    if (!sliders->for_one)
        setting_slide(&setting, gui, row, world->config, requests);
    else
        setting_slide_value(&setting, field, gui, row, &wanted);
    if (wanted != value)
        ask_for_own(requests, creature, field, wanted);
}

static void take_back_all(const Settings *settings, const World *world, Entity creature,
                          Requests *requests)
{
    ARRAY_EACH (const Setting, setting, *settings) {
        const Attribute attribute = attribute_for(world, creature, setting);
        if (attribute.is_own)
            ask_for_own(requests, creature, attribute.key.field, NAN);
    }
}

void lab_sliders_draw(LabSliders *sliders, Gui *gui, Box box, const World *world, Entity creature,
                      Requests *requests)
{
    const KindId species = GET(world, Body, creature)->kind;
    Settings settings = settings_of(world->config, species);
    const Box all = {box.x, box.y, box.width / 2 - 3, 26};
    const Box one = {all.x + all.width + 6, all.y, all.width, all.height};
    Box row = {box.x, all.y + all.height + 4, box.width, PITCH - 2};
    const Box keep = {box.x, row.y + PITCH * SHOWN + 2, box.width - 96, 30};
    const Box more = {keep.x + keep.width + 6, keep.y, 90, keep.height};

    if (gui_tab(gui, all, "Its species", !sliders->for_one))
        sliders->for_one = false;
    if (gui_tab(gui, one, "This one", sliders->for_one))
        sliders->for_one = true;
    sliders->first =
        max_int(min_int(sliders->first + (box_holds(box, gui->pointer) ? gui->scroll : 0),
                        settings.count - SHOWN),
                0);
    const int end = min_int(sliders->first + SHOWN, settings.count);
    for (int i = sliders->first; i < end; i++) {
        draw_row(sliders, gui, row, world, creature, settings.items[i], requests);
        row.y += PITCH;
    }
    if (gui_button(gui, more, "More"))
        sliders->first = end < settings.count ? end : 0;
    if (gui_button(gui, keep,
                   sliders->for_one ? "Like its species again" : "Keep these in config.ini")) {
        if (sliders->for_one)
            take_back_all(&settings, world, creature, requests);
        else
            ARRAY_PUSH(*requests, (Request){.type = REQUEST_KEEP_SPECIES, .species = species});
    }
    ARRAY_FREE(settings);
}
