#include "core/file_name.h"

#include <string.h>
#include <strings.h>

#include "core/memory.h"
#include "core/text.h"

#define FORBIDDEN "<>:\"/\\|?*"

static bool is_forbidden(char c)
{
    return (unsigned char)c < ' ' || strchr(FORBIDDEN, c);
}

static bool is_port_number(const char *text, size_t length)
{
    static const char *const superscripts[] = {"\u00B9", "\u00B2", "\u00B3"};
    for (int i = 0; i < COUNT_OF(superscripts); i++)
        if (length == strlen(superscripts[i]) && string_starts_with(text, superscripts[i]))
            return true;
    return length == 1 && text[0] >= '1' && text[0] <= '9';
}

// The length of the device's name that it begins with, or 0. No ending makes a file of one.
static int device_length(const char *name)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    static const char *const ports[] = {"com", "lpt"};
    size_t length = strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ')
        length--;
    for (int i = 0; i < COUNT_OF(devices); i++)
        if (length == strlen(devices[i]) && strncasecmp(name, devices[i], length) == 0)
            return (int)length;
    for (int i = 0; i < COUNT_OF(ports); i++) {
        const size_t stem = strlen(ports[i]);
        if (strncasecmp(name, ports[i], stem) == 0 && is_port_number(name + stem, length - stem))
            return (int)length;
    }
    return 0;
}

bool file_name_check(const char *name, Error *error)
{
    for (const char *at = name; *at; at++)
        if (is_forbidden(*at))
            return FAIL(error,
                        "Windows allows none of " FORBIDDEN " in a name, nor a control character");
    return device_length(name) == 0 ||
           FAIL(error, "Windows keeps the name %.*s for a device", device_length(name), name);
}

char *file_name_mended(const char *name)
{
    const int device = device_length(name);
    Text mended = {0};
    text_format(&mended, "%.*s%s%s", device, name, device > 0 ? "_" : "", name + device);
    for (char *at = mended.bytes; *at; at++)
        if (is_forbidden(*at) || (*at == '.' && at == mended.bytes))
            *at = '_';
    return mended.bytes;
}
