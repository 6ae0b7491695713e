#include "ui/words/quantities.h"

#include "ui/words/titles.h"

void quantity_print(const Config *config, KindId item, int count, Text *text)
{
    text_format(text, "%s \u00D7%d", heading_of(config_name(config, item)).text, count);
}

void quantity_print_stack(const Config *config, KindId item, int count, Text *text)
{
    if (count > 1)
        quantity_print(config, item, count, text);
    else
        text_add(text, heading_of(config_name(config, item)).text);
}

void quantity_print_need(const Config *config, KindId item, int need, int have, Text *text)
{
    quantity_print(config, item, need, text);
    text_format(text, " (have %d)", have);
}

void quantities_print(const Config *config, const Goods *goods, Text *text)
{
    GOODS_EACH (i, goods) {
        text_add(text, i > 0 ? ", " : "");
        quantity_print(config, goods->items[i], goods->counts[i], text);
    }
}

void quantities_print_missing(const Config *config, const Goods *goods, Text *text)
{
    text_add(text, "Missing: ");
    quantities_print(config, goods, text);
}
