#include "app/panels/new_world_page.h"

#include "app/panels/layout.h"
#include "sim/read_player.h"
#include "ui/widgets/skin.h"

enum { CREATIVE = DIFFICULTY_COUNT };

static const struct {
    const char *name, *help;
} modes[] = {
    [DIFFICULTY_EASY] = {"Survival, easy", "Blows hurt less, hunger and thirst come slowly, and "
                                           "the last night is short of cinders."},
    [DIFFICULTY_NORMAL] = {"Survival",
                           "Gather, craft and build; take three hearts, and light the beacon."},
    [DIFFICULTY_HARD] = {"Survival, hard", "Blows hurt more, hunger and thirst come fast, and the "
                                           "last night is crowded."},
    [CREATIVE] = {"Creative",
                  "Fly, build with every item, and spawn any creature. Nothing can hurt you."},
};

NewWorldPage new_world_page_like(const World *world)
{
    return (NewWorldPage){
        .mode = is_creative(world) ? CREATIVE : (int)config_world(world->config)->difficulty};
}

void new_world_page_free(NewWorldPage *page)
{
    line_edit_free(&page->name);
    line_edit_free(&page->seed);
}

void new_world_page_clear(NewWorldPage *page)
{
    line_edit_offer(&page->name, "");
    line_edit_offer(&page->seed, "");
}

static WorldPlan plan_of(const NewWorldPage *page)
{
    const bool creative = page->mode == CREATIVE;
    WorldPlan plan = {.creative = creative,
                      .difficulty = creative ? DIFFICULTY_NORMAL : (Difficulty)page->mode};
    string_copy(plan.name, sizeof plan.name, text_string(&page->name.text));
    string_copy(plan.seed, sizeof plan.seed, text_string(&page->seed.text));
    return plan;
}

static bool draw_field(Gui *gui, Box row, const char *label, LineEdit *edit, const char *when_empty)
{
    return gui_field(gui, row, edit,
                     (FieldLook){.label = label,
                                 .when_empty = when_empty,
                                 .size = NAME_SIZE,
                                 .label_width = LABEL_WIDTH});
}

void new_world_page_draw(NewWorldPage *page, Gui *gui, Box room, Requests *requests)
{
    Box row = {room.x, room.y, room.width, BUTTON_HEIGHT};
    layout_begin_sheet(gui->canvas, room);
    bool is_entered = draw_field(gui, row, "Name", &page->name, "island");
    row.y += BUTTON_HEIGHT + 8;
    is_entered |=
        draw_field(gui, row, "Seed", &page->seed, "Any number or words, or leave it to chance");
    row.y += BUTTON_HEIGHT + 8;
    const int step = gui_cycle(gui, row, "Mode", modes[page->mode].name);
    page->mode = (page->mode + step + COUNT_OF(modes)) % COUNT_OF(modes);
    canvas_text(gui->canvas, (Pen){.face = FACE_SMALL, .colour = themed(gui->canvas, HUE_FADED, 1)},
                row.x + 12, row.y + BUTTON_HEIGHT + 7, modes[page->mode].help, -1);
    skin_end_sheet(gui->canvas);
    if (gui_button(gui, layout_main_button(room), "Begin") || is_entered)
        ARRAY_PUSH(*requests, (Request){.type = REQUEST_CREATE_WORLD, .plan = plan_of(page)});
}
