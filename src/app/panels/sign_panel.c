#include "app/panels/sign_panel.h"

#include "core/utf8.h"
#include "platform/buttons.h"
#include "ui/skin.h"

#define PANEL_WIDTH 720.0f
#define PANEL_HEIGHT 128.0f
#define INSET 12.0f
#define FIELD_TOP 40.0f
#define FIELD_HEIGHT 34.0f

Entity opened_sign(const World *world, Entity who)
{
    const Entity opened = GET(world, Player, who)->opened;
    return HAS(world, Piece, opened) && kind_of(world, opened)->building.purpose == PURPOSE_SIGN
               ? opened
               : NOBODY;
}

SignPanel sign_panel_open(const World *world, Entity sign)
{
    SignPanel panel = {.sign = sign};
    if (HAS(world, Writing, sign))
        line_edit_insert(&panel.edit, GET(world, Writing, sign)->text);
    return panel;
}

void sign_panel_free(SignPanel *panel)
{
    line_edit_free(&panel->edit);
    *panel = (SignPanel){0};
}

// As much as fits, with a space for each character that a sign cannot have.
static void insert(LineEdit *edit, const char *text)
{
    while (*text) {
        const char *start = text;
        char character[sizeof(uint32_t) + 1];
        utf8_next(&text);
        if (edit->text.length + (text - start) >= SIGN_SIZE)
            return;
        string_copy(character, (size_t)(text - start) + 1, start);
        line_edit_insert(edit, is_fit_for_sign(character) ? character : " ");
    }
}

static void edit_by_key(LineEdit *edit, SDL_Keysym key)
{
    const bool by_word = key.mod & KMOD_CTRL;
    if (key.sym == SDLK_BACKSPACE || key.sym == SDLK_DELETE) {
        line_edit_erase_to(edit, line_edit_step(edit, key.sym == SDLK_DELETE ? 1 : -1, by_word));
    } else if (key.sym == SDLK_LEFT || key.sym == SDLK_RIGHT) {
        edit->cursor = line_edit_step(edit, key.sym == SDLK_RIGHT ? 1 : -1, by_word);
    } else if (key.sym == SDLK_HOME || key.sym == SDLK_END) {
        edit->cursor = key.sym == SDLK_END ? edit->text.length : 0;
    } else if (key.sym == SDLK_v && key.mod & KMOD_CTRL) {
        char *pasted = SDL_GetClipboardText();
        insert(edit, pasted);
        SDL_free(pasted);
    }
}

SignOutcome sign_panel_handle(SignPanel *panel, const SDL_Event *event)
{
    if (event->type == SDL_TEXTINPUT && !panel->is_echo)
        insert(&panel->edit, event->text.text);
    if (event->type == SDL_KEYUP)
        panel->is_echo = false;
    if (event->type != SDL_KEYDOWN)
        return SIGN_STAYS_OPEN;
    const Button button = button_of_event(event);
    panel->has_had_key |= !event->key.repeat;
    panel->is_echo = !panel->has_had_key;
    edit_by_key(&panel->edit, event->key.keysym);
    if (button_cancels(button))
        return SIGN_IS_LEFT;
    return button_confirms(button) ? SIGN_IS_WRITTEN : SIGN_STAYS_OPEN;
}

Order sign_panel_order(const SignPanel *panel)
{
    Order order = {.type = ORDER_WRITE, .write.whom = {.type = SELECT_ID, .id = panel->sign.id}};
    string_copy(order.write.text, sizeof order.write.text, text_string(&panel->edit.text));
    return order;
}

// A long line is scrolled to keep the caret in sight.
static void draw_field(Canvas *canvas, Box field, const LineEdit *edit)
{
    const float room = field.width - 2 * INSET;
    const char *shown = text_string(&edit->text);
    const char *caret = shown + edit->cursor;
    while (canvas_text_width(canvas, FACE_BOLD, shown, (int)(caret - shown)) > room)
        utf8_next(&shown);
    const char *end = caret;
    for (const char *next = end; *next; end = next) {
        utf8_next(&next);
        if (canvas_text_width(canvas, FACE_BOLD, shown, (int)(next - shown)) > room)
            break;
    }
    const float x = field.x + INSET;
    skin_well(canvas, field, true);
    canvas_text(canvas, (Pen){.face = FACE_BOLD, .colour = themed(canvas, HUE_TEXT, 1)}, x,
                field.y + 8, shown, (int)(end - shown));
    skin_caret(canvas, field,
               x + canvas_text_width(canvas, FACE_BOLD, shown, (int)(caret - shown)));
}

void sign_panel_draw(const SignPanel *panel, const Easel *easel)
{
    Canvas *canvas = easel->canvas;
    const Box box = {(canvas->width - PANEL_WIDTH) / 2, canvas->height * 0.62f, PANEL_WIDTH,
                     PANEL_HEIGHT};
    const Box field = {box.x + 2 * PANEL_INSET, box.y + FIELD_TOP, box.width - 4 * PANEL_INSET,
                       FIELD_HEIGHT};
    const float footer = field.y + field.height + 10;
    skin_panel(canvas, box);
    skin_plaque(canvas, FACE_HEADING, (Vec2){box_middle(box).x, box.y + 7}, "Write on the sign");
    draw_field(canvas, field, &panel->edit);
    canvas_format(canvas, (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1)},
                  field.x, footer, "%s%s Write       %s Leave it as it was",
                  easel->uses_pad ? "Type with a keyboard       " : "",
                  easel_cap(easel, SDL_SCANCODE_RETURN, PAD_BUTTON(A)).text,
                  easel_cap(easel, SDL_SCANCODE_ESCAPE, PAD_BUTTON(B)).text);
    canvas_format(canvas,
                  (Pen){.face = FACE_SMALL, .colour = themed(canvas, HUE_FADED, 1), .align = 1},
                  field.x + field.width, footer, "%d%% full",
                  100 * panel->edit.text.length / (SIGN_SIZE - 1));
}
