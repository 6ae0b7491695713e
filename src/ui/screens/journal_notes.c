#include "ui/screens/journal_notes.h"

#include "sim/read_creature.h"
#include "sim/read_player.h"
#include "ui/widgets/skin.h"

#define PLATE 300.0f
#define GUTTER 26.0f
#define LABEL_WIDTH 76.0f
#define FIGURE_PITCH 30.0f
#define DROP_SIZE 44.0f
#define NAMED_DROP_SIZE 60.0f // of a drop that has room for its name

static Pen ink(const Canvas *canvas, Face face, Hue hue)
{
    return (Pen){.face = face, .colour = themed(canvas, hue, 1)};
}

// Ruled like a plate in a book of natural history.
static void draw_plate(Canvas *canvas, Box box)
{
    const Box inner = box_inset(box, 7);
    canvas_fade_down(canvas, inner, themed(canvas, HUE_DIM, 0.06f), themed(canvas, HUE_DIM, 0.4f));
    canvas_frame(canvas, box_inset(box, 2), 2, themed(canvas, HUE_FADED, 0.9f));
    canvas_frame(canvas, inner, 1, themed(canvas, HUE_FADED, 0.6f));
    for (int corner = 0; corner < 4; corner++)
        canvas_symbol(canvas, SYMBOL_DIAMOND,
                      (Vec2){corner % 2 ? inner.x : inner.x + inner.width,
                             corner < 2 ? inner.y : inner.y + inner.height},
                      12, themed(canvas, HUE_ACCENT, 1));
}

static const BestiaryEntry *entry_of(const UiContext *ui, KindId species)
{
    return bestiary_entry(ui->bestiary, config_name(ui->world->config, species));
}

static void print_home(const UiContext *ui, KindId species, Text *text)
{
    const Ecology *ecology = &config_kind(ui->world->config, species)->island;
    text_add(text, entry_of(ui, species)->lives);
    if (text->length > 0 || ecology->population == 0)
        return;
    for (int i = 0; i < ecology->habitat.count; i++) {
        text_separate(text, i == ecology->habitat.count - 1 ? " and " : ", ");
        text_add(text, ecology->habitat.entries[i].name);
    }
    capitalise(text->bytes);
}

// Returns where they end.
static float draw_figures(Canvas *canvas, Box box, const Kind *kind)
{
    const struct {
        Symbol symbol;
        Hue colour;
        const char *label, *unit;
        float value;
    } figures[] = {
        {SYMBOL_HEART, HUE_HEALTH, "Health", "", kind->hp},
        {SYMBOL_SWORD, HUE_STEEL, "Blow", "",
         kind_can(kind, TRAIT_STRIKES) ? kind->weapon.damage : 0},
        {SYMBOL_BOLT, HUE_STAMINA, "Speed", " m/s", kind->gait.run_speed},
    };
    for (int i = 0; i < COUNT_OF(figures); i++) {
        if (figures[i].value <= 0)
            continue;
        Pen value = ink(canvas, FACE_BOLD, HUE_TEXT);
        value.align = 1;
        canvas_styled_symbol(canvas, figures[i].symbol, SYMBOL_OUTLINED,
                             (Vec2){box.x + 11, box.y + 11}, 18,
                             themed(canvas, figures[i].colour, 1));
        canvas_text(canvas, ink(canvas, FACE_TEXT, HUE_FADED), box.x + 32, box.y, figures[i].label,
                    -1);
        canvas_format(canvas, value, box.x + box.width, box.y, "%g%s", (double)figures[i].value,
                      figures[i].unit);
        box.y += FIGURE_PITCH;
        canvas_box(canvas, (Box){box.x, box.y - 5, box.width, 1}, themed(canvas, HUE_DIM, 0.4f));
    }
    return box.y;
}

static void draw_drop_icons(const UiContext *ui, Box box, const NameList *drops)
{
    Canvas *canvas = ui->canvas;
    if (drops->count == 0)
        return;
    const float room = box.width - LABEL_WIDTH;
    const float size = min_float(DROP_SIZE, floorf(room / (float)drops->count));
    canvas_text(canvas, ink(canvas, FACE_TEXT, HUE_FADED), box.x + 32, box.y + 11, "Drops", -1);
    canvas_styled_symbol(canvas, SYMBOL_SACK, SYMBOL_OUTLINED, (Vec2){box.x + 11, box.y + 22}, 18,
                         themed(canvas, HUE_FOOD, 1));
    for (int i = 0; i < drops->count; i++) {
        const KindId item = config_find(ui->world->config, drops->entries[i].name);
        const float left = box.x + box.width - size * (float)(drops->count - i);
        if (item != NO_SECTION)
            icon_draw(ui, (Box){left, box.y + (DROP_SIZE - size) / 2, size, size}, item, 1);
    }
}

