#include "ui/pack_screen.h"

#include "platform/buttons.h"
#include "sim/read_player.h"
#include "ui/about.h"

enum { COLUMNS = QUICK_SLOTS, PAGE_ROWS = 5, SORTS = 3, RANKS = 2 * SORTS + 1 };

#define PANEL_WIDTH (COLUMNS * SLOT_PITCH + 16)
#define PANEL_HEIGHT 542.0f
#define INSET 10.0f
#define GRID_TOP 48.0f
#define BUILD_WIDTH 200.0f
#define ARMOUR_TOP (GRID_TOP + 4 * SLOT_PITCH + 30)
#define DETAILS_TOP (GRID_TOP + PAGE_ROWS * SLOT_PITCH + 8)

typedef ARRAY(Spot) Spots;

static Box panel_box(const Canvas *canvas, bool right)
{
    return (Box){canvas->width / 2 + (right ? 6 : -6 - PANEL_WIDTH),
                 (canvas->height - PANEL_HEIGHT) / 2 - 4, PANEL_WIDTH, PANEL_HEIGHT};
}

static Box grid_box(Box panel, float top, int index)
{
    const int row = index / COLUMNS;
    return (Box){panel.x + INSET + (float)(index % COLUMNS) * SLOT_PITCH,
                 panel.y + top + (float)row * SLOT_PITCH, SLOT_SIZE, SLOT_SIZE};
}

static Page page_of(const World *world, const PackScreen *screen)
{
    return is_creative(world) ? screen->page : PAGE_RECIPES;
}

static bool is_on_page(const Config *config, Page page, KindId id)
{
    if (page == PAGE_RECIPES)
        return has_recipe(config, id);
    return config_is_concrete(config, id,
                              page == PAGE_ITEMS ? FOR_CARRIED : FOR_CREATURES | FOR_PROPS);
}

// Tools, other items and then a camp's buildings; in the recipe book, those that need no station
// first. The many pieces of a house come after all else, as they have a menu of their own.
static int rank_on_page(const Kind *kind, Page page)
{
    const Purpose purpose = kind->building.purpose;
    if (kind->role == ROLE_BUILDING &&
        (purpose == PURPOSE_NONE || purpose == PURPOSE_DOOR || purpose == PURPOSE_SIGN))
        return RANKS - 1;
    const int sort = kind->role == ROLE_TOOL || role_in(kind->role, FOR_CREATURES)
                         ? 0
                         : 1 + (kind->role == ROLE_BUILDING);
    return sort + (page == PAGE_RECIPES && !name_equal(kind->item.station, "none") ? SORTS : 0);
}

// Returns how many rows the whole page has.
static int lay_out_page(const Easel *easel, const PackScreen *screen, Spots *spots)
{
    const Config *config = easel->world->config;
    const Box panel = panel_box(easel->canvas, true);
    int index = -screen->first_row * COLUMNS;
    const Page page = page_of(easel->world, screen);
    for (int rank = 0; rank < RANKS; rank++)
        for (KindId id = 0; id < config->sections.count; id++) {
            if (!is_on_page(config, page, id) ||
                rank_on_page(config_kind(config, id), page) != rank)
                continue;
            if (index >= 0 && index < PAGE_ROWS * COLUMNS)
                ARRAY_PUSH(*spots, (Spot){SPOT_ENTRY, id, grid_box(panel, GRID_TOP, index)});
            index++;
        }
    for (int tab = 0; tab < (is_creative(easel->world) ? PAGE_COUNT : 1); tab++)
        ARRAY_PUSH(
            *spots,
            (Spot){SPOT_TAB, tab, {panel.x + INSET + 120 * (float)tab, panel.y + 8, 112, 30}});
    const int rows = (index + screen->first_row * COLUMNS + COLUMNS - 1) / COLUMNS;
    if (rows > PAGE_ROWS)
        ARRAY_PUSH(*spots, (Spot){SPOT_MORE,
                                  screen->first_row + PAGE_ROWS < rows ? PAGE_ROWS : -rows,
                                  {panel.x + panel.width - INSET - 80, panel.y + 8, 80, 30}});
    return rows;
}

