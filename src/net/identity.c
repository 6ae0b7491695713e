#include "net/identity.h"

#include <string.h>

#include "core/base64.h"

char *net_file(const char *user_folder, const char *name)
{
    Text path = {0};
    text_format(&path, "%s/net/%s", user_folder, name);
    return path.bytes;
}

KeyText key_text(const uint8_t public_key[crypto_sign_PUBLICKEYBYTES])
{
    KeyText key;
    Text text = base64_encode(public_key, crypto_sign_PUBLICKEYBYTES);
    string_copy(key.text, sizeof key.text, text.bytes);
    text_free(&text);
    return key;
}

static bool make_seed(const char *path, uint8_t seed[crypto_sign_SEEDBYTES], Error *error)
{
    randombytes_buf(seed, crypto_sign_SEEDBYTES);
    Text text = base64_encode(seed, crypto_sign_SEEDBYTES);
    text_add(&text, "\n");
    const bool written = file_write_private(path, text.bytes, text.length, error);
    text_free(&text);
    return written;
}

// One that is damaged is not replaced, as the names that belong to it would be lost for good.
static bool parse_seed(const char *path, char *text, uint8_t seed[crypto_sign_SEEDBYTES],
                       Error *error)
{
    Text bytes;
    const bool is_whole =
        !*base64_decode(string_trim(text), &bytes) && bytes.length == crypto_sign_SEEDBYTES;
    if (is_whole)
        memcpy(seed, bytes.bytes, crypto_sign_SEEDBYTES);
    text_free(&bytes);
    return is_whole || FAIL(error,
                            "%s is damaged; put a copy of it back, or delete it to get a new key, "
                            "which your old names will not belong to",
                            path);
}

bool identity_load(Identity *identity, const char *user_folder, Error *error)
{
    if (sodium_init() < 0)
        return FAIL(error, "libsodium cannot be started");
    char *path = net_file(user_folder, "key");
    char *folder = path_folder(path);
    folder_make(folder);
    const FileHandle lock = file_lock(path);
    uint8_t seed[crypto_sign_SEEDBYTES];
    Text text = {0};
    const bool has_seed = (!file_exists(path) || file_read_text(path, 1, &text, error)) &&
                          (text.length == 0 ? make_seed(path, seed, error)
                                            : parse_seed(path, text.bytes, seed, error));
    file_unlock(lock);
    if (has_seed)
        crypto_sign_seed_keypair(identity->public_key, identity->secret_key, seed);
    sodium_memzero(seed, sizeof seed);
    text_free(&text);
    free(folder);
    free(path);
    return has_seed;
}
