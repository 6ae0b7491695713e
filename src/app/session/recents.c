#include "app/session/recents.h"

#include <string.h>

#include "core/utf8.h"
#include "net/identity.h"
#include "net/protocol.h"

#define FILE_NAME "recent.txt"

Recents recents_read(const char *user_folder)
{
    Recents recents = {.listened = {.name = EVERY_NETWORK, .port = DEFAULT_PORT}};
    char *path = net_file(user_folder, FILE_NAME);
    Text text = {0};
    Error error;
    char *cursor = file_read_text(path, 1, &text, &error) ? text.bytes : NULL;
    int hosts = 0;
    for (char *rest; cursor && (rest = string_next_line(&cursor));) {
        utf8_sanitise(rest, false);
        const char *key = string_next_word(&rest);
        const char *value = string_trim(rest);
        Address address;
        if (!key)
            continue;
        if (strcmp(key, "name") == 0)
            string_copy(recents.name, sizeof recents.name, value);
        else if (strcmp(key, "listen") == 0 && address_parse(value, true, &address, &error))
            recents.listened = address;
        else if (strcmp(key, "join") == 0 && hosts < RECENT_HOSTS)
            string_copy(recents.hosts[hosts++], ADDRESS_SIZE, value);
    }
    text_free(&text);
    free(path);
    return recents;
}

// `latest` goes before the other hosts, unless it is empty.
static void write_recents(const char *user_folder, const Recents *recents, const char *latest)
{
    char *path = net_file(user_folder, FILE_NAME);
    Text text = {0};
    Error error;
    text_format(&text, "name %s\nlisten %s\n", recents->name,
                address_text(&recents->listened).text);
    if (latest[0])
        text_format(&text, "join %s\n", latest);
    for (int i = 0; i < RECENT_HOSTS; i++)
        if (recents->hosts[i][0] && strcmp(recents->hosts[i], latest) != 0)
            text_format(&text, "join %s\n", recents->hosts[i]);
    if (!file_write(path, text.bytes, text.length, &error))
        log_line("golemwood: warning: %s", error.message);
    text_free(&text);
    free(path);
}

void recents_note_hosting(const char *user_folder, const char *name, const Address *listened)
{
    Recents recents = recents_read(user_folder);
    string_copy(recents.name, sizeof recents.name, name);
    recents.listened = *listened;
    write_recents(user_folder, &recents, "");
}

void recents_note_joining(const char *user_folder, const char *name, const Address *host)
{
    Recents recents = recents_read(user_folder);
    string_copy(recents.name, sizeof recents.name, name);
    write_recents(user_folder, &recents, address_text(host).text);
}