// Drawing and clicking both go by this list.
static Spots lay_out(const Easel *easel, const PackScreen *screen)
{
    const Box left = panel_box(easel->canvas, false);
    Spots spots = {0};
    for (int slot = QUICK_SLOTS; slot < STORAGE_SLOTS; slot++)
        ARRAY_PUSH(spots, (Spot){SPOT_SLOT, slot, grid_box(left, GRID_TOP, slot - QUICK_SLOTS)});
    for (int slot = 0; slot < QUICK_SLOTS; slot++)
        ARRAY_PUSH(spots,
                   (Spot){SPOT_SLOT, slot, grid_box(left, GRID_TOP + 3 * SLOT_PITCH + 12, slot)});
    ARRAY_PUSH(spots, (Spot){SPOT_SLOT, SLOT_WORN, grid_box(left, ARMOUR_TOP, 0)});
    ARRAY_PUSH(spots,
               (Spot){SPOT_BUILD,
                      0,
                      {left.x + left.width - INSET - BUILD_WIDTH, left.y + 8, BUILD_WIDTH, 30}});
    for (int slot = 0; opened_chest(easel->world, easel->player) && slot < STORAGE_SLOTS; slot++)
        ARRAY_PUSH(spots, (Spot){SPOT_SLOT, FIRST_CHEST_SLOT + slot,
                                 grid_box(panel_box(easel->canvas, true), GRID_TOP, slot)});
    if (!opened_chest(easel->world, easel->player))
        lay_out_page(easel, screen, &spots);
    return spots;
}

Spot pack_screen_spot(const Easel *easel, const PackScreen *screen, vec2s point)
{
    Box both = panel_box(easel->canvas, false);
    both.width = 2 * PANEL_WIDTH + 12;
    Spot found = {.type = box_holds(both, point) ? SPOT_PANEL : SPOT_OUTSIDE};
    Spots spots = lay_out(easel, screen);
    ARRAY_EACH (const Spot, spot, spots)
        found = box_holds(spot->box, point) ? *spot : found;
    ARRAY_FREE(spots);
    return found;
}

static int count_rows(const Easel *easel, const PackScreen *screen)
{
    Spots spots = {0};
    const int rows = lay_out_page(easel, screen, &spots);
    ARRAY_FREE(spots);
    return rows;
}

void pack_screen_scroll(const Easel *easel, PackScreen *screen, int rows)
{
    screen->first_row =
        max_int(min_int(screen->first_row + rows, count_rows(easel, screen) - PAGE_ROWS), 0);
}

static Stack stack_at(const World *world, Entity who, int slot)
{
    return slot >= FIRST_CHEST_SLOT
               ? inventory_get(opened_chest(world, who), slot - FIRST_CHEST_SLOT)
               : inventory_get(GET(world, Inventory, who), slot);
}

