#include "ui/hud/build_prompt.h"

#include "ui/words/quantities.h"

// The least strengths that these words are used for.
#define FIRMLY_HELD 0.99f
#define WELL_HELD 0.5f

static bool can_go_ahead(const Plan *plan)
{
    return plan->count > 0 && !plan->objection[0];
}

static void print_one(const World *world, const Plan *plan, Text *text)
{
    const Site *site = plan->sites.items;
    const Title name = kind_title(world, plan->kind);
    if (site->replaced.id)
        text_format(text, "Replace %s with %s",
                    kind_title(world, GET(world, Body, site->replaced)->kind).text, name.text);
    else
        text_format(text, "Build %s", name.text);
    if (site->piece.space.level > 0)
        text_format(text, ", %d up", site->piece.space.level);
}

static void print_drag(const UiContext *ui, const Plan *plan, Text *text)
{
    const Area area = plan->area;
    text_format(text, "%d \u00D7 %d", area.high.x - area.low.x + 1, area.high.z - area.low.z + 1);
    if (can_go_ahead(plan))
        text_format(text, ": let go to %s %d%s", plan->anchor.replaces ? "replace" : "build",
                    plan->count,
                    GET(ui->world, Builder, ui->player)->drag.has_built ? " more" : "");
    text_format(text, "    %s Cancel", ui_key(ui, ACTION_USE).text);
}

static const char *words_for_room(const Kind *kind, const Plan *plan)
{
    if (has_shape(kind, SHAPE_ROOF))
        return "Roof the whole room";
    return plan->anchor.space.level > 0 ? "Floor over the whole room" : "Floor the whole room";
}

void build_prompt_print_act(const UiContext *ui, const Plan *plan, Text *text)
{
    if (plan->extent == EXTENT_DRAG) {
        print_drag(ui, plan, text);
        return;
    }
    if (!can_go_ahead(plan))
        return;
    text_format(text, "%s ", ui_key(ui, ACTION_ATTACK).text);
    if (plan->extent == EXTENT_ROOM)
        text_format(text, "%s (%d)",
                    words_for_room(config_kind(ui->world->config, plan->kind), plan), plan->count);
    else
        print_one(ui->world, plan, text);
}

static const char *words_for_support(const Plan *plan)
{
    float weakest = 1;
    ARRAY_EACH (const Site, site, plan->sites)
        if (!site->objection)
            weakest = min_float(weakest, site->strength);
    if (weakest >= FIRMLY_HELD)
        return "Firmly held";
    return weakest >= WELL_HELD ? "Well held" : "Held, near the end of its span";
}

void build_prompt_print_terms(const Config *config, const Plan *plan, Text *text)
{
    if (!can_go_ahead(plan))
        return;
    if (!is_upgrade(config_kind(config, plan->kind)))
        text_add(text, words_for_support(plan));
    if (plan->bill.spent.counts[0] == 0)
        return;
    text_separate(text, ". ");
    text_add(text, "Uses ");
    quantities_print(config, &plan->bill.spent, text);
}

void build_prompt_print_fault(const Config *config, const Plan *plan, Text *text)
{
    if (plan->is_built)
        return;
    if (plan->objection[0]) {
        text_add(text, "\u2715 ");
        if (plan->count > 0 && plan->bill.lacking.counts[0] > 0)
            quantities_print_missing(config, &plan->bill.lacking, text);
        else
            text_add(text, plan->objection);
        return;
    }
    ARRAY_EACH (const Site, site, plan->sites)
        if (site->objection) {
            text_format(text, "%d left out. %s", plan->sites.count - plan->count, site->objection);
            return;
        }
}
