#include "net/guest/joining.h"

#include <string.h>

#include "net/key_list.h"

// To be released with free().
static char *known_hosts_file(const Guest *guest)
{
    return net_file(guest->game->saves.user_folder, "known_hosts.txt");
}

static KeyText known_key(const Guest *guest)
{
    char *path = known_hosts_file(guest);
    const KeyText key = key_list_find(path, address_text(&guest->address).text);
    free(path);
    return key;
}

static bool check_key(Guest *guest, Error *error)
{
    const KeyText known = known_key(guest);
    guest->state.met_new_key = known.text[0] && strcmp(known.text, guest->host_key.text) != 0;
    if (!guest->state.met_new_key)
        return true;
    error_set(error,
              "the key of the host at %s has changed, from %.8s to %.8s. Either it has a new user "
              "folder, or someone else is answering in its place",
              address_text(&guest->address).text, known.text, guest->host_key.text);
    if (!guest->fears_new_key)
        chat_add(&guest->status->chat, chat_line(CHAT_WARNING, "%s", error->message));
    return !guest->fears_new_key;
}

bool joining_answer(Guest *guest, Reader *challenge, Error *error)
{
    Challenge read;
    if (guest->has_responded || !handshake_read_challenge(&guest->link, challenge, &read))
        return FAIL(error, "the host did not prove that it has its key");
    guest->host_key = read.key;
    guest->has_responded =
        check_key(guest, error) && handshake_respond(&guest->link, &guest->identity, read,
                                                     guest->name, guest->password, error);
    sodium_memzero(guest->password, sizeof guest->password);
    link_flush(&guest->link);
    return guest->has_responded;
}

void joining_remember_host(Guest *guest)
{
    char *path = known_hosts_file(guest);
    Error error;
    if (strcmp(known_key(guest).text, guest->host_key.text) != 0 &&
        !key_list_set(path, address_text(&guest->address).text, guest->host_key.text, &error))
        chat_add(&guest->status->chat,
                 chat_line(CHAT_WARNING, "the host's key is not remembered: %s", error.message));
    free(path);
}

static bool is_news(Guest *guest, const char *name)
{
    enum { MOST_TOLD_OF = 64 };
    ARRAY_EACH (const Mod, mod, guest->game->layers.mods)
        if (mod->is_in_force && name_equal(mod->name, name))
            return false;
    for (int i = 0; i < guest->mods_told_of.count; i++)
        if (strcmp(guest->mods_told_of.items[i], name) == 0)
            return false;
    if (guest->mods_told_of.count == MOST_TOLD_OF)
        return false;
    ARRAY_PUSH(guest->mods_told_of, string_clone(name));
    return true;
}

void joining_compare_mods(Guest *guest, Reader *mods)
{
    while (mods->left > 0) {
        char name[MOD_NAME_SIZE];
        wire_take_string(mods, name, sizeof name);
        const bool has_assets = wire_take_number(mods, 1) != 0;
        if (mods->failed)
            return;
        if (!is_news(guest, name))
            continue;
        chat_add(&guest->status->chat,
                 has_assets ? chat_line(CHAT_WARNING,
                                        "this game lacks the models and sounds of the host's mod "
                                        "%s; put it in mods/ and switch it on to get them",
                                        name)
                            : chat_line(CHAT_NEWS,
                                        "The host plays with the mod %s, which needs "
                                        "nothing installed here",
                                        name));
    }
}
