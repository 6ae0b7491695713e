// The chat as the player sees it: the latest lines, which fade, and when it is open more of them
// and a line to type in.
#pragma once

#include "net/chat.h"
#include "platform/input_event.h"
#include "render/view.h"
#include "sim/read_world.h"
#include "ui/draw/canvas.h"
#include "ui/widgets/line_edit.h"

// All zero is closed, and has shown nothing.
typedef struct ChatBox {
    bool is_open;
    int scroll; // lines hidden below the bottom
    LineEdit edit;
    int64_t cursor;                // in the chat
    float seconds_left[CHAT_KEPT]; // for each line, at its place in the chat's ring
} ChatBox;

void chat_box_free(ChatBox *box);

// Lets so much time pass, and takes in what is new. True if there is a line to be read.
bool chat_box_follow(ChatBox *box, const Chat *chat, float seconds);

// While it is open. True if the event is to close it; `said` then has the line, if that is to be
// sent.
bool chat_box_handle(ChatBox *box, const InputEvent *event, Text *said);

void chat_box_draw(ChatBox *box, Canvas *canvas, const Chat *chat, const View *view);
