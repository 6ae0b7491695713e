#include "platform/font_list.h"

#include <fontconfig/fontconfig.h>

#include "core/memory.h"
#include "core/text.h"

struct FontList {
    FcFontSet *fonts;
};

FontList *font_list_new(FontWish wish)
{
    FcPattern *pattern = FcPatternCreate();
    char *names = string_clone(wish.families);
    char *cursor = names;
    for (const char *name; (name = string_next_piece(&cursor, ','));)
        FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)name);
    free(names);
    FcPatternAddInteger(pattern, FC_WEIGHT, wish.bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcResult result;
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcFontSet *fonts = FcFontSort(NULL, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    FontList *list = NEW(FontList, 1);
    list->fonts = fonts ? fonts : FcFontSetCreate();
    return list;
}

void font_list_free(FontList *list)
{
    if (list)
        FcFontSetDestroy(list->fonts);
    free(list);
}

void font_lists_finish(void)
{
    FcFini();
}

int font_list_count(const FontList *list)
{
    return list->fonts->nfont;
}

bool font_list_may_have(const FontList *list, int font, uint32_t character)
{
    FcCharSet *covered;
    return FcPatternGetCharSet(list->fonts->fonts[font], FC_CHARSET, 0, &covered) ==
               FcResultMatch &&
           FcCharSetHasChar(covered, character);
}

char *font_list_file(const FontList *list, int font, int *within_file)
{
    const FcPattern *pattern = list->fonts->fonts[font];
    FcChar8 *file;
    FcPatternGetInteger(pattern, FC_INDEX, 0, within_file);
    return FcPatternGetString(pattern, FC_FILE, 0, &file) == FcResultMatch
               ? string_clone((const char *)file)
               : NULL;
}
