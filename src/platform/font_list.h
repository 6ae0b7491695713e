// The fonts that might draw one face of the interface, best first: the families that it names, and
// then the system's others, for the letters that those lack. posix/ asks fontconfig, and windows/
// asks DirectWrite.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct FontList FontList;

typedef struct FontWish {
    const char *families; // with commas between
    bool bold;
    const char *game_folder; // whose fonts/, where the system has none of a game's fonts, has them
} FontWish;

FontList *font_list_new(FontWish wish);
void font_list_free(FontList *list);

// Releases what the lists shared, once the last is freed.
void font_lists_finish(void);

int font_list_count(const FontList *list);

// False if it is known, without opening that font, to lack the character.
bool font_list_may_have(const FontList *list, int font, uint32_t character);

// Its path, to be released with free(), and its number within that file. Null if it has no file.
char *font_list_file(const FontList *list, int font, int *within_file);
