// The world's mode and difficulty, as Minecraft's commands name them. Both only set config keys.
#include "console/commands/commands.h"
#include "console/commands/config.h"
#include "console/select.h"

// Each choice is its name, and then its short forms.
enum { FORMS = 3 };

static bool read_choice(Call *call, const char *const *forms, const char *allowed,
                        const char **name)
{
    const char *word = call_take(call);
    const int index = word[0] == '-' ? -1 : name_index(forms, word);
    *name = index < 0 ? NULL : forms[index - index % FORMS];
    return *name || REFUSE(call, "\"%.60s\" is not one of %s", word, allowed);
}

static bool reply_with(Call *call, const char *name)
{
    Key key;
    Error error;
    if (!config_lookup_key(call->world->config, name, &key, &error))
        return REFUSE(call, "%s", error.message);
    cJSON_AddItemToObject(call->json, "value", key_json(call->world->config, key));
    say_key(call, key);
    return true;
}

// The mode is the whole world's, so whoever is named after it changes nothing.
static bool run_gamemode(Call *call)
{
    static const char *const forms[] = {"survival", "s", "0", "creative", "c", "1", NULL};
    const char *mode = NULL;
    if (call_peek(call) && !read_choice(call, forms, "survival, creative", &mode))
        return false;
    if (call_peek(call) && !select_word(call, call_take(call), &(Selector){0}))
        return false;
    return call_done(call) && (!mode || change_key(call, "world.mode", mode)) &&
           reply_with(call, "world.mode");
}

static bool set_difficulty(Call *call, const char *name)
{
    if (name_equal(name, "peaceful"))
        return change_key(call, "world.peaceful", "true");
    return change_key(call, "world.difficulty", name) &&
           (!config_world(call->world->config)->peaceful ||
            change_key(call, "world.peaceful", "false"));
}

static bool run_difficulty(Call *call)
{
    static const char *const forms[] = {"peaceful", "p", "0",    "easy", "e", "1", "normal",
                                        "n",        "2", "hard", "h",    "3", NULL};
    const char *name = NULL;
    if (call_peek(call) && !read_choice(call, forms, "peaceful, easy, normal, hard", &name))
        return false;
    if (!call_done(call) || (name && !set_difficulty(call, name)))
        return false;
    const WorldSettings *settings = config_world(call->world->config);
    call_say(call, "%s", difficulty_name(settings));
    cJSON_AddStringToObject(call->json, "value", call->text.bytes);
    return true;
}

const Command mode_commands[] = {
    {"gamemode", "[survival | creative]", "Show world.mode, or set it", run_gamemode,
     COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_EITHER_FOR_OPS},
    {"difficulty", "[peaceful | easy | normal | hard]",
     "Show the difficulty, or set world.difficulty and world.peaceful", run_difficulty,
     COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_EITHER_FOR_OPS},
    {0},
};
