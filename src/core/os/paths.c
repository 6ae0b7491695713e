#include "core/os.h"

#include <limits.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

char *path_join(const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    Text path = {0};
    text_format(&path, "%s%s%s", folder, length && folder[length - 1] != '/' ? "/" : "", name);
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
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_absolute(const char *path)
{
    char folder[PATH_MAX];
    if (path[0] == '/' || !getcwd(folder, sizeof folder))
        return string_clone(path);
    return path_join(folder, path);
}

char *path_typed(const char *path)
{
    const char *home = getenv("HOME");
    return home && string_starts_with(path, "~/") ? path_join(home, path + 2) : path_absolute(path);
}

char *path_folder(const char *path)
{
    const int length = (int)(path_file_name(path) - path);
    Text folder = {0};
    text_format(&folder, "%.*s", length > 1 ? length - 1 : 1, length > 0 ? path : ".");
    return folder.bytes;
}

bool path_has_suffix(const char *path, const char *suffix)
{
    const size_t length = strlen(path);
    return length >= strlen(suffix) && strcasecmp(path + length - strlen(suffix), suffix) == 0;
}

char *path_real(const char *path)
{
    return realpath(path, NULL);
}

// Null if a `..` follows a part that does not exist, since there is no telling where that leads.
static char *real_part(const char *path)
{
    char *part = string_clone(path);
    char *real;
    while (!(real = path_real(part)) && strcmp(path_file_name(part), "..") != 0 &&
           strcmp(part, ".") != 0) {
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
