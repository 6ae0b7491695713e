#include <string.h>
#include <strings.h>

#include "core/os/native.h"

char *path_join(const char *folder, const char *name)
{
    Text path = {0};
    text_format(&path, "%s%s%s", folder, path_file_name(folder)[0] ? "/" : "", name);
    return path.bytes;
}

char *path_beside(const char *path, const char *name)
{
    Text beside = {0};
    text_format(&beside, "%.*s%s", (int)(path_file_name(path) - path), path, name);
    return beside.bytes;
}

const char *path_file_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr(SEPARATORS, name[-1]))
        name--;
    return name;
}

bool path_has_folder(const char *path)
{
    return path_file_name(path) != path;
}

char *path_typed(const char *path)
{
    const bool is_at_home = path[0] == '~' && path[1] && strchr(SEPARATORS, path[1]);
    char *home = is_at_home ? environment_value(HOME_VARIABLE) : NULL;
    char *whole = home ? path_join(home, path + 2) : string_clone(path);
    char *absolute = path_absolute(whole);
    free(whole);
    free(home);
    return absolute;
}

char *path_folder(const char *path)
{
    const int length = (int)(path_file_name(path) - path);
    Text folder = {0};
    if (length == 0)
        text_add(&folder, ".");
    else
        text_add_bytes(&folder, path, length > native_root_length(path) ? length - 1 : length);
    return folder.bytes;
}

bool path_has_suffix(const char *path, const char *suffix)
{
    const size_t length = strlen(path);
    return length >= strlen(suffix) && strcasecmp(path + length - strlen(suffix), suffix) == 0;
}

// Null if a `..` follows a part that does not exist, since there is no telling where that leads.
static char *real_part(const char *path)
{
    char *part = string_clone(path);
    char *real;
    while (!(real = path_real(part)) && strcmp(path_file_name(part), "..") != 0 &&
           strcmp(part, ".") != 0 && part[native_root_length(part)]) {
        char *folder = path_folder(part);
        free(part);
        part = folder;
    }
    free(part);
    return real;
}

bool path_is_under(const char *path, const char *folder)
{
    return string_starts_with(path, folder) && path[strlen(folder)] == '/';
}

bool path_is_within(const char *path, const char *folder)
{
    char *inner = real_part(path);
    char *outer = path_real(folder);
    const bool within =
        inner && outer && (path_is_under(inner, outer) || strcmp(inner, outer) == 0);
    free(inner);
    free(outer);
    return within;
}
