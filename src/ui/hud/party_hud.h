// What a player is shown while they revive a friend, are revived, or wait in bed for the others.
#pragma once

#include "render/view.h"
#include "ui/hud/message_line.h"
#include "ui/widgets/context.h"

// In place of the prompt. False, with nothing drawn, if they are doing neither.
bool party_hud_draw(const UiContext *ui, const View *view);

// For one who has fallen: the help that is coming or could come, from that height down.
void party_hud_draw_help(const UiContext *ui, float top);

// For one who is still up: that others are in bed.
void party_hud_offer(MessageLine *line, const World *world);
