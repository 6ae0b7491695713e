// What the build menu and a sign's editor do.
#include <string.h>

#include "console/commands/commands.h"
#include "console/select.h"
#include "sim/query/building.h"

static void say_cost(Call *call, KindId piece)
{
    const Config *config = call->world->config;
    const ItemTraits *ware = &config_kind(config, piece)->item;
    call_say(call, "%s: %d from ", config_name(config, piece), ware->yield);
    for (int i = 0; i < ware->recipe.count; i++)
        text_format(&call->text, "%s%d %s", i > 0 ? ", " : "", ware->recipe.entries[i].amount,
                    ware->recipe.entries[i].name);
}

// What a click would do just now.
static void report_plan(Call *call)
{
    Plan plan = building_plan(call->world, call->speaker);
    if (plan.kind == NO_SECTION) {
        call_say(call, "no piece is in hand, or there is nowhere in reach to put it");
        return;
    }
    const char *name = config_name(call->world->config, plan.kind);
    const Space space = plan.anchor.space;
    call_say(call, "%d %s at %d %d, level %d%s%s", plan.count, name, space.cell.x, space.cell.z,
             space.level, plan.objection[0] ? ": " : "", plan.objection);
    cJSON_AddStringToObject(call->json, "kind", name);
    cJSON_AddNumberToObject(call->json, "count", plan.count);
    cJSON_AddNumberToObject(call->json, "level", space.level);
    cJSON_AddStringToObject(call->json, "objection", plan.objection);
    plan_free(&plan);
}

static bool run_build(Call *call)
{
    Order order = {.type = ORDER_CHOOSE, .item.kind = NO_SECTION};
    if (!call_has_body(call))
        return false;
    if (!call_peek(call)) {
        report_plan(call);
        return true;
    }
    if ((!call_accept(call, "none") && !call_kind(call, FOR_BUILDINGS, &order.item.kind)) ||
        !call_done(call) || !call_order(call, order))
        return false;
    if (order.item.kind != NO_SECTION)
        say_cost(call, order.item.kind);
    return true;
}

static bool read_hex(Call *call, Text *text)
{
    const char *digits;
    if (!call_word(call, "DIGITS", &digits) || !call_done(call))
        return false;
    for (; *digits; digits += 2) {
        if (!is_hex_digit(digits[0]) || !is_hex_digit(digits[1]))
            return call_misused(call, "each byte is two hexadecimal digits");
        text_format(text, "%c", (int)strtol((char[]){digits[0], digits[1], 0}, NULL, 16));
    }
    return true;
}

static bool run_write(Call *call)
{
    Order order = {.type = ORDER_WRITE};
    Text text = {0};
    Entity sign;
    const bool is_hex = call_accept(call, "--hex");
    const char *word = call_remaining(call) > 1 ? call_take(call) : NULL;
    const bool is_read = select_single(call, word, &order.write.whom, &sign) &&
                         (is_hex ? read_hex(call, &text) : call_rest(call, "TEXT", &text)) &&
                         (string_copy(order.write.text, SIGN_SIZE, text_string(&text)) ||
                          REFUSE(call, "the limit of a sign is %d bytes", SIGN_SIZE - 1));
    text_free(&text);
    return is_read && call_order(call, order);
}

const Command building_commands[] = {
    {"build", "[PIECE | none]",
     "Take a piece in hand as the build menu would, or put it away. Alone, it says what a click "
     "would build",
     run_build, COMPLETES_KINDS, POWER_WORLD, RUNS_ON_EITHER},
    {"write", "[--hex] [WHO] \"TEXT\"",
     "Write on a sign that is close by; with --hex, the text is given by its bytes", run_write,
     COMPLETES_WHO, POWER_WORLD, RUNS_ON_HOST},
    {0},
};
