#include "game/replica.h"

#include <string.h>

#include "game/playback.h"
#include "lab/compare.h"

// Splits at one space, so that a value keeps its own.
static char *take_word(char **rest)
{
    char *word = *rest;
    *rest += strcspn(word, " ");
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

static bool take_brain_line(Game *game, char *rest, Error *error)
{
    double number;
    return number_parse(take_word(&rest), (Range){1, INT32_MAX, UNIT_NONE, true}, &number, error) &&
           playback_add_line(game, (int)number, rest, error);
}

static bool take_line(Game *game, char *rest, Error *error)
{
    if (strlen(rest) > (size_t)2 * MAX_LINE || strcmp(take_word(&rest), "tape") != 0)
        return FAIL(error, "a line of it cannot be read");
    const char *verb = take_word(&rest);
    const bool sets = strcmp(verb, "set") == 0;
    if (sets || strcmp(verb, "unset") == 0) {
        const char *key = take_word(&rest);
        return playback_set(game, key, sets ? rest : NULL, error);
    }
    if (strcmp(verb, "brain") == 0)
        return playback_add_brain(game, rest, error);
    if (strcmp(verb, "line") == 0)
        return take_brain_line(game, rest, error);
    if (strcmp(verb, "brains") != 0)
        return FAIL(error, "a line of it cannot be read");
    playback_forget_brains(game);
    return true;
}

static bool take_config(Game *game, char *lines, Error *error)
{
    for (char *line; (line = string_next_line(&lines));)
        if (!take_line(game, line, error))
            return FAIL(error, "the host's config cannot be used: %s", error->message);
    return true;
}

bool replica_begin(Game *game, ReplicaDesc desc, Text *warnings, Error *error)
{
    Loaded loaded;
    Text errors = {0};
    playback_start(game, "host");
    const bool opened = take_config(game, desc.config, error) &&
                        (playback_open(game, desc.image, &loaded, warnings, &errors) ||
                         FAIL(error, "%s", text_string(&errors)));
    text_free(&errors);
    if (!opened)
        return false;
    if (!HAS(loaded.world, Body, player_numbered(loaded.world, desc.own))) {
        loaded_free(&loaded);
        return FAIL(error, "the host's world has no place for this player");
    }
    if (desc.differences)
        worlds_compare(game->world, loaded.world, desc.differences);
    text_free(&loaded.warnings);
    game_replace_as_guest(game, loaded.world, loaded.layers, desc.own);
    return true;
}

bool replica_reconfigure(Game *game, char *config, Error *error)
{
    Text errors = {0};
    const bool applied =
        take_config(game, config, error) &&
        (playback_apply(game, &errors) ||
         FAIL(error, "the host's config cannot be used: %s", text_string(&errors)));
    text_free(&errors);
    return applied;
}
