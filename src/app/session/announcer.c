#include "app/session/announcer.h"

#include <stdarg.h>
#include <stdio.h>

void announcer_free(Announcer *announcer)
{
    notices_free(&announcer->notices);
    terminal_free(&announcer->terminal);
}

static void print_in_console(void *context, const char *text, Tone tone)
{
    static const uint32_t colours[] = {
        [TONE_PLAIN] = PAPER, [TONE_WARNING] = GOLD, [TONE_ERROR] = ALERT};
    Announcer *announcer = context;
    terminal_print(&announcer->terminal, text, colours[tone]);
}

static void print_where_seen(void *context, const char *text, Tone tone)
{
    Announcer *announcer = context;
    print_in_console(announcer, text, tone);
    if (!announcer->console_is_open)
        notices_tell(&announcer->notices, text, BRIEF_NOTICE);
}

void announce(Announcer *announcer, Tone tone, const char *format, ...)
{
    Error said;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(said.message, sizeof said.message, format, arguments);
    va_end(arguments);
    if (tone != TONE_PLAIN || announcer->has_no_window)
        log_line("%s", said.message);
    print_in_console(announcer, said.message, tone);
    notices_tell(&announcer->notices, said.message,
                 tone == TONE_PLAIN ? BRIEF_NOTICE : LONG_NOTICE);
}

void announcer_hide_notice(Announcer *announcer)
{
    notices_tell(&announcer->notices, "", 0);
}

void announce_chat(Announcer *announcer, const ChatLine *line)
{
    Text text = {0};
    chat_print(line, &text);
    if (line->type == CHAT_WARNING || announcer->has_no_window)
        log_line("%s", text.bytes);
    print_in_console(announcer, text.bytes, line->type == CHAT_WARNING ? TONE_WARNING : TONE_PLAIN);
    text_free(&text);
}

Printer announcer_for_script(Announcer *announcer)
{
    return (Printer){.print = print_in_console, .context = announcer};
}

Printer announcer_for_player(Announcer *announcer)
{
    return (Printer){.print = print_where_seen, .context = announcer};
}
