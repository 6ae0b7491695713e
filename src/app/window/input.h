// Turns the window's events into the player's actions, typing, and clicks on the menu.
#pragma once

#include "app/window/client.h"

void input_start(Client *client);
void input_stop(Client *client);

// Handles every event that has arrived. Events are used, not the keyboard's state, so that a tap
// shorter than a frame counts.
void input_poll(Client *client, float seconds);

// Leave the menu for play, and open a screen or the menu.
void input_resume(Client *client);
void input_show_screen(Client *client, Screen screen);
void input_show_menu(Client *client);

// Tells a world that has just been loaded which actions are held.
void input_restate(Client *client);

// Where the pointer is, in the canvas's points.
vec2s input_pointer(const Client *client);

// The same for where an event says that it was.
vec2s input_point(const Client *client, int x, int y);

void input_pass_to_gui(const Client *client, Gui *gui, const SDL_Event *event);