static void draw_spot(const Easel *easel, const PackScreen *screen, Spot spot, bool lit)
{
    static const char *const tabs[PAGE_COUNT] = {"Recipes", "Items", "Creatures"};
    const Page page = page_of(easel->world, screen);
    Error error;
    if (spot.type == SPOT_SLOT) {
        slot_draw(easel, spot.box, stack_at(easel->world, easel->player, spot.index), lit);
        if (spot.index < QUICK_SLOTS)
            canvas_format(easel->canvas, (Pen){FACE_TEXT, rgba(FADED, 0.8f), 0, true},
                          spot.box.x + 3, spot.box.y, "%d", spot.index + 1);
    } else if (spot.type == SPOT_TAB) {
        canvas_text(
            easel->canvas,
            (Pen){FACE_BOLD, rgba((int)page == spot.index || lit ? GOLD : FADED, 1), 0, false},
            spot.box.x, spot.box.y + 6, tabs[spot.index], -1);
    } else if (spot.type == SPOT_BUILD) {
        canvas_box(easel->canvas, spot.box, rgba(lit ? GOLD : TILE, 1));
        canvas_format(easel->canvas, (Pen){FACE_BOLD, rgba(lit ? INK : PAPER, 1), 0.5f, false},
                      spot.box.x + spot.box.width / 2, spot.box.y + 6, "%s: build",
                      easel_key(easel, ACTION_BUILD).text);
    } else if (spot.type == SPOT_MORE) {
        canvas_text(easel->canvas, (Pen){FACE_TEXT, rgba(lit ? GOLD : FADED, 1), 1, false},
                    spot.box.x + spot.box.width, spot.box.y + 6,
                    spot.index > 0 ? "more \u25BE" : "back \u25B4", -1);
    } else {
        const bool possible = page != PAGE_RECIPES ||
                              craft_is_possible(easel->world, easel->player, spot.index, 1, &error);
        slot_draw(easel, spot.box, NO_STACK, lit);
        if (possible && page == PAGE_RECIPES && !is_creative(easel->world))
            canvas_box(easel->canvas, spot.box, rgba(MOSS, 0.3f));
        icon_draw(easel, spot.box, spot.index, possible ? 1 : 0.5f);
    }
}

#define NEEDS_WIDTH 190.0f

// Each ingredient with how many the player has, and the station.
static void draw_needs(const Easel *easel, KindId item, float x, float y)
{
    const World *world = easel->world;
    const Kind *kind = config_kind(world->config, item);
    const float row = 30;
    for (int i = 0; i < kind->item.recipe.count; i++) {
        const struct ListEntry *entry = &kind->item.recipe.entries[i];
        const KindId part = config_find(world->config, entry->name);
        const int has = inventory_count(GET(world, Inventory, easel->player), part);
        icon_draw(easel, (Box){x, y + row * (float)i, row, row}, part, 1);
        canvas_format(easel->canvas,
                      (Pen){FACE_TEXT,
                            rgba(has >= entry->amount || is_creative(world) ? MOSS : ALERT, 1), 0,
                            false},
                      x + row + 6, y + row * (float)i + 6, "%d/%d %s", has, entry->amount,
                      title_of(entry->name).text);
    }
    if (name_equal(kind->item.station, "none"))
        return;
    const Service service =
        is_creative(world) ? SERVICE_READY : craft_service(world, easel->player, item);
    Text text = {0};
    text_format(&text, "at a %s %s", title_of(kind->item.station).text, service_shortfall(service));
    canvas_paragraph(
        easel->canvas, (Pen){FACE_TEXT, rgba(service == SERVICE_READY ? MOSS : ALERT, 1), 0, false},
        (Box){x, y + row * (float)kind->item.recipe.count + 6, NEEDS_WIDTH - 10, 2 * row},
        text.bytes);
    text_free(&text);
}

static void draw_entry_details(const Easel *easel, Page page, KindId id, Box box)
{
    const Config *config = easel->world->config;
    const int yield = page == PAGE_RECIPES ? yield_of(config_kind(config, id)) : 1;
    const float indent = page == PAGE_RECIPES ? NEEDS_WIDTH : 0;
    Text text = {0};
    text_format(&text, yield > 1 ? "%s, %d at a time" : "%s", kind_title(easel->world, id).text,
                yield);
    canvas_text(easel->canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0, false}, box.x, box.y, text.bytes,
                -1);
    text_truncate(&text, 0);
    if (page == PAGE_RECIPES)
        draw_needs(easel, id, box.x, box.y + 28);
    if (page != PAGE_CREATURES)
        about_print(config, id, &text);
    canvas_paragraph(easel->canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0, false},
                     (Box){box.x + indent, box.y + 34, box.width - indent, 0}, text_string(&text));
    text_free(&text);
}

