#include "app/panels/setting.h"

#include <stdio.h>
#include <string.h>

// The nearest step to a share of the slider, in no more than three decimals.
static float value_at(const Setting *setting, float share)
{
    const double exact = setting->low + share * (setting->high - setting->low);
    const double stepped = round(exact / setting->step) * setting->step;
    return (float)(round(stepped * 1000) / 1000);
}

Slide setting_slide_value(const Setting *setting, const Field *field, Gui *gui, Box row,
                          float *value)
{
    static const char degrees[] = " deg";
    const char *suffix = unit_suffix(field->range.unit);
    char shown[NAME_SIZE];
    if (*value == 0 && field->type == FIELD_INT)
        string_copy(shown, sizeof shown, "None");
    else if (setting->in_percent || (setting->high == 1 && !(field->scope & IS_PARAM)))
        snprintf(shown, sizeof shown, "%.0f%%", (double)*value * 100);
    else if (strncmp(suffix, degrees, strlen(degrees)) == 0)
        snprintf(shown, sizeof shown, "%g\u00B0%s", (double)*value, suffix + strlen(degrees));
    else
        snprintf(shown, sizeof shown, "%g%s", (double)*value, suffix);
    const float span = setting->high - setting->low;
    float share = clamp((*value - setting->low) / span, 0, 1);
    const Slide slide = gui_slider(gui, row, setting->label, shown, &share, setting->step / span);
    *value = slide == SLIDE_NONE ? *value : value_at(setting, share);
    return slide;
}

bool setting_slide(const Setting *setting, Gui *gui, Box row, const Config *config,
                   Requests *requests)
{
    Key key;
    if (!config_lookup_key(config, setting->key, &key, &(Error){0}))
        return false;
    const float value =
        (float)field_number(key.field, &config_section(config, key.section)->values, 0);
    float wanted = value;
    const Slide slide = setting_slide_value(setting, key.field, gui, row, &wanted);
    if (wanted != value)
        requests_add_setting(requests, REQUEST_TRY_SETTING, setting->key, number_text(wanted).text);
    return slide == SLIDE_DONE;
}

Strings settings_keys(const Settings *settings)
{
    Strings keys = {0};
    ARRAY_EACH (const Setting, setting, *settings)
        ARRAY_PUSH(keys, string_clone(setting->key));
    return keys;
}
