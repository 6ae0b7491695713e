// Where a host is, as a person types it: `example.org`, `192.168.1.7:27760` or `[::1]:27760`.
#pragma once

#include "core/text.h"

enum { HOST_NAME_SIZE = 256, ADDRESS_SIZE = HOST_NAME_SIZE + 8 };

// Names to listen on.
#define EVERY_NETWORK "0.0.0.0"
#define THIS_COMPUTER "127.0.0.1"

typedef struct Address {
    char name[HOST_NAME_SIZE];
    int port;
} Address;

// With no port it has the usual one. Only an address to listen on may have port 0, for any that is
// free, or no name, for every network that this computer is on.
bool address_parse(const char *typed, bool listens, Address *address, Error *error);

typedef struct AddressText {
    char text[ADDRESS_SIZE];
} AddressText;

AddressText address_text(const Address *address);

// True if only this computer can reach it.
bool address_is_loopback(const Address *address);
