#include "sim/data/outbox.h"

void outbox_free(Outbox *outbox)
{
    ARRAY_FREE(outbox->thought_results);
    ARRAY_FREE(outbox->deferred);
    ARRAY_FREE(outbox->flow_uses);
    ARRAY_FREE(outbox->searchers);
    ARRAY_FREE(outbox->strikers);
    ARRAY_FREE(outbox->nudged);
    ARRAY_FREE(outbox->settlers);
}
