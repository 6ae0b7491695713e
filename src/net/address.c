#include "net/address.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "core/number.h"
#include "core/plain_text.h"
#include "net/protocol.h"

// Ends the name in place, and returns it. `port` is null if there is none.
static char *split(char *text, const char **port)
{
    char *bracket = text[0] == '[' ? strchr(text, ']') : NULL;
    char *colon = strchr(bracket ? bracket : text, ':');
    const bool has_port = colon && (bracket || !strchr(colon + 1, ':'));
    *port = has_port ? colon + 1 : NULL;
    if (has_port)
        *colon = '\0';
    if (!bracket || bracket[1])
        return text;
    *bracket = '\0';
    return text + 1;
}

bool address_parse(const char *typed, bool listens, Address *address, Error *error)
{
    const char *allowed = "abcdefghijklmnopqrstuvwxyz0123456789.-_:%";
    char copy[ADDRESS_SIZE];
    const bool fits = string_copy(copy, sizeof copy, typed);
    plain_text_rewrite(copy);
    for (char *letter = copy; *letter; letter++)
        *letter = lower_case(*letter);
    const char *port;
    const char *name = split(string_trim(copy), &port);
    if (!port && name[0] && !name[strspn(name, "0123456789")]) {
        port = name;
        name = "";
    }
    if (!fits || name[strspn(name, allowed)] || (!name[0] && !listens) ||
        !string_copy(address->name, sizeof address->name, name[0] ? name : EVERY_NETWORK))
        return FAIL(error, "that is no address; write one such as 192.168.1.7, or example.org:%d",
                    DEFAULT_PORT);
    double number = DEFAULT_PORT;
    if (port &&
        !number_parse(port, (Range){.low = listens ? 0 : 1, .high = UINT16_MAX, .whole = true},
                      &number, error))
        return FAIL(error, "the port: %s", error->message);
    address->port = (int)number;
    return true;
}

AddressText address_text(const Address *address)
{
    AddressText result;
    const bool is_ipv6 = strchr(address->name, ':') != NULL;
    snprintf(result.text, sizeof result.text, "%s%s%s:%u", is_ipv6 ? "[" : "", address->name,
             is_ipv6 ? "]" : "", (uint16_t)address->port);
    return result;
}

bool address_is_loopback(const Address *address)
{
    const char *name = address->name;
    return (string_starts_with(name, "127.") && !name[strspn(name, "0123456789.")]) ||
           strcmp(name, "::1") == 0 || strcmp(name, "localhost") == 0;
}
