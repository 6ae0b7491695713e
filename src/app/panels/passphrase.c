#include "app/panels/passphrase.h"

#include <sodium.h>
#include <stdio.h>

#include "core/memory.h"
#include "net/identity.h"

// clang-format off
static const char *const words[] = {
    "acorn", "anchor", "apple", "arrow", "badger", "bamboo", "banjo", "barley", "basket", "beetle",
    "bison", "blanket", "bridge", "bucket", "butter", "cabin", "camel", "candle", "canyon",
    "carpet", "cherry", "chimney", "clover", "cobweb", "comet", "copper", "cricket", "crystal",
    "daisy", "dolphin", "donkey", "dragon", "drum", "eagle", "elbow", "ember", "engine", "falcon",
    "feather", "fiddle", "forest", "fossil", "fox", "frog", "garden", "garlic", "ginger", "goblin",
    "granite", "hammer", "harvest", "hazel", "helmet", "honey", "jacket", "jelly", "jungle",
    "kettle", "kitten", "ladder", "lantern", "lemon", "lizard", "lobster", "magnet", "mango",
    "maple", "marble", "meadow", "melon", "mitten", "monkey", "moss", "muffin", "napkin", "needle",
    "noodle", "nutmeg", "ocean", "olive", "onion", "otter", "oyster", "panda", "parrot", "peanut",
    "pebble", "pencil", "pepper", "pickle", "pillow", "pirate", "planet", "pocket", "pony",
    "puddle", "pumpkin", "rabbit", "raven", "ribbon", "river", "robin", "rocket", "saddle",
    "sandal", "shadow", "silver", "sparrow", "spider", "spoon", "storm", "summer", "sunset",
    "tiger", "timber", "tomato", "trumpet", "tulip", "tunnel", "turtle", "valley", "velvet",
    "violin", "wagon", "walnut", "willow", "winter", "zebra",
};
// clang-format on

static const char *any_word(void)
{
    return words[randombytes_uniform(COUNT_OF(words))];
}

Passphrase passphrase_offered(const char *user_folder)
{
    Passphrase passphrase = {""};
    char *path = net_file(user_folder, "offered_password.txt");
    Text kept = {0};
    Error error;
    if (file_read_text(path, 1, &kept, &error) && kept.length > 0)
        string_copy(passphrase.text, sizeof passphrase.text, string_trim(kept.bytes));
    if (!passphrase.text[0] && sodium_init() >= 0) {
        const int length =
            snprintf(passphrase.text, sizeof passphrase.text, "%s-%s-%s-%u", any_word(), any_word(),
                     any_word(), 10 + randombytes_uniform(90));
        if (!file_write_private(path, passphrase.text, length, &error))
            log_line("warning: the password will be another next time: %s", error.message);
    }
    text_free(&kept);
    free(path);
    return passphrase;
}
