// proxy HOST_PORT ROUND_TRIP_MS JITTER_MS SECONDS
//
// A bad line to a host on loopback, for so many seconds. It prints the port to join. A line on
// standard input can be `stall SECONDS` or `cut`.
#include <stdio.h>
#include <string.h>

#include "support/proxy.h"

static void obey(Proxy *proxy, const char *line)
{
    if (string_starts_with(line, "stall "))
        proxy->line.stall_until = clock_seconds() + strtod(line + strlen("stall "), NULL);
    else if (strcmp(line, "cut") == 0)
        proxy_cut(proxy);
}

int main(int count, char **arguments)
{
    if (count != 5) {
        log_line("usage: proxy HOST_PORT ROUND_TRIP_MS JITTER_MS SECONDS");
        return 2;
    }
    process_prepare();
    const LineQuality quality = {.delay = strtod(arguments[2], NULL) / 2000,
                                 .jitter = strtod(arguments[3], NULL) / 1000};
    const double end = clock_seconds() + strtod(arguments[4], NULL);
    Proxy proxy;
    InputLines input = {0};
    Text line = {0};
    Error error;
    const bool is_open =
        proxy_open(&proxy, 0, (int)strtol(arguments[1], NULL, 10), quality, &error);
    if (is_open)
        printf("%d\n", proxy.address.port);
    else
        log_line("proxy: %s", error.message);
    fflush(stdout);
    while (is_open && clock_seconds() < end) {
        network_run(proxy.network, 0.0005);
        while (input_next_line(&input, false, &line))
            obey(&proxy, text_string(&line));
        proxy_run(&proxy, clock_seconds());
    }
    proxy_close(&proxy);
    text_free(&input.pending);
    text_free(&line);
    return is_open ? 0 : 1;
}
