// One command being run: reading its arguments, and building its reply in both text and JSON.
//
// A command reads all its arguments, ending with call_done, before it changes anything.
#pragma once

#include "console/console.h"
#include "console/json.h"

struct Call {
    Console *console;
    Game *game;
    const World *world;
    Entity speaker;       // the player who typed it
    const Sender *sender; // on a host, the guest that it came from; or null
    Guard guard;
    const Command *command;
    Strings words; // the first is the command's name
    int next;

    cJSON *json;
    Text text, warnings, error;

    // A command that is not finished when it returns asks for one of these.
    Tick wait;                         // ticks to pass first
    void (*finish)(Call *call);        // called after them
    bool (*is_over)(const Call *call); // if given, it can end the wait early
    int ticket;                        // for the host's reply
    Text script;                       // lines to run
    char *script_name;
    Guard imposes; // on that script, or else on the rest of this one
    bool abandons; // the rest of the script, which makes no sense after this failure
};

void call_free(Call *call);

// Runs the command or the alias that its next word names. A guest may have its host do so.
bool call_run(Call *call);

// Gives the world an order from the speaker, or refuses the call with the reason that it failed.
bool call_order(Call *call, Order order);

// Refuses the call if its speaker is a server, and so has no body.
bool call_has_body(Call *call);

// Sets the error, and is false.
#define REFUSE(call, ...) (text_format(&(call)->error, __VA_ARGS__), false)

// Refuses, saying what is wrong and how the command is used.
bool call_misused(Call *call, const char *problem);

// Adds a line to the reply's text.
void call_say(Call *call, const char *format, ...) PRINTF_LIKE(2);

// Gives the reply its `ids`.
void call_reply_ids(Call *call, const Entities *entities);

// Gives it its `file`, and a line such as `saved PATH`.
void call_reply_file(Call *call, const char *done, const char *path);

// How many arguments have yet to be taken.
static inline int call_remaining(const Call *call)
{
    return call->words.count - call->next;
}

// The next argument without taking it, or null at the end.
const char *call_peek(const Call *call);

// Takes it, or is null at the end.
const char *call_take(Call *call);

// Takes the next argument if it is that word.
bool call_accept(Call *call, const char *word);

// Each of these takes arguments, or refuses the call. `what` is the name in the usage.
bool call_word(Call *call, const char *what, const char **word);
bool call_number(Call *call, const char *what, Range range, float *number);
bool call_integer(Call *call, const char *what, int low, int high, int *integer);
bool call_angle(Call *call, const char *what, float *degrees);
bool call_kind(Call *call, uint32_t roles, KindId *kind);

// Finds a word that has been taken among names that end with a null, or refuses the call.
bool call_choose(Call *call, const char *word, const char *const *names, int *index);

// True if the next argument is meant as a count, and names no kind.
bool call_has_count(const Call *call);

// A count from 1, written 5, x5 or 5x.
bool call_count(Call *call, const char *what, int most, int *count);

// On or off; with no argument, the opposite of what `on` already is.
bool call_switch(Call *call, bool *on);

// All the remaining arguments, with spaces between.
bool call_rest(Call *call, const char *what, Text *rest);

// Refuses the call if arguments are left over.
bool call_done(Call *call);
