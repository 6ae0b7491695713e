// A password that is easy to say over a call, such as `otter-maple-drum-47`.
#pragma once

typedef struct Passphrase {
    char text[48];
} Passphrase;

// One of about 190 million, by the system's own random numbers.
Passphrase passphrase_new(void);
