#include "net/chat.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/memory.h"
#include "core/utf8.h"
#include "sim/data/fields.h"

void chat_free(Chat *chat)
{
    free(chat->ring);
    *chat = (Chat){0};
}

void chat_add(Chat *chat, ChatLine line)
{
    utf8_sanitise(line.name, false);
    utf8_sanitise(line.text, false);
    if (!chat->ring)
        chat->ring = NEW(ChatLine, CHAT_KEPT);
    chat->ring[chat->count++ % CHAT_KEPT] = line;
}

ChatLine chat_line(ChatType type, const char *format, ...)
{
    ChatLine line = {.type = type};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    return line;
}

const ChatLine *chat_next(const Chat *chat, int64_t *cursor)
{
    if (*cursor < chat->count - CHAT_KEPT)
        *cursor = chat->count - CHAT_KEPT;
    return *cursor < chat->count ? &chat->ring[(*cursor)++ % CHAT_KEPT] : NULL;
}

void chat_print(const ChatLine *line, Text *text)
{
    if (line->type == CHAT_SAID && line->name[0])
        text_format(text, "<%s> %s", line->name, line->text);
    else if (line->type == CHAT_SAID)
        text_format(text, "[server] %s", line->text);
    else if (line->type == CHAT_PING)
        text_format(text, "* %s points at %.0f %.0f", line->name[0] ? line->name : "The server",
                    (double)line->place.x, (double)line->place.z);
    else
        text_format(text, "%s %s", line->type == CHAT_WARNING ? "warning:" : "*", line->text);
}

void chat_put(Text *bytes, const ChatLine *line)
{
    wire_put_number(bytes, line->type);
    wire_put_string(bytes, line->name);
    wire_put_string(bytes, line->text);
    for (int i = 0; line->type == CHAT_PING && i < COUNT_OF(line->place.raw); i++)
        wire_put_float(bytes, line->place.raw[i]);
}

ChatLine chat_take(Reader *reader)
{
    ChatLine line = {.type = wire_take_number(reader, CHAT_WARNING)};
    wire_take_string(reader, line.name, sizeof line.name);
    wire_take_string(reader, line.text, sizeof line.text);
    for (int i = 0; line.type == CHAT_PING && i < COUNT_OF(line.place.raw); i++)
        line.place.raw[i] = wire_take_float(reader, -FAR_OFF, FAR_OFF);
    return line;
}
