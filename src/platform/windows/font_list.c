// The game's own fonts are fonts/FAMILY.ttf and fonts/FAMILY Bold.ttf.
#include "platform/font_list.h"

#define COBJMACROS
#include "core/os/windows/win32.h"

#include <initguid.h>

#include <dwrite.h>

#include "core/os.h"

// Windows' faces for its own interface, in the scripts of the most players.
#define FALLBACKS                                                                                  \
    "Segoe UI, Malgun Gothic, Microsoft YaHei, Yu Gothic, Microsoft JhengHei, Nirmala UI, "        \
    "Leelawadee UI, Segoe UI Symbol"

// One of the two is null.
typedef struct Candidate {
    char *own_file;
    IDWriteFont *installed;
} Candidate;

struct FontList {
    IDWriteFactory *factory;
    IDWriteFontCollection *installed; // null if DirectWrite has failed
    bool bold;
    ARRAY(Candidate) fonts;
};

static void add_installed(FontList *list, UINT32 index)
{
    IDWriteFontFamily *family;
    IDWriteFont *font;
    if (FAILED(IDWriteFontCollection_GetFontFamily(list->installed, index, &family)))
        return;
    if (SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(
            family, list->bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL,
            DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL, &font)))
        ARRAY_PUSH(list->fonts, (Candidate){.installed = font});
    IDWriteFontFamily_Release(family);
}

static void add_family(FontList *list, const char *family, const char *game_folder)
{
    Text path = {0};
    text_format(&path, "%s/fonts/%s%s.ttf", game_folder, family, list->bold ? " Bold" : "");
    if (!path_has_folder(family) && file_is_ordinary(path.bytes)) {
        ARRAY_PUSH(list->fonts, (Candidate){.own_file = path.bytes});
        return;
    }
    text_free(&path);
    wchar_t *name = wide_from_utf8(family);
    UINT32 index;
    BOOL exists = FALSE;
    if (list->installed)
        IDWriteFontCollection_FindFamilyName(list->installed, name, &index, &exists);
    if (exists)
        add_installed(list, index);
    free(name);
}

FontList *font_list_new(FontWish wish)
{
    FontList *list = NEW(FontList, 1);
    list->bold = wish.bold;
    if (SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                                      (IUnknown **)&list->factory)))
        IDWriteFactory_GetSystemFontCollection(list->factory, &list->installed, FALSE);
    Text families = {0};
    text_format(&families, "%s, " FALLBACKS, wish.families);
    char *cursor = families.bytes;
    for (const char *family; (family = string_next_piece(&cursor, ','));)
        add_family(list, family, wish.game_folder);
    text_free(&families);
    const UINT32 count =
        list->installed ? IDWriteFontCollection_GetFontFamilyCount(list->installed) : 0;
    for (UINT32 index = 0; index < count; index++)
        add_installed(list, index);
    return list;
}

void font_list_free(FontList *list)
{
    if (!list)
        return;
    ARRAY_EACH (Candidate, font, list->fonts) {
        free(font->own_file);
        if (font->installed)
            IDWriteFont_Release(font->installed);
    }
    ARRAY_FREE(list->fonts);
    if (list->installed)
        IDWriteFontCollection_Release(list->installed);
    if (list->factory)
        IDWriteFactory_Release(list->factory);
    free(list);
}

void font_lists_finish(void)
{
}

int font_list_count(const FontList *list)
{
    return list->fonts.count;
}

bool font_list_may_have(const FontList *list, int font, uint32_t character)
{
    IDWriteFont *installed = list->fonts.items[font].installed;
    BOOL has = !installed;
    if (installed)
        IDWriteFont_HasCharacter(installed, character, &has);
    return has;
}

// Null unless it is on a disk.
static char *path_of(IDWriteFontFile *file)
{
    const void *key;
    UINT32 key_size;
    IDWriteFontFileLoader *loader;
    IDWriteLocalFontFileLoader *local;
    if (FAILED(IDWriteFontFile_GetReferenceKey(file, &key, &key_size)) ||
        FAILED(IDWriteFontFile_GetLoader(file, &loader)))
        return NULL;
    const HRESULT is_local = IDWriteFontFileLoader_QueryInterface(
        loader, &IID_IDWriteLocalFontFileLoader, (void **)&local);
    IDWriteFontFileLoader_Release(loader);
    if (FAILED(is_local))
        return NULL;
    wchar_t path[MAX_LINE];
    const HRESULT found =
        IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, key_size, path, COUNT_OF(path));
    IDWriteLocalFontFileLoader_Release(local);
    return SUCCEEDED(found) ? wide_to_path(path) : NULL;
}

char *font_list_file(const FontList *list, int font, int *within_file)
{
    const Candidate *candidate = &list->fonts.items[font];
    IDWriteFontFace *face;
    if (candidate->own_file)
        return string_clone(candidate->own_file);
    if (FAILED(IDWriteFont_CreateFontFace(candidate->installed, &face)))
        return NULL;
    *within_file = (int)IDWriteFontFace_GetIndex(face);
    IDWriteFontFile *file;
    char *path = NULL;
    if (SUCCEEDED(IDWriteFontFace_GetFiles(face, &(UINT32){1}, &file))) {
        path = path_of(file);
        IDWriteFontFile_Release(file);
    }
    IDWriteFontFace_Release(face);
    return path;
}
