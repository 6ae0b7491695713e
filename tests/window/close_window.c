// close_window ID: asks an X window to close, as a window manager does when its button is clicked.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <X11/Xlib.h>

int main(int count, char **arguments)
{
    Display *display = count == 2 ? XOpenDisplay(NULL) : NULL;
    if (!display) {
        fputs("usage, with a DISPLAY: close_window ID\n", stderr);
        return 2;
    }
    const Window window = strtoul(arguments[1], NULL, 0);
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = window,
                                .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                                .format = 32,
                                .data.l = {(long)XInternAtom(display, "WM_DELETE_WINDOW", False)}}};
    const bool sent = XSendEvent(display, window, False, NoEventMask, &event);
    XCloseDisplay(display);
    return sent ? 0 : 1;
}
