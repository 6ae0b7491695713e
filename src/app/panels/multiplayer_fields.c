#include "app/panels/multiplayer_fields.h"

#include "app/panels/layout.h"

#define REVEAL_WIDTH 84.0f

void multiplayer_fields_free(MultiplayerFields *fields)
{
    line_edit_free(&fields->name);
    line_edit_free(&fields->password);
}

void multiplayer_fields_draw_reveal(MultiplayerFields *fields, Gui *gui, Box box)
{
    fields->shows_password ^= gui_button(gui, box, fields->shows_password ? "Hide" : "Show");
}

bool multiplayer_fields_draw(MultiplayerFields *fields, Gui *gui, Box row,
                             const char *with_no_password)
{
    bool is_entered = gui_field(gui, row, &fields->name,
                                (FieldLook){.label = "Your name",
                                            .when_empty = "What your friends will see",
                                            .size = NAME_SIZE,
                                            .label_width = LABEL_WIDTH});
    row.y += FIELD_PITCH;
    row.width -= REVEAL_WIDTH + 6;
    is_entered |= gui_field(gui, row, &fields->password,
                            (FieldLook){.label = "Password",
                                        .when_empty = with_no_password,
                                        .size = PASSWORD_SIZE,
                                        .label_width = LABEL_WIDTH,
                                        .is_masked = !fields->shows_password});
    multiplayer_fields_draw_reveal(
        fields, gui, (Box){row.x + row.width + 6, row.y + 3, REVEAL_WIDTH, row.height - 6});
    return is_entered;
}

MultiplayerPlan multiplayer_fields_plan(const MultiplayerFields *fields, const char *address)
{
    MultiplayerPlan plan = {0};
    char *name = string_clone(text_string(&fields->name.text));
    string_copy(plan.address, sizeof plan.address, address);
    string_copy(plan.name, sizeof plan.name, string_trim(name));
    string_copy(plan.password, sizeof plan.password, text_string(&fields->password.text));
    free(name);
    return plan;
}
