// What a guest who is playing asks of the host.
#pragma once

#include "net/host/peer.h"

// Acts on every message that it has sent.
void requests_read(Host *host, Peer *peer);

// Carries out the orders whose tick has come.
void requests_run_due_orders(Host *host, Peer *peer);