static void draw_named_drops(const UiContext *ui, Box box, const NameList *drops)
{
    Canvas *canvas = ui->canvas;
    const float pitch = min_float(box.width / (float)max_int(drops->count, 1), 110);
    if (drops->count == 0)
        return;
    canvas_symbol(canvas, SYMBOL_SACK, (Vec2){box.x + 11, box.y + 11}, 17,
                  themed(canvas, HUE_ACCENT, 1));
    canvas_text(canvas, ink(canvas, FACE_BOLD, HUE_ACCENT), box.x + 32, box.y, "Drops", -1);
    for (int i = 0; i < drops->count; i++) {
        const KindId item = config_find(ui->world->config, drops->entries[i].name);
        const Box name = {box.x + pitch * (float)i, box.y + NAMED_DROP_SIZE + 28, pitch, 0};
        const Box slot = {name.x + (pitch - NAMED_DROP_SIZE) / 2, box.y + 26, NAMED_DROP_SIZE,
                          NAMED_DROP_SIZE};
        canvas_patch(canvas, PATCH_FLAT, slot, themed(canvas, HUE_DIM, 0.25f));
        if (item != NO_SECTION)
            icon_draw(ui, box_inset(slot, 3), item, 1);
        canvas_paragraph(
            canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_TEXT, 1), .align = 0.5f},
            name, heading_of(drops->entries[i].name).text);
    }
}

// Returns where it ends.
static float draw_fact(Canvas *canvas, Box box, Fact fact, const char *words, bool is_known)
{
    static const Symbol symbols[FACT_COUNT] = {[FACT_LIVES] = SYMBOL_PIN,
                                               [FACT_EATS] = SYMBOL_MEAT,
                                               [FACT_FEARS] = SYMBOL_WARNING,
                                               [FACT_SLEEPS] = SYMBOL_MOON,
                                               [FACT_TAMING] = SYMBOL_PAW};
    const Pen label = ink(canvas, FACE_BOLD, is_known ? HUE_ACCENT : HUE_FADED);
    const float indent = 32 + LABEL_WIDTH;
    canvas_symbol(canvas, symbols[fact], (Vec2){box.x + 11, box.y + 11}, 17,
                  themed(canvas, is_known ? HUE_ACCENT : HUE_DIM, 1));
    canvas_text(canvas, label, box.x + 32, box.y, heading_of(fact_names[fact]).text, -1);
    return canvas_paragraph(canvas, ink(canvas, FACE_TEXT, is_known ? HUE_TEXT : HUE_FADED),
                            (Box){box.x + indent, box.y, box.width - indent, 0}, words);
}

// Returns where they end.
static float draw_facts(const UiContext *ui, Box box, KindId species)
{
    static const char *const advice[FACT_COUNT] = {
        [FACT_EATS] = "Watch it eat, to find out",
        [FACT_FEARS] = "Watch it run away or fight, to find out",
        [FACT_SLEEPS] = "Come upon it asleep, to find out",
        [FACT_TAMING] = "Watch it eat, to learn what would tempt it",
    };
    for (Fact fact = 0; fact < FACT_COUNT; fact++) {
        Text text = {0};
        if (fact == FACT_LIVES)
            print_home(ui, species, &text);
        else
            fact_print(ui->world, ui->player, species, fact, &text);
        capitalise(text.bytes);
        const bool is_known = text.length > 0;
        if (is_known ||
            (advice[fact] && fact_applies(config_kind(ui->world->config, species), fact)))
            box.y = 11 + draw_fact(ui->canvas, box, fact, is_known ? text.bytes : advice[fact],
                                   is_known);
        text_free(&text);
    }
    return box.y;
}

void journal_notes_draw(const UiContext *ui, Box box, KindId species)
{
    Canvas *canvas = ui->canvas;
    const Kind *kind = config_kind(ui->world->config, species);
    const Box plate = {box.x, box.y, PLATE, PLATE};
    Box beside = {box.x + PLATE + GUTTER, box.y + 2, box.width - PLATE - GUTTER, 0};
    const Box below = {box.x, box.y + PLATE + 44, box.width, 0};
    draw_plate(canvas, plate);
    skin_rule(canvas, (Vec2){box_middle(box).x, below.y - 22}, box.width, 5,
              themed(canvas, HUE_FADED, 1));
    const Box rest = {box.x, draw_facts(ui, below, species), box.width, 0};
    if (knowledge_of(ui->world, ui->player, species).states == 0) {
        icon_draw_silhouette(ui, box_inset(plate, 10), species);
        canvas_paragraph(
            canvas, ink(canvas, FACE_TEXT, HUE_TEXT), beside,
            "Every creature has a mind of its own.\n\nKeep one in sight, and each thing "
            "that you see it do is written here.\n\nCrouch, and it will let you come "
            "nearer.");
        return;
    }
    icon_draw(ui, box_inset(plate, 10), species, 1);
    const char *about = entry_of(ui, species)->about;
    if (about[0])
        beside.y = 22 + canvas_paragraph(canvas, ink(canvas, FACE_TEXT, HUE_TEXT), beside, about);
    beside.y = draw_figures(canvas, beside, kind);
    if (rest.y + 2 * NAMED_DROP_SIZE < box.y + box.height)
        draw_named_drops(ui, rest, &kind->remains.drops);
    else
        draw_drop_icons(ui, beside, &kind->remains.drops);
}