static void draw_right_panel(const Easel *easel, const PackScreen *screen, Spot under)
{
    static const char *const advice[PAGE_COUNT] = {
        "Point at a recipe to see what it needs. Click a green one, or Shift-click for five.",
        "Click for one, or Shift-click for a stack.",
        "Click to spawn one ahead of you, or Shift-click for ten.",
    };
    const Box panel = panel_box(easel->canvas, true);
    const Box lower = {panel.x + INSET, panel.y + DETAILS_TOP, panel.width - 2 * INSET, 0};
    const Pen faded = {FACE_TEXT, rgba(FADED, 1), 0, false};
    if (opened_chest(easel->world, easel->player)) {
        canvas_text(easel->canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0, false}, panel.x + INSET,
                    panel.y + 14, "Chest", -1);
        return;
    }
    if (under.type == SPOT_ENTRY)
        draw_entry_details(easel, page_of(easel->world, screen), under.index, lower);
    else
        canvas_paragraph(easel->canvas, faded, lower, advice[page_of(easel->world, screen)]);
}

static void draw_left_panel(const Easel *easel)
{
    const Box panel = panel_box(easel->canvas, false);
    const Pen faded = {FACE_TEXT, rgba(FADED, 1), 0, false};
    Text text = {0};
    canvas_text(easel->canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0, false}, panel.x + INSET,
                panel.y + 14, "Pack", -1);
    canvas_text(easel->canvas, faded, panel.x + INSET + SLOT_PITCH + 6, panel.y + ARMOUR_TOP + 16,
                "Armour", -1);
    text_format(&text,
                "Drag a stack, or click it and click again.\nRight click splits one, or puts one "
                "down.\nShift-click sends it across; 1 to 8, to that slot.\nLet go outside, or "
                "press %s over it, to drop "
                "it.\n%s closes this. The world does not wait.",
                button_prompt(config_keys(easel->world->config), ACTION_DROP),
                button_prompt(config_keys(easel->world->config), ACTION_PACK));
    canvas_paragraph(easel->canvas, faded,
                     (Box){panel.x + INSET, panel.y + ARMOUR_TOP + 78, panel.width - 2 * INSET, 0},
                     text.bytes);
    text_free(&text);
}

static void draw_tooltip(const Easel *easel, Stack stack, vec2s pointer)
{
    const float width = 330;
    const int durability = config_kind(easel->world->config, stack.item)->item.durability;
    Text text = {0};
    text_add(&text, kind_title(easel->world, stack.item).text);
    if (durability > 0)
        text_format(&text, ": %d of %d left", max_int(durability - stack.wear, 0), durability);
    about_print(easel->world->config, stack.item, &text);
    const Box box = {min_float(pointer.x + 18, easel->canvas->width - width), pointer.y + 18, width,
                     300};
    for (int coat = 0; coat < 2; coat++) // so that nothing shows through
        canvas_panel(easel->canvas, (Pen){FACE_TEXT, rgba(PAPER, 1), 0, false}, box, text.bytes);
    text_free(&text);
}

void pack_screen_draw(const Easel *easel, const PackScreen *screen, vec2s pointer)
{
    const Spot under = pack_screen_spot(easel, screen, pointer);
    const Stack lifted = stack_at(easel->world, easel->player, SLOT_LIFTED);
    for (int side = 0; side < 2; side++)
        canvas_box(easel->canvas, panel_box(easel->canvas, side), rgba(INK, 0.93f));
    draw_left_panel(easel);
    draw_right_panel(easel, screen, under);
    Spots spots = lay_out(easel, screen);
    ARRAY_EACH (const Spot, spot, spots)
        draw_spot(easel, screen, *spot, spot->type == under.type && spot->index == under.index);
    ARRAY_FREE(spots);
    if (lifted.count > 0)
        stack_draw(
            easel,
            (Box){pointer.x - SLOT_SIZE / 2, pointer.y - SLOT_SIZE / 2, SLOT_SIZE, SLOT_SIZE},
            lifted);
    else if (under.type == SPOT_SLOT &&
             stack_at(easel->world, easel->player, under.index).count > 0)
        draw_tooltip(easel, stack_at(easel->world, easel->player, under.index), pointer);
}
